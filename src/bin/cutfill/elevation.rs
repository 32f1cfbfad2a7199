//! The part of `cutfill import` that reads ground.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::Args;
use cutfill::formats::Format;
use cutfill::import::{Elevation, ElevationOptions};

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
}

fn raw_format(path: &Path) -> Option<Format> {
    Format::from_extension(&files::extension(path))
        .ok()
        .filter(|own| !matches!(own, Format::Png | Format::Exr))
}

/// Whether a file is a raster. A pipe is not looked into, as that would use it up.
pub fn is_raster(path: &Path) -> bool {
    let mut head = Vec::new();
    let mut read = || File::open(path).and_then(|file| file.take(64).read_to_end(&mut head));
    raw_format(path).is_some() || (path.is_file() && read().is_ok() && Elevation::is_raster(&head))
}

impl GroundOptions {
    pub fn is_given(&self) -> bool {
        self.step.is_some()
            || self.origin.or(self.range).is_some()
            || self.columns.is_some()
            || self.byte_order.is_some()
    }

    pub fn read(&self, path: &Path) -> Outcome<Elevation> {
        let mut options = ElevationOptions::default();
        (options.format, options.origin) = (raw_format(path), self.origin);
        options.surface = self.surface.as_deref().filter(|name| !name.is_empty());
        let own = &mut options.heightmap;
        (own.step, own.range, own.columns) = (self.step, self.range, self.columns);
        (own.byte_order, own.max_samples) = (self.byte_order.map(Into::into), work::max_samples());
        let sidecar = files::sidecar_of(path);
        if sidecar.exists() && Format::from_extension(&files::extension(path)).is_ok() {
            let json = files::read(&sidecar, 1 << 20).map_err(Failure::in_file(&sidecar))?;
            *own = own.or_sidecar(json).map_err(Failure::in_file(&sidecar))?;
        }
        let bytes = files::read(path, files::MAX_BYTES).map_err(Failure::in_file(path))?;
        Elevation::read(&bytes, &options).map_err(Failure::in_file(path))
    }
}
