//! What the prototype does not define, frozen by checksums that this library itself recorded.

use super::checksum::Checksum;
use super::{GoldenReport, Mismatch};
use crate::check::{Extreme, Fault, check_routes};
use crate::error::Result;
use crate::math::SimdLevel;
use crate::recipe::Recipe;
use crate::world::World;

const SEED: u32 = 424_242;

pub struct Digest {
    pub name: &'static str,
    recipe: &'static str,
    numbers: fn(&World) -> Result<Vec<f64>>,
    recorded: &'static str,
}

pub static DIGESTS: &[Digest] = &[Digest {
    name: "check (recorded by Rust)",
    recipe: include_str!("../../../golden/recipes/crossings.json"),
    numbers: reports,
    recorded: "220df75f8b98ff42",
}];

impl Digest {
    pub fn check(&self) -> Result<GoldenReport> {
        let numbers = (self.numbers)(&World::new(&Recipe::from_json(self.recipe)?, SEED)?)?;
        let found = Checksum::of(&numbers);
        let mismatch = (found != self.recorded).then(|| Mismatch {
            seed: SEED,
            layer: None,
            route: None,
            at: None,
            simd: SimdLevel::best().name(),
            detail: format!("recorded {}, found {found}", self.recorded),
        });
        Ok(GoldenReport { samples: numbers.len() as u64, mismatch })
    }
}

fn reports(world: &World) -> Result<Vec<f64>> {
    let mut numbers = Vec::new();
    for report in check_routes(world)? {
        let extremes = [Some(report.grade), report.radius, report.cover].into_iter().flatten();
        numbers.extend(extremes.flat_map(|Extreme { value, s }| [value, s]));
        numbers.extend([report.cut, report.fill]);
        // What the meshes obstruct depends on decoration.
        let findings = report.findings.iter().filter(|own| own.fault != Fault::Obstructed);
        numbers.extend(findings.flat_map(|own| [own.from, own.to, own.s, own.value]));
    }
    Ok(numbers)
}
