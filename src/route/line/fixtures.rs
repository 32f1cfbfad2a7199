//! What the line changes along each route.

use std::collections::BTreeMap;

use glam::DVec3;

use super::Line;
use super::junction::Turnout;
use super::spec::Side;
use crate::error::{Error, Result};
use crate::math::{inserted, sort_by_number};
use crate::route::Route;

/// What the line changes along one route.
#[derive(Debug, Default)]
pub struct Fixtures {
    /// Where a turnout takes the place of the rail on one side, and of the sleepers.
    pub turnouts: Vec<([f64; 2], Side)>,
    pub platforms: Vec<([f64; 2], Side)>,
    /// Whether its start and its end lead on.
    pub leads_on: [bool; 2],
    /// Whether it leaves another track, whose bed it shares at first.
    pub is_branch: bool,
    /// The places at which it meets other tracks, each with the metres within which they are close.
    pub meetings: Vec<(DVec3, f64)>,
}

impl Line {
    /// Those that are `chosen`, and the routes that are joined to those end to end.
    fn with_neighbours(&self, chosen: &[bool]) -> Vec<bool> {
        let mut all = chosen.to_vec();
        for [a, b] in self.joins.iter().map(|join| join.routes) {
            (all[a], all[b]) = (all[a] | chosen[b], all[b] | chosen[a]);
        }
        all
    }

    /// The fixtures of each route that `is_touched` by a new or a lost part, and of its neighbours.
    pub(super) fn find_fixtures(
        &self,
        routes: &[Route],
        is_touched: &[bool],
    ) -> Result<BTreeMap<usize, Fixtures>> {
        // A route takes over a meeting from its neighbour, so that one's must be known too.
        let is_wanted = self.with_neighbours(is_touched);
        let is_known = self.with_neighbours(&is_wanted);
        let mut all = BTreeMap::<usize, Fixtures>::new();
        let end = |route: usize, at_end| if at_end { routes[route].length() } else { 0.0 };
        for turnout in
            self.turnouts.iter().filter(|own| is_known[own.through] || is_known[own.branch])
        {
            let Turnout { through, branch, s, backward, at_end, side, clear, .. } = *turnout;
            let ordered = |a: f64, b: f64| if a < b { [a, b] } else { [b, a] };
            // The branch's rail that crosses is the one towards the through track.
            let inner = Side::of(side.sign() * if backward == at_end { -1.0 } else { 1.0 });
            let spans = [
                (through, ordered(s, clear[0]), side),
                (branch, ordered(end(branch, at_end), clear[1]), inner),
            ];
            // Tracks that part by a gauge over this length are a car's width apart after three.
            let meeting = (routes[through].curve().position_at(s), 3.0 * (clear[0] - s).abs());
            for (route, span, side) in spans {
                let own = all.entry(route).or_default();
                if own.turnouts.iter().any(|(other, _)| other[0] < span[1] && span[0] < other[1]) {
                    let chainage = routes[route].curve().chainage_at(span[0]);
                    let cause =
                        format_args!("its turnout overlaps another near chainage {chainage:.3}");
                    return Err(Error::input(routes[branch].place(), cause));
                }
                own.turnouts.push((span, side));
                own.meetings.push(meeting);
            }
            let own = all.entry(branch).or_default();
            (own.leads_on[usize::from(at_end)], own.is_branch) = (true, true);
        }
        let ends = self.joins.iter().flat_map(|join| join.routes.into_iter().zip(join.at_end));
        for (route, at_end) in ends.filter(|&(route, _)| is_known[route]) {
            let (own, spacing) =
                (all.entry(route).or_default(), routes[route].spec().limits.spacing);
            own.leads_on[usize::from(at_end)] = true;
            own.meetings
                .push((routes[route].curve().position_at(end(route, at_end)), 2.0 * spacing + 1.0));
        }
        // A track that goes on from a turnout's road is still close to the through track.
        for [own, other] in
            self.joins.iter().flat_map(|join| [join.routes, [join.routes[1], join.routes[0]]])
        {
            if is_wanted[own] && routes[other].spec().turnout.is_some() {
                let meeting = all[&other].meetings[0];
                all.entry(own).or_default().meetings.push(meeting);
            }
        }
        for own in self.platforms.iter().filter(|own| is_wanted[own.route]) {
            all.entry(own.route).or_default().platforms.push(([own.from, own.to], own.side));
        }
        let wanted = (0..routes.len()).filter(|&route| is_wanted[route]);
        let finished = |route| {
            let mut own = all.remove(&route).unwrap_or_default();
            sort_by_number(&mut own.turnouts, |turnout| turnout.0[0]);
            (route, own)
        };
        Ok(inserted(wanted.map(finished)))
    }
}
