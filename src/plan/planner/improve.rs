//! Moves a line's corners for as long as that makes it cheaper.
//!
//! A move is priced with the best profile of the whole line. The costs of reaching each height before the
//! pieces that it changes, and of going on after them, are known, so only those pieces are gone through.

use super::corner::{Corner, Piece, shape};
use super::heights::{Front, Levels, settle};
use super::legs::{Mark, own_legs};
use super::moves::Move;
use super::search::Waypoint;
use super::survey::{Stretch, Surveyor};
use super::tariff::Post;
use crate::error::{Result, try_push};
use crate::math::{Lanes, Pair, SimdLevel, dispatch};

/// The levels that are looked at for a move, and for the whole line between sweeps.
const NARROW: usize = 48;
const WIDE: usize = 160;
/// A move reaches no further than so many corners to either side.
const REACH: usize = 6;
/// What a metre costs that a curve lacks, or that the line is in an avoided area, in metres of the dearest structure.
const FINE: f64 = 30.0;
/// What a curve costs, and each radian of it, and each more at the least radius. They are shares of that radius.
const TOLLS: [f64; 3] = [0.08, 0.05, 0.1];
/// The size of each sweep's moves, in the spacings of posts.
const SIZES: [f64; 19] = [
    2.0, 4.0, 2.0, 3.0, 2.0, 2.0, 1.0, 2.0, 1.0, 1.0, 0.5, 1.0, 0.5, 0.5, 0.25, 0.5, 0.25, 0.125,
    0.125,
];
/// Those for a network's way. It has many neighbours to be planned with, so it gets fewer sweeps.
const GUIDED_SIZES: [f64; 11] = [2.0, 4.0, 2.0, 2.0, 1.0, 1.0, 0.5, 0.5, 0.25, 0.25, 0.125];
/// A sweep prices at most so many posts for each that the line has.
const EFFORT: usize = 2000;
/// The most posts of one piece. A longer one has longer posts.
const MOST_POSTS: f64 = 1e5;
/// The steps that it costs to try a move, to price a post for one, and to settle a post's height.
const MOVE_STEPS: u64 = 2000;
const PRICING: u64 = 150;
const SETTLING: u64 = 1500;
const POST_BYTES: u64 = 1024;

/// A piece with its posts, and what it costs at any height.
#[derive(Clone, Default)]
struct Part {
    stretch: Stretch,
    toll: f32,
}

pub struct Line<'a, 'b> {
    surveyor: &'a mut Surveyor<'b>,
    /// Those of the earlier routes.
    others: &'a [Mark],
    pub corners: Vec<Corner>,
    parts: Vec<Part>,
    /// Before each part and after the last: the costs of getting there, and of going on.
    fronts: Vec<[Front<NARROW>; 2]>,
    /// The last of the first kind that holds, and the first of the second.
    known: [usize; 2],
    levels: Levels,
    /// The most metres between posts, and the steepest grade between them.
    spacing: f64,
    grade: f64,
    /// The posts that moves may still be priced on.
    posts_left: usize,
    spare: Vec<Part>,
}

impl<'a, 'b> Line<'a, 'b> {
    /// Its heights start as those of the `ways` that its corners were fitted to, one for each leg.
    pub fn new(
        surveyor: &'a mut Surveyor<'b>,
        others: &'a [Mark],
        mut corners: Vec<Corner>,
        ways: &[Vec<Waypoint>],
        grade: f64,
    ) -> Result<Self> {
        let standards = surveyor.brief.standards;
        let spacing = (standards.radius / 12.0).at_least(5.0).at_most(16.0).lesser(0.6 / grade);
        surveyor.land.set_step(0.4 * spacing.at_least(5.0));
        let (count, levels) = (
            corners.len(),
            Levels { height: (grade * spacing).at_least(0.3) as f32, tariff: surveyor.tariff },
        );
        shape(&mut corners, 0..count, &standards);
        let (parts, fronts, spare) = (vec![Part::default(); 2 * count - 1], Vec::new(), Vec::new());
        let mut line = Self {
            surveyor,
            others,
            corners,
            parts,
            fronts,
            known: [0; 2],
            levels,
            spacing,
            grade,
            posts_left: 0,
            spare,
        };
        line.survey_all();
        let starts: Vec<_> =
            (0..count).filter(|&n| line.corners[n].gate.is_some()).map(|n| 2 * n).collect();
        for (way, pair) in ways.iter().zip(starts.windows(2)) {
            let parts = &mut line.parts[pair[0]..=pair[1]];
            let count = parts.iter().map(|own| own.stretch.posts.len()).sum::<usize>();
            let posts = parts.iter_mut().flat_map(|own| &mut own.stretch.posts);
            posts.enumerate().for_each(|(n, post)| post.height = way[n * way.len() / count].height);
        }
        for _ in 0..2 {
            line.settle()?;
        }
        Ok(line)
    }

    pub fn posts(&self) -> impl Iterator<Item = &Post> {
        self.parts.iter().flat_map(|own| &own.stretch.posts)
    }

    /// Fills `part` with the piece of an `index` among some `corners`, which starts at the distance `s`.
    fn survey(&mut self, corners: &[Corner], index: usize, s: f32, part: &mut Part) {
        let (brief, dearest) = (self.surveyor.brief, f64::from(self.levels.tariff.dearest()));
        let (piece, corner) = (Piece::of(corners, index, &brief.standards), &corners[index / 2]);
        let gate = corner.gate.filter(|_| index.is_multiple_of(2)).map(|gate| &brief.gates[gate]);
        let count = (piece.length / self.spacing).at_most(MOST_POSTS) as usize + 1;
        // Once the budget has stopped the work, one post keeps the line whole until `settle` refuses.
        let count = if self.surveyor.pay(count as u64 * PRICING).is_ok() { count } else { 1 };
        let levels = if gate.is_some() {
            0.0
        } else {
            piece.length * self.grade / f64::from(self.levels.height)
        };
        let (length, whole, mut last) =
            (piece.length / count as f64, (levels as usize).min(count - 1), piece.at(0.0)[0]);
        let mut toll = 0.0;
        part.stretch.posts.clear();
        part.stretch.zones.clear();
        for n in 0..count {
            let along = (n as f64 + 0.5) * length;
            let [at, heading] = piece.at(along);
            self.surveyor.add(at, heading, length as f32, s + along as f32, &mut part.stretch);
            // The first post takes the share that is over, and the whole levels are spread over the others.
            let climbs = |n: usize| n * whole / (count - 1).max(1);
            part.stretch.posts[n].climb = if n == 0 {
                (levels - whole as f64).at_most(1.0) as f32
            } else {
                (climbs(n) - climbs(n - 1)) as f32
            };
            if !brief.fences.is_empty() {
                let end = at + heading * (0.5 * length);
                toll += self
                    .surveyor
                    .breach([std::mem::replace(&mut last, end), end], 1.0)
                    .map_or(0.0, |own| FINE * dearest * own.0);
            }
        }
        if let Some(gate) = gate {
            part.stretch.add_zones(self.surveyor.lead_to(gate, 0.6 * self.levels.height));
        } else if index.is_multiple_of(2) {
            // Few curves, and wide ones, where the ground does not care.
            let (least, radius) = (
                brief.standards.radius,
                corner.radius.greater(corner.least_radius(&brief.standards)),
            );
            toll += least.at_most(300.0)
                * (TOLLS[0] + corner.turn * (TOLLS[1] + TOLLS[2] * least / radius))
                + FINE * dearest * corner.shortfall;
        } else {
            let taken = corner.tangents[1] + corners[index / 2 + 1].tangents[0];
            toll += FINE
                * dearest
                * (taken - corner.at.distance(corners[index / 2 + 1].at)).at_least(0.0);
        }
        part.toll = toll as f32;
    }

    /// Surveys every piece again. Posts keep their heights.
    fn survey_all(&mut self) {
        let (corners, mut s) = (self.corners.clone(), 0.0);
        for index in 0..self.parts.len() {
            let mut part = Part::default();
            self.survey(&corners, index, s, &mut part);
            for (post, old) in part.stretch.posts.iter_mut().zip(&self.parts[index].stretch.posts) {
                post.height = old.height;
            }
            s += part.stretch.posts.iter().fold(0.0, |sum, post| sum + post.length);
            self.parts[index] = part;
        }
    }

    /// Finds the best heights of the whole line, and where it comes near itself.
    fn settle(&mut self) -> Result<()> {
        let count = self.posts().count() as u64;
        self.surveyor.pay(count * SETTLING)?;
        let _held = self.surveyor.land.ground.budget.hold(count * POST_BYTES)?;
        let mut stretches: Vec<_> = self.parts.iter_mut().map(|own| &mut own.stretch).collect();
        settle::<WIDE>(&mut stretches, &self.levels)?;
        let (mut posts, mut s) = (Vec::new(), 0.0);
        for post in self.posts() {
            try_push(&mut posts, post.at_distance(s + 0.5 * post.length), "")?;
            s += post.length;
        }
        self.surveyor.legs = own_legs(self.surveyor, self.others, &posts)?;
        self.survey_all();
        let ends = [self.posts().next(), self.posts().last()]
            .both(|post| Front::around(post.expect("a line has posts"), &self.levels));
        (self.fronts, self.known) = (vec![ends; self.parts.len() + 1], [0, self.parts.len()]);
        Ok(())
    }

    /// The cost of the line with some `parts` between two of its fronts, less what all such share.
    fn price(&self, parts: &[Part], [from, to]: [usize; 2]) -> f32 {
        let mut front = self.fronts[from][0];
        dispatch!(SimdLevel::best(), _ => for part in parts {
            front.forward(&part.stretch, &self.levels);
        });
        parts.iter().fold(front.meet(&self.fronts[to][1]), |sum, own| sum + own.toll)
    }

    fn know(&mut self, [from, to]: [usize; 2]) {
        let parts = self.parts[self.known[0].min(from)..from].iter();
        let all = parts.chain(&self.parts[to..self.known[1].max(to)]);
        self.surveyor.count(all.map(|part| part.stretch.posts.len() as u64 * PRICING).sum());
        for n in self.known[0]..from {
            let mut front = self.fronts[n][0];
            front.forward(&self.parts[n].stretch, &self.levels);
            self.fronts[n + 1][0] = front.lowered();
        }
        for n in (to..self.known[1]).rev() {
            let mut front = self.fronts[n + 1][1];
            front.backward(&self.parts[n].stretch, &self.levels);
            self.fronts[n][1] = front.lowered();
        }
        self.known = [self.known[0].max(from), self.known[1].min(to)];
    }

    /// Makes a move at the corner `n`, if that saves anything. `priced` keeps what the line costs as it is.
    fn attempt(
        &mut self,
        n: usize,
        change: Move,
        size: f64,
        priced: &mut Vec<([usize; 2], f32)>,
    ) -> bool {
        let near = n.saturating_sub(REACH)..self.corners.len().min(n + REACH + 2);
        let (old, mut new) = (&self.corners[near.clone()], self.corners[near.clone()].to_vec());
        if self.posts_left == 0
            || self.surveyor.pay(MOVE_STEPS).is_err()
            || change.apply(&mut new, n - near.start, size, self.surveyor.brief).is_none()
        {
            return false;
        }
        let first = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let same = old[first..]
            .iter()
            .rev()
            .zip(new[first..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        // The straights beside the corners that differ change too, and a gate turns with its straight.
        let is_gate = |n: usize| usize::from(old.get(n).is_some_and(|own| own.gate.is_some()));
        if first == 0 || same == 0 {
            return false;
        }
        let (from, spared) =
            (2 * first - 1 - is_gate(first - 1), 2 * same - 1 - is_gate(old.len() - same));
        let (count, span) = (
            2 * new.len() - 1 - spared - from,
            [from, 2 * old.len() - 1 - spared].both(|own| own + 2 * near.start),
        );

        let mut parts = std::mem::take(&mut self.spare);
        parts.resize_with(parts.len().max(count), Part::default);
        let mut s = self.parts[span[0]].stretch.posts[0].s;
        for (index, part) in parts[..count].iter_mut().enumerate() {
            self.survey(&new, from + index, s, part);
            s += part.stretch.posts[0].length * part.stretch.posts.len() as f32;
        }
        let guides: Vec<_> = self.parts[span[0]..span[1]]
            .iter()
            .flat_map(|own| &own.stretch.posts)
            .map(|post| post.height)
            .collect();
        let posts = parts[..count].iter().map(|own| own.stretch.posts.len()).sum::<usize>();
        for (k, post) in
            parts[..count].iter_mut().flat_map(|own| &mut own.stretch.posts).enumerate()
        {
            post.height =
                guides[(k as u64 * (guides.len() as u64 - 1) / (posts as u64 - 1).max(1)) as usize];
        }
        self.posts_left = self.posts_left.saturating_sub(posts + 16);
        self.know(span);
        let before =
            priced.iter().find(|own| own.0 == span).map(|own| own.1).unwrap_or_else(|| {
                priced.push((span, self.price(&self.parts[span[0]..span[1]], span)));
                priced[priced.len() - 1].1
            });
        let after = self.price(&parts[..count], span);
        let saves = after < before - 0.02 - 1e-6 * before;
        if saves {
            self.fronts.splice(span[0] + 1..span[1], vec![self.fronts[span[0]]; count - 1]);
            self.parts.splice(span[0]..span[1], parts.drain(..count));
            self.corners.splice(near, new);
            self.known = [span[0], span[0] + count];
            *priced = vec![(self.known, after)];
        }
        self.spare = parts;
        saves
    }

    /// Tries each move of a `size` at each corner. With `rebuilds`, corners come and go too.
    fn sweep(&mut self, size: f64, rebuilds: bool) {
        let (mut n, mut priced) = (0, Vec::new());
        while n + 1 < self.corners.len() {
            if rebuilds
                && [Move::Remove, Move::Merge]
                    .into_iter()
                    .any(|own| self.attempt(n, own, size, &mut priced))
            {
                continue;
            }
            for change in Move::NUDGES {
                for way in [1.0, -1.0] {
                    // What pays is tried again, further.
                    if (0..4)
                        .take_while(|&more| {
                            self.attempt(n, change, way * size * f64::from(1 << more), &mut priced)
                        })
                        .count()
                        > 0
                    {
                        break;
                    }
                }
            }
            let additions = [
                (Move::Kink, 1.0),
                (Move::Kink, -1.0),
                (Move::Kink, 3.0),
                (Move::Kink, -3.0),
                (Move::Split, 1.0),
            ];
            _ = rebuilds
                && additions
                    .into_iter()
                    .any(|(change, times)| self.attempt(n, change, times * size, &mut priced));
            n += 1;
        }
    }

    /// Goes from long moves over a blurred tariff to short ones over the true one. The plan's progress
    /// goes on from `share_done`.
    pub fn improve(&mut self, share_done: f64) -> Result<()> {
        let sizes = if self.surveyor.brief.guide.is_some() { &GUIDED_SIZES[..] } else { &SIZES };
        for (round, &size) in sizes.iter().enumerate() {
            self.surveyor
                .report(share_done + (1.0 - share_done) * round as f64 / sizes.len() as f64);
            self.levels.tariff =
                self.surveyor.tariff.blurred(0.6 + 0.3 * size as f32, 0.3 + 2.0 * size as f32);
            self.posts_left = EFFORT.saturating_mul(self.posts().count());
            self.sweep(size * self.spacing, round % 2 == 0);
            self.settle()?;
        }
        Ok(())
    }
}
