//! Routes: geometry by distance, and what carries each part. Nothing here knows the ground.

pub mod adjust;
pub mod alignment;
mod bank;
mod built;
mod capsules;
pub mod connect;
pub mod culvert;
pub mod curve;
pub mod divide;
pub mod fittings;
pub mod junctions;
pub mod line;
pub mod mask;
mod nearest;
pub mod network;
pub mod outline;
pub mod plan;
pub mod rail;
pub mod road;
mod ruler;
pub mod run_on;
pub mod section;
pub mod shape;
mod simplify;
pub mod spec;
mod spline;
mod splined;
pub mod split;

use std::sync::Arc;

use glam::DVec3;

use crate::error::{Error, Result, first};
use crate::math::check_place;
use crate::version::Corrections;
use alignment::spec::AlignmentSpec;
use alignment::table::CurveElements;
use curve::Curve;
use fittings::Fittings;
use junctions::meeting::Meeting;
use line::Fixtures;
use section::{Section, Sections, Stretch, cover};
use spec::{Formation, RouteSpec};

/// How places along a route are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Along {
    /// In metres from the start.
    Distance,
    /// As a share of the length.
    Fraction,
}

/// A place on a route, and the way it runs there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct RoutePoint {
    /// x, y and z.
    pub position: [f64; 3],
    /// The unit tangent. For a spline with `divisions`, three.js's.
    pub tangent: [f64; 3],
}

/// All that is known of a route at one distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RouteSample {
    /// The distance, from 0 to the length.
    pub s: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// The unit tangent. It is `forward`, but for a spline with `divisions` it is three.js's.
    pub tangent: [f64; 3],
    /// The frame's unit axis along the route.
    pub forward: [f64; 3],
    /// The frame's unit axis across it, `forward` × `up`. It is level unless the route is banked.
    pub right: [f64; 3],
    /// The frame's unit axis out of the track's plane.
    pub up: [f64; 3],
    /// The rise per metre in plan.
    pub grade: f64,
    /// One over the radius in plan. Above 0, it turns right.
    pub curvature: f64,
    /// In degrees. Above 0, the right side is lower.
    pub bank: f64,
    /// An alignment's, in metres. Above 0, the right rail is the lower.
    pub cant: f64,
    /// The metres by which the track lies above `position`, where cant turns about the lower rail.
    pub lift: f64,
    /// In metres. At a break, the chainage ahead. On a spline it is `s`.
    pub chainage: f64,
    /// What carries it.
    pub section: Section,
}

/// The point of a route that is nearest to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Nearest {
    /// Its distance along the route.
    pub s: f64,
    /// Its x, y and z.
    pub position: [f64; 3],
    /// How far the other point is, in metres: in plan, if that was an x,z.
    pub distance: f64,
}

/// A railway, a road or a path. Clones share their data.
///
/// Its parameter `s` is metres from the start: along a spline, and in plan along any other. On a
/// loop, distances wrap; on an open route they are clamped to its ends.
#[derive(Clone, Debug)]
pub struct Route(Arc<Parts>);

/// Behind one pointer, as each change of a world copies the list of all its routes.
#[derive(Clone, Debug)]
struct Parts {
    design: Arc<Design>,
    /// Where in the recipe it was last written.
    place: Arc<str>,
    /// The index of the track that it runs close beside, and whose sections `auto` gives it.
    parent: Option<usize>,
    curve: Arc<Curve>,
    stretches: Arc<[Stretch]>,
    fixtures: Arc<Fixtures>,
    /// What its plan has become.
    plotted: Option<Arc<AlignmentSpec>>,
    /// What only a world knows of it.
    setting: Arc<Setting>,
}

#[derive(Clone, Debug, Default)]
struct Setting {
    /// Its junctions with earlier routes.
    meetings: Vec<Meeting>,
    /// As [`run_on::run_ons`] gives them.
    run_on: [Option<f64>; 2],
    /// How its plan was eased, if it was.
    note: Option<String>,
}

#[derive(Clone, Debug)]
struct Design {
    name: String,
    spec: RouteSpec,
    fittings: Fittings,
    /// Whether it has a plan, or is made from a route that has. A recipe then has only a stand-in for it.
    is_planned: bool,
    corrections: Corrections,
}

impl Route {
    /// As it would lie over level ground, and all open if its sections are `auto`.
    pub(crate) fn new(
        name: String,
        place: String,
        spec: RouteSpec,
        earlier: &[Self],
        corrections: Corrections,
    ) -> Result<Self> {
        let placed = |error: Error| error.under(&place);
        spec.check().map_err(placed)?;
        let fittings = Fittings::new(&spec).map_err(placed)?;
        let is_planned = spec.plan.is_some()
            || spec.rests_on().any(|name| {
                earlier.iter().rfind(|own| own.name() == name).is_some_and(Self::is_planned)
            });
        let curve = if is_planned { shape::stand_in() } else { shape::of(&spec, earlier) };
        let (curve, parent) = (curve.map_err(placed)?, shape::parent(&spec, earlier));
        let listed = !spec.is_relative() && !is_planned;
        let design = Arc::new(Design { name, spec, fittings, is_planned, corrections });
        let stretches = first_sections(&design.spec, &curve, listed).map_err(placed)?;
        let (place, curve, fixtures) = (place.into(), curve.into(), Arc::default());
        let (plotted, setting) = Default::default();
        Ok(Self(
            Parts { design, place, parent, curve, stretches, fixtures, plotted, setting }.into(),
        ))
    }

    /// As it lies after some `earlier` routes that have been planned, with what its own plan has become.
    pub(crate) fn planned(&self, plotted: Option<AlignmentSpec>, earlier: &[Self]) -> Result<Self> {
        let route = self.with(|parts| parts.plotted = plotted.map(Arc::new));
        let curve = shape::of(&route.plotted_spec(), earlier);
        route.over(curve.map_err(|error| error.under(self.place()))?)
    }

    /// Its spec, with an alignment and limits in the place of a plan.
    pub(crate) fn plotted_spec(&self) -> RouteSpec {
        let spec = self.spec().clone();
        let Some(plotted) = self.0.plotted.as_deref().cloned() else { return spec };
        RouteSpec { alignment: Some(plotted), plan: None, limits: spec.all_limits(), ..spec }
    }

    pub(crate) fn is_planned(&self) -> bool {
        self.0.design.is_planned
    }

    /// As it lies over the ground that `ground_at` gives.
    pub(crate) fn draped(&self, ground_at: impl Fn([f64; 2]) -> f64) -> Result<Self> {
        let Some(spline) = self.spec().spline.as_ref().filter(|spline| spline.relative) else {
            return Ok(self.clone());
        };
        let curve = Curve::new(spline, ground_at);
        let curve = curve.map_err(|error| error.under("spline").under(self.place()))?;
        self.over(curve)
    }

    /// A copy with an edit.
    fn with(&self, edit: impl FnOnce(&mut Parts)) -> Self {
        let mut parts = Parts::clone(&self.0);
        edit(&mut parts);
        Self(parts.into())
    }

    /// The same, along the `curve` that a world has given it.
    fn over(&self, curve: Curve) -> Result<Self> {
        let stretches = first_sections(self.spec(), &curve, true);
        let stretches = stretches.map_err(|error| error.under(self.place()))?;
        Ok(self.with(|parts| (parts.curve, parts.stretches) = (curve.into(), stretches)))
    }

    /// The same, at another `place` in a recipe, where its `parent` has this index.
    pub(crate) fn moved(&self, place: &str, parent: Option<usize>) -> Self {
        self.with(|parts| (parts.place, parts.parent) = (place.into(), parent))
    }

    /// The same route as it was `laid` in an earlier world, at the place that it has now.
    pub(crate) fn laid_as(&self, laid: &Self) -> Self {
        if Arc::ptr_eq(&self.0.place, &laid.0.place) {
            return laid.clone();
        }
        laid.with(|parts| (parts.place, parts.parent) = (self.0.place.clone(), self.0.parent))
    }

    /// Takes those of the `same` route in another list.
    pub(crate) fn take_fixtures(&mut self, same: &Self) {
        self.set_fixtures(&same.0.fixtures);
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn set_fixtures(&mut self, fixtures: &Arc<Fixtures>) {
        if !Arc::ptr_eq(&self.0.fixtures, fixtures) {
            Arc::make_mut(&mut self.0).fixtures = fixtures.clone();
        }
    }

    /// Whether one was taken over from the other, curve and all.
    pub(crate) fn shares_curve(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0.curve, &other.0.curve)
    }

    /// The same, with one end to meet another track.
    #[cfg(feature = "import")]
    pub(crate) fn joined(&self, at_end: bool, other: &str) -> Self {
        let mut design = Design::clone(&self.0.design);
        let joins = &mut design.spec.joins;
        *(if at_end { &mut joins.end } else { &mut joins.start }) = Some(other.to_owned());
        self.with(|parts| parts.design = design.into())
    }

    pub(crate) fn parent(&self) -> Option<usize> {
        self.0.parent
    }

    pub(crate) fn fixtures(&self) -> &Fixtures {
        &self.0.fixtures
    }

    pub(crate) fn set_sections(&mut self, listed: &[Stretch]) -> Result<()> {
        let stretches = cover(listed, self.length(), self.is_closed())?;
        Arc::make_mut(&mut self.0).stretches = stretches.into();
        Ok(())
    }

    pub(crate) fn spec(&self) -> &RouteSpec {
        &self.0.design.spec
    }

    pub(crate) fn fittings(&self) -> &Fittings {
        &self.0.design.fittings
    }

    /// Its stretches, but on a loop a first and a last that are alike are one, which starts below 0.
    pub(crate) fn runs(&self) -> Vec<Stretch> {
        let mut runs = self.0.stretches.to_vec();
        if let [first, .., last] = &mut runs[..]
            && self.is_closed()
            && first.is_like(last)
        {
            first.from = last.from - self.length();
            runs.pop();
        }
        runs
    }

    /// Two distances that a caller gave. On a loop they may wrap; else they are clamped.
    pub(crate) fn span(&self, [from, to]: [f64; 2]) -> Result<[f64; 2]> {
        let held = match self.is_closed() {
            true => [from, to].map(|s| s - (from - self.0.curve.hold(from))),
            false => [from, to].map(|s| self.0.curve.hold(s)),
        };
        if from < to && (0.001..=self.length() + 0.001).contains(&(held[1] - held[0])) {
            return Ok(held);
        }
        let cause =
            format_args!("{from} to {to} is not a part of this route of {} m", self.length());
        Err(Error::argument("span", cause))
    }

    pub(crate) fn place(&self) -> &str {
        &self.0.place
    }

    pub(crate) fn curve(&self) -> &Curve {
        &self.0.curve
    }

    /// Its `name`, or else its occurrence among those without one, as in `route#1`.
    pub fn name(&self) -> &str {
        &self.0.design.name
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.0.curve.length()
    }

    /// Whether it is a loop.
    pub fn is_closed(&self) -> bool {
        self.0.curve.closed()
    }

    /// The width of its formation, and how far that lies below it, in metres.
    pub fn formation(&self) -> [f64; 2] {
        let Formation { width, depth } = self.spec().formation;
        [width, depth]
    }

    /// The corners of its tunnels' clearance: metres to the right, and above it.
    pub fn clearance(&self) -> Vec<[f64; 2]> {
        self.fittings().clearance.corners().iter().map(|corner| corner.to_array()).collect()
    }

    /// Its stretches in order, from 0 to its length. On a loop the last may run on into the first.
    pub fn sections(&self) -> &[Stretch] {
        &self.0.stretches
    }

    /// Every distance at which it has a chainage: none off the route or where a break skips it,
    /// and several where breaks repeat it.
    ///
    /// # Errors
    /// If `chainage` is not a finite number.
    pub fn distances_at(&self, chainage: f64) -> Result<Vec<f64>> {
        self.check("chainage", Along::Distance, chainage)?;
        Ok(match self.0.curve.alignment() {
            Some(alignment) => alignment.distances_at(chainage),
            None => alignment::on_route(chainage, self.length()).into_iter().collect(),
        })
    }

    /// The distances at which it passes the points of its `plan`, in order. Other routes have none, but
    /// for tracks that were made from such a one.
    pub fn via(&self) -> Vec<f64> {
        self.0.curve.alignment().map(alignment::Alignment::via).unwrap_or_default()
    }

    /// What it costs with these cubic metres of cut and fill, by its plan's `costs` or its track's defaults.
    pub(crate) fn cost(&self, cut: f64, fill: f64) -> f64 {
        let costs = self.spec().costs();
        self.sections().iter().fold(cut * costs.cut + fill * costs.fill, |sum, own| {
            sum + (own.to - own.from)
                * match own.section {
                    Section::Open => costs.length,
                    Section::Bridge => costs.bridge,
                    Section::Tunnel => costs.tunnel,
                }
        })
    }

    /// The curves of an `alignment` or a `plan`, in order. Other routes have none.
    pub fn curves(&self) -> Vec<CurveElements> {
        self.0.curve.alignment().map(alignment::Alignment::curves).unwrap_or_default()
    }

    /// The section at `s`, which lies on the route.
    pub(crate) fn section_at(&self, s: f64) -> Section {
        let s = if self.is_closed() && s == self.length() { 0.0 } else { s };
        self.0.stretches[self.0.stretches.partition_point(|stretch| stretch.from <= s) - 1].section
    }

    /// Position, tangent, frame, grade, curvature, bank, chainage and section at one place.
    ///
    /// # Errors
    /// If `at` is not a finite number.
    pub fn sample(&self, along: Along, at: f64) -> Result<RouteSample> {
        self.check("at", along, at)?;
        Ok(self.sample_on(self.distance(along, at)))
    }

    /// [`Route::sample`] at each of `at`.
    ///
    /// # Errors
    /// If one is not a finite number.
    pub fn samples(
        &self,
        along: Along,
        at: &[f64],
    ) -> Result<impl ExactSizeIterator<Item = RouteSample>> {
        Ok(self.distances(along, at)?.map(|s| self.sample_on(s)))
    }

    /// Only the position and the tangent, which take less time.
    ///
    /// # Errors
    /// If `at` is not a finite number.
    #[inline]
    pub fn point(&self, along: Along, at: f64) -> Result<RoutePoint> {
        self.check("at", along, at)?;
        Ok(self.point_on(self.distance(along, at)))
    }

    /// [`Route::point`] at each of `at`. On an error nothing is written.
    ///
    /// # Errors
    /// If one is not a finite number, or `out` is too short.
    pub fn points(&self, along: Along, at: &[f64], out: &mut [RoutePoint]) -> Result<()> {
        let out = first(out, at.len())?;
        out.iter_mut().zip(self.distances(along, at)?).for_each(|(out, s)| *out = self.point_on(s));
        Ok(())
    }

    /// The point that is nearest to `to` in space. Of several as near, the one with the lowest `s`.
    ///
    /// # Errors
    /// If a coordinate is not a number, or beyond ±1e9 m.
    pub fn nearest(&self, to: [f64; 3]) -> Result<Nearest> {
        check_place("point", to)?;
        Ok(self.nearest_along(to.into(), DVec3::ONE))
    }

    /// As [`Route::nearest`], to an x and z, whatever the height.
    ///
    /// # Errors
    /// As there.
    pub fn nearest_in_plan(&self, [x, z]: [f64; 2]) -> Result<Nearest> {
        check_place("point", [x, z])?;
        Ok(self.nearest_along(DVec3::new(x, 0.0, z), spline::PLAN))
    }

    fn nearest_along(&self, to: DVec3, axes: DVec3) -> Nearest {
        let (s, position, distance) = self.0.curve.nearest(to, axes);
        Nearest { s, position: position.into(), distance }
    }

    #[inline(always)]
    fn scale(&self, along: Along) -> f64 {
        if along == Along::Fraction { self.length() } else { 1.0 }
    }

    #[inline(always)]
    fn check(&self, name: impl std::fmt::Display, along: Along, at: f64) -> Result<()> {
        if (at * self.scale(along)).is_finite() {
            return Ok(());
        }
        Err(Error::argument(name, format_args!("{at:e} gives no finite distance")))
    }

    #[inline(always)]
    fn distance(&self, along: Along, at: f64) -> f64 {
        self.0.curve.hold(at * self.scale(along))
    }

    #[inline(always)]
    fn distances(&self, along: Along, at: &[f64]) -> Result<impl ExactSizeIterator<Item = f64>> {
        if let Some(n) = at.iter().position(|at| !(at * self.scale(along)).is_finite()) {
            self.check(format_args!("at[{n}]"), along, at[n])?;
        }
        Ok(at.iter().map(move |&at| self.distance(along, at)))
    }

    #[inline(always)]
    fn point_on(&self, s: f64) -> RoutePoint {
        let [position, tangent] = self.0.curve.point(s).map(Into::into);
        RoutePoint { position, tangent }
    }

    fn sample_on(&self, s: f64) -> RouteSample {
        let (pose, RoutePoint { position, tangent }) = (self.0.curve.pose(s), self.point_on(s));
        let [forward, right, up] = [pose.forward, pose.right, pose.up].map(Into::into);
        let curve::Pose { grade, curvature, bank, lift, .. } = pose;
        let cant = self.0.curve.alignment().map_or(0.0, |alignment| alignment.cant_at(s));
        let (chainage, section) = (self.0.curve.chainage_at(s), self.section_at(s));
        RouteSample {
            s,
            position,
            tangent,
            forward,
            right,
            up,
            grade,
            curvature,
            bank,
            cant,
            lift,
            chainage,
            section,
        }
    }
}

/// The sections that `spec` lists, if they are to be `listed` yet. All else is open.
fn first_sections(spec: &RouteSpec, curve: &Curve, listed: bool) -> Result<Arc<[Stretch]>> {
    let listed = match &spec.sections {
        Sections::Listed(stretches) if listed => &stretches[..],
        _ => &[],
    };
    cover(listed, curve.length(), curve.closed()).map(Into::into)
}
