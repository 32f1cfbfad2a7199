//! Where the routes of two worlds differ.
//!
//! All that stands along a route is built block by block, and the ground is moved chord by chord. So
//! a route that has been replaced differs only where a block or a chord is not as it was.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::whole_reach;
use crate::error::Result;
use crate::math::forest::Origins;
use crate::math::{Lanes, Rect, even, inserted};
use crate::route::Route;
use crate::route::junctions::Junction;
use crate::route::line::spec::Side;
use crate::route::section::Section;
use crate::terrain::earthworks::chord::Chord;
use crate::world::World;
use crate::world::blocks::{BLOCK_STEPS, Block, Ending, LONGEST};

/// The most blocks in one rectangle.
const PIECE_BLOCKS: usize = 4;
/// The most metres between the places at which two curves are compared.
const STEP: f64 = 0.5;

/// A route of one of the two worlds, by its index.
#[derive(Clone, Copy)]
struct Version<'a>(&'a World, usize);

/// Around all that differs of the routes. Those of `after` that have `origins` lie as they did.
/// With the rectangles comes, for each route, the index of the one that had its name before.
pub fn of_routes(
    before: &World,
    after: &World,
    origins: Origins,
) -> Result<(Vec<Rect>, Vec<Option<usize>>)> {
    let mut namesakes = origins.to_vec();
    let (mut areas, mut is_gone) = (Vec::new(), vec![true; before.routes().len()]);
    origins.iter().flatten().for_each(|&old| is_gone[old] = false);
    let mut gone: Vec<_> = (0..is_gone.len()).filter(|&old| is_gone[old]).collect();
    for (n, route) in after.routes().iter().enumerate() {
        let old = match origins[n] {
            Some(old) if route.is(&before.routes()[old]) => continue,
            // Another route's turnout or platform may have come or gone along it.
            Some(old) if std::ptr::eq(before.routes()[old].fixtures(), route.fixtures()) => {
                continue;
            }
            Some(old) => Some(old),
            None => {
                let namesake =
                    gone.iter().position(|&old| before.routes()[old].name() == route.name());
                namesake.map(|at| gone.remove(at))
            }
        };
        namesakes[n] = old;
        let (old, new) = (old.map(|old| Version(before, old)), Version(after, n));
        new.add_areas(old, &mut areas)?;
        old.map_or(Ok(()), |old| old.add_areas(Some(new), &mut areas))?;
    }
    gone.into_iter().try_for_each(|old| Version(before, old).add_areas(None, &mut areas))?;
    add_junctions([before, after], &mut areas)?;
    add_junctions([after, before], &mut areas)?;
    Ok((areas, namesakes))
}

/// Adds a rectangle around each junction of one world that the other does not have.
fn add_junctions([own, other]: [&World; 2], areas: &mut Vec<Rect>) -> Result<()> {
    own.budget().spend_on(own.junctions().len(), BLOCK_STEPS)?;
    let place = |junction: &Junction| junction.position.map(f64::to_bits);
    let theirs: BTreeMap<_, _> =
        inserted(other.junctions().iter().map(|junction| (place(junction), junction)));
    for junction in own.junctions() {
        if !theirs
            .get(&place(junction))
            .is_some_and(|twin| junction.is_like(own.routes(), twin, other.routes()))
        {
            // Each block that reaches into it is built again, with what stands beside that.
            let reach = junction
                .routes
                .iter()
                .map(|&(route, _)| whole_reach(own, route))
                .fold(0.0, f64::greater);
            areas.push(junction.shape.rect.grown(LONGEST + reach));
        }
    }
    Ok(())
}

impl<'a> Version<'a> {
    fn route(self) -> &'a Route {
        &self.0.routes()[self.1]
    }

    fn chords(self) -> &'a [Chord] {
        self.0.corridor().map_or(&[], |corridor| corridor.part(self.1))
    }

    /// Adds rectangles around what the `other` version, if there is one, does not have.
    fn add_areas(self, other: Option<Self>, areas: &mut Vec<Rect>) -> Result<()> {
        let (blocks, reach) = (self.0.blocks()?.of(self.1), whole_reach(self.0, self.1));
        // Blocks are compared with their twins, and features with theirs.
        let (line, fixtures) = (self.0.line(), self.route().fixtures());
        let each = BLOCK_STEPS * 50
            + 4 * (areas.len() + fixtures.turnouts.len() + fixtures.platforms.len()) as u64;
        self.0.budget().spend_on(blocks.len() + self.route().spec().markers.len(), each)?;
        self.0
            .budget()
            .spend_on(line.turnouts().len() + line.platforms().len() + line.markers().len(), 10)?;
        let differs = match other.filter(|&other| is_built_alike(self.route(), other.route())) {
            Some(other) => self.differing_blocks(other)?,
            None => vec![true; blocks.len()],
        };
        let marked: Vec<_> = blocks.iter().zip(differs).collect();
        let runs = marked.split(|&(_, differs)| !differs);
        for piece in runs.flat_map(|run| run.chunks(PIECE_BLOCKS)) {
            let rect = piece.iter().fold(piece[0].0.rect, |all, (block, _)| all.union(block.rect));
            let rect = rect.grown(reach);
            if other.is_none() || !areas.iter().any(|area| area.union(rect) == *area) {
                areas.push(rect);
            }
        }
        Ok(())
    }

    /// For each of its blocks, whether anything there is not so in the `other`.
    fn differing_blocks(self, other: Self) -> Result<Vec<bool>> {
        let (blocks, theirs) = (self.0.blocks()?, other.0.blocks()?.of(other.1));
        let has_twin = |block: &Block| {
            let twin = theirs.get(theirs.partition_point(|own| own.span[0] < block.span[0]));
            twin.is_some_and(|twin| are_twins([self.route(), other.route()], [block, twin]))
        };
        let mut differs: Vec<_> = blocks.of(self.1).iter().map(|block| !has_twin(block)).collect();
        let mut mark = |rect| blocks.touching_on(self.1, rect).for_each(|n| differs[n] = true);

        for chord in differing_chords(self.chords(), other.chords()) {
            mark(Rect::enclosing(0..2, |n| chord.ends[n].at));
        }
        for s in self.differing_features(other).into_iter().flat_map(|span| even(span, STEP)) {
            mark(Rect::around(self.route().curve().pose_at(s).beside(0.0), 0.0));
        }
        Ok(differs)
    }

    /// The distances between which it has a turnout, a platform or a marker that the `other` has not.
    fn differing_features(self, other: Self) -> Vec<[f64; 2]> {
        let others: BTreeSet<_> = inserted(other.features().into_iter().map(|(_, text)| text));
        let differing = self.features().into_iter().filter(|(_, text)| !others.contains(text));
        differing.map(|(span, _)| span).collect()
    }

    /// Its turnouts, platforms and markers, each with its distances and a text of all that shows. The
    /// text names no route by its index, as a change may move those.
    fn features(self) -> Vec<([f64; 2], String)> {
        let (Self(world, index), line, mut all) = (self, self.0.line(), Vec::new());
        for turnout in line.turnouts().iter().filter(|own| own.through == index) {
            let mut shown = turnout.clone();
            (shown.through, shown.branch) = (0, 0);
            let (ends, branch) =
                ([turnout.s, turnout.clear[0]], world.routes()[turnout.branch].spec());
            let span = if turnout.backward { [ends[1], ends[0]] } else { ends };
            all.push((span, format!("{shown:?} {:?} {:?}", branch.track, branch.formation)));
        }
        // Its number on this track is in the ids of its doors.
        for (number, platform) in
            line.platforms().iter().filter(|own| own.route == index).enumerate()
        {
            let mut shown = platform.clone();
            (shown.route, shown.opposite) = (0, platform.opposite.map(|_| 0));
            all.push(([platform.from, platform.to], format!("{number} {shown:?}")));
        }
        for marker in line.markers().iter().filter(|own| own.route == index) {
            let spec = &self.route().spec().markers[marker.number];
            all.push(([marker.s; 2], format!("{} {:?} {spec:?}", marker.number, marker.position)));
        }
        all
    }
}

/// Those of `own` that are not among `others`.
fn differing_chords<'a>(own: &'a [Chord], others: &[Chord]) -> Vec<&'a Chord> {
    if std::ptr::eq(own, others) {
        return Vec::new();
    }
    let start = |chord: &Chord| chord.ends[0].at.map(f64::to_bits);
    let others: BTreeMap<_, _> = inserted(others.iter().map(|chord| (start(chord), chord)));
    own.iter().filter(|&chord| others.get(&start(chord)) != Some(&chord)).collect()
}

/// Whether two routes would have the same things along them, if they lay alike.
fn is_built_alike(own: &Route, other: &Route) -> bool {
    let [a, b] = [own, other].map(Route::spec);
    // Things are spaced evenly round a loop, so its length moves them all.
    let lengths = [own, other].map(|route| route.is_closed().then(|| route.length()));
    (a.formation, a.earthworks, a.track, a.vehicle)
        == (b.formation, b.earthworks, b.track, b.vehicle)
        && (&a.along, &a.sweeps, a.spline.is_some()) == (&b.along, &b.sweeps, b.spline.is_some())
        && own.fixtures().is_branch == other.fixtures().is_branch
        && lengths[0] == lengths[1]
}

/// Whether all is the same along a block of each of two routes that are built alike.
fn are_twins([own, other]: [&Route; 2], [block, twin]: [&Block; 2]) -> bool {
    let ([a, b], [from, to]) = ([own, other].map(Route::spec), block.span);
    let meets = |section| {
        block.section == section
            || block
                .endings
                .iter()
                .any(|own| matches!(own, Ending::Change(change) if change.to == section))
    };
    let fixtures = [own, other].map(|route| {
        let is_here = |own: &&([f64; 2], Side)| own.0[0] <= to && from <= own.0[1];
        let all = route.fixtures();
        let here = [&all.turnouts, &all.platforms]
            .map(|list| list.iter().filter(is_here).collect::<Vec<_>>());
        (here, [0, 1].map(|end| block.endings[end] == Ending::Last && all.leads_on[end]))
    });
    let lies_alike = |s| {
        let [a, b] = [own, other].map(|route| route.curve().pose_at(s));
        (a.position, a.right, a.up, a.curvature, a.lift)
            == (b.position, b.right, b.up, b.curvature, b.lift)
    };
    (block.section, block.span, block.endings) == (twin.section, twin.span, twin.endings)
        && (!meets(Section::Bridge) || a.bridge == b.bridge)
        && (block.section != Section::Bridge || block.run == twin.run)
        && (!meets(Section::Tunnel) || a.tunnel == b.tunnel)
        && fixtures[0] == fixtures[1]
        && (own.shares_curve(other) || even(block.span, STEP).into_iter().all(lies_alike))
}
