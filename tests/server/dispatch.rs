//! Trains of version 2, which reserve their way.

use cutfill::{EventKind, Recipe, Simulation, World};
use serde_json::{Value, json};

use crate::common::networks::journeys;
use crate::common::{apart, assert_near, directed};

fn line(name: &str, [from, to]: [[f64; 2]; 2]) -> Value {
    json!({ "name": name, "alignment": { "points": [{ "at": from }, { "at": to }], "profile": [{ "at": 0, "height": 0.5 }] } })
}

/// The least distance between cars of the first two trains, and what happens in some seconds.
fn run(keys: Value, seconds: u32) -> (f64, Vec<EventKind>) {
    let (mut simulation, mut least, mut events) =
        (Simulation::new(&directed(keys), 20).unwrap(), f64::MAX, Vec::new());
    for _ in 0..20 * seconds {
        events.extend(simulation.step(1).iter().map(|event| event.kind));
        let [a, b] = [0, 1].map(|train| {
            simulation.cars(train, 1.0).unwrap().map(|car| car.body.position).collect::<Vec<_>>()
        });
        least = a
            .iter()
            .flat_map(|&a| b.iter().map(move |&b| apart(a, b)))
            .chain([least])
            .min_by(f64::total_cmp)
            .unwrap();
    }
    (least, events)
}

#[test]
fn at_a_diamond_one_train_waits_for_the_other() {
    let routes =
        [line("a", [[-1000.0, 0.0], [1000.0, 0.0]]), line("b", [[0.0, -1000.0], [0.0, 1000.0]])];
    let trains = ["a", "b"].map(|route| json!({ "route": route, "at": 200, "cars": 5 }));
    let (least, events) = run(json!({ "routes": routes, "trains": trains }), 150);
    assert!(least > 10.0 && !events.contains(&EventKind::Struck), "{least}");
    assert_eq!(events.iter().filter(|&&kind| kind == EventKind::Arrived(None)).count(), 2);
}

#[test]
fn trains_on_two_routes_along_one_line_do_not_pass_through_each_other() {
    let routes =
        [line("a", [[-1000.0, 0.0], [1000.0, 0.0]]), line("b", [[1000.0, 0.0], [-1000.0, 0.0]])];
    let (least, _) = run(
        json!({ "routes": routes, "trains": [{ "route": "a", "at": 200 }, { "route": "b", "at": 200 }] }),
        120,
    );
    assert!(least > 15.0, "{least}");
}

#[test]
fn a_train_halts_where_rails_end_at_a_road() {
    let road = json!({ "joins": { "start": "rail" }, "track": { "style": "road" }, "alignment": { "elements": [{ "length": 500 }] } });
    let world = directed(
        json!({ "routes": [line("rail", [[0.0; 2], [500.0, 0.0]]), road], "trains": [{ "route": "rail", "at": 100 }] }),
    );
    let mut simulation = Simulation::new(&world, 20).unwrap();
    assert_eq!(simulation.step(20 * 60)[0].kind, EventKind::Arrived(None));
    assert_eq!(simulation.trains().next().unwrap().front.route, 0);
}

#[test]
fn many_trains_share_single_track_and_a_snapshot_holds_their_orders() {
    let mut keys: Value = serde_json::from_str(include_str!("../../golden/networks.json")).unwrap();
    keys["trains"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "stations": ["towns-2", "towns-0"], "cars": 2, "dwell": 5 }));
    let world = World::new(&Recipe::from_json(keys.to_string()).unwrap(), 7).unwrap();
    for (calls, longest) in journeys(&world, 3600, 10) {
        assert!(calls.len() > 8 && longest < 600.0, "{calls:?} {longest}");
    }
    let mut simulation = Simulation::new(&world, 10).unwrap();
    for _ in 0..12 {
        let mut restored = Simulation::restore(&world, &simulation.snapshot()).unwrap();
        assert_eq!(restored.step(470), simulation.step(470));
        assert_eq!(restored.digest(), simulation.digest());
    }
}

#[test]
fn cars_have_their_own_lengths_and_models() {
    let consist = json!([{ "model": "engine", "length": 10 }, { "model": "coach", "count": 2, "length": 24, "bogies": 18 }]);
    let world = directed(
        json!({ "routes": [line("a", [[0.0; 2], [500.0, 0.0]])], "trains": [{ "at": 100, "consist": consist }] }),
    );
    let simulation = Simulation::new(&world, 20).unwrap();
    assert!(simulation.consist(0).unwrap().map(|car| car.model).eq(["engine", "coach", "coach"]));
    for (car, (x, bogies)) in
        simulation.cars(0, 1.0).unwrap().zip([(95.0, 7.0), (78.0, 18.0), (54.0, 18.0)])
    {
        assert_near(car.body.position[0], x, 1e-9);
        assert_near(apart(car.bogies[0].position, car.bogies[1].position), bogies, 1e-9);
    }
}
