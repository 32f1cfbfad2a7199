//! Heightmap stamps: a raster that is turned and scaled, at one place or scattered from the seed.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::raster::{LoadAsset, OVERSHOOT, find_samples};
use super::table::alone;
use super::turn::Turn;
use crate::error::{Error, Result};
use crate::math::hash::{Words, cell_hashes, draw, unit_pairs, units};
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH, Rect, sin, smoothstep};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::asset::Asset;
use crate::terrain::bicubic::Bicubic;
use crate::terrain::evaluate::cells::Search;

/// The furthest that a scattered stamp may reach from its middle, in spacings.
const FURTHEST: f64 = 2.0;
/// Widens a stamp's circle by far more than any rounding.
const SLACK: f64 = 1.001;

/// Stamps a raster on the ground, such as a sculpted mountain. Give `asset` or `heights`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HeightmapSpec {
    /// The hash of a `.grid` file, as 64 hexadecimal digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asset: Option<String>,
    /// The samples themselves: rows from the least z, each from the least x. They count as `f32`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heights: Option<Vec<Vec<f64>>>,
    /// The metres from its first sample to its last: along x and z until turned.
    #[cfg_attr(schema, schemars(inner(range(min = 0.01, max = MAX_LENGTH))))]
    pub size: [f64; 2],
    /// What its samples are multiplied by.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = -1e4, max = 1e4)))]
    pub amplitude: f64,
    /// What is then added to them, in metres.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -MAX_HEIGHT, max = MAX_HEIGHT)))]
    pub base: f64,
    #[serde(default)]
    pub mode: HeightmapMode,
    /// The share of the way from its rim to its middle over which it fades in.
    #[serde(default = "edge")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1)))]
    pub edge: f64,
    /// The x and z of its middle. Give this or `scatter`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub center: Option<PlanPoint>,
    /// Its turn about the y axis, in degrees: 90 takes its rows from +x to −z.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scatter: Option<HeightmapScatter>,
    #[serde(skip)]
    pub samples: Option<Asset>,
}

fn one() -> f64 {
    1.0
}

fn edge() -> f64 {
    0.3
}

fn scale() -> [f64; 2] {
    [0.7, 1.3]
}

/// What a heightmap does to the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum HeightmapMode {
    /// The greater height stays.
    #[default]
    Highest,
    /// The lesser height stays.
    Lowest,
    /// Its heights are added.
    Add,
}

/// Strews copies without end, each at a random place in a square cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HeightmapScatter {
    /// The side of a cell, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = MAX_LENGTH)))]
    pub spacing: f64,
    /// The share of the cells that have a copy.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub density: f64,
    /// The least and the greatest factor on a copy's size and amplitude.
    #[serde(default = "scale")]
    #[cfg_attr(schema, schemars(inner(range(min = 0.01, max = 100))))]
    pub scale: [f64; 2],
    /// The share of a whole turn within which each copy is turned at random, beyond `rotation`.
    #[serde(default = "one")]
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub turn: f64,
}

impl HeightmapSpec {
    /// Finds its samples.
    pub fn bind(&mut self, load: &mut LoadAsset) -> Result<()> {
        self.samples = Some(find_samples(&mut self.asset, self.heights.as_deref(), None, load)?);
        Ok(())
    }

    /// How far a copy can reach from its middle, in spacings.
    fn reach(&self, scatter: &HeightmapScatter) -> f64 {
        let [length, width] = self.size;
        0.5 * (length * length + width * width).sqrt() * scatter.scale[1] * SLACK / scatter.spacing
    }
}

/// A `heightmap` layer under one seed. Clones share their data.
#[derive(Clone, Debug)]
pub struct Heightmap {
    spec: Arc<HeightmapSpec>,
    samples: Asset,
    key: u32,
    turn: Turn,
    reach: Option<Rect>,
}

impl LayerKind for Heightmap {
    type Spec = Box<HeightmapSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        let scatter = match (spec.center, &spec.scatter) {
            (Some(_), None) => return Ok(()),
            (None, Some(scatter)) => scatter,
            _ => return Err(Error::input("", "give one of `center` and `scatter`")),
        };
        if scatter.scale[0] > scatter.scale[1] {
            return Err(Error::input("scatter.scale", "give the lesser first"));
        }
        if spec.reach(scatter) > FURTHEST {
            let least = (scatter.spacing * spec.reach(scatter) / FURTHEST).floor() + 1.0;
            let cause =
                format_args!("too many copies of this size would overlap; give {least} or more");
            return Err(Error::limit("scatter.spacing", cause));
        }
        Ok(())
    }

    fn work(spec: &Self::Spec) -> Work {
        let cells = |scatter| Search::new(spec.reach(&scatter)).rows.pow(2) as u32;
        Work::other(spec.scatter.map_or(0, |scatter| 8 * cells(scatter)))
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let turn = Turn::new(spec.center.map_or([0.0; 2], |center| center.0), spec.rotation);
        let [x, z] = spec.size.map(|side| [-0.5 * side, 0.5 * side]);
        let samples = spec.samples.clone().expect("a recipe binds its heightmaps");
        // The listed samples are not needed again.
        let spec = Arc::new(HeightmapSpec { asset: None, heights: None, samples: None, ..**spec });
        let reach = spec.center.map(|_| turn.reach(x, z));
        Ok(Self { spec, samples, key: context.key(), turn, reach })
    }

    fn reach(&self) -> Option<&Rect> {
        self.reach.as_ref()
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        let (HeightmapSpec { amplitude, base, scatter, .. }, span) =
            (&*self.spec, self.samples.span());
        let more = OVERSHOOT * (span.high - span.low);
        let ends = [span.low - more, span.high + more].map(|sample| sample * amplitude);
        let [small, large] = scatter.map_or([1.0; 2], |scatter| scatter.scale);
        let (low, high) = (ends[0].lesser(ends[1]), ends[0].greater(ends[1]));
        let (low, high) =
            ((low * small).lesser(low * large) + base, (high * small).greater(high * large) + base);
        let copies = scatter.map_or(1, |own| Search::new(self.spec.reach(&own)).rows.pow(2)) as f64;
        match self.spec.mode {
            HeightmapMode::Highest => Span { high: below.high.greater(high), ..below },
            HeightmapMode::Lowest => Span { low: below.low.lesser(low), ..below },
            HeightmapMode::Add => {
                below.plus(low.at_most(0.0) * copies, high.at_least(0.0) * copies)
            }
        }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let at = &mut scratch.as_chunks_mut().0[..ground.len()];
        for (n, at) in at.iter_mut().enumerate() {
            *at = places.at(n);
        }
        self.shape(at, ground);
    }
}

impl Heightmap {
    #[inline(always)]
    fn shape<L: Lanes>(&self, at: &[[L; 2]], ground: &mut [Ground<L>]) {
        alone(
            at[0][0],
            #[inline(always)]
            || {
                let mut samples = self.samples.height_reader();
                for (&[x, z], Ground { height, .. }) in at.iter().zip(ground) {
                    match &self.spec.scatter {
                        None => {
                            self.stamp(self.turn.local(x, z), x.splat(1.0), &mut samples, height)
                        }
                        Some(scatter) => self.strew(scatter, x, z, &mut samples, height),
                    }
                }
            },
        );
    }

    /// Each lane meets the cells around it row by row. Copies that do not reach it change no bit.
    #[inline(always)]
    fn strew<L: Lanes>(
        &self,
        scatter: &HeightmapScatter,
        x: L,
        z: L,
        samples: &mut Bicubic<f32, L>,
        height: &mut L,
    ) {
        let HeightmapScatter { spacing, density, scale: [small, large], turn } = *scatter;
        let (reach, x, z) = (self.spec.reach(scatter), x * (1.0 / spacing), z * (1.0 / spacing));
        let (search, far) = (Search::new(reach), x.splat(2.0 * FURTHEST));
        let [column, row] = search.first(x, z);
        for n in 0..search.rows.pow(2) {
            let cell = [column + (n % search.rows) as f64, row + (n / search.rows) as f64];
            let hash = cell_hashes(self.key, cell);
            let [u, v] = unit_pairs::<L>(hash, 0);
            let luck: L = units(draw(hash, hash.splat(1)), 0);
            // A cell that has no copy counts as out of reach.
            let dx = luck.if_below(x.splat(density), (x - cell[0]) - u, far);
            let dz = (z - cell[1]) - v;
            if (dx.squared() + dz.squared()).lanes_below(x.splat(reach * reach)) == 0 {
                continue;
            }
            let [size, share] = unit_pairs::<L>(draw(hash, hash.splat(2)), 0);
            let (scale, angle) = (size * (large - small) + small, (share - 0.5) * (turn * TAU));
            let (sine, cosine, metres) =
                (sin(angle), sin(angle + FRAC_PI_2), x.splat(spacing) / scale);
            let turned = self
                .turn
                .local((dx * cosine - dz * sine) * metres, (dx * sine + dz * cosine) * metres);
            self.stamp(turned, scale, samples, height);
        }
    }

    /// The place is in metres along the raster's own axes, before it is scaled.
    #[inline(always)]
    fn stamp<L: Lanes>(
        &self,
        [x, z]: [L; 2],
        scale: L,
        samples: &mut Bicubic<f32, L>,
        height: &mut L,
    ) {
        alone(
            x,
            #[inline(always)]
            || {
                let HeightmapSpec { size, amplitude, base, mode, edge, .. } = *self.spec;
                // From −1 to 1 across the raster.
                let u = (x * (2.0 / size[0])).at_least(-1.0).at_most(1.0);
                let v = (z * (2.0 / size[1])).at_least(-1.0).at_most(1.0);
                let weight = smoothstep(u.abs().complement() * (1.0 / edge))
                    * smoothstep(v.abs().complement() * (1.0 / edge));
                if x.splat(0.0).lanes_below(weight) == 0 {
                    return;
                }
                let [columns, rows] = self.samples.size();
                let sample = samples.at(
                    (u + 1.0) * (0.5 * f64::from(columns - 1)),
                    (v + 1.0) * (0.5 * f64::from(rows - 1)),
                );
                let own = sample * amplitude * scale + base;
                let change = match mode {
                    HeightmapMode::Highest => (own - *height).at_least(0.0),
                    HeightmapMode::Lowest => (own - *height).at_most(0.0),
                    HeightmapMode::Add => own,
                };
                *height = *height + change * weight;
            },
        );
    }
}
