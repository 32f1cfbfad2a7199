//! What a world knows of the one that it was changed from, so that caches can keep what still holds.

use std::sync::{Arc, Weak};

use super::World;
use crate::math::Rect;

/// Its address is a world's identity.
#[derive(Debug, Default)]
pub struct Lineage {
    parent: Weak<Lineage>,
    difference: Difference,
}

#[derive(Debug, Default)]
pub struct Difference {
    /// Outside these, nothing differs.
    pub areas: Vec<Rect>,
    /// The most metres by which the ground has moved, if that is known.
    pub shift: Option<f64>,
}

impl World {
    /// The same, marked as made from `parent`.
    pub(crate) fn descended(self, parent: &Self, difference: Difference) -> Self {
        let parent = Arc::downgrade(&parent.lineage);
        Self { lineage: Arc::new(Lineage { parent, difference }), ..self }
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lineage, &other.lineage)
    }

    /// How it differs from `earlier`, if one change made it from that.
    pub(crate) fn since(&self, earlier: &Self) -> Option<&Difference> {
        let is_child = self.lineage.parent.as_ptr() == Arc::as_ptr(&earlier.lineage);
        is_child.then_some(&self.lineage.difference)
    }

    /// Whether only patches lie between the two.
    pub(crate) fn shares_routes(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.routes, &other.routes)
    }
}
