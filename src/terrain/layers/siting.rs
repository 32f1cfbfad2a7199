//! Chooses the sites of an `objectives` layer.

use glam::DVec2;

use super::Layer;
use super::kind::Context;
use super::objectives::ObjectivesSpec;
use super::walkable::{Choice, spots};
use crate::error::{ErrorKind, Result};
use crate::math::hash::{cell_hash, draw, unit};
use crate::math::{Lanes, Rect};
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;

/// What each step of `ease` multiplies the spacing by, and the relief and the distance to water.
const EASING: [f64; 2] = [0.8, 1.5];
/// A site lies at least these metres above the water around it, so that a road can leave it dry.
const FREEBOARD: f64 = 2.0;
/// A site's ground is probed for water in so many steps from its middle outward, but at least these metres apart.
const PROBES: (f64, f64) = (16.0, 3.0);
/// A site that is drawn again lies at least this share of the spacing from where it was.
const ELSEWHERE: f64 = 0.5;
/// The words drawn from the layer's stream.
const LUCK: u32 = 1;
const PLACES: u32 = 2;
const TURNS: u32 = 3;

/// A site's x, y and z, and its turn in degrees.
pub type Pose = ([f64; 3], f64);

/// The sites' poses, and notes of what had to be eased or drawn again.
pub fn poses(spec: &ObjectivesSpec, context: &mut Context) -> Result<(Vec<Pose>, Vec<String>)> {
    // The mask's strength is the chance that a place can be a site.
    let (Context { below, seed, stranded, corrections, .. }, key) = (&*context, context.key());
    let (below, seed, stranded, keeps_clear) =
        (*below, *seed, *stranded, corrections.sites_keep_clear);
    let mask = context.mask.take();
    if let Some(given) = &spec.sites {
        let poses = given.iter().map(|site| {
            let at @ [x, z] = site.at.0;
            let height = site.height.unwrap_or_else(|| below.height(at));
            ([x, height, z], site.rotation.or(spec.rotation).unwrap_or(0.0))
        });
        return Ok((poses.collect(), Vec::new()));
    }
    let chances = mask.map(|mask| (mask.mask.counted_work(below.work), mask.over(&below)));
    let is_lucky = |[x, _, z]: [f64; 3]| {
        let luck =
            unit(cell_hash(draw(key, LUCK), [x, z].map(|own| (own / spec.step).floor() as i64)));
        chances.as_ref().is_none_or(|(work, layers)| {
            luck < Probe { work: *work, ..below.over(layers) }.height([x, z])
        })
    };
    let (reach, waters) = (spec.extent() + spec.pad_edge.unwrap_or(0.0), Waters::of(&below));
    let earlier: Vec<_> =
        below.iter().filter_map(Layer::objectives).flat_map(|own| &*own.sites).collect();
    let (mut options, mut water, mut notes) = (spec.options(), spec.water, Vec::new());
    let closest = if keeps_clear { 2.0 * reach } else { 0.0 };
    let mut spacing = options.spacing_of(spec.count);
    let is_free = |at: DVec2, spacing: f64| {
        below.budget.allows(10 * (earlier.len() + stranded.len()) as u64)
            && earlier
                .iter()
                .all(|site| at.distance(site.center()) >= reach + site.extent() + site.edge)
            && stranded.iter().all(|&own| at.distance(own.into()) >= ELSEWHERE * spacing)
    };
    for steps_left in (0..=spec.ease).rev() {
        options.spacing = spacing.greater(closest);
        let is_clear = |at @ [x, _, z]: [f64; 3]| {
            water.is_none_or(|most| waters.distance(at, 0.0, most + 1.0) <= most)
                && (!keeps_clear || is_free(DVec2::new(x, z), options.spacing))
                && is_lucky(at)
                && (!keeps_clear || is_dry(at, reach, &waters, below))
        };
        let shared = Choice::of_seed(seed, spec.prefer, &is_clear);
        let stream = if keeps_clear { draw(key, PLACES) } else { shared.key };
        match spots(
            below,
            spec.count,
            &options,
            &Choice { key: stream, walkable: spec.walkable, ..shared },
        ) {
            Ok(found) => {
                let area = options.area.grown(spec.step);
                let again = stranded.iter().filter(|&&at| area.owns(at));
                notes.extend(again.map(|[x, z]| {
                    format!("no way reached a site at {x:.0}, {z:.0}, so none was drawn there")
                }));
                return Ok((
                    found.into_iter().map(|at| (at, turn(spec, key, at))).collect(),
                    notes,
                ));
            }
            Err(error) if steps_left == 0 || error.kind() != ErrorKind::Argument => {
                return Err(error);
            }
            Err(_) => {}
        }
        (spacing, options.relief) =
            (spacing * EASING[0], (options.relief * EASING[1]).at_most(1e6));
        water = water.map(|most| most * EASING[1]);
        let near = water.map_or(String::new(), |most| format!(", within {most:.0} m of water"));
        notes = vec![format!(
            "was eased to sites {spacing:.0} m apart with {:.1} m of relief{near}",
            options.relief
        )];
    }
    unreachable!("the last step returns")
}

fn turn(spec: &ObjectivesSpec, key: u32, [x, _, z]: [f64; 3]) -> f64 {
    let luck =
        unit(cell_hash(draw(key, TURNS), [x, z].map(|own| (own / spec.step).floor() as i64)));
    spec.rotation.unwrap_or(if spec.size.is_some() { (360.0 * luck).floor() } else { 0.0 })
}

/// Whether no stream runs within `reach` of a site, and no water stands there nearly as high as the site.
fn is_dry([x, y, z]: [f64; 3], reach: f64, waters: &Waters, below: Probe) -> bool {
    let apart = (reach / PROBES.0).at_least(PROBES.1);
    let (count, middle) = ((reach / apart) as i32 + 1, DVec2::new(x, z));
    let offsets =
        (-count..=count).flat_map(|row| (-count..=count).map(move |column| [column, row]));
    let places = offsets
        .map(|own| DVec2::from(own.map(f64::from)) * apart)
        .filter(|own| own.length() <= reach + apart);
    let near = waters.0.iter().filter(|body| body.may_touch(Rect::around([x, z], reach + apart)));
    near.into_iter().all(|body| {
        places.clone().all(|offset| {
            let at = (middle + offset).into();
            below.budget.allows(40 * body.work())
                && body.stream(at, apart).is_none()
                && body.broad_level_at(at).is_none_or(|level| level + FREEBOARD <= y)
        })
    })
}
