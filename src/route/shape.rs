//! A route's curve, from whichever key gives it.

use super::Route;
use super::alignment::Alignment;
use super::alignment::element::Stance;
use super::alignment::spec::{AlignmentSpec, ElementSpec, Offset};
use super::curve::Curve;
use super::line::turnout;
use super::spec::RouteSpec;
use crate::error::{Error, Result, shown, unknown_word};

/// A track within these metres of the one that it is offset from shares its bridges and tunnels.
const CLOSE: f64 = 20.0;

/// The index of the route called `name`.
pub fn find(routes: &[Route], name: &str, what: &str) -> Result<usize> {
    let unknown = || Error::input("", unknown_word(what, name, routes.iter().map(Route::name)));
    // From the end, as new track mostly meets the track that was laid just before it.
    routes.iter().rposition(|route| route.name() == name).ok_or_else(unknown)
}

/// An earlier route that is no spline, and its index.
pub fn surveyed<'a>(earlier: &'a [Route], name: &str) -> Result<(usize, &'a Alignment)> {
    let index = find(earlier, name, "earlier route")?;
    let refused =
        || Error::input("", format_args!("`{}` is a spline; name an alignment", shown(name)));
    Ok((index, earlier[index].curve().alignment().ok_or_else(refused)?))
}

/// The end of a route from which another may go on, facing outward, and its height.
pub fn free_end(route: &Route) -> (Stance, f64) {
    let spec = route.spec();
    let is_start = spec.turnout.as_ref().is_some_and(|turnout| turnout.backward)
        || (spec.joins.end.is_some() && spec.joins.start.is_none() && spec.turnout.is_none());
    let pose = route.curve().plain_pose(if is_start { 0.0 } else { route.length() });
    let heading = glam::DVec2::from(pose.heading) * if is_start { -1.0 } else { 1.0 };
    (Stance { place: [pose.position.x, pose.position.z].into(), heading }, pose.position.y)
}

/// The index of the track that it runs close beside, if any.
pub fn parent(spec: &RouteSpec, earlier: &[Route]) -> Option<usize> {
    let is_close = spec.offset.as_ref().is_none_or(|offset| match &offset.distance {
        Offset::Constant(distance) => distance.abs() <= CLOSE,
        Offset::Changing(points) => points.iter().all(|point| point.distance.abs() <= CLOSE),
    });
    let name =
        spec.offset.as_ref().map(|own| &own.of).or(spec.turnout.as_ref().map(|own| &own.on))?;
    earlier.iter().rposition(|route| is_close && route.name() == name)
}

/// What stands in for a curve that only a seed can give.
pub fn stand_in() -> Result<Curve> {
    let elements = vec![ElementSpec { length: 1.0, ..ElementSpec::default() }];
    Alignment::new(&AlignmentSpec { elements, ..AlignmentSpec::default() }, None).map(Curve::from)
}

/// The curve over level ground. A plan must have become an alignment.
pub fn of(spec: &RouteSpec, earlier: &[Route]) -> Result<Curve> {
    let under = |key: &'static str| move |error: Error| error.under(key);
    if let Some(spline) = &spec.spline {
        return Curve::new(spline, |_| 0.0).map_err(under("spline"));
    }
    if let Some(alignment) = &spec.alignment {
        let joined = spec.continues().map(|name| find(earlier, name, "earlier route")).transpose();
        let joined = joined.map_err(under("joins.start"))?.map(|index| free_end(&earlier[index]));
        return Ok(Alignment::new(alignment, joined).map_err(under("alignment"))?.into());
    }
    if let Some(offset) = &spec.offset {
        let (_, parent) = surveyed(earlier, &offset.of).map_err(under("offset.of"))?;
        return Ok(parent.offset(offset).map_err(under("offset"))?.into());
    }
    let turnout = spec.turnout.as_ref().expect("`RouteSpec::check` has seen a shape");
    Ok(turnout::road(turnout, spec.track.gauge, earlier).map_err(under("turnout"))?.into())
}
