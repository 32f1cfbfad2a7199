//! The version-1 `planet` as constants, so that a height needs no parsing, probing or memory.
//! Tests hold them equal to `presets/planet.json` and to what its probe finds.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use crate::budget::Budget;
use crate::error::Result;
use crate::math::check_place;
use crate::terrain::build::{Step, no_routes};
use crate::terrain::evaluate;
use crate::terrain::fields::mask::Ease;
use crate::terrain::fields::table::Part;
use crate::terrain::layers::craters::CratersSpec;
use crate::terrain::layers::kind::Context;
use crate::terrain::layers::matching::{Histogram, Match, MatchSpec};
use crate::terrain::layers::mounds::MoundsSpec;
use crate::terrain::layers::noise::{NoiseSpec, Style};
use crate::terrain::layers::noise_mask::{NoiseMask, Reads};
use crate::terrain::layers::plateaus_spec::PlateausSpec;
use crate::terrain::layers::sites::SiteTable;
use crate::terrain::layers::targets::HEIGHTS;
use crate::terrain::layers::{Layer, LayerSpec};
use crate::terrain::probe::Probe;
use crate::version::Corrections;

const NOISE: NoiseSpec = NoiseSpec::DEFAULT;
/// The layers up to the `match`, and it too.
const MEASURED: usize = 3;

const fn mask(reads: Reads, range: [f64; 2], weakest: f64) -> Option<NoiseMask> {
    Some(NoiseMask { reads, ease: Ease { range, strength: [weakest, 1.0] } })
}

#[rustfmt::skip]
static LAYERS: [(&str, LayerSpec); 9] = [
    ("plateaus", LayerSpec::Plateaus(PlateausSpec::DEFAULT)),
    ("swell", LayerSpec::Noise(NoiseSpec {
        scale: 300.0, amplitude: 7.0, octaves: 4, lacunarity: 1.83, ..NOISE
    })),
    ("match", LayerSpec::Match(MatchSpec::DEFAULT)),
    ("slopes", LayerSpec::Noise(NoiseSpec {
        style: Style::Damped, scale: 50.0, amplitude: 1.5, octaves: 3, damping: 600.0, ..NOISE
    })),
    ("outcrops", LayerSpec::Noise(NoiseSpec {
        style: Style::Ridged, scale: 42.0, amplitude: 1.45, octaves: 4, lacunarity: 2.23,
        mask: mask(Reads::Ground(Part::Roughness), [0.4, 0.95], 0.0), ..NOISE
    })),
    ("rubble", LayerSpec::Noise(NoiseSpec {
        scale: 14.0, amplitude: 0.75, octaves: 5, lacunarity: 1.61, gain: 0.66,
        mask: mask(Reads::Ground(Part::Scree), [0.0, 1.5], 0.0), ..NOISE
    })),
    ("grain", LayerSpec::Noise(NoiseSpec {
        scale: 31.0, amplitude: 0.3, octaves: 7, lacunarity: 1.57, gain: 0.68,
        mask: mask(Reads::Noise { scale: 150.0, octaves: 2 }, [-0.3, 0.3], 0.4),
        ..NOISE
    })),
    ("craters", LayerSpec::Craters(CratersSpec::DEFAULT)),
    ("mounds", LayerSpec::Mounds(MoundsSpec::DEFAULT)),
];

const HISTOGRAM: Histogram = Histogram {
    low: -4.402059021872576,
    high: 34.47931760767501,
    counts: [
        2, 0, 0, 0, 3, 1, 2, 4, 4, 4, 6, 4, 6, 9, 8, 21, 16, 27, 31, 30, 28, 30, 32, 29, 50, 37,
        42, 48, 43, 45, 39, 49, 61, 45, 55, 53, 61, 58, 55, 57, 58, 55, 47, 54, 40, 64, 46, 55, 51,
        41, 62, 66, 54, 56, 66, 54, 79, 66, 68, 73, 74, 88, 82, 96, 101, 90, 86, 94, 93, 81, 87,
        91, 79, 99, 100, 101, 77, 74, 83, 80, 77, 71, 71, 88, 61, 74, 48, 71, 64, 76, 68, 69, 84,
        87, 85, 88, 73, 95, 88, 94, 134, 91, 120, 122, 97, 102, 90, 114, 94, 107, 117, 101, 120,
        104, 96, 95, 102, 86, 82, 88, 90, 95, 62, 76, 62, 82, 75, 75, 90, 78, 81, 78, 74, 109, 77,
        84, 95, 98, 101, 85, 90, 115, 115, 122, 116, 103, 118, 128, 112, 100, 106, 117, 116, 97,
        91, 95, 94, 91, 72, 75, 69, 70, 82, 66, 89, 70, 57, 65, 63, 77, 74, 75, 69, 59, 70, 78, 80,
        101, 91, 102, 104, 74, 81, 93, 93, 89, 87, 100, 105, 89, 77, 87, 71, 69, 65, 63, 58, 63,
        65, 51, 56, 58, 52, 57, 50, 54, 51, 51, 50, 52, 42, 57, 40, 54, 50, 56, 67, 62, 54, 67, 60,
        76, 57, 54, 66, 52, 59, 35, 43, 41, 44, 40, 33, 26, 26, 20, 20, 19, 16, 13, 14, 8, 10, 11,
        10, 3, 4, 4, 2, 0, 4, 0, 2, 1,
    ],
};

static TABLES: [[[f64; 2]; 256]; 5] = [
    HISTOGRAM.table(&HEIGHTS[0]),
    HISTOGRAM.table(&HEIGHTS[1]),
    HISTOGRAM.table(&HEIGHTS[2]),
    HISTOGRAM.table(&HEIGHTS[3]),
    HISTOGRAM.table(&HEIGHTS[4]),
];

/// The height of the version-1 `planet` at `x`, `z`, with the bits that its [`World`] gives.
///
/// It keeps nothing and allocates nothing, so every call may have a new seed.
///
/// # Errors
/// If `x` or `z` is not a number, or beyond ±1e9 m.
///
/// [`World`]: crate::World
pub fn planet_height(x: f64, z: f64, seed: u32) -> Result<f64> {
    check_place("point", [x, z])?;
    let mut layers = ArrayVec::<Layer, { LAYERS.len() }>::new();
    for (name, spec) in &LAYERS {
        let layer = if let LayerSpec::Match(spec) = spec {
            // Settling it in the usual way would work its table out again.
            Layer::Match(Match::with_table(&HISTOGRAM, Cow::Borrowed(&TABLES[spec.pick(seed)])))
        } else {
            spec.settle(&mut Context {
                name,
                seed,
                below: Probe { layers: &layers, work: 0, budget: &Budget::NONE, fields: None },
                site_table: SiteTable::NONE,
                histogram: None,
                inner: &[],
                mask: None,
                overview_of: None,
                stranded: &[],
                corrections: Corrections::of(1),
                admit: &|_, _| Ok(()),
                lay: &mut no_routes,
            })?
        };
        layers.push(layer);
    }
    Ok(evaluate::height(&layers, [x, z]))
}

/// Spares a recipe that begins as `planet` does the probe.
pub(super) fn lend_histogram(steps: &mut [Step]) {
    if matching_layers(steps) >= MEASURED {
        steps[MEASURED - 1].histogram = Some(Box::new(HISTOGRAM));
    }
}

fn matching_layers(steps: &[Step]) -> usize {
    let same = |(step, (name, spec)): &(&Step, &(&str, LayerSpec))| {
        step.name == *name && step.spec == *spec && step.mask.is_none()
    };
    steps.iter().zip(&LAYERS).take_while(same).count()
}

#[cfg(feature = "test-hooks")]
pub mod hooks {
    use super::*;
    use crate::recipe::Recipe;
    use crate::terrain::build::measure;

    /// How many layers the constants have, how many the preset has, and how many of those match.
    pub fn planet_layer_counts() -> [usize; 3] {
        let planet = Recipe::preset("planet").unwrap();
        [LAYERS.len(), planet.steps().len(), matching_layers(planet.steps())]
    }

    /// In all their digits: the constant histogram, the one that the preset is lent, and a measured one.
    pub fn planet_histograms() -> [String; 3] {
        let mut steps = Recipe::preset("planet").unwrap().steps().to_vec();
        let lent = steps[MEASURED - 1].histogram.take();
        measure(&mut steps, &Budget::NONE).unwrap();
        let measured = steps[MEASURED - 1].histogram.as_deref();
        [Some(&HISTOGRAM), lent.as_deref(), measured].map(|own| format!("{own:?}"))
    }
}
