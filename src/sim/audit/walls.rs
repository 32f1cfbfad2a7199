//! Whether a player is in a solid, or has passed through a wall or a deck.
//!
//! The straight way between two sightings may clip a corner that the player went round. So a surface
//! that it meets is only a suspicion. That stands if the player goes on beyond the surface, and all of its
//! plane that could have been reached meanwhile is closed.

use glam::DVec3;

use super::judge::{Judge, Player};
use super::reports::Cheat;
use crate::error::Result;
use crate::math::Lanes;
use crate::query::Sought;

/// The way is followed at the knee, which is this many metres over what a player steps across.
const KNEE: f64 = 0.1;
/// A surface closes the plane if it lies within these metres of it.
const THICKNESS: f64 = 0.3;
/// The most metres between the places of the plane that are tried, and the most of them along a side.
const SPACING: f64 = 0.2;
const MOST_PLACES: f64 = 64.0;

/// A surface that a player's way has met.
#[derive(Clone, Copy, Debug)]
pub struct Breach {
    point: DVec3,
    /// Towards the side that the player came from, who was `before` metres off then.
    normal: DVec3,
    before: f64,
    /// The least and the greatest corner of where the knee can have been since.
    bounds: [DVec3; 2],
}

impl Judge<'_> {
    fn knee(&self, feet: DVec3) -> DVec3 {
        feet + DVec3::Y * (self.policy.step + self.aside + KNEE)
    }

    /// Accuses a player who is inside a box or a capsule, and says so.
    pub fn inside_solid(&mut self) -> Result<bool> {
        let points = [self.position, self.knee(self.position)];
        let depth = self.collider.depth_in_solids(points, Sought::Barriers(self.since))?;
        if depth > self.slack {
            self.accuse(Cheat::ThroughSolid, self.position, depth);
        }
        Ok(depth > self.slack)
    }

    /// Gives the suspicion that is still open.
    pub fn through_wall(&mut self, last: &Player, speed: f64) -> Result<Option<Breach>> {
        let [from, to] = [self.knee(last.position), self.knee(self.position)];
        let mut breach = match last.breach {
            Some(open) => open,
            None => {
                let Some(struck) = self.collider.barrier(from, to, Sought::Barriers(self.since))?
                else {
                    return Ok(None);
                };
                let (point, normal) = (from.lerp(to, struck.share), struck.normal.normalize());
                let normal = if normal.dot(to - from) > 0.0 { -normal } else { normal };
                Breach { point, normal, before: normal.dot(from - point), bounds: [from; 2] }
            }
        };
        let span = self.time - last.time;
        let reach = speed * (span + 2.0 * self.policy.jitter);
        let (aside, dip) =
            (0.5 * reach + self.aside, self.rises[0] * 0.5 * reach + self.policy.flight * span);
        let margins = [
            DVec3::new(aside, dip, aside),
            DVec3::new(aside, self.climb(reach, span) + self.slack, aside),
        ];
        breach.bounds = [
            breach.bounds[0].min(from.min(to) - margins[0]),
            breach.bounds[1].max(from.max(to) + margins[1]),
        ];
        let beyond = breach.normal.dot(breach.point - to);
        if beyond <= 0.0
            || (breach.bounds[1] - breach.bounds[0]).max_element() > SPACING * MOST_PLACES
        {
            return Ok(None);
        } else if beyond <= self.slack + THICKNESS {
            return Ok(Some(breach));
        }
        if self.is_closed(&breach)? {
            self.accuse(Cheat::ThroughSolid, breach.point, beyond);
        }
        Ok(None)
    }

    /// Whether a breach's plane is closed everywhere within its bounds.
    fn is_closed(
        &mut self,
        &Breach { point, normal, before, bounds: [min, max] }: &Breach,
    ) -> Result<bool> {
        let across = normal.cross(DVec3::Y).normalize_or(DVec3::X);
        let (axes, middle) = ([across, across.cross(normal)], min.midpoint(max));
        let halves = axes.map(|axis| axis.abs().dot(max - middle));
        let counts = halves.map(|half| (half / SPACING) as i32 + 1);
        let (centre, sought) =
            (middle - normal * normal.dot(middle - point), Sought::Barriers(self.since));
        for row in -counts[1]..=counts[1] {
            for column in -counts[0]..=counts[0] {
                let offset = |axis: usize, n: i32| {
                    axes[axis] * (halves[axis] * f64::from(n) / f64::from(counts[axis]))
                };
                let place = centre + offset(0, column) + offset(1, row);
                if (min - place).max(place - max).max_element() > SPACING {
                    continue;
                }
                let ends = [
                    place + normal * before.at_least(0.01).at_most(THICKNESS),
                    place - normal * THICKNESS,
                ];
                let is_shut = self.collider.barrier(ends[0], ends[1], sought)?.is_some()
                    || self.collider.under(place)?.rock > self.slack - self.aside;
                if !is_shut || self.collider.is_tired() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
