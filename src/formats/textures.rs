//! Small grey textures that repeat, to give a scene's materials some grain.

use std::io;

use crate::math::hash::{cell_hash, unit};
use crate::math::{Lanes, smoothstep};

const SIDE: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Texture {
    Grain,
    Pebbles,
    Blocks,
    /// Long in v, the way that water flows.
    Streaks,
}

/// Value noise with `cells` along a side, which wraps.
fn noise(cells: u32, at: [f64; 2]) -> f64 {
    stretched([cells; 2], at)
}

fn stretched(cells: [u32; 2], at: [f64; 2]) -> f64 {
    let [x, y] = [0, 1].map(|axis| at[axis] * f64::from(cells[axis]));
    let corner = |i: u32, j: u32| {
        unit(cell_hash(
            cells[0],
            [(x as u32 + i) % cells[0], (y as u32 + j) % cells[1]].map(i64::from),
        ))
    };
    let along = |j| corner(0, j) + (corner(1, j) - corner(0, j)) * smoothstep(x - x.floor());
    along(0) + (along(1) - along(0)) * smoothstep(y - y.floor())
}

impl Texture {
    /// The metres after which it repeats.
    pub fn period(self) -> f64 {
        if self == Self::Grain { 8.0 } else { 4.0 }
    }

    fn light(self, at: [f64; 2]) -> f64 {
        match self {
            Self::Grain => {
                0.86 + 0.05 * noise(16, at) + 0.05 * noise(48, at) + 0.04 * noise(128, at)
            }
            Self::Pebbles => 0.6 + 0.4 * smoothstep(1.6 * noise(80, at) - 0.2),
            Self::Streaks => 0.62 + 0.22 * stretched([14, 2], at) + 0.16 * stretched([40, 5], at),
            Self::Blocks => {
                let course = at[1] * 8.0;
                let along = at[0] * 4.0 + 0.5 * (course.floor() % 2.0);
                let joint = ((along - along.floor()) * 2.0).lesser(course - course.floor());
                let own = unit(cell_hash(1, [along as i64 % 4, course as i64]));
                if joint < 0.07 { 0.62 } else { 0.8 + 0.14 * own + 0.06 * noise(64, at) }
            }
        }
    }

    pub fn png(self) -> io::Result<Vec<u8>> {
        let pixel = |n: u32| {
            (255.0 * self.light([n % SIDE, n / SIDE].map(|k| f64::from(k) / f64::from(SIDE)))) as u8
        };
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, SIDE, SIDE);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&(0..SIDE * SIDE).map(pixel).collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(bytes)
    }
}
