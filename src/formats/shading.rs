//! The colour of each sample of a heightfield, under a low sun.

use crate::error::{Result, try_filled};
use crate::math::{Lanes, smoothstep};
use crate::world::Heightfield;

/// Red, green and blue from 0 to 1, as a screen shows them.
pub type Colour = [f32; 3];

/// From the lowest ground to the highest.
const TINTS: [Colour; 5] = [
    [0.36, 0.50, 0.31],
    [0.52, 0.61, 0.37],
    [0.71, 0.68, 0.45],
    [0.78, 0.66, 0.49],
    [0.88, 0.82, 0.72],
];
const ROCK: Colour = [0.58, 0.49, 0.42];
/// Rock shows between these rises per metre.
const ROCK_SLOPES: [f64; 2] = [0.45, 0.9];
const SUNLIGHT: Colour = [0.95, 0.89, 0.77];
const SKYLIGHT: Colour = [0.45, 0.48, 0.56];
/// Makes level ground in the sun show about its material's own colour.
const EXPOSURE: f32 = 1.05;
/// The sun's rise per metre.
const SUN_RISE: f64 = 0.55;

/// Where the sun stands. West is −x and north is −z.
#[derive(Clone, Copy, PartialEq)]
pub enum Sun {
    NorthWest,
    SouthWest,
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|n| from[n] + (to[n] - from[n]) * share)
}

/// Lights the `dressed` colours, or else ones that show height and slope.
pub fn shade(field: &Heightfield, sun: Sun, dressed: Option<&[Colour]>) -> Result<Vec<Colour>> {
    let ([columns, rows], step) = (field.size().map(|side| side as usize), field.step());
    let [low, high] = field.extremes();
    let at = |column: usize, row: usize| field.heights()[row * columns + column];
    let mut colours = try_filled([0.0; 3], columns * rows, "picture")?;
    // For each diagonal, the height of the shadow that the ground so far casts along it.
    let mut shadows = try_filled(low, columns + rows, "picture")?;
    for (behind, column) in (0..rows).flat_map(|n| (0..columns).map(move |column| (n, column))) {
        let (row, away) =
            if sun == Sun::NorthWest { (behind, 1.0) } else { (rows - 1 - behind, -1.0) };
        let (west, east) = (column.saturating_sub(1), (column + 1).min(columns - 1));
        let (north, south) = (row.saturating_sub(1), (row + 1).min(rows - 1));
        let dx = (at(east, row) - at(west, row)) / ((east - west) as f64 * step);
        let dz = (at(column, south) - at(column, north)) / ((south - north) as f64 * step);
        let height = at(column, row);

        let shadow = &mut shadows[column + rows - behind];
        *shadow = (*shadow - step * std::f64::consts::SQRT_2 * SUN_RISE).greater(height);
        let lit = smoothstep((*shadow - height) / (2.0 * step)).complement();

        let upright = 1.0 / (1.0 + dx * dx + dz * dz).sqrt();
        let facing = ((dx + away * dz) * std::f64::consts::FRAC_1_SQRT_2 + SUN_RISE) * upright;
        let direct = (lit * facing.at_least(0.0) / (1.0 + SUN_RISE * SUN_RISE).sqrt()) as f32;
        let sky = (0.6 + 0.4 * upright) as f32;
        let ground = match dressed {
            Some(colours) => colours[row * columns + column].map(|part| part * EXPOSURE),
            None => {
                surface((height - low) / (high - low).at_least(1e-9), (dx * dx + dz * dz).sqrt())
            }
        };
        colours[row * columns + column] =
            [0, 1, 2].map(|n| ground[n] * (SUNLIGHT[n] * direct + SKYLIGHT[n] * sky));
    }
    Ok(colours)
}

fn surface(rank: f64, slope: f64) -> Colour {
    let position = rank * (TINTS.len() - 1) as f64;
    let index = (position as usize).min(TINTS.len() - 2);
    let tint = mix(TINTS[index], TINTS[index + 1], (position - index as f64) as f32);
    let [bare, sheer] = ROCK_SLOPES;
    mix(tint, ROCK, smoothstep((slope - bare) / (sheer - bare)) as f32)
}
