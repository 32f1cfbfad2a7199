//! The ground truth: a client's triangles, for floors, rays and audits.

mod cache;
mod faces;
mod nearby;
mod rays;
mod surface;
mod tile;
mod walk;

use std::fmt;

use glam::{DVec3, Vec3Swizzles};

pub use cache::CacheUse;
pub use rays::Hit;
pub use surface::{Diagonal, Rounding, Surface};

use crate::error::Result;
use crate::math::{Lanes, check_place};
use crate::world::World;
use cache::Cache;
use surface::Quad;
use tile::{CELLS, LEVELS, Tile, VOID_RANGE};
use walk::Segment;

/// In metres: a point as close as this to a surface is on it.
const TOUCH: f64 = 1e-6;
/// In metres: no tunnel is higher.
const HIGHEST_VOID: f64 = 1500.0;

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
}

impl Solid {
    /// `ground`, `track`, `bridge`, `tunnel` or `platform`.
    pub fn name(self) -> &'static str {
        ["ground", "track", "bridge", "tunnel", "platform"][self as usize]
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
    /// The index of the route that it belongs to, unless it is the ground.
    pub route: Option<usize>,
    /// 0, unless the point is inside rock: then the metres up to the ground, or to a tunnel if one is
    /// nearer and within 8 m.
    pub depth: f64,
}

/// A triangle that a line crosses.
#[derive(Clone, Copy)]
struct Struck {
    share: f64,
    /// Of any length, and to either side.
    normal: DVec3,
    solid: Solid,
    route: Option<usize>,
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
/// those of track, bridges, tunnels and platforms. Scatter, wires and blades are not among them.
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

    /// Its tiles take at most `cache_bytes`, but it always keeps one.
    ///
    /// # Errors
    /// If `surface` is out of range.
    pub fn new(world: &World, surface: &Surface, cache_bytes: u64) -> Result<Self> {
        surface.check()?;
        Ok(Self { world: world.clone(), surface: *surface, cache: Cache::new(cache_bytes) })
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
                self.cache.forget(&difference.areas)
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
        Ok(self.quad(cell)?.1.facet(within).at(within))
    }

    /// The first thing straight under a point, and whether that point is inside rock. To walk, ask
    /// from a step above the feet.
    ///
    /// # Errors
    /// As [`Collider::height`].
    pub fn floor(&mut self, point: [f64; 3]) -> Result<Floor> {
        check_place("point", point)?;
        let from = DVec3::from(point) + DVec3::Y * TOUCH;
        let Under { ground, normal, rock } = self.under(from)?;
        let mut floor = Floor {
            height: ground,
            normal: [0.0; 3],
            solid: Solid::Ground,
            route: None,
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
                self.strike(&down, ground > from.y)?.filter(|own| own.route.is_some())
            {
                (floor.height, floor.solid, floor.route) =
                    (down.at(struck.share).y, struck.solid, struck.route);
                upward = if struck.normal.y < 0.0 { -struck.normal } else { struck.normal };
            }
        }
        Ok(Floor { normal: (upward.normalize() + 0.0).into(), ..floor })
    }

    #[inline(always)]
    fn quad(&mut self, cell: [i64; 2]) -> Result<(&Tile, Quad)> {
        let tile = self.cache.tile(&self.world, &self.surface, cell.map(|n| n >> LEVELS))?;
        Ok((tile, tile.quad(&self.surface, cell.map(|n| n as usize % CELLS))))
    }

    #[inline]
    pub(crate) fn under(&mut self, point: DVec3) -> Result<Under> {
        let ((cell, within), step) = (self.surface.cell(point.xz().into()), self.surface.step);
        let (tile, quad) = self.quad(cell)?;
        let facet = quad.facet(within);
        let (ground, normal) = (facet.at(within), DVec3::new(-facet.rise[0], step, -facet.rise[1]));
        let depth = ground - point.y;
        // Most points under the ground are in a void, which a narrow search finds soonest.
        let rock = match depth > 0.0 && tile.void_gap(point, TOUCH).is_none() {
            true => tile.void_gap(point, depth.at_most(VOID_RANGE)).unwrap_or(depth),
            false => 0.0,
        };
        Ok(Under { ground, normal, rock })
    }
}
