//! Scatter that is the same however the world is tiled.
//!
//! Each square cell, one spacing wide, has one candidate with a rank. It survives if no candidate
//! of a higher rank is within the spacing (Matérn's second process), whatever becomes of that one.
//! So nothing depends on more than a cell's eight neighbours.

use glam::DVec3;

use super::clearings::{Clearings, margins};
use super::heroes::site;
use super::rules::{Rules, slope_of, slope_probes};
use super::{Placement, rotation};
use crate::error::{Error, Result};
use crate::math::hash::{cell_hash, draw, unit, unit_pair};
use crate::math::{Cells, Lanes, Rect, sin_cos_degrees};
use crate::recipe::scenery::{Hero, ScatterSpec};
use crate::terrain::evaluate;
use crate::terrain::layers::kind::stream_key;
use crate::world::World;

/// The most candidates in one request.
const MAX_CANDIDATES: f64 = (1 << 28) as f64;
/// What it costs to draw a candidate, and to compare it with its neighbours.
const CANDIDATE_STEPS: u64 = 60;
/// The cells along a side of those that are worked on together.
const CHUNK: i64 = 48;
/// Heroes' ids count from that of a cell too far out to be met.
const HERO_IDS: u64 = 0x8000_0000_8000_0000;

/// The words drawn from a candidate's hash.
const RANK: u32 = 1;
const LUCK: u32 = 2;
const POSE: u32 = 3;
const SPECIES: u32 = 4;
const VARIANT: u32 = 5;

#[derive(Clone, Copy)]
struct Candidate {
    cell: [i64; 2],
    hash: u32,
    rank: u32,
    at: [f64; 2],
}

struct Group<'a> {
    world: &'a World,
    spec: &'a ScatterSpec,
    index: u32,
    key: u32,
    models: Vec<u32>,
    /// A world whose heights are the strengths of its mask.
    mask: Option<World>,
    /// The earlier groups that it keeps clear of.
    earlier: &'a [Clearings],
}

/// Takes a thing's x and z, and the thing itself unless a patch has removed it.
type Sink<'a> = dyn FnMut([f64; 2], Option<Placement>) -> Result<()> + 'a;

pub fn scatter(
    world: &World,
    area: Rect,
    add: &mut impl FnMut(Placement) -> Result<()>,
) -> Result<()> {
    let (recipe, catalogue) = (world.recipe(), world.recipe().catalogue());
    let margins = margins(recipe.scatter());
    let sown = |margin: f64| {
        let area = area.grown(margin);
        recipe.diorama().map_or(Some(area), |diorama| diorama.extent().overlap(area))
    };
    let cells = |(spec, &margin): (&ScatterSpec, &f64)| {
        // With the neighbours all round, which are most of a thin strip's.
        sown(margin).filter(|_| spec.density > 0.0).map_or(0.0, |Rect { min, max }| {
            [0, 1].map(|n| (max[n] - min[n]) / spec.spacing + 3.0).iter().product()
        })
    };
    let candidates: f64 = recipe.scatter().iter().zip(&margins).map(cells).sum();
    if candidates > MAX_CANDIDATES {
        let cause = format_args!(
            "{candidates:.0} candidates for scatter is over the limit of {MAX_CANDIDATES}; ask tile by tile"
        );
        return Err(Error::limit("area", cause));
    }
    world.budget().spend(candidates as u64 * CANDIDATE_STEPS)?;
    let widest = recipe.scatter().iter().fold(0.0, |most, own| own.radius.greater(most));
    let (mut taken, mut held) = (Vec::new(), world.budget().hold_nothing());
    for ((spec, &margin), index) in recipe.scatter().iter().zip(&margins).zip(0..) {
        let entries = spec.heroes.len() + spec.models.len() + world.layers().len();
        world.budget().spend_on(entries + 10, CANDIDATE_STEPS)?;
        let key = draw(stream_key(world.seed(), &catalogue.groups[index as usize]), 0x5ca7);
        let models = spec.models.iter().map(|model| catalogue.index(model)).collect();
        let mask =
            recipe.scatter_masks()[index as usize].as_ref().map(|mask| world.reading(mask, key));
        let earlier = if spec.radius > 0.0 { &taken[..] } else { &[] };
        let group = Group { world, spec, index, key, models, mask: mask.transpose()?, earlier };
        // Only a group that a later one keeps clear of has a margin.
        let mut own = (margin > 0.0).then(|| Clearings::new(spec.radius, widest));
        group.place(area.grown(margin), sown(margin), &mut |at, placement| {
            if let Some(own) = &mut own {
                held.add(Clearings::BYTES)?;
                own.add(at);
            }
            placement.filter(|_| area.owns(at)).map_or(Ok(()), &mut *add)
        })?;
        taken.extend(own);
    }
    Ok(())
}

impl Group<'_> {
    /// Gives `add` all that stands in `area`, of which some part may be `sown`.
    fn place(&self, area: Rect, sown: Option<Rect>, add: &mut Sink) -> Result<()> {
        let (near, mut heroes) = (area.grown(self.spec.heroes_room()), Vec::new());
        for (hero, n) in self.spec.heroes.iter().zip(0..) {
            if Rect::around(hero.at, 1.001 * hero.search.unwrap_or(0.0)).touches(&near)
                && let Some(at) =
                    site(self.world, self.spec, hero, self.mask.as_ref(), self.earlier)?
            {
                heroes.push(at);
                if area.owns(at) {
                    add(at, Some(self.hero(hero, n, at)))?;
                }
            }
        }
        let Some(sown) = sown.filter(|_| self.spec.density > 0.0) else { return Ok(()) };
        // A candidate's place may round across its cell's edge.
        let Cells { first, last } = sown.cells(1e-3 * self.spec.spacing, 1.0 / self.spec.spacing);
        let chunks = |axis: usize| first[axis].div_euclid(CHUNK)..=last[axis].div_euclid(CHUNK);
        for chunk in chunks(1).flat_map(|row| chunks(0).map(move |column| [column, row])) {
            let from = [0, 1].map(|axis| first[axis].max(chunk[axis] * CHUNK));
            let to = [0, 1].map(|axis| last[axis].min((chunk[axis] + 1) * CHUNK - 1));
            self.settle(self.thinned(self.survivors(from, to, area))?, &heroes, add)?;
        }
        Ok(())
    }

    /// Those of `candidates` that the mask lets through, and that earlier groups leave room for.
    fn thinned(&self, mut candidates: Vec<Candidate>) -> Result<Vec<Candidate>> {
        if let Some(mask) = &self.mask {
            let places: Vec<_> = candidates.iter().map(|own| own.at).collect();
            let mut strengths = mask.probe().heights(&places)?.into_iter();
            candidates.retain(|own| {
                let strength = strengths.next().unwrap_or_default();
                strength > 0.0 && unit(draw(own.hash, LUCK)) < self.density(own.at) * strength
            });
        }
        for earlier in self.earlier {
            let mut looked = 0;
            candidates.retain(|own| !earlier.blocks(own.at, self.spec.radius, &mut looked));
            self.world.budget().spend(3 * looked)?;
        }
        Ok(candidates)
    }

    fn hero(&self, hero: &Hero, n: u32, at: [f64; 2]) -> Placement {
        Placement {
            position: [at[0], self.world.probe().height(at), at[1]],
            rotation: turned(DVec3::Y, hero.rotation),
            scale: hero.scale,
            id: HERO_IDS + u64::from(n),
            group: self.index,
            model: hero
                .model
                .as_ref()
                .map_or(self.models[0], |name| self.world.recipe().catalogue().index(name)),
            variant: n,
        }
    }

    fn candidate(&self, cell: [i64; 2]) -> Candidate {
        let hash = cell_hash(self.key, cell);
        let within = unit_pair(hash);
        let at = [0, 1].map(|axis| (cell[axis] as f64 + within[axis]) * self.spec.spacing);
        Candidate { cell, hash, rank: draw(hash, RANK), at }
    }

    /// Those of the cells `from` one `to` another that lie in `area`, and keep their place.
    fn survivors(&self, from: [i64; 2], to: [i64; 2], area: Rect) -> Vec<Candidate> {
        let width = (to[0] - from[0] + 3) as usize;
        let cells = (from[1] - 1..=to[1] + 1)
            .flat_map(|row| (from[0] - 1..=to[0] + 1).map(move |column| [column, row]));
        let all: Vec<_> = cells.map(|cell| self.candidate(cell)).collect();
        let (near, mut survivors) = (self.spec.spacing.squared(), Vec::new());
        for n in (1..all.len() / width - 1).flat_map(|row| row * width + 1..(row + 1) * width - 1) {
            let own = all[n];
            let neighbours = [
                n - width - 1,
                n - width,
                n - width + 1,
                n - 1,
                n + 1,
                n + width - 1,
                n + width,
                n + width + 1,
            ];
            let beaten = neighbours.iter().fold(false, |beaten, &other| {
                let Candidate { rank, at, .. } = all[other];
                let apart = (at[0] - own.at[0]).squared() + (at[1] - own.at[1]).squared();
                beaten | (rank >= own.rank) & (apart < near)
            });
            if !beaten && area.owns(own.at) && unit(draw(own.hash, LUCK)) < self.density(own.at) {
                survivors.push(own);
            }
        }
        survivors
    }

    fn density(&self, at: [f64; 2]) -> f64 {
        self.spec.density
            * self.spec.clusters.map_or(1.0, |clusters| clusters.share(draw(self.key, 1), at))
    }

    /// Puts those of `candidates` that the rules allow on the ground.
    fn settle(
        &self,
        mut candidates: Vec<Candidate>,
        heroes: &[[f64; 2]],
        add: &mut Sink,
    ) -> Result<()> {
        if candidates.is_empty() {
            return Ok(());
        }
        // The rules see no patch, so that a crater makes nothing grow.
        let (spec, (layers, patches)) =
            (self.spec, evaluate::apart_from_patches(self.world.layers()));
        let rules = Rules::new(
            self.world,
            spec,
            Rect::enclosing(0..candidates.len(), |n| candidates[n].at),
            heroes,
        )?;
        self.world.budget().spend_with(|| candidates.len() as u64 * rules.steps())?;
        candidates.retain(|own| rules.allow_in_plan(own.at));
        let probes = |own: &Candidate| slope_probes(own.at);
        let heights = self
            .world
            .probe()
            .over(layers)
            .heights(&candidates.iter().flat_map(probes).collect::<Vec<_>>())?;
        for (own, &heights @ [y, _, _]) in candidates.iter().zip(heights.as_chunks().0) {
            let (rises, slope) = slope_of(heights);
            let ([size, turn], position) =
                (unit_pair(draw(own.hash, POSE)), [own.at[0], y, own.at[1]]);
            let scale = spec.scale[0] + (spec.scale[1] - spec.scale[0]) * size;
            if spec.height.holds(y) && rules.allow(position, slope, scale) {
                let y = patches.map_or(Some(y), |patches| {
                    self.world
                        .probe()
                        .pay_lone(own.at, 1)
                        .ok()
                        .and_then(|()| patches.settle(own.at, y))
                });
                let normal = DVec3::new(-rises[0], 1.0, -rises[1]).normalize();
                add(
                    own.at,
                    y.map(|y| Placement {
                        position: [own.at[0], y, own.at[1]],
                        rotation: turned(
                            (DVec3::Y * (1.0 - spec.lean) + normal * spec.lean).normalize(),
                            360.0 * turn,
                        ),
                        scale,
                        id: u64::from(own.cell[1] as u32) << 32 | u64::from(own.cell[0] as u32),
                        group: self.index,
                        model: self.models
                            [(unit(self.species(own)) * self.models.len() as f64) as usize],
                        variant: draw(own.hash, VARIANT),
                    }),
                )?;
            }
        }
        Ok(())
    }

    /// The word of the nearest patch's middle. Each looks from a little aside, which frays the edges.
    fn species(&self, own: &Candidate) -> u32 {
        let word = draw(own.hash, SPECIES);
        if self.spec.patch == 0.0 || self.models.len() == 1 {
            return word;
        }
        let at =
            [0, 1].map(|axis| own.at[axis] / self.spec.patch + 0.4 * (unit_pair(word)[axis] - 0.5));
        let (mut nearest, mut least) = (0, f64::INFINITY);
        for n in 0..9 {
            let cell = [at[0].floor() as i64 + n % 3 - 1, at[1].floor() as i64 + n / 3 - 1];
            let hash = cell_hash(draw(self.key, 2), cell);
            let [x, z] = [0, 1].map(|axis| cell[axis] as f64 + unit_pair(hash)[axis] - at[axis]);
            if x * x + z * z < least {
                (nearest, least) = (hash, x * x + z * z);
            }
        }
        draw(nearest, SPECIES)
    }
}

/// The rotation that stands a model along `up`, turned by some degrees about the y axis.
fn turned(up: DVec3, degrees: f64) -> [f64; 4] {
    let [sine, cosine] = sin_cos_degrees(degrees);
    rotation(up.cross(DVec3::new(sine, 0.0, cosine)).normalize(), up)
}
