//! Finds a route's bridges and tunnels from the ground, the water and the legs that it crosses.

use super::cells::{Cell, Cells, Run};
use super::crossings::Crossings;
use super::stations::{Line, Stations};
use crate::error::{Result, try_with_capacity};
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::section::{Section, Stretch};
use crate::route::spec::RouteSpec;
use crate::terrain::earthworks::chord::Work;
use crate::terrain::probe::Probe;
use crate::terrain::water::{Body, Waters};

/// At this many times its threshold, even a short bridge or tunnel is kept.
const NEEDED: f64 = 2.0;
/// A bridge is trimmed if ground comes within these metres of its formation: between probes,
/// it may be higher.
const TRIM_MARGIN: f64 = 1.0;
/// Under a bridge, ground within these metres of the formation is probed closely, as at its ends.
const CLOSE: f64 = 8.0;
/// What it costs to see whether a station meets some water.
const WATER_STEPS: u64 = 300;

/// The stretches of the last of `routes`, over the ground that `below` makes.
pub fn find(routes: &[Route], stations: &Stations, below: Probe) -> Result<Vec<Stretch>> {
    let (route, line) = (&routes[routes.len() - 1], stations.line(routes.len() - 1));
    let mut places = try_with_capacity(line.stations.len(), route.place())?;
    places.extend(line.stations.iter().map(|station| station.at));
    let survey = Survey { spec: route.spec(), line, below, ground: below.heights(&places)? };

    let mut all = try_with_capacity(places.len(), route.place())?;
    all.extend((0..places.len()).map(|cell| survey.by_depth(cell)));
    let mut cells = Cells { all, closed: route.is_closed(), step: line.step };
    for body in Waters::of(&below).0 {
        below.budget.spend_on(places.len(), WATER_STEPS + 10 * body.work())?;
        survey.mark_water(body, &mut cells);
    }
    cells.settle(route.spec());
    if Crossings::new(routes, stations, &cells, below.budget)?.mark(&mut cells)? {
        cells.settle(route.spec());
    }

    let mut stretches = Vec::new();
    for run in cells.runs().into_iter().filter(|run| run.section != Section::Open) {
        let (count, end) = (places.len(), run.first + run.count);
        let [from, to] = [run.first, if end > count { end - count } else { end }]
            .map(|cell| if cell == count { route.length() } else { cell as f64 * line.step });
        // A plan may lead another leg past above, whose embankment would reach the deck.
        let trim = run.section == Section::Bridge
            && (route.spec().plan.is_some() || survey.needs_trim(route, &cells, run)?);
        stretches.push(Stretch { section: run.section, from, to, trim });
    }
    Ok(stretches)
}

/// The stretches of a track that shares those of the `parent` that it is offset from.
pub fn abreast(route: &Route, parent: &Route) -> Vec<Stretch> {
    let [Some(own), Some(other)] = [route, parent].map(|own| own.curve().alignment()) else {
        unreachable!("only alignments have offsets");
    };
    let moved = |stretch: &Stretch| {
        let [from, to] = [stretch.from, stretch.to]
            .map(|s| own.distance(other.reference(s)).at_least(0.0).at_most(own.length()));
        (from < to && stretch.section != Section::Open).then_some(Stretch { from, to, ..*stretch })
    };
    parent.sections().iter().filter_map(moved).collect()
}

struct Survey<'a> {
    spec: &'a RouteSpec,
    line: &'a Line,
    below: Probe<'a>,
    /// At each station.
    ground: Vec<f64>,
}

impl Survey<'_> {
    /// How far the ground is above the route.
    fn depth(&self, cell: usize) -> f64 {
        self.ground[cell] - self.line.stations[cell].y
    }

    fn by_depth(&self, cell: usize) -> Cell {
        let (depth, tunnel, bridge) =
            (self.depth(cell), self.spec.tunnel.depth, self.spec.bridge.height);
        if depth >= tunnel {
            Cell { section: Section::Tunnel, needed: depth >= NEEDED * tunnel }
        } else if -depth >= bridge {
            Cell { section: Section::Bridge, needed: -depth >= NEEDED * bridge }
        } else {
            Cell::default()
        }
    }

    /// Bridges the water, or passes under it if there is cover enough, with a cell to spare.
    fn mark_water(&self, body: Body, cells: &mut Cells) {
        for cell in 0..cells.all.len() {
            if !self.meets(body, cell, cells.beside(cell, 1)) {
                continue;
            }
            for cell in
                [cells.beside(cell, 0), Some(cell), cells.beside(cell, 1)].into_iter().flatten()
            {
                let under = self.depth(cell) >= self.spec.tunnel.cover;
                cells.all[cell] =
                    Cell::needing(if under { Section::Tunnel } else { Section::Bridge });
            }
        }
    }

    /// Whether the formation or the foot of its embankment would stand in the water, or a
    /// river's middle runs under them or on the way to the `next` station.
    fn meets(&self, body: Body, cell: usize, next: Option<usize>) -> bool {
        let (station, section) = (&self.line.stations[cell], &self.line.cross_section);
        let fill = (-self.depth(cell) - self.spec.formation.depth).at_least(0.0);
        let run =
            section.rises[Work::Fill as usize].map_or(0.0, |rise| fill / rise.at_least(1e-12));
        // Where the embankment would be too high, a bridge is there already, and has no foot.
        let run = if -self.depth(cell) >= self.spec.bridge.height { 0.0 } else { run };
        let foot = section.half_width + run.at_most(section.reach);
        let around = Rect::around(station.at, foot + 2.0 * self.line.step);
        if body.reach().is_some_and(|reach| !reach.touches(&around)) {
            return false;
        }
        let probes = [0.0, -foot, foot].map(|offset| station.beside(offset));
        let wet = |&at: &[f64; 2]| {
            body.broad_level_at(at).is_some_and(|level| level > self.below.height(at))
        };
        // A narrow one passes through a culvert.
        if body
            .stream(station.at, foot + self.line.step)
            .is_some_and(|own| own.width > self.spec.bridge.culvert)
        {
            return true;
        }
        let Some(river) = body.course() else { return probes.iter().any(wet) };
        let placed = |[x, z]: [f64; 2]| river.place(x, z);
        let here = placed(station.at);
        let mut others =
            probes[1..].iter().copied().chain(next.map(|next| self.line.stations[next].at));
        let straddles =
            here.beyond == 0.0 && others.any(|at| (placed(at).offset > 0.0) != (here.offset > 0.0));
        straddles && body.needs_bridge(&here, |at| self.below.height(at)) || probes.iter().any(wet)
    }

    fn needs_trim(&self, route: &Route, cells: &Cells, run: Run) -> Result<bool> {
        let all: Vec<_> = cells.of(run).collect();
        let roughly = self.clearances(route, &all, [&[0.5], &[-1.0, 0.0, 1.0]])?;
        let is_close = |&n: &usize| n == 0 || n + 1 == all.len() || roughly[n] < CLOSE;
        let close: Vec<_> = (0..all.len()).filter(is_close).map(|n| all[n]).collect();
        let shares: [&[f64]; 2] = [&[0.0, 0.25, 0.5, 0.75, 1.0], &[-1.0, -0.5, 0.0, 0.5, 1.0]];
        Ok(self.clearances(route, &close, shares)?.into_iter().any(|least| least < TRIM_MARGIN))
    }

    /// For each of `cells`, the least that the formation is above the ground at some shares of
    /// its length and of its half width.
    fn clearances(
        &self,
        route: &Route,
        cells: &[usize],
        [along, across]: [&[f64]; 2],
    ) -> Result<Vec<f64>> {
        let (curve, each) = (route.curve(), along.len() * across.len());
        let mut places = try_with_capacity(each * cells.len(), route.place())?;
        let mut levels = try_with_capacity(each * cells.len(), route.place())?;
        for at in cells.iter().flat_map(|&cell| along.iter().map(move |share| cell as f64 + share))
        {
            let pose = curve.pose_at(at * self.line.step);
            for offset in across.iter().map(|share| share * self.line.cross_section.half_width) {
                places.push(pose.beside(offset));
                levels.push(
                    pose.position.y - self.spec.formation.depth + pose.cross_slope() * offset,
                );
            }
        }
        levels
            .iter_mut()
            .zip(self.below.heights(&places)?)
            .for_each(|(level, ground)| *level -= ground);
        Ok(levels
            .chunks(each)
            .map(|own| own.iter().copied().fold(f64::INFINITY, f64::lesser))
            .collect())
    }
}
