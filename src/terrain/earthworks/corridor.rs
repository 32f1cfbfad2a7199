//! Levelled strips and their slopes, from any number of chords.
//!
//! Ground is first raised by the most that any chord fills, then lowered by the most that any
//! cuts. So every leg in reach counts, and cuts win. A maximum does not depend on the order of its
//! terms, nor on terms that are not above 0, so the index can skip those without changing a bit.

use glam::DVec3;

use super::chord::{Chord, MARGIN, STRAIGHT_ENOUGH, Work};
use super::strip::check_count;
use crate::error::{Error, Result};
use crate::math::forest::{Forest, Grove, Origins, fresh, only_adds};
use crate::math::tree::{Bounds, Tree};
use crate::math::{Lanes, Rect, beside_line};
use crate::terrain::bounds::Span;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::places::Places;

/// The most chords that may reach one place.
const MAX_OVERLAP: usize = 8192;
/// That limit is tested at one in this many chords.
const PROBE_EVERY: usize = 64;
/// The levels of no chord at all. A union with them changes nothing.
const NO_LEVELS: Span = Span { low: f64::INFINITY, high: f64::NEG_INFINITY };
/// Places that lie within this many metres share one search for chords.
const PATCH_SPAN: f64 = 20.0;
/// So do a few items that lie within this many: a search for each lane would cost more.
const WIDE_PATCH_SPAN: f64 = 128.0;
const WIDE_PATCH_ITEMS: usize = 4;

/// What some chords can do, at most.
#[derive(Clone, Copy, Debug)]
struct Zone {
    /// A place is at least [`STRAIGHT_ENOUGH`] times as far from their strips as from this.
    rect: Rect,
    reach: f64,
    /// For each [`Work`], the highest or the lowest level.
    levels: [f64; 2],
    /// For each [`Work`], the most metres that a slope takes to rise by one.
    runs: [f64; 2],
}

impl Zone {
    fn of(chord: &Chord) -> Self {
        let (section, [low, high]) = (chord.section, chord.levels());
        let [from, to] = chord.ends.map(|end| Rect::around(end.at, 0.0));
        let [fill, cut] = section.rises;
        Self {
            rect: from.union(to).grown(section.half_width / STRAIGHT_ENOUGH + 1.6 * chord.length),
            reach: section.reach / STRAIGHT_ENOUGH + MARGIN,
            levels: [fill.map_or(-1e100, |_| high + MARGIN), cut.map_or(1e100, |_| low - MARGIN)],
            runs: section
                .rises
                .map(|rise| 1.0 / STRAIGHT_ENOUGH / rise.unwrap_or(9.0).at_least(1e-12)),
        }
    }

    /// Whether `work` may move ground in `extent` that is nowhere beyond `height`.
    #[inline(always)]
    fn may(&self, work: Work, extent: &Rect, height: f64) -> bool {
        let run = work.lack(self.levels[work as usize], height) * self.runs[work as usize];
        self.rect.gap_squared(extent) < run.at_least(0.0).at_most(self.reach).squared()
    }

    #[inline(always)]
    fn reaches(&self, extent: &Rect) -> bool {
        self.rect.gap_squared(extent) < self.reach.squared()
    }
}

impl Bounds for Zone {
    fn rect(&self) -> &Rect {
        &self.rect
    }

    fn join(self, other: Self) -> Self {
        Self {
            rect: self.rect.union(other.rect),
            reach: self.reach.greater(other.reach),
            levels: [
                self.levels[0].greater(other.levels[0]),
                self.levels[1].lesser(other.levels[1]),
            ],
            runs: [0, 1].map(|work| self.runs[work].greater(other.runs[work])),
        }
    }
}

/// The chords of one route or stamp.
#[derive(Debug)]
pub struct Chords {
    all: Vec<Chord>,
    /// The lowest level that any cuts down to, and the highest that any fills up to.
    levels: Span,
}

impl Chords {
    fn indexed(all: Vec<Chord>) -> Result<Grove<Zone, Self>> {
        let mut levels = NO_LEVELS;
        for chord in &all {
            let ([low, high], [fills, cuts]) = (chord.levels(), chord.section.rises);
            levels.low = cuts.map_or(levels.low, |_| levels.low.lesser(low));
            levels.high = fills.map_or(levels.high, |_| levels.high.greater(high));
        }
        Ok(Grove { tree: Tree::new(all.iter().map(Zone::of))?, things: Self { all, levels } })
    }
}

#[derive(Debug)]
pub struct Corridor {
    forest: Forest<Zone, Chords>,
    /// How many chords all its parts have, and their levels together.
    total: usize,
    levels: Span,
    /// Whether any place may be over [`MAX_OVERLAP`]. If none can be, a change need not look.
    is_crowded: bool,
}

impl Corridor {
    pub fn new(mut chords: Vec<Chord>) -> Result<Self> {
        Self::in_parts(1, None, "", |_| Ok(std::mem::take(&mut chords)))
    }

    /// From `count` parts, of which `chords` makes those that an `earlier` corridor does not have.
    /// An error that is no one part's fault is put at `place`.
    pub fn in_parts(
        count: usize,
        earlier: Option<(&Self, Origins)>,
        place: &str,
        mut chords: impl FnMut(usize) -> Result<Vec<Chord>>,
    ) -> Result<Self> {
        let (old, origins) = (earlier.map(|own| own.0), earlier.map(|own| own.1));
        // What is summed over the parts goes on from the earlier sums, unless a part has gone.
        let base = earlier.filter(|(old, origins)| only_adds(origins, old.forest.count(), count));
        let (first, mut total, levels) =
            base.map_or((0, 0, NO_LEVELS), |(old, _)| (old.forest.count(), old.total, old.levels));
        let kept = earlier.into_iter().flat_map(|(old, origins)| {
            origins[first..count].iter().flatten().map(|&n| old.part(n).len())
        });
        total += kept.sum::<usize>();
        let grow = |n| {
            let chords = chords(n)?;
            total += chords.len();
            check_count(total).map_err(|error| error.under(place))?;
            Chords::indexed(chords)
        };
        let forest = Forest::new(
            count,
            earlier.map(|(old, origins)| (&old.forest, origins)),
            grow,
            |_, _| {},
        )?;
        let levels = forest.things_from(first).fold(levels, |all, part| all.union(part.levels));
        let mut made = Self { forest, total, levels, is_crowded: false };

        // A place that is over the limit is in reach of the chord that was the last to be added there.
        let is_crowded = |chords: &[Chord]| {
            let all = chords.iter().map(Zone::of).reduce(Zone::join);
            all.is_some_and(|all| made.is_over_limit(&all.rect.grown(all.reach)))
        };
        made.is_crowded = old.is_some_and(|old| old.is_crowded)
            || fresh(count, origins).flat_map(|n| made.part(n).chunks(PROBE_EVERY)).any(is_crowded);
        let mut probes = made.chords().step_by(PROBE_EVERY).map(|chord| chord.ends[0].at);
        if made.is_crowded
            && let Some([x, z]) = probes.find(|&at| made.is_over_limit(&Rect::around(at, 0.0)))
        {
            let cause = format_args!(
                "over the limit of {MAX_OVERLAP} pieces of earthworks reach x = {x:.0}, \
                 z = {z:.0}; lay less there, or shorten their reach"
            );
            return Err(Error::limit(place, cause));
        }
        drop(probes);
        Ok(made)
    }

    fn is_over_limit(&self, extent: &Rect) -> bool {
        self.forest.search(|zone| zone.reaches(extent)).nth(MAX_OVERLAP).is_some()
    }

    /// The chords of one of its parts.
    #[inline(always)]
    pub fn part(&self, index: usize) -> &[Chord] {
        &self.forest.grove(index).things.all
    }

    fn chords(&self) -> impl Iterator<Item = &Chord> {
        self.forest.things_from(0).flat_map(|part| &part.all)
    }

    /// Rectangles outside which it changes nothing.
    pub fn reaches(&self) -> impl Iterator<Item = Rect> {
        self.chords().map(Zone::of).map(|zone| zone.rect.grown(zone.reach))
    }

    /// Gives `visit` the reach of each chord that may change anything in `extent`.
    pub fn each_reach(&self, extent: &Rect, visit: &mut dyn FnMut(&Rect)) {
        for [part, index] in self.forest.search(|zone| zone.reaches(extent)) {
            let zone = Zone::of(&self.part(part)[index]);
            visit(&zone.rect.grown(zone.reach));
        }
    }

    /// How many chords [`Corridor::distance`] looks at, for all of `area`.
    pub fn count_near(&self, area: Rect) -> usize {
        self.forest.search(|zone| zone.rect.touches(&area)).count()
    }

    /// One rectangle outside which it changes nothing, unless it has no chords.
    pub fn reach(&self) -> Option<Rect> {
        self.forest.whole().map(|zone| zone.rect.grown(zone.reach))
    }

    /// Whether it may change anything in `extent`.
    #[inline(always)]
    pub fn touches(&self, extent: &Rect) -> bool {
        self.forest.search(|zone| zone.reaches(extent)).next().is_some()
    }

    /// How far a place is from its strips, if within `range`: below 0 on them.
    pub fn distance(&self, [x, z]: [f64; 2], range: f64) -> f64 {
        let around = Rect::around([x, z], range);
        let distance = |[part, index]: [usize; 2]| {
            let Chord { ends, section, .. } = &self.part(part)[index];
            let line = ends.map(|end| DVec3::new(end.at[0], 0.0, end.at[1]));
            beside_line(line, [x, z])[0] - section.half_width
        };
        let near = self.forest.search(|zone| zone.rect.touches(&around));
        near.map(distance).fold(f64::INFINITY, f64::lesser)
    }

    /// Places all along it, on its strips and half way up its slopes.
    pub fn landmarks(&self) -> Vec<[f64; 2]> {
        let beside = |Chord { ends: [end, _], section, .. }: &Chord| {
            let offset = section.half_width + 0.5 * section.reach;
            [end.at, [end.at[0] - end.heading[1] * offset, end.at[1] + end.heading[0] * offset]]
        };
        self.chords().step_by(self.total / 8 + 1).flat_map(beside).collect()
    }

    /// Ground only ever moves towards a strip.
    pub fn bound(&self, below: Span) -> Span {
        below.union(self.levels)
    }

    /// `scratch` has at least a number for each item.
    #[inline(always)]
    pub fn apply<P: Places>(&self, places: &P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        ground[0].height.apart(
            #[inline(always)]
            || self.apply_by_patches(places, ground, scratch),
        );
    }

    #[inline(always)]
    fn apply_by_patches<P: Places>(
        &self,
        places: &P,
        ground: &mut [Ground<P::L>],
        scratch: &mut [P::L],
    ) {
        let (mut start, mut length) = (0, ground.len());
        while start < ground.len() {
            let items = start..ground.len().min(start + length);
            let (extent, patch) = (places.extent(items.clone()), &mut ground[items.clone()]);
            let limit = if patch.len() <= WIDE_PATCH_ITEMS { WIDE_PATCH_SPAN } else { PATCH_SPAN };
            if extent.span() <= limit {
                self.shape(
                    &extent,
                    #[inline(always)]
                    |n| places.at(start + n),
                    patch,
                    scratch,
                );
            } else if self.touches(&extent) {
                if length > 1 {
                    length = length.div_ceil(2);
                    continue;
                }
                let ([x, z], height) = (places.at(start), &mut patch[0].height);
                for (lane, height) in height.lanes_mut().iter_mut().enumerate() {
                    *height = self.height([x.lanes()[lane], z.lanes()[lane]], *height);
                }
            }
            start = items.end;
        }
    }

    /// What it makes of ground of `height` at one place.
    #[inline(never)]
    fn height(&self, place: [f64; 2], height: f64) -> f64 {
        let mut ground = [Ground { height, ..Ground::bare(0.0) }];
        self.shape(&Rect::around(place, 0.0), |_| place, &mut ground, &mut [0.0]);
        ground[0].height
    }

    #[inline(always)]
    fn shape<L: Lanes>(
        &self,
        extent: &Rect,
        place: impl Fn(usize) -> [L; 2],
        ground: &mut [Ground<L>],
        scratch: &mut [L],
    ) {
        self.work(Work::Fill, extent, &place, ground, scratch);
        self.work(Work::Cut, extent, &place, ground, scratch);
    }

    #[inline(always)]
    fn work<L: Lanes>(
        &self,
        work: Work,
        extent: &Rect,
        place: &impl Fn(usize) -> [L; 2],
        ground: &mut [Ground<L>],
        scratch: &mut [L],
    ) {
        let (moved, mut neediest) = (&mut scratch[..ground.len()], ground[0].height);
        for (moved, ground) in moved.iter_mut().zip(&*ground) {
            *moved = neediest.splat(0.0);
            neediest = match work {
                Work::Fill => neediest.lesser(ground.height),
                Work::Cut => neediest.greater(ground.height),
            };
        }
        let neediest = if work == Work::Fill { neediest.least() } else { neediest.greatest() };
        // No chord matters unless it moves some place further than all have been moved.
        let mut enough = 0.0;
        for [part, index] in self.forest.search(|zone| zone.may(work, extent, neediest)) {
            let chord = &self.part(part)[index];
            let (section, [low, high]) = (&chord.section, chord.levels());
            let Some(rise) = section.rises[work as usize] else { continue };
            let lack = work.lack(if work == Work::Fill { high } else { low }, neediest) + MARGIN;
            let [side, beyond] = chord.least_distances(extent);
            if section.moves(rise, lack, side - MARGIN, beyond) <= enough {
                continue;
            }
            let mut least = moved[0].splat(f64::INFINITY);
            for (n, (moved, ground)) in moved.iter_mut().zip(&*ground).enumerate() {
                let [x, z] = place(n);
                let at = chord.locate(x, z);
                let lack = work.lack(at.level, ground.height);
                *moved = moved.greater(section.moves(rise, lack, at.side, at.beyond));
                least = least.lesser(*moved);
            }
            enough = least.least();
        }
        for (&moved, ground) in moved.iter().zip(ground) {
            ground.height = match work {
                Work::Fill => ground.height + moved,
                Work::Cut => ground.height - moved,
            };
        }
    }
}
