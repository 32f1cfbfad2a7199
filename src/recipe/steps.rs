//! From the entries of `layers` to checked steps, each with its name, its mask and its cost.

use std::sync::Arc;

use serde_json::Value;

use super::Namer;
use crate::error::{Error, Result};
use crate::terrain::build::{Step, work};
use crate::terrain::evaluate::memo::FieldSet;
use crate::terrain::fields::mask::{Mask, SCATTERED};
use crate::terrain::fields::table::Fields;
use crate::terrain::layers::LayerSpec;
use crate::terrain::layers::earthworks::EarthworksSpec;
use crate::terrain::layers::entry::Entry;
use crate::terrain::layers::kind::Work;
use crate::terrain::layers::noise_mask::NoiseMask;
use crate::terrain::layers::river::UNDERCOUNT;
use crate::version::Corrections;

/// How many groups may lie within each other.
const DEEPEST: usize = 8;

/// Counts an entry with all that it holds, and refuses groups that lie too deep. It comes before any
/// reading of the entry, which would copy each level once for every level above it.
pub fn count_nested(entry: &Value, depth: usize) -> Result<usize> {
    let Some(inner) = entry["layers"].as_array() else { return Ok(1) };
    if depth == DEEPEST {
        let cause = format_args!(
            "over {DEEPEST} groups lie within each other; take this one out of its group"
        );
        return Err(Error::limit("", cause));
    }
    inner.iter().enumerate().try_fold(1, |sum, (n, own)| {
        Ok(sum
            + count_nested(own, depth + 1)
                .map_err(|error| error.under(format_args!("layers[{n}]")))?)
    })
}

pub struct Stepper<'a> {
    fields: &'a Arc<Fields>,
    corrections: Corrections,
    /// The fields that an earlier mask has worked out for the same places.
    known: FieldSet,
}

impl<'a> Stepper<'a> {
    pub fn new(fields: &'a Arc<Fields>, version: u32) -> Self {
        Self { fields, corrections: Corrections::of(version), known: 0 }
    }

    /// The steps of a recipe's `layers`, which were written at `places`.
    pub fn all(
        mut self,
        layers: &[Entry],
        places: Vec<String>,
        has_routes: bool,
    ) -> Result<Vec<Step>> {
        let implied = Entry::from(LayerSpec::Earthworks(EarthworksSpec {}));
        let is_implied = has_routes && layers.iter().all(|layer| layer.spec != implied.spec);
        let implied = is_implied.then(|| (&implied, "routes".to_owned()));
        self.steps(&mut layers.iter().zip(places).chain(implied), "", 0)
    }

    /// `below` is the work of the ground that their masks measure, beside each other's.
    fn steps(
        &mut self,
        entries: &mut dyn Iterator<Item = (&Entry, String)>,
        group: &str,
        mut below: u32,
    ) -> Result<Vec<Step>> {
        let (mut namer, mut steps, mut is_drained) = (Namer::default(), Vec::new(), false);
        for (entry, place) in entries {
            entry.spec.check().map_err(|error| error.under(&place))?;
            let name = namer.name(entry.id.as_ref(), entry.spec.word());
            let name = name.map_err(|error| error.under(format_args!("{place}.id")))?;
            let name = if entry.id.is_some() { name } else { format!("{group}{name}") };
            let mut step = self.step(entry, name, place, below)?;
            step.is_sheltered = is_drained && entry.spec.is_detail();
            step.counted += u32::from(step.is_sheltered);
            is_drained |= matches!(entry.spec, LayerSpec::Drainage(_));
            steps.push(step);
            below = below.saturating_add(work(&steps[steps.len() - 1..]));
        }
        Ok(steps)
    }

    fn step(&mut self, entry: &Entry, name: String, place: String, below: u32) -> Result<Step> {
        let mask = entry.mask.as_ref().map(|mask| Mask::new(mask, self.fields));
        let (mut spec, mut mask) =
            (entry.spec.clone(), mask.transpose().map_err(|error| error.under(&place))?);
        if let LayerSpec::Noise(noise) = &mut spec {
            noise.mask = mask.as_ref().and_then(NoiseMask::of);
            mask = mask.filter(|_| noise.mask.is_none());
        }
        if let LayerSpec::Drainage(drainage) = &spec {
            drainage.masks(self.fields).map_err(|error| error.under(&place))?;
        }
        let mut work = spec.work();
        let mut counted =
            work.total() * if matches!(spec, LayerSpec::River(_)) { UNDERCOUNT } else { 1 };
        if let Some(mask) = &mask {
            let around = Work::other(mask.samples().saturating_mul(below.saturating_add(1)));
            let own = mask.work(self.known).plus(around);
            self.known |= mask.uses() & self.fields.fixed;
            (work, counted) =
                (work.plus(own), counted.saturating_add(own.total().saturating_mul(SCATTERED)));
        }
        let mut inner = Vec::new();
        if let LayerSpec::Group(group) = &mut spec {
            // Warped layers work on other places, for which no field is known.
            let outside = group.warp.map(|_| std::mem::take(&mut self.known));
            let places = (0..).map(|n| format!("{place}.layers[{n}]"));
            let below = if group.sees_below() { below } else { 0 };
            inner = self.steps(&mut group.layers.iter().zip(places), &format!("{name}/"), below)?;
            self.known = outside.unwrap_or(self.known);
            group.layers = Vec::new();
            for step in &inner {
                // Within a group, no search spares a sample the layers that do not reach it.
                let local = Work::other(u32::from(step.work.total() == 0));
                work = work.plus(step.work).plus(local);
                counted = counted.saturating_add(step.counted.max(SCATTERED));
            }
        }
        let (fields, corrections) = (self.fields.clone(), self.corrections);
        Ok(Step {
            name,
            place,
            spec,
            mask,
            is_sheltered: false,
            inner,
            work,
            counted,
            fields,
            corrections,
            histogram: None,
        })
    }
}
