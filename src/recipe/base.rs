//! Expands `base`: a recipe's layers, routes, networks, scatter and trains are appended to its base's, or change
//! the one with their id or name. Its patches are appended.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::json::parse;
use super::rules::{self, Rule};
use super::{Limits, presets};
use crate::error::{Error, Result, shown, unknown_word};
use crate::math::inserted;
use crate::route::spec::SHAPES;
use crate::typed::mismatch;
use crate::version::RECIPE_VERSION;

/// How many recipes may be built on one another. It also ends a circle of files.
const MAX_CHAIN: usize = 16;

/// Supplies the bytes of a base that is no preset, given its name. `None` means that there is none.
pub type Loader<'a> = dyn FnMut(&str) -> Result<Option<Vec<u8>>> + 'a;

/// A recipe with no base left.
#[derive(Default)]
pub struct Expanded {
    /// Every key but those of the lists.
    pub keys: Map<String, Value>,
    /// For each of [`LISTS`], its entries and where each was last written.
    pub lists: [Vec<(String, Value)>; 5],
    /// Its patches, and where each was written.
    pub patches: Vec<(String, Value)>,
}

/// A list whose entries a later recipe can change.
pub struct List {
    pub key: &'static str,
    noun: &'static str,
    /// The key that names an entry.
    pub named_by: &'static str,
    /// Every new entry has one of these keys.
    needs: &'static [&'static str],
    /// What an entry must be.
    pub rule: &'static Rule,
}

pub static LISTS: [List; 5] = [
    List { key: "layers", noun: "layer", named_by: "id", needs: &["type"], rule: &rules::LAYERS },
    List { key: "routes", noun: "route", named_by: "name", needs: &SHAPES, rule: &rules::ROUTES },
    List {
        key: "scatter",
        noun: "group",
        named_by: "id",
        needs: &["models"],
        rule: &rules::SCATTER,
    },
    List {
        key: "trains",
        noun: "train",
        named_by: "name",
        needs: &["route", "stations"],
        rule: &rules::TRAINS,
    },
    List {
        key: "networks",
        noun: "network",
        named_by: "name",
        needs: &["sites"],
        rule: &rules::NETWORKS,
    },
];

pub fn expand(bytes: &[u8], limits: &Limits, loader: &mut Loader) -> Result<Expanded> {
    limits.check_bytes(bytes.len())?;
    let mut all = Expanded::default();
    add(parse(bytes)?, &mut all, 0, limits, loader)?;
    Ok(all)
}

fn add(
    recipe: Value,
    all: &mut Expanded,
    depth: usize,
    limits: &Limits,
    loader: &mut Loader,
) -> Result<()> {
    let prefix = "base.".repeat(depth);
    let Value::Object(mut keys) = recipe else {
        let place = if depth == 0 { "the recipe" } else { prefix.trim_end_matches('.') };
        return Err(mismatch(&recipe, &["object"]).under(place));
    };
    check_version(keys.get("version"))
        .map_err(|error| error.under(format_args!("{prefix}version")))?;
    if let Some(base) = keys.shift_remove("base").filter(|base| !base.is_null()) {
        if depth + 1 == MAX_CHAIN {
            let cause =
                format_args!("over {MAX_CHAIN} recipes build on one another; is one its own base?");
            return Err(Error::limit("base", cause));
        }
        let base = match base {
            Value::String(name) => load(&name, &prefix, limits, loader)?,
            inline => inline,
        };
        add(base, all, depth + 1, limits, loader)?;
        // It describes the base, not what is made of it.
        all.keys.shift_remove("meta");
    }
    for (list, entries) in LISTS.iter().zip(&mut all.lists) {
        let place = format!("{prefix}{}", list.key);
        match keys.shift_remove(list.key) {
            Some(Value::Array(more)) => add_entries(list, more, &place, entries, limits)?,
            None | Some(Value::Null) => {}
            Some(other) => return Err(mismatch(&other, &["array"]).under(place)),
        }
    }
    match keys.shift_remove("patches") {
        Some(Value::Array(more)) => {
            limits.check_patches(all.patches.len() + more.len(), 0)?;
            all.patches.extend((0..).map(|n| format!("{prefix}patches[{n}]")).zip(more));
        }
        None | Some(Value::Null) => {}
        Some(other) => {
            return Err(mismatch(&other, &["array"]).under(format_args!("{prefix}patches")));
        }
    }
    // A field that changes its type keeps none of its old keys.
    if let (Some(Value::Object(old)), Some(Value::Object(new))) =
        (all.keys.get_mut("fields"), keys.get("fields"))
    {
        let is_same =
            |old: &Value, new: &Value| new["type"].is_null() || new["type"] == old["type"];
        old.retain(|name, old| new.get(name).is_none_or(|new| is_same(old, new)));
    }
    for (key, value) in keys {
        match all.keys.get_mut(&key) {
            Some(old) => merge(old, value),
            None => _ = all.keys.insert(key, value),
        }
    }
    Ok(())
}

/// First of all, as a newer recipe's other keys may mean anything.
fn check_version(version: Option<&Value>) -> Result<()> {
    let cause = match version.map(|version| (version, version.as_f64())) {
        Some((_, Some(number))) if (1..=RECIPE_VERSION).any(|own| number == f64::from(own)) => {
            return Ok(());
        }
        Some((_, Some(number))) => {
            format!("{number} is unknown; this cutfill reads versions 1 to {RECIPE_VERSION}")
        }
        Some((other, None)) => return Err(mismatch(other, &["integer"])),
        None => format!("is missing; begin the recipe with \"version\": {RECIPE_VERSION}"),
    };
    Err(Error::input("", cause))
}

fn load(name: &str, prefix: &str, limits: &Limits, loader: &mut Loader) -> Result<Value> {
    if let Some(preset) = presets::find(name) {
        return parse(preset.json.as_bytes());
    }
    let read = loader(name).and_then(|bytes| {
        let Some(bytes) = bytes else { return Ok(None) };
        limits.check_bytes(bytes.len())?;
        parse(&bytes).map(Some)
    });
    match read {
        Ok(Some(recipe)) => Ok(recipe),
        Ok(None) => Err(Error::input(
            format_args!("{prefix}base"),
            unknown_word("preset", name, presets::names()),
        )),
        Err(error) => {
            Err(Error::new(error.kind(), format_args!("{prefix}base `{}`", shown(name)), error))
        }
    }
}

fn add_entries(
    &List { key, noun, named_by, needs, .. }: &List,
    entries: Vec<Value>,
    place: &str,
    all: &mut Vec<(String, Value)>,
    limits: &Limits,
) -> Result<()> {
    let id_of = |entry: &Value| entry[named_by].as_str().map(str::to_owned);
    let inherited: BTreeMap<_, _> =
        inserted(all.iter().enumerate().filter_map(|(n, (_, entry))| Some((id_of(entry)?, n))));
    let mut seen = BTreeMap::new();
    for (n, entry) in entries.into_iter().enumerate() {
        let (here, id) = (format!("{place}[{n}]"), id_of(&entry));
        if let Some(first) = id.clone().and_then(|id| seen.insert(id, n)) {
            let cause = format_args!("{place}[{first}] has this {named_by} too; rename one");
            return Err(Error::input(format_args!("{here}.{named_by}"), cause));
        }
        let is_whole = needs.iter().any(|&key| entry.get(key).is_some());
        match id.as_ref().map(|id| (id, inherited.get(id))) {
            Some((_, Some(&index))) => {
                let old = &mut all[index];
                if !entry["type"].is_null() && entry["type"] != old.1["type"] {
                    old.1 = Value::Null;
                }
                old.0 = here;
                merge(&mut old.1, entry);
            }
            Some((id, None)) if !is_whole && !inherited.is_empty() => {
                let cause = unknown_word(named_by, id, inherited.keys().map(String::as_str));
                let cause =
                    format_args!("{cause}; a new {noun} needs a `{}`", needs.join("` or `"));
                return Err(Error::input(format_args!("{here}.{named_by}"), cause));
            }
            _ => all.push((here, entry)),
        }
        limits.check_entries(key, all.len())?;
    }
    Ok(())
}

/// Objects merge key by key; anything else replaces. A null is left for validation to drop.
fn merge(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in new {
                merge(old.entry(key).or_insert(Value::Null), value);
            }
        }
        (old, new) => *old = new,
    }
}
