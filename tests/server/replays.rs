use cutfill::{
    Asset, Change, Cheat, Digest, Drive, ErrorKind, Input, Match, MatchOptions, Offence, Replay,
    ReplayOptions, Shot, Sighting, Simulation, Stance, Standing, Verdict,
};
use serde_json::json;

use crate::common::preset;
use crate::traffic::junction;

/// Six seconds, with a record of each kind. `throttle` is what the replay says was applied at tick 50.
fn played(options: &MatchOptions, throttle: f64) -> (Match, Vec<u8>, Vec<Offence>) {
    let mut live = Match::new(junction(json!([{ "at": 100 }])), options).unwrap();
    let (mut file, mut client) = (Vec::new(), live.simulation().clone());
    for tick in 0..120 {
        let time = live.simulation().time();
        let input = |throttle| match tick {
            10 => Some(Input::Turnout { turnout: 0, reversed: true }),
            30 => Some(Input::Change(Change::crater([40.0, 40.0], 5.0, 2.0, None).unwrap())),
            50 => Some(Input::Drive { train: 0, drive: Drive::Manual { throttle, brake: 0.0 } }),
            70 => {
                Some(Input::Add(cutfill::TrainDesign::from_json(r#"{ "route": "down" }"#).unwrap()))
            }
            71 => Some(Input::Drive { train: 1, drive: Drive::Direct { speed: 0.0 } }),
            72 => Some(Input::Reverse { train: 1 }),
            73 => Some(Input::Doors { train: 1, open: true }),
            74 => Some(Input::Drive { train: 1, drive: Drive::Automatic { pace: 0.5 } }),
            95 => Some(Input::Remove { train: 1 }),
            96 => Some(Input::Change(Change::pad([90.0, 1.0, 0.0], 4.0, 2.0).unwrap())),
            _ => None,
        };
        input(throttle).into_iter().for_each(|own| live.apply(&own).unwrap());
        input(1.0).into_iter().for_each(|own| client.apply(&own).unwrap());
        assert!(live.apply(&Input::Remove { train: 9 }).is_err());
        if tick % 10 == 0 {
            live.sighting(&Sighting::new(1, time, [20.0 + time, 0.0, 0.0])).unwrap();
            live.sighting(
                &Sighting::new(2, time - 0.01, [30.0, if tick == 80 { -8.5 } else { 0.0 }, 0.0])
                    .with(Stance::OnObject),
            )
            .unwrap();
        }
        if tick == 90 {
            live.shot(&Shot::new(3, time, [20.0, 1.0, 0.0], [60.0, -3.0, 0.0])).unwrap();
            live.note(b"flag taken").unwrap();
        }
        live.step(1).unwrap();
        client.step(1);
        if client.tick() % 20 == 0 {
            live.claim(4, client.tick(), &client.digest()).unwrap();
        }
        file.extend(live.take_bytes());
    }
    live.finish().unwrap();
    file.extend(live.take_bytes());
    let offences = live.take_offences().collect();
    (live, file, offences)
}

fn rerun(file: &[u8], options: &ReplayOptions) -> cutfill::Result<Replay> {
    let mut replay = Replay::new(options);
    replay.feed(file)?;
    replay.run(u64::MAX).map(|()| replay)
}

fn verdict(file: &[u8]) -> cutfill::Result<Verdict> {
    rerun(file, &ReplayOptions::DEFAULT).map(|replay| replay.verdict())
}

/// A file's chunks, by the format as the manual gives it.
fn chunks(file: &[u8]) -> Vec<Vec<u8>> {
    let (mut rest, mut all) = (&file[12..], Vec::new());
    while let Some((&length, after)) = rest.split_first_chunk() {
        let (chunk, after) = after.split_at(u32::from_le_bytes(length) as usize);
        all.push(chunk.to_vec());
        rest = &after[16..];
    }
    all
}

/// What a forger who has no secret makes of some chunks.
fn sealed(chunks: &[Vec<u8>]) -> Vec<u8> {
    let (key, mut file) =
        (blake3::derive_key("cutfill replay", &[0; 32]), b"\x89CFR\r\n\x1a\n\x02\0\0\0".to_vec());
    let mut tag = blake3::keyed_hash(&key, &file).as_bytes()[..16].to_vec();
    for chunk in chunks {
        tag = blake3::keyed_hash(&key, &[&tag[..], chunk].concat()).as_bytes()[..16].to_vec();
        file.extend([&(chunk.len() as u32).to_le_bytes()[..], chunk, &tag].concat());
    }
    file
}

#[test]
fn a_replay_says_who_lied_when_and_how_as_the_match_did() {
    let (live, file, offences) = played(&MatchOptions::DEFAULT, 0.5);
    let said: Vec<_> = offences.iter().map(|own| (own.player, own.cheat, own.time)).collect();
    let wrong = |time| (4, Cheat::WrongDigest, time);
    assert_eq!(
        said,
        [
            wrong(3.0),
            wrong(4.0),
            (2, Cheat::Underground, 3.99),
            (3, Cheat::ShotThroughHill, 4.5),
            wrong(5.0),
            wrong(6.0)
        ]
    );

    // Byte by byte, and tick by tick.
    let (mut replay, mut notes) = (Replay::new(&ReplayOptions::DEFAULT), Vec::new());
    for (n, byte) in file.chunks(1).enumerate() {
        replay.feed(byte).unwrap();
        replay.run(n as u64 / 40).unwrap();
        assert!(replay.verdict().tick <= n as u64 / 40);
        notes.extend(replay.notes().iter().map(|own| (own.tick, own.bytes.clone())));
    }
    replay.run(u64::MAX).unwrap();
    notes.extend(replay.notes().iter().map(|own| (own.tick, own.bytes.clone())));
    assert_eq!((replay.take_offences(), notes), (offences, vec![(90, b"flag taken".to_vec())]));
    assert_eq!(replay.simulation().unwrap().digest(), live.simulation().digest());
    assert_eq!(
        (replay.verdict().to_string().as_str(), replay.verdict().offences),
        ("whole: 6 checkpoints agree, up to its end at tick 120", 6)
    );
}

#[test]
fn no_cut_and_no_changed_byte_passes_and_what_comes_before_is_checked() {
    let (_, file, _) = played(&MatchOptions::DEFAULT, 1.0);
    let mut checked = 0;
    for length in (0..file.len()).filter(|n| n % 3 == 0 || file.len() - n < 60) {
        let own = verdict(&file[..length]).unwrap();
        assert!(own.standing == Standing::Unfinished && own.checkpoints >= checked, "{length}");
        checked = own.checkpoints;

        let mut altered = file.clone();
        altered[length] ^= 1 << (length % 8);
        match verdict(&altered) {
            Ok(other) => assert!(
                other.standing != Standing::Whole && other.checkpoints == own.checkpoints,
                "{length}"
            ),
            Err(error) => assert!(length < 12, "{error}"),
        }
    }
    assert_eq!(checked, 6);
    assert_eq!(verdict(&[&file[..], b"\n"].concat()).unwrap().standing, Standing::Altered);
    let newer = verdict(&[&file[..8], &[3], &file[9..]].concat()).unwrap_err();
    assert_eq!(
        newer.to_string(),
        "the replay: has version 3, and this cutfill reads up to 2; use a newer one"
    );
}

#[test]
fn a_forged_input_under_good_seals_is_found_at_the_next_checkpoint() {
    let [honest, other] =
        [1.0, 0.5].map(|throttle| chunks(&played(&MatchOptions::DEFAULT, throttle).1));
    assert_eq!(verdict(&sealed(&honest)).unwrap().standing, Standing::Whole);
    let (mut forged, digest) = (honest.clone(), honest[3].len() - 16);
    forged[3][..digest].copy_from_slice(&other[3][..digest]);
    let found = verdict(&sealed(&forged)).unwrap();
    let message = "differs at tick 60: the checkpoint: has another digest than running it again gives; 2 checkpoints agree, up to tick 40";
    assert_eq!((found.standing, found.to_string().as_str()), (Standing::Differs, message));

    // Nor can the checkpoint be left out, or a second of the match.
    forged[3].truncate(digest - 1);
    assert!(
        verdict(&sealed(&forged))
            .unwrap()
            .to_string()
            .starts_with("differs at tick 60: the checkpoint: is missing")
    );
    assert_eq!(
        verdict(&sealed(&[&honest[..2], &honest[3..]].concat())).unwrap().standing,
        Standing::Differs
    );
}

#[test]
fn a_key_keeps_forgers_out() {
    let (mut options, mut reading) = (MatchOptions::DEFAULT, ReplayOptions::DEFAULT);
    (options.key, reading.key) = ([7; 32], [7; 32]);
    let (_, file, _) = played(&options, 1.0);
    assert_eq!(rerun(&file, &reading).unwrap().verdict().standing, Standing::Whole);
    assert_eq!(
        rerun(&sealed(&chunks(&file)), &reading).unwrap().verdict().standing,
        Standing::Altered
    );
    assert!(verdict(&file).unwrap().to_string().contains("or was made with another key"));
    reading.max_ticks = 100;
    assert_eq!(rerun(&file, &reading).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_match_may_begin_late_and_use_assets() {
    let (mut simulation, asset) = (
        Simulation::new(&preset("yamaai", 5), 30).unwrap(),
        Asset::new([2; 2], vec![1.0; 4]).unwrap(),
    );
    simulation.step(1001);
    let mut live = Match::new(simulation, &MatchOptions::DEFAULT).unwrap();
    let grid = json!({ "type": "grid", "step": 4, "asset": asset.hash().to_string() });
    live.apply(&Input::Change(
        Change::from_bytes_with_assets(grid.to_string(), |_| Ok(Some(asset.clone()))).unwrap(),
    ))
    .unwrap();
    live.step(100).unwrap();
    assert_eq!(live.claim(1, 1021, &Digest([0; 32])).unwrap_err().place(), "tick");
    assert!(
        live.sighting(&Sighting::new(1, 40.0, [0.0; 3]))
            .unwrap_err()
            .cause()
            .starts_with("40 is ahead of the match's 36.7")
    );
    live.finish().unwrap();
    assert_eq!(live.step(1).unwrap_err().to_string(), "match: is finished");

    assert!(
        verdict(live.bytes()).unwrap_err().to_string().starts_with("the replay at tick 1001.asset")
    );
    let mut replay = Replay::new(&ReplayOptions::DEFAULT);
    replay.feed(live.bytes()).unwrap();
    replay.run_with_assets(u64::MAX, |_| Ok(Some(asset.clone()))).unwrap();
    assert_eq!(
        (replay.verdict().standing, replay.verdict().checkpoints, replay.verdict().tick),
        (Standing::Whole, 3, 1101)
    );
}

#[test]
fn a_snapshot_that_is_cut_altered_newer_or_of_another_world_is_refused() {
    let world = preset("yamaai", 0);
    let snapshot = Simulation::new(&world, 60).unwrap().snapshot();
    for n in 0..snapshot.len() {
        let mut altered = snapshot.clone();
        altered[n] ^= 2;
        assert!(
            Simulation::restore(&world, &snapshot[..n]).is_err()
                && Simulation::restore(&world, &altered).is_err()
        );
    }
    assert!(
        Simulation::restore(&preset("yamaai", 1), &snapshot)
            .unwrap_err()
            .cause()
            .starts_with("is of the world ")
    );
}

#[test]
fn the_stored_files_hold_every_kind_of_record_and_still_open() {
    let path = |name: &str| format!("{}/golden/replays/{name}", env!("CARGO_MANIFEST_DIR"));
    let mut simulation = Simulation::new(&preset("yamaai", 424_242), 60).unwrap();
    simulation.step(2000);
    let replay = rerun(&std::fs::read(path("1.replay")).unwrap(), &ReplayOptions::DEFAULT).unwrap();
    assert_eq!(
        (replay.verdict().standing, replay.offences().len(), replay.notes().len()),
        (Standing::Whole, 6, 1)
    );
    let restored =
        Simulation::restore(simulation.world(), &std::fs::read(path("1.snapshot")).unwrap());
    assert_eq!(restored.unwrap().digest(), simulation.digest());
}
