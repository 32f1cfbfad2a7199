//! Ferns, shrubs, grass, flowers, palms and cacti: at most 2.5 m from their roots, and 9 m tall.

use glam::DVec3;

use super::trees::{BARK, ROOT, clump, leaf, stem};
use super::{Dice, outward};
use crate::math::Lanes;
use crate::mesh::builder::Builder;
use crate::route::fittings::Srgb;

/// How far a small plant's stalks go into the ground, in metres.
const SUNK: f64 = 0.16;
/// The turn from one leaf to the next that spreads any number of them evenly, in degrees.
const GOLDEN_ANGLE: f64 = 137.5;

/// An arching rib from `foot`, with a leaflet to each side at each of some `pairs`. It rises by
/// `lift` at first, and ends `droop` below that line. Lengths are in metres.
fn frond(
    builder: &mut Builder,
    foot: DVec3,
    away: DVec3,
    [length, lift, droop]: [f64; 3],
    pairs: u32,
    color: Srgb,
) {
    let at = |share: f64| {
        foot + away * (length * share) + DVec3::Y * (lift * share - droop * share * share)
    };
    let aside = away.cross(DVec3::Y);
    for n in 0..pairs {
        let [from, to] = [n, n + 1].map(|own| f64::from(own) / f64::from(pairs));
        // Widest a third of the way out.
        let width = length * 0.3 * (0.35 + 2.2 * from).lesser(1.08 * (1.0 - from) + 0.1);
        for side in [1.0, -1.0] {
            let tip = at(to + 0.06) + aside * (side * width) - DVec3::Y * (0.3 * width);
            let corners =
                if side > 0.0 { [at(from), tip, at(to)] } else { [at(from), at(to), tip] };
            builder.paint(color, 0.75 + 0.4 * from + 0.08 * side).face(&corners);
        }
    }
}

/// A blade that tapers from `foot`, and bends over towards its tip.
fn blade(builder: &mut Builder, foot: DVec3, away: DVec3, [height, width]: [f64; 2], color: Srgb) {
    let aside = away.cross(DVec3::Y) * (0.5 * width);
    let (knee, tip) =
        (foot + (DVec3::Y * 0.65 + away * 0.12) * height, foot + (DVec3::Y + away * 0.45) * height);
    builder.paint(color, 0.7).face(&[
        foot - aside,
        foot + aside,
        knee + aside * 0.8,
        knee - aside * 0.8,
    ]);
    builder.paint(color, 1.1).face(&[knee - aside * 0.8, knee + aside * 0.8, tip]);
}

pub fn fern(builder: &mut Builder, dice: &mut Dice) {
    for n in (0..9).map(f64::from) {
        let (away, length) = (
            outward(GOLDEN_ANGLE * n + dice.between(0.0, 25.0)),
            dice.between(0.8, 1.0) - 0.045 * n,
        );
        frond(builder, -DVec3::Y * SUNK, away, [length, 1.1 + 0.07 * n, 0.75], 7, [62, 128, 58]);
    }
}

pub fn shrub(builder: &mut Builder, dice: &mut Dice, variant: u32) {
    let color = [[74, 116, 56], [96, 128, 60], [62, 104, 62], [116, 126, 68]][variant as usize];
    for n in (0..6).map(f64::from) {
        let tip = outward(GOLDEN_ANGLE * n) * (0.62 - 0.11 * n)
            + DVec3::Y * (dice.between(0.4, 0.55) + 0.1 * n);
        _ = stem(
            builder.paint(BARK, 0.9),
            [-DVec3::Y * 3.0 * SUNK, tip, DVec3::ZERO],
            [0.04, 0.015],
            3,
        );
        clump(builder, dice, tip, [0.52, 0.38], color);
    }
}

pub fn grass(builder: &mut Builder, dice: &mut Dice, variant: u32) {
    let color = [[118, 152, 66], [138, 158, 74], [102, 142, 64], [160, 160, 88]][variant as usize];
    for n in (0..18).map(f64::from) {
        let away = outward(GOLDEN_ANGLE * n);
        let foot = away * (0.055 * n.sqrt()) - DVec3::Y * SUNK;
        blade(builder, foot, away, [dice.between(0.42, 0.72), 0.04], color);
    }
}

pub fn flower(builder: &mut Builder, dice: &mut Dice, variant: u32) {
    const STALK: Srgb = [88, 136, 62];
    let color = [[246, 242, 232], [244, 200, 52], [214, 58, 56], [140, 112, 212]][variant as usize];
    for n in (0..5).map(f64::from) {
        let away = outward(GOLDEN_ANGLE * n + dice.between(0.0, 30.0));
        let (foot, head) = (
            away * 0.05 - DVec3::Y * SUNK,
            away * dice.between(0.08, 0.26) + DVec3::Y * dice.between(0.3, 0.52),
        );
        builder.paint(STALK, 1.0).tube(&[(foot, 0.008), (head, 0.006)], 3);
        leaf(
            builder.paint(STALK, 1.1),
            foot + DVec3::Y * SUNK,
            away * 0.22 + DVec3::Y * 0.16,
            0.035,
        );
        for petal in (0..6).map(f64::from) {
            let reach = outward(60.0 * petal + 20.0 * n) * 0.085 + away * 0.01 + DVec3::Y * 0.025;
            leaf(builder.paint(color, dice.between(0.85, 1.1)), head, reach, 0.028);
        }
        let eye = [0.0, 90.0, 180.0, 270.0]
            .map(|degrees| head + outward(degrees) * 0.024 + DVec3::Y * 0.012);
        builder.paint([226, 168, 40], 1.0).face(&eye);
    }
}

pub fn palm(builder: &mut Builder, dice: &mut Dice) {
    let (lean, height) = (outward(dice.between(0.0, 360.0)), dice.between(5.8, 7.2));
    let ends = [-DVec3::Y * ROOT, DVec3::Y * height + lean * 0.4, lean * 0.3];
    let crown = stem(builder.paint([142, 116, 84], 1.0), ends, [0.24, 0.12], 6)(1.0);
    for n in (0..15).map(f64::from) {
        // The oldest fronds hang, and the youngest stand.
        let (away, youth) = (outward(GOLDEN_ANGLE * n + dice.between(0.0, 20.0)), n / 14.0);
        let shape = [1.85 - 0.6 * youth * youth, 0.3 + 2.0 * youth, 1.45 - 0.4 * youth];
        frond(builder, crown, away, shape, 8, [76, 134, 54]);
    }
    for n in (0..3).map(f64::from) {
        clump(
            builder,
            dice,
            crown + outward(120.0 * n) * 0.2 - DVec3::Y * 0.2,
            [0.14, 0.14],
            [104, 84, 48],
        );
    }
}

pub fn cactus(builder: &mut Builder, dice: &mut Dice, variant: u32) {
    // The path goes on upward for a rounded top.
    let limb = |builder: &mut Builder, path: &[DVec3], radius: f64| {
        let top = path[path.len() - 1];
        let cap = [(0.5, 0.85), (0.9, 0.45), (1.0, 0.01)]
            .map(|(up, size)| (top + DVec3::Y * (up * radius), size * radius));
        builder.tube(&path.iter().map(|&at| (at, radius)).chain(cap).collect::<Vec<_>>(), 8);
    };
    let (height, turn) = (dice.between(2.8, 4.2), dice.between(0.0, 360.0));
    limb(builder.paint([84, 128, 76], 1.0), &[-DVec3::Y * ROOT, DVec3::Y * height], 0.26);
    for n in (0..[2, 3, 1, 2][variant as usize]).map(f64::from) {
        let (away, fork) =
            (outward(turn + 150.0 * n), DVec3::Y * height * dice.between(0.32, 0.55));
        let elbow = fork + away * 0.7 + DVec3::Y * 0.35;
        let path = [
            fork,
            fork + away * 0.45 + DVec3::Y * 0.06,
            elbow,
            elbow + DVec3::Y * dice.between(0.5, 1.0),
        ];
        limb(builder.paint([84, 128, 76], dice.between(0.9, 1.15)), &path, 0.18);
    }
}
