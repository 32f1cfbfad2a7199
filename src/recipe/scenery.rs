//! What dresses the ground, as a recipe gives it: scatter, materials and the diorama's cut-out.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::materials::MaterialLayerSpec;
use crate::error::{Error, Result};
use crate::math::profile::Profile;
use crate::math::{
    Lanes, MAX_COORDINATE, MAX_HEIGHT, MAX_LENGTH, Rect, atan_degrees, sin_cos_degrees,
};
use crate::route::fittings::{LEAST_SPACING, Srgb};
use crate::route::mask::MaskSpec;
use crate::route::spec::{MAX_REACH, Point};
use crate::terrain::layers::spots::ClustersSpec;

/// Things strewn over the ground, no two of them closer than `spacing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ScatterSpec {
    /// Names the group's random stream. A recipe built on this one changes the group by this name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Built-in models, such as `cedar` or `boulder`, or names of your own. One that is listed
    /// twice is twice as common.
    #[cfg_attr(schema, schemars(length(min = 1, max = 64)))]
    pub models: Vec<String>,
    /// The least distance between two, in metres.
    #[cfg_attr(schema, schemars(range(min = LEAST_SPACING, max = MAX_LENGTH)))]
    pub spacing: f64,
    /// The share of the possible places that is taken.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub density: f64,
    /// Multiplies that share, place by place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mask: Option<MaskSpec>,
    /// The room that one takes, in metres. Where two groups both have one, things of the later group
    /// keep the sum of the two radii from those of the earlier.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = 50)))]
    pub radius: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clusters: Option<ClustersSpec>,
    /// The width of the patches in which one model grows, in metres. 0 mixes them.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub patch: f64,
    /// The least and the greatest scale.
    #[serde(default = "scale")]
    #[cfg_attr(schema, schemars(inner(range(min = 0.01, max = 100))))]
    pub scale: [f64; 2],
    /// 0 stands them upright; 1 leans them with the ground.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub lean: f64,
    /// The allowed slopes of the ground, in degrees.
    #[serde(default = "slope")]
    pub slope: Within,
    /// The allowed heights of the ground, in metres.
    #[serde(default)]
    pub height: Within,
    /// The allowed distances from a shore, in metres.
    #[serde(default = "Away::by::<1>")]
    pub water: Away,
    /// The allowed distances from the edge of a formation, a bridge or a shallow tunnel, in metres.
    #[serde(default = "Away::by::<3>")]
    pub track: Away,
    /// The allowed distances from a stamp's shape, in metres.
    #[serde(default = "Away::by::<2>")]
    pub stamps: Away,
    /// Views that stay free.
    #[serde(default)]
    #[cfg_attr(schema, schemars(length(max = 256)))]
    pub sight_lines: Vec<SightLine>,
    /// For `sight_lines`: how tall one is at a scale of 1, in metres.
    #[serde(default = "tall")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub tall: f64,
    /// Single ones at places of your choice, or at the best places near those. The others keep their
    /// spacing from these.
    #[serde(default)]
    #[cfg_attr(schema, schemars(length(max = 4096)))]
    pub heroes: Vec<Hero>,
}

fn one() -> f64 {
    1.0
}

fn scale() -> [f64; 2] {
    [0.8, 1.2]
}

fn slope() -> Within {
    Within { min: None, max: Some(35.0) }
}

fn tall() -> f64 {
    8.0
}

/// Both ends are included. One that is left out sets no bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Within {
    /// The least allowed value. Without it, there is no lower limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub min: Option<f64>,
    /// The greatest allowed value. Without it, there is no upper limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub max: Option<f64>,
}

impl Within {
    pub fn holds(&self, value: f64) -> bool {
        self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max)
    }
}

/// A distance from something's edge, which is below 0 on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Away {
    /// The least distance, in metres. A negative one reaches inside.
    #[cfg_attr(schema, schemars(range(min = -MAX_REACH, max = MAX_REACH)))]
    pub min: f64,
    /// The greatest distance, in metres. Without it, there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_REACH, max = MAX_REACH)))]
    pub max: Option<f64>,
}

impl Away {
    fn by<const METRES: u8>() -> Self {
        Self { min: METRES.into(), max: None }
    }

    pub fn within(&self) -> Within {
        Within { min: Some(self.min), max: self.max }
    }

    /// Beyond this, the distance makes no difference.
    pub fn range(&self) -> f64 {
        self.max.unwrap_or(self.min).at_least(0.0) + 0.001
    }
}

/// Nothing reaches within `radius` of the line between two points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SightLine {
    /// The x, y and z of one end, in metres.
    pub from: Point,
    /// The x, y and z of the other end, in metres.
    pub to: Point,
    /// The distance from the line that stays free, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_REACH)))]
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// Its x and z. Without `search`, it stands on the ground there, whatever the rules.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub at: [f64; 2],
    /// It looks within these metres of `at` for the nearest and flattest place that the group's rules
    /// allow. If there is none, it is left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 50)))]
    pub search: Option<f64>,
    /// The name of its model. Without it, the first of `models`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// Its size, as a multiple of the model's.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 100)))]
    pub scale: f64,
    /// Its turn about the y axis, in degrees.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: f64,
}

impl ScatterSpec {
    /// How far from a hero the rest of its group may be pushed away, in metres.
    pub fn heroes_room(&self) -> f64 {
        if self.density > 0.0 { 1.01 * self.spacing } else { 0.0 }
    }

    pub fn check(&self) -> Result<()> {
        let scale = Within { min: Some(self.scale[0]), max: Some(self.scale[1]) };
        let [water, track, stamps] = [self.water, self.track, self.stamps].map(|own| own.within());
        let keys = ["scale", "slope", "height", "water", "track", "stamps"];
        for (key, range) in
            keys.into_iter().zip([scale, self.slope, self.height, water, track, stamps])
        {
            if let Some((min, max)) = range.min.zip(range.max).filter(|(min, max)| min > max) {
                return Err(Error::input(
                    key,
                    format_args!("its least, {min}, is over its most, {max}"),
                ));
            }
        }
        if self.patch > 0.0 && self.patch < LEAST_SPACING {
            return Err(Error::input(
                "patch",
                format_args!("give 0, or at least {LEAST_SPACING} m"),
            ));
        }
        Ok(())
    }
}

/// Where the ground's meshes show which material. Ground that is not rock, high, wet or track has
/// the `base` material.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Materials {
    /// Materials of your own, from the lowest to the topmost, for splat maps and colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 1, max = 16)))]
    pub layers: Option<Vec<MaterialLayerSpec>>,
    /// The slopes between which rock takes over, in degrees.
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = 90))))]
    pub rock: [f64; 2],
    /// The heights between which the high ground's material takes over, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub high: Option<[f64; 2]>,
    /// The metres from a shore over which wet ground fades.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 100)))]
    pub wet: f64,
    /// The metres from an open formation over which its material fades.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 100)))]
    pub track: f64,
    pub colors: Palette,
}

impl Default for Materials {
    fn default() -> Self {
        Self {
            layers: None,
            rock: [34.0, 50.0],
            high: None,
            wet: 3.0,
            track: 1.5,
            colors: Palette::default(),
        }
    }
}

impl Materials {
    pub fn check(&self) -> Result<()> {
        for (key, range) in [("rock", Some(self.rock)), ("high", self.high)] {
            if range.is_some_and(|[from, to]| to - from < 0.01) {
                return Err(Error::input(key, "give the lesser first, then a greater one"));
            }
        }
        Ok(())
    }
}

/// Red, green and blue from 0 to 255, for the vertices' colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Palette {
    /// The colour of ordinary ground.
    pub base: Srgb,
    /// The colour of steep ground.
    pub rock: Srgb,
    /// The colour of high ground.
    pub high: Srgb,
    /// The colour of shores and river beds.
    pub wet: Srgb,
    /// The colour of the formation and the ground beside it.
    pub track: Srgb,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            base: [112, 138, 72],
            rock: [138, 128, 116],
            high: [176, 160, 118],
            wet: [78, 88, 62],
            track: [150, 132, 104],
        }
    }
}

/// Shows the world as a cut-out with a layered side wall. Nothing is scattered outside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Diorama {
    /// The x and z of its middle.
    #[serde(default)]
    #[cfg_attr(schema, schemars(inner(range(min = -1e8, max = 1e8))))]
    pub center: [f64; 2],
    /// Its half widths along x and z, in metres.
    #[cfg_attr(schema, schemars(inner(range(min = 1, max = 1e5))))]
    pub radii: [f64; 2],
    /// Multiplies the radii, as a profile of the angle from +x towards +z, in radians.
    #[serde(default = "even")]
    pub outline: Profile,
    /// The height of its underside. Without it, 5 m below the lowest ground on its edge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub floor: Option<f64>,
    /// The ground's divisions from the middle outward, and all the way round.
    #[serde(default = "divisions")]
    #[cfg_attr(schema, schemars(inner(range(min = 3, max = 2048))))]
    pub divisions: [u32; 2],
    /// How many coloured layers the side wall has.
    #[serde(default = "strata")]
    #[cfg_attr(schema, schemars(range(min = 1, max = 64)))]
    pub strata: u32,
}

fn even() -> Profile {
    Profile::Constant(1.0)
}

fn divisions() -> [u32; 2] {
    [160, 384]
}

fn strata() -> u32 {
    11
}

impl Diorama {
    pub fn check(&self) -> Result<()> {
        self.outline.check().map_err(|error| error.under("outline"))?;
        let [least, most] = self.outline.bound([0.0, TAU]);
        if least < 0.05 || most > 20.0 {
            let cause = format_args!("may run from {least} to {most}; keep it between 0.05 and 20");
            return Err(Error::input("outline", cause));
        }
        Ok(())
    }

    /// From its middle to its edge, at an angle in degrees.
    pub fn spoke(&self, degrees: f64) -> [f64; 2] {
        let ([sine, cosine], factor) =
            (sin_cos_degrees(degrees), self.outline.at(degrees * (TAU / 360.0)));
        [self.radii[0] * factor * cosine, self.radii[1] * factor * sine]
    }

    /// Whether a place lies inside, by about `margin` metres or more.
    pub fn holds(&self, at: [f64; 2], margin: f64) -> bool {
        let [x, z] = [0, 1].map(|axis| (at[axis] - self.center[axis]) / self.radii[axis]);
        let out = (x * x + z * z).sqrt();
        let degrees = if out + x > 1e-12 { 2.0 * atan_degrees(z / (out + x)) } else { 180.0 };
        let edge = self
            .outline
            .at((if degrees < 0.0 { degrees + 360.0 } else { degrees }) * (TAU / 360.0));
        out + margin / self.radii[0].lesser(self.radii[1]) <= edge
    }

    pub fn extent(&self) -> Rect {
        let [x, z] = self.radii.map(|radius| radius * self.outline.bound([0.0, TAU])[1]);
        Rect {
            min: [self.center[0] - x, self.center[1] - z],
            max: [self.center[0] + x, self.center[1] + z],
        }
    }
}
