//! Which track leads where.

use glam::{DVec2, DVec3};

use super::Line;
use super::junction::Turnout;
use super::part::{Link, Part};
use crate::budget::Budget;
use crate::error::{Error, Result, shown};
use crate::math::{Lanes, sort_by_number};
use crate::route::Route;
use crate::route::fittings::TrackStyle;
use crate::route::junctions::contacts::{STEP, sight};

/// How far an end may miss the track that it joins, in metres.
pub const MAX_MISS: f64 = 0.02;
/// The sine of the most by which their headings may differ: 2°.
pub const MAX_KINK: f64 = 0.035;
/// The most tracks that one walk may enter.
const MAX_LEGS: u32 = 1_000_000;

/// Two tracks that meet end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Join {
    /// Their indices.
    pub routes: [usize; 2],
    /// For each, whether it is its end that meets the other, and not its start.
    pub at_end: [bool; 2],
}

/// A place on the network, and a way to face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackPlace {
    /// A route's index.
    pub route: usize,
    /// The distance along it.
    pub s: f64,
    /// Whether it faces the route's start.
    pub backward: bool,
}

impl TrackPlace {
    /// 1 if it faces the route's end, and else −1.
    pub(crate) fn way(&self) -> f64 {
        if self.backward { -1.0 } else { 1.0 }
    }
}

/// Why a walk along the network ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// It has gone all the way.
    Arrived,
    /// The track ends.
    End,
    /// It came from behind to the turnout of this index, which is set for the other road.
    Against(u32),
}

/// Where a walk along the network ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrival {
    /// The place.
    pub place: TrackPlace,
    /// The metres that it did not go.
    pub left: f64,
    /// Why it went no further.
    pub halt: Halt,
}

/// What happens at a place to someone who faces one way.
#[derive(Clone, Copy, Debug)]
enum Event {
    /// The turnout's toe: in reverse, it leads there.
    Facing(u32, TrackPlace),
    /// The turnout's frog: it must be in this position.
    Trailing(u32, bool),
    /// The route's end leads there.
    Leads(TrackPlace),
    Ends,
}

/// One route's events for one way, by their distances in that way: negative towards the start.
#[derive(Debug)]
pub struct Way(Vec<(f64, Event)>);

/// How an end meets another track.
#[derive(Clone, Debug)]
pub enum Meeting {
    Join(Join),
    Turnout(Box<Turnout>),
}

/// Refuses an end that does not meet the `other` track, or not smoothly. Where a version 2 road meets
/// another at an angle, or rails meet a road, nothing leads on: that is a junction, or the rails' end.
pub fn meet(
    routes: &[Route],
    own: usize,
    at_end: bool,
    other: usize,
    budget: &Budget,
) -> Result<Option<Meeting>> {
    let (route, track, name) = (&routes[own], &routes[other], shown(routes[other].name()));
    let refuse = |cause: String| Err(Error::input("", cause));
    if own == other || route.is_closed() {
        return refuse("a route cannot join itself, and a loop has no ends".into());
    }
    let is_relative = route.spec().is_relative() || track.spec().is_relative();
    let rails = [route, track].map(|own| own.spec().track.style == TrackStyle::Rail);
    let is_free = route.corrections().junctions && rails != [true; 2];
    if is_relative && !is_free {
        return refuse("a `relative` spline moves with the seed, and joins nothing".into());
    }
    let pose = route.curve().pose(if at_end { route.length() } else { 0.0 });
    budget.spend_with(|| track.curve().nearest_steps(pose.position, DVec3::ONE))?;
    let (s, position, miss) = track.curve().nearest(pose.position, DVec3::ONE);
    if is_free {
        let seen = sight(track.curve(), pose.position, budget)?;
        let rise = (seen.pose.position.y - pose.position.y).abs();
        // The heights of a `relative` spline are not known without a seed.
        if seen.apart > 0.5 * track.formation()[0] || (rise > STEP && !is_relative) {
            let apart = seen.apart;
            return refuse(format!(
                "misses the middle of `{name}` by {apart:.3} m, and by {rise:.3} m in height; end it on \
                 the formation, within {STEP} m of height"
            ));
        }
        let sine = DVec2::from(pose.heading).perp_dot(track.curve().pose(s).heading.into());
        let is_at_end = !track.is_closed() && s.lesser(track.length() - s) <= MAX_MISS;
        if rails != [false; 2] || miss > MAX_MISS || sine.abs() > MAX_KINK || !is_at_end {
            return Ok(None);
        }
    }
    if miss > MAX_MISS {
        let rise = (position.y - pose.position.y).abs();
        return refuse(format!("misses `{name}` by {miss:.3} m, {rise:.3} of them in height"));
    }
    let ([x, z], [along_x, along_z]) = (pose.heading, track.curve().pose(s).heading);
    if (x * along_z - z * along_x).abs() > MAX_KINK {
        let hint = if rails == [false; 2] { "; roads may from version 2 on" } else { "" };
        return refuse(format!("meets `{name}` at an angle of over 2°{hint}"));
    }
    let backward = (x * along_x + z * along_z < 0.0) != at_end;
    // It leaves the other's end outward, or else runs beside it at first.
    let room = if backward { s } else { track.length() - s };
    if room <= MAX_MISS && !track.is_closed() {
        return Ok(Some(Meeting::Join(Join { routes: [own, other], at_end: [at_end, !backward] })));
    }
    if is_free {
        return Ok(None);
    }
    let [ours, theirs] = [route, track].map(|own| own.spec().track);
    if ours.style == TrackStyle::Rail && (ours.style, ours.gauge) != (theirs.style, theirs.gauge) {
        return refuse(format!("`{name}` has another `track.style` or `track.gauge`"));
    }
    let s = if room <= MAX_MISS { track.length() - s } else { s };
    let turnout = Turnout::new(routes, [other, own], s, [backward, at_end], budget)?;
    Ok(Some(Meeting::Turnout(turnout.into())))
}

/// The track that each end of a route is to meet, and the key that says so.
pub fn links(route: &Route) -> Result<[Option<(&str, &'static str)>; 2]> {
    let (spec, mut ends) = (route.spec(), [None; 2]);
    if let Some(turnout) = &spec.turnout {
        ends[usize::from(turnout.backward)] = Some((turnout.on.as_str(), "turnout"));
        ends[usize::from(!turnout.backward)] = turnout.to.as_deref().map(|to| (to, "turnout.to"));
    }
    let joins = [(&spec.joins.start, "joins.start"), (&spec.joins.end, "joins.end")];
    for (end, (name, key)) in ends.iter_mut().zip(joins) {
        if let Some(name) = name
            && end.replace((name, key)).is_some()
        {
            return Err(Error::input(key, "this end has its `turnout` already"));
        }
    }
    Ok(ends)
}

/// Where one enters a route of some `length` at one of its ends.
fn entering(route: usize, at_end: bool, length: f64) -> TrackPlace {
    TrackPlace { route, s: if at_end { length } else { 0.0 }, backward: at_end }
}

impl Line {
    /// Adds the joins and the turnouts of the `part` of the route whose index is `own`.
    pub(super) fn connect(&mut self, routes: &[Route], own: usize, part: &Part) -> Result<()> {
        for &Link { ref meeting, at_end, key, .. } in &part.links {
            // Whether that end led nowhere before.
            let mut lead = |route: usize, at_end: bool, to: TrackPlace| match self.leads[route]
                [usize::from(at_end)]
            .replace(to)
            {
                Some(old) if old != to => {
                    let name = shown(routes[route].name());
                    let cause = format_args!("that end of `{name}` leads to another track already");
                    Err(Error::input(key, cause))
                }
                old => Ok(old.is_none()),
            };
            match meeting {
                Meeting::Join(join) => {
                    let (other, its_end) = (join.routes[1], join.at_end[1]);
                    lead(other, its_end, entering(own, at_end, part.length))?;
                    // Both tracks may name each other.
                    if lead(own, at_end, entering(other, its_end, routes[other].length()))? {
                        self.joins.push(*join);
                    }
                }
                Meeting::Turnout(turnout) => {
                    let (route, s, backward) = (turnout.through, turnout.s, !turnout.backward);
                    lead(own, at_end, TrackPlace { route, s, backward })?;
                    self.turnouts.push(Turnout::clone(turnout));
                }
            }
        }
        Ok(())
    }

    /// Where a route's start or its end leads, if anywhere.
    pub(crate) fn lead(&self, route: usize, at_end: bool) -> Option<TrackPlace> {
        self.leads[route][usize::from(at_end)]
    }

    #[inline]
    fn ways(&self) -> &[[Way; 2]] {
        self.ways.get_or_init(|| self.list_events())
    }

    fn list_events(&self) -> Vec<[Way; 2]> {
        let end = |route: usize, at_end| entering(route, at_end, self.parts[route].length);
        let mut ways: Vec<_> =
            self.parts.iter().map(|_| [Way(Vec::new()), Way(Vec::new())]).collect();
        let mut add = |route: usize, s: f64, backward: bool, event| {
            ways[route][usize::from(backward)].0.push((if backward { -s } else { s }, event));
        };
        for (turnout, n) in self.turnouts.iter().zip(0..) {
            let Turnout { through, branch, s, backward, at_end, clear, .. } = *turnout;
            add(through, s, backward, Event::Facing(n, end(branch, at_end)));
            add(through, clear[0], !backward, Event::Trailing(n, false));
            add(branch, clear[1], !at_end, Event::Trailing(n, true));
        }
        for (route, at_end) in (0..self.parts.len()).flat_map(|n| [(n, false), (n, true)]) {
            let round = self.parts[route].is_closed.then(|| end(route, !at_end));
            let lead = self.leads[route][usize::from(at_end)].or(round);
            add(route, end(route, at_end).s, !at_end, lead.map_or(Event::Ends, Event::Leads));
        }
        ways.iter_mut().flatten().for_each(|way| sort_by_number(&mut way.0, |event| event.0 + 0.0));
        ways
    }

    /// Goes `distance` metres from a place. The turnouts whose indices are in `reversed` lead to
    /// their branches. What lies exactly at the arrival is left for the next walk.
    ///
    /// # Errors
    /// If the place is not on the network, an index is no turnout's, or `distance` is below 0, not
    /// a number, or enters over a million tracks.
    pub fn follow(&self, from: TrackPlace, distance: f64, reversed: &[u32]) -> Result<Arrival> {
        let refuse = |place, cause: String| Err(Error::argument(place, cause));
        let Some(&(length, _)) = self.ways().get(from.route).and_then(|ways| ways[0].0.last())
        else {
            return refuse(
                "route",
                format!("{} is past the {} routes", from.route, self.parts.len()),
            );
        };
        if !(0.0..=length).contains(&from.s) {
            return refuse("s", format!("{} is not from 0 to {length}", from.s));
        }
        if !(0.0..=f64::MAX).contains(&distance) {
            return refuse("distance", format!("{distance} is not a distance of 0 or more"));
        }
        if let Some(n) = reversed.iter().find(|&&n| n as usize >= self.turnouts.len()) {
            return refuse("reversed", format!("{n} is past the {} turnouts", self.turnouts.len()));
        }
        let (mut place, mut left) = (from, distance);
        for _ in 0..MAX_LEGS {
            let goal = place.way() * place.s + left;
            let at = |s: f64| TrackPlace { s: place.way() * s + 0.0, ..place };
            match self.leg(place, goal, |n| reversed.contains(&n)) {
                (s, Ok(next)) => (place, left) = (next, goal - s),
                (s, Err(halt)) => return Ok(Arrival { place: at(s), left: goal - s, halt }),
            }
        }
        Err(Error::limit("distance", format_args!("enters over the limit of {MAX_LEGS} tracks")))
    }

    /// How far one gets along the track of `place`, up to `goal`, and where that leads or why it does
    /// not. Both distances are in the way that it faces.
    #[inline]
    pub(crate) fn leg(
        &self,
        place: TrackPlace,
        goal: f64,
        is_reversed: impl Fn(u32) -> bool,
    ) -> (f64, std::result::Result<TrackPlace, Halt>) {
        let (events, start) =
            (&self.ways()[place.route][usize::from(place.backward)].0, place.way() * place.s);
        for &(s, event) in &events[events.partition_point(|event| event.0 < start)..] {
            let onward = match event {
                _ if goal <= s => break,
                Event::Facing(n, _) if !is_reversed(n) => continue,
                Event::Trailing(n, wanted) if is_reversed(n) == wanted => continue,
                Event::Trailing(n, _) => Err(Halt::Against(n)),
                Event::Ends => Err(Halt::End),
                Event::Facing(_, next) | Event::Leads(next) => Ok(next),
            };
            return (s, onward);
        }
        (goal, Err(Halt::Arrived))
    }
}
