//! A turnout's steelwork and bearers. No two of its rails overlap: each is planed where it would.
//!
//! All is measured in the through track's frame: along it from the turnout's start, and aside
//! towards the branch. The two stock rails are the tracks' own.

use glam::{DVec2, DVec3};

use super::builder::Builder;
use super::part::{Material, Part};
use super::track::STEEL;
use super::worksite::{Builders, Work};
use crate::math::{Lanes, even, sin_cos_degrees};
use crate::route::curve::{Curve, Pose};
use crate::route::fittings::{SLEEPER, TrackStyle};
use crate::route::line::junction::{FLANGEWAY, Turnout};
use crate::route::rail::Rail;
use crate::world::World;

/// At standard gauge, in metres: the longest straight piece of rail, how far a wing rail goes on
/// beside the frog, how far a check rail reaches each way, and the bearers' spacing.
const PIECE: f64 = 1.0;
const WING: f64 = 0.1;
const CHECK: f64 = 1.8;
const BEARERS: f64 = 0.6;
const UNBOUNDED: f64 = 1e9;

/// Where a rail's middle is, and the least and the most that any of it may be.
type Room = [f64; 3];

struct Works<'a> {
    turnout: &'a Turnout,
    curve: &'a Curve,
    rail: &'a Rail,
}

impl Works<'_> {
    fn pose(&self, along: f64) -> Pose {
        self.curve.pose_at(self.turnout.distance(along)).lifted()
    }

    /// A rail through some places along the turnout. `room` is also given a corner's half width.
    fn strand(&self, builder: &mut Builder, places: &[f64], room: &dyn Fn(f64, f64) -> Room) {
        let side = self.turnout.side.sign();
        let ring = |along: f64| -> Vec<DVec3> {
            let pose = self.pose(along);
            let corner = |at: &DVec2| {
                let [middle, least, most] = room(along, at.x.abs());
                pose.place(side * (middle + side * at.x).at_least(least).at_most(most), at.y)
            };
            self.rail.corners.iter().map(corner).collect()
        };
        let mut all: Vec<_> = places
            .windows(2)
            .flat_map(|pair| even([pair[0], pair[1]], PIECE * self.rail.scale))
            .collect();
        all.dedup();
        // Its corners go anticlockwise when seen from the track's start.
        if !self.turnout.backward {
            all.reverse();
        }
        let rings: Vec<_> = all.into_iter().map(ring).collect();
        builder.paint(STEEL, 1.0);
        rings.windows(2).for_each(|pair| builder.band(&pair[0], &pair[1]));
        let (first, end, last) = (&rings[0], &rings[rings.len() - 1], self.rail.corners.len() - 1);
        for n in 0..last / 2 {
            builder.face(&[last - n, last - n - 1, n + 1, n].map(|k| first[k]));
            builder.face(&[n, n + 1, last - n - 1, last - n].map(|k| end[k]));
        }
    }

    /// Returns the through track's blade and the branch's, both closed.
    fn steel(&self, builder: &mut Builder) -> [Builder; 2] {
        let (steel, &Rail { center, head, scale, .. }) = (&self.turnout.steel, self.rail);
        let (way, [toe, heel]) = (head + FLANGEWAY * scale, steel.blades);
        let [throat, nose, wing] =
            [-way, -head, WING * scale].map(|aside| steel.along(center + aside));
        let clear = (self.turnout.clear[0] - self.turnout.s).abs();
        let crossing = |along| steel.aside(along);
        let between = |along| 0.5 * (center + crossing(along));
        // The branch's stock rail, seen at the slant at which it runs.
        let stock = |along: f64| {
            let slant = (crossing(along + 0.1) - crossing(along - 0.1)) / 0.2;
            crossing(along) + 2.0 * center * (1.0 + slant * slant).sqrt()
        };
        // Each runs from its blade to the throat, and on as a wing rail beside the other's line.
        let through = |along, half: f64| {
            let wing = crossing(along) + way;
            [center.greater(wing), between(along).greater(wing - 0.5 * way), stock(along) - half]
        };
        let branch = |along, half: f64| {
            [
                crossing(along).lesser(center - way),
                half - center,
                between(along).lesser(center - 0.5 * way),
            ]
        };
        let rails: [&dyn Fn(f64, f64) -> Room; 2] = [&through, &branch];
        rails.into_iter().for_each(|room| self.strand(builder, &[heel, throat, wing], room));
        self.strand(builder, &[nose, clear], &|along, _| {
            [center, center - 0.5 * way, between(along)]
        });
        self.strand(builder, &[nose, clear], &|along, _| {
            [crossing(along), between(along), crossing(along) + 0.5 * way]
        });
        let checked = [nose - CHECK * scale, (nose + CHECK * scale).at_most(clear)];
        self.strand(builder, &checked, &|_, half| [way - center, half - center, UNBOUNDED]);
        self.strand(builder, &checked, &|along, half| {
            [stock(along) - way, -UNBOUNDED, stock(along) - half]
        });
        rails.map(|room| {
            let mut blade = Builder::default();
            blade.anchor = builder.anchor;
            self.strand(&mut blade, &[toe, heel], room);
            blade
        })
    }

    /// Long sleepers under both roads.
    fn bearers(&self, builder: &mut Builder) {
        let &Rail { center, scale, sleepers, .. } = self.rail;
        let (side, clear) =
            (self.turnout.side.sign(), (self.turnout.clear[0] - self.turnout.s).abs());
        for pair in even([0.0, clear], BEARERS * scale).windows(2) {
            let along = 0.5 * (pair[0] + pair[1]);
            let (pose, reach) = (self.pose(along), 1.31 * scale);
            let ends = [-reach, self.turnout.steel.aside(along) + center + reach];
            let ends = ends.map(|x| pose.place(side * x, sleepers - 0.12 * scale));
            builder.paint([92, 70, 54], 0.9).beam(ends, [0.25 * scale, 0.14 * scale]);
        }
    }
}

/// Builds what is fixed, and returns the blades in their normal position.
pub fn turnout(world: &World, turnout: &Turnout, builders: &mut Builders) -> Vec<Part> {
    let [route, branch] = [turnout.through, turnout.branch].map(|n| &world.routes()[n]);
    if branch.spec().track.style != TrackStyle::Rail {
        return Vec::new();
    }
    let works = Works { turnout, curve: route.curve(), rail: &route.fittings().rail };
    if route.fittings().along.iter().any(|own| own.model == SLEEPER) {
        works.bearers(builders.on(Work::Bearers));
    }
    let mut blades = works.steel(builders.on(Work::Rails)).map(|builder| builder.mesh);
    // The branch's blade stands open.
    let (pivot, axis) = (DVec3::from(turnout.pivots[1]), DVec3::from(turnout.axis));
    let [sine, cosine] = sin_cos_degrees(-turnout.swing);
    let turned = |way: DVec3| {
        way * cosine + axis.cross(way) * sine + axis * (axis.dot(way) * (1.0 - cosine))
    };
    blades[1]
        .positions
        .iter_mut()
        .for_each(|at| *at = (pivot + turned(DVec3::from(*at) - pivot)).into());
    blades[1]
        .normals
        .iter_mut()
        .for_each(|own| *own = super::single(turned(own.map(f64::from).into())));
    let part = |((mesh, road), pivot)| Part {
        pivot: Some(pivot),
        ..Part::new(format!("blade_{road}:{}", turnout.name), Material::Steel, mesh)
    };
    blades.into_iter().zip(["through", "branch"]).zip(turnout.pivots).map(part).collect()
}
