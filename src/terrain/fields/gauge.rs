//! Reading a mask or a field under one seed, for a batch of places.

use std::sync::Arc;

use super::mask::{Mask, Source};
use super::measure::{Below, MeasureSpec, Surroundings};
use super::table::{Field, Formula, HEIGHT, LARGEST};
use crate::math::hash::{draw, mix};
use crate::math::{Lanes, Rect};
use crate::terrain::drainage::Drainage;
use crate::terrain::evaluate::fold;
use crate::terrain::evaluate::ground::Ground;
use crate::terrain::evaluate::memo::{Memo, Values, members};
use crate::terrain::evaluate::octaves::{Octaves, Plain};
use crate::terrain::evaluate::places::Places;
use crate::terrain::layers::Layer;
use crate::terrain::layers::table::alone;

/// Draws the key of a mask's own noise from its owner's. No layer draws this word.
const OWN_NOISE: u32 = 0x3a5c;

/// A mask under one seed.
#[derive(Clone, Debug)]
pub struct Gauge {
    pub mask: Mask,
    seed: u32,
    key: u32,
    /// Only a mask that measures the ground has them.
    pub surroundings: Option<Arc<dyn Surroundings>>,
    /// Only a mask that reads a field of such a layer has it.
    pub drainage: Option<Drainage>,
}

impl Gauge {
    /// `key` is the root of the random stream of what the mask belongs to. It measures the ground
    /// that the layers `below` make.
    pub fn new(mask: &Mask, seed: u32, key: u32, below: &[Layer]) -> Self {
        let measures = mask.fields.measures(mask.uses()).next().is_some();
        let surroundings = measures.then(|| Arc::new(Below(below.into())) as _);
        let drainage =
            mask.fields.needs_drainage(mask.uses()).then(|| Drainage::of(below).cloned()).flatten();
        Self { mask: mask.clone(), seed, key: draw(key, OWN_NOISE), surroundings, drainage }
    }

    /// Layers whose heights are its strengths, on the ground of `below`.
    pub fn over(self, below: &[Layer]) -> Arc<[Layer]> {
        let below = if self.mask.reads_ground() { below } else { &[] };
        below.iter().cloned().chain([Layer::Reading(self.into())]).collect()
    }

    /// Its strength at each place of `ground`, which the next layer will change.
    #[inline(always)]
    pub fn read<P: Places>(
        &self,
        places: &mut P,
        ground: &[Ground<P::L>],
        scratch: &mut [P::L],
    ) -> Values<P::L> {
        let strengths = self.read_and_keep(places, ground, scratch);
        places.memo().known &= self.mask.fields.fixed;
        strengths
    }

    /// The same, where the ground stays as it is for the next mask.
    #[inline(always)]
    pub fn read_and_keep<P: Places>(
        &self,
        places: &mut P,
        ground: &[Ground<P::L>],
        scratch: &mut [P::L],
    ) -> Values<P::L> {
        alone(
            places.wide(),
            #[inline(always)]
            || {
                let like = ground[0].height;
                match self.mask.source {
                    Source::Noise { scale, octaves } => {
                        let mut values = vec![like; ground.len()];
                        places.sum_octaves(
                            &[Octaves::field(self.key, scale, octaves)],
                            Plain,
                            values.as_chunks_mut().0,
                        );
                        self.ease(&Values::Each(values), like)
                    }
                    Source::Field(index) => {
                        let mut memo = std::mem::take(places.memo());
                        for n in members(self.mask.uses()) {
                            if memo.known >> n & 1 == 0 {
                                self.work_out(n, places, ground, scratch, &mut memo);
                            }
                        }
                        let strengths = self.ease(&memo.values[index], like);
                        *places.memo() = memo;
                        strengths
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn ease<L: Lanes>(&self, values: &Values<L>, like: L) -> Values<L> {
        alone(
            like,
            #[inline(always)]
            || {
                let Some(ease) = &self.mask.ease else { return values.clone() };
                // Each step of `share` keeps the order of values, so all lie between these two.
                let [low, high] = values.range();
                let ends = [ease.share(low), ease.share(high)];
                match values {
                    Values::Each(all) if ends[0] != ends[1] => Values::from_fn(
                        all.len(),
                        #[inline(always)]
                        |n| ease.at(all[n]),
                    ),
                    _ => Values::Even(ease.at(low)),
                }
            },
        )
    }

    /// Puts field `index` in `memo`, which has all that it reads.
    #[inline(always)]
    fn work_out<P: Places>(
        &self,
        index: usize,
        places: &mut P,
        ground: &[Ground<P::L>],
        scratch: &mut [P::L],
        memo: &mut Memo<P::L>,
    ) {
        let (field, count) = (&self.mask.fields.all[index], ground.len());
        let (key, zero) = (mix(mix(self.seed) ^ field.name_hash), ground[0].height.splat(0.0));
        match &field.formula {
            Formula::Noise(spec) => {
                memo.set(index, Values::Each(spec.field(key, places, count, scratch)))
            }
            Formula::Grid(grid) => {
                let mut painted = vec![Ground::bare(zero); count];
                fold(std::slice::from_ref(grid), places, &mut painted, scratch);
                memo.set(index, Values::Each(painted.iter().map(|own| own.height).collect()));
            }
            Formula::Biomes(biomes) => {
                let climate = &mut scratch[..biomes.axes.len() * count];
                let frays = biomes.frays(key);
                // Far from every border, no noise can change the answer, and none is made.
                if biomes.is_far_from_borders(&frays, index, memo, zero) {
                    return;
                }
                match frays.is_empty() {
                    true => climate.fill(zero),
                    false => places.sum_octaves(&frays, Plain, climate.as_chunks_mut().0),
                }
                biomes.share(climate, count, index, memo);
            }
            _ => {
                if memo.at.is_empty() {
                    memo.at.reserve_exact(count);
                    for n in 0..count {
                        memo.at.push(places.at(n));
                    }
                }
                let values = self.without_noise(field, &places.extent(0..count), ground, memo);
                memo.set(index, values);
            }
        }
    }

    /// A field that is the same code for every kind of [`Places`].
    #[inline(always)]
    fn without_noise<L: Lanes>(
        &self,
        field: &Field,
        extent: &Rect,
        ground: &[Ground<L>],
        Memo { values, at, .. }: &Memo<L>,
    ) -> Values<L> {
        let (count, like) = (ground.len(), ground[0].height);
        alone(
            like,
            #[inline(always)]
            || match &field.formula {
                Formula::Ground(part) => Values::from_fn(
                    count,
                    #[inline(always)]
                    |n| part.of(&ground[n]),
                ),
                Formula::Measure(spec) => self.measure(spec, at, &values[HEIGHT]),
                Formula::Drained(field) => match &self.drainage {
                    Some(drainage) => drainage.field(*field, at),
                    None => Values::Even(field.elsewhere()),
                },
                Formula::Cells(cells) => cells.values(self.seed, at),
                Formula::Area(area) => area.values(at, extent),
                Formula::Gradient(gradient) => gradient.values(self.seed, at),
                Formula::Combine(operator, operands) => Values::from_fn(
                    count,
                    #[inline(always)]
                    |n| {
                        let mut result = like;
                        for (nth, &(field, weight)) in operands.iter().enumerate() {
                            let own = match field {
                                Some(field) => values[field].get(n, like) * weight,
                                None => like.splat(weight),
                            };
                            result = if nth == 0 { own } else { operator.apply(result, own) };
                        }
                        result.at_least(-LARGEST).at_most(LARGEST)
                    },
                ),
                Formula::Curve(of, ramp) => Values::from_fn(
                    count,
                    #[inline(always)]
                    |n| ramp.at(values[*of].get(n, like)),
                ),
                Formula::Noise(_) | Formula::Grid(_) | Formula::Biomes(_) | Formula::Weight => {
                    unreachable!("`work_out` makes these, and a set of biomes makes its weights")
                }
            },
        )
    }

    #[inline(always)]
    fn measure<L: Lanes>(
        &self,
        spec: &MeasureSpec,
        at: &[[L; 2]],
        heights: &Values<L>,
    ) -> Values<L> {
        let mut places = Vec::with_capacity(at.len() * L::COUNT);
        for (n, [x, z]) in at.iter().enumerate() {
            let y = heights.get(n, *x);
            places.extend(
                (0..L::COUNT).map(|lane| [x.lanes()[lane], y.lanes()[lane], z.lanes()[lane]]),
            );
        }
        let surroundings = self.surroundings.as_ref().expect("a mask that measures has them");
        let values = surroundings.measure(spec, &places);
        Values::from_fn(
            at.len(),
            #[inline(always)]
            |n| at[0][0].gather(|lane| values[n * L::COUNT + lane]),
        )
    }

    /// Writes its values over the heights.
    #[inline(always)]
    pub fn apply<P: Places>(
        &self,
        places: &mut P,
        ground: &mut [Ground<P::L>],
        scratch: &mut [P::L],
    ) {
        let values = self.read(places, ground, scratch);
        for (n, ground) in ground.iter_mut().enumerate() {
            ground.height = values.get(n, ground.height) + 0.0;
        }
    }
}
