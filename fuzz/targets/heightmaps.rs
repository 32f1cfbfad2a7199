//! Any bytes are a heightmap, with or without a sidecar, or are refused, and its heights are finite.
#![no_main]

use std::io::Cursor;

use cutfill::formats::{ByteOrder, Format, ReadOptions, read_heightmap, write_heightmap};
use cutfill::{Grid, Recipe, World};
use cutfill_fuzz::{MAX_SAMPLES, metered, unless_refused};

const FORMATS: [Format; 5] = [Format::Png, Format::Exr, Format::R16, Format::F32, Format::F64];

/// Two bytes choose the format and the options. The file follows.
fn run(data: &[u8]) -> Option<()> {
    let (&[format, choice], file) = data.split_first_chunk()?;
    let has = |bit: u8| choice >> bit & 1 == 1;
    let mut options = ReadOptions::default().with_step(1.0).with_max_samples(MAX_SAMPLES);
    options.range = has(0).then_some([-5.0, 90.0]);
    options.columns = has(1).then_some(u32::from(choice >> 5));
    options.byte_order = has(2).then_some(if has(3) { ByteOrder::Big } else { ByteOrder::Little });
    if has(4) {
        options = unless_refused(options.or_sidecar(file))?;
    }
    let field = unless_refused(read_heightmap(file, FORMATS[usize::from(format) % 5], &options))?;
    assert_eq!(field.heights().len(), field.grid().samples());
    assert!(field.heights().iter().all(|height| height.is_finite()));
    Some(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));

// A fuzzer would never come upon a valid PNG or EXR, so now and then it is handed one of ours.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if !seed.is_multiple_of(1024) {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let format = (seed >> 10) as u8 % 5;
    let world = World::new(&Recipe::preset("planet").unwrap(), seed).unwrap();
    let (grid, mut file) = (Grid::new([0.0; 2], [6, 6], 9.0).unwrap(), Cursor::new(Vec::new()));
    write_heightmap(&world.sampler(), &grid, FORMATS[usize::from(format)], &mut file, drop)
        .unwrap();
    let input = [&[format, 1], &file.get_ref()[..]].concat();
    let size = input.len().min(most);
    data[..size].copy_from_slice(&input[..size]);
    size
});
