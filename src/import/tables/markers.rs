//! A table of signals, stops, posts and platforms.

use std::f64::consts::PI;

use super::columns::Key;
use super::points::Rows;
use super::table::Table;
use crate::error::{Result, shown};
use crate::import::draft::{Draft, object, value};
use crate::route::alignment::on_route;
use crate::route::alignment::spec::At;
use crate::route::line::spec::{MarkerKind, MarkerSpec, PLATFORM_LENGTH};

/// `None` is a platform.
const KINDS: [(&str, Option<MarkerKind>); 4] = [
    ("signal 信号机 信号", Some(MarkerKind::Signal)),
    ("stop 停车点 停车标", Some(MarkerKind::Stop)),
    ("post milepost kmpost 公里标 里程标", Some(MarkerKind::Post)),
    ("platform station 站台 车站", None),
];
const DIRECTIONS: [(&str, bool); 2] = [("forward 正向", false), ("backward 反向", true)];
const SIDES: [(&str, &str); 2] = [("left l 左 左侧", "left"), ("right r 右 右侧", "right")];

/// What a cell's word stands for.
fn choice<T: Copy>(rows: &Rows, key: Key, choices: &[(&str, T)]) -> Result<Option<T>> {
    let Some(cell) = rows.cell(key) else { return Ok(None) };
    let word = cell.text.to_lowercase().replace([' ', '_'], "");
    let found = choices.iter().find(|own| own.0.split(' ').any(|own| own == word));
    let usual: Vec<_> = choices.iter().filter_map(|own| own.0.split(' ').next()).collect();
    let unknown = || cell.refuse(format!("`{}` is none of {}", shown(cell.text), usual.join(", ")));
    found.map(|own| Some(own.1)).ok_or_else(unknown)
}

/// By its word, or by IFC's rotation in radians.
fn is_backward(rows: &Rows) -> Result<bool> {
    match rows.cell(Key::Direction).and_then(|cell| cell.number().ok()).map(|own| own.0.value.abs())
    {
        Some(turn) if turn < 1e-3 || (turn - PI).abs() < 1e-2 || turn == 180.0 => Ok(turn > 1.0),
        _ => Ok(choice(rows, Key::Direction, &DIRECTIONS)?.unwrap_or(false)),
    }
}

pub fn read(table: &Table, draft: &mut Draft) -> Result<()> {
    let (alignment, mut markers, mut platforms) = (draft.built()?, Vec::new(), Vec::new());
    for own in &table.records {
        let rows = Rows { table, own, more: Vec::new() };
        let length = |key| Ok(rows.length(key)?.map(|own| own.value));
        let at = match (rows.cell(Key::Chainage), length(Key::Distance)?) {
            (_, Some(s)) => At::distance(s),
            (Some(cell), _) => At::Chainage(cell.chainage()?.value),
            _ => return Err(rows.refuse("has no chainage")),
        };
        let s = alignment.locate_on(at).map_err(|error| rows.refuse(error.cause()))?;
        let name = table.name(own).unwrap_or_default();
        if let Some(kind) =
            choice(&rows, Key::Kind, &KINDS)?.ok_or_else(|| rows.refuse("has no type"))?
        {
            let mut marker =
                MarkerSpec { backward: is_backward(&rows)?, ..MarkerSpec::new(kind, name, at) };
            let offset =
                length(Key::Offset(1))?.or(length(Key::Offset(-1))?.map(|left: f64| 0.0 - left));
            marker.offset =
                match (offset.unwrap_or(marker.offset), choice(&rows, Key::Side, &SIDES)?) {
                    (offset, Some("left")) => 0.0 - offset.abs(),
                    (offset, _) => offset,
                };
            marker.height = length(Key::Height)?.unwrap_or(0.0);
            markers.push(marker);
            continue;
        }
        let size: Option<f64> = length(Key::Length)?;
        for share in [-0.5, 0.5] {
            let end = on_route(s + share * size.unwrap_or(PLATFORM_LENGTH), alignment.length());
            end.map_err(|error| rows.refuse(format_args!("one end of it {}", error.cause())))?;
        }
        let doors = rows.cell(Key::Doors).map(|cell| cell.number()).transpose()?;
        platforms.push(object([
            ("name", name.into()),
            ("at", value(at)),
            ("length", size.into()),
            ("side", choice(&rows, Key::Side, &SIDES)?.into()),
            ("width", length(Key::Width)?.into()),
            ("height", length(Key::Height)?.into()),
            ("doors", doors.map(|own| own.0.value).into()),
        ]));
    }
    draft.markers.extend(markers);
    draft.platforms.extend(platforms);
    Ok(())
}
