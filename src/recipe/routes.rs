//! A recipe's routes, and the splines of its stamps, checked against the limits.

use super::{Limits, Namer};
use crate::error::Result;
use crate::route::Route;
use crate::route::curve::Curve;
use crate::route::spec::{Kind, RouteSpec, SplineSpec, TENSION};
use crate::terrain::build::Step;
use crate::terrain::layer::LayerSpec;

/// What the splines so far have taken.
struct Budget<'a> {
    limits: &'a Limits,
    points: usize,
    length: f64,
    warnings: &'a mut Vec<String>,
}

impl Budget<'_> {
    /// Before any work is done on it.
    fn admit(&mut self, spline: &SplineSpec, place: &str) -> Result<()> {
        if spline.kind != Kind::Catmullrom && spline.tension != TENSION {
            self.warnings
                .push(format!("{place}.spline.tension: only the kind `catmullrom` uses it"));
        }
        self.points += spline.size();
        self.limits.check_route_points(place, self.points)
    }

    fn measure(&mut self, curve: &Curve, place: &str) -> Result<()> {
        self.length += curve.length();
        self.limits.check_route_length(place, self.length)
    }
}

pub fn read(
    specs: &[RouteSpec],
    places: Vec<String>,
    steps: &[Step],
    limits: &Limits,
    warnings: &mut Vec<String>,
) -> Result<Vec<Route>> {
    let mut budget = Budget { limits, points: 0, length: 0.0, warnings };
    for Step { spec, place, .. } in steps {
        if let LayerSpec::Stamp(stamp) = spec
            && let Some(spline) = &stamp.spline
        {
            budget.admit(spline, place)?;
            let curve = Curve::new(spline, |_| 0.0);
            budget.measure(&curve.map_err(|e| e.under(format_args!("{place}.spline")))?, place)?;
        }
    }
    let mut namer = Namer::default();
    let route = |(spec, place): (&RouteSpec, String)| {
        let name = namer.name(spec.name.as_ref(), "route");
        let name = name.map_err(|error| error.under(format_args!("{place}.name")))?;
        budget.admit(&spec.spline, &place)?;
        let route = Route::new(name, place, spec.clone())?;
        budget.measure(route.curve(), route.place())?;
        Ok(route)
    };
    specs.iter().zip(places).map(route).collect()
}
