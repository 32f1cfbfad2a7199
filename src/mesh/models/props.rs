//! What stands along a route, which lies to its left (−x).

use glam::DVec3;

use super::Dice;
use crate::mesh::builder::Builder;
use crate::mesh::wires::SPREAD;
use crate::route::fittings::Wires;

/// For standard gauge. Its origin is on the route.
pub fn sleeper(builder: &mut Builder, dice: &mut Dice) {
    let ends = [-1.31, 1.31].map(|x| DVec3::new(x, -0.12, 0.0));
    builder.paint([92, 70, 54], dice.between(0.75, 1.2)).beam(ends, [0.25, 0.14]);
}

pub fn pole(builder: &mut Builder) {
    let top = Wires::default().height;
    builder.paint([96, 78, 62], 1.0).tube(
        &[(-DVec3::Y, 0.13), (DVec3::Y * (top + 0.2), 0.09), (DVec3::Y * (top + 0.25), 0.0)],
        7,
    );
    builder.beam([-0.55, 0.55].map(|x| DVec3::new(x, top - 0.2, 0.1)), [0.08, 0.1]);
    for x in [-SPREAD, SPREAD] {
        builder
            .paint([226, 226, 216], 1.0)
            .beam([DVec3::new(x, top - 0.15, 0.1), DVec3::new(x, top, 0.0)], [0.08, 0.08]);
    }
}

pub fn lamp(builder: &mut Builder) {
    let path = [[0.0, -1.0, 0.09], [0.0, 5.2, 0.05], [-0.15, 5.75, 0.04], [-0.55, 5.95, 0.035]];
    builder
        .paint([70, 76, 78], 1.0)
        .tube(&path.map(|[x, y, radius]| (DVec3::new(x, y, 0.0), radius)), 6);
    let head = [-0.5, -1.05].map(|x| DVec3::new(x, 5.95, 0.0));
    builder.beam(head, [0.24, 0.1]);
    builder.paint([255, 236, 180], 1.0).beam(head.map(|at| at - DVec3::Y * 0.07), [0.18, 0.05]);
}
