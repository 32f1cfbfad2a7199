//! Elevation data to a `grid`.

mod ascii;
mod gaps;
mod geotiff;
mod hgt;
mod map_tiles;
pub(super) mod mosaic;
pub(super) mod raster;
mod surface;
mod tiff_samples;
mod xyz;

use std::sync::Arc;

use serde_json::{Value, json};

use super::crs::Crs;
use super::kinds::{of_xml, opening, refuse_foreign};
use crate::change::Change;
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::formats::{Format, ReadOptions, read_heightmap};
use crate::math::{Lanes, check_place};
use crate::recipe::json::pretty;
use crate::setters::setters;
use crate::terrain::asset::Asset;
use crate::terrain::grid::Grid;
use crate::version::RECIPE_VERSION;
use crate::world::World;
pub use map_tiles::Colors;
use mosaic::Cut;
use raster::{Kind, Raster, System};

/// In a recipe, the land goes on from the raster's edge, and levels out over these metres.
const LEVELLING: f64 = 20_000.0;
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
    /// The file's name or path. It places an `.hgt` file or a map's tile, and messages use it.
    pub name: Option<&'a str>,
    /// The file's coordinate system instead of its own, as for [`Crs::new`].
    pub crs: Option<&'a str>,
    /// The same for a file that names none, such as the text of its `.prj`.
    pub prj: Option<&'a str>,
    /// The metres in its unit of height, instead of its own. Without a system, its plan is in that unit too.
    pub units: Option<f64>,
    /// The sample that stands for no data, instead of its own.
    pub no_data: Option<f64>,
    /// For a picture whose colours hold heights.
    pub colors: Option<Colors>,
    /// Leaves gaps as they are, so that the ground below shows through them.
    pub keep_gaps: bool,
}

setters!(ElevationOptions<'a> {
    with_format(format: Format),
    with_heightmap(heightmap: ReadOptions),
    with_origin(origin: [f64; 2]),
    with_surface(surface: &'a str),
    with_name(name: &'a str),
    with_crs(crs: &'a str),
    with_prj(prj: &'a str),
    with_units(units: f64),
    with_no_data(no_data: f64),
    with_colors(colors: Colors),
    with_keep_gaps(keep_gaps: bool),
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
    /// The coordinate system that it lies in, if that is known.
    pub crs: Option<Crs>,
    /// How many of its samples lay in gaps.
    pub gaps: u64,
    /// For each sample, whether it was measured and not filled. It is empty if all were.
    measured: Arc<[bool]>,
    credit: Option<String>,
    /// For a heightmap: the most by which its format has rounded a height, in metres.
    rounding: f64,
    /// Whether it holds differences.
    adds: bool,
}

impl Elevation {
    /// Of a raster in metres, which has some `gaps`.
    pub(super) fn new(raster: Raster, gaps: u64, keeps_gaps: bool) -> Result<Self> {
        let Raster { size, mut heights, origin, step, system, kind, credit, mut warnings, .. } =
            raster;
        let fills = !keeps_gaps
            && !matches!(kind, Kind::Heightmap(_))
            && heights.iter().any(|own| own.is_nan());
        let measured = heights.iter().take_while(|_| fills).map(|own| !own.is_nan()).collect();
        if fills {
            gaps::fill(size, &mut heights)?;
            let cause = || {
                format!(
                    "heights: {gaps} of {} have no data, and are filled from the rims of their gaps",
                    heights.len()
                )
            };
            warnings.extend((gaps > 0).then(cause));
        }
        let crs = system.crs().cloned();
        let stretched = "the coordinate system: Web Mercator stretches distances away from the equator; give another, such as a UTM zone";
        warnings
            .extend(crs.iter().filter(|own| own.is_web_mercator()).map(|_| stretched.to_owned()));
        let rounding = if let Kind::Heightmap(metres) = kind { metres } else { 0.0 };
        let (asset, origin) =
            (Asset::new(size.map(|side| side as u32), heights)?, origin.map(|at| at + 0.0));
        Ok(Self {
            asset,
            origin,
            step,
            warnings,
            crs,
            gaps,
            measured,
            credit,
            rounding,
            adds: false,
        })
    }

    /// Reads a file, which it tells by its bytes unless it is a raw heightmap or an `.hgt` tile. One in degrees
    /// is projected into its UTM zone. For several files or another system, use [`Place`](super::Place).
    ///
    /// # Errors
    /// If it is damaged or over 16,385 a side, or `options` lacks what it does not say.
    pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Self> {
        let own = [read_raster(bytes, options)?];
        if !own[0].must_be_projected() {
            let [raster] = own;
            let gaps = raster
                .heights
                .iter()
                .filter(|own| own.is_nan() && raster.kind == Kind::Placed)
                .count();
            return Self::new(raster, gaps as u64, options.keep_gaps);
        }
        let crs = mosaic::usual_system(&own)?;
        let cut = Cut {
            crs: crs.as_ref(),
            area: None,
            step: options.heightmap.step,
            limits: options.heightmap,
        };
        let (mut raster, gaps) = mosaic::join(&own, &cut)?;
        raster.warnings.extend_from_slice(&own[0].warnings);
        if let Some(origin) = options.origin {
            check_place("origin", origin)?;
            (raster.origin, raster.system) = (origin, System::Unstated);
        }
        Self::new(raster, gaps, options.keep_gaps)
    }

    /// Whether a file's first bytes are those of a GeoTIFF, an ESRI ASCII grid, a PNG, an EXR or a zipped `.hgt`.
    pub fn is_raster(head: &[u8]) -> bool {
        let marks: [&[u8]; 6] = [b"II*\0", b"II+\0", b"MM\0*", b"MM\0+", b"\x89PNG", b"v/1\x01"];
        marks.iter().any(|mark| head.starts_with(mark))
            || ascii::is_one(head)
            || hgt::is_zipped(head)
    }

    /// Whether a file's name is that of an `.hgt` tile or of XYZ, whose bytes do not show that they are ground.
    pub fn is_raster_name(name: &str) -> bool {
        hgt::is_named(name) || name.to_ascii_lowercase().ends_with(".xyz")
    }

    /// Whether a place has a measured sample nearest to it.
    pub(super) fn has_data(&self, at: [f64; 2]) -> bool {
        let size = self.asset.size();
        let [column, row] = [0, 1].map(|axis| {
            let steps = (at[axis] - self.origin[axis]) / self.step[axis] + 0.5;
            (0.0..f64::from(size[axis])).contains(&steps).then_some(steps as usize)
        });
        column.zip(row).is_some_and(|(column, row)| {
            self.measured.get(row * size[0] as usize + column) != Some(&false)
        })
    }

    /// Its height at a place, or at the nearest on its edge.
    pub(super) fn height(&self, at: [f64; 2]) -> f64 {
        let steps = |axis: usize| (at[axis] - self.origin[axis]) / self.step[axis];
        let [column, row] = [0, 1]
            .map(|axis| steps(axis).at_least(0.0).at_most(f64::from(self.asset.size()[axis] - 1)));
        self.asset.height_reader().at(column, row)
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
            let is_moved = self.measured.get(n) != Some(&false)
                && (height - *rise).abs() > self.rounding + height.abs() * f64::from(f32::EPSILON);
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
        let mut made = Self {
            adds: true,
            ..Self::new(Raster::new(size, heights, origin, self.step), 0, true)?
        };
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
        let alone = json!({ "version": RECIPE_VERSION });
        let mut recipe =
            over.map_or(Ok(alone), |own| crate::recipe::json::parse(own.as_bytes()))?;
        let keys =
            recipe.as_object_mut().ok_or_else(|| Error::input("the recipe", "is no object"))?;
        let mut meta = keys.get("meta").and_then(Value::as_object).cloned().unwrap_or_default();
        self.crs.iter().for_each(|crs| crs.note(&mut meta));
        meta.extend(self.credit.iter().map(|own| ("ground_credit".into(), own.as_str().into())));
        if !meta.is_empty() && keys.get("meta").is_none_or(Value::is_object) {
            keys.shift_remove("meta");
            keys.shift_insert(keys.len().min(1), "meta".into(), meta.into());
        }
        let (around, mut grid) =
            (json!({ "type": "flat", "height": self.asset.span().low.floor() }), self.keys());
        if !self.adds && !self.asset.heights().any(f32::is_nan) {
            grid["edge"] = LEVELLING.into();
        }
        let later = keys.shift_remove("layers").and_then(|own| own.as_array().cloned());
        let later = later.into_iter().flatten().filter(|layer| layer["type"] != "flat");
        let layers = [around, grid].into_iter().chain(later).collect();
        let before = keys.keys().position(|key| key == "routes").unwrap_or(keys.len());
        keys.shift_insert(before, "layers".into(), layers);
        Ok(pretty(&recipe))
    }
}

/// A file's own samples, in metres or in degrees.
pub(super) fn read_raster(bytes: &[u8], options: &ElevationOptions) -> Result<Raster> {
    let raster = match (options.format, options.colors, bytes) {
        (Some(format), ..) if format != Format::GeoTiff => heightmap(bytes, format, options),
        _ if options.name.is_some_and(hgt::is_named) || hgt::is_zipped(bytes) => {
            hgt::read(bytes, options)
        }
        (_, Some(colors), [0x89, b'P', b'N', b'G', ..]) => map_tiles::read(bytes, colors, options),
        // The tenth byte of a PNG's header says whether it has colours.
        (.., [0x89, b'P', b'N', b'G', ..])
            if bytes.get(25).is_some_and(|own| own & 2 != 0)
                && options.heightmap.range.is_none() =>
        {
            Err(Error::argument(
                "range",
                "the picture has colours; for a map's tile, say whether they are Terrain-RGB or Terrarium, and else give it",
            ))
        }
        (.., [0x89, b'P', b'N', b'G', ..]) => heightmap(bytes, Format::Png, options),
        (.., [0x76, 0x2f, 0x31, 0x01, ..]) => heightmap(bytes, Format::Exr, options),
        (.., [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..]) => {
            geotiff::read(bytes, options)
        }
        _ if ascii::is_one(bytes) => ascii::read(bytes, options),
        _ => match refuse_foreign(bytes).and_then(|()| of_xml(bytes))? {
            Some(encoding) => surface::read(bytes, encoding, options),
            None if xyz::is_one(&opening(bytes))
                || options.name.is_some_and(Elevation::is_raster_name) =>
            {
                xyz::read(bytes, options)
            }
            None => Err(Error::input(
                "the file",
                "is no GeoTIFF, ESRI ASCII grid, XYZ, .hgt, PNG, EXR or LandXML; for a raw heightmap, give its format",
            )),
        },
    };
    raster?.settle(options)
}

fn heightmap(bytes: &[u8], format: Format, options: &ElevationOptions) -> Result<Raster> {
    let field = read_heightmap(bytes, format, &options.heightmap)?;
    let mut heights = try_with_capacity(field.heights().len(), "heights")?;
    heights.extend(field.heights().iter().map(|&height| height as f32));
    let size = crate::terrain::asset::check_size(field.size().map(u64::from))?;
    let origin = options.heightmap.origin.unwrap_or_default();
    // Unity keeps 15 bits, so a height comes back up to two of our steps away.
    let range = options.heightmap.range.filter(|_| format.is_16_bit());
    let kind = Kind::Heightmap(range.map_or(0.0, |[low, high]| 2.5 * (high - low) / 65535.0));
    Ok(Raster { kind, ..Raster::new(size, heights, origin, [field.step(); 2]) })
}
