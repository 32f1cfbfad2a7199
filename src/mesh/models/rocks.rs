//! A boulder, within 1 m of its middle, and a cliff rock, within 2 m.

use glam::DVec3;

use super::{Dice, outward};
use crate::mesh::builder::Builder;
use crate::route::fittings::Srgb;

const ROCK: Srgb = [140, 134, 124];

/// The triangles between rough rings, closed above and below.
fn facets(
    builder: &mut Builder,
    dice: &mut Dice,
    rings: &[Vec<DVec3>],
    light: impl Fn(usize) -> f64,
) {
    let middle =
        |ring: &Vec<DVec3>| vec![ring.iter().sum::<DVec3>() / ring.len() as f64; ring.len()];
    let all = [&[middle(&rings[0])], rings, &[middle(&rings[rings.len() - 1])]].concat();
    for (level, pair) in all.windows(2).enumerate() {
        for (n, next) in (0..pair[0].len()).zip((1..pair[0].len()).chain([0])) {
            builder.paint(ROCK, light(level) * dice.between(0.9, 1.1));
            builder.face(&[pair[0][n], pair[0][next], pair[1][next]]);
            builder.face(&[pair[0][n], pair[1][next], pair[1][n]]);
        }
    }
}

pub fn boulder(builder: &mut Builder, dice: &mut Dice) {
    let squeeze = DVec3::new(1.0, dice.between(0.8, 1.15), dice.between(0.7, 0.95));
    let rings =
        [(0.5, -0.6), (0.92, -0.25), (1.0, 0.1), (0.8, 0.42), (0.42, 0.64)].map(|(radius, y)| {
            let point = |n: u32| {
                let aside = outward(40.0 * f64::from(n) + dice.between(-12.0, 12.0))
                    * radius
                    * dice.between(0.78, 1.0);
                (aside + DVec3::Y * (y + dice.between(-0.07, 0.07))) * squeeze
            };
            (0..9).map(point).collect()
        });
    facets(builder, dice, &rings, |level| 0.7 + 0.08 * level as f64);
}

/// Tilted beds of one outline, each set in or out from the one below. The lowest tapers into
/// the slope, so that nothing overhangs.
pub fn cliff(builder: &mut Builder, dice: &mut Dice) {
    let outline: Vec<_> = (0..8)
        .map(|n| outward(45.0 * f64::from(n) + dice.between(-14.0, 14.0)) * dice.between(0.7, 1.0))
        .collect();
    let (mut rings, mut y) = (Vec::new(), -4.7);
    for bed in (0..7).map(f64::from) {
        let (size, top) = (
            dice.between(1.5, 1.8) - 0.014 * bed * bed,
            if bed == 0.0 { -1.8 } else { y + dice.between(0.4, 0.75) },
        );
        let shift = outward(dice.between(0.0, 360.0)) * 0.18;
        for (level, size) in
            [(y, if bed == 0.0 { 0.2 * size } else { size }), (top - 0.04, 0.95 * size)]
        {
            rings.push(
                outline
                    .iter()
                    .map(|&at| at * size + shift + DVec3::Y * (level + 0.22 * at.x))
                    .collect(),
            );
        }
        y = top;
    }
    facets(builder, dice, &rings, |level| [0.72, 0.95, 0.8, 1.05][level / 2 % 4]);
}
