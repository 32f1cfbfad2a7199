//! GeoTIFF: one band of heights, with its georeference and its mask.

use std::io::Cursor;

use tiff::decoder::Decoder;
use tiff::tags::Tag;

use super::ElevationOptions;
use super::raster::{Kind, Raster, System};
use super::tiff_samples::{Image, damaged};
use crate::error::{Error, Result, shown, try_filled};
use crate::formats::check_claim;
use crate::import::crs::{Crs, upright_unit};
use crate::import::length_unit;
use crate::terrain::asset::check_size;

type File<'a> = Decoder<Cursor<&'a [u8]>>;

/// GeoTIFF's keys.
const MODEL: u16 = 1024;
const RASTER: u16 = 1025;
const GEOGRAPHIC: u16 = 2048;
const PROJECTION: u16 = 3072;
const LINEAR_UNITS: u16 = 3076;
const VERTICAL: u16 = 4096;
const VERTICAL_UNITS: u16 = 4099;
/// What a key holds for a system that has no code.
const USER_DEFINED: u16 = 32767;
/// GDAL's tag for a band's scale, offset and unit.
const GDAL_METADATA: Tag = Tag::Unknown(42112);
/// The most further images that are looked through for a mask.
const MOST_IMAGES: usize = 64;

fn numbers(file: &mut File, tag: Tag) -> Result<Vec<f64>> {
    let found = file.find_tag(tag).map_err(damaged)?;
    found.map_or(Ok(Vec::new()), |value| value.into_f64_vec().map_err(damaged))
}

fn text(file: &mut File, tag: Tag) -> Result<String> {
    let found = file.find_tag(tag).map_err(damaged)?;
    found.map_or(Ok(String::new()), |value| value.into_string().map_err(damaged))
}

/// The keys that hold one number each.
struct Keys(Vec<u16>);

impl Keys {
    fn get(&self, id: u16) -> Option<u16> {
        self.0
            .as_chunks::<4>()
            .0
            .iter()
            .skip(1)
            .find(|entry| entry[0] == id && entry[1] == 0)
            .map(|entry| entry[3])
    }

    fn code(&self, id: u16) -> Option<u32> {
        self.get(id).filter(|code| (1..USER_DEFINED).contains(code)).map(u32::from)
    }

    /// The metres in the unit that a key names.
    fn unit(&self, id: u16) -> Result<Option<f64>> {
        let metres = |code| match code {
            9001 => Ok(1.0),
            9002 => Ok(0.3048),
            9003 => Ok(1200.0 / 3937.0),
            _ => Err(Error::input(
                "GeoTIFF",
                format_args!("its unit {code} is unknown; give the file's system and units"),
            )),
        };
        self.get(id).map(metres).transpose()
    }

    /// ESRI's programs put a system that has no code into the `citations`, as WKT.
    fn system(&self, citations: &str) -> System {
        let is_projected = self.get(MODEL) == Some(1) || self.get(PROJECTION).is_some();
        let written = citations.split('|').find_map(|own| own.strip_prefix("ESRI PE String = "));
        let code = self.code(if is_projected { PROJECTION } else { GEOGRAPHIC });
        match (
            code.filter(|_| is_projected || !written.is_some_and(|own| own.starts_with("PROJCS"))),
            written,
        ) {
            (Some(code), _) => System::of(Crs::epsg(code)),
            (_, Some(written)) => System::of(Crs::new(written)),
            _ if self.get(MODEL).is_none() => System::Unstated,
            _ => {
                let cause = format!(
                    "`{}` has no EPSG code",
                    shown(citations.split('|').next().unwrap_or_default())
                );
                System::Unresolved(Error::input("the coordinate system", cause))
            }
        }
    }
}

/// For each of x, y and the height: its value at the raster's first corner, and its change from sample to sample.
fn transform(file: &mut File) -> Result<Option<[[f64; 3]; 2]>> {
    let (scale, ties) =
        (numbers(file, Tag::ModelPixelScaleTag)?, numbers(file, Tag::ModelTiepointTag)?);
    match (&scale[..], &ties[..], &numbers(file, Tag::ModelTransformationTag)?[..]) {
        (&[dx, dy, ref rest @ ..], &[i, j, k, x, y, z], _) => {
            let dz = rest.first().copied().unwrap_or(0.0);
            Ok(Some([[x - i * dx, y + j * dy, z - k * dz], [dx, -dy, dz]]))
        }
        (.., &[dx, 0.0, _, x, 0.0, dy, _, y, ..]) => Ok(Some([[x, y, 0.0], [dx, dy, 0.0]])),
        ([], [], []) => Ok(None),
        _ => Err(Error::input(
            "GeoTIFF",
            "its rows do not run due east; `gdalwarp -r cubic` turns them so",
        )),
    }
}

/// The image that says which samples have data, if a later one does.
fn mask<'a>(file: &mut File, bytes: &'a [u8], size: [usize; 2]) -> Result<Option<Image<'a>>> {
    let mut pointer = file.ifd_pointer();
    for _ in 0..MOST_IMAGES {
        // A damaged overview is no reason to refuse the image itself.
        let Some(directory) = pointer.and_then(|own| file.read_directory(own).ok()) else { break };
        let mut tags = file.read_directory_tags(&directory);
        if tags.find_tag_unsigned::<u32>(Tag::NewSubfileType).is_ok_and(|kind| kind == Some(4)) {
            return Ok(Some(Image::new(bytes, &mut tags)?).filter(|own| own.size == size));
        }
        pointer = directory.next();
    }
    Ok(None)
}

/// Its samples as `height` makes them, in the order that `flips` gives.
fn heights(
    file: &mut File,
    bytes: &[u8],
    flips: [bool; 2],
    options: &ElevationOptions,
    height: &dyn Fn(f64) -> f32,
) -> Result<Vec<f32>> {
    let image = Image::new(bytes, &mut file.image_ifd())?;
    let photometric =
        file.find_tag_unsigned::<u16>(Tag::PhotometricInterpretation).map_err(damaged)?;
    let extra =
        file.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples).map_err(damaged)?.unwrap_or_default();
    let has_alpha = image.bands > 1 && extra.last().is_some_and(|own| (1..=2).contains(own));
    let (size, bands) = (image.size, image.bands - usize::from(has_alpha));
    let colors = options.colors.filter(|_| bands == 3 && image.bits == 8);
    if colors.is_none() && (bands != 1 || image.bits < 8 || photometric.is_some_and(|own| own != 1))
    {
        let cause = "is a picture, not one band of heights; `gdal_translate -b 1` takes a band, or else say how its colours hold heights";
        return Err(Error::input("TIFF", cause));
    }
    let index = |at: [usize; 2]| {
        let [column, row] =
            [0, 1].map(|axis| if flips[axis] { size[axis] - 1 - at[axis] } else { at[axis] });
        row * size[0] + column
    };
    let mut heights = try_filled(f32::NAN, size[0] * size[1], "heights")?;
    image.each(0, &mut |at, value| {
        heights[index(at)] = if colors.is_some() { value as f32 } else { height(value) }
    })?;
    if let Some(colors) = colors {
        (1..3).try_for_each(|band| {
            image.each(band, &mut |at, value| {
                heights[index(at)] = 256.0 * heights[index(at)] + value as f32
            })
        })?;
        heights.iter_mut().for_each(|own| *own = colors.height((*own).into()));
    }
    let masks = mask(file, bytes, size)?
        .map(|own| (own, 0))
        .into_iter()
        .chain(has_alpha.then_some((image, bands)));
    for (image, band) in masks {
        image.each(band, &mut |at, value| {
            heights[index(at)] = if value == 0.0 { f32::NAN } else { heights[index(at)] }
        })?;
    }
    Ok(heights)
}

pub fn read(bytes: &[u8], options: &ElevationOptions) -> Result<Raster> {
    let file = &mut Decoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (columns, rows) = file.dimensions().map_err(damaged)?;
    let size = check_size([columns, rows].map(u64::from))?;
    check_claim([columns, rows], bytes.len())?;
    options.heightmap.check_samples(size)?;
    let keys = Keys(
        file.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag).map_err(damaged)?.unwrap_or_default(),
    );
    let system = keys.system(&text(file, Tag::GeoAsciiParamsTag).unwrap_or_default());
    if let (System::Unresolved(error), Some(2 | 3), None) = (&system, keys.get(MODEL), options.crs)
    {
        return Err(Error::input(
            "GeoTIFF",
            format_args!("is in degrees, and {}; give the file's system", error.cause()),
        ));
    }
    let placed = transform(file)?;
    let no_step = || Error::argument("step", "the file has no georeference; give it");
    let [corner, change] = placed
        .or(options.heightmap.step.map(|step| [[-0.5 * step, 0.5 * step, 0.0], [step, -step, 0.0]]))
        .ok_or_else(no_step)?;
    // A sample stands in the middle of its cell, unless the file says that it is a point.
    let (half, flips) = (
        if placed.is_some() && keys.get(RASTER) == Some(2) { 0.0 } else { 0.5 },
        [change[0] < 0.0, change[1] > 0.0],
    );
    let [x, y] = [0, 1].map(|axis| {
        corner[axis]
            + (if flips[axis] { (size[axis] - 1) as f64 } else { 0.0 } + half) * change[axis]
    });

    let (no_data, metadata) =
        (text(file, Tag::GdalNodata)?.trim().parse().ok(), text(file, GDAL_METADATA)?);
    let item = |role: &str| {
        Some(metadata.split_once(&format!("role=\"{role}\""))?.1.split(['>', '<']).nth(1)?.trim())
    };
    // As in GDAL, the transform scales heights only in a file that has a vertical system.
    let usual = if keys.get(VERTICAL).is_some() && change[2] != 0.0 {
        [change[2], corner[2]]
    } else {
        [1.0, 0.0]
    };
    let [scale, offset] = [0, 1]
        .map(|n| item(["scale", "offset"][n]).and_then(|own| own.parse().ok()).unwrap_or(usual[n]));
    let height = |value: f64| match options.no_data.or(no_data) {
        // The tag is text, so a float's is only as exact as the samples.
        Some(mark) if mark as f32 == value as f32 => f32::NAN,
        _ => (value * scale + offset) as f32,
    };
    let heights = heights(file, bytes, flips, options, &height)?;

    let mut raster = Raster {
        system,
        ..Raster::new(size, heights, [x + 0.0, 0.0 - y], [change[0].abs(), change[1].abs()])
    };
    let unknown = |what: String| {
        Error::input(
            "GeoTIFF",
            format_args!("its heights are in {what}, which is unknown; give their units"),
        )
    };
    if options.units.is_none() {
        let named = item("unittype").filter(|own| !own.is_empty());
        let named = named
            .map(|name| length_unit(name).ok_or_else(|| unknown(format!("`{}`", shown(name)))));
        raster.units[1] = named
            .transpose()?
            .or(keys.unit(VERTICAL_UNITS)?)
            .or(keys.code(VERTICAL).and_then(upright_unit));
    }
    if options.crs.is_none() {
        raster.units[0] = keys.unit(LINEAR_UNITS)?;
    }
    if let (System::Unresolved(error), None, None) =
        (&raster.system, raster.units[0].or(options.units), options.crs)
    {
        raster.warnings.push(format!("GeoTIFF: {}, so it is read in metres", error.cause()));
    }
    raster.kind = if placed.is_some() { Kind::Placed } else { Kind::Heightmap(0.0) };
    raster.credit = text(file, Tag::Copyright).ok().filter(|own| !own.is_empty());
    Ok(raster)
}
