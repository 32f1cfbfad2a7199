//! A heightfield seen from low over its southern edge, at true scale.
//!
//! Each column of the picture marches away from the camera and paints what rises above all that
//! it has passed.

use super::shading::{Colour, mix};
use crate::math::Lanes;
use crate::world::Heightfield;

const HAZE: Colour = [0.80, 0.84, 0.88];
const ZENITH: Colour = [0.52, 0.66, 0.85];
/// Half the width of the view at a distance of 1. The far edge of a square map just fills it.
const SPREAD: f64 = 0.48;
/// How far down the picture the highest ground would be at the far edge.
const SKYLINE: f64 = 0.07;
/// The camera's height over the highest ground, as a share of the map's depth.
const CLEARANCE: f64 = 0.1;

/// Paints one column of a `width`-wide picture, top first, with two colours to a pixel.
pub fn paint_column(
    field: &Heightfield,
    colours: &[Colour],
    top: f64,
    across: f64,
    width: f64,
    out: &mut [Colour],
) {
    let [columns, rows] = field.size().map(|side| f64::from(side - 1));
    let depth = rows.lesser(columns * 0.5 / SPREAD);
    // In samples.
    let eye = top / field.step() + depth * CLEARANCE;
    let focal = width / SPREAD;
    let horizon = SKYLINE * out.len() as f64 - CLEARANCE * focal;
    let sideways = (2.0 * across / width - 1.0) * SPREAD;
    let (mut painted, mut distance) = (out.len(), 1.0);
    let mut last = None;
    while distance < depth && painted > 0 {
        let (height, colour) =
            blend(field, colours, 0.5 * columns + sideways * distance, rows - distance);
        let colour = mix(colour, HAZE, (0.45 * (distance / depth).squared()) as f32);
        let line = horizon + (eye - height / field.step()) * focal / distance;
        let (last_line, last_colour) = last.unwrap_or((line + 1.0, colour));
        while painted > 0 && (painted as f64) - 0.5 > line {
            painted -= 1;
            let share = (painted as f64 + 0.5 - line) / (last_line - line).at_least(1e-9);
            out[painted] = mix(colour, last_colour, share.at_most(1.0) as f32);
        }
        last = Some((line, colour));
        distance += 0.5;
    }
    let length = out.len() as f32;
    for (line, out) in out[..painted].iter_mut().enumerate() {
        *out = mix(ZENITH, HAZE, f64::from(4.0 * line as f32 / length).at_most(1.0) as f32);
    }
}

/// The height and colour between samples.
fn blend(field: &Heightfield, colours: &[Colour], x: f64, z: f64) -> (f64, Colour) {
    let [columns, rows] = field.size().map(|side| side as usize);
    let (column, row) = ((x as usize).min(columns - 2), (z as usize).min(rows - 2));
    let (u, v) = (x - column as f64, z - row as f64);
    let along = |at: usize| {
        let heights = &field.heights()[at..];
        (heights[0] + (heights[1] - heights[0]) * u, mix(colours[at], colours[at + 1], u as f32))
    };
    let (near, far) = (along(row * columns + column), along((row + 1) * columns + column));
    (near.0 + (far.0 - near.0) * v, mix(near.1, far.1, v as f32))
}
