//! The server's side: trains, the ground truth, digests, replays and the audit.

#[path = "../common/mod.rs"]
mod common;

mod agreement;
mod audit;
mod budget;
mod command;
mod dispatch;
mod objects;
mod policies;
mod rays;
mod replays;
mod traces;
mod traffic;
mod trains;
mod walker;

use cutfill::{Collider, Event, EventKind, Input, Simulation, Surface, TrainDesign, World};
use serde_json::Value;

fn collider(world: &World, surface: &Surface) -> Collider {
    Collider::new(world, surface, Collider::DEFAULT_CACHE).unwrap()
}

fn railway() -> World {
    let recipe = cutfill::Recipe::from_json(include_str!("../../examples/railway.json"));
    World::new(&recipe.unwrap(), 424_242).unwrap()
}

fn add(simulation: &mut Simulation, train: Value) -> cutfill::Result<()> {
    simulation.apply(&Input::Add(TrainDesign::from_json(train.to_string())?))
}

/// Steps up to the first event that is `wanted`, within an hour.
#[track_caller]
fn until(simulation: &mut Simulation, wanted: impl Fn(EventKind) -> bool) -> Event {
    let mut ticks = 0..3600 * simulation.rate();
    ticks
        .find_map(|_| simulation.step(1).iter().copied().find(|own| wanted(own.kind)))
        .expect("it never came")
}

fn is_arrival(kind: EventKind) -> bool {
    matches!(kind, EventKind::Arrived(_))
}
