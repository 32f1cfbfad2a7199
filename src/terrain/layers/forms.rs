//! Shapes the ground with the spots that reach it: the part that craters and mounds share.
//!
//! Each spot takes a share of what the ones before it have left, so any number of them stay within
//! the layer's bounds, and merge without a crease.

use super::kind::{Ground, Places};
use super::spots::{Finder, Layout, Numbers, Spot, TESTS};
use crate::math::{LANES, Lanes, Rect, apart};
use crate::terrain::evaluate::cells::Window;

/// Places share a search if it has at most this many times the cells of one place's search.
const MOST_SHARED: f64 = 2.5;
/// And this many times more for each item. A spot visits only its own rows of a grid, so that shares more.
const MOST_SHARED_FOR_ITEM: f64 = 0.4;
const MOST_SHARED_FOR_ROW: f64 = 2.4;

/// What stands on the spots. It keeps `N` shares for each place, which start at 1.
pub trait Form<const N: usize> {
    /// In radii: the form adds exactly nothing farther than this from a spot's centre.
    const REACH: f64;
    /// The most by which the short axis is shorter: the radii are in the ratio 1 + this.
    const STRETCH: f64;

    /// The part of each share that a spot leaves at a place. A spot of size 0 leaves exactly 1.
    fn leaves<L: Lanes>(spot: &Spot<L>, x: L, z: L) -> [L; N];

    /// Shapes the ground by what all spots have left.
    fn finish<L: Lanes>(&self, left: [L; N], ground: &mut Ground<L>);
}

/// A `craters` or `mounds` layer under one seed.
#[derive(Clone, Debug)]
pub struct Spots<const N: usize, F> {
    pub finder: Finder,
    pub form: F,
}

impl<const N: usize, F: Form<N>> Spots<N, F> {
    #[inline(always)]
    pub fn new(layout: Layout, key: u32, form: F) -> Self {
        Self { finder: Finder::new(layout, key, F::REACH, F::STRETCH), form }
    }

    #[inline(always)]
    pub fn apply_form<P: Places>(
        &self,
        places: &P,
        ground: &mut [Ground<P::L>],
        scratch: &mut [P::L],
    ) {
        let count = ground.len();
        let (left, scratch) = scratch.split_at_mut(N * count);
        let (left, extent) = (left.as_chunks_mut().0, places.extent(0..count));
        let window = self.finder.window(&extent);
        let for_each =
            if places.step().is_some() { MOST_SHARED_FOR_ROW } else { MOST_SHARED_FOR_ITEM };
        let most_shared =
            (MOST_SHARED + for_each * count as f64) * self.finder.search.count() as f64;
        if const { P::L::COUNT == 1 } || window.count() <= most_shared {
            if !self.take_shared(places, &window, &extent, left) {
                return;
            }
        } else if const { P::L::COUNT > 1 } {
            let listed = &mut scratch.as_chunks_mut().0[..count];
            for (n, place) in listed.iter_mut().enumerate() {
                *place = places.at(n);
            }
            self.take_own(listed, left);
        }
        for (ground, &left) in ground.iter_mut().zip(&*left) {
            self.form.finish(left, ground);
        }
    }

    /// For places close together: each spot visits the items that it may reach. It returns whether
    /// there was any, and only then writes `left`.
    #[inline(always)]
    fn take_shared<P: Places>(
        &self,
        places: &P,
        window: &Window,
        extent: &Rect,
        left: &mut [[P::L; N]],
    ) -> bool {
        let (wide, lanes) = (places.wide(), places.at(0)[0]);
        let (mut list, mut is_reached) = (Numbers::new(), false);
        for first in (0..window.count() as usize).step_by(TESTS * LANES) {
            self.finder.list_shared(wide, window, first, (extent, places.step()), &mut list);
            for numbers in list.chunks(LANES) {
                let number = wide.gather(|lane| numbers[lane.min(numbers.len() - 1)].into());
                let spots = self.finder.spots(window.cell(number + first as f64));
                let [from, to] = match places.step() {
                    Some(step) => rows_reached(&spots, extent, step, left.len()),
                    None => [wide.splat(0.0), wide.splat(left.len() as f64)],
                };
                let mut present = wide.splat(0.0).lanes_below(spots.size) & from.lanes_below(to);
                present &= u8::MAX >> (LANES - numbers.len());
                if present != 0 && !std::mem::replace(&mut is_reached, true) {
                    for left in &mut *left {
                        *left = [lanes.splat(1.0); N];
                    }
                }
                let (from, to) = (from.indices(), to.indices());
                while present != 0 {
                    let lane = present.trailing_zeros() as usize;
                    let spot = spots.spread(lane, lanes);
                    for (left, n) in left[from[lane]..to[lane]].iter_mut().zip(from[lane]..) {
                        let [x, z] = places.at(n);
                        for (left, leaves) in left.iter_mut().zip(F::leaves(&spot, x, z)) {
                            *left = *left * leaves;
                        }
                    }
                    present &= present - 1;
                }
            }
        }
        is_reached
    }

    /// For places far apart: each lane tests its own cells. The pairs of a place and a cell that
    /// pass are then packed into lanes, in the order of their cells.
    #[inline(always)]
    fn take_own<W: Lanes>(&self, places: &[[W; 2]], left: &mut [[W; N]]) {
        apart!(places[0][0], {
            let (wide, mut list) = (places[0][0], Numbers::new());
            let own_cells = self.finder.search.starting_at([0.0; 2]);
            let stride = self.finder.search.count().next_power_of_two();
            for left in &mut *left {
                *left = [wide.splat(1.0); N];
            }
            for (places, left) in places.chunks(TESTS / stride).zip(left.chunks_mut(TESTS / stride))
            {
                self.finder.list_own(places, stride, &mut list);
                for numbers in list.chunks(LANES) {
                    // The item, the cell and the lane that a number stands for.
                    let parts = |n: usize| {
                        let number = usize::from(numbers[n.min(numbers.len() - 1)]);
                        let test = number / LANES;
                        [test >> stride.trailing_zeros(), test & (stride - 1), number % LANES]
                    };
                    let place = |n, axis: usize| places[parts(n)[0]][axis].lanes()[parts(n)[2]];
                    let (x, z) = (wide.gather(|n| place(n, 0)), wide.gather(|n| place(n, 1)));
                    let within = own_cells.cell(wide.gather(|n| f64::from(parts(n)[1] as u8)));
                    let first = self.finder.first_cell(x, z);
                    let spots = self.finder.spots([first[0] + within[0], first[1] + within[1]]);
                    let leaves = F::leaves(&spots, x, z);
                    for n in 0..numbers.len() {
                        let [item, _, lane] = parts(n);
                        for (left, leaves) in left[item].iter_mut().zip(&leaves) {
                            left.lanes_mut()[lane] *= leaves.lanes()[n];
                        }
                    }
                }
            }
        });
    }
}

/// The first of a grid's `count` rows that each spot reaches, and the one after the last. A reach
/// has a margin, which is far wider than the rounding here.
#[inline(always)]
fn rows_reached<W: Lanes>(spots: &Spot<W>, extent: &Rect, step: f64, count: usize) -> [W; 2] {
    let [x, z] = spots.center;
    let aside = x - x.at_least(extent.min[0]).at_most(extent.max[0]);
    let half_chord = (spots.reach.squared() - aside.squared()).at_least(0.0).sqrt();
    let from = ((z - half_chord - extent.min[1]) * (1.0 / step)).floor() + 1.0;
    let to = ((z + half_chord - extent.min[1]) * (1.0 / step)).floor() + 1.0;
    [from.at_least(0.0).at_most(count as f64), to.at_least(0.0).at_most(count as f64)]
}
