//! The cheapest heights along a line in plan, by dynamic programming.
//!
//! Heights are whole levels, and a line climbs at most one from post to post. Only a band of them about
//! each post's last height is looked at.

use super::survey::Stretch;
use super::tariff::{Post, Tariff, least};
use crate::error::{Result, try_with_capacity};

/// The cost of a height that cannot be reached.
const NEVER: f32 = 1e15;
/// The most levels by which the band moves from one post to the next.
const SHIFT: usize = 7;

/// For each of `N` levels from `base` up, the least cost of getting there.
#[derive(Clone, Copy)]
pub struct Front<const N: usize> {
    base: i32,
    costs: [f32; N],
}

#[derive(Clone, Copy)]
pub struct Levels {
    /// In metres.
    pub height: f32,
    pub tariff: Tariff,
}

impl<const N: usize> Front<N> {
    /// Any height near that of a post is free.
    pub fn around(post: &Post, levels: &Levels) -> Self {
        Self { base: (post.height / levels.height) as i32 - N as i32 / 2, costs: [0.0; N] }
    }

    /// Lets it rise or fall by a share of a level, and moves its band towards `base`.
    #[inline(always)]
    fn spread(&mut self, climb: f32, base: i32) {
        let shift = (base - self.base).clamp(-(SHIFT as i32), SHIFT as i32);
        let mut padded = [[NEVER; N]; 3];
        padded[1] = self.costs;
        let old = &padded.as_flattened()[(N as i32 - 1 + shift) as usize..][..N + 2];
        for n in 0..N {
            let beside = old[n + 1] * (1.0 - climb) + least(old[n], old[n + 2]) * climb;
            self.costs[n] = least(old[n + 1], beside);
        }
        self.base += shift;
    }

    #[inline(always)]
    fn pay(&mut self, stretch: &Stretch, post: &Post, levels: &Levels) {
        let heights: [f32; N] =
            std::array::from_fn(|n| (self.base + n as i32) as f32 * levels.height);
        let mut prices = [0.0; N];
        for n in 0..N {
            prices[n] = levels.tariff.price(post, heights[n]);
        }
        for zone in stretch.zones_of(post) {
            for n in 0..N {
                prices[n] = zone.raise(prices[n], heights[n]);
            }
        }
        for (cost, price) in self.costs.iter_mut().zip(prices) {
            *cost += price;
        }
    }

    #[inline(always)]
    fn step(&mut self, stretch: &Stretch, post: &Post, levels: &Levels) {
        self.spread(post.climb, Self::around(post, levels).base);
        self.pay(stretch, post, levels);
    }

    /// From before a stretch to its last post.
    #[inline(always)]
    pub fn forward(&mut self, stretch: &Stretch, levels: &Levels) {
        for post in &stretch.posts {
            self.step(stretch, post, levels);
        }
    }

    /// The costs of going on, from after a stretch to before it.
    #[inline(always)]
    pub fn backward(&mut self, stretch: &Stretch, levels: &Levels) {
        for post in stretch.posts.iter().rev() {
            self.spread(0.0, Self::around(post, levels).base);
            self.pay(stretch, post, levels);
            self.spread(post.climb, self.base);
        }
    }

    fn cheapest(&self) -> (usize, f32) {
        self.costs
            .iter()
            .enumerate()
            .fold((0, f32::MAX), |best, (n, &own)| if own < best.1 { (n, own) } else { best })
    }

    /// Takes its least cost off all, which keeps their precision.
    pub fn lowered(mut self) -> Self {
        let floor = self.cheapest().1;
        self.costs = self.costs.map(|cost| least(cost - floor, NEVER));
        self
    }

    /// The least cost of getting here and going on.
    pub fn meet(&self, onward: &Self) -> f32 {
        let theirs =
            |n: usize| onward.costs.get((n as i32 + self.base - onward.base) as usize).copied();
        (0..N).fold(NEVER, |best, n| least(best, self.costs[n] + theirs(n).unwrap_or(NEVER)))
    }
}

/// Gives each post of some stretches the height of the cheapest profile.
pub fn settle<const N: usize>(stretches: &mut [&mut Stretch], levels: &Levels) -> Result<()> {
    let mut fronts = try_with_capacity(stretches.iter().map(|own| own.posts.len()).sum(), "")?;
    let mut front = Front::<N>::around(&stretches[0].posts[0], levels);
    for stretch in stretches.iter() {
        for post in &stretch.posts {
            front.step(stretch, post, levels);
            fronts.push(front);
        }
        front = front.lowered();
    }
    let (mut level, mut climb) = (front.base + front.cheapest().0 as i32, 0.0);
    let posts = stretches.iter_mut().rev().flat_map(|own| own.posts.iter_mut().rev());
    for (post, front) in posts.zip(fronts.iter().rev()) {
        let cost = |level: i32| {
            front.costs.get((level - front.base) as usize).copied().unwrap_or(f32::MAX)
        };
        let [below, here, above] = [level - 1, level, level + 1].map(cost);
        // Shares of a level add up, and one is taken when they come to a half.
        let goes = least(below, above) < here && climb >= 0.5;
        level += if goes { 1 - 2 * i32::from(below < above) } else { 0 };
        climb = least(climb - f32::from(goes), 0.49) + post.climb;
        post.height = level as f32 * levels.height;
    }
    Ok(())
}
