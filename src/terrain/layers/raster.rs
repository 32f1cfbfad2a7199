//! The `grid` layer: heights from a raster.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::{Error, Result, shown, try_with_capacity};
use crate::math::digest::Digest;
use crate::math::{Lanes, MAX_COORDINATE, Rect, apart, smoothstep};
use crate::terrain::asset::Asset;
use crate::terrain::{MAX_HEIGHT, MAX_LENGTH};
use crate::typed::by_json_type;

/// The most steps over which data fades into a gap. Gaps are filled a little further.
const WIDEST_FADE: f64 = 250.0;
/// The steps for which the slope runs on beyond the outer samples, so that they have no crease.
const RUN_ON: f64 = 0.125;
/// The most by which the interpolation passes its samples, as a share of their range.
pub const OVERSHOOT: f64 = 0.3;

/// Supplies the asset that has a hash, or `None` if there is none.
pub type LoadAsset<'a> = dyn FnMut(&Digest) -> Result<Option<Asset>> + 'a;

/// Heights from a raster, smooth through its samples. Give `asset` or `heights`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GridSpec {
    /// The hash of a `.grid` file, as 64 hexadecimal digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asset: Option<String>,
    /// The samples themselves: rows from the least z, each from the least x. They count as `f32`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heights: Option<Vec<Vec<f64>>>,
    /// Among `heights`, the number that stands for no data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub no_data: Option<f64>,
    /// The x and z of the first sample.
    #[serde(default)]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub origin: [f64; 2],
    pub step: Spacing,
    #[serde(default)]
    pub mode: GridMode,
    /// The metres over which it fades, beyond its outer samples and into gaps.
    #[serde(default = "edge")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = MAX_LENGTH)))]
    pub edge: f64,
    #[serde(skip)]
    pub samples: Option<Asset>,
}

pub fn edge() -> f64 {
    8.0
}

/// The metres between samples.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(untagged)]
#[cfg_attr(schema, schemars(rename = "GridStep"))]
pub enum Spacing {
    Even(#[cfg_attr(schema, schemars(range(min = 0.001, max = MAX_HEIGHT)))] f64),
    /// Along x, and along z.
    Each(#[cfg_attr(schema, schemars(inner(range(min = 0.001, max = MAX_HEIGHT))))] [f64; 2]),
}

by_json_type!(Spacing { Number => Even, _ => Each });

/// What a grid does to the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum GridMode {
    /// Takes its place.
    #[default]
    Replace,
    /// Adds to it.
    Add,
}

impl GridSpec {
    /// Finds its samples.
    pub fn bind(&mut self, load: &mut LoadAsset) -> Result<()> {
        self.samples =
            Some(find_samples(&mut self.asset, self.heights.as_deref(), self.no_data, load)?);
        Ok(())
    }

    /// Its samples, if they are kept beside the recipe.
    pub fn named_asset(&self) -> Option<&Asset> {
        self.samples.as_ref().filter(|_| self.asset.is_some())
    }
}

/// The samples that the keys `asset`, `heights` and `no_data` stand for.
pub fn find_samples(
    asset: &mut Option<String>,
    heights: Option<&[Vec<f64>]>,
    no_data: Option<f64>,
    load: &mut LoadAsset,
) -> Result<Asset> {
    match (asset, heights) {
        (Some(_), Some(_)) => Err(Error::input("heights", "`asset` is given too; remove one")),
        (Some(_), _) if no_data.is_some() => {
            Err(Error::input("no_data", "an `asset` marks its own gaps; remove this"))
        }
        (Some(name), None) => {
            name.make_ascii_lowercase();
            named(name, load).map_err(|error| error.under("asset"))
        }
        (None, Some(rows)) => listed(rows, no_data),
        (None, None) => Err(Error::input("", "has no samples; give `asset` or `heights`")),
    }
}

fn named(name: &str, load: &mut LoadAsset) -> Result<Asset> {
    let Ok(hash) = blake3::Hash::from_hex(name).map(|hash| Digest(hash.into())) else {
        let cause =
            format!("`{}` is no hash of 64 hexadecimal digits, nor can it be a path", shown(name));
        return Err(Error::input("", cause));
    };
    match load(&hash).map_err(|error| Error::new(error.kind(), "", error))? {
        Some(asset) if asset.hash() == hash => Ok(asset),
        Some(other) => {
            let cause = format_args!("what was supplied as {hash} has the hash {}", other.hash());
            Err(Error::input("", cause))
        }
        None => Err(Error::input("", format_args!("{hash} is missing; supply its `.grid` file"))),
    }
}

fn listed(rows: &[Vec<f64>], no_data: Option<f64>) -> Result<Asset> {
    let columns = rows.first().map_or(0, Vec::len);
    if let Some(n) = rows.iter().position(|row| row.len() != columns) {
        let cause = format_args!("has {} samples, and the first row {columns}", rows[n].len());
        return Err(Error::input(format_args!("heights[{n}]"), cause));
    }
    let mut heights = try_with_capacity(columns * rows.len(), "heights")?;
    let sample = |&height: &f64| if Some(height) == no_data { f32::NAN } else { height as f32 };
    heights.extend(rows.iter().flatten().map(sample));
    Asset::new([columns as u32, rows.len() as u32], heights)
        .map_err(|error| Error::new(error.kind(), "heights", error))
}

#[derive(Clone, Debug)]
pub struct Raster {
    samples: Asset,
    origin: [f64; 2],
    step: [f64; 2],
    mode: GridMode,
    edge: f64,
    /// The share of the fade that one step into a gap takes.
    per_ring: f64,
    pub reach: Rect,
}

impl Raster {
    pub fn new(spec: &GridSpec) -> Self {
        let GridSpec { origin, mode, edge, .. } = *spec;
        let samples = spec.samples.clone().expect("a recipe binds its grids");
        let step = match spec.step {
            Spacing::Even(step) => [step; 2],
            Spacing::Each(steps) => steps,
        };
        let max =
            [0, 1].map(|axis| origin[axis] + f64::from(samples.size()[axis] - 1) * step[axis]);
        let per_ring = (step[0].lesser(step[1]) / edge).at_least(1.0 / WIDEST_FADE);
        let reach = Rect { min: origin, max }.grown(edge + 0.001);
        Self { samples, origin, step, mode, edge, per_ring, reach }
    }

    /// Where a place falls along one axis, in samples, and the square of the metres by which it is
    /// outside.
    #[inline(always)]
    fn locate<L: Lanes>(&self, axis: usize, at: L) -> [L; 2] {
        let steps = (at - self.origin[axis]) / at.splat(self.step[axis]);
        let held = steps.at_least(0.0).at_most(f64::from(self.samples.size()[axis] - 1));
        let over = steps - held;
        if at.splat(0.0).lanes_below(over.abs()) == 0 {
            return [held, at.splat(0.0)];
        }
        [held + over / (over.abs() * (1.0 / RUN_ON) + 1.0), (over * self.step[axis]).squared()]
    }
}

impl LayerKind for Raster {
    type Spec = Box<GridSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        // `GridSpec::bind` has checked the keys against each other.
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::LOCAL
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        Ok(Self::new(spec))
    }

    fn reach(&self) -> Option<&Rect> {
        Some(&self.reach)
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        let span = self.samples.span();
        let more = OVERSHOOT * (span.high - span.low);
        let span = span.plus(-more, more);
        below.union(if self.mode == GridMode::Add { below.plus(span.low, span.high) } else { span })
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        let (mut heights, mut gaps) = (self.samples.height_reader(), self.samples.gap_reader());
        for (n, Ground { height, .. }) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let ([column, beside], [row, before]) = (self.locate(0, x), self.locate(1, z));
            let (zero, outside) = (x.splat(0.0), beside + before);
            let mut fade = zero;
            // Within a raster that has no gaps it stays exactly 0, and the root and division are spared.
            if zero.lanes_below(outside) != 0 || gaps.is_some() {
                let rings = match &mut gaps {
                    Some(gaps) => apart!(x, gaps.at(column, row)),
                    None => zero,
                };
                let beyond = smoothstep(outside.sqrt() / x.splat(self.edge));
                let in_gap = smoothstep(rings * self.per_ring);
                fade = (beyond.complement() * in_gap.complement()).complement();
            }
            let sample = apart!(x, heights.at(column, row));
            let shaped = match self.mode {
                GridMode::Replace => sample + (*height - sample) * fade + 0.0,
                GridMode::Add => *height + sample * fade.complement(),
            };
            *height = fade.if_below(x.splat(1.0), shaped, *height);
        }
    }
}
