//! The kinds of layer: as a recipe gives them, and as a seed settles them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::bounds::Span;
use super::corridor::Corridor;
use super::craters::{Craters, CratersSpec};
use super::earthworks::EarthworksSpec;
use super::flat::Flat;
use super::ground::Ground;
use super::matching::{Match, MatchSpec};
use super::mounds::{Mounds, MoundsSpec};
use super::noise::{Noise, NoiseSpec};
use super::objectives::{Objectives, ObjectivesSpec};
use super::patches::Patches;
use super::peak::{Peak, PeakSpec};
use super::places::Places;
use super::plateaus::Plateaus;
use super::plateaus_spec::PlateausSpec;
use super::raster::{GridSpec, Raster};
use super::river::{River, RiverSpec};
use super::spline_stamp::SplineStamp;
use super::spots::Spots;
use super::stamp::{Stamp, StampSpec};
use super::waves::{Wave, Waves};
use crate::error::{Error, Result};
use crate::math::hash::{mix, name_hash};
use crate::math::{Lanes, Rect, apart};
use crate::typed::typed;

/// How many spare numbers a layer may use for each item.
pub const SPARE: usize = 5;

/// How many patches have landmarks.
const LANDMARK_PATCHES: usize = 64;

/// One step in making the ground.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LayerSpec {
    Flat(Flat),
    Plateaus(PlateausSpec),
    Noise(NoiseSpec),
    Match(MatchSpec),
    Craters(CratersSpec),
    Mounds(MoundsSpec),
    Peak(Box<PeakSpec>),
    Wave(Wave),
    Grooves(Wave),
    River(Box<RiverSpec>),
    Grid(Box<GridSpec>),
    Stamp(Box<StampSpec>),
    Objectives(Box<ObjectivesSpec>),
    Earthworks(EarthworksSpec),
}

impl LayerSpec {
    /// The layer of a `kind`, from its other `keys`.
    pub fn read(kind: &str, keys: &Value) -> Result<Self> {
        match kind {
            "flat" => typed(keys).map(Self::Flat),
            "plateaus" => typed(keys).map(Self::Plateaus),
            "noise" => typed(keys).map(Self::Noise),
            "match" => typed(keys).map(Self::Match),
            "craters" => typed(keys).map(Self::Craters),
            "mounds" => typed(keys).map(Self::Mounds),
            "peak" => typed(keys).map(Self::Peak),
            "wave" => typed(keys).map(Self::Wave),
            "grooves" => typed(keys).map(Self::Grooves),
            "river" => typed(keys).map(Self::River),
            "grid" => typed(keys).map(Self::Grid),
            "stamp" => typed(keys).map(Self::Stamp),
            "objectives" => typed(keys).map(Self::Objectives),
            "earthworks" => typed(keys).map(Self::Earthworks),
            _ => Err(Error::input("type", "is unknown")),
        }
    }

    /// The recipe's word for it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Flat(_) => "flat",
            Self::Plateaus(_) => "plateaus",
            Self::Noise(_) => "noise",
            Self::Match(_) => "match",
            Self::Craters(_) => "craters",
            Self::Mounds(_) => "mounds",
            Self::Peak(_) => "peak",
            Self::Wave(_) => "wave",
            Self::Grooves(_) => "grooves",
            Self::River(_) => "river",
            Self::Grid(_) => "grid",
            Self::Stamp(_) => "stamp",
            Self::Objectives(_) => "objectives",
            Self::Earthworks(_) => "earthworks",
        }
    }

    /// Checks what the schema cannot: how keys bear on each other.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Flat(_)
            | Self::Wave(_)
            | Self::Grooves(_)
            | Self::Grid(_)
            | Self::Earthworks(_) => Ok(()),
            Self::Plateaus(spec) => spec.check(),
            Self::Noise(spec) => spec.check(),
            Self::Match(spec) => spec.check(),
            Self::Craters(spec) => spec.layout().check(),
            Self::Mounds(spec) => spec.layout().check(),
            Self::Peak(spec) => spec.bend.check().map_err(|error| error.under("bend")),
            Self::River(spec) => spec.check(),
            Self::Stamp(spec) => spec.check(),
            Self::Objectives(spec) => spec.check(),
        }
    }

    /// The octaves of noise that it takes at every sample.
    pub fn octaves(&self) -> u32 {
        match self {
            Self::Plateaus(spec) => spec.octaves(),
            Self::Noise(spec) => spec.all_octaves(),
            _ => 0,
        }
    }
}

/// The root of a layer's random stream. Its place in the list plays no part.
#[inline(always)]
pub fn stream_key(seed: u32, name: &str) -> u32 {
    mix(mix(seed) ^ name_hash(name))
}

/// A layer under one seed.
#[derive(Clone, Debug)]
pub enum Layer {
    Flat(Flat),
    Plateaus(Plateaus),
    Noise(Noise),
    Match(Match),
    Craters(Spots<Craters>),
    Mounds(Spots<Mounds>),
    Peak(Peak),
    Waves(Waves),
    River(Box<River>),
    Grid(Box<Raster>),
    Stamp(Stamp),
    SplineStamp(SplineStamp),
    Objectives(Arc<Objectives>),
    Earthworks(Arc<Corridor>),
    /// Only ever the last. `evaluate` applies them, after the lanes.
    Patches(Patches),
}

impl Layer {
    /// The rectangle outside which it changes no bit, if there is one.
    #[inline(always)]
    pub fn reach(&self) -> Option<&Rect> {
        match self {
            Self::Peak(peak) => Some(&peak.reach),
            Self::River(river) => river.reach.as_ref(),
            Self::Grid(raster) => Some(&raster.reach),
            Self::Stamp(stamp) => Some(&stamp.reach),
            Self::SplineStamp(stamp) => stamp.reach.as_ref(),
            _ => None,
        }
    }

    /// Some places that a long, thin layer shapes, and that others would be likely to miss.
    pub fn landmarks(&self) -> Vec<[f64; 2]> {
        match self {
            Self::River(river) => river.landmarks(),
            Self::SplineStamp(stamp) => stamp.corridor.landmarks(),
            Self::Patches(patches) => {
                let across = |Rect { min, max }| {
                    [0.1, 0.3, 0.5].map(|share| [0, 1].map(|n| min[n] + (max[n] - min[n]) * share))
                };
                patches.reaches().take(LANDMARK_PATCHES).flat_map(across).collect()
            }
            _ => Vec::new(),
        }
    }

    /// How far a place is from a stamp's shape, if within `range`: 0 or less inside it.
    pub fn stamp_distance(&self, at: [f64; 2], range: f64) -> f64 {
        match self {
            Self::Stamp(stamp) => stamp.distance(at),
            Self::SplineStamp(stamp) => stamp.corridor.distance(at, range),
            _ => f64::INFINITY,
        }
    }

    pub fn objectives(&self) -> Option<&Objectives> {
        if let Self::Objectives(own) = self { Some(own) } else { None }
    }

    /// Itself, or the stamps that a resolved recipe has in its place.
    pub fn parts(&self) -> &[Self] {
        self.objectives().map_or(std::slice::from_ref(self), |own| &own.pads)
    }

    pub fn river(&self) -> Option<&River> {
        if let Self::River(river) = self { Some(river) } else { None }
    }

    /// The octaves of noise that it takes at every sample.
    pub fn octaves(&self) -> usize {
        match self {
            Self::Plateaus(plateaus) => plateaus.spec.octaves() as usize,
            Self::Noise(noise) => noise.spec.all_octaves() as usize,
            _ => 0,
        }
    }

    /// Bounds what it makes of ground within `below`.
    pub fn bound(&self, below: Span) -> Span {
        match self {
            Self::Flat(flat) => Span { low: flat.height, high: flat.height },
            Self::Plateaus(plateaus) => plateaus.bound(below),
            Self::Noise(noise) => noise.bound(below),
            Self::Match(table) => table.bound(below),
            Self::Craters(craters) => craters.form.bound(below),
            Self::Mounds(mounds) => mounds.form.bound(below),
            Self::Peak(peak) => peak.bound(below),
            Self::Waves(waves) => waves.bound(below),
            Self::River(river) => river.bound(below),
            Self::Stamp(stamp) => stamp.goal.bound(below),
            Self::SplineStamp(stamp) => stamp.bound(below),
            Self::Objectives(own) => own.pads.iter().fold(below, |span, pad| pad.bound(span)),
            Self::Earthworks(corridor) => corridor.bound(below),
            Self::Grid(raster) => raster.bound(below),
            // Else every crater would change the meaning of every 16-bit tile.
            Self::Patches(_) => below,
        }
    }

    /// Shapes `ground`, which has an item for each of `places`, and [`SPARE`] in `spare`.
    #[inline(always)]
    pub fn apply<P: Places>(
        &self,
        places: &mut P,
        ground: &mut [Ground<P::L>],
        spare: &mut [P::L],
    ) {
        let lanes = ground[0].height;
        match self {
            Self::Flat(flat) => flat.apply(ground),
            Self::Plateaus(plateaus) => apart!(lanes, plateaus.apply(places, ground, spare)),
            Self::Noise(noise) => apart!(lanes, noise.apply(places, ground, spare)),
            Self::Match(table) => apart!(lanes, table.apply(ground)),
            Self::Craters(craters) => apart!(lanes, craters.apply(places, ground)),
            Self::Mounds(mounds) => apart!(lanes, mounds.apply(places, ground)),
            Self::Peak(peak) => apart!(lanes, peak.apply(places, ground)),
            Self::Waves(waves) => apart!(lanes, waves.apply(places, ground)),
            Self::River(river) => apart!(lanes, river.apply(places, ground)),
            Self::Stamp(stamp) => apart!(lanes, stamp.apply(places, ground)),
            Self::SplineStamp(stamp) => apart!(lanes, stamp.apply(places, ground, spare)),
            Self::Objectives(own) => apart!(lanes, own.apply(places, ground)),
            Self::Earthworks(corridor) => corridor.apply(places, ground, spare),
            Self::Grid(raster) => raster.apply(places, ground),
            Self::Patches(_) => {}
        }
    }
}
