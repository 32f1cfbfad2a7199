//! Files to recipes: surveyors' LandXML and tables, mapped lines, and elevation rasters. Players' traces too.
//! [`Place`] brings any of them together.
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

mod crs;
mod draft;
mod elevation;
mod heights;
mod kinds;
mod landxml;
mod mapped;
mod place;
mod sanity;
mod tables;
mod trace;
mod xml;

use std::io::Read;

use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::recipe::Limits;
use crate::setters::setters;
use draft::Draft;

pub use crs::Crs;
pub use elevation::{Colors, Elevation, ElevationOptions};
pub use mapped::MapOptions;
pub use place::{Imported, Place, PlaceOptions};
pub use tables::cells::chainage_text;
use tables::cells::{Notation, chainage};
pub use trace::{Trace, TraceRow};

/// The most bytes of a table.
pub const MAX_TABLE_BYTES: u64 = 64 << 20;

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
        kinds::read_more(file, kinds::HEAD as u64, &mut bytes)?;
        kinds::refuse_foreign(&bytes)?;
        if mapped::is_one(&bytes) {
            return Err(Error::input(
                "the file",
                "is a map, or packed with gzip, and no survey; add it to a place as a map",
            ));
        }
        if let Some(encoding) = kinds::of_xml(&bytes)? {
            return landxml::read(&mut bytes.chain(file), encoding, options);
        }
        kinds::read_more(file, MAX_TABLE_BYTES, &mut bytes)?;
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
            format_args!("there are {}; name the one that this table is for", drafts.len()),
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

/// The metres in a unit of length such as `m`, `ft`, `us-ft` or `US survey foot`.
pub fn length_unit(name: &str) -> Option<f64> {
    let word: String =
        name.chars().filter(|own| own.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    match word.as_str() {
        "m" | "metre" | "metres" | "meter" | "meters" => Some(1.0),
        "dm" | "decimetre" | "decimeter" => Some(0.1),
        "cm" | "centimetre" | "centimeter" => Some(0.01),
        "mm" | "millimetre" | "millimeter" => Some(0.001),
        "ft" | "foot" | "feet" | "internationalfoot" => Some(0.3048),
        "usft" | "ftus" | "footus" | "ussurveyfoot" | "ussurveyfeet" => Some(1200.0 / 3937.0),
        _ => None,
    }
}
