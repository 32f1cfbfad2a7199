//! An alignment whose curves give only their intersection points, radii and lengths.

use glam::DVec2;

use super::Reading;
use super::tree::Node;
use crate::error::Result;
use crate::math::{Lanes, sin_cos_degrees, tan_degrees};
use crate::route::alignment::element::{DEGREES, heading_of};
use crate::route::alignment::pieces::turned;
use crate::route::alignment::spec::{Intersection, PlanPoint};

struct Corner {
    place: DVec2,
    radius: f64,
    length: f64,
    /// In degrees to the right.
    turn: f64,
    /// The distance from the alignment's start to the curve's, if the file says.
    from: Option<f64>,
}

impl Corner {
    fn tangent(&self) -> f64 {
        self.radius * tan_degrees(0.5 * self.turn.abs())
    }
}

fn turn_by(heading: DVec2, degrees: f64) -> DVec2 {
    let [sine, cosine] = sin_cos_degrees(degrees);
    turned(heading, DVec2::new(cosine, sine))
}

impl Reading<'_> {
    fn corner(&self, node: &Node) -> Result<Corner> {
        let missing = |what: &str| node.refuse(format!("has neither a Start nor a {what}"));
        let place = self.point(node, "PI")?.ok_or_else(|| missing("PI"))?;
        let radius = self.length(node, "radius")?.ok_or_else(|| missing("radius"))?.abs();
        let length = self.length(node, "length")?.ok_or_else(|| missing("length"))?;
        let turn = Self::hand(node)?.ok_or_else(|| missing("rot"))? * length / radius * DEGREES;
        if !(length > 0.0 && turn.abs() < 180.0) {
            return Err(node.refuse("by its length and radius, it has no intersection point"));
        }
        let from = self.length(node, "staStart")?.map(|station| station - self.start);
        Ok(Corner { place, radius, length, turn, from })
    }

    /// With one curve, only its `dirStart` gives a heading. Its `dirEnd` shows the unit and the sense.
    fn stated_heading(&mut self, node: &Node, turn: f64) -> Result<DVec2> {
        let (Some(from), Some(to)) = (node.number("dirStart")?, node.number("dirEnd")?) else {
            return Err(node.refuse("has neither a Start nor a dirStart and a dirEnd"));
        };
        let fits = |degrees: &f64| {
            let off = ((to - from) * degrees - turn).abs() % 360.0;
            off.lesser(360.0 - off) < 0.02 * turn.abs()
        };
        let mut units = [1.0, 0.9, DEGREES].into_iter().flat_map(|unit| [unit, -unit]);
        let degrees = units
            .find(fits)
            .ok_or_else(|| node.refuse("its dirStart and dirEnd contradict its length"))?;
        let sense = if degrees > 0.0 { "clockwise" } else { "anticlockwise" };
        self.warn(
            node,
            format!("only its dirStart gives a heading; it is read {sense} from north"),
        );
        Ok(heading_of(from * degrees % 360.0))
    }

    /// `total` is the alignment's stated length.
    pub fn points(&mut self, curves: &[Node], total: Option<f64>) -> Result<Vec<Intersection>> {
        let corners = curves.iter().map(|node| self.corner(node)).collect::<Result<Vec<_>>>()?;
        let (first, last) = (&corners[0], &corners[corners.len() - 1]);
        let leg = |n: usize| (corners[n + 1].place - corners[n].place).normalize_or(DVec2::X);
        let arriving = match corners.len() {
            1 => self.stated_heading(&curves[0], first.turn)?,
            _ => turn_by(leg(0), -first.turn),
        };
        let leaving =
            turn_by(if corners.len() == 1 { arriving } else { leg(corners.len() - 2) }, last.turn);
        let before = first.from.unwrap_or(0.0).at_least(0.0);
        let after = total
            .zip(last.from)
            .map_or(0.0, |(total, from)| total - from - last.length)
            .at_least(0.0);
        let point = |place: DVec2, radius| Intersection {
            at: PlanPoint((place + 0.0).into()),
            radius,
            transitions: [0.0; 2],
            transition: Default::default(),
        };
        let ends = [
            first.place - arriving * (first.tangent() + before),
            last.place + leaving * (last.tangent() + after),
        ];
        let between = corners.iter().map(|own| point(own.place, own.radius));
        Ok([point(ends[0], 0.0)].into_iter().chain(between).chain([point(ends[1], 0.0)]).collect())
    }
}
