//! Heightmap files: ours read back, and other tools' read rightly or refused.

use std::io::Cursor;

use crate::common::preset;
use cutfill::formats::{
    ByteOrder, Format, ReadOptions, read_heightmap, sidecar, write_heightmap, write_normal_map,
};
use cutfill::{Grid, Heightfield};
use serde_json::Value;

const FORMATS: [Format; 5] = [Format::Png, Format::R16, Format::Exr, Format::F32, Format::F64];

fn grid() -> Grid {
    Grid::new([-20.0, 300.0], [41, 17], 1.5).unwrap()
}

/// A file of ours, and the options that its sidecar gives.
fn written(format: Format) -> (Vec<u8>, ReadOptions) {
    let (world, mut file, mut rows) = (preset("planet", 2), Cursor::new(Vec::new()), 0);
    assert_eq!(
        write_heightmap(&world.sampler(), &grid(), format, &mut file, |done| rows += done).unwrap(),
        0
    );
    assert_eq!(rows, 17);
    (
        file.into_inner(),
        ReadOptions::default().or_sidecar(sidecar(&world, &grid(), format)).unwrap(),
    )
}

fn options(range: Option<[f64; 2]>) -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.step, options.range) = (Some(1.0), range);
    options
}

#[test]
fn every_format_reads_back_to_within_its_rounding() {
    let world = preset("planet", 2);
    let exact = Heightfield::sample(&world.sampler(), &grid()).unwrap();
    for format in FORMATS {
        let (file, options) = written(format);
        let read = read_heightmap(&file, format, &options).unwrap();
        assert_eq!((read.grid().size(), read.grid().step()), ([41, 17], 1.5));
        for (&read, &exact) in read.heights().iter().zip(exact.heights()) {
            match format {
                Format::F64 => assert_eq!(read, exact),
                Format::F32 | Format::Exr => assert_eq!(read, f64::from(exact as f32)),
                _ => assert!((read - exact).abs() < 0.501 * world.height_range().resolution()),
            }
        }
    }
}

#[test]
fn a_file_cut_short_is_refused() {
    for format in FORMATS {
        let (file, options) = written(format);
        // Also at the end of a row, where a raw file looks whole.
        for length in [0, 1, 9, file.len() / 17 * 8, file.len() / 2, file.len() - 21] {
            assert!(
                read_heightmap(&file[..length], format, &options).is_err(),
                "{format:?} {length}"
            );
        }
    }
}

#[test]
fn the_engines_settings_put_each_sample_where_the_world_has_it() {
    let (world, (file, _)) = (preset("planet", 2), written(Format::R16));
    let keys: Value = serde_json::from_str(&sidecar(&world, &grid(), Format::R16)).unwrap();
    let three = |engine: &str, key: &str| [0, 1, 2].map(|n| keys[engine][key][n].as_f64().unwrap());
    assert_eq!(keys["unity"]["flip_vertically"], true);
    for (n, &bytes) in file.as_chunks().0.iter().enumerate() {
        let (value, column, row) =
            (f64::from(u16::from_le_bytes(bytes)), (n % 41) as f64, (n / 41) as f64);
        let (size, corner) = (three("unity", "terrain_size"), three("unity", "position"));
        let unity = [0, 1, 2].map(|n| {
            corner[n] + size[n] * [column / 40.0, value / 65536.0, (16.0 - row) / 16.0][n]
        });
        let (scale, location) = (three("unreal", "scale"), three("unreal", "actor_location"));
        let middle = [0, 1, 2].map(|n| location[n] + scale[n] * [20.0, 8.0, 0.0][n]);
        assert!((0..3).all(|n| (middle[n] - three("unreal", "location")[n]).abs() < 1e-6));
        let unreal = [0, 1, 2].map(|n| {
            (location[n] + scale[n] * [column, row, (value - 32768.0) / 128.0][n]) / 100.0
        });
        for [x, y, z] in [[unity[0], unity[1], -unity[2]], [unreal[0], unreal[2], unreal[1]]] {
            assert!(
                (world.height(x, z).unwrap() - y).abs() < 0.501 * world.height_range().resolution()
            );
        }
    }
}

fn png(colour: png::ColorType, depth: png::BitDepth, palette: &[u8], data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 2);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

#[test]
fn grey_pngs_of_any_kind_give_the_same_heights() {
    use png::{BitDepth::*, ColorType::*};
    let greys = [0, 85, 170, 255];
    let each = |pixel: fn(u8) -> Vec<u8>| greys.into_iter().flat_map(pixel).collect::<Vec<_>>();
    for file in [
        png(Grayscale, Eight, &[], &greys),
        png(Grayscale, Two, &[], &[0b0001_0000, 0b1011_0000]),
        png(GrayscaleAlpha, Sixteen, &[], &each(|grey| vec![grey, grey, 255, 255])),
        png(Rgb, Eight, &[], &each(|grey| vec![grey; 3])),
        png(Rgba, Sixteen, &[], &each(|grey| [[grey; 6].as_slice(), &[255; 2]].concat())),
        png(Indexed, Eight, &each(|grey| vec![255 - grey; 3]), &[3, 2, 1, 0]),
    ] {
        let read = read_heightmap(&file, Format::Png, &options(Some([-10.0, 20.0]))).unwrap();
        assert_eq!(read.heights(), [-10.0, 0.0, 10.0, 20.0]);
    }
    let coloured = png(Rgb, Eight, &[], &each(|grey| vec![grey, 0, grey]));
    let error = read_heightmap(&coloured, Format::Png, &options(Some([0.0, 1.0]))).unwrap_err();
    assert_eq!(error.to_string(), "column 1, row 0: is coloured; a heightmap is grey");
}

#[test]
fn what_a_file_does_not_say_is_asked_for() {
    let (file, mut known) = written(Format::R16);
    let place = |file: &[u8], options: ReadOptions| {
        read_heightmap(file, Format::R16, &options).unwrap_err().place().to_owned()
    };
    assert_eq!(place(&file, ReadOptions::default()), "step");
    assert_eq!(place(&file, options(None)), "range");
    assert_eq!(place(&file, options(Some([0.0, 1.0]))), "size");

    let expected = read_heightmap(&file, Format::R16, &known).unwrap();
    let swapped: Vec<_> = file.chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect();
    known.byte_order = None;
    assert_eq!(read_heightmap(&file, Format::R16, &known).unwrap(), expected);
    assert_eq!(place(&swapped, known), "byte-order");
    known.byte_order = Some(ByteOrder::Big);
    assert_eq!(read_heightmap(&swapped, Format::R16, &known).unwrap(), expected);

    let with_a_hole = [1.0, 2.0, f32::NAN, 4.0].map(f32::to_le_bytes);
    let error =
        read_heightmap(with_a_hole.as_flattened(), Format::F32, &options(None)).unwrap_err();
    assert_eq!(error.place(), "column 0, row 1");
}

#[test]
fn normal_maps_hold_the_normals() {
    let world = preset("planet", 2);
    let mut normals = vec![[0.0; 3]; grid().samples()];
    world.normals(&grid(), &mut normals).unwrap();
    let [raw, picture, exr] = [Format::F32, Format::Png, Format::Exr].map(|format| {
        let mut file = Cursor::new(Vec::new());
        write_normal_map(&world.sampler(), &grid(), format, &mut file, drop).unwrap();
        file.into_inner()
    });
    assert!(
        raw.as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes))
            .eq(normals.as_flattened().iter().copied())
    );
    let mut pixels = vec![0; 6 * normals.len()];
    png::Decoder::new(Cursor::new(picture)).read_info().unwrap().next_frame(&mut pixels).unwrap();
    for (&bytes, part) in pixels.as_chunks().0.iter().zip(normals.as_flattened()) {
        assert!((f32::from(u16::from_be_bytes(bytes)) / 32767.5 - 1.0 - part).abs() < 2e-5);
    }
    let red = read_heightmap(&exr, Format::Exr, &options(None)).unwrap();
    assert!(red.heights().iter().zip(&normals).all(|(&red, normal)| red == f64::from(normal[0])));
}
