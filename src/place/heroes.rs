//! Where the single things of a group of scatter stand.

use super::clearings::Clearings;
use super::rules::{Rules, slope_of, slope_probes};
use crate::error::Result;
use crate::math::{Rect, sin_cos_degrees};
use crate::recipe::scenery::{Hero, ScatterSpec};
use crate::terrain::evaluate;
use crate::world::World;

/// A search tries its middle, and so many rings. The first has 6 places, the next 12, and so on.
const RINGS: u32 = 4;

/// The x and z of a hero, unless its search finds no place that the group allows. `mask` and
/// `earlier` are the group's mask and the groups that it keeps clear of.
pub fn site(
    world: &World,
    spec: &ScatterSpec,
    hero: &Hero,
    mask: Option<&World>,
    earlier: &[Clearings],
) -> Result<Option<[f64; 2]>> {
    let Some(radius) = hero.search else { return Ok(Some(hero.at)) };
    let ring = |ring: u32| {
        let (count, share) = ((6 * ring).max(1), f64::from(ring) / f64::from(RINGS));
        (0..count).map(move |n| {
            let [sine, cosine] = sin_cos_degrees(360.0 * f64::from(n) / f64::from(count));
            (share, [hero.at[0] + radius * share * cosine, hero.at[1] + radius * share * sine])
        })
    };
    let rules = Rules::new(world, spec, Rect::around(hero.at, 1.001 * radius), &[])?;
    // As for the rest of the group, a patch moves nothing aside.
    let (layers, _) = evaluate::apart_from_patches(world.layers());
    let (mut best, mut least) = (None, f64::INFINITY);
    for (share, at @ [x, z]) in (0..=RINGS).flat_map(ring) {
        let mut looked = 0;
        let is_free = !earlier.iter().any(|own| own.blocks(at, spec.radius, &mut looked));
        world.budget().spend(rules.steps() + 3 * looked)?;
        let is_masked = || mask.is_some_and(|mask| mask.probe().height(at) <= 0.0);
        if share >= least || !is_free || !rules.allow_in_plan(at) || is_masked() {
            continue;
        }
        let heights = world.probe().over(layers).heights(&slope_probes(at))?;
        let (_, slope) = slope_of(heights.as_chunks().0[0]);
        let is_allowed =
            spec.height.holds(heights[0]) && rules.allow([x, heights[0], z], slope, hero.scale);
        // A slope of 45° counts as much as going to the edge of the search.
        if is_allowed && share + slope < least {
            (best, least) = (Some(at), share + slope);
        }
    }
    Ok(best)
}
