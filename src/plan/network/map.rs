//! A coarse map of what a way would cost, and the cheapest ways across it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::DVec2;

use crate::budget::{Budget, Held};
use crate::error::{Result, try_filled};
use crate::math::{Lanes, Rect, sort_by_number};
use crate::plan::planner::{Fences, toll_mask};
use crate::route::spec::RouteSpec;
use crate::terrain::evaluate::Report;
use crate::terrain::grid::Grid;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;

/// The cells between two sites that are neighbours, and the least side of a cell, in metres.
const CELLS_APART: f64 = 48.0;
const FINEST: f64 = 4.0;
/// The most cells of a map. A wider one has larger cells.
const MAX_CELLS: f64 = 2e6;
/// A map reaches beyond its sites by this share of the way between two, and by so many least radii.
const MARGIN: [f64; 2] = [0.4, 6.0];
/// What a metre costs where no way may go.
const BARRED: f32 = 500.0;
/// The share of the steepest grade that a way can keep up, as it must also bend and level out.
const STEADY: f32 = 0.85;
/// The steps and the bytes of a cell: on the map, and in one flood.
const CELL_STEPS: [u64; 2] = [300, 400];
const CELL_BYTES: u64 = 48;
/// What stands for no cell.
const NONE: u32 = u32::MAX;
/// From a cell to its neighbours. With the knight's moves, a way is at most 3% longer than straight.
const MOVES: [[i32; 2]; 8] = [[1, 0], [0, 1], [1, 1], [-1, 1], [2, 1], [1, 2], [-1, 2], [-2, 1]];

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Evened out, as a way cuts through what is smaller than a cell.
    height: f32,
    /// What a level metre costs, in metres of open track.
    price: f32,
}

pub struct Map {
    corner: DVec2,
    pub step: f64,
    size: [usize; 2],
    cells: Vec<Cell>,
    per_grade: f32,
    /// What a metre of tunnel costs. No climb costs more.
    dearest: f32,
    _held: Held,
}

/// Where a flood begins: a place, and what it has cost to get there.
pub type Source = (DVec2, f64);

/// For each cell of a part of a map, the cheapest way there from any source.
pub struct Flood<'a> {
    map: &'a Map,
    first: [usize; 2],
    size: [usize; 2],
    /// Its cost, the cell before, and its source's index.
    reached: Vec<(f32, u32, u32)>,
}

/// A way from one source to another.
#[derive(Clone, Debug)]
pub struct Link {
    pub ends: [usize; 2],
    pub cost: f64,
    /// The middles of its cells, in order.
    pub path: Vec<DVec2>,
}

impl Link {
    pub fn length(&self) -> f64 {
        self.path.windows(2).fold(0.0, |sum, pair| sum + pair[0].distance(pair[1]))
    }
}

impl Map {
    /// For ways like `way` between some `sites`.
    pub fn new(way: &RouteSpec, sites: &[&DrawnSite], below: Probe) -> Result<Self> {
        let (plan, standards) = way.plan.as_ref().zip(way.standards()).expect("a way has a plan");
        let widest = sites.iter().map(|site| site.extent() + site.edge).fold(0.0, f64::greater);
        let apart = usual_distance(sites).greater(4.0 * widest);
        let area = Rect::enclosing(0..sites.len(), |n| sites[n].center().to_array())
            .grown((MARGIN[0] * apart).greater(MARGIN[1] * standards.radius) + widest);
        let sides = DVec2::from(area.max) - DVec2::from(area.min);
        let step =
            (apart / CELLS_APART).at_least(FINEST).greater((sides.x * sides.y / MAX_CELLS).sqrt());
        let step = step.greater(sides.max_element() / 8000.0);
        let grid =
            Grid::new(area.min, sides.to_array().map(|side| (side / step) as u32 + 3), step)?;
        let (size, costs) = (grid.size().map(|side| side as usize), way.costs());
        let held = below.budget.hold(grid.samples() as u64 * CELL_BYTES)?;
        let sample = |probe: Probe| -> Result<Vec<f64>> {
            let mut all = try_filled(0.0, grid.samples(), "")?;
            probe.grid(&grid, Report::Finished, &mut |at, run| {
                all[at..][..run.len()].copy_from_slice(run)
            })?;
            Ok(all)
        };
        let (ground, mask) = (sample(below)?, toll_mask(plan, below)?);
        let tolls = mask
            .as_ref()
            .map(|(layers, work)| sample(Probe { work: *work, ..below.over(layers) }))
            .transpose()?;
        let (waters, width) = (Waters::near(&below, area), way.formation.width);
        let fences = Fences::new(plan, 0.5 * width).with_pads(below.layers, &[], area, 0.5 * width);
        below.budget.spend_on(grid.samples(), CELL_STEPS[0] + 10 * waters.work())?;

        let share = |cost: f64| (cost / costs.length).at_most(BARRED.into());
        let mut cells = try_filled(Cell { height: 0.0, price: BARRED }, grid.samples(), "")?;
        for n in (1..size[1] - 1).flat_map(|row| row * size[0] + 1..(row + 1) * size[0] - 1) {
            let [west, east, north, south] =
                [n - 1, n + 1, n - size[0], n + size[0]].map(|n| ground[n]);
            let height = 0.4 * ground[n] + 0.15 * (west + east + north + south);
            let (slope, depth) = (
                DVec2::new(east - west, south - north).length() / (2.0 * step),
                (ground[n] - height).abs(),
            );
            // The earth of a shelf in the slope, and of a cutting through what was evened out. Twice that
            // stands for the ground that lies between the samples.
            let earth = 2.0
                * (0.25 * width.squared() * slope / (1.0 - slope).at_least(0.15)
                    + depth * (width + depth));
            let at = grid.position((n % size[0]) as u32, (n / size[0]) as u32);
            let water =
                waters.highest_broad(at).map(|own| own.0).filter(|&level| level > ground[n]);
            let price = water.map_or(
                (1.0 + slope + share(costs.cut) * earth).lesser(share(costs.tunnel)),
                |_| share(costs.bridge),
            );
            let toll = tolls.as_ref().map_or(0.0, |tolls| tolls[n] * share(costs.toll));
            cells[n] = Cell {
                height: water.unwrap_or(height) as f32,
                price: (price.at_least(0.1) + toll) as f32,
            };
        }
        let (per_grade, dearest) = (1.0 / standards.grade as f32, share(costs.tunnel) as f32);
        let mut map =
            Self { corner: area.min.into(), step, size, cells, per_grade, dearest, _held: held };
        for bounds in fences.bounds() {
            map.each_in(bounds, below.budget, &mut |at, price| {
                below
                    .budget
                    .spend_with(|| fences.steps([at; 2], 0.0))
                    .ok()
                    .and_then(|()| fences.breach([at; 2], 0.0))
                    .inspect(|_| *price = BARRED);
            })?;
        }
        Ok(map)
    }

    pub fn area(&self) -> Rect {
        Rect { min: self.corner.into(), max: self.middle(self.size.map(|side| side - 1)).into() }
    }

    fn middle(&self, [column, row]: [usize; 2]) -> DVec2 {
        self.corner + DVec2::new(column as f64, row as f64) * self.step
    }

    /// The column and the row of the nearest cell.
    fn cell_at(&self, at: DVec2) -> [usize; 2] {
        let cells = (at - self.corner) / self.step + 0.5;
        [0, 1].map(|axis| (cells[axis] as usize).min(self.size[axis] - 1))
    }

    pub fn height(&self, at: DVec2) -> f64 {
        let [column, row] = self.cell_at(at);
        self.cells[row * self.size[0] + column].height.into()
    }

    /// Gives `visit` the middle and the price of each cell of `area`.
    pub fn each_in(
        &mut self,
        area: Rect,
        budget: &Budget,
        visit: &mut dyn FnMut(DVec2, &mut f32),
    ) -> Result<()> {
        let [first, last] = [area.min, area.max].map(|at| self.cell_at(at.into()));
        budget.spend_on((last[0] - first[0] + 1) * (last[1] - first[1] + 1), 20)?;
        for row in first[1]..=last[1] {
            for column in first[0]..=last[0] {
                visit(
                    self.middle([column, row]),
                    &mut self.cells[row * self.size[0] + column].price,
                );
            }
        }
        Ok(())
    }

    /// What a metre costs between two cells, beside their own prices.
    #[inline(always)]
    pub fn climbing(&self, grade: f32) -> f32 {
        let share = grade.abs() * self.per_grade;
        let over = if share > STEADY { share - STEADY } else { 0.0 };
        // Beyond that, a way must wind, or be cut in and heaped up.
        let cost = 0.2 * share * share + over * (2.0 + over);
        if cost < self.dearest { cost } else { self.dearest }
    }

    #[inline(always)]
    fn cost(&self, [from, to]: [Cell; 2], length: f32) -> f32 {
        length * (0.5 * (from.price + to.price) + self.climbing((to.height - from.height) / length))
    }

    fn moves(&self) -> impl Iterator<Item = ([i32; 2], f32)> + Clone + use<> {
        let lengths =
            MOVES.map(|own| (DVec2::from(own.map(f64::from)).length() * self.step) as f32);
        MOVES.into_iter().zip(lengths)
    }

    /// Floods the part of it in `area`, where each metre costs `fare` more.
    pub fn flood(
        &self,
        area: Rect,
        sources: &[Source],
        fare: f32,
        budget: &Budget,
    ) -> Result<Flood<'_>> {
        let [first, last] = [area.min, area.max].map(|at| self.cell_at(at.into()));
        let size = [0, 1].map(|axis| last[axis] - first[axis] + 1);
        budget.spend_on(size[0] * size[1] + sources.len(), CELL_STEPS[1])?;
        let reached = try_filled((f32::INFINITY, NONE, NONE), size[0] * size[1], "")?;
        let (mut flood, mut queue) = (Flood { map: self, first, size, reached }, BinaryHeap::new());
        // The bits of a number above 0 are in its own order, and the cell decides a tie.
        let key = |cost: f32, cell: usize| Reverse(u64::from(cost.to_bits()) << 32 | cell as u64);
        for (&(at, cost), source) in sources.iter().zip(0..) {
            if let Some(cell) =
                flood.index(at).filter(|&cell| (cost as f32) < flood.reached[cell].0)
            {
                flood.reached[cell] = (cost as f32, NONE, source);
                queue.push(key(cost as f32, cell));
            }
        }
        let moves: Vec<_> = self
            .moves()
            .flat_map(|([x, z], length)| [([x, z], length), ([-x, -z], length)])
            .collect();
        while let Some(Reverse(ranked)) = queue.pop() {
            let cell = ranked as u32 as usize;
            let ((cost, _, source), here) = (flood.reached[cell], [cell % size[0], cell / size[0]]);
            if u64::from(cost.to_bits()) != ranked >> 32 {
                continue;
            }
            let own = flood.cell(here);
            for &(by, length) in &moves {
                let Some((next, other)) =
                    flood.beside(here, by).filter(|&(next, _)| flood.reached[next].0 > cost)
                else {
                    continue;
                };
                let further = cost + self.cost([own, other], length) + fare * length;
                if further < flood.reached[next].0 {
                    flood.reached[next] = (further, cell as u32, source);
                    queue.push(key(further, next));
                }
            }
        }
        Ok(flood)
    }
}

/// The mean distance from a site to its nearest neighbour.
pub fn usual_distance(sites: &[&DrawnSite]) -> f64 {
    let nearest = |n: usize| {
        let others = (0..sites.len()).filter(|&other| other != n);
        others.map(|other| sites[n].center().distance(sites[other].center())).reduce(f64::lesser)
    };
    (0..sites.len()).filter_map(nearest).fold(0.0, |sum, own| sum + own) / sites.len() as f64
}

impl Flood<'_> {
    fn index(&self, at: DVec2) -> Option<usize> {
        let cell = self.map.cell_at(at);
        let [column, row] = [0, 1].map(|axis| cell[axis].wrapping_sub(self.first[axis]));
        (column < self.size[0] && row < self.size[1]).then(|| row * self.size[0] + column)
    }

    #[inline(always)]
    fn cell(&self, [column, row]: [usize; 2]) -> Cell {
        self.map.cells[(self.first[1] + row) * self.map.size[0] + self.first[0] + column]
    }

    #[inline(always)]
    fn beside(&self, [column, row]: [usize; 2], [x, z]: [i32; 2]) -> Option<(usize, Cell)> {
        let (column, row) =
            (column.wrapping_add_signed(x as isize), row.wrapping_add_signed(z as isize));
        (column < self.size[0] && row < self.size[1])
            .then(|| (row * self.size[0] + column, self.cell([column, row])))
    }

    /// The middles of the cells from one back to its source.
    fn back_from(&self, cell: usize) -> impl Iterator<Item = DVec2> {
        let cells = std::iter::successors(Some(cell), |&cell| {
            Some(self.reached[cell].1).filter(|&own| own != NONE).map(|own| own as usize)
        });
        cells.map(|cell| {
            self.map
                .middle([self.first[0] + cell % self.size[0], self.first[1] + cell / self.size[0]])
        })
    }

    pub fn cost(&self, at: DVec2) -> f64 {
        self.index(at).map_or(f64::INFINITY, |cell| self.reached[cell].0.into())
    }

    /// The way to a place that it has reached, which is to be called `end`.
    pub fn link_to(&self, at: DVec2, end: usize) -> Option<Link> {
        let cell = self.index(at).filter(|&cell| self.reached[cell].2 != NONE)?;
        let ((cost, _, source), mut path) =
            (self.reached[cell], self.back_from(cell).collect::<Vec<_>>());
        path.reverse();
        Some(Link { ends: [source as usize, end], cost: cost.into(), path })
    }

    /// The cheapest way between each two groups of sources whose floods touch, the cheapest first.
    pub fn links(&self, group: &dyn Fn(usize) -> usize) -> Vec<Link> {
        let mut best = BTreeMap::<[usize; 2], (f32, [usize; 2])>::new();
        let moves = self.map.moves().take(4);
        for (cell, &(cost, _, source)) in
            self.reached.iter().enumerate().filter(|own| own.1.2 != NONE)
        {
            let here = [cell % self.size[0], cell / self.size[0]];
            for (by, length) in moves.clone() {
                let Some((next, other)) =
                    self.beside(here, by).filter(|own| self.reached[own.0].2 != source)
                else {
                    continue;
                };
                let [a, b] = [source, self.reached[next].2].map(|source| group(source as usize));
                let whole =
                    cost + self.map.cost([self.cell(here), other], length) + self.reached[next].0;
                if a != b {
                    let known = best.entry([a.min(b), a.max(b)]).or_insert((whole, [cell, next]));
                    *known = if whole < known.0 { (whole, [cell, next]) } else { *known };
                }
            }
        }
        let link = |(cost, cells): (f32, [usize; 2])| {
            let mut path: Vec<_> = self.back_from(cells[0]).collect();
            path.reverse();
            path.extend(self.back_from(cells[1]));
            Link { ends: cells.map(|cell| self.reached[cell].2 as usize), cost: cost.into(), path }
        };
        let mut links: Vec<_> = best.into_values().map(link).collect();
        sort_by_number(&mut links, |link| link.cost);
        links
    }
}
