//! Straight grades with curves between: a height, or an offset, by distance.

use crate::error::{Error, Result, try_with_capacity};
use crate::math::Lanes;

/// In metres: a curve's length is sensitive to rounded heights, and this much moves none of them.
pub const OVERLAP: f64 = 0.05;
/// The least metres between points.
pub const SHORTEST_GRADE: f64 = 1e-4;

/// Where two grades meet.
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pub s: f64,
    pub value: f64,
    pub radius: f64,
    /// A parabola's, in place of the radius.
    pub length: f64,
    pub circular: bool,
}

fn sine_and_cosine(grade: f64) -> [f64; 2] {
    let cosine = 1.0 / (1.0 + grade * grade).sqrt();
    [grade * cosine, cosine]
}

impl Vertex {
    pub fn grade_to(&self, next: &Self) -> f64 {
        (next.value - self.value) / (next.s - self.s)
    }

    /// How far its curve reaches before it and after it.
    pub fn reaches(&self, [before, after]: [f64; 2]) -> [f64; 2] {
        if !self.circular {
            return [0.5 * (self.length + self.radius * (after - before).abs()); 2];
        }
        let [[sin1, cos1], [sin2, cos2]] = [before, after].map(sine_and_cosine);
        let tangent = self.radius * (sin2 - sin1).abs() / (cos1 + cos2);
        [tangent * cos1, tangent * cos2]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    /// The distance at which it has its `value` and `grade`.
    anchor: f64,
    value: f64,
    grade: f64,
    /// The change per metre of a parabola's grade, or of the sine of a circle's.
    pub bend: f64,
    /// A circle's sine and cosine at the anchor.
    circle: Option<[f64; 2]>,
}

impl Segment {
    /// The value, and its first two derivatives.
    #[inline(always)]
    pub fn at(&self, s: f64) -> [f64; 3] {
        let (Self { value, grade, bend, .. }, run) = (*self, s - self.anchor);
        let Some([sin0, cos0]) = self.circle else {
            return [value + run * (grade + 0.5 * bend * run), grade + bend * run, bend];
        };
        let sine = sin0 + bend * run;
        let cosine = (1.0 - sine * sine).at_least(1e-12).sqrt();
        let rise = run * (sin0 + sine) / (cos0 + cosine);
        [value + rise, sine / cosine, bend / (cosine * cosine * cosine)]
    }
}

#[derive(Debug)]
pub struct Grades {
    segments: Vec<Segment>,
    /// Where each segment but the first takes over.
    pub changes: Vec<f64>,
}

impl Grades {
    /// There is a vertex at least. An error's place is one's index, less `unlisted`.
    pub fn new(vertices: &[Vertex], steepest: f64, unlisted: usize) -> Result<Self> {
        let refuse = |n: usize, cause: String| {
            let listed = n.max(unlisted).min(vertices.len() - 1 - unlisted) - unlisted;
            Err(Error::input(format_args!("[{listed}]"), cause))
        };
        let last = vertices.len() - 1;
        let grade = |n: usize| if last == 0 { 0.0 } else { vertices[n].grade_to(&vertices[n + 1]) };
        for n in 1..=last {
            let run = vertices[n].s - vertices[n - 1].s;
            if run < SHORTEST_GRADE {
                return refuse(n, format!("is not past the point before it, but {run:.3} m on"));
            }
            if grade(n - 1).abs() > steepest {
                let cause = format!("changes by {:.3} a metre", grade(n - 1));
                return refuse(n, format!("{cause}, which is over the limit of {steepest}"));
            }
        }
        if let Some(n) = [0, last].into_iter().find(|&n| vertices[n].reaches([0.0, 1.0])[0] > 0.0) {
            return refuse(n, "a curve needs a point on each side".into());
        }
        let straight = |Vertex { s, value, .. }, grade| Segment {
            anchor: s,
            value,
            grade,
            bend: 0.0,
            circle: None,
        };
        let mut segments = try_with_capacity(2 * vertices.len(), "")?;
        let mut changes: Vec<f64> = try_with_capacity(2 * vertices.len(), "")?;
        segments.push(straight(vertices[0], grade(0)));
        let mut add = |from: f64, segment| {
            changes.push(changes.last().map_or(from, |last| last.greater(from)));
            segments.push(segment);
        };
        let mut taken = 0.0;
        for (n, &vertex) in vertices.iter().enumerate().skip(1) {
            let [before, after] = [grade(n - 1), grade(n.min(last - 1))];
            let ([back, on], run) = (vertex.reaches([before, after]), vertex.s - vertices[n - 1].s);
            if taken + back > run + OVERLAP {
                let cause = format!(
                    "the leg before it is {:.3} m too short: it has {run:.3} m, and its curves \
                     take {taken:.3} and {back:.3}",
                    taken + back - run
                );
                return refuse(n, cause);
            }
            if back > 1e-6 {
                let inward = if after < before { -1.0 } else { 1.0 };
                let bend = match vertex.circular {
                    true => inward / vertex.radius,
                    false => (after - before) / (back + on),
                };
                let (anchor, value) = (vertex.s - back, vertex.value - before * back);
                let circle = vertex.circular.then(|| sine_and_cosine(before));
                add(anchor, Segment { anchor, value, grade: before, bend, circle });
            }
            if n < last {
                add(vertex.s + on, straight(vertex, after));
            }
            taken = on;
        }
        Ok(Self { segments, changes })
    }

    #[inline(always)]
    pub fn segment(&self, s: f64) -> &Segment {
        &self.segments[self.changes.partition_point(|&change| change <= s)]
    }

    /// The changes that lie inside a span.
    pub fn changes_in(&self, [from, to]: [f64; 2]) -> &[f64] {
        let later = &self.changes[self.changes.partition_point(|&change| change <= from)..];
        &later[..later.partition_point(|&change| change < to)]
    }
}
