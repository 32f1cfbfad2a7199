//! What makes tracks a railway: turnouts, joins, platforms and markers.

mod fixtures;
pub mod junction;
pub mod network;
mod part;
pub mod platform;
pub mod spec;
pub mod turnout;

use std::sync::{Arc, OnceLock};

pub use fixtures::Fixtures;

use super::Route;
use crate::budget::Budget;
use crate::error::{Result, try_push};
use crate::math::forest::{Origins, only_adds};
use crate::math::tree::Tree;
use crate::math::{Rect, sort_by_number};
use junction::Turnout;
use network::{Join, Meeting, TrackPlace, Way};
use part::Part;
use platform::Platform;
use spec::MarkerKind;

/// The steps that it costs to carry a turnout, a platform or a marker over to a changed line.
const COPYING: u64 = 200;

/// A signal, a stop or a post.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// As the recipe gives it.
    pub name: String,
    /// What it is.
    pub kind: MarkerKind,
    /// Its track's index.
    pub route: usize,
    /// Its distance along the track.
    pub s: f64,
    /// Whether it faces trains that run towards the track's start.
    pub backward: bool,
    /// x, y and z.
    pub position: [f64; 3],
    /// Its index among its track's `markers`.
    pub(crate) number: usize,
}

/// Something that one tile builds whole, by its index in the line.
#[derive(Clone, Copy, Debug)]
pub enum Feature {
    Turnout(usize),
    /// Between two distances.
    Platform(usize, [f64; 2]),
    Marker(usize),
}

/// Every feature with the x and z that decide which tile builds it, and an index of those.
#[derive(Debug)]
struct Features {
    all: Vec<(Feature, [f64; 2])>,
    tree: Tree<Rect>,
}

/// A recipe's turnouts, joins, platforms and markers, and the network that they make.
#[derive(Debug)]
pub struct Line {
    turnouts: Vec<Turnout>,
    joins: Vec<Join>,
    platforms: Vec<Platform>,
    markers: Vec<Marker>,
    /// For each route.
    parts: Vec<Arc<Part>>,
    /// For each route, where its start and its end lead.
    leads: Vec<[Option<TrackPlace>; 2]>,
    /// For each route, forward and backward. Like `features`, it is made when first needed.
    ways: OnceLock<Vec<[Way; 2]>>,
    features: OnceLock<Features>,
}

impl Line {
    /// It gives each of `routes` its fixtures, and takes from an `earlier` line all that still
    /// holds. A route that has an origin must come with the fixtures that it had there.
    pub(crate) fn new(
        routes: &mut [Route],
        earlier: Option<(&Self, Origins)>,
        budget: &Budget,
    ) -> Result<Self> {
        let (old_parts, origins) =
            earlier.map_or((&[][..], &[][..]), |(old, origins)| (&old.parts, origins));
        // A recipe that has a plan has a line without parts, as only a world knows where things lie.
        let origin =
            |n: usize| origins.get(n).copied().flatten().filter(|&old| old < old_parts.len());

        // Most changes add a route after all others, and the line then goes on from where it was.
        let base = earlier.filter(|_| only_adds(origins, old_parts.len(), routes.len()));
        let mut line = base.map_or_else(Self::empty, |(old, _)| old.copy());
        line.leads.resize(routes.len(), [None; 2]);
        let mut index_now = vec![None; if base.is_some() { 0 } else { old_parts.len() }];
        for n in line.parts.len()..routes.len() {
            origin(n).into_iter().for_each(|old| index_now[old] = Some(n));
        }
        let mut is_touched = vec![false; routes.len()];
        for (old, part) in old_parts.iter().enumerate().skip(line.parts.len()) {
            if index_now[old].is_none()
                || part.named.iter().any(|&other| index_now[other].is_none())
            {
                let left = part.named.iter().chain([&old]).filter_map(|&other| index_now[other]);
                left.for_each(|n| is_touched[n] = true);
            }
        }
        for n in line.parts.len()..routes.len() {
            let holds =
                |&old: &usize| old_parts[old].named.iter().all(|&other| index_now[other].is_some());
            let part = if let Some(old) = origin(n).filter(holds) {
                let mut part = old_parts[old].clone();
                if old != n || part.named.iter().any(|&other| index_now[other] != Some(other)) {
                    Arc::make_mut(&mut part).renumber(|index| index_now[index].unwrap_or(n));
                }
                part
            } else {
                let part = budget
                    .outcome("", Part::new(routes, n, budget))
                    .map_err(|error| error.under(routes[n].place()))?;
                part.named.iter().chain([&n]).for_each(|&other| is_touched[other] = true);
                part.into()
            };
            line.connect(routes, n, &part).map_err(|error| error.under(routes[n].place()))?;
            line.platforms.extend_from_slice(&part.platforms);
            line.markers.extend_from_slice(&part.markers);
            line.parts.push(part);
        }

        // Each turnout is compared with the others on its track.
        let things = line.turnouts.len() * (1 + line.turnouts.len() / 64)
            + line.platforms.len()
            + line.markers.len();
        budget.outcome("routes", budget.spend_on(things, COPYING))?;
        for (n, fixtures) in line.find_fixtures(routes, &is_touched)? {
            routes[n].set_fixtures(&fixtures.into());
        }
        Ok(line)
    }

    fn empty() -> Self {
        Self {
            turnouts: Vec::new(),
            joins: Vec::new(),
            platforms: Vec::new(),
            markers: Vec::new(),
            parts: Vec::new(),
            leads: Vec::new(),
            ways: OnceLock::new(),
            features: OnceLock::new(),
        }
    }

    /// With its parts and all that they have added, to add more to.
    fn copy(&self) -> Self {
        Self {
            turnouts: self.turnouts.clone(),
            joins: self.joins.clone(),
            platforms: self.platforms.clone(),
            markers: self.markers.clone(),
            parts: self.parts.clone(),
            leads: self.leads.clone(),
            ..Self::empty()
        }
    }

    fn index_features(&self) -> Result<Features> {
        let mut all = Vec::new();
        let links = self.parts.iter().flat_map(|part| &part.links);
        for (n, link) in
            links.filter(|link| matches!(link.meeting, Meeting::Turnout(_))).enumerate()
        {
            try_push(&mut all, (Feature::Turnout(n), link.middle), "routes")?;
        }
        let mut first = 0;
        for part in &self.parts {
            for piece in &part.pieces {
                let feature = Feature::Platform(first + piece.platform, piece.span);
                try_push(&mut all, (feature, piece.middle), "routes")?;
            }
            first += part.platforms.len();
        }
        for (n, Marker { position: [x, _, z], .. }) in self.markers.iter().enumerate() {
            try_push(&mut all, (Feature::Marker(n), [*x, *z]), "routes")?;
        }
        Ok(Features { tree: Tree::new(all.iter().map(|own| Rect::around(own.1, 0.0)))?, all })
    }

    /// In the order of their branches, a start before an end.
    pub fn turnouts(&self) -> &[Turnout] {
        &self.turnouts
    }

    /// Where tracks meet end to end.
    pub fn joins(&self) -> &[Join] {
        &self.joins
    }

    /// In the recipe's order. An island's second edge follows its first.
    pub fn platforms(&self) -> &[Platform] {
        &self.platforms
    }

    /// In the recipe's order.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// Those whose middles lie in `area`, in order.
    pub(crate) fn features(&self, area: Rect) -> Result<Vec<Feature>> {
        let Features { all, tree } = match self.features.get() {
            Some(features) => features,
            None => self.index_features().map(|made| self.features.get_or_init(|| made))?,
        };
        let near = tree.search(|rect| rect.touches(&area));
        let mut found: Vec<_> = near.filter(|&n| area.owns(all[n].1)).collect();
        sort_by_number(&mut found, |&n| n as f64);
        Ok(found.into_iter().map(|n| all[n].0).collect())
    }
}
