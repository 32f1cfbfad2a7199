//! What needs ground and routes together: where the bridges and tunnels go.

mod cells;
mod crossings;
mod sections;
pub mod stations;

use crate::error::{Result, try_with_capacity};
use crate::route::Route;
use crate::route::section::Sections;
use crate::terrain::build::Admit;
use crate::terrain::evaluate;
use crate::terrain::layer::Layer;
use stations::Stations;

/// Lays `routes` over the ground that `below` makes, in order: none changes an earlier one. The first
/// of them are as those `kept`.
pub fn lay(routes: &[Route], kept: &[Route], below: &[Layer], admit: Admit) -> Result<Vec<Route>> {
    let mut laid = try_with_capacity(routes.len(), "routes")?;
    for (n, route) in routes.iter().enumerate() {
        let route = match kept.get(n) {
            Some(old) => route.laid_as(old),
            None => route.draped(|at| evaluate::height(below, at))?,
        };
        admit(route.place(), route.length())?;
        laid.push(route);
    }
    let stations =
        Stations::new(if laid[kept.len()..].iter().any(searches) { &laid } else { &[] })?;
    for n in kept.len()..laid.len() {
        find_sections(&mut laid[..=n], &stations, below)?;
    }
    Ok(laid)
}

/// Whether its sections come from the ground.
fn searches(route: &Route) -> bool {
    matches!(route.spec().sections, Sections::Auto(_)) && route.parent().is_none()
}

/// Gives the last of `laid` its sections, if they are `auto`.
pub fn find_sections(laid: &mut [Route], stations: &Stations, below: &[Layer]) -> Result<()> {
    let last = laid.len() - 1;
    let found = match (&laid[last].spec().sections, laid[last].parent()) {
        (Sections::Listed(_), _) => return Ok(()),
        (_, Some(parent)) => sections::abreast(&laid[last], &laid[parent]),
        (_, None) => sections::find(laid, stations, below)?,
    };
    laid[last].set_sections(&found)
}
