//! Sites whose pads the routes have cut into, or heaped earth on.

use glam::{DVec2, DVec3};

use super::finding::{Fault, Finding};
use crate::error::Result;
use crate::math::{Lanes, Rect, even};
use crate::route::junctions::contacts::sight;
use crate::terrain::layers::Layer;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::world::World;

/// A pad is probed in so many steps along each side, but at least these metres apart.
const PROBES: [f64; 2] = [128.0, 1.0];

/// For each pad that has been moved: the route that is nearest to the worst place, and its finding.
pub fn disturbed(world: &World) -> Result<Vec<(usize, Finding)>> {
    let (natural, mut found) = (world.natural(), Vec::new());
    let Some(corridor) = world.corridor() else { return Ok(found) };
    let worked = world.probe().over(&world.layers()[..=natural.len()]);
    let sites = natural.iter().filter_map(Layer::objectives).flat_map(|layer| &*layer.sites);
    for site in sites.filter(|site| {
        site.has_pad && corridor.touches(&Rect::around(site.center().into(), site.extent()))
    }) {
        let places = probes(site);
        let (before, after) = (world.natural_probe().heights(&places)?, worked.heights(&places)?);
        let moved = before.iter().zip(after).map(|(before, after)| (after - before).abs());
        let (value, [x, z]) = moved
            .zip(places)
            .fold((0.0, [0.0; 2]), |worst, own| if own.0 > worst.0 { own } else { worst });
        let mut nearest = None::<(f64, usize, f64)>;
        for (index, route) in
            world.routes().iter().enumerate().filter(|own| value > own.1.spec().limits.ground)
        {
            let seen = sight(route.curve(), DVec3::new(x, 0.0, z), world.budget())?;
            nearest =
                nearest.filter(|own| own.0 <= seen.apart).or(Some((seen.apart, index, seen.s)));
        }
        found.extend(nearest.map(|(_, index, s)| {
            (index, Finding { by: Some(site.name.clone()), ..Finding::at(Fault::Pad, s, value) })
        }));
    }
    Ok(found)
}

fn probes(site: &DrawnSite) -> Vec<[f64; 2]> {
    let [xs, zs] = site
        .size
        .map(|side| even([-0.5 * side, 0.5 * side], (side / PROBES[0]).at_least(PROBES[1])));
    let all = zs.iter().flat_map(|&z| xs.iter().map(move |&x| site.turn().global(x, z)));
    all.filter(|&at| site.outside(DVec2::from(at)) < 1e-6).collect()
}
