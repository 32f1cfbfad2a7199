//! Importing surveyed lines
//!
//! These functions turn a surveyor's description of a railway or a road into a recipe.
//! docs/import.md says which files can be read.

use std::ffi::{c_char, c_void};

use terrain::Error;

use crate::boundary::{cutfill_error, cutfill_status};
use crate::features::call_with_feature;
use crate::pointers::{free, give_handle, give_text, optional_text, required, slice};

/// The recipe that was read from a surveyor's files, and the warnings about those files.
pub struct cutfill_survey {
    recipe: String,
    warnings: String,
    #[cfg(feature = "import")]
    pub lines: terrain::import::Survey,
}

/// Reads surveyed lines from the bytes of LandXML, or of a table of intersection points in CSV or
/// xlsx. `grades` is an optional table of grade points, and `markers` an optional table of signals,
/// stops, posts and platforms. `alignment` selects one alignment of LandXML, or gives a table's
/// route its name. `profile` selects one of an alignment's profiles. Needs a build with the feature
/// `import`.
///
/// `file` holds `length` bytes. `grades` holds `grades_length` bytes and `markers` holds
/// `markers_length`; pass NULL and 0 for a table that you do not have. `alignment` may be NULL, for
/// all alignments or for the name "main". `profile` may be NULL, for the first. `*out` receives the
/// survey. Free it with `cutfill_survey_free`.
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
            Ok(cutfill_survey { recipe, warnings: warnings.join("\n"), lines: survey })
        })
    })
}

/// Frees a survey.
///
/// `survey` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_survey_free(survey: *mut cutfill_survey) {
    free(survey);
}

/// Gets the JSON of a recipe that has a route for each surveyed line, over level ground. Needs a
/// build with the feature `import`.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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

/// Gets warnings about what was doubtful in a surveyor's files or was left out, one to a line. The
/// text is empty if there are none. Needs a build with the feature `import`.
///
/// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
/// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
/// alone.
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
