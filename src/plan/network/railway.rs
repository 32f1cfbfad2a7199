//! Chooses the lines of a railway. They run from station to station, and branch only there.

use glam::DVec2;

use super::map::{Link, Source};
use super::station::Exit;
use super::ways::{Builder, Sketch};
use super::works::Works;
use crate::error::Result;
use crate::math::sets::Sets;
use crate::math::{Lanes, Rect, sort_by_number};
use crate::route::line::spec::Joins;

/// The most lines at one station.
const MOST_LINES: usize = 4;
/// A line leaves its station for the place that lies so many least radii along its way.
const GOAL: f64 = 6.0;
/// The share of the work that the stations take.
const STATIONS: f64 = 0.1;

/// How often it begins again, with other places for the stations of a line that has failed.
const RESTARTS: usize = 2;

/// A site that cannot be reached, and why.
type Stranded = (usize, String);

/// `begin` gives a builder that has laid nothing yet.
pub fn build<'a>(begin: &dyn Fn() -> Result<Builder<'a>>) -> Result<Works> {
    let mut shunned = Vec::new();
    loop {
        let (mut builder, tried) = (begin()?, shunned.len());
        match attempt(&mut builder, &mut shunned)? {
            None => return Ok(builder.works),
            Some(_) if (tried + 1..=2 * RESTARTS).contains(&shunned.len()) => {}
            Some((site, cause)) => return Err(builder.stranded(site, &cause)),
        }
    }
}

/// Lays all stations, with no exit near one of the `shunned`, and then the lines. One that fails adds its two ends to those.
fn attempt(builder: &mut Builder, shunned: &mut Vec<DVec2>) -> Result<Option<Stranded>> {
    let lines = lines(builder)?;
    let mut exits: Vec<[Option<Exit>; 2]> = vec![[None, None]; lines.len()];
    for site in 0..builder.sites.len() {
        let ends = (0..lines.len()).flat_map(|line| [(line, 0), (line, 1)]);
        let ends: Vec<_> = ends.filter(|&(line, end)| lines[line].ends[end] == site).collect();
        let goal = |&(line, end): &(usize, usize)| {
            let path = &lines[line].path;
            let cells = (((GOAL * builder.radius() + builder.sites[site].extent())
                / builder.map.step) as usize)
                .min(path.len() - 1);
            path[if end == 0 { cells } else { path.len() - 1 - cells }]
        };
        let goals: Vec<_> = ends.iter().map(goal).collect();
        let Some(built) = builder.station(site, &goals, shunned)? else {
            return Ok(Some((site, "there is no level, dry ground for its station".into())));
        };
        ends.into_iter().zip(built).for_each(|((line, end), exit)| exits[line][end] = Some(exit));
    }

    // Each waiting line with how often it has failed.
    let mut waiting: Vec<_> = (0..lines.len()).map(|line| (line, 0)).collect();
    let most_eased = builder.network.spec.ease.steps;
    while !waiting.is_empty() {
        builder.report(STATIONS + (1.0 - STATIONS) * builder.count as f64 / lines.len() as f64);
        let sketch =
            |&(line, failed): &(usize, u32)| sketch(builder, &exits[line], failed.min(most_eased));
        let sketches = waiting.iter().map(sketch).collect::<Result<Vec<_>>>()?;
        let mut left = Vec::new();
        for ((line, failed), failure) in waiting.into_iter().zip(builder.lay(&sketches)?) {
            match failure {
                None => {}
                Some(failure) if failure.is_stale => left.push((line, failed)),
                Some(_) if failed < most_eased => left.push((line, failed + 1)),
                Some(failure) => {
                    // Of the two, the one that fewer lines depend on.
                    let count =
                        |site: &usize| lines.iter().filter(|own| own.ends.contains(site)).count();
                    let site = lines[line].ends.into_iter().min_by_key(count).unwrap_or(0);
                    shunned.extend(exits[line].iter().flatten().map(|exit| exit.0.plan()));
                    return Ok(Some((site, failure.cause)));
                }
            }
        }
        waiting = left;
    }
    Ok(None)
}

/// The cheapest tree between the sites, and then the loops that save most for their cost.
fn lines(builder: &Builder) -> Result<Vec<Link>> {
    let (count, map) = (builder.sites.len(), &builder.map);
    // A pad bars the map, so each flood begins all round its site.
    let around = builder.sites.iter().flat_map(|site| {
        let reach = site.extent() + 2.0 * map.step + builder.way.formation.width;
        [DVec2::X, DVec2::Y]
            .into_iter()
            .flat_map(move |way| [way, -way].map(|way| (site.center() + way * reach, 0.0)))
    });
    let sources: Vec<Source> = around.collect();
    let mut spare =
        map.flood(map.area(), &sources, 0.0, builder.below.budget)?.links(&|source| source / 4);
    spare.iter_mut().for_each(|link| link.ends = link.ends.map(|source| source / 4));

    let (mut lines, mut sets) = (Vec::<Link>::new(), Sets::new(count));
    let has_room = |lines: &[Link], link: &Link, most: usize| {
        link.ends
            .iter()
            .all(|site| lines.iter().filter(|own| own.ends.contains(site)).count() < most)
    };
    // A station gets its last line only if no other can take that.
    for most in [MOST_LINES - 1, MOST_LINES] {
        for link in std::mem::take(&mut spare) {
            let is_taken = has_room(&lines, &link, most) && sets.join(link.ends);
            (if is_taken { &mut lines } else { &mut spare }).push(link);
        }
    }
    if let Some(site) = (0..count).find(|&site| sets.group(site) != 0) {
        return Err(
            builder.stranded(site, "the stations around it have all the lines that they can take")
        );
    }
    for _ in 0..builder.network.spec.loops.unwrap_or(0) {
        builder.below.budget.spend_on(spare.len() * lines.len() * count, 20)?;
        let journey = |link: &Link| journey(&lines, count, link.ends);
        spare.retain(|link| {
            has_room(&lines, link, MOST_LINES)
                && link.length() <= (1.0 - builder.network.spec.saving) * journey(link)
        });
        sort_by_number(&mut spare, |link| {
            (journey(link) - link.length()) / link.cost.at_least(1.0)
        });
        let Some(best) = spare.pop() else { break };
        lines.push(best);
    }
    Ok(lines)
}

/// The metres from one site to another along some `lines`.
fn journey(lines: &[Link], count: usize, [from, to]: [usize; 2]) -> f64 {
    let (mut metres, lengths) =
        (vec![f64::INFINITY; count], lines.iter().map(Link::length).collect::<Vec<_>>());
    metres[from] = 0.0;
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (&Link { ends: [a, b], .. }, length) in lines.iter().zip(&lengths) {
            for [a, b] in [[a, b], [b, a]] {
                has_changed |= metres[a] + length < metres[b];
                metres[b] = metres[b].lesser(metres[a] + length);
            }
        }
    }
    metres[to]
}

/// The line between two exits, round all that has been built so far.
fn sketch(builder: &Builder, exits: &[Option<Exit>; 2], eased: u32) -> Result<Sketch> {
    let [(from, start), (to, end)] =
        exits.clone().map(|exit| exit.expect("each line has a station at both ends"));
    let [first, last] = [from, to]
        .map(|own| own.plan() + own.heading * (2.0 * builder.map.step).greater(builder.radius()));
    let area = Rect::enclosing(0..2, |n| [first, last][n].to_array())
        .grown(0.6 * first.distance(last) + 2.0 * builder.radius());
    let flood = builder.map.flood(area, &[(first, 0.0)], 0.0, builder.below.budget)?;
    let path = flood.link_to(last, 0).map(|link| link.path).unwrap_or_default();
    let guide = [from.plan()].into_iter().chain(path).chain([to.plan()]).collect();
    let joins = Joins { start: Some(start), end: Some(end) };
    Ok(Sketch {
        points: vec![from, to.reversed()],
        guides: vec![guide],
        joins,
        junctions: 0,
        eased,
    })
}
