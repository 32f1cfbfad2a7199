//! Chooses the roads of a network: a cheap tree, and then the loops that save most.
//!
//! The tree grows in rounds, as Kruskal's does, but between whole parts of the network and not between sites.
//! A road that is built is a place to start from, so a later one joins it wherever that is cheapest.

use glam::DVec2;

use super::map::{Link, Source, usual_distance};
use super::ports::{Mount, Port};
use super::ways::Builder;
use crate::error::Result;
use crate::math::sets::Sets;
use crate::math::{Lanes, Rect, sort_by_number};
use crate::plan::graph::{Graph, Travel};

/// How often a part is tried with the same limits, before they are eased.
const TRIES: u32 = 2;
/// Ports within so many cells of one that has failed cost so many cells more.
const SHUNNED: [f64; 2] = [2.0, 12.0];
/// Ways that are planned together lie so many cells apart at least, and this share of the longer one.
const APART: [f64; 2] = [6.0, 0.15];
/// For a loop, a metre of journey counts as so many metres of building.
const FARE: f64 = 4.0;
/// A loop is looked for between sites that lie up to so many usual distances apart.
const NEIGHBOURS: f64 = 3.5;
/// The pairs of sites that are looked at for each loop that is still wanted.
const SHORTLIST: usize = 3;
/// The share of the work that the tree takes.
const TREE: f64 = 0.7;

struct Roads<'a, 'b> {
    builder: &'a mut Builder<'b>,
    /// All that have been found, of which some have been built over since.
    ports: Vec<Port>,
    /// How many routes have had their ports found.
    surveyed: usize,
    /// Where ways have failed, and the site that was blamed, if one was.
    shunned: Vec<(DVec2, Option<usize>)>,
}

/// A way to try, and the ports that it runs between.
struct Choice {
    link: Link,
    ports: [Port; 2],
}

pub fn build(builder: &mut Builder) -> Result<()> {
    let ports = (0..builder.sites.len()).flat_map(|site| builder.entrances(site)).collect();
    let mut roads = Roads { builder, ports, surveyed: 0, shunned: Vec::new() };
    roads.tree()?;
    roads.loops()
}

impl Roads<'_, '_> {
    /// The ports that can be used now, and the graph of all that is built. Its first nodes are the sites.
    fn survey(&mut self) -> Result<(Vec<Port>, Graph)> {
        let builder = &*self.builder;
        for index in (self.surveyed..builder.works.routes.len())
            .filter(|&n| builder.may_join(&builder.works.routes[n]))
        {
            self.ports.extend(builder.ports_on(index)?);
        }
        self.surveyed = builder.works.routes.len();
        self.ports.retain(|port| builder.is_free(port));
        let mut ports: Vec<_> =
            self.ports.iter().copied().chain(builder.ports_opposite()).collect();
        let [range, cost] = SHUNNED.map(|cells| cells * builder.map.step);
        builder.below.budget.spend_on(ports.len() * self.shunned.len(), 4)?;
        for port in &mut ports {
            port.cost += cost
                * self.shunned.iter().filter(|own| own.0.distance(port.outside) <= range).count()
                    as f64;
        }
        Ok((
            ports,
            Graph::new(
                &builder.works.routes,
                &builder.works.junctions,
                &builder.sites,
                builder.below.budget,
            )?,
        ))
    }

    /// Those of some choices that can be planned together, as none comes near an earlier one.
    fn batch(&self, choices: Vec<Choice>, most: usize) -> Vec<Choice> {
        let mut batch: Vec<Choice> = Vec::new();
        for choice in choices {
            let range = (APART[0] * self.builder.map.step).greater(APART[1] * choice.link.length());
            let is_near = |other: &Choice| {
                let (own, theirs) = (&choice.link.path, &other.link.path);
                self.builder.below.budget.allows((own.len() * theirs.len()) as u64)
                    && own.iter().step_by(2).any(|a| {
                        theirs.iter().step_by(2).any(|b| a.distance_squared(*b) < range.squared())
                    })
            };
            if batch.len() < most && !batch.iter().any(is_near) {
                batch.push(choice);
            }
        }
        batch
    }

    fn tree(&mut self) -> Result<()> {
        let count = self.builder.sites.len();
        let mut failures = vec![0_u32; count];
        loop {
            let (ports, graph) = self.survey()?;
            let builder = &*self.builder;
            // A part is known by its lowest node, which is a site if it has one.
            let (mut sets, mut nodes) =
                (Sets::new(graph.nodes().len()), vec![0; builder.works.routes.len()]);
            for edge in graph
                .edges()
                .iter()
                .filter(|edge| builder.may_join(&builder.works.routes[edge.route]))
            {
                sets.join([edge.from, edge.to]);
                nodes[edge.route] = edge.from;
            }
            let parts: Vec<_> = (0..graph.nodes().len()).map(|node| sets.group(node)).collect();
            let size = |part: usize| parts[..count].iter().filter(|&&own| own == part).count();
            if size(0) == count {
                return Ok(());
            }
            builder.report(TREE * builder.count as f64 / count as f64);
            let part_of = |port: &Port| match port.mount {
                Mount::Site(site) => parts[site],
                Mount::Road(route, _) => parts[nodes[route]],
            };
            // Each part's best port costs nothing, or the flood of a neighbour could swallow a part whose ports are all dear.
            let mut least = vec![f64::MAX; parts.len()];
            ports
                .iter()
                .for_each(|port| least[part_of(port)] = least[part_of(port)].lesser(port.cost));
            let sources: Vec<Source> =
                ports.iter().map(|port| (port.outside, port.cost - least[part_of(port)])).collect();
            let flood =
                builder.map.flood(builder.map.area(), &sources, 0.0, builder.below.budget)?;
            let mut links = flood.links(&|port| part_of(&ports[port]));
            let ends = |link: &Link| link.ends.map(|port| part_of(&ports[port]));
            links.retain(|link| sets.join(ends(link)));
            // A road that was there before is worth reaching only on the way to a site.
            let is_spur = |links: &[Link], part: usize| {
                part >= count && links.iter().filter(|own| ends(own).contains(&part)).count() == 1
            };
            while let Some(n) =
                links.iter().position(|link| ends(link).iter().any(|&part| is_spur(&links, part)))
            {
                builder.below.budget.spend_on(links.len().pow(2), 10)?;
                links.remove(n);
            }
            if links.is_empty() {
                let alone = (0..count).min_by_key(|&site| size(parts[site])).unwrap_or(0);
                return Err(builder.stranded(alone, "all its entrances are taken"));
            }
            let choices =
                links.into_iter().map(|link| Choice { ports: link.ends.map(|n| ports[n]), link });
            let batch = self.batch(choices.collect(), usize::MAX);
            // What fails is held against the smaller of the two parts.
            let blamed = |choice: &Choice| {
                let sited = ends(&choice.link).into_iter().filter(|&part| part < count);
                sited.min_by_key(|&part| (size(part), usize::MAX - part)).unwrap_or(0)
            };
            let most_eased = builder.network.spec.ease.steps;
            let sketch = |choice: &Choice| {
                let failed = failures[blamed(choice)];
                builder.sketch(
                    &choice.link,
                    choice.ports.each_ref(),
                    failed.is_multiple_of(TRIES),
                    (failed / TRIES).min(most_eased),
                )
            };
            let sketches = batch.iter().map(sketch).collect::<Result<Vec<_>>>()?;
            for (choice, failure) in batch.iter().zip(self.builder.lay(&sketches)?) {
                let site = blamed(choice);
                match failure {
                    None => failures[site] = 0,
                    Some(failure) if failure.is_stale => {}
                    Some(failure) if failures[site] + 1 >= TRIES * (most_eased + 3) => {
                        return Err(self.builder.stranded(site, &failure.cause));
                    }
                    Some(_) => {
                        failures[site] += 1;
                        self.shunned.extend(choice.ports.map(|port| (port.outside, Some(site))));
                        // The best ports failed before anything was eased, so they get a last turn.
                        if failures[site] == TRIES * (most_eased + 2) {
                            self.shunned.retain(|own| own.1 != Some(site));
                        }
                    }
                }
            }
        }
    }

    fn loops(&mut self) -> Result<()> {
        let count = self.builder.sites.len();
        let wanted = self.builder.network.spec.loops.map_or((count + 1) / 3, |own| own as usize);
        let (mut built, mut failed, mut hopeless) = (0, 0, Vec::new());
        while built < wanted && failed <= wanted + 1 {
            self.builder.report(TREE + (1.0 - TREE) * built as f64 / wanted as f64);
            let (ports, graph) = self.survey()?;
            let journeys = Journeys::new(self.builder, &graph)?;
            let pairs = journeys.detours(&hopeless, SHORTLIST * (wanted - built) + 1);
            if pairs.is_empty() {
                break;
            }
            let mut choices = Vec::new();
            for pair in pairs {
                match journeys.shortcut(pair, &ports)? {
                    Some(choice) => choices.push((journeys.worth(&choice)?, choice)),
                    None => hopeless.push(pair),
                }
            }
            sort_by_number(&mut choices, |own| -own.0);
            // Two loops far apart can save the same journeys, so at most half of those wanted are chosen at once.
            let batch = self.batch(
                choices.into_iter().map(|own| own.1).collect(),
                (wanted - built).div_ceil(2),
            );
            let sketch =
                |own: &Choice| self.builder.sketch(&own.link, own.ports.each_ref(), true, 0);
            let sketches = batch.iter().map(sketch).collect::<Result<Vec<_>>>()?;
            for (choice, failure) in batch.iter().zip(self.builder.lay(&sketches)?) {
                *(if failure.is_some() { &mut failed } else { &mut built }) += 1;
                if failure.is_some() {
                    self.shunned.extend(choice.ports.map(|port| (port.outside, None)));
                }
            }
            if batch.is_empty() {
                failed += 1;
            }
        }
        Ok(())
    }
}

/// How far it is from each site to everywhere, by the roads so far.
struct Journeys<'a, 'b> {
    builder: &'a Builder<'b>,
    graph: &'a Graph,
    /// For each site, to each node.
    distances: Vec<Vec<f64>>,
}

impl<'a, 'b> Journeys<'a, 'b> {
    fn new(builder: &'a Builder<'b>, graph: &'a Graph) -> Result<Self> {
        let distances = (0..builder.sites.len()).map(|site| graph.distances(site, Travel::Road));
        Ok(Self { builder, graph, distances: distances.collect::<Result<_>>()? })
    }

    fn straight(&self, [a, b]: [usize; 2]) -> f64 {
        self.builder.sites[a].center().distance(self.builder.sites[b].center()).at_least(1.0)
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let count = self.distances.len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| [a, b]))
    }

    /// From a site to where a way from a port has become free.
    fn to(&self, site: usize, port: &Port) -> f64 {
        let stub = port.point.plan().distance(port.outside);
        stub + match port.mount {
            Mount::Site(other) => {
                self.distances[site][other] + self.graph.within(other, port.point.at)
            }
            Mount::Road(route, s) => self.graph.distance_to(&self.distances[site], route, s),
        }
    }

    /// Up to `most` pairs of neighbours whose journeys could be shortened enough, the longest detour first.
    fn detours(&self, hopeless: &[[usize; 2]], most: usize) -> Vec<[usize; 2]> {
        let (range, saving) =
            (NEIGHBOURS * usual_distance(&self.builder.sites), self.builder.network.spec.saving);
        let detour = |pair @ [a, b]: [usize; 2]| self.distances[a][b] / self.straight(pair);
        let is_worth_a_look = |pair: &[usize; 2]| {
            self.straight(*pair) <= range && detour(*pair) * (1.0 - saving) > 1.0
        };
        let mut pairs: Vec<_> =
            self.pairs().filter(is_worth_a_look).filter(|pair| !hopeless.contains(pair)).collect();
        sort_by_number(&mut pairs, |&pair| -detour(pair));
        pairs.truncate(most);
        pairs
    }

    /// The new way that best serves the journey between two sites, if it saves enough.
    fn shortcut(&self, pair @ [a, b]: [usize; 2], ports: &[Port]) -> Result<Option<Choice>> {
        let Builder { sites, map, below, network, .. } = self.builder;
        let area = Rect::enclosing(0..2, |n| sites[pair[n]].center().to_array())
            .grown(0.4 * self.straight(pair));
        below.budget.spend_on(ports.len(), 100)?;
        let ports: Vec<_> = ports.iter().filter(|port| area.owns(port.outside.into())).collect();
        let sources: Vec<Source> =
            ports.iter().map(|port| (port.outside, port.cost + FARE * self.to(a, port))).collect();
        let flood = map.flood(area, &sources, FARE as f32, below.budget)?;
        let cost =
            |n: usize| flood.cost(ports[n].outside) + ports[n].cost + FARE * self.to(b, ports[n]);
        let best = (0..ports.len())
            .map(|n| (cost(n), n))
            .reduce(|best, own| if own.0 < best.0 { own } else { best });
        let Some(mut link) = best.and_then(|(_, n)| flood.link_to(ports[n].outside, n)) else {
            return Ok(None);
        };
        let [from, to] = link.ends.map(|n| *ports[n]);
        link.cost += to.cost - FARE * (self.to(a, &from) + link.length());
        let journey = self.to(a, &from) + link.length() + self.to(b, &to);
        Ok((journey <= (1.0 - network.spec.saving) * self.distances[a][b])
            .then_some(Choice { link, ports: [from, to] }))
    }

    /// What a way saves of all journeys, each as a share of its straight line, for what it costs.
    fn worth(&self, Choice { link, ports }: &Choice) -> Result<f64> {
        let (count, length) = (self.distances.len(), link.length());
        self.builder.below.budget.spend_on(count * count, 20)?;
        let [from, to] = ports
            .each_ref()
            .map(|port| (0..count).map(|site| self.to(site, port)).collect::<Vec<_>>());
        let saved = |pair @ [a, b]: [usize; 2]| {
            (self.distances[a][b] - length - (from[a] + to[b]).lesser(from[b] + to[a]))
                .at_least(0.0)
                / self.straight(pair)
        };
        Ok(self.pairs().fold(0.0, |sum, pair| sum + saved(pair)) / link.cost.at_least(1.0))
    }
}
