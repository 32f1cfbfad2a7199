//! Trains as a recipe or an input gives them.

use serde::{Deserialize, Serialize};

use super::Namer;
use crate::error::{Error, Result};
use crate::route::Route;
use crate::route::alignment::spec::At;
use crate::route::shape::find;

/// The highest speed, in metres per second.
pub const MAX_SPEED: f64 = 1000.0;
/// The most trains at once.
pub const MAX_TRAINS: usize = 4096;

/// A train, and where it starts. In metres and seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct TrainSpec {
    /// The train's name. A recipe built on this one changes the train by this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The name of the track that its front is on. Without it, the first route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    /// The place of its front. Without it, the track's first free stop, or else one of the track's
    /// ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<At>,
    /// Whether it runs towards the track's start.
    pub backward: bool,
    /// How many cars it has.
    #[cfg_attr(schema, schemars(range(min = 1, max = 10_000)))]
    pub cars: u32,
    /// The distance from one car's middle to the next.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 200)))]
    pub spacing: f64,
    /// The distance between a car's two bogies. Without it, 0.7 of the spacing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 200)))]
    pub bogies: Option<f64>,
    /// How far each end reaches beyond the spacing of its car.
    #[cfg_attr(schema, schemars(range(min = 0, max = 100)))]
    pub nose: f64,
    /// Its cruise speed on a straight, and the most that the throttle gives.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = MAX_SPEED)))]
    pub speed: f64,
    /// Its greatest acceleration, in m/s².
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1000)))]
    pub acceleration: f64,
    /// Its greatest deceleration, in m/s².
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1000)))]
    pub braking: f64,
    pub curves: Curves,
    pub approach: Approach,
    /// Whether it halts at stops.
    pub stops: bool,
    /// How many seconds it stands at a stop. It is at least twice `doors`.
    #[cfg_attr(schema, schemars(range(min = 0, max = 86_400)))]
    pub dwell: f64,
    /// How many seconds its doors take to open, and again to close. With 0, it has none.
    #[cfg_attr(schema, schemars(range(min = 0, max = 600)))]
    pub doors: f64,
    /// Whether it turns back at the last stop before the track ends, or else at that end.
    pub reverses: bool,
    /// For version 2: the names of the stops that it calls at, in order and then again from the first. It
    /// finds its own way, and passes all other stops. Without a `route`, it starts at the first of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(schema, schemars(length(max = 256)))]
    pub stations: Vec<String>,
    /// Its cars from the front, if they are not all alike. `cars`, `spacing` and `bogies` are then ignored.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(schema, schemars(length(max = 100)))]
    pub consist: Vec<CarSpec>,
}

/// Some cars of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(schema, schemars(rename = "CarKind"))]
pub struct CarSpec {
    /// A name of your own, by which the game chooses what to draw.
    pub model: String,
    /// How many of them follow each other.
    #[cfg_attr(schema, schemars(range(min = 1, max = 100)))]
    pub count: u32,
    /// The length of one over its couplings, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 200)))]
    pub length: f64,
    /// The distance between its two bogies. Without it, 0.7 of its length.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 200)))]
    pub bogies: Option<f64>,
}

impl Default for CarSpec {
    fn default() -> Self {
        Self { model: String::new(), count: 1, length: 20.0, bogies: None }
    }
}

/// What one car of a train is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CarDesign<'a> {
    /// The `model` of its entry in the train's `consist`. It is empty without one.
    pub model: &'a str,
    /// Over its couplings, in metres.
    pub length: f64,
    /// The metres between its two bogies.
    pub bogies: f64,
    /// The metres from the end of the train that first led to its middle.
    pub middle: f64,
}

impl Default for TrainSpec {
    fn default() -> Self {
        Self {
            name: None,
            route: None,
            at: None,
            backward: false,
            cars: 2,
            spacing: 20.0,
            bogies: None,
            nose: 0.0,
            speed: 20.0,
            acceleration: 0.8,
            braking: 1.0,
            curves: Curves::default(),
            approach: Approach::default(),
            stops: true,
            dwell: 20.0,
            doors: 2.5,
            reverses: true,
            stations: Vec::new(),
            consist: Vec::new(),
        }
    }
}

/// How a train slows for curves. Its cruise speed is multiplied by 1 − `ease` × the angle, in
/// radians, by which the track turns within `window` of the leading car's middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Curves {
    /// The share of its speed that a train loses for each radian.
    #[cfg_attr(schema, schemars(range(min = 0, max = 100)))]
    pub ease: f64,
    /// The least share of its cruise speed that it keeps.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1)))]
    pub least: f64,
    /// How far behind and ahead the turn is measured, in metres.
    #[cfg_attr(schema, schemars(range(min = 0.01, max = 1000)))]
    pub window: f64,
}

impl Default for Curves {
    fn default() -> Self {
        Self { ease: 0.6, least: 0.4, window: 80.0 }
    }
}

/// How it comes to a stop. With the defaults, it brakes fully and to the very end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Approach {
    /// The deceleration that it plans a stop with, if that is gentler than the train's `braking`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(range(min = 0.001, max = 1000)))]
    pub braking: Option<f64>,
    /// How many metres short of the stop it aims.
    #[cfg_attr(schema, schemars(range(min = 0, max = 10)))]
    pub margin: f64,
    /// The distance from the stop at which a train slower than `under` is put exactly on it.
    #[cfg_attr(schema, schemars(range(min = 0, max = 10)))]
    pub within: f64,
    /// The speed, in m/s, below which a train that is `within` reach is put on the stop.
    #[cfg_attr(schema, schemars(range(min = 0, max = 10)))]
    pub under: f64,
}

impl TrainSpec {
    /// Checks how keys bear on each other.
    pub fn check(&self) -> Result<()> {
        Namer::default().name(self.name.as_ref(), "train").map_err(|error| error.under("name"))?;
        if self.bogies() > self.spacing {
            let cause =
                format_args!("{} m is more than the `spacing` of {}", self.bogies(), self.spacing);
            return Err(Error::input("bogies", cause));
        }
        if let Some(n) =
            self.consist.iter().position(|own| own.bogies.is_some_and(|bogies| bogies > own.length))
        {
            return Err(Error::input(
                format_args!("consist[{n}].bogies"),
                "is more than the car's `length`",
            ));
        }
        if self.approach.margin > self.approach.within {
            return Err(Error::input(
                "approach.margin",
                "is beyond `within`, so it would never arrive",
            ));
        }
        Ok(())
    }

    pub fn bogies(&self) -> f64 {
        self.bogies.unwrap_or(0.7 * self.spacing)
    }

    pub fn length(&self) -> f64 {
        let mixed = self
            .consist
            .iter()
            .map(|own| f64::from(own.count) * own.length)
            .reduce(|sum, own| sum + own);
        mixed.unwrap_or(f64::from(self.cars) * self.spacing) + 2.0 * self.nose
    }

    pub fn car_count(&self) -> u32 {
        if self.consist.is_empty() {
            self.cars
        } else {
            self.consist.iter().map(|own| own.count).sum()
        }
    }

    /// The car that has some `number` from the front, which must be under [`TrainSpec::car_count`].
    pub fn car(&self, mut number: u32) -> CarDesign<'_> {
        let (mut ahead, mut kind) = (self.nose, ("", self.spacing, self.bogies()));
        for own in &self.consist {
            kind = (&own.model, own.length, own.bogies.unwrap_or(0.7 * own.length));
            if number < own.count {
                break;
            }
            (number, ahead) = (number - own.count, ahead + f64::from(own.count) * own.length);
        }
        let (model, length, bogies) = kind;
        CarDesign { model, length, bogies, middle: ahead + (f64::from(number) + 0.5) * length }
    }

    /// The index of the track that it starts on.
    pub fn track(&self, routes: &[Route]) -> Result<usize> {
        match &self.route {
            Some(name) => find(routes, name, "route").map_err(|error| error.under("route")),
            None if routes.is_empty() => Err(Error::input("route", "the recipe has no `routes`")),
            None => Ok(0),
        }
    }
}

/// A missing track is only a warning: one that is removed in play must leave a valid recipe. `routes` is
/// `None` if they are not all known yet.
pub fn check(
    trains: &[TrainSpec],
    places: &[String],
    routes: Option<&Vec<Route>>,
    warnings: &mut Vec<String>,
) -> Result<()> {
    for (train, place) in trains.iter().zip(places) {
        train.check().map_err(|error| error.under(place))?;
        let missing = routes
            .filter(|_| train.route.is_some() || train.stations.is_empty())
            .and_then(|routes| train.track(routes).err());
        warnings.extend(missing.map(|error| error.under(place).to_string()));
    }
    Ok(())
}
