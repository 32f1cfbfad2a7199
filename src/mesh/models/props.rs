//! What stands along a route, which lies to its left (−x).

use glam::DVec3;

use super::Dice;
use crate::mesh::builder::Builder;
use crate::mesh::wires::SPREAD;
use crate::route::fittings::{Srgb, Wires};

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

/// A panel that faces +z, towards a train that comes up to it.
fn board(builder: &mut Builder, color: Srgb, middle: DVec3, [width, height, depth]: [f64; 3]) {
    let ends = [-0.5, 0.5].map(|share| middle + DVec3::Z * (share * depth));
    builder.paint(color, 1.0).beam(ends, [width, height]);
}

fn mast(builder: &mut Builder, height: f64) {
    builder.paint([150, 154, 156], 1.0).tube(&[(-DVec3::Y, 0.05), (DVec3::Y * height, 0.05)], 6);
}

pub fn signal(builder: &mut Builder) {
    mast(builder, 2.4);
    board(builder, [28; 3], DVec3::Y * 2.8, [0.32, 0.9, 0.2]);
    for (y, color) in [(3.08, [232, 186, 40]), (2.8, [40, 200, 110]), (2.52, [226, 44, 36])] {
        board(builder, color, DVec3::new(0.0, y, 0.11), [0.17, 0.17, 0.04]);
    }
}

pub fn stop(builder: &mut Builder) {
    mast(builder, 1.9);
    board(builder, [236; 3], DVec3::Y * 2.1, [0.44, 0.44, 0.03]);
    board(builder, [210, 40, 36], DVec3::new(0.0, 2.1, 0.02), [0.32, 0.1, 0.02]);
}

pub fn post(builder: &mut Builder) {
    board(builder, [232; 3], DVec3::ZERO, [0.28, 2.0, 0.12]);
    board(builder, [30; 3], DVec3::new(0.0, 0.75, 0.065), [0.2, 0.22, 0.01]);
}

/// Half of a screen door. It slides along z.
pub fn door_leaf(builder: &mut Builder) {
    board(builder, [176, 182, 188], DVec3::Y * 1.05, [0.04, 2.1, 0.99]);
    board(builder, [96, 148, 168], DVec3::Y * 1.2, [0.05, 1.5, 0.8]);
}
