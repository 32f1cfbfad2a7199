//! Which layers may follow which, and which are likely to spoil what came before.

use super::LayerSpec;
use crate::error::{Error, Result};
use crate::math::Lanes;
use crate::terrain::build::Step;
use crate::terrain::evaluate::octaves::Octaves;
use crate::terrain::fields::mask::Mask;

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
    /// Adds water that no later layer can let out.
    Floods,
    /// Puts land with rivers in place of all the ground.
    Carves,
    /// Draws sites for routes to pass, and may level them.
    DrawsSites,
    LaysRoutes,
}

/// Why a layer of the `later` role may not follow one of the `earlier`.
fn conflict(earlier: Role, later: Role) -> Option<&'static str> {
    use Role::{Carves, DrawsSites, Floods, HoldsWater, LaysRoutes, Levels, Remaps, Roughens};
    match (earlier, later) {
        (Levels | DrawsSites | LaysRoutes, Roughens | Remaps) => {
            Some("would roughen what that levelled; put it first")
        }
        (Levels | DrawsSites | LaysRoutes | HoldsWater, Carves) => {
            Some("would take the place of what that made; put it first")
        }
        (HoldsWater, Remaps) => Some("would move the bed from under the water; put it first"),
        (LaysRoutes, HoldsWater | Floods) => Some("would not be bridged; put it first"),
        (LaysRoutes, DrawsSites) => Some("would be out of the routes' reach; put it first"),
        (LaysRoutes, LaysRoutes) => Some("would lay the routes twice; remove one"),
        _ => None,
    }
}

/// What the layers so far have noted for those that follow.
#[derive(Default)]
pub struct Order {
    /// Whether a layer has made the fields `roughness` and `scree`.
    pub has_plateaus: bool,
    pub has_drainage: bool,
    /// The plateaus' steps, for as long as they can still be seen.
    pub tiers: Option<Tiers>,
    /// How many `match` layers there have been.
    pub matches: usize,
    /// What the present layer does that is valid, but probably not meant.
    warning: Option<String>,
}

impl Order {
    /// Refuses a mask that reads what only `plateaus` make, unless there has been such a layer.
    pub fn need_plateaus(&self) -> Result<()> {
        let cause = "only `plateaus` makes this field; put such a layer before";
        if self.has_plateaus { Ok(()) } else { Err(Error::input("mask.field", cause)) }
    }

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
    let mut walk = Walk::default();
    steps.iter().try_for_each(|step| walk.visit(step, false))?;
    Ok(walk.warnings)
}

#[derive(Default)]
struct Walk<'a> {
    order: Order,
    warnings: Vec<String>,
    first_of_each_role: Vec<(Role, &'a Step)>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, step: &'a Step, is_grouped: bool) -> Result<()> {
        let (place, word) = (&step.place, step.spec.word());
        let Order { has_plateaus, has_drainage, .. } = self.order;
        let before = Order { has_plateaus, has_drainage, ..Order::default() };
        let role = step.spec.order(&mut self.order).map_err(|error| error.under(place))?;
        if let Some(mask) = &step.mask {
            self.check_mask(mask, role, &before).map_err(|error| error.under(place))?;
        }
        // Other parts of a world look for these, and must know where they are.
        let stands_alone = matches!(step.spec, LayerSpec::Match(_) | LayerSpec::Stamp(_))
            || !matches!(role, Role::Shapes | Role::Roughens | Role::Remaps);
        if is_grouped && stands_alone {
            return Err(Error::input(
                place,
                format_args!("a group cannot hold `{word}`; put it after the group"),
            ));
        }
        for &(earlier_role, earlier) in &self.first_of_each_role {
            if let Some(harm) = conflict(earlier_role, role) {
                let (other, other_place) = (earlier.spec.word(), &earlier.place);
                let cause = format_args!("`{word}` after the {other} at {other_place} {harm}");
                return Err(Error::input(place, cause));
            }
        }
        if !self.has(role) {
            self.first_of_each_role.push((role, step));
        }
        self.warnings
            .extend(self.order.warning.take().map(|warning| format!("{place}: {warning}")));
        // The layers of a group that starts afresh cannot see the drainage either.
        let hides = matches!(&step.spec, LayerSpec::Group(group) if !group.sees_below());
        let has_drainage = self.order.has_drainage;
        self.order.has_drainage &= !hides;
        step.inner.iter().try_for_each(|inner| self.visit(inner, true))?;
        self.order.has_drainage = has_drainage;
        Ok(())
    }

    fn has(&self, role: Role) -> bool {
        self.first_of_each_role.iter().any(|&(earlier, _)| earlier == role)
    }

    fn check_mask(&self, mask: &Mask, role: Role, before: &Order) -> Result<()> {
        if mask.fields.needs_plateaus(mask.uses()) {
            before.need_plateaus()?;
        }
        let cause = match role {
            _ if mask.fields.needs_drainage(mask.uses()) && !before.has_drainage => {
                "reads a field that only `drainage` makes; put such a layer before, and mask a warped or blended group as a whole"
            }
            Role::LaysRoutes => {
                "would leave track hanging or buried; give a route `earthworks` of the style `none`"
            }
            _ if mask.track_reach().is_some() => {
                "reads `track`, but routes are laid over the layers; only scatter and materials can"
            }
            Role::HoldsWater | Role::Floods | Role::Carves if mask.reads_ground() => {
                "reads the ground, which would let later layers move the water; use an area or a noise"
            }
            _ if mask.samples() > 0 && self.has(Role::LaysRoutes) => {
                "measures ground that new track would change; put the layer before the earthworks"
            }
            _ => return Ok(()),
        };
        Err(Error::input("mask", cause))
    }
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
