//! Rivers: a bed that the ground blends into, and the water over it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::turn::Turn;
use crate::error::{Error, Result};
use crate::math::profile::Profile;
use crate::math::{Lanes, MAX_COORDINATE, Rect, smoothstep};

/// The least width of a bank, in metres.
const NARROWEST_BANK: f64 = 0.001;
/// Further along a river than any place can be.
const ENDLESS: f64 = 4.0 * MAX_COORDINATE;

/// The part of an endless river that is sampled for checks.
const LIKELY_RANGE: [f64; 2] = [-5e3, 5e3];

/// Blends the ground into a river's bed. Its profiles are of t, the distance from `origin` along
/// `heading`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RiverSpec {
    /// The x and z at which t is 0.
    #[serde(default)]
    #[schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub origin: [f64; 2],
    /// The way that t grows, in degrees about the y axis: 0 is +z, and 90 is +x.
    #[serde(default)]
    #[schemars(range(min = -360, max = 360))]
    pub heading: f64,
    /// The values of t at its two ends, which are rounded off. Without it, the river is endless.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE)))]
    pub range: Option<[f64; 2]>,
    /// How far its middle lies to the side: towards +x, at a heading of 0.
    #[serde(default)]
    pub course: Profile,
    /// The height of the water.
    pub level: Profile,
    /// How far the bed lies below the water.
    #[serde(default = "depth")]
    pub depth: Profile,
    /// How far from the middle the flat bed ends.
    #[serde(default = "inner")]
    pub inner: Profile,
    /// How far from the middle the banks meet the untouched ground.
    #[serde(default = "outer")]
    pub outer: Profile,
}

fn depth() -> Profile {
    Profile::Constant(1.5)
}

fn inner() -> Profile {
    Profile::Constant(4.0)
}

fn outer() -> Profile {
    Profile::Constant(24.0)
}

impl RiverSpec {
    fn profiles(&self) -> [(&'static str, &Profile); 5] {
        let Self { course, level, depth, inner, outer, .. } = self;
        [("course", course), ("level", level), ("depth", depth), ("inner", inner), ("outer", outer)]
    }
}

/// Water that stands over the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Water {
    /// The height of its surface, in metres.
    pub level: f64,
    /// From there down to the finished ground, in metres. It is above 0.
    pub depth: f64,
}

#[derive(Clone, Debug)]
pub struct River {
    spec: Arc<RiverSpec>,
    turn: Turn,
    range: [f64; 2],
    /// Along its own x, it does nothing outside these.
    sides: [f64; 2],
    pub reach: Option<Rect>,
}

/// Where a place lies, seen from a river.
pub struct Placed<L> {
    /// The t of its profiles.
    pub t: L,
    /// From the middle, with the sign of its side.
    pub offset: L,
    /// Past an end, or 0.
    pub beyond: L,
}

impl LayerKind for River {
    type Spec = Box<RiverSpec>;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        for (key, profile) in spec.profiles() {
            profile.check().map_err(|error| error.under(key))?;
            if spec.range.is_none() && key != "course" && profile.slopes() {
                let cause = "would grow without end; give the river a `range`";
                return Err(Error::input(format_args!("{key}.slope"), cause));
            }
        }
        let [from, to] = spec.range.unwrap_or(LIKELY_RANGE);
        if to <= from {
            return Err(Error::input("range", "give the lesser end first"));
        }
        let even = (0..=256).map(|n| from + (to - from) * f64::from(n) / 256.0);
        let landmarks = [&spec.inner, &spec.outer].into_iter().flat_map(Profile::landmarks);
        let mut places =
            even.chain(landmarks.filter(|t| spec.range.is_none() || (from..to).contains(t)));
        match places.find(|&t| spec.outer.at(t) <= spec.inner.at(t).at_least(0.0)) {
            Some(t) => {
                Err(Error::input("outer", format!("at t = {t} it is not beyond `inner`, or 0")))
            }
            None => Ok(()),
        }
    }

    fn work(spec: &Self::Spec) -> Work {
        let profiles: u32 = spec.profiles().iter().map(|(_, profile)| profile.work()).sum();
        Work::other(profiles + 1)
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::HoldsWater)
    }

    fn settle(spec: &Self::Spec, _: &mut Context) -> Result<Self> {
        let turn = Turn::new(spec.origin, spec.heading);
        let range = spec.range.unwrap_or([-ENDLESS, ENDLESS]);
        let width =
            spec.outer.bound(range)[1].greater(spec.inner.bound(range)[1]) + 2.0 * NARROWEST_BANK;
        let [least, most] = spec.course.bound(range);
        let sides = [least - width, most + width];
        let reach = spec.range.map(|[from, to]| turn.reach(sides, [from - width, to + width]));
        Ok(Self { spec: Arc::new(RiverSpec::clone(spec)), turn, range, sides, reach })
    }

    fn reach(&self) -> Option<&Rect> {
        self.reach.as_ref()
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        // All along the river: in its middle, and half way up its bank.
        let ([from, to], spec) = (self.spec.range.unwrap_or(LIKELY_RANGE), &self.spec);
        let across = |n: u32| {
            let t = from + (to - from) * f64::from(n) / 8.0;
            let bank = 0.5 * (spec.inner.at(t) + spec.outer.at(t));
            [0.0, bank].map(|offset| self.turn.global(spec.course.at(t) + offset, t))
        };
        (0..=8).flat_map(across).collect()
    }

    fn bound(&self, below: Span) -> Span {
        let [level, depth] =
            [&self.spec.level, &self.spec.depth].map(|profile| profile.bound(self.range));
        below.union(Span { low: level[0] - depth[1], high: level[1] - depth[0] })
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], _: &mut [P::L]) {
        for (n, Ground { height, .. }) in ground.iter_mut().enumerate() {
            let [x, z] = places.at(n);
            if self.misses(self.turn.local(x, z)[0]) {
                continue;
            }
            let placed = self.place(x, z);
            let bed = self.spec.level.at(placed.t) - self.spec.depth.at(placed.t);
            let fade = self.fade(&placed);
            *height = fade.if_below(fade.splat(1.0), bed + (*height - bed) * fade, *height);
        }
    }
}

impl River {
    #[inline(always)]
    pub fn place<L: Lanes>(&self, x: L, z: L) -> Placed<L> {
        let [across, along] = self.turn.local(x, z);
        let t = along.at_least(self.range[0]).at_most(self.range[1]);
        Placed { t, offset: across - self.spec.course.at(t), beyond: along - t }
    }

    /// 0 on the bed, and 1 beyond the banks.
    #[inline(always)]
    fn fade<L: Lanes>(&self, &Placed { t, offset, beyond }: &Placed<L>) -> L {
        let (inner, outer) = (self.spec.inner.at(t), self.spec.outer.at(t));
        let distance = (offset.squared() + beyond.squared()).sqrt();
        smoothstep((distance - inner) / (outer - inner).at_least(NARROWEST_BANK))
    }

    /// Whether all of `across` lies to one side of it, so that no profile need be worked out.
    #[inline(always)]
    fn misses<L: Lanes>(&self, across: L) -> bool {
        across.greatest() < self.sides[0] || across.least() > self.sides[1]
    }

    /// Whether its banks may reach into `area`.
    pub fn may_touch(&self, Rect { min, max }: Rect) -> bool {
        let corners = [min, max, [min[0], max[1]], [max[0], min[1]]];
        let across = corners.map(|[x, z]| self.turn.local(x, z)[0]);
        self.reach.is_none_or(|reach| reach.touches(&Rect { min, max }))
            && across.iter().any(|&across| across >= self.sides[0] - NARROWEST_BANK)
            && across.iter().any(|&across| across <= self.sides[1] + NARROWEST_BANK)
    }

    /// The height of the water beside a place, and how far that is outside the banks, unless it is
    /// `range` or more.
    #[inline]
    pub fn beside(&self, [x, z]: [f64; 2], range: f64) -> Option<[f64; 2]> {
        let across = self.turn.local(x, z)[0];
        let near = (self.sides[0] - range..=self.sides[1] + range).contains(&across);
        let Placed { t, offset, beyond } = near.then(|| self.place(x, z))?;
        let outside = (offset.squared() + beyond.squared()).sqrt() - self.spec.outer.at(t);
        (outside < range).then(|| [self.spec.level.at(t), outside])
    }

    pub fn level(&self) -> &Profile {
        &self.spec.level
    }

    /// The x and z of the unit vector along which t grows.
    pub fn heading(&self) -> [f64; 2] {
        Turn::new([0.0; 2], self.spec.heading).global(0.0, 1.0)
    }

    /// The height of the water at a place between the banks, whatever the ground there.
    pub fn level_at(&self, [x, z]: [f64; 2]) -> Option<f64> {
        let placed = (!self.misses(self.turn.local(x, z)[0])).then(|| self.place(x, z))?;
        (self.fade(&placed) < 1.0).then(|| self.spec.level.at(placed.t))
    }
}

/// The highest water of `rivers` at a place, if it stands over the ground there.
pub fn water<'a>(
    rivers: impl IntoIterator<Item = &'a River>,
    place: [f64; 2],
    ground: impl FnOnce() -> f64,
) -> Option<Water> {
    let level =
        rivers.into_iter().filter_map(|river| river.level_at(place)).reduce(f64::greater)?;
    let depth = level - ground();
    (depth > 0.0).then_some(Water { level, depth })
}
