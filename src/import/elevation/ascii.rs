//! ESRI ASCII grids: a few lines of header, then rows from the north.

use std::collections::BTreeMap;

use super::ElevationOptions;
use super::raster::Raster;
use crate::error::{Error, Result, shown, try_with_capacity};
use crate::import::kinds::table_text;
use crate::terrain::asset::check_size;

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
/// What the format takes for no data unless a file says otherwise.
const NO_DATA: f64 = -9999.0;

pub fn is_one(head: &[u8]) -> bool {
    // Letters alone, whatever the encoding.
    let letters = head.iter().take(64).filter(|byte| byte.is_ascii_alphabetic());
    let word: String = letters.map(|byte| byte.to_ascii_lowercase() as char).collect();
    ["ncols", "nrows"].iter().any(|key| word.starts_with(key))
}

fn number(word: &str, line: usize) -> Result<f64> {
    // GRASS and R write these for no data.
    if ["null", "*", "NA"].iter().any(|own| own.eq_ignore_ascii_case(word)) {
        return Ok(f64::NAN);
    }
    // Words are parted by spaces, so a comma can only be a decimal one.
    let read = word.parse().or_else(|_| word.replacen(',', ".", 1).parse());
    read.map_err(|_| {
        Error::input(format_args!("line {line}"), format_args!("`{}` is no number", shown(word)))
    })
}

pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Raster> {
    let text = table_text(bytes)?;
    let lines =
        text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\n']).lines().zip(1..);
    let mut words =
        lines.flat_map(|(line, n)| line.split_whitespace().map(move |word| (word, n))).peekable();
    let mut header = BTreeMap::new();
    while let Some(&(word, line)) = words.peek()
        && let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
    {
        let (value, _) = words.nth(1).unwrap_or_default();
        if header.insert(key, number(value, line)?).is_some() {
            return Err(Error::input(
                format_args!("line {line}"),
                format_args!("`{key}` is given twice"),
            ));
        }
    }
    let get = |key| header.get(key).copied();
    let missing = |key| Error::input(key, "is missing from the header");
    let count = |key| match get(key).ok_or_else(|| missing(key))? {
        count if count.floor() == count && count >= 0.0 => Ok(count as u64),
        other => Err(Error::input(key, format_args!("{other} is no count"))),
    };
    let [columns, rows] = check_size([count("ncols")?, count("nrows")?])?;
    options.heightmap.check_samples([columns, rows])?;
    let step = |key| get(key).or(get("cellsize")).ok_or_else(|| missing("cellsize"));
    let step = [step("dx")?, step("dy")?];
    let middle = |corner, center, step: f64| {
        get(corner).map(|at| at + 0.5 * step).or(get(center)).ok_or_else(|| missing(corner))
    };
    let north = middle("yllcorner", "yllcenter", step[1])? + (rows - 1) as f64 * step[1];
    let origin = [middle("xllcorner", "xllcenter", step[0])?, -north];

    // Each sample takes two bytes at least, so a false claim gets no memory.
    let mut heights = try_with_capacity((columns * rows).min(text.len() / 2), "heights")?;
    let no_data = options.no_data.or(get("nodata_value")).unwrap_or(NO_DATA) as f32;
    for (word, line) in words {
        if heights.len() == columns * rows {
            let cause = format_args!("has more than the {columns}×{rows} samples of the header");
            return Err(Error::input(format_args!("line {line}"), cause));
        }
        let height = number(word, line)? as f32;
        heights.push(if height == no_data { f32::NAN } else { height });
    }
    if heights.len() < columns * rows {
        let cause = format_args!(
            "the file ends after {} of {columns}×{rows} samples; is it cut short?",
            heights.len()
        );
        return Err(Error::input(format_args!("row {}", heights.len() / columns + 1), cause));
    }
    let mut read = Raster::new([columns, rows], heights, origin, step);
    if !text.ends_with(char::is_whitespace) {
        read.warnings
            .push(format!("row {rows}: has no line end, so its last number may be cut short"));
    }
    Ok(read)
}
