//! Coordinate systems. A place is x and z here too: the easting and the northing with its sign changed, in
//! metres whatever the system's unit, or else the longitude and the latitude with its sign changed.

use std::fmt;

use proj_core::{AreaOfInterest, AxisOrder, Coord, CrsDef, SelectionOptions, Transform};
use serde_json::{Map, Value};

use crate::error::{Error, Result, shown};
use crate::math::{Lanes, check_within};
use crate::recipe::Recipe;

/// The most bytes of a definition, and the most brackets in it.
const LONGEST: [usize; 2] = [1 << 15, 200];
/// A change of datum that may miss by more metres than this gets a warning.
const ROUGH: f64 = 5.0;
const WGS_84: u32 = 4326;
const WEB_MERCATOR: u32 = 3857;

/// A coordinate reference system. It prints as what it was made from.
///
/// ```
/// let utm = cutfill::import::Crs::new("EPSG:32632")?;
/// let [x, z] = utm.to_world([9.0, 48.0])?;
/// assert_eq!([x.round(), z.round()], [500_000.0, -5_316_300.0]);
/// # Ok::<(), cutfill::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Crs {
    text: String,
    plan: Box<CrsDef>,
    /// The metres in its unit of height, if it has one.
    pub(super) upright: Option<f64>,
}

impl Crs {
    /// From a code such as `EPSG:25832` or `EPSG:2229+6360`, a PROJ string, or WKT as in a `.prj` file.
    ///
    /// # Errors
    /// If it cannot be resolved. The message names it.
    pub fn new(text: &str) -> Result<Self> {
        let text = text.trim();
        let name = shown(text.split('"').nth(1).unwrap_or(text));
        let refuse = |cause: &dyn fmt::Display| {
            let cause: String =
                cause.to_string().chars().take(160).flat_map(char::escape_debug).collect();
            Error::input(
                "the coordinate system",
                format_args!("`{name}` cannot be resolved: {cause}"),
            )
        };
        if text.len() > LONGEST[0] || text.matches(['[', '(', '{']).count() > LONGEST[1] {
            return Err(refuse(&"it is too long"));
        }
        let whole = proj_wkt::parse_crs(text).map_err(|error| refuse(&error))?;
        let plan = whole
            .horizontal_crs()
            .filter(|own| !own.is_geocentric())
            .ok_or_else(|| refuse(&"it has no plan"))?;
        let text = if plan.epsg() == 0 { text.to_owned() } else { format!("EPSG:{}", plan.epsg()) };
        let upright = whole.vertical_crs().map(|own| own.linear_unit_to_meter());
        Ok(Self { text, plan: Box::new(plan.with_axis_order(AxisOrder::EastNorth)), upright })
    }

    /// The one that an import has noted in a recipe's `meta`.
    ///
    /// # Errors
    /// If there is none, or it cannot be resolved.
    pub fn of_recipe(recipe: &Recipe) -> Result<Self> {
        let missing = || {
            Error::input(
                "meta.crs",
                "is missing, so the recipe lies nowhere on Earth; give it, as in \"EPSG:25832\"",
            )
        };
        Self::new(recipe.crs().ok_or_else(missing)?)
    }

    pub(super) fn epsg(code: u32) -> Result<Self> {
        Self::new(&format!("EPSG:{code}"))
    }

    pub(super) fn degrees() -> Self {
        Self::epsg(WGS_84).expect("the registry has it")
    }

    pub(super) fn web_mercator() -> Self {
        Self::epsg(WEB_MERCATOR).expect("the registry has it")
    }

    /// The UTM zone of a place in this system, or near a pole the stereographic system.
    pub(super) fn zone_at(&self, at: [f64; 2]) -> Result<Self> {
        let [east, south] = Projection::new(self, &Self::degrees(), at)?.of(at)?;
        let zone = ((east + 540.0) / 6.0) as u32 % 60 + 1;
        Self::epsg(
            if south > 0.0 { 32_700 } else { 32_600 }
                + if (-84.0..=80.0).contains(&south) { zone } else { 61 },
        )
    }

    pub(super) fn is_in_degrees(&self) -> bool {
        self.plan.is_geographic()
    }

    pub(super) fn is_web_mercator(&self) -> bool {
        self.plan.epsg() == WEB_MERCATOR
    }

    /// The metres in its unit, or 1 for degrees.
    pub(super) fn unit(&self) -> f64 {
        self.plan.as_projected().map_or(1.0, |own| own.linear_unit_to_meter())
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.text == other.text || self.plan.semantically_equivalent(&other.plan)
    }

    /// Refuses one that a world cannot lie in.
    pub(super) fn check_flat(&self) -> Result<()> {
        let cause = || {
            format!(
                "`{}` is in degrees; a world needs a projected one, such as a UTM zone",
                shown(&self.text)
            )
        };
        if self.is_in_degrees() {
            Err(Error::input("the coordinate system", cause()))
        } else {
            Ok(())
        }
    }

    /// What a recipe's `meta` says of it. `tile` needs the unit, and cannot look that up.
    pub(super) fn note(&self, meta: &mut Map<String, Value>) {
        meta.insert("crs".into(), self.text.as_str().into());
        meta.extend((self.unit() != 1.0).then(|| ("crs_unit".into(), self.unit().into())));
    }

    /// The x and z of a longitude and a latitude in WGS 84.
    ///
    /// # Errors
    /// If the place is none, or lies beyond what the system can hold.
    pub fn to_world(&self, [longitude, latitude]: [f64; 2]) -> Result<[f64; 2]> {
        self.check_flat()?;
        check_within("longitude", longitude, [-360.0, 360.0])?;
        check_within("latitude", latitude, [-90.0, 90.0])?;
        Projection::new(&Self::degrees(), self, [longitude, -latitude])?.of([longitude, -latitude])
    }

    /// The longitude and the latitude of an x and a z.
    ///
    /// # Errors
    /// As [`Crs::to_world`].
    pub fn to_degrees(&self, at: [f64; 2]) -> Result<[f64; 2]> {
        self.check_flat()?;
        let [east, south] = Projection::new(self, &Self::degrees(), at)?.of(at)?;
        Ok([east, 0.0 - south])
    }
}

impl fmt::Display for Crs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The metres in the unit of the vertical system that has an EPSG code.
pub fn upright_unit(code: u32) -> Option<f64> {
    proj_core::lookup_vertical_epsg(code).map(|own| own.linear_unit_to_meter())
}

/// Takes places from one system to another.
pub struct Projection {
    transform: Option<Transform>,
    units: [f64; 2],
}

impl Projection {
    pub const NONE: Self = Self { transform: None, units: [1.0; 2] };

    /// The best one for the land about a place, which is in `from`.
    pub fn new(from: &Crs, to: &Crs, [x, z]: [f64; 2]) -> Result<Self> {
        if from.is_same(to) {
            return Ok(Self::NONE);
        }
        let near = AreaOfInterest::source_crs_point(Coord::new(x / from.unit(), -z / from.unit()));
        let options = SelectionOptions::new().with_wgs84_pivot().with_area_of_interest(near);
        let transform = Transform::from_horizontal_components_with_selection_options(
            &from.plan, &to.plan, options,
        );
        let names = [from, to].map(|own| shown(&own.text));
        let refuse = |error| {
            Error::input(
                "the coordinate system",
                format_args!("`{}` cannot be taken to `{}`: {error}", names[0], names[1]),
            )
        };
        Ok(Self { transform: Some(transform.map_err(refuse)?), units: [from.unit(), to.unit()] })
    }

    pub fn inverse(&self) -> Result<Self> {
        let transform = self.transform.as_ref().map(Transform::inverse).transpose();
        let transform = transform.map_err(|error| Error::input("the coordinate system", error))?;
        Ok(Self { transform, units: [self.units[1], self.units[0]] })
    }

    pub fn of(&self, [x, z]: [f64; 2]) -> Result<[f64; 2]> {
        let Some(transform) = &self.transform else { return Ok([x, z]) };
        let found = transform.convert((x / self.units[0], -z / self.units[0]));
        let found = found
            .ok()
            .filter(|own| own.0.abs().greater(own.1.abs()) < 1e9 && (own.0 + own.1).is_finite());
        let beyond = || {
            Error::input(
                format_args!("{x}, {}", -z),
                "lies beyond what the coordinate system can hold",
            )
        };
        found.map(|(east, north)| [east * self.units[1], -north * self.units[1]]).ok_or_else(beyond)
    }

    /// A warning, if its change of datum is rough.
    pub fn doubt(&self) -> Option<String> {
        let metres = self.transform.as_ref()?.selected_operation().accuracy.as_ref()?.meters;
        (metres > ROUGH)
            .then(|| format!("the coordinate system: the change of datum may miss by {metres} m"))
    }
}
