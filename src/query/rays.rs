//! Where a ray first meets the ground or a structure.

use std::ops::ControlFlow;

use glam::DVec3;

use super::barriers::{Sought, rect_of};
use super::body::Body;
use super::tile::{CELLS, Tile};
use super::walk::{MAX_RAY_CELLS, Piece, Segment, Visitor, Walk};
use super::{Collider, Solid, Struck, TOUCH};
use crate::error::{Error, Result, first};
use crate::math::{Lanes, check_place};

/// A structure is looked for this many metres outside a tile's part of a ray.
const OVERLAP: f64 = 1e-6;

/// What it costs to pass over a tile, and to look at one of its triangles.
const TILE_STEPS: u64 = 1000;
pub const PIECE_STEPS: u64 = 60;

/// Where a ray ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The metres from its start.
    pub distance: f64,
    /// x, y and z.
    pub position: [f64; 3],
    /// The triangle's unit normal, on the ray's side.
    pub normal: [f64; 3],
    /// What it has met.
    pub solid: Solid,
    /// The index of the route that this belongs to, if it is a structure.
    pub route: Option<usize>,
    /// An object's id, a train's id, or the index of a solid model in [`Recipe::models`](crate::Recipe::models).
    pub object: Option<u32>,
}

/// Looks for the first place at which a line changes sides. It carries the side along, so no rounding
/// at an edge can let the line through.
struct Crossing<'a> {
    segment: &'a Segment,
    tile: &'a Tile,
    step: f64,
    is_under: bool,
    found: Option<Struck>,
    /// The hollows near this part of the line.
    hollows: &'a [&'a Body],
    steps: u64,
}

impl Visitor for Crossing<'_> {
    #[inline(always)]
    fn enters(&mut self, line: [f64; 2], ground: [f64; 2]) -> bool {
        if self.is_under { line[1] >= ground[0] } else { line[0] <= ground[1] }
    }

    #[inline(always)]
    fn piece(
        &mut self,
        &Piece { shares: [start, end], depths: [a, b], facet }: &Piece,
    ) -> ControlFlow<()> {
        self.steps += PIECE_STEPS;
        if (b > 0.0) == self.is_under {
            return ControlFlow::Continue(());
        }
        let part = if a == b { 0.0 } else { (a / (a - b)).at_least(0.0).at_most(1.0) };
        let share = start + (end - start) * part;
        let point = self.segment.at(share);
        self.steps += 40 * self.hollows.len() as u64;
        if self
            .tile
            .works
            .as_ref()
            .is_some_and(|works| works.tunnels.gap(point, TOUCH, &mut self.steps) == 0.0)
            || self.hollows.iter().any(|body| body.depth(point).is_some_and(|depth| depth >= 0.0))
        {
            self.is_under = !self.is_under;
            return ControlFlow::Continue(());
        }
        let normal = DVec3::new(-facet.rise[0], self.step, -facet.rise[1]);
        self.found = Some(Struck { share, normal, solid: Solid::Ground, owner: 0 });
        ControlFlow::Break(())
    }
}

/// Where a line leaves a tunnel under the ground's cut edge, between two of its shares. A scene has a
/// sill there.
fn sill(
    Walk { segment, surface, tile }: &Walk,
    [start, end]: [f64; 2],
    steps: &mut u64,
) -> Option<Struck> {
    let crossings = tile.works.as_ref()?.tunnels.mouths().filter_map(|(cell, side)| {
        *steps += 20 + 2 * cell.plane_count() as u64;
        let (share, normal) = cell
            .through_end(side, segment.from, segment.way)
            .filter(|own| (start..=end).contains(&own.0))?;
        let (point, struck) = (
            segment.at(share),
            Struck { share, normal, solid: Solid::Tunnel, owner: cell.along.0 as u32 },
        );
        let (cell, within) = surface.cell([point.x, point.z]);
        let quad = tile.quad(
            surface,
            [0, 1].map(|axis| (cell[axis] - tile.first[axis]).clamp(0, CELLS as i64 - 1) as usize),
        );
        (quad.facet(within).at(within) > point.y).then_some(struck)
    });
    crossings.reduce(|best, own| if own.share < best.share { own } else { best })
}

impl Collider {
    /// The first thing on the way from one point to another. A ray that starts in rock ends there.
    ///
    /// # Errors
    /// If a point is not a number or beyond ±1e9 m, the ray is over 65,536 steps long, or memory runs out.
    pub fn cast(&mut self, from: [f64; 3], to: [f64; 3]) -> Result<Option<Hit>> {
        let segment = self.checked([from, to])?;
        let hit = self.hit(&segment);
        self.paid("the ray", hit)
    }

    /// Whether nothing lies between two points.
    ///
    /// # Errors
    /// As [`Collider::cast`].
    pub fn sees(&mut self, from: [f64; 3], to: [f64; 3]) -> Result<bool> {
        Ok(self.cast(from, to)?.is_none())
    }

    /// [`Collider::cast`] for each of `rays`, which have a start and an end.
    ///
    /// # Errors
    /// As there, and if `out` is too short. Nothing is written unless all rays are valid.
    pub fn cast_all(&mut self, rays: &[[[f64; 3]; 2]], out: &mut [Option<Hit>]) -> Result<()> {
        self.for_all(rays, out, |hit| hit)
    }

    /// [`Collider::sees`] for each of `rays`.
    ///
    /// # Errors
    /// As [`Collider::cast_all`].
    pub fn sees_all(&mut self, rays: &[[[f64; 3]; 2]], out: &mut [bool]) -> Result<()> {
        self.for_all(rays, out, |hit| hit.is_none())
    }

    fn for_all<T>(
        &mut self,
        rays: &[[[f64; 3]; 2]],
        out: &mut [T],
        answer: fn(Option<Hit>) -> T,
    ) -> Result<()> {
        let out = first(out, rays.len())?;
        for (n, &ray) in rays.iter().enumerate() {
            self.checked(ray).map_err(|error| error.under(format_args!("rays[{n}]")))?;
        }
        for (out, &[from, to]) in out.iter_mut().zip(rays) {
            let hit = self.hit(&Segment::new(&self.surface, from.into(), to.into()));
            *out = answer(self.paid("rays", hit)?);
        }
        Ok(())
    }

    fn checked(&self, [from, to]: [[f64; 3]; 2]) -> Result<Segment> {
        check_place("from", from)?;
        check_place("to", to)?;
        let segment = Segment::new(&self.surface, from.into(), to.into());
        if segment.cells() > MAX_RAY_CELLS {
            let most = MAX_RAY_CELLS * self.surface.step;
            let cause =
                format_args!("is over the limit of {MAX_RAY_CELLS} steps away, which is {most} m");
            return Err(Error::limit("to", cause));
        }
        Ok(segment)
    }

    fn hit(&mut self, segment: &Segment) -> Result<Option<Hit>> {
        let under = self.under(segment.from)?;
        let struck = match under.rock > 0.0 {
            true => {
                Some(Struck { share: 0.0, normal: under.normal, solid: Solid::Ground, owner: 0 })
            }
            false => self.strike(segment, under.ground > segment.from.y)?,
        };
        Ok(struck.map(|struck @ Struck { share, normal, solid, .. }| {
            let (route, object) = struck.owners();
            let facing = if normal.dot(segment.way) > 0.0 { -normal } else { normal };
            let (position, normal) = (segment.at(share).into(), (facing.normalize() + 0.0).into());
            Hit {
                distance: segment.way.length() * share + 0.0,
                position,
                normal,
                solid,
                route,
                object,
            }
        }))
    }

    /// `is_under` says on which side of the ground it starts.
    pub(super) fn strike(
        &mut self,
        segment: &Segment,
        mut is_under: bool,
    ) -> Result<Option<Struck>> {
        let overlap = OVERLAP / segment.way.length().at_least(OVERLAP);
        for (index, [start, end]) in segment.tiles() {
            self.world.budget().spend(TILE_STEPS + std::mem::take(&mut self.steps))?;
            let (surface, step) = (&self.surface, self.surface.step);
            let tile = self.cache.tile(&self.world, surface, index)?;
            let mut hollows = Vec::new();
            if self.objects.has_hollows {
                let near = self
                    .objects
                    .near(&rect_of(segment.at(start), segment.at(end)), &mut self.steps);
                hollows
                    .extend(near.filter_map(|own| own.now()).filter(|body| body.shape.is_hollow()));
            }
            let mut crossing = Crossing {
                segment,
                tile,
                step,
                is_under,
                found: None,
                hollows: &hollows,
                steps: 0,
            };
            let _ = Walk { segment, surface, tile }.run([start, end], &mut crossing);
            let (mut first, has_hollows) = (crossing.found, !hollows.is_empty());
            (is_under, self.steps) = (crossing.is_under, self.steps + crossing.steps);

            // Each search ends where the last has found something.
            let span = [(start - overlap).at_least(0.0), (end + overlap).at_most(1.0)];
            let shares = |first: Option<Struck>| [span[0], first.map_or(span[1], |own| own.share)];
            first =
                sill(&Walk { segment, surface, tile }, shares(first), &mut self.steps).or(first);
            first = self.first_built(segment, index, shares(first), Sought::Present)?.or(first);
            if has_hollows {
                first = self.hollow_wall(segment, shares(first))?.or(first);
            }
            if first.is_some() {
                return Ok(first);
            }
        }
        Ok(None)
    }
}
