//! The route planner.

mod plans;
mod refusals;
mod seeds;
mod straight;

use cutfill::{Along, Recipe, Route, RouteReport, Section, World, check_routes};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde_json::{Value, json};

/// One railway called `main`, over some layers.
fn recipe(layers: Value, plan: Value) -> Value {
    json!({ "version": 1, "layers": layers, "routes": [{ "name": "main", "plan": plan }] })
}

fn build(recipe: &Value, seed: u32) -> cutfill::Result<World> {
    World::new(&Recipe::from_json(recipe.to_string())?, seed)
}

fn place(route: &Route, s: f64) -> DVec3 {
    route.point(Along::Distance, s).unwrap().position.into()
}

fn share(route: &Route, section: Section) -> f64 {
    let own = route.sections().iter().filter(|own| own.section == section);
    own.map(|own| own.to - own.from).sum::<f64>() / route.length()
}

/// The last route's report. It has no finding, keeps a grade and a radius exactly, and passes each of `via`.
#[track_caller]
fn sound(world: &World, [grade, radius]: [f64; 2], via: &[[f64; 2]]) -> RouteReport {
    let mut reports = check_routes(world).unwrap();
    reports.iter().for_each(|own| assert!(own.findings.is_empty(), "seed {}: {own}", world.seed()));
    let report = reports.pop().unwrap();
    assert!(
        report.grade.value <= grade
            && report.radius.is_none_or(|own| own.value >= radius * (1.0 - 1e-9)),
        "{report}"
    );
    for (&at, s) in via.iter().zip(report.route.via()) {
        assert!(place(&report.route, s).xz().distance(DVec2::from(at)) < 0.1, "{at:?}");
    }
    report
}
