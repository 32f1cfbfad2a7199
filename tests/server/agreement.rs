use cutfill::{Challenge, Change, Grid, Recipe, Simulation, World};
use serde_json::json;

use crate::common::{made, preset};

#[test]
fn a_worlds_digest_is_of_its_meaning_and_its_seed() {
    let of =
        |json: &str, seed| World::new(&Recipe::from_json(json).unwrap(), seed).unwrap().digest();
    let planet = preset("planet", 1);
    assert_eq!(
        of(r#"{ "meta": 1, "base": "planet", "trains": [], "version": 1.0 }"#, 1),
        planet.digest()
    );
    assert_ne!(of(r#"{ "version": 1, "base": "planet" }"#, 2), planet.digest());
    assert_ne!(
        of(r#"{ "version": 1, "base": "planet", "height_range": [-99, 99] }"#, 1),
        planet.digest()
    );

    let (mut world, mut seen) = (planet.clone(), vec![planet.digest()]);
    let track =
        json!({ "type": "route", "name": "a", "spline": { "points": [[0, 9, 0], [90, 9, 0]] } });
    let crater = Change::crater([1.0, 2.0], 3.0, 1.0, None).unwrap();
    for change in [
        crater.clone(),
        Change::pad([0.0; 3], 5.0, 2.0).unwrap(),
        Change::from_bytes(track.to_string()).unwrap(),
        crater,
    ] {
        world = world.changed(&change).unwrap().world;
        assert!(!seen.contains(&world.digest()));
        assert_eq!(of(&world.recipe().to_json(), 1), world.digest());
        seen.push(world.digest());
    }
}

#[test]
fn a_challenge_narrows_down_to_the_first_sample_that_differs() {
    let (server, grid) = (preset("planet", 1), Grid::new([-40.0, 7.0], [700, 450], 0.5).unwrap());
    for (sample, parts) in [([0, 0], 2), ([699, 449], 64), ([123, 400], 4096)] {
        let place = grid.position(sample[0], sample[1]);
        let client =
            server.changed(&Change::crater(place, 0.1, 1e-9, None).unwrap()).unwrap().world;
        let mut challenge = Challenge::new(&grid, [9; 16]);
        challenge.parts = parts;
        while challenge.count > 1 {
            let ours = server.answer(&challenge).unwrap();
            assert_eq!(challenge.narrowed(&ours, &ours), Ok(None));
            challenge =
                challenge.narrowed(&ours, &client.answer(&challenge).unwrap()).unwrap().unwrap();
        }
        assert_eq!(challenge.place(), place);
    }
}

#[test]
fn an_answer_is_good_for_one_nonce_and_one_part() {
    let (flat, grid) = (made(json!({})), Grid::tile([0, 0], 8, 1.0).unwrap());
    let mut all =
        [1, 2].map(|byte| flat.answer(&Challenge::new(&grid, [byte; 16])).unwrap()).concat();
    all.sort_by_key(|digest| digest.0);
    all.dedup();
    assert_eq!(all.len(), 128);

    let mut challenge = Challenge::new(&grid, [0; 16]);
    assert_eq!(
        challenge.narrowed(&all[..64], &all[..3]).unwrap_err().to_string(),
        "theirs: has 3 digests, not 64"
    );
    challenge.first = 1;
    assert_eq!(
        flat.answer(&challenge).unwrap_err().to_string(),
        "count: 64 samples from 1 are not among the grid's 64"
    );
}

#[test]
fn a_simulations_digest_is_new_at_each_tick_and_knows_its_world() {
    let [mut ours, mut theirs] =
        [0, 1].map(|seed| Simulation::new(&preset("yamaai", seed), 60).unwrap());
    let mut seen = std::collections::HashSet::new();
    for _ in 0..1000 {
        assert!(seen.insert(ours.digest()) && seen.insert(theirs.digest()));
        assert_eq!(ours.step(1), theirs.step(1));
    }
}
