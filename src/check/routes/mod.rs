//! Whether routes can be driven: clearance, cover, grade and radius, and the earth that they move.

mod envelope;
mod finding;
mod inspect;
mod pads;
mod volumes;

use std::fmt;

use glam::DVec2;

pub use finding::{Fault, Finding};
pub use volumes::volume_near;

use crate::budget::Stage;
use crate::error::{Result, shown};
use crate::math::{angle_degrees, sort_by_number};
use crate::mesh::MeshOptions;
use crate::plan::stations::Stations;
use crate::route::Route;
use crate::route::alignment::element::DEGREES;
use crate::route::section::Section;
use crate::terrain::grid::check_step;
use crate::world::World;

/// A curve with less curvature than this, per metre, is straight but for rounding.
const STRAIGHT: f64 = 1e-9;
/// A corner of fewer degrees is only the rounding of a survey.
const LEAST_KINK: f64 = 0.25;
/// The metres over which a vehicle takes a corner.
const VEHICLE: f64 = 10.0;

/// A value, and the distance along a route at which it is found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Extreme {
    /// The value.
    pub value: f64,
    /// The distance, in metres.
    pub s: f64,
}

/// What a check found on one route. It prints as a few lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RouteReport {
    /// The route.
    pub route: Route,
    /// Its steepest rise or fall per metre, without the sign.
    pub grade: Extreme,
    /// Its tightest radius in plan, in metres, unless it is straight.
    pub radius: Option<Extreme>,
    /// The least height of the ground over it in a tunnel, in metres, if it has one.
    pub cover: Option<Extreme>,
    /// The cubic metres that it would cut, were it the only route.
    pub cut: f64,
    /// The cubic metres that it would fill, were it the only route.
    pub fill: f64,
    /// Its sections and that earth, by the `costs` of its plan or else those of its track.
    pub cost: f64,
    /// What is wrong with it, by distance.
    pub findings: Vec<Finding>,
}

/// Checks every route of `world` against the finished ground, the other routes and its `limits`,
/// and sweeps its vehicle's envelope against the meshes of the ground and of all that stands on it.
///
/// # Errors
/// If too many legs crowd one place, or memory runs out.
pub fn check_routes(world: &World) -> Result<Vec<RouteReport>> {
    check_routes_with(world, None, &MeshOptions::default())
}

/// As [`check_routes`], against the meshes that `options` give, with samples `step` metres apart.
/// `None` is the recipe's diorama, or else 0.5 m, or 1 m if the routes are over 2 km long.
///
/// # Errors
/// As there, and if the step is not a distance or takes too many tiles.
pub fn check_routes_with(
    world: &World,
    step: Option<f64>,
    options: &MeshOptions,
) -> Result<Vec<RouteReport>> {
    step.into_iter().try_for_each(check_step)?;
    let reports = world.budget().outcome("the check", reports(world, step, options))?;
    world.budget().report(Stage::Checking, 1.0);
    Ok(reports)
}

fn reports(world: &World, step: Option<f64>, options: &MeshOptions) -> Result<Vec<RouteReport>> {
    let mut obstructions = envelope::obstructions(world, step, options, None)?;
    pads::disturbed(world)?.into_iter().for_each(|(route, found)| obstructions[route].push(found));
    let (stations, volumes) =
        (world.stations()?.check(world.routes(), world.budget())?, volumes::volumes(world)?);
    let each = volumes.into_iter().zip(&obstructions).enumerate();
    each.map(|(index, (volume, found))| report(world, stations, index, volume, found)).collect()
}

/// The findings that [`check_routes`] has for one route.
pub fn findings_of(world: &World, index: usize) -> Result<Vec<Finding>> {
    let mut obstructions =
        envelope::obstructions(world, None, &MeshOptions::default(), Some(index))?;
    pads::disturbed(world)?.into_iter().for_each(|(route, found)| obstructions[route].push(found));
    Ok(report(
        world,
        world.stations()?.check(world.routes(), world.budget())?,
        index,
        [0.0; 2],
        &obstructions[index],
    )?
    .findings)
}

fn report(
    world: &World,
    stations: &Stations,
    index: usize,
    [cut, fill]: [f64; 2],
    obstructions: &[Finding],
) -> Result<RouteReport> {
    let (route, (mut findings, cover)) =
        (&world.routes()[index], inspect::inspect(world, stations, index)?);
    findings.extend_from_slice(obstructions);
    let [s, value] = route.curve().greatest(&|grade, _| grade.abs());
    let [at, curvature] = route.curve().greatest(&|_, curvature| curvature.abs());
    let curve = (curvature > STRAIGHT).then(|| Extreme { value: 1.0 / curvature, s: at });
    let corners = corners(route);
    let radius = corners
        .iter()
        .copied()
        .chain(curve)
        .reduce(|least, own| if own.value < least.value { own } else { least });
    let least = route.spec().all_limits().min_radius.unwrap_or(0.0);
    findings.extend(
        corners
            .iter()
            .filter(|own| own.value < least)
            .map(|own| Finding::at(Fault::Radius, own.s, own.value)),
    );
    let (cost, route, grade) = (route.cost(cut, fill), route.clone(), Extreme { value, s });
    let mut report = RouteReport { route, grade, radius, cover, cut, fill, cost, findings };
    report.add_extremes();
    Ok(report)
}

/// Where two of an alignment's elements meet at an angle. Each counts as the curve that turns as far in
/// the length of a vehicle.
fn corners(route: &Route) -> Vec<Extreme> {
    let joints = route.curve().alignment().into_iter().flat_map(|own| own.spans.windows(2));
    let corner = |pair: &[[f64; 2]]| {
        let [before, after] =
            [pair[0][1], pair[1][0]].map(|s| DVec2::from(route.curve().pose(s).heading));
        let degrees = angle_degrees([before.dot(after), before.perp_dot(after)]).abs();
        (degrees >= LEAST_KINK)
            .then(|| Extreme { value: VEHICLE * DEGREES / degrees, s: pair[1][0] })
    };
    joints.filter_map(corner).collect()
}

impl RouteReport {
    /// The exact extremes may lie between the samples that the findings come from.
    fn add_extremes(&mut self) {
        let limits = self.route.spec().all_limits();
        let grade = Some(self.grade).filter(|grade| {
            limits.max_grade.is_some_and(|most| inspect::exceeds(grade.value, most))
        });
        let radius = self.radius.filter(|radius| {
            limits.min_radius.is_some_and(|least| inspect::exceeds(least, radius.value))
        });
        for (fault, extreme) in [(Fault::Grade, grade), (Fault::Radius, radius)] {
            let Some(Extreme { value, s }) = extreme else { continue };
            let holds = |found: &&mut Finding| {
                found.fault == fault && (found.from - 1.0..=found.to + 1.0).contains(&s)
            };
            match self.findings.iter_mut().find(holds) {
                Some(found) => found.extend(s, s, s, value),
                None => self.findings.push(Finding::at(fault, s, value)),
            }
        }
        sort_by_number(&mut self.findings, |finding| finding.from);
    }
}

impl fmt::Display for RouteReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = &self.route;
        write!(f, "route `{}`: {:.1} m", shown(route.name()), route.length())?;
        for section in [Section::Open, Section::Bridge, Section::Tunnel] {
            let own = route.sections().iter().filter(|stretch| stretch.section == section);
            write!(
                f,
                ", {:.1} {}",
                own.fold(0.0, |sum, own| sum + (own.to - own.from)),
                section.name()
            )?;
        }
        writeln!(
            f,
            "\n  steepest grade   {:.2}% at {:.1} m",
            100.0 * self.grade.value,
            self.grade.s
        )?;
        match self.radius {
            Some(Extreme { value, s }) => {
                writeln!(f, "  tightest radius  {value:.1} m at {s:.1} m")?
            }
            None => writeln!(f, "  tightest radius  none: it is straight")?,
        }
        if let Some(Extreme { value, s }) = self.cover {
            writeln!(f, "  least cover      {value:.2} m at {s:.1} m")?;
        }
        write!(f, "  earth            {:.0} m³ cut, {:.0} m³ fill", self.cut, self.fill)?;
        write!(f, "\n  cost             {:.0}", self.cost)?;
        self.findings.iter().try_for_each(|finding| write!(f, "\n  FOUND {finding}"))
    }
}
