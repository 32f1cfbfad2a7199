//! The highest and the lowest ground under a building.

use crate::error::{Error, Result, try_with_capacity};
use crate::math::{Lanes, check_place};
use crate::terrain::layers::turn::Turn;
use crate::world::World;

/// The longest side, in metres.
const LONGEST: f64 = 1000.0;
/// The most metres between the first samples, unless a side would take over [`MOST_GAPS`].
const STEP: f64 = 0.25;
const MOST_GAPS: u32 = 512;
/// How often the search closes in on each extreme, and in how many gaps.
const ZOOMS: [u32; 2] = [5, 8];

/// The extremes of the ground under a rectangle, each as x, y and z.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Footing {
    /// How far down a foundation must go.
    pub lowest: [f64; 3],
    /// Where a floor clears the ground.
    pub highest: [f64; 3],
}

impl World {
    /// The lowest and the highest ground under a rectangle, its edges included. `center`, `size`
    /// and `rotation` are as a stamp's. It looks every 0.25 m (a 512th of a side over 128 m), then
    /// closes in on each extreme.
    ///
    /// # Errors
    /// If a number is not finite, a side is not from 0 to 1,000 m, or it lies beyond ±1e9 m.
    pub fn footing(&self, center: [f64; 2], size: [f64; 2], rotation: f64) -> Result<Footing> {
        check_place("center", center)?;
        if !size.iter().all(|side| (0.0..=LONGEST).contains(side)) {
            return Err(Error::argument(
                "size",
                format_args!("{size:?} is not two sides from 0 to {LONGEST} m"),
            ));
        }
        if !rotation.is_finite() {
            return Err(Error::argument("rotation", format_args!("{rotation} is not an angle")));
        }
        let (turn, half) = (Turn::new(center, rotation % 360.0), size.map(|side| 0.5 * side));
        // Each sample's place along the rectangle's own axes, and its height.
        let look =
            |middle: [f64; 2], reach: [f64; 2], gaps: [u32; 2]| -> Result<Vec<([f64; 2], f64)>> {
                let own = |axis: usize, n: u32| {
                    let at = middle[axis]
                        + reach[axis] * (2.0 * f64::from(n) / f64::from(gaps[axis]) - 1.0);
                    at.at_least(-half[axis]).at_most(half[axis])
                };
                let count = (gaps[0] as usize + 1) * (gaps[1] as usize + 1);
                let mut all = try_with_capacity(count, "footing")?;
                let mut places = try_with_capacity(count, "footing")?;
                all.extend(
                    (0..=gaps[1])
                        .flat_map(|j| (0..=gaps[0]).map(move |i| ([own(0, i), own(1, j)], 0.0))),
                );
                places.extend(all.iter().map(|&([x, z], _)| turn.global(x, z)));
                let heights =
                    self.probe().heights(&places).map_err(|error| error.or_at("footing"))?;
                all.iter_mut().zip(heights).for_each(|(sample, height)| sample.1 = height);
                Ok(all)
            };
        let gaps = size.map(|side| ((side / STEP) as u32 + 1).min(MOST_GAPS));
        let first = look([0.0; 2], half, gaps)?;
        let extreme = |sign: f64| {
            let best = |so_far: ([f64; 2], f64), own: &([f64; 2], f64)| {
                if sign * own.1 > sign * so_far.1 { *own } else { so_far }
            };
            let mut found = first.iter().fold(first[0], best);
            let mut reach = [0, 1].map(|axis| size[axis] / f64::from(gaps[axis]));
            for _ in 0..ZOOMS[0] {
                found = look(found.0, reach, [ZOOMS[1]; 2])?.iter().fold(found, best);
                reach = reach.map(|reach| 2.0 * reach / f64::from(ZOOMS[1]));
            }
            let [x, z] = turn.global(found.0[0], found.0[1]);
            Ok([x, found.1, z])
        };
        Ok(Footing { lowest: extreme(-1.0)?, highest: extreme(1.0)? })
    }
}
