//! Which layers may follow which, and which are likely to spoil what came before.

use crate::error::{Error, Result};
use crate::math::Lanes;
use crate::terrain::build::Step;
use crate::terrain::evaluate::octaves::Octaves;

/// An octave's usual swing, from two standard deviations below its mean to two above, over its
/// amplitude.
const SWING: f64 = 0.9;

/// What a layer is for, as far as the order of layers cares.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Adds landforms, and may stand anywhere.
    Shapes,
    /// Adds detail everywhere.
    Roughens,
    /// Gives every height a new one.
    Remaps,
    /// Makes level ground for something to stand on.
    Levels,
    HoldsWater,
    /// Draws sites for routes to pass, and may level them.
    DrawsSites,
    LaysRoutes,
}

/// Why a layer of the `later` role may not follow one of the `earlier`.
fn conflict(earlier: Role, later: Role) -> Option<&'static str> {
    use Role::{DrawsSites, HoldsWater, LaysRoutes, Levels, Remaps, Roughens};
    match (earlier, later) {
        (Levels | DrawsSites | LaysRoutes, Roughens | Remaps) => {
            Some("would roughen what that levelled; put it first")
        }
        (HoldsWater, Remaps) => Some("would move the bed from under the water; put it first"),
        (LaysRoutes, HoldsWater) => Some("would not be bridged; put it first"),
        (LaysRoutes, DrawsSites) => Some("would be out of the routes' reach; put it first"),
        (LaysRoutes, LaysRoutes) => Some("would lay the routes twice; remove one"),
        _ => None,
    }
}

/// What the layers so far have noted for those that follow.
#[derive(Default)]
pub struct Order {
    pub has_plateaus: bool,
    /// The plateaus' steps, for as long as they can still be seen.
    pub tiers: Option<Tiers>,
    /// How many `match` layers there have been.
    pub matches: usize,
    /// What the present layer does that is valid, but probably not meant.
    warning: Option<String>,
}

impl Order {
    /// Notes noise of some `strength`, and warns once if the noise so far drowns the tiers.
    pub fn roughen(&mut self, octaves: &Octaves, strength: f64) {
        self.warning = self.tiers.as_mut().and_then(|tiers| tiers.add(octaves, strength));
        if self.warning.is_some() {
            self.tiers = None;
        }
    }
}

/// Refuses an order that cannot be meant, and returns warnings.
pub fn check(steps: &[Step]) -> Result<Vec<String>> {
    let (mut order, mut warnings) = (Order::default(), Vec::new());
    let mut first_of_each_role: Vec<(Role, &Step)> = Vec::new();
    for step in steps {
        let (place, word) = (&step.place, step.spec.word());
        let role = step.spec.order(&mut order).map_err(|error| error.under(place))?;
        for &(earlier_role, earlier) in &first_of_each_role {
            if let Some(harm) = conflict(earlier_role, role) {
                let (other, other_place) = (earlier.spec.word(), &earlier.place);
                let cause = format!("`{word}` after the {other} at {other_place} {harm}");
                return Err(Error::input(place, cause));
            }
        }
        if first_of_each_role.iter().all(|&(earlier_role, _)| earlier_role != role) {
            first_of_each_role.push((role, step));
        }
        warnings.extend(order.warning.take().map(|warning| format!("{place}: {warning}")));
    }
    Ok(warnings)
}

pub fn relief(ascending: &[f64]) -> f64 {
    ascending[ascending.len() - 1] - ascending[0]
}

/// The plateaus' steps, and how much noise has been laid over them.
pub struct Tiers {
    cell: f64,
    gap: f64,
    relief: f64,
    /// The square of the noise's swing across one plateau.
    variance: f64,
}

impl Tiers {
    /// `None` for a single tier, which has no steps.
    pub fn new(heights: &[f64], cell: f64) -> Option<Self> {
        let (relief, steps) = (relief(heights), heights.len() - 1);
        (steps > 0).then(|| Self { cell, gap: relief / steps as f64, relief, variance: 0.0 })
    }

    pub fn stretch_to(&mut self, relief: f64) {
        let factor = relief / self.relief.at_least(f64::MIN_POSITIVE);
        (self.gap, self.relief) = (self.gap * factor, relief);
        self.variance *= factor * factor;
    }

    fn add(&mut self, octaves: &Octaves, strength: f64) -> Option<String> {
        for octave in octaves.iter() {
            // An octave wider than a plateau only tilts it.
            let seen = (octave.frequency * self.cell).at_most(1.0);
            self.variance += (octave.amplitude * strength * SWING * seen).squared();
        }
        let swing = self.variance.sqrt();
        (swing > self.gap).then(|| {
            format!(
                "noise up to here moves the ground about {swing:.1} m across one plateau, which \
                 drowns tiers {:.1} m apart; lower its amplitude or spread the tiers",
                self.gap
            )
        })
    }
}
