//! Finds an alignment through some points, within limits and as cheaply as it can.
//!
//! Each leg is searched coarsely, then finely about that way. Intersection points are fitted to the ways
//! and moved against the cost, and last the profile is. All work is counted, and none is timed.

mod brief;
mod calm;
mod corner;
mod draft;
mod fences;
mod fit;
mod gates;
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

use std::cell::Cell;
use std::sync::Arc;

use glam::DVec2;

use crate::error::{Error, ErrorKind, Result};
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::alignment::spec::AlignmentSpec;
use crate::route::plan::PlanSpec;
use crate::route::spec::RouteSpec;
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::fields::mask::Mask;
use crate::terrain::layers::Layer;
use crate::terrain::layers::kind::stream_key;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;
use brief::Brief;
use calm::Calm;
use corner::Corner;
use draft::{Drafted, draft};
pub use fences::Fences;
pub use gates::stub;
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

/// A plan to find the way of.
pub struct Request<'a> {
    /// It has a plan.
    pub spec: &'a RouteSpec,
    /// The routes that it keeps clear of.
    pub earlier: &'a [Route],
    pub below: Probe<'a>,
    /// As [`Corrections::careful_plans`](crate::version::Corrections::careful_plans).
    pub is_careful: bool,
    pub guide: Option<Guide<'a>>,
}

/// Roughly how a plan is to run. The searches keep near it, which makes them much quicker.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    /// For each leg, places along it from its first point to its last.
    pub legs: &'a [Vec<DVec2>],
    /// How far from those the first attempt looks, and the least length of its steps, in metres.
    pub aside: f64,
    pub stride: f64,
}

impl Guide<'_> {
    fn aside(&self, attempt: u32) -> f64 {
        self.aside * if attempt < 2 { 1.0 } else { 2.5 }
    }

    /// Around all that a way could come near.
    fn area(&self) -> Rect {
        let places = self.legs.concat();
        Rect::enclosing(0..places.len(), |n| places[n].to_array()).grown(2.0 * self.aside(ATTEMPTS))
    }
}

/// Why a plan has no way.
#[derive(Debug)]
pub struct Refusal {
    pub error: Error,
    /// The middle of a site at the leg that failed, if the seed chose one.
    pub site: Option<[f64; 2]>,
}

pub type Planned = std::result::Result<AlignmentSpec, Refusal>;

/// The alignment of a plan. `admit` counts its work, as metres of route.
pub fn plan(request: &Request, admit: &dyn Fn(f64) -> Result<()>) -> Result<Planned> {
    let &Request { spec, earlier, below, is_careful, guide } = request;
    let brief = &below.budget.outcome("", Brief::new(request))?;
    brief.report(below.budget, 0.0);
    match brief.check() {
        Err(error) if error.kind() == ErrorKind::Input => {
            return Ok(Err(Refusal { error, site: None }));
        }
        checked => checked?,
    }
    let _held = below.budget.hold(land::BYTES)?;
    admit(
        (0..brief.legs()).fold(0.0, |sum, leg| sum + WORK[0] * brief.needed(leg).greater(WORK[1])),
    )?;
    let around = Rect::enclosing(0..brief.gates.len(), |n| brief.gates[n].at.to_array());
    let area = guide.map_or(around.grown(FURTHEST), |guide| guide.area());
    let (others, waters) = (marks_of(brief, earlier, area, below.budget)?, Waters::of(&below));
    let (tariff, land) = (Tariff::new(spec, is_careful), Land::new(below, brief.gates[0].at, 1.0)?);
    let strengths = toll_mask(brief.plan, below)?;
    let _held_for_tolls = below.budget.hold(if strengths.is_some() { land::BYTES } else { 0 })?;
    let tolls = strengths.as_ref().map(|(layers, work)| {
        Land::new(Probe { work: *work, ..below.over(layers) }, brief.gates[0].at, 1.0)
    });
    let (tolls, calm, legs, steps) =
        (tolls.transpose()?, Calm::of(&waters)?, Legs::default(), Cell::new(0));
    let surveyor = &mut Surveyor { brief, tariff, land, tolls, waters, calm, legs, steps };
    let mut faults = Vec::new();
    // A network has other places to try from, so it gives up sooner.
    for attempt in (0..ATTEMPTS).step_by(if guide.is_some() { 2 } else { 1 }) {
        match below.budget.outcome("", try_once(surveyor, &others, attempt))? {
            Ok(alignment) => {
                surveyor.report(1.0);
                return Ok(Ok(alignment));
            }
            Err(fault) => faults.push(fault),
        }
    }
    // The first came nearest to the limits as they were given.
    let (leg, limit) = faults[0];
    let site = brief.gates[leg + 1].site.or(brief.gates[leg].site);
    Ok(Err(Refusal { error: brief.refusal(leg, limit), site }))
}

/// Layers whose heights are the strengths of the costs' mask, and their counted work.
pub fn toll_mask(plan: &PlanSpec, below: Probe) -> Result<Option<(Arc<[Layer]>, u32)>> {
    let Some((spec, (fields, seed))) = plan.costs.mask.as_ref().zip(below.fields) else {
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
