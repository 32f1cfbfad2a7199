//! Inputs by time, as people write them: trains and turnouts go by their names.

use serde_json::Value;

use super::Simulation;
use super::input::{Drive, Input};
use super::train::{TrainDesign, ticks};
use crate::change::Change;
use crate::error::{Error, Result, unknown_word};
use crate::math::digest::Digest;
use crate::recipe::rules::Absent::{Allowed, Refused};
use crate::recipe::rules::{Key, Rule};
use crate::recipe::validate::validate;
use crate::recipe::{Limits, json};
use crate::terrain::asset::Asset;
use crate::terrain::layers::raster::LoadAsset;
use crate::typed::mismatch;

/// The latest `time`, in seconds.
const LATEST: f64 = 1e6;
/// The key that names the train that an input is for.
const TRAIN: Key = Key("train", &Rule::Text, Allowed);
/// From none to full.
const SHARE: Rule = Rule::Number(0.0, 1.0);

/// The rule of an input that has these keys, and those that all inputs have.
macro_rules! input {
    ($($key:expr),*) => {
        Rule::Object(&[
            $($key,)*
            Key("type", &Rule::Text, Allowed),
            Key("time", &Rule::Number(0.0, LATEST), Allowed),
            Key("tick", &Rule::Whole(0.0, u32::MAX as f64), Allowed),
        ])
    };
}

/// Each `type` of input, and its keys.
static KINDS: [(&str, Rule); 9] = [
    ("automatic", input!(TRAIN, Key("pace", &Rule::Number(0.0, 10.0), Allowed))),
    ("manual", input!(TRAIN, Key("throttle", &SHARE, Allowed), Key("brake", &SHARE, Allowed))),
    ("speed", input!(TRAIN, Key("speed", &Rule::Number(0.0, 1000.0), Refused))),
    ("doors", input!(TRAIN, Key("open", &Rule::Flag, Refused))),
    ("reverse", input!(TRAIN)),
    (
        "turnout",
        input!(Key("turnout", &Rule::Text, Refused), Key("reversed", &Rule::Flag, Refused)),
    ),
    ("add_train", input!(Key("train", &Rule::Any, Refused))),
    ("remove_train", input!(TRAIN)),
    ("change", input!(Key("change", &Rule::Any, Refused))),
];

/// A list of inputs in JSON, each with the `time` or the `tick` at which it is applied.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// The last first.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    tick: u64,
    number: usize,
    /// Of its train or its turnout, whose id or index is yet to be filled in.
    name: Option<String>,
    input: Input,
}

fn entry(mut keys: Value, number: usize, rate: u32, load: &mut LoadAsset) -> Result<Entry> {
    if !keys.is_object() {
        return Err(mismatch(&keys, &["object"]));
    }
    let kind = keys["type"].as_str().unwrap_or_default().to_owned();
    let Some((_, rule)) = KINDS.iter().find(|(word, _)| *word == kind) else {
        let words = KINDS.iter().map(|&(word, _)| word);
        return Err(match &*kind {
            "" => Error::input(
                "type",
                format_args!("give one of {}", words.collect::<Vec<_>>().join(", ")),
            ),
            other => Error::input("type", unknown_word("type", other, words)),
        });
    };
    validate(&mut keys, rule)?;
    let tick = match (keys["tick"].as_u64(), keys["time"].as_f64()) {
        (Some(tick), None) => tick,
        (None, Some(time)) => ticks(time, rate).into(),
        _ => return Err(Error::input("time", "give it or a `tick`, and not both")),
    };
    let amount = |key: &str, usual: f64| keys[key].as_f64().unwrap_or(usual);
    let drive = |drive| Input::Drive { train: 0, drive };
    let input = match &*kind {
        "automatic" => drive(Drive::Automatic { pace: amount("pace", 1.0) }),
        "manual" => {
            drive(Drive::Manual { throttle: amount("throttle", 0.0), brake: amount("brake", 0.0) })
        }
        "speed" => drive(Drive::Direct { speed: amount("speed", 0.0) }),
        "doors" => Input::Doors { train: 0, open: keys["open"] == true },
        "reverse" => Input::Reverse { train: 0 },
        "remove_train" => Input::Remove { train: 0 },
        "turnout" => Input::Turnout { turnout: 0, reversed: keys["reversed"] == true },
        "add_train" => Input::Add(
            TrainDesign::from_tree(keys["train"].clone()).map_err(|error| error.under("train"))?,
        ),
        _ => {
            let change = Change::from_bytes_with_assets(keys["change"].to_string(), load);
            Input::Change(change.map_err(|error| error.under("change"))?)
        }
    };
    let name = keys["train"].as_str().or(keys["turnout"].as_str()).map(str::to_owned);
    Ok(Entry { tick, number, name, input })
}

impl Script {
    /// Reads it for a simulation of `rate` ticks a second. For a change's grid, `load_asset` supplies
    /// the asset that has a hash.
    ///
    /// # Errors
    /// If it is not a list of valid inputs.
    pub fn from_json(
        json: impl AsRef<[u8]>,
        rate: u32,
        mut load_asset: impl FnMut(&Digest) -> Result<Option<Asset>>,
    ) -> Result<Self> {
        Limits::HIGHEST.check_bytes(json.as_ref().len())?;
        let listed = match json::parse(json.as_ref())? {
            Value::Array(listed) => listed,
            other => return Err(mismatch(&other, &["array"]).under("the inputs")),
        };
        let read = |(n, keys)| {
            entry(keys, n, rate, &mut load_asset)
                .map_err(|error| error.under(format_args!("[{n}]")))
        };
        let mut entries = listed.into_iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
        crate::math::sort_by_number(&mut entries, |entry| entry.tick as f64);
        entries.reverse();
        Ok(Self { entries })
    }

    /// How many inputs are still to come.
    pub fn waiting(&self) -> usize {
        self.entries.len()
    }

    /// The next input that is due, with its index in the list. Apply it before you ask again.
    ///
    /// # Errors
    /// If it names a train or a turnout that `simulation` does not have now.
    pub fn next(&mut self, simulation: &Simulation) -> Result<Option<(usize, Input)>> {
        let Some(Entry { number, name, mut input, .. }) =
            self.entries.pop_if(|own| own.tick <= simulation.tick())
        else {
            return Ok(None);
        };
        let find = |key: &str, all: Vec<(String, u32)>| {
            let found = match (&name, &all[..]) {
                (Some(name), _) => all.iter().find(|own| own.0 == *name),
                (None, [only]) => Some(only),
                _ => None,
            };
            let cause = || match &name {
                Some(name) => unknown_word("name", name, all.iter().map(|own| &*own.0)),
                None => format!("is missing, and there are {} trains", all.len()),
            };
            found
                .map(|own| own.1)
                .ok_or_else(|| Error::input(format_args!("[{number}].{key}"), cause()))
        };
        match &mut input {
            Input::Drive { train, .. }
            | Input::Doors { train, .. }
            | Input::Reverse { train }
            | Input::Remove { train } => {
                *train = find(
                    "train",
                    simulation.trains.iter().map(|own| (own.name(), own.id)).collect(),
                )?;
            }
            Input::Turnout { turnout, .. } => {
                let names = simulation.world().line().turnouts().iter().map(|own| own.name.clone());
                *turnout = find("turnout", names.zip(0..).collect())?;
            }
            Input::Add(_) | Input::Change(_) => {}
        }
        Ok(Some((number, input)))
    }
}
