//! The areas that a plan keeps out of, and the one that it keeps within.

use glam::DVec2;

use super::brief::Limit;
use crate::math::{Lanes, Pair, Rect};
use crate::route::plan::{Avoid, PlanSpec};
use crate::terrain::layers::Layer;

struct Area {
    corners: Vec<DVec2>,
    /// With half of the formation.
    radius: f64,
    bounds: Rect,
    /// For a pad: the places on its edge at which the plan comes to it, each with the metres
    /// about it in which the fence is open.
    doors: Vec<(DVec2, f64)>,
}

/// The metres that a formation keeps from a pad that it does not serve.
const PAD_MARGIN: f64 = 4.0;

pub struct Fences {
    areas: Vec<Area>,
    within: Option<Rect>,
}

fn from_edge(point: DVec2, [a, b]: [DVec2; 2]) -> f64 {
    let share = (point - a).dot(b - a) / a.distance_squared(b).at_least(1e-18);
    point.distance(a + (b - a) * share.at_least(0.0).at_most(1.0))
}

impl Area {
    fn new(corners: Vec<DVec2>, radius: f64) -> Self {
        let bounds = Rect::enclosing(0..corners.len(), |n| corners[n].to_array()).grown(radius);
        Self { corners, radius, bounds, doors: Vec::new() }
    }

    fn with_doors(self, doors: Vec<DVec2>, reach: f64) -> Self {
        Self { doors: doors.into_iter().map(|at| (at, reach)).collect(), ..self }
    }

    /// How far a line stays clear of it. Below 0 it does not, and the less the deeper its end lies.
    fn gap(&self, line @ [from, to]: [DVec2; 2]) -> f64 {
        let is_in_door =
            |&(door, reach): &(DVec2, f64)| line.iter().any(|end| end.distance(door) < reach);
        if self.doors.iter().any(is_in_door) {
            return f64::MAX;
        }
        let (mut least, mut of_end, mut is_inside) = (f64::MAX, f64::MAX, false);
        for (n, &a) in self.corners.iter().enumerate() {
            let b = self.corners[(n + 1) % self.corners.len()];
            let sides = |[p, q]: [DVec2; 2], ends: [DVec2; 2]| {
                ends.both(|own| (q - p).perp_dot(own - p) > 0.0)
            };
            let ([first, second], [third, fourth]) = (sides([a, b], line), sides(line, [a, b]));
            of_end = of_end.lesser(from_edge(to, [a, b]));
            least = match first != second && third != fourth {
                true => 0.0,
                false => least.lesser(from_edge(a, line)).lesser(from_edge(from, [a, b])),
            };
            is_inside ^= (a.y > to.y) != (b.y > to.y) && second == (b.y > a.y);
        }
        (if is_inside { -of_end } else { least.lesser(of_end) }) - self.radius
    }
}

impl Fences {
    pub fn new(plan: &PlanSpec, half_width: f64) -> Self {
        let area = |own: &Avoid| Area::new(own.outline(), own.radius + half_width);
        let within = plan.within.map(|[min, max]| Rect { min: min.0, max: max.0 });
        Self { areas: plan.avoid.iter().map(area).collect(), within }
    }

    /// With the pads of some `layers` in `area`, but for those that one of the `gates` lies within.
    pub fn with_pads(
        mut self,
        layers: &[Layer],
        gates: &[DVec2],
        area: Rect,
        half_width: f64,
    ) -> Self {
        let (sites, margin) = (
            layers.iter().filter_map(Layer::objectives).flat_map(|own| &*own.sites),
            PAD_MARGIN + half_width,
        );
        for site in sites.filter(|site| {
            site.has_pad && area.touches(&Rect::around(site.center().into(), site.extent()))
        }) {
            let doors: Vec<_> = gates
                .iter()
                .copied()
                .filter(|&at| site.outside(at) <= margin + PAD_MARGIN)
                .collect();
            let is_inside =
                |&at: &DVec2| site.outside(at + (at - site.center()).normalize_or(DVec2::X)) == 0.0;
            if doors.iter().any(is_inside) {
                continue;
            }
            let corner =
                |[x, z]: [f64; 2]| site.turn().global(x * site.size[0], z * site.size[1]).into();
            self.areas.push(
                match site.is_round {
                    true => Area::new(vec![site.center()], site.extent() + margin),
                    false => Area::new(
                        [[0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5]].map(corner).into(),
                        margin,
                    ),
                }
                .with_doors(doors, margin + PAD_MARGIN),
            );
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.areas.is_empty() && self.within.is_none()
    }

    /// Around each avoided area.
    pub fn bounds(&self) -> impl Iterator<Item = Rect> {
        self.areas.iter().map(|area| area.bounds)
    }

    /// What [`Fences::breach`] costs.
    pub fn steps(&self, line: [DVec2; 2], margin: f64) -> u64 {
        let around = Rect::enclosing(0..2, |n| line[n].to_array()).grown(margin);
        let corners =
            |area: &Area| if area.bounds.touches(&around) { area.corners.len() } else { 0 };
        self.areas.iter().map(|area| 4 + 30 * corners(area) as u64).sum()
    }

    /// By how many metres a line comes nearer than `margin` to where it must not be, if it does.
    pub fn breach(&self, line: [DVec2; 2], margin: f64) -> Option<(f64, Limit)> {
        let around = Rect::enclosing(0..2, |n| line[n].to_array()).grown(margin);
        let near = self.areas.iter().filter(|area| area.bounds.touches(&around));
        let inside = near.map(|area| margin - area.gap(line)).fold(0.0, f64::greater);
        let outside = self.within.map_or(0.0, |Rect { min, max }| {
            (DVec2::from(min) - line[1]).max(line[1] - DVec2::from(max)).max_element() + margin
        });
        let (depth, limit) =
            if inside >= outside { (inside, Limit::Avoid) } else { (outside, Limit::Within) };
        (depth > 0.0).then_some((depth, limit))
    }

    /// Where a point lies that no route may reach.
    pub fn name_at(&self, at: DVec2) -> Option<String> {
        let area = self.areas.iter().position(|area| area.gap([at; 2]) < 0.0);
        let outside = self.breach([at; 2], 0.0).map(|_| "outside `within`".to_owned());
        area.map(|n| format!("in `avoid[{n}]`, or within half the formation's width of it"))
            .or(outside)
    }
}
