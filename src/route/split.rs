//! One track to two that meet end to end, with all that stands on it or meets it.

use super::Route;
use super::alignment::element::bearing_of;
use super::alignment::spec::{At, Distance, GradePoint, PlanPoint, VerticalCurve};
use super::section::{Section, Sections, Stretch};
use super::shape::{find, free_end, surveyed};
use super::spec::RouteSpec;
use crate::error::{Error, Result, shown};
use crate::math::Lanes;

/// The least length of either part, in metres.
const SHORTEST: f64 = 1.0;

/// One of the routes that a change leaves.
pub enum Listed {
    /// The one that had this index.
    Old(usize),
    New(Box<RouteSpec>),
}

/// The recipe's routes, once the one at `index` of those `laid` ends at `s`, and one called `into`
/// goes on from there.
pub fn split(laid: &[Route], index: usize, s: f64, into: &str) -> Result<Vec<Listed>> {
    let route = &laid[index];
    let (name, length) = (route.name(), route.length());
    if route.spec().spline.is_some() || route.spec().turnout.is_some() {
        return Err(Error::input(
            "name",
            "only an `alignment`, a `plan` or an `offset` can be split",
        ));
    }
    if !(SHORTEST..=length - SHORTEST).contains(&s) {
        let cause = format_args!("{s} leaves under {SHORTEST} m of this track of {length:.3} m");
        return Err(Error::input("s", cause));
    }
    if find(laid, into, "").is_ok() {
        return Err(Error::input(
            "into",
            format_args!("there is a route `{}` already", shown(into)),
        ));
    }
    let mut specs = Vec::new();
    for (n, other) in laid.iter().enumerate() {
        if !other.spec().names().any(|own| own == name) {
            specs.push(Listed::Old(n));
            continue;
        }
        let mut spec = other.spec().clone();
        if spec.offset.as_ref().is_some_and(|offset| offset.of == name) {
            let cause = format!("`{}` is an offset of it, so needs it whole", shown(other.name()));
            return Err(Error::input("name", cause));
        }
        retarget(&mut spec, other, route, s, into)?;
        specs.push(if spec == *other.spec() { Listed::Old(n) } else { Listed::New(spec.into()) });
    }
    let (mut first, mut second) = (part(laid, index, [0.0, s])?, part(laid, index, [s, length])?);
    second.name = Some(into.to_owned());
    (first.joins.end, second.joins.start) = (None, None);
    // Which of the two names the join decides which end of each is free.
    match (&route.spec().joins.start, &route.spec().joins.end) {
        (None, Some(_)) => first.joins.end = Some(into.to_owned()),
        _ => second.joins.start = Some(name.to_owned()),
    }
    if route.is_closed() {
        second.joins.end = Some(name.to_owned());
    }
    specs.splice(index..=index, [first, second].map(|spec| Listed::New(spec.into())));
    Ok(specs)
}

/// Gives an alignment that goes on from the route `joined` a start of its own, where it is now.
pub fn anchor(spec: &mut RouteSpec, joined: &Route) {
    let ((end, height), Some(alignment)) = (free_end(joined), &mut spec.alignment) else { return };
    let element = &mut alignment.elements[0];
    element.start = Some(PlanPoint(end.place.into()));
    element.bearing.get_or_insert(bearing_of(end.heading));
    if alignment.profile.is_empty() {
        let (at, curve) = (At::distance(0.0), VerticalCurve::Parabola);
        alignment.profile.push(GradePoint { at, height, radius: 0.0, length: 0.0, curve });
    }
}

/// `at` as a part that starts at `from` has it: chainage stays, and distances start again.
fn seen_from(at: At, from: f64) -> At {
    match at {
        At::Distance(Distance { s: Some(s), via: None }) => At::distance(s - from),
        _ => at,
    }
}

/// Gives what `spec`, laid as `own`, has on `track` beyond `s` to the track `into`.
fn retarget(spec: &mut RouteSpec, own: &Route, track: &Route, s: f64, into: &str) -> Result<()> {
    let mut names = vec![(&mut spec.joins.start, 0.0), (&mut spec.joins.end, own.length())];
    for platform in &mut spec.platforms {
        names.push((&mut platform.to, own.curve().locate_on(platform.at)?));
    }
    if let Some(turnout) = &mut spec.turnout {
        if turnout.on == track.name() && track.curve().locate_on(turnout.at)? >= s {
            (turnout.on, turnout.at) = (into.to_owned(), seen_from(turnout.at, s));
        }
        names.push((&mut turnout.to, if turnout.backward { 0.0 } else { own.length() }));
    }
    for (name, along) in names.into_iter().filter(|own| own.0.as_deref() == Some(track.name())) {
        if track.nearest(own.curve().position_at(along).into())?.s >= s {
            *name = Some(into.to_owned());
        }
    }
    Ok(())
}

/// The route at `index` between two distances, with the sections that it has.
fn part(laid: &[Route], index: usize, [from, to]: [f64; 2]) -> Result<RouteSpec> {
    let (route, mut spec) = (&laid[index], laid[index].plotted_spec());
    let joined = spec.continues().map(|name| find(laid, name, "route")).transpose()?;
    if let Some(alignment) = &mut spec.alignment {
        let first = alignment.part.map_or(0.0, |part| part[0]);
        alignment.part = Some([first + from, first + to]);
    }
    if let Some(joined) = joined.filter(|_| from > 0.0) {
        anchor(&mut spec, &laid[joined]);
    }
    spec.adjust.iter_mut().flatten().for_each(|own| own.s -= from);
    if let Some((offset, own)) = spec.offset.as_mut().zip(route.curve().alignment()) {
        let (_, parent) = surveyed(laid, &offset.of)?;
        [offset.from, offset.to] =
            [from, to].map(|s| Some(At::distance(parent.distance(own.reference(s)))));
    }
    let holds = |at: &mut At| {
        let s = route.curve().locate_on(*at).unwrap_or(from);
        *at = seen_from(*at, from);
        from <= s && (s < to || to == route.length())
    };
    spec.markers.retain_mut(|marker| holds(&mut marker.at));
    spec.platforms.retain_mut(|platform| holds(&mut platform.at));
    let within = |stretch: &Stretch| {
        let [start, end] = [stretch.from, stretch.to].map(|s| s.at_least(from).at_most(to) - from);
        (stretch.section != Section::Open && end - start >= 0.001).then_some(Stretch {
            from: start,
            to: end,
            ..*stretch
        })
    };
    spec.sections = Sections::Listed(route.sections().iter().filter_map(within).collect());
    Ok(spec)
}
