//! The part of `cutfill import` that reads ground.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::{Args, ValueEnum};
use cutfill::formats::Format;
use cutfill::import::{Colors, Elevation, ElevationOptions, length_unit};

use crate::failure::{Failure, Outcome};
use crate::options::Order;
use crate::{files, parse, work};

#[derive(Args)]
#[command(next_help_heading = "Ground")]
pub struct GroundOptions {
    /// Of LandXML, read a surface: this one, or the first
    #[arg(long, value_name = "NAME", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    pub surface: Option<String>,
    /// Metres between samples [default: the file's or its FILE.json's; for a surface, 1]
    #[arg(long, value_name = "M", value_parser = parse::number, allow_hyphen_values = true)]
    step: Option<f64>,
    /// The place of the first sample [default: the file's or its FILE.json's, or 0,0]
    #[arg(long, value_name = "X,Z", value_parser = parse::numbers, allow_hyphen_values = true)]
    origin: Option<[f64; 2]>,
    /// The heights of a heightmap's black and white (for floats, of 0 and 1), in metres
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse::numbers, allow_hyphen_values = true)]
    range: Option<[f64; 2]>,
    /// The columns of a raw file that is not square
    #[arg(long, value_name = "N")]
    columns: Option<u32>,
    /// Of a raw file [default: little]
    #[arg(long, value_enum)]
    byte_order: Option<Order>,
    /// The unit of the heights, instead of the file's: m, cm, ft or us-ft. A file without a
    /// coordinate system has its plan in that unit too
    #[arg(long, value_name = "UNIT", value_parser = |name: &str| length_unit(name).ok_or("is none of m, dm, cm, mm, ft and us-ft"))]
    units: Option<f64>,
    /// The sample that stands for a gap, instead of the file's
    #[arg(long, value_name = "N", value_parser = parse::number, allow_hyphen_values = true)]
    no_data: Option<f64>,
    /// The files are a map's tiles, such as 12/2179/1390.png, whose colours hold heights in this way
    #[arg(long, value_enum)]
    colors: Option<TileColors>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TileColors {
    TerrainRgb,
    Terrarium,
}

fn raw_format(path: &Path) -> Option<Format> {
    Format::from_extension(&files::extension(path))
        .ok()
        .filter(|own| !matches!(own, Format::Png | Format::Exr | Format::GeoTiff))
}

/// The first bytes of a file. A pipe is not looked into, as that would use it up.
pub fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    _ = path.is_file()
        && File::open(path).and_then(|file| file.take(4096).read_to_end(&mut head)).is_ok();
    head
}

pub fn is_raster(path: &Path) -> bool {
    raw_format(path).is_some()
        || Elevation::is_raster_name(&path.to_string_lossy())
        || Elevation::is_raster(&head(path))
}

impl GroundOptions {
    pub fn is_given(&self) -> bool {
        self.step.is_some()
            || self.origin.or(self.range).is_some()
            || self.columns.is_some()
            || self.byte_order.is_some()
            || self.units.or(self.no_data).is_some()
            || self.colors.is_some()
    }

    /// Gives `read` a file's bytes, with what the flags and the files beside it say of it. `crs` is its system.
    pub fn read<T>(
        &self,
        path: &Path,
        crs: Option<&str>,
        read: impl FnOnce(&[u8], &ElevationOptions) -> cutfill::Result<T>,
    ) -> Outcome<T> {
        let prj = ["prj", "PRJ"]
            .map(|own| path.with_extension(own))
            .into_iter()
            .find(|own| own.is_file());
        let prj = prj.map(|own| files::text(&own)).transpose()?;
        let (mut options, name) = (ElevationOptions::default(), path.to_string_lossy());
        (options.name, options.crs, options.prj) = (Some(&*name), crs, prj.as_deref());
        (options.units, options.no_data) = (self.units, self.no_data);
        options.colors =
            self.colors.map(|own| [Colors::TerrainRgb, Colors::Terrarium][own as usize]);
        (options.format, options.origin) = (raw_format(path), self.origin);
        options.surface = self.surface.as_deref().filter(|name| !name.is_empty());
        let own = &mut options.heightmap;
        (own.step, own.range, own.columns) = (self.step, self.range, self.columns);
        (own.byte_order, own.max_samples) = (self.byte_order.map(Into::into), work::max_samples());
        let sidecar = files::sidecar_of(path);
        if sidecar.exists()
            && Format::from_extension(&files::extension(path))
                .is_ok_and(|own| own != Format::GeoTiff)
        {
            let json = files::read(&sidecar, 1 << 20).map_err(Failure::in_file(&sidecar))?;
            *own = own.or_sidecar(json).map_err(Failure::in_file(&sidecar))?;
        }
        let bytes = files::read(path, files::MAX_BYTES).map_err(Failure::in_file(path))?;
        read(&bytes, &options).map_err(Failure::in_file(path))
    }
}
