//! The pipe and the headwalls of a culvert.

use glam::DVec3;

use super::worksite::{Site, Work};
use crate::error::Result;
use crate::math::{Lanes, sin_cos_degrees};
use crate::route::fittings::Srgb;

const CONCRETE: Srgb = [168, 166, 158];
const SIDES: u32 = 12;
/// A headwall's thickness in metres, and half its width and its height in diameters of the pipe.
const HEADWALL: [f64; 3] = [0.3, 1.3, 0.8];

impl Site<'_> {
    pub fn culverts(&mut self) -> Result<()> {
        for culvert in self.world.culverts_of(self.block)? {
            let [inlet, outlet] = culvert.ends.map(DVec3::from);
            let Some(ahead) = (outlet - inlet).with_y(0.0).try_normalize() else { continue };
            let (across, builder) = (DVec3::Y.cross(ahead), self.on(Work::Drains));
            // Round the pipe, and round the wall's square edge.
            let ring = |middle: DVec3, is_wall: bool| -> Vec<DVec3> {
                let corner = |n: u32| {
                    let [up, right] =
                        sin_cos_degrees(15.0 + 360.0 * f64::from(n) / f64::from(SIDES));
                    let [wide, tall] = match is_wall {
                        true => [HEADWALL[1], HEADWALL[2]]
                            .map(|half| half / up.abs().greater(right.abs())),
                        false => [0.5; 2],
                    };
                    middle + (across * (right * wide) + DVec3::Y * (up * tall)) * culvert.diameter
                };
                (0..SIDES).map(corner).collect()
            };
            builder.paint(CONCRETE, 0.3).band(&ring(outlet, false), &ring(inlet, false));
            builder.paint(CONCRETE, 1.0);
            let thickness = ahead * HEADWALL[0];
            for [from, to] in [[inlet, inlet + thickness], [outlet - thickness, outlet]] {
                let rings = [ring(from, false), ring(from, true), ring(to, true), ring(to, false)];
                rings.windows(2).for_each(|pair| builder.band(&pair[0], &pair[1]));
            }
        }
        Ok(())
    }
}
