//! Cedar, pine, maple and bamboo: at most 2.5 m from their trunks, and 9 m tall.

use glam::DVec3;

use super::{Dice, outward};
use crate::mesh::builder::Builder;
use crate::route::fittings::Srgb;

pub const BARK: Srgb = [92, 66, 48];
/// How far a trunk goes into the ground, in metres.
pub const ROOT: f64 = 1.2;

/// A tapering stem from `foot` to `tip`, bowed by `bow` in its middle. Gives the point at a share.
pub fn stem(
    builder: &mut Builder,
    [foot, tip, bow]: [DVec3; 3],
    radii: [f64; 2],
    sides: u32,
) -> impl Fn(f64) -> DVec3 + use<> {
    let at = move |share: f64| foot + (tip - foot) * share + bow * (4.0 * share * (1.0 - share));
    let path = [0.0, 0.25, 0.5, 0.75, 1.0]
        .map(|share| (at(share), radii[0] + (radii[1] - radii[0]) * share));
    builder.tube(&path, sides);
    at
}

/// A ragged, flattened mass of foliage, darker below.
pub fn clump(
    builder: &mut Builder,
    dice: &mut Dice,
    middle: DVec3,
    [radius, height]: [f64; 2],
    color: Srgb,
) {
    let (turn, light) = (dice.between(0.0, 360.0), dice.between(0.8, 1.2));
    let mut ring = |size: f64, rise: f64, shift: f64| -> Vec<DVec3> {
        let point = |n: u32| {
            let aside = outward(turn + (f64::from(n) + shift) * 360.0 / 7.0)
                * radius
                * size
                * dice.between(0.75, 1.0);
            middle + aside + DVec3::Y * height * (rise + dice.between(-0.15, 0.15))
        };
        (0..7).map(point).collect()
    };
    let rings = [ring(0.0, 0.0, 0.0), ring(1.0, -0.3, 0.0), ring(0.72, 0.5, 0.5)];
    let (below, above) = (middle - DVec3::Y * 0.7 * height, middle + DVec3::Y * height);
    for (n, next) in (0..7).zip((1..7).chain([0])) {
        builder.paint(color, 0.6 * light).face(&[below, rings[1][next], rings[1][n]]);
        builder.paint(color, 0.9 * light).face(&[rings[1][n], rings[1][next], rings[2][n]]);
        builder.paint(color, light).face(&[rings[2][n], rings[1][next], rings[2][next]]);
        builder.paint(color, 1.2 * light).face(&[rings[2][n], rings[2][next], above]);
    }
}

/// A narrow leaf, folded along its rib.
pub fn leaf(builder: &mut Builder, foot: DVec3, reach: DVec3, width: f64) {
    let (aside, widest) =
        (reach.cross(DVec3::Y).normalize_or(DVec3::X) * width, foot + reach * 0.4);
    builder.face(&[foot, widest + aside - DVec3::Y * 0.4 * width, foot + reach]);
    builder.face(&[foot, foot + reach, widest - aside - DVec3::Y * 0.4 * width]);
}

pub fn cedar(builder: &mut Builder, dice: &mut Dice) {
    const TIERS: u32 = 9;
    const SPRAYS: u32 = 8;
    let (height, lean) = (dice.between(7.4, 8.8), outward(dice.between(0.0, 360.0)) * 0.12);
    let trunk = stem(
        builder.paint(BARK, 1.0),
        [-DVec3::Y * ROOT, DVec3::Y * (height - 0.6), lean],
        [0.24, 0.03],
        6,
    );
    for share in (0..TIERS).map(|tier| f64::from(tier) / f64::from(TIERS - 1)) {
        let (middle, turn) = (trunk(0.3 + 0.64 * share), dice.between(0.0, 360.0));
        let (radius, peak) = (1.75 - 1.35 * share, middle + DVec3::Y * (1.45 - 0.35 * share));
        let at = |n: f64, size: f64| {
            middle + outward(turn + n * 360.0 / f64::from(SPRAYS)) * radius * size
        };
        for n in (0..SPRAYS).map(f64::from) {
            let tip = at(n, dice.between(0.85, 1.15)) - DVec3::Y * radius * dice.between(0.15, 0.3);
            let light = (0.75 + 0.45 * share) * dice.between(0.85, 1.15);
            builder.paint([52, 98, 60], light).face(&[peak, at(n - 0.5, 0.58), tip]);
            builder.paint([52, 98, 60], 0.85 * light).face(&[peak, tip, at(n + 0.5, 0.58)]);
        }
    }
}

pub fn pine(builder: &mut Builder, dice: &mut Dice) {
    const NEEDLES: Srgb = [70, 110, 58];
    let (height, turn) = (dice.between(5.6, 6.8), dice.between(0.0, 360.0));
    let ends =
        [-DVec3::Y * ROOT, DVec3::Y * height + outward(turn) * 0.5, outward(turn + 150.0) * 0.3];
    let trunk = stem(builder.paint([118, 76, 54], 1.0), ends, [0.25, 0.07], 6);
    for n in (0..7).map(f64::from) {
        let (foot, reach) = (trunk(0.5 + 0.065 * n), 1.35 - 0.1 * n);
        let tip = foot + outward(turn + 137.0 * n) * reach + DVec3::Y * dice.between(0.1, 0.4);
        _ = stem(builder.paint(BARK, 1.0), [foot, tip, -DVec3::Y * 0.12], [0.07, 0.03], 4);
        clump(builder, dice, tip + DVec3::Y * 0.15, [0.95 - 0.02 * n, 0.36], NEEDLES);
    }
    clump(builder, dice, trunk(1.0), [1.0, 0.5], NEEDLES);
}

pub fn maple(builder: &mut Builder, dice: &mut Dice, variant: u32) {
    let color = [[200, 58, 36], [222, 112, 38], [172, 44, 42], [226, 160, 48]][variant as usize];
    let (turn, lean) = (dice.between(0.0, 360.0), outward(dice.between(0.0, 360.0)) * 0.15);
    let trunk =
        stem(builder.paint(BARK, 0.9), [-DVec3::Y * ROOT, DVec3::Y * 4.4, lean], [0.22, 0.05], 6);
    for n in (0..9).map(f64::from) {
        let (foot, away) = (trunk(0.45 + 0.055 * n), outward(turn + 137.0 * n));
        let tip = foot + away * (1.25 - 0.012 * n * n) + DVec3::Y * dice.between(1.0, 1.4);
        _ = stem(builder.paint(BARK, 0.9), [foot, tip, away * 0.15], [0.07, 0.02], 4);
        clump(builder, dice, tip, [0.92, 0.55], color);
        // Five-lobed leaves stand out of the mass, and break its outline.
        for _ in 0..4 {
            let (heading, droop) = (dice.between(0.0, 360.0), DVec3::Y * dice.between(-0.12, 0.08));
            let stalk = tip + outward(heading) * 0.66 + DVec3::Y * dice.between(-0.2, 0.3);
            builder.paint(color, dice.between(1.0, 1.4));
            for (angle, size) in
                [(-85.0, 0.2), (-42.0, 0.29), (0.0, 0.36), (42.0, 0.29), (85.0, 0.2)]
            {
                let [left, right] =
                    [25.0, -25.0].map(|side| stalk + outward(heading + angle + side) * 0.14);
                builder.face(&[
                    stalk,
                    right,
                    stalk + outward(heading + angle) * size + droop,
                    left,
                ]);
            }
        }
    }
}

pub fn bamboo(builder: &mut Builder, dice: &mut Dice) {
    for n in (0..7).map(f64::from) {
        let (away, height) = (outward(137.0 * n + dice.between(0.0, 40.0)), dice.between(5.0, 7.2));
        let foot = away * dice.between(0.1, 0.5) - DVec3::Y * ROOT;
        let ends =
            [foot, foot + away * dice.between(0.4, 1.1) + DVec3::Y * (height + ROOT), -away * 0.25];
        let culm =
            stem(builder.paint([128, 160, 70], dice.between(0.8, 1.1)), ends, [0.06, 0.015], 4);
        for share in (0..26).map(|k| 0.48 + 0.02 * f64::from(k)) {
            let reach = outward(dice.between(0.0, 360.0)) * dice.between(0.5, 0.85)
                + DVec3::Y * dice.between(-0.35, 0.2);
            leaf(builder.paint([104, 156, 62], dice.between(0.7, 1.3)), culm(share), reach, 0.09);
        }
    }
}
