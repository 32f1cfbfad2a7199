//! A recipe's routes, and the splines of its stamps, checked against the limits.

use std::collections::{BTreeMap, BTreeSet};

use super::{Limits, Namer};
use crate::error::Result;
use crate::route::Route;
use crate::route::curve::Curve;
use crate::route::line::Line;
use crate::route::line::spec::PlatformSpec;
use crate::route::spec::{Kind, RouteSpec, SplineSpec, TENSION};
use crate::terrain::build::Step;
use crate::terrain::layers::LayerSpec;

/// What the routes and splines so far have taken.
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
        self.count(spline.size(), place)
    }

    fn count(&mut self, points: usize, place: &str) -> Result<()> {
        self.points += points;
        self.limits.check_route_points(place, self.points)
    }

    fn measure(&mut self, curve: &Curve, place: &str) -> Result<()> {
        self.count(curve.alignment().map_or(0, |alignment| alignment.spans.len()), place)?;
        self.length += curve.length();
        self.limits.check_route_length(place, self.length)
    }
}

/// Routes among those `known` are taken over where nothing that shapes them has changed.
pub fn read(
    specs: &[RouteSpec],
    places: Vec<String>,
    known: &[Route],
    steps: &[Step],
    limits: &Limits,
    warnings: &mut Vec<String>,
) -> Result<(Vec<Route>, Line)> {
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
    let (mut namer, mut routes, mut kept) = (Namer::default(), Vec::new(), BTreeSet::new());
    let known: BTreeMap<_, _> = known.iter().map(|route| (route.name(), route)).collect();
    for (spec, place) in specs.iter().zip(places) {
        let name = namer.name(spec.name.as_ref(), "route");
        let name = name.map_err(|error| error.under(format_args!("{place}.name")))?;
        spec.spline.iter().try_for_each(|spline| budget.admit(spline, &place))?;
        budget
            .count(spec.markers.len() + spec.platforms.iter().map(size).sum::<usize>(), &place)?;
        let surveyed = spec.alignment.as_ref().map(|own| own.profile.len() + own.cant.points.len());
        budget.count(surveyed.unwrap_or(0), &place)?;
        let is_same =
            |old: &&&Route| old.spec() == spec && spec.rests_on().all(|own| kept.contains(own));
        let route = match known.get(name.as_str()).filter(is_same) {
            Some(old) => {
                kept.insert(old.name());
                old.among(place, &routes)
            }
            None => Route::new(name, place, spec.clone(), &routes)?,
        };
        budget.measure(route.curve(), route.place())?;
        routes.push(route);
    }
    // With a plan, only a world knows where things lie.
    let known = if routes.iter().any(Route::is_planned) { 0 } else { routes.len() };
    let line = Line::new(&mut routes[..known])?;
    Ok((routes, line))
}

/// What a platform counts for, in points.
fn size(platform: &PlatformSpec) -> usize {
    1 + (platform.length as usize + platform.doors as usize) / 16
}
