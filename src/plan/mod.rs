//! What needs ground and routes together: where a plan leads, and where bridges and tunnels go.

mod cells;
mod crossings;
mod planner;
mod relay;
mod sections;
pub mod stations;

use crate::error::{Result, try_with_capacity};
use crate::route::Route;
use crate::route::section::Sections;
use crate::terrain::earthworks::strip::STEPS_A_METRE;
use crate::terrain::layers::kind::Admit;
use crate::terrain::probe::Probe;
pub use relay::relay;
use stations::Stations;

/// Lays `routes` over the ground that `below` makes, in order: none changes an earlier one.
pub fn lay(routes: &[Route], below: Probe, admit: Admit) -> Result<Vec<Route>> {
    let (mut laid, mut settled) = (try_with_capacity(routes.len(), "routes")?, 0);
    for (n, route) in routes.iter().enumerate() {
        // A plan must know the bridges and tunnels of the routes before it.
        if n > settled && route.spec().plan.is_some() {
            settle(&mut laid, std::mem::replace(&mut settled, n), below)?;
        }
        let route = shaped(route, &laid, below, admit)?;
        admit(route.place(), route.length())?;
        laid.push(route);
    }
    settle(&mut laid, settled, below).map(|()| laid)
}

/// A recipe's route with the curve that it has on this ground, after some `earlier` ones. It pays for
/// the route's stations, blocks and earthworks too.
pub fn shaped(route: &Route, earlier: &[Route], below: Probe, admit: Admit) -> Result<Route> {
    let paid = |own: Route| below.budget.spend((own.length() * STEPS_A_METRE) as u64).map(|()| own);
    let shaped = with_curve(route, earlier, below, admit).and_then(paid);
    below.budget.outcome(route.place(), shaped)
}

fn with_curve(route: &Route, earlier: &[Route], below: Probe, admit: Admit) -> Result<Route> {
    if !route.is_planned() {
        return route.draped(|at| below.height(at));
    }
    let plan = |_| planner::plan(route.spec(), earlier, below, &|work| admit("", work));
    let plotted = route.spec().plan.as_ref().map(plan).transpose();
    route.planned(plotted.map_err(|error| error.under("plan").under(route.place()))?, earlier)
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
