//! What a heightmap file cannot say about itself: its scale, its place, and how engines import it.

use serde_json::{Value, json};

use super::Format;
use crate::terrain::grid::Grid;
use crate::world::{HeightRange, World};

pub const VERSION: u32 = 1;
/// The sizes that Epic recommends for a Landscape.
const UNREAL_SIZES: [u32; 7] = [127, 253, 505, 1009, 2017, 4033, 8129];

/// The JSON that describes a heightmap of `grid`. It is known without generating the heights.
pub fn sidecar(world: &World, grid: &Grid, format: Format) -> String {
    let mut keys = json!({
        "cutfill_tile": VERSION,
        "format": format.extension(),
        "recipe": world.recipe().digest().to_string(),
        "seed": world.seed(),
        "size": grid.size(),
        "step": grid.step(),
        "origin": grid.position(0, 0),
    });
    if format.is_16_bit() {
        let range = world.height_range();
        keys["height_range"] = json!([range.low, range.high]);
        keys["height_step"] = json!(range.resolution());
        keys["unity"] = unity(grid, range);
        keys["unreal"] = unreal(grid, range);
    }
    format!("{keys:#}\n")
}

/// Unity is left-handed: its z is our −z, so the last row comes first. It divides samples by 65536.
fn unity(grid: &Grid, range: HeightRange) -> Value {
    let [columns, rows] = grid.size();
    let [width, length] = grid.size().map(|side| f64::from(side - 1) * grid.step());
    let [x, z] = grid.position(0, rows - 1);
    let mut settings = json!({
        "depth": 16,
        "byte_order": "Windows",
        "flip_vertically": true,
        "resolution": columns,
        "terrain_size": [width, range.resolution() * 65536.0, length],
        "position": [x, range.low, 0.0 - z],
        // Unity's glTF importers negate x, where we negate z.
        "glb_rotation": [0, 180, 0],
    });
    if columns != rows || !(33..=4097).contains(&columns) || !(columns - 1).is_power_of_two() {
        settings["note"] =
            "Unity takes squares of 33, 65, 129, 257, 513, 1025, 2049 or 4097".into();
    }
    settings
}

/// Unreal's X, Y and Z are our x, z and y, in centimetres. A sample is (value − 32768) × scale / 128.
fn unreal(grid: &Grid, range: HeightRange) -> Value {
    let area = grid.extent();
    let middle = [0, 1].map(|axis| 0.5 * (area.min[axis] + area.max[axis]));
    let placed = |[x, z]: [f64; 2]| [x, z, range.to_metres(32768)].map(|metres| metres * 100.0);
    let mut settings = json!({
        "resolution": grid.size(),
        "scale": ([grid.step(), grid.step(), range.resolution() * 128.0].map(|metres| metres * 100.0)),
        // The import dialog takes the middle, and then puts the actor at the first sample.
        "location": placed(middle),
        "actor_location": placed(area.min),
    });
    if !grid.size().iter().all(|side| UNREAL_SIZES.contains(side)) {
        settings["note"] =
            "Unreal may pad or resample this size; 1009, 2017, 4033 and 8129 fit exactly".into();
    }
    settings
}
