//! What a route knows of its junctions. It sees only earlier routes, so a later one never changes it.

use glam::DVec2;

use super::arm::{Arm, CORNER_STEPS, Corner};
use super::contacts::{Contact, contacts};
use super::surface::{Surface, adjustments, top_of};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::math::{Lanes, even, sort_by_number};
use crate::route::Route;

/// Contacts within these metres of each other are one junction.
pub const TOGETHER: f64 = 3.0;
/// The most routes that meet at one place.
const MAX_MEMBERS: usize = 16;
/// A route lies in a junction's surface for these metres beyond its corners.
const MARGIN: f64 = 1.0;
/// The most metres along an arm that one piece of a corner's ground covers.
const PIECE: f64 = 2.0;
/// What it costs to bend a route at one junction.
const BENDING: u64 = 400_000;

/// Where a route meets some earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    pub s: f64,
    /// Their names in order, each with the junction's distance along it.
    pub others: Vec<(String, f64)>,
    /// The distances between which the route lies in the junction's surface.
    pub span: [f64; 2],
    /// The ground that carries the corners beside its own arms.
    pub infill: Vec<Infill>,
}

/// A straight piece of levelled ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Infill {
    pub ends: [DVec2; 2],
    pub half_width: f64,
    /// At each end, its height and its rise per metre to the right.
    pub levels: [[f64; 2]; 2],
}

impl Route {
    /// The same, with its junctions with the `earlier` routes, and bent to lie in them.
    pub(crate) fn among(&self, earlier: &[Self], budget: &Budget) -> Result<Self> {
        if !self.corrections().junctions && self.spec().adjust.is_none() {
            return Ok(self.clone());
        }
        let plain = self.unbent();
        let groups =
            if self.corrections().junctions { plain.groups(earlier, budget)? } else { Vec::new() };
        let (mut meetings, mut seats) = (Vec::new(), Vec::new());
        for (s, others) in groups {
            budget.spend(BENDING + 4 * CORNER_STEPS)?;
            let members: Vec<_> = others.iter().copied().chain([(&plain, s)]).collect();
            let surface = Surface(members[0].0, members[0].1);
            let (span, infill) = corners(&members, surface);
            let others = others.iter().map(|&(route, s)| (route.name().to_owned(), s)).collect();
            seats.push((surface, span));
            meetings.push(Meeting { s, others, span, infill });
        }
        let own = || adjustments(&plain, plain.curve(), &seats);
        Ok(plain.bent(self.spec().adjust.clone().unwrap_or_else(own), meetings))
    }

    /// Its junctions in order, each as its own distance and the earlier routes there with theirs.
    #[allow(clippy::type_complexity, reason = "it is only passed on")]
    fn groups<'a>(
        &self,
        earlier: &'a [Self],
        budget: &Budget,
    ) -> Result<Vec<(f64, Vec<(&'a Self, f64)>)>> {
        let mut all: Vec<(usize, Contact)> = Vec::new();
        budget.spend_on(earlier.len(), 10)?;
        for (n, other) in
            earlier.iter().enumerate().filter(|own| own.1.rect().touches(&self.rect()))
        {
            all.extend(
                contacts(self, self.curve(), other, budget)?.into_iter().map(|own| (n, own)),
            );
        }
        sort_by_number(&mut all, |own| own.1.s[0]);
        let mut groups = Vec::new();
        for group in all.chunk_by_mut(|a, b| b.1.s[0] - a.1.s[0] <= TOGETHER) {
            if group.len() >= MAX_MEMBERS {
                let cause = format_args!(
                    "over the limit of {MAX_MEMBERS} routes meet at {:.0} m",
                    group[0].1.s[0]
                );
                return Err(Error::limit("", cause));
            }
            // Two that only go on from each other need no junction.
            if group.len() > 1 || !group[0].1.is_smooth {
                sort_by_number(group, |own| own.0 as f64);
                let others = group.iter().map(|&(n, contact)| (&earlier[n], contact.s[1]));
                groups.push((group[0].1.s[0], others.collect()));
            }
        }
        Ok(groups)
    }
}

/// For the last of `members`: how far its corners reach along it, and the ground under them.
fn corners(members: &[(&Route, f64)], surface: Surface) -> ([f64; 2], Vec<Infill>) {
    let (arms, own) = (Arm::all(members), members.len() - 1);
    let (route, s) = members[own];
    let mut reach = [0.5 * members[0].0.formation()[0]; 2];
    let mut infill = Vec::new();
    for (n, first) in arms.iter().enumerate().filter(|_| arms.len() > 1) {
        let pair = [first, &arms[(n + 1) % arms.len()]];
        if pair.iter().all(|arm| arm.member != own) {
            continue;
        }
        let corner = Corner::new(pair, pair.map(Arm::length));
        for (arm, taken) in pair.into_iter().zip(corner.reach).filter(|pair| pair.0.member == own) {
            let side = usize::from(arm.way > 0.0);
            reach[side] = reach[side].greater(taken);
        }
        let depth = top_of(route) + route.formation()[1];
        let piece = |(ends, half_width): ([DVec2; 2], f64)| {
            let right = (ends[1] - ends[0]).try_normalize()?.perp() * half_width;
            let levels = ends.map(|end| surface.across([end - right, end + right]));
            Some(Infill { ends, half_width, levels: levels.map(|[y, slope]| [y - depth, slope]) })
        };
        infill.extend(gap(pair, &corner).into_iter().filter_map(piece));
    }
    let span = [s - reach[0] - MARGIN, s + reach[1] + MARGIN];
    (if route.is_closed() { span } else { span.map(|s| route.curve().hold(s)) }, infill)
}

/// Straight pieces that cover what a corner adds to two formations, each with its half width.
fn gap([first, second]: [&Arm; 2], corner: &Corner) -> Vec<([DVec2; 2], f64)> {
    let edges = |share: f64| {
        [
            first.at(share * corner.reach[0], first.half_width()),
            second.at(share * corner.reach[1], -second.half_width()),
        ]
    };
    let [[from, leaving], [to, other]] = edges(0.0);
    if corner.angle > 181.0 {
        // The outside of a bend.
        let (middle, outward) =
            (first.at(0.0, 0.0)[0], -(leaving + other).normalize_or(leaving.perp()));
        let radius = first.half_width().greater(second.half_width());
        return vec![([middle, middle + outward * radius], 0.5 * from.distance(to) + 0.1)];
    }
    if corner.arc.is_none_or(|(_, radius)| radius == 0.0) {
        return Vec::new();
    }
    let shares = even([0.0, 1.0], PIECE / corner.reach[0].greater(corner.reach[1]).at_least(PIECE));
    let piece = |pair: &[f64]| {
        let ([[a, _], [b, _]], [[c, heading], [d, _]]) = (edges(pair[0]), edges(pair[1]));
        // Nearer to the junction the two edges have not parted yet.
        (heading.perp_dot(d - c) > 0.0)
            .then(|| ([a.midpoint(b), c.midpoint(d)], 0.5 * c.distance(d) + 0.1))
    };
    shares.windows(2).filter_map(piece).collect()
}
