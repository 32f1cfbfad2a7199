//! Any bytes are a recipe or are refused, and a recipe's world answers with finite numbers.
#![no_main]

use arbitrary::{Result, Unstructured};
use cutfill::{
    Along, Golden, Grid, MAX_COORDINATE, MeshOptions, Mobility, Part, Simulation, TrackPlace,
    World, check_water,
};
use cutfill_fuzz::{
    drive, metered, number, place, rebuilt, recipe, recipe_json, unless_refused, unless_spent,
    world,
};

fn question(world: &World, bytes: &mut Unstructured) -> Result<()> {
    let at @ [x, z] = place(bytes, world)?;
    let Some(height) = unless_refused(world.height(x, z)) else { return Ok(()) };
    assert!(height.is_finite(), "{height} at {at:?}");
    let water = unless_spent(world.water(x, z)).flatten();
    assert!(water.is_none_or(|water| water.level.is_finite() && water.depth.is_finite()));

    for route in world.routes() {
        let sample = route.sample(Along::Distance, number(bytes, [-1e4, 1e4])?).unwrap();
        let nearest = route.nearest_in_plan(at).unwrap();
        let text = format!("{sample:?} {nearest:?} {:?}", route.curves());
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    }

    for (turnout, n) in world.line().turnouts().iter().zip(0..) {
        let from = TrackPlace { route: turnout.through, s: turnout.s, backward: turnout.backward };
        unless_refused(world.line().follow(from, number(bytes, [0.0, 1e4])?, &[n]));
        assert!(
            turnout.pivots.as_flattened().iter().chain([&turnout.swing]).all(|own| own.is_finite())
        );
    }

    unless_refused(Simulation::new(world, 2)).and_then(drive);

    let again = rebuilt(&world.resolved_json(), world.seed());
    if let Some(again) = again.and_then(|own| unless_spent(own.height(x, z))) {
        assert_eq!(again.to_bits(), height.to_bits(), "once resolved, at {at:?}");
    }

    let Some(grid) = unless_refused(Grid::new(at, [9, 9], number(bytes, [0.25, 4.0])?)) else {
        return Ok(());
    };
    for name in world.recipe().fields() {
        let value = unless_spent(world.field(name, x, z));
        assert!(value.is_none_or(f64::is_finite), "{name} is {value:?} at {at:?}");
    }
    let count = world.recipe().material_names().len();
    let mut weights = vec![0.0; grid.samples() * count];
    if unless_spent(world.sampler().splat(&grid, &mut weights)).is_some() {
        assert!(
            weights.chunks(count).all(|own| (own.iter().sum::<f32>() - 1.0).abs() < 1e-5),
            "{weights:?}"
        );
    }
    if bytes.arbitrary::<u8>()? >= 240 {
        unless_spent(check_water(world));
        unless_spent(world.culverts());
        unless_spent(world.sampler().passable(
            &grid,
            &Mobility::DRIVE,
            &mut vec![0; grid.samples()],
        ));
        if let Some(graph) = unless_spent(world.graph()).filter(|own| !own.edges().is_empty()) {
            let edge = graph.edges()[0];
            assert!(
                unless_spent(graph.path(edge.from, edge.to, edge.travel))
                    .is_none_or(|path| path.is_some())
            );
            unless_spent(graph.lanes(0, 0.1));
        }
        unless_spent(world.overview()).inspect(|own| _ = unless_spent(own.height(x, z)));
        for river in unless_spent(world.rivers(grid.extent(), 0.0)).unwrap_or_default() {
            assert!(river.points.is_sorted_by(|a, b| a.position[1] >= b.position[1]), "{river:?}");
        }
    }
    let mut options = MeshOptions::default();
    options.colors = true;
    if let Some(scene) = unless_refused(world.sampler().scene(&grid, &options)) {
        for Part { name, mesh, .. } in &scene.parts {
            assert!(mesh.positions.as_flattened().iter().all(|part| part.is_finite()), "{name}");
            // A river's level may run to heights that no file takes, which is then said.
            let is_too_high = mesh.positions.iter().any(|at| at[1].abs() > MAX_COORDINATE);
            assert!(is_too_high || mesh.check().is_ok(), "{name}: {:?}", mesh.check());
        }
        let poses =
            scene.placements.iter().flat_map(|own| own.position.iter().chain(&own.rotation));
        assert!(poses.into_iter().all(|part| part.is_finite()));
    }
    Ok(())
}

fn run(data: &[u8]) -> Result<()> {
    let mut bytes = Unstructured::new(data);
    // Text, in any of its encodings, is taken as it is.
    let json = if matches!(data, [b'{' | 0xef | 0xfe | 0xff, ..]) {
        unless_refused(Golden::from_json(data));
        data.to_vec()
    } else {
        recipe_json(&mut bytes)?.into_bytes()
    };
    let Some(world) = world(&json, bytes.arbitrary()?) else { return Ok(()) };
    let again = unless_spent(recipe(world.recipe().to_json()));
    assert!(again.is_none_or(|own| own.digest() == world.recipe().digest()));
    question(&world, &mut bytes)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
