//! What needs ground and routes together: where a plan leads, and where bridges and tunnels go.

mod cells;
mod crossings;
pub mod graph;
mod network;
mod planner;
mod relay;
mod sections;
pub mod stations;

use std::cell::Cell;

use crate::error::{Error, Result, try_with_capacity};
use crate::recipe::networks::Network;
use crate::route::Route;
use crate::route::run_on::run_ons;
use crate::route::section::Sections;
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::layers::kind::Admit;
use crate::terrain::probe::Probe;
use planner::{Refusal, Request};
pub use relay::relay;
use stations::Stations;

/// The middle of a site that no way reaches, and the most sites that may be drawn again for that way's sake.
pub type Stranded = Cell<Option<([f64; 2], u32)>>;

/// What a new world gives the laying of its routes.
pub struct Laying<'a> {
    pub admit: Admit<'a>,
    /// Calls a task on some threads, each of which takes pieces of the work until none is left.
    pub share: &'a dyn Fn(&(dyn Fn() + Sync)),
    /// Where a refusal notes the site that is to blame.
    pub stranded: &'a Stranded,
}

/// Lays `routes` and then `networks` over the ground that `below` makes, in order: none changes an earlier one.
pub fn lay(
    routes: &[Route],
    networks: &[Network],
    below: Probe,
    laying: &Laying,
) -> Result<Vec<Route>> {
    let (mut laid, mut settled) = (try_with_capacity(routes.len(), "routes")?, 0);
    for (n, route) in routes.iter().enumerate() {
        // A plan must know the bridges and tunnels of the routes before it.
        if n > settled && route.spec().plan.is_some() {
            settle(&mut laid, std::mem::replace(&mut settled, n), below)?;
        }
        let route = shaped(route, &laid, below, laying.admit, laying.stranded)?;
        (laying.admit)(route.place(), route.length())?;
        laid.push(route);
    }
    settle(&mut laid, settled, below)?;
    let mut laid = network::lay(networks, laid, below, laying)?;
    run_on(&mut laid, &mut |_| ());
    Ok(laid)
}

/// Tells each route how its sections run on in others, and gives `changed` the index of each for which that is new.
fn run_on(laid: &mut [Route], changed: &mut dyn FnMut(usize)) {
    if laid.first().is_some_and(|route| route.corrections().sections_run_on) {
        for (n, run_on) in run_ons(laid).into_iter().enumerate() {
            if laid[n].run_on() != run_on {
                laid[n] = laid[n].running_on(run_on);
                changed(n);
            }
        }
    }
}

/// A recipe's route with the curve and the junctions that it has on this ground, after some `earlier` ones.
/// It pays for the route's stations, blocks and earthworks too.
pub fn shaped(
    route: &Route,
    earlier: &[Route],
    below: Probe,
    admit: Admit,
    stranded: &Stranded,
) -> Result<Route> {
    let met = |own: Route| {
        below.budget.spend((own.length() * STEPS_A_METRE) as u64)?;
        own.among(earlier, below.budget).map_err(|error| error.under(route.place()))
    };
    let shaped = with_curve(route, earlier, below, admit, stranded).and_then(met);
    below.budget.outcome(route.place(), shaped)
}

fn with_curve(
    route: &Route,
    earlier: &[Route],
    below: Probe,
    admit: Admit,
    stranded: &Stranded,
) -> Result<Route> {
    let Some(ease) = route.spec().ease() else {
        return if route.is_planned() {
            route.planned(None, earlier)
        } else {
            route.draped(|at| below.height(at))
        };
    };
    let (is_careful, placed) = (route.corrections().careful_plans, |error: Error| {
        error.under("plan").under(route.place())
    });
    let (mut route, mut first) = (route.clone(), None::<Refusal>);
    for _ in 0..=if is_careful { ease.steps } else { 0 } {
        let request = Request { spec: route.spec(), earlier, below, is_careful, guide: None };
        match planner::plan(&request, &|work| admit("", work)).map_err(placed)? {
            Ok(alignment) => return route.planned(Some(alignment), earlier),
            Err(refusal) => first = first.or(Some(refusal)),
        }
        route =
            route.spec().eased(&ease).map_or(route.clone(), |(spec, note)| route.eased(spec, note));
    }
    let Refusal { error, site } = first.expect("it has been tried");
    stranded.set(site.filter(|_| is_careful).map(|at| (at, ease.redraws)));
    Err(placed(error))
}

/// Gives the routes from the `first` on their sections.
fn settle(laid: &mut [Route], first: usize, below: Probe) -> Result<()> {
    let searched = if laid[first..].iter().any(searches) { &*laid } else { &[] };
    let stations = Stations::new(searched, None, below.budget)?;
    stations.check(searched, below.budget)?;
    (first..laid.len()).try_for_each(|n| find_sections(&mut laid[..=n], &stations, below))
}

/// Whether its sections come from the ground.
fn searches(route: &Route) -> bool {
    matches!(route.spec().sections, Sections::Auto(_)) && route.parent().is_none()
}

/// Gives the last of `laid` its sections, if they are `auto`.
pub fn find_sections(laid: &mut [Route], stations: &Stations, below: Probe) -> Result<()> {
    let last = laid.len() - 1;
    let found = match (&laid[last].spec().sections, laid[last].parent()) {
        (Sections::Listed(_), _) => return Ok(()),
        (_, Some(parent)) => sections::abreast(&laid[last], &laid[parent]),
        (_, None) => {
            below.budget.outcome(laid[last].place(), sections::find(laid, stations, below))?
        }
    };
    laid[last].set_sections(&found)
}
