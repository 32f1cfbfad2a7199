//! The room that scatter takes up, which later groups keep clear of.

use std::collections::BTreeMap;

use crate::math::Lanes;
use crate::recipe::scenery::ScatterSpec;

/// For each group, how far beyond an area its things can decide what stands within that area. A tree
/// outside may push out a shrub, which then leaves room for a fern inside.
pub fn margins(groups: &[ScatterSpec]) -> Vec<f64> {
    let (mut margins, mut later) = (vec![0.0; groups.len()], None::<f64>);
    for (margin, group) in margins.iter_mut().zip(groups).rev().filter(|(_, own)| own.radius > 0.0)
    {
        *margin = later.map_or(0.0, |later| later + group.radius);
        // A hero that searches may come in from outside, after it has looked as far the other way.
        let search = group.heroes.iter().filter_map(|hero| hero.search).reduce(f64::greater);
        let searched = search.map_or(0.0, |radius| 2.01 * radius + group.heroes_room());
        later = Some(*margin + group.radius + searched);
    }
    margins
}

/// The things of one group, by square cells that are twice as wide as any distance to keep.
pub struct Clearings {
    radius: f64,
    per_metre: f64,
    cells: BTreeMap<[i64; 2], Vec<[f64; 2]>>,
}

impl Clearings {
    /// What noting one thing takes, in bytes.
    pub const BYTES: u64 = 96;

    /// For a group of some `radius`, among others whose greatest is `widest`.
    pub fn new(radius: f64, widest: f64) -> Self {
        Self { radius, per_metre: 0.49 / (radius + widest), cells: BTreeMap::new() }
    }

    pub fn add(&mut self, at: [f64; 2]) {
        self.cells.entry(at.map(|own| (own * self.per_metre).floor() as i64)).or_default().push(at);
    }

    /// Whether a thing of some `radius` would overlap one of these. Adds those that it looked at to `looked`.
    pub fn blocks(&self, [x, z]: [f64; 2], radius: f64, looked: &mut u64) -> bool {
        let [column, row] = [x, z].map(|own| (own * self.per_metre - 0.5).floor() as i64);
        let cells = [[0, 0], [1, 0], [0, 1], [1, 1]].into_iter();
        let mut near = cells.filter_map(|[i, j]| self.cells.get(&[column + i, row + j])).flatten();
        *looked += 40;
        near.any(|at| {
            *looked += 1;
            (at[0] - x).squared() + (at[1] - z).squared() < (self.radius + radius).squared()
        })
    }
}
