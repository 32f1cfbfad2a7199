//! Whether a shot could have been fired, and could have got there.

use glam::{DVec3, Vec3Swizzles};

use super::judge::{Judge, Player};
use super::reports::{Cheat, Stance};
use crate::error::Result;
use crate::math::Lanes;
use crate::query::Sought;

impl Judge<'_> {
    /// Judges whether the player, who was `last` sighted so, could have had a muzzle at the position.
    pub fn muzzle(&mut self, last: &Player) {
        // Before a jump through space, the player was somewhere unknown.
        if last.stance == Stance::Teleported && self.time < last.time {
            return;
        }
        let (policy, way) = (self.policy, self.position - last.position);
        let time = (self.time - last.time).abs() + 2.0 * policy.jitter;
        // The player may have stepped onto something that moves, or begun to slide.
        let speed = policy.speed + last.momentum.speed[0] + policy.gravity * time;
        let upward = policy
            .fall
            .greater(speed * self.rises[0] + self.launch + last.momentum.speed[1] + policy.flight);
        let excess =
            (way.xz().length() - speed * time).greater(way.y.abs() - upward * time) - policy.reach;
        if excess > self.slack {
            self.accuse(Cheat::ShotFromAfar, self.position, excess);
        }
    }

    /// Judges a shot's length and what it has passed. `shift` gives the metres by which the ground near a
    /// point may differ for the client.
    pub fn shot(&mut self, target: DVec3, shift: &dyn Fn(DVec3) -> f64) -> Result<()> {
        let (policy, aside, from) = (self.policy, self.aside, self.position);
        let length = from.distance(target);
        if length > policy.range + 2.0 * aside {
            self.accuse(Cheat::ShotTooFar, target, length - policy.range);
        }
        // A muzzle or a limb may reach into rock.
        let (way, length) = ((target - from) / length.at_least(1e-9), length.at_most(policy.range));
        if length <= 2.0 * policy.radius {
            return Ok(());
        }
        let ends = [from + way * policy.radius, from + way * (length - policy.radius)];
        if let Some((point, depth)) = self.collider.deepest(ends, aside, aside)? {
            let shift = shift(point);
            if shift == 0.0 || self.collider.buried(point, aside, aside + shift)?.is_some() {
                self.accuse(Cheat::ShotThroughHill, point, depth);
                return Ok(());
            }
        }
        if length > 2.0 * (policy.radius + aside) && self.collider.has_own_things() {
            self.through_cover([ends[0] + way * aside, ends[1] - way * aside], target)?;
        }
        Ok(())
    }

    /// Accuses if the game's own things stop a line, however its ends are moved by the tolerance.
    fn through_cover(&mut self, [from, to]: [DVec3; 2], target: DVec3) -> Result<()> {
        let sought = Sought::Cover(self.since);
        let Some(struck) = self.collider.barrier(from, to, sought)? else { return Ok(()) };
        let (across, up) = (to - from).normalize().any_orthonormal_pair();
        for [a, b] in (0..9).filter(|&n| n != 4).map(|n| [n % 3 - 1, n / 3 - 1].map(f64::from)) {
            let offset = (across * a + up * b) * self.aside;
            if self.collider.barrier(from + offset, to + offset, sought)?.is_none() {
                return Ok(());
            }
        }
        let point = from.lerp(to, struck.share);
        self.accuse(Cheat::ShotThroughSolid, point, point.distance(target));
        Ok(())
    }
}
