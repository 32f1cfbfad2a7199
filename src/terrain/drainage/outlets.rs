//! The places that one level's gullies can join, sorted into the cells of that level.

use glam::DVec2;

use super::law::{Law, load, whole};
use crate::math::{LANES, Lanes, Pair};

/// How far a gully looks for a place to join, in cells of its level.
pub const JOIN: f64 = 2.2;

#[derive(Clone, Copy)]
pub struct Outlet {
    pub at: DVec2,
    pub height: f64,
    /// The index of its valley.
    pub valley: u32,
}

/// Within a cell they keep their order, so every block settles a tie alike.
pub struct Outlets {
    size: f64,
    per_metre: f64,
    first: [i64; 2],
    columns: usize,
    /// Where each cell's outlets begin, row by row.
    starts: Vec<u32>,
    /// Their x, z and heights. Each list has [`LANES`] more, which lie far away.
    numbers: [Vec<f64>; 3],
    valleys: Vec<u32>,
}

impl Outlets {
    /// Keeps those of `all` that lie in the cells from `first` to `last`, each `size` metres wide.
    pub fn new(all: Vec<Outlet>, size: f64, first: [i64; 2], last: [i64; 2]) -> Self {
        let [columns, rows] = [0, 1].both(|axis| (last[axis] - first[axis] + 1) as usize);
        let (mut starts, per_metre) = (vec![0; columns * rows + 2], 1.0 / size);
        let index = |outlet: &Outlet| {
            let [column, row] = cell(outlet.at * per_metre, first);
            (column < columns && row < rows).then(|| row * columns + column)
        };
        let cells: Vec<_> = all.iter().map(index).collect();
        cells.iter().flatten().for_each(|cell| starts[cell + 2] += 1);
        (2..starts.len()).for_each(|n| starts[n] += starts[n - 1]);
        let count = starts[starts.len() - 1] as usize;
        let (mut numbers, mut valleys) =
            ([(); 3].map(|()| vec![1e18; count + LANES]), vec![0; count]);
        for (outlet, cell) in all.iter().zip(cells) {
            let Some(cell) = cell else { continue };
            let n = starts[cell + 1] as usize;
            starts[cell + 1] += 1;
            (numbers[0][n], numbers[1][n], numbers[2][n]) =
                (outlet.at.x, outlet.at.y, outlet.height);
            valleys[n] = outlet.valley;
        }
        Self { size, per_metre, first, columns, starts, numbers, valleys }
    }

    /// For each row of cells, the outlets within some `metres` of a place, and some more.
    #[inline(always)]
    fn near(&self, at: DVec2, metres: f64) -> impl Iterator<Item = [usize; 2]> {
        let [left, top] = cell((at - metres) * self.per_metre, self.first);
        let [right, bottom] = cell((at + metres) * self.per_metre, self.first);
        (top..bottom + 1).map(
            #[inline(always)]
            move |row| {
                let starts = &self.starts[row * self.columns..];
                [starts[left] as usize, starts[right + 1] as usize]
            },
        )
    }

    fn place(&self, n: usize) -> DVec2 {
        DVec2::new(self.numbers[0][n], self.numbers[1][n])
    }

    pub fn has_within(&self, at: DVec2, metres: f64) -> bool {
        let mut nearest = f64::INFINITY;
        for [from, to] in self.near(at, metres) {
            nearest = (from..to)
                .fold(nearest, |nearest, n| nearest.lesser(self.place(n).distance_squared(at)));
        }
        nearest < metres * metres
    }

    /// The first of the outlets from which a gully of some slope and flattening reaches a place lowest,
    /// and its height there.
    #[inline(always)]
    pub fn lowest<W: Lanes>(
        &self,
        zero: W,
        law: &Law,
        at: DVec2,
        [slope, flattening]: [f64; 2],
    ) -> Option<(Outlet, f64)> {
        let (radius, never) = (JOIN * self.size, zero.splat(f64::INFINITY));
        let (mut lowest, mut indices) = (never, zero);
        for [from, to] in self.near(at, radius) {
            // Lanes past the row's end are out of reach, or are looked at again in their own turn.
            for n in (from..to).step_by(LANES) {
                let (x, z) = (load(zero, &self.numbers[0][n..]), load(zero, &self.numbers[1][n..]));
                let distance = ((x - at.x).squared() + (z - at.y).squared()).sqrt();
                let base = load(zero, &self.numbers[2][n..]);
                let height = law.capped(base, base + distance * slope, flattening);
                let height = distance.if_below(zero.splat(radius), height, never);
                indices = height.if_below(lowest, zero.counting() + n as f64, indices);
                lowest = height.lesser(lowest);
            }
        }
        let height = lowest.least();
        let n = zero.splat(height).if_below(lowest, never, indices).least() as usize;
        let outlet =
            || Outlet { at: self.place(n), height: self.numbers[2][n], valley: self.valleys[n] };
        (height < f64::INFINITY).then(|| (outlet(), height))
    }
}

/// The cell of a place that is given in cells. One before the first wraps round, and so is after the last.
#[inline(always)]
fn cell(at: DVec2, first: [i64; 2]) -> [usize; 2] {
    [(whole(at.x) - first[0]) as usize, (whole(at.y) - first[1]) as usize]
}
