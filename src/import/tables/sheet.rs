//! A file's rows of cells, whether it is CSV or a workbook.

use super::xlsx;
use crate::error::{Error, Result};
use crate::import::{MAX_TABLE_BYTES, kinds};

/// The most cells that are read of one sheet, and the most in a row.
pub const MAX_CELLS: usize = 1 << 21;
pub const MAX_COLUMNS: usize = 1024;

#[derive(Default)]
pub struct Row {
    /// As an editor or a spreadsheet shows it.
    pub number: u64,
    pub cells: Vec<String>,
}

#[derive(Default)]
pub struct Sheet {
    /// A workbook's sheets have one.
    pub name: Option<String>,
    pub rows: Vec<Row>,
    /// A row in which a quote runs on over other rows.
    pub open_quote: Option<u64>,
}

pub fn too_large() -> Error {
    Error::limit("the table", format_args!("is over the limit of 64 MiB, or of {MAX_CELLS} cells"))
}

/// A workbook's sheets; or a text, as each delimiter would divide it.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if bytes.len() as u64 > MAX_TABLE_BYTES {
        return Err(too_large());
    }
    if bytes.is_empty() {
        return Err(Error::input("the file", "is empty"));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return xlsx::sheets(bytes);
    }
    if bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0]) {
        let cause = "is an old .xls workbook, or has a password; save it as .xlsx or CSV";
        return Err(Error::input("the file", cause));
    }
    let text = kinds::table_text(bytes)?;
    [b';', b'\t', b',', b'|']
        .into_iter()
        .filter(|mark| text.as_bytes().contains(mark))
        .map(|mark| divided(&text, mark))
        .collect()
}

fn divided(text: &str, delimiter: u8) -> Result<Sheet> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut sheet, mut count) = (Sheet::default(), 0);
    for record in reader.records() {
        let record = record.map_err(|error| Error::input("the table", error))?;
        // A record's position lies before the empty lines that precede it.
        let number = record.position().map_or(0, |at| {
            at.line()
                + text.as_bytes()[at.byte() as usize..]
                    .iter()
                    .take_while(|&&byte| byte == b'\n')
                    .count() as u64
        });
        let swallows = |cell: &str| {
            cell.lines()
                .skip(1)
                .any(|line| line.bytes().filter(|&byte| byte == delimiter).count() >= 2)
        };
        sheet.open_quote = sheet.open_quote.or(record.iter().any(swallows).then_some(number));
        count += record.len();
        if count > MAX_CELLS {
            return Err(too_large());
        }
        // With a space after each delimiter, a quote no longer opens its cell.
        let unquoted = |cell: &str| {
            cell.trim()
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'))
                .unwrap_or(cell)
                .to_owned()
        };
        sheet
            .rows
            .push(Row { number, cells: record.iter().take(MAX_COLUMNS).map(unquoted).collect() });
    }
    Ok(sheet)
}
