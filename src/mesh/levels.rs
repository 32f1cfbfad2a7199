//! Tiles that cover the land along the routes: fine at the track, and coarser away from it.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::math::{Lanes, MAX_COORDINATE};
use crate::terrain::grid::Grid;
use crate::world::World;
use crate::world::blocks::Blocks;

/// The samples along a tile's side.
const SIZE: u32 = 33;
const COARSEST: u32 = 3;
/// A tile is divided if track comes within this share of its side, or within these metres.
const NEAR: [f64; 2] = [0.2, 10.0];
/// Without a step, the routes are at most this many of the finest cells long.
const CELLS_ALONG: f64 = 4000.0;
const MAX_TILES: usize = 1 << 14;

/// A level of detail, and a column and a row among that level's tiles.
type Key = (u32, [i32; 2]);

pub struct Tile {
    pub name: String,
    pub grid: Grid,
    pub coarser: [u32; 4],
}

/// The finest step that keeps a scene of all the routes to about a million triangles.
pub fn usual_step(world: &World) -> f64 {
    let (length, mut step) = (world.route_length(), 0.5);
    while length > step * CELLS_ALONG {
        step *= 2.0;
    }
    step
}

fn too_many(most: usize) -> Error {
    Error::limit("step", format_args!("takes over the limit of {most} tiles; make it coarser"))
}

/// The tiles of one `side` that come within `margin` of a route, and lie within the world.
pub fn along_routes(
    blocks: &Blocks,
    side: f64,
    margin: f64,
    most: usize,
    budget: &Budget,
) -> Result<BTreeSet<[i32; 2]>> {
    let mut tiles = BTreeSet::new();
    for block in blocks.all() {
        let cells = block.rect.cells(margin, 1.0 / side);
        if (block.rect.span() + 2.0 * margin) / side > 1e3 || tiles.len() > most {
            return Err(too_many(most));
        }
        if [cells.first, cells.last].as_flattened().iter().any(|&index| index.abs() > 1 << 27) {
            return Err(Error::limit("step", "is too fine for routes so far out; make it coarser"));
        }
        budget.spend(((block.rect.span() + 2.0 * margin) / side + 2.0).squared() as u64 * 100)?;
        cells.for_each(|tile| _ = tiles.insert(tile.map(|index| index as i32)));
    }
    tiles
        .retain(|tile| tile.iter().all(|&n| f64::from(n.max(-n - 1) + 1) * side <= MAX_COORDINATE));
    if tiles.len() > most { Err(too_many(most)) } else { Ok(tiles) }
}

pub fn tiles(world: &World, step: f64) -> Result<Vec<Tile>> {
    let (blocks, step_at) = (world.blocks()?, |level: u32| step * f64::from(1 << level));
    let root_side = step_at(COARSEST) * f64::from(SIZE - 1);
    let roots = along_routes(
        blocks,
        root_side,
        (0.5 * root_side).at_least(40.0),
        MAX_TILES,
        world.budget(),
    )?;
    if roots.is_empty() {
        return Err(Error::limit(
            "routes",
            "lie too near the limit of ±1e9 m for a whole scene; ask for a tile",
        ));
    }
    let (mut waiting, mut leaves): (Vec<Key>, BTreeSet<Key>) =
        (roots.into_iter().map(|tile| (COARSEST, tile)).collect(), BTreeSet::new());
    while let Some((level, [i, j])) = waiting.pop() {
        let extent = Grid::tile([i, j], SIZE, step_at(level))?.extent();
        let near = extent.grown((NEAR[0] * extent.span()).greater(NEAR[1]));
        let mut pieces = blocks.touching(near).flat_map(|block| blocks.pieces_in(block, near));
        if level > 0 && pieces.next().is_some() {
            waiting.extend((0..4).map(|n| (level - 1, [2 * i + n % 2, 2 * j + n / 2])));
        } else if leaves.insert((level, [i, j])) && leaves.len() > MAX_TILES {
            return Err(too_many(MAX_TILES));
        }
    }
    let tile = |&(level, [i, j]): &Key| {
        let coarser = [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]].map(|beside| {
            (1..=COARSEST - level)
                .find(|&up| leaves.contains(&(level + up, beside.map(|index| index >> up))))
                .unwrap_or(0)
        });
        Ok(Tile {
            name: format!("terrain_{level}_{i}_{j}"),
            grid: Grid::tile([i, j], SIZE, step_at(level))?,
            coarser,
        })
    };
    leaves.iter().map(tile).collect()
}
