//! Counts pits by flooding the ground from its lowest sample up; hills, from its highest down.
//!
//! Each hollow starts a lake. Where two lakes meet, the shallower one ends, and its depth then is
//! its prominence. The map's border drains, so what only looks closed because the map ends there
//! is not counted.

use crate::error::{Result, try_filled};
use crate::world::heightfield::{Heightfield, neighbours};

const DRY: u32 = u32::MAX;

/// How many hollows get deeper than `least` before they spill, flooding samples in `order`.
pub fn count_hollows(
    field: &Heightfield,
    order: impl Iterator<Item = u32>,
    least: f64,
) -> Result<u32> {
    let (heights, columns) = (field.heights(), field.size()[0] as usize);
    let outside = heights.len() as u32;
    // Each flooded sample points towards its lake's bottom, or towards `outside`.
    let mut lakes = try_filled(DRY, heights.len() + 1, "statistics")?;
    lakes[outside as usize] = outside;
    let mut count = 0;
    for sample in order {
        let level = heights[sample as usize];
        let depth =
            |lake: u32| heights.get(lake as usize).map_or(f64::INFINITY, |h| (h - level).abs());
        let beside = neighbours(sample as usize, columns, heights.len());
        let mut own = if beside.clone().count() < 4 { outside } else { sample };
        lakes[sample as usize] = own;
        for neighbour in beside {
            if lakes[neighbour] == DRY {
                continue;
            }
            let other = bottom(&mut lakes, neighbour as u32);
            if other != own {
                let (deeper, ending) =
                    if depth(own) > depth(other) { (own, other) } else { (other, own) };
                count += u32::from(depth(ending) > least);
                lakes[ending as usize] = deeper;
                own = deeper;
            }
        }
    }
    Ok(count)
}

fn bottom(lakes: &mut [u32], mut sample: u32) -> u32 {
    while lakes[sample as usize] != sample {
        lakes[sample as usize] = lakes[lakes[sample as usize] as usize];
        sample = lakes[sample as usize];
    }
    sample
}
