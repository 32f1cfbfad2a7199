//! The fields that have been worked out for one batch of places, so that its masks share them.

use crate::math::Lanes;

/// A set of a recipe's fields: a bit for each, by its index.
pub type FieldSet = u128;

/// The indices in `set`, from the lowest.
pub fn members(mut set: FieldSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A number for each place of a batch.
#[derive(Clone)]
pub enum Values<L> {
    /// It is the same for all, as most masks are over most batches.
    Even(f64),
    Each(Vec<L>),
}

impl<L: Lanes> Values<L> {
    /// Fills `count` items. Unlike `collect`, this keeps `value` in lanes.
    #[inline(always)]
    pub fn from_fn(count: usize, mut value: impl FnMut(usize) -> L) -> Self {
        let mut all = Vec::with_capacity(count);
        for n in 0..count {
            all.push(value(n));
        }
        Self::Each(all)
    }

    /// Item `n`, in the same lanes as `like`.
    #[inline(always)]
    pub fn get(&self, n: usize, like: L) -> L {
        match self {
            Self::Even(value) => like.splat(*value),
            Self::Each(all) => all[n],
        }
    }

    /// The least and the greatest.
    #[inline(always)]
    pub fn range(&self) -> [f64; 2] {
        match self {
            Self::Even(value) => [*value; 2],
            Self::Each(all) => {
                let (mut low, mut high) = (all[0], all[0]);
                for &value in all {
                    (low, high) = (low.lesser(value), high.greater(value));
                }
                [low.least(), high.greatest()]
            }
        }
    }
}

/// It allocates nothing until a field is read.
pub struct Memo<L> {
    pub known: FieldSet,
    /// By the field's index.
    pub values: Vec<Values<L>>,
    /// The x and z of each item, once a field has needed them.
    pub at: Vec<[L; 2]>,
}

impl<L> Default for Memo<L> {
    fn default() -> Self {
        Self { known: 0, values: Vec::new(), at: Vec::new() }
    }
}

impl<L> Memo<L> {
    pub fn set(&mut self, field: usize, values: Values<L>) {
        if self.values.len() <= field {
            self.values.resize_with(field + 1, || Values::Even(0.0));
        }
        self.values[field] = values;
        self.known |= 1 << field;
    }
}
