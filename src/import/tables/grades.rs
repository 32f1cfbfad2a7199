//! A table of grade points. Where a height or a chainage is missing, the grade before it gives it.

use super::cells::Figure;
use super::columns::Key;
use super::points::Rows;
use super::published::agrees;
use super::table::{Cell, Table};
use crate::error::{Error, Result};
use crate::import::draft::Draft;
use crate::import::index_in;
use crate::math::Lanes;
use crate::route::alignment::grades::Vertex;
use crate::route::alignment::spec::{At, GradePoint, VerticalCurve};

/// Percent, per mille, and a plain ratio.
const GRADE_UNITS: [f64; 3] = [0.01, 0.001, 1.0];
/// A line that runs further than these metres past its profile gets a warning.
const UNCOVERED: f64 = 1.0;

struct Legs<'a> {
    rows: &'a [Rows<'a>],
    /// 1 if a leg's figures stand in the row at its end, and 0 if in that at its start.
    lag: usize,
}

impl<'a> Legs<'a> {
    /// Of the leg that ends at a point.
    fn cell(&self, n: usize, key: Key) -> Option<Cell<'a>> {
        self.rows[n.checked_sub(1)? + self.lag].cell(key)
    }

    fn grade(&self, n: usize, unit: Option<f64>) -> Result<Option<Figure>> {
        let Some(cell) = self.cell(n, Key::Grade) else { return Ok(None) };
        let (figure, own) = cell.number()?;
        let unit = own.or(unit).or((figure.value == 0.0).then_some(1.0));
        Ok(Some(
            figure.times(unit.ok_or_else(|| cell.refuse("may be % or ‰; put one in the header"))?),
        ))
    }

    /// The unit in which the first grade that lies between two heights is right.
    fn unit(&self) -> Option<f64> {
        (1..self.rows.len()).find_map(|n| {
            let [heights, chainages] =
                [Key::Height, Key::Chainage].map(|key| [n - 1, n].map(|n| self.rows[n].cell(key)));
            let rise = heights[1]?.length().ok()?.value - heights[0]?.length().ok()?.value;
            let run = chainages[1]?.chainage().ok()?.value - chainages[0]?.chainage().ok()?.value;
            let stated = self.cell(n, Key::Grade)?.number().ok()?.0.value;
            GRADE_UNITS
                .into_iter()
                .find(|unit| (0.5..2.0).contains(&(stated * unit * run / rise).abs()))
        })
    }
}

pub fn read(table: &Table, draft: &mut Draft, warnings: &mut Vec<String>) -> Result<()> {
    let is_staggered =
        table.records.iter().step_by(2).all(|own| table.cell(own, Key::Grade).is_none());
    let leading = [Key::Chainage, Key::Height, Key::Radius, Key::Grade];
    let rows = Rows::of(table, &leading[..if is_staggered { 3 } else { 4 }]);
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let has_leg = |own: &Rows| own.cell(Key::Grade).or(own.cell(Key::Spacing)).is_some();
    let legs = Legs { rows: &rows, lag: usize::from(!has_leg(first) && has_leg(last)) };
    let (plan, unit) = (draft.built()?, legs.unit());
    let (mut vertices, mut profile) = (Vec::<Vertex>::new(), Vec::new());
    for (n, own) in rows.iter().enumerate() {
        let before = vertices.last().copied().unwrap_or_default();
        let spacing = legs.cell(n, Key::Spacing).map(|cell| cell.length()).transpose()?;
        let at = match (own.cell(Key::Chainage), spacing) {
            (Some(cell), _) => At::Chainage(cell.chainage()?.value),
            (_, Some(spacing)) => At::distance(before.s + spacing.value),
            _ => return Err(own.refuse("has no chainage, and the grade before it no length")),
        };
        let s = plan.locate(at).map_err(|error| own.refuse(error.cause()))?;
        let height = match own.length(Key::Height)? {
            Some(height) => height.value,
            None => {
                let grade = legs
                    .grade(n, unit)?
                    .ok_or_else(|| own.refuse("has no height, and no grade before it"))?;
                before.value + grade.value * (s - before.s)
            }
        };
        let (radius, stated) =
            (own.radius()?, own.length(Key::Length)?.map_or(0.0, |own| own.value.abs()));
        let length = if radius == 0.0 { stated } else { 0.0 };
        vertices.push(Vertex { s, value: height, radius, length, circular: false });
        profile.push(GradePoint { at, height, radius, length, curve: VerticalCurve::Parabola });
    }
    let old = std::mem::replace(&mut draft.alignment.profile, profile);
    if let Err(error) = draft.built() {
        draft.alignment.profile = old;
        let row = index_in(error.place(), "profile[").map(|n| table.place(rows[n].own));
        return Err(Error::new(error.kind(), row.unwrap_or("the table".into()), error.cause()));
    }
    check(&legs, &vertices, unit, warnings);
    let uncovered = vertices[0].s.greater(plan.length() - vertices[vertices.len() - 1].s);
    if uncovered > UNCOVERED && vertices.len() > 1 {
        warnings.push(format!("the table: the line goes on for {uncovered:.3} m beyond its grades, and the nearest runs on"));
    }
    Ok(())
}

/// Holds the redundant columns against the heights and the chainages.
fn check(legs: &Legs, vertices: &[Vertex], unit: Option<f64>, warnings: &mut Vec<String>) {
    const SOURCE: &str = "the heights and chainages give";
    for n in 1..vertices.len() {
        let (vertex, run) = (vertices[n], vertices[n].s - vertices[n - 1].s);
        let grade = vertices[n - 1].grade_to(&vertex);
        if let Some(cell) = legs.cell(n, Key::Grade) {
            let fits =
                |own: Figure| (own.value - grade).abs() <= own.digit.at_most(1e-4) + 0.02 / run;
            if !legs.grade(n, unit).is_ok_and(|own| own.is_some_and(fits)) {
                warnings.push(cell.contradicts(SOURCE, format_args!("{:.3}%", 100.0 * grade)));
            }
        }
        let next = vertices.get(n + 1).map_or(grade, |next| vertex.grade_to(next));
        let tangent = vertex.reaches([grade, next])[0];
        let lengths = [
            (legs.cell(n, Key::Spacing), run),
            (legs.rows[n].cell(Key::Tangent(2)), tangent),
            (legs.rows[n].cell(Key::Length), 2.0 * tangent),
            (legs.rows[n].cell(Key::External), 0.25 * tangent * (next - grade).abs()),
        ];
        for (cell, value) in lengths.into_iter().filter_map(|(cell, value)| Some((cell?, value))) {
            // Heights are rounded to the millimetre at best, and a wide curve magnifies that.
            let fits = |own: Figure| {
                agrees(Figure { value: own.value.abs(), ..own }, value, 0.002 * vertex.radius / run)
            };
            if !cell.length().is_ok_and(fits) {
                warnings.push(cell.contradicts(SOURCE, format_args!("{value:.3}")));
            }
        }
    }
}
