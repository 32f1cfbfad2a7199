//! Plans the ways of one network, several at once, and keeps those that are fit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::map::Map;
use super::vetting;
use super::works::Works;
use crate::budget::Stage;
use crate::error::{Error, Result, shown};
use crate::math::{Lanes, Rect, even};
use crate::plan::Laying;
use crate::plan::planner::{self, Guide, Planned, Request};
use crate::recipe::networks::Network;
use crate::route::Route;
use crate::route::alignment::element::bearing_of;
use crate::route::alignment::spec::PlanPoint;
use crate::route::fittings::TrackStyle;
use crate::route::line::spec::Joins;
use crate::route::plan::{Via, ViaPoint};
use crate::route::spec::RouteSpec;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::terrain::probe::Probe;

/// A way is planned within so many of the map's cells of its guide, and at least so many least radii.
const CORRIDOR: [f64; 2] = [3.5, 3.0];
/// The planner's first search takes steps of this share of a cell.
const STRIDE: f64 = 0.7;
/// What a metre costs more within a cell of a route: a road that the way could join instead, a station's
/// track, and any other.
const CROWDING: [f32; 3] = [6.0, 8.0, 1.0];
/// That holds within these metres at least.
const CROWDED: f64 = 24.0;

/// A place that a way passes, level and straight.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: DVec3,
    /// The way's unit heading there.
    pub heading: DVec2,
}

impl Point {
    pub fn plan(&self) -> DVec2 {
        self.at.xz()
    }

    /// The same place, for a way that arrives where this one leaves.
    pub fn reversed(self) -> Self {
        Self { heading: -self.heading, ..self }
    }
}

/// A way that is yet to be planned.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// Its start, the places at which it crosses other routes on the level, and its end.
    pub points: Vec<Point>,
    /// Roughly how it runs from each of those to the next.
    pub guides: Vec<Vec<DVec2>>,
    pub joins: Joins,
    /// How many junctions it makes.
    pub junctions: usize,
    /// The steps by which its limits are eased.
    pub eased: u32,
}

/// Why a way was not kept.
#[derive(Clone, Debug)]
pub struct Failure {
    pub cause: String,
    /// Whether the fault may lie with a way that was laid after this one was planned.
    pub is_stale: bool,
}

/// One network, while it is being built.
pub struct Builder<'a> {
    pub network: &'a Network,
    /// What each of its ways is, but for its points.
    pub way: RouteSpec,
    pub sites: Vec<&'a DrawnSite>,
    /// For each site, whether the seed chose it.
    pub are_drawn: Vec<bool>,
    pub map: Map,
    pub works: Works,
    /// How many ways it has.
    pub count: usize,
    pub below: Probe<'a>,
    pub laying: &'a Laying<'a>,
    /// The part of the world's progress that is this network's.
    pub share: [f64; 2],
}

impl Builder<'_> {
    pub fn report(&self, share: f64) {
        self.below.budget.report(
            Stage::Planning,
            self.share[0] + (self.share[1] - self.share[0]) * share.at_most(1.0),
        );
    }

    pub fn radius(&self) -> f64 {
        self.way.standards().map_or(0.0, |own| own.radius)
    }

    /// Whether its ways may end on a route: a road that is at least as wide as they are.
    pub fn may_join(&self, route: &Route) -> bool {
        [route.spec(), &self.way].iter().all(|own| own.track.style != TrackStyle::Rail)
            && route.formation()[0] >= self.way.formation.width
    }

    /// Makes the map dearer along one of the routes.
    pub fn note(&mut self, index: usize) -> Result<()> {
        let route = &self.works.routes[index];
        let more = CROWDING[if self.may_join(route) {
            0
        } else {
            2 - usize::from(!route.spec().platforms.is_empty())
        }];
        let (range, area) = ((1.2 * self.map.step).at_least(CROWDED), self.map.area());
        let along = even([0.0, route.length()], 0.5 * self.map.step);
        self.below.budget.spend_on(along.len(), 100)?;
        for at in along
            .into_iter()
            .map(|s| route.curve().position_at(s).xz())
            .filter(|&at| area.owns(at.into()))
        {
            // A cell is within range of several of these places, which share what it costs more.
            let share = (0.25 * self.map.step / range) as f32;
            self.map.each_in(
                Rect::around(at.into(), range),
                self.below.budget,
                &mut |middle, price| {
                    *price += if middle.distance(at) <= range { more * share } else { 0.0 };
                },
            )?;
        }
        Ok(())
    }

    /// Adds a route to some `works`, under a name that begins with the network's.
    pub fn add(&self, works: &Works, name: &str, spec: RouteSpec) -> Result<Works> {
        works.with(&self.route(works, name, spec)?, self.below)
    }

    pub fn name(&self, own: &str) -> String {
        format!("{}-{own}", self.network.name)
    }

    fn route(&self, works: &Works, name: &str, spec: RouteSpec) -> Result<Route> {
        let spec = RouteSpec { name: Some(self.name(name)), ..spec };
        Route::new(self.name(name), String::new(), spec, &works.routes, self.network.corrections)
    }

    /// Goes on with `works`, which have more routes.
    pub fn keep(&mut self, works: Works) -> Result<()> {
        let added = self.works.routes.len()..works.routes.len();
        self.works = works;
        added.into_iter().try_for_each(|index| {
            (self.laying.admit)("", self.works.routes[index].length())?;
            self.note(index)
        })
    }

    /// A sketch's spec, and a note if that is eased.
    fn spec(&self, sketch: &Sketch) -> (RouteSpec, Option<String>) {
        let (mut spec, mut note) =
            (RouteSpec { joins: sketch.joins.clone(), ..self.way.clone() }, None);
        for _ in 0..sketch.eased {
            (spec, note) = spec
                .eased(&self.network.spec.ease)
                .map_or((spec, None), |(spec, note)| (spec, Some(note)));
        }
        let (level, last) = (planner::stub(&spec), sketch.points.len() - 1);
        let via = |(n, point): (usize, &Point)| {
            Via::Point(ViaPoint {
                at: Some(PlanPoint(point.plan().into())),
                height: Some(point.at.y),
                bearing: Some(bearing_of(point.heading)),
                level: if n == 0 || n == last { level } else { 2.0 * level },
                ..ViaPoint::default()
            })
        };
        if let Some(plan) = &mut spec.plan {
            plan.via = sketch.points.iter().enumerate().map(via).collect();
        }
        (spec, note)
    }

    /// Plans some ways side by side, and then adds them in order. Each sees only what was there before all
    /// of them, so threads make no difference.
    pub fn lay(&mut self, sketches: &[Sketch]) -> Result<Vec<Option<Failure>>> {
        let specs: Vec<_> = sketches.iter().map(|sketch| self.spec(sketch)).collect();
        let plans: Vec<OnceLock<Result<Planned>>> = specs.iter().map(|_| OnceLock::new()).collect();
        let (next, earlier, below) = (AtomicUsize::new(0), &self.works.routes[..], self.below);
        let (aside, stride) = (
            (CORRIDOR[0] * self.map.step).greater(CORRIDOR[1] * self.radius()),
            STRIDE * self.map.step,
        );
        (self.laying.share)(&|| {
            loop {
                let n = next.fetch_add(1, Ordering::Relaxed);
                let Some(sketch) = sketches.get(n) else { break };
                let guide = Some(Guide { legs: &sketch.guides, aside, stride });
                let request =
                    Request { spec: &specs[n].0, earlier, below, is_careful: true, guide };
                plans[n].get_or_init(|| planner::plan(&request, &|_| Ok(())));
            }
        });
        let (before, mut failures) = (self.works.routes.len(), Vec::new());
        for ((sketch, (spec, note)), plan) in sketches.iter().zip(specs).zip(plans) {
            let failure = match plan.into_inner().expect("each has been planned")? {
                Err(refusal) => {
                    Some(Failure { cause: refusal.error.cause().to_owned(), is_stale: false })
                }
                Ok(alignment) => {
                    let route = self.route(&self.works, &(self.count + 1).to_string(), spec)?;
                    let named = route.spec().clone();
                    let route = note
                        .into_iter()
                        .fold(route, |route, note| route.eased(named.clone(), note));
                    let works = self
                        .works
                        .with(&route.planned(Some(alignment), &self.works.routes)?, below)?;
                    let is_stale = self.works.routes.len() > before;
                    let fault = vetting::fault(&self.works, &works, sketch.junctions, below)?;
                    if fault.is_none() {
                        self.count += 1;
                        self.keep(works)?;
                    }
                    fault.map(|cause| Failure { cause: format!("the way {cause}"), is_stale })
                }
            };
            failures.push(failure);
        }
        Ok(failures)
    }

    /// The refusal for a site that no way reaches. The world may draw that site again.
    pub fn stranded(&self, site: usize, cause: &str) -> Error {
        let DrawnSite { name, position: [x, _, z], .. } = self.sites[site];
        if self.are_drawn[site] {
            self.laying.stranded.set(Some(([*x, *z], self.network.spec.ease.redraws)));
        }
        let cause = format_args!(
            "no way reaches `{}` at {x:.0}, {z:.0}: {cause}; allow more `ease`, or move the site",
            shown(name)
        );
        Error::input("sites", cause)
    }
}
