//! From a world and a change to the next world.

use super::{Change, Edit, Removal, Split, WHOLE, areas, difference};
use crate::error::{Error, Result, shown};
use crate::math::{Lanes, Rect};
use crate::route::Route;
use crate::route::shape::find;
use crate::route::spec::RouteSpec;
use crate::route::split::{Listed, anchor, split};
use crate::terrain::evaluate::apart_from_patches;
use crate::terrain::grid::Grid;
use crate::terrain::layers::LayerSpec;
use crate::terrain::layers::patches::PatchSpec;
use crate::world::World;
use crate::world::lineage::Difference;

/// A world after a change, and where it differs from the one before.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Changed {
    /// The new world. It shares the old one's data.
    pub world: World,
    /// Outside these, no height, mesh or placement differs. They may overlap.
    pub areas: Vec<Rect>,
    /// Whether [`World::height_range`] differs, and with it every 16-bit tile. Only a route can move
    /// it, and only in a recipe without a `height_range`.
    pub range_moved: bool,
}

impl Changed {
    /// Whether the tile of `grid` must be built again. Its normals look a step beyond its edge.
    pub fn touches(&self, grid: &Grid) -> bool {
        let extent = grid.extent().grown(grid.step());
        self.areas.iter().any(|area| area.touches(&extent))
    }
}

/// Where among `routes` the one of `spec` goes, and the spec as a recipe has it.
pub fn place_of(routes: &[Route], spec: &RouteSpec) -> (usize, RouteSpec) {
    let found = routes.iter().position(|route| Some(route.name()) == spec.name.as_deref());
    // One that has no name of its own is known by its occurrence, and stays so.
    let name = found.map_or(&spec.name, |n| &routes[n].spec().name).clone();
    (found.unwrap_or(routes.len()), RouteSpec { name, ..spec.clone() })
}

impl World {
    /// The world after `change`, with the bits of the recipe that it then has. This one stays as it is.
    ///
    /// # Errors
    /// If the recipe would pass its limits, or a route would be invalid or lose one that it needs.
    pub fn changed(&self, change: &Change) -> Result<Changed> {
        let changed = self.budget().outcome(WHOLE, self.edited(&change.edit))?;
        let shift = match &change.edit {
            Edit::Patch(PatchSpec::Crater(crater)) => Some(crater.depth.greater(crater.rim())),
            _ => None,
        };
        let difference = Difference { areas: changed.areas.clone(), shift };
        Ok(Changed { world: changed.world.descended(self, difference), ..changed })
    }

    fn edited(&self, edit: &Edit) -> Result<Changed> {
        if !matches!(edit, Edit::Patch(_))
            && let Some(fixed) = self.fixed()?
        {
            return fixed.edited(edit);
        }
        let routes = self.routes();
        let index = |name| find(routes, name, "route").map_err(|error| error.under("name"));
        let all = || (0..routes.len()).map(Listed::Old).collect::<Vec<_>>();
        let listed = match edit {
            Edit::Patch(spec) => return self.patched(spec),
            Edit::Route(spec) => {
                let ((n, spec), mut listed) = (place_of(routes, spec), all());
                if routes.get(n).is_none_or(|old| *old.spec() != spec) {
                    listed.splice(n..routes.len().min(n + 1), [Listed::New(spec.into())]);
                }
                listed
            }
            Edit::Remove(Removal { name }) => removed(routes, index(name)?)?,
            Edit::Split(Split { name, s, into }) => split(routes, index(name)?, *s, into)?,
        };
        self.rerouted(listed)
    }

    fn patched(&self, spec: &PatchSpec) -> Result<Changed> {
        let (recipe, (below, patches)) =
            (self.recipe().with_patch(spec)?, apart_from_patches(self.layers()));
        self.budget().spend_on(below.len(), 100)?;
        let mut patches = patches.cloned().unwrap_or_default();
        let admit = |place: &str, length| recipe.limits().check_route_length(place, length);
        let mut areas = vec![patches.add(spec, self.probe().over(below), &admit)?];
        areas::add_structures(self, &mut areas, None)?;
        Ok(Changed { world: self.under(recipe, patches), areas, range_moved: false })
    }

    fn rerouted(&self, listed: Vec<Listed>) -> Result<Changed> {
        let (recipe, origins) = self.recipe().with_routes(listed, self.budget())?;
        let (mut world, origins) = self.relaid(&recipe, &origins)?;
        let (mut areas, namesakes) = difference::of_routes(self, &world, &origins)?;

        let layers = recipe.steps().len() + recipe.patch_count();
        self.budget().spend_on(layers, 100 + 4 * areas.len() as u64)?;
        // A stamp that takes its height from the ground passes a change on to all that it covers.
        let mut spread = |reach: Rect| {
            let is_touched = areas.iter().any(|area| area.touches(&reach));
            areas.extend(is_touched.then_some(reach));
            is_touched
        };
        for (step, layer) in recipe.steps().iter().zip(world.layers()).skip(self.natural().len()) {
            if let (LayerSpec::Stamp(stamp), Some(reach)) = (&step.spec, layer.reach())
                && stamp.is_grounded()
            {
                spread(*reach);
            }
        }
        if let (_, Some(patches)) = apart_from_patches(self.layers()) {
            let (specs, mut moves) = (recipe.patches(), false);
            for (spec, reach) in specs.iter().zip(patches.reaches()) {
                moves |=
                    matches!(spec, PatchSpec::Stamp(own) if own.is_grounded()) && spread(reach);
            }
            world = if moves {
                world.with_patches(specs)?
            } else {
                world.under(recipe.clone(), patches.clone())
            };
        }
        areas::add_structures(&world, &mut areas, Some((self, &namesakes)))?;
        areas::add_dressing(&recipe, &mut areas);
        Ok(Changed { range_moved: world.height_range() != self.height_range(), world, areas })
    }
}

/// The routes that are left when the one at `index` is gone.
fn removed(routes: &[Route], index: usize) -> Result<Vec<Listed>> {
    let (gone, mut listed) = (&routes[index], Vec::new());
    for (n, route) in routes.iter().enumerate().filter(|own| own.0 != index) {
        let names_it = |spec: &RouteSpec| spec.names().any(|own| own == gone.name());
        let unjoined = (names_it(route.spec()) && route.corrections().built_stays)
            .then(|| unjoined(route.spec(), gone));
        let spec = unjoined.as_ref().unwrap_or(route.spec());
        let why = if names_it(spec) {
            "names it; change or remove that one first"
        } else if gone.spec().name.is_none() && n > index && spec.name.is_none() {
            "would take its name; give the recipe's routes names"
        } else {
            listed.push(unjoined.map_or(Listed::Old(n), |spec| Listed::New(spec.into())));
            continue;
        };
        return Err(Error::input("name", format_args!("`{}` {why}", shown(route.name()))));
    }
    Ok(listed)
}

/// A route that stays where it is, without its joins to one that is `gone`.
fn unjoined(spec: &RouteSpec, gone: &Route) -> RouteSpec {
    let mut spec = spec.clone();
    if spec.continues().is_some_and(|name| name == gone.name()) {
        anchor(&mut spec, gone);
    }
    for name in [&mut spec.joins.start, &mut spec.joins.end] {
        name.take_if(|name| name == gone.name());
    }
    spec
}
