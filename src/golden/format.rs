//! A golden record as a file. Unknown keys are refused: what cannot be checked must not pass.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::recipe::json;
use crate::route::section::Section;
use crate::typed::typed;
use crate::untyped::untyped;

pub const VERSION: u32 = 1;
/// The most samples along a side of a recorded grid.
const MAX_GRID_SIDE: u32 = 257;

/// The layers that changed the height, in order, each with its bits or their checksum. Leaving the
/// others out keeps a record of many stamps small.
pub type Changes = Vec<(String, String)>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub cutfill_golden: u32,
    pub recorded_by: String,
    pub recipe: Value,
    pub worlds: Vec<WorldRecord>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorldRecord {
    pub seed: u32,
    pub height_range: [f64; 2],
    pub points: Vec<PointRecord>,
    pub grids: Vec<GridRecord>,
    pub sites: Vec<SiteRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<RouteRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clips: Vec<ClipRecord>,
    /// Only Rust records these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placements: Vec<PlacementsRecord>,
    /// The sites of the `objectives` layers. Older records have none, and the prototype knows no such layer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<DrawnRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawnRecord {
    pub name: String,
    pub position: [String; 3],
    pub rotation: String,
}

/// A small mesh of the ground at a portal, once clipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClipRecord {
    pub origin: [f64; 2],
    pub triangles: String,
    pub positions: String,
    pub attributes: String,
    pub removed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacementsRecord {
    pub area: [[f64; 2]; 2],
    pub count: u64,
    pub checksum: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointRecord {
    pub at: [f64; 2],
    pub layers: Changes,
    /// Its level and its depth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub water: Option<[String; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GridRecord {
    pub origin: [f64; 2],
    pub size: u32,
    pub step: f64,
    pub layers: Changes,
    pub f64: String,
    pub f32: String,
    pub u16: String,
    pub normals: String,
    /// A check byte for each sample, by which the first that differs is found.
    pub samples: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteRecord {
    pub layer: String,
    pub cell: [i32; 2],
    pub position: [String; 2],
    pub tier: u32,
    pub roughness: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RouteRecord {
    pub name: String,
    pub length: String,
    /// Each stretch's section, start and `trim`.
    pub sections: Vec<(Section, String, bool)>,
    pub samples: Vec<SampleRecord>,
    pub nearest: Vec<NearestRecord>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SampleRecord {
    pub s: f64,
    pub position: String,
    pub tangent: String,
    pub frame: String,
    /// Grade, curvature and bank.
    pub shape: String,
    pub section: Section,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NearestRecord {
    /// An x,z or an x,y,z.
    pub to: Vec<f64>,
    pub found: String,
}

impl File {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut tree = json::parse(bytes)?;
        drop_points(&mut tree);
        match tree.get("cutfill_golden") {
            Some(version) if *version == VERSION => {}
            Some(version) => {
                let cause =
                    format_args!("version {version} is unknown; this cutfill reads {VERSION}");
                return Err(Error::input("cutfill_golden", cause));
            }
            None => {
                return Err(Error::input("cutfill_golden", "is missing; this is no golden record"));
            }
        }
        let file: Self = typed(&tree)?;
        if file.worlds.is_empty() {
            return Err(Error::input("worlds", "is empty, so nothing would be checked"));
        }
        for (w, world) in file.worlds.iter().enumerate() {
            if world.points.is_empty() && world.grids.is_empty() {
                return Err(Error::input(
                    format_args!("worlds[{w}]"),
                    "has no points and no grids",
                ));
            }
            for (g, grid) in world.grids.iter().enumerate() {
                let samples = u64::from(grid.size) * u64::from(grid.size);
                if grid.size > MAX_GRID_SIDE || grid.samples.len() as u64 != 2 * samples {
                    let cause = format_args!(
                        "needs two digits a sample, and at most {MAX_GRID_SIDE} a side"
                    );
                    return Err(Error::input(format_args!("worlds[{w}].grids[{g}]"), cause));
                }
            }
        }
        Ok(file)
    }

    pub fn write(&self) -> String {
        lines(&untyped(self), 0) + "\n"
    }
}

/// Some programs save 7 as `7.0`. A whole number reads as either kind.
fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(entries) => entries.values_mut().for_each(drop_points),
        _ => {
            if let Some(whole) =
                value.as_f64().filter(|&n| (n as i64 as f64).to_bits() == n.to_bits())
            {
                *value = (whole as i64).into();
            }
        }
    }
}

/// JSON with a line for each point, grid, site and sample, so that a change shows as a small diff.
fn lines(value: &Value, depth: usize) -> String {
    let (items, [open, close]): (Vec<_>, _) = match value {
        Value::Object(entries) if depth < 4 || entries.contains_key("nearest") => {
            let line =
                |(key, item)| format!("{}: {}", Value::from(key as &str), lines(item, depth + 1));
            (entries.iter().map(|(key, item)| line((key, item))).collect(), ['{', '}'])
        }
        Value::Array(items) if depth < 6 && items.iter().any(Value::is_object) => {
            (items.iter().map(|item| lines(item, depth + 1)).collect(), ['[', ']'])
        }
        _ => return value.to_string(),
    };
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  ")))
}
