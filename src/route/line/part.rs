//! What one route brings to the line: how its ends meet other tracks, and its platforms and markers.
//! Finding those takes searches along curves, so a changed line keeps each part that still holds.

use glam::Vec3Swizzles;

use super::Marker;
use super::network::{Meeting, links, meet};
use super::platform::Platform;
use crate::budget::Budget;
use crate::error::{Error, Result, try_push};
use crate::math::even;
use crate::route::Route;
use crate::route::shape::find;

/// The longest piece of a platform, in metres.
const LONGEST: f64 = 32.0;

/// How one end meets another track.
#[derive(Clone, Debug)]
pub struct Link {
    pub meeting: Meeting,
    pub at_end: bool,
    /// The key that names the other track.
    pub key: &'static str,
    /// The x and z that decide which tile builds its turnout.
    pub middle: [f64; 2],
}

/// As much of a platform as one tile builds.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its index among the part's platforms.
    pub platform: usize,
    pub span: [f64; 2],
    pub middle: [f64; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Part {
    pub length: f64,
    pub is_closed: bool,
    /// The indices of the other routes that it depends on.
    pub named: Vec<usize>,
    pub links: Vec<Link>,
    pub platforms: Vec<Platform>,
    pub pieces: Vec<Piece>,
    pub markers: Vec<Marker>,
}

impl Part {
    /// That of the route whose index is `own`. An error's place is within that route.
    pub fn new(routes: &[Route], own: usize, budget: &Budget) -> Result<Self> {
        let (length, is_closed) = (routes[own].length(), routes[own].is_closed());
        let mut part = Self { length, is_closed, ..Self::default() };
        // Each name is looked for among all the routes.
        budget.spend_on(routes.len(), 10 * routes[own].spec().names().count() as u64)?;
        for (link, at_end) in links(&routes[own])?.into_iter().zip([false, true]) {
            let Some((name, key)) = link else { continue };
            let other = find(routes, name, "route").map_err(|error| error.under(key))?;
            let meeting =
                meet(routes, own, at_end, other, budget).map_err(|error| error.under(key))?;
            part.named.push(other);
            let Some(meeting) = meeting else { continue };
            let middle = match &meeting {
                Meeting::Turnout(turnout) => 0.5 * (turnout.s + turnout.clear[0]),
                Meeting::Join(_) => 0.0,
            };
            let middle = routes[other].curve().position_at(middle).xz().into();
            part.links.push(Link { meeting, at_end, key, middle });
        }
        part.furnish(routes, own, budget).map(|()| part)
    }

    fn furnish(&mut self, routes: &[Route], route: usize, budget: &Budget) -> Result<()> {
        let (spec, curve) = (routes[route].spec(), routes[route].curve());
        if spec.is_relative() && !(spec.platforms.is_empty() && spec.markers.is_empty()) {
            let cause = "moves with the seed, so takes no platforms or markers; `resolve` it first";
            return Err(Error::input("spline.relative", cause));
        }
        for (n, platform) in spec.platforms.iter().enumerate() {
            let edges = Platform::edges(platform, routes, route, budget);
            self.platforms
                .extend(edges.map_err(|error| error.under(format_args!("platforms[{n}]")))?);
        }
        for (platform, edge) in self.platforms.iter().enumerate() {
            self.named.extend((edge.route != route).then_some(edge.route));
            for pair in even([edge.from, edge.to], LONGEST).windows(2) {
                let middle = routes[edge.route].curve().position_at(0.5 * (pair[0] + pair[1]));
                let piece =
                    Piece { platform, span: [pair[0], pair[1]], middle: middle.xz().into() };
                try_push(&mut self.pieces, piece, "platforms")?;
            }
        }
        for (number, marker) in spec.markers.iter().enumerate() {
            let s = curve.locate_on(marker.at);
            let s = s.map_err(|error| error.under(format_args!("markers[{number}].at")))?;
            let (pose, name) = (curve.pose(s), marker.name.clone());
            let ([x, z], y) = (pose.beside(marker.offset), pose.position.y + marker.height);
            let (kind, backward, position) = (marker.kind, marker.backward, [x, y, z]);
            try_push(
                &mut self.markers,
                Marker { name, kind, route, s, backward, position, number },
                "markers",
            )?;
        }
        Ok(())
    }

    /// Gives each route that it names the index that the route has now.
    pub fn renumber(&mut self, index_now: impl Fn(usize) -> usize) {
        let mut all: Vec<&mut usize> = self.named.iter_mut().collect();
        for link in &mut self.links {
            match &mut link.meeting {
                Meeting::Join(join) => all.extend(&mut join.routes),
                Meeting::Turnout(turnout) => {
                    all.extend([&mut turnout.through, &mut turnout.branch])
                }
            }
        }
        for Platform { route, opposite, .. } in &mut self.platforms {
            all.extend(opposite.iter_mut().chain([route]));
        }
        all.extend(self.markers.iter_mut().map(|marker| &mut marker.route));
        all.into_iter().for_each(|index| *index = index_now(*index));
    }
}
