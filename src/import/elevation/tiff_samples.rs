//! The samples of one TIFF image. The `tiff` crate reads only the tags here: it stumbles over some sound LZW
//! tiles, knows no sparse ones, and needs C for ZSTD.

use std::io::Read;

use tiff::TiffError;
use tiff::decoder::IfdDecoder;
use tiff::tags::Tag;

use crate::error::{Error, Result, try_filled};

const ENDS_EARLY: &str = "its data ends early; is the file cut short?";
/// The most bytes of one strip or tile, beyond those of the whole image.
const SPARE: u64 = 1 << 26;

pub fn damaged(error: TiffError) -> Error {
    match error {
        TiffError::IoError(_) => Error::input("TIFF", ENDS_EARLY),
        other => Error::input("TIFF", other),
    }
}

fn unsupported(what: String) -> Error {
    Error::input(
        "TIFF",
        format_args!(
            "{what} is not read; `gdal_translate -ot Float32 -co COMPRESS=DEFLATE` rewrites it"
        ),
    )
}

pub struct Image<'a> {
    file: &'a [u8],
    pub size: [usize; 2],
    pub bands: usize,
    pub bits: usize,
    /// 1 for unsigned integers, 2 for signed ones and 3 for floats.
    format: u16,
    compression: u16,
    predictor: u16,
    /// Whether each band has strips or tiles of its own.
    is_planar: bool,
    /// The columns and rows of a strip or a tile, and where each one's bytes lie.
    chunk: [usize; 2],
    places: Vec<(u64, u64)>,
}

impl<'a> Image<'a> {
    pub fn new(file: &'a [u8], tags: &mut IfdDecoder) -> Result<Self> {
        let mut list = |tag| {
            tags.find_tag_unsigned_vec::<u64>(tag).map(Option::unwrap_or_default).map_err(damaged)
        };
        let places =
            [[Tag::StripOffsets, Tag::StripByteCounts], [Tag::TileOffsets, Tag::TileByteCounts]];
        let [starts, lengths] =
            places[usize::from(!list(Tag::TileOffsets)?.is_empty())].map(&mut list);
        let places: Vec<_> = starts?.into_iter().zip(lengths?).collect();
        if places.iter().any(|&(start, length)| start.saturating_add(length) > file.len() as u64) {
            return Err(Error::input("TIFF", ENDS_EARLY));
        }
        let mut one = |tag, usual: usize| {
            Ok::<_, Error>(list(tag)?.first().map_or(usual, |&own| own.min(1 << 30) as usize))
        };
        let size = [one(Tag::ImageWidth, 0)?, one(Tag::ImageLength, 0)?];
        let strip = one(Tag::RowsPerStrip, size[1])?.min(size[1]);
        Ok(Self {
            file,
            size,
            bands: one(Tag::SamplesPerPixel, 1)?.clamp(1, 1 << 10),
            bits: one(Tag::BitsPerSample, 1)?,
            format: one(Tag::SampleFormat, 1)? as u16,
            compression: one(Tag::Compression, 1)? as u16,
            predictor: one(Tag::Predictor, 1)? as u16,
            is_planar: one(Tag::PlanarConfiguration, 1)? == 2,
            chunk: [one(Tag::TileWidth, size[0])?.max(1), one(Tag::TileLength, strip)?.max(1)],
            places,
        })
    }

    /// Fills `out` from some packed bytes.
    fn unpack(&self, mut packed: &[u8], out: &mut [u8]) -> Result<()> {
        let is_whole = match self.compression {
            1 => packed.read_exact(out).is_ok(),
            8 | 32946 => flate2::bufread::ZlibDecoder::new(packed).read_exact(out).is_ok(),
            50000 => ruzstd::decoding::StreamingDecoder::new(packed)
                .is_ok_and(|mut own| own.read_exact(out).is_ok()),
            5 => lzw(packed, out),
            32773 => pack_bits(packed, out).is_some(),
            other => return Err(unsupported(format!("compression {other}"))),
        };
        if is_whole {
            Ok(())
        } else {
            Err(Error::input("TIFF", "a strip or a tile is damaged, or too short"))
        }
    }

    /// The bits of each sample of one row, in which every `stride`th is of the same band.
    fn row(&self, bytes: &mut [u8], stride: usize, out: &mut Vec<u64>) {
        let (width, is_big) = (self.bits / 8, self.file[0] == b'M');
        let join = |sum: u64, byte: &u8| sum << 8 | u64::from(*byte);
        out.clear();
        if self.bits == 1 {
            out.extend(
                bytes
                    .iter()
                    .flat_map(|byte| (0..8).rev().map(move |bit| u64::from(byte >> bit & 1))),
            );
        } else if self.predictor == 3 {
            // The bytes are differences, and the highest of all samples come first.
            (stride..bytes.len()).for_each(|n| bytes[n] = bytes[n].wrapping_add(bytes[n - stride]));
            let count = bytes.len() / width;
            out.extend((0..count).map(|n| bytes[n..].iter().step_by(count).fold(0, join)));
        } else {
            out.extend(bytes.chunks(width).map(|own| {
                if is_big { own.iter().fold(0, join) } else { own.iter().rev().fold(0, join) }
            }));
        }
        for n in (stride..out.len()).filter(|_| self.predictor == 2) {
            out[n] = out[n].wrapping_add(out[n - stride]) & u64::MAX >> (64 - self.bits);
        }
    }

    /// Gives `take` the column, the row and the value of each sample of a band, but for those of sparse tiles.
    pub fn each(&self, band: usize, take: &mut dyn FnMut([usize; 2], f64)) -> Result<()> {
        let value: fn(u64, usize) -> f64 = match (self.format, self.bits) {
            (3, 16) => |bits, _| exr::prelude::f16::from_bits(bits as u16).into(),
            (3, 32) => |bits, _| f32::from_bits(bits as u32).into(),
            (3, 64) => |bits, _| f64::from_bits(bits),
            (2, 8 | 16 | 32 | 64) => {
                |bits, count| ((bits << (64 - count)) as i64 >> (64 - count)) as f64
            }
            (1 | 4, 1 | 8 | 16 | 32 | 64) => |bits, _| bits as f64,
            (_, bits) => return Err(unsupported(format!("this kind of {bits}-bit sample"))),
        };
        let ([across, down], stride) = (
            [0, 1].map(|axis| self.size[axis].div_ceil(self.chunk[axis])),
            if self.is_planar { 1 } else { self.bands },
        );
        let row_bytes = (self.chunk[0] as u64 * (stride * self.bits) as u64).div_ceil(8);
        // A small file must not make us unpack far more than its image needs.
        let unpacked = row_bytes.saturating_mul(across as u64).saturating_mul(self.size[1] as u64);
        if unpacked > SPARE + 16 * self.size[0] as u64 * self.size[1] as u64 {
            return Err(Error::limit("TIFF", "its tiles are far larger than its image"));
        }
        let (mut bytes, mut row) = (
            try_filled(0, row_bytes as usize * self.chunk[1].min(self.size[1]), "TIFF")?,
            Vec::new(),
        );
        for n in 0..across * down {
            let index = n + if self.is_planar { band * across * down } else { 0 };
            let &(start, length) = self
                .places
                .get(index)
                .ok_or_else(|| Error::input("TIFF", "a strip or a tile is missing"))?;
            let first = [n % across * self.chunk[0], n / across * self.chunk[1]];
            let [columns, rows] =
                [0, 1].map(|axis| self.chunk[axis].min(self.size[axis] - first[axis]));
            if length == 0 {
                continue;
            }
            let bytes = &mut bytes[..rows * row_bytes as usize];
            self.unpack(&self.file[start as usize..][..length as usize], bytes)?;
            for (j, bytes) in bytes.chunks_mut(row_bytes as usize).enumerate() {
                self.row(bytes, stride, &mut row);
                let samples = row[band % stride..].iter().step_by(stride).take(columns).enumerate();
                samples.for_each(|(i, &bits)| {
                    take([first[0] + i, first[1] + j], value(bits, self.bits))
                });
            }
        }
        Ok(())
    }
}

fn lzw(mut packed: &[u8], mut out: &mut [u8]) -> bool {
    let mut decoder = weezl::decode::Decoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8);
    while !out.is_empty() {
        let done = decoder.decode_bytes(packed, out);
        (packed, out) = (&packed[done.consumed_in..], &mut out[done.consumed_out..]);
        if !matches!(done.status, Ok(weezl::LzwStatus::Ok)) && done.consumed_out == 0 {
            break;
        }
    }
    out.is_empty()
}

fn pack_bits(mut packed: &[u8], mut out: &mut [u8]) -> Option<()> {
    while !out.is_empty() {
        let (&head, rest) = packed.split_first()?;
        let (count, taken) = match head {
            0..128 => (usize::from(head) + 1, usize::from(head) + 1),
            128 => (0, 0),
            _ => (257 - usize::from(head), 1),
        };
        let (run, left) = out.split_at_mut(count.min(out.len()));
        run.iter_mut().zip(rest.get(..taken)?.iter().cycle()).for_each(|(out, &byte)| *out = byte);
        (packed, out) = (&rest[taken..], left);
    }
    Some(())
}
