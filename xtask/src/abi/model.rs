//! The ABI as cbindgen has read it, in the few forms that it takes.

use cbindgen::Bindings;
use cbindgen::ir::{self, ItemContainer, Literal};

pub const VERSION: &str = "CUTFILL_ABI_VERSION";

#[derive(Clone, PartialEq)]
pub enum Type {
    Void,
    Char,
    /// As Rust writes it, such as `u32`.
    Number(&'static str),
    Flag,
    /// A typedef whose values are constants, and the number that holds it.
    Choice(String, &'static str),
    Struct(String),
    Handle(String),
    Pointer {
        to: Box<Type>,
        is_const: bool,
    },
    Array(Box<Type>, usize),
}

/// A field or a parameter.
#[derive(Clone)]
pub struct Slot {
    pub name: String,
    pub kind: Type,
    pub doc: String,
}

#[derive(Clone)]
pub struct Struct {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Slot>,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Slot>,
    pub result: Type,
}

#[derive(Clone)]
pub struct Abi {
    /// Each with its value.
    pub constants: Vec<(Slot, String)>,
    pub choices: Vec<Slot>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

/// In bytes.
pub struct Layout {
    pub size: usize,
    pub offsets: Vec<usize>,
}

fn doc(documentation: &ir::Documentation) -> String {
    documentation.doc_comment.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}

fn read(kind: &ir::Type, items: &[ItemContainer]) -> Type {
    match kind {
        ir::Type::Primitive(ir::PrimitiveType::Void) => Type::Void,
        ir::Type::Primitive(ir::PrimitiveType::Char) => Type::Char,
        ir::Type::Primitive(number) => Type::Number(number.to_repr_rust()),
        ir::Type::Ptr { ty, is_const, .. } => {
            Type::Pointer { to: read(ty, items).into(), is_const: *is_const }
        }
        ir::Type::Array(item, count) => {
            Type::Array(read(item, items).into(), count.as_str().parse().unwrap())
        }
        ir::Type::Path(path) => {
            let name = path.name().to_owned();
            match items.iter().find(|item| item.deref().name() == name).unwrap() {
                ItemContainer::Typedef(_) if name == "cutfill_flag" => Type::Flag,
                ItemContainer::Typedef(ir::Typedef {
                    aliased: ir::Type::Primitive(own), ..
                }) => Type::Choice(name, own.to_repr_rust()),
                ItemContainer::Struct(_) => Type::Struct(name),
                ItemContainer::OpaqueItem(_) => Type::Handle(name),
                _ => panic!("{name} is of a kind that the ABI does not use"),
            }
        }
        ir::Type::FuncPtr { .. } => panic!("the ABI has no callbacks"),
    }
}

impl Abi {
    pub fn new(bindings: &Bindings) -> Self {
        let slot = |name: &str, kind: &ir::Type, doc: String| Slot {
            name: name.into(),
            kind: read(kind, &bindings.items),
            doc,
        };
        let constants = bindings.constants.iter().map(|own| {
            let Literal::Expr(value) = &own.value else { panic!("{}: no number", own.export_name) };
            (slot(&own.export_name, &own.ty, doc(&own.documentation)), value.clone())
        });
        let functions = bindings.functions.iter().map(|own| Function {
            name: own.path.name().into(),
            parameters: (own.args.iter())
                .map(|own| slot(own.name.as_ref().unwrap(), &own.ty, String::new()))
                .collect(),
            result: read(&own.ret, &bindings.items),
        });
        let (mut choices, mut structs) = (Vec::new(), Vec::new());
        for item in &bindings.items {
            match item {
                ItemContainer::Typedef(own) if own.export_name != "cutfill_flag" => {
                    choices.push(slot(&own.export_name, &own.aliased, doc(&own.documentation)));
                }
                ItemContainer::Struct(own) => structs.push(Struct {
                    name: own.export_name.clone(),
                    doc: doc(&own.documentation),
                    fields: (own.fields.iter())
                        .map(|own| slot(&own.name, &own.ty, doc(&own.documentation)))
                        .collect(),
                }),
                _ => {}
            }
        }
        Self { constants: constants.collect(), choices, structs, functions: functions.collect() }
    }

    /// The value of `CUTFILL_ABI_VERSION`.
    pub fn version(&self) -> u32 {
        let found = self.constants.iter().find(|(constant, _)| constant.name == VERSION);
        found.and_then(|(_, value)| value.parse().ok()).expect("the ABI states its version")
    }

    /// The constants of a choice, each with its name less the choice's, in lower case.
    pub fn values(&self, choice: &str) -> impl Iterator<Item = (String, &Slot, &str)> {
        let is_its =
            move |own: &&(Slot, _)| matches!(&own.0.kind, Type::Choice(of, _) if of == choice);
        self.constants.iter().filter(is_its).map(move |(slot, value)| {
            let name = slot.name.to_lowercase();
            let prefixes = [&format!("{choice}_"), "cutfill_error_", "cutfill_"];
            let word = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap();
            (word.to_owned(), slot, value.as_str())
        })
    }

    /// Its size and its alignment.
    fn measure(&self, kind: &Type, pointer: usize) -> [usize; 2] {
        match kind {
            Type::Char => [1; 2],
            Type::Flag => [4; 2],
            Type::Number(own) | Type::Choice(_, own) => [own[1..].parse::<usize>().unwrap() / 8; 2],
            Type::Pointer { .. } => [pointer; 2],
            Type::Array(item, count) => {
                let [size, alignment] = self.measure(item, pointer);
                [size * count, alignment]
            }
            Type::Struct(name) => {
                let own = self.structs.iter().find(|own| own.name == *name).unwrap();
                let alignments = own.fields.iter().map(|own| self.measure(&own.kind, pointer)[1]);
                [self.layout(own, pointer).size, alignments.max().unwrap()]
            }
            Type::Void | Type::Handle(_) => panic!("it has no size"),
        }
    }

    /// With pointers of that many bytes. No struct has padding, so all compilers agree on it.
    pub fn layout(&self, of: &Struct, pointer: usize) -> Layout {
        let (mut layout, mut widest) = (Layout { size: 0, offsets: Vec::new() }, 1);
        for field in &of.fields {
            let [size, alignment] = self.measure(&field.kind, pointer);
            assert_eq!(layout.size % alignment, 0, "{} has padding before {}", of.name, field.name);
            layout.offsets.push(layout.size);
            (layout.size, widest) = (layout.size + size, widest.max(alignment));
        }
        assert_eq!(layout.size % widest, 0, "{} has padding at its end", of.name);
        layout
    }
}

impl Struct {
    pub fn may_grow(&self) -> bool {
        self.fields[0].name == "size"
    }
}

impl Slot {
    /// Whether only the ABI needs it, and a wrapper's user does not.
    pub fn is_plumbing(&self) -> bool {
        self.name == "size" || self.name.starts_with("reserved")
    }
}

/// `cutfill_route_point` as `RoutePoint`.
pub fn pascal(name: &str) -> String {
    let words = name.trim_start_matches("cutfill_").split('_');
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// `tile_x` as `tileX`.
pub fn camel(name: &str) -> String {
    name[..1].to_owned() + &pascal(name)[1..]
}
