//! Every enum is mapped to C whole: each variant in its source has a constant, and each constant in
//! the header comes from the variant of the same name.

use std::any::type_name;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::fs;
use std::path::Path;

use terrain::formats::{ByteOrder, Format};
use terrain::{
    Along, Axes, Cheat, Diagonal, Drive, ErrorKind, EventKind, Fault, Halt, Input, JunctionKind,
    MarkerKind, Material, NodeKind, Rounding, Section, Side, Solid, Stage, Stance, Standing,
    Travel,
};

use super::HEADER;
use crate::boundary::{CUTFILL_ERROR_INTERNAL, CUTFILL_ERROR_UNAVAILABLE, status_of};
use crate::choice::Choice;
use crate::collider::CUTFILL_SOLID_NONE;
use crate::cues::read_subject;
use crate::elevation::read_raw;
use crate::line::halt_for_c;
use crate::simulation::{cutfill_input, drive_for_c, read_input};
use crate::trains::event_kind_for_c;

/// More than any constant. A mapping from C is tried with every number below it.
const NUMBERS_TRIED: u32 = 256;

/// The variants that the source of the enum `T` declares. The type's path tells which file that is.
fn declared_variants<T>() -> Vec<String> {
    let path: Vec<_> = type_name::<T>().split("::").collect();
    let [_crate, modules @ .., name] = &path[..] else { panic!("{path:?} is no path") };
    let module = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src").join(modules.join("/"));
    let source = fs::read_to_string(module.with_extension("rs"))
        .or_else(|_| fs::read_to_string(module.join("mod.rs")))
        .unwrap_or_else(|error| panic!("{}: {error}", module.display()));
    for item in syn::parse_file(&source).expect("the crate compiles").items {
        match item {
            syn::Item::Enum(found) if found.ident == name => {
                return found.variants.iter().map(|variant| variant.ident.to_string()).collect();
            }
            _ => {}
        }
    }
    panic!("{} declares no enum {name}", module.display())
}

/// `Against` for `Halt::Against(3)`.
fn variant_name(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

/// `THIN_COVER` for `ThinCover`.
fn in_capitals(name: &str) -> String {
    let mut capitals = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !capitals.is_empty() {
            capitals.push('_');
        }
        capitals.push(letter.to_ascii_uppercase());
    }
    capitals
}

/// What the library does with the constants whose names begin with one prefix.
struct Mapping {
    prefix: &'static str,
    /// For each enum that takes part, the variants that no case has covered yet.
    forgotten: BTreeMap<&'static str, Vec<String>>,
    /// The name and the value of each constant that the header must have.
    constants: BTreeSet<(String, i64)>,
}

impl Mapping {
    fn new(prefix: &'static str) -> Self {
        Self { prefix, forgotten: BTreeMap::new(), constants: BTreeSet::new() }
    }

    /// Notes that a variant of `T` is accounted for.
    fn cover<T>(&mut self, variant: &str) {
        let left = self.forgotten.entry(type_name::<T>()).or_insert_with(declared_variants::<T>);
        left.retain(|name| name != variant);
    }

    /// Notes a constant, by the part of its name after the prefix.
    fn constant(&mut self, suffix: &str, number: impl Into<i64>) {
        self.constants.insert((format!("{}{suffix}", self.prefix), number.into()));
    }

    /// Notes that the library pairs `value` with `number`, whose constant is named after the variant.
    fn case<T: Debug>(&mut self, value: &T, number: impl Into<i64>) {
        let variant = variant_name(value);
        self.cover::<T>(&variant);
        self.constant(&in_capitals(&variant), number);
    }
}

fn table<T: Choice>() -> Mapping {
    let mut mapping = Mapping::new(T::PREFIX);
    for number in 0..NUMBERS_TRIED {
        if let Ok(variant) = T::from_c(number, "number") {
            assert_eq!(variant.for_c(), number, "{variant:?} has two constants");
            mapping.case(&variant, number);
        }
    }
    mapping
}

fn solids() -> Mapping {
    let mut mapping = table::<Solid>();
    mapping.constant("NONE", CUTFILL_SOLID_NONE);
    mapping
}

fn colors() -> Mapping {
    let mut mapping = table::<terrain::import::Colors>();
    mapping.constant("NONE", crate::elevation::CUTFILL_COLORS_NONE);
    mapping
}

fn errors() -> Mapping {
    use ErrorKind::{Argument, Buffer, Cancelled, Input, Limit, Resources};

    let mut mapping = Mapping::new("CUTFILL_ERROR_");
    for kind in [Argument, Input, Limit, Buffer, Resources, Cancelled] {
        mapping.case(&kind, status_of(kind));
    }
    mapping.constant("INTERNAL", CUTFILL_ERROR_INTERNAL);
    mapping.constant("UNAVAILABLE", CUTFILL_ERROR_UNAVAILABLE);
    mapping
}

fn subjects() -> Mapping {
    let mut mapping = Mapping::new("CUTFILL_SUBJECT_");
    for number in 0..NUMBERS_TRIED {
        read_subject(number, 7).into_iter().for_each(|subject| mapping.case(&subject, number));
    }
    mapping
}

fn halts() -> Mapping {
    let mut mapping = Mapping::new("CUTFILL_HALT_");
    for (halt, turnout) in [(Halt::Arrived, 0), (Halt::End, 0), (Halt::Against(7), 7)] {
        assert_eq!(halt_for_c(halt).1, turnout);
        mapping.case(&halt, halt_for_c(halt).0);
    }
    mapping
}

fn events() -> Mapping {
    let mut mapping = Mapping::new("CUTFILL_EVENT_KIND_");
    for (kind, subject) in [
        (EventKind::Section(Section::Tunnel), Section::Tunnel.for_c()),
        (EventKind::Arrived(Some(7)), 7),
        (EventKind::Departed, 0),
        (EventKind::Reversed, 0),
        (EventKind::DoorsOpening, 0),
        (EventKind::DoorsOpen, 0),
        (EventKind::DoorsClosing, 0),
        (EventKind::DoorsClosed, 0),
        (EventKind::Turnout(7), 7),
        (EventKind::Held(7), 7),
        (EventKind::PassedRed(7), 7),
        (EventKind::Struck, 0),
        (EventKind::Waiting, 0),
    ] {
        assert_eq!(event_kind_for_c(kind).1, subject, "{kind:?}");
        mapping.case(&kind, event_kind_for_c(kind).0);
    }
    mapping.constant("ARRIVED_AT_END", event_kind_for_c(EventKind::Arrived(None)).0);
    mapping
}

fn inputs() -> Mapping {
    let mut mapping = Mapping::new("CUTFILL_INPUT_KIND_");
    for kind in 0..NUMBERS_TRIED {
        let given = cutfill_input { kind, subject: 7, value: 0.5, brake: 0.0 };
        // SAFETY: it points to a live input.
        let Ok(input) = (unsafe { read_input(&raw const given) }) else { continue };
        let Input::Drive { train, drive } = input else {
            mapping.case(&input, kind);
            continue;
        };
        let back = drive_for_c(drive, train);
        assert_eq!((back.kind, back.subject, back.value), (kind, given.subject, given.value));
        mapping.cover::<Input>("Drive");
        if let Drive::Direct { .. } = drive {
            mapping.cover::<Drive>("Direct");
            mapping.constant("SPEED", kind);
        } else {
            mapping.case(&drive, kind);
        }
    }
    // These have functions of their own: `cutfill_simulation_add_train` and `_change`.
    mapping.cover::<Input>("Add");
    mapping.cover::<Input>("Change");
    mapping
}

fn raw_formats() -> Mapping {
    let mut mapping = Mapping::new("CUTFILL_RAW_");
    for raw in 0..NUMBERS_TRIED {
        let Ok((format, order)) = read_raw(raw) else { continue };
        mapping.cover::<ByteOrder>(&variant_name(&order));
        match (format, order) {
            (None, _) => mapping.constant("NONE", raw),
            (Some(Format::R16), ByteOrder::Big) => mapping.constant("R16_BIG", raw),
            (Some(format), ByteOrder::Little) => mapping.case(&format, raw),
            unnamed => panic!("which constant is {unnamed:?}?"),
        }
    }
    // These are not raw: a file's first bytes tell them.
    mapping.cover::<Format>("Png");
    mapping.cover::<Format>("Exr");
    mapping.cover::<Format>("GeoTiff");
    mapping
}

fn mappings() -> Vec<Mapping> {
    vec![
        table::<Along>(),
        table::<Axes>(),
        table::<Cheat>(),
        table::<Diagonal>(),
        table::<Fault>(),
        table::<JunctionKind>(),
        table::<MarkerKind>(),
        table::<NodeKind>(),
        table::<Travel>(),
        table::<Material>(),
        table::<Rounding>(),
        table::<Section>(),
        table::<Side>(),
        table::<Stage>(),
        table::<Stance>(),
        table::<Standing>(),
        colors(),
        errors(),
        events(),
        halts(),
        inputs(),
        raw_formats(),
        solids(),
        subjects(),
    ]
}

fn header_constants(prefix: &str) -> BTreeSet<(String, i64)> {
    let definitions =
        HEADER.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
    definitions
        .filter(|(name, _)| name.starts_with(prefix))
        .map(|(name, value)| (name.to_owned(), value.parse().expect("a constant is a number")))
        .collect()
}

#[test]
fn every_variant_has_a_constant() {
    for mapping in mappings() {
        for (name, variants) in mapping.forgotten {
            assert!(
                variants.is_empty(),
                "{name}: {variants:?} have no {} constant",
                mapping.prefix
            );
        }
    }
}

#[test]
fn every_constant_in_the_header_stands_for_the_variant_of_its_name() {
    for mapping in mappings() {
        assert_eq!(mapping.constants, header_constants(mapping.prefix));
    }
}

#[test]
fn every_type_of_constants_in_the_header_is_tested_here() {
    let integer_types = HEADER.lines().filter_map(|line| {
        let (integer, name) = line.strip_prefix("typedef ")?.strip_suffix(';')?.split_once(' ')?;
        integer.ends_with("_t").then_some(name)
    });
    let prefix_of = |name: &str| match name {
        "cutfill_flag" => None,
        "cutfill_status" => Some("CUTFILL_ERROR_".to_owned()),
        _ => Some(name.to_uppercase() + "_"),
    };
    let declared: BTreeSet<_> = integer_types.filter_map(prefix_of).collect();
    let tested: BTreeSet<_> = mappings().iter().map(|mapping| mapping.prefix.to_owned()).collect();
    assert_eq!(declared, tested);
}
