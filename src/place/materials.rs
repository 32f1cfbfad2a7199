//! The weights of a recipe's materials, over a tile or at a mesh's vertices.

use fearless_simd::SimdFrom;

use super::fields::WATER_STEPS;
use crate::error::{Error, Result, first, try_filled};
use crate::math::{LANES, Lanes, Rect, SimdLevel, Wide, dispatch, polynomial};
use crate::terrain::evaluate::memo::{FieldSet, members};
use crate::terrain::evaluate::shares::Cover;
use crate::terrain::evaluate::{self, BAND_ROWS, apart_from_patches};
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::fields::measure::{MeasureSpec, Quantity, Relief};
use crate::terrain::fields::table::{Formula, Part};
use crate::terrain::grid::Grid;
use crate::terrain::layers::kind::{Ground, stream_key};
use crate::world::blocks::Blocks;
use crate::world::{Sampler, World};

/// The most columns and rows that are worked on together. With their border they stay in the cache.
const BLOCK: [usize; 2] = [270, BAND_ROWS - 2];
/// The vertices that are worked on together.
const RUN: usize = 4096;
/// What a sample costs for each octave's worth of work, in a tile and at a vertex.
const STEPS: [u64; 2] = [3, 8];
/// What it costs to read the ground at a lone place, for each octave's worth of work.
const LONE_STEPS: u64 = 24;
/// atan(a) / a in powers of a², for a up to 1, to 0.001°: Abramowitz and Stegun, 4.4.47.
const ARCTANGENT: [f64; 5] = [0.999_866_0, -0.330_299_5, 0.180_141_0, -0.085_133_0, 0.020_835_1];

/// Some places on the finished ground. Each list has [`LANES`] spare items.
struct Surface<'a> {
    count: usize,
    place: &'a dyn Fn(usize) -> [f64; 2],
    area: Rect,
    heights: Vec<f64>,
    /// Per metre, along x and along z.
    rises: [Vec<f64>; 2],
}

/// A world's materials, ready to be read.
pub struct Painter<'a> {
    world: &'a World,
    gauges: Vec<Gauge>,
    uses: FieldSet,
}

/// Whether a measure takes the surface's own slope, as its normals do, and samples no ground.
fn follows_surface(spec: &MeasureSpec) -> bool {
    spec.of != Quantity::Curvature && spec.run <= MeasureSpec::of(spec.of).run
}

impl<'a> Painter<'a> {
    pub fn new(world: &'a World) -> Result<Self> {
        let gauge = |(name, mask)| world.gauge(mask, stream_key(world.seed(), name));
        let layers = world.recipe().material_layers().iter();
        let masks = layers.filter_map(|own| Some((own.name.as_str(), own.mask.as_ref()?)));
        let gauges: Vec<_> = masks.map(gauge).collect::<Result<_>>()?;
        let uses = gauges.iter().fold(0, |uses, gauge| uses | gauge.mask.uses());
        Ok(Self { world, gauges, uses })
    }

    pub fn count(&self) -> usize {
        self.gauges.len() + 1
    }

    /// Pays for some samples within `area`, but not for their heights.
    fn pay(&self, samples: usize, area: Rect, steps: u64) -> Result<()> {
        let (world, fields) = (self.world, self.world.recipe().field_table());
        let own_noises: u32 = self.gauges.iter().map(|own| own.mask.work(self.uses).total()).sum();
        let mut each =
            steps * u64::from(fields.work(self.uses).total() + own_noises + self.count() as u32);
        let mut grounds = u64::from(fields.needs_plateaus(self.uses)) * 2;
        for (_, spec) in fields.measures(self.uses) {
            grounds += if follows_surface(spec) { 0 } else { spec.samples().into() };
            each += WATER_STEPS * (2 + world.waters_near(area.grown(spec.limit)).work());
        }
        each += grounds * LONE_STEPS * world.probe().most_work(&area);
        world.budget().spend_on(samples, each)
    }

    /// All that the masks read of the ground.
    fn cover(&self, surface: &Surface, level: SimdLevel) -> Cover<'_> {
        let fields = self.world.recipe().field_table();
        let known = members(self.uses).filter_map(|index| {
            let mut values = match &fields.all[index].formula {
                Formula::Ground(Part::Height) => surface.heights.clone(),
                &Formula::Ground(part) => {
                    let layers = apart_from_patches(self.world.layers()).0;
                    let ground =
                        |n| evaluate::point(layers, level, (surface.place)(n), Ground::bare(0.0));
                    (0..surface.count).map(|n| part.of(&ground(n))).collect()
                }
                Formula::Measure(spec) => self.measure(spec, surface, level),
                _ => return None,
            };
            values.resize(surface.count + LANES, values[0]);
            Some((index, values))
        });
        Cover { gauges: &self.gauges, known: known.collect() }
    }

    fn measure(&self, spec: &MeasureSpec, surface: &Surface, level: SimdLevel) -> Vec<f64> {
        let at = |n: usize| {
            let [x, z] = (surface.place)(n);
            [x, surface.heights[n], z]
        };
        let near = surface.area.grown(spec.limit);
        let has_track = |blocks: &Blocks| blocks.touching(near).next().is_some();
        match spec.of {
            Quantity::Track if !self.world.blocks().is_ok_and(has_track) => {
                vec![spec.limit; surface.count]
            }
            Quantity::Slope if follows_surface(spec) => slopes(&surface.rises, level),
            Quantity::Aspect | Quantity::Water if follows_surface(spec) => {
                let waters = self.world.waters_near(near);
                let relief = |n: usize| Relief {
                    rises: [surface.rises[0][n], surface.rises[1][n]],
                    curvature: 0.0,
                };
                (0..surface.count).map(|n| spec.value(at(n), relief(n), &waters)).collect()
            }
            _ => {
                let around = self.gauges.iter().find_map(|gauge| gauge.surroundings.as_ref());
                let places: Vec<_> = (0..surface.count).map(at).collect();
                around.expect("a mask that measures has them").measure(spec, &places)
            }
        }
    }

    /// Writes the weights of `grid`, given its heights with a border of one sample all round.
    fn block(&self, grid: &Grid, bordered: &[f64], level: SimdLevel, out: &mut [f32]) {
        let ([columns, _], count) = (grid.size().map(|side| side as usize), grid.samples());
        let (width, per_run) = (columns + 2, 0.5 / grid.step());
        let [mut heights, mut along_x, mut along_z] =
            [(); 3].map(|()| Vec::with_capacity(count + LANES));
        dispatch!(level, _ => for rows in bordered.windows(3 * width).step_by(width) {
            let (north, row, south) = (&rows[1..=columns], &rows[width..2 * width], &rows[2 * width + 1..]);
            heights.extend_from_slice(&row[1..=columns]);
            along_x.extend(row.iter().zip(&row[2..]).map(|(west, east)| (east - west) * per_run));
            along_z.extend(north.iter().zip(south).map(|(north, south)| (south - north) * per_run));
        });
        let place = &|n: usize| grid.position((n % columns) as u32, (n / columns) as u32);
        let surface = Surface::new(place, grid.extent(), heights, [along_x, along_z]);
        self.cover(&surface, level).grid(level, grid, out);
    }

    /// The weights at some vertices of the ground.
    pub fn vertices(&self, positions: &[[f64; 3]], normals: &[[f32; 3]]) -> Result<Vec<f32>> {
        let mut weights = try_filled(0.0, positions.len() * self.count(), "weights")?;
        let runs = positions.chunks(RUN).zip(normals.chunks(RUN));
        for ((positions, normals), out) in runs.zip(weights.chunks_mut(RUN * self.count())) {
            let place = &|n: usize| [positions[n][0], positions[n][2]];
            let area = Rect::enclosing(0..positions.len(), place);
            self.pay(positions.len(), area, STEPS[1])?;
            self.world.probe().pay_land(&mut (0..positions.len()).map(place))?;
            // A normal that is no number counts as upright.
            let rise = |axis: usize, own: &[f32; 3]| {
                -f64::from(own[axis]) / f64::from(own[1]).at_least(1e-6)
            };
            let finite = |rise: f64| if rise.is_finite() { rise } else { 0.0 };
            let rises =
                [0, 2].map(|axis| normals.iter().map(|own| finite(rise(axis, own))).collect());
            let surface =
                Surface::new(place, area, positions.iter().map(|own| own[1]).collect(), rises);
            self.cover(&surface, SimdLevel::best()).points(SimdLevel::best(), positions, out);
        }
        self.world.budget().outcome("the weights", Ok(weights))
    }
}

impl<'a> Surface<'a> {
    fn new(
        place: &'a dyn Fn(usize) -> [f64; 2],
        area: Rect,
        mut heights: Vec<f64>,
        mut rises: [Vec<f64>; 2],
    ) -> Self {
        let count = heights.len();
        for list in rises.iter_mut().chain([&mut heights]) {
            list.resize(count + LANES, list[count - 1]);
        }
        Self { count, place, area, heights, rises }
    }
}

/// In degrees. The exact arctangent would take as long as the heights do.
fn slopes([along_x, along_z]: &[Vec<f64>; 2], level: SimdLevel) -> Vec<f64> {
    let mut degrees = Vec::with_capacity(along_x.len());
    dispatch!(level, simd => for (&x, &z) in along_x.as_chunks::<LANES>().0.iter().zip(along_z.as_chunks::<LANES>().0) {
        let rise = Lanes::sqrt(Wide::simd_from(simd, x).squared() + Wide::simd_from(simd, z).squared());
        let share = rise.at_most(1.0) / rise.at_least(1.0);
        let angle = polynomial(&ARCTANGENT, share.squared()) * share * 1.0_f64.to_degrees();
        degrees.extend_from_slice(rise.if_below(rise.splat(1.0), angle, angle.splat(90.0) - angle).lanes());
    });
    degrees
}

impl Sampler<'_> {
    /// Writes a splat map: for each sample of `grid`, x fastest, the weight of each of
    /// [`Recipe::material_names`](crate::Recipe::material_names). A sample's weights sum to 1.
    ///
    /// Slopes are taken from the heights one step to each side, as for [`Sampler::normals`]. So tiles
    /// that share an edge agree on it.
    ///
    /// # Errors
    /// If `out` is too short.
    pub fn splat(&self, grid: &Grid, out: &mut [f32]) -> Result<()> {
        let painter = Painter::new(self.world())?;
        let count = painter.count();
        let needed =
            grid.samples().checked_mul(count).ok_or_else(|| Error::out_of_memory("the tile"))?;
        let out = first(out, needed)?;
        painter
            .pay(grid.samples(), grid.extent(), STEPS[0])
            .map_err(|error| error.under("the tile"))?;
        self.sum_bands(grid, count, out, |band, out| {
            let size = band.size().map(|side| side as usize);
            let [width, height] =
                [0, 1].map(|axis| size[axis].div_ceil(size[axis].div_ceil(BLOCK[axis])));
            let (mut bordered, mut weights) = (Vec::new(), Vec::new());
            for top in (0..size[1]).step_by(height) {
                for left in (0..size[0]).step_by(width) {
                    let own = [width.min(size[0] - left), height.min(size[1] - top)];
                    let block = band.window([left as i64, top as i64], own.map(|side| side as u32));
                    let around = block.window([-1, -1], own.map(|side| side as u32 + 2));
                    bordered.resize(around.samples(), 0.0);
                    self.runs(&around, &mut |at, run| {
                        bordered[at..][..run.len()].copy_from_slice(run)
                    });
                    let out = &mut out[(top * size[0] + left) * count..];
                    if own[0] == size[0] {
                        let out = &mut out[..block.samples() * count];
                        out.fill(0.0);
                        painter.block(&block, &bordered, self.level(), out);
                        continue;
                    }
                    weights.clear();
                    weights.resize(block.samples() * count, 0.0);
                    painter.block(&block, &bordered, self.level(), &mut weights);
                    for (row, out) in
                        weights.chunks(own[0] * count).zip(out.chunks_mut(size[0] * count))
                    {
                        out[..row.len()].copy_from_slice(row);
                    }
                }
            }
            0
        })?;
        self.world().budget().outcome("the tile", Ok(()))
    }
}
