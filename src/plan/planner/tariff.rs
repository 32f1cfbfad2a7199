//! What a piece of line costs at each height, in metres of open track.

use glam::DVec2;

use super::brief::Limit;
use crate::math::{Lanes, Pair};
use crate::route::spec::{RouteSpec, Style};
use crate::terrain::earthworks::open_section;

/// No cost counts as more than this many times another.
const DEAREST: f64 = 500.0;
/// The least by which a slope is taken to gain on the ground, per metre. Its reach ends it anyway.
const CATCH: f32 = 0.14;
/// For each metre of a bridge's height or a tunnel's depth, as a share of its cost. It leads out of both.
const LURE: f32 = 0.001;
/// For a careful plan without a `viaduct` of its own, in metres.
const VIADUCT: f64 = 15.0;

#[inline(always)]
pub fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// A short piece of the line in plan, with the ground across it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    pub at: DVec2,
    pub length: f32,
    pub ground: f32,
    /// The cost of its slopes for each square metre of depth: cut, and fill.
    slopes: [f32; 2],
    /// How much deeper one edge of the formation lies than its middle.
    tilt: f32,
    /// The cost of a metre of open track that lies on the ground.
    base: f32,
    /// What the costs' mask adds to a metre, at any height.
    pub toll: f32,
    /// The share of a level by which the line may rise or fall on the way here.
    pub climb: f32,
    /// Its distance and its height, as last worked out.
    pub s: f32,
    pub height: f32,
    /// Its range in a list of zones.
    pub zones: [u32; 2],
}

impl Post {
    pub fn at_distance(&self, s: f32) -> Self {
        Self { s, ..*self }
    }
}

/// Heights at which a post costs more: at least `cost`, and `slope` for each metre further in.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub span: [f32; 2],
    pub cost: f32,
    pub slope: f32,
    /// What forbids them, if they are not merely dear.
    pub ban: Option<Limit>,
}

impl Zone {
    #[inline(always)]
    pub fn depth(&self, y: f32) -> f32 {
        least(y - self.span[0], self.span[1] - y)
    }

    #[inline(always)]
    pub fn raise(&self, cost: f32, y: f32) -> f32 {
        let depth = self.depth(y);
        most(cost, if depth > 0.0 { self.cost + self.slope * depth } else { 0.0 })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tariff {
    pub bridge: f32,
    pub tunnel: f32,
    /// What a metre costs more where the costs' mask has its full strength, or 0.
    pub toll: f32,
    /// Of a cubic metre of cut and of fill, and the rise per metre of their slopes.
    earth: [f32; 2],
    pub rises: [f32; 2],
    pub half_width: f32,
    pub formation_depth: f32,
    /// How deep a tunnel begins, and how high a bridge.
    pub thresholds: [f32; 2],
    /// Their costs set in so many metres sooner, and over one over so many.
    early: f32,
    per_ramp: f32,
    /// What a bridge costs more for each metre of height, as a share of its cost.
    per_height: f32,
}

impl Tariff {
    pub fn new(spec: &RouteSpec, is_careful: bool) -> Self {
        let viaduct = spec
            .plan
            .as_ref()
            .and_then(|plan| plan.costs.viaduct)
            .or(is_careful.then_some(VIADUCT));
        let costs = spec.costs();
        let share = |cost: f64| (cost / costs.length).at_most(DEAREST) as f32;
        let is_moved = spec.earthworks.style != Style::None;
        let [fill, cut] = open_section(spec)
            .rises
            .both(|rise| rise.filter(|&own| own > 0.0).unwrap_or(1.0) as f32);
        Self {
            bridge: most(share(costs.bridge), 0.1),
            tunnel: most(share(costs.tunnel), 0.1),
            toll: share(costs.toll),
            earth: [costs.cut, costs.fill].both(|cost| if is_moved { share(cost) } else { 0.0 }),
            rises: [cut, fill],
            half_width: 0.5 * spec.formation.width as f32,
            formation_depth: spec.formation.depth as f32,
            thresholds: [spec.tunnel.depth as f32, spec.bridge.height as f32],
            early: 0.0,
            per_ramp: 100.0,
            per_height: viaduct.map_or(LURE, |metres| (1.0 / metres) as f32),
        }
    }

    /// With structures that set in gradually, from some metres before their thresholds to some after.
    pub fn blurred(&self, before: f32, after: f32) -> Self {
        let early = least(before, 0.3 * least(self.thresholds[0], self.thresholds[1]));
        Self { early, per_ramp: 1.0 / (early + after), ..*self }
    }

    pub fn dearest(&self) -> f32 {
        most(most(self.bridge, self.tunnel), 4.0) + self.toll
    }

    /// `sides` is the ground's rise per metre outward, to the left and to the right. Where it is steeper
    /// than a slope of ours further out, by `excess` for cut and for fill, that slope never meets it.
    #[inline(always)]
    pub fn post(
        &self,
        at: DVec2,
        length: f32,
        ground: f32,
        sides: [f32; 2],
        excess: [f32; 2],
    ) -> Post {
        let spread = |[a, b]: [f32; 2]| {
            let [a, b] = [most(a, CATCH), most(b, CATCH)];
            0.5 * (a + b) / (a * b)
        };
        let slopes = [
            self.earth[0] * spread(sides.both(|rise| self.rises[0] - rise)),
            self.earth[1] * spread(sides.both(|rise| self.rises[1] + rise)),
        ];
        let tilt = 0.4 * self.half_width * (sides[0] - sides[1]).abs();
        let base = 1.0 + self.earth[0] * excess[0] + self.earth[1] * excess[1];
        Post { at, length, ground, slopes, tilt, base, ..Post::default() }
    }

    /// With the line at the height `y`, but for any zones.
    #[inline(always)]
    pub fn price(&self, post: &Post, y: f32) -> f32 {
        let (depth, width) = (post.ground - y, 2.0 * self.half_width);
        let [cut, fill] = [1.0, -1.0]
            .both(|way: f32| most(way * (depth + self.formation_depth) + post.tilt, 0.0));
        let open = post.base
            + cut * (post.slopes[0] * cut + self.earth[0] * width)
            + fill * (post.slopes[1] * fill + self.earth[1] * width);
        let beyond = most(depth - self.thresholds[0], -depth - self.thresholds[1]);
        let share = least(most((beyond + self.early) * self.per_ramp, 0.0), 1.0);
        let (price, rate) =
            if depth > 0.0 { (self.tunnel, LURE) } else { (self.bridge, self.per_height) };
        let built = price * (1.0 + rate * beyond);
        post.length * (open * (1.0 - share) + built * share + post.toll)
    }

    #[inline(always)]
    pub fn price_with(&self, post: &Post, zones: &[Zone], y: f32) -> f32 {
        zones.iter().fold(self.price(post, y), |cost, zone| zone.raise(cost, y))
    }
}
