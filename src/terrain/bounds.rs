//! Heights that the ground provably stays between, found without sampling it.

use super::layers::Layer;
use crate::math::{Lanes, Rect};

/// The heights from `low` to `high`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub fn plus(self, low: f64, high: f64) -> Self {
        Self { low: self.low + low, high: self.high + high }
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.lesser(other.low), high: self.high.greater(other.high) }
    }
}

/// What a layer does with the part of the height that craters made.
#[derive(Clone, Copy, PartialEq)]
pub enum Dents {
    /// It treats that part as any other ground. Most layers do.
    Ignores,
    /// All that the layer adds counts as that part.
    Makes,
    /// It takes that part out, shapes the rest, and puts the part back.
    Preserves,
    /// From here on, that part counts as any other ground.
    Erases,
    /// As that, but under a mask, which keeps some of the part.
    Fades,
}

/// Bounds the ground that `layers` make, anywhere on the plane.
///
/// Craters are kept apart, as `match` does not see them. A layer of limited reach gets a span of
/// its own, so that a thousand stamps side by side do not count as a stack of a thousand.
pub fn bound(layers: &[Layer]) -> Span {
    let (mut open, mut dents) = (Span::default(), Span::default());
    let mut stamped: Vec<(Rect, Span)> = Vec::new();
    for layer in layers.iter().flat_map(Layer::parts) {
        if let Some(reach) = layer.reach() {
            let under = stamped.iter().filter(|(rect, _)| rect.touches(reach));
            let below = under.fold(open.plus(dents.low, dents.high), |all, &(_, s)| all.union(s));
            stamped.push((*reach, layer.bound(below)));
            continue;
        }
        // These spans hold the craters, which `match` takes out and puts back.
        let aside = if layer.dents() == Dents::Preserves { dents } else { Span::default() };
        for (_, span) in &mut stamped {
            *span = layer.bound(span.plus(-aside.high, -aside.low)).plus(aside.low, aside.high);
        }
        match layer.dents() {
            Dents::Makes => dents = layer.bound(dents),
            Dents::Erases => {
                (open, dents) = (layer.bound(open.plus(dents.low, dents.high)), Span::default())
            }
            Dents::Fades => open = layer.bound(open.plus(dents.low, dents.high)),
            Dents::Ignores | Dents::Preserves => open = layer.bound(open),
        }
    }
    stamped.iter().fold(open.plus(dents.low, dents.high), |all, &(_, span)| all.union(span))
}
