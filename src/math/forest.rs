//! An index with a tree for each route, so that a changed world shares the trees of all routes that
//! have not changed.

use std::sync::Arc;

use super::tree::{Bounds, Tree};
use crate::error::{Result, try_with_capacity};

/// The most groves that may have been added since the index over the groves was made. A search
/// looks at each of those, and making the index again looks at all.
const MOST_LOOSE: usize = 24;

/// Some things, and the tree that finds them by their indices.
#[derive(Clone, Debug)]
pub struct Grove<B, T> {
    pub tree: Tree<B>,
    pub things: T,
}

#[derive(Debug)]
pub struct Forest<B, T> {
    groves: Vec<Arc<Grove<B, T>>>,
    /// Finds the first `indexed` groves.
    index: Arc<Tree<B>>,
    indexed: usize,
}

impl<B: Bounds, T> Forest<B, T> {
    /// If `groves` only adds a few to those of an `earlier` forest, that one's index is shared.
    pub fn new(groves: Vec<Arc<Grove<B, T>>>, earlier: Option<&Self>) -> Result<Self> {
        let is_shared = |earlier: &&Self| {
            let mut pairs = earlier.groves[..earlier.indexed].iter().zip(&groves);
            (earlier.indexed..=earlier.indexed + MOST_LOOSE).contains(&groves.len())
                && pairs.all(|(old, new)| Arc::ptr_eq(old, new))
        };
        if let Some(earlier) = earlier.filter(is_shared) {
            return Ok(Self { groves, index: earlier.index.clone(), indexed: earlier.indexed });
        }
        let mut leaves = try_with_capacity(groves.len(), "index")?;
        leaves.extend(groves.iter().zip(0..).filter_map(|(own, n)| Some((*own.tree.whole()?, n))));
        Ok(Self { index: Tree::numbered(leaves)?.into(), indexed: groves.len(), groves })
    }

    #[inline(always)]
    pub fn groves(&self) -> &[Arc<Grove<B, T>>] {
        &self.groves
    }

    /// The bounds of everything, unless there is nothing.
    pub fn whole(&self) -> Option<B> {
        let loose = self.groves[self.indexed..].iter().map(|grove| grove.tree.whole());
        loose.chain([self.index.whole()]).flatten().copied().reduce(B::join)
    }

    /// The indices of the groves whose whole bounds are `wanted`, in no order.
    pub fn search_groves(&self, wanted: impl Fn(&B) -> bool + Copy) -> impl Iterator<Item = usize> {
        let loose = self.indexed..self.groves.len();
        self.index
            .search(wanted)
            .chain(loose.filter(move |&n| self.groves[n].tree.whole().is_some_and(wanted)))
    }

    /// As [`Tree::search`], with the index of each thing's grove before its own.
    #[inline(always)]
    pub fn search(&self, wanted: impl Fn(&B) -> bool) -> impl Iterator<Item = [usize; 2]> {
        let (mut in_index, mut loose) = (0, self.indexed..self.groves.len());
        // The grove that is being searched, and how far that search has come.
        let mut current: Option<(usize, usize)> = None;
        std::iter::from_fn(move || {
            loop {
                if let Some((grove, at)) = &mut current
                    && let Some(thing) = self.groves[*grove].tree.search_on(at, &wanted)
                {
                    return Some([*grove, thing]);
                }
                current = Some((
                    self.index.search_on(&mut in_index, &wanted).or_else(|| loose.next())?,
                    0,
                ));
            }
        })
    }
}

/// For each of a list's items, where it was in an earlier list, if it is the same as it was there.
pub type Origins<'a> = &'a [Option<usize>];

/// A grove for each of `count` items: the `earlier` forest's where it has one, or else `grow`'s.
pub fn regrow<B: Bounds, T>(
    count: usize,
    earlier: Option<(&Forest<B, T>, Origins)>,
    mut grow: impl FnMut(usize) -> Result<Grove<B, T>>,
) -> Result<Vec<Arc<Grove<B, T>>>> {
    let mut groves = try_with_capacity(count, "routes")?;
    for n in 0..count {
        groves.push(
            match earlier.and_then(|(forest, origins)| Some(&forest.groves[origins[n]?])) {
                Some(grove) => grove.clone(),
                None => grow(n)?.into(),
            },
        );
    }
    Ok(groves)
}

/// The items of `count` that have no origin: all, if there is no earlier list.
pub fn fresh(count: usize, origins: Option<Origins<'_>>) -> impl Iterator<Item = usize> {
    (0..count).filter(move |&n| origins.is_none_or(|origins| origins[n].is_none()))
}
