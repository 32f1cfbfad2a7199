//! This build, on this CPU, against what the JavaScript prototype recorded, and some digests.

use super::checksum::bits;
use super::digests::DIGESTS;
use super::{Golden, GoldenReport, Mismatch};
use crate::error::Result;
use crate::math::SimdLevel;
use crate::packed::{Packed, packed};
use crate::recipe::{Recipe, planet_height};
use crate::world::World;

/// Every record in `golden/records/`, by name, as `build.rs` found them.
pub static RECORDS: &[(&str, Packed)] = &include!(concat!(env!("OUT_DIR"), "/records.rs"));

/// Checks each built-in record on every instruction set here, and gives its name and report.
///
/// # Errors
/// If memory runs out.
pub fn selftest() -> Result<Vec<(&'static str, GoldenReport)>> {
    let mut reports = Vec::new();
    for &(name, json) in RECORDS {
        let golden = Golden::from_json(json.unpack())?;
        reports.push((name, golden.check()?));
        if name == "planet" {
            reports.push(("cutfill_height", stateless_planet(&golden)?));
        } else if name == "earthworks" {
            reports.push(("resolve", resolved(&golden)?));
        }
    }
    for digest in DIGESTS {
        reports.push((digest.name, digest.check()?));
    }
    Ok(reports)
}

/// Each world's resolved recipe must meet the record too.
fn resolved(golden: &Golden) -> Result<GoldenReport> {
    let recipe = Recipe::from_json(golden.0.recipe.to_string())?;
    golden.check_worlds(|seed| {
        World::new(&Recipe::from_json(World::new(&recipe, seed)?.resolved_json())?, seed)
    })
}

fn stateless_planet(golden: &Golden) -> Result<GoldenReport> {
    let mut report = GoldenReport { samples: 0, mismatch: None };
    for world in &golden.0.worlds {
        for point in &world.points {
            report.samples += 1;
            let found = bits(planet_height(point.at[0], point.at[1], world.seed)?);
            let recorded = point.layers.last().map_or("", |(_, bits)| bits);
            if found != recorded && report.mismatch.is_none() {
                report.mismatch = Some(Mismatch {
                    seed: world.seed,
                    layer: None,
                    route: None,
                    at: Some(point.at),
                    simd: SimdLevel::best().name(),
                    detail: format!("recorded {recorded}, found {found}"),
                });
            }
        }
    }
    Ok(report)
}
