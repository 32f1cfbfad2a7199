//! The `area` field: a circle, a rectangle, a polygon or a strip, with a soft edge.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::math::{Lanes, MAX_LENGTH, Rect, smoothstep};
use crate::route::alignment::spec::PlanPoint;
use crate::terrain::evaluate::memo::Values;
use crate::terrain::layers::turn::Turn;

/// The straight pieces between two points of a spline.
const PIECES: u32 = 8;
/// The least distance between neighbouring points, in metres. It also widens a reach by far more
/// than any rounding.
const NEAREST: f64 = 0.001;

/// 1 inside a shape, and 0 beyond its edge. Give `radius`, `size`, `polygon` or `spline`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct AreaSpec {
    /// The x and z of the middle of a circle or a rectangle.
    pub center: PlanPoint,
    /// A circle's radius, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub radius: Option<f64>,
    /// A rectangle's whole length and width, in metres: along x and z until turned.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = 0, max = MAX_LENGTH))))]
    pub size: Option<[f64; 2]>,
    /// A rectangle's turn about the y axis, in degrees: 90 takes its length from +x to −z.
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub rotation: f64,
    /// A polygon's corners, either way round. The last may repeat the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 3, max = 256)))]
    pub polygon: Option<Vec<PlanPoint>>,
    /// The places that a strip's middle line passes, in a smooth curve.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(length(min = 2, max = 32)))]
    pub spline: Option<Vec<PlanPoint>>,
    /// A strip's whole width, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = MAX_LENGTH)))]
    pub width: f64,
    /// The width of the band, outside the shape, over which it falls to 0, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.001, max = MAX_LENGTH)))]
    pub edge: f64,
}

impl Default for AreaSpec {
    fn default() -> Self {
        Self {
            center: PlanPoint([0.0; 2]),
            radius: None,
            size: None,
            rotation: 0.0,
            polygon: None,
            spline: None,
            width: 0.0,
            edge: 8.0,
        }
    }
}

/// All places within `thickness` of a core.
#[derive(Debug)]
pub struct Area {
    core: Core,
    thickness: f64,
    edge: f64,
    reach: Rect,
}

#[derive(Debug)]
enum Core {
    /// With half its sides. A circle's are 0.
    Rectangle(Turn, [f64; 2]),
    Polygon(Vec<Side>),
    Line(Vec<Side>),
}

#[derive(Debug)]
struct Side {
    from: DVec2,
    to: DVec2,
}

impl Area {
    pub fn new(spec: &AreaSpec) -> Result<Self> {
        let AreaSpec { center: PlanPoint(center), rotation, width, edge, .. } = *spec;
        let turn = Turn::new(center, rotation);
        let (core, thickness) = match (spec.radius, spec.size, &spec.polygon, &spec.spline) {
            (Some(radius), None, None, None) => (Core::Rectangle(turn, [0.0; 2]), radius),
            (None, Some(size), None, None) => {
                (Core::Rectangle(turn, size.map(|own| 0.5 * own)), 0.0)
            }
            (None, None, Some(corners), None) => (Core::Polygon(polygon(corners)?), 0.0),
            (None, None, None, Some(points)) => (Core::Line(spline(points)?), 0.5 * width),
            _ => {
                return Err(Error::input(
                    "",
                    "give one of `radius`, `size`, `polygon` and `spline`",
                ));
            }
        };
        let is_placed = matches!(core, Core::Rectangle(..));
        for (key, is_unused, takers) in [
            ("center", center != [0.0; 2] && !is_placed, "a circle or a rectangle"),
            ("rotation", rotation != 0.0 && !is_placed, "a rectangle"),
            ("width", width != 0.0 && spec.spline.is_none(), "a `spline`"),
        ] {
            if is_unused {
                return Err(Error::input(key, format_args!("only {takers} takes it")));
            }
        }
        let around = match &core {
            Core::Rectangle(turn, [x, z]) => turn.reach([-x, *x], [-z, *z]),
            Core::Polygon(sides) | Core::Line(sides) => {
                sides.iter().map(Side::extent).fold(sides[0].extent(), Rect::union)
            }
        };
        Ok(Self { core, thickness, edge, reach: around.grown(thickness + edge + NEAREST) })
    }

    pub fn work(&self) -> u32 {
        match &self.core {
            Core::Rectangle(..) => 2,
            Core::Polygon(sides) | Core::Line(sides) => 2 + sides.len() as u32 / 2,
        }
    }

    #[inline(always)]
    pub fn values<L: Lanes>(&self, at: &[[L; 2]], extent: &Rect) -> Values<L> {
        if !self.reach.touches(extent) {
            return Values::Even(0.0);
        }
        let zero = at[0][0].splat(0.0);
        // The square of each place's distance from the core.
        let mut squares = vec![zero.splat(f64::MAX); at.len()];
        match &self.core {
            Core::Rectangle(turn, half) => {
                for (square, &[x, z]) in squares.iter_mut().zip(at) {
                    let [x, z] = turn.local(x, z);
                    *square = (x.abs() - half[0]).at_least(0.0).squared()
                        + (z.abs() - half[1]).at_least(0.0).squared();
                }
            }
            Core::Polygon(sides) | Core::Line(sides) => {
                // Any other side is too far to lift a value above 0.
                let near = extent.grown(self.thickness + self.edge + NEAREST);
                for side in sides {
                    if side.extent().touches(&near) {
                        side.approach(at, &mut squares);
                    }
                }
            }
        }
        if let Core::Polygon(sides) = &self.core {
            let mut inside = vec![zero; at.len()];
            for side in sides {
                let Rect { min, max } = side.extent();
                if min[1] <= extent.max[1] && max[1] >= extent.min[1] {
                    side.flip(at, &mut inside);
                }
            }
            for (square, &inside) in squares.iter_mut().zip(&inside) {
                *square = zero.if_below(inside, zero, *square);
            }
        }
        let per_metre = 1.0 / self.edge;
        for square in &mut squares {
            *square = smoothstep((square.sqrt() - self.thickness) * per_metre).complement();
        }
        Values::Each(squares)
    }
}

impl Side {
    fn extent(&self) -> Rect {
        Rect::around(self.from.into(), 0.0).union(Rect::around(self.to.into(), 0.0))
    }

    /// Lowers each of `squares` to the square of the distance from this side.
    #[inline(always)]
    fn approach<L: Lanes>(&self, at: &[[L; 2]], squares: &mut [L]) {
        let way = self.to - self.from;
        let per_square = 1.0 / (way.x * way.x + way.y * way.y).at_least(1e-30);
        for (square, &[x, z]) in squares.iter_mut().zip(at) {
            let (x, z) = (x - self.from.x, z - self.from.y);
            let share = ((x * way.x + z * way.y) * per_square).at_least(0.0).at_most(1.0);
            *square = square.lesser((x - share * way.x).squared() + (z - share * way.y).squared());
        }
    }

    /// Swaps 0 and 1 for each place whose ray towards +x crosses this side.
    #[inline(always)]
    fn flip<L: Lanes>(&self, at: &[[L; 2]], inside: &mut [L]) {
        let [low, high] =
            if self.from.y < self.to.y { [self.from, self.to] } else { [self.to, self.from] };
        let way = high - low;
        for (inside, &[x, z]) in inside.iter_mut().zip(at) {
            let flipped =
                ((x - low.x) * way.y).if_below((z - low.y) * way.x, inside.complement(), *inside);
            let flipped = z.if_below(z.splat(high.y), flipped, *inside);
            *inside = z.if_below(z.splat(low.y), *inside, flipped);
        }
    }

    /// Whether it has any point in common with `other`.
    fn meets(&self, other: &Self) -> bool {
        let straddles = |line: &Self, ends: &Self| {
            let beside = |end: DVec2| (line.to - line.from).perp_dot(end - line.from);
            beside(ends.from) * beside(ends.to) <= 0.0
        };
        straddles(self, other) && straddles(other, self) && self.extent().touches(&other.extent())
    }
}

fn apart(key: &str, points: &[PlanPoint]) -> Result<Vec<DVec2>> {
    let points: Vec<DVec2> = points.iter().map(|point| point.0.into()).collect();
    match (1..points.len()).find(|&n| points[n].distance(points[n - 1]) < NEAREST) {
        Some(n) => {
            Err(Error::input(format_args!("{key}[{n}]"), "same as the point before it; remove one"))
        }
        None => Ok(points),
    }
}

fn polygon(corners: &[PlanPoint]) -> Result<Vec<Side>> {
    let mut corners = apart("polygon", corners)?;
    if corners[0] == corners[corners.len() - 1] {
        corners.pop();
    }
    let count = corners.len();
    let sides: Vec<_> =
        (0..count).map(|n| Side { from: corners[n], to: corners[(n + 1) % count] }).collect();
    for (n, side) in sides.iter().enumerate() {
        let (way, next) = (side.to - side.from, sides[(n + 1) % count].to - side.to);
        let turns_back = way.perp_dot(next) == 0.0 && way.dot(next) < 0.0;
        // Neighbours share a corner, and the first side is the last one's neighbour.
        let mut others = usize::from(n + 1 == count)..n.saturating_sub(1);
        let crossed = others.find(|&other| side.meets(&sides[other]));
        if let Some(other) = crossed.or(turns_back.then_some((n + 1) % count)) {
            let cause = format_args!(
                "the side from here crosses the side from polygon[{other}]; list the corners in order round the shape"
            );
            return Err(Error::input(format_args!("polygon[{n}]"), cause));
        }
    }
    Ok(sides)
}

/// Hermite curves whose tangents scale with each span, so that uneven points make no loops.
fn spline(points: &[PlanPoint]) -> Result<Vec<Side>> {
    let points = apart("spline", points)?;
    let last = points.len() - 1;
    let tangent = |n: usize| {
        let (before, own, after) = (points[n.max(1) - 1], points[n], points[(n + 1).min(last)]);
        (after - before) * (1.0 / (own.distance(before) + after.distance(own)))
    };
    let mut corners = Vec::new();
    for n in 0..last {
        let way = points[n + 1] - points[n];
        let [leaving, arriving] = [n, n + 1].map(|end| tangent(end) * way.length() - way);
        corners.extend((0..PIECES).map(|piece| {
            let t = f64::from(piece) / f64::from(PIECES);
            points[n] + way * t + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t))
        }));
    }
    corners.push(points[last]);
    Ok(corners.windows(2).map(|ends| Side { from: ends[0], to: ends[1] }).collect())
}
