//! Reads heightmaps, ours and other tools'. What a file does not say is asked for, never guessed.

use std::io::Cursor;

use exr::prelude::{ReadChannels, ReadLayers};
use serde::Deserialize;

use super::{Format, sidecar};
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::recipe::json;
use crate::setters::setters;
use crate::terrain::grid::Grid;
use crate::typed::typed;
use crate::world::Heightfield;

/// Raw samples that are this many times smoother with their bytes swapped are taken for swapped.
const SWAPPED_RATIO: u64 = 4;
/// More samples for each byte of a file than any compression gives.
const MOST_PACKED: usize = 16_384;
/// The most channels in an EXR file, each of which is decoded.
const MAX_EXR_CHANNELS: usize = 8;

/// The order of a raw sample's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// As we write them. Unity calls it Windows.
    Little,
    /// Unity calls it Mac.
    Big,
}

/// What a heightmap file may not say itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The distance between samples, in metres. Always needed.
    pub step: Option<f64>,
    /// The heights of black and white. Needed for whole-number samples. Floats are metres without
    /// it, and with it run from 0 to 1.
    pub range: Option<[f64; 2]>,
    /// The columns of a raw file. Needed unless it is square.
    pub columns: Option<u32>,
    /// The rows of a raw file, by which one that is cut short at the end of a row is noticed.
    pub rows: Option<u32>,
    /// For a raw file. Without it: little-endian, and 16-bit data that looks swapped is refused.
    pub byte_order: Option<ByteOrder>,
    /// The x and z of the first sample, for an import.
    pub origin: Option<[f64; 2]>,
    /// The most samples. A small file can hold very many, so set it for a stranger's.
    pub max_samples: Option<u64>,
}

setters!(ReadOptions {
    with_step(step: f64),
    with_range(range: [f64; 2]),
    with_columns(columns: u32),
    with_rows(rows: u32),
    with_byte_order(byte_order: ByteOrder),
    with_origin(origin: [f64; 2]),
    with_max_samples(max_samples: u64),
});

impl ReadOptions {
    /// Fills what is not set from a [`sidecar`](super::sidecar()).
    ///
    /// # Errors
    /// If `json` is not one.
    pub fn or_sidecar(self, json: impl AsRef<[u8]>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Keys {
            cutfill_tile: u32,
            size: [u32; 2],
            step: f64,
            origin: Option<[f64; 2]>,
            height_range: Option<[f64; 2]>,
        }
        const READ: [&str; 5] = ["cutfill_tile", "size", "step", "origin", "height_range"];
        let mut tree = json::parse(json.as_ref())?;
        if let Some(all) = tree.as_object_mut() {
            all.retain(|key, _| READ.contains(&key.as_str()));
        }
        let keys: Keys = typed(&tree)?;
        if keys.cutfill_tile != sidecar::VERSION {
            return Err(Error::input(
                "cutfill_tile",
                format_args!("version {} is unknown", keys.cutfill_tile),
            ));
        }
        Ok(Self {
            origin: self.origin.or(keys.origin),
            step: self.step.or(Some(keys.step)),
            range: self.range.or(keys.height_range),
            columns: self.columns.or(Some(keys.size[0])),
            rows: self.rows.or(Some(keys.size[1])),
            byte_order: self.byte_order.or(Some(ByteOrder::Little)),
            ..self
        })
    }

    /// Refuses a raster with too many samples, before memory is taken for them.
    pub(crate) fn check_samples(&self, [columns, rows]: [usize; 2]) -> Result<()> {
        match self.max_samples.filter(|&most| columns as u64 * rows as u64 > most) {
            Some(most) => Err(Error::limit(
                "size",
                format_args!("{columns}×{rows} is over the limit of {most} samples"),
            )),
            None => Ok(()),
        }
    }
}

/// Reads a heightmap. PNG may have any depth, and colour if that is grey; EXR uses the channel
/// `R`, `Y` or `Z`, or its only one.
///
/// # Errors
/// If the file is damaged or over 16,385 a side, or `options` lacks what the file does not say.
pub fn read_heightmap(bytes: &[u8], format: Format, options: &ReadOptions) -> Result<Heightfield> {
    let missing =
        |key, what| Error::argument(key, format_args!("the file does not say {what}; give it"));
    let step = options.step.ok_or_else(|| missing("step", "how far apart its samples are"))?;
    match options.range {
        None if format.is_16_bit() => {
            return Err(missing("range", "what heights black and white are"));
        }
        Some([low, high]) if low.partial_cmp(&high) != Some(std::cmp::Ordering::Less) => {
            return Err(Error::argument("range", "give the lowest height, then a higher one"));
        }
        _ => {}
    }
    let (grid, mut values) = match format {
        Format::Png => png(bytes, step, options)?,
        Format::GeoTiff => {
            return Err(Error::argument("format", "a GeoTIFF is no plain heightmap; import it"));
        }
        Format::Exr => exr(bytes, step, options)?,
        Format::R16 => {
            let read = raw(bytes, step, options, |sample| {
                f64::from(u16::from_le_bytes(sample)) / 65535.0
            })?;
            if options.byte_order.is_none() && looks_swapped(bytes) {
                return Err(Error::argument(
                    "byte-order",
                    "the samples look big-endian; say `big` or `little`",
                ));
            }
            read
        }
        Format::F32 => raw(bytes, step, options, |sample| f32::from_le_bytes(sample).into())?,
        Format::F64 => raw(bytes, step, options, f64::from_le_bytes)?,
    };
    if let Some([low, high]) = options.range {
        values.iter_mut().for_each(|value| *value = low + *value * (high - low));
    }
    Heightfield::new(&grid, values)
}

/// Refuses a file of some `length` that cannot hold what it claims, before memory is taken for that.
pub(crate) fn check_claim([columns, rows]: [u32; 2], length: usize) -> Result<()> {
    if columns as usize * rows as usize / MOST_PACKED <= length {
        return Ok(());
    }
    let cause =
        format_args!("{length} bytes cannot hold {columns}×{rows} samples; is the file cut short?");
    Err(Error::input("size", cause))
}

fn grid_of(size: [usize; 2], step: f64) -> Result<Grid> {
    Grid::new([0.0; 2], size.map(|side| side.try_into().unwrap_or(u32::MAX)), step)
}

fn raw<const N: usize>(
    bytes: &[u8],
    step: f64,
    options: &ReadOptions,
    value: impl Fn([u8; N]) -> f64,
) -> Result<(Grid, Vec<f64>)> {
    let (samples, rest) = bytes.as_chunks::<N>();
    let columns = options.columns.map_or(samples.len().isqrt(), |columns| columns as usize).max(1);
    let fitting = if options.columns.is_some() { samples.len() / columns } else { columns };
    let rows = options.rows.map_or(fitting, |rows| rows as usize);
    if !rest.is_empty() || columns.checked_mul(rows) != Some(samples.len()) {
        let shape = match (options.columns, options.rows) {
            (None, None) => "a square".into(),
            (_, None) => format!("whole rows of {columns}"),
            _ => format!("{columns}×{rows}"),
        };
        let cause = format_args!(
            "{} bytes are not {shape} of {N}-byte samples; is the file cut short?",
            bytes.len()
        );
        return Err(Error::input("size", cause));
    }
    let grid = grid_of([columns, rows], step)?;
    options.check_samples([columns, rows])?;
    let mut values = try_with_capacity(samples.len(), "heights")?;
    values.extend(samples.iter().map(|&(mut sample)| {
        if options.byte_order == Some(ByteOrder::Big) {
            sample.reverse();
        }
        value(sample)
    }));
    Ok((grid, values))
}

fn looks_swapped(bytes: &[u8]) -> bool {
    let roughness = |value: fn([u8; 2]) -> u16| -> u64 {
        bytes
            .as_chunks()
            .0
            .windows(2)
            .map(|pair| u64::from(value(pair[0]).abs_diff(value(pair[1]))))
            .sum()
    };
    roughness(u16::from_le_bytes) > SWAPPED_RATIO * roughness(u16::from_be_bytes)
}

fn png(bytes: &[u8], step: f64, options: &ReadOptions) -> Result<(Grid, Vec<f64>)> {
    let damaged = |error| Error::input("PNG", error);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (columns, rows) = reader.info().size();
    let grid = Grid::new([0.0; 2], [columns, rows], step)?;
    check_claim(grid.size(), bytes.len())?;
    options.check_samples([columns as usize, rows as usize])?;
    let mut pixels = try_filled(0, reader.output_buffer_size().unwrap_or(usize::MAX), "PNG")?;
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    let (channels, width) = (frame.color_type.samples(), frame.bit_depth as usize / 8);
    let mut values = try_with_capacity(grid.samples(), "heights")?;
    for (n, pixel) in pixels.chunks(channels * width).take(grid.samples()).enumerate() {
        let grey = &pixel[..width];
        if channels >= 3 && pixel.chunks(width).take(3).any(|part| part != grey) {
            let place = format!("column {}, row {}", n as u32 % columns, n as u32 / columns);
            return Err(Error::input(place, "is coloured; a heightmap is grey"));
        }
        // An 8-bit sample, repeated, is the same share of white.
        values.push(f64::from(u16::from_be_bytes([grey[0], grey[width - 1]])) / 65535.0);
    }
    Ok((grid, values))
}

fn exr(bytes: &[u8], step: f64, options: &ReadOptions) -> Result<(Grid, Vec<f64>)> {
    let damaged = |error| Error::input("EXR", error);
    // The decoder allocates what the header claims, so that is checked first.
    for header in exr::meta::MetaData::read_from_buffered(bytes, false).map_err(damaged)?.headers {
        let grid = grid_of([header.layer_size.x(), header.layer_size.y()], step)?;
        check_claim(grid.size(), bytes.len())?;
        options.check_samples([header.layer_size.x(), header.layer_size.y()])?;
        if header.channels.list.len() > MAX_EXR_CHANNELS {
            return Err(Error::limit("EXR", format_args!("has over {MAX_EXR_CHANNELS} channels")));
        }
    }
    let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels();
    let reader = reader.first_valid_layer().all_attributes().pedantic().non_parallel();
    let layer = reader.from_buffered(Cursor::new(bytes)).map_err(damaged)?.layer_data;
    let channels = &layer.channel_data.list;
    let named =
        ["R", "Y", "Z"].iter().find_map(|&name| channels.iter().find(|one| one.name.eq(name)));
    let Some(channel) = named.or(channels.first().filter(|_| channels.len() == 1)) else {
        return Err(Error::input("EXR", "has several channels, and none is R, Y or Z"));
    };
    let grid = grid_of([layer.size.x(), layer.size.y()], step)?;
    let mut values = try_with_capacity(grid.samples(), "heights")?;
    values.extend(channel.sample_data.values_as_f32().map(f64::from));
    Ok((grid, values))
}
