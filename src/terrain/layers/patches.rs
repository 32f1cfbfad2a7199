//! What play has done to the finished ground: craters, stamps and grids, in their order.

use std::slice;

use serde::{Deserialize, Deserializer, Serialize};

use super::Layer;
use super::kind::{Admit, LayerKind, SCRATCH};
use super::raster::{GridSpec, LoadAsset, Raster};
use super::stamp::{Stamp, StampSpec};
use crate::error::{Error, Result};
use crate::math::shared_tree::SharedTree;
use crate::math::{
    LANES, Lanes, MAX_COORDINATE, Rect, SimdLevel, apart, smoothstep, sort_by_number,
};
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::evaluate;
use crate::terrain::evaluate::batch::Batch;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::scattered::{self, BATCH_ITEMS};
use crate::terrain::grid::Grid;
use crate::terrain::probe::Probe;
use crate::typed::{by_tree, typed};

/// The least radius of a crater, and the most of any of its measures, in metres.
pub const CRATER_SIZES: [f64; 2] = [0.01, 1e4];
/// A crater's rim without a `rim`, as a share of its depth.
const RIM: f64 = 0.2;
/// How many patches have landmarks.
const LANDMARK_PATCHES: usize = 64;
/// A batch that lies within this many metres shares one search for patches.
const SHARED_SPAN: f64 = 256.0;
/// The most patches that a whole batch goes through. With more, a search for each place is quicker.
const MOST_SHARED: usize = 64;

/// A change to the finished ground. Layers and routes do not react to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PatchSpec {
    Crater(Crater),
    Stamp(Box<StampSpec>),
    Grid(Box<GridSpec>),
}

/// A round bowl with a rim, which falls away over a second radius. In metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Crater {
    /// Its x and z.
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub center: [f64; 2],
    /// The distance from its middle to the rim's crest.
    #[cfg_attr(schema, schemars(range(min = CRATER_SIZES[0], max = CRATER_SIZES[1])))]
    pub radius: f64,
    /// How far its middle sinks.
    #[cfg_attr(schema, schemars(range(min = 0, max = CRATER_SIZES[1])))]
    pub depth: f64,
    /// How far its crest rises. Without it, a fifth of the depth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = CRATER_SIZES[1])))]
    pub rim: Option<f64>,
}

impl<'de> Deserialize<'de> for PatchSpec {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        by_tree(from, |mut keys| {
            let kind = keys.as_object_mut().and_then(|keys| keys.shift_remove("type"));
            match kind.as_ref().and_then(|kind| kind.as_str()) {
                Some("crater") => typed(&keys).map(Self::Crater),
                Some("stamp") => typed(&keys).map(Self::Stamp),
                Some("grid") => typed(&keys).map(Self::Grid),
                _ => Err(Error::input("type", "is unknown")),
            }
        })
    }
}

impl PatchSpec {
    /// Checks what the schema cannot, and fills in what was left out.
    pub fn complete(&mut self, load: &mut LoadAsset) -> Result<()> {
        match self {
            Self::Crater(crater) => crater.rim = Some(crater.rim()),
            Self::Stamp(stamp) => stamp.check()?,
            Self::Grid(grid) => grid.bind(load)?,
        }
        Ok(())
    }
}

impl Crater {
    pub fn rim(&self) -> f64 {
        self.rim.unwrap_or(RIM * self.depth)
    }
}

/// What adding one costs, beside its ground and its spline.
const PATCH_STEPS: u64 = 8000;

/// A crater, ready to be sampled.
#[derive(Clone, Copy, Debug)]
struct Bowl {
    center: [f64; 2],
    per_square: f64,
    /// From its middle to its crest.
    fall: f64,
    rim: f64,
}

impl Bowl {
    fn new(crater: &Crater) -> Self {
        let (per_square, rim) = (1.0 / crater.radius.squared(), crater.rim());
        Self { center: crater.center, per_square, fall: crater.depth + rim, rim }
    }

    /// The square of a place's distance from the middle, in radii.
    #[inline(always)]
    fn away<L: Lanes>(&self, x: L, z: L) -> L {
        ((x - self.center[0]).squared() + (z - self.center[1]).squared()) * self.per_square
    }

    /// It adds exactly nothing beyond two radii.
    #[inline(always)]
    fn shape<L: Lanes>(&self, x: L, z: L, height: L) -> L {
        let away = self.away(x, z);
        let rim = smoothstep(away.sqrt() - 1.0).complement() * self.rim;
        height + (rim - smoothstep(away).complement() * self.fall)
    }
}

#[derive(Debug)]
enum Form {
    Crater(Bowl),
    Other(Box<Layer>),
}

#[derive(Debug)]
struct Patch {
    number: u32,
    reach: Rect,
    form: Form,
}

impl Patch {
    #[inline]
    fn shape(&self, at: [f64; 2], height: f64) -> f64 {
        match &self.form {
            Form::Crater(crater) => crater.shape(at[0], at[1], height),
            Form::Other(layer) => {
                let ground = Ground { height, ..Ground::bare(0.0) };
                evaluate::point(slice::from_ref(layer), SimdLevel::best(), at, ground).height
            }
        }
    }

    /// Shapes up to a batch of items. Beyond its reach it changes no bit.
    #[inline(always)]
    fn shape_items<W: Lanes>(
        &self,
        places: &[[W; 2]],
        ground: &mut [Ground<W>],
        scratch: &mut [W],
    ) {
        apart!(
            places[0][0],
            match &self.form {
                Form::Crater(bowl) => {
                    for (ground, &[x, z]) in ground.iter_mut().zip(places) {
                        ground.height = bowl.shape(x, z, ground.height);
                    }
                }
                Form::Other(layer) => match &**layer {
                    Layer::Stamp(stamp) =>
                        stamp.apply(&mut Batch::scattered(places), ground, scratch),
                    Layer::Grid(raster) =>
                        raster.apply(&mut Batch::scattered(places), ground, scratch),
                    _ => unreachable!("`Patches::add` makes no other"),
                },
            }
        );
    }

    /// Whether it does away with what grew at a place.
    fn clears(&self, at: [f64; 2]) -> bool {
        match &self.form {
            Form::Crater(crater) => crater.away(at[0], at[1]) < 1.0,
            Form::Other(layer) => {
                layer.stamp().is_some_and(|stamp| stamp.distance(at, 0.001) <= 0.0)
            }
        }
    }
}

/// A world's patches. Clones share their data.
#[derive(Clone, Debug, Default)]
pub struct Patches {
    tree: Option<SharedTree<Patch>>,
    count: u32,
    /// Of the stamps' splines, as they lie on the ground.
    length: f64,
}

impl Patches {
    /// Adds one over the ground that `below` and the others make, and returns its reach. `admit`
    /// may refuse the length that all the patches' splines then have.
    pub fn add(&mut self, spec: &PatchSpec, below: Probe, admit: Admit) -> Result<Rect> {
        below.budget.spend(PATCH_STEPS)?;
        let (form, reach) = match spec {
            PatchSpec::Crater(own) => {
                (Form::Crater(Bowl::new(own)), Rect::around(own.center, 2.0 * own.radius + 1e-6))
            }
            PatchSpec::Grid(spec) => {
                let raster = Raster::new(spec);
                let reach = raster.reach;
                (Form::Other(Box::new(Layer::Grid(raster))), reach)
            }
            PatchSpec::Stamp(spec) => {
                let earlier = [Layer::Patches(self.clone())];
                let ground_at = |at| {
                    let paid = Probe { layers: &earlier, work: 0, ..below }.pay_lone(at, 1);
                    paid.map_or(0.0, |()| self.at(at, below.height(at)))
                };
                let mut length = self.length;
                let stamp = Stamp::new(spec, ground_at, &mut |more| {
                    length += more;
                    below.budget.spend((more * STEPS_A_METRE) as u64)?;
                    admit("", length)
                })?;
                let reach = *stamp.reach().ok_or_else(|| Error::input("", "covers no ground"))?;
                self.length = length;
                (Form::Other(Layer::Stamp(stamp).into()), reach)
            }
        };
        let patch = Patch { number: self.count, reach, form };
        self.tree = Some(match &self.tree {
            Some(tree) => tree.with(reach, patch),
            None => SharedTree::of(reach, patch),
        });
        self.count += 1;
        Ok(reach)
    }

    /// Those that may touch `area`, in their order.
    fn near(&self, area: &Rect) -> Vec<&Patch> {
        let mut found = Vec::new();
        self.tree.iter().for_each(|tree| tree.find(area, &mut found));
        sort_by_number(&mut found, |patch| patch.number.into());
        found
    }

    /// Gives `visit` the reach of each that may touch `area`, and its layer unless it is a crater.
    pub fn each_near(&self, area: &Rect, visit: &mut dyn FnMut(&Rect, Option<&Layer>)) {
        let mut found = Vec::new();
        self.tree.iter().for_each(|tree| tree.find(area, &mut found));
        for Patch { reach, form, .. } in found {
            visit(reach, if let Form::Other(layer) = form { Some(layer) } else { None });
        }
    }

    /// What they make of a `height` at a place.
    pub fn at(&self, at: [f64; 2], height: f64) -> f64 {
        self.near(&Rect::around(at, 0.0)).iter().fold(height, |height, own| own.shape(at, height))
    }

    /// As [`Patches::at`], for something that grew there, unless it is gone.
    pub fn settle(&self, at: [f64; 2], height: f64) -> Option<f64> {
        let near = self.near(&Rect::around(at, 0.0));
        near.iter().try_fold(height, |height, own| (!own.clears(at)).then(|| own.shape(at, height)))
    }

    /// Shapes a batch of scattered places.
    #[inline(always)]
    pub fn shape_batch<W: Lanes>(
        &self,
        places: &[[W; 2]],
        ground: &mut [Ground<W>],
        scratch: &mut [W],
    ) {
        let extent = scattered::extent(places);
        if extent.span() <= SHARED_SPAN {
            let near = self.near(&extent);
            if near.len() <= MOST_SHARED {
                for patch in near {
                    patch.shape_items(places, ground, scratch);
                }
                return;
            }
        }
        for (ground, [x, z]) in ground.iter_mut().zip(places) {
            for (lane, height) in ground.height.lanes_mut().iter_mut().enumerate() {
                *height = self.at([x.lanes()[lane], z.lanes()[lane]], *height);
            }
        }
    }

    /// Shapes a part of `grid` that has `size` and starts at its column and row `first`. In
    /// `sheet`, rows are `stride` apart.
    #[inline(always)]
    pub fn shape_sheet<W: Lanes>(
        &self,
        wide: W,
        grid: &Grid,
        [first, size]: [[usize; 2]; 2],
        sheet: &mut [[f64; LANES]],
        stride: usize,
    ) {
        let [xs, zs] = [0, 1].map(|axis| -> Vec<f64> {
            let padded = 0..size[axis].next_multiple_of(LANES);
            padded.map(|n| grid.along(axis, first[axis] + n.min(size[axis] - 1))).collect()
        });
        let area = Rect { min: [xs[0], zs[0]], max: [xs[size[0] - 1], zs[size[1] - 1]] };
        let (mut places, mut ground) =
            ([[wide; 2]; BATCH_ITEMS], [Ground::bare(wide); BATCH_ITEMS]);
        let mut scratch = [wide; SCRATCH * BATCH_ITEMS];
        for patch in self.near(&area) {
            let [columns, rows] = [(&xs, 0), (&zs, 1)].map(|(all, axis)| {
                let from = all.partition_point(|&at| at < patch.reach.min[axis]);
                from..all[..size[axis]].partition_point(|&at| at <= patch.reach.max[axis])
            });
            let ribbons = columns.start / LANES..columns.end.div_ceil(LANES);
            for (ribbon, x) in ribbons.clone().zip(&xs.as_chunks::<LANES>().0[ribbons]) {
                let x = wide.gather(|lane| x[lane]);
                // A battlefield has thousands of these, so they are spared the copying below.
                if let Form::Crater(bowl) = patch.form {
                    for row in rows.clone() {
                        let heights = &mut sheet[row * stride + ribbon];
                        let shaped =
                            bowl.shape(x, wide.splat(zs[row]), wide.gather(|lane| heights[lane]));
                        heights.copy_from_slice(shaped.lanes());
                    }
                    continue;
                }
                for top in rows.clone().step_by(BATCH_ITEMS) {
                    let (count, sheet) =
                        (BATCH_ITEMS.min(rows.end - top), &mut sheet[top * stride + ribbon..]);
                    for n in 0..count {
                        places[n] = [x, wide.splat(zs[top + n])];
                        ground[n].height = wide.gather(|lane| sheet[n * stride][lane]);
                    }
                    patch.shape_items(&places[..count], &mut ground[..count], &mut scratch);
                    for n in 0..count {
                        sheet[n * stride].copy_from_slice(ground[n].height.lanes());
                    }
                }
            }
        }
    }

    /// Places across the first patches, for a golden record to sample.
    pub fn landmarks(&self) -> Vec<[f64; 2]> {
        let across = |Rect { min, max }| {
            [0.1, 0.3, 0.5].map(|share| [0, 1].map(|n| min[n] + (max[n] - min[n]) * share))
        };
        self.reaches().take(LANDMARK_PATCHES).flat_map(across).collect()
    }

    /// The reach of each, in their order.
    pub fn reaches(&self) -> impl Iterator<Item = Rect> {
        self.near(&Rect::around([0.0; 2], f64::INFINITY)).into_iter().map(|patch| patch.reach)
    }
}
