//! Finds an alignment through some points, within limits and as cheaply as it can.
//!
//! Each leg is searched coarsely, then finely about that way. Intersection points are fitted to the ways
//! and moved against the cost, and last the profile is. All work is counted, and none is timed.

mod brief;
mod corner;
mod draft;
mod fences;
mod fit;
mod heights;
mod improve;
mod land;
mod lattice;
mod legs;
mod moves;
mod profile;
mod search;
mod survey;
mod tariff;
mod ways;

use crate::terrain::fields::gauge::Gauge;
use crate::terrain::fields::mask::Mask;
use crate::terrain::layers::kind::stream_key;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;
use std::cell::Cell;
use std::sync::Arc;

use crate::budget::Stage;
use crate::error::Result;
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::alignment::spec::AlignmentSpec;
use crate::route::spec::RouteSpec;
use crate::terrain::layers::Layer;
use brief::Brief;
use corner::Corner;
use draft::{Drafted, draft};
use improve::Line;
use land::Land;
use legs::{Legs, Mark, marks_of};
use survey::Surveyor;
use tariff::Tariff;

/// Each looks wider than the last, and leaves more of the limits for the fit to use up.
const ATTEMPTS: u32 = 4;
/// Against the limit on the length of routes, each metre of a leg counts as so many, and a leg as at least
/// these metres.
const WORK: [f64; 2] = [50.0, 1000.0];
/// About the share of the work that the searches take.
const SEARCHING: f64 = 0.6;
/// No route strays further from its points, in metres.
const FURTHEST: f64 = 2e5;

/// The alignment of the plan of `spec`, over the ground that `below` makes and clear of the `earlier` routes.
/// `admit` counts its work, as metres of route.
pub fn plan(
    spec: &RouteSpec,
    earlier: &[Route],
    below: Probe,
    admit: &dyn Fn(f64) -> Result<()>,
) -> Result<AlignmentSpec> {
    below.budget.report(Stage::Planning, 0.0);
    let brief = &below.budget.outcome("", Brief::new(spec, below))?;
    let _held = below.budget.hold(land::BYTES)?;
    admit(
        (0..brief.legs()).fold(0.0, |sum, leg| sum + WORK[0] * brief.needed(leg).greater(WORK[1])),
    )?;
    let area =
        Rect::enclosing(0..brief.gates.len(), |n| brief.gates[n].at.to_array()).grown(FURTHEST);
    let (others, waters) = (marks_of(brief, earlier, area, below.budget)?, Waters::of(&below));
    let (tariff, land) = (Tariff::new(spec), Land::new(below, brief.gates[0].at, 1.0)?);
    let strengths = toll_mask(brief, below)?;
    let _held_for_tolls = below.budget.hold(if strengths.is_some() { land::BYTES } else { 0 })?;
    let tolls = strengths.as_ref().map(|(layers, work)| {
        Land::new(Probe { work: *work, ..below.over(layers) }, brief.gates[0].at, 1.0)
    });
    let (tolls, legs, steps) = (tolls.transpose()?, Legs::default(), Cell::new(0));
    let surveyor = &mut Surveyor { brief, tariff, land, tolls, waters, legs, steps };
    let mut faults = Vec::new();
    for attempt in 0..ATTEMPTS {
        match below.budget.outcome("", try_once(surveyor, &others, attempt))? {
            Ok(alignment) => {
                below.budget.report(Stage::Planning, 1.0);
                return Ok(alignment);
            }
            Err(fault) => faults.push(fault),
        }
    }
    // The first came nearest to the limits as they were given.
    Err(brief.refusal(faults[0].0, faults[0].1))
}

/// Layers whose heights are the strengths of the costs' mask, and their counted work.
fn toll_mask(brief: &Brief, below: Probe) -> Result<Option<(Arc<[Layer]>, u32)>> {
    let Some((spec, (fields, seed))) = brief.plan.costs.mask.as_ref().zip(below.fields) else {
        return Ok(None);
    };
    let mask = Mask::for_plan(spec, fields)?;
    // One stream for all plans, so that routes with the same mask avoid the same land.
    let gauge = Gauge::new(&mask, seed, stream_key(seed, "costs#"), &below);
    Ok(Some((gauge.over(&below), mask.counted_work(below.work))))
}

fn try_once(surveyor: &mut Surveyor, others: &[Mark], attempt: u32) -> Result<Drafted> {
    let (brief, mut ways) = (surveyor.brief, Vec::new());
    let gate = |n: usize| Corner::of_gate(n, brief.gates[n].at, brief.gates[n].level);
    let mut corners = vec![gate(0)];
    for leg in 0..brief.legs() {
        match ways::next(surveyor, others, &ways, attempt)? {
            Ok(way) => ways.push(way),
            Err(limit) => return Ok(Err((leg, limit))),
        }
        surveyor.pay(ways[leg].len() as u64 * fit::STEPS)?;
        surveyor.report(SEARCHING * (leg + 1) as f64 / brief.legs() as f64);
        corners.extend(fit::fit(&ways[leg], &brief.standards).into_iter().chain([gate(leg + 1)]));
    }
    surveyor.legs = Legs::new(others.to_vec(), None)?;
    let grade = brief.standards.grade * (0.998 - 0.01 * f64::from(attempt));
    let mut line = Line::new(surveyor, others, corners, &ways, grade)?;
    line.improve(SEARCHING)?;
    let (corners, guides): (_, Vec<_>) = (line.corners.clone(), line.posts().copied().collect());
    draft(surveyor, others, &corners, &guides)
}
