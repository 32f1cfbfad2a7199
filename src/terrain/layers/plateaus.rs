//! Plateaus: Voronoi cells at a few heights, joined by cliffs, scree and ramps.
//!
//! A site's weight falls with how much farther it is than the nearest site, and is exactly zero
//! past the edge's width or the radius. Heights are blended twice: narrowly for the rock face, and
//! widely for the apron. Below an edge the apron is the higher of the two, and shows as scree.

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::order::Tiers;
use super::plateaus_spec::{EdgesSpec, PlateausSpec};
use super::sieve::{self, Sieve};
use super::sites::{Recent, Site, Sites};
use crate::error::Result;
use crate::math::{Cells, Lanes, Rect, smoothstep};
use crate::terrain::evaluate::nearby::{self, Cellular, Near};
use crate::terrain::evaluate::octaves::Plain;

/// How much of the apron's rounding shows above an edge.
const SHOULDER: f64 = 0.2;
/// How much of the crags a ramp loses.
const RAMP_SMOOTHING: f64 = 0.85;

/// A `plateaus` layer under one seed.
#[derive(Clone, Debug)]
pub struct Plateaus {
    pub spec: PlateausSpec,
    key: u32,
    per_metre: f64,
    /// Of cliff, scree and ramp: how far a site's squared distance, in cells, may pass the least
    /// before its weight ends. Most of the drop then falls within the recipe's width.
    widths: [f64; 3],
    pub sites: Sites,
}

/// A site that may have weight, in cells.
#[derive(Clone, Copy)]
pub struct Candidate {
    position: [f64; 2],
    height: f64,
    roughness: f64,
}

impl LayerKind for Plateaus {
    type Spec = PlateausSpec;
    const DENTS: Dents = Dents::Ignores;

    fn check(spec: &Self::Spec) -> Result<()> {
        spec.check()
    }

    fn work(spec: &Self::Spec) -> Work {
        Work { octaves: spec.octaves(), ..Work::searching(spec.radius) }
    }

    fn order(spec: &Self::Spec, order: &mut Order) -> Result<Role> {
        order.has_plateaus = true;
        order.tiers = Tiers::new(&spec.tiers, spec.cell);
        Ok(Role::Shapes)
    }

    fn settle(spec: &Self::Spec, context: &mut Context) -> Result<Self> {
        let (key, per_metre) = (context.key(), 1.0 / spec.cell);
        let EdgesSpec { cliff, scree, ramp, .. } = spec.edges;
        let widths = [cliff, scree, ramp].map(|width| 2.0 * width * per_metre);
        let mut sites = Sites::new(spec, key);
        let table = context.site_table;
        if table.cells > 0 {
            let middle = Rect::around(table.center, 0.0).cells(0.0, per_metre).first;
            sites.tabulate(middle, table.cells)?;
        }
        Ok(Self { spec: spec.clone(), key, per_metre, widths, sites })
    }

    fn reach(&self) -> Option<&Rect> {
        None
    }

    fn landmarks(&self) -> Vec<[f64; 2]> {
        Vec::new()
    }

    fn bound(&self, below: Span) -> Span {
        below.plus(self.spec.tiers[0], self.spec.tiers[self.spec.tiers.len() - 1])
    }

    #[inline(always)]
    fn apply<P: Places>(&self, places: &mut P, ground: &mut [Ground<P::L>], scratch: &mut [P::L]) {
        let count = ground.len();
        let scratch = &mut scratch[..5 * count];
        for (field, sums) in self.spec.fields(self.key).iter().zip(scratch.chunks_mut(count)) {
            places.sum_octaves(field, Plain, sums.as_chunks_mut().0);
        }
        let (xs, rest) = scratch.split_at_mut(count);
        let (zs, rest) = rest.split_at_mut(count);
        let (crags_x, rest) = rest.split_at_mut(count);
        let (crags_z, edges) = rest.split_at_mut(count);
        let ([cliff, scree, ramp], bias, per_metre) =
            (self.widths, self.spec.edges.bias, self.per_metre);
        for n in 0..count {
            let [x, z] = places.at(n);
            let edge = edges[n] + bias;
            let (buried, eased) = (smoothstep(edge + 1.0), smoothstep(edge));
            let craggy = (eased * RAMP_SMOOTHING).complement();
            xs[n] = (x + (xs[n] + crags_x[n] * craggy)) * per_metre;
            zs[n] = (z + (zs[n] + crags_z[n] * craggy)) * per_metre;
            // The crags are spent, and their room is reused.
            crags_x[n] = eased.squared() * (ramp - cliff) + cliff;
            crags_z[n] = buried * (scree - cliff) + eased * (ramp - scree) + cliff;
        }
        let (face_widths, apron_widths) = (crags_x, crags_z);
        nearby::apply(
            &Lookup { layer: self, recent: places.recent_sites() },
            #[inline(always)]
            |n| [xs[n], zs[n], face_widths[n], apron_widths[n]],
            #[inline(always)]
            |items| {
                Rect::enclosing(
                    items,
                    #[inline(always)]
                    |n| [xs[n], zs[n]],
                )
            },
            ground,
        );
    }
}

impl Plateaus {
    /// The cells that overlap `area`, given in metres.
    pub fn cells_under(&self, area: &Rect) -> Cells {
        area.cells(0.0, self.per_metre)
    }

    pub fn site(&self, cell: [i64; 2]) -> Site {
        let position = self.sites.position(cell);
        let rank = self.sites.rank(cell, position, &[]);
        Site {
            cell,
            position: position.map(|cells| cells * self.spec.cell),
            tier: rank.tier,
            height: self.spec.tiers[rank.tier as usize],
            roughness: rank.roughness,
        }
    }

    /// `distances` is room for one number per site.
    #[inline(always)]
    fn blend<L: Lanes>(
        &self,
        sites: &[Candidate],
        distances: &mut [L],
        [x, z, face_width, apron_width]: [L; 4],
        ground: &mut Ground<L>,
    ) {
        let mut nearest = x.splat(f64::INFINITY);
        for (site, distance) in sites.iter().zip(&mut *distances) {
            *distance = (x - site.position[0]).squared() + (z - site.position[1]).squared();
            nearest = distance.lesser(nearest);
        }
        let face_reach = (nearest + face_width).at_most(self.spec.radius.squared());
        let apron_reach = (nearest + apron_width).at_most(self.spec.radius.squared());
        let zero = x.splat(0.0);
        let (mut face, mut face_weight) = (zero, zero);
        let (mut apron, mut apron_weight, mut roughness) = (zero, zero, zero);
        for (site, &distance) in sites.iter().zip(&*distances) {
            let narrow = (face_reach - distance).at_least(0.0).squared().squared();
            let wide = (apron_reach - distance).at_least(0.0).squared().squared();
            face = face + narrow * site.height;
            face_weight = face_weight + narrow;
            apron = apron + wide * site.height;
            apron_weight = apron_weight + wide;
            roughness = roughness + wide * site.roughness;
        }
        let per_weight = x.splat(1.0) / apron_weight;
        let face = face / face_weight;
        let debris = apron * per_weight - face;
        ground.height = ground.height + (face + debris.greater(debris * SHOULDER));
        ground.roughness = roughness * per_weight;
        ground.scree = debris.at_least(0.0);
    }
}

/// The layer, with the cache of the places that it is applied to.
struct Lookup<'a> {
    layer: &'a Plateaus,
    recent: &'a [Recent],
}

impl Cellular<4> for Lookup<'_> {
    type Thing = Candidate;

    #[inline(always)]
    fn cells(&self, extent: &Rect) -> Cells {
        extent.cells(self.layer.spec.radius + sieve::MARGIN, 1.0)
    }

    #[inline(always)]
    fn gather(&self, cells: Cells, extent: &Rect, near: &mut Near<Candidate>) {
        let mut all = Near::new();
        cells.for_each(
            #[inline(always)]
            |cell| all.push((cell, self.layer.sites.position(cell))),
        );
        let ([_, _, ramp], positions) =
            (self.layer.widths, all.iter().map(|&(_, position)| position));
        let sieve = Sieve::new(positions, extent, self.layer.spec.radius, ramp);
        for &(cell, position) in &all {
            if sieve.keeps(position) {
                let rank = self.layer.sites.rank(cell, position, self.recent);
                let height = self.layer.spec.tiers[rank.tier as usize];
                near.push(Candidate { position, height, roughness: rank.roughness });
            }
        }
    }

    #[inline(always)]
    fn shape<L: Lanes>(
        &self,
        near: &[Candidate],
        extent: &Rect,
        input: impl Fn(usize) -> [L; 4],
        ground: &mut [Ground<L>],
    ) {
        // A face is never wider than its apron.
        let mut widest = input(0)[3];
        for n in 1..ground.len() {
            widest = widest.greater(input(n)[3]);
        }
        let positions = near.iter().map(|site| site.position);
        let sieve = Sieve::new(positions, extent, self.layer.spec.radius, widest.greatest());
        let (mut sites, mut distances) = (Near::new(), Near::new());
        for site in near {
            if sieve.keeps(site.position) {
                sites.push(*site);
                distances.push(widest);
            }
        }
        for (n, ground) in ground.iter_mut().enumerate() {
            self.layer.blend(&sites, &mut distances, input(n), ground);
        }
    }
}
