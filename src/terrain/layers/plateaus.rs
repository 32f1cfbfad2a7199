//! Plateaus: Voronoi cells at a few heights, joined by cliffs, scree and ramps.
//!
//! A site's weight falls with how much farther it is than the nearest site, and is exactly zero
//! past the edge's width or the radius. Heights are blended twice: narrowly for the rock face, and
//! widely for the apron. Below an edge the apron is the higher of the two, and shows as scree.

use arrayvec::ArrayVec;

use super::kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
use super::order::Tiers;
use super::plateaus_spec::{EdgesSpec, PlateausSpec};
use super::sieve::{MAX_CELLS, Sieve};
use super::sites::{Ranks, Site, Sites};
use crate::error::Result;
use crate::math::hash::{cell_hashes, pair_hashes, row_hashes};
use crate::math::{Cells, LANES, Lanes, Rect, apart, smoothstep};
use crate::terrain::evaluate::cells::{Passed, Search};
use crate::terrain::evaluate::octaves::Plain;

/// How much of the apron's rounding shows above an edge.
const SHOULDER: f64 = 0.2;
/// How much of the crags a ramp loses.
const RAMP_SMOOTHING: f64 = 0.85;
/// The most cells that one place searches, at the widest `radius`.
const OWN_CELLS: usize = 56;
/// What one search of the sieve costs, over what a patch that is one cell longer costs each item.
const SIEVE_COST: f64 = 8.0;
/// About one in this many of the sites that a place searches has weight there.
const WEIGHED_SHARE: usize = 3;
/// Places share a search if that has at most this many times the cells of one place's search.
const MOST_SHARED: usize = 3;

/// A `plateaus` layer under one seed.
#[derive(Clone, Debug)]
pub struct Plateaus {
    pub spec: PlateausSpec,
    key: u32,
    per_metre: f64,
    /// Of cliff, scree and ramp: how far a site's squared distance, in cells, may pass the least
    /// before its weight ends. Most of the drop then falls within the recipe's width.
    widths: [f64; 3],
    search: Search,
    pub sites: Sites,
}

/// For each item: its warped x and z in cells, and the widths of its face and of its apron.
type Probes<'a, L> = [&'a [L]; 4];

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
        Ok(Self {
            spec: spec.clone(),
            key,
            per_metre,
            widths,
            search: Search::new(spec.radius),
            sites,
        })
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
        places.sum_octaves(&self.spec.fields(self.key), Plain, scratch.as_chunks_mut().0);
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
        self.shape(places.wide(), [xs, zs, crags_x, crags_z], ground);
    }
}

impl Plateaus {
    /// As [`Search::unshared`], for places that lie so many metres `apart`.
    pub fn unshared(&self, apart: f64) -> f64 {
        self.search.unshared(apart * self.per_metre)
    }

    /// The cells that overlap `area`, given in metres.
    pub fn cells_under(&self, area: &Rect) -> Cells {
        area.cells(0.0, self.per_metre)
    }

    pub fn site(&self, cell: [i64; 2]) -> Site {
        let at = cell.map(|index| index as f64);
        let position = self.sites.position(at, cell_hashes(self.sites.site_key, at), 0);
        let [tier, roughness] = self.sites.tier_and_roughness(at);
        Site {
            cell,
            position: position.map(|cells| cells * self.spec.cell),
            tier: tier as u32,
            height: self.spec.tiers[tier as usize],
            roughness,
        }
    }

    /// Cuts the items into patches, and chooses a strategy for each by how far its places spread.
    #[inline(always)]
    fn shape<W: Lanes, L: Lanes>(&self, wide: W, probes: Probes<L>, ground: &mut [Ground<L>]) {
        apart!(wide, {
            let (count, mut ranks) = (ground.len(), Ranks::new(&self.sites));
            let whole = extent(probes);
            // Ranks are worked out ahead unless that takes more than the places would use. A lone
            // point must have those of all its cells.
            let own_cells = self.search.count().max(L::COUNT * self.search.count() / WEIGHED_SHARE);
            ranks.cover(wide, &self.search.window(&whole), count * own_cells);
            // Short patches keep few sites, and long ones need few searches.
            let length = (SIEVE_COST * count as f64 / whole.span().at_least(1e-3)).sqrt();
            let length = count.div_ceil(count.div_ceil((length as usize).max(2)));
            for (patch, ground) in ground.chunks_mut(length).enumerate() {
                let mut probes = probes;
                for numbers in &mut probes {
                    *numbers = &numbers[patch * length..][..ground.len()];
                }
                let extent = extent(probes);
                let window = self.search.window(&extent);
                let is_covered = ranks.cover(wide, &window, ground.len() * own_cells);
                let most_shared = MAX_CELLS.min(MOST_SHARED * self.search.count());
                if const { L::COUNT == 1 } || (is_covered && window.count() <= most_shared as f64) {
                    self.blend_shared(wide, extent, &ranks, probes, ground);
                } else if const { L::COUNT > 1 } {
                    for (n, ground) in ground.iter_mut().enumerate() {
                        let probe = [probes[0][n], probes[1][n], probes[2][n], probes[3][n]];
                        apart!(wide, self.blend_own(probe, is_covered.then_some(&ranks), ground));
                    }
                }
            }
        });
    }

    /// For places close together: sifts the sites once, and blends those that are left.
    #[inline(always)]
    fn blend_shared<W: Lanes, L: Lanes>(
        &self,
        wide: W,
        extent: Rect,
        ranks: &Ranks,
        [xs, zs, face_widths, apron_widths]: Probes<L>,
        ground: &mut [Ground<L>],
    ) {
        // A face is never wider than its apron.
        let mut widest = apron_widths[0];
        for &width in apron_widths {
            widest = widest.greater(width);
        }
        let (radius, mut sites) = (self.spec.radius, ArrayVec::new());
        let sieve = Sieve { sites: &self.sites, extent, radius, excess: widest.greatest() };
        sieve.sift(wide, &self.search.window(&extent), ranks, &mut sites);

        let mut distances = ArrayVec::<L, MAX_CELLS>::new();
        for _ in &sites {
            distances.push(widest);
        }
        for (n, ground) in ground.iter_mut().enumerate() {
            let (x, z, mut nearest) = (xs[n], zs[n], widest.splat(f64::INFINITY));
            for (site, distance) in sites.iter().zip(&mut distances) {
                *distance = (x - site.position[0]).squared() + (z - site.position[1]).squared();
                nearest = distance.lesser(nearest);
            }
            let mut blend = Blend::new(nearest, [face_widths[n], apron_widths[n]], radius);
            for (site, &distance) in sites.iter().zip(&distances) {
                blend.add(distance, [x.splat(site.rank[0]), x.splat(site.rank[1])]);
            }
            blend.finish(ground);
        }
    }

    /// For places far apart: each lane blends all the sites of its own cells. `ranks`, if given,
    /// holds those cells.
    #[inline(always)]
    fn blend_own<L: Lanes>(
        &self,
        [x, z, face_width, apron_width]: [L; 4],
        ranks: Option<&Ranks>,
        ground: &mut Ground<L>,
    ) {
        let (Search { columns, rows, .. }, key) = (self.search, self.sites.site_key);
        let [left, top] = self.search.first(x, z);
        let (mut distances, mut nearest) =
            (ArrayVec::<[L; 2], { OWN_CELLS / 2 }>::new(), x.splat(f64::INFINITY));
        let mut row = top;
        for _ in 0..rows {
            let (hashes, mut column) = (row_hashes(key, row), left);
            for _ in 0..columns / 2 {
                let hashes = pair_hashes(key, column.sides([0, 1]), hashes);
                let one = self.sites.position([column, row], hashes, 0);
                let two = self.sites.position([column + 1.0, row], hashes, 1);
                let one = (x - one[0]).squared() + (z - one[1]).squared();
                let two = (x - two[0]).squared() + (z - two[1]).squared();
                nearest = one.lesser(two).lesser(nearest);
                distances.push([one, two]);
                column = column + 2.0;
            }
            row = row + 1.0;
        }

        let mut blend = Blend::new(nearest, [face_width, apron_width], self.spec.radius);
        let Some(ranks) = ranks else {
            apart!(x, self.add_unranked([left, top], distances.as_flattened(), &mut blend));
            return blend.finish(ground);
        };
        let (starts, stride) =
            (ranks.window.number([left, top]).indices(), ranks.window.size[0] as usize);
        let ranks = ranks.all();
        // Each lane's ranks, from its first on. One length for all spares checks of bounds.
        let length = (rows - 1) * stride + columns;
        let mut own = [ranks; LANES];
        for (own, start) in own.iter_mut().zip(starts) {
            *own = &ranks[start..][..length];
        }
        for (row, distances) in distances.as_flattened().chunks_exact(columns).enumerate() {
            for (column, &distance) in distances.iter().enumerate() {
                let number = row * stride + column;
                blend.add(distance, x.gather_pairs(|lane| own[lane][number]));
            }
        }
        blend.finish(ground);
    }

    /// Adds each lane's sites to `blend`, and works out the ranks of only those that have weight.
    #[inline(always)]
    fn add_unranked<L: Lanes>(&self, [left, top]: [L; 2], distances: &[L], blend: &mut Blend<L>) {
        let (mut passed, mut ranks) = (Passed::<OWN_CELLS>::NONE, ArrayVec::<_, OWN_CELLS>::new());
        for (passed, distance) in passed.0.iter_mut().zip(distances) {
            *passed = distance.lanes_below(blend.reaches[0].greater(blend.reaches[1]));
            ranks.push([left.splat(0.0); 2]);
        }
        let mut list = ArrayVec::<u16, { OWN_CELLS * LANES }>::new();
        passed.list(distances.len() * LANES, &mut list);
        for numbers in list.chunks(LANES) {
            let number = |n: usize| usize::from(numbers[n.min(numbers.len() - 1)]);
            let cell = left.gather(|n| f64::from((number(n) / LANES) as u8));
            let [across, down] = self.search.starting_at([0.0; 2]).cell(cell);
            let column = left.gather(|n| left.lanes()[number(n) % LANES]) + across;
            let row = left.gather(|n| top.lanes()[number(n) % LANES]) + down;
            let mut found = [[0.0; 2]; LANES];
            self.sites.ranks([column, row], &mut found);
            for (n, [height, roughness]) in found.into_iter().enumerate() {
                let rank = &mut ranks[number(n) / LANES];
                rank[0].lanes_mut()[number(n) % LANES] = height;
                rank[1].lanes_mut()[number(n) % LANES] = roughness;
            }
        }
        for (&distance, &rank) in distances.iter().zip(&ranks) {
            blend.add(distance, rank);
        }
    }
}

#[inline(always)]
fn extent<L: Lanes>([xs, zs, ..]: Probes<L>) -> Rect {
    Rect::enclosing(
        0..xs.len(),
        #[inline(always)]
        |n| [xs[n], zs[n]],
    )
}

/// The weighted sums over the sites near one item.
struct Blend<L> {
    /// The squared distances at which the weights of the face and of the apron end.
    reaches: [L; 2],
    face: L,
    face_weight: L,
    apron: L,
    apron_weight: L,
    roughness: L,
}

impl<L: Lanes> Blend<L> {
    /// `nearest` is the squared distance of the nearest site.
    #[inline(always)]
    fn new(nearest: L, [face_width, apron_width]: [L; 2], radius: f64) -> Self {
        let face_reach = (nearest + face_width).at_most(radius.squared());
        let apron_reach = (nearest + apron_width).at_most(radius.squared());
        let zero = nearest.splat(0.0);
        Self {
            reaches: [face_reach, apron_reach],
            face: zero,
            face_weight: zero,
            apron: zero,
            apron_weight: zero,
            roughness: zero,
        }
    }

    /// Adds the next site, at a squared `distance`.
    #[inline(always)]
    fn add(&mut self, distance: L, [height, roughness]: [L; 2]) {
        let narrow = (self.reaches[0] - distance).at_least(0.0).squared().squared();
        let wide = (self.reaches[1] - distance).at_least(0.0).squared().squared();
        self.face = self.face + narrow * height;
        self.face_weight = self.face_weight + narrow;
        self.apron = self.apron + wide * height;
        self.apron_weight = self.apron_weight + wide;
        self.roughness = self.roughness + wide * roughness;
    }

    #[inline(always)]
    fn finish(&self, ground: &mut Ground<L>) {
        let per_weight = self.face.splat(1.0) / self.apron_weight;
        let face = self.face / self.face_weight;
        let debris = self.apron * per_weight - face;
        ground.height = ground.height + (face + debris.greater(debris * SHOULDER));
        ground.roughness = self.roughness * per_weight;
        ground.scree = debris.at_least(0.0);
    }
}
