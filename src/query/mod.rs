//! The ground truth: a client's triangles, for floors, rays and audits.

mod barriers;
mod body;
mod buckets;
mod cache;
mod faces;
mod objects;
mod rays;
mod rock;
pub(crate) mod shape;
mod standing;
mod support;
mod surface;
mod tile;
mod walk;

use std::fmt;

use glam::{DVec3, Vec3Swizzles};

pub use barriers::Sought;
pub use cache::CacheUse;
pub use objects::ObjectEdit;
pub use rays::Hit;
pub use shape::{Shape, Transform};
pub use support::{Feeling, Support};
pub use surface::{Diagonal, Rounding, Surface};

use crate::error::Result;
use crate::math::{Lanes, Pair, Rect, check_place};
use crate::world::World;
use cache::Cache;
use objects::Objects;
use surface::Quad;
use tile::{CELLS, LEVELS, Tile, VOID_RANGE};
use walk::Segment;

/// In metres: a point as close as this to a surface is on it.
const TOUCH: f64 = 1e-6;
/// In metres: no tunnel is higher.
const HIGHEST_VOID: f64 = 1500.0;
/// In metres: what passes this high over a player's feet may push the player.
const BODY_HEIGHT: f64 = 2.0;
/// The most steps that an audit spends on one sighting or shot, beside those of building tiles. What it
/// has not looked at by then, it takes to excuse the player.
const MOST_STEPS: u64 = 2_000_000;

/// What any call costs.
const CALL_STEPS: u64 = 200;

/// What a triangle belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solid {
    /// The ground.
    Ground,
    /// What is built along open track or road.
    Track,
    /// A bridge, with its piers, its abutments and its track.
    Bridge,
    /// A tunnel or a hall, with its portals and its track.
    Tunnel,
    /// A platform or its screen.
    Platform,
    /// One of the game's own objects.
    Object,
    /// A placement of a model that the game has made solid.
    Model,
    /// A car of a train.
    Train,
}

impl Solid {
    /// `ground`, `track`, `bridge`, `tunnel`, `platform`, `object`, `model` or `train`.
    pub fn name(self) -> &'static str {
        ["ground", "track", "bridge", "tunnel", "platform", "object", "model", "train"]
            [self as usize]
    }
}

/// What a point would come down on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// Its height. For a point in rock, that of the ground above.
    pub height: f64,
    /// Its unit normal.
    pub normal: [f64; 3],
    /// What it is.
    pub solid: Solid,
    /// The index of the route that it belongs to, if it is a structure.
    pub route: Option<usize>,
    /// As [`Hit::object`].
    pub object: Option<u32>,
    /// 0, unless the point is inside rock: then the metres up to the ground, or to a tunnel if one is
    /// nearer and within 8 m.
    pub depth: f64,
}

/// A triangle that a line crosses.
#[derive(Clone, Copy)]
pub(crate) struct Struck {
    pub share: f64,
    /// Of any length, and to either side.
    pub normal: DVec3,
    solid: Solid,
    /// Its route or its object.
    owner: u32,
}

impl Struck {
    /// As [`Hit::route`] and [`Hit::object`].
    fn owners(&self) -> (Option<usize>, Option<u32>) {
        match self.solid {
            Solid::Ground => (None, None),
            Solid::Object | Solid::Model | Solid::Train => (None, Some(self.owner)),
            Solid::Track | Solid::Bridge | Solid::Tunnel | Solid::Platform => {
                (Some(self.owner as usize), None)
            }
        }
    }
}

/// The ground over or under a point.
pub(crate) struct Under {
    pub ground: f64,
    /// Upward, of any length.
    pub normal: DVec3,
    /// As [`Floor::depth`].
    pub rock: f64,
}

/// A world as a client collides with it: the triangles of a [`Surface`] with the tunnels cut out, and
/// those of track, bridges, tunnels and platforms. Wires and blades are not among them. The game adds its
/// own things, and makes trees and rocks solid, with [`Collider::edit`].
///
/// It builds tiles as they are needed, and keeps them within a number of bytes. That changes its speed,
/// never an answer. Give each thread its own.
///
/// ```
/// use cutfill::{Collider, Recipe, Solid, Surface, World};
///
/// let world = World::new(&Recipe::preset("yamaai")?, 0)?;
/// let mut collider = Collider::new(&world, &Surface::default(), Collider::DEFAULT_CACHE)?;
///
/// let in_tunnel = [23.0, 12.5, -26.0];
/// assert_eq!(collider.floor(in_tunnel)?.solid, Solid::Tunnel);
/// assert!(!collider.sees(in_tunnel, [23.0, 80.0, -26.0])?);
/// # Ok::<(), cutfill::Error>(())
/// ```
pub struct Collider {
    world: World,
    surface: Surface,
    cache: Cache,
    objects: Objects,
    /// Hollows count wherever they have been since this time. Only an audit sets it.
    hollows_since: f64,
    /// The steps that have been done and not yet paid for.
    steps: u64,
}

impl fmt::Debug for Collider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (surface, cache) = (&self.surface, &self.cache.usage);
        f.debug_struct("Collider").field("surface", surface).field("cache", cache).finish()
    }
}

impl Collider {
    /// 128 MiB, which holds 3.6 km² at a step of 0.5 m.
    pub const DEFAULT_CACHE: u64 = 128 << 20;

    /// Its tiles take at most `cache_bytes`, and half of the memory of the world's budget, but it always
    /// keeps one.
    ///
    /// # Errors
    /// If `surface` is out of range.
    pub fn new(world: &World, surface: &Surface, cache_bytes: u64) -> Result<Self> {
        surface.check()?;
        let (cache, objects) =
            (Cache::new(cache_bytes, world.budget()), Objects::new(world.budget().hold_nothing()));
        Ok(Self {
            world: world.clone(),
            surface: *surface,
            cache,
            objects,
            hollows_since: f64::MAX,
            steps: 0,
        })
    }

    /// What it answers for.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What it was made with.
    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    /// What its cache holds.
    pub fn cache_use(&self) -> CacheUse {
        self.cache.usage
    }

    /// Answers for `world` from now on. If one patch made that from the last, it keeps the tiles
    /// that are out of the patch's reach.
    pub fn move_to(&mut self, world: &World) {
        match world.since(&self.world) {
            Some(difference) if world.shares_routes(&self.world) => {
                self.steps += 4 * self.cache.usage.tiles * (1 + difference.areas.len() as u64);
                self.cache.forget(world, &difference.areas)
            }
            _ if world.is(&self.world) => {}
            _ => self.cache.shrink_to(0),
        }
        self.world = world.clone();
    }

    /// As [`World::surface_height`].
    ///
    /// # Errors
    /// If `x` or `z` is not a number or beyond ±1e9 m, or memory runs out.
    pub fn height(&mut self, x: f64, z: f64) -> Result<f64> {
        check_place("point", [x, z])?;
        let (cell, within) = self.surface.cell([x, z]);
        let height = self.quad(cell).map(|(_, quad)| quad.facet(within).at(within));
        self.paid("point", height)
    }

    /// The first thing straight under a point, and whether that point is inside rock. To walk, ask
    /// from a step above the feet.
    ///
    /// # Errors
    /// As [`Collider::height`].
    pub fn floor(&mut self, point: [f64; 3]) -> Result<Floor> {
        check_place("point", point)?;
        let floor = self.find_floor(point);
        self.paid("point", floor)
    }

    fn find_floor(&mut self, point: [f64; 3]) -> Result<Floor> {
        let from = DVec3::from(point) + DVec3::Y * TOUCH;
        let Under { ground, normal, rock } = self.under(from)?;
        let mut floor = Floor {
            height: ground,
            normal: [0.0; 3],
            solid: Solid::Ground,
            route: None,
            object: None,
            depth: rock,
        };
        let mut upward = normal;
        if rock > 0.0 {
            floor.depth = self.under(point.into())?.rock.greater(TOUCH);
        } else {
            let down = Segment::new(
                &self.surface,
                from,
                from.with_y(from.y.lesser(ground) - HIGHEST_VOID),
            );
            if let Some(struck) =
                self.strike(&down, ground > from.y)?.filter(|own| own.solid != Solid::Ground)
            {
                (floor.height, floor.solid) = (down.at(struck.share).y, struck.solid);
                (floor.route, floor.object) = struck.owners();
                upward = if struck.normal.y < 0.0 { -struck.normal } else { struck.normal };
            }
        }
        Ok(Floor { normal: (upward.normalize() + 0.0).into(), ..floor })
    }

    /// Pays for the steps so far.
    #[inline]
    fn pay(&mut self, place: &str) -> Result<()> {
        self.paid(place, Ok(()))
    }

    /// The `outcome` of a call, once that has been paid for.
    #[inline]
    pub(crate) fn paid<T>(&mut self, place: &str, outcome: Result<T>) -> Result<T> {
        self.hollows_since = f64::MAX;
        match self.world.budget().allows(CALL_STEPS + std::mem::take(&mut self.steps))
            && outcome.is_ok()
        {
            true => outcome,
            false => self.world.budget().outcome(place, outcome),
        }
    }

    /// Reads the memory that judging at a place will need. Each of those reads misses the processor's
    /// caches, and so they are waited for together instead of one by one.
    #[inline(always)]
    pub(crate) fn touch(&self, at: [f64; 2]) {
        let cell = self.surface.cell(at).0;
        self.objects.index.touch(at);
        if let Some(tile) = self.cache.guess(cell.both(|n| n >> LEVELS)) {
            tile.touch(cell.both(|n| n as usize % CELLS));
        }
    }

    /// Begins to judge a player who may see the game's own things as they have been `since` a time.
    #[inline]
    pub(crate) fn begin_judging(&mut self, since: f64, steps: u64) {
        self.world.budget().allows(std::mem::take(&mut self.steps) + steps);
        self.hollows_since = since;
    }

    /// Whether an audit has spent all that one judgement may take.
    #[inline]
    pub(crate) fn is_tired(&self) -> bool {
        self.steps > MOST_STEPS
    }

    /// The indices of the tiles that touch `area`.
    #[inline]
    fn tiles_of(&self, area: Rect) -> impl Iterator<Item = [i64; 2]> + use<> {
        let [first, last] =
            [area.min, area.max].both(|at| self.surface.cell(at).0.both(|n| n >> LEVELS));
        (first[1]..last[1] + 1).flat_map(move |row| (first[0]..last[0] + 1).map(move |n| [n, row]))
    }

    #[inline(always)]
    fn quad(&mut self, cell: [i64; 2]) -> Result<(&Tile, Quad)> {
        let tile = self.cache.tile(&self.world, &self.surface, cell.both(|n| n >> LEVELS))?;
        Ok((tile, tile.quad(&self.surface, cell.both(|n| n as usize % CELLS))))
    }

    #[inline]
    pub(crate) fn under(&mut self, point: DVec3) -> Result<Under> {
        let ((cell, within), step) = (self.surface.cell(point.xz().into()), self.surface.step);
        let facet = self.quad(cell)?.1.facet(within);
        let (ground, normal) = (facet.at(within), DVec3::new(-facet.rise[0], step, -facet.rise[1]));
        let (depth, mut rock) = (ground - point.y, 0.0);
        self.steps += 30;
        // Most points under the ground are in a void, which a narrow search finds soonest.
        if depth > 0.0 && self.void_gap(point, TOUCH)? == TOUCH {
            let range = depth.at_most(VOID_RANGE);
            rock = Some(self.void_gap(point, range)?).filter(|&gap| gap < range).unwrap_or(depth);
        }
        Ok(Under { ground, normal, rock })
    }

    /// No more than the metres from a point to a tunnel, a hall or a hollow, and at most `range`.
    #[inline]
    fn void_gap(&mut self, point: DVec3, range: f64) -> Result<f64> {
        let index = self.surface.cell(point.xz().into()).0.both(|n| n >> LEVELS);
        let gap = self.cache.tile(&self.world, &self.surface, index)?.void_gap(
            point,
            range,
            &mut self.steps,
        );
        Ok(if self.objects.has_hollows && gap > 0.0 { self.hollow_gap(point, gap) } else { gap })
    }
}
