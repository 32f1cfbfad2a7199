//! A plan with its points found on this seed's ground, and refused at once if it cannot be met.

use glam::DVec2;

use super::fences::Fences;
use super::{Guide, Request, gates};
use crate::budget::{Budget, Stage};
use crate::error::{Error, Result, shown};
use crate::math::{Lanes, Pair, Rect};
use crate::route::alignment::element::heading_of;
use crate::route::plan::{MAX_VIA, PlanSpec, Standards, ViaPoint};
use crate::route::spec::RouteSpec;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::terrain::layers::objectives::named;
use crate::terrain::probe::Probe;
use crate::terrain::water::Waters;

/// Without a height, a route passes a point within these metres of the ground. The promise is 2.
const NEAR_GROUND: f64 = 1.6;
/// Points within these metres are one.
const SAME: f64 = 1.0;
/// Without `within`, the land is all within these metres of the points' bounds.
const ROAM: f64 = 20_000.0;
/// A leg may be this many times as long as it is straight, and these metres more, to gain height.
const DEVELOPMENT: [f64; 2] = [4.0, 30_000.0];

/// A leg of this many least radii has room for any turn.
const ROOMY: f64 = 50.0;

/// A point that the route passes.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub at: DVec2,
    /// The least and the most height that the route may have there.
    pub heights: [f64; 2],
    pub heading: Option<DVec2>,
    /// The metres before it and after it that are straight, and that no grade reaches into.
    pub level: [f64; 2],
    /// The radius of its pad, or 0.
    pub pad: f64,
    /// Its index in `via`.
    pub entry: usize,
    /// The middle of its site, if the seed chose that.
    pub site: Option<[f64; 2]>,
    /// If it lies on an earlier route, which the plan leaves at once: the sine of the angle between the two.
    pub meets: Option<f64>,
}

/// What can stand in a leg's way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Grade,
    Radius,
    VerticalRadius,
    Avoid,
    Within,
    Clearance,
    Headroom,
}

pub struct Brief<'a> {
    pub spec: &'a RouteSpec,
    pub plan: &'a PlanSpec,
    pub standards: Standards,
    /// A closed route's last is its first again.
    pub gates: Vec<Gate>,
    pub fences: Fences,
    pub is_careful: bool,
    pub guide: Option<Guide<'a>>,
}

/// The order in which to visit some sites: the shortest that reversing a part of it cannot better.
fn tour(sites: &[DrawnSite], closed: bool) -> Vec<usize> {
    let (mut order, count): (Vec<_>, _) = ((0..sites.len()).collect(), sites.len());
    for _ in 0..count {
        for (first, last) in
            (0..count).flat_map(|first| (first + 1..count).map(move |last| (first, last)))
        {
            let link = |inner: usize, outer: Option<usize>| {
                let [a, b] = [inner, outer.unwrap_or(inner)].both(|n| sites[order[n]].position);
                DVec2::new(a[0] - b[0], a[2] - b[2]).length()
            };
            let before = first.checked_sub(1).or(closed.then_some(count - 1));
            let after = (last + 1 < count).then_some(last + 1).or(closed.then_some(0));
            let gain =
                link(first, before) + link(last, after) - link(last, before) - link(first, after);
            if gain > 1e-6 && last - first + 1 < count {
                order[first..=last].reverse();
            }
        }
    }
    order
}

/// The gates of one entry of `via`, each with the site whose entrances it must use. Their `level` is still
/// the whole length.
fn gates_of<'a>(
    point: &ViaPoint,
    entry: usize,
    spec: &RouteSpec,
    below: Probe<'a>,
) -> Result<Vec<(Gate, Option<&'a DrawnSite>)>> {
    let plan = spec.plan.as_ref().expect("only a route with a plan is planned");
    let gate = |at: [f64; 2], pad: Option<[f64; 2]>| {
        let ground = below.height(at);
        let heights = match (point.height, pad, Waters::of(&below).over(at, || ground)) {
            (Some(height), ..) => [height; 2],
            (_, Some([height, _]), _) => [height + spec.formation.depth; 2],
            (.., Some(water)) => {
                [0.5, 0.5 + NEAR_GROUND].both(|more| water.level + plan.clearance + more)
            }
            _ => [ground - NEAR_GROUND, ground + NEAR_GROUND],
        };
        let (level, pad) = ([point.level; 2], pad.map_or(0.0, |[_, radius]| radius));
        let heading = point.bearing.map(heading_of);
        Gate { at: at.into(), heights, heading, level, pad, entry, site: None, meets: None }
    };
    let Some(name) = &point.sites else {
        return Ok(point.at.iter().map(|at| (gate(at.0, None), None)).collect());
    };
    let layer = named(below.layers, name)?;
    let order = match point.site.map(|site| site as usize) {
        Some(site) if site >= layer.sites.len() => {
            let cause =
                format_args!("`{}` has only {}, counted from 0", shown(name), layer.sites.len());
            return Err(Error::input("site", cause));
        }
        Some(site) => vec![site],
        None => {
            below.budget.spend_on(layer.sites.len().pow(3), 10)?;
            tour(&layer.sites, plan.closed && plan.via.len() == 1)
        }
    };
    let of_site = |site: &'a DrawnSite| {
        let (at, pad) =
            (site.center().into(), site.has_pad.then(|| [site.position[1], site.extent()]));
        (
            Gate { site: layer.is_drawn().then_some(at), ..gate(at, pad) },
            layer.has_entrances().then_some(site),
        )
    };
    Ok(order.into_iter().map(|n| of_site(&layer.sites[n])).collect())
}

impl<'a> Brief<'a> {
    /// It may still be one that cannot be met, which [`Brief::check`] says.
    pub fn new(&Request { spec, earlier, below, is_careful, guide }: &Request<'a>) -> Result<Self> {
        let (plan, standards) = spec.plan.as_ref().zip(spec.standards()).expect("it has a plan");
        let mut all = Vec::new();
        for (n, via) in plan.via.iter().enumerate() {
            all.extend(
                gates_of(&via.point(), n, spec, below)
                    .map_err(|error| error.under(format_args!("via[{n}]")))?,
            );
            if all.len() > MAX_VIA {
                return Err(Error::limit(
                    "via",
                    format_args!("has over the limit of {MAX_VIA} points"),
                ));
            }
        }
        if all.len() < 2 {
            return Err(Error::input("via", "has one point; give a start and an end"));
        }
        let (mut gates, sites): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        gates::fit(&mut gates, &sites, spec, if is_careful { earlier } else { &[] }, below.budget)?;
        let (last, curve) = (gates.len() - 1, 0.5 * standards.vertical_radius * standards.grade);
        for (n, gate) in gates.iter_mut().enumerate() {
            let ([whole, pad], is_end) =
                ([gate.level[0], gate.pad], !plan.closed && (n == 0 || n == last));
            // A loop closes on the level, as its profile has no curve there.
            let least = if plan.closed && n == 0 { 1.0 } else { pad };
            let side = (if is_end { whole } else { 0.5 * whole }).greater(least).greater(pad);
            let side = if side > 0.0 { side + curve } else { 0.0 };
            gate.level =
                [n > 0, n < last].both(|is_inner| if is_inner || plan.closed { side } else { 0.0 });
        }
        if plan.closed {
            let (first, [next, previous]) = (gates[0], [gates[1].at, gates[last].at]);
            let ways = [next - first.at, first.at - previous].both(DVec2::normalize_or_zero);
            let heading = first.heading.unwrap_or(
                (ways[0] + ways[1]).try_normalize().filter(|_| last > 1).unwrap_or(ways[0].perp()),
            );
            let height = (first.heights[0].midpoint(first.heights[1]) + spec.formation.depth)
                .lesser(first.heights[1]);
            gates[0] = Gate {
                heading: Some(heading),
                heights: [height; 2],
                level: [0.0, first.level[1]],
                ..first
            };
            gates.push(Gate { level: [first.level[0], 0.0], ..gates[0] });
        }
        let places: Vec<_> = gates.iter().map(|gate| gate.at).collect();
        let area = guide.map_or_else(
            || Rect::enclosing(0..places.len(), |n| places[n].to_array()).grown(ROAM),
            |guide| guide.area(),
        );
        let (pads, half_width) =
            (if is_careful { below.layers } else { &[] }, 0.5 * spec.formation.width);
        let fences = Fences::new(plan, half_width).with_pads(pads, &places, area, half_width);
        Ok(Self { spec, plan, standards, gates, fences, is_careful, guide })
    }

    pub fn check(&self) -> Result<()> {
        for (leg, pair) in self.gates.windows(2).enumerate() {
            if pair[0].at.distance(pair[1].at) < SAME {
                let (entry, other) = match self.plan.closed && leg + 2 == self.gates.len() {
                    true => (pair[0].entry, "the first point, to which a closed plan returns"),
                    false => (pair[1].entry, "the point before it"),
                };
                return Err(Error::input(
                    format_args!("via[{entry}]"),
                    format_args!("same as {other}; remove one"),
                ));
            }
        }
        for gate in &self.gates {
            if let Some(place) = self.fences.name_at(gate.at) {
                return Err(Error::input(
                    format_args!("via[{}]", gate.entry),
                    format_args!("lies {place}; move one of them"),
                ));
            }
        }
        let bounds = Rect::enclosing(0..self.gates.len(), |n| self.gates[n].at.to_array());
        let across = self
            .plan
            .within
            .map_or(bounds.grown(ROAM), |[min, max]| Rect { min: min.0, max: max.0 })
            .span();
        let Standards { radius, transition, grade, .. } = self.standards;
        if radius > across {
            let cause = format_args!(
                "{radius} m is larger than the land that the route may use, which is {across:.0} m across"
            );
            return Err(Error::input("min_radius", cause));
        }
        if transition > 2.0 * radius {
            return Err(Error::input(
                "transition",
                format_args!("{transition} m is over twice the `min_radius` of {radius}"),
            ));
        }
        for leg in 0..self.legs() {
            let (straight, needed) = (self.straight(leg), self.needed(leg));
            if needed > DEVELOPMENT[0] * straight + DEVELOPMENT[1] {
                let cause = format!(
                    "{} climbs {:.1} m within {straight:.0} m, which at {grade} takes {:.0} km",
                    self.name(leg),
                    self.rise(leg),
                    needed / 1e3
                );
                return Err(Error::input(
                    "max_grade",
                    format_args!("{cause}; raise it, or add points between"),
                ));
            }
        }
        Ok(())
    }

    /// A network reports its own progress.
    pub fn report(&self, budget: &Budget, share: f64) {
        if self.guide.is_none() {
            budget.report(Stage::Planning, share);
        }
    }

    pub fn legs(&self) -> usize {
        self.gates.len() - 1
    }

    pub fn straight(&self, leg: usize) -> f64 {
        self.gates[leg].at.distance(self.gates[leg + 1].at)
    }

    /// The least height that a leg must gain or lose.
    fn rise(&self, leg: usize) -> f64 {
        let [a, b] = [leg, leg + 1].both(|n| self.gates[n].heights);
        (a[0] - b[1]).greater(b[0] - a[1]).at_least(0.0)
    }

    /// No way of a leg is shorter.
    pub fn needed(&self, leg: usize) -> f64 {
        let level = self.gates[leg].level[1] + self.gates[leg + 1].level[0];
        self.straight(leg).greater(self.rise(leg) / self.standards.grade + level)
    }

    /// Whether a leg is so long beside the tightest curve that no curve can be what bars it.
    pub fn turns_freely(&self, leg: usize) -> bool {
        ROOMY * (self.standards.radius + self.standards.transition) < self.straight(leg)
    }

    fn name(&self, leg: usize) -> String {
        let [from, to] = [leg, leg + 1].both(|n| {
            let Gate { at, entry, .. } = self.gates[n];
            format!("via[{entry}] at {:.0}, {:.0}", at.x, at.y)
        });
        format!("leg {}, from {from} to {to},", leg + 1)
    }

    /// Names the leg and the limit.
    pub fn refusal(&self, leg: usize, limit: Limit) -> Error {
        let Standards { grade, radius, vertical_radius, .. } = self.standards;
        let (key, cause) = match limit {
            Limit::Grade => ("max_grade", format!("to climb {:.1} m at {grade}", self.rise(leg))),
            Limit::Radius => ("min_radius", format!("with no curve under {radius} m")),
            Limit::VerticalRadius => {
                ("vertical_radius", format!("with vertical curves of {vertical_radius} m"))
            }
            Limit::Avoid => ("avoid", "around these areas, or a site's pad".into()),
            Limit::Within => {
                ("within", format!("inside it, at a grade of {grade} and a radius of {radius} m"))
            }
            Limit::Clearance => {
                ("clearance", format!("to pass {} m over the water", self.plan.clearance))
            }
            Limit::Headroom => (
                "",
                format!(
                    "to pass other track with the `limits.headroom` of {} m",
                    self.spec.limits.headroom
                ),
            ),
        };
        Error::input(
            key,
            format_args!("{} has no way {cause}; ease that, or move a point", self.name(leg)),
        )
    }
}
