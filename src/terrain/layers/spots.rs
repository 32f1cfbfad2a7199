//! Where craters and mounds stand: at most one to a cell, in clusters, each with its own outline.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::hash::{cell_hash, draw, unit, unit_pair};
use crate::math::{Cells, Lanes, Rect, smoothstep};
use crate::terrain::MAX_LENGTH;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::lattice::Lattice;
use crate::terrain::evaluate::nearby::{self, Cellular, Near};
use crate::terrain::evaluate::places::Places;

const CELL_SALT: u32 = 0x68e3_1da4;
/// How quickly the chance of a spot rises with the cluster noise.
const CLUSTER_CONTRAST: f64 = 4.0;
/// The largest radius, in cells. It keeps a point's window within [`nearby::MAX_CELLS`].
const MAX_RADIUS_CELLS: f64 = 2.0;
/// Widens a spot's reach by far more than any rounding.
const REACH_MARGIN: f64 = 1.001;

/// How things gather into clusters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClustersSpec {
    /// About the width of a cluster, in metres.
    #[schemars(range(min = 0.01, max = MAX_LENGTH))]
    pub scale: f64,
    /// 0 spreads them evenly; 1 leaves none between clusters.
    #[schemars(range(min = 0, max = 1))]
    pub strength: f64,
}

impl ClustersSpec {
    pub const DEFAULT: Self = Self { scale: 260.0, strength: 0.92 };

    /// The share of its full density that a place gets.
    #[inline(always)]
    pub fn share(&self, key: u32, [x, z]: [f64; 2]) -> f64 {
        let field = Lattice::new(key, 0.0, 1.0 / self.scale).at::<()>(x, z, 1.0).value;
        (self.strength * smoothstep(field * CLUSTER_CONTRAST).complement()).complement()
    }
}

default_from_const!(ClustersSpec);

/// The keys that `craters` and `mounds` share.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub spacing: f64,
    pub density: f64,
    pub radius: [f64; 2],
    pub clusters: ClustersSpec,
}

impl Layout {
    pub fn check(&self) -> Result<()> {
        let Self { spacing, radius: [least, most], .. } = *self;
        if least > most {
            return Err(Error::input(
                "radius",
                format!("{least} is above {most}; put the least first"),
            ));
        }
        if most > MAX_RADIUS_CELLS * spacing {
            let cause = format!(
                "{most} is over {MAX_RADIUS_CELLS} times the spacing of {spacing}; \
                 widen the spacing, or give large ones a layer of their own"
            );
            return Err(Error::limit("radius", cause));
        }
        Ok(())
    }
}

/// One crater or mound.
#[derive(Clone, Copy)]
pub struct Spot {
    center: [f64; 2],
    reach: f64,
    /// Its long and its short axis, each over the radius along it.
    axes: [[f64; 2]; 2],
    /// Its radius over the layer's largest.
    pub size: f64,
    /// From −1 to 1, for the form to use.
    pub quirk: f64,
}

impl Spot {
    /// A place in the spot's own axes, in which its outline is the unit circle.
    #[inline(always)]
    pub fn local<L: Lanes>(&self, x: L, z: L) -> [L; 2] {
        let (dx, dz) = (x - self.center[0], z - self.center[1]);
        let [long, short] = self.axes;
        [dx * long[0] + dz * long[1], dx * short[0] + dz * short[1]]
    }
}

#[inline(always)]
fn within([x, z]: [f64; 2], reach: f64, extent: &Rect) -> bool {
    let dx = (extent.min[0] - x).greater(x - extent.max[0]).at_least(0.0);
    let dz = (extent.min[1] - z).greater(z - extent.max[1]).at_least(0.0);
    dx * dx + dz * dz < reach * reach
}

/// What stands on the spots.
pub trait Form {
    /// In radii: the form adds exactly nothing farther than this from a spot's centre.
    const REACH: f64;
    /// The most by which the short axis is shorter: the radii are in the ratio 1 + this.
    const STRETCH: f64;

    fn shape<L: Lanes>(&self, spots: &[Spot], x: L, z: L, ground: &mut Ground<L>);
}

/// A `craters` or `mounds` layer under one seed.
#[derive(Clone, Debug)]
pub struct Spots<F> {
    pub layout: Layout,
    pub key: u32,
    pub form: F,
}

impl<F: Form> Spots<F> {
    #[inline(always)]
    pub fn apply_form<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>]) {
        nearby::apply(
            self,
            #[inline(always)]
            |n| places.at(n),
            #[inline(always)]
            |items| places.extent(items),
            ground,
        );
    }

    /// The spot of `cell`, if it has one that may reach `extent`. Cheap tests come first.
    #[inline(always)]
    fn spot(&self, cell: [i64; 2], extent: &Rect) -> Option<Spot> {
        let Layout { spacing, density, radius: [least, most], clusters } = self.layout;
        let hash = cell_hash(self.key ^ CELL_SALT, cell);
        let [u, v] = unit_pair(hash);
        let center = [(cell[0] as f64 + u) * spacing, (cell[1] as f64 + v) * spacing];
        let [luck, growth] = unit_pair(draw(hash, 1));
        // Cubed: many small ones, few large.
        let radius = least + (most - least) * (growth * growth * growth);
        let reach = radius * (F::REACH * REACH_MARGIN);
        if !(within(center, reach, extent) & (luck < density)) {
            return None;
        }
        if luck >= density * clusters.share(draw(self.key, 1), center) {
            return None;
        }
        // Half a step off the lattice of 16-bit fractions, so never the zero vector.
        let [ax, az] = unit_pair(draw(hash, 2)).map(|u| u - 0.5 + 1.0 / 131_072.0);
        let long = 1.0 / ((ax * ax + az * az).sqrt() * radius);
        let short = long * (1.0 + F::STRETCH * unit(draw(hash, 3)));
        Some(Spot {
            center,
            reach,
            axes: [[ax * long, az * long], [-az * short, ax * short]],
            size: radius / most,
            quirk: unit(draw(hash, 4)) * 2.0 - 1.0,
        })
    }
}

impl<F: Form> Cellular<2> for Spots<F> {
    type Thing = Spot;

    #[inline(always)]
    fn cells(&self, extent: &Rect) -> Cells {
        extent.cells(self.layout.radius[1] * (F::REACH * REACH_MARGIN), 1.0 / self.layout.spacing)
    }

    #[inline(always)]
    fn gather(&self, cells: Cells, extent: &Rect, near: &mut Near<Spot>) {
        cells.for_each(
            #[inline(always)]
            |cell| {
                if let Some(spot) = self.spot(cell, extent) {
                    near.push(spot);
                }
            },
        );
    }

    #[inline(always)]
    fn shape<L: Lanes>(
        &self,
        near: &[Spot],
        extent: &Rect,
        input: impl Fn(usize) -> [L; 2],
        ground: &mut [Ground<L>],
    ) {
        let mut spots = Near::new();
        for spot in near {
            if within(spot.center, spot.reach, extent) {
                spots.push(*spot);
            }
        }
        if spots.is_empty() {
            return;
        }
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = input(n);
            self.form.shape(&spots, x, z, ground);
        }
    }
}
