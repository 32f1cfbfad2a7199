//! A bounding-volume hierarchy over things on the ground plane.

use super::Rect;
use crate::error::{Result, try_with_capacity};

const BRANCH: u32 = u32::MAX;

/// What is known of a thing, or of a group.
pub trait Bounds: Copy {
    fn rect(&self) -> &Rect;
    fn join(self, other: Self) -> Self;

    /// The axis along which the `leaves` that these are the bounds of are divided.
    fn axis(&self, _leaves: &[(Self, u32)]) -> usize {
        let Rect { min, max } = self.rect();
        usize::from(max[1] - min[1] > max[0] - min[0])
    }

    /// Twice the place of its middle on such an axis.
    fn middle(&self, axis: usize) -> f64 {
        self.rect().min[axis] + self.rect().max[axis]
    }
}

impl Bounds for Rect {
    fn rect(&self) -> &Rect {
        self
    }

    fn join(self, other: Self) -> Self {
        self.union(other)
    }
}

#[derive(Clone, Debug)]
struct Node<B> {
    bounds: B,
    /// The first node that is not under this one. Nodes lie in the order of a walk, so a search
    /// needs no stack.
    next: u32,
    item: u32,
}

#[derive(Clone, Debug)]
pub struct Tree<B> {
    nodes: Vec<Node<B>>,
}

impl<B: Bounds> Tree<B> {
    pub fn new(items: impl ExactSizeIterator<Item = B>) -> Result<Self> {
        let mut leaves = try_with_capacity(items.len(), "index")?;
        leaves.extend(items.zip(0..));
        Self::numbered(leaves)
    }

    /// A search gives the number that comes with an item, in place of its index.
    pub fn numbered(mut leaves: Vec<(B, u32)>) -> Result<Self> {
        let mut tree = Self { nodes: try_with_capacity(2 * leaves.len(), "index")? };
        tree.grow(&mut leaves);
        Ok(tree)
    }

    fn grow(&mut self, leaves: &mut [(B, u32)]) {
        let Some(bounds) = leaves.iter().map(|leaf| leaf.0).reduce(B::join) else { return };
        let here = self.nodes.len();
        let item = if let [(_, item)] = leaves { *item } else { BRANCH };
        self.nodes.push(Node { bounds, next: 0, item });
        if item == BRANCH {
            let (axis, half) = (bounds.axis(leaves), leaves.len() / 2);
            leaves
                .select_nth_unstable_by(half, |a, b| a.0.middle(axis).total_cmp(&b.0.middle(axis)));
            self.grow(&mut leaves[..half]);
            self.grow(&mut leaves[half..]);
        }
        self.nodes[here].next = self.nodes.len() as u32;
    }

    /// The bounds of everything, unless there is nothing.
    pub fn whole(&self) -> Option<&B> {
        self.nodes.first().map(|root| &root.bounds)
    }

    /// The indices of the items whose bounds, and whose groups', are `wanted`. Their order is not
    /// defined, so no result may depend on it.
    #[inline(always)]
    pub fn search(&self, wanted: impl Fn(&B) -> bool) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || self.search_on(&mut at, &wanted))
    }

    /// The next item of a search that has come as far as the node `at`, which starts at 0.
    #[inline(always)]
    pub fn search_on(&self, at: &mut usize, wanted: &impl Fn(&B) -> bool) -> Option<usize> {
        loop {
            let node = self.nodes.get(*at)?;
            if !wanted(&node.bounds) {
                *at = node.next as usize;
                continue;
            }
            *at += 1;
            if node.item != BRANCH {
                return Some(node.item as usize);
            }
        }
    }
}
