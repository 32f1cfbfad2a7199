//! Fields that measure the ground around a place.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::math::{Lanes, Rect, SimdLevel, angle_degrees, atan_degrees};
use crate::route::spec::MAX_REACH;
use crate::terrain::bounds::Span;
use crate::terrain::evaluate;
use crate::terrain::layers::Layer;
use crate::terrain::water::Waters;

/// The range of 16-bit maps of curvature, in 1/m. It has no real bound.
const USUAL_CURVATURE: f64 = 1.0;

/// Measures the ground. The built-in fields of the same names do so with the default `run` and `limit`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MeasureSpec {
    pub of: Quantity,
    /// How far to each side the ground is sampled, in metres. A longer run overlooks small bumps.
    #[serde(default = "run")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_REACH)))]
    pub run: f64,
    /// For `water` and `track`: the greatest distance that is told apart, in metres.
    #[serde(default = "limit")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_REACH)))]
    pub limit: f64,
}

fn run() -> f64 {
    1.0
}

fn limit() -> f64 {
    100.0
}

/// What is measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    /// The ground's steepness, in degrees.
    Slope,
    /// How sharply the ground bends, in 1/m: above 0 on ridges, and below 0 in hollows.
    Curvature,
    /// The way that the ground falls, in degrees from 0 to 360: 0 is +z, and 90 is +x.
    Aspect,
    /// About how far a shore is, in metres: the run in which ground of this slope would fall to the
    /// water. It is below 0 under water.
    Water,
    /// How far the edge of a formation is, in metres. It is below 0 on it.
    Track,
}

impl Quantity {
    pub const NAMED: [(&str, Self); 5] = [
        ("slope", Self::Slope),
        ("curvature", Self::Curvature),
        ("aspect", Self::Aspect),
        ("water", Self::Water),
        ("track", Self::Track),
    ];
}

/// The heights at a place, and before and after it along x and along z.
pub struct Cross {
    pub middle: f64,
    pub along_x: [f64; 2],
    pub along_z: [f64; 2],
}

/// What the measures need to know of a place's ground.
#[derive(Clone, Copy)]
pub struct Relief {
    /// The rise per metre along x and z.
    pub rises: [f64; 2],
    pub curvature: f64,
}

impl Cross {
    #[inline]
    pub fn relief(&self, run: f64) -> Relief {
        let Self { middle, along_x: [west, east], along_z: [north, south] } = *self;
        let rises = [(east - west) / (2.0 * run), (south - north) / (2.0 * run)];
        Relief {
            rises,
            curvature: (4.0 * middle - ((west + east) + (north + south))) / (run * run),
        }
    }
}

impl MeasureSpec {
    pub fn of(of: Quantity) -> Self {
        Self { of, run: run(), limit: limit() }
    }

    /// How many more samples of the ground it takes.
    pub fn samples(&self) -> u32 {
        match self.of {
            Quantity::Track => 0,
            Quantity::Curvature => 5,
            Quantity::Slope | Quantity::Aspect | Quantity::Water => 4,
        }
    }

    pub fn span(&self) -> Span {
        let (low, high) = match self.of {
            Quantity::Slope => (0.0, 90.0),
            Quantity::Curvature => (-USUAL_CURVATURE, USUAL_CURVATURE),
            Quantity::Aspect => (0.0, 360.0),
            Quantity::Water | Quantity::Track => (-self.limit, self.limit),
        };
        Span { low, high }
    }

    /// Its value at a place. The distance from track needs a world, and is left at the limit.
    pub fn value(
        &self,
        at: [f64; 3],
        Relief { rises: [x, z], curvature }: Relief,
        waters: &Waters,
    ) -> f64 {
        let slope = (x * x + z * z).sqrt();
        match self.of {
            Quantity::Slope => atan_degrees(slope),
            Quantity::Curvature => curvature,
            Quantity::Aspect => match angle_degrees([-z, -x]) {
                degrees if degrees < 0.0 => degrees + 360.0,
                degrees => degrees,
            },
            Quantity::Water => self.held(waters.distance(at, slope, self.limit)),
            Quantity::Track => self.limit,
        }
    }

    pub fn held(&self, distance: f64) -> f64 {
        distance.at_least(-self.limit).at_most(self.limit)
    }
}

/// What lies around the places at which a mask is read.
pub trait Surroundings: Send + Sync + RefUnwindSafe {
    /// The layers that it samples.
    fn layers(&self) -> &[Layer];

    /// The value at each x, y and z.
    fn measure(&self, spec: &MeasureSpec, places: &[[f64; 3]]) -> Vec<f64>;
}

// As a method of the trait, it would keep the code that prints a whole world in every program.
impl fmt::Debug for dyn Surroundings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Surroundings").finish_non_exhaustive()
    }
}

/// The ground and the water that some layers make.
pub struct Below(pub Arc<[Layer]>);

impl Surroundings for Below {
    fn layers(&self) -> &[Layer] {
        &self.0
    }

    fn measure(&self, spec: &MeasureSpec, places: &[[f64; 3]]) -> Vec<f64> {
        let (run, each) = (spec.run, spec.samples() as usize);
        // Each offset has a run of its own, in which neighbours lie as close as `places` do.
        let offsets = [[-run, 0.0], [run, 0.0], [0.0, -run], [0.0, run], [0.0, 0.0]];
        let mut around = Vec::with_capacity(each * places.len());
        for [dx, dz] in &offsets[..each] {
            around.extend(places.iter().map(|[x, _, z]| [x + dx, z + dz]));
        }
        let mut heights = vec![0.0; offsets.len() * places.len()];
        evaluate::points_as_listed(&self.0, SimdLevel::best(), &around, &mut |at, run| {
            heights[at..][..run.len()].copy_from_slice(run);
        });
        let area = Rect::enclosing(0..places.len(), |n| [places[n][0], places[n][2]]);
        let near = if spec.of == Quantity::Water { &self.0[..] } else { &[] };
        let waters = Waters::near(near, area.grown(spec.limit));
        let value = |(n, &at): (usize, &[f64; 3])| {
            let [west, east, north, south, middle] =
                [0, 1, 2, 3, 4].map(|own| heights[own * places.len() + n]);
            let cross = Cross { middle, along_x: [west, east], along_z: [north, south] };
            spec.value(at, cross.relief(run), &waters)
        };
        places.iter().enumerate().map(value).collect()
    }
}
