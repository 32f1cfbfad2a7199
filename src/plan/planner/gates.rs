//! Fits a plan's points to what is there already: the entrances of sites, and earlier routes.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::brief::Gate;
use crate::budget::Budget;
use crate::error::Result;
use crate::math::{Lanes, Pair, Rect};
use crate::route::Route;
use crate::route::alignment::element::heading_of;
use crate::route::fittings::TrackStyle;
use crate::route::junctions::contacts::{STEP, Sighting, sight};
use crate::route::junctions::surface::top_of;
use crate::route::road::SURFACE;
use crate::route::spec::RouteSpec;
use crate::terrain::layers::drawn_site::{DrawnSite, Entrance};

/// The sine of the least angle at which a plan is taken to meet a route, and not to branch off along it.
pub const ACROSS: f64 = 0.25;

/// How far a way runs straight and level from an entrance or a junction, in metres.
pub fn stub(spec: &RouteSpec) -> f64 {
    1.5 * spec.formation.width + 6.0
}

/// Where a route lies about a gate.
struct Around<'a> {
    /// The way from the gate before to the gate after. At an end, the gate itself stands for the missing one.
    travel: DVec2,
    /// At an end: 1 if the route leaves it, and −1 if it arrives there.
    end: Option<f64>,
    earlier: &'a [Route],
    budget: &'a Budget,
}

impl<'a> Around<'a> {
    /// The earliest route whose formation holds a place.
    fn route_at(&self, at: DVec2, heights: [f64; 2]) -> Result<Option<(&'a Route, Sighting)>> {
        self.budget.spend_on(self.earlier.len(), 10)?;
        for route in
            self.earlier.iter().filter(|own| own.rect().touches(&Rect::around(at.into(), 0.0)))
        {
            let seen = sight(route.curve(), DVec3::new(at.x, 0.0, at.y), self.budget)?;
            let is_level = (heights[0] - STEP..=heights[1] + STEP).contains(&seen.pose.position.y);
            if is_level && seen.apart <= 0.5 * route.formation()[0] {
                return Ok(Some((route, seen)));
            }
        }
        Ok(None)
    }

    /// Of some places and the ways out of them, the one that suits the travel best and that no route has taken.
    fn best(
        &self,
        gate: &Gate,
        stub: f64,
        ways: impl Iterator<Item = [DVec2; 2]>,
    ) -> Result<Option<[DVec2; 2]>> {
        let mut best = None::<(f64, [DVec2; 2])>;
        for way @ [at, outward] in ways {
            let is_taken = self
                .route_at(at + outward * stub, [gate.heights[0] - 3.0, gate.heights[1] + 3.0])?
                .is_some();
            let worth = self.end.unwrap_or(1.0) * outward.dot(self.travel)
                - if is_taken { 4.0 } else { 0.0 };
            best = best.filter(|own| own.0 >= worth).or(Some((worth, way)));
        }
        Ok(best.map(|own| own.1))
    }

    /// An end moves to an entrance. Any other gate passes through the site, in line with one.
    fn enter(&self, gate: &mut Gate, site: &DrawnSite, stub: f64) -> Result<()> {
        let way = |own: &Entrance| [DVec3::from(own.position).xz(), heading_of(own.bearing)];
        let Some([at, outward]) = self.best(gate, stub, site.entrances.iter().map(way))? else {
            return Ok(());
        };
        gate.heading = Some(outward * self.end.unwrap_or(1.0));
        (gate.at, gate.pad) =
            if self.end.is_some() { (at, stub) } else { (gate.at, at.distance(gate.at) + stub) };
        Ok(())
    }

    /// A gate that lies on an earlier route takes that one's height, and a road meets it at a right angle.
    fn meet(&self, gate: &mut Gate, spec: &RouteSpec) -> Result<()> {
        let Some((other, seen)) = self.route_at(gate.at, gate.heights)? else { return Ok(()) };
        let (along, is_rail) =
            (DVec2::from(seen.pose.heading), spec.track.style == TrackStyle::Rail);
        if gate.heading.is_none() && !is_rail {
            let ways = [along.perp(), -along.perp(), along, -along].map(|way| [gate.at, way]);
            let ways = ways.into_iter().take(if self.end.is_some() { 4 } else { 2 });
            gate.heading =
                self.best(gate, stub(spec), ways)?.map(|[_, way]| way * self.end.unwrap_or(1.0));
        }
        let sine = gate.heading.map_or(0.0, |own| own.perp_dot(along).abs());
        let is_at_end = !other.is_closed() && seen.s.lesser(other.length() - seen.s) < 0.5;
        if gate.heading.is_some() && (sine >= ACROSS || is_at_end) {
            let is_alike = is_rail && other.spec().track.style == TrackStyle::Rail;
            let top =
                if is_alike { 0.0 } else { top_of(other) - if is_rail { 0.0 } else { SURFACE } };
            gate.heights = [seen.pose.position.y + top; 2];
            gate.meets = Some(if sine >= ACROSS { sine } else { 1.0 });
            gate.level[0] =
                gate.level[0].greater(stub(spec) * if self.end.is_some() { 1.0 } else { 2.0 });
        }
        Ok(())
    }
}

/// `sites` has, for each gate, the site whose entrances it must use. A gate's `level` is still the whole length.
pub fn fit(
    gates: &mut [Gate],
    sites: &[Option<&DrawnSite>],
    spec: &RouteSpec,
    earlier: &[Route],
    budget: &Budget,
) -> Result<()> {
    let (last, is_closed) = (gates.len() - 1, spec.plan.as_ref().is_some_and(|plan| plan.closed));
    for n in 0..=last {
        let [before, after] = match is_closed {
            true => [n + last, n + 1].both(|n| n % (last + 1)),
            false => [n.max(1) - 1, (n + 1).min(last)],
        };
        let end = (!is_closed && (n == 0 || n == last)).then_some(if n == 0 { 1.0 } else { -1.0 });
        let travel = (gates[after].at - gates[before].at).normalize_or(DVec2::X);
        let (around, gate) = (Around { travel, end, earlier, budget }, &mut gates[n]);
        if let Some(site) = sites[n].filter(|_| gate.heading.is_none()) {
            around.enter(gate, site, stub(spec))?;
        }
        around.meet(gate, spec)?;
    }
    Ok(())
}
