//! An R-tree that never changes: an insertion copies one path, and shares the rest.

use std::sync::Arc;

use super::{Rect, sort_by_number};

/// The most entries in a node.
const FAN: usize = 8;

#[derive(Debug)]
enum Below<T> {
    Item(Arc<T>),
    Node(Arc<[SharedTree<T>]>),
}

/// It holds at least one item.
#[derive(Debug)]
pub struct SharedTree<T> {
    rect: Rect,
    below: Below<T>,
}

impl<T> Clone for SharedTree<T> {
    fn clone(&self) -> Self {
        let below = match &self.below {
            Below::Item(item) => Below::Item(item.clone()),
            Below::Node(entries) => Below::Node(entries.clone()),
        };
        Self { rect: self.rect, below }
    }
}

fn girth(rect: Rect) -> f64 {
    (rect.max[0] - rect.min[0]) + (rect.max[1] - rect.min[1])
}

impl<T> SharedTree<T> {
    pub fn of(rect: Rect, item: T) -> Self {
        Self { rect, below: Below::Item(item.into()) }
    }

    fn over(entries: &[Self]) -> Self {
        let rect = entries.iter().fold(entries[0].rect, |all, entry| all.union(entry.rect));
        Self { rect, below: Below::Node(entries.into()) }
    }

    /// With one more item.
    pub fn with(&self, rect: Rect, item: T) -> Self {
        match self.insert(Self::of(rect, item)) {
            (root, None) => root,
            (first, Some(second)) => Self::over(&[first, second]),
        }
    }

    /// What takes this one's place: one entry, or two.
    fn insert(&self, leaf: Self) -> (Self, Option<Self>) {
        let Below::Node(entries) = &self.below else { return (self.clone(), Some(leaf)) };
        let mut entries = entries.to_vec();
        // Among those that need not grow, the smallest.
        let cost =
            |n: &usize| girth(entries[*n].rect.union(leaf.rect)) - 0.9 * girth(entries[*n].rect);
        let best = (0..entries.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
        let (kept, added) = entries[best].insert(leaf);
        entries[best] = kept;
        entries.extend(added);
        if entries.len() <= FAN {
            return (Self::over(&entries), None);
        }
        let Rect { min, max } = self.rect;
        let axis = usize::from(max[1] - min[1] > max[0] - min[0]);
        sort_by_number(&mut entries, |entry| entry.rect.min[axis] + entry.rect.max[axis]);
        let (first, second) = entries.split_at(FAN / 2);
        (Self::over(first), Some(Self::over(second)))
    }

    /// Adds the items whose rectangles touch `area`, in no order.
    pub fn find<'a>(&'a self, area: &Rect, found: &mut Vec<&'a T>) {
        match &self.below {
            _ if !self.rect.touches(area) => {}
            Below::Item(item) => found.push(item),
            Below::Node(entries) => {
                let near = entries.iter().filter(|entry| entry.rect.touches(area));
                near.for_each(|entry| entry.find(area, found));
            }
        }
    }
}
