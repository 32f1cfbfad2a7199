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

/// Lays `routes` over the ground that `below` makes, in order: none changes an earlier one.
pub fn lay(routes: &[Route], below: &[Layer], admit: Admit) -> Result<Vec<Route>> {
    let mut laid = try_with_capacity(routes.len(), "routes")?;
    for route in routes {
        let route = route.draped(|at| evaluate::height(below, at))?;
        admit(route.place(), route.length())?;
        laid.push(route);
    }
    let is_auto = |route: &Route| matches!(route.spec().sections, Sections::Auto(_));
    let searches = laid.iter().any(|route| is_auto(route) && route.parent().is_none());
    let stations = Stations::new(if searches { &laid } else { &[] })?;
    for n in 0..laid.len() {
        if is_auto(&laid[n]) {
            let found = match laid[n].parent() {
                Some(parent) => sections::abreast(&laid[n], &laid[parent]),
                None => sections::find(&laid[..=n], &stations, below)?,
            };
            laid[n].set_sections(&found)?;
        }
    }
    Ok(laid)
}
