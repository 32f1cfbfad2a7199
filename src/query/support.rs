//! What could carry a body. Every answer errs towards something that does, as an audit must.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Collider;
use super::faces::UPWARD;
use super::surface::whole;
use crate::error::Result;
use crate::math::{Lanes, Pair, Rect, beside_line};

/// What it costs to look at a cell of the ground, at a triangle, and at water for each octave's worth of its work.
const CELL_STEPS: u64 = 30;
const TRIANGLE_STEPS: u64 = 150;
const WATER_STEPS: u64 = 100;
/// A face that is not this many metres high is too small to slide down.
const SLIDE: f64 = 0.5;
/// In metres: a wall that ends no higher than this over a footing is that footing's edge.
const FLUSH: f64 = 0.05;

/// What has been found to stand on.
#[derive(Clone, Copy)]
pub struct Support {
    /// The highest of anything solid, of all that is no wall, and of water.
    pub top: f64,
    pub footing: f64,
    pub water: f64,
    /// The steepest rise per metre that could be run up.
    pub ramp: f64,
    /// The lowest top of a wall. The round foot of a capsule rolls over a kerb as over the steepest ramp.
    pub brink: f64,
    /// Whether anything is too steep to stand on.
    pub is_slippery: bool,
    /// The highest speed of the things that move there, in plan and upward.
    pub carry: [f64; 2],
}

impl Support {
    pub const NONE: Self = Self {
        top: f64::MIN,
        footing: f64::MIN,
        water: f64::MIN,
        ramp: 0.0,
        brink: f64::MAX,
        is_slippery: false,
        carry: [0.0; 2],
    };

    fn has_kerb(&self) -> bool {
        self.brink <= self.footing + FLUSH
    }
}

/// A search for what lies within `radius` of a place in plan, and has any part below `ceiling`.
#[derive(Clone, Copy)]
pub struct Feeling {
    pub at: [f64; 2],
    pub radius: f64,
    pub ceiling: f64,
    /// What lies below this matters only if it is the highest.
    pub floor: f64,
    /// The search may end once there is a footing this high.
    pub enough: f64,
    /// The steepest rise per metre that can be run up, and the one at which a wall begins.
    pub rises: [f64; 2],
    /// The game's own things count wherever they have been since this time.
    pub since: f64,
    pub found: Support,
    pub steps: u64,
}

impl Feeling {
    #[inline]
    pub fn is_done(&self) -> bool {
        self.found.footing >= self.enough || self.steps > super::MOST_STEPS
    }

    /// Nothing that lies wholly lower can change what is found.
    #[inline]
    pub fn lowest(&self) -> f64 {
        let has_steepest = self.found.ramp >= self.rises[0];
        if has_steepest { self.found.footing } else { self.found.footing.lesser(self.floor) }
    }

    /// Takes a surface by its lowest and its highest nearby, and its rise per metre.
    #[inline]
    fn take(&mut self, [low, high]: [f64; 2], rise: f64, can_slide: bool) {
        if low > self.ceiling {
            return;
        }
        let (found, top) = (&mut self.found, high.lesser(self.ceiling));
        found.top = found.top.greater(top);
        if rise <= self.rises[1] {
            found.footing = found.footing.greater(top);
        }
        if high >= self.floor {
            found.is_slippery |= can_slide && rise > self.rises[0];
            if rise <= self.rises[1] {
                found.ramp = found.ramp.greater(rise.lesser(self.rises[0]));
            } else {
                found.brink = found.brink.lesser(high);
            }
        }
    }

    /// The heights between which a wall's top would still make a kerb, if one is wanted. A search that
    /// may end at a footing wants none.
    #[inline]
    pub fn kerb_heights(&self) -> Option<[f64; 2]> {
        let Support { footing, ramp, .. } = self.found;
        let is_wanted = self.enough == f64::MAX && ramp < self.rises[0] && !self.found.has_kerb();
        (is_wanted && footing >= self.floor && !self.is_done())
            .then_some([self.floor, footing + FLUSH])
    }

    /// Takes the upper edge of a wall.
    #[inline]
    pub fn offer_edge(&mut self, ends: [DVec3; 2]) {
        let [gap, height] = beside_line(ends, self.at);
        if height >= self.floor && gap <= self.radius {
            self.found.brink = self.found.brink.lesser(height);
        }
    }

    /// Takes a triangle if it is part of a wall. Its two highest corners are then its upper edge.
    #[inline]
    pub fn offer_wall(&mut self, [a, b, c]: [DVec3; 3]) {
        self.steps += TRIANGLE_STEPS / 2;
        let (normal, lowest) = ((b - a).cross(c - a), a.y.lesser(b.y).lesser(c.y));
        let [from, to] = if a.y == lowest {
            [b, c]
        } else if b.y == lowest {
            [a, c]
        } else {
            [a, b]
        };
        let is_steep = normal.xz().length_squared() > (self.rises[1] * normal.y).squared();
        // The other triangle of a wall's quad has two corners at its foot.
        if is_steep && 2.0 * (from.y - to.y).abs() < from.y.greater(to.y) - lowest {
            self.offer_edge([from, to]);
        }
    }

    /// Takes a round surface, which has every slope.
    pub fn offer_round(&mut self, heights: [f64; 2]) {
        self.take(heights, self.rises[0], false);
        self.found.is_slippery |= heights[0] <= self.ceiling && heights[1] >= self.floor;
    }

    /// Takes a triangle, either side of which may face up.
    #[inline]
    pub fn offer(&mut self, [a, b, c]: [DVec3; 3]) {
        self.steps += TRIANGLE_STEPS;
        let (normal, place) = ((b - a).cross(c - a), DVec2::from(self.at));
        if normal.y.squared() <= UPWARD.squared() * normal.length_squared() {
            return self.offer_wall([a, b, c]);
        }
        let (mut is_inside, mut is_near) = (true, false);
        for [from, to] in [[a, b], [b, c], [c, a]] {
            if (to - from).xz().perp_dot(place - from.xz()) * normal.y > 0.0 {
                is_inside = false;
                is_near |= beside_line([from, to], self.at)[0] <= self.radius;
            }
        }
        if is_inside || is_near {
            let (fall, low, high) = (
                normal.xz() / normal.y,
                a.y.lesser(b.y).lesser(c.y),
                a.y.greater(b.y).greater(c.y),
            );
            let (middle, rise) = (a.y - fall.dot(place - a.xz()), fall.length());
            let spread = rise * self.radius;
            self.take(
                [low.greater(middle - spread), high.lesser(middle + spread)],
                rise,
                high - low > SLIDE,
            );
        }
    }
}

impl Collider {
    /// Gives `take` each triangle of the ground within `radius` of a place in plan: no more than its lowest
    /// there and no less than its highest, and its rise per metre.
    #[inline(always)]
    pub(super) fn each_facet(
        &mut self,
        at: [f64; 2],
        radius: f64,
        mut take: impl FnMut([f64; 2], f64),
    ) -> Result<()> {
        let (steps, per_metre) = (self.surface.steps(at), 1.0 / self.surface.step);
        let radius = radius * per_metre;
        let [first, last] =
            [steps.both(|at| whole(at - radius)), steps.both(|at| whole(at + radius))];
        self.steps += CELL_STEPS * ((last[0] - first[0] + 1) * (last[1] - first[1] + 1)) as u64;
        for row in first[1]..last[1] + 1 {
            for column in first[0]..last[0] + 1 {
                let within = [steps[0] - column as f64, steps[1] - row as f64];
                let gaps = DVec2::from(within.both(|at| ((at - 0.5).abs() - 0.5).at_least(0.0)));
                if gaps.length_squared() > radius.squared() {
                    continue;
                }
                let (_, quad) = self.quad([column, row])?;
                let side = quad.side(within) * FRAC_1_SQRT_2;
                for (is_second, gap) in [(false, side), (true, -side)] {
                    if gap <= radius {
                        let (facet, [a, b, c]) = (quad.half(is_second), quad.corners(is_second));
                        let (middle, rise) = (facet.at(within), DVec2::from(facet.rise).length());
                        let low = (middle - rise * radius).greater(a.lesser(b).lesser(c));
                        let high = (middle + rise * radius).lesser(a.greater(b).greater(c));
                        take([low, high], rise * per_metre);
                    }
                }
            }
        }
        Ok(())
    }

    /// Searches the ground, the structures, the game's own things and the water.
    pub(crate) fn support(&mut self, mut feeling: Feeling) -> Result<Support> {
        let (Feeling { at, radius, ceiling, .. }, area) =
            (feeling, Rect::around(feeling.at, feeling.radius));
        let is_under = self.lowest_ground(area)? > ceiling;
        if !is_under {
            self.each_facet(at, radius, |heights, rise| feeling.take(heights, rise, true))?;
        }
        let (has_ground, mut has_water) = (feeling.found.top > f64::MIN, false);
        // Before anything can end the search, as what moves there may push a player too.
        self.feel_objects(&mut feeling);
        for index in self.tiles_of(area) {
            let tile = self.cache.tile(&self.world, &self.surface, index)?;
            has_water |= tile.has_water;
            let Some(works) = &tile.works else { continue };
            works.faces.feel(&mut feeling);
            for body in works.standing.near(area) {
                if !feeling.is_done()
                    && body.bounds[0].y <= ceiling
                    && body.bounds[1].y >= feeling.lowest()
                {
                    body.feel(&mut feeling);
                }
            }
        }
        if has_water && has_ground && !feeling.is_done() {
            let around = [[0.0; 2], [radius, 0.0], [-radius, 0.0], [0.0, radius], [0.0, -radius]];
            feeling.steps += self.world.layers().len() as u64;
            for body in self.world.layers().iter().filter_map(|layer| layer.water()) {
                feeling.steps += WATER_STEPS * body.work();
                let levels =
                    around.iter().filter_map(|by| body.level_at([at[0] + by[0], at[1] + by[1]]));
                feeling.found.water = levels.fold(feeling.found.water, f64::greater);
            }
        }
        self.steps += feeling.steps;
        // What there was no time to look at may carry.
        if self.is_tired() {
            feeling.offer_round([ceiling; 2]);
        }
        if feeling.found.has_kerb() {
            feeling.found.ramp = feeling.rises[0];
        }
        Ok(feeling.found)
    }

    fn feel_objects(&mut self, feeling: &mut Feeling) {
        let Feeling { at, radius, ceiling, floor, since, .. } = *feeling;
        for object in self.objects.near(&Rect::around(at, radius), &mut self.steps) {
            for frame in object.frames.iter().rev().take_while(|frame| frame.until >= since) {
                let has_moved = object.changed >= since;
                let ([aside, up], body) =
                    (if has_moved { frame.blur } else { [0.0; 2] }, &frame.body);
                feeling.steps += 10;
                if !body.rect().touches(&Rect::around(at, radius + aside))
                    || body.bounds[0].y - up > ceiling + super::BODY_HEIGHT
                {
                    continue;
                }
                if has_moved && body.bounds[1].y + up >= floor {
                    feeling.found.carry =
                        [0, 1].both(|n| feeling.found.carry[n].greater(frame.speed[n]));
                }
                if feeling.is_done() || body.bounds[1].y + up < feeling.lowest() {
                    continue;
                }
                // It may have been this much higher or lower.
                let found = Support { top: f64::MIN, footing: f64::MIN, ..feeling.found };
                let mut blurred = Feeling {
                    radius: radius + aside,
                    ceiling: ceiling + up,
                    floor: floor - up,
                    found,
                    ..*feeling
                };
                body.feel(&mut blurred);
                let higher = |old: f64, new: f64| old.greater((new + up).lesser(ceiling));
                let (old, new) = (feeling.found, blurred.found);
                feeling.found = Support {
                    top: higher(old.top, new.top),
                    footing: higher(old.footing, new.footing),
                    ..new
                };
                feeling.steps = blurred.steps;
            }
        }
    }
}
