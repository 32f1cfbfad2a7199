//! What is built and stands in the way: structures, solid models, and the game's own things.

use glam::{DVec3, Vec3Swizzles};

use super::body::Body;
use super::walk::Segment;
use super::{Collider, Solid, Struck};
use crate::error::Result;
use crate::math::{Lanes, Rect};

/// Which of the game's own things a search is for.
#[derive(Clone, Copy)]
pub enum Sought {
    /// All that is there now.
    Present,
    /// What a player cannot have passed: all but trains that has stood still since this time.
    Barriers(f64),
    /// Those of the barriers that stop shots. Structures do not.
    Cover(f64),
}

impl Sought {
    fn takes(self, body: &Body) -> bool {
        !body.shape.is_hollow()
            && match self {
                Self::Present => true,
                Self::Barriers(_) => body.solid != Solid::Train,
                Self::Cover(_) => body.solid != Solid::Train && !body.shape.is_pierceable,
            }
    }

    fn time(self) -> f64 {
        match self {
            Self::Present => f64::MAX,
            Self::Barriers(time) | Self::Cover(time) => time,
        }
    }
}

pub fn rect_of(a: DVec3, b: DVec3) -> Rect {
    Rect { min: a.min(b).xz().into(), max: a.max(b).xz().into() }
}

impl Collider {
    /// The first thing that is built on a ray's part over one tile.
    #[inline]
    pub(super) fn first_built(
        &mut self,
        &Segment { from, way, .. }: &Segment,
        index: [i64; 2],
        [start, end]: [f64; 2],
        sought: Sought,
    ) -> Result<Option<Struck>> {
        let works = self.cache.tile(&self.world, &self.surface, index)?.works.as_ref();
        // Only an audit may give up.
        let most = if matches!(sought, Sought::Present) { u64::MAX } else { super::MOST_STEPS };
        let faces = works.filter(|_| !matches!(sought, Sought::Cover(_)));
        let mut first =
            faces.and_then(|own| own.faces.first(from, way, [start, end], &mut self.steps, most));
        let (a, b) = (from + way * start, from + way * end);
        let objects = self.objects.near(&rect_of(a, b), &mut self.steps);
        let standing = works.into_iter().flat_map(|own| own.standing.near(rect_of(a, b)));
        for body in objects.filter_map(|own| own.settled(sought.time())).chain(standing) {
            self.steps += 10;
            if self.steps > most {
                break;
            }
            if body.may_touch(a, b) && sought.takes(body) {
                let shares = [start, first.map_or(end, |own| own.share)];
                first = body.first(from, way, shares, &mut self.steps, most).or(first);
            }
        }
        Ok(first)
    }

    /// The first thing that is built between two points. The ground does not count.
    pub(crate) fn barrier(
        &mut self,
        from: DVec3,
        to: DVec3,
        sought: Sought,
    ) -> Result<Option<Struck>> {
        let segment = Segment::new(&self.surface, from, to).shortened();
        for (index, shares) in segment.tiles() {
            self.steps += 50;
            if self.is_tired() {
                break;
            }
            if let Some(struck) = self.first_built(&segment, index, shares, sought)? {
                let share =
                    struck.share * segment.way.length() / from.distance(to).at_least(1e-200);
                return Ok(Some(Struck { share, ..struck }));
            }
        }
        Ok(None)
    }

    /// How deep the deepest of some points over one place is in a box or a capsule. It is 0 if none is in one.
    pub(crate) fn depth_in_solids(&mut self, points: [DVec3; 2], sought: Sought) -> Result<f64> {
        let area = rect_of(points[0], points[1]);
        let index = self.surface.cell(area.min).0.map(|n| n >> super::tile::LEVELS);
        let works = self.cache.tile(&self.world, &self.surface, index)?.works.as_ref();
        let objects = self.objects.near(&area, &mut self.steps);
        let standing = works.into_iter().flat_map(|own| own.standing.near(area));
        let mut deepest = 0.0_f64;
        for body in objects.filter_map(|own| own.settled(sought.time())).chain(standing) {
            self.steps += 40;
            if body.may_touch(points[0], points[1])
                && sought.takes(body)
                && self.steps <= super::MOST_STEPS
            {
                deepest = points
                    .into_iter()
                    .filter_map(|point| body.depth(point))
                    .fold(deepest, f64::greater);
            }
        }
        Ok(deepest)
    }

    /// No more than the metres from a point to a hollow, and at most `range`.
    pub(super) fn hollow_gap(&mut self, point: DVec3, range: f64) -> f64 {
        let (mut gap, since) = (range, self.hollows_since);
        for object in self.objects.near(&rect_of(point - range, point + range), &mut self.steps) {
            let frames = object.frames.iter().rev().take_while(|frame| frame.until >= since);
            for frame in frames.take_while(|frame| frame.body.shape.is_hollow()) {
                self.steps += 40;
                gap = gap.lesser(-frame.body.depth(point).unwrap_or(f64::MIN));
            }
        }
        gap.at_least(0.0)
    }

    /// Where a ray first leaves a hollow into rock, between two of its shares.
    pub(super) fn hollow_wall(
        &mut self,
        segment: &Segment,
        shares: [f64; 2],
    ) -> Result<Option<Struck>> {
        let (&Segment { from, way, .. }, area) =
            (segment, rect_of(segment.at(shares[0]), segment.at(shares[1])));
        let near = self.objects.near(&area, &mut self.steps);
        let hollows = near.filter_map(|own| own.now()).filter(|body| body.shape.is_hollow());
        let exits: Vec<_> = hollows
            .filter_map(|body| body.first(from, way, shares, &mut self.steps, u64::MAX))
            .collect();
        let mut first: Option<Struck> = None;
        for exit in exits {
            self.world.budget().spend(std::mem::take(&mut self.steps))?;
            let outward = exit.normal * exit.normal.dot(way).signum();
            let beyond = segment.at(exit.share) + outward * (10.0 * super::TOUCH);
            if first.is_none_or(|own| exit.share < own.share) && self.under(beyond)?.rock > 0.0 {
                first = Some(exit);
            }
        }
        Ok(first)
    }
}
