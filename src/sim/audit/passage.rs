//! Whether there was any way between two sightings but through rock.
//!
//! Every way crosses each plane that lies between them. So if all of such a plane that could be reached
//! in the time is rock, there was none. A hill that could be walked round or climbed accuses nobody.

use glam::{DVec3, Vec3Swizzles};

use super::judge::Judge;
use crate::error::Result;
use crate::math::Lanes;

/// The most metres between the places of a plane that are tried.
const SPACING: f64 = 0.25;
/// The most of them to each side.
const MOST_ASIDE: f64 = 512.0;
/// How far under the lower sighting a way may dip, in metres for each of its length.
const DIP: f64 = 4.0;

impl Judge<'_> {
    /// The deepest point of the straight way from `from`, and its depth, if no other way was open.
    pub fn through_hill(
        &mut self,
        from: DVec3,
        span: f64,
        speed: f64,
    ) -> Result<Option<(DVec3, f64)>> {
        let (to, slack, lift) = (self.position, self.slack, DVec3::Y * self.policy.step);
        let (way, allowed) = ((to - from).xz(), speed * (span + 2.0 * self.policy.jitter));
        // Who has gone too far for the time had none for a climb either.
        let is_leap = way.length() > allowed + self.aside;
        let (aside, climb) = if is_leap {
            (self.noise, lift.y)
        } else {
            (self.aside, self.climb(speed * span, span))
        };
        let Some((deepest, depth)) =
            self.collider.deepest([from + lift, to + lift], aside, slack)?
        else {
            return Ok(None);
        };
        // All that can be reached lies in an ellipse of this length and half width.
        let reach = allowed.greater(way.length());
        let half_width = 0.5 * (reach.squared() - way.length_squared()).at_least(0.0).sqrt();
        let (lower, upper) = (from.y.lesser(to.y), from.y.greater(to.y));
        let heights = [lower - DIP * reach - slack, upper + climb];
        let mut is_barred = false;
        if half_width <= MOST_ASIDE * SPACING
            && let Some(ahead) = way.try_normalize()
        {
            let (count, mut is_open) = ((half_width / SPACING) as i32 + 1, false);
            let at = |n: i32| {
                deepest.xz() + ahead.perp() * (half_width * f64::from(n) / f64::from(count))
            };
            for n in (0..=count).flat_map(|n| [n, -n]) {
                is_open =
                    is_open || self.collider.is_open_below(at(n).into(), heights, aside, slack)?;
            }
            is_barred = !is_open;
        }
        if !is_barred && lower < deepest.y && deepest.y < upper {
            let middle = from.midpoint(to).with_y(deepest.y);
            is_barred = self.collider.is_all_rock(middle, 0.5 * reach, self.aside, slack)?;
        }
        Ok(is_barred.then_some((deepest - lift, depth + lift.y)))
    }
}
