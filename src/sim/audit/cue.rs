//! What a server tells an audit of its own game, and the same as JSON.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::policy::{FIELDS, Policy, Rules, Subject};
use super::reports::check_time;
use crate::error::{Error, Result, shown, unknown_word};
use crate::math::sort_by_number;
use crate::query::{ObjectEdit, Shape, Transform};
use crate::recipe::{Limits, json};
use crate::typed::{mismatch, typed};

/// Something that a server tells an [`Audit`](crate::Audit) or a [`Match`](crate::Match) of its own game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Cue {
    /// One of its own things is added, moved or removed.
    Object(ObjectEdit),
    /// Someone is judged by a policy from now on. With `None`, the default holds for them again.
    Policy(Subject, Option<Policy>),
    /// Whether a match's trains are solid. They are not at first.
    SolidTrains(bool),
}

impl From<ObjectEdit> for Cue {
    fn from(edit: ObjectEdit) -> Self {
        Self::Object(edit)
    }
}

const TYPES: [&str; 8] = ["box", "hollow", "capsule", "mesh", "move", "remove", "policy", "trains"];

/// The keys of one entry, and the names of those that have been asked for.
struct Keys<'a>(&'a Map<String, Value>, Vec<&'static str>);

impl Keys<'_> {
    fn find(&mut self, key: &'static str) -> Option<&Value> {
        self.1.push(key);
        self.0.get(key)
    }

    fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<Option<T>> {
        let read = |value| typed(value).map_err(|error| at_key(&error, key));
        self.find(key).map(read).transpose()
    }

    fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| Error::input(key, "is missing"))
    }

    fn transform(&mut self) -> Result<Transform> {
        let usual = Transform::default();
        let transform = Transform::at(self.optional("position")?.unwrap_or(usual.position))
            .with_rotation(self.optional("rotation")?.unwrap_or(usual.rotation))
            .with_scale(self.optional("scale")?.unwrap_or(usual.scale));
        transform.check().map(|()| transform)
    }

    fn object(&mut self, shape: Shape) -> Result<Cue> {
        let shape =
            if self.optional("pierceable")?.unwrap_or(false) { shape.pierceable() } else { shape };
        let transform = self.transform()?;
        match (self.optional("id")?, self.optional("model")?) {
            (Some(id), None) => Ok(ObjectEdit::Add { id, shape, transform }.into()),
            (None, Some(name)) => {
                Ok(ObjectEdit::Model { name, shape: Some(shape), transform }.into())
            }
            _ => Err(Error::input("id", "give either this or `model`")),
        }
    }

    fn policy(&mut self, on_foot: &Policy) -> Result<Cue> {
        let is_vehicle = self.optional("vehicle")?.unwrap_or(false);
        let subject = match self.optional("player")? {
            Some(player) if is_vehicle => Subject::VehicleOf(player),
            Some(player) => Subject::Player(player),
            None if is_vehicle => Subject::Vehicles,
            None => Subject::Players,
        };
        let mut numbers = if is_vehicle { &Policy::VEHICLE } else { on_foot }.numbers();
        for (number, (name, _)) in numbers.iter_mut().zip(FIELDS) {
            *number = self.optional(name)?.unwrap_or(*number);
        }
        Ok(Cue::Policy(subject, Some(Rules::new(&Policy::from_numbers(numbers))?.policy)))
    }

    fn cue(&mut self, on_foot: &Policy) -> Result<Cue> {
        let shape = match self.required::<String>("type")?.as_str() {
            "box" => Shape::cuboid(self.required("size")?),
            "hollow" => Shape::hollow(self.required("size")?),
            "capsule" => Shape::capsule(self.required("radius")?, self.required("height")?),
            "mesh" => Shape::mesh(
                &self.required::<Vec<_>>("positions")?,
                &self.required::<Vec<_>>("triangles")?,
            ),
            "move" => {
                return Ok(ObjectEdit::Move {
                    id: self.required("id")?,
                    transform: self.transform()?,
                }
                .into());
            }
            "remove" => return Ok(ObjectEdit::Remove { id: self.required("id")? }.into()),
            "policy" => return self.policy(on_foot),
            "trains" => return self.required("solid").map(Cue::SolidTrains),
            other => {
                return Err(Error::input("type", unknown_word("type", other, TYPES.into_iter())));
            }
        };
        self.object(shape?)
    }
}

/// An error of [`typed`], seen from the key whose value it read.
fn at_key(error: &Error, key: &str) -> Error {
    let within = if error.place().starts_with('[') { error.place() } else { "" };
    Error::input(format_args!("{key}{within}"), error.cause())
}

fn entry(tree: &Value, on_foot: &Policy) -> Result<(f64, Cue)> {
    let mut keys = Keys(tree.as_object().ok_or_else(|| mismatch(tree, &["object"]))?, Vec::new());
    let (time, cue) = (keys.optional("time")?.unwrap_or(0.0), keys.cue(on_foot)?);
    check_time(time)?;
    match keys.0.keys().find(|key| !keys.1.contains(&key.as_str())) {
        Some(key) => Err(Error::input(shown(key), unknown_word("key", key, keys.1.into_iter()))),
        None => Ok((time, cue)),
    }
}

impl Cue {
    /// Reads a JSON list of cues, and gives each with its `time`, in that order. A player's policy takes the
    /// keys that it leaves out from `on_foot`. docs/server.md has the format.
    ///
    /// # Errors
    /// If it is no such list, or is over 64 MiB.
    pub fn list_from_json(json: impl AsRef<[u8]>, on_foot: &Policy) -> Result<Vec<(f64, Self)>> {
        Limits::HIGHEST.check_bytes(json.as_ref().len())?;
        let tree = json::parse(json.as_ref())?;
        let entries =
            tree.as_array().ok_or_else(|| mismatch(&tree, &["array"]).under("the top level"))?;
        let read =
            |(n, tree)| entry(tree, on_foot).map_err(|error| error.under(format_args!("[{n}]")));
        let mut all = entries.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
        sort_by_number(&mut all, |own| own.0);
        Ok(all)
    }
}
