//! The peer that terrain is measured against.

use std::hint::black_box;

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};

use crate::ratios::Job;

/// The name of its job.
pub const PEER: &str = "fastnoise-lite";

/// As many Perlin octaves as `planet` has, a cellular lookup and a warp, in f32.
pub fn peer(octaves: u32) -> Job<'static> {
    const OCTAVES_EACH: u32 = 8;
    const ROWS: u32 = 8;
    let sums: Vec<_> = (0..octaves / OCTAVES_EACH)
        .map(|n| {
            let mut sum = FastNoiseLite::with_seed(n as i32);
            sum.set_noise_type(Some(NoiseType::Perlin));
            sum.set_fractal_type(Some(FractalType::FBm));
            sum.set_fractal_octaves(Some(OCTAVES_EACH as i32));
            sum.set_frequency(Some(1.0 / 300.0));
            sum
        })
        .collect();
    assert_eq!(sums.len() as u32 * OCTAVES_EACH, octaves);
    let (warp, mut cells) = (FastNoiseLite::new(), FastNoiseLite::new());
    cells.set_noise_type(Some(NoiseType::Cellular));
    let mut out = vec![0.0; 2048 * ROWS as usize];
    // Its cost does not depend on a tile's size, so some rows of the tile stand for all.
    Job::new(PEER, out.len(), move || {
        for (n, out) in out.iter_mut().enumerate() {
            let (x, z) = ((n % 2048) as f32 * 0.5, (n / 2048) as f32 * 0.5);
            let (u, v) = warp.domain_warp_2d(x, z);
            *out = cells.get_noise_2d(u, v)
                + sums.iter().map(|sum| sum.get_noise_2d(x, z)).sum::<f32>();
        }
        black_box(&out);
    })
}
