//! Surveyors' files, as they are really saved.

mod elevation;
mod gdal;
mod landxml;
mod maps;
mod oddities;
mod places;
mod real_places;
mod reference;
mod tables;

use cutfill::import::{Survey, SurveyOptions};
use cutfill::{Recipe, World};

fn read(file: impl AsRef<[u8]>) -> cutfill::Result<Survey> {
    Survey::read(file.as_ref(), &SurveyOptions::default())
}

/// With its warnings.
fn world(mut survey: Survey) -> (World, Vec<String>) {
    let recipe = Recipe::from_json(survey.recipe().unwrap()).unwrap();
    (World::new(&recipe, 0).unwrap(), survey.warnings().to_vec())
}

fn refused(file: impl AsRef<[u8]>) -> String {
    read(file).and_then(|mut survey| survey.recipe()).expect_err("it is read").to_string()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
