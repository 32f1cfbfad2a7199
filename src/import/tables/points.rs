//! A table of intersection points. In such tables X is north and Y is east.

use glam::DVec2;

use super::cells::Figure;
use super::columns::Key;
use super::published::Published;
use super::table::{Cell, Record, Table};
use crate::error::{Error, Result};
use crate::import::index_in;
use crate::math::{Lanes, sin_cos_degrees};
use crate::route::alignment::Alignment;
use crate::route::alignment::pieces::turned;
use crate::route::alignment::plan::Bend;
use crate::route::alignment::spec::{AlignmentSpec, Intersection, PlanPoint};

/// One point's rows: its own, and any after it that describe the leg to the next.
pub struct Rows<'a> {
    pub table: &'a Table,
    pub own: &'a Record,
    pub more: Vec<&'a Record>,
}

impl<'a> Rows<'a> {
    /// Groups a table's records. One that has none of `leading` belongs to the one before it.
    pub fn of(table: &'a Table, leading: &[Key]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for own in &table.records {
            match all
                .last_mut()
                .filter(|_| leading.iter().all(|&key| table.cell(own, key).is_none()))
            {
                Some(last) => last.more.push(own),
                None => all.push(Self { table, own, more: Vec::new() }),
            }
        }
        all
    }

    pub fn cell(&self, key: Key) -> Option<Cell<'a>> {
        [self.own].iter().chain(&self.more).find_map(|record| self.table.cell(record, key))
    }

    pub fn length(&self, key: Key) -> Result<Option<Figure>> {
        self.cell(key).map(|cell| cell.length()).transpose()
    }

    /// Without its sign, which some tables use for the hand. Infinite is 0.
    pub fn radius(&self) -> Result<f64> {
        let is_infinite =
            |cell: &Cell| ["∞", "inf", "infinity"].contains(&cell.text.to_lowercase().as_str());
        let radius =
            self.cell(Key::Radius).filter(|cell| !is_infinite(cell)).map(|cell| cell.length());
        Ok(radius.transpose()?.map_or(0.0, |radius| radius.value.abs()))
    }

    pub fn refuse(&self, cause: impl std::fmt::Display) -> Error {
        self.table.refuse(self.own, cause)
    }

    fn point(&self) -> Result<Intersection> {
        let [north, east] = [Key::North, Key::East].map(|key| self.length(key));
        let (Some(north), Some(east), radius) = (north?, east?, self.radius()?) else {
            return Err(self.refuse("lacks its northing or its easting"));
        };
        let mut transitions = [0.0; 2];
        for (n, length) in transitions.iter_mut().enumerate() {
            let given = |pair: fn(usize) -> Key| self.cell(pair(n)).or(self.cell(pair(2)));
            let Some(cell) = given(Key::Transition).or(given(Key::Parameter)) else { continue };
            let value = cell.length()?.value;
            if value < 0.0 {
                return Err(cell.refuse("is below 0"));
            }
            *length = if given(Key::Transition).is_some() || radius == 0.0 {
                value
            } else {
                value * value / radius
            };
        }
        let at = PlanPoint([east.value, 0.0 - north.value]);
        Ok(Intersection { at, radius, transitions, transition: Default::default() })
    }
}

/// A table may end in a curve. Its deflection then gives the way on, and the line ends with it.
fn end(
    published: &Published,
    points: &mut Vec<Intersection>,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let (rows, last) = (published.rows, points.len() - 1);
    let mut straighten = |points: &mut [Intersection], n: usize, why: &str| {
        warnings
            .push(format!("{}: {why}, so its curve is left out", rows[n].table.place(rows[n].own)));
        (points[n].radius, points[n].transitions) = (0.0, [0.0; 2]);
    };
    if points[0].radius > 0.0 {
        straighten(points, 0, "no row comes before it");
    }
    if points[last].radius == 0.0 {
        return Ok(());
    }
    let Some(degrees) = published.last_deflection() else {
        straighten(points, last, "no row comes after it, and no deflection says how it turns");
        return Ok(());
    };
    let ([sine, cosine], [before, at]) =
        (sin_cos_degrees(degrees), [last - 1, last].map(|n| DVec2::from(points[n].at.0)));
    let bend = Bend::new(&points[last], DVec2::new(cosine, sine))
        .map_err(|error| rows[last].refuse(error.cause()))?;
    let leaving = turned((at - before).normalize_or(DVec2::X), DVec2::new(cosine, sine));
    let at = PlanPoint((at + leaving * bend.tangents[1].at_least(0.002)).into());
    points.push(Intersection { at, radius: 0.0, transitions: [0.0; 2], ..points[last] });
    Ok(())
}

pub fn read(table: &Table, warnings: &mut Vec<String>) -> Result<AlignmentSpec> {
    let rows = Rows::of(table, &[Key::North, Key::East, Key::Radius, Key::Chainage]);
    let mut points = rows.iter().map(Rows::point).collect::<Result<Vec<_>>>()?;
    if points.len() < 2 {
        return Err(rows[0].refuse("is the only point; a line takes a start and an end"));
    }
    let is_near =
        |own: &Intersection| (0..2).all(|axis| (own.at.0[axis] - points[0].at.0[axis]).abs() < 3.0);
    if points.iter().all(is_near)
        && points[0].at.0.iter().all(|own| (1e-3..=180.0).contains(&own.abs()))
    {
        return Err(rows[0].refuse("the coordinates look like degrees, and a table's are lengths; save the line as GeoJSON or GPX"));
    }
    for (own, _) in
        rows.iter().zip(&points).take(points.len() - 1).skip(1).filter(|own| own.1.radius == 0.0)
    {
        warnings.push(format!(
            "{}: has no radius, so the straights meet at an angle",
            table.place(own.own)
        ));
    }
    let mut published = Published::new(&rows, &points);
    // The rest is checked with these mended, so that all of a table's faults show at once.
    let wrong = published.mend_coordinates(&mut points);
    published.check_legs();
    let mut spec = AlignmentSpec::default();
    let built = end(&published, &mut points, warnings).and_then(|()| {
        spec.points = points;
        Alignment::new(&spec, None).map_err(|error| match index_in(error.place(), "points[") {
            Some(n) => Error::new(
                error.kind(),
                table.place(rows[n.min(rows.len() - 1)].own),
                error.cause(),
            ),
            None => Error::new(error.kind(), "the table", error.cause()),
        })
    });
    if let Ok(alignment) = &built {
        spec.chainage = published.check_curves(alignment, &spec.points)?;
    }
    let found = published.findings();
    let mut faults = wrong.into_iter().chain(built.err());
    let Some(first) = faults.next() else {
        warnings.extend(found);
        return Ok(spec);
    };
    let others = faults.map(|error| error.to_string()).chain(found).chain(warnings.drain(..));
    let lines: Vec<_> = [first.cause().to_owned()].into_iter().chain(others).collect();
    Err(Error::new(first.kind(), first.place(), lines.join("\n")))
}
