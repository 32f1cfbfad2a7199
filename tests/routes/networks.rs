//! Networks of roads and railways, their graph, and what can pass where.

use std::sync::LazyLock;

use cutfill::builder::{Network, NetworkClass};
use cutfill::{
    Change, Grid, Limits, Mobility, NodeKind, Recipe, RecipeBuilder, SiteTable, Travel, World,
};
use serde_json::{Value, json};

use crate::common::folder::Folder;
use crate::common::networks::{detours, faults, journeys, median};
use crate::common::{apart, assert_near, directed, preset, refused};

const TOWNS: &str = include_str!("../../golden/networks.json");
static SMALL: LazyLock<World> =
    LazyLock::new(|| World::new(&Recipe::from_json(TOWNS).unwrap(), 7).unwrap());

/// Flat land with a site at each of some places.
fn sited(places: &[[f64; 2]], keys: Value) -> Value {
    let sites: Vec<_> = places.iter().map(|at| json!({ "at": at })).collect();
    let towns = json!({ "id": "towns", "type": "objectives", "radius": 20, "pad_edge": 10, "sites": sites });
    let mut network = json!({ "name": "ways", "sites": ["towns"], "class": "road" });
    network.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json!({ "layers": [{ "type": "flat", "height": 0 }, towns], "networks": [network] })
}

fn heights(world: &World, grid: &Grid) -> Vec<f64> {
    let mut all = vec![0.0; grid.samples()];
    world.tile(grid, &mut all).unwrap();
    all
}

#[test]
fn islands_have_five_level_objectives_on_one_sound_network() {
    // Seed 13 has a way that must be eased.
    for seed in [0, 13, 22] {
        let world = preset("island", seed);
        assert_eq!((world.drawn_sites().count(), faults(&world)), (5, vec![]), "seed {seed}");
        assert!(median(detours(&world)) < 1.7, "seed {seed}");
    }
}

#[test]
fn a_country_is_sound_its_trains_keep_calling_and_resolved_it_has_the_same_bits() {
    let world = preset("country", 3);
    assert_eq!((world.drawn_sites().count(), faults(&world)), (8, vec![]));
    let lists = [[0, 1, 2], [3, 4, 5], [6, 7, 0], [2, 7, 4]];
    for ((calls, longest), list) in journeys(&world, 7200, 10).into_iter().zip(lists) {
        // It may also halt where it turns back.
        let mut wanted = list.iter().cycle().skip(1).map(|n| format!("towns-{n}")).peekable();
        let made = calls.iter().filter(|call| wanted.next_if_eq(*call).is_some()).count();
        assert!(made >= 6 && longest < 1800.0, "{calls:?} {longest}");
    }
    let json = world.resolved_json();
    assert!(!json.contains("\"networks\"") && !json.contains("\"plan\""));
    let resolved = Recipe::from_json_with(&json, &Limits::untrusted(), |_| Ok(None)).unwrap();
    let (again, grid) =
        (World::new(&resolved, 3).unwrap(), Grid::new([-6500.0; 2], [301; 2], 43.0).unwrap());
    assert_eq!(
        (heights(&again, &grid), again.junctions()),
        (heights(&world, &grid), world.junctions())
    );
}

#[test]
fn threads_change_no_bit() {
    let pool = cutfill::Pool::new(3).unwrap();
    let shared =
        World::with_workers(&Recipe::from_json(TOWNS).unwrap(), 7, SiteTable::DEFAULT, Some(&pool))
            .unwrap();
    assert_eq!((shared.resolved_json(), faults(&SMALL)), (SMALL.resolved_json(), vec![]));
}

#[test]
fn a_later_road_joins_an_earlier_one_and_a_loop_is_built_where_it_saves() {
    let tee = directed(sited(&[[-500.0, 0.0], [500.0, 0.0], [0.0, 1200.0]], json!({ "loops": 0 })));
    assert_eq!((tee.routes().len(), tee.junctions().len()), (2, 1));
    assert!(tee.routes()[1].length() < 1220.0);
    let square = [[0.0, 0.0], [600.0, 0.0], [600.0, 600.0], [0.0, 600.0]];
    let longest = |loops: u32| {
        detours(&directed(sited(&square, json!({ "loops": loops }))))
            .into_iter()
            .max_by(f64::total_cmp)
    };
    assert!(longest(0) > Some(2.0) && longest(1) < Some(1.5));
}

#[test]
fn classes_differ_in_lanes_grade_and_radius() {
    for (class, lanes, grade, radius) in
        [("highway", 4, 0.06, 150.0), ("road", 2, 0.08, 40.0), ("track", 2, 0.14, 15.0)]
    {
        let mut keys = sited(&[[-700.0, 0.0], [600.0, 500.0]], json!({ "class": class }));
        keys["layers"][0] = json!({ "type": "noise", "scale": 400, "amplitude": 25 });
        let world = directed(keys);
        let limits =
            &serde_json::from_str::<Value>(&world.resolved_json()).unwrap()["routes"][0]["limits"];
        assert_eq!(
            (&limits["max_grade"], &limits["min_radius"]),
            (&json!(grade), &json!(radius)),
            "{class}"
        );
        assert_eq!(
            (world.graph().unwrap().lanes(0, 1.0).unwrap().len(), faults(&world)),
            (lanes, vec![]),
            "{class}"
        );
    }
}

#[test]
fn a_way_is_eased_by_the_recipes_rule_and_says_so_or_else_is_refused_by_name() {
    let steep = |ease: Value| {
        let mut keys =
            sited(&[[0.0, 0.0], [400.0, 0.0]], json!({ "max_grade": 0.01, "ease": ease }));
        (keys["version"], keys["layers"][1]["sites"][1]["height"]) = (json!(2), json!(10));
        World::new(&Recipe::from_json(keys.to_string()).unwrap(), 7)
    };
    let message = steep(json!({ "steps": 0 })).unwrap_err().to_string();
    assert!(
        message.starts_with("networks[0].sites: no way reaches `towns-1` at 400, 0"),
        "{message}"
    );
    let notes = steep(json!({ "steps": 2, "grade": 4, "radius": 1 })).unwrap().notes();
    assert!(
        notes.len() == 1 && notes[0].starts_with("route `ways-1`: was eased to a grade of 0."),
        "{notes:?}"
    );
}

#[test]
fn a_site_that_no_way_reaches_is_drawn_again() {
    let mut keys = sited(
        &[],
        json!({ "avoid": [{ "center": [0, 0], "radius": 450 }], "ease": { "steps": 0, "redraws": 20 } }),
    );
    keys["layers"][1] = json!({ "id": "towns", "type": "objectives", "count": 3, "area": [[-600, -600], [600, 600]], "step": 20, "spacing": 400, "radius": 15, "pad_edge": 5 });
    let world = directed(keys);
    assert!(
        world.notes().iter().any(|note| note.contains("no way reached a site at")),
        "{:?}",
        world.notes()
    );
    assert!(
        world.drawn_sites().all(|site| apart(site.position, [0.0; 3]) > 450.0)
            && faults(&world).is_empty()
    );
}

#[test]
fn removing_or_adding_a_way_in_play_moves_nothing_else() {
    let others = |world: &World, name: &str| -> Vec<Vec<[f64; 3]>> {
        let routes = world.routes().iter().filter(|route| route.name() != name);
        routes
            .map(|route| crate::common::walk(route, 7.0).map(|own| own.position).collect())
            .collect()
    };
    for name in SMALL.routes().iter().map(|route| route.name()).filter(|name| name.len() < 8) {
        let change =
            Change::from_bytes(json!({ "type": "remove_route", "name": name }).to_string())
                .unwrap();
        let after = SMALL.changed(&change).unwrap().world;
        assert_eq!(others(&after, name), others(&SMALL, name), "{name}");
        assert_eq!(
            others(&World::new(after.recipe(), 7).unwrap(), name),
            others(&SMALL, name),
            "{name}"
        );
    }
    let lane = json!({ "type": "route", "name": "lane", "track": { "style": "road" }, "plan": { "via": [[-200, -600], [-200, 900]] } });
    let after = SMALL.changed(&Change::from_bytes(lane.to_string()).unwrap()).unwrap().world;
    assert_eq!(others(&after, "lane"), others(&SMALL, "lane"));
}

#[test]
fn a_path_is_a_chain_of_edges_whose_lanes_lie_on_the_road() {
    let graph = SMALL.graph().unwrap();
    assert_eq!(graph.nodes().iter().filter(|node| node.kind == NodeKind::Station).count(), 3);
    let path = graph.path(graph.node("towns-0").unwrap(), 1, Travel::Road).unwrap().unwrap();
    assert_eq!(path.length, graph.distances(0, Travel::Road).unwrap()[1]);
    let mut node = 0;
    for step in &path.steps {
        let edge = graph.edges()[step.edge];
        assert_eq!(node, if step.backward { edge.to } else { edge.from });
        node = if step.backward { edge.from } else { edge.to };
        for lane in graph.lanes(step.edge, 0.05).unwrap() {
            let [x, y, z] = lane.points[lane.points.len() / 2];
            assert_near(
                SMALL.routes()[edge.route].nearest_in_plan([x, z]).unwrap().distance,
                0.5 * lane.width,
                0.01,
            );
            assert!(y > SMALL.height(x, z).unwrap());
        }
    }
    assert_eq!(node, 1);
    let by_rail = graph.path(0, 2, Travel::Rail).unwrap().unwrap();
    assert!(by_rail.steps.iter().all(|step| graph.edges()[step.edge].travel == Travel::Rail));
    assert!(graph.node("town-0").unwrap_err().to_string().contains("towns-0"));
}

#[test]
fn the_mask_knows_slope_water_scatter_bridges_and_tunnels() {
    let round = |x: f64, height: f64, edge: f64| json!({ "type": "stamp", "center": [x, 0], "radius": 30, "height": height, "edge": edge });
    let world = directed(json!({
        "layers": [{ "type": "flat", "height": 0 }, round(-200.0, -20.0, 20.0), round(200.0, 30.0, 60.0), { "type": "sea", "level": -6 }],
        "routes": [{ "track": { "style": "road" }, "spline": { "points": [[-400, 0.2, 0], [400, 0.2, 0]] } }],
        "scatter": [{ "id": "trees", "models": ["oak"], "spacing": 40, "radius": 3 }],
    }));
    let at = |x: f64, z: f64, mobility: Mobility| {
        let mut mask = [0];
        world
            .sampler()
            .passable(&Grid::new([x, z], [1; 2], 1.0).unwrap(), &mobility, &mut mask)
            .unwrap();
        mask[0]
    };
    let (walk, drive) = (Mobility::WALK, Mobility::DRIVE);
    assert_eq!(
        [at(0.0, 0.0, drive) & Mobility::ROUTE, at(-200.0, 0.0, drive)],
        [Mobility::ROUTE, Mobility::BRIDGE]
    );
    assert_eq!(at(200.0, 0.0, drive), Mobility::GROUND | Mobility::TUNNEL);
    assert_eq!(
        [at(-200.0, 20.0, walk), at(-200.0, 20.0, walk.with_max_depth(15.0).with_obstacle(9.0))],
        [0, 1]
    );
    assert_eq!(
        [at(200.0, 60.0, drive), at(200.0, 60.0, drive.with_max_slope(60.0).with_obstacle(9.0))],
        [0, 1]
    );
    let [x, _, z] =
        world.placements(cutfill::Rect::around([0.0, 200.0], 60.0)).unwrap()[0].position;
    assert_eq!(
        [at(x, z, walk), at(x + 6.0, z, walk), at(x, z, walk.with_obstacle(4.0))],
        [0, 1, 1]
    );
}

#[test]
fn faulty_networks_are_refused_with_their_place() {
    for (keys, message) in [
        (json!({ "sites": ["town"] }), "networks[0].sites[0]: "),
        (json!({ "sites": ["towns", "towns"] }), "networks[0].sites[1]: is listed twice"),
        (json!({ "class": "canal" }), "networks[0].class: "),
        (
            json!({ "class": "railway", "track": { "style": "road" } }),
            "networks[0].track.style: a `railway` has rails",
        ),
    ] {
        let found = refused(sited(&[[0.0; 2], [300.0; 2]], keys));
        assert!(found.starts_with(message), "{found}");
    }
    let old = Recipe::from_json(r#"{ "version": 1, "networks": [{ "sites": ["towns"] }] }"#)
        .unwrap_err()
        .to_string();
    assert!(old.starts_with("networks") && old.contains("version"), "{old}");
}

#[test]
fn the_builder_makes_a_network() {
    let track = Network::new().name("roads").class(NetworkClass::Track);
    let json = RecipeBuilder::new(2)
        .base(&Recipe::preset("island").unwrap())
        .network(track)
        .build()
        .unwrap()
        .to_json();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["networks"][0]["class"], "track");
}

#[test]
fn the_command_prints_the_graph_paths_sites_and_masks() {
    let folder = Folder::new();
    folder.write("towns.json", SMALL.resolved_json());
    let run = |verb: &str| folder.run(&format!("{verb} --world towns.json --seed 7")).out;
    let (graph, whole) =
        (SMALL.graph().unwrap(), serde_json::from_str::<Value>(&run("graph")).unwrap());
    assert_eq!(
        (whole["edges"].as_array().unwrap().len(), &whole["nodes"][1]["site"]),
        (graph.edges().len(), &json!("towns-1"))
    );
    let path: Value =
        serde_json::from_str(&run("graph --from towns-0 --to towns-2 --rail --lanes")).unwrap();
    assert_eq!(path["length"], graph.path(0, 2, Travel::Rail).unwrap().unwrap().length);
    assert_eq!(crate::common::rows(&run("sites --drawn"))[2]["rotation"], 80.0);
    assert_eq!(crate::common::rows(&run("sites --entrances")).len(), 6);
    run("tile --drivable --origin -600,0 --size 1 --step 1 -o mask.f32");
    assert_eq!(folder.read("mask.f32"), 1.0_f32.to_le_bytes());
}
