//! Which layers may follow which, and which are likely to spoil what came before.

use super::limits::MAX_MATCHES;
use crate::error::{Error, Result};
use crate::math::Lanes;
use crate::terrain::build::Step;
use crate::terrain::layer::LayerSpec;
use crate::terrain::mask::Field;
use crate::terrain::noise::NoiseSpec;

/// An octave's usual swing, from two standard deviations below its mean to two above, over its
/// amplitude.
const SWING: f64 = 0.9;

/// Why `later` may not follow `earlier`.
fn conflict(earlier: &LayerSpec, later: &LayerSpec) -> Option<&'static str> {
    use LayerSpec::{Earthworks, Grooves, Match, Noise, Objectives, River, Stamp, Wave};
    match (earlier, later) {
        (Stamp(_) | Objectives(_) | Earthworks(_), Noise(_) | Match(_) | Wave(_) | Grooves(_)) => {
            Some("would roughen what that levelled; put it first")
        }
        (River(_), Match(_)) => Some("would move the bed from under the water; put it first"),
        (Earthworks(_), River(_)) => Some("would not be bridged; put it first"),
        (Earthworks(_), Objectives(_)) => Some("would be out of the routes' reach; put it first"),
        (Earthworks(_), Earthworks(_)) => Some("would lay the routes twice; remove one"),
        _ => None,
    }
}

/// Refuses an order that cannot be meant, and returns warnings.
pub fn check(steps: &[Step]) -> Result<Vec<String>> {
    let (mut tiers, mut matches) = (None, 0);
    let mut has_plateaus = false;
    let (mut first_of_each, mut warnings) = (Vec::<&Step>::new(), Vec::new());
    for step in steps {
        let (place, kind) = (&step.place, step.spec.kind());
        for earlier in &first_of_each {
            if let Some(harm) = conflict(&earlier.spec, &step.spec) {
                let cause = format!(
                    "`{kind}` after the {} at {} {harm}",
                    earlier.spec.kind(),
                    earlier.place
                );
                return Err(Error::input(place, cause));
            }
        }
        if first_of_each.iter().all(|earlier| earlier.spec.kind() != kind) {
            first_of_each.push(step);
        }
        match &step.spec {
            LayerSpec::Flat(_) => tiers = None,
            LayerSpec::Plateaus(spec) => {
                has_plateaus = true;
                tiers = (spec.tiers.len() > 1).then(|| Tiers::new(&spec.tiers, spec.cell));
            }
            LayerSpec::Match(spec) => {
                matches += 1;
                if matches > MAX_MATCHES {
                    let cause = format!("over the limit of {MAX_MATCHES} `match` layers");
                    return Err(Error::limit(place, cause));
                }
                if let Some(tiers) = &mut tiers {
                    let reliefs = spec.targets.iter().map(|target| relief(&target.0));
                    tiers.stretch_to(reliefs.fold(f64::INFINITY, f64::lesser));
                }
            }
            LayerSpec::Noise(spec) => {
                let field = spec.mask.map(|mask| mask.field);
                if matches!(field, Some(Field::Roughness | Field::Scree)) && !has_plateaus {
                    let cause = "only `plateaus` makes this field; put such a layer before";
                    return Err(Error::input(format_args!("{place}.mask.field"), cause));
                }
                if let Some(warning) = tiers.as_mut().and_then(|tiers| tiers.add(spec)) {
                    warnings.push(format!("{place}: {warning}"));
                    tiers = None;
                }
            }
            _ => {}
        }
    }
    Ok(warnings)
}

fn relief(ascending: &[f64]) -> f64 {
    ascending[ascending.len() - 1] - ascending[0]
}

/// The plateaus' steps, and how much noise has been laid over them.
struct Tiers {
    cell: f64,
    gap: f64,
    relief: f64,
    /// The square of the noise's swing across one plateau.
    variance: f64,
}

impl Tiers {
    fn new(heights: &[f64], cell: f64) -> Self {
        let relief = relief(heights);
        Self { cell, gap: relief / (heights.len() - 1) as f64, relief, variance: 0.0 }
    }

    fn stretch_to(&mut self, relief: f64) {
        let factor = relief / self.relief.at_least(f64::MIN_POSITIVE);
        (self.gap, self.relief) = (self.gap * factor, relief);
        self.variance *= factor * factor;
    }

    fn add(&mut self, noise: &NoiseSpec) -> Option<String> {
        noise.series(0).for_each(|octave| {
            // An octave wider than a plateau only tilts it.
            let seen = (octave.frequency * self.cell).at_most(1.0);
            self.variance += (octave.amplitude * noise.strength() * SWING * seen).squared();
        });
        let swing = self.variance.sqrt();
        (swing > self.gap).then(|| {
            format!(
                "noise up to here moves the ground about {swing:.1} m across one plateau, which \
                 drowns tiers {:.1} m apart; lower its amplitude or spread the tiers",
                self.gap
            )
        })
    }
}
