//! Other track that a plan must pass with headroom: earlier routes, and its own other legs.

use std::cell::Cell;

use arrayvec::ArrayVec;
use glam::DVec2;

use super::brief::Brief;
use super::survey::Surveyor;
use super::tariff::{Post, least};
use crate::budget::Budget;
use crate::error::{Result, try_filled, try_push, try_with_capacity};
use crate::math::{Lanes, Pair, Rect, even};
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::route::section::Section;
use crate::route::spec::RouteSpec;
use crate::terrain::earthworks::open_section;

/// The most metres between the marks of an earlier route.
const SPACING: f64 = 4.0;
/// The same for a network's way, which is held against the routes themselves afterwards.
const WIDE_SPACING: f64 = 8.0;
/// Beyond these metres between two formations, neither's slopes are taken to harm the other.
const HARM: f64 = 45.0;
/// What one passes another by, beyond the headroom, in metres: room for girders and linings.
const SPARE: f64 = 1.0;
/// The most marks that are looked at for one place.
const MOST_MARKS: usize = 2048;
/// What it costs to make a mark and to index it.
pub const MARK_STEPS: u64 = 300;

/// A place on another leg.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub at: DVec2,
    pub height: f32,
    pub section: Section,
    /// Nearer than this in plan, the two must be `headroom` apart in height.
    pub near: f32,
    pub headroom: f32,
    /// How much further a pad reaches about it, which is not to be undermined either.
    pub wider: f32,
    /// Its distance, if it is on the line that is being planned.
    pub s: Option<f32>,
    /// Whether the plan may cross it on the level too, and whether it pays for running beside it.
    pub is_crossable: bool,
    pub is_shunned: bool,
}

impl Mark {
    /// Of a leg like those of the plan itself.
    pub fn own(brief: &Brief, at: DVec2, height: f32, section: Section, s: Option<f32>) -> Self {
        let (spec, limits) = (brief.spec, brief.spec.limits);
        let near = limits.spacing.greater(spec.formation.width + 2.0) as f32;
        let headroom =
            (limits.headroom.greater(spec.tunnel.cover + spec.formation.depth) + SPARE) as f32;
        Self {
            at,
            height,
            section,
            near,
            headroom,
            wider: 0.0,
            s,
            is_crossable: false,
            is_shunned: false,
        }
    }

    fn range(&self) -> f64 {
        f64::from(self.near) + HARM
    }
}

/// The marks of the `earlier` routes in `area`, but where a gate lies on one: there the two are meant to meet.
pub fn marks_of(
    brief: &Brief,
    earlier: &[Route],
    area: Rect,
    budget: &Budget,
) -> Result<Vec<Mark>> {
    let mut marks = Vec::new();
    let is_road = |spec: &RouteSpec| spec.track.style != TrackStyle::Rail;
    for route in earlier.iter().filter(|route| brief.guide.is_none() || route.rect().touches(&area))
    {
        let (spec, first) = (route.spec(), marks.len());
        let is_crossable =
            brief.is_careful && spec.limits.headroom.lesser(brief.spec.limits.headroom) == 0.0;
        let is_shunned = brief.is_careful && is_road(spec) && is_road(brief.spec);
        let count = (route.length() / SPACING) as usize + 2;
        budget.spend_on(count, MARK_STEPS + 10 * brief.gates.len() as u64)?;
        for s in
            even([0.0, route.length()], if brief.guide.is_some() { WIDE_SPACING } else { SPACING })
        {
            let position = route.curve().position_at(s);
            let own = Mark::own(
                brief,
                DVec2::new(position.x, position.z),
                position.y as f32,
                route.section_at(s),
                None,
            );
            let near = own.near
                + (open_section(spec).half_width - 0.5 * brief.spec.formation.width) as f32;
            let headroom = f64::from(own.headroom)
                .greater(spec.tunnel.cover + brief.spec.formation.depth + SPARE)
                as f32;
            if area.owns(own.at.into()) {
                try_push(&mut marks, Mark { near, headroom, is_crossable, is_shunned, ..own }, "")?;
            }
        }
        let mut own = marks.split_off(first);
        for gate in &brief.gates {
            let meets = |mark: &&Mark| {
                mark.at.distance(gate.at) < f64::from(mark.near) + SPACING
                    && (f64::from(mark.height) - gate.heights[0]).abs() < mark.headroom.into()
            };
            if let Some(near) = own.iter().find(meets).map(|mark| f64::from(mark.near) + SPACING) {
                // So far on, a curve has taken the two apart.
                let parted = gate.level[0].greater(gate.level[1])
                    + 2.5 * (brief.standards.radius * near).sqrt()
                    + brief.standards.transition;
                // One that leaves at an angle is clear of it much sooner.
                let parted = gate.meets.map_or(parted + near, |sine| near / sine + SPACING);
                own.retain(|mark| mark.at.distance(gate.at) > parted);
            }
        }
        marks.append(&mut own);
    }
    Ok(marks)
}

/// Marks, found by their squares of the plane.
#[derive(Default)]
pub struct Legs {
    marks: Vec<Mark>,
    /// The length after which distances repeat, on a loop.
    period: f32,
    per_side: f64,
    /// No mark's range reaches further than the root of this.
    furthest: f64,
    /// For each hash of a square, 1 more than the index of its first link. A link has a mark and the next.
    heads: Vec<u32>,
    links: Vec<[u32; 2]>,
}

impl Legs {
    pub fn new(marks: Vec<Mark>, period: Option<f32>) -> Result<Self> {
        let range = marks.iter().map(Mark::range).fold(1.0, f64::greater);
        let heads = try_filled(0, (8 * marks.len()).next_power_of_two(), "")?;
        let mut own = Self {
            period: period.unwrap_or(f32::MAX),
            per_side: 0.5 / range,
            furthest: (range + 0.01).squared(),
            heads,
            links: try_with_capacity(4 * marks.len(), "")?,
            marks,
        };
        for n in 0..own.marks.len() {
            for corner in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
                let square = own.square(own.marks[n].at + DVec2::from(corner) * range);
                own.links.push([n as u32, own.heads[square]]);
                own.heads[square] = own.links.len() as u32;
            }
        }
        Ok(own)
    }

    #[inline]
    fn square(&self, at: DVec2) -> usize {
        let [i, j] = (at * self.per_side + 1e10).to_array().both(|own| own as i64 as u32);
        i.wrapping_add(j.wrapping_mul(0x9e37_79b9)) as usize & (self.heads.len() - 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The nearest mark of each other leg near a place, which has the distance `s`, and how far that is.
    pub fn near(&self, at: DVec2, s: f32, steps: &Cell<u64>) -> ArrayVec<(f32, &Mark), 4> {
        let (mut found, mut link) =
            (ArrayVec::<(f32, &Mark), 4>::new(), self.heads[self.square(at)]);
        for _ in 0..MOST_MARKS {
            let Some(&[mark, next]) = self.links.get((link as usize).wrapping_sub(1)) else {
                break;
            };
            let mark = &self.marks[mark as usize];
            link = next;
            steps.set(steps.get() + 8);
            let square = mark.at.distance_squared(at);
            if square > self.furthest {
                continue;
            }
            let apart = square.sqrt() as f32;
            let is_same_leg = mark.s.is_some_and(|own| {
                least((own - s).abs(), self.period - (own - s).abs())
                    < 1.5 * apart + 4.0 * mark.near
            });
            if is_same_leg || f64::from(apart) > mark.range() {
                continue;
            }
            match found
                .iter_mut()
                .find(|own| (own.1.height - mark.height).abs() < 0.7 * mark.headroom)
            {
                Some(own) if apart - mark.wider < own.0 - own.1.wider => *own = (apart, mark),
                Some(_) => {}
                None => _ = found.try_push((apart, mark)),
            }
        }
        found
    }
}

/// The marks of the `others`, and of those of a line's `posts` that lie near another of its legs.
pub fn own_legs(surveyor: &Surveyor, others: &[Mark], posts: &[Post]) -> Result<Legs> {
    surveyor.pay((posts.len() + others.len()) as u64 * MARK_STEPS)?;
    let period = posts.last().filter(|_| surveyor.brief.plan.closed).map(|last| last.s);
    let pads: Vec<_> = surveyor.brief.gates.iter().filter(|gate| gate.pad > 0.0).collect();
    let mark = |post: &Post| {
        let own =
            Mark::own(surveyor.brief, post.at, post.height, surveyor.section(post), Some(post.s));
        let on_pad =
            pads.iter().map(|gate| gate.pad - gate.at.distance(post.at)).fold(0.0, f64::greater);
        Mark { wider: on_pad as f32, ..own }
    };
    let all = Legs::new(posts.iter().map(mark).collect(), period)?;
    let near = posts
        .iter()
        .take_while(|_| surveyor.pay(0).is_ok())
        .filter(|post| !all.near(post.at, post.s, &surveyor.steps).is_empty());
    Legs::new(others.iter().copied().chain(near.map(mark)).collect(), period)
}
