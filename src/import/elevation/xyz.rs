//! XYZ: a line of easting, northing and height for each sample of a grid, in any order.

use super::ElevationOptions;
use super::raster::Raster;
use crate::error::{Error, Result, shown, try_filled, try_push};
use crate::import::is_comment;
use crate::import::kinds::table_text;
use crate::math::{Lanes, MAX_COORDINATE};
use crate::terrain::asset::check_size;

/// The share of a step by which a rounded coordinate may miss its place.
const ROUNDING: f64 = 0.05;
/// A grid may have so many places for each line of the file.
const SPARSEST: usize = 64;

/// The three numbers of a line. Where something else parts them, a comma is a decimal one.
fn point(line: &str) -> Option<[f64; 3]> {
    let parted_by = |marks: &[char]| {
        let mut numbers = line
            .split(marks)
            .filter(|own| !own.is_empty())
            .map(|own| own.trim_matches('"').replacen(',', ".", 1).parse().ok());
        let found = [numbers.next()??, numbers.next()??, numbers.next()??];
        numbers.next().is_none().then_some(found)
    };
    parted_by(&[' ', '\t', ';', '|']).or_else(|| parted_by(&[' ', '\t', ',']))
}

/// Whether a file's second line, which is no header, has three numbers.
pub fn is_one(opening: &str) -> bool {
    opening
        .split(['\r', '\n'])
        .filter(|line| !line.trim().is_empty() && !is_comment(line))
        .nth(1)
        .and_then(point)
        .is_some()
}

/// The least of some coordinates, the step between them, and how many places they span.
fn axis(values: impl Iterator<Item = f64>) -> (f64, f64, u64) {
    let mut all: Vec<_> = values.collect();
    all.sort_unstable_by(f64::total_cmp);
    all.dedup();
    let least = all.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::MAX, f64::lesser);
    // Rounding makes the least gap too small, so the steps are counted gap by gap.
    let steps =
        all.windows(2).fold(0.0, |sum, pair| sum + ((pair[1] - pair[0]) / least + 0.5).floor());
    (all[0], (all[all.len() - 1] - all[0]) / steps, (steps as u64).saturating_add(1))
}

pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Raster> {
    let (text, mut points) = (table_text(bytes)?, Vec::new());
    let lines =
        text.lines().map(|line| line.trim_matches([' ', '\t', '\u{1a}', '\u{feff}'])).zip(1..);
    for (count, (line, number)) in
        lines.filter(|own| !own.0.is_empty() && !is_comment(own.0)).enumerate()
    {
        match point(line)
            .filter(|own| own[0].abs() <= MAX_COORDINATE && own[1].abs() <= MAX_COORDINATE)
        {
            Some([x, y, height]) => {
                try_push(&mut points, ([x, 0.0 - y], height as f32, number), "heights")?
            }
            None if count == 0 => {}
            None => {
                return Err(Error::input(
                    format_args!("line {number}"),
                    format_args!("`{}` is not an easting, a northing and a height", shown(line)),
                ));
            }
        }
    }
    if points.is_empty() {
        return Err(Error::input("the file", "has no points"));
    }
    let axes = [0, 1].map(|n| axis(points.iter().map(|own| own.0[n])));
    let scattered = |place: String| {
        Error::input(place, "the points lie on no regular grid; `gdal_grid` makes one of them")
    };
    if axes[0].2.saturating_mul(axes[1].2) > (SPARSEST * points.len()) as u64 {
        return Err(scattered("the file".into()));
    }
    let size = check_size(axes.map(|own| own.2))?;
    options.heightmap.check_samples(size)?;
    let mut heights = try_filled(f32::NAN, size[0] * size[1], "heights")?;
    for (at, height, line) in points {
        let steps = [0, 1].map(|n| (at[n] - axes[n].0) / axes[n].1);
        if steps.iter().any(|own| (own - (own + 0.5).floor()).abs() > ROUNDING) {
            return Err(scattered(format!("line {line}")));
        }
        let sample = &mut heights[(steps[1] + 0.5) as usize * size[0] + (steps[0] + 0.5) as usize];
        if !sample.is_nan() && *sample != height {
            return Err(Error::input(
                format_args!("line {line}"),
                "an earlier line gives this place another height",
            ));
        }
        *sample = if options.no_data.is_some_and(|mark| mark as f32 == height) {
            f32::NAN
        } else {
            height
        };
    }
    let mut raster = Raster::new(size, heights, axes.map(|own| own.0), axes.map(|own| own.1));
    let cut_short =
        || "the last line: has no line end, so its last number may be cut short".to_owned();
    raster
        .warnings
        .extend((!text.trim_end_matches('\u{1a}').ends_with(char::is_whitespace)).then(cut_short));
    Ok(raster)
}
