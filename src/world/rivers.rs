//! What a world with a `drainage` layer can tell: its rivers, its culverts, its overview and its cache.

use glam::{DVec2, Vec3Swizzles};

use super::World;
use super::blocks::Block;
use crate::error::{Result, try_push};
use crate::math::{Rect, check_within, even};
use crate::route::culvert::Culvert;
use crate::route::section::Section;
use crate::terrain::build::{Setting, build_on, no_routes};
use crate::terrain::drainage::Drainage;
use crate::terrain::drainage::cache::LandCache;
use crate::terrain::drainage::rivers::River;
use crate::terrain::drainage::waters::Stream;
use crate::terrain::layers::sites::SiteTable;

/// The straight pieces in which a route is searched for streams, in metres.
const PIECE: f64 = 2.0;
/// They are moved on by these metres, so that none ends at a round distance, where a recipe may put a stream.
const STAGGER: f64 = 0.0137;
/// The strides in which a culvert's end is looked for, and the longest half of one, in metres.
const STRIDE: f64 = 0.5;
const LONGEST_HALF: f64 = 60.0;

impl World {
    pub(crate) fn drainage(&self) -> Option<&Drainage> {
        Drainage::of(self.layers())
    }

    /// Whether it has a `drainage` layer.
    pub fn is_drained(&self) -> bool {
        self.drainage().is_some()
    }

    /// The rivers of its `drainage` layer that drain at least `least_area` km² within `area`. Each is given
    /// from where it first enters the area to where it last leaves it. Without that layer there are none.
    ///
    /// # Errors
    /// If `area` is inside out or over 32 regions wide, `least_area` is below 0, or there are over
    /// 16,777,216 points.
    pub fn rivers(&self, area: Rect, least_area: f64) -> Result<Vec<River>> {
        area.check("area")?;
        check_within("least_area", least_area, [0.0, 1e12])?;
        self.thinned_rivers(area, least_area, 0.0)
    }

    /// The same, with points up to about some metres `apart`.
    pub(crate) fn thinned_rivers(
        &self,
        area: Rect,
        least_area: f64,
        apart: f64,
    ) -> Result<Vec<River>> {
        let Some(drainage) = self.drainage() else { return Ok(Vec::new()) };
        // Points are a quarter of the lattice's step apart.
        let stride = 1 << ((4.0 * apart / drainage.law().step()) as u32).clamp(1, 16).ilog2();
        self.budget().outcome("rivers", drainage.rivers(area, least_area, stride, self.budget()))
    }

    /// Where its routes' open track passes over streams, by route and distance.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn culverts(&self) -> Result<Vec<Culvert>> {
        let mut all = Vec::new();
        for block in self.blocks()?.all() {
            self.culverts_of(block)?
                .into_iter()
                .try_for_each(|own| try_push(&mut all, own, "culverts"))?;
        }
        self.budget().outcome("culverts", Ok(all))
    }

    pub(crate) fn culverts_of(&self, block: &Block) -> Result<Vec<Culvert>> {
        let mut culverts = Vec::new();
        let Some(drainage) = self.drainage().filter(|_| block.section == Section::Open) else {
            return Ok(culverts);
        };
        let route = &self.routes()[block.route];
        for span in even(block.span.map(|s| s + STAGGER), PIECE).windows(2) {
            let ends = [span[0], span[1]].map(|s| route.curve().position_at(s));
            self.probe().pay_lone(ends[0].xz().into(), 1)?;
            if let Some((share, stream)) = drainage.crossing(ends.map(|end| end.xz())) {
                let at = ends[0].lerp(ends[1], share).xz();
                // Without earthworks, or in a cutting, nothing covers the stream.
                if self.probe().height(at.into()) > stream.level {
                    let diameter = Culvert::diameter_for(stream.width);
                    let ends = [-1.0, 1.0].map(|way| self.culvert_end(at, &stream, way, diameter));
                    culverts.push(Culvert {
                        route: block.route,
                        s: span[0] + share * (span[1] - span[0]),
                        ends,
                        diameter,
                    });
                }
            }
        }
        Ok(culverts)
    }

    /// Follows a stream up (−1) or down (1) from under a route, until the embankment no longer covers a pipe.
    fn culvert_end(&self, mut at: DVec2, stream: &Stream, way: f64, diameter: f64) -> [f64; 3] {
        let mut here = *stream;
        for _ in 0..(LONGEST_HALF / STRIDE) as u32 {
            if self.probe().height(at.into()) < here.level + 0.1 * diameter {
                break;
            }
            at += here.direction * (way * STRIDE);
            here = self.drainage().and_then(|own| own.stream(at.into(), STRIDE)).unwrap_or(here);
        }
        [at.x, here.level + 0.25 * diameter, at.y]
    }

    /// A world that shows this one's land from afar, for wide maps and far horizons. Its `drainage` has the
    /// same rivers, but only the coarsest gullies, so wide areas are much quicker to solve. It has
    /// no sites, routes, scatter or patches.
    ///
    /// It is approximate: its hills may be tens of metres off, and a later release may change it.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn overview(&self) -> Result<Self> {
        let (recipe, budget) = (self.recipe().land_alone(self.budget())?, self.budget());
        let plain = Setting::plain(self.seed(), SiteTable::default(), budget);
        let setting = Setting { overview_of: self.drainage(), ..plain };
        let layers = build_on(&[], recipe.steps(), setting, &mut no_routes)?;
        Self::from_parts(&recipe, self.seed(), layers, Vec::new(), None, budget)
    }

    /// Sets how many bytes of solved land it keeps: 128 MB at first. Its clones, its overviews and the worlds
    /// that are changed from it share that cache. The size changes the speed, never the bits. A few MB are
    /// kept whatever it is.
    pub fn set_cache_size(&self, bytes: u64) {
        self.drainage().inspect(|own| own.cache().resize(bytes));
    }

    /// How full that cache is. Without a `drainage` layer, all is 0.
    pub fn land_cache(&self) -> LandCache {
        self.drainage().map(|own| own.cache().usage()).unwrap_or_default()
    }
}
