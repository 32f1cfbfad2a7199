//! Where one track leaves another: its blades and its frog, found from the two curves.

use std::sync::Arc;

use glam::DVec3;

use super::spec::Side;
use crate::budget::Budget;
use crate::error::{Error, Result, shown};
use crate::math::Lanes;
use crate::route::Route;
use crate::route::alignment::element::DEGREES;

/// The metres between samples of the branch, at standard gauge.
const STEP: f64 = 0.2;
const MAX_STEPS: u32 = 2000;
/// How far the blades' toes move, at standard gauge, in metres.
const THROW: f64 = 0.16;
/// At standard gauge, in metres: no blade starts before the roads have parted by the first, nor ends
/// before the rails' heads are the second apart, which lets a flange pass the open one.
const PARTED: [f64; 2] = [1e-4, 0.065];
/// The room for a wheel's flange beside a rail, at standard gauge, in metres.
pub const FLANGEWAY: f64 = 0.045;

/// Where a branch leaves a through track. In its normal position it leads along the through track,
/// and in reverse to the branch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turnout {
    /// The branch's name and its end, as in `siding#start`.
    pub name: String,
    /// The through track's index.
    pub through: usize,
    /// The distance along it at which the branch leaves.
    pub s: f64,
    /// Whether the branch leaves towards the through track's start.
    pub backward: bool,
    /// The side of the through track to which it goes.
    pub side: Side,
    /// The branch's index.
    pub branch: usize,
    /// Whether it is the branch's end that meets the through track, and not its start.
    pub at_end: bool,
    /// The distance along the through track of the frog's point.
    pub frog: f64,
    /// The distances along the through track and along the branch at which their rails have parted.
    pub clear: [f64; 2],
    /// The heels of the through track's blade and of the branch's.
    pub pivots: [[f64; 3]; 2],
    /// The unit axis about which the blades turn.
    pub axis: [f64; 3],
    /// The degrees by which both turn from normal to reverse, by the right-hand rule.
    pub swing: f64,
    pub(crate) steel: Steel,
}

/// The turnout in the through track's frame: metres along it from the start, and towards the branch.
#[derive(Clone, Debug, PartialEq)]
pub struct Steel {
    /// The middle of the branch's rail that crosses the through track's.
    crossing: Arc<[[f64; 2]]>,
    /// The blades' toes and heels.
    pub blades: [f64; 2],
}

impl Steel {
    /// Interpolates the other coordinate, where the one on `axis` is `at`.
    fn across(&self, axis: usize, at: f64) -> f64 {
        let inner = &self.crossing[1..self.crossing.len() - 1];
        let n = inner.iter().position(|point| point[axis] > at).unwrap_or(inner.len());
        let ([a, b], other) = ([self.crossing[n], self.crossing[n + 1]], 1 - axis);
        a[other] + (b[other] - a[other]) * ((at - a[axis]) / (b[axis] - a[axis]).at_least(1e-12))
    }

    /// How far aside the crossing rail is.
    pub fn aside(&self, along: f64) -> f64 {
        self.across(0, along)
    }

    /// Where the crossing rail has come so far aside.
    pub fn along(&self, aside: f64) -> f64 {
        self.across(1, aside).at_least(0.0).at_most(self.crossing[self.crossing.len() - 1][0])
    }
}

impl Turnout {
    /// The through track's distance, some metres into the turnout.
    pub(crate) fn distance(&self, along: f64) -> f64 {
        if self.backward { self.s - along } else { self.s + along }
    }

    /// The branch's end lies on the through track at `s`, and leaves it `backward` or not.
    pub(super) fn new(
        routes: &[Route],
        [through, branch]: [usize; 2],
        s: f64,
        [backward, at_end]: [bool; 2],
        budget: &Budget,
    ) -> Result<Self> {
        let (main, road) = (&routes[through], &routes[branch]);
        let (rail, way) = (&main.fittings().rail, if backward { -1.0 } else { 1.0 });
        let (step, length) = (STEP * rail.scale, road.length());
        let on_road = |metres: f64| if at_end { length - metres } else { metres };
        // The branch's own right is the through track's if they run the same way.
        let hand = if backward == at_end { 1.0 } else { -1.0 };
        let seen = |metres: f64, aside: f64| {
            let point = road.curve().pose_at(on_road(metres)).place(hand * aside, 0.0);
            let (at, position, _) = main.curve().nearest(point, DVec3::ONE);
            [way * (at - s), (point - position).dot(main.curve().pose(at).right)]
        };
        let steps = || {
            (0..MAX_STEPS.min((length / step) as u32 + 2))
                .map(|n| (f64::from(n) * step).at_most(length))
                .take_while(|&metres| {
                    let point = || road.curve().position_at(on_road(metres));
                    budget.spend_with(|| main.curve().nearest_steps(point(), DVec3::ONE)).is_ok()
                })
        };
        let too_short = || {
            let cause = format_args!(
                "its rails do not cross those of `{}` before one of them ends or starts again, nor \
                 within {:.0} m",
                shown(main.name()),
                f64::from(MAX_STEPS) * step
            );
            Error::input("", cause)
        };
        let parted =
            steps().map(|metres| seen(metres, 0.0)[1]).find(|aside| aside.abs() > rail.center);
        let side = Side::of(parted.ok_or_else(too_short)?);
        let (mut crossing, mut clear) = (Vec::<[f64; 2]>::new(), None);
        for metres in steps() {
            let [along, aside] = seen(metres, -side.sign() * rail.center);
            let point = [along, side.sign() * aside];
            if crossing.last().is_some_and(|last| along <= last[0]) {
                break;
            }
            crossing.push(point);
            if point[1] >= rail.center + rail.base {
                clear = Some([s + way * along, on_road(metres)]);
                break;
            }
        }
        let clear = clear.filter(|_| crossing.len() > 2).ok_or_else(too_short)?;
        let (first, mut steel) =
            (crossing[0][1], Steel { crossing: crossing.into(), blades: [0.0; 2] });
        let [toe, heel] = [PARTED[0] * rail.scale, rail.head + PARTED[1] * rail.scale]
            .map(|by| steel.along(first + by));
        let own =
            road.spec().turnout.as_ref().map(|spec| spec.dimensions(road.spec().track.gauge).blade);
        let blade = own.unwrap_or(heel - toe).at_least(0.01 * step);
        let heel = heel.greater((toe + blade).at_most(steel.along(0.0)));
        let toe = toe.greater(heel - blade).lesser(heel - 0.01 * step);
        steel.blades = [toe, heel];
        let pose = main.curve().pose_at(s + way * heel).lifted();
        Ok(Self {
            name: format!("{}#{}", road.name(), if at_end { "end" } else { "start" }),
            through,
            s,
            backward,
            side,
            branch,
            at_end,
            frog: s + way * steel.along(rail.center - rail.head),
            clear,
            pivots: [rail.center, steel.aside(heel)]
                .map(|x| pose.place(side.sign() * x, 0.0).into()),
            axis: pose.up.into(),
            swing: -side.sign() * way * (THROW * rail.scale / (heel - toe)).at_most(0.5) * DEGREES,
            steel,
        })
    }
}
