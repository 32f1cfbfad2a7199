//! How much the library allocates. One test, as the counter is the whole process's.

#[path = "common/counting.rs"]
mod counting;
#[path = "common/landxml.rs"]
mod landxml;

use std::io::Cursor;

use cutfill::formats::{Format, write_heightmap};
use cutfill::import::{Survey, SurveyOptions};
use cutfill::{
    Asset, Change, Grid, Limits, Match, MatchOptions, Pool, Recipe, Replay, ReplayOptions,
    Sighting, Simulation, Standing, World, planet_height,
};

fn peak<T>(what: &str, work: impl FnOnce() -> T) -> (usize, T) {
    let (bytes, result) = counting::peak(work);
    println!("{what}: {bytes} bytes");
    (bytes, result)
}

/// Twenty players pace to and fro.
fn play(world: &World, minutes: u32, mut write: impl FnMut(Vec<u8>)) {
    let mut live = Match::new(Simulation::new(world, 20).unwrap(), &MatchOptions::DEFAULT).unwrap();
    for tick in 0..minutes * 1200 {
        for player in 0..20 {
            let [x, z] = [0.1 * f64::from((tick % 800).abs_diff(400)), 5.0 * f64::from(player)];
            let feet = [x, live.collider().height(x, z).unwrap(), z];
            live.sighting(&Sighting::new(player, live.simulation().time(), feet)).unwrap();
        }
        live.step(1).unwrap();
        write(live.take_bytes());
    }
    live.finish().unwrap();
    write(live.take_bytes());
}

#[test]
fn memory_stays_within_its_budgets() {
    let (bytes, world) =
        peak("recipe and world", || World::new(&Recipe::preset("planet").unwrap(), 1).unwrap());
    assert!(bytes < 1_000_000);
    assert_eq!(peak("stateless height", || planet_height(1.0, 2.0, 3).unwrap()).0, 0);
    assert_eq!(peak("point", || world.height(1.0, 2.0).unwrap()).0, 0);

    let import =
        || Survey::read(landxml::with_surface(200_000_000), &SurveyOptions::default())?.recipe();
    let (bytes, recipe) = peak("200 MB of LandXML", import);
    assert!(bytes < 100_000_000 && recipe.unwrap().contains("Süd & Ost"));

    let crater = |n: u32| {
        Change::crater([n * 37 % 1009, n * 91 % 997].map(f64::from), 3.0, 1.0, None).unwrap()
    };
    let fought = |seed| {
        let fresh = World::new(world.recipe(), seed).unwrap();
        (0..1000).fold(fresh, |world, n| world.changed(&crater(n + seed)).unwrap().world)
    };
    assert!(
        peak("200 matches of 1,000 craters", || (0..200).map(fought).collect::<Vec<_>>()).0
            < 300_000_000
    );

    let [short, long] = [1, 10].map(|minutes| {
        let (recording, file) =
            (peak("a match", || play(&world, minutes, |_| ())).0, &mut Vec::new());
        play(&world, minutes, |bytes| file.extend(bytes));
        let verifying = peak("its replay", || {
            let mut replay = Replay::new(&ReplayOptions::DEFAULT);
            file.chunks(4096)
                .for_each(|piece| replay.feed(piece).and_then(|()| replay.run(u64::MAX)).unwrap());
            assert_eq!(replay.verdict().standing, Standing::Whole);
        });
        [recording, verifying.0]
    });
    // Only the last 1,024 checkpoints are kept.
    assert!((0..2).all(|n| long[n] < short[n] + 40_000));

    let asset = Asset::new([4096; 2], vec![1.0; 4096 * 4096]).unwrap();
    let json = format!(
        r#"{{ "version": 1, "layers": [{{ "type": "grid", "step": 1, "asset": "{}" }}] }}"#,
        asset.hash()
    );
    let on_grid = |seed| {
        let recipe = Recipe::from_json_with_assets(
            &json,
            &Limits::default(),
            |_| Ok(None),
            |_| Ok(Some(asset.clone())),
        );
        World::new(&recipe.unwrap(), seed).unwrap().changed(&crater(seed)).unwrap().world
    };
    assert!(
        peak("50 worlds on a 4096² grid, beside it", || (0..50).map(on_grid).collect::<Vec<_>>()).0
            < 2_000_000
    );

    let pool = Pool::new(2).unwrap();
    let (sampler, grid) = (world.sampler().pool(&pool), Grid::tile([0, 0], 4097, 0.5).unwrap());
    let mut normals = vec![[0.0; 3]; grid.samples()];
    assert!(
        peak("4097² tile", || sampler.tile(&grid, normals.as_flattened_mut()).unwrap()).0
            < 32_000_000
    );
    assert!(peak("4097² normals", || sampler.normals(&grid, &mut normals).unwrap()).0 < 32_000_000);
    let file = Cursor::new(Vec::with_capacity(2 * grid.samples()));
    assert!(
        peak("4097² PNG", || write_heightmap(&sampler, &grid, Format::Png, file, drop).unwrap()).0
            < 32_000_000
    );
}
