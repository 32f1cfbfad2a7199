//! An alignment's profile, cant and station equations. Their stations are internal: they never jump.

use glam::{DVec2, Vec3Swizzles};

use super::Reading;
use super::plan::{TOLERANCE, transition};
use super::tree::Node;
use crate::error::{Result, shown, unknown_word};
use crate::math::{Lanes, sort_by_number};
use crate::route::alignment::grades::{OVERLAP, SHORTEST_GRADE, Vertex};
use crate::route::alignment::plan::MAX_GAP;
use crate::route::alignment::spec::{
    At, Break, CantPoint, CantSpec, GradePoint, Pivot, VerticalCurve,
};
use crate::route::alignment::{Alignment, STEEPEST};
use crate::route::line::spec::{MarkerKind, MarkerSpec};

/// In metres: where a profile ends further than this from the plan's end, the line goes on level.
const UNCOVERED: f64 = 1.0;
/// No cant is over this many metres or feet, so more is in millimetres or inches.
const MOST_CANT: f64 = 0.6;

impl Reading<'_> {
    /// By its chainage, unless breaks could make that ambiguous.
    fn at(&self, s: f64) -> At {
        let is_plain = self.chainage.breaks.is_empty()
            && self.chainage.start == self.start
            && !self.chainage.decreasing;
        if is_plain { At::Chainage(self.start + s) } else { At::distance(s) }
    }

    /// Sets the chainage, and returns the equations that are only kilometre posts.
    pub fn equations(&mut self, alignment: &Node, length: f64) -> Result<Vec<MarkerSpec>> {
        let mut all = Vec::new();
        for node in alignment.all("StaEquation") {
            let [back, ahead, internal] =
                ["staBack", "staAhead", "staInternal"].map(|key| self.length(node, key));
            all.push((
                node,
                back?,
                ahead?.ok_or_else(|| node.refuse("has no staAhead"))?,
                internal?,
            ));
        }
        if all.iter().all(|own| own.3.is_some()) {
            sort_by_number(&mut all, |own| own.3.unwrap_or_default());
        }
        let (mut zone, mut posts) = ([0.0, self.start, 1.0], Vec::new());
        for (node, back, ahead, internal) in all {
            let s = internal
                .map(|own| own - self.start)
                .or(back.map(|back| zone[0] + zone[2] * (back - zone[1])));
            let s = s.ok_or_else(|| node.refuse("has no staInternal or staBack"))?;
            let reached = zone[1] + zone[2] * (s - zone[0]);
            let decreasing = node
                .tag
                .get("staIncrement")
                .is_some_and(|own| own.eq_ignore_ascii_case("decreasing"));
            let sign = if decreasing { -1.0 } else { 1.0 };
            // Some count the internal stations from 0, and restate the chainage at an end.
            let from_zero = sign == zone[2]
                && internal.is_some_and(|own| (self.start + own - ahead).abs() < TOLERANCE);
            let is_inside = zone[0] < s && s < length;
            if (reached - ahead).abs() < 1e-6 && sign == zone[2] {
                posts.extend(is_inside.then_some((node, s)));
            } else if is_inside && !from_zero {
                self.chainage.breaks.push(Break { back: reached, ahead, decreasing });
                zone = [s, ahead, sign];
            } else if s.abs() < 1e-6 && self.chainage.breaks.is_empty() && !from_zero {
                (zone, self.chainage.start, self.chainage.decreasing) =
                    ([0.0, ahead, sign], ahead, decreasing);
            } else if !from_zero {
                self.warn(
                    node,
                    "lies outside its alignment, or out of order, and is left out".into(),
                );
            }
        }
        let post = |(node, s): (&Node, f64)| {
            MarkerSpec::new(MarkerKind::Post, node.tag.get("desc").unwrap_or_default(), self.at(s))
        };
        Ok(posts.into_iter().map(post).collect())
    }

    fn vertices<'n>(&mut self, profile: &'n Node) -> Result<Vec<(&'n Node, Vertex, [f64; 2])>> {
        let mut all: Vec<(&Node, Vertex, [f64; 2])> = Vec::new();
        for node in &profile.children {
            let size = |key| Ok(self.length(node, key)?.map(f64::abs));
            let needed = |key| size(key)?.ok_or_else(|| node.refuse(format!("has no {key}")));
            let (mut vertex, mut halves) = (Vertex::default(), [0.0; 2]);
            match node.tag.name.as_str() {
                "PVI" => {}
                "ParaCurve" => vertex.length = needed("length")?,
                "UnsymParaCurve" => halves = [needed("lengthIn")?, needed("lengthOut")?],
                // Its length may be in plan or along the arc, so the radius counts.
                "CircCurve" => match size("radius")? {
                    Some(radius) => (vertex.radius, vertex.circular) = (radius, radius > 0.0),
                    None => vertex.length = needed("length")?,
                },
                _ => {
                    self.warn(node, "is of a kind that is not read".into());
                    continue;
                }
            }
            let numbers = node.numbers()?;
            (vertex.s, vertex.value) =
                (numbers[0] * self.metres[0] - self.start, numbers[1] * self.metres[1]);
            let Some(last) = all.last_mut() else {
                all.push((node, vertex, halves));
                continue;
            };
            let (run, rise) = (vertex.s - last.1.s, (vertex.value - last.1.value).abs());
            if run >= 2.0 * SHORTEST_GRADE && rise <= 0.5 * STEEPEST * run {
                all.push((node, vertex, halves));
            } else if run.abs() > TOLERANCE || rise > TOLERANCE {
                self.warn(node, format!("lies {run:.3} m on from the point before it and {rise:.3} m off its height, and is left out"));
            } else if node.tag.name != "PVI" {
                *last = (node, Vertex { s: last.1.s, value: last.1.value, ..vertex }, halves);
            }
        }
        Ok(all)
    }

    /// The chosen profile, or the first.
    pub fn profile(
        &mut self,
        alignment: &Node,
        plan: &Alignment,
        wanted: Option<&str>,
    ) -> Result<Vec<GradePoint>> {
        let length = plan.length();
        let all: Vec<_> = alignment.all("Profile").flat_map(|own| own.all("ProfAlign")).collect();
        let names = || all.iter().map(|own| own.tag.get("name").unwrap_or_default());
        let chosen = wanted.and_then(|wanted| names().position(|name| name == wanted.trim()));
        let Some(&profile) = all.get(chosen.unwrap_or(0)) else {
            let heights = self.heights_of_points(alignment, plan);
            let kept = if heights.is_empty() {
                "follows the ground, or is level without one"
            } else {
                "has the heights of its points"
            };
            self.warn(alignment, format!("has no profile, so it {kept}"));
            return Ok(heights);
        };
        match (wanted, chosen) {
            (Some(wanted), None) if self.document.alignments.len() == 1 => {
                return Err(alignment.refuse(unknown_word("profile", wanted, names())));
            }
            (_, None) if all.len() > 1 => {
                let others: Vec<_> = names().skip(1).map(shown).collect();
                self.warn(
                    profile,
                    format!("is taken, as the first; the other profiles are {}", others.join(", ")),
                );
            }
            _ => {}
        }
        let stated = self.vertices(profile)?;
        let mut vertices = Vec::new();
        for (n, &(node, vertex, [before, after])) in stated.iter().enumerate() {
            if n == 0 || n + 1 == stated.len() {
                if node.tag.name != "PVI" {
                    self.warn(node, "has no grade on one side, so its curve is left out".into());
                }
                vertices
                    .push((node, Vertex { s: vertex.s, value: vertex.value, ..Vertex::default() }));
            } else if before > 0.0 && after > 0.0 {
                // An uneven parabola is two even ones, back to back.
                for (length, way, other) in
                    [(before, -0.5, stated[n - 1].1), (after, 0.5, stated[n + 1].1)]
                {
                    let run = way * length.lesser((other.s - vertex.s).abs());
                    let (s, value) = (vertex.s + run, vertex.value + run * vertex.grade_to(&other));
                    vertices.push((node, Vertex { s, value, length, ..vertex }));
                }
            } else {
                vertices.push((node, vertex));
            }
        }
        self.untangle(&mut vertices);
        let mut vertices: Vec<_> = vertices.into_iter().map(|own| own.1).collect();
        if let [first, .., last] = vertices[..]
            && (first.s > UNCOVERED || last.s < length - UNCOVERED)
        {
            let [from, to] = [first.s, last.s].map(|s| self.start + s);
            self.warn(
                profile,
                format!(
                    "covers only stations {from:.3} to {to:.3} m; beyond them the line is level"
                ),
            );
            vertices.splice(..0, (first.s > UNCOVERED).then_some(Vertex { s: 0.0, ..first }));
            vertices.extend((last.s < length - UNCOVERED).then_some(Vertex { s: length, ..last }));
        }
        let point = |Vertex { s, value, radius, length, circular }| {
            let curve = if circular { VerticalCurve::Circle } else { VerticalCurve::Parabola };
            GradePoint { at: self.at(s), height: value, radius, length, curve }
        };
        Ok(vertices.into_iter().map(point).collect())
    }

    /// Straight grades between the heights that its elements' ends have, unless those are all 0.
    fn heights_of_points(&self, alignment: &Node, plan: &Alignment) -> Vec<GradePoint> {
        let ends = alignment
            .all("CoordGeom")
            .flat_map(|own| &own.children)
            .flat_map(|own| own.all("Start").chain(own.all("End")));
        let mut joints = plan.joints().chain([plan.length()]).peekable();
        let mut all: Vec<(f64, f64)> = Vec::new();
        for numbers in ends.filter_map(|own| own.numbers().ok()) {
            let at = DVec2::new(numbers[1], -numbers[0]) * self.metres[0];
            let misses = |&s: &f64| plan.point(s)[0].xz().distance(at) > MAX_GAP;
            while joints.next_if(misses).is_some() {}
            let point = joints.peek().copied().zip(numbers.get(2).map(|own| own * self.metres[1]));
            let is_next = |own: &(f64, f64)| {
                all.last().is_none_or(|last| {
                    own.0 - last.0 >= 1.0
                        && (own.1 - last.1).abs() <= 0.5 * STEEPEST * (own.0 - last.0)
                })
            };
            all.extend(point.filter(is_next));
        }
        let point = |&(s, height): &(f64, f64)| GradePoint {
            at: self.at(s),
            height,
            radius: 0.0,
            length: 0.0,
            curve: VerticalCurve::Parabola,
        };
        if all.iter().any(|own| own.1 != 0.0) {
            all.iter().map(point).collect()
        } else {
            Vec::new()
        }
    }

    /// Shortens the curves that overlap.
    fn untangle(&mut self, all: &mut [(&Node, Vertex)]) {
        let reaches = |all: &[(&Node, Vertex)], n: usize| {
            let grade = |n: usize| all[n].1.grade_to(&all[n + 1].1);
            all[n].1.reaches([grade(n.max(1) - 1), grade(n.min(all.len() - 2))])
        };
        for n in 1..all.len() {
            let (taken, run) =
                (reaches(all, n - 1)[1] + reaches(all, n)[0], all[n].1.s - all[n - 1].1.s);
            if taken > run + 0.9 * OVERLAP {
                self.warn(all[n].0, format!("the grade before it is {:.3} m too short for its curves, so they are shortened", taken - run));
                for (_, vertex) in &mut all[n - 1..=n] {
                    (vertex.radius, vertex.length) =
                        (vertex.radius * run / taken, vertex.length * run / taken);
                }
            }
        }
    }

    /// The cant, and the gauge if the file gives one. `joints` are the distances of its elements' ends.
    pub fn cant(&mut self, alignment: &Node, joints: &[f64]) -> Result<(CantSpec, Option<f64>)> {
        let (mut spec, Some(cant)) = (CantSpec::default(), alignment.first("Cant")) else {
            return Ok((CantSpec::default(), None));
        };
        if let Some(other) = alignment.all("Cant").nth(1) {
            self.warn(other, "is left out, as only the first Cant is read".into());
        }
        let is_imperial = (self.metres[0] - 0.3048).abs() < 1e-5;
        let [large, small] = if is_imperial { [0.3048, 0.0254] } else { [1.0, 0.001] };
        let gauge = cant
            .number("gauge")?
            .filter(|gauge| *gauge > 0.0)
            .map(|own| own * if own > 10.0 { small } else { large });
        // Cant is measured between the rails' middles.
        spec.base = gauge.map_or(spec.base, |gauge| ((gauge + 0.065) * 1e4 + 0.5).floor() / 1e4);
        match cant.tag.get("rotationPoint").unwrap_or("center").to_ascii_lowercase() {
            point if point.contains("inside") => spec.pivot = Pivot::LowRail,
            point if point.contains("outside") => spec.pivot = Pivot::HighRail,
            point if point.contains("cent") => {}
            other => self.warn(
                cant,
                format!("turns about `{}`, which is read as the track's middle", shown(&other)),
            ),
        }
        let (mut points, mut doubtful) = (Vec::new(), None);
        for node in cant.all("CantStation") {
            let (Some(station), Some(applied)) =
                (self.length(node, "station")?, node.number("appliedCant")?)
            else {
                return Err(node.refuse("has no station or no appliedCant"));
            };
            let is_left = node
                .tag
                .get("curvature")
                .map_or(applied < 0.0, |own| own.eq_ignore_ascii_case("ccw"));
            let is_adverse = matches!(node.tag.get("adverse"), Some("true" | "1"));
            let cant = if is_left != is_adverse { -applied.abs() } else { applied.abs() };
            let transition =
                node.tag.get("transitionType").and_then(transition).unwrap_or_default();
            // Cant changes where elements do, which shows a station that is really a distance.
            let is_joint = |s: f64| {
                joints
                    .get(joints.partition_point(|&own| own < s - 1e-4))
                    .is_some_and(|&own| own < s + 1e-4)
            };
            let is_distance =
                station != 0.0 && !is_joint(station - self.start) && is_joint(station);
            let s = if is_distance { station } else { station - self.start };
            doubtful = doubtful.or((is_distance && self.start.abs() > 1.0).then_some(node));
            points.push((s, CantPoint { at: self.at(s), cant, transition }));
        }
        if let Some(node) = doubtful {
            self.warn(node, "meets an element's end only as a distance from the start, and is read so, like others that do".into());
        }
        sort_by_number(&mut points, |own| own.0);
        let unit =
            if points.iter().any(|own| own.1.cant.abs() > MOST_CANT) { small } else { large };
        let per_metre = 1.0 / unit;
        spec.points = points
            .into_iter()
            .map(|(_, own)| CantPoint { cant: own.cant / per_metre + 0.0, ..own })
            .collect();
        Ok((spec, gauge))
    }
}
