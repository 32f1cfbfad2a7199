//! Players' positions and shots, from CSV of any length.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::kinds::as_utf8;
use super::tables::cells::{Notation, is_blank, number, plain};
use crate::error::{Error, Result, shown, unknown_word};
use crate::sim::audit::{Audit, Shot, Sighting, Stance};
use crate::text::{Allowed, encoding};

/// The bytes that show the encoding and the decimal mark, and the most in a row.
const HEAD: u64 = 1 << 16;
/// The most rows above the header.
const TITLE_ROWS: usize = 100;
const DELIMITERS: [char; 5] = [';', '\t', '|', ',', ' '];
/// Players with names are numbered from here.
const FIRST_NAMED: u32 = 1 << 31;
/// The most players with names.
const MAX_NAMED: usize = 1 << 20;
/// Each column's name, and others that it goes by.
const COLUMNS: [&[&str]; 9] = [
    &["time", "t", "seconds", "timestamp"],
    &["x", "posx", "positionx"],
    &["y", "posy", "positiony"],
    &["z", "posz", "positionz"],
    &["tox", "targetx"],
    &["toy", "targety"],
    &["toz", "targetz"],
    &["player", "playerid", "id", "name"],
    &["stance", "state", "flag"],
];
const NAMES: [&str; 9] = ["time", "x", "y", "z", "to_x", "to_y", "to_z", "player", "stance"];

/// A row of a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TraceRow {
    /// One without a target.
    Sighting(Sighting),
    /// One with `to_x`, `to_y` and `to_z`.
    Shot(Shot),
}

impl Audit {
    /// Judges a row of a [`Trace`].
    ///
    /// # Errors
    /// As [`Audit::sighting`].
    pub fn row(&mut self, row: &TraceRow) -> Result<()> {
        match row {
            TraceRow::Sighting(sighting) => self.sighting(sighting),
            TraceRow::Shot(shot) => self.shot(shot),
        }
    }
}

/// Reads rows of `time,x,y,z` as a stream. A header may give them in any order, and add `player`, `stance`,
/// and `to_x,to_y,to_z` for shots.
pub struct Trace<'a> {
    input: Box<dyn BufRead + 'a>,
    line: Vec<u8>,
    after_cr: bool,
    row: u64,
    delimiter: char,
    notation: Notation,
    /// Where each of [`COLUMNS`] is, and how many cells a row has.
    columns: [Option<usize>; 9],
    width: usize,
    /// The first row, if it is no header.
    first: Option<Vec<String>>,
    numbers: BTreeMap<String, u32>,
    names: Vec<String>,
    warnings: Vec<String>,
}

fn unread(error: io::Error) -> Error {
    Error::input("the file", format_args!("cannot be read: {error}"))
}

/// A header's cell in lower case, without its punctuation and a unit of metres or seconds.
fn key(cell: &str) -> String {
    let cell = plain(cell).to_lowercase();
    let units = ["(s)", "[s]", "_s", "(m)", "[m]", "_m"];
    let bare = units.iter().find_map(|unit| cell.strip_suffix(unit)).unwrap_or(&cell);
    bare.chars().filter(|own| own.is_alphanumeric()).collect()
}

/// `None` if a quote is left open.
fn cells(line: &str, delimiter: char) -> Option<Vec<String>> {
    let (mut all, mut cell, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '"' if is_quoted && characters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if is_quoted || cell.trim().is_empty() => is_quoted = !is_quoted,
            ' ' if !is_quoted && delimiter == ' ' && cell.is_empty() => {}
            _ if character == delimiter && !is_quoted => all.push(std::mem::take(&mut cell)),
            _ => cell.push(character),
        }
    }
    all.push(cell);
    (!is_quoted).then_some(all)
}

fn is_figure(cell: &str) -> bool {
    number(&plain(cell).replace(',', "."), Notation::Point).is_ok()
}

/// Whether a line names the time, x, y and z.
fn is_header(line: &str) -> bool {
    let mut splits = DELIMITERS.into_iter().filter_map(|mark| cells(line, mark));
    splits.any(|all| {
        COLUMNS[..4].iter().all(|names| all.iter().any(|cell| names.contains(&&*key(cell))))
    })
}

/// Whether a line is four figures or more, and so no title.
fn is_row(line: &str) -> bool {
    let mut splits = DELIMITERS.into_iter().filter_map(|mark| cells(line, mark));
    splits.any(|all| all.len() >= 4 && all[..4].iter().all(|cell| is_figure(cell)))
}

impl<'a> Trace<'a> {
    /// Reads the header, which may have titles above it. The file is in Unicode, GBK or Windows-1252, with commas, semicolons, tabs, bars
    /// or spaces between its cells.
    ///
    /// # Errors
    /// If it cannot be read, is empty, or lacks a column.
    pub fn new(file: impl Read + 'a) -> Result<Self> {
        Self::over(Box::new(file))
    }

    fn over(mut file: Box<dyn Read + 'a>) -> Result<Self> {
        let mut head = Vec::new();
        (&mut file).take(HEAD).read_to_end(&mut head).map_err(unread)?;
        let encoding = encoding(&head, (head.len() as u64) < HEAD, Allowed::Any)?;
        let sample = encoding.decode(&head).0.into_owned();
        let text = as_utf8(Cursor::new(head).chain(file), encoding);
        let (line, numbers, names, warnings) = Default::default();
        let mut own = Self {
            input: Box::new(BufReader::with_capacity(HEAD as usize, text)),
            line,
            after_cr: false,
            row: 0,
            delimiter: ',',
            notation: Notation::Point,
            columns: [Some(0), Some(1), Some(2), Some(3), None, None, None, None, None],
            width: 4,
            first: None,
            numbers,
            names,
            warnings,
        };
        let mut first = own
            .next_line()?
            .ok_or_else(|| Error::input("the file", "is empty; give rows of time,x,y,z"))?;
        // Titles are skipped only if a header follows, so that a faulty header is still named.
        if sample.split(['\n', '\r']).take(2 * TITLE_ROWS).any(is_header) {
            while !is_header(&first) && !is_row(&first) {
                let Some(next) = own.next_line()? else { break };
                first = next;
            }
        }
        let splits = |mark: &char| cells(&first, *mark).is_some_and(|all| all.len() >= 4);
        own.delimiter = DELIMITERS.into_iter().find(splits).unwrap_or(',');
        let rows = sample.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
        let sample: Vec<_> = rows.filter_map(|line| cells(line, own.delimiter)).collect();
        own.read_header(own.split(&first)?)?;
        let figures =
            sample.iter().flat_map(|row| own.columns[..7].iter().filter_map(|&n| row.get(n?)));
        own.notation = Notation::of(figures.map(|cell| cell.trim()));
        Ok(own)
    }

    fn read_header(&mut self, header: Vec<String>) -> Result<()> {
        if header.iter().any(|cell| is_figure(cell)) {
            self.first = Some(header);
            return Ok(());
        }
        (self.columns, self.width) = ([None; 9], header.len());
        for (n, cell) in header.iter().enumerate() {
            match COLUMNS.iter().position(|names| names.contains(&&*key(cell))) {
                Some(column) if self.columns[column].is_some() => {
                    return Err(self.refuse(
                        &shown(cell),
                        format!("is a second `{}`; remove one", NAMES[column]),
                    ));
                }
                Some(column) => self.columns[column] = Some(n),
                None if is_blank(&plain(cell)) => {}
                None => self.warnings.push(format!(
                    "row {}: left out the {}",
                    self.row,
                    unknown_word("column", cell, NAMES.into_iter())
                )),
            }
        }
        let needed = if self.columns[4..7] == [None; 3] { 4 } else { 7 };
        match self.columns[..needed].iter().position(Option::is_none) {
            Some(column) => Err(self.refuse(
                NAMES[column],
                "there is no such column; give time,x,y,z in seconds and metres",
            )),
            None => Ok(()),
        }
    }

    fn refuse(&self, column: &str, cause: impl std::fmt::Display) -> Error {
        Error::input(
            format_args!("row {}{}{column}", self.row, if column.is_empty() { "" } else { ", " }),
            cause,
        )
    }

    fn split(&self, line: &str) -> Result<Vec<String>> {
        cells(line, self.delimiter).ok_or_else(|| self.refuse("", "a quote is left open"))
    }

    /// The next that is not empty or a comment. Lines end in LF, CR LF or CR.
    fn next_line(&mut self) -> Result<Option<String>> {
        loop {
            let buffer = self.input.fill_buf().map_err(unread)?;
            let skipped =
                usize::from(std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n'));
            let (is_last, end) = (
                buffer.is_empty(),
                buffer[skipped..].iter().position(|byte| b"\r\n".contains(byte)),
            );
            let taken = skipped + end.unwrap_or(buffer.len() - skipped);
            self.line.extend(&buffer[skipped..taken]);
            self.after_cr = buffer.get(taken) == Some(&b'\r');
            self.input.consume(taken + usize::from(end.is_some()));
            if self.line.len() as u64 > HEAD {
                return Err(Error::limit(
                    format_args!("row {}", self.row + 1),
                    "is over the limit of 64 KiB",
                ));
            }
            if end.is_none() && !is_last {
                continue;
            }
            let line = String::from_utf8_lossy(&self.line)
                .trim_matches([' ', '\0', '\x1a', '\u{feff}'])
                .to_owned();
            self.line.clear();
            self.row += u64::from(!is_last || !line.is_empty());
            let is_empty = line.chars().all(|own| own.is_whitespace() || ",;|\"".contains(own));
            let is_comment = super::is_comment(&line) && self.columns[7] != Some(0);
            // Excel's hint at the delimiter.
            let is_hint = self.row == 1 && line.starts_with("sep=");
            if !(is_empty || is_comment || is_hint) {
                return Ok(Some(line));
            }
            if is_last {
                return Ok(None);
            }
        }
    }

    /// The next row, or `None` at the end.
    ///
    /// # Errors
    /// If it cannot be read. The place is its row and its column.
    pub fn next_row(&mut self) -> Result<Option<TraceRow>> {
        let row = match self.first.take() {
            Some(first) => first,
            None => match self.next_line()? {
                Some(line) => self.split(&line)?,
                None => return Ok(None),
            },
        };
        // Such as a decimal comma makes.
        if row.iter().skip(self.width).any(|cell| !cell.trim().is_empty()) {
            return Err(self.refuse("", format!("has {} cells, not {}", row.len(), self.width)));
        }
        let cell = |column: usize| {
            self.columns[column].and_then(|n| row.get(n)).map_or("", |own| own.trim())
        };
        let figure = |column: usize| {
            let is_simple = matches!(self.notation, Notation::Point | Notation::Unknown);
            match cell(column).parse::<f64>() {
                Ok(value) if is_simple && value.is_finite() => Ok(value + 0.0),
                _ if cell(column).is_empty() => Err(self.refuse(NAMES[column], "is empty")),
                _ => number(&plain(cell(column)), self.notation)
                    .map(|own| own.value)
                    .map_err(|cause| self.refuse(NAMES[column], cause)),
            }
        };
        let (time, position) = (figure(0)?, [figure(1)?, figure(2)?, figure(3)?]);
        let is_shot =
            (4..7).any(|column| !cell(column).is_empty() && !is_blank(&plain(cell(column))));
        let target =
            is_shot.then(|| Ok::<_, Error>([figure(4)?, figure(5)?, figure(6)?])).transpose()?;
        let stance = self.stance(cell(8))?;
        let player = if self.columns[7].is_some() { self.player(cell(7))? } else { 0 };
        Ok(Some(match target {
            Some(to) => TraceRow::Shot(Shot::new(player, time, position, to)),
            None => TraceRow::Sighting(Sighting::new(player, time, position).with(stance)),
        }))
    }

    fn stance(&self, cell: &str) -> Result<Stance> {
        if cell.is_empty() || is_blank(&plain(cell)) {
            return Ok(Stance::OnFoot);
        }
        let word = key(cell);
        let is_it =
            |own: &Stance| key(own.name()) == word || own.name().rsplit('_').next() == Some(&word);
        let unknown = || {
            self.refuse(
                "stance",
                unknown_word("stance", cell, Stance::ALL.map(Stance::name).into_iter()),
            )
        };
        Stance::ALL.into_iter().find(is_it).ok_or_else(unknown)
    }

    fn player(&mut self, cell: &str) -> Result<u32> {
        let is_plain = |number: &u32| {
            *number < FIRST_NAMED
                && !cell.starts_with('+')
                && (cell == "0" || !cell.starts_with('0'))
        };
        if let Some(known) =
            cell.parse().ok().filter(is_plain).or_else(|| self.numbers.get(cell).copied())
        {
            return Ok(known);
        }
        let cause = match cell {
            "" => "is empty",
            _ if cell.contains('\u{fffd}') => "is not in the file's encoding; save it as UTF-8",
            _ if cell.len() > 256 => "is over the limit of 256 bytes",
            _ if self.names.len() == MAX_NAMED => "is one over the limit of 1,048,576 names",
            _ => {
                self.names.push(cell.to_owned());
                return Ok(*self
                    .numbers
                    .entry(cell.to_owned())
                    .or_insert(FIRST_NAMED + self.names.len() as u32 - 1));
            }
        };
        Err(self.refuse("player", cause))
    }

    /// The number of the row that was read last, as an editor shows it.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// A player as the file has it. Numbers under 2³¹ stand for themselves, and names are numbered from there.
    pub fn player_name(&self, player: u32) -> String {
        let name = player.checked_sub(FIRST_NAMED).and_then(|n| self.names.get(n as usize));
        name.cloned().unwrap_or_else(|| player.to_string())
    }

    /// The columns that were left out, each as `place: cause`.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The same error, at the row that was read last.
    pub fn at_row(&self, error: &Error) -> Error {
        Error::new(error.kind(), format_args!("row {}, {}", self.row, error.place()), error.cause())
    }
}
