//! Where one can walk or drive, for a game's navigation.

use glam::{DVec3, Vec3Swizzles};

use crate::error::{Error, Result, first, try_filled};
use crate::math::{Lanes, Rect, beside_line, check_within, sort_by_whole, tan_degrees};
use crate::route::fittings::TrackStyle;
use crate::route::section::Section;
use crate::setters::setters;
use crate::terrain::grid::Grid;
use crate::world::blocks::BLOCK_STEPS;
use crate::world::sampler::Sampler;

/// What a sample costs beside its height and its normal, for each octave's worth of the waters' work.
const SAMPLE_STEPS: u64 = 30;
/// Scatter is looked at only where samples lie at most these metres apart. Coarser ones would miss most of it.
const COARSEST_SCATTERED: f64 = 8.0;
/// The bytes that a sample takes while it is worked on.
const SAMPLE_BYTES: u64 = 24;

/// What something that moves over the land can manage. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mobility {
    /// The steepest ground, in degrees.
    pub max_slope: f64,
    /// The deepest water.
    pub max_depth: f64,
    /// How far it keeps from scatter and from the edges of bridges and tunnels.
    pub radius: f64,
    /// Scatter is in its way if the group's `radius` is at least this. Each thing then fills half of that
    /// radius, times its scale.
    pub obstacle: f64,
    /// Whether it can go along railways, and over their bridges and through their tunnels.
    pub on_rails: bool,
}

setters!(Mobility {
    with_max_slope(max_slope: f64),
    with_max_depth(max_depth: f64),
    with_radius(radius: f64),
    with_obstacle(obstacle: f64),
    with_on_rails(on_rails: bool),
});

impl Mobility {
    /// A person: 35°, 0.6 m of water, a radius of 0.3 m, obstacles from 1 m, and on rails too.
    pub const WALK: Self =
        Self { max_slope: 35.0, max_depth: 0.6, radius: 0.3, obstacle: 1.0, on_rails: true };
    /// A car: 18°, 0.3 m of water, a radius of 1 m, obstacles from 0.8 m, and not on rails.
    pub const DRIVE: Self =
        Self { max_slope: 18.0, max_depth: 0.3, radius: 1.0, obstacle: 0.8, on_rails: false };

    /// In a mask: the ground there is gentle, dry and clear enough.
    pub const GROUND: u8 = 1;
    /// A route runs in the open there.
    pub const ROUTE: u8 = 2;
    /// A bridge passes over there.
    pub const BRIDGE: u8 = 4;
    /// A tunnel passes under there.
    pub const TUNNEL: u8 = 8;

    fn check(&self) -> Result<()> {
        check_within("max_slope", self.max_slope, [0.0, 89.0])?;
        check_within("max_depth", self.max_depth, [0.0, 1e6])?;
        check_within("radius", self.radius, [0.0, 100.0])?;
        check_within("obstacle", self.obstacle, [0.0, 1e9])
    }
}

impl Sampler<'_> {
    /// Writes a byte for each sample of `grid`, x fastest. It is 0 where `mobility` cannot get, and else
    /// the sum of [`Mobility::GROUND`], [`Mobility::ROUTE`], [`Mobility::BRIDGE`] and [`Mobility::TUNNEL`].
    /// Slopes are those of [`Sampler::normals`], so tiles side by side agree. Scatter counts only if the
    /// samples lie at most 8 m apart.
    ///
    /// # Errors
    /// If a number of `mobility` is out of range, or `out` is too short.
    pub fn passable(&self, grid: &Grid, mobility: &Mobility, out: &mut [u8]) -> Result<()> {
        mobility.check()?;
        let (out, budget) = (first(out, grid.samples())?, self.world().budget());
        let masked = budget
            .hold(grid.samples() as u64 * SAMPLE_BYTES)
            .and_then(|_held| self.mask(grid, mobility));
        out.copy_from_slice(&budget.outcome("the tile", masked)?);
        Ok(())
    }

    /// The same as numbers. In 16 bits, 65535 stands for all four flags, so that a picture shows them.
    #[cfg(feature = "formats")]
    pub(crate) fn passable_values<T: crate::world::Sample>(
        &self,
        grid: &Grid,
        mobility: &Mobility,
        out: &mut [T],
    ) -> Result<u64> {
        let (out, mut mask) = (first(out, grid.samples())?, try_filled(0, grid.samples(), "tile")?);
        self.passable(grid, mobility, &mut mask)?;
        let range = crate::world::HeightRange { low: 0.0, high: 15.0 };
        let round = |(flags, out): (&[u8], &mut [T])| {
            T::round(
                &flags.iter().map(|&own| own.into()).collect::<Vec<_>>(),
                out,
                range,
                self.level(),
            )
        };
        Ok(mask.chunks(4096).zip(out.chunks_mut(4096)).map(round).sum())
    }

    fn mask(&self, grid: &Grid, mobility: &Mobility) -> Result<Vec<u8>> {
        let (world, area, count) = (self.world(), grid.extent(), grid.samples());
        let (mut heights, mut normals) =
            (try_filled(0.0_f64, count, "tile")?, try_filled([0.0; 3], count, "tile")?);
        self.tile(grid, &mut heights)?;
        self.normals(grid, &mut normals)?;
        let (waters, mut mask) = (world.waters_near(area), try_filled(0, count, "tile")?);
        world.budget().spend_on(count, SAMPLE_STEPS * (1 + waters.work()))?;
        let least_up = 1.0 / (1.0 + tan_degrees(mobility.max_slope).squared()).sqrt();
        grid.each_sample(area, |n, at| {
            let is_gentle = f64::from(normals[n][1]) >= least_up;
            let is_open = is_gentle
                && waters
                    .over(at, || heights[n])
                    .is_none_or(|water| water.depth <= mobility.max_depth);
            mask[n] = if is_open { Mobility::GROUND } else { 0 };
        });
        let pay = |area: Rect| {
            world.budget().spend(
                SAMPLE_STEPS
                    * ((area.span() / grid.step() + 2.0).squared() as u64).min(count as u64),
            )
        };

        let groups = world.recipe().scatter();
        let fills = |group: usize, scale: f64| {
            let radius = groups[group].radius;
            (radius > 0.0 && radius >= mobility.obstacle)
                .then_some(0.5 * radius * scale + mobility.radius)
        };
        let widest =
            (0..groups.len()).filter_map(|n| fills(n, groups[n].scale[1])).reduce(f64::greater);
        if let Some(widest) = widest.filter(|_| grid.step() <= COARSEST_SCATTERED) {
            let mut placed = Vec::new();
            world
                .place_into(area.grown(widest), [true, false], &mut placed)
                .map_err(|error| Error::new(error.kind(), "", error.cause()))?;
            for (thing, reach) in placed
                .iter()
                .filter_map(|own| Some((own, fills(own.group as usize, own.scale)?.lesser(widest))))
            {
                let middle = DVec3::from(thing.position).xz();
                pay(Rect::around(middle.into(), reach))?;
                grid.each_sample(Rect::around(middle.into(), reach), |n, at| {
                    mask[n] *= u8::from(middle.distance(at.into()) > reach)
                });
            }
        }

        let blocks = world.blocks()?;
        // The ground under rails is barred first, so that a road can cross it.
        let mut near = blocks.in_order(area);
        sort_by_whole(&mut near, |block| {
            u64::from(world.routes()[block.route].spec().track.style != TrackStyle::Rail)
        });
        for block in near {
            world.budget().spend(BLOCK_STEPS)?;
            let route = &world.routes()[block.route];
            let is_barred = !mobility.on_rails && route.spec().track.style == TrackStyle::Rail;
            let (flag, margin) = match block.section {
                Section::Open => (Mobility::ROUTE, 0.0),
                Section::Bridge => (Mobility::BRIDGE, mobility.radius),
                Section::Tunnel => (Mobility::TUNNEL, mobility.radius),
            };
            let reach = 0.5 * route.formation()[0] - margin;
            for piece in blocks
                .pieces_in(block, area.grown(reach.at_least(0.0)))
                .filter(|_| !is_barred || block.section == Section::Open)
            {
                let around =
                    Rect::enclosing(0..2, |n| piece[n].xz().to_array()).grown(reach.at_least(0.0));
                pay(around)?;
                grid.each_sample(around, |n, at| {
                    let [apart, y] = beside_line(piece, at);
                    let is_flooded = || {
                        block.section == Section::Open
                            && waters
                                .over(at, || y)
                                .is_some_and(|own| own.depth > mobility.max_depth)
                    };
                    if apart <= reach && !is_flooded() {
                        mask[n] =
                            if is_barred { mask[n] & !Mobility::GROUND } else { mask[n] | flag };
                    }
                });
            }
        }
        Ok(mask)
    }
}
