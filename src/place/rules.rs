//! Whether a group of scatter may stand at a place.

use glam::DVec3;

use super::surroundings::from_track;
use crate::error::Result;
use crate::math::{Lanes, Rect, atan_degrees, beside_line};
use crate::recipe::scenery::ScatterSpec;
use crate::terrain::layers::Layer;
use crate::terrain::layers::kind::LayerKind;
use crate::terrain::layers::stamp::Stamp;
use crate::terrain::water::Waters;
use crate::world::World;
use crate::world::blocks::Blocks;

/// How far inside a diorama's edge things stay, in metres.
const RIM: f64 = 1.5;
/// The run over which the slope is measured, in metres.
const SLOPE_RUN: f64 = 0.5;

/// The three places whose heights give the slope at the first.
pub fn slope_probes([x, z]: [f64; 2]) -> [[f64; 2]; 3] {
    [[x, z], [x + SLOPE_RUN, z], [x, z + SLOPE_RUN]]
}

/// From the heights at [`slope_probes`]: the rise for each metre along x and z, and the slope.
pub fn slope_of([y, east, south]: [f64; 3]) -> ([f64; 2], f64) {
    let rises = [(east - y) / SLOPE_RUN, (south - y) / SLOPE_RUN];
    (rises, (rises[0].squared() + rises[1].squared()).sqrt())
}

/// A group's rules, and what they must look at in one area.
pub struct Rules<'a> {
    world: &'a World,
    spec: &'a ScatterSpec,
    blocks: &'a Blocks,
    waters: Waters<'a>,
    stamps: Vec<&'a Stamp>,
    heroes: Vec<[f64; 2]>,
    /// Where a stamp can matter.
    area: Rect,
}

impl<'a> Rules<'a> {
    /// Things keep their spacing from the places of `heroes`.
    pub fn new(
        world: &'a World,
        spec: &'a ScatterSpec,
        area: Rect,
        heroes: &[[f64; 2]],
    ) -> Result<Self> {
        let near_stamps = area.grown(spec.stamps.range());
        let stamps = world.layers().iter().flat_map(Layer::parts).filter_map(Layer::stamp);
        let is_near =
            |stamp: &&Stamp| stamp.reach().is_some_and(|reach| reach.touches(&near_stamps));
        Ok(Self {
            world,
            spec,
            area: near_stamps,
            blocks: world.blocks()?,
            waters: world.waters_near(area.grown(spec.water.range())),
            stamps: stamps.filter(is_near).collect(),
            heroes: heroes
                .iter()
                .copied()
                .filter(|&at| Rect::around(at, 1.001 * spec.spacing).touches(&area))
                .collect(),
        })
    }

    /// What it costs to put one place to them, beside the track.
    pub fn steps(&self) -> u64 {
        let stamps = self.stamps.iter().map(|stamp| match stamp {
            Stamp::Shape(_) => 20,
            Stamp::Spline(stamp) => 20 * stamp.corridor.count_near(self.area) as u64,
        });
        let others = 4 * self.heroes.len() + 20 * self.spec.sight_lines.len();
        500 + 25 * self.waters.work() + stamps.sum::<u64>() + others as u64
    }

    /// The rules that need no height.
    pub fn allow_in_plan(&self, [x, z]: [f64; 2]) -> bool {
        let Self { spec, .. } = self;
        let from_stamps =
            self.stamps.iter().map(|stamp| stamp.distance([x, z], spec.stamps.range()));
        let is_near = |hero: &[f64; 2]| {
            (hero[0] - x).squared() + (hero[1] - z).squared() < spec.spacing.squared()
        };
        self.world.recipe().diorama().is_none_or(|diorama| diorama.holds([x, z], RIM))
            && !self.heroes.iter().any(is_near)
            && spec.stamps.within().holds(from_stamps.fold(f64::INFINITY, f64::lesser))
    }

    /// The others, where the ground rises by `slope` per metre.
    pub fn allow(&self, at: [f64; 3], slope: f64, scale: f64) -> bool {
        let Self { spec, .. } = self;
        let is_hidden = spec.sight_lines.iter().any(|line| {
            let [distance, y] =
                beside_line([line.from.0, line.to.0].map(DVec3::from), [at[0], at[2]]);
            distance < line.radius
                && y - line.radius < at[1] + spec.tall * scale
                && y + line.radius > at[1]
        });
        !is_hidden
            && spec.slope.holds(atan_degrees(slope))
            && spec.water.within().holds(self.waters.distance(at, slope, spec.water.range()))
            && spec.track.within().holds(from_track(
                self.world,
                self.blocks,
                at,
                scale,
                spec.track.range(),
            ))
    }
}
