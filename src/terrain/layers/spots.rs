//! Where craters and mounds stand: at most one to a cell, in clusters, each with its own outline.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::hash::{Words, cell_hashes, draw, pair_hashes, row_hashes, unit_pairs, units};
use crate::math::{LANES, Lanes, Rect, apart, smoothstep};
use crate::terrain::MAX_LENGTH;
use crate::terrain::evaluate::cells::{Passed, Search, Window};
use crate::terrain::evaluate::lattice::Lattice;

const CELL_SALT: u32 = 0x68e3_1da4;
/// How quickly the chance of a spot rises with the cluster noise.
const CLUSTER_CONTRAST: f64 = 4.0;
/// The largest radius, in cells. It keeps a place's search within 100 cells.
const MAX_RADIUS_CELLS: f64 = 2.0;
/// Widens a spot's reach by far more than any rounding.
const REACH_MARGIN: f64 = 1.001;
/// The tests of eight lanes that are made before the spots that passed are worked on.
pub const TESTS: usize = 256;

/// How things gather into clusters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ClustersSpec {
    /// About the width of a cluster, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub scale: f64,
    /// 0 spreads them evenly; 1 leaves none between clusters.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub strength: f64,
}

impl ClustersSpec {
    pub const DEFAULT: Self = Self { scale: 260.0, strength: 0.92 };

    /// The share of its full density that a place gets.
    #[inline(always)]
    pub fn share<L: Lanes>(&self, key: u32, [x, z]: [L; 2]) -> L {
        let lattice = Lattice::new(key.into(), 0.0, 1.0 / self.scale).spread(x);
        let field = lattice.blend::<()>(&lattice.cell(x, z), x.splat(1.0)).value;
        (smoothstep(field * CLUSTER_CONTRAST).complement() * self.strength).complement()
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
                format_args!("{least} is above {most}; put the least first"),
            ));
        }
        if most > MAX_RADIUS_CELLS * spacing {
            let cause = format_args!(
                "{most} is over {MAX_RADIUS_CELLS} times the spacing of {spacing}; \
                 widen the spacing, or give large ones a layer of their own"
            );
            return Err(Error::limit("radius", cause));
        }
        Ok(())
    }
}

/// A crater or a mound in each lane.
#[derive(Clone, Copy)]
pub struct Spot<L> {
    pub center: [L; 2],
    pub reach: L,
    /// Its long and its short axis, each over the radius along it.
    axes: [[L; 2]; 2],
    /// Its radius over the layer's largest. It is 0 where the cell has no spot after all.
    pub size: L,
    /// From −1 to 1, for the form to use.
    pub quirk: L,
}

impl<L: Lanes> Spot<L> {
    /// A place in the spot's own axes, in which its outline is the unit circle.
    #[inline(always)]
    pub fn local(&self, x: L, z: L) -> [L; 2] {
        let (dx, dz) = (x - self.center[0], z - self.center[1]);
        let [long, short] = self.axes;
        [dx * long[0] + dz * long[1], dx * short[0] + dz * short[1]]
    }

    /// The spot of one lane, in every one of some other `lanes`.
    #[inline(always)]
    pub fn spread<M: Lanes>(&self, lane: usize, lanes: M) -> Spot<M> {
        macro_rules! one {
            ($numbers:expr) => {
                lanes.splat($numbers.lanes()[lane])
            };
        }
        let [long, short] = &self.axes;
        Spot {
            center: [one!(self.center[0]), one!(self.center[1])],
            reach: one!(self.reach),
            axes: [[one!(long[0]), one!(long[1])], [one!(short[0]), one!(short[1])]],
            size: one!(self.size),
            quirk: one!(self.quirk),
        }
    }
}

/// What is cheap to know of a cell's spot. Most can be passed over by this alone.
struct Outline<L> {
    center: [L; 2],
    radius: L,
    /// The cell has a spot if this is below the density.
    luck: L,
}

/// The nearest number within a range or, with a `step`, the nearest of those so far apart.
#[inline(always)]
fn nearest<W: Lanes>(at: W, [least, most]: [f64; 2], step: Option<f64>) -> W {
    let at = match step {
        Some(step) => ((at - least) * (1.0 / step) + 0.5).floor() * step + least,
        None => at,
    };
    at.at_least(least).at_most(most)
}

/// The numbers of the lanes that passed some tests.
pub type Numbers = ArrayVec<u16, { TESTS * LANES }>;

/// The spots of one layer under one seed.
#[derive(Clone, Debug)]
pub struct Finder {
    layout: Layout,
    key: u32,
    /// In radii: how far a spot reaches, with a margin.
    reach: f64,
    /// The most by which the short axis is shorter: the radii are in the ratio 1 + this.
    stretch: f64,
    per_metre: f64,
    pub search: Search,
}

impl Finder {
    /// `reach` is in radii.
    #[inline(always)]
    pub fn new(layout: Layout, key: u32, reach: f64, stretch: f64) -> Self {
        let (reach, per_metre) = (reach * REACH_MARGIN, 1.0 / layout.spacing);
        let search = Search::new(layout.radius[1] * reach * per_metre);
        Self { layout, key, reach, stretch, per_metre, search }
    }

    /// As [`Search::unshared`], for places that lie so many metres `apart`.
    pub fn unshared(&self, apart: f64) -> f64 {
        self.search.unshared(apart * self.per_metre)
    }

    /// The cells whose spots may reach `extent`.
    #[inline(always)]
    pub fn window(&self, Rect { min, max }: &Rect) -> Window {
        let in_cells = |[x, z]: &[f64; 2]| [x * self.per_metre, z * self.per_metre];
        self.search.window(&Rect { min: in_cells(min), max: in_cells(max) })
    }

    /// The first cell that a place searches.
    #[inline(always)]
    pub fn first_cell<W: Lanes>(&self, x: W, z: W) -> [W; 2] {
        self.search.first(x * self.per_metre, z * self.per_metre)
    }

    /// `drawn` is the first word that is drawn from `hashes`.
    #[inline(always)]
    fn outline<W: Lanes>(
        &self,
        cell: [W; 2],
        [hashes, drawn]: [W::Sides; 2],
        side: usize,
    ) -> Outline<W> {
        let Layout { spacing, radius: [least, most], .. } = self.layout;
        let ([u, v], [luck, growth]) =
            (unit_pairs::<W>(hashes, side), unit_pairs::<W>(drawn, side));
        // Cubed: many small ones, few large.
        let radius = growth * growth * growth * (most - least) + least;
        Outline { center: [(cell[0] + u) * spacing, (cell[1] + v) * spacing], radius, luck }
    }

    /// The lanes in which a spot may be there, and reaches a place that is `dx` and `dz` away.
    #[inline(always)]
    fn test<W: Lanes>(&self, outline: &Outline<W>, dx: W, dz: W) -> u8 {
        (dx.squared() + dz.squared()).lanes_below((outline.radius * self.reach).squared())
            & outline.luck.lanes_below(dx.splat(self.layout.density))
    }

    /// For places close together. Lists the cells of `window` whose spots may reach `extent`, by
    /// their numbers counted from `first`, as far as the list has room for them all. With a
    /// `step`, only a grid's samples count, and a small spot may fall between them.
    #[inline(always)]
    pub fn list_shared<W: Lanes>(
        &self,
        wide: W,
        window: &Window,
        first: usize,
        (extent, step): (&Rect, Option<f64>),
        list: &mut Numbers,
    ) {
        apart!(wide, {
            let (count, mut passed) = (window.count() as usize, Passed::<TESTS>::NONE);
            for (passed, first) in passed.0.iter_mut().zip((first..count).step_by(LANES)) {
                let cell = window.cells_from(wide, first);
                let hashes = cell_hashes(self.key ^ CELL_SALT, cell);
                let outline = self.outline(cell, [hashes, draw(hashes, hashes.splat(1))], 0);
                let [x, z] = outline.center;
                let dx = x - nearest(x, [extent.min[0], extent.max[0]], step);
                let dz = z - nearest(z, [extent.min[1], extent.max[1]], step);
                *passed = self.test(&outline, dx, dz);
            }
            list.clear();
            passed.list(count - first, list);
        });
    }

    /// For places far apart. Lists the cells whose spots may reach each place. Each item has
    /// `stride` tests, one for each cell of its search.
    #[inline(always)]
    pub fn list_own<W: Lanes>(&self, places: &[[W; 2]], stride: usize, list: &mut Numbers) {
        apart!(places[0][0], {
            let (key, mut passed) = (self.key ^ CELL_SALT, Passed::<TESTS>::NONE);
            for (passed, &[x, z]) in passed.0.chunks_mut(stride).zip(places) {
                let [left, mut row] = self.first_cell(x, z);
                for passed in passed[..self.search.count()].chunks_mut(self.search.columns) {
                    let (hashes, mut column) = (row_hashes(key, row), left);
                    for passed in passed.as_chunks_mut().0 {
                        let hashes = pair_hashes(key, column.sides([0, 1]), hashes);
                        let words = [hashes, draw(hashes, hashes.splat(1))];
                        let one = self.outline([column, row], words, 0);
                        let two = self.outline([column + 1.0, row], words, 1);
                        *passed = [
                            self.test(&one, one.center[0] - x, one.center[1] - z),
                            self.test(&two, two.center[0] - x, two.center[1] - z),
                        ];
                        column = column + 2.0;
                    }
                    row = row + 1.0;
                }
            }
            list.clear();
            passed.list(places.len() * stride * LANES, list);
        });
    }

    /// The spots of some cells.
    #[inline(always)]
    pub fn spots<W: Lanes>(&self, cell: [W; 2]) -> Spot<W> {
        apart!(cell[0], {
            let (Layout { density, radius: [_, most], clusters, .. }, zero) =
                (self.layout, cell[0].splat(0.0));
            let hashes = cell_hashes(self.key ^ CELL_SALT, cell);
            let (first_two, next_two) =
                (draw(hashes, zero.sides([1, 2])), draw(hashes, zero.sides([3, 4])));
            let Outline { center, radius, luck } = self.outline(cell, [hashes, first_two], 0);
            let chance = clusters.share(draw(self.key, 1), center) * density;
            // Half a step off the lattice of 16-bit fractions, so never the zero vector.
            let [u, v] = unit_pairs::<W>(first_two, 1);
            let (ax, az) = (u - 0.5 + 1.0 / 131_072.0, v - 0.5 + 1.0 / 131_072.0);
            let long = zero.splat(1.0) / ((ax * ax + az * az).sqrt() * radius);
            let short = long * (units::<W>(next_two, 0) * self.stretch + 1.0);
            Spot {
                center,
                reach: radius * self.reach,
                axes: [[ax * long, az * long], [(zero - az) * short, ax * short]],
                size: luck.if_below(chance.at_most(density), radius / zero.splat(most), zero),
                quirk: units::<W>(next_two, 1) * 2.0 - 1.0,
            }
        })
    }
}
