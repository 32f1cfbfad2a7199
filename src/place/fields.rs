//! Fields and masks on a whole world, where the track can be measured too.

use std::sync::Arc;

use super::surroundings::from_track;
use crate::error::{Error, Result, first, unknown_word};
use crate::math::Lanes;
use crate::terrain::bounds::Span;
use crate::terrain::evaluate::apart_from_patches;
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::fields::mask::{Mask, Source};
use crate::terrain::fields::measure::{Below, MeasureSpec, Quantity, Surroundings};
use crate::terrain::grid::Grid;
use crate::terrain::layers::Layer;
use crate::world::{HeightRange, Sample, Sampler, World};

/// The steps of a question to water, for each octave's worth of its work.
pub const WATER_STEPS: u64 = 10;

/// A world's ground without its patches, its water and its track.
struct Whole {
    ground: Below,
    world: World,
}

impl Surroundings for Whole {
    fn layers(&self) -> &[Layer] {
        self.ground.layers()
    }

    fn measure(&self, spec: &MeasureSpec, places: &[[f64; 3]]) -> Vec<f64> {
        match self.world.blocks() {
            Ok(blocks) if spec.of == Quantity::Track => {
                let distance =
                    |&at| spec.held(from_track(&self.world, blocks, at, 0.0, spec.limit));
                places.iter().map(distance).collect()
            }
            _ => self.ground.measure(spec, places),
        }
    }
}

impl World {
    /// `key` is the root of the random stream of what the mask belongs to.
    pub(crate) fn gauge(&self, mask: &Mask, key: u32) -> Result<Gauge> {
        let mut gauge = Gauge::new(mask, self.seed(), key, apart_from_patches(self.layers()).0);
        if gauge.surroundings.is_some() {
            if mask.track_reach().is_some() {
                self.blocks()?;
            }
            let ground = Below(apart_from_patches(self.layers()).0.into());
            gauge.surroundings = Some(Arc::new(Whole { ground, world: self.clone() }));
        }
        Ok(gauge)
    }

    /// A world whose heights are a mask's strengths. It is only for sampling.
    pub(crate) fn reading(&self, mask: &Mask, key: u32) -> Result<Self> {
        let layers = self.gauge(mask, key)?.over(apart_from_patches(self.layers()).0);
        let HeightRange { low, high } = self.height_range();
        let span = match (mask.source, mask.ease) {
            (Source::Field(index), None) => mask.fields.span(index, Span { low, high }),
            _ => Span { low: 0.0, high: 1.0 },
        };
        Ok(self.with_layers(layers, mask.counted_work(self.probe().work), span))
    }

    fn field_reading(&self, name: &str) -> Result<Self> {
        let fields = self.recipe().field_table();
        let unknown = || Error::argument("field", unknown_word("name", name, fields.names()));
        self.reading(&Mask::plain(fields, fields.index(name).ok_or_else(unknown)?), 0)
    }

    /// The value at `x`, `z` of one of [`Recipe::fields`](crate::Recipe::fields). A field that
    /// reads the ground sees it finished, but without its patches.
    ///
    /// # Errors
    /// As [`World::height`], and if there is no such field; the message gives the nearest name.
    pub fn field(&self, name: &str, x: f64, z: f64) -> Result<f64> {
        self.budget().outcome("point", self.field_reading(name)?.height(x, z))
    }

    /// What 0 and 65535 stand for in a field's 16-bit samples. It holds every value but those of
    /// `curvature` and `flow`, which have no bound.
    ///
    /// # Errors
    /// If there is no such field.
    pub fn field_range(&self, name: &str) -> Result<HeightRange> {
        Ok(self.field_reading(name)?.height_range())
    }

    /// What 0 and 65535 stand for in 16-bit depths of water: from 0 to the whole range of heights.
    pub fn depth_range(&self) -> HeightRange {
        let HeightRange { low, high } = self.height_range();
        let seas = self.layers().iter().filter_map(Layer::water).filter_map(|body| body.highest());
        HeightRange::around(Span { low: 0.0, high: seas.fold(high, f64::greater) - low })
    }
}

impl Sampler<'_> {
    /// Writes a field's value at each x and z, as [`World::field`] gives it. Returns how many 16-bit
    /// samples were clamped.
    ///
    /// # Errors
    /// As [`Sampler::heights`], and if there is no such field.
    pub fn field_values<T: Sample>(
        &self,
        name: &str,
        points: &[[f64; 2]],
        out: &mut [T],
    ) -> Result<u64> {
        let reading = self.world().field_reading(name)?;
        reading.budget().outcome("points", self.of(&reading).heights(points, out))
    }

    /// Writes a field's values over `grid`, x fastest. Returns how many 16-bit samples were clamped.
    ///
    /// # Errors
    /// If there is no such field, or `out` is too short.
    pub fn field_tile<T: Sample>(&self, name: &str, grid: &Grid, out: &mut [T]) -> Result<u64> {
        let reading = self.world().field_reading(name)?;
        reading.budget().outcome("the tile", self.of(&reading).tile(grid, out))
    }

    /// Writes the water's depth over `grid` in metres, x fastest, and 0 where it is dry. Returns how
    /// many 16-bit samples were clamped.
    ///
    /// # Errors
    /// If `out` is too short.
    pub fn water_tile<T: Sample>(&self, grid: &Grid, out: &mut [T]) -> Result<u64> {
        let (world, out) = (self.world(), first(out, grid.samples())?);
        let (waters, range) = (world.waters_near(grid.extent()), world.depth_range());
        let paid = world.budget().spend_on(grid.samples(), WATER_STEPS * waters.work());
        paid.map_err(|error| error.under("the tile"))?;
        self.sum_bands(grid, 1, out, |band, out| {
            let (columns, mut clamped, mut depths) = (band.size()[0] as usize, 0, Vec::new());
            self.runs(band, &mut |at, heights| {
                let place = |n: usize| band.position((n % columns) as u32, (n / columns) as u32);
                let depth =
                    |(n, &height)| waters.over(place(n), || height).map_or(0.0, |own| own.depth);
                depths.clear();
                depths.extend((at..).zip(heights).map(depth));
                clamped += T::round(&depths, &mut out[at..][..depths.len()], range, self.level());
            });
            clamped
        })
    }
}
