//! A recipe's routes, and the splines of its stamps, checked against the limits.

use super::{Limits, Namer};
use crate::budget::Budget;
use crate::error::Result;
use crate::math::forest::Origins;
use crate::math::inserted;
use crate::route::Route;
use crate::route::curve::Curve;
use crate::route::line::Line;
use crate::route::line::spec::PlatformSpec;
use crate::route::spec::{Kind, RouteSpec, SplineSpec, TENSION};
use crate::terrain::build::Step;
use crate::terrain::layers::LayerSpec;
use crate::version::Corrections;

/// The steps that a point of a route costs to lay and to measure.
const POINT_STEPS: u64 = 10_000;

/// What the splines and routes so far have taken of the limits.
#[derive(Clone, Copy, Debug, Default)]
struct Spent {
    points: usize,
    length: f64,
    /// How many routes have no name of their own.
    nameless: u32,
    has_plan: bool,
    has_relative: bool,
}

impl Spent {
    fn count(&mut self, points: usize, place: &str, limits: &Limits) -> Result<()> {
        self.points += points;
        limits.check_route_points(place, self.points)
    }

    fn measure(&mut self, curve: &Curve, place: &str, limits: &Limits) -> Result<()> {
        self.count(curve.alignment().map_or(0, |alignment| alignment.spans.len()), place, limits)?;
        self.length += curve.length();
        limits.check_route_length(place, self.length)
    }
}

/// A recipe's routes so far.
#[derive(Debug)]
pub struct Routes {
    pub all: Vec<Route>,
    /// Before the first route, and after each.
    spent: Vec<Spent>,
    limits: Limits,
    corrections: Corrections,
}

impl Routes {
    /// With no route yet, after the stamps among `steps`.
    pub fn new(
        steps: &[Step],
        limits: Limits,
        corrections: Corrections,
        budget: &Budget,
    ) -> Result<Self> {
        let mut spent = Spent::default();
        for (spline, place) in stamps_splines(steps) {
            spent.count(spline.size(), place, &limits)?;
            budget.outcome(place, budget.spend_on(spline.size(), POINT_STEPS))?;
            let curve = Curve::new(spline, |_| 0.0);
            spent.measure(
                &curve.map_err(|e| e.under(format_args!("{place}.spline")))?,
                place,
                &limits,
            )?;
        }
        Ok(Self { all: Vec::new(), spent: vec![spent], limits, corrections })
    }

    /// With only the first `count`.
    pub fn first(&self, count: usize) -> Self {
        Self { all: self.all[..count].to_vec(), spent: self.spent[..=count].to_vec(), ..*self }
    }

    /// Counts all that can be counted before any work is done on the next route.
    fn admit(&self, spec: &RouteSpec, place: &str) -> Result<Spent> {
        let surveyed =
            spec.alignment.as_ref().map_or(0, |own| own.profile.len() + own.cant.points.len());
        let fixed = spec.markers.len() + spec.platforms.iter().map(size).sum::<usize>();
        let mut spent = self.spent[self.all.len()];
        spent.count(
            spec.spline.as_ref().map_or(0, SplineSpec::size) + surveyed + fixed,
            place,
            &self.limits,
        )?;
        spent.nameless += u32::from(spec.name.is_none());
        Ok(spent)
    }

    fn push(&mut self, route: Route, mut spent: Spent) -> Result<()> {
        spent.measure(route.curve(), route.place(), &self.limits)?;
        spent.has_plan |= route.is_planned();
        spent.has_relative |= route.spec().is_relative();
        self.spent.push(spent);
        self.all.push(route);
        Ok(())
    }

    pub fn add(&mut self, spec: RouteSpec, place: String, budget: &Budget) -> Result<()> {
        let nameless = self.spent[self.all.len()].nameless;
        let name = Namer(inserted([("route", nameless)])).name(spec.name.as_ref(), "route");
        let name = name.map_err(|error| error.under(format_args!("{place}.name")))?;
        let spent = self.admit(&spec, &place)?;
        let before = self.spent[self.all.len()].points;
        budget.outcome(&place, budget.spend_on(spent.points - before + 1, POINT_STEPS))?;
        let route = Route::new(name, place, spec, &self.all, self.corrections)?;
        let pieces = route.curve().alignment().map_or(0, |alignment| alignment.spans.len());
        budget.outcome(route.place(), budget.spend_on(pieces, POINT_STEPS))?;
        self.push(route, spent)
    }

    /// Adds one that an earlier recipe has made.
    pub fn keep(&mut self, route: Route) -> Result<()> {
        let spent = self.admit(route.spec(), route.place())?;
        self.push(route, spent)
    }

    pub fn has_any_by_seed(&self) -> bool {
        self.spent.last().is_some_and(|spent| spent.has_plan || spent.has_relative)
    }

    /// The line that they make, which gives them their fixtures.
    pub fn line(&mut self, earlier: Option<(&Line, Origins)>, budget: &Budget) -> Result<Line> {
        // With a plan, only a world knows where things lie.
        let known = if self.spent[self.all.len()].has_plan { 0 } else { self.all.len() };
        Line::new(&mut self.all[..known], earlier, budget)
    }
}

/// Each with the place of its stamp.
fn stamps_splines(steps: &[Step]) -> impl Iterator<Item = (&SplineSpec, &str)> {
    steps.iter().filter_map(|Step { spec, place, .. }| match spec {
        LayerSpec::Stamp(stamp) => Some((stamp.spline.as_ref()?, place.as_str())),
        _ => None,
    })
}

/// What is valid in the splines, but probably not meant.
pub fn warnings<'a>(steps: &'a [Step], routes: &'a [Route]) -> impl Iterator<Item = String> + 'a {
    let of_routes =
        routes.iter().filter_map(|own| Some((own.spec().spline.as_ref()?, own.place())));
    let all = stamps_splines(steps).chain(of_routes);
    all.filter(|(spline, _)| spline.kind != Kind::Catmullrom && spline.tension != TENSION)
        .map(|(_, place)| format!("{place}.spline.tension: only the kind `catmullrom` uses it"))
}

/// What a platform counts for, in points.
fn size(platform: &PlatformSpec) -> usize {
    1 + (platform.length as usize + platform.doors as usize) / 16
}
