//! Counted work and memory, progress, cancelling, and the steps that must not be quadratic.

use std::thread;

use cutfill::{
    Audit, Bores, Budget, Change, Collider, ErrorKind, Grid, Input, Limits, Match, MatchOptions,
    MeshOptions, PRESETS, Policy, Recipe, Replay, ReplayOptions, Shot, Sighting, Simulation, Stage,
    Standing, Surface, World, check_routes,
};
use serde_json::{Value, json};

use crate::collider;
use crate::common::{made, preset};

/// It counts, but is never spent.
const AMPLE: Limits = {
    let mut limits = Limits::HIGHEST;
    limits.effort = u32::MAX - 1;
    limits
};

fn within(mut keys: Value, limits: &Limits) -> cutfill::Result<World> {
    keys["version"] = json!(1);
    World::new(&Recipe::from_json_with(keys.to_string(), limits, |_| Ok(None))?, 7)
}

fn steps(world: &World) -> u64 {
    world.budget().progress().steps
}

fn verified(file: &[u8], limits: Limits) -> cutfill::Result<Replay> {
    let mut replay = Replay::new(&ReplayOptions::DEFAULT.with_limits(limits));
    replay.feed(file)?;
    replay.run(u64::MAX).map(|()| replay)
}

fn recorded(world: &World, rate: u32, play: impl FnOnce(&mut Match)) -> Vec<u8> {
    let options = MatchOptions::DEFAULT.with_checkpoint_every(if rate == 1 { 65_536 } else { 0 });
    let mut live = Match::new(Simulation::new(world, rate).unwrap(), &options).unwrap();
    play(&mut live);
    live.finish().unwrap();
    live.take_bytes()
}

/// A loop of 119 m with some markers, and two trains that would take 500,000 km to halt.
fn roundabout(kinds: &[&str], count: u32) -> Value {
    let markers = (0..count).flat_map(|n| {
        kinds
            .iter()
            .map(move |kind| json!({ "type": kind, "at": 110.0 * f64::from(n) / f64::from(count) }))
    });
    let points = [[20, 1, 0], [0, 1, 20], [-20, 1, 0], [0, 1, -20]];
    let train = |at| json!({ "at": at, "cars": 1, "spacing": 1, "speed": 1000, "acceleration": 1000, "braking": 0.001 });
    json!({
        "routes": [{ "spline": { "points": points, "closed": true }, "markers": markers.collect::<Value>() }],
        "trains": [train(9), train(60)],
    })
}

#[test]
fn under_the_untrusted_limits_the_presets_load_and_an_hour_of_metro_verifies() {
    // Planning `country` takes longer than they allow. `networks.rs` loads it resolved.
    for preset in PRESETS.iter().filter(|preset| preset.name != "country") {
        let recipe =
            Recipe::from_json_with(preset.json, &Limits::untrusted(), |_| Ok(None)).unwrap();
        for seed in [0, 1, 424_242] {
            let world = World::new(&recipe, seed).unwrap();
            assert_eq!(
                world.digest(),
                World::new(&Recipe::preset(preset.name).unwrap(), seed).unwrap().digest()
            );
        }
    }
    let hour = recorded(&preset("metro", 0), 60, |live| _ = live.step(3600 * 60).unwrap());
    assert_eq!(verified(&hour, Limits::untrusted()).unwrap().verdict().standing, Standing::Whole);
}

#[test]
fn a_budget_changes_no_answer_and_refuses_at_one_step() {
    let keys = json!({ "base": "crossing" });
    let whole = within(keys.clone(), &AMPLE).unwrap();
    assert_eq!(whole.resolved_json(), preset("crossing", 7).resolved_json());
    let millions = (steps(&whole) / 1_000_000) as u32;
    assert!(within(keys.clone(), &AMPLE.with_effort(millions + 1)).is_ok());
    // Wherever it is stopped, what comes out is the refusal, and never a route of made-up ground.
    for effort in [1, 10, 50, millions / 2, millions * 9 / 10, millions] {
        let error = within(keys.clone(), &AMPLE.with_effort(effort)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
        assert!(
            error.cause().contains(&format!("{effort} million steps of `effort`"))
                && !error.place().is_empty(),
            "{error}"
        );
    }
}

#[test]
fn one_budget_covers_all_the_changes_of_a_replay() {
    let plan = |n: u32| {
        json!({ "type": "route", "name": "a", "plan": { "via": [[0, 0], [600, n]] } }).to_string()
    };
    let file = |count| {
        recorded(&made(json!({ "base": "highlands" })), 60, |live| {
            (0..count).for_each(|n| {
                live.apply(&Input::Change(Change::from_bytes(plan(n)).unwrap())).unwrap()
            });
        })
    };
    let one = verified(&file(1), AMPLE).unwrap().budget().progress().steps;
    let limits = AMPLE.with_effort((2 * one / 1_000_000) as u32);
    assert!(verified(&file(1), limits).is_ok());
    assert_eq!(verified(&file(4), limits).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn memory_is_counted_while_it_is_held() {
    let corners: Vec<_> = (0..200).map(|n| [f64::from(n) / 50.0, 8.0 + f64::from(n % 2)]).collect();
    let route = json!({ "alignment": { "elements": [{ "length": 600, "radius": 10 }] }, "sweeps": [{ "corners": corners }] });
    let world = within(json!({ "routes": [route] }), &Limits::untrusted().with_memory(16)).unwrap();
    let mut near = collider(&world, &Surface::DEFAULT);
    assert_eq!(
        near.floor([0.0, 5.0, 0.0]).unwrap_err().to_string(),
        "point: passes the limit of 16 MiB of `memory`"
    );
    assert_eq!(world.budget().progress().bytes, 0);

    // The cache keeps to half of it, whatever it was given.
    (0..300).for_each(|n| _ = near.height(1000.0 + 32.0 * f64::from(n), 0.0).unwrap());
    assert!((6 << 20..=8 << 20).contains(&world.budget().progress().bytes));
    drop(near);
    assert_eq!(world.budget().progress().bytes, 0);
}

#[test]
fn long_calls_report_progress_and_can_be_cancelled_from_another_thread() {
    let (budget, metro) = (Budget::new(&Limits::default()), preset("metro", 0));
    let watched = metro.with_budget(&budget);
    let far = json!({ "version": 1, "base": "highlands", "routes": [{ "plan": { "via": [[0, 0], [9000, 0], [9000, 9000], [0, 30_000]] } }] });
    let far = Recipe::from_json(far.to_string()).unwrap().with_budget(&budget);
    let day = recorded(&metro, 60, |live| _ = live.step(2 * 3600 * 60).unwrap());
    let verify = || {
        let mut replay = Replay::with_budget(&ReplayOptions::DEFAULT, &budget);
        replay.feed(&day).and_then(|()| replay.run(u64::MAX))
    };
    let calls: [(Stage, &dyn Fn() -> cutfill::Result<()>); 4] = [
        (Stage::Planning, &|| World::new(&far, 1).map(drop)),
        (Stage::Checking, &|| check_routes(&watched).map(drop)),
        (Stage::Meshing, &|| {
            watched.sampler().whole_scene(Some(2.0), &MeshOptions::default()).map(drop)
        }),
        (Stage::Verifying, &verify),
    ];
    for (stage, call) in calls {
        budget.renew();
        let error = thread::scope(|scope| {
            scope.spawn(|| {
                while budget.progress().share == 0.0 {
                    thread::yield_now();
                }
                budget.cancel();
            });
            call().unwrap_err()
        });
        assert_eq!(
            (error.kind(), error.cause(), budget.progress().stage),
            (ErrorKind::Cancelled, "was cancelled", stage)
        );
        assert!(budget.progress().share < 1.0 && watched.height(0.0, 0.0).is_err());
    }
    budget.renew();
    watched
        .sampler()
        .scene(&Grid::tile([0, 0], 17, 1.0).unwrap(), &MeshOptions::default())
        .unwrap();
    assert_eq!(budget.progress().share, 1.0);
}

#[test]
fn a_tick_does_not_grow_with_the_signals_and_stops_of_a_loop() {
    let per_tick = |count| {
        let mut simulation =
            Simulation::new(&within(roundabout(&["signal", "stop"], count), &AMPLE).unwrap(), 60)
                .unwrap();
        simulation.world().budget().renew();
        simulation.try_step(50).unwrap();
        steps(simulation.world())
    };
    assert!(per_tick(2000) < 2 * per_tick(20));
}

#[test]
fn a_coil_costs_what_its_length_does() {
    for rise in [0.0, 0.01, -0.01] {
        let coil = |length: f64| {
            let profile =
                json!([{ "at": 0, "height": 0 }, { "at": length, "height": rise * length }]);
            let alignment =
                json!({ "elements": [{ "length": length, "radius": 6 }], "profile": profile });
            let route = json!({ "earthworks": { "style": "none" }, "alignment": alignment });
            steps(&within(json!({ "routes": [route] }), &AMPLE).unwrap())
        };
        assert!(coil(12_000.0) < 5 * coil(3000.0), "{rise}");
    }
}

#[test]
fn a_wide_spot_costs_no_more_than_its_width() {
    let search = |radius| {
        let layers = json!([
            { "type": "wave", "amplitude": 1, "frequency": [0.05, 0] },
            { "type": "objectives", "area": [[-200, -200], [200, 200]], "radius": radius, "step": 1, "relief": 0.001 },
        ]);
        let budget = Budget::new(&AMPLE);
        let recipe =
            Recipe::from_json(json!({ "version": 1, "layers": layers }).to_string()).unwrap();
        assert_eq!(
            World::new(&recipe.with_budget(&budget), 0).unwrap_err().place(),
            "layers[1].count"
        );
        budget.progress().steps
    };
    assert!(search(64) < 2 * search(8));
}

#[test]
fn samples_that_share_no_cells_count_for_more() {
    let layers = ["plateaus", "craters", "mounds"].map(|kind| json!({ "type": kind }));
    for layer in layers.into_iter().chain([json!({ "type": "noise", "style": "damped" })]) {
        let world = within(json!({ "layers": [layer] }), &AMPLE).unwrap();
        let [fine, coarse] = [0.5, 1000.0].map(|step| {
            world.budget().renew();
            let grid = Grid::tile([0, 0], 65, step).unwrap();
            world.sampler().tile(&grid, &mut [0.0; 65 * 65]).unwrap();
            steps(&world)
        });
        assert!(2 * coarse > 3 * fine, "{layer}: {coarse} and {fine}");
    }
}

#[test]
fn a_plan_that_must_wind_for_its_grade_blames_the_grade() {
    let plan = json!({ "via": [[0, 0], [300, 0]], "min_radius": 2, "max_grade": 0.001 });
    let error =
        within(json!({ "base": "highlands", "routes": [{ "plan": plan }] }), &AMPLE).unwrap_err();
    assert_eq!(error.place(), "routes[0].plan.max_grade", "{error}");
}

#[test]
fn no_sighting_or_shot_takes_over_five_million_steps_once_its_tiles_are_cached() {
    for (name, step) in [("yamaai", 0.5), ("yamaai", 0.02), ("metro", 0.5)] {
        let world = preset(name, 0).with_budget(&Budget::new(&AMPLE));
        let collider = Collider::new(&world, &Surface::DEFAULT.with_step(step), u64::MAX).unwrap();
        let policy =
            Policy::DEFAULT.with_radius(20.0).with_tolerance(5.0).with_range(1e10).with_speed(20.0);
        let mut audit = Audit::new(collider, &policy).unwrap();
        let mut judge = |player| {
            let mut costs = Vec::new();
            for (n, to) in
                [[4.0, -1e9, 4.0], [3.0, -900.0, 0.0], [23.0, 12.5, -26.0], [23.0, 60.0, -26.0]]
                    .into_iter()
                    .enumerate()
            {
                world.budget().renew();
                audit.shot(&Shot::new(player, 0.0, [-2.0, 30.0, -2.0], to)).unwrap();
                costs.push(steps(&world));
                world.budget().renew();
                audit.sighting(&Sighting::new(player, n as f64, to)).unwrap();
                costs.push(steps(&world));
            }
            costs
        };
        judge(0);
        let costs = judge(1);
        assert!(costs.iter().all(|&own| own < 5_000_000), "{name}, {step}: {costs:?}");
    }
}

#[test]
fn a_replay_keeps_only_the_latest_of_its_events() {
    let sections: Vec<_> =
        (0..20).map(|n| json!({ "type": "bridge", "from": 5 * n, "to": 5 * n + 2 })).collect();
    let mut keys = roundabout(&[], 0);
    (keys["routes"][0]["sections"], keys["trains"]) = (
        json!(sections),
        json!([{ "cars": 1, "speed": 1000, "acceleration": 1000, "braking": 1000 }]),
    );
    let mut events = 0;
    let file = recorded(&made(keys), 1, |live| events = live.step(1000).unwrap().len());
    let replay = verified(&file, Limits::default()).unwrap();
    let kept = replay.simulation().unwrap().events();
    assert!(
        events > 2 * 65_536 && kept.len() <= 65_536 && kept[kept.len() - 1].tick == 1000,
        "{events}"
    );
}

#[test]
fn sweeping_and_clipping_along_a_route_draw_on_a_budget() {
    // A cusp, which takes many short cells.
    let points = json!([[-20, 0, 0], [20, 0, 0], [1e-300, 60, 1], [0, 0, 0]]);
    let world = within(json!({ "routes": [{ "spline": { "points": points } }] }), &AMPLE).unwrap();
    let route = &world.routes()[0];
    let (outline, span) = (route.clearance(), [0.0, route.length()]);
    let budget = Budget::new(&AMPLE);
    let spent = || budget.progress().steps;

    let swept = route.sweep_with_budget(&outline, true, span, 0.01, &budget).unwrap();
    assert_eq!(swept.triangles, route.sweep(&outline, true, span, 0.01).unwrap().triangles);
    assert!(spent() > swept.triangles.len() as u64);
    let bores = Bores::along_with_budget(route, &outline, span, &budget).unwrap();
    let before = spent();
    swept.clip(&bores).unwrap();
    assert!(spent() > before);

    let small = Budget::new(&Limits::untrusted().with_effort(1));
    let error = route.sweep_with_budget(&outline, true, span, 1e-4, &small).unwrap_err();
    assert_eq!(error.to_string(), "sweep: passes the limit of 1 million steps of `effort`");
    let error = Bores::along_with_budget(route, &outline, span, &small).unwrap_err();
    assert_eq!(error.to_string(), "bores: passes the limit of 1 million steps of `effort`");
}
