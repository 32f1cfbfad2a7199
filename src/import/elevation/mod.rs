//! Elevation data to a `grid`: GeoTIFF, ESRI ASCII grids, heightmaps and LandXML surfaces.

mod ascii;
mod geotiff;
mod surface;

use serde_json::{Value, json};

use super::encoding;
use crate::change::Change;
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::formats::{Format, ReadOptions, read_heightmap};
use crate::math::{Lanes, MAX_COORDINATE, MAX_HEIGHT, check_within};
use crate::recipe::json::pretty;
use crate::setters::setters;
use crate::terrain::asset::Asset;
use crate::terrain::grid::Grid;
use crate::world::World;

/// How a raster in degrees is made one in metres.
const ADVICE: &str =
    "project it to metres first, as `gdalwarp -t_srs EPSG:<your zone> -r cubic` does";
/// The unchanged samples that are kept around a sculpted area, so that it ends smoothly.
const BORDER: usize = 2;

/// What an elevation file may not say itself.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ElevationOptions<'a> {
    /// For a raw heightmap, which its bytes do not show.
    pub format: Option<Format>,
    /// For a heightmap. Its `step` is also that at which a surface is sampled.
    pub heightmap: ReadOptions,
    /// The x and z of the first sample, instead of the file's own.
    pub origin: Option<[f64; 2]>,
    /// Of LandXML's surfaces, this one instead of the first.
    pub surface: Option<&'a str>,
}

setters!(ElevationOptions<'a> {
    with_format(format: Format),
    with_heightmap(heightmap: ReadOptions),
    with_origin(origin: [f64; 2]),
    with_surface(surface: &'a str),
});

/// A raster of heights, and where it lies. Eastings are x, and northings −z.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Elevation {
    /// Its samples.
    pub asset: Asset,
    /// The x and z of the first.
    pub origin: [f64; 2],
    /// The metres between them, along x and along z.
    pub step: [f64; 2],
    /// What was doubtful, each as `place: cause`.
    pub warnings: Vec<String>,
    /// For a heightmap: the most by which its format has rounded a height, in metres.
    rounding: f64,
    /// Whether it holds differences.
    adds: bool,
}

impl Elevation {
    fn new(size: [usize; 2], heights: Vec<f32>, origin: [f64; 2], step: [f64; 2]) -> Result<Self> {
        let asset = Asset::new(size.map(|side| side as u32), heights)?;
        Ok(Self { asset, origin, step, warnings: Vec::new(), rounding: 0.0, adds: false })
    }

    /// Reads a file, which it tells by its bytes unless it is a raw heightmap.
    ///
    /// # Errors
    /// If it is damaged, in degrees or over 16,385 a side, or `options` lacks what it does not say.
    pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Self> {
        let mut read = match (options.format, bytes) {
            (Some(format), _) => heightmap(bytes, format, options),
            (_, [0x89, b'P', b'N', b'G', ..]) => heightmap(bytes, Format::Png, options),
            (_, [0x76, 0x2f, 0x31, 0x01, ..]) => heightmap(bytes, Format::Exr, options),
            (_, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..]) => {
                geotiff::read(bytes, options)
            }
            _ => match encoding::of_xml(&bytes[..bytes.len().min(super::HEAD as usize)])? {
                Some(encoding) => surface::read(bytes, encoding, options),
                None => ascii::read(bytes, options),
            },
        }?;
        read.origin = options.origin.unwrap_or(read.origin).map(|at| at + 0.0);
        for axis in 0..2 {
            check_within("origin", read.origin[axis], [-MAX_COORDINATE, MAX_COORDINATE])?;
            check_within("step", read.step[axis], [0.001, MAX_HEIGHT])?;
        }
        Ok(read)
    }

    /// Whether a file's first bytes are those of a GeoTIFF, an ESRI ASCII grid, a PNG or an EXR.
    pub fn is_raster(head: &[u8]) -> bool {
        let marks: [&[u8]; 6] = [b"II*\0", b"II+\0", b"MM\0*", b"MM\0+", b"\x89PNG", b"v/1\x01"];
        marks.iter().any(|mark| head.starts_with(mark)) || ascii::is_one(head)
    }

    /// Takes this for a tile of `world` that was exported and sculpted, and gives what was added to
    /// it, cut down to where it was. What only the format's rounding changed counts as unchanged.
    ///
    /// # Errors
    /// If nothing has changed, or its steps along x and z differ.
    pub fn difference(&self, world: &World) -> Result<Self> {
        if self.step[0] != self.step[1] {
            return Err(Error::input("step", "differs along x and z, so this is no exported tile"));
        }
        let grid = Grid::new(self.origin, self.asset.size(), self.step[0])?;
        let (columns, mut rises) =
            (grid.size()[0] as usize, try_filled(0.0, grid.samples(), "heights")?);
        world.tile(&grid, &mut rises)?;
        let (mut first, mut last) = ([usize::MAX; 2], [0; 2]);
        for (n, (rise, height)) in
            rises.iter_mut().zip(self.asset.heights().map(f64::from)).enumerate()
        {
            let is_moved =
                (height - *rise).abs() > self.rounding + height.abs() * f64::from(f32::EPSILON);
            *rise = if is_moved { height - *rise } else { 0.0 };
            for (axis, at) in
                [n % columns, n / columns].into_iter().enumerate().filter(|_| is_moved)
            {
                first[axis] = first[axis].min(at.saturating_sub(BORDER));
                last[axis] = last[axis].max((at + BORDER).min(grid.size()[axis] as usize - 1));
            }
        }
        if first[0] == usize::MAX {
            return Err(Error::input("heights", "they are the world's own; nothing was sculpted"));
        }
        let size = [0, 1].map(|axis| last[axis] - first[axis] + 1);
        let mut heights = try_with_capacity(size[0] * size[1], "heights")?;
        for row in rises.chunks(columns).skip(first[1]).take(size[1]) {
            heights.extend(row[first[0]..=last[0]].iter().map(|&rise| rise as f32));
        }
        let origin = grid.position(first[0] as u32, first[1] as u32);
        let mut made = Self { adds: true, ..Self::new(size, heights, origin, self.step)? };
        if rises.iter().filter(|&&rise| rise != 0.0).count() > rises.len() / 10 * 9 {
            let cause = "nearly all differ; is it flipped, or of another world, seed or range?";
            made.warnings.push(format!("heights: {cause}"));
        }
        Ok(made)
    }

    fn keys(&self) -> Value {
        let ([x, z], hash) = (self.step, self.asset.hash().to_string());
        let step = if x == z { json!(x) } else { json!([x, z]) };
        let mut keys =
            json!({ "type": "grid", "asset": hash, "origin": self.origin, "step": step });
        if self.adds {
            keys["mode"] = "add".into();
        }
        keys["edge"] = (x.greater(z) * if self.adds { 1.0 } else { 8.0 }).into();
        keys
    }

    /// Its JSON as a layer, a patch or a change. It names [`Elevation::asset`] by its hash.
    pub fn to_json(&self) -> String {
        pretty(&self.keys())
    }

    /// The change that lays it over a world.
    ///
    /// # Errors
    /// If its fields were set out of a grid's range.
    pub fn change(&self) -> Result<Change> {
        Change::from_bytes_with_assets(self.to_json(), |_| Ok(Some(self.asset.clone())))
    }

    /// A recipe's JSON with this for its ground, and with the routes and other keys of the recipe
    /// `over` it, such as [`Survey::recipe`](super::Survey::recipe) gives.
    ///
    /// # Errors
    /// If that is no JSON object.
    pub fn recipe(&self, over: Option<&str>) -> Result<String> {
        let mut recipe = crate::recipe::json::parse(over.unwrap_or(r#"{"version":1}"#).as_bytes())?;
        let keys =
            recipe.as_object_mut().ok_or_else(|| Error::input("the recipe", "is no object"))?;
        // Without this, the land around it would drop to 0.
        let around = json!({ "type": "flat", "height": self.asset.span().low.floor() });
        let later = keys.shift_remove("layers").and_then(|own| own.as_array().cloned());
        let later = later.into_iter().flatten().filter(|layer| layer["type"] != "flat");
        let layers = [around, self.keys()].into_iter().chain(later).collect();
        let before = keys.keys().position(|key| key == "routes").unwrap_or(keys.len());
        keys.shift_insert(before, "layers".into(), layers);
        Ok(pretty(&recipe))
    }
}

fn heightmap(bytes: &[u8], format: Format, options: &ElevationOptions) -> Result<Elevation> {
    let field = read_heightmap(bytes, format, &options.heightmap)?;
    let mut heights = try_with_capacity(field.heights().len(), "heights")?;
    heights.extend(field.heights().iter().map(|&height| height as f32));
    let size = crate::terrain::asset::check_size(field.size().map(u64::from))?;
    let origin = options.heightmap.origin.unwrap_or_default();
    // Unity keeps 15 bits, so a height comes back up to two of our steps away.
    let range = options.heightmap.range.filter(|_| format.is_16_bit());
    let rounding = range.map_or(0.0, |[low, high]| 2.5 * (high - low) / 65535.0);
    Ok(Elevation { rounding, ..Elevation::new(size, heights, origin, [field.step(); 2])? })
}

/// For a raster that does not say what its units are: refuses one that looks like degrees.
fn check_metres(origin: [f64; 2], step: [f64; 2], options: &ElevationOptions) -> Result<()> {
    let is_global = origin[0].abs() <= 360.0 && origin[1].abs() <= 90.0;
    if is_global && step[0] < 0.01 && options.heightmap.step.is_none() {
        let cause = format!("cells of {} look like degrees; {ADVICE}, or give a step", step[0]);
        return Err(Error::input("step", cause));
    }
    Ok(())
}
