//! The cheapest way of one leg, over position, heading and height.
//!
//! It is A* after Galin and others, "Procedural Generation of Roads" (2010), with two changes. Places are
//! exact, and a lattice only decides which ways are too alike to keep. And a node holds the whole span of
//! heights that its way can have at one cost, so it branches into open track, bridge and tunnel instead
//! of into grades. Costs are integers, and of equal ones the first that was queued goes first.

use std::collections::VecDeque;

use glam::DVec2;

use super::brief::{Gate, Limit};
use super::lattice::{Grain, HEADINGS, Lattice, Step};
use super::survey::Surveyor;
use super::tariff::{Post, Zone, least, most};
use crate::error::{Result, try_push};
use crate::math::{Lanes, Pair, sin_cos_degrees};

/// The units of cost in a step of open track, and in one bucket of the queue.
const UNITS: f32 = 256.0;
const BUCKET: u32 = 64;
/// The most buckets ahead. Dearer nodes share the last.
const BUCKETS: usize = 1 << 16;
/// Heights count as one within what so many steps climb: on open track, and on any.
const BINS: [f32; 2] = [4.0, 12.0];
/// What a radian of curve costs, as a share of the radius. It keeps a way straight where the ground does not care.
const TURNING: f32 = 0.15;
/// A search ends after so many nodes for each square and heading.
const PATIENCE: usize = 8;
/// A network's search that has come to the end but cannot arrive there settles only about so many more.
const LINGERING: usize = 6000;
/// What a way loses, in least radii, if it must still turn by a right angle to arrive.
const LINING_UP: f64 = 2.0;
/// From within so many steps, it tries a curve straight to the end.
const FINAL_STEPS: f64 = 4.0;
/// What stands for no node, and for the square of one that has arrived.
const NONE: u32 = u32::MAX;
/// What a node costs: to go through the queue, to be settled, and to be kept in lists that double.
const QUEUE_STEPS: u64 = 110;
const NODE_STEPS: u64 = 450;
const NODE_BYTES: u64 = 72;
const PAID_TOGETHER: usize = 32;

/// A place on a way, its unit heading, and a height that it can have there.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub at: DVec2,
    pub heading: DVec2,
    pub height: f32,
    /// Of the way up to here, in metres of open track.
    pub cost: f32,
}

pub struct Leg {
    pub from: Gate,
    pub to: Gate,
    /// Where the next leg ends.
    pub onward: Option<DVec2>,
    /// The steepest grade that the search takes, a little under the limit.
    pub grade: f64,
    /// What it expects of a metre. Over 1, it is quicker and less thorough.
    pub haste: f32,
    /// Ways whose promise is within so many steps' cost of the best one's go on together.
    pub beam: u32,
    /// A way is given up once another has come nearer to the end by so many metres.
    pub behind: f64,
}

#[derive(Clone, Copy)]
struct Node {
    /// From the leg's start.
    at: [f32; 2],
    span: [f32; 2],
    cost: u32,
    /// With what is expected still to come.
    rank: u32,
    parent: u32,
    square: u32,
    heading: u8,
    is_open: bool,
}

/// Nodes by rank, and then in the order of their coming. With haste, ranks fall along a way: the first
/// bucket also holds those up to `beam` buckets below it.
#[derive(Default)]
struct Queue {
    first: u32,
    beam: u32,
    buckets: VecDeque<Vec<Node>>,
}

impl Queue {
    #[inline]
    fn push(&mut self, node: Node) -> Result<()> {
        while (node.rank / BUCKET).saturating_add(self.beam) < self.first {
            self.buckets.push_front(Vec::new());
            self.first -= 1;
        }
        let index = ((node.rank / BUCKET).saturating_sub(self.first) as usize).min(BUCKETS);
        if index >= self.buckets.len() {
            self.buckets.resize(index + 1, Vec::new());
        }
        try_push(&mut self.buckets[index], node, "")
    }

    fn take(&mut self) -> Option<Vec<Node>> {
        while self.buckets.front()?.is_empty() {
            self.buckets.pop_front();
            self.first += 1;
        }
        let mut nodes = std::mem::take(&mut self.buckets[0]);
        nodes.sort_by_key(|node| node.rank);
        Some(nodes)
    }
}

pub struct Search<'a, 'b> {
    surveyor: &'a mut Surveyor<'b>,
    leg: &'a Leg,
    grain: Grain,
    lattice: Lattice,
    headings: Vec<DVec2>,
    queue: Queue,
    settled: Vec<Node>,
    /// The nodes in the queue, and the most that have been there or settled at once.
    queued: usize,
    most_nodes: usize,
    /// The piece of way that is being priced.
    posts: Vec<Post>,
    zones: Vec<Zone>,
    per_metre: f32,
    per_grade: f32,
    /// The bins in a metre of height: for open track, and for any.
    per_bin: [f32; 2],
    turning: f32,
    /// Whether it looks ahead to the heading at the end, which saves a network's search from circling that.
    lines_up: bool,
    /// What last turned a step away.
    pub obstacle: Option<Limit>,
}

/// A bit for each bin of a span of heights. They repeat.
#[inline(always)]
fn bins([low, high]: [f32; 2], per_bin: f32) -> u64 {
    let [first, last] = [low, high].both(|y| (y * per_bin + 65_536.0) as i32);
    (u64::MAX >> (63 - last.wrapping_sub(first).clamp(0, 63))).rotate_left(first as u32)
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        surveyor: &'a mut Surveyor<'b>,
        leg: &'a Leg,
        grain: Grain,
        lattice: Lattice,
    ) -> Self {
        surveyor.land.set_step(grain.probe);
        let first = leg.from.heading.unwrap_or((leg.to.at - leg.from.at).normalize());
        let heading = |n| {
            let [sine, cosine] = sin_cos_degrees(360.0 * f64::from(n) / f64::from(HEADINGS));
            first.rotate(DVec2::new(cosine, sine))
        };
        let (rise, (settled, posts, zones)) = ((leg.grade * grain.step) as f32, Default::default());
        let queue =
            Queue { beam: leg.beam.saturating_mul(UNITS as u32 / BUCKET), ..Queue::default() };
        Self {
            lines_up: surveyor.brief.guide.is_some(),
            surveyor,
            leg,
            grain,
            lattice,
            headings: (0..HEADINGS).map(heading).collect(),
            queue,
            settled,
            queued: 0,
            most_nodes: 0,
            posts,
            zones,
            per_metre: UNITS / grain.step as f32,
            per_grade: 1.0 / leg.grade as f32,
            per_bin: BINS.both(|steps| 1.0 / (rise * steps)),
            turning: TURNING * grain.radius as f32 * std::f32::consts::TAU / HEADINGS as f32,
            obstacle: None,
        }
    }

    pub fn run(&mut self) -> Result<Option<Vec<Waypoint>>> {
        let (from, steps) = (self.leg.from, self.grain.steps());
        let count = if from.heading.is_some() { 1 } else { HEADINGS };
        for heading in (0..count).step_by(self.grain.bin as usize).map(|own| own as u8) {
            let (mut span, way) =
                (from.heights.both(|own| own as f32), self.headings[usize::from(heading)]);
            let end = from.at + way * from.level[1];
            let Some(cost) =
                self.along(&|share| from.at.lerp(end, share), from.level[1], &mut span, 0.0)
            else {
                continue;
            };
            let start = Node {
                at: [0.0; 2],
                span,
                cost: 0,
                rank: 0,
                parent: NONE,
                square: 0,
                heading,
                is_open: true,
            };
            if let Some(square) = self.lattice.find(end, heading) {
                self.offer(Node { square, ..start }, end, cost)?;
            }
        }
        let mut nearest = f64::MAX;
        let mut patience = PATIENCE * self.lattice.capacity();
        while let Some(nodes) = self.queue.take().filter(|_| self.settled.len() < patience) {
            self.queued -= nodes.len();
            self.surveyor.count(nodes.len() as u64 * QUEUE_STEPS);
            for node in nodes {
                if node.square == NONE {
                    return Ok(Some(self.way_to(node)));
                }
                let left = self.place(&node).distance(self.leg.to.at);
                if left > nearest + self.leg.behind || !self.is_new(&node) {
                    continue;
                }
                if left < FINAL_STEPS * self.grain.step && self.lines_up {
                    patience = patience.min(self.settled.len() * 3 / 2 + LINGERING);
                }
                nearest = nearest.lesser(left);
                let reached = self.lattice.reached(node.square);
                reached[0] |= if node.is_open { bins(node.span, self.per_bin[0]) } else { 0 };
                reached[1] |= bins(node.span, self.per_bin[1]);
                try_push(&mut self.settled, node, "")?;
                self.pay()?;
                self.finish(&node)?;
                steps.iter().try_for_each(|step| self.take(&node, step))?;
            }
        }
        Ok(None)
    }

    /// Pays for a node that has been settled, and for the memory of all.
    #[inline(always)]
    fn pay(&mut self) -> Result<()> {
        self.surveyor.count(NODE_STEPS);
        if !self.settled.len().is_multiple_of(PAID_TOGETHER) {
            return Ok(());
        }
        let nodes = self.settled.len() + self.queued;
        self.lattice.held.add(nodes.saturating_sub(self.most_nodes) as u64 * NODE_BYTES)?;
        self.most_nodes = self.most_nodes.max(nodes);
        self.surveyor.pay(0)
    }

    #[inline(always)]
    fn place(&self, node: &Node) -> DVec2 {
        self.leg.from.at + DVec2::from(node.at.both(f64::from))
    }

    #[inline(always)]
    fn is_new(&mut self, node: &Node) -> bool {
        let kind = usize::from(!node.is_open);
        bins(node.span, self.per_bin[kind]) & !self.lattice.reached(node.square)[kind] != 0
    }

    /// About the metres that a node loses by turning for the leg's end, and into the heading that it has there.
    #[inline(always)]
    fn turns_left(&self, node: &Node, at: DVec2) -> f32 {
        let Some(arriving) = self.leg.to.heading else { return 0.0 };
        let way = (self.leg.to.at - arriving * self.leg.to.level[0] - at).normalize_or(-arriving);
        let [now, then] =
            [self.headings[usize::from(node.heading)], arriving].both(|own| 1.0 - own.dot(way));
        (self.grain.radius * (0.5 * now * now + LINING_UP * then)) as f32
    }

    /// Queues a node at a place, at some metres' more cost.
    #[inline(always)]
    fn offer(&mut self, node: Node, at: DVec2, more: f32) -> Result<()> {
        let [low, high] = self.leg.to.heights.both(|own| own as f32);
        let climb = most(low - node.span[1], node.span[0] - high) * self.per_grade;
        let left =
            if node.square == NONE { 0.0 } else { most(at.distance(self.leg.to.at) as f32, climb) };
        let cost = node.cost.saturating_add((more * self.per_metre) as u32);
        let left = if self.lines_up && node.square != NONE {
            left + self.turns_left(&node, at)
        } else {
            left
        };
        let rank = cost.saturating_add((left * self.leg.haste * self.per_metre) as u32);
        self.queued += 1;
        self.queue.push(Node {
            at: (at - self.leg.from.at).to_array().both(|own| own as f32),
            cost,
            rank,
            ..node
        })
    }

    #[inline(always)]
    fn look(&mut self, at: DVec2, heading: DVec2, length: f32) {
        let ([ground, along_x, along_z], tariff) =
            (self.surveyor.land.at(at), &self.surveyor.tariff);
        let across = (along_z * heading.x as f32 - along_x * heading.y as f32).abs();
        let excess = tariff.rises.both(|rise| 500.0 * most(across - rise, 0.0));
        let mut post = tariff.post(at, length, ground, [across, -across], excess);
        post.toll = self.surveyor.toll(at);
        post.zones[0] = self.zones.len() as u32;
        self.surveyor.zones(&post, &mut self.zones);
        post.zones[1] = self.zones.len() as u32;
        self.posts.push(post);
    }

    fn is_fenced(&mut self, line: [DVec2; 2], margin: f64) -> bool {
        if self.surveyor.brief.fences.is_empty() {
            return false;
        }
        let breach = self.surveyor.breach(line, margin);
        self.obstacle = breach.map(|own| own.1).or(self.obstacle);
        breach.is_some()
    }

    /// The heights at which a post is open track, with a little to spare.
    #[inline(always)]
    fn window(&self, post: &Post) -> [f32; 2] {
        let [tunnel, bridge] = self.surveyor.tariff.thresholds;
        [post.ground - 0.9 * tunnel, post.ground + 0.85 * bridge]
    }

    /// The cost of the posts from a `span` of heights, which becomes the one after them. The way makes for
    /// the height `aim`, or else keeps to the ground and its span to open track.
    #[inline(always)]
    fn pass(&mut self, span: &mut [f32; 2], rise: f32, aim: Option<f32>) -> Option<f32> {
        let (mut cost, tariff) = (0.0, &self.surveyor.tariff);
        for post in &self.posts {
            let ([mut low, mut high], [bottom, top]) =
                ([span[0] - rise, span[1] + rise], self.window(post));
            if aim.is_none() && low <= top && high >= bottom {
                (low, high) = (most(low, bottom), least(high, top));
            }
            let mut y = least(most(aim.unwrap_or(post.ground + tariff.formation_depth), low), high);
            let zones = &self.zones[post.zones[0] as usize..post.zones[1] as usize];
            for &Zone { span: [from, to], ban, .. } in zones {
                if ban.is_none() || to <= low || from >= high {
                    continue;
                } else if to <= high && (from < low || to - y < y - from) {
                    (low, y) = (to, most(y, to));
                } else if from >= low {
                    (high, y) = (from, least(y, from));
                } else {
                    self.obstacle = self.obstacle.or(ban);
                    return None;
                }
            }
            (*span, cost) = ([low, high], cost + tariff.price_with(post, zones, y));
        }
        Some(cost)
    }

    #[inline(always)]
    fn take(&mut self, node: &Node, step: &Step) -> Result<()> {
        let (from, way) = (self.place(node), self.headings[usize::from(node.heading)]);
        let (parts, heading) = (step.places.len() - 1, node.heading.wrapping_add(step.turn as u8));
        let at = from + way.rotate(step.places[parts]);
        let Some(square) = self.lattice.find(at, heading) else { return Ok(()) };
        let rise = (self.leg.grade * self.grain.step) as f32;
        let reach = [node.span[0] - rise, node.span[1] + rise];
        let reached = *self.lattice.reached(square);
        if !self.lattice.admits(square, reach, node.cost as f32 / self.per_metre) {
            return Ok(());
        }
        if !node.is_open && bins(reach, self.per_bin[1]) & !reached[1] == 0 && reached[0] != 0 {
            return Ok(());
        }
        if self.is_fenced([from, at], 0.1 * self.grain.step) {
            return Ok(());
        }
        self.posts.clear();
        self.zones.clear();
        let middle = self.headings[usize::from(node.heading.wrapping_add((step.turn / 2) as u8))];
        for &place in &step.places[..parts] {
            self.look(from + way.rotate(place), middle, self.grain.step as f32 / parts as f32);
        }
        let [bottom, top] = self.window(&self.posts[parts - 1]);
        let (parent, turning) =
            (self.settled.len() as u32 - 1, self.turning * step.turn.abs() as f32);
        for (ends, is_open) in
            [([bottom, top], true), ([top, reach[1]], false), ([reach[0], bottom], false)]
        {
            let within = |[low, high]: [f32; 2]| {
                Some([most(low, ends[0]), least(high, ends[1])]).filter(|own| own[0] <= own[1])
            };
            let Some(span) = within(reach) else { continue };
            let mut next = Node { span, parent, square, heading, is_open, ..*node };
            if !self.is_new(&next) {
                continue;
            }
            next.span = node.span;
            let cost = self.pass(
                &mut next.span,
                rise / parts as f32,
                (!is_open).then_some(0.5 * (span[0] + span[1])),
            );
            if let Some((cost, span)) = cost.zip(within(next.span)) {
                self.offer(Node { span, ..next }, at, cost + turning)?;
            }
        }
        Ok(())
    }

    /// The cost of a curve of some `length`, at a grade and from a `span` of heights. It makes for the
    /// leg's last height unless it is level.
    fn along(
        &mut self,
        curve: &dyn Fn(f64) -> DVec2,
        length: f64,
        span: &mut [f32; 2],
        grade: f64,
    ) -> Option<f32> {
        let parts = (length / self.grain.probe).at_most(256.0) as u32 + 1;
        self.posts.clear();
        self.zones.clear();
        for n in (0..parts).filter(|_| length > 0.0) {
            let line = [n, n + 1].both(|n| curve(f64::from(n) / f64::from(parts)));
            if self.is_fenced(line, 0.0) {
                return None;
            }
            self.look(
                line[0].midpoint(line[1]),
                (line[1] - line[0]).normalize_or(DVec2::X),
                (length / f64::from(parts)) as f32,
            );
        }
        let aim =
            if grade > 0.0 { self.leg.to.heights[0] as f32 } else { 0.5 * (span[0] + span[1]) };
        self.pass(span, (grade * length / f64::from(parts)) as f32, Some(aim))
    }

    /// A cubic from a node to the level before the leg's end, as its four Bézier points, unless it is too tight.
    fn approach(&self, node: &Node, arriving: DVec2) -> Option<[DVec2; 4]> {
        let (from, leaving) = (self.place(node), self.headings[usize::from(node.heading)]);
        let to = self.leg.to.at - arriving * self.leg.to.level[0];
        let (length, chord) = (from.distance(to), (to - from).try_normalize()?);
        let [a, b] = [leaving, arriving].both(|own| chord.perp_dot(own));
        let sharpest = (4.0 * a + 2.0 * b).abs().greater((2.0 * a + 4.0 * b).abs());
        let is_gentle = leaving.dot(chord).lesser(arriving.dot(chord)) > 0.6
            && sharpest * self.grain.radius <= length;
        is_gentle
            .then(|| [from, from + leaving * (length / 3.0), to - arriving * (length / 3.0), to])
    }

    /// The headings that a leg may end with, coming from a node: its own, or round an arc, or for the next leg.
    fn arrivals(&self, node: &Node) -> [Option<DVec2>; 2] {
        let (to, leaving) = (self.leg.to, self.headings[usize::from(node.heading)]);
        let chord = (to.at - self.place(node)).normalize_or(leaving);
        let mirrored = chord * (2.0 * leaving.dot(chord)) - leaving;
        let halfway = |onward: DVec2| {
            ((onward - to.at).normalize() + (to.at - self.leg.from.at).normalize()).try_normalize()
        };
        to.heading.map_or_else(
            || [Some(mirrored), self.leg.onward.and_then(halfway)],
            |own| [Some(own), None],
        )
    }

    /// Queues the ways from a node to the leg's end, if that is near.
    #[inline(always)]
    fn finish(&mut self, node: &Node) -> Result<()> {
        let to = self.leg.to;
        if self.place(node).distance_squared(to.at)
            > (FINAL_STEPS * self.grain.step + to.level[0]).squared()
        {
            return Ok(());
        }
        for (choice, arriving) in self.arrivals(node).into_iter().enumerate() {
            let Some((arriving, points)) =
                arriving.and_then(|own| Some((own, self.approach(node, own)?)))
            else {
                continue;
            };
            let (mut span, length) = (node.span, points[0].distance(points[3]));
            let Some(cost) =
                self.along(&|share| bezier(points, share), length, &mut span, self.leg.grade)
            else {
                continue;
            };
            span = [most(span[0], to.heights[0] as f32), least(span[1], to.heights[1] as f32)];
            let level = (span[0] <= span[1]).then(|| {
                self.along(&|share| points[3].lerp(to.at, share), to.level[0], &mut span, 0.0)
            });
            if let Some(level) = level.flatten() {
                let arrived = Node {
                    span,
                    parent: self.settled.len() as u32 - 1,
                    square: NONE,
                    heading: choice as u8,
                    ..*node
                };
                self.offer(arrived, to.at, cost + level + self.detour(arriving))?;
            }
        }
        Ok(())
    }

    /// What the next leg will lose by starting at a heading.
    fn detour(&self, heading: DVec2) -> f32 {
        let (to, radius) = (self.leg.to, self.grain.radius);
        let Some(way) = self.leg.onward.map(|onward| onward - to.at - heading * to.level[1]) else {
            return 0.0;
        };
        let is_inside_turn = way.length_squared() < 2.4 * radius * heading.perp_dot(way).abs();
        let turn = 1.0 - heading.dot(way.normalize_or(heading));
        (radius * (3.0 * turn.squared() + if is_inside_turn { 20.0 } else { 0.0 })) as f32
    }

    /// From the end of the level at the leg's start to the start of that at its end.
    fn way_to(&self, arrived: Node) -> Vec<Waypoint> {
        let mut node = self.settled[arrived.parent as usize];
        let arriving =
            self.arrivals(&node)[usize::from(arrived.heading)].expect("it was queued for it");
        let points = self.approach(&node, arriving).expect("likewise");
        let (mut height, parts) = (
            0.5 * (arrived.span[0] + arrived.span[1]),
            (points[0].distance(points[3]) / self.grain.step) as u32 + 1,
        );
        let mut way = Vec::new();
        for share in (1..=parts).rev().map(|n| f64::from(n) / f64::from(parts)) {
            let heading = (bezier(points, share) - bezier(points, share - 1e-3)).normalize();
            way.push(Waypoint {
                at: bezier(points, share),
                heading: if way.is_empty() { arriving } else { heading },
                height,
                cost: arrived.cost as f32 / self.per_metre,
            });
        }
        loop {
            height = least(most(height, node.span[0]), node.span[1]);
            way.push(Waypoint {
                at: self.place(&node),
                heading: self.headings[usize::from(node.heading)],
                height,
                cost: node.cost as f32 / self.per_metre,
            });
            match self.settled.get(node.parent as usize) {
                Some(&parent) => node = parent,
                None => break,
            }
        }
        way.reverse();
        way[0].at = self.leg.from.at + way[0].heading * self.leg.from.level[1];
        way
    }
}

fn bezier([a, b, c, d]: [DVec2; 4], t: f64) -> DVec2 {
    let u = 1.0 - t;
    a + (b - a) * (3.0 * u * u * t) + (c - a) * (3.0 * u * t * t) + (d - a) * (t * t * t)
}
