//! Holds a table's redundant columns against its geometry. They are how a typing error shows.

use glam::DVec2;

use super::cells::{Figure, angle_text, chainage_text};
use super::columns::Key;
use super::points::Rows;
use super::table::Cell;
use crate::error::{Error, Result};
use crate::math::{Lanes, angle_degrees, sort_by_number};
use crate::route::alignment::Alignment;
use crate::route::alignment::element::{DEGREES, bearing_of, heading_of};
use crate::route::alignment::pieces::seen_along;
use crate::route::alignment::spec::{Break, ChainageSpec, Intersection};
use crate::route::alignment::table::CurveElements;

/// Beside its own rounding, a published length may miss by these metres, and an angle by 2″.
const TOLERANCES: [f64; 2] = [0.01, 2.0 / 3600.0];
/// A spreadsheet drops the zeros at a number's end, so few digits need not mean a rough one.
const COARSEST: f64 = 0.05;
const GEOMETRY: &str = "the geometry gives";

pub fn agrees(figure: Figure, value: f64, slack: f64) -> bool {
    (figure.value - value).abs() <= TOLERANCES[0] + figure.digit.at_most(COARSEST) + slack
}

pub struct Published<'a> {
    pub rows: &'a [Rows<'a>],
    places: Vec<DVec2>,
    /// The size of the coordinates' last digit.
    digit: f64,
    /// 1 if a leg's figures stand in the row at its end, and 0 if in that at its start.
    lag: usize,
    /// For a bare angle, whether each reading has been the only right one.
    readings: [bool; 2],
    /// Each with its point's index.
    found: Vec<(usize, String)>,
}

impl<'a> Published<'a> {
    pub fn new(rows: &'a [Rows<'a>], points: &[Intersection]) -> Self {
        let figures =
            rows.iter().flat_map(|own| [Key::North, Key::East].map(|key| own.length(key)));
        let digit =
            figures.flatten().flatten().fold(COARSEST, |least, own| least.lesser(own.digit));
        let has_leg = |rows: &Rows| {
            [Key::Spacing, Key::Bearing, Key::Straight]
                .into_iter()
                .any(|key| rows.cell(key).is_some())
        };
        let lag = usize::from(!has_leg(&rows[0]) && has_leg(&rows[rows.len() - 1]));
        Self {
            rows,
            places: points.iter().map(|own| own.at.0.into()).collect(),
            digit,
            lag,
            readings: [false; 2],
            found: Vec::new(),
        }
    }

    pub fn findings(mut self) -> Vec<String> {
        sort_by_number(&mut self.found, |own| own.0 as f64);
        self.found.into_iter().map(|own| own.1).collect()
    }

    /// Of the leg from a point.
    fn leg_cell(&self, n: usize, key: Key) -> Option<Cell<'a>> {
        self.rows.get(n + self.lag)?.cell(key)
    }

    fn leg(&self, n: usize) -> DVec2 {
        self.places[n + 1] - self.places[n]
    }

    /// The legs from a point that its distance and bearing may mean, each with how far it may miss.
    fn stated_legs(&self, n: usize) -> Vec<(DVec2, f64)> {
        let length = self.leg_cell(n, Key::Spacing).and_then(|cell| cell.length().ok());
        let bearing = self.leg_cell(n, Key::Bearing).and_then(|cell| cell.angle().ok());
        let Some((length, bearing)) = length.zip(bearing) else { return Vec::new() };
        let leg = |own: &Figure| {
            let slack = TOLERANCES[0]
                + length.digit
                + 2.0 * self.digit
                + (own.digit + TOLERANCES[1]) / DEGREES * length.value;
            (heading_of(own.value % 360.0) * length.value, slack)
        };
        bearing.readings.iter().map(leg).collect()
    }

    /// Moves each point that the legs on both of its sides agree to be elsewhere, and refuses it.
    pub fn mend_coordinates(&mut self, points: &mut [Intersection]) -> Vec<Error> {
        let mut wrong = Vec::new();
        for (n, point) in points.iter_mut().enumerate().take(self.rows.len() - 1).skip(1) {
            let (before, after) = (self.stated_legs(n - 1), self.stated_legs(n));
            let votes = before
                .iter()
                .zip(&after)
                .map(|(a, b)| (self.places[n - 1] + a.0, self.places[n + 1] - b.0, a.1 + b.1));
            let agreed: Vec<_> = votes
                .filter(|(a, b, slack)| a.distance(*b) < *slack)
                .map(|(a, b, slack)| (0.5 * (a + b), slack))
                .collect();
            let Some(&(place, slack)) = agreed
                .first()
                .filter(|_| agreed.iter().all(|own| own.0.distance(self.places[n]) > 2.0 * own.1))
            else {
                continue;
            };
            for (axis, key, sign) in [(0, Key::East, 1.0), (1, Key::North, -1.0)] {
                if let Some(cell) =
                    self.rows[n].cell(key).filter(|_| (place - self.places[n])[axis].abs() > slack)
                {
                    let cause = format!(
                        "is {}, but the distances and bearings on both sides give {:.2}",
                        cell.text,
                        sign * place[axis]
                    );
                    wrong.push(cell.refuse(cause));
                    // Most slips change one digit, and leave those after it right.
                    let slip = place[axis] - self.places[n][axis];
                    let whole = (slip + 0.5).floor();
                    self.places[n][axis] += if (slip - whole).abs() < slack { whole } else { slip };
                }
            }
            point.at.0 = self.places[n].into();
        }
        wrong
    }

    /// Notes a cell that cannot be read.
    fn read<T>(&mut self, n: usize, read: Result<T>, value: &str) -> Option<T> {
        read.map_err(|error| self.found.push((n, format!("{error}; {GEOMETRY} {value}")))).ok()
    }

    fn length(&mut self, n: usize, cell: Option<Cell>, value: f64, slack: f64) {
        let (Some(cell), text) = (cell, format!("{:.3}", value + 0.0)) else { return };
        if self.read(n, cell.length(), &text).is_some_and(|own| !agrees(own, value, slack)) {
            self.found.push((n, cell.contradicts(GEOMETRY, text)));
        }
    }

    /// `degrees` may miss by `slack`. A `hand` is the column's own.
    fn angle(
        &mut self,
        n: usize,
        (cell, hand): (Cell, Option<f64>),
        degrees: f64,
        slack: f64,
        text: String,
    ) {
        let Some(angle) = self.read(n, cell.angle(), &text) else { return };
        let fits = |own: &Figure| {
            let off = (own.value - degrees.abs()).abs() % 360.0;
            off.lesser(360.0 - off) <= TOLERANCES[1] + own.digit.at_most(COARSEST) + slack
        };
        let fitting: Vec<_> =
            (0..angle.readings.len()).filter(|&k| fits(&angle.readings[k])).collect();
        if let [only] = fitting[..] {
            self.readings[only] = true;
        }
        if fitting.is_empty() || angle.hand.or(hand).is_some_and(|hand| hand * degrees < 0.0) {
            self.found.push((n, cell.contradicts(GEOMETRY, text)));
        }
    }

    /// With the hand that its column gives it.
    fn deflection(&self, n: usize) -> Option<(Cell<'a>, Option<f64>)> {
        let own =
            self.rows[n].cell(Key::Deflection).map(|cell| (cell, cell.is_signed().then_some(1.0)));
        own.or_else(|| {
            [(0, -1.0), (1, 1.0)]
                .into_iter()
                .find_map(|(side, hand)| Some((self.rows[n].cell(Key::Turn(side))?, Some(hand))))
        })
    }

    /// What the coordinates alone give: distances, bearings and deflections.
    pub fn check_legs(&mut self) {
        let swing =
            |own: &Self, n: usize| 2.0 * own.digit / own.leg(n).length().at_least(1e-3) * DEGREES;
        for n in 0..self.rows.len() - 1 {
            self.length(n, self.leg_cell(n, Key::Spacing), self.leg(n).length(), 2.0 * self.digit);
            if let Some(cell) = self.leg_cell(n, Key::Bearing) {
                let degrees = bearing_of(self.leg(n));
                self.angle(n, (cell, None), degrees, swing(self, n), angle_text(degrees));
            }
            if let Some(cell) = self.deflection(n).filter(|_| n > 0) {
                let degrees = angle_degrees(seen_along(self.leg(n - 1), self.leg(n)).into());
                let text = format!(
                    "{} to the {}",
                    angle_text(degrees),
                    if degrees < 0.0 { "left" } else { "right" }
                );
                self.angle(n, cell, degrees, swing(self, n - 1) + swing(self, n), text);
            }
        }
    }

    /// The last row's, in degrees to the right, if its hand and its reading are sure.
    pub fn last_deflection(&self) -> Option<f64> {
        let (cell, hand) = self.deflection(self.rows.len() - 1)?;
        let angle = cell.angle().ok()?;
        let has_sign = |n| self.deflection(n).is_some_and(|own| own.0.text.starts_with('-'));
        let hand = angle.hand.or(hand).or((0..self.rows.len()).any(has_sign).then_some(1.0))?;
        let reading = match (&angle.readings[..], self.readings) {
            ([only], _) | ([only, _], [true, false]) | ([_, only], [false, true]) => only,
            _ => return None,
        };
        (reading.value < 180.0).then_some(hand * reading.value)
    }

    /// Checks each curve's elements, and returns the chainage that the published ones show.
    pub fn check_curves(
        &mut self,
        alignment: &Alignment,
        points: &[Intersection],
    ) -> Result<ChainageSpec> {
        let (mut curves, mut marks, mut reached) =
            (alignment.curves().into_iter().peekable(), Vec::new(), 0.0);
        let (mut taken, start) =
            (0.0, self.rows[0].cell(Key::Chainage).map(|cell| cell.chainage()).transpose()?);
        for (n, point) in points.iter().enumerate().take(self.rows.len()).skip(1) {
            let is_here = |own: &CurveElements| {
                DVec2::from(own.intersection).distance(point.at.0.into()) < 1.0
            };
            let curve = curves.next_if(is_here);
            let tangents = curve.map_or([0.0; 2], |own| own.tangents);
            // Rounded coordinates and angles move the ends of a wide curve far more.
            let slack = self.digit
                * (2.0
                    + 2.0 * point.radius
                        / self
                            .leg(n - 1)
                            .length()
                            .lesser(self.leg(n.min(self.rows.len() - 2)).length()));
            let straight = (self.leg(n - 1).length() - taken - tangents[0]).at_least(0.0);
            self.length(n - 1, self.leg_cell(n - 1, Key::Straight), straight, slack);
            let (rows, middle) = (&self.rows[n], reached + 0.5 * straight);
            marks.extend(rows.cell(Key::Chainage).map(|cell| Mark {
                n,
                cell,
                s: reached + straight + tangents[0],
                middle,
                slack,
            }));
            (reached, taken) =
                (curve.map_or(reached + straight, |own| own.distances[4]), tangents[1]);
            let Some(curve) = curve else { continue };
            let is_even = point.transitions[0] == point.transitions[1];
            let lengths = [
                (Key::Tangent(0), tangents[0]),
                (Key::Tangent(1), tangents[1]),
                (Key::Tangent(2), tangents[0]),
                (Key::Length, curve.length),
                (Key::Arc, curve.length - curve.transitions[0] - curve.transitions[1]),
                (Key::Correction, tangents[0] + tangents[1] - curve.length),
                (Key::MainPlace(5, 0), -curve.center[1]),
                (Key::MainPlace(5, 1), curve.center[0]),
            ];
            // Between uneven transitions, programs measure E in different ways.
            for (key, value) in
                lengths.into_iter().chain(is_even.then_some((Key::External, curve.external)))
            {
                self.length(n, rows.cell(key), value, slack);
            }
            for (main, s) in curve.distances.into_iter().enumerate() {
                let position = alignment.point(s.at_most(alignment.length()))[0];
                self.length(n, rows.cell(Key::MainPlace(main, 0)), -position.z, slack);
                self.length(n, rows.cell(Key::MainPlace(main, 1)), position.x, slack);
                // And some put QZ in the middle of the arc.
                let cell = rows.cell(Key::Main(main)).filter(|_| main != 2 || is_even);
                marks.extend(cell.map(|cell| Mark { n, cell, s, middle, slack }));
            }
        }
        Ok(self.chainage(start.map(|own| own.value), &marks))
    }

    /// Where all chainages from one point on are off by the same, a break lies before it.
    fn chainage(&mut self, start: Option<f64>, marks: &[Mark]) -> ChainageSpec {
        let read = |mark: &Mark| mark.cell.chainage().ok();
        let implied = marks
            .iter()
            .find_map(|mark| Some(((read(mark)?.value - mark.s) * 1e3 + 0.5).floor() / 1e3));
        let mut spec =
            ChainageSpec { start: start.or(implied).unwrap_or(0.0), ..ChainageSpec::default() };
        let mut shift = spec.start;
        for (index, mark) in marks.iter().enumerate() {
            let Mark { n, cell, s, middle, slack } = *mark;
            let Some(figure) = self.read(n, cell.chainage(), &chainage_text(s + shift)) else {
                continue;
            };
            // Roundings add up along the line.
            let slack = slack + 0.002 * n as f64;
            if agrees(figure, s + shift, slack) {
                continue;
            }
            let (other, later) = (figure.value - s, &marks[index + 1..marks.len().min(index + 4)]);
            let follows =
                |own: &Mark| read(own).is_some_and(|figure| agrees(figure, own.s + other, slack));
            let is_first = index == 0 || marks[index - 1].n < n;
            if is_first && middle > 0.0 && later.len() >= 2 && later.iter().all(follows) {
                let [back, ahead] =
                    [shift, other].map(|shift| ((middle + shift) * 1e3 + 0.5).floor() / 1e3);
                let cause = format!(
                    "{}, and those after it follow; a break of {:.3} m is put in the middle of the straight before it",
                    chainage_text(s + shift),
                    ahead - back
                );
                self.found.push((n, cell.contradicts(GEOMETRY, cause)));
                spec.breaks.push(Break { back, ahead, decreasing: false });
                shift += ahead - back;
            } else {
                self.found.push((n, cell.contradicts(GEOMETRY, chainage_text(s + shift))));
            }
        }
        spec
    }
}

/// A published chainage.
#[derive(Clone, Copy)]
struct Mark<'a> {
    /// Its point's index.
    n: usize,
    cell: Cell<'a>,
    /// The distance that it stands for, and that of the middle of the straight before its point.
    s: f64,
    middle: f64,
    slack: f64,
}
