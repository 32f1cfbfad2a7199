//! Surveyors' files.

use std::ffi::{c_char, c_void};

use terrain::Error;

use crate::boundary::{cutfill_error, cutfill_status};
use crate::features::call_with_feature;
use crate::pointers::{free, give_handle, give_text, optional_text, required, slice};

/// The recipe that a surveyor's files give, and what was doubtful in them.
pub struct cutfill_survey {
    recipe: String,
    warnings: String,
}

/// Reads the bytes of LandXML, or of a table of intersection points as CSV or xlsx. It opens no file.
/// `grades` is a table of grade points, and `markers` one of signals, stops, posts and platforms;
/// either may have a length of 0. `alignment` takes only that one, or names a table's route, and
/// `profile` takes that one instead of the first; either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_survey_new(
    file: *const c_void,
    length: u64,
    grades: *const c_void,
    grades_length: u64,
    markers: *const c_void,
    markers_length: u64,
    alignment: *const c_char,
    profile: *const c_char,
    out: *mut *mut cutfill_survey,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_survey_new, error, || {
        use terrain::import::{Survey, SurveyOptions};

        let mut options = SurveyOptions::default();
        (options.alignment, options.profile) =
            (optional_text(alignment, "alignment")?, optional_text(profile, "profile")?);
        let file = slice(file.cast::<u8>(), length, "file")?;
        let tables = [
            ("grades", slice(grades.cast::<u8>(), grades_length, "grades")?),
            ("markers", slice(markers.cast::<u8>(), markers_length, "markers")?),
        ];
        give_handle(out, || {
            let mut survey = Survey::read(file, &options)?;
            let mut warnings = survey.warnings().to_vec();
            for ((name, table), add) in
                tables.into_iter().zip([Survey::add_grades, Survey::add_markers])
            {
                if !table.is_empty() {
                    add(&mut survey, table)
                        .map_err(|error| Error::new(error.kind(), name, error))?;
                    let new = &survey.warnings()[warnings.len()..];
                    warnings.extend(new.iter().map(|own| format!("{name}: {own}")));
                }
            }
            let recipe = survey.recipe()?;
            warnings.extend_from_slice(&survey.warnings()[warnings.len()..]);
            Ok(cutfill_survey { recipe, warnings: warnings.join("\n") })
        })
    })
}

/// No call may still be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_survey_free(survey: *mut cutfill_survey) {
    free(survey);
}

/// JSON for `cutfill_recipe_new`, with a route for each line over level ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_survey_json(
    survey: *const cutfill_survey,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_survey_json, error, || give_text(
        &required(survey, "survey")?.recipe,
        out,
        capacity,
        needed
    ))
}

/// What was doubtful or left out, a line each. Empty if there is nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_survey_warnings(
    survey: *const cutfill_survey,
    out: *mut c_char,
    capacity: u64,
    needed: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call_with_feature!("import", cutfill_survey_warnings, error, || give_text(
        &required(survey, "survey")?.warnings,
        out,
        capacity,
        needed
    ))
}
