//! A recipe's patches: a list that shares all but its last entry with the one that it came from.

use std::fmt;
use std::sync::Arc;

use super::Limits;
use crate::error::Result;
use crate::terrain::patches::PatchSpec;

#[derive(Clone, Default)]
pub struct PatchList {
    last: Option<Arc<Entry>>,
    count: usize,
    /// Those that are not craters, and the points of their splines.
    shaped: usize,
    points: usize,
}

struct Entry {
    spec: PatchSpec,
    earlier: Option<Arc<Entry>>,
}

impl PatchList {
    pub fn push(&mut self, spec: PatchSpec, limits: &Limits) -> Result<()> {
        let spline = if let PatchSpec::Stamp(stamp) = &spec { stamp.spline.as_ref() } else { None };
        let points = self.points + spline.map_or(0, |spline| spline.size());
        let shaped = self.shaped + usize::from(!matches!(spec, PatchSpec::Crater(_)));
        limits.check_patches(self.count + 1, shaped)?;
        limits.check_route_points("patches", points)?;
        let last = Some(Arc::new(Entry { spec, earlier: self.last.take() }));
        *self = Self { last, count: self.count + 1, shaped, points };
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// From the first to the last.
    pub fn in_order(&self) -> Vec<&PatchSpec> {
        let entries = std::iter::successors(self.last.as_deref(), |own| own.earlier.as_deref());
        let mut all: Vec<_> = entries.map(|entry| &entry.spec).collect();
        all.reverse();
        all
    }
}

/// In a loop, as a long list would overflow the stack.
impl Drop for Entry {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut entry) = next.and_then(Arc::into_inner) {
            next = entry.earlier.take();
        }
    }
}

impl fmt::Debug for PatchList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.in_order()).finish()
    }
}
