//! Any objects, policies, sightings and shots are judged or refused, with finite answers, and their
//! replay gives the same offences.
#![no_main]

use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};
use cutfill::{
    Cue, Match, MatchOptions, Offence, Policy, Recipe, Replay, ReplayOptions, Shot, Sighting,
    Simulation, Stance, Standing, World,
};
use cutfill_fuzz::{BUDGET, metered, number, unless_refused, unless_spent};
use serde_json::{Value, json};

static YAMAAI: LazyLock<World> = LazyLock::new(|| {
    World::new(&Recipe::preset("yamaai").unwrap(), 424_242).unwrap().with_budget(&BUDGET)
});

const POLICY_KEYS: [&str; 12] = [
    "speed",
    "jump",
    "step",
    "slope",
    "tolerance",
    "radius",
    "gravity",
    "jitter",
    "latency",
    "flight",
    "wall",
    "range",
];
const STANCES: [Stance; 4] =
    [Stance::OnFoot, Stance::OnObject, Stance::InVehicle, Stance::Teleported];

fn three(bytes: &mut Unstructured, range: [f64; 2]) -> Result<[f64; 3]> {
    Ok([number(bytes, range)?, number(bytes, range)?, number(bytes, range)?])
}

/// Most places lie on the diorama's ground, so that things meet.
fn point(bytes: &mut Unstructured) -> Result<[f64; 3]> {
    let [x, y, z] = three(bytes, [-1e9, 1e9])?;
    Ok([x, y + YAMAAI.height(x, z).unwrap_or(0.0), z])
}

fn cue(bytes: &mut Unstructured) -> Result<Value> {
    let (id, size) = (bytes.int_in_range(0..=3)?, three(bytes, [0.001, 1e5])?);
    let mut cue = match bytes.int_in_range(0..=7)? {
        0 => json!({ "type": "box", "size": size }),
        1 => json!({ "type": "hollow", "size": size }),
        2 => json!({ "type": "capsule", "radius": size[0], "height": 2.0 * size[0] + size[1] }),
        3 => {
            let corners = (0..4).map(|_| three(bytes, [-1e5, 1e5])).collect::<Result<Vec<_>>>()?;
            json!({ "type": "mesh", "positions": corners, "triangles": [[0, 1, 2], [1, 2, 3]] })
        }
        4 => json!({ "type": "move" }),
        5 => return Ok(json!({ "type": "remove", "id": id })),
        6 => return Ok(json!({ "type": "trains", "solid": id > 0 })),
        _ => return Ok(json!({ "type": "policy", *bytes.choose(&POLICY_KEYS)?: size[0] })),
    };
    let (turn, scale) = (three(bytes, [-1.0, 1.0])?, number(bytes, [0.001, 1000.0])?);
    let length = (1.0 + turn.iter().map(|part| part * part).sum::<f64>()).sqrt();
    cue["rotation"] = json!([turn[0], turn[1], turn[2], 1.0].map(|part| part / length));
    cue["scale"] = json!(if bytes.arbitrary()? { scale } else { 1.0 });
    match id {
        3 => (cue["model"], cue["position"]) = (json!("cedar"), json!(three(bytes, [-1e5, 1e5])?)),
        _ => (cue["id"], cue["position"]) = (json!(id), json!(point(bytes)?)),
    }
    Ok(cue)
}

fn act(live: &mut Match, feet: &mut [f64; 3], bytes: &mut Unstructured) -> Result<()> {
    let time = live.simulation().time();
    let done = match bytes.int_in_range(0..=7)? {
        0 | 1 => Cue::list_from_json(json!([cue(bytes)?]).to_string(), &Policy::DEFAULT)
            .and_then(|cues| live.cue(&cues[0].1)),
        2 => live.shot(&Shot::new(0, time, *feet, point(bytes)?)),
        kind => {
            let step = three(bytes, [-16.0, 16.0])?;
            *feet =
                if kind == 3 { point(bytes)? } else { [0, 1, 2].map(|n| feet[n] + step[n] / 16.0) };
            let mut sighting = Sighting::new(0, time, *feet);
            sighting.stance = STANCES[usize::from(bytes.arbitrary::<u8>()?).saturating_sub(252)];
            live.sighting(&sighting)
        }
    };
    unless_refused(done);
    unless_refused(live.step(bytes.arbitrary::<u8>()?.into()));
    Ok(())
}

fn run(mut bytes: Unstructured) -> Option<()> {
    let simulation = Simulation::new(&YAMAAI, 60).unwrap();
    let (mut live, mut feet) = (Match::new(simulation, &MatchOptions::DEFAULT).unwrap(), [0.0; 3]);
    while !bytes.is_empty() && act(&mut live, &mut feet, &mut bytes).is_ok() {}
    let found: Vec<Offence> = live.take_offences().collect();
    assert!(found.iter().all(|own| own.size.is_finite() && own.size > 0.0), "{found:?}");
    unless_spent(live.finish())?;

    let mut replay = Replay::with_budget(&ReplayOptions::DEFAULT, &BUDGET);
    unless_spent(replay.feed(&live.take_bytes()).and_then(|()| replay.run(u64::MAX)))?;
    assert_eq!(replay.verdict().standing, Standing::Whole);
    assert_eq!(replay.take_offences(), found);
    Some(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(Unstructured::new(data))));
