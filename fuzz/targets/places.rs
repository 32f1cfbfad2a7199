//! Any bytes are a map, a raster or a coordinate system or are refused, and a place gives a recipe that loads.
#![no_main]

use cutfill::import::{Colors, Crs, ElevationOptions, MapOptions, Place, PlaceOptions};
use cutfill::{Recipe, World};
use cutfill_fuzz::{LIMITS, MAX_SAMPLES, metered, unless_refused, unless_spent};

const GROUND: &[u8] = include_bytes!("../../golden/surveys/ground.xyz");

fn run(data: &[u8]) {
    if let Some(crs) =
        std::str::from_utf8(data).ok().and_then(|text| unless_refused(Crs::new(text)))
    {
        unless_refused(crs.to_world([9.0, 47.0]))
            .inspect(|&at| _ = unless_refused(crs.to_degrees(at)));
    }
    // The length chooses among the options, so that the samples stay sound files.
    let (mut place, mut options, choice) =
        (Place::default(), ElevationOptions::default(), data.len());
    options.heightmap.max_samples = Some(MAX_SAMPLES);
    options.name = ["N47E009.hgt", "12/2150/1441.png", "a.xyz"].get(choice % 7).copied();
    options.colors = (choice % 7 == 1).then_some(Colors::Terrarium);
    let tags: &[&str] = if choice % 2 == 0 { &["railway", "highway"] } else { &[] };
    let mut warnings = unless_refused(place.add_ground(data, &options)).unwrap_or_default();
    warnings.extend(
        unless_refused(place.add_map(data, &MapOptions::default().with_tags(tags)))
            .unwrap_or_default(),
    );
    if choice % 3 == 0 {
        unless_refused(
            place.add_ground(GROUND, &options.with_name("a.xyz").with_crs("EPSG:32632")),
        );
    }
    let Some(imported) = unless_refused(place.import(&PlaceOptions::default(), &LIMITS)) else {
        return;
    };
    warnings.extend(imported.warnings.into_iter().chain(imported.report));
    assert!(warnings.iter().all(|own| !own.contains(char::is_control)), "{warnings:?}");
    let asset = imported.ground.map(|own| own.asset);
    let recipe = Recipe::from_json_with_assets(
        imported.recipe,
        &LIMITS,
        |_| Ok(None),
        |_| Ok(asset.clone()),
    );
    unless_spent(recipe).inspect(|own| _ = unless_spent(World::new(own, 0)));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
