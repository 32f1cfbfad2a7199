//! The kinds of heightmap file.

use crate::error::{Error, Result, shown};

/// How a heightmap is stored. Rows run from the least z, and each from the least x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// 16-bit greyscale PNG, over the world's height range.
    Png,
    /// Raw little-endian `u16`, over the world's height range.
    R16,
    /// OpenEXR, with metres as 32-bit floats in the channel `R`.
    Exr,
    /// Raw little-endian `f32` metres.
    F32,
    /// Raw little-endian `f64` metres: the exact bits.
    F64,
    /// GeoTIFF, with metres as 32-bit floats, in the coordinate system of an imported recipe.
    GeoTiff,
}

impl Format {
    /// The format that a file's extension stands for, in any case. `raw`, Unity's word, is `r16`.
    ///
    /// # Errors
    /// If it is none of `png`, `r16`, `raw`, `exr`, `f32`, `r32`, `f64`, `tif` and `tiff`.
    pub fn from_extension(extension: &str) -> Result<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "png" => Ok(Self::Png),
            "r16" | "raw" => Ok(Self::R16),
            "exr" => Ok(Self::Exr),
            "f32" | "r32" => Ok(Self::F32),
            "f64" => Ok(Self::F64),
            "tif" | "tiff" => Ok(Self::GeoTiff),
            _ => Err(Error::argument(
                format_args!("extension `{}`", shown(extension)),
                "names no heightmap format; use .png, .r16, .raw, .exr, .f32, .f64 or .tif",
            )),
        }
    }

    /// Its usual extension.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::R16 => "r16",
            Self::Exr => "exr",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::GeoTiff => "tif",
        }
    }

    /// Whether it holds steps of a height range, and not metres.
    pub fn is_16_bit(self) -> bool {
        matches!(self, Self::Png | Self::R16)
    }
}
