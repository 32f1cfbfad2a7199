//! Water and routes, painted over the colours of a heightfield's samples.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::shading::{Colour, mix};
use crate::error::{Result, try_filled};
use crate::math::{Lanes, Rect, even};
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::route::section::Section;
use crate::terrain::layers::drawn_site::DrawnSite;
use crate::world::Heightfield;
use crate::world::World;

const SHALLOW: Colour = [0.42, 0.68, 0.74];
const DEEP: Colour = [0.13, 0.36, 0.58];
const RIVER: Colour = [0.25, 0.52, 0.78];
const PAD: Colour = [0.86, 0.42, 0.34];
const OUTLINE: Colour = [0.30, 0.16, 0.14];
const PLATFORM: Colour = [0.98, 0.84, 0.25];
const TURNOUT: Colour = [0.10, 0.72, 0.80];
const MARKER: Colour = [0.85, 0.10, 0.15];
/// A river is drawn if it drains this many pixels.
const SMALLEST_RIVER: f64 = 700.0;
/// Rivers are drawn on a map of up to this many regions across.
const WIDEST_WITH_RIVERS: f64 = 8.0;
/// Water of these metres has half of the deep colour.
const HALF_DEEP: f64 = 2.0;
/// Lines are at least this share of the map's width to each side, and never under a pixel.
const THINNEST: f64 = 1.0 / 600.0;

/// One stroke along all stretches of a section.
struct Pen {
    section: Section,
    colour: Colour,
    /// In half widths of the line.
    radius: f64,
    dashed: bool,
    /// The only style of track that it draws.
    only: Option<TrackStyle>,
}

/// From the lowest to the highest.
const PENS: [Pen; 7] = [
    Pen {
        section: Section::Tunnel,
        colour: [1.0, 1.0, 1.0],
        radius: 0.8,
        dashed: false,
        only: None,
    },
    Pen {
        section: Section::Tunnel,
        colour: [0.30, 0.20, 0.55],
        radius: 0.8,
        dashed: true,
        only: None,
    },
    Pen {
        section: Section::Open,
        colour: [0.17, 0.16, 0.17],
        radius: 1.0,
        dashed: false,
        only: None,
    },
    Pen {
        section: Section::Open,
        colour: [0.99, 0.90, 0.58],
        radius: 0.62,
        dashed: false,
        only: Some(TrackStyle::Road),
    },
    Pen {
        section: Section::Open,
        colour: [0.96, 0.96, 0.96],
        radius: 0.45,
        dashed: true,
        only: Some(TrackStyle::Rail),
    },
    Pen {
        section: Section::Bridge,
        colour: [0.17, 0.10, 0.08],
        radius: 1.7,
        dashed: false,
        only: None,
    },
    Pen {
        section: Section::Bridge,
        colour: [0.92, 0.32, 0.16],
        radius: 1.2,
        dashed: false,
        only: None,
    },
];

/// Paints the water, and raises `surface` to it if that is given.
pub fn paint_water(
    world: &World,
    field: &Heightfield,
    colours: &mut [Colour],
    mut surface: Option<&mut [f64]>,
) {
    let (waters, columns) = (world.waters_near(field.grid().extent()), field.size()[0]);
    for ((colour, &ground), n) in colours.iter_mut().zip(field.heights()).zip(0..) {
        let at = field.grid().position(n % columns, n / columns);
        if let Some(water) = waters.over(at, || ground) {
            let depth = (water.depth / (water.depth + HALF_DEEP)) as f32;
            *colour = mix(*colour, mix(SHALLOW, DEEP, depth), 0.55 + 0.45 * depth);
            if let Some(surface) = &mut surface {
                surface[n as usize] = surface[n as usize].greater(water.level);
            }
        }
    }
}

/// Draws the rivers of drained land as lines, as most are narrower than a sample.
pub fn paint_rivers(world: &World, field: &Heightfield, colours: &mut [Colour]) -> Result<()> {
    let (area, step) = (field.grid().extent(), field.step());
    let Some(law) = world.drainage().map(|own| own.law()) else { return Ok(()) };
    if area.span() > WIDEST_WITH_RIVERS * law.region_side() {
        return Ok(());
    }
    let (mut cover, least) =
        (try_filled(0.0, colours.len(), "picture")?, SMALLEST_RIVER * (step / 1000.0).squared());
    for river in world.thinned_rivers(area.grown(2.0 * step), least, step)? {
        world.budget().spend_on(river.points.len(), 200)?;
        for ends in
            river.points.windows(2).filter(|ends| !ends[0].is_still && ends[0].width < 3.0 * step)
        {
            let [from, to] = [ends[0], ends[1]]
                .map(|own| (DVec3::from(own.position).xz() - DVec2::from(area.min)) / step);
            // The smallest fade out, and the largest are at least a pixel wide.
            let half = (0.5 * ends[0].width / step)
                .greater((0.17 * (ends[0].area / least).sqrt().sqrt()).at_most(0.9) - 0.2);
            let heading = (to - from).normalize_or(DVec2::X);
            dab(
                from.midpoint(to).into(),
                heading.into(),
                [0.5 * from.distance(to) + 0.4, half],
                field.size(),
                &mut cover,
            );
        }
    }
    for (colour, cover) in colours.iter_mut().zip(cover) {
        *colour = mix(*colour, RIVER, 0.9 * cover);
    }
    Ok(())
}

/// Paints the stretches whose section is `shown`, with their platforms, turnouts and markers, and the sites.
pub fn paint_routes(
    world: &World,
    field: &Heightfield,
    shown: impl Fn(Section) -> bool,
    colours: &mut [Colour],
) -> Result<()> {
    if world.routes().is_empty() && world.drawn_sites().next().is_none() {
        return Ok(());
    }
    let mut cover = try_filled(0.0, colours.len(), "picture")?;
    let mut ink = |ink: Colour, trace: &dyn Fn(&mut [f32])| {
        trace(&mut cover);
        for (colour, cover) in colours.iter_mut().zip(&mut cover) {
            *colour = mix(*colour, ink, std::mem::take(cover));
        }
    };
    let (line, routes) = (world.line(), world.routes());
    let pose =
        |route: usize, s| shown(routes[route].section_at(s)).then(|| routes[route].curve().pose(s));
    if world.drawn_sites().next().is_some() {
        for (colour, more) in [(OUTLINE, 1.0), (PAD, 0.0)] {
            ink(colour, &|cover| {
                world.drawn_sites().for_each(|site| pad(field, site, more, cover))
            });
        }
    }
    if !line.platforms().is_empty() {
        ink(PLATFORM, &|cover| {
            for own in line.platforms() {
                let length = own.to - own.from;
                for pose in even([own.from, own.to], field.step().at_least(length / 1e3))
                    .into_iter()
                    .filter_map(|s| pose(own.route, s))
                {
                    let width = own.width_at(routes, &pose);
                    let middle = pose.beside(own.side.sign() * (own.edge + 0.5 * width));
                    spot(
                        field,
                        middle,
                        pose.heading,
                        [length / 1e3, 0.5 * width],
                        [1.0, 4.0],
                        cover,
                    );
                }
            }
        });
    }
    for pen in PENS.iter().filter(|pen| shown(pen.section)) {
        ink(pen.colour, &|cover| {
            let drawn = routes
                .iter()
                .filter(|route| pen.only.is_none_or(|style| style == route.spec().track.style));
            drawn.for_each(|route| pen.trace(route, field, cover));
        });
    }
    if !line.turnouts().is_empty() {
        ink(TURNOUT, &|cover| {
            for pose in line.turnouts().iter().filter_map(|own| pose(own.through, own.s)) {
                spot(field, pose.beside(0.0), pose.heading, [1.0; 2], [1.5; 2], cover);
            }
        });
    }
    // From far off, they would hide the track.
    if !line.markers().is_empty() && field.step() <= 2.0 {
        ink(MARKER, &|cover| {
            for own in line.markers().iter().filter(|own| pose(own.route, own.s).is_some()) {
                spot(
                    field,
                    [own.position[0], own.position[2]],
                    [1.0, 0.0],
                    [0.5; 2],
                    [1.0; 2],
                    cover,
                );
            }
        });
    }
    Ok(())
}

/// Covers a site, and some `more` pixels around it.
fn pad(field: &Heightfield, site: &DrawnSite, more: f64, cover: &mut [f32]) {
    let (grid, step) = (field.grid(), field.step());
    let around = Rect::around(site.center().into(), site.extent() + (more + 1.0) * step);
    grid.each_sample(around, |n, at| {
        let inside = more + 1.0 - site.outside(at.into()) / step;
        cover[n] = f64::from(cover[n]).greater(inside.at_most(1.0)) as f32;
    });
}

/// Covers a rectangle of at least `half` metres, and `least` widths of the thinnest line.
fn spot(
    field: &Heightfield,
    middle: [f64; 2],
    heading: [f64; 2],
    half: [f64; 2],
    least: [f64; 2],
    cover: &mut [f32],
) {
    let (corner, step, columns) =
        (field.grid().position(0, 0), field.step(), f64::from(field.size()[0]));
    let half = [0, 1].map(|n| {
        (half[n] / step).at_most(columns).greater(least[n] * (columns * THINNEST).at_least(1.0))
    });
    dab(
        [0, 1].map(|axis| (middle[axis] - corner[axis]) / step),
        heading,
        half,
        field.size(),
        cover,
    );
}

impl Pen {
    /// Raises each sample's `cover` to the share of it that the line hides.
    fn trace(&self, route: &Route, field: &Heightfield, cover: &mut [f32]) {
        let ([columns, rows], step) = (field.size(), field.step());
        let map = Rect {
            min: field.grid().position(0, 0),
            max: field.grid().position(columns - 1, rows - 1),
        };
        // In pixels. The line is half as wide as the formation, so that its edges show.
        let thinnest = (f64::from(columns) * THINNEST).at_least(1.0);
        let half = (0.25 * route.spec().formation.width / step)
            .at_most(f64::from(columns))
            .greater(thinnest);
        let (radius, stride) = (half * self.radius, (0.1 * half).at_least(0.5) * step);
        for stretch in route.sections().iter().filter(|stretch| stretch.section == self.section) {
            let mut s = stretch.from;
            while s < stretch.to {
                let pose = route.curve().pose(s);
                let away = map.gap_squared(&Rect::around(pose.beside(0.0), 0.0)).sqrt()
                    - (radius + 2.0) * step;
                let in_gap =
                    self.dashed && ((s - stretch.from) / (4.0 * half * step)) as u64 % 2 == 1;
                if away <= 0.0 && !in_gap {
                    let middle = [0, 1].map(|axis| (pose.beside(0.0)[axis] - map.min[axis]) / step);
                    dab(
                        middle,
                        pose.heading,
                        [stride / step + 0.5, radius],
                        [columns, rows],
                        cover,
                    );
                }
                s += stride.greater(away);
            }
        }
    }
}

/// Covers a rectangle of pixels that reaches `half[0]` along `heading` and `half[1]` across it.
fn dab(middle: [f64; 2], heading: [f64; 2], half: [f64; 2], size: [u32; 2], cover: &mut [f32]) {
    let reach = half[0] + half[1] + 1.0;
    let [columns, rows] =
        [0, 1].map(|n| (middle[n] - reach) as u32..size[n].min((middle[n] + reach + 1.0) as u32));
    for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
        let (dx, dz) = (f64::from(column) - middle[0], f64::from(row) - middle[1]);
        let (along, across) =
            (dx * heading[0] + dz * heading[1], dz * heading[0] - dx * heading[1]);
        let inside = (half[0] - along.abs()).lesser(half[1] - across.abs()) + 0.5;
        let cover = &mut cover[(row * size[0] + column) as usize];
        *cover = f64::from(*cover).greater(inside.at_most(1.0)) as f32;
    }
}
