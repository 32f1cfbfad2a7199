//! A shape at its place in the world: rays against it, depths in it, and what it can carry.

use glam::{DMat3, DVec2, DVec3, Vec3Swizzles};

use super::shape::{Filling, Form, Shape, Transform};
use super::support::Feeling;
use super::{Solid, Struck};
use crate::math::{Lanes, Rect};

/// What it costs to look at one body closely.
const BODY_STEPS: u64 = 150;
/// The rounds in which the highest point of a capsule near a place is narrowed down.
const NARROWINGS: u32 = 20;

#[derive(Clone)]
pub struct Body {
    pub shape: Shape,
    pub solid: Solid,
    /// As [`Hit::object`](super::Hit::object).
    pub id: u32,
    origin: DVec3,
    /// Its own unit axes.
    axes: DMat3,
    scale: f64,
    /// Its least and its greatest corner.
    pub bounds: [DVec3; 2],
}

/// The shares between which a line is inside a box, each with the axis of the face there.
fn through_box(half: DVec3, from: DVec3, way: DVec3) -> Option<[(f64, usize); 2]> {
    let (mut enters, mut leaves) = ((f64::MIN, 0), (f64::MAX, 0));
    for axis in 0..3 {
        if way[axis].abs() < 1e-200 {
            (from[axis].abs() <= half[axis]).then_some(())?;
            continue;
        }
        let (a, b) =
            ((-half[axis] - from[axis]) / way[axis], (half[axis] - from[axis]) / way[axis]);
        enters = if a.lesser(b) > enters.0 { (a.lesser(b), axis) } else { enters };
        leaves = if a.greater(b) < leaves.0 { (a.greater(b), axis) } else { leaves };
    }
    (enters.0 <= leaves.0).then_some([enters, leaves])
}

/// The share at which a line from outside first comes within `radius` of the origin.
fn into_ball(radius: f64, from: DVec3, way: DVec3) -> Option<f64> {
    let nearest = -from.dot(way) / Some(way.length_squared()).filter(|&own| own > 1e-200)?;
    let inside = radius.squared() - (from + way * nearest).length_squared();
    (inside >= 0.0).then(|| nearest - (inside / way.length_squared()).sqrt())
}

/// A point as seen from the nearest point of a capsule's axis.
fn off_axis(point: DVec3, half: f64) -> DVec3 {
    point.with_y(point.y - point.y.at_least(-half).at_most(half))
}

impl Body {
    pub fn new(shape: &Shape, transform: &Transform, solid: Solid, id: u32) -> Self {
        let (origin, axes) = (DVec3::from(transform.position), DMat3::from_quat(transform.turn()));
        let [min, max] = shape.bounds().map(|corner| corner * transform.scale);
        let (middle, half) =
            (origin + axes * min.midpoint(max), axes.abs() * (max - min) * 0.5 + 1e-6);
        let (shape, bounds) = (shape.clone(), [middle - half, middle + half]);
        Self { shape, solid, id, origin, axes, scale: transform.scale, bounds }
    }

    #[inline]
    pub fn rect(&self) -> Rect {
        Rect { min: self.bounds[0].xz().into(), max: self.bounds[1].xz().into() }
    }

    /// Whether its bounds touch those of a line.
    #[inline]
    pub fn may_touch(&self, a: DVec3, b: DVec3) -> bool {
        a.min(b).cmple(self.bounds[1]).all() && a.max(b).cmpge(self.bounds[0]).all()
    }

    /// No point of it lies further from where it does in `other`: in plan, and in height.
    pub fn moved_from(&self, other: &Self) -> [f64; 2] {
        let [min, max] = self.shape.bounds();
        let turned =
            (self.axes * self.scale - other.axes * other.scale).abs() * min.abs().max(max.abs());
        let most = (self.origin - other.origin).abs() + turned;
        [most.xz().length(), most.y]
    }

    fn inward(&self, way: DVec3) -> DVec3 {
        self.axes.transpose() * way / self.scale
    }

    fn outward(&self, point: DVec3) -> DVec3 {
        self.origin + self.axes * (point * self.scale)
    }

    /// How far a point is inside a box or a capsule. Outside, it is no further away than minus this.
    pub fn depth(&self, point: DVec3) -> Option<f64> {
        let point = self.inward(point - self.origin);
        match self.shape.form {
            Form::Box(_, Filling::Shell) | Form::Mesh(_) => None,
            Form::Box(half, _) => Some((half - point.abs()).min_element() * self.scale),
            Form::Capsule(radius, height) => {
                Some((radius - off_axis(point, 0.5 * height - radius).length()) * self.scale)
            }
        }
    }

    /// Where a ray first meets it between two shares. One that starts inside a solid meets it there. Of a
    /// hollow, it meets only the face by which it leaves.
    pub fn first(
        &self,
        from: DVec3,
        way: DVec3,
        shares: [f64; 2],
        steps: &mut u64,
        most_steps: u64,
    ) -> Option<Struck> {
        *steps += BODY_STEPS;
        let (from, way) = (self.inward(from - self.origin), self.inward(way));
        let (share, normal) = match self.shape.form {
            Form::Box(half, filling) => {
                let [enters, leaves] = through_box(half, from, way)?;
                let (share, axis) = match filling {
                    Filling::Solid if enters.0 < 0.0 && leaves.0 > 0.0 => (0.0, enters.1),
                    Filling::Shell if enters.0 < 0.0 => leaves,
                    Filling::Hollow => leaves,
                    Filling::Solid | Filling::Shell => enters,
                };
                (share, DVec3::AXES[axis])
            }
            Form::Capsule(radius, height) => {
                let half = 0.5 * height - radius;
                let side = into_ball(radius, from.with_y(0.0), way.with_y(0.0));
                let side = side.filter(|share| (from.y + way.y * share).abs() <= half);
                let ends = [-half, half].map(|y| into_ball(radius, from - DVec3::Y * y, way));
                let is_inside = off_axis(from, half).length() < radius;
                let all = ends.into_iter().chain([side]).flatten();
                let share = if is_inside { 0.0 } else { all.reduce(f64::lesser)? };
                (share, off_axis(from + way * share, half).normalize_or(DVec3::Y))
            }
            Form::Mesh(ref mesh) => {
                let struck = mesh.faces.first(from, way, shares, steps, most_steps)?;
                (struck.share, struck.normal)
            }
        };
        let struck =
            Struck { share, normal: self.axes * normal, solid: self.solid, owner: self.id };
        (shares[0]..=shares[1]).contains(&share).then_some(struck)
    }

    /// Offers `feeling` all of it that could carry someone.
    pub fn feel(&self, feeling: &mut Feeling) {
        feeling.steps += BODY_STEPS;
        match self.shape.form {
            Form::Box(half, filling) => {
                for axis in 0..3 {
                    let up = half[axis].copysign(self.axes.col(axis).y);
                    let [a, b] = [1, 2].map(|n| DVec3::AXES[(axis + n) % 3] * half);
                    // Of a shell, the floor carries too.
                    let sides: &[f64] = match filling {
                        Filling::Solid => &[up],
                        Filling::Shell => &[up, -up],
                        Filling::Hollow => &[-up],
                    };
                    for middle in sides.iter().map(|&side| DVec3::AXES[axis] * side) {
                        if self.axes.col(axis).y.abs() >= super::faces::UPWARD {
                            let [p, q, r, s] =
                                [-a - b, a - b, a + b, b - a].map(|own| self.outward(middle + own));
                            feeling.offer([p, q, r]);
                            feeling.offer([p, r, s]);
                            if filling == Filling::Solid && feeling.kerb_heights().is_some() {
                                [[p, q], [q, r], [r, s], [s, p]]
                                    .into_iter()
                                    .for_each(|edge| feeling.offer_edge(edge));
                            }
                        }
                    }
                }
            }
            Form::Capsule(radius, height) => {
                self.feel_capsule(radius * self.scale, 0.5 * height - radius, feeling)
            }
            Form::Mesh(ref mesh) => {
                let (low, high) = (
                    feeling.lowest().greater(self.bounds[0].y),
                    feeling.ceiling.lesser(self.bounds[1].y),
                );
                let middle = DVec3::new(feeling.at[0], low.midpoint(high), feeling.at[1]);
                let half = DVec3::new(feeling.radius, 0.5 * (high - low), feeling.radius);
                let (middle, half) = (
                    self.inward(middle - self.origin),
                    self.axes.transpose().abs() * half / self.scale,
                );
                for corners in mesh.faces.within(middle - half, middle + half) {
                    if feeling.is_done() {
                        break;
                    }
                    feeling.offer(corners.map(|corner| self.outward(corner)));
                }
            }
        }
    }

    fn feel_capsule(&self, radius: f64, half: f64, feeling: &mut Feeling) {
        let (at, axis) = (DVec2::from(feeling.at), self.axes.y_axis);
        // The highest that the ball at a share of the axis is near the place. Where it does not reach, the
        // value falls with the gap, so that it has one peak.
        let top = |share: f64| {
            let centre = self.outward(DVec3::Y * (half * share));
            match (centre.xz().distance(at) - feeling.radius).at_least(0.0) {
                gap if gap > radius => (-1e10 * (1.0 + gap), centre.y),
                gap => (centre.y + (radius.squared() - gap.squared()).sqrt(), centre.y),
            }
        };
        let is_upright = axis.xz().length_squared() < 1e-6;
        let [mut low, mut high] = if is_upright { [axis.y.signum(); 2] } else { [-1.0, 1.0] };
        for _ in (0..NARROWINGS).filter(|_| half > 0.0 && !is_upright) {
            let third = (high - low) / 3.0;
            (low, high) = if top(low + third).0 < top(high - third).0 {
                (low + third, high)
            } else {
                (low, high - third)
            };
            feeling.steps += 40;
        }
        let (highest, centre) = top(low.midpoint(high));
        // A steep one is a pole, which carries only on its end.
        let rise = if axis.y.abs() < 0.97 { axis.y.abs() / axis.xz().length() } else { 0.0 };
        if highest >= centre {
            feeling.offer_round([centre - 2.0 * rise * (radius + feeling.radius), highest]);
        }
    }
}
