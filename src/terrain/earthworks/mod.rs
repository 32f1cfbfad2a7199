//! What routes do to the ground: cuttings, embankments, and the cover over tunnels.

pub mod chord;
pub mod corridor;
pub mod strip;

use crate::error::{Result, try_push};
use crate::math::forest::Origins;
use crate::math::tan_degrees;
use crate::route::Route;
use crate::route::junctions::meeting::Infill;
use crate::route::section::{Section, Stretch};
use crate::route::spec::{RouteSpec, Style};
use chord::{Chord, CrossSection, End};
use corridor::Corridor;
use strip::{Level, Strip};

/// Slopes fade over the last of this many parts of their reach.
const FADE_PARTS: f64 = 3.0;
/// The rise per metre of the mound that gives a tunnel its cover.
const COVER_RISE: f64 = 1.0;

/// The cross-section of a route's open track.
pub fn open_section(spec: &RouteSpec) -> CrossSection {
    let (half_width, works) = (0.5 * spec.formation.width, &spec.earthworks);
    let (rises, reach, per_fade) = match works.style {
        Style::Slopes => {
            let rises = [works.fill, works.cut].map(|degrees| Some(tan_degrees(degrees)));
            (rises, works.reach, FADE_PARTS / works.reach)
        }
        Style::Blend => ([Some(0.0); 2], works.blend, 1.0 / works.blend),
        Style::None => ([None; 2], 0.0, 1.0),
    };
    CrossSection { half_width, rises, reach, per_fade }
}

/// What a stretch does to the ground, if anything.
fn work(spec: &RouteSpec, stretch: &Stretch) -> Option<(CrossSection, Level)> {
    let (open, formation) = (open_section(spec), Level::Banked(-spec.formation.depth));
    let cover = spec.tunnel.cover;
    match stretch.section {
        _ if spec.earthworks.style == Style::None => None,
        Section::Open => Some((open, formation)),
        Section::Bridge => stretch
            .trim
            .then_some((CrossSection { rises: [None, open.rises[1]], ..open }, formation)),
        Section::Tunnel => {
            // The mound is whole down to the route's height, and fades below it.
            let (rises, reach, per_fade) = ([Some(COVER_RISE), None], 2.0 * cover, 1.0 / cover);
            Some((CrossSection { rises, reach, per_fade, ..open }, Level::Above(cover)))
        }
    }
}

/// The earthworks of `routes`, whose sections are settled. They share what an `earlier` corridor has.
pub fn earthworks(routes: &[Route], earlier: Option<(&Corridor, Origins)>) -> Result<Corridor> {
    Corridor::in_parts(routes.len(), earlier, "routes", |index| {
        let (route, mut chords) = (&routes[index], Vec::new());
        let stretches = route.runs();
        let several = stretches.len() > 1;
        for (n, stretch) in stretches.iter().enumerate() {
            let Some((section, level)) = work(route.spec(), stretch) else { continue };
            let is_inner = [n > 0, n + 1 < stretches.len()];
            let stops = [0, 1].map(|end| match is_inner[end] || (several && route.is_closed()) {
                true => Some(0.0),
                false => route.run_on()[end],
            });
            let span = [stretch.from, stretch.to];
            let strip = Strip { curve: route.curve(), section, level, span, stops };
            strip.add_to(&mut chords).map_err(|error| error.under(route.place()))?;
        }
        let open = route.meetings().iter().filter(|own| route.section_at(own.s) == Section::Open);
        for infill in open.flat_map(|own| &own.infill) {
            try_push(&mut chords, corner_chord(infill, open_section(route.spec())), route.place())?;
        }
        Ok(chords)
    })
}

/// A piece of the ground under a junction's corner.
fn corner_chord(infill: &Infill, open: CrossSection) -> Chord {
    let heading = (infill.ends[1] - infill.ends[0]).normalize().into();
    let [from, to] = [0, 1].map(|n| {
        let [level, cross_slope] = infill.levels[n];
        End { at: infill.ends[n].into(), heading, level, cross_slope, hardness: 1.0 }
    });
    Chord::new(from, to, CrossSection { half_width: infill.half_width, ..open })
}
