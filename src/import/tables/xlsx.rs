//! The cells of an xlsx workbook (ECMA-376), as text. A number that is shown as a percentage keeps
//! its sign, as a grade of 3.5% must not be read as 0.035%.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheet::{MAX_CELLS, MAX_COLUMNS, Row, Sheet, too_large};
use crate::error::{Error, Result, shown};
use crate::import::MAX_TABLE_BYTES;
use crate::import::xml::{Tag, Xml};
use crate::math::inserted;

const MAX_SHEETS: usize = 256;

struct Workbook<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's name, by its plain path.
    names: BTreeMap<String, String>,
    /// The bytes that may still be unpacked.
    room: u64,
}

/// Is given each element, and returns whether it has read to its end.
type Visitor<'a> = &'a mut dyn FnMut(&mut Xml, &Tag) -> Result<bool>;

impl Workbook<'_> {
    /// Walks a part, if the workbook has it.
    fn walk(&mut self, path: &str, visit: Visitor) -> Result<()> {
        let Some(name) = self.names.get(&plain_path(path)) else { return Ok(()) };
        let mut part = self.archive.by_name(name).map_err(damaged)?.take(self.room);
        let mut walk = || {
            let (mut xml, mut depth) = (Xml::new(&mut part), 0);
            loop {
                match xml.child()? {
                    Some(tag) => depth += u32::from(!visit(&mut xml, &tag)?),
                    None if depth == 0 => return Ok(()),
                    None => depth -= 1,
                }
            }
        };
        let walked = walk().map_err(|error: Error| Error::new(error.kind(), shown(path), error));
        self.room = part.limit();
        if self.room == 0 { Err(too_large()) } else { walked }
    }
}

/// Parts are named in any case, and some programs write `\`, `./` or `../` in their paths.
fn plain_path(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/").to_lowercase()
}

fn damaged(error: zip::result::ZipError) -> Error {
    Error::input("the file", format_args!("is a damaged workbook, or cut short: {error}"))
}

/// A string's text, without its phonetic guides.
fn rich_text(xml: &mut Xml) -> Result<String> {
    let mut text = String::new();
    while let Some(tag) = xml.child()? {
        match tag.name.as_str() {
            "t" => text += &xml.text()?,
            "r" => text += &rich_text(xml)?,
            _ => xml.skip()?,
        }
    }
    Ok(text)
}

/// For each style, whether it shows a percentage.
fn percentages(book: &mut Workbook) -> Result<Vec<bool>> {
    let (mut formats, mut styles) = (BTreeMap::new(), Vec::new());
    formats.extend(["9", "10"].map(|id| (id.to_owned(), String::from("%"))));
    book.walk("xl/styles.xml", &mut |xml, tag| {
        if tag.name == "numFmt" {
            let code = tag.get("formatCode").unwrap_or_default().replace("\\%", "");
            formats.insert(
                tag.get("numFmtId").unwrap_or_default().to_owned(),
                code.split('"').step_by(2).collect(),
            );
        }
        while let Some(style) = if tag.name == "cellXfs" { xml.child()? } else { None } {
            styles.push(
                style
                    .get("numFmtId")
                    .and_then(|id| formats.get(id))
                    .is_some_and(|code| code.contains('%')),
            );
            xml.skip()?;
        }
        Ok(tag.name == "cellXfs")
    })?;
    Ok(styles)
}

fn cell(xml: &mut Xml, tag: &Tag, strings: &[String], percentages: &[bool]) -> Result<String> {
    let (mut text, mut is_formula) = (String::new(), false);
    while let Some(child) = xml.child()? {
        is_formula |= child.name == "f";
        match child.name.as_str() {
            "v" => text = xml.text()?,
            "is" => text = rich_text(xml)?,
            _ => xml.skip()?,
        }
    }
    let index = |text: &str| text.trim().parse::<usize>().ok();
    let is_percentage =
        tag.get("s").and_then(index).and_then(|n| percentages.get(n)) == Some(&true);
    Ok(match (tag.get("t").unwrap_or("n"), text.trim().parse::<f64>()) {
        ("s", _) => {
            index(&text).and_then(|n| strings.get(n)).map_or("#REF!", String::as_str).to_owned()
        }
        ("n", Ok(number)) if is_percentage => format!("{number}e2%"),
        ("n", Ok(number)) => number.to_string(),
        ("n", _) if is_formula => "=(a formula that was never computed)".to_owned(),
        _ => text,
    })
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = inserted(archive.file_names().map(|name| (plain_path(name), name.to_owned())));
    let mut book = Workbook { archive, names, room: MAX_TABLE_BYTES };
    let pairs = |book: &mut Workbook, path, name, keys: [&str; 2]| {
        let mut all = Vec::new();
        book.walk(path, &mut |_, tag| {
            let is_wanted =
                tag.name == name && tag.get("state").is_none_or(|state| state == "visible");
            all.extend(
                (is_wanted && all.len() < MAX_SHEETS)
                    .then(|| keys.map(|key| tag.get(key).unwrap_or_default().to_owned())),
            );
            Ok(false)
        })
        .map(|()| all)
    };
    let listed = pairs(&mut book, "xl/workbook.xml", "sheet", ["name", "id"])?;
    let targets = pairs(&mut book, "xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"])?;
    if listed.is_empty() {
        return Err(Error::input(
            "the file",
            "is a zip archive, but no xlsx workbook; unpack it, or save it as .xlsx",
        ));
    }
    let (mut strings, percentages) = (Vec::new(), percentages(&mut book)?);
    book.walk("xl/sharedStrings.xml", &mut |xml, tag| {
        strings.extend((tag.name == "si").then(|| rich_text(xml)).transpose()?);
        if strings.len() > MAX_CELLS { Err(too_large()) } else { Ok(tag.name == "si") }
    })?;
    let (mut sheets, mut count, mut copied) = (Vec::new(), 0, 0);
    for [name, id] in listed {
        let Some([_, target]) = targets.iter().find(|own| own[0] == id) else { continue };
        let (path, mut rows) = (
            target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned),
            Vec::<Row>::new(),
        );
        book.walk(&path, &mut |xml, tag| {
            if tag.name == "row" {
                let next = rows.last().map_or(1, |last| last.number + 1);
                rows.push(Row {
                    number: tag
                        .get("r")
                        .and_then(|own| own.parse::<u32>().ok())
                        .map_or(next, u64::from),
                    cells: Vec::new(),
                });
                count += 1;
            }
            let Some(Row { cells, .. }) = rows.last_mut().filter(|_| tag.name == "c") else {
                return if count > MAX_CELLS { Err(too_large()) } else { Ok(false) };
            };
            let letters =
                tag.get("r").unwrap_or_default().bytes().take_while(u8::is_ascii_uppercase).take(4);
            let column = letters
                .fold(0, |sum, letter| 26 * sum + usize::from(letter - b'A') + 1)
                .checked_sub(1)
                .unwrap_or(cells.len());
            let text = cell(xml, tag, &strings, &percentages)?;
            if (cells.len()..MAX_COLUMNS).contains(&column)
                && (!text.is_empty() || tag.get("r").is_none())
            {
                (count, copied) = (count + column + 1 - cells.len(), copied + text.len() as u64);
                cells.resize(column, String::new());
                cells.push(text);
            }
            if count > MAX_CELLS || copied > MAX_TABLE_BYTES { Err(too_large()) } else { Ok(true) }
        })?;
        sheets.push(Sheet { name: Some(name), rows, open_quote: None });
    }
    Ok(sheets)
}
