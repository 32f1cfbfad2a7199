//! A tunnel's lining, and the ring of stones in which it ends.

use super::builder::Builder;
use super::step::STONE;
use super::track::CONCRETE;
use super::voids::{LINING, Owner, Void, inside};
use super::worksite::{Site, Work};
use crate::error::Result;
use crate::route::divide::divide;
use crate::route::outline::extent;
use crate::world::blocks::Ending;
use crate::world::bores::CHORD_TOLERANCE;

impl Site<'_> {
    pub fn tunnel(&mut self) -> Result<()> {
        let outline = &self.route.fittings().clearance;
        let span = [self.mouth(0)?, self.mouth(1)?];
        let rings = divide(self.route.curve(), span, extent(outline.corners()), CHORD_TOLERANCE)?;
        let inner = inside(self.route);
        let (outer, inward): (_, Vec<_>) =
            (outline.offset(LINING[1]), inner.iter().rev().copied().collect());
        self.on(Work::Lining).paint(CONCRETE, 0.45).sweep(&rings, &inward, true)?;
        let mut shell = Builder::default();
        shell.paint(STONE, 1.1).sweep(&rings, &outer, true)?;
        self.last_ends()
            .into_iter()
            .for_each(|end| self.on(Work::Lining).cap(&rings, &inward, end));
        for end in 0..2 {
            let Ending::Change(change) = self.block.endings[end] else { continue };
            let pose = rings[end * (rings.len() - 1)].1;
            for (n, next) in (0..inner.len()).zip((1..inner.len()).chain([0])) {
                let mut stone =
                    [outer[n], outer[next], inner[next], inner[n]].map(|at| pose.place(at.x, at.y));
                if end == 1 {
                    stone.reverse();
                }
                self.on(Work::Lining).paint(STONE, [1.35, 1.05][n % 2]).face(&stone);
            }
            self.portal(end, &pose, change.room)?;
        }
        let (world, owner) = (self.world, Owner::Tunnel(self.block.route));
        let walls = &mut [&mut self.on(Work::Lining).mesh, &mut shell.mesh];
        Void::open(world, owner, &rings, extent(&outer)[0], walls)?;
        self.on(Work::Walls).mesh.append(&shell.mesh)
    }
}
