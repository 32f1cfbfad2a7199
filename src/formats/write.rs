//! Writes maps of heights, fields, water, normals and materials, a band of rows at a time.

use std::io::{self, Seek, Write};

use exr::prelude::{Compression, Encoding, Image, SpecificChannels, Vec2, WritableImage};

use super::Format;
use crate::error::{Error, Result, try_filled, try_with_capacity, unknown_word};
use crate::place::Mobility;
use crate::terrain::grid::Grid;
use crate::world::{Sample, Sampler};

/// About the most that a band holds.
const BAND_BYTES: usize = 8 << 20;

/// What each sample of a map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content<'a> {
    /// The ground's height.
    Heights,
    /// The value of the field with this name.
    Field(&'a str),
    /// The water's depth, and 0 where it is dry.
    Water,
    /// The mask of [`Sampler::passable`] for [`Mobility::WALK`], from 0 to 15.
    Walkable,
    /// The same for [`Mobility::DRIVE`].
    Drivable,
}

impl Content<'_> {
    fn fill<T: Sample>(self, sampler: &Sampler, grid: &Grid, out: &mut [T]) -> Result<u64> {
        match self {
            Self::Heights => sampler.tile(grid, out),
            Self::Field(name) => sampler.field_tile(name, grid, out),
            Self::Water => sampler.water_tile(grid, out),
            Self::Walkable => sampler.passable_values(grid, &Mobility::WALK, out),
            Self::Drivable => sampler.passable_values(grid, &Mobility::DRIVE, out),
        }
    }
}

/// Writes the heights of `grid`, and returns how many 16-bit samples were clamped. `progress` is
/// told of each further number of rows that are done.
///
/// # Errors
/// Those of `out`, or if memory runs out. Only EXR holds the whole grid at once.
pub fn write_heightmap(
    sampler: &Sampler,
    grid: &Grid,
    format: Format,
    out: impl Write + Seek,
    progress: impl FnMut(u32),
) -> io::Result<u64> {
    write_map(sampler, Content::Heights, grid, format, out, progress)
}

/// As [`write_heightmap`], for any `content`.
///
/// # Errors
/// As there, and if there is no such field.
pub fn write_map(
    sampler: &Sampler,
    content: Content,
    grid: &Grid,
    format: Format,
    mut out: impl Write + Seek,
    mut progress: impl FnMut(u32),
) -> io::Result<u64> {
    let bands = Bands { grid, progress: &mut progress };
    match format {
        Format::Png => png(grid, (png::ColorType::Grayscale, png::BitDepth::Sixteen), out, |out| {
            bands.encode(|band, values| content.fill(sampler, band, values), u16::to_be_bytes, out)
        }),
        Format::R16 => bands.encode(
            |band, values| content.fill(sampler, band, values),
            u16::to_le_bytes,
            &mut out,
        ),
        Format::F32 => bands.encode(
            |band, values| content.fill(sampler, band, values),
            f32::to_le_bytes,
            &mut out,
        ),
        Format::GeoTiff => {
            out.write_all(&super::geotiff::head(grid, sampler.world().recipe()))?;
            bands.encode(
                |band, values| content.fill(sampler, band, values),
                f32::to_le_bytes,
                &mut out,
            )
        }
        Format::F64 => bands.encode(
            |band, values| content.fill(sampler, band, values),
            f64::to_le_bytes,
            &mut out,
        ),
        Format::Exr => {
            let heights: Vec<f32> =
                bands.collect(|band, values| content.fill(sampler, band, values))?;
            let [columns, rows] = grid.size().map(|side| side as usize);
            let pixel = |at: Vec2<usize>| (heights[at.y() * columns + at.x()],);
            let channels = SpecificChannels::build().with_channel("R").with_pixel_fn(pixel);
            let image = Image::from_encoded_channels((columns, rows), EXR_ENCODING, channels);
            image.write().non_parallel().to_buffered(out).map(|()| 0).map_err(io::Error::other)
        }
    }
}

/// Writes the unit normals of `grid` as x, y, z: floats in `Exr` (R, G, B) and `F32`, and in `Png`
/// 16 bits each, 0 for −1 and 65535 for 1.
///
/// # Errors
/// As [`write_heightmap`], and for any other format.
pub fn write_normal_map(
    sampler: &Sampler,
    grid: &Grid,
    format: Format,
    mut out: impl Write + Seek,
    mut progress: impl FnMut(u32),
) -> io::Result<()> {
    let bands = Bands { grid, progress: &mut progress };
    let normals = |band: &Grid, values: &mut [[f32; 3]]| sampler.normals(band, values).map(|()| 0);
    match format {
        Format::Png => png(grid, (png::ColorType::Rgb, png::BitDepth::Sixteen), out, |out| {
            let part = |part: f32| (((f64::from(part) + 1.0) * 32767.5 + 0.5) as u16).to_be_bytes();
            bands.encode(normals, |normal| joined::<2, 6>(normal.map(part)), out)
        }),
        Format::F32 => {
            bands.encode(normals, |normal| joined::<4, 12>(normal.map(f32::to_le_bytes)), &mut out)
        }
        Format::Exr => {
            let normals = bands.collect(normals)?;
            let [columns, rows] = grid.size().map(|side| side as usize);
            let pixel =
                |at: Vec2<usize>| <(f32, f32, f32)>::from(normals[at.y() * columns + at.x()]);
            let image = Image::from_encoded_channels(
                (columns, rows),
                EXR_ENCODING,
                SpecificChannels::rgb(pixel),
            );
            image.write().non_parallel().to_buffered(out).map(|()| 0).map_err(io::Error::other)
        }
        _ => Err(io::Error::other(Error::argument("normals", "go into .png, .exr or .f32 only"))),
    }
    .map(drop)
}

/// Which materials a picture of weights holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Splat<'a> {
    /// Four in red, green, blue and alpha, as Unity takes them. 0 has the first four, 1 the next.
    Four(u32),
    /// The one with this name in grey, as Unreal takes it.
    One(&'a str),
}

/// Writes the weights of some materials as an 8-bit PNG. Those of all materials sum to exactly 255.
///
/// # Errors
/// Those of `out`, if there are no such materials, or if memory runs out.
pub fn write_splat_map(
    sampler: &Sampler,
    splat: Splat,
    grid: &Grid,
    out: impl Write,
    mut progress: impl FnMut(u32),
) -> io::Result<()> {
    let names: Vec<_> = sampler.world().recipe().material_names().collect();
    let (first, colour) = match splat {
        Splat::Four(n) if (n as usize) < names.len().div_ceil(4) => {
            Ok((4 * n as usize, png::ColorType::Rgba))
        }
        Splat::Four(n) => Err(format!("{} materials fill no picture {n}", names.len())),
        Splat::One(name) => match names.iter().position(|&own| own == name) {
            Some(n) => Ok((n, png::ColorType::Grayscale)),
            None => Err(unknown_word("name", name, names.iter().copied())),
        },
    }
    .map_err(|cause| io::Error::other(Error::argument("material", cause)))?;
    let fill = |band: &Grid, pixels: &mut [[u8; 4]]| {
        let mut weights = try_filled(0.0, band.samples() * names.len(), "tile")?;
        sampler.splat(band, &mut weights)?;
        for (pixel, weights) in pixels.iter_mut().zip(weights.chunks(names.len())) {
            // Rounding the running sum, and not each weight, loses nothing of the whole.
            let byte = |sum: f32| (sum * 255.0 + 0.5) as u8;
            let mut sum = weights[..first].iter().fold(0.0, |sum, weight| sum + weight);
            *pixel = std::array::from_fn(|n| {
                let before = byte(sum);
                sum += weights.get(first + n).unwrap_or(&0.0);
                byte(sum).saturating_sub(before)
            });
        }
        Ok(0)
    };
    let bands = Bands { grid, progress: &mut progress };
    png(grid, (colour, png::BitDepth::Eight), out, |out| match splat {
        Splat::Four(_) => bands.encode(fill, |pixel| pixel, out),
        Splat::One(_) => bands.encode(fill, |[grey, ..]| [grey], out),
    })
    .map(drop)
}

/// Scan lines with ZIP, which every reader knows.
const EXR_ENCODING: Encoding =
    Encoding { compression: Compression::ZIP16, ..Encoding::UNCOMPRESSED };

fn joined<const N: usize, const ALL: usize>(parts: [[u8; N]; 3]) -> [u8; ALL] {
    std::array::from_fn(|n| parts[n / N][n % N])
}

fn png(
    grid: &Grid,
    (colour, depth): (png::ColorType, png::BitDepth),
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<u64>,
) -> io::Result<u64> {
    let mut encoder = png::Encoder::new(out, grid.size()[0], grid.size()[1]);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    // Slower settings take ten times as long as the heights do, for little.
    encoder.set_compression(png::Compression::Fast);
    // Trying each filter on every row takes twice as long, and this one all but always wins.
    encoder.set_filter(png::Filter::Paeth);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let clamped = fill(&mut stream)?;
    stream.finish()?;
    writer.finish()?;
    Ok(clamped)
}

struct Bands<'a> {
    grid: &'a Grid,
    progress: &'a mut dyn FnMut(u32),
}

impl Bands<'_> {
    /// Sums what `fill` returns for each band, and gives `take` the band's rows in turn.
    fn for_each_row<T: Copy + Default>(
        self,
        fill: impl Fn(&Grid, &mut [T]) -> Result<u64>,
        mut take: impl FnMut(&[T]) -> io::Result<()>,
    ) -> io::Result<u64> {
        let [columns, rows] = self.grid.size();
        let band_rows = ((BAND_BYTES / size_of::<T>()) as u32 / columns).clamp(1, rows);
        let length = (columns * band_rows) as usize;
        let mut values = try_filled(T::default(), length, "tile").map_err(io::Error::other)?;
        let mut sum = 0;
        for top in (0..rows).step_by(band_rows as usize) {
            let band = self.grid.window([0, top.into()], [columns, band_rows.min(rows - top)]);
            sum += fill(&band, &mut values).map_err(io::Error::other)?;
            values[..band.samples()].chunks(columns as usize).try_for_each(&mut take)?;
            (self.progress)(band.size()[1]);
        }
        Ok(sum)
    }

    fn encode<T: Copy + Default, const N: usize>(
        self,
        fill: impl Fn(&Grid, &mut [T]) -> Result<u64>,
        bytes: impl Fn(T) -> [u8; N],
        out: &mut dyn Write,
    ) -> io::Result<u64> {
        let mut encoded = Vec::new();
        self.for_each_row(fill, |row| {
            encoded.clear();
            encoded.extend(row.iter().map(|&value| bytes(value)));
            out.write_all(encoded.as_flattened())
        })
    }

    fn collect<T: Copy + Default>(
        self,
        fill: impl Fn(&Grid, &mut [T]) -> Result<u64>,
    ) -> io::Result<Vec<T>> {
        let mut all = try_with_capacity(self.grid.samples(), "tile").map_err(io::Error::other)?;
        self.for_each_row(fill, |row| {
            all.extend_from_slice(row);
            Ok(())
        })?;
        Ok(all)
    }
}
