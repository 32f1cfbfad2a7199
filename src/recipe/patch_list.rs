//! A recipe's patches: a list that shares all but its last entry with the one that it came from.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Limits, digest, rules};
use crate::error::Result;
use crate::math::digest::Digest;
use crate::terrain::layers::patches::PatchSpec;
use crate::untyped::untyped;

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
    /// Of the list up to here, made when first needed.
    digest: OnceLock<Digest>,
}

impl PatchList {
    pub fn push(&mut self, spec: PatchSpec, limits: &Limits) -> Result<()> {
        let spline = if let PatchSpec::Stamp(stamp) = &spec { stamp.spline.as_ref() } else { None };
        let points = self.points + spline.map_or(0, |spline| spline.size());
        let shaped = self.shaped + usize::from(!matches!(spec, PatchSpec::Crater(_)));
        limits.check_patches(self.count + 1, shaped)?;
        limits.check_route_points("patches", points)?;
        let last =
            Some(Arc::new(Entry { spec, earlier: self.last.take(), digest: OnceLock::new() }));
        *self = Self { last, count: self.count + 1, shaped, points };
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn backwards(&self) -> impl Iterator<Item = &Entry> {
        std::iter::successors(self.last.as_deref(), |own| own.earlier.as_deref())
    }

    /// A chain of the digests of what each means.
    pub fn digest(&self) -> Digest {
        let (mut fresh, mut chain) = (Vec::new(), Digest([0; 32]));
        for entry in self.backwards() {
            if let Some(&known) = entry.digest.get() {
                chain = known;
                break;
            }
            fresh.push(entry);
        }
        for entry in fresh.into_iter().rev() {
            let mut hasher = blake3::Hasher::new();
            hasher.update(&chain.0);
            if let PatchSpec::Crater(own) = &entry.spec {
                let numbers = [own.center[0], own.center[1], own.radius, own.depth, own.rim()];
                hasher.update(numbers.map(f64::to_le_bytes).as_flattened());
            } else {
                hasher.update(&digest::digest(untyped(&entry.spec), &rules::PATCHES).0);
            }
            chain = *entry.digest.get_or_init(|| Digest(hasher.finalize().into()));
        }
        chain
    }

    /// From the first to the last.
    pub fn in_order(&self) -> Vec<&PatchSpec> {
        let mut all: Vec<_> = self.backwards().map(|entry| &entry.spec).collect();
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
