//! Surveyors' files to recipes: LandXML, tables as CSV or xlsx, and elevation rasters. Players' traces too.
//!
//! ```
//! use cutfill::import::{Survey, SurveyOptions};
//!
//! let table = "name,N,E,R,Ls\nBP,0,0,,\nJD1,0,500,300,60\nEP,400,900,,\n";
//! let mut survey = Survey::read(table.as_bytes(), &SurveyOptions::default())?;
//! survey.add_grades(b"chainage,height\nK0+000,12\nK1+100,20\n")?;
//! let recipe = cutfill::Recipe::from_json(survey.recipe()?)?;
//!
//! assert!(survey.warnings().is_empty());
//! assert_eq!(cutfill::World::new(&recipe, 0)?.route(None)?.curves()[0].radius, 300.0);
//! # Ok::<(), cutfill::Error>(())
//! ```

mod draft;
mod elevation;
mod encoding;
mod landxml;
mod tables;
mod trace;
mod xml;

use std::io::Read;

use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::recipe::Limits;
use crate::setters::setters;
use draft::Draft;

pub use elevation::{Elevation, ElevationOptions};
pub use tables::cells::chainage_text;
use tables::cells::{Notation, chainage};
pub use trace::{Trace, TraceRow};

/// The most bytes of a table.
pub const MAX_TABLE_BYTES: u64 = 64 << 20;
/// The bytes that show what a file is.
const HEAD: u64 = 4096;

/// What to take from a file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SurveyOptions<'a> {
    /// Of LandXML, only this alignment. For a table, the route's name, which is `main` without it,
    /// and the sheet's if there is one of that name.
    pub alignment: Option<&'a str>,
    /// Of an alignment's profiles, this one instead of the first.
    pub profile: Option<&'a str>,
}

setters!(SurveyOptions<'a> {
    with_alignment(alignment: &'a str),
    with_profile(profile: &'a str),
});

/// The lines that have been read from a surveyor's files.
#[derive(Default)]
pub struct Survey {
    drafts: Vec<Draft>,
    meta: Map<String, Value>,
    warnings: Vec<String>,
}

impl Survey {
    /// Reads LandXML as a stream, or a table of intersection points. It tells them apart by their
    /// bytes, and opens nothing else. A workbook's sheet of grades is read too.
    ///
    /// # Errors
    /// If the file cannot be read, or its figures give no line. The place is a line or a row.
    pub fn read(mut file: impl Read, options: &SurveyOptions) -> Result<Self> {
        Self::read_from(&mut file, options)
    }

    fn read_from(file: &mut dyn Read, options: &SurveyOptions) -> Result<Self> {
        let mut bytes = Vec::new();
        let mut read = |bytes: &mut Vec<u8>, most: u64| {
            let unread = |error| Error::input("the file", format!("cannot be read: {error}"));
            (&mut *file).take(most).read_to_end(bytes).map_err(unread)
        };
        read(&mut bytes, HEAD)?;
        if let Some(encoding) = encoding::of_xml(&bytes)? {
            return landxml::read(&mut bytes.chain(file), encoding, options);
        }
        read(&mut bytes, MAX_TABLE_BYTES)?;
        tables::read_points(&bytes, options.alignment)
    }

    /// Gives its one line the profile of a table of grade points.
    ///
    /// # Errors
    /// As [`Survey::read`], and if it has several lines. On an error it is unchanged.
    pub fn add_grades(&mut self, table: &[u8]) -> Result<()> {
        tables::read_grades(table, only(&mut self.drafts)?, &mut self.warnings)
    }

    /// Adds a table of signals, stops, posts and platforms to its one line.
    ///
    /// # Errors
    /// As [`Survey::add_grades`].
    pub fn add_markers(&mut self, table: &[u8]) -> Result<()> {
        tables::read_markers(table, only(&mut self.drafts)?, &mut self.warnings)
    }

    /// A recipe's JSON, with a route for each line over level ground. Tracks that meet are joined.
    ///
    /// # Errors
    /// If the lines pass a recipe's limits.
    pub fn recipe(&mut self) -> Result<String> {
        self.recipe_within(&Limits::HIGHEST)
    }

    /// As [`Survey::recipe`], within `limits`.
    ///
    /// # Errors
    /// If the lines pass those.
    pub fn recipe_within(&mut self, limits: &Limits) -> Result<String> {
        draft::recipe(&self.drafts, &self.meta, &mut self.warnings, limits)
    }

    /// What was doubtful or left out so far, each as `place: cause`.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

fn only(drafts: &mut [Draft]) -> Result<&mut Draft> {
    match drafts {
        [draft] => Ok(draft),
        _ => Err(Error::argument(
            "alignment",
            format!("there are {}; name the one that this table is for", drafts.len()),
        )),
    }
}

/// The index that follows `list`, which ends in `[`, at the start of an error's place.
fn index_in(place: &str, list: &str) -> Option<usize> {
    place.strip_prefix(list)?.split(']').next()?.parse().ok()
}

/// Whether the `rest` of a line is a comment. A spreadsheet's `#N/A` or `#DIV/0!` is none.
#[doc(hidden)]
pub fn is_comment(rest: &str) -> bool {
    let word = rest.split([',', ';', '\t', '|', '"']).next().unwrap_or_default().trim_end();
    let is_shouted = !word.contains(|letter: char| letter.is_lowercase() || letter == ' ');
    let is_error =
        is_shouted && (word.ends_with(['!', '?']) || ["#N/A", "#NV", "#N/D"].contains(&word));
    rest.starts_with('#') && !is_error
}

/// The metres of a chainage such as `DK12+345.678` or `12345.678`.
///
/// # Errors
/// If it is neither.
pub fn read_chainage(text: &str) -> Result<f64> {
    let read = chainage(&tables::cells::plain(text), Notation::Point, 1.0);
    read.map(|figure| figure.value).map_err(|cause| Error::argument("chainage", cause))
}
