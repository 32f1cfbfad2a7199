//! What every world with a network must be. The tests ask it of a few seeds, and the benchmark of many.
#![allow(clippy::disallowed_methods, reason = "no bits depend on it")]

use std::collections::HashMap;

use cutfill::{
    Along, EventKind, NodeKind, Route, Simulation, Travel, World, check_routes, check_water,
};

/// For each two sites, the shortest way by road over the straight line. It is infinite if there is none.
pub fn detours(world: &World) -> Vec<f64> {
    let (graph, sites) = (world.graph().unwrap(), world.drawn_sites().collect::<Vec<_>>());
    let mut all = Vec::new();
    for (a, site) in sites.iter().enumerate() {
        let distances = graph.distances(a, Travel::Road).unwrap();
        for (b, other) in sites.iter().enumerate().skip(a + 1) {
            let straight =
                (site.position[0] - other.position[0]).hypot(site.position[2] - other.position[2]);
            all.push(distances[b] / straight);
        }
    }
    all
}

pub fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}

/// The most height between the lowest and the highest ground on any pad.
pub fn pad_relief(world: &World) -> f64 {
    let relief = |site: &cutfill::DrawnSite| {
        let (sine, cosine) = site.rotation.to_radians().sin_cos();
        let shares = (-20..=20)
            .flat_map(|i| (-20..=20).map(move |j| [f64::from(i) / 40.0, f64::from(j) / 40.0]));
        let places: Vec<_> = shares
            .filter(|[u, v]| !site.is_round || u.hypot(*v) <= 0.5)
            .map(|[u, v]| [u * site.size[0], v * site.size[1]])
            .map(|[x, z]| {
                [site.position[0] + x * cosine + z * sine, site.position[2] + z * cosine - x * sine]
            })
            .collect();
        let mut heights = vec![0.0_f64; places.len()];
        world.heights(&places, &mut heights).unwrap();
        heights.iter().copied().fold(f64::MIN, f64::max)
            - heights.iter().copied().fold(f64::MAX, f64::min)
    };
    world.drawn_sites().map(relief).fold(0.0, f64::max)
}

pub fn roads(world: &World) -> Vec<&Route> {
    let graph = world.graph().unwrap();
    let is_road =
        |n: usize| graph.edges().iter().any(|edge| edge.route == n && edge.travel == Travel::Road);
    world.routes().iter().enumerate().filter(|own| is_road(own.0)).map(|own| own.1).collect()
}

/// The longest that one road stays within 30 m of another, in metres.
pub fn side_by_side(world: &World) -> f64 {
    let (roads, mut longest) = (roads(world), 0.0_f64);
    for (n, road) in roads.iter().enumerate() {
        for other in roads.iter().enumerate().filter(|own| own.0 != n).map(|own| own.1) {
            let (mut s, mut run) = (0.0, 0.0);
            while s < road.length() {
                let [x, _, z] = road.point(Along::Distance, s).unwrap().position;
                let apart = other.nearest_in_plan([x, z]).unwrap().distance;
                run = if apart < 30.0 { run + 5.0 } else { 0.0 };
                (s, longest) = (s + (apart - 30.0).max(5.0), longest.max(run));
            }
        }
    }
    longest
}

/// All that `check` finds, a line each.
pub fn findings(world: &World) -> Vec<String> {
    let reports = check_routes(world).unwrap();
    let of_routes = reports
        .iter()
        .flat_map(|own| own.findings.iter().map(|found| format!("{}: {found}", own.route.name())));
    of_routes.chain(check_water(world).unwrap().iter().map(ToString::to_string)).collect()
}

/// Whether a train can get from each station to each other, if it may turn back at stations.
pub fn stations_are_connected(world: &World) -> bool {
    let graph = world.graph().unwrap();
    let stations: Vec<_> =
        (0..graph.nodes().len()).filter(|&n| graph.nodes()[n].kind == NodeKind::Station).collect();
    let mut reached = stations[..stations.len().min(1)].to_vec();
    for n in 0..stations.len() {
        let Some(&from) = reached.get(n) else { return false };
        let distances = graph.distances(from, Travel::Rail).unwrap();
        let more: Vec<_> = stations
            .iter()
            .filter(|own| distances[**own].is_finite() && !reached.contains(own))
            .collect();
        reached.extend(more);
    }
    true
}

/// Runs the trains, of which none may be struck. For each it gives the names of the stops at which it
/// arrived, and the longest that it went without arriving, in seconds.
pub fn journeys(world: &World, seconds: u32, rate: u32) -> Vec<(Vec<String>, f64)> {
    let mut simulation = Simulation::new(world, rate).unwrap();
    let mut arrivals: HashMap<u32, Vec<(u64, String)>> = HashMap::new();
    for event in simulation.step(seconds * rate) {
        match event.kind {
            EventKind::Arrived(Some(stop)) => {
                let name = world.line().markers()[stop as usize].name.clone();
                arrivals.entry(event.train).or_default().push((event.tick, name));
            }
            EventKind::Struck | EventKind::PassedRed(_) => {
                panic!("seed {}: {event:?}", world.seed())
            }
            _ => {}
        }
    }
    let journey = |id: u32| {
        let own = arrivals.get(&id).cloned().unwrap_or_default();
        let ticks: Vec<_> =
            [0].into_iter().chain(own.iter().map(|own| own.0)).chain([simulation.tick()]).collect();
        let longest = ticks.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        (own.into_iter().map(|own| own.1).collect(), longest as f64 / f64::from(rate))
    };
    simulation.trains().map(|train| journey(train.id)).collect()
}

/// Each way in which a world's networks are not what they must be, as a line.
pub fn faults(world: &World) -> Vec<String> {
    let (relief, beside) = (pad_relief(world), side_by_side(world));
    let all = [
        (detours(world).contains(&f64::INFINITY), "a site has no road".to_owned()),
        (!stations_are_connected(world), "a station is cut off".to_owned()),
        (relief > 0.05, format!("a pad has {relief:.2} m of relief")),
        (beside > 200.0, format!("two roads run side by side for {beside} m")),
    ];
    all.into_iter().filter(|own| own.0).map(|own| own.1).chain(findings(world)).collect()
}
