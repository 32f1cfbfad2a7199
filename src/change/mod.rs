//! Changes to a world, as they are made, sent and read.

mod apply;
mod areas;
mod difference;

use serde::Deserialize;
use serde_json::{Value, json};

pub use apply::{Changed, place_of};

use crate::error::{Error, Result, unknown_word};
use crate::math::digest::Digest;
use crate::math::{check_place, check_within};
use crate::recipe::digest::drop_defaults;
use crate::recipe::rules::{self, Absent, Key, Rule};
use crate::recipe::validate::validate;
use crate::recipe::{Limits, json, read_patch};
use crate::route::connect::{ConnectOptions, TrackPose, connect};
use crate::route::spec::RouteSpec;
use crate::terrain::asset::Asset;
use crate::terrain::layers::patches::{CRATER_SIZES, Crater, PatchSpec};
use crate::terrain::layers::raster::LoadAsset;
use crate::typed::{mismatch, typed};
use crate::untyped::untyped;

/// The first byte of a crater in its short form. No JSON begins with it.
const CRATER: u8 = 1;
/// In the second byte, above those that mark the numbers that are `f32`: the rim is the usual one.
const USUAL_RIM: u8 = 1 << 5;
/// The place of an error that is at no key.
pub const WHOLE: &str = "the change";
const KINDS: [&str; 6] = ["crater", "stamp", "grid", "route", "remove_route", "split_route"];

/// The keys of a `remove_route`, and of a `split_route`.
static REMOVAL: Rule = Rule::Object(&[Key("name", &Rule::Text, Absent::Refused)]);
static SPLIT: Rule = Rule::Object(&[
    Key("name", &Rule::Text, Absent::Refused),
    Key("s", &Rule::ANY_NUMBER, Absent::Refused),
    Key("into", &Rule::Text, Absent::Refused),
]);

/// A patch to lay, or a route to add, replace, remove or split. [`World::changed`](crate::World::changed)
/// applies it.
///
/// ```
/// use cutfill::{Change, Recipe, World};
///
/// let server = World::new(&Recipe::preset("planet")?, 7)?;
/// let sent = Change::crater([120.0, -40.0], 6.0, 2.0, None)?.to_bytes();
/// assert_eq!(sent.len(), 18);
///
/// let changed = server.changed(&Change::from_bytes(&sent)?)?;
/// assert_eq!(changed.world.height(120.0, -40.0)?, server.height(120.0, -40.0)? - 2.0);
/// assert_eq!(changed.areas.len(), 1);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Change {
    edit: Edit,
    /// Its JSON on one line, unless it was made as a crater.
    text: Option<String>,
}

#[derive(Clone, Debug)]
enum Edit {
    Patch(PatchSpec),
    /// It has a name.
    Route(Box<RouteSpec>),
    Remove(Removal),
    Split(Split),
}

#[derive(Clone, Debug, Deserialize)]
struct Removal {
    name: String,
}

#[derive(Clone, Debug, Deserialize)]
struct Split {
    name: String,
    s: f64,
    into: String,
}

impl Change {
    /// A crater at an x and z. Without a `rim`, its crest rises by a fifth of its `depth`.
    ///
    /// # Errors
    /// If it lies beyond ±1e9 m, or a measure is negative or over 10 km.
    pub fn crater(center: [f64; 2], radius: f64, depth: f64, rim: Option<f64>) -> Result<Self> {
        check_place("center", center)?;
        check_within("radius", radius, CRATER_SIZES)?;
        check_within("depth", depth, [0.0, CRATER_SIZES[1]])?;
        // As in a recipe, −0 is 0.
        let mut crater =
            Crater { center: center.map(|at| at + 0.0), radius, depth: depth + 0.0, rim };
        check_within("rim", crater.rim(), [0.0, CRATER_SIZES[1]])?;
        crater.rim = Some(crater.rim() + 0.0);
        Ok(Self { edit: Edit::Patch(PatchSpec::Crater(crater)), text: None })
    }

    /// A round stamp that levels the ground to an x, y and z, as on an objective's spot.
    ///
    /// # Errors
    /// If a number is out of a stamp's range.
    pub fn pad(position: [f64; 3], radius: f64, edge: f64) -> Result<Self> {
        check_place("position", position)?;
        check_within("radius", radius, [0.0, CRATER_SIZES[1]])?;
        check_within("edge", edge, CRATER_SIZES)?;
        let [x, y, z] = position;
        let keys = json!({ "type": "stamp", "center": [x, z], "radius": radius, "edge": edge, "height": y });
        Self::from_tree(keys, &mut |_| Ok(None))
    }

    /// The route that leads from one pose to another within `limits`, by the shortest way. `keys` is
    /// JSON with its `name`, and any of its other keys, such as `joins`.
    ///
    /// # Errors
    /// If there is no such way. The place is the limit that stands in it, and the cause says why.
    pub fn connect(
        keys: impl AsRef<[u8]>,
        from: &TrackPose,
        to: &TrackPose,
        limits: &ConnectOptions,
    ) -> Result<Self> {
        let mut keys = json::parse(keys.as_ref())?;
        if !keys.is_object() {
            return Err(mismatch(&keys, &["object"]).under("keys"));
        }
        (keys["type"], keys["alignment"]) = ("route".into(), untyped(&connect(from, to, limits)?));
        Self::from_tree(keys, &mut |_| Ok(None))
    }

    /// Reads JSON, or what [`Change::to_bytes`] wrote. The JSON is one of a recipe's `patches`, or has
    /// the `type` `route`, `remove_route` or `split_route`.
    ///
    /// # Errors
    /// If it is no valid change, or names an asset.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::read(bytes.as_ref(), &mut |_| Ok(None))
    }

    /// As [`Change::from_bytes`]. For a `grid`, `load_asset` supplies the asset that has a hash.
    ///
    /// # Errors
    /// If it is no valid change, or its asset is missing or has another hash.
    pub fn from_bytes_with_assets(
        bytes: impl AsRef<[u8]>,
        mut load_asset: impl FnMut(&Digest) -> Result<Option<Asset>>,
    ) -> Result<Self> {
        Self::read(bytes.as_ref(), &mut load_asset)
    }

    fn read(bytes: &[u8], load: &mut LoadAsset) -> Result<Self> {
        if let [CRATER, rest @ ..] = bytes {
            let damaged = || Error::input(WHOLE, "is a crater, but cut short or too long");
            let [x, z, radius, depth, rim] = unpack(rest).ok_or_else(damaged)?;
            return Self::crater([x, z], radius, depth, (rest[0] & USUAL_RIM == 0).then_some(rim));
        }
        Limits::HIGHEST.check_bytes(bytes.len())?;
        Self::from_tree(json::parse(bytes)?, load)
    }

    fn from_tree(tree: Value, load: &mut LoadAsset) -> Result<Self> {
        Self::typed(tree, load).map_err(|error| error.or_at(WHOLE))
    }

    fn typed(mut tree: Value, load: &mut LoadAsset) -> Result<Self> {
        let Some(keys) = tree.as_object_mut() else {
            return Err(mismatch(&tree, &["object"]));
        };
        let kind = keys.shift_remove("type").unwrap_or_default();
        let edit = match kind.as_str() {
            Some("crater" | "stamp" | "grid") => {
                let mut patch = tree.clone();
                patch["type"] = kind.clone();
                Edit::Patch(read_patch(patch, load)?)
            }
            Some("route") => {
                validate(&mut tree, &rules::ROUTES)?;
                let spec: Box<RouteSpec> = typed(&tree)?;
                spec.check()?;
                if spec.name.is_none() {
                    return Err(Error::input("name", "is missing; a change finds its route by it"));
                }
                drop_defaults(&mut tree, &rules::ROUTES);
                Edit::Route(spec)
            }
            Some("remove_route") => {
                validate(&mut tree, &REMOVAL)?;
                Edit::Remove(typed(&tree)?)
            }
            Some("split_route") => {
                validate(&mut tree, &SPLIT)?;
                Edit::Split(typed(&tree)?)
            }
            Some(other) => {
                return Err(Error::input("type", unknown_word("type", other, KINDS.into_iter())));
            }
            None => {
                return Err(Error::input("type", format_args!("give one of {}", KINDS.join(", "))));
            }
        };
        tree.as_object_mut().map(|keys| keys.shift_insert(0, "type".into(), kind));
        Ok(Self { edit, text: Some(tree.to_string()) })
    }

    /// The route that it adds or replaces, if it is such a change.
    pub(crate) fn route(&self) -> Option<&RouteSpec> {
        if let Edit::Route(spec) = &self.edit { Some(spec) } else { None }
    }

    /// Its JSON, on one line.
    pub fn to_json(&self) -> String {
        match (&self.text, &self.edit) {
            (None, Edit::Patch(patch)) => untyped(patch).to_string(),
            (text, _) => text.clone().unwrap_or_default(),
        }
    }

    /// What to send: for a crater 18 to 42 bytes, which lose nothing, and else its JSON.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Edit::Patch(PatchSpec::Crater(crater)) = &self.edit else {
            return self.to_json().into();
        };
        let Crater { center: [x, z], radius, depth, .. } = *crater;
        let is_usual = crater.rim() == Crater { rim: None, ..*crater }.rim();
        let mut bytes = vec![CRATER, if is_usual { USUAL_RIM } else { 0 }];
        for (n, number) in
            [x, z, radius, depth, crater.rim()][..5 - usize::from(is_usual)].iter().enumerate()
        {
            if f64::from(*number as f32) == *number {
                bytes[1] |= 1 << n;
                bytes.extend((*number as f32).to_le_bytes());
            } else {
                bytes.extend(number.to_le_bytes());
            }
        }
        bytes
    }
}

/// A crater's numbers, from its marks on.
fn unpack(bytes: &[u8]) -> Option<[f64; 5]> {
    let ((&marks, mut rest), mut numbers) = (bytes.split_first()?, [0.0; 5]);
    for (n, number) in numbers[..5 - usize::from(marks & USUAL_RIM != 0)].iter_mut().enumerate() {
        (*number, rest) = match marks & 1 << n {
            0 => rest.split_first_chunk().map(|(own, rest)| (f64::from_le_bytes(*own), rest))?,
            _ => rest
                .split_first_chunk()
                .map(|(own, rest)| (f32::from_le_bytes(*own).into(), rest))?,
        };
    }
    (rest.is_empty() && marks < 2 * USUAL_RIM).then_some(numbers)
}
