//! Land that rivers have carved. This file has its keys; `terrain/drainage/` has its method.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work, stream_key};
use crate::error::{Error, Result};
use crate::math::hash::draw;
use crate::math::{Lanes, Rect};
use crate::route::mask::MaskSpec;
use crate::terrain::drainage::Drainage;
use crate::terrain::drainage::inputs::Inputs;
use crate::terrain::drainage::law::{DEEPEST_BED, Law};
use crate::terrain::evaluate::memo::Values;
use crate::terrain::fields::gauge::Gauge;
use crate::terrain::fields::mask::Mask;
use crate::terrain::fields::table::{EXPOSURE, Fields};

/// A region's side is a multiple of this, so that it holds whole blocks.
const CELLS_STEP: u32 = 32;

/// Puts eroded country in place of the ground: a sea at 0, and land whose rivers and lakes drain to it.
/// Later layers fade out towards those waters, so they cannot dam them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct DrainageSpec {
    /// The distance between the nodes of the rivers' network, in metres. All else scales with it.
    #[cfg_attr(schema, schemars(range(min = 32, max = 8192)))]
    pub spacing: f64,
    /// The nodes along a side of a region, in steps of 32. Every region has sea all round its edge.
    #[cfg_attr(schema, schemars(range(min = 64, max = 512)))]
    pub cells: u32,
    /// How often the spacing is halved, for ever finer gullies.
    #[cfg_attr(schema, schemars(range(min = 1, max = 5)))]
    pub levels: u32,
    /// Where the land is: the coast lies at a strength of 0.5. Without it, continents.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub land: Option<MaskSpec>,
    /// From plains at 0, by hills at 0.4, to high mountains at 1. Without it, some of each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mountains: Option<MaskSpec>,
    /// Hard rock makes steep gorges, and plateaus above `tableland`. Without it, a few such places.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rock: Option<MaskSpec>,
    /// From none at 0 to twice the usual at 1. Without it, the usual everywhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rain: Option<MaskSpec>,
    /// A factor on the slopes of rivers, and so on the heights.
    #[cfg_attr(schema, schemars(range(min = 0.05, max = 10)))]
    pub steepness: f64,
    /// No ground is higher than these metres, and rivers climb more gently as they near it.
    #[cfg_attr(schema, schemars(range(min = 10, max = 20000)))]
    pub summit: f64,
    /// The height above which hard rock is nearly level, in metres.
    #[cfg_attr(schema, schemars(range(min = 0, max = 20000)))]
    pub tableland: f64,
    /// The depth of the open sea, in metres.
    #[cfg_attr(schema, schemars(range(min = 1, max = 10000)))]
    pub depth: f64,
    /// A valley has water from where it drains this many nodes, in the usual rain.
    #[cfg_attr(schema, schemars(range(min = 0.1, max = 1e6)))]
    pub spring: f64,
    /// A factor on the width of rivers.
    #[cfg_attr(schema, schemars(range(min = 0.25, max = 8)))]
    pub width: f64,
    /// How common lakes are.
    #[cfg_attr(schema, schemars(range(min = 0, max = 1)))]
    pub lakes: f64,
}

impl Default for DrainageSpec {
    fn default() -> Self {
        Self {
            spacing: 1440.0,
            cells: 256,
            levels: 4,
            land: None,
            mountains: None,
            rock: None,
            rain: None,
            steepness: 1.0,
            summit: 5000.0,
            tableland: 450.0,
            depth: 80.0,
            spring: 1.0,
            width: 1.0,
            lakes: 0.3,
        }
    }
}

impl DrainageSpec {
    /// Its `land`, `mountains`, `rock` and `rain`, checked.
    pub fn masks(&self, fields: &Arc<Fields>) -> Result<Vec<(&'static str, Option<Mask>)>> {
        let all = [
            ("land", &self.land),
            ("mountains", &self.mountains),
            ("rock", &self.rock),
            ("rain", &self.rain),
        ];
        let check = |key: &str, spec: &MaskSpec| {
            let mask = Mask::named(key, spec, fields)?;
            let is_plain = fields.measures(mask.uses()).next().is_none()
                && !fields.needs_drainage(mask.uses())
                && !fields.needs_plateaus(mask.uses());
            let cause = "reads a built-in field; of those, only `height` can direct rivers";
            if is_plain { Ok(mask) } else { Err(Error::input(key, cause)) }
        };
        all.into_iter()
            .map(|(key, spec)| Ok((key, spec.as_ref().map(|own| check(key, own)).transpose()?)))
            .collect()
    }

    fn law(&self) -> Law {
        let Self {
            spacing, levels, steepness, summit, tableland, depth, spring, width, lakes, ..
        } = *self;
        let cells = self.cells as usize;
        Law {
            spacing,
            cells,
            levels,
            halvings: levels,
            steepness,
            summit,
            tableland,
            depth,
            spring,
            width,
            lakes,
        }
    }
}

impl LayerKind for Drainage {
    type Spec = DrainageSpec;
    const DENTS: Dents = Dents::Erases;

    fn check(spec: &Self::Spec) -> Result<()> {
        if !spec.cells.is_multiple_of(CELLS_STEP) {
            let nearest = (spec.cells + CELLS_STEP / 2) / CELLS_STEP * CELLS_STEP;
            let cause = format_args!(
                "{} is no multiple of {CELLS_STEP}; the nearest is {nearest}",
                spec.cells
            );
            return Err(Error::input("cells", cause));
        }
        let least = spec.law().drowning();
        if spec.depth < least {
            let cause =
                format_args!("rivers end {least} m deep at this `spacing`; give at least that");
            return Err(Error::input("depth", cause));
        }
        Ok(())
    }

    fn work(_: &Self::Spec) -> Work {
        Work::other(16)
    }

    fn order(_: &Self::Spec, order: &mut Order) -> Result<Role> {
        if std::mem::replace(&mut order.has_drainage, true) {
            return Err(Error::input("", "a recipe can have only one `drainage`; remove one"));
        }
        (order.has_plateaus, order.tiers) = (true, None);
        Ok(Role::Carves)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        if let Some(exact) = context.overview_of {
            return Ok(exact.overview());
        }
        let (below, mut work) = (context.below, 0);
        let (fields, _) = below.fields.expect("a recipe's layers are settled with its fields");
        let mut masks = [None, None, None, None];
        for (n, (key, mask)) in spec.masks(fields)?.into_iter().enumerate() {
            let Some(mask) = mask else { continue };
            work += mask.counted_work(below.work);
            let gauge = Gauge::new(&mask, context.seed, stream_key(context.key(), key), &below);
            masks[n] = Some(gauge.over(&below));
        }
        let far =
            fields.measures(fields.own()).filter(|(_, own)| own.run > 8.0 * spec.law().step());
        let further_places = far.map(|(_, own)| u64::from(own.samples())).sum();
        let inputs = Inputs::new(&spec.law(), context.key(), masks, work, further_places);
        Ok(Self::new(spec.law(), draw(context.key(), 0), inputs))
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        self.sights()
    }

    fn bound(&self, _: Span) -> Span {
        // The spline's weights sum to 1 only as nearly as rounding lets them.
        let law = self.law();
        Span { low: -law.depth.greater(DEEPEST_BED) - 0.01, high: law.summit + 0.01 }
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let (xs, rest) = scratch.split_at_mut(ground.len());
        for n in 0..ground.len() {
            [xs[n], rest[n]] = places.at(n);
        }
        let exposure: Values<P::L> = self.shape([xs, rest], ground);
        // The masks of all later layers read it.
        places.memo().set(EXPOSURE, exposure);
    }
}
