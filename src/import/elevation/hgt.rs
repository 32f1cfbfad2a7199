//! `.hgt` tiles, as SRTM has them: a square degree of big-endian 16-bit metres, placed by the file's name.

use std::io::{Cursor, Read};

use super::ElevationOptions;
use super::raster::{Raster, System};
use crate::error::{Error, Result, shown, try_with_capacity};
use crate::import::crs::Crs;
use crate::import::kinds::read_more;
use crate::terrain::asset::check_size;

const NO_DATA: f64 = -32768.0;
/// The bytes of a tile at half a second of arc, which is finer than any that is published.
const MOST_BYTES: u64 = 2 * 7201 * 7201;

pub fn is_named(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    [".hgt", ".hgt.gz", ".hgt.zip"].iter().any(|end| name.ends_with(end))
}

/// Whether a file begins as a zip archive with a tile does.
pub fn is_zipped(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
        && head.windows(4).take(128).any(|own| own.eq_ignore_ascii_case(b".hgt"))
}

/// The longitude and the latitude of the south-west corner, from a name such as `N49E011.hgt`.
fn corner(path: &str) -> Option<[f64; 2]> {
    let name = path.rsplit(['/', '\\']).next()?.to_ascii_uppercase();
    let part = |text: &str, signs: [char; 2], most: u32| {
        let degrees = text.strip_prefix(signs)?.parse::<u32>().ok().filter(|&own| own <= most)?;
        Some(f64::from(degrees) * if text.starts_with(signs[0]) { 1.0 } else { -1.0 })
    };
    let at = |n: usize| {
        Some([
            part(name.get(n + 3..n + 7)?, ['E', 'W'], 180)?,
            part(name.get(n..n + 3)?, ['N', 'S'], 90)?,
        ])
    };
    (0..name.len()).find_map(at)
}

pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Raster> {
    let most = options
        .heightmap
        .max_samples
        .map_or(MOST_BYTES, |own| MOST_BYTES.min(own.saturating_mul(2)));
    let (mut name, mut data) = (options.name.unwrap_or_default().to_owned(), Vec::new());
    let mut unpack = |packed: &mut dyn Read| read_more(packed, most + 1, &mut data);
    if bytes.starts_with(b"PK\x03\x04") {
        let damaged = |error| {
            Error::input(
                "the file",
                format_args!("is a damaged zip archive, or cut short: {error}"),
            )
        };
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let tiles: Vec<_> =
            archive.file_names().filter(|own| is_named(own) && !own.contains("__MACOSX")).collect();
        let [tile] = tiles[..] else {
            return Err(Error::input(
                "the file",
                format_args!(
                    "is a zip archive of {} .hgt tiles, not of one; unpack it",
                    tiles.len()
                ),
            ));
        };
        name = tile.to_owned();
        unpack(&mut archive.by_name(&name).map_err(damaged)?)?;
    } else if bytes.starts_with(&[0x1f, 0x8b, 8]) {
        unpack(&mut flate2::bufread::GzDecoder::new(bytes))?;
    } else {
        unpack(&mut &*bytes)?;
    }
    if data.len() as u64 > most {
        return Err(Error::limit(
            "size",
            format_args!("is over the limit of {} samples", most / 2),
        ));
    }
    let nameless = || {
        Error::input(
            "the file",
            format_args!(
                "its name, `{}`, does not say where it lies, as N49E011.hgt does",
                shown(&name)
            ),
        )
    };
    let ([west, south], side) = (corner(&name).ok_or_else(nameless)?, (data.len() / 2).isqrt());
    if 2 * side * side != data.len() {
        return Err(Error::input(
            "size",
            format_args!("{} bytes are no square of samples; is the file cut short?", data.len()),
        ));
    }
    let (size, mark) = (check_size([side as u64; 2])?, options.no_data.unwrap_or(NO_DATA));
    let mut heights = try_with_capacity(side * side, "heights")?;
    let samples = data.as_chunks().0.iter().map(|&pair| i16::from_be_bytes(pair));
    heights.extend(samples.map(|own| if f64::from(own) == mark { f32::NAN } else { own.into() }));
    let raster = Raster::new(size, heights, [west, -(south + 1.0)], [1.0 / (side - 1) as f64; 2]);
    Ok(Raster { system: System::Known(Crs::degrees()), ..raster })
}
