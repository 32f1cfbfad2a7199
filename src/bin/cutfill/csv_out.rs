//! CSV that holds users' text.

use std::io::{self, Write};

use crate::failure::Outcome;

pub struct Table<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Table<'a> {
    pub fn new(out: &'a mut dyn Write, header: &str) -> Outcome<Self> {
        let mut table = Self(csv::Writer::from_writer(out));
        table.row(header.split(',').map(str::to_owned))?;
        Ok(table)
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) -> Outcome {
        Ok(self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?)
    }

    pub fn finish(mut self) -> Outcome {
        Ok(self.0.flush()?)
    }
}

/// A spreadsheet would run a name that begins like a formula. An apostrophe keeps it text.
pub fn as_text(name: &str) -> String {
    let runs = name.starts_with(['\t', '\r', '\n'])
        || name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if runs { "'" } else { "" })
}
