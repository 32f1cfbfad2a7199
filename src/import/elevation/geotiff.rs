//! GeoTIFF: one band of heights, with its georeference.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::{ADVICE, Elevation, ElevationOptions, check_metres};
use crate::error::{Error, Result, try_filled};
use crate::formats::check_claim;
use crate::terrain::asset::check_size;

type File<'a> = Decoder<Cursor<&'a [u8]>>;

/// GeoTIFF's keys.
const MODEL: u16 = 1024;
const RASTER: u16 = 1025;
const PROJECTION: u16 = 3072;
const LINEAR_UNITS: u16 = 3076;
const VERTICAL_UNITS: u16 = 4099;
const WEB_MERCATOR: u16 = 3857;
/// GDAL's tag for a band's scale and offset.
const GDAL_METADATA: Tag = Tag::Unknown(42112);
const ENDS_EARLY: &str = "its data ends early; is the file cut short?";

fn damaged(error: TiffError) -> Error {
    match error {
        TiffError::IoError(_) => Error::input("TIFF", ENDS_EARLY),
        TiffError::UnsupportedError(_) => Error::input(
            "TIFF",
            format!("{error}; `gdal_translate -co COMPRESS=DEFLATE` rewrites it"),
        ),
        other => Error::input("TIFF", other),
    }
}

fn numbers(file: &mut File, tag: Tag) -> Result<Vec<f64>> {
    let found = file.find_tag(tag).map_err(damaged)?;
    found.map_or(Ok(Vec::new()), |value| value.into_f64_vec().map_err(damaged))
}

fn text(file: &mut File, tag: Tag) -> Result<String> {
    let found = file.find_tag(tag).map_err(damaged)?;
    found.map_or(Ok(String::new()), |value| value.into_string().map_err(damaged))
}

/// Where its last strip or tile ends.
fn data_end(file: &mut File) -> Result<u64> {
    let mut end = 0;
    for tags in [[Tag::StripOffsets, Tag::StripByteCounts], [Tag::TileOffsets, Tag::TileByteCounts]]
    {
        let [starts, lengths] =
            tags.map(|tag| file.find_tag_unsigned_vec::<u64>(tag).map_err(damaged));
        let parts = starts?.into_iter().flatten().zip(lengths?.into_iter().flatten());
        end = parts.fold(end, |end, (start, length)| end.max(start.saturating_add(length)));
    }
    Ok(end)
}

/// The metres in one of an EPSG unit.
fn metres(unit: Option<u16>) -> Result<f64> {
    match unit {
        None | Some(9001) => Ok(1.0),
        Some(9002) => Ok(0.3048),
        Some(9003) => Ok(1200.0 / 3937.0),
        Some(other) => {
            Err(Error::input("GeoTIFF", format!("its unit {other} is unknown; {ADVICE}")))
        }
    }
}

/// The easting and northing of the raster's first corner, and their changes from sample to sample.
fn transform(file: &mut File) -> Result<Option<[[f64; 2]; 2]>> {
    let (scale, ties) =
        (numbers(file, Tag::ModelPixelScaleTag)?, numbers(file, Tag::ModelTiepointTag)?);
    match (&scale[..], &ties[..], &numbers(file, Tag::ModelTransformationTag)?[..]) {
        (&[dx, dy, ..], &[i, j, _, x, y, _], _) => Ok(Some([[x - i * dx, y + j * dy], [dx, -dy]])),
        (.., &[dx, 0.0, _, x, 0.0, dy, _, y, ..]) => Ok(Some([[x, y], [dx, dy]])),
        ([], [], []) => Ok(None),
        _ => Err(Error::input("GeoTIFF", format!("its rows do not run due east; {ADVICE}"))),
    }
}

/// Its samples as `height` makes them, in the order that `flips` gives.
fn samples(
    file: &mut File,
    size: [usize; 2],
    flips: [bool; 2],
    height: impl Fn(f64) -> f32,
) -> Result<Vec<f32>> {
    let (width, depth) = file.chunk_dimensions();
    let [width, depth] = [width, depth].map(|side| side.max(1) as usize);
    let (across, mut heights) =
        (size[0].div_ceil(width), try_filled(0.0, size[0] * size[1], "heights")?);
    for chunk in 0..across * size[1].div_ceil(depth) {
        let first = [chunk % across * width, chunk / across * depth];
        let (columns, data) =
            (width.min(size[0] - first[0]), file.read_chunk(chunk as u32).map_err(damaged)?);
        let sample = |n: usize| match &data {
            DecodingResult::U8(all) => all.get(n).copied().map(f64::from),
            DecodingResult::I8(all) => all.get(n).copied().map(f64::from),
            DecodingResult::U16(all) => all.get(n).copied().map(f64::from),
            DecodingResult::I16(all) => all.get(n).copied().map(f64::from),
            DecodingResult::U32(all) => all.get(n).copied().map(f64::from),
            DecodingResult::I32(all) => all.get(n).copied().map(f64::from),
            DecodingResult::F16(all) => all.get(n).copied().map(f64::from),
            DecodingResult::F32(all) => all.get(n).copied().map(f64::from),
            DecodingResult::F64(all) => all.get(n).copied(),
            DecodingResult::U64(all) => all.get(n).map(|&own| own as f64),
            DecodingResult::I64(all) => all.get(n).map(|&own| own as f64),
        };
        for n in 0..columns * depth.min(size[1] - first[1]) {
            let at = [first[0] + n % columns, first[1] + n / columns];
            let [column, row] =
                [0, 1].map(|axis| if flips[axis] { size[axis] - 1 - at[axis] } else { at[axis] });
            let value =
                sample(n).ok_or_else(|| Error::input("TIFF", "a strip or a tile is too short"))?;
            heights[row * size[0] + column] = height(value);
        }
    }
    Ok(heights)
}

pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Elevation> {
    let file = &mut Decoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (columns, rows) = file.dimensions().map_err(damaged)?;
    let size = check_size([columns, rows].map(u64::from))?;
    check_claim([columns, rows], bytes.len())?;
    options.heightmap.check_samples(size)?;
    if data_end(file)? > bytes.len() as u64 {
        return Err(Error::input("TIFF", ENDS_EARLY));
    }
    let is_inverted =
        file.find_tag_unsigned::<u16>(Tag::PhotometricInterpretation).map_err(damaged)? == Some(0);
    if is_inverted || !matches!(file.colortype().map_err(damaged)?, ColorType::Gray(8..)) {
        return Err(Error::input(
            "TIFF",
            "is a picture, not one band of heights; `gdal_translate -b 1` takes a band",
        ));
    }
    let directory = file.find_tag_unsigned_vec::<u16>(Tag::GeoKeyDirectoryTag).map_err(damaged)?;
    let entries = directory.as_deref().unwrap_or_default().as_chunks::<4>().0;
    let key = |id| {
        entries.iter().skip(1).find(|entry| entry[0] == id && entry[1] == 0).map(|entry| entry[3])
    };
    if key(MODEL).is_some_and(|model| model == 2 || model == 3) {
        return Err(Error::input("GeoTIFF", format!("is in degrees; {ADVICE}")));
    }
    let (flat, mut warnings) = (metres(key(LINEAR_UNITS))?, Vec::new());
    let upright = metres(key(VERTICAL_UNITS).or(key(LINEAR_UNITS)))?;
    if flat != 1.0 && key(VERTICAL_UNITS).is_none() {
        warnings.push(
            "GeoTIFF: its heights have no unit, so are read in feet as its plan is".to_owned(),
        );
    }
    if key(PROJECTION) == Some(WEB_MERCATOR) {
        warnings.push(format!(
            "GeoTIFF: Web Mercator stretches distances away from the equator; {ADVICE}"
        ));
    }

    let (origin, step, flips) = match (transform(file)?, options.heightmap.step) {
        (Some([corner, change]), given) => {
            // A sample stands in the middle of its cell, unless the file says that it is a point.
            let half = if key(RASTER) == Some(2) { 0.0 } else { 0.5 };
            let flips = [change[0] < 0.0, change[1] > 0.0];
            let [x, y] = [0, 1].map(|axis| {
                let first = if flips[axis] { (size[axis] - 1) as f64 } else { 0.0 };
                (corner[axis] + (first + half) * change[axis]) * flat
            });
            let step = change.map(|own| given.unwrap_or(own.abs() * flat));
            key(MODEL).map_or_else(|| check_metres([x, y], step, options), |_| Ok(()))?;
            ([x, -y], step, flips)
        }
        (None, Some(step)) => ([0.0; 2], [step; 2], [false; 2]),
        (None, None) => {
            return Err(Error::argument("step", "the file has no georeference; give it"));
        }
    };
    let (no_data, metadata) =
        (text(file, Tag::GdalNodata)?.trim().parse::<f64>().ok(), text(file, GDAL_METADATA)?);
    let item =
        |role: &str| metadata.split_once(role)?.1.split(['>', '<']).nth(1)?.trim().parse().ok();
    let (scale, offset) =
        (item("role=\"scale\"").unwrap_or(1.0), item("role=\"offset\"").unwrap_or(0.0));
    let height = |value: f64| match no_data {
        // The tag is text, so a float's is only as exact as the samples.
        Some(mark) if mark as f32 == value as f32 => f32::NAN,
        _ => ((value * scale + offset) * upright) as f32,
    };
    Ok(Elevation {
        warnings,
        ..Elevation::new(size, samples(file, size, flips, height)?, origin, step)?
    })
}
