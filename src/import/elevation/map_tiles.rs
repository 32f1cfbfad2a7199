//! Tiles of web maps, whose colours hold heights. Each is placed by the zoom, column and row in its name.

use std::io::Cursor;

use super::ElevationOptions;
use super::raster::{Kind, Raster, System};
use crate::error::{Error, Result, shown, try_filled, try_with_capacity};
use crate::formats::check_claim;
use crate::import::crs::Crs;
use crate::terrain::asset::check_size;

/// The side of Web Mercator's square, in metres.
const WORLD: f64 = 6_378_137.0 * std::f64::consts::TAU;

/// How a picture's red, green and blue hold a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colors {
    /// Mapbox's, in steps of 0.1 m from −10,000 m.
    TerrainRgb,
    /// Mapzen's, in steps of 1/256 m from −32,768 m.
    Terrarium,
}

impl Colors {
    /// From the three as one 24-bit number.
    pub(super) fn height(self, number: f64) -> f32 {
        (if self == Self::TerrainRgb {
            number / 10.0 - 10_000.0
        } else {
            number / 256.0 - 32_768.0
        }) as f32
    }
}

/// The zoom, column and row in a name such as `12/2179/1390.png` or `12-2179-1390@2x.png`.
fn address(name: &str) -> Option<[u32; 3]> {
    let stem = name.rsplit_once('.').map_or(name, |own| own.0).trim_end_matches("@2x");
    let mut numbers = stem
        .rsplit(|own: char| !own.is_ascii_digit())
        .filter(|own| !own.is_empty())
        .map(str::parse::<u32>);
    let [row, column, zoom] = [numbers.next()?.ok()?, numbers.next()?.ok()?, numbers.next()?.ok()?];
    (zoom <= 24 && column.max(row) < 1 << zoom).then_some([zoom, column, row])
}

pub fn read(bytes: &[u8], colors: Colors, options: &ElevationOptions) -> Result<Raster> {
    let name = options.name.unwrap_or_default();
    let nameless = || {
        Error::input(
            "the file",
            format_args!(
                "its name, `{}`, does not end in its zoom, column and row, as 12/2179/1390.png does",
                shown(name)
            ),
        )
    };
    let [zoom, column, row] = address(name).ok_or_else(nameless)?;
    let (mut decoder, damaged) =
        (png::Decoder::new(Cursor::new(bytes)), |error| Error::input("PNG", error));
    decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (columns, rows) = reader.info().size();
    let size = check_size([columns, rows].map(u64::from))?;
    check_claim([columns, rows], bytes.len())?;
    options.heightmap.check_samples(size)?;
    if reader.output_color_type() != (png::ColorType::Rgba, png::BitDepth::Eight) || columns != rows
    {
        return Err(Error::input("PNG", "is no square of 8-bit colours, as a map's tile is"));
    }
    let (mut pixels, mut heights) = (
        try_filled(0, 4 * size[0] * size[1], "heights")?,
        try_with_capacity(size[0] * size[1], "heights")?,
    );
    reader.next_frame(&mut pixels).map_err(damaged)?;
    heights.extend(pixels.as_chunks().0.iter().map(|&[red, green, blue, alpha]| {
        let height = colors.height(u32::from_be_bytes([0, red, green, blue]).into());
        if alpha == 0 || options.no_data == Some(height.into()) { f32::NAN } else { height }
    }));
    // Some services repeat one or two pixels of each neighbour round the edge.
    let border = if matches!(columns, 258 | 260 | 514 | 516) { columns % 256 / 2 } else { 0 };
    let side = WORLD / f64::from(1_u32 << zoom);
    let step = side / f64::from(columns - 2 * border);
    let origin = [column, row]
        .map(|index| f64::from(index) * side - 0.5 * WORLD + (0.5 - f64::from(border)) * step);
    Ok(Raster {
        system: System::Known(Crs::web_mercator()),
        kind: Kind::MapTile,
        ..Raster::new(size, heights, origin, [step; 2])
    })
}
