//! The ground and the fields of a `drainage` layer, for a batch of places that may lie in any blocks.

use std::sync::Arc;

use super::block::{Block, Sample};
use super::cache::Key;
use super::channels::BANK_CELLS;
use super::{Address, Drainage};
use crate::math::{Lanes, Pair, Rect, smoothstep};
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::memo::Values;
use crate::terrain::layers::table::alone;

/// A field that a `drainage` layer makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drained {
    Flow,
    Wetness,
    Exposure,
}

impl Drained {
    pub const NAMED: [(&str, Self); 3] =
        [("flow", Self::Flow), ("wetness", Self::Wetness), ("exposure", Self::Exposure)];

    /// Its value far from all rivers.
    pub fn elsewhere(self) -> f64 {
        f64::from(self == Self::Exposure)
    }
}

/// Remembers the last few blocks, so that most places need not lock the cache.
pub struct Finder<'a> {
    drainage: &'a Drainage,
    recent: [Option<(Key, Arc<Block>)>; 4],
}

impl<'a> Finder<'a> {
    #[inline(always)]
    pub fn new(drainage: &'a Drainage) -> Self {
        Self { drainage, recent: [const { None }; 4] }
    }

    /// Blocks that touch each other have different slots.
    #[inline(always)]
    fn block(&mut self, key: Key) -> &Block {
        let slot = &mut self.recent[usize::from(key.1[1] % 2 + key.1[2] % 2 * 2)];
        slot.take_if(|own| own.0 != key);
        &slot.get_or_insert_with(|| (key, self.drainage.block(key))).1
    }

    /// A place's block, and the place from its region's corner.
    #[inline]
    pub fn find(&mut self, at: [f64; 2]) -> (&Block, [f64; 2]) {
        let address = self.drainage.address(at);
        (self.block(self.drainage.key(&address, 0)), address.local)
    }

    #[inline(always)]
    fn sample<L: Lanes>(&mut self, at: [L; 2]) -> Sample<L> {
        let address @ Address { region, block, local } = self.drainage.address(at);
        let half = at[0].splat(0.5);
        let mut all = Sample { height: half, roughness: half, exposure: half };
        let mut waiting = u8::MAX >> (8 - L::COUNT);
        while waiting != 0 {
            let lane = waiting.trailing_zeros() as usize;
            // It is 0 in the lanes that share this lane's block, and at least 1 in all others.
            let mut apart = half.splat(0.0);
            for own in [region[0], region[1], block[0], block[1]] {
                apart = apart + (own - own.lanes()[lane]).abs();
            }
            let [x, z] = local;
            let at = [
                apart.if_below(half, x, x.splat(x.lanes()[lane])),
                apart.if_below(half, z, z.splat(z.lanes()[lane])),
            ];
            let area = Rect {
                min: [at[0].least(), at[1].least()],
                max: [at[0].greatest(), at[1].greatest()],
            };
            let own = self.block(self.drainage.key(&address, lane)).sample(at, &area);
            all.height = apart.if_below(half, own.height, all.height);
            all.roughness = apart.if_below(half, own.roughness, all.roughness);
            all.exposure = apart.if_below(half, own.exposure, all.exposure);
            waiting &= !(apart.lanes_below(half) | 1 << lane);
        }
        all
    }
}

impl Drainage {
    /// Puts its ground at each x and z, and returns the exposure there.
    #[inline(always)]
    pub fn shape<L: Lanes>(&self, [xs, zs]: [&[L]; 2], ground: &mut [Ground<L>]) -> Values<L> {
        alone(
            xs[0],
            #[inline(always)]
            || {
                let (mut finder, mut exposures) = (Finder::new(self), Vec::new());
                let (count, one) = (ground.len(), xs[0].splat(1.0));
                for (n, ground) in ground.iter_mut().enumerate() {
                    let Sample { height, roughness, exposure } = finder.sample([xs[n], zs[n]]);
                    *ground = Ground { roughness, ..Ground::bare(one.splat(0.0)) };
                    ground.height = height;
                    if exposure.lanes_below(one) != 0 {
                        exposures.resize(count, one);
                        exposures[n] = exposure;
                    }
                }
                if exposures.is_empty() { Values::Even(1.0) } else { Values::Each(exposures) }
            },
        )
    }

    /// One of its fields at each x and z.
    #[inline(always)]
    pub fn field<L: Lanes>(&self, field: Drained, at: &[[L; 2]]) -> Values<L> {
        if field == Drained::Exposure {
            let [xs, zs] = [0, 1].both(|axis| at.iter().map(|own| own[axis]).collect::<Vec<_>>());
            return self.shape([&xs, &zs], &mut vec![Ground::bare(xs[0]); at.len()]);
        }
        let mut finder = Finder::new(self);
        Values::from_fn(
            at.len(),
            #[inline(always)]
            |n| {
                let ([x, z], mut values) = (at[n], at[n][0]);
                for (lane, value) in values.lanes_mut().iter_mut().enumerate() {
                    *value = self.value(&mut finder, field, [x.lanes()[lane], z.lanes()[lane]]);
                }
                values
            },
        )
    }

    fn value(&self, finder: &mut Finder, field: Drained, at: [f64; 2]) -> f64 {
        let (block, at) = finder.find(at);
        let (mut most, per_bank) = (0.0_f64, 1.0 / (BANK_CELLS * self.law.step()));
        block.channels.each_near(&Rect::around(at, 0.0), |piece| {
            let own = piece.beside(at);
            let nearness = smoothstep((own.distance - own.half_width) * per_bank).complement();
            most =
                most.greater(if field == Drained::Flow { piece.area * nearness } else { nearness });
        });
        if field == Drained::Flow { most } else { most.greater(block.dampness(at)[0]).at_most(1.0) }
    }
}
