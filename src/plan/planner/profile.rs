//! Grades and vertical curves for a finished line in plan.

use std::ops::Range;

use super::brief::{Brief, Limit};
use super::survey::Stretch;
use super::tariff::Tariff;
use crate::math::{Lanes, Pair, even};
use crate::route::alignment::spec::{At, GradePoint, VerticalCurve};

/// The shortest grade, in metres.
const SHORTEST: f64 = 8.0;
/// What a grade point costs, and a change of grade by the limit, in metres of open track.
const TOLLS: [f64; 2] = [4.0, 2.0];
/// What a metre costs by which two vertical curves overlap, and by which a gate is missed.
const FINES: [f64; 2] = [1e3, 1e5];
/// A move drags at most so many points along on each side.
const DRAGGED: usize = 12;

/// A grade point. Its height is in whole millimetres, so that a recipe can hold it as it is.
#[derive(Clone, Copy, Debug)]
struct Knot {
    s: f64,
    y: f64,
    /// The heights that it may have.
    range: [f64; 2],
    /// Whether it keeps its distance, and whether the line is level from it to the next.
    is_pinned: bool,
    levels: bool,
}

pub struct Profile<'a> {
    brief: &'a Brief<'a>,
    knots: Vec<Knot>,
    /// The distance of each gate.
    via: &'a [f64],
}

fn millimetres(metres: f64) -> f64 {
    (1e3 * metres + 0.5).floor()
}

impl Knot {
    fn free(s: f64, y: f64) -> Self {
        Self {
            s: (10.0 * s + 0.5).floor() / 10.0,
            y,
            range: [f64::MIN, f64::MAX],
            is_pinned: false,
            levels: false,
        }
    }
}

impl<'a> Profile<'a> {
    /// One that keeps the grade, near the heights that `guide` gives. It fails with the leg that is too short.
    pub fn new(
        brief: &'a Brief,
        via: &'a [f64],
        guide: &dyn Fn(f64) -> f64,
    ) -> Result<Self, usize> {
        let apart = (2.0 * brief.standards.vertical_radius * brief.standards.grade)
            .at_least(4.0 * SHORTEST);
        let mut knots: Vec<Knot> = Vec::new();
        for (n, (gate, &s)) in brief.gates.iter().zip(via).enumerate() {
            let is_level = gate.level != [0.0; 2];
            let own = Knot {
                s: s - gate.level[0],
                y: 0.0,
                range: gate.heights.both(millimetres),
                is_pinned: is_level || n == 0 || n == brief.legs(),
                levels: is_level,
            };
            if let Some(last) = knots.last().map(|last| last.s) {
                if own.s - last < 0.01 {
                    return Err(n - 1);
                }
                let between = even(
                    [last, own.s],
                    (own.s - last) / ((own.s - last) / apart).floor().at_least(1.0) + 1e-6,
                );
                knots.extend(between[1..between.len() - 1].iter().map(|&s| Knot::free(s, 0.0)));
            }
            knots.push(own);
            knots.extend(is_level.then_some(Knot { s: s + gate.level[1], levels: false, ..own }));
        }
        let mut own = Self { brief, knots, via };
        // From the end, the heights from which all later gates can still be reached.
        let mut ranges: Vec<_> = own.knots.iter().map(|knot| knot.range).collect();
        for n in (1..ranges.len()).rev() {
            let rise = own.rise(&own.knots[n - 1], &own.knots[n]);
            ranges[n - 1] = [
                ranges[n - 1][0].greater(ranges[n][0] - rise),
                ranges[n - 1][1].lesser(ranges[n][1] + rise),
            ];
            if ranges[n - 1][0] > ranges[n - 1][1] {
                return Err(own.leg(own.knots[n].s - 1e-3));
            }
        }
        for (n, [mut low, mut high]) in ranges.into_iter().enumerate() {
            if n > 0 {
                let (last, rise) = (own.knots[n - 1].y, own.rise(&own.knots[n - 1], &own.knots[n]));
                (low, high) = (low.greater(last - rise), high.lesser(last + rise));
            }
            let knot = &mut own.knots[n];
            knot.y = millimetres(guide(knot.s)).greater(low).lesser(high);
            // A curve passes beside its point, so such a gate is kept by its cost.
            knot.range = if knot.is_pinned { knot.range } else { [f64::MIN, f64::MAX] };
        }
        Ok(own)
    }

    pub fn leg(&self, s: f64) -> usize {
        self.via[1..self.via.len() - 1].partition_point(|&gate| gate <= s)
    }

    /// The most millimetres of height between two points.
    fn rise(&self, from: &Knot, to: &Knot) -> f64 {
        if from.levels {
            0.0
        } else {
            (1e3 * self.brief.standards.grade * (to.s - from.s) - 1e-3).floor().at_least(0.0)
        }
    }

    /// The grade before a point, the change there, and how far its curve reaches.
    fn bend(&self, knots: &[Knot], n: usize) -> [f64; 3] {
        let grade = |n: usize| 1e-3 * (knots[n + 1].y - knots[n].y) / (knots[n + 1].s - knots[n].s);
        let [before, after] = [n.max(1) - 1, n.min(knots.len() - 2)].both(grade);
        [
            before,
            after - before,
            0.5 * self.brief.standards.vertical_radius * (after - before).abs(),
        ]
    }

    /// The height along the grade from the point `n`, and the metres by which its curves overlap.
    fn grade(&self, knots: &[Knot], n: usize) -> (impl Fn(f64) -> f64 + use<>, f64) {
        let ([_, leaving, on], [grade, arriving, back]) =
            (self.bend(knots, n), self.bend(knots, n + 1));
        let (from, to) = (knots[n], knots[n + 1]);
        let [first, second] = [(leaving, on), (arriving, back)]
            .both(|(change, reach)| 0.25 * change / reach.at_least(1e-9));
        let height = move |s: f64| {
            let [near, far] =
                [on - (s - from.s), back - (to.s - s)].both(|own| own.at_least(0.0).squared());
            1e-3 * from.y + grade * (s - from.s) + first * near + second * far
        };
        (height, (on + back - (to.s - from.s)).at_least(0.0))
    }

    /// How far a height lies outside those of a gate.
    fn miss(&self, gate: usize, y: f64) -> f64 {
        let [low, high] = self.brief.gates[gate].heights;
        (low - y).greater(y - high).at_least(0.0)
    }

    /// Of the grades that start at a range of some points.
    fn price(
        &self,
        knots: &[Knot],
        grades: Range<usize>,
        stretch: &Stretch,
        tariff: &Tariff,
    ) -> f64 {
        let mut cost = 0.0;
        for n in grades {
            let (height, overlap) = self.grade(knots, n);
            let [first, end] = [n, n + 1]
                .both(|n| stretch.posts.partition_point(|post| f64::from(post.s) < knots[n].s));
            let prices = stretch.posts[first..end].iter().map(|post| {
                tariff.price_with(post, stretch.zones_of(post), height(post.s.into()) as f32)
            });
            cost += prices.fold(0.0, |sum, own| sum + f64::from(own)) + FINES[0] * overlap;
            let [first, end] = [n, n + 1].both(|n| self.via.partition_point(|&s| s < knots[n].s));
            cost += (first..end)
                .fold(0.0, |sum, gate| sum + FINES[1] * self.miss(gate, height(self.via[gate])));
            cost += TOLLS[0] + TOLLS[1] * self.bend(knots, n)[1].abs() / self.brief.standards.grade;
        }
        cost
    }

    /// Puts `new` in the place of a range of points and drags the others along, if that saves anything.
    fn attempt(
        &mut self,
        old: Range<usize>,
        new: &[Knot],
        stretch: &Stretch,
        tariff: &Tariff,
    ) -> bool {
        let near =
            old.start.saturating_sub(DRAGGED + 3)..self.knots.len().min(old.end + DRAGGED + 3);
        let mut knots = self.knots[near.clone()].to_vec();
        let (mut first, mut end) = (old.start - near.start, old.start - near.start + new.len());
        knots.splice(first..first + old.len(), new.iter().copied());
        let held = |knots: &[Knot], n: usize, by: usize| {
            let rise = self.rise(&knots[n.min(by)], &knots[n.max(by)]);
            Some(knots[n].y.greater(knots[by].y - rise).lesser(knots[by].y + rise))
                .filter(|&y| y != knots[n].y)
        };
        for _ in 0..DRAGGED {
            if let Some(y) =
                (first > 0 && first < end).then(|| held(&knots, first - 1, first)).flatten()
            {
                (knots[first - 1].y, first) = (y, first - 1);
            }
            if let Some(y) =
                (end < knots.len() && end > 0).then(|| held(&knots, end, end - 1)).flatten()
            {
                (knots[end].y, end) = (y, end + 1);
            }
        }
        let is_valid = |n: usize| {
            let is_apart = n == 0
                || knots[n].s - knots[n - 1].s
                    >= if knots[n].is_pinned && knots[n - 1].is_pinned { 0.0 } else { SHORTEST };
            is_apart
                && (n == 0 || held(&knots, n, n - 1).is_none())
                && (knots[n].range[0]..=knots[n].range[1]).contains(&knots[n].y)
        };
        if !(first..knots.len().min(end + 1)).all(is_valid) {
            return false;
        }
        let (from, spared) =
            (first.saturating_sub(2), (knots.len() - end).saturating_sub(1).max(1));
        let before =
            self.price(&self.knots[near.clone()], from..near.len() - spared, stretch, tariff);
        let saves = self.price(&knots, from..knots.len() - spared, stretch, tariff) < before - 0.01;
        if saves {
            self.knots.splice(near, knots);
        }
        saves
    }

    /// Tries moves of some millimetres at each point.
    fn sweep(&mut self, size: f64, stretch: &Stretch, tariff: &Tariff) {
        let (mut n, run) = (0, 1e-3 * size / self.brief.standards.grade);
        while n < self.knots.len() {
            if !self.knots[n].is_pinned && self.attempt(n..n + 1, &[], stretch, tariff) {
                continue;
            }
            for kind in 0..5 {
                for way in [1.0, -1.0] {
                    let (own, [before, change, _]) = (self.knots[n], self.bend(&self.knots, n));
                    let raised = |knot: Knot| Knot { y: knot.y + way * size, ..knot };
                    let slid = |grade: f64| {
                        Knot::free(own.s + way * run, own.y + millimetres(way * run * grade))
                    };
                    let new = match (kind, self.knots.get(n + 1)) {
                        (0, _) => vec![raised(own)],
                        (1, Some(&next)) => vec![raised(own), raised(next)],
                        (2, _) if !own.is_pinned => vec![slid(before)],
                        (3, _) if !own.is_pinned => vec![slid(before + change)],
                        (4, Some(next)) if !own.levels => {
                            let middle =
                                Knot::free(own.s.midpoint(next.s), own.y.midpoint(next.y).floor());
                            vec![own, raised(middle)]
                        }
                        _ => continue,
                    };
                    if self.attempt(n..n + 1 + usize::from(kind == 1), &new, stretch, tariff) {
                        break;
                    }
                }
            }
            n += 1;
        }
    }

    /// Moves its points for as long as that pays, and gives the posts their heights.
    pub fn improve(&mut self, sizes: &[f64], stretch: &mut Stretch, tariff: &Tariff) {
        for &size in sizes {
            let metres = 1e-3 * size as f32;
            self.sweep(size, stretch, &tariff.blurred(0.15 + 0.3 * metres, 0.05 + 0.5 * metres));
        }
        stretch.posts.iter_mut().for_each(|post| post.height = self.height(post.s.into()) as f32);
    }

    pub fn height(&self, s: f64) -> f64 {
        let n = self.knots[1..self.knots.len() - 1].partition_point(|knot| knot.s <= s);
        self.grade(&self.knots, n).0(s)
    }

    /// The first leg on which its curves overlap, or that misses a gate's heights by more than `tolerance`.
    pub fn fault(&self, tolerance: f64) -> Option<(usize, Limit)> {
        let crowded = (0..self.knots.len() - 1)
            .find(|&n| self.grade(&self.knots, n).1 > 0.0)
            .map(|n| self.knots[n].s);
        let missed = (0..self.via.len())
            .find(|&gate| self.miss(gate, self.height(self.via[gate])) > tolerance)
            .map(|gate| self.via[gate]);
        crowded.or(missed).map(|s| (self.leg(s), Limit::VerticalRadius))
    }

    pub fn points(&self) -> Vec<GradePoint> {
        let point = |(n, knot): (usize, &Knot)| {
            let radius = if n == 0 || n + 1 == self.knots.len() {
                0.0
            } else {
                self.brief.standards.vertical_radius
            };
            GradePoint {
                at: At::Chainage(knot.s + 0.0),
                height: knot.y / 1e3 + 0.0,
                radius,
                length: 0.0,
                curve: VerticalCurve::Parabola,
            }
        };
        self.knots.iter().enumerate().map(point).collect()
    }
}
