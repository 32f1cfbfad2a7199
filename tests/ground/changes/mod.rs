//! Worlds that change.

mod command;
mod many;
mod objectives;
mod patches;
mod track;

use cutfill::{Change, Changed, Grid, MeshOptions, Placement, Recipe, Rect, World};
use serde_json::Value;

fn change(keys: Value) -> Change {
    Change::from_bytes(keys.to_string()).unwrap()
}

fn refused(world: &World, keys: Value) -> String {
    let outcome = Change::from_bytes(keys.to_string()).and_then(|own| world.changed(&own));
    outcome.expect_err("it is applied").to_string()
}

fn tile(world: &World, grid: &Grid) -> Vec<u64> {
    let mut heights = vec![0.0_f64; grid.samples()];
    world.tile(grid, &mut heights).unwrap();
    heights.into_iter().map(f64::to_bits).collect()
}

fn is_in(areas: &[Rect], [x, z]: [f64; 2]) -> bool {
    areas
        .iter()
        .any(|own| (own.min[0]..=own.max[0]).contains(&x) && (own.min[1]..=own.max[1]).contains(&z))
}

/// By their names, as a change may renumber groups and models.
fn things(world: &World, all: &[Placement]) -> Vec<String> {
    let (groups, models) = (world.recipe().groups(), world.recipe().models());
    let text = |own: &Placement| {
        let names = [&groups[own.group as usize], &models[own.model as usize]];
        format!("{names:?} {} {:?} {:?} {}", own.id, own.position, own.rotation, own.scale)
    };
    all.iter().map(text).collect()
}

/// Applies a change as a client gets it, and holds the result to both promises over `grid`.
fn apply(world: &World, change: &Change, grid: &Grid) -> Changed {
    let changed = world.changed(&Change::from_bytes(change.to_bytes()).unwrap()).unwrap();
    let recipe = Recipe::from_json(changed.world.recipe().to_json()).unwrap();
    let fresh = World::new(&recipe, world.seed()).unwrap();
    let [before, after] = [world, &changed.world].map(|own| tile(own, grid));
    assert!(after == tile(&fresh, grid) && recipe.digest() == changed.world.recipe().digest());
    assert_eq!(fresh.resolved_json(), changed.world.resolved_json());
    assert_eq!(fresh.height_range(), changed.world.height_range());
    for n in (0..before.len()).filter(|&n| before[n] != after[n]) {
        let at = grid.position(n as u32 % grid.size()[0], n as u32 / grid.size()[0]);
        assert!(is_in(&changed.areas, at), "the ground has moved at {at:?}");
    }
    let outside = |world: &World| {
        let mut all = world.placements(grid.extent()).unwrap();
        all.retain(|own| !is_in(&changed.areas, [own.position[0], own.position[2]]));
        things(world, &all)
    };
    assert!(outside(world) == outside(&changed.world));
    changed
}

/// Holds the scenes of the untouched tiles within `reach` of `middle` equal, and counts them.
fn same_scenes(world: &World, changed: &Changed, middle: [f64; 2], reach: i32) -> usize {
    let first = middle.map(|at| (at / 32.0).floor() as i32);
    let tiles =
        (-reach..=reach).flat_map(|j| (-reach..=reach).map(move |i| [first[0] + i, first[1] + j]));
    let untouched =
        tiles.map(|index| Grid::tile(index, 17, 2.0).unwrap()).filter(|own| !changed.touches(own));
    let compare = |grid: &Grid| {
        let [before, after] = [world, &changed.world].map(|world| {
            let scene = world.sampler().scene(grid, &MeshOptions::default()).unwrap();
            let parts = scene
                .parts
                .iter()
                .map(|own| (own.name.clone(), own.mesh.positions.clone(), own.mesh.colors.clone()));
            (parts.collect::<Vec<_>>(), things(world, &scene.placements))
        });
        assert!(before == after, "the scene at {:?} differs", grid.extent());
    };
    untouched.inspect(compare).count()
}
