//! Rivers: a bed that the ground blends into, and the water over it.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::turn::Turn;
use crate::error::{Error, Result};
use crate::math::profile::Profile;
use crate::math::{Lanes, MAX_COORDINATE, Rect, smoothstep, sort_by_number};

/// The least width of a bank, in metres.
const NARROWEST_BANK: f64 = 0.001;
/// Further along a river than any place can be.
const ENDLESS: f64 = 4.0 * MAX_COORDINATE;

/// Its limit on work is frozen, and too low for what it takes by this factor.
pub const UNDERCOUNT: u32 = 4;
/// Further than a cutting reaches from its track, in metres.
const FURTHEST_CUT: f64 = 500.0;

/// The part of an endless river that is sampled for checks.
const LIKELY_RANGE: [f64; 2] = [-5e3, 5e3];

/// Blends the ground into a river's bed. Its profiles are of t, the distance from `origin` along
/// `heading`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RiverSpec {
    /// The x and z at which t is 0.
    #[serde(default)]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
    pub origin: [f64; 2],
    /// The way that t grows, in degrees about the y axis: 0 is +z, and 90 is +x.
    #[serde(default)]
    #[cfg_attr(schema, schemars(range(min = -360, max = 360)))]
    pub heading: f64,
    /// The values of t at its two ends, which are rounded off. Without it, the river is endless.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(schema, schemars(inner(range(min = -MAX_COORDINATE, max = MAX_COORDINATE))))]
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
    fn work(&self) -> u32 {
        1 + self.profiles().iter().map(|(_, profile)| profile.work()).sum::<u32>()
    }

    fn profiles(&self) -> [(&'static str, &Profile); 5] {
        let Self { course, level, depth, inner, outer, .. } = self;
        [("course", course), ("level", level), ("depth", depth), ("inner", inner), ("outer", outer)]
    }
}

#[derive(Clone, Debug)]
pub struct River {
    spec: Arc<RiverSpec>,
    turn: Turn,
    range: [f64; 2],
    /// Along its own x, it does nothing outside these.
    sides: [f64; 2],
    pub reach: Option<Rect>,
    /// Whether routes bridge its course even where that has no water.
    pub is_always_bridged: bool,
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
            Some(t) => Err(Error::input(
                "outer",
                format_args!("at t = {t} it is not beyond `inner`, or 0"),
            )),
            None => Ok(()),
        }
    }

    fn work(spec: &Self::Spec) -> Work {
        Work::other(spec.work())
    }

    fn order(_: &Self::Spec, _: &mut Order) -> Result<Role> {
        Ok(Role::HoldsWater)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let turn = Turn::new(spec.origin, spec.heading);
        let range = spec.range.unwrap_or([-ENDLESS, ENDLESS]);
        let width =
            spec.outer.bound(range)[1].greater(spec.inner.bound(range)[1]) + 2.0 * NARROWEST_BANK;
        let [least, most] = spec.course.bound(range);
        let sides = [least - width, most + width];
        let reach = spec.range.map(|[from, to]| turn.reach(sides, [from - width, to + width]));
        let is_always_bridged = !context.corrections.bridges_need_water;
        Ok(Self {
            spec: Arc::new(RiverSpec::clone(spec)),
            turn,
            range,
            sides,
            reach,
            is_always_bridged,
        })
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

    /// What a question to it costs, in octaves of noise.
    pub fn counted_work(&self) -> u32 {
        UNDERCOUNT * self.spec.work()
    }

    /// No water of it is higher.
    pub fn highest(&self) -> f64 {
        self.spec.level.bound(self.range)[1]
    }

    /// The x and z of its middle.
    pub fn middle(&self, t: f64) -> [f64; 2] {
        self.turn.global(self.spec.course.at(t), t)
    }

    /// The stretches of t that lie near its origin, or beside any of `areas`, in order.
    pub fn stretches(&self, areas: &[Rect]) -> Vec<[f64; 2]> {
        let width = 0.5 * (self.sides[1] - self.sides[0]);
        let beside = areas.iter().filter(|area| self.may_touch(**area)).map(|area| {
            let t = self.turn.local(area.min[0], area.min[1])[1];
            let reach = (2.0 * area.span()).at_most(LIKELY_RANGE[1]) + width.at_most(FURTHEST_CUT);
            [t - reach, t + reach]
        });
        let nearest = self.range[0].at_least(0.0).at_most(self.range[1]);
        let mut all: Vec<_> = beside.chain([LIKELY_RANGE.map(|end| nearest + end)]).collect();
        sort_by_number(&mut all, |stretch| stretch[0]);
        let mut joined: Vec<[f64; 2]> = Vec::new();
        for [from, to] in
            all.into_iter().map(|own| own.map(|t| t.at_least(self.range[0]).at_most(self.range[1])))
        {
            match joined.last_mut() {
                Some(last) if from <= last[1] => last[1] = last[1].greater(to),
                _ => joined.push([from, to]),
            }
        }
        joined
    }

    /// The x, the water's level and the z where a bank ends. `side` is 1 or −1.
    pub fn bank(&self, t: f64, side: f64) -> [f64; 3] {
        let [x, z] = self.turn.global(self.spec.course.at(t) + side * self.spec.outer.at(t), t);
        [x, self.spec.level.at(t), z]
    }

    /// The way that it flows at a place: along its course, towards its lower level. Where it is level, that
    /// is the way of its heading.
    pub fn flow(&self, [x, z]: [f64; 2]) -> [f64; 2] {
        let t = self.place(x, z).t;
        let [before, after] = [t - 0.5, t + 0.5];
        let ahead = (DVec2::from(self.middle(after)) - DVec2::from(self.middle(before)))
            .normalize_or_zero();
        if self.level().at(after) > self.level().at(before) { -ahead } else { ahead }.into()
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
