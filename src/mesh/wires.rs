//! Wires that sag from pole to pole.

use glam::DVec3;

use super::worksite::{Site, Work};
use crate::error::Result;
use crate::place::along::Row;
use crate::place::surroundings::obstructs;

/// The straight pieces of one wire.
const PIECES: u32 = 12;
/// The metres from a pole to each of its wires, at a scale of 1.
pub const SPREAD: f64 = 0.45;
/// In metres.
const RADIUS: f64 = 0.018;

impl Site<'_> {
    pub fn wires(&mut self) -> Result<()> {
        let Self { world, blocks, route, .. } = *self;
        for (spec, wires) in
            route.fittings().along.iter().filter_map(|spec| Some((spec, spec.wires?)))
        {
            let row = Row { world, blocks, route, index: self.block.route, spec };
            for number in row.numbers(self.block.span) {
                row.pay([0.0, 3.0 * row.every()])?;
                self.pay()?;
                let Some(from) = row.stand(number) else { continue };
                // They pass over one pole that is missing, but never through a tunnel.
                let Some((next, to)) =
                    (number + 1..number + 3).find_map(|n| Some((n, row.stand(n)?)))
                else {
                    continue;
                };
                if row.meets_tunnel([number, next].map(|n| row.distance(n))) {
                    continue;
                }
                let paths = [-SPREAD, SPREAD].map(|side| {
                    let [a, b] = [&from, &to].map(|pole| {
                        pole.position + (pole.right * side + pole.up * wires.height) * spec.scale
                    });
                    let at = |share: f64| {
                        a + (b - a) * share - DVec3::Y * (4.0 * wires.sag * share * (1.0 - share))
                    };
                    (0..=PIECES)
                        .map(|n| (at(f64::from(n) / f64::from(PIECES)), RADIUS))
                        .collect::<Vec<_>>()
                });
                let reach = 0.5 * from.position.distance(to.position) / f64::from(PIECES);
                let is_in_the_way = |&(at, _): &(DVec3, f64)| {
                    obstructs(world, blocks, [at.x, at.z], reach, [at.y - 0.4, at.y + 0.4])
                };
                if reach > 0.0 && !paths.iter().flatten().any(is_in_the_way) {
                    paths
                        .iter()
                        .for_each(|path| self.on(Work::Wires).paint([40; 3], 1.0).tube(path, 3));
                }
            }
        }
        Ok(())
    }
}
