//! The arms of a junction, and the corners between them, in plan.

use glam::{DVec2, Vec3Swizzles};

use crate::math::{Lanes, angle_degrees, sort_by_number};
use crate::route::Route;
use crate::route::curve::{Curve, Pose};
use crate::route::fittings::TrackStyle;

/// A corner's radius, in half widths of the narrower road. A sharp corner has less.
const RADIUS: f64 = 1.5;
/// Arms that part by more degrees than this have no corner to round.
const STRAIGHT: f64 = 165.0;
/// No corner reaches further along an arm, in metres.
pub const FURTHEST: f64 = 200.0;
/// Arms are ordered by where they are after these metres, as two may start at one heading.
const SIGHT: f64 = 10.0;
/// The steps along an arm, in metres, and the halvings of the last, that find a corner.
const STRIDE: f64 = 2.0;
const HALVINGS: u32 = 24;
/// Rounds that find the place on a curve that is abreast of a point nearby.
const ROUNDS: u32 = 4;
/// What finding one corner costs.
pub const CORNER_STEPS: u64 = 60_000;

/// The pose on `curve` that is abreast of a point near the distance `s`, with that pose's distance and
/// how far the point lies ahead of it and to its right. It lies ahead only beyond an end.
pub fn abreast(curve: &Curve, mut s: f64, at: DVec2) -> (Pose, [f64; 3]) {
    let seen = |s: f64| {
        let pose = curve.pose_at(s);
        let (away, heading) = (at - pose.position.xz(), DVec2::from(pose.heading));
        (pose, [s, away.dot(heading), heading.perp_dot(away)])
    };
    for _ in 0..ROUNDS {
        s += seen(s).1[1];
        s = if curve.closed() { s } else { curve.hold(s) };
    }
    seen(s)
}

/// One way out of a junction.
#[derive(Clone, Copy, Debug)]
pub struct Arm<'a> {
    pub route: &'a Route,
    /// Its route's place among those of the junction.
    pub member: usize,
    /// The junction's distance along the route.
    pub s: f64,
    /// 1 if it leaves towards the route's end, and else −1.
    pub way: f64,
}

impl<'a> Arm<'a> {
    /// Those of some routes, each with the junction's distance along it. Each arm has the next on its right.
    pub fn all(members: &[(&'a Route, f64)]) -> Vec<Self> {
        // What is shorter ends on the other roads, and is no way out.
        let least = members.iter().map(|own| 0.5 * own.0.formation()[0]).fold(0.0, f64::greater);
        let both = members.iter().enumerate().flat_map(|(member, &(route, s))| {
            [1.0, -1.0].map(|way| Self { route, member, s, way })
        });
        let mut all: Vec<_> =
            both.filter(|arm| arm.length() > least.lesser(0.49 * arm.route.length())).collect();
        sort_by_number(&mut all, |arm| angle_degrees(arm.sight().into()));
        all
    }

    pub fn half_width(&self) -> f64 {
        0.5 * self.route.formation()[0]
    }

    /// How far its route goes on.
    pub fn length(&self) -> f64 {
        match (self.route.is_closed(), self.way > 0.0) {
            (true, _) => 0.5 * self.route.length(),
            (_, true) => self.route.length() - self.s,
            (_, false) => self.s,
        }
    }

    /// The route's pose at `t` metres from the junction.
    pub fn pose(&self, t: f64) -> Pose {
        self.route.curve().pose_at(self.s + self.way * t)
    }

    /// The place that is `t` metres out and some metres to its `right`, and its unit heading there.
    pub fn at(&self, t: f64, right: f64) -> [DVec2; 2] {
        let pose = self.pose(t);
        [pose.beside(self.way * right).into(), DVec2::from(pose.heading) * self.way]
    }

    fn sight(&self) -> DVec2 {
        let [from, heading] = self.at(0.0, 0.0);
        (self.at(SIGHT, 0.0)[0] - from).normalize_or(heading)
    }

    /// How far out a point is that lies about `near` metres out, and how far to its right.
    pub fn place_of(&self, at: DVec2, near: f64) -> [f64; 2] {
        let (_, [s, ahead, right]) = abreast(self.route.curve(), self.s + self.way * near, at);
        [self.way * (s + ahead - self.s), self.way * right]
    }
}

/// What lies between one arm's right edge and the next arm's left edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// The angle between the two, in degrees.
    pub angle: f64,
    /// How far out along each the corner begins.
    pub reach: [f64; 2],
    /// The centre and the radius of the arc that rounds it, if it has one.
    pub arc: Option<(DVec2, f64)>,
}

impl Corner {
    /// It takes no more than `room` of each arm.
    pub fn new(arms: [&Arm; 2], room: [f64; 2]) -> Self {
        let [from, to] = arms.map(Arm::sight);
        let angle = angle_degrees([from.dot(to), from.perp_dot(to)]);
        let angle = if angle < 0.0 { angle + 360.0 } else { angle };
        let widths = arms.map(Arm::half_width);
        // One over the tangent of half the angle.
        let slenderness = (from + to).length() / (from - to).length().at_least(1e-9);
        if angle < STRAIGHT {
            let are_roads = arms.iter().all(|arm| arm.route.spec().track.style != TrackStyle::Rail);
            let radius = RADIUS * widths[0].lesser(widths[1]) / slenderness.at_least(1.0);
            let shares: &[f64] = if are_roads { &[1.0, 0.5, 0.1] } else { &[0.0] };
            let rounded = |share: &f64| Self::rounded(arms, room, share * radius, angle);
            if let Some(corner) = shares.iter().find_map(rounded) {
                return corner;
            }
        }
        let overlap = if angle < 180.0 { widths[0].greater(widths[1]) * slenderness } else { 0.0 };
        let taper = overlap + 2.0 * (widths[0] - widths[1]).abs();
        Self { angle, reach: room.map(|room| taper.lesser(room).at_most(FURTHEST)), arc: None }
    }

    /// Rolls a circle along the first arm's edge until it is clear of the second's.
    fn rounded(
        [first, second]: [&Arm; 2],
        room: [f64; 2],
        radius: f64,
        angle: f64,
    ) -> Option<Self> {
        let center = |t: f64| first.at(t, first.half_width() + radius)[0];
        let is_clear = |t: f64| -second.place_of(center(t), t)[1] >= second.half_width() + radius;
        let most = room[0].at_most(FURTHEST);
        let mut strides =
            (1..=(most / STRIDE) as u32 + 1).map(|n| (f64::from(n) * STRIDE).lesser(most));
        let mut clear = strides.find(|&t| is_clear(t)).filter(|_| !is_clear(0.0))?;
        let mut inside = (clear - STRIDE).at_least(0.0);
        for _ in 0..HALVINGS {
            let middle = 0.5 * (inside + clear);
            *(if is_clear(middle) { &mut clear } else { &mut inside }) = middle;
        }
        let other = second.place_of(center(clear), clear)[0];
        let arc = Some((center(clear), radius));
        (0.0..=room[1].at_most(FURTHEST)).contains(&other).then_some(Self {
            angle,
            reach: [clear, other],
            arc,
        })
    }
}
