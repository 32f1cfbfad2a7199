//! The shortest alignment between two poses: a turn, a straight and a turn in plan, and a vertical
//! curve, a grade and a vertical curve in profile.

use glam::DVec2;

use super::alignment::element::{DEGREES, heading_of};
use super::alignment::pieces::seen_along;
use super::alignment::spec::{
    AlignmentSpec, At, ElementSpec, GradePoint, PlanPoint, Radius, VerticalCurve,
};
use super::{Route, RouteSample, alignment};
use crate::error::{Error, Result};
use crate::math::{
    Lanes, angle_degrees, check_place, check_within, sin_cos_degrees, sort_by_number,
};
use crate::setters::setters;

/// The most that either turn takes, and the steps in which the first is tried, in degrees.
const WIDEST_TURN: f64 = 300.0;
const TURN_STEP: f64 = 0.5;
/// In degrees: a turn of less is none.
const LEAST_TURN: f64 = 1e-8;
/// In metres: a vertical curve that is shorter is left out.
const SHORTEST_CURVE: f64 = 0.001;
const HALVINGS: u32 = 60;

/// A place, and the way in which track runs through it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrackPose {
    /// x, y and z.
    pub position: [f64; 3],
    /// In degrees clockwise from north, which is −z.
    pub bearing: f64,
    /// The rise per metre in plan.
    pub grade: f64,
}

impl Route {
    /// The pose at the distance `s`, facing the end, or else the start if `backward`.
    ///
    /// # Errors
    /// If `s` is not a finite number.
    pub fn pose(&self, s: f64, backward: bool) -> Result<TrackPose> {
        let RouteSample { position, forward, grade, .. } =
            self.sample(super::Along::Distance, s)?;
        let way = if backward { -1.0 } else { 1.0 };
        let bearing = alignment::element::bearing_of(DVec2::new(forward[0], forward[2]) * way);
        Ok(TrackPose { position, bearing, grade: grade * way + 0.0 })
    }
}

/// What a connection keeps to. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConnectOptions {
    /// The tightest radius in plan: 200.
    pub min_radius: f64,
    /// The steepest rise per metre: 0.035.
    pub max_grade: f64,
    /// The length of the clothoid that leads to the tightest radius: 30. With 0 there are none.
    pub transition: f64,
    /// The radius of vertical curves: 2,000.
    pub vertical_radius: f64,
    /// The most that it may be, over the straight line in plan: 2. A loop needs more.
    pub max_detour: f64,
}

setters!(ConnectOptions {
    with_min_radius(min_radius: f64),
    with_max_grade(max_grade: f64),
    with_transition(transition: f64),
    with_vertical_radius(vertical_radius: f64),
    with_max_detour(max_detour: f64),
});

impl ConnectOptions {
    /// The defaults.
    pub const DEFAULT: Self = Self {
        min_radius: 200.0,
        max_grade: 0.035,
        transition: 30.0,
        vertical_radius: 2000.0,
        max_detour: 2.0,
    };
}

impl Default for ConnectOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A clothoid, an arc and the clothoid's mirror image. A slight one has no arc, and is wider.
#[derive(Clone, Copy)]
struct Turn {
    /// To the right.
    degrees: f64,
    radius: f64,
    transition: f64,
    arc: f64,
}

impl Turn {
    fn new(degrees: f64, limits: &ConnectOptions) -> Self {
        let (radius, transition) = (limits.min_radius, limits.transition);
        let radians = degrees.abs() / DEGREES;
        if radians * radius >= transition {
            return Self { degrees, radius, transition, arc: radians * radius - transition };
        }
        // Its curvature changes as fast as a whole one's does.
        let transition = (radians * radius * transition).sqrt();
        Self { degrees, radius: transition / radians.at_least(1e-300), transition, arc: 0.0 }
    }

    fn length(&self) -> f64 {
        2.0 * self.transition + self.arc
    }

    /// From its start to its end, seen along its first heading.
    fn chord(&self) -> DVec2 {
        // The clothoid's end, by the series of Fresnel's integrals.
        let turn = 0.5 * self.transition / self.radius.at_least(1e-300);
        let (mut term, mut end) = (DVec2::X, DVec2::ZERO);
        for n in (0..28).map(f64::from) {
            if term.length_squared() < 1e-36 {
                break;
            }
            end += term * (self.transition / (2.0 * n + 1.0));
            term = term.perp() * (turn / (n + 1.0));
        }
        let half = 0.5 * self.degrees.abs();
        let ([sine, cosine], [rest, _]) =
            (sin_cos_degrees(half), sin_cos_degrees(half - turn * DEGREES));
        let arc = if self.arc > 0.0 { self.radius * rest } else { 0.0 };
        way(0.5 * self.degrees) * (2.0 * (end.x * cosine + end.y * sine + arc))
    }

    fn elements(&self) -> impl Iterator<Item = ElementSpec> + use<> {
        let radius = if self.degrees < 0.0 { -self.radius } else { self.radius };
        let all = [
            (self.transition, Radius::Changing([0.0, radius])),
            (self.arc, Radius::Constant(radius)),
            (self.transition, Radius::Changing([radius, 0.0])),
        ];
        let turns = self.degrees.abs() >= LEAST_TURN;
        all.into_iter().map(move |(length, radius)| ElementSpec {
            length,
            radius: if turns { radius } else { Radius::default() },
            ..ElementSpec::default()
        })
    }
}

/// The unit heading that is some degrees to the right.
fn way(degrees: f64) -> DVec2 {
    let [sine, cosine] = sin_cos_degrees(degrees);
    DVec2::new(cosine, sine)
}

/// Where `rising`, which is below 0 at `low` only, changes.
fn bisect(mut low: f64, mut high: f64, rising: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..HALVINGS {
        let middle = 0.5 * (low + high);
        *(if rising(middle) < 0.0 { &mut low } else { &mut high }) = middle;
    }
    high
}

/// Each plan that reaches `goal` and turns by `degrees`, with its length, the shortest first.
fn plans(goal: DVec2, degrees: f64, limits: &ConnectOptions) -> Vec<(f64, Vec<ElementSpec>)> {
    let mut found = Vec::new();
    for total in [degrees - 360.0, degrees, degrees + 360.0] {
        let turns = |first: f64| [first, total - first].map(|own| Turn::new(own, limits));
        // What is left for the straight, seen along it.
        let rest = |first: f64| {
            let [a, b] = turns(first);
            seen_along(way(first), goal - a.chord()) - b.chord()
        };
        let [from, to] = [total.at_least(0.0) - WIDEST_TURN, total.at_most(0.0) + WIDEST_TURN];
        let tried = (0..((to - from) / TURN_STEP) as u32).map(|n| from + f64::from(n) * TURN_STEP);
        let mut misses: Vec<_> = tried.chain([0.0, total]).map(|own| (own, rest(own).y)).collect();
        sort_by_number(&mut misses, |own| own.0);
        for pair in misses.windows(2).filter(|pair| (pair[0].1 < 0.0) != (pair[1].1 < 0.0)) {
            let [low, high] = if pair[0].1 < 0.0 { [0, 1] } else { [1, 0] }.map(|n| pair[n].0);
            let first = bisect(low, high, |first| rest(first).y);
            let ([a, b], length) = (turns(first), rest(first).x);
            if length > -1e-6 {
                let straight = ElementSpec { length, ..ElementSpec::default() };
                let all = a.elements().chain([straight]).chain(b.elements());
                let elements = all.filter(|element| element.length >= 1e-6).collect();
                found.push((a.length() + length + b.length(), elements));
            }
        }
    }
    sort_by_number(&mut found, |plan| plan.0);
    found
}

fn profile(
    [from, to]: [&TrackPose; 2],
    length: f64,
    limits: &ConnectOptions,
) -> Result<Vec<GradePoint>> {
    let (radius, rise) = (limits.vertical_radius, to.position[1] - from.position[1]);
    let curves = |middle: f64| [from.grade, to.grade].map(|end| radius * (middle - end).abs());
    let miss = |middle: f64| {
        let [a, b] = curves(middle).map(|curve| 0.5 * curve);
        from.grade * a + middle * (length - a - b) + to.grade * b - rise
    };
    let (mean, room) = (0.5 * (from.grade + to.grade), 0.5 * length / radius);
    let within = |[low, high]: [f64; 2]| miss(low) <= 1e-9 && miss(high) >= -1e-9;
    let allowed =
        [(mean - room).at_least(-limits.max_grade), (mean + room).at_most(limits.max_grade)];
    if curves(from.grade)[1] > length || !within(allowed) {
        let (key, why) = match rise.abs() > limits.max_grade * length {
            false if curves(from.grade)[1] > length || !within([mean - room, mean + room]) => {
                ("vertical_radius", format!("the vertical curves of {radius} m need more room"))
            }
            _ => ("max_grade", format!("that takes a grade over {}", limits.max_grade)),
        };
        let cause = format_args!("it must rise by {rise:.2} m in {length:.1} m, and {why}");
        return Err(Error::argument(key, cause));
    }
    let [a, b] = curves(bisect(allowed[0], allowed[1], miss));
    let point = |s, height, length| GradePoint {
        at: At::distance(s),
        height,
        radius: 0.0,
        length,
        curve: VerticalCurve::Parabola,
    };
    let inner = [
        point(0.5 * a, from.position[1] + 0.5 * a * from.grade, a),
        point(length - 0.5 * b, to.position[1] - 0.5 * b * to.grade, b),
    ];
    let mut points = vec![point(0.0, from.position[1], 0.0)];
    points.extend(inner.into_iter().filter(|point| point.length >= SHORTEST_CURVE));
    points.push(point(length, to.position[1], 0.0));
    Ok(points)
}

pub fn connect(from: &TrackPose, to: &TrackPose, limits: &ConnectOptions) -> Result<AlignmentSpec> {
    check_within("min_radius", limits.min_radius, [1.0, 1e5])?;
    check_within("max_grade", limits.max_grade, [0.0, 1.0])?;
    check_within("transition", limits.transition, [0.0, (2.0 * limits.min_radius).at_most(1e3)])?;
    check_within("vertical_radius", limits.vertical_radius, [1.0, 1e6])?;
    check_within("max_detour", limits.max_detour, [1.0, 1e6])?;
    for (name, pose) in [("from", from), ("to", to)] {
        check_place(name, pose.position)?;
        let steepest = limits.max_grade + 1e-9;
        check_within("bearing", pose.bearing, [-720.0, 720.0])
            .and(check_within("grade", pose.grade, [-steepest, steepest]))
            .map_err(|error| error.under(name))?;
    }
    let [start, end] = [from, to].map(|pose| DVec2::new(pose.position[0], pose.position[2]));
    let (heading, apart) = (heading_of(from.bearing), start.distance(end));
    if apart < 0.01 {
        return Err(Error::argument("to", "is where `from` is; move it"));
    }
    let degrees = angle_degrees(seen_along(heading, heading_of(to.bearing)).into());
    let all = plans(seen_along(heading, end - start), degrees, limits);
    let mut refusal = None;
    for (length, elements) in all.iter().filter(|plan| plan.0 <= limits.max_detour * apart + 1e-6) {
        match profile([from, to], *length, limits) {
            Ok(profile) => {
                let mut elements = elements.clone();
                (elements[0].start, elements[0].bearing) =
                    (Some(PlanPoint(start.into())), Some(from.bearing));
                return Ok(AlignmentSpec { elements, profile, ..AlignmentSpec::default() });
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    let shortest = all.first().map_or("there is no way".to_owned(), |(length, _)| {
        format!(
            "the shortest way takes {length:.1} m, over the `max_detour` of {}",
            limits.max_detour
        )
    });
    let cause =
        format!("the poses are {apart:.1} m apart, and at {} m {shortest}", limits.min_radius);
    Err(refusal.unwrap_or_else(|| Error::argument("min_radius", cause)))
}
