//! An alignment's CoordGeom as elements. Headings come from coordinates, as `dir` has no one meaning.

use glam::DVec2;

use super::Reading;
use super::tree::Node;
use crate::error::{Result, shown};
use crate::math::angle_degrees;
use crate::route::alignment::element::{DEGREES, Element, Stance, bearing_of};
use crate::route::alignment::pieces::{SHORTEST, seen_along, turned};
use crate::route::alignment::plan::MAX_GAP;
use crate::route::alignment::spec::{ElementSpec, PlanPoint, Radius};
use crate::route::alignment::transition::Transition;

/// In metres: a greater miss or gap gets a warning.
pub const TOLERANCE: f64 = 0.002;
/// In degrees: a sharper kink gets a warning.
const KINK: f64 = 0.1;
/// In metres: a shorter line's rounded ends say little of its heading.
const SHORT: f64 = 0.02;
/// The most that an element may turn, in radians.
const MOST_TURN: f64 = 200.0;
/// LandXML's names, the usual one of each kind first.
const SPIRALS: [(&str, Transition); 10] = [
    ("clothoid", Transition::Clothoid),
    ("bloss", Transition::Bloss),
    ("sinusoid", Transition::Sine),
    ("cosine", Transition::Cosine),
    ("biquadratic", Transition::Helmert),
    ("cubic", Transition::CubicSpiral),
    ("cubicParabola", Transition::CubicParabola),
    ("biquadraticParabola", Transition::BiquadraticParabola),
    ("japaneseCubic", Transition::CubicParabola),
    ("sineHalfWave", Transition::Cosine),
];

pub fn transition(name: &str) -> Option<Transition> {
    SPIRALS.iter().find(|own| own.0.eq_ignore_ascii_case(name)).map(|own| own.1)
}

/// An element as the file states it, in metres.
struct Stated<'a> {
    node: &'a Node,
    length: f64,
    radii: [f64; 2],
    transition: Transition,
    start: DVec2,
    end: DVec2,
    /// The way that it starts, where more than its ends say so.
    heading: Option<DVec2>,
}

impl Stated<'_> {
    /// How it starts and ends as one kind of transition, and how far that is from its End.
    fn fit(&self, transition: Transition, heading: Option<DVec2>) -> Result<(DVec2, Stance, f64)> {
        let laid = Element::new(self.length, self.radii, transition).and_then(|own| own.end());
        let (own, chord) =
            (laid.map_err(|error| self.node.refuse(error.cause()))?.0, self.end - self.start);
        let heading = heading.or(seen_along(own.place, chord).try_normalize()).unwrap_or(DVec2::X);
        let [way, leaving] = [own.place, own.heading].map(|own| turned(heading, own));
        Ok((heading, Stance { place: self.start + way, heading: leaving }, way.distance(chord)))
    }
}

impl<'a> Reading<'a> {
    /// 1 if an element turns right, and −1 if left.
    pub fn hand(node: &Node) -> Result<Option<f64>> {
        match node.tag.get("rot").map(str::to_ascii_lowercase).as_deref() {
            None => Ok(None),
            Some("cw") => Ok(Some(1.0)),
            Some("ccw") => Ok(Some(-1.0)),
            Some(other) => {
                Err(node.refuse(format!("its rot, `{}`, is not cw or ccw", shown(other))))
            }
        }
    }

    pub fn point(&self, node: &Node, name: &'static str) -> Result<Option<DVec2>> {
        Ok(self.document.point(node, name)?.map(|point| point * self.metres[0]))
    }

    fn stated(&mut self, node: &'a Node, all: &mut Vec<Stated<'a>>) -> Result<()> {
        let missing = |what: &str| node.refuse(format!("has no {what}"));
        let line = |start: DVec2, end| {
            let (length, transition) = (start.distance(end), Transition::default());
            Stated { node, length, radii: [0.0; 2], transition, start, end, heading: None }
        };
        let start = self
            .point(node, "Start")?
            .or(all.last().map(|last| last.end))
            .ok_or_else(|| missing("Start"))?;
        let end = self.point(node, "End")?.ok_or_else(|| missing("End"))?;
        let (length, corner) = (self.length(node, "length")?, self.point(node, "PI")?);
        let towards_corner = corner.and_then(|corner| (corner - start).try_normalize());
        let by_corner = towards_corner.map(|heading| seen_along(heading, end - start).y.signum());
        let hand = Self::hand(node)?.or(by_corner).ok_or_else(|| missing("rot"));
        let radius = |key| Ok(self.length(node, key)?.map(f64::abs).filter(|radius| *radius < 1e9));
        let own = match node.tag.name.as_str() {
            "Line" => {
                let own = line(start, end);
                if let Some(length) =
                    length.filter(|length| (length - own.length).abs() > TOLERANCE)
                {
                    self.warn(node, format!("its length is {length:.3} m, but its ends, which count, are {:.3} m apart", own.length));
                }
                own
            }
            "IrregularLine" => {
                let mut places = vec![start];
                for (name, count) in [("PntList2D", 2), ("PntList3D", 3)] {
                    let numbers = node.first(name).map_or(Ok(Vec::new()), Node::numbers)?;
                    if numbers.len() % count != 0
                        || numbers.iter().any(|own| !(-1e12..1e12).contains(own))
                    {
                        return Err(node.refuse(format!("its {name} is not whole points")));
                    }
                    places.extend(
                        numbers.chunks(count).map(|at| DVec2::new(at[1], -at[0]) * self.metres[0]),
                    );
                }
                all.extend(places.windows(2).map(|pair| line(pair[0], pair[1])));
                line(places[places.len() - 1], end)
            }
            "Curve" => {
                let (hand, center) = (hand?, self.point(node, "Center")?);
                let radius = radius("radius")?.or(center.map(|center| center.distance(start)));
                let radius = radius.ok_or_else(|| missing("radius or Center"))?;
                let swept = center.map(|center| {
                    let degrees =
                        hand * angle_degrees(seen_along(start - center, end - center).into());
                    (if degrees < -1e-6 { degrees + 360.0 } else { degrees.abs() }) / DEGREES
                        * radius
                });
                // Under the chord definition, the length is not the arc's.
                let length = if node.tag.get("crvType") == Some("chord") {
                    swept.or(length)
                } else {
                    length.or(swept)
                };
                let heading = center.and_then(|center| {
                    turned(center - start, DVec2::new(0.0, -hand)).try_normalize()
                });
                let (length, heading) = (
                    length.ok_or_else(|| missing("length or Center"))?,
                    heading.or(towards_corner),
                );
                Stated { length, radii: [hand * radius; 2], heading, ..line(start, end) }
            }
            _ => {
                let (hand, kind) = (hand?, node.tag.get("spiType").unwrap_or("clothoid"));
                let radii = [radius("radiusStart")?, radius("radiusEnd")?]
                    .map(|own| own.map_or(0.0, |own| hand * own + 0.0));
                let length = length.ok_or_else(|| missing("length"))?;
                if transition(kind).is_none() {
                    self.warn(
                        node,
                        format!(
                            "its spiType, `{}`, is unknown; the nearest kind stands for it",
                            shown(kind)
                        ),
                    );
                }
                Stated {
                    length,
                    radii,
                    transition: transition(kind).unwrap_or_default(),
                    heading: towards_corner,
                    ..line(start, end)
                }
            }
        };
        if own.length < 0.0
            || own
                .radii
                .iter()
                .any(|&radius| radius != 0.0 && own.length > MOST_TURN * radius.abs())
        {
            return Err(node.refuse(format!("its length of {} m cannot be right", own.length)));
        }
        all.push(own);
        Ok(())
    }

    /// The kind of transition that meets its End, if its own does not.
    fn best_kind(&mut self, own: &Stated) -> Result<Transition> {
        let miss = own.fit(own.transition, own.heading)?.2;
        if miss <= TOLERANCE || own.radii[0] == own.radii[1] {
            return Ok(own.transition);
        }
        let meets = |kind| own.fit(kind, own.heading).is_ok_and(|fit| fit.2 <= TOLERANCE);
        let Some((name, kind)) = SPIRALS.into_iter().find(|other| meets(other.1)) else {
            return Ok(own.transition);
        };
        self.warn(own.node, format!("as its spiType it misses its End by {miss:.3} m; it is read as a {name}, which meets it"));
        Ok(kind)
    }

    /// Each starts where the file says, so no error builds up along the line.
    pub fn elements(&mut self, geometry: &'a Node) -> Result<Vec<ElementSpec>> {
        let (mut stated, mut elements, mut last) = (Vec::new(), Vec::new(), None::<Stance>);
        for node in &geometry.children {
            match node.tag.name.as_str() {
                "Line" | "IrregularLine" | "Curve" | "Spiral" => self.stated(node, &mut stated)?,
                _ => self.warn(node, "is of a kind that is not read".into()),
            }
        }
        stated.retain(|own| own.length >= SHORTEST);
        let is_short = |own: &Stated| own.heading.is_none() && own.length < SHORT;
        let first = stated.iter().find(|own| !is_short(own));
        let first =
            first.map(|own| own.fit(own.transition, own.heading)).transpose()?.map(|fit| fit.0);
        for own in &stated {
            let transition = self.best_kind(own)?;
            let handed = last.map(|last| last.heading).or(first).filter(|_| is_short(own));
            let mut fit = own.fit(transition, own.heading.or(handed))?;
            if fit.2 > TOLERANCE {
                let aimed = own.fit(transition, None)?;
                if handed.is_none() {
                    self.warn(
                        own.node,
                        format!(
                            "misses its End by {:.3} m; turned towards it, by {:.3} m",
                            fit.2, aimed.2
                        ),
                    );
                }
                fit = aimed;
            }
            let placed = |start: DVec2, heading| ElementSpec {
                start: Some(PlanPoint((start + 0.0).into())),
                bearing: Some(bearing_of(heading)),
                ..ElementSpec::default()
            };
            if let Some(last) = last {
                let (gap, kink) = (
                    last.place.distance(own.start),
                    angle_degrees(seen_along(last.heading, fit.0).into()),
                );
                // The recipe measures it again, with other roundings.
                if gap > 0.99 * MAX_GAP {
                    self.warn(own.node, format!("starts {gap:.3} m from the end of the one before; a straight joins them"));
                    elements.push(ElementSpec {
                        length: gap,
                        ..placed(last.place, (own.start - last.place) / gap)
                    });
                } else if gap > TOLERANCE {
                    self.warn(
                        own.node,
                        format!("starts {gap:.3} m from the end of the one before"),
                    );
                } else if kink.abs() > KINK {
                    self.warn(own.node, format!("starts at a kink of {:.2}°", kink.abs()));
                }
            }
            let is_changing = own.radii[0] != own.radii[1];
            let radius = if is_changing {
                Radius::Changing(own.radii)
            } else {
                Radius::Constant(own.radii[0])
            };
            let transition = if is_changing { transition } else { Transition::default() };
            elements.push(ElementSpec {
                length: own.length,
                radius,
                transition,
                ..placed(own.start, fit.0)
            });
            last = Some(fit.1);
        }
        Ok(elements)
    }
}
