//! The keys of a `plateaus` layer.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::hash::draw;
use crate::terrain::evaluate::octaves::Octaves;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH, MAX_OCTAVES, check_finest};

/// The amplitude of the edge field, in which −1 is bare cliff, 0 is scree and 1 is a ramp.
const EDGE_CONTRAST: f64 = 3.0;

/// Adds plateaus: Voronoi cells at a few heights, joined by cliffs, scree and ramps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PlateausSpec {
    /// The mean distance between sites, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_LENGTH)))]
    pub cell: f64,
    /// How far sites stray: 0 keeps each at its cell's centre, 1 puts it anywhere in the cell.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub jitter: f64,
    /// How far a site's weight reaches, in cells. 3 is a window of 7×7.
    #[cfg_attr(schema, schemars(range(min = 1.5, max = 3)))]
    pub radius: f64,
    /// The heights that a site can take, in metres, lowest first.
    #[cfg_attr(schema, schemars(length(min = 1, max = 64), inner(range(min = -MAX_HEIGHT, max = MAX_HEIGHT))))]
    pub tiers: Cow<'static, [f64]>,
    /// The width of the regions whose sites share a level and a roughness, in cells.
    #[cfg_attr(schema, schemars(range(min = 1, max = 1000)))]
    pub region: f64,
    /// How many tiers a site may stray from its region's level.
    #[cfg_attr(schema, schemars(range(min = 0, max = 64)))]
    pub variety: f64,
    pub warp: WarpSpec,
    pub crags: CragsSpec,
    pub edges: EdgesSpec,
}

/// Bends the plane in which sites are looked up, which gives edges their bays and spurs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct WarpSpec {
    /// The first octave's lattice spacing, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The most that the first octave shifts a place, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub amplitude: f64,
    /// Octaves for each of x and z.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_OCTAVES)))]
    pub octaves: u32,
}

/// A finer warp, which breaks cliffs into buttresses and fades out on ramps to keep them walkable.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CragsSpec {
    /// The first octave's lattice spacing, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The most that the first octave shifts a place, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub amplitude: f64,
    /// Octaves for each of x and z.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_OCTAVES)))]
    pub octaves: u32,
}

/// How edges change along their length, from cliff through scree to ramp.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct EdgesSpec {
    /// The width of a bare cliff, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_LENGTH)))]
    pub cliff: f64,
    /// The width of an edge with scree at its foot, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_LENGTH)))]
    pub scree: f64,
    /// The width of a ramp, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = MAX_LENGTH)))]
    pub ramp: f64,
    /// Below 0, more cliffs; above, more ramps.
    #[cfg_attr(schema, schemars(range(min = -4, max = 4)))]
    pub bias: f64,
    /// The lattice spacing of the noise that chooses the kind of edge, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// The octaves of that noise.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_OCTAVES)))]
    pub octaves: u32,
}

impl PlateausSpec {
    pub const DEFAULT: Self = Self {
        cell: 66.0,
        jitter: 0.9,
        radius: 1.5,
        tiers: Cow::Borrowed(&[0.0, 6.0, 12.0, 18.0, 24.0, 30.0]),
        region: 2.6,
        variety: 1.1,
        warp: WarpSpec::DEFAULT,
        crags: CragsSpec::DEFAULT,
        edges: EdgesSpec::DEFAULT,
    };

    pub fn check(&self) -> Result<()> {
        if let Some(n) = self.tiers.windows(2).position(|pair| pair[1] <= pair[0]) {
            let cause = "not above the tier before it; list tiers lowest first";
            return Err(Error::input(format_args!("tiers[{}]", n + 1), cause));
        }
        let EdgesSpec { cliff, scree, ramp, .. } = self.edges;
        if cliff > scree || scree > ramp {
            let cause =
                format_args!("cliff {cliff}, scree {scree} and ramp {ramp} must not get narrower");
            return Err(Error::input("edges", cause));
        }
        let [warp, _, crags, _, edges] = self.fields(0);
        check_finest(&crags).map_err(|error| error.under("crags"))?;
        check_finest(&warp).map_err(|error| error.under("warp"))?;
        check_finest(&edges).map_err(|error| error.under("edges"))
    }

    pub fn octaves(&self) -> u32 {
        2 * (self.warp.octaves + self.crags.octaves) + self.edges.octaves
    }

    /// The warp along x and z, the crags along x and z, and the field that chooses the kind of edge.
    #[inline(always)]
    pub fn fields(&self, key: u32) -> [Octaves; 5] {
        let Self { warp, crags, edges, .. } = self;
        let field = |n, scale, amplitude, count| Octaves {
            amplitude,
            ..Octaves::field(draw(key, n), scale, count)
        };
        [
            field(1, warp.scale, warp.amplitude, warp.octaves),
            field(2, warp.scale, warp.amplitude, warp.octaves),
            field(3, crags.scale, crags.amplitude, crags.octaves),
            field(4, crags.scale, crags.amplitude, crags.octaves),
            field(5, edges.scale, EDGE_CONTRAST, edges.octaves),
        ]
    }
}

impl WarpSpec {
    const DEFAULT: Self = Self { scale: 105.0, amplitude: 36.0, octaves: 3 };
}

impl CragsSpec {
    const DEFAULT: Self = Self { scale: 14.0, amplitude: 7.0, octaves: 3 };
}

impl EdgesSpec {
    const DEFAULT: Self =
        Self { cliff: 6.5, scree: 29.0, ramp: 66.0, bias: 0.4, scale: 72.0, octaves: 3 };
}

default_from_const!(PlateausSpec, WarpSpec, CragsSpec, EdgesSpec);
