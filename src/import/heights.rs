//! A profile for a line that has none: as near to some heights as a smooth line with a limited grade can be.
//!
//! It is a least-squares fit with bounds, solved by the alternating direction method of multipliers.

use super::mapped::thinned;
use crate::math::Lanes;
use crate::route::alignment::spec::{At, GradePoint, VerticalCurve};

/// The weights of a height that must be met, and of one under a bridge or over a tunnel.
pub const FIXED: f64 = 1e9;
pub const FAINT: f64 = 0.02;
const ROUNDS: u32 = 600;
/// How far the grade points may take the line from the fit, in metres: where a height is fixed, and elsewhere.
const SLACK: [f64; 2] = [0.008, 0.25];
/// The share of the steepest grade that the fit may use.
const STEEPEST: f64 = 0.97;

/// What is wanted at one place. The places lie evenly along the line.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub height: f64,
    pub weight: f64,
    /// The least and the most height.
    pub bounds: [f64; 2],
}

impl Wish {
    pub fn near(height: f64) -> Self {
        Self { height, weight: 1.0, bounds: [f64::MIN, f64::MAX] }
    }
}

/// The most metres between the places, and those over which the ground is evened out.
pub fn scales(is_rail: bool) -> [f64; 2] {
    if is_rail { [10.0, 70.0] } else { [4.0, 14.0] }
}

/// A symmetric matrix of five diagonals, as L·D·Lᵀ. Each row has D, and L to its left.
struct Banded(Vec<[f64; 3]>);

impl Banded {
    /// Each row has its diagonal, and the two entries to the left of that.
    fn new(mut rows: Vec<[f64; 3]>) -> Self {
        for n in 0..rows.len() {
            let [before, earlier] =
                [1, 2].map(|back| n.checked_sub(back).map_or([1.0, 0.0, 0.0], |own| rows[own]));
            let second = rows[n][2] / earlier[0];
            let first = (rows[n][1] - rows[n][2] * before[1]) / before[0];
            rows[n] = [
                rows[n][0] - first.squared() * before[0] - second.squared() * earlier[0],
                first,
                second,
            ];
        }
        Self(rows)
    }

    fn solve(&self, values: &mut [f64]) {
        for n in 1..values.len() {
            values[n] -= self.0[n][1] * values[n - 1] + self.0[n][2] * values[n.max(2) - 2];
        }
        for n in (0..values.len()).rev() {
            let later = |by: usize| self.0.get(n + by).map_or(0.0, |row| row[by] * values[n + by]);
            values[n] = values[n] / self.0[n][0] - later(1) - later(2);
        }
    }
}

/// `stiffness` weighs the bends, and `rise` is the most from one place to the next.
fn solve(wishes: &[Wish], stiffness: f64, rise: f64) -> Vec<f64> {
    let (count, base, pull) = (wishes.len(), wishes[0].height, 4.0 * stiffness.sqrt());
    let hold = |wish: &Wish| if wish.bounds == [f64::MIN, f64::MAX] { 0.0 } else { 20.0 };
    let mut rows: Vec<_> = wishes.iter().map(|wish| [wish.weight + hold(wish), 0.0, 0.0]).collect();
    for (weight, terms) in [(pull, &[-1.0, 1.0][..]), (stiffness, &[1.0, -2.0, 1.0])] {
        for (first, i) in (0..(count + 1).saturating_sub(terms.len()))
            .flat_map(|first| (0..terms.len()).map(move |i| (first, i)))
        {
            (0..=i).for_each(|j| rows[first + i][i - j] += weight * terms[i] * terms[j]);
        }
    }
    let (matrix, mut heights) =
        (Banded::new(rows), wishes.iter().map(|wish| wish.height - base).collect::<Vec<_>>());
    // By how much each rise and each height has been held back so far.
    let (mut debts, mut next) = (vec![[0.0; 2]; count], vec![0.0; count]);
    for _ in 0..ROUNDS {
        for (n, wish) in wishes.iter().enumerate() {
            let [free, step] =
                [heights[n] + debts[n][1], heights[n] - heights[n.max(1) - 1] + debts[n][0]];
            let [held, gentle] = [
                free.at_least(wish.bounds[0] - base).at_most(wish.bounds[1] - base),
                step.at_least(-rise).at_most(rise),
            ];
            debts[n] = [step - gentle, free - held];
            let push = pull * (gentle - debts[n][0]);
            next[n] = wish.weight * (wish.height - base) + hold(wish) * (held - debts[n][1]) + push;
            next[n.max(1) - 1] -= push;
        }
        matrix.solve(&mut next);
        std::mem::swap(&mut heights, &mut next);
    }
    heights.into_iter().map(|own| own + base).collect()
}

/// For a line of some `length`, from two or more `wishes`.
pub fn profile(wishes: &[Wish], length: f64, is_rail: bool, max_grade: f64) -> Vec<GradePoint> {
    let step = length / (wishes.len() - 1) as f64;
    let heights = solve(
        wishes,
        (scales(is_rail)[1] / step).squared().squared().at_most(1e6),
        STEEPEST * max_grade * step,
    );
    let slack = |n: usize| {
        SLACK[usize::from(wishes[n].weight < 2.0 && wishes[n].bounds == [f64::MIN, f64::MAX])]
    };
    let grade = |[a, b]: [usize; 2]| (heights[b] - heights[a]) / ((b - a) as f64 * step);
    let miss = |span @ [a, _]: [usize; 2], n: usize| {
        (heights[a] + grade(span) * (n - a) as f64 * step - heights[n]).abs() / slack(n)
    };
    let kept = thinned(heights.len(), &miss);
    let point = |(k, &n): (usize, &usize)| {
        let [before, after] = [k.max(1) - 1, (k + 1).min(kept.len() - 1)].map(|k| kept[k]);
        let room = (n - before).min(after - n);
        let least = (n - room / 2..=n + room / 2).map(slack).fold(f64::MAX, f64::lesser);
        let turn = if room == 0 { 1.0 } else { (grade([n, after]) - grade([before, n])).abs() };
        let length = (0.98 * room as f64 * step).lesser(8.0 * least / turn.at_least(1e-9));
        let [s, height, length] =
            [(n as f64 * step, 1e3), (heights[n], 1e3), (length - 0.05, 10.0)]
                .map(|(own, unit)| (own * unit + 0.5).floor() / unit);
        GradePoint {
            at: At::distance(s),
            height,
            radius: 0.0,
            length: length.at_least(0.0),
            curve: VerticalCurve::Parabola,
        }
    };
    kept.iter().enumerate().map(point).collect()
}
