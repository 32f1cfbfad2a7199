//! What `check` finds, and its figures.

use crate::common::{assert_near, routed};
use cutfill::{Fault, Finding, RouteReport, check_routes};
use serde_json::{Value, json};

fn reports(layers: Value, routes: Value) -> Vec<RouteReport> {
    check_routes(&routed(layers, routes)).unwrap()
}

fn line(y: f64, z: f64) -> Value {
    json!({ "points": [[0, y, z], [200, y, z]] })
}

#[track_caller]
fn assert_finds(report: &RouteReport, fault: Fault, s: f64, value: f64) -> Finding {
    // The meshes have tests of their own.
    let findings: Vec<_> =
        report.findings.iter().filter(|own| own.fault != Fault::Obstructed).collect();
    let [found] = findings[..] else { panic!("{report}") };
    assert_eq!(found.fault, fault);
    assert!(found.from <= found.s && found.s <= found.to);
    assert_near(found.s, s, 0.5);
    assert_near(found.value, value, 0.01);
    found.clone()
}

#[test]
fn volumes_are_those_of_the_prism() {
    // A longer route has the same ends, so the difference is 200 m of plain cross-section.
    let added = |ground: f64| {
        let [short, long] = [200, 400].map(|length| {
            let route = json!({ "spline": { "points": [[0, 0.5, 0], [length, 0.5, 0]] }, "earthworks": { "fill": 45 } });
            reports(json!([{ "type": "flat", "height": ground }]), json!([route])).remove(0)
        });
        [long.cut - short.cut, long.fill - short.fill].map(|volume| volume / 200.0)
    };
    let ([cut, no_fill], [no_cut, fill]) = (added(4.0), added(-3.0));
    assert_near(cut, 4.0 * (6.0 + 4.0), 0.01);
    assert_near(fill, 3.0 * (6.0 + 3.0), 0.01);
    assert_eq!([no_fill, no_cut], [0.0; 2]);
}

#[test]
fn later_layers_that_bury_undermine_or_uncover_a_route_are_found() {
    let after = |height: f64| json!([{ "type": "earthworks" }, { "type": "peak", "center": [120, 0], "height": height, "spread": [25, 1e6] }]);
    let open = json!([{ "spline": line(0.0, 0.0) }]);
    assert_finds(&reports(after(2.0), open.clone())[0], Fault::GroundAbove, 120.0, 2.0);
    assert_finds(&reports(after(-2.0), open)[0], Fault::Unsupported, 120.0, 2.0);

    let bored = json!([{ "spline": line(0.0, 0.0), "sections": [{ "type": "tunnel", "from": 50, "to": 190 }] }]);
    let report = &reports(after(-2.0), bored)[0];
    assert_finds(report, Fault::ThinCover, 120.0, 5.0);
    assert_near(report.cover.unwrap().value, 5.0, 0.01);
}

#[test]
fn a_bridge_through_a_hill_or_under_water_is_found() {
    let bridge = json!([{ "spline": line(0.0, 0.0), "sections": [{ "type": "bridge", "from": 0, "to": 200 }] }]);
    let deep = json!({ "type": "flat", "height": -9 });
    let hill = json!({ "type": "peak", "center": [70, 0], "height": 10, "spread": [25, 1e6] });
    assert_finds(&reports(json!([deep, hill]), bridge.clone())[0], Fault::GroundAbove, 70.0, 1.5);
    let river = json!({ "type": "river", "origin": [70, 0], "level": 1, "depth": 5, "outer": 10 });
    assert_finds(&reports(json!([deep, river]), bridge)[0], Fault::Flooded, 60.0, 1.0);
}

#[test]
fn legs_are_too_close_unless_they_have_spacing_or_headroom() {
    let crossing = |y: f64, limits: Value| {
        let across = json!({ "name": "b", "spline": { "points": [[80, y, -90], [80, y, 90]] }, "limits": limits });
        reports(json!([]), json!([{ "name": "a", "spline": line(0.0, 0.0) }, across]))
    };
    let low = crossing(5.0, json!({}));
    assert_eq!(assert_finds(&low[0], Fault::TooClose, 80.0, 5.0).other, Some((1, "b".into())));
    assert_eq!(assert_finds(&low[1], Fault::TooClose, 90.0, 5.0).other, Some((0, "a".into())));
    let double =
        reports(json!([]), json!([{ "spline": line(0.0, 0.0) }, { "spline": line(0.0, 4.0) }]));
    for fine in [crossing(7.5, json!({})), crossing(0.0, json!({ "spacing": 0 })), double] {
        assert!(fine.iter().all(|report| report.findings.is_empty()), "{}", fine[0]);
    }
}

#[test]
fn a_route_at_the_edge_of_the_world_is_checked() {
    let spline = json!({ "points": [[-1e9, 0, 1e9], [-1e9 + 300.0, 0, 1e9 - 100.0]] });
    assert_eq!(reports(json!([]), json!([{ "spline": spline }]))[0].findings, []);
}

#[test]
fn the_worst_grade_and_radius_come_with_their_distances() {
    let spline =
        json!({ "points": [[0, 0, 0], [100, 0, 0], [200, 6, 0], [300, 6, 0], [300, 6, 100]] });
    let with =
        |limits| reports(json!([]), json!([{ "spline": spline, "limits": limits }])).remove(0);
    let report = with(json!({}));
    let samples: Vec<_> = crate::common::walk(&report.route, 0.01).collect();
    let steepest = samples.iter().max_by(|a, b| a.grade.total_cmp(&b.grade)).unwrap();
    let tightest = samples.iter().max_by(|a, b| a.curvature.total_cmp(&b.curvature)).unwrap();
    assert_near(report.grade.value, steepest.grade, 1e-8);
    assert_near(report.grade.s, steepest.s, 0.02);
    assert_near(report.radius.unwrap().value, 1.0 / tightest.curvature, 0.02);
    assert_near(report.radius.unwrap().s, tightest.s, 0.02);
    assert_eq!(report.findings, []);

    assert_finds(&with(json!({ "max_grade": 0.05 })), Fault::Grade, steepest.s, steepest.grade);
    assert_finds(
        &with(json!({ "min_radius": 30 })),
        Fault::Radius,
        tightest.s,
        report.radius.unwrap().value,
    );
    assert_eq!(reports(json!([]), json!([{ "spline": line(0.0, 0.0) }]))[0].radius, None);
}
