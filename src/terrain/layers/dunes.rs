//! Dunes: winding ridges of sand, gentle to windward and steep in the lee.
//!
//! Two trains of ridges take turns at being the higher, so crests fork and end as real ones do.

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use crate::error::Result;
use crate::math::hash::draw;
use crate::math::{Lanes, MAX_HEIGHT, MAX_LENGTH, Rect, sin_cos_degrees, smoothstep};
use crate::terrain::evaluate::octaves::{Octaves, Plain};

/// The lattice spacings of the noises, in wavelengths: one bends each train, and one chooses between them.
const SCALES: [f64; 3] = [2.9, 2.3, 2.6];
const OCTAVES: u32 = 2;
pub const DUNES_OCTAVES: u32 = SCALES.len() as u32 * OCTAVES;
/// The second train has so many ridges for each of the first.
const SECOND_TRAIN: f64 = 1.19;

/// Adds ridges of sand across the wind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct DunesSpec {
    /// The usual distance from one crest to the next, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_LENGTH)))]
    pub wavelength: f64,
    /// The most that a crest adds, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_HEIGHT)))]
    pub height: f64,
    /// The way that the wind blows, in degrees about the y axis: 0 is +z, and 90 is +x.
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub heading: f64,
    /// The share of a ridge's width that its steep side takes.
    #[cfg_attr(schema, schemars(range(min = 0.05, max = 0.5)))]
    pub lee: f64,
    /// How far the crests wind, in wavelengths.
    #[cfg_attr(schema, schemars(range(min = 0, max = 4)))]
    pub winding: f64,
}

impl Default for DunesSpec {
    fn default() -> Self {
        Self { wavelength: 70.0, height: 8.0, heading: 90.0, lee: 0.28, winding: 0.8 }
    }
}

#[derive(Clone, Debug)]
pub struct Dunes {
    spec: DunesSpec,
    key: u32,
    /// Ridges per metre, along x and z.
    frequency: [f64; 2],
}

impl Dunes {
    /// From 0 in a trough to 1 on a crest, at a place that is so many ridges downwind.
    #[inline(always)]
    fn ridge<L: Lanes>(&self, ridges: L) -> L {
        let (share, lee) = (ridges - ridges.floor(), self.spec.lee);
        let rise = (share * (1.0 / (1.0 - lee))).lesser(share.complement() * (1.0 / lee));
        // Level in the trough, and still rising at the crest, which is then sharp.
        rise.squared() * (rise.splat(2.0) - rise)
    }
}

impl LayerKind for Dunes {
    type Spec = DunesSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(_: &Self::Spec) -> Result<()> {
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work { octaves: DUNES_OCTAVES, other: 2 }
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::Roughens)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let frequency = sin_cos_degrees(spec.heading).map(|part| part / spec.wavelength);
        Ok(Self { spec: *spec, key: context.key(), frequency })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.plus(0.0, self.spec.height)
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let (DunesSpec { wavelength, height, winding, .. }, count) = (self.spec, ground.len());
        let series = [0, 1, 2]
            .map(|n| Octaves::field(draw(self.key, n as u32), SCALES[n] * wavelength, OCTAVES));
        let noise = &mut scratch[..3 * count];
        places.sum_octaves(&series, Plain, noise.as_chunks_mut().0);
        for (n, ground) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            let ridges = x * self.frequency[0] + z * self.frequency[1];
            let first = self.ridge(ridges + noise[n] * winding);
            let second = self.ridge(ridges * SECOND_TRAIN + noise[count + n] * winding);
            let share = smoothstep(noise[2 * count + n] + 0.5);
            ground.height =
                ground.height + (first * share).greater(second * share.complement()) * height;
        }
    }
}
