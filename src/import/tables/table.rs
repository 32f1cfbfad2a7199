//! A sheet under its header: rows whose cells are asked for by their meaning.

use std::fmt::Display;

use super::cells::{self, Angle, Figure, Notation, is_blank, plain};
use super::columns::{Key, Words, meaning, unit};
use super::sheet::Sheet;
use crate::error::{Error, Result, shown};

/// The rows among which a header is looked for, and the most that it takes.
const TITLE_ROWS: usize = 100;
const HEADER_ROWS: usize = 3;

struct Column {
    header: String,
    key: Option<Key>,
    unit: Option<f64>,
}

pub struct Record {
    pub number: u64,
    /// As they were written, and plain. What says that there is nothing is empty.
    cells: Vec<[String; 2]>,
}

pub struct Table {
    sheet: Option<String>,
    columns: Vec<Column>,
    pub records: Vec<Record>,
    notation: Notation,
    /// The metres in a length whose column names no unit.
    metres: f64,
}

fn has_digit_first(text: &str) -> bool {
    text.trim_start_matches(['-', '+', '.']).starts_with(|own: char| own.is_ascii_digit())
        || cells::chainage(text, Notation::Point, 1.0).is_ok()
}

/// The columns under some rows of headers. A merged cell has its text only in its first column.
fn columns(rows: &[Vec<String>], words: &Words) -> Vec<Column> {
    let (mut all, mut group) = (Vec::<Column>::new(), String::new());
    for n in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let mut parts: Vec<_> = rows
            .iter()
            .filter_map(|row| row.get(n))
            .filter(|own| !own.is_empty())
            .cloned()
            .collect();
        if parts.len() > 1
            && unit(&parts[parts.len() - 1].trim_matches(['(', ')', '[', ']']).to_lowercase())
                .is_some()
        {
            let unit = parts.pop().unwrap_or_default();
            parts.iter_mut().for_each(|part| *part = format!("{part} {unit}"));
        }
        if rows[0].get(n).is_some_and(|own| !own.is_empty()) {
            group = if parts.len() > 1 { parts[0].clone() } else { String::new() };
        }
        let header = parts.last().cloned().unwrap_or_default();
        let tries = [format!("{group} {header}"), header.clone(), group.clone()];
        let found = tries.iter().filter(|_| !header.is_empty()).find_map(|own| meaning(words, own));
        all.push(Column { header, key: found.map(|own| own.0), unit: found.and_then(|own| own.1) });
    }
    // Beside X and Y, or after another E, an E is the external distance.
    let is_east = |own: &Column| own.key == Some(Key::East);
    if all.iter().filter(|own| is_east(own)).count() > 1 {
        let is_bare = |own: &&mut Column| {
            own.header
                .to_lowercase()
                .split(|own: char| !own.is_alphanumeric())
                .filter(|part| !part.is_empty() && unit(part).is_none())
                .eq(["e"])
        };
        all.iter_mut()
            .rev()
            .filter(|own| is_east(own))
            .filter(is_bare)
            .take(1)
            .for_each(|own| own.key = Some(Key::External));
    }
    for pair in [Key::Transition, Key::Parameter, Key::Tangent] {
        if all.iter().filter(|own| own.key == Some(pair(2))).count() == 2 {
            all.iter_mut()
                .filter(|own| own.key == Some(pair(2)))
                .zip(0..)
                .for_each(|(own, n)| own.key = Some(pair(n)));
        }
    }
    all
}

impl Table {
    /// `None` if the sheet has no header that `is_whole` accepts.
    pub fn find(sheet: &Sheet, words: &Words, is_whole: &dyn Fn(&Self) -> bool) -> Option<Self> {
        let plain_row =
            |n: usize| sheet.rows[n].cells.iter().map(|cell| plain(cell)).collect::<Vec<_>>();
        let is_text = |row: &Vec<String>| !row.iter().any(|cell| has_digit_first(cell));
        let is_known = |cell: &String| {
            meaning(words, cell).is_some()
                || unit(cell.trim_matches(['(', ')', '[', ']'])).is_some()
        };
        let (mut table, headers, end) =
            (0..sheet.rows.len().min(TITLE_ROWS)).find_map(|first| {
                let rows = (first..sheet.rows.len().min(first + HEADER_ROWS)).map(plain_row);
                let is_header = |(n, row): &(usize, Vec<String>)| {
                    (*n == 0 || is_text(row))
                        && row.iter().filter(|cell| is_known(cell)).count() > usize::from(*n == 0)
                };
                let rows: Vec<_> =
                    rows.enumerate().take_while(is_header).map(|own| own.1).collect();
                let (columns, sheet) = (columns(&rows, words), sheet.name.clone());
                let table = Self {
                    sheet,
                    columns,
                    records: Vec::new(),
                    notation: Notation::Unknown,
                    metres: 1.0,
                };
                let end = first + rows.len();
                is_whole(&table).then_some((table, rows, end))
            })?;
        for (n, row) in sheet.rows.iter().enumerate().skip(end) {
            let cells = plain_row(n);
            // Printed tables number their columns, and repeat their headers on each page.
            let is_numbering = table.records.is_empty()
                && cells.len() > 3
                && cells.iter().zip(1..).all(|(cell, n)| *cell == n.to_string());
            if !is_numbering
                && !headers.contains(&cells)
                && !cells.iter().all(|cell| is_blank(cell))
            {
                let cell = |(written, plain): (&String, String)| {
                    if is_blank(&plain) {
                        Default::default()
                    } else {
                        [written.trim().to_owned(), plain]
                    }
                };
                table.records.push(Record {
                    number: row.number,
                    cells: row.cells.iter().zip(cells).map(cell).collect(),
                });
            }
        }
        let is_figure = |column: &Column| {
            !matches!(
                column.key,
                None | Some(
                    Key::Name
                        | Key::Ignored
                        | Key::Kind
                        | Key::Deflection
                        | Key::Turn(_)
                        | Key::Bearing
                )
            )
        };
        let figures =
            table.records.iter().flat_map(|record| record.cells.iter().zip(&table.columns));
        table.notation =
            Notation::of(figures.filter(|own| is_figure(own.1)).map(|own| own.0[1].as_str()));
        let is_feet = |unit: &f64| (unit - 0.3048).abs() < 1e-5;
        table.metres = table.columns.iter().filter_map(|own| own.unit).find(is_feet).unwrap_or(1.0);
        Some(table)
    }

    /// Refuses what would be misread, and sets aside the rows that are only remarks.
    pub fn settle(&mut self, sheet: &Sheet, warnings: &mut Vec<String>) -> Result<()> {
        if let Some(number) = sheet.open_quote {
            return Err(Error::input(
                format_args!("row {number}"),
                "a quote is not closed, and takes in the rows after it",
            ));
        }
        let header = format!("{}the header", self.prefix());
        for (n, column) in self.columns.iter().enumerate() {
            let is_used = self
                .records
                .iter()
                .any(|record| record.cells.get(n).is_some_and(|cell| !cell[1].is_empty()));
            let twin = self.columns[..n].iter().find(|other| other.key == column.key);
            match (column.key, twin) {
                (None, _) if is_used && !column.header.is_empty() => warnings.push(format!(
                    "{header}: column `{}` is unknown, and is not read",
                    shown(&column.header)
                )),
                (None | Some(Key::Name | Key::Ignored), _) | (_, None) => {}
                (_, Some(twin)) if is_used && self.is_used(twin) && !self.never_differ(twin, n) => {
                    let cause = format_args!(
                        "columns `{}` and `{}` mean the same; remove one",
                        shown(&twin.header),
                        shown(&column.header)
                    );
                    return Err(Error::input(header, cause));
                }
                _ => {}
            }
        }
        let is_total = |cell: &[String; 2]| {
            ["合计", "总计", "小计", "total", "totals", "sum"]
                .contains(&cell[1].to_lowercase().replace([' ', ':'], "").as_str())
        };
        let mut records = std::mem::take(&mut self.records);
        records.retain(|record| !record.cells.iter().any(is_total));
        for record in records {
            let width = self
                .columns
                .iter()
                .rposition(|own| !own.header.is_empty())
                .map_or(0, |last| last + 1);
            if !record.cells.iter().any(|cell| has_digit_first(&cell[1])) {
                let text = record
                    .cells
                    .iter()
                    .find(|cell| !cell[0].is_empty())
                    .map_or("", |cell| &cell[0]);
                warnings.push(format!(
                    "{}row {}: has no figures, and is not read: `{}`",
                    self.prefix(),
                    record.number,
                    shown(text)
                ));
            } else if record.cells.iter().skip(width).any(|cell| has_digit_first(&cell[1])) {
                return Err(self.refuse(&record, "has more figures than the header has columns; is a decimal comma taken for a delimiter?"));
            } else {
                self.records.push(record);
            }
        }
        match self.records.is_empty() {
            true => Err(Error::input(header, "has no rows of figures under it")),
            false => Ok(()),
        }
    }

    fn index(&self, column: &Column) -> usize {
        self.columns.iter().position(|own| std::ptr::eq(own, column)).unwrap_or_default()
    }

    fn is_used(&self, column: &Column) -> bool {
        self.records.iter().any(|record| !record.plain(self.index(column)).is_empty())
    }

    /// As where crests and sags have a column each.
    fn never_differ(&self, column: &Column, other: usize) -> bool {
        let pairs =
            self.records.iter().map(|record| [self.index(column), other].map(|n| record.plain(n)));
        pairs.into_iter().all(|[a, b]| a == b || a.is_empty() || b.is_empty())
    }

    pub fn has(&self, key: Key) -> bool {
        self.columns.iter().any(|own| own.key == Some(key))
    }

    fn prefix(&self) -> String {
        self.sheet.as_ref().map(|name| format!("sheet `{}`, ", shown(name))).unwrap_or_default()
    }

    /// As in "row 7 (JD5)".
    pub fn place(&self, record: &Record) -> String {
        let name = self.name(record).map(|name| format!(" ({})", shown(name)));
        format!("{}row {}{}", self.prefix(), record.number, name.unwrap_or_default())
    }

    /// As it was written, from the last column that has one: the first may only count the rows.
    pub fn name<'a>(&self, record: &'a Record) -> Option<&'a str> {
        let names =
            record.cells.iter().zip(&self.columns).filter(|own| own.1.key == Some(Key::Name));
        let names: Vec<_> =
            names.map(|own| own.0[0].as_str()).filter(|name| !name.is_empty()).collect();
        names
            .iter()
            .find(|name| !name.bytes().all(|own| own.is_ascii_digit()))
            .or(names.last())
            .copied()
    }

    pub fn refuse(&self, record: &Record, cause: impl Display) -> Error {
        Error::input(self.place(record), cause)
    }

    pub fn cell<'a>(&'a self, record: &'a Record, key: Key) -> Option<Cell<'a>> {
        let mut all = self.columns.iter().enumerate().filter(|own| own.1.key == Some(key));
        let (n, column) = all.find(|own| !record.plain(own.0).is_empty())?;
        Some(Cell {
            table: self,
            record,
            header: &column.header,
            text: record.plain(n),
            unit: column.unit,
        })
    }
}

impl Record {
    fn plain(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell[1])
    }
}

/// One that holds something.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    table: &'a Table,
    record: &'a Record,
    header: &'a str,
    pub text: &'a str,
    /// Its column's.
    pub unit: Option<f64>,
}

impl Cell<'_> {
    /// As in "row 7 (JD5), column `Y`".
    pub fn place(&self) -> String {
        format!("{}, column `{}`", self.table.place(self.record), shown(self.header))
    }

    pub fn refuse(&self, cause: impl Display) -> Error {
        Error::input(self.place(), cause)
    }

    /// The warning that it is not what something else gives.
    pub fn contradicts(&self, other: &str, value: impl Display) -> String {
        format!("{}: is {}, but {other} {value}", self.place(), shown(self.text))
    }

    /// The number, and the unit that follows it or heads its column.
    pub fn number(&self) -> Result<(Figure, Option<f64>)> {
        let digits = self.text.trim_end_matches(|own: char| !own.is_ascii_digit() && own != '.');
        let own = unit(&self.text[digits.len()..].trim().to_lowercase());
        let figure =
            cells::number(if own.is_some() { digits } else { self.text }, self.table.notation);
        Ok((figure.map_err(|cause| self.refuse(cause))?, own.or(self.unit)))
    }

    pub fn length(&self) -> Result<Figure> {
        if self.text.ends_with(['%', '‰', '°']) {
            return Err(self.refuse(format!("`{}` is not a length", shown(self.text))));
        }
        self.number().map(|(figure, unit)| figure.times(unit.unwrap_or(self.table.metres)))
    }

    pub fn chainage(&self) -> Result<Figure> {
        let unit = self.unit.or(unit(&self.header.to_lowercase())).unwrap_or(self.table.metres);
        cells::chainage(self.text, self.table.notation, unit).map_err(|cause| self.refuse(cause))
    }

    pub fn angle(&self) -> Result<Angle> {
        cells::angle(self.text, self.unit).map_err(|cause| self.refuse(cause))
    }

    /// Whether its header says that angles to the right are above 0.
    pub fn is_signed(&self) -> bool {
        self.header.to_lowercase().contains("positive")
    }
}
