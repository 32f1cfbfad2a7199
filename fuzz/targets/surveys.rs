//! Any bytes are a surveyor's file or a raster or are refused, and what is imported is a recipe.
#![no_main]

use cutfill::Asset;
use cutfill::import::{Elevation, ElevationOptions, Survey, SurveyOptions};
use cutfill_fuzz::{LIMITS, MAX_SAMPLES, metered, recipe, unless_refused, unless_spent};

const POINTS: &[u8] = include_bytes!("../../golden/surveys/points.csv");

fn read(file: &[u8]) -> Option<Survey> {
    unless_refused(Survey::read(file, &SurveyOptions::default()))
}

fn run(data: &[u8]) {
    let mut options = ElevationOptions::default();
    options.heightmap.max_samples = Some(MAX_SAMPLES);
    (options.heightmap.step, options.heightmap.range) =
        (data.len().is_multiple_of(2).then_some(2.0), Some([0.0, 9.0]));
    if let Some(ground) = unless_refused(Elevation::read(data, &options)) {
        assert_eq!(Asset::from_bytes(&ground.asset.to_bytes().unwrap()).unwrap(), ground.asset);
        ground.change().unwrap();
    }
    unless_refused(Asset::from_bytes(data));
    let survey = read(data).or_else(|| {
        let mut survey = read(POINTS)?;
        let added = [Survey::add_grades, Survey::add_markers]
            .map(|add| unless_refused(add(&mut survey, data)));
        added.iter().any(Option::is_some).then_some(survey)
    });
    let Some(mut survey) = survey else { return };
    if let Some(json) = unless_refused(survey.recipe_within(&LIMITS)) {
        unless_spent(recipe(json));
    }
    assert!(
        survey.warnings().iter().all(|own| !own.contains(char::is_control)),
        "{:?}",
        survey.warnings()
    );
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
