//! The fast paths, on every instruction set, give the bits of a lone point.
#![no_main]

use arbitrary::{Result, Unstructured};
use cutfill::{Grid, SimdLevel, SiteTable, World};
use cutfill_fuzz::{metered, number, place, recipe_json, unless_refused, unless_spent, world};

fn run(bytes: &mut Unstructured) -> Result<()> {
    // Some are tall enough for a batch of their points to be ordered by place.
    let most_rows = *bytes.choose(&[11, 11, 11, 70])?;
    let size = [bytes.int_in_range(1..=19)?, bytes.int_in_range(1..=most_rows)?];
    // Half of the steps lie where the layers of cells change their strategy.
    let steps = *bytes.choose(&[[1e-3, 1e4], [8.0, 200.0]])?;
    let (step, seed) = (number(bytes, steps)?, bytes.arbitrary()?);
    let Some(world) = world(recipe_json(bytes)?.as_bytes(), seed) else { return Ok(()) };
    let Some(grid) = unless_refused(Grid::new(place(bytes, &world)?, size, step)) else {
        return Ok(());
    };

    let mut points: Vec<_> =
        (0..size[0] * size[1]).map(|n| grid.position(n % size[0], n / size[0])).collect();
    // Those after the tile's are its points out of order, or one far from the rest.
    if bytes.arbitrary()? {
        points
            .extend((0..points.len()).map(|n| points[n * 7919 % points.len()]).collect::<Vec<_>>());
    } else {
        points.push([number(bytes, [-1e9, 1e9])?, number(bytes, [-1e9, 1e9])?]);
    }
    unless_spent(compare(&world, &grid, &points));
    Ok(())
}

fn compare(world: &World, grid: &Grid, points: &[[f64; 2]]) -> cutfill::Result<()> {
    let plain = World::with_site_table(world.recipe(), world.seed(), SiteTable::NONE)?;
    let alone = points.iter().map(|&[x, z]| plain.height(x, z));
    let alone = alone.collect::<cutfill::Result<Vec<_>>>()?;

    for level in SimdLevel::available() {
        let (mut tile, mut batch) = (vec![0.0_f64; grid.samples()], vec![0.0_f64; points.len()]);
        world.sampler().simd(level).tile(grid, &mut tile)?;
        world.sampler().simd(level).heights(points, &mut batch)?;
        for (way, found) in [("tile", tile), ("batch", batch)] {
            for ((found, alone), at) in found.iter().zip(&alone).zip(points) {
                let same = found.to_bits() == alone.to_bits();
                assert!(same, "{way} on {level} at {at:?} of {grid:?}: {found:?}, not {alone:?}");
            }
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(&mut Unstructured::new(data))));
