//! Turnouts, the network, platforms and markers, in meshes, placements, maps and the command.
#![allow(clippy::disallowed_methods, reason = "the platform's functions are the yardstick")]

use std::collections::BTreeSet;

use crate::common::folder::Folder;
use crate::common::{apart, assert_near, at, preset, refusal, routed, rows, walk};
use cutfill::{
    Fault, Grid, Halt, MarkerKind, Mesh, MeshOptions, Rect, Scene, Section, Side, TrackPlace,
    World, check_routes,
};
use glam::{DQuat, DVec3};
use serde_json::{Value, json};

/// 400 m along +x, half a metre above level ground.
fn main_line() -> Value {
    json!({ "name": "main", "alignment": { "elements": [{ "length": 400 }], "profile": [{ "at": 0, "height": 0.5 }] } })
}

fn with_turnout(mut turnout: Value) -> World {
    (turnout["on"], turnout["at"]) = (json!("main"), json!(100));
    routed(json!([]), json!([main_line(), { "name": "road", "turnout": turnout }]))
}

fn scene(world: &World) -> Scene {
    world
        .sampler()
        .scene(&Grid::new([-20.0, -220.0], [221; 2], 2.0).unwrap(), &MeshOptions::default())
        .unwrap()
}

fn part<'a>(scene: &'a Scene, name: &str) -> &'a Mesh {
    &scene.parts.iter().find(|part| part.name == name).unwrap().mesh
}

/// Where a line along z at some x and y crosses a mesh, in order: 1 where it enters, −1 where it leaves.
fn crossings(meshes: &[&Mesh], x: f64, y: f64) -> Vec<(f64, i32)> {
    let mut found = Vec::new();
    for (mesh, triangle) in
        meshes.iter().flat_map(|mesh| mesh.triangles.iter().map(move |own| (mesh, own)))
    {
        let [a, b, c] =
            triangle.map(|n| DVec3::from(mesh.positions[n as usize]) - DVec3::new(x, y, 0.0));
        let shares = [b.cross(c).z, c.cross(a).z, a.cross(b).z];
        if shares.iter().all(|&own| own > 0.0) || shares.iter().all(|&own| own < 0.0) {
            let sum: f64 = shares.iter().sum();
            found.push((
                (a.z * shares[0] + b.z * shares[1] + c.z * shares[2]) / sum,
                if sum < 0.0 { 1 } else { -1 },
            ));
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found
}

#[test]
fn rails_have_the_60_kg_section_at_standard_gauge() {
    let scene = scene(&routed(json!([]), json!([main_line()])));
    let across = |y: f64| {
        crossings(&[part(&scene, "rails")], 50.3, 0.5 + y)
            .into_iter()
            .map(|own| own.0)
            .collect::<Vec<_>>()
    };
    for (y, width) in [(-0.016, 0.073), (-0.1, 0.0165), (-0.175, 0.15)] {
        assert_near(across(y)[3] - across(y)[2], width, 1e-12);
    }
    assert_near(across(-0.016)[2] - across(-0.016)[1], 1.435, 1e-12);
    assert!(across(0.001).is_empty() && across(-0.177).is_empty());
    let area: f64 = (0..176)
        .map(|n| across(-0.0005 - 0.001 * f64::from(n)))
        .map(|own| 10.0 * (own[1] - own[0]))
        .sum();
    assert_near(area, 77.45, 2.0);
    assert_near(scene.placements[0].position[1] - 0.05, 0.5 - 0.176, 1e-12);
}

#[test]
fn number_nine_has_its_angle_its_lead_curve_and_its_lengths() {
    let world = with_turnout(json!({ "side": "left" }));
    let (road, turnout) = (&world.routes()[1], &world.line().turnouts()[0]);
    let last = at(road, road.length());
    assert_near(at(road, 0.0).position[0], 100.0 - 13.839, 1e-9);
    assert_near(apart(last.position, [100.0, 0.5, 0.0]), 15.73, 1e-9);
    assert_near(last.tangent[2] / last.tangent[0], -1.0 / 9.0, 1e-12);
    assert_near(at(road, 10.0).curvature, -1.0 / 200.0, 1e-12);
    assert_near(turnout.frog, 100.0 + 0.7175 / (0.5 * (1.0_f64 / 9.0).atan()).tan(), 0.003);
    assert_eq!((&*turnout.name, turnout.side, turnout.backward), ("road#start", Side::Left, false));
}

#[test]
fn no_rails_overlap_in_a_turnout_and_flanges_pass() {
    for (side, backward, number) in
        [("right", false, 9), ("left", false, 12), ("right", true, 7), ("left", true, 9)]
    {
        let world = with_turnout(json!({ "side": side, "backward": backward, "number": number }));
        let (scene, turnout) = (scene(&world), &world.line().turnouts()[0]);
        let blades = ["through", "branch"]
            .map(|road| part(&scene, &format!("blade_{road}:{}", turnout.name)));
        let steel = [part(&scene, "rails"), blades[0], blades[1]];
        for (x, y) in (0..300).flat_map(|n| {
            [0.48, 0.4, 0.33].map(|y| {
                (turnout.s + (turnout.clear[0] - turnout.s) * (f64::from(n) + 0.13) / 302.0, y)
            })
        }) {
            let (mut depth, mut last) = (0, 0.0);
            for (z, step) in crossings(&steel, x, y) {
                assert!(
                    (0..=1).contains(&depth) || z - last < 0.0015,
                    "{side} {backward}: {} m deep at {x}, {y}",
                    z - last
                );
                (depth, last) = (depth + step, z);
            }
            assert_eq!(depth, 0, "{side} {backward}: open at {x}, {y}");
            // The flanges of a train on the through track, just inside the gauge.
            for flange in [-0.705, -0.68, 0.68, 0.705].into_iter().filter(|_| y == 0.48) {
                let inside: i32 = crossings(&steel, x, y)
                    .iter()
                    .filter(|own| own.0 < flange)
                    .map(|own| own.1)
                    .sum();
                assert_eq!(inside, 0, "{side} {backward}: a rail is in the way at {x}, {flange}");
            }
        }
    }
}

#[test]
fn blades_swing_about_their_heels_from_one_stock_rail_to_the_other() {
    let world = with_turnout(json!({}));
    let (scene, turnout) = (scene(&world), &world.line().turnouts()[0]);
    let gaps = |degrees: f64| {
        let turned = |n: usize| {
            let own = scene.parts.iter().filter(|part| part.pivot.is_some()).nth(n).unwrap();
            let (pivot, turn) = (
                DVec3::from(turnout.pivots[n]),
                DQuat::from_axis_angle(turnout.axis.into(), degrees.to_radians()),
            );
            assert_eq!(own.pivot, Some(turnout.pivots[n]));
            let positions = own
                .mesh
                .positions
                .iter()
                .map(|&at| (pivot + turn * (DVec3::from(at) - pivot)).into());
            Mesh::new(positions.collect(), own.mesh.triangles.clone())
        };
        let x = turnout.pivots[0][0] - 6.0;
        let rails = crossings(&[part(&scene, "rails")], x, 0.48);
        [
            rails[2].0 - crossings(&[&turned(0)], x, 0.48)[1].0,
            crossings(&[&turned(1)], x, 0.48)[0].0 - rails[1].0,
        ]
    };
    let [normal, reverse] = [0.0, turnout.swing].map(gaps);
    assert!(normal[0].abs() < 0.001 && reverse[1].abs() < 0.001, "{normal:?} {reverse:?}");
    assert!(
        (0.14..0.16).contains(&normal[1]) && (0.14..0.16).contains(&reverse[0]),
        "{normal:?} {reverse:?}"
    );
}

fn junction() -> World {
    World::new(
        &cutfill::Recipe::from_json(include_str!("../../golden/recipes/line.json")).unwrap(),
        7,
    )
    .unwrap()
}

#[test]
fn a_walk_never_jumps_whatever_the_turnouts_say() {
    let world = junction();
    let position = |place: TrackPlace| at(&world.routes()[place.route], place.s).position;
    let mut ends = BTreeSet::new();
    for (setting, route, backward) in (0..8)
        .flat_map(|n| [(n, 0, false), (n, 0, true), (n, 1, false), (n, 1, true), (n, 4, true)])
    {
        let reversed: Vec<_> = (0..3).filter(|n| setting >> n & 1 == 1).collect();
        let from = TrackPlace {
            route,
            s: if backward { world.routes()[route].length() } else { 0.0 },
            backward,
        };
        let (whole, mut place) = (world.line().follow(from, 1000.0, &reversed).unwrap(), from);
        loop {
            let step = world.line().follow(place, 0.7, &reversed).unwrap();
            assert_near(apart(position(place), position(step.place)), 0.7 - step.left, 0.001);
            place = step.place;
            if step.halt != Halt::Arrived {
                assert_eq!((step.halt, place), (whole.halt, whole.place));
                assert_eq!(world.line().follow(place, 5.0, &reversed).unwrap().left, 5.0);
                break;
            }
        }
        ends.insert((route, backward, place.route, whole.halt == Halt::End));
    }
    // Up to down and to the siding, down to up, and the siding to up; and each is barred sometimes.
    assert!(
        [
            (0, false, 1, true),
            (0, false, 4, true),
            (1, true, 0, true),
            (4, true, 0, true),
            (4, true, 3, false),
            (1, false, 1, false)
        ]
        .iter()
        .all(|own| ends.contains(own)),
        "{ends:?}"
    );
    assert!(
        check_routes(&world)
            .unwrap()
            .iter()
            .all(|report| report.findings.iter().all(|own| own.fault != Fault::TooClose))
    );
}

#[test]
fn a_branch_of_any_shape_makes_a_turnout_and_a_loop_goes_round() {
    let branch = json!({ "elements": [{ "length": 60, "radius": 190, "start": [50, 0], "bearing": 90 }], "profile": [{ "at": 0, "height": 0.5 }] });
    let ring = json!({ "elements": [{ "length": 628.318_530_7, "radius": 100, "start": [0, 900] }], "closed": true });
    let world = routed(
        json!([]),
        json!([{ "alignment": branch, "joins": { "start": "main" } }, main_line(), { "alignment": ring }]),
    );
    let turnout = &world.line().turnouts()[0];
    assert_eq!((turnout.through, turnout.s, turnout.side), (1, 50.0, Side::Right));
    assert_near(turnout.frog, 50.0 + (2.0 * 190.0 * 1.435_f64).sqrt(), 0.005);
    let round = |distance| {
        world.line().follow(TrackPlace { route: 2, s: 10.0, backward: true }, distance, &[])
    };
    assert_near(round(20.0).unwrap().place.s, 618.318_530_7, 1e-9);
    assert!(round(1e300).unwrap_err().to_string().contains("limit of 1000000 tracks"));
}

#[test]
fn platforms_follow_curves_at_their_distance_with_their_doors() {
    let platforms = json!([{ "name": "Bend", "at": 150, "length": 100, "to": "down", "doors": 20 }, { "at": 150, "length": 60, "width": 3 }]);
    let curve = json!({ "elements": [{ "length": 300, "radius": 500 }], "profile": [{ "at": 0, "height": 0.5 }] });
    let world = routed(
        json!([]),
        json!([{ "name": "up", "alignment": curve, "platforms": platforms }, { "name": "down", "offset": { "of": "up", "distance": -12 } }]),
    );
    let edges: Vec<_> =
        world.line().platforms().iter().map(|own| (own.route, own.side, own.opposite)).collect();
    assert_eq!(
        edges,
        [(0, Side::Left, Some(1)), (1, Side::Right, Some(0)), (0, Side::Right, None)]
    );
    let (scene, radius) = (scene(&world), |at: &[f64; 3]| at[0].hypot(at[2] - 500.0));
    let tops = part(&scene, "platforms").positions.iter().filter(|at| (at[1] - 1.6).abs() < 1e-9);
    let radii: BTreeSet<_> = tops.map(|at| (radius(at) * 1000.0).round() as i64).collect();
    assert_eq!(
        Vec::from_iter(radii),
        [495_400, 498_160, 498_280, 498_400, 501_600, 505_990, 506_010, 510_400]
    );
    let model = world.recipe().models().iter().position(|name| name == "screen_door").unwrap();
    let leaves: BTreeSet<_> = scene
        .placements
        .iter()
        .filter(|own| own.model as usize == model)
        .map(|own| (own.group, own.id))
        .collect();
    assert_eq!(leaves.len(), 80);
    assert!(check_routes(&world).unwrap().iter().all(|report| report.findings.is_empty()));
}

#[test]
fn check_finds_a_platform_or_a_signal_that_is_in_the_way() {
    let mut route = main_line();
    route["platforms"] = json!([{ "at": 100, "length": 40, "edge": 1.3 }]);
    route["markers"] = json!([{ "type": "signal", "at": 300, "offset": -1.2, "backward": true }]);
    let world = routed(json!([]), json!([route]));
    let found: Vec<_> = check_routes(&world)
        .unwrap()
        .remove(0)
        .findings
        .into_iter()
        .map(|own| own.by.unwrap())
        .collect();
    assert_eq!(found, ["platforms", "signal"]);
    let signal = world.placements(Rect::around([300.0, -1.2], 0.1)).unwrap()[0];
    assert_eq!(
        (signal.position, world.recipe().groups()[signal.group as usize].as_str()),
        ([300.0, 0.5, -1.2], "main#markers")
    );
    assert!((DQuat::from_array(signal.rotation) * DVec3::Z).distance(DVec3::X) < 1e-12);
}

#[test]
fn tiles_hold_every_part_of_the_line_once() {
    let world = junction();
    let count = |tiles: &[Grid]| {
        let mut options = MeshOptions::default();
        options.portal_step = 2.0;
        let scenes: Vec<_> =
            tiles.iter().map(|grid| world.sampler().scene(grid, &options).unwrap()).collect();
        let built = scenes
            .iter()
            .flat_map(|scene| &scene.parts)
            .filter(|part| !["terrain", "sills"].contains(&part.name.as_str()));
        (
            built.map(|part| part.mesh.triangles.len()).sum::<usize>(),
            scenes.iter().map(|scene| scene.placements.len()).sum::<usize>(),
        )
    };
    let small: Vec<_> =
        (0..24).map(|n| Grid::tile([n % 6 - 3, n / 6 - 2], 33, 2.0).unwrap()).collect();
    assert_eq!(count(&small), count(&[Grid::new([-192.0, -128.0], [193, 129], 2.0).unwrap()]));
}

#[test]
fn metro_is_a_double_track_with_31_stations_that_passes_check() {
    let world = preset("metro", 3);
    let (line, up) = (world.line(), &world.routes()[0]);
    assert_near(up.length(), 39_000.0, 0.01);
    assert_eq!(line.platforms().iter().map(|own| &own.name).collect::<BTreeSet<_>>().len(), 31);
    let sections =
        line.platforms().iter().map(|own| at(&world.routes()[own.route], own.from).section);
    assert_eq!(
        [Section::Tunnel, Section::Bridge]
            .map(|wanted| sections.clone().filter(|&own| own == wanted).count()),
        [44, 18]
    );
    assert_eq!(
        (
            line.turnouts().len(),
            line.markers().iter().filter(|own| own.kind == MarkerKind::Stop).count()
        ),
        (12, 62)
    );
    assert!(walk(up, 10.0).all(|sample| sample.cant * sample.curvature > -1e-7));
    for report in check_routes(&world).unwrap() {
        assert!(report.findings.is_empty(), "{report}");
    }
}

#[test]
fn an_island_underground_lies_in_one_closed_hall() {
    let mut up = main_line();
    up["alignment"]["profile"][0]["height"] = json!(-20);
    up["platforms"] = json!([{ "at": 200, "length": 100, "to": "down" }]);
    let scene = scene(&routed(
        json!([]),
        json!([up, { "name": "down", "offset": { "of": "main", "distance": 13 } }]),
    ));
    let walls = |x| crossings(&[part(&scene, "lining"), part(&scene, "walls")], x, -18.0).len();
    assert_eq!([walls(100.3), walls(200.3)], [8, 4]);
    let swapped = part(&scene, "lining").positions.iter().map(|&[x, y, z]| [x, z, y]).collect();
    let lining = Mesh::new(swapped, part(&scene, "lining").triangles.clone());
    for z in (0..1800).map(|n| -2.5003 + 0.01 * f64::from(n)) {
        assert!(
            crossings(&[&lining], 200.3, z).iter().any(|own| own.0 > -16.0),
            "no ceiling at {z}"
        );
    }
}

#[test]
fn a_platform_through_a_portal_has_its_hall_inside_and_leaves_the_track_free() {
    for portal in [153.0, 160.0, 175.0, 190.0, 248.5] {
        for [from, to] in [[portal, 400.0], [0.0, portal]] {
            let mut line = main_line();
            line["sections"] = json!([{ "type": "tunnel", "from": from, "to": to }]);
            line["platforms"] = json!([{ "at": 200, "length": 100 }]);
            let world = routed(json!([]), json!([line]));
            assert_eq!(check_routes(&world).unwrap()[0].findings, [], "{from} to {to}");
            let scene = scene(&world);
            let mut wide = part(&scene, "lining").positions.iter().filter(|at| at[2] > 5.0);
            assert!(wide.all(|at| (from..to).contains(&at[0])), "{from} to {to}");
        }
    }
}

#[test]
fn bad_lines_are_refused_by_their_place() {
    let turnout = |at: f64, more: Value| {
        let mut keys = json!({ "on": "main", "at": at });
        keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({ "turnout": keys })
    };
    let from = |x: f64, bearing: f64| json!({ "joins": { "start": "main" }, "alignment": { "elements": [{ "length": 9, "start": [x, 0], "bearing": bearing }], "profile": [{ "at": 0, "height": 0.5 }] } });
    let beside = |distance: f64, more: Value| json!({ "name": "down", "offset": { "of": "main", "distance": distance }, "platforms": more });
    for (routes, words) in [
        (
            vec![turnout(5.0, json!({}))],
            "routes[1].turnout.at: one end of it lies 8.839 m before the route's start",
        ),
        (vec![turnout(50.0, json!({ "radius": 400 }))], "turnout.radius: its curve takes"),
        (
            vec![turnout(50.0, json!({ "rear": 12 }))],
            "turnout: its rails do not cross those of `main`",
        ),
        (
            vec![turnout(50.0, json!({})), turnout(60.0, json!({}))],
            "routes[2]: its turnout overlaps another near chainage 46.161",
        ),
        (
            vec![beside(2.0, json!([])), turnout(50.0, json!({ "to": "down" }))],
            "turnout.to: `down` lies only 2.000 m away",
        ),
        (
            vec![beside(5.0, json!([])), turnout(50.0, json!({ "to": "down", "side": "left" }))],
            "turnout.side: `down` lies to the right",
        ),
        (vec![from(400.5, 90.0)], "joins.start: misses `main` by 0.500 m"),
        (vec![from(400.0, 95.0)], "at an angle of over 2°"),
        (
            vec![from(400.0, 90.0), from(400.0, 91.0)],
            "routes[2].joins.start: that end of `main` leads to another track already",
        ),
        (
            vec![beside(3.5, json!([{ "at": 200, "to": "main" }]))],
            "platforms[0].to: leaves 0.30 m for the island",
        ),
        (
            vec![beside(9.0, json!([{ "at": 20 }]))],
            "platforms[0].length: along `down`, one end lies 75.000 m before",
        ),
        (
            vec![beside(9.0, json!([{ "at": 200, "doors": 50 }]))],
            "platforms[0].doors: take 225.44 m of its 190",
        ),
    ] {
        let message = refusal([main_line()].into_iter().chain(routes).collect());
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_command_lists_the_line_and_keeps_names_as_text() {
    let folder = Folder::new();
    let mut recipe: Value =
        serde_json::from_str(include_str!("../../golden/recipes/line.json")).unwrap();
    recipe["routes"][0]["markers"][0]["name"] = json!("=cmd|' /C calc'!A0, \"x\"");
    folder.write("line.json", recipe);
    let ask = |line: &str| folder.run(&format!("{line} --world line.json")).out;
    assert!(
        ask("line markers")
            .contains("\n\"'=cmd|' /C calc'!A0, \"\"x\"\"\",signal,up,100,100,forward,")
    );
    assert_eq!(
        rows(&ask("line turnouts")).iter().map(|row| row["turnout"].clone()).collect::<Vec<_>>(),
        ["crossover#start", "crossover#end", "points#start"]
    );
    assert_eq!(ask("line joins"), "route,end,other,other_end\nsiding,start,points,end\n");
    assert_eq!(rows(&ask("line platforms"))[1]["opposite"], "up");
    let end = rows(&ask("line follow up --from 0 --distance 900 --reverse points#start")).remove(0);
    assert_eq!([&end["route"], &end["halt"]], ["siding", "end"]);
    assert_eq!(rows(&ask("route up --curves"))[0]["R"], 500.0);
    assert_eq!(rows(&ask("route --chainage K0+120.5,7"))[0]["s"], 120.5);
    assert_eq!(
        rows(&ask("route --simplify 0.05")).len(),
        junction().routes()[0].polyline(0.05).unwrap().len()
    );
    assert_eq!(rows(&ask("route --count 9 --simplify 100")).len(), 2);
    assert_eq!(
        ask("digest"),
        format!(
            "recipe {}\n",
            cutfill::Recipe::from_json(folder.read("line.json")).unwrap().digest()
        )
    );
    for bad in [
        "route --chainage K9+000",
        "route --simplify -1",
        "route",
        "line follow --from 0 --distance 1 --reverse x",
    ] {
        assert_eq!(folder.feed(&format!("{bad} --world line.json"), b"").status, 2, "{bad}");
    }
    ask("map --size 400 -o line.png");
    let mut picture =
        png::Decoder::new(std::io::Cursor::new(folder.read("line.png"))).read_info().unwrap();
    let mut pixels = vec![0; picture.output_buffer_size().unwrap()];
    picture.next_frame(&mut pixels).unwrap();
    let shows = |is: fn(&[u8]) -> bool| pixels.chunks(3).any(is);
    assert!(
        shows(|own| own[0] > 240 && own[2] < 80)
            && shows(|own| own[0] < 40 && own[2] > 190)
            && shows(|own| own[0] > 200 && own[1] < 40)
    );
}
