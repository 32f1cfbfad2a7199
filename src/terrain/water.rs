//! One query for all kinds of water. Whatever meets water asks here, and knows no kind.

use super::drainage::Drainage;
use super::drainage::waters::Stream;
use super::evaluate;
use super::layers::Layer;
use super::layers::hollow::Hollow;
use super::layers::lake::Lake;
use super::layers::river::{Placed, River};
use crate::budget::Budget;
use crate::error::Result;
use crate::math::{Lanes, Rect};

/// Flatter ground counts as this steep, when the way to a shore is judged from the height over it.
const LEAST_SLOPE: f64 = 0.1;
/// What a question to a body of water costs under a mask, in octaves of noise for each of the mask's.
const MASK_WEIGHT: u32 = 4;
/// What a question to drained land costs, in octaves of noise.
const DRAINED_WORK: u32 = 16;
/// The places of a rim that are handed over together, and what each costs for an octave's worth of work.
const RIM_RUN: usize = 4096;
const RIM_STEPS: u64 = 20;

/// Water that stands over the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Water {
    /// The height of its surface, in metres.
    pub level: f64,
    /// From there down to the finished ground, in metres. It is above 0.
    pub depth: f64,
    /// The way that it flows, as a unit vector along x and z. It is 0 in still water.
    pub flow: [f64; 2],
}

/// One river, lake or sea. It has a *basin*, and stands wherever the ground there is below its level.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    kind: Kind<'a>,
    /// Layers whose heights are its mask's strengths, and what they cost. It ends where they are 0.
    mask: Option<(&'a [Layer], u32)>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    River(&'a River),
    Sea(f64),
    Lake(&'a Lake),
    Hollow(&'a Hollow),
    /// Its basin is the whole plane.
    Drained(&'a Drainage),
}

impl Layer {
    pub fn water(&self) -> Option<Body<'_>> {
        let kind = match self.unmasked() {
            Self::River(river) => Kind::River(river),
            Self::Sea(sea) => Kind::Sea(sea.level),
            Self::Lake(lake) => Kind::Lake(lake),
            Self::Hollow(hollow) => Kind::Hollow(hollow),
            Self::Drainage(drainage) => Kind::Drained(drainage),
            _ => return None,
        };
        let mask = match self {
            Self::Masked(own) => own.reading.as_deref().map(|layers| (layers, own.work)),
            _ => None,
        };
        Some(Body { kind, mask })
    }
}

impl<'a> Body<'a> {
    pub fn is_masked(&self) -> bool {
        self.mask.is_some()
    }

    fn is_unmasked(&self, at: [f64; 2]) -> bool {
        self.mask.is_none_or(|(layers, _)| evaluate::height(layers, at) > 0.0)
    }

    /// Its level at a place in its basin, whatever the ground there.
    #[inline]
    pub fn level_at(&self, at: [f64; 2]) -> Option<f64> {
        match self.kind {
            Kind::River(river) => river.level_at(at).filter(|_| self.is_unmasked(at)),
            Kind::Drained(drainage) => self.is_unmasked(at).then(|| drainage.surface(at).0),
            _ => self.beside(at, 0.0).map(|[level, _]| level),
        }
    }

    /// The same, without the streams of drained land, which may be too narrow for any samples to find.
    #[inline]
    pub fn broad_level_at(&self, at: [f64; 2]) -> Option<f64> {
        match self.kind {
            Kind::Drained(_) => self.beside(at, 0.0).map(|[level, _]| level),
            _ => self.level_at(at),
        }
    }

    /// One of those streams, if its water is within `range` of a place.
    pub fn stream(&self, at: [f64; 2], range: f64) -> Option<Stream> {
        self.drainage()?.stream(at, range).filter(|_| self.is_unmasked(at))
    }

    pub fn drainage(&self) -> Option<&'a Drainage> {
        if let Kind::Drained(drainage) = self.kind { Some(drainage) } else { None }
    }

    /// The way that it flows at a place in its basin.
    fn flow(&self, at: [f64; 2]) -> [f64; 2] {
        match self.kind {
            Kind::Drained(drainage) => drainage.surface(at).1.into(),
            Kind::River(river) => river.flow(at),
            Kind::Sea(_) | Kind::Lake(_) | Kind::Hollow(_) => [0.0; 2],
        }
    }

    /// As [`Waters::distance`].
    #[inline]
    fn distance(&self, [x, y, z]: [f64; 3], slope: f64, range: f64) -> Option<f64> {
        let run = |level: f64| (y - level) / slope.at_least(LEAST_SLOPE);
        match self.kind {
            Kind::Drained(drainage) => self.is_unmasked([x, z]).then(|| {
                let [still, from_river] = drainage.nearness([x, z]);
                run(still).lesser(from_river)
            }),
            _ => self.beside([x, z], range).map(|[level, outside]| run(level).greater(outside)),
        }
    }

    /// Its level beside a place, and how far that is outside its basin, unless it is `range` or more.
    #[inline]
    pub fn beside(&self, at: [f64; 2], range: f64) -> Option<[f64; 2]> {
        let found = match self.kind {
            Kind::River(river) => river.beside(at, range)?,
            Kind::Sea(level) => [level, f64::NEG_INFINITY],
            Kind::Drained(drainage) => [drainage.still(at), f64::NEG_INFINITY],
            _ if !self.may_touch(Rect::around(at, range)) => return None,
            Kind::Lake(lake) => [lake.level, lake.outside(at)],
            Kind::Hollow(hollow) => [hollow.level, hollow.outside(at)],
        };
        (found[1] < range && self.is_unmasked(at)).then_some(found)
    }

    /// The rectangle around its basin, if that has an end.
    pub fn reach(&self) -> Option<Rect> {
        match self.kind {
            Kind::River(river) => river.reach,
            Kind::Sea(_) | Kind::Drained(_) => None,
            Kind::Lake(lake) => Some(lake.reach),
            Kind::Hollow(hollow) => Some(hollow.reach),
        }
    }

    /// Whether its basin may reach into `area`.
    pub fn may_touch(&self, area: Rect) -> bool {
        match self.kind {
            Kind::River(river) => river.may_touch(area),
            _ => self.reach().is_none_or(|reach| reach.touches(&area)),
        }
    }

    /// The course that it flows along. Still water has none.
    pub fn course(&self) -> Option<&'a River> {
        if let Kind::River(river) = self.kind { Some(river) } else { None }
    }

    /// Whether a route must bridge its course at this place, though it may be too narrow to be seen.
    pub fn needs_bridge(&self, placed: &Placed<f64>, ground: impl FnOnce([f64; 2]) -> f64) -> bool {
        self.course().is_some_and(|river| {
            let middle = river.middle(placed.t);
            river.is_always_bridged
                || self.level_at(middle).is_some_and(|level| level > ground(middle))
        })
    }

    /// Gives `take` runs of places along the edge of its basin, in order, each as x, its level and z.
    /// A river gives those near its origin, and `near` some areas. The sea and drained land have no edge.
    pub fn rim(
        &self,
        apart: f64,
        near: &[Rect],
        budget: &Budget,
        take: &mut dyn FnMut(&[[f64; 3]]) -> Result<()>,
    ) -> Result<()> {
        let mut in_runs = |places: &mut dyn Iterator<Item = [f64; 3]>| loop {
            let mut run: Vec<_> = (&mut *places).take(RIM_RUN).collect();
            if run.is_empty() {
                return Ok(());
            }
            budget.spend_on(run.len(), RIM_STEPS * (4 + self.work()))?;
            run.retain(|&[x, _, z]| self.is_unmasked([x, z]));
            take(&run)?;
        };
        let at = |level: f64| move |[x, z]: [f64; 2]| [x, level, z];
        match self.kind {
            Kind::River(river) => {
                budget.spend_on(near.len(), RIM_STEPS)?;
                river.stretches(near).into_iter().try_for_each(|[from, to]| {
                    let ts = (0..=((to - from) / apart) as u64).map(|n| from + n as f64 * apart);
                    in_runs(
                        &mut [1.0, -1.0]
                            .into_iter()
                            .flat_map(|side| ts.clone().map(move |t| river.bank(t, side))),
                    )
                })
            }
            Kind::Sea(_) | Kind::Drained(_) => Ok(()),
            Kind::Lake(lake) => in_runs(&mut lake.rim(apart).map(at(lake.level))),
            Kind::Hollow(hollow) => in_runs(&mut hollow.rim().into_iter().map(at(hollow.level))),
        }
    }

    /// Its level, if that may be higher than all the ground.
    pub fn highest(&self) -> Option<f64> {
        match self.kind {
            Kind::River(river) => Some(river.highest()),
            Kind::Sea(level) => Some(level),
            Kind::Lake(_) | Kind::Hollow(_) | Kind::Drained(_) => None,
        }
    }

    /// What one question to it costs, in octaves of noise.
    pub fn work(&self) -> u64 {
        let still = if self.drainage().is_some() { DRAINED_WORK } else { 2 };
        let own = self.course().map_or(still, River::counted_work);
        u64::from(own + self.mask.map_or(0, |(_, work)| MASK_WEIGHT * work))
    }
}

/// Some bodies of water.
#[derive(Clone, Default)]
pub struct Waters<'a>(pub Vec<Body<'a>>);

impl<'a> Waters<'a> {
    pub fn of(layers: &'a [Layer]) -> Self {
        Self(layers.iter().filter_map(Layer::water).collect())
    }

    /// Those of `layers` that may touch `area`.
    pub fn near(layers: &'a [Layer], area: Rect) -> Self {
        Self(layers.iter().filter_map(Layer::water).filter(|body| body.may_touch(area)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What one question to them all costs, in octaves of noise.
    pub fn work(&self) -> u64 {
        self.0.iter().map(Body::work).sum()
    }

    /// The highest of the levels that `level` gives at a place, and its body.
    #[inline]
    fn highest_by(&self, level: impl Fn(&Body) -> Option<f64>) -> Option<(f64, Body<'a>)> {
        let levels = self.0.iter().filter_map(|body| Some((level(body)?, *body)));
        levels.reduce(|highest, other| if other.0 > highest.0 { other } else { highest })
    }

    /// The highest level at a place and its body, whatever the ground there.
    #[inline]
    pub fn highest(&self, at: [f64; 2]) -> Option<(f64, Body<'a>)> {
        self.highest_by(|body| body.level_at(at))
    }

    /// The same, by [`Body::broad_level_at`].
    #[inline]
    pub fn highest_broad(&self, at: [f64; 2]) -> Option<(f64, Body<'a>)> {
        self.highest_by(|body| body.broad_level_at(at))
    }

    /// The highest water at a place, if it stands over the ground there.
    #[inline]
    pub fn over(&self, at: [f64; 2], ground: impl FnOnce() -> f64) -> Option<Water> {
        let (level, body) = self.highest(at)?;
        let depth = level - ground();
        (depth > 0.0).then(|| Water { level, depth, flow: body.flow(at) })
    }

    /// About how far a place is from a shore, if within `range`: below 0 under water. It is the run in
    /// which ground of this `slope` would fall to the water, and at least the way to the basin.
    #[inline]
    pub fn distance(&self, at: [f64; 3], slope: f64, range: f64) -> f64 {
        self.0
            .iter()
            .filter_map(|body| body.distance(at, slope, range))
            .fold(f64::INFINITY, f64::lesser)
    }
}
