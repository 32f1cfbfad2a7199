//! Tables of intersection points, of grade points and of markers, as people save them.

pub mod cells;
mod columns;
mod grades;
mod markers;
mod points;
mod published;
mod sheet;
mod table;
mod xlsx;

use super::Survey;
use super::draft::Draft;
use crate::error::{Error, Result, shown};
use columns::{GRADES, Key, MARKERS, POINTS, Words};
use sheet::{Sheet, sheets};
use table::Table;

/// A kind of table.
struct Kind {
    words: &'static Words,
    is_whole: fn(&Table) -> bool,
    needs: &'static str,
}

const OF_POINTS: Kind = Kind {
    words: POINTS,
    is_whole: |table| table.has(Key::North) && table.has(Key::East),
    needs: "a northing and an easting, such as X and Y, or N and E",
};

const OF_GRADES: Kind = Kind {
    words: GRADES,
    is_whole: |table| table.has(Key::Chainage) && table.has(Key::Height),
    needs: "a chainage and a height, such as 桩号 and 高程",
};

const OF_MARKERS: Kind = Kind {
    words: MARKERS,
    is_whole: |table| {
        table.has(Key::Kind) && (table.has(Key::Chainage) || table.has(Key::Distance))
    },
    needs: "a type and a chainage",
};

impl Kind {
    /// The table of the sheet called `wanted`, or else of the first that has one.
    fn find(
        &self,
        sheets: &[Sheet],
        wanted: Option<&str>,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Table>> {
        let table = |sheet| Some((sheet, Table::find(sheet, self.words, &self.is_whole)?));
        let mut all: Vec<(&Sheet, _)> = sheets.iter().filter_map(table).collect();
        let chosen = all.iter().position(|own| wanted.is_some() && own.0.name.as_deref() == wanted);
        for name in
            all.iter().skip(1).filter_map(|own| own.0.name.as_ref()).filter(|_| chosen.is_none())
        {
            warnings.push(format!(
                "sheet `{}`: is not read, as an earlier one has such a table",
                shown(name)
            ));
        }
        if all.is_empty() {
            return Ok(None);
        }
        let (sheet, mut table) = all.swap_remove(chosen.unwrap_or(0));
        table.settle(sheet, warnings)?;
        Ok(Some(table))
    }

    fn read(
        &self,
        sheets: &[Sheet],
        wanted: Option<&str>,
        warnings: &mut Vec<String>,
    ) -> Result<Table> {
        let missing = || {
            Error::input("the header", format_args!("is not found: no row names {}", self.needs))
        };
        self.find(sheets, wanted, warnings)?.ok_or_else(missing)
    }
}

pub fn read_points(bytes: &[u8], name: Option<&str>) -> Result<Survey> {
    let (mut sheets, mut survey) = (sheets(bytes)?, Survey::default());
    let table = OF_POINTS.read(&sheets, name, &mut survey.warnings)?;
    let alignment = points::read(&table, &mut survey.warnings)?;
    let mut draft = Draft::new(name.unwrap_or_default().trim(), "the table".into(), alignment);
    sheets.retain(|sheet| {
        sheet.name.is_some() && Table::find(sheet, POINTS, &OF_POINTS.is_whole).is_none()
    });
    if let Some(table) = OF_GRADES.find(&sheets, None, &mut survey.warnings)? {
        grades::read(&table, &mut draft, &mut survey.warnings)?;
    }
    survey.drafts.push(draft);
    Ok(survey)
}

pub fn read_grades(bytes: &[u8], draft: &mut Draft, warnings: &mut Vec<String>) -> Result<()> {
    grades::read(&OF_GRADES.read(&sheets(bytes)?, None, warnings)?, draft, warnings)
}

pub fn read_markers(bytes: &[u8], draft: &mut Draft, warnings: &mut Vec<String>) -> Result<()> {
    markers::read(&OF_MARKERS.read(&sheets(bytes)?, None, warnings)?, draft)
}
