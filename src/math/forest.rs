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

type Groves<B, T> = Vec<Arc<Grove<B, T>>>;

/// For each of a list's items, where it was in an earlier list, if it is the same as it was there.
pub type Origins<'a> = &'a [Option<usize>];

/// Whether a list of `count` items begins with all `earlier` items of the list before it.
pub fn only_adds(origins: Origins, earlier: usize, count: usize) -> bool {
    earlier <= count && origins[..earlier].iter().zip(0..).all(|(origin, n)| *origin == Some(n))
}

#[derive(Debug)]
pub struct Forest<B, T> {
    /// The first groves, and the tree that finds them.
    indexed: Arc<Grove<B, Groves<B, T>>>,
    /// Those that were added since.
    loose: Groves<B, T>,
}

impl<B: Bounds, T> Forest<B, T> {
    /// With `count` groves. One that has an origin is the `earlier` forest's, and `moved` gets it
    /// if its index is another now. `grow` makes the others.
    pub fn new(
        count: usize,
        earlier: Option<(&Self, Origins)>,
        mut grow: impl FnMut(usize) -> Result<Grove<B, T>>,
        moved: impl Fn(&mut Arc<Grove<B, T>>, usize),
    ) -> Result<Self> {
        let base = earlier.filter(|(old, origins)| {
            only_adds(origins, old.count(), count) && count <= old.indexed.things.len() + MOST_LOOSE
        });
        let first = base.map_or(0, |(old, _)| old.indexed.things.len());
        let mut groves = try_with_capacity(count - first, "routes")?;
        for n in first..count {
            let Some((old, origin)) = earlier.and_then(|(old, origins)| Some((old, origins[n]?)))
            else {
                groves.push(grow(n)?.into());
                continue;
            };
            groves.push(old.grove(origin).clone());
            if origin != n {
                moved(&mut groves[n - first], n);
            }
        }
        if let Some((old, _)) = base {
            return Ok(Self { indexed: old.indexed.clone(), loose: groves });
        }
        let mut leaves = try_with_capacity(groves.len(), "index")?;
        leaves.extend(groves.iter().zip(0..).filter_map(|(own, n)| Some((*own.tree.whole()?, n))));
        Ok(Self {
            indexed: Grove { tree: Tree::numbered(leaves)?, things: groves }.into(),
            loose: Vec::new(),
        })
    }

    /// How many groves it has.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.indexed.things.len() + self.loose.len()
    }

    #[inline(always)]
    pub fn grove(&self, index: usize) -> &Arc<Grove<B, T>> {
        let indexed = &self.indexed.things;
        indexed.get(index).unwrap_or_else(|| &self.loose[index - indexed.len()])
    }

    /// The things of each grove from the `first` on.
    pub fn things_from(&self, first: usize) -> impl Iterator<Item = &T> {
        (first..self.count()).map(|index| &self.grove(index).things)
    }

    /// The bounds of everything, unless there is nothing.
    pub fn whole(&self) -> Option<B> {
        let loose = self.loose.iter().map(|grove| grove.tree.whole());
        loose.chain([self.indexed.tree.whole()]).flatten().copied().reduce(B::join)
    }

    /// The indices of the groves whose whole bounds are `wanted`, in no order.
    pub fn search_groves(&self, wanted: impl Fn(&B) -> bool + Copy) -> impl Iterator<Item = usize> {
        let loose = self.indexed.things.len()..self.count();
        self.indexed
            .tree
            .search(wanted)
            .chain(loose.filter(move |&n| self.grove(n).tree.whole().is_some_and(wanted)))
    }

    /// As [`Tree::search`], with the index of each thing's grove before its own.
    #[inline(always)]
    pub fn search(&self, wanted: impl Fn(&B) -> bool) -> impl Iterator<Item = [usize; 2]> {
        let (mut in_index, mut loose) = (0, self.indexed.things.len()..self.count());
        // The grove that is being searched, and how far that search has come.
        let mut current: Option<(usize, usize)> = None;
        std::iter::from_fn(move || {
            loop {
                if let Some((grove, at)) = &mut current
                    && let Some(thing) = self.grove(*grove).tree.search_on(at, &wanted)
                {
                    return Some([*grove, thing]);
                }
                current = Some((
                    self.indexed.tree.search_on(&mut in_index, &wanted).or_else(|| loose.next())?,
                    0,
                ));
            }
        })
    }
}

/// The items of `count` that have no origin: all, if there is no earlier list.
pub fn fresh(count: usize, origins: Option<Origins<'_>>) -> impl Iterator<Item = usize> {
    (0..count).filter(move |&n| origins.is_none_or(|origins| origins[n].is_none()))
}
