//! From improved corners to an alignment, whose limits are checked on its exact geometry.

use glam::{DVec2, Vec3Swizzles};

use super::brief::Limit;
use super::corner::{Corner, Piece, SLIGHTEST};
use super::legs::{Mark, own_legs};
use super::profile::Profile;
use super::survey::{LEEWAY, Stretch, Surveyor};
use super::tariff::Post;
use crate::error::{ErrorKind, Result};
use crate::math::{Lanes, Pair, even};
use crate::route::alignment::Alignment;
use crate::route::alignment::spec::{AlignmentSpec, Intersection, PlanPoint};
use crate::route::alignment::transition::Transition;
use crate::route::plan::Standards;

/// The most metres between the posts that the profile is fitted to.
const SPACING: f64 = 4.0;
/// How far a gate's heights may be missed, in metres.
const TOLERANCE: f64 = 0.4;
/// The millimetres of the profile's moves. After each list, the line's own legs are found again.
const SIZES: [&[f64]; 3] = [
    &[1600.0, 800.0, 1600.0, 800.0, 400.0],
    &[800.0, 400.0, 400.0, 200.0, 200.0],
    &[200.0, 100.0, 100.0, 50.0, 25.0],
];

/// What a post costs in each round of the profile's moves.
const POST_STEPS: u64 = 3000;
const POST_BYTES: u64 = 256;

/// An alignment, or else a leg and the limit that it does not keep.
pub type Drafted = std::result::Result<AlignmentSpec, (usize, Limit)>;

/// In the round figures that a surveyor would set out.
fn intersections(corners: &[Corner], standards: &Standards) -> Vec<Intersection> {
    let rounded =
        |at: DVec2| DVec2::from(at.to_array().both(|own| (1e3 * own + 0.5).floor() / 1e3));
    let curves =
        corners.iter().filter(|own| own.turn >= SLIGHTEST).map(|own| own.moved_to(rounded(own.at)));
    let [first, last] = [0, corners.len() - 1].both(|n| corners[n]);
    let kept: Vec<_> = [first].into_iter().chain(curves).chain([last]).collect();
    let plain = |at: DVec2| Intersection {
        at: PlanPoint((at + 0.0).into()),
        radius: 0.0,
        transitions: [0.0; 2],
        transition: Transition::Clothoid,
    };
    // Rounding changes a slight turn by much, and with it the radius that fits.
    let curve = |three: &[Corner]| {
        let mut corner = three[1];
        corner.bend(corner.at - three[0].at, three[2].at - corner.at);
        corner.take(corner.tangents[0], standards);
        let least = match corner.least_radius(standards) {
            least if least > standards.radius => -(-10.0 * least).floor() / 10.0,
            least => least,
        };
        let curve = Intersection {
            radius: corner.radius.floor().greater(least),
            transitions: [standards.transition; 2],
            ..plain(corner.at)
        };
        (corner.turn >= SLIGHTEST).then_some(curve)
    };
    [plain(first.at)]
        .into_iter()
        .chain(kept.windows(3).filter_map(curve))
        .chain([plain(last.at)])
        .collect()
}

/// The distance of each gate along the alignment of some corners.
fn distances(corners: &[Corner], standards: &Standards, alignment: &Alignment) -> Vec<f64> {
    let (mut via, mut s) = (vec![0.0], 0.0);
    for index in 0..2 * corners.len() - 3 {
        let corner = &corners[index / 2];
        if index > 0 && index.is_multiple_of(2) && corner.gate.is_some() {
            let pose = alignment.pose((s + corner.tangents[0]).at_most(alignment.length()));
            s += (corner.at - pose.position.xz()).dot(pose.heading.into());
            via.push((1e3 * (s + corner.tangents[0]) + 0.5).floor() / 1e3);
        }
        s += Piece::of(corners, index, standards).length;
    }
    via.push(alignment.length());
    via
}

/// Its posts have the heights of `profile`.
fn survey(surveyor: &mut Surveyor, alignment: &Alignment, profile: &Profile) -> Stretch {
    let mut stretch = Stretch::default();
    for (n, pair) in even([0.0, alignment.length()], SPACING).windows(2).enumerate() {
        let (s, length) = (pair[0].midpoint(pair[1]), pair[1] - pair[0]);
        let pose = alignment.pose(s);
        surveyor.add(
            pose.position.xz(),
            pose.heading.into(),
            length as f32,
            s as f32,
            &mut stretch,
        );
        stretch.posts[n].height = profile.height(s) as f32;
    }
    stretch
}

/// `guides` are the posts of the line that has these corners.
pub fn draft(
    surveyor: &mut Surveyor,
    others: &[Mark],
    corners: &[Corner],
    guides: &[Post],
) -> Result<Drafted> {
    let (brief, standards) = (surveyor.brief, &surveyor.brief.standards);
    let leg_of = |n: usize| corners[..n.max(1)].iter().filter(|own| own.gate.is_some()).count() - 1;
    let is_tight = |&n: &usize| {
        let taken = corners[n - 1].tangents[1] + corners[n].tangents[0];
        corners[n].shortfall > 0.01 || taken > corners[n - 1].at.distance(corners[n].at) + 0.01
    };
    if let Some(n) = (1..corners.len()).find(is_tight) {
        // With room for any turn, the curves are crowded only because the line must wind to keep its grade.
        let limit = if brief.turns_freely(leg_of(n)) { Limit::Grade } else { Limit::Radius };
        return Ok(Err((leg_of(n), limit)));
    }
    let mut spec =
        AlignmentSpec { points: intersections(corners, standards), ..AlignmentSpec::default() };
    let alignment = match Alignment::new(&spec, None) {
        Err(error) if error.kind() == ErrorKind::Input => return Ok(Err((0, Limit::Radius))),
        other => other?,
    };
    let via = distances(corners, standards, &alignment);
    let guide = |s: f64| {
        f64::from(
            guides[guides[1..].partition_point(|post| f64::from(post.s - 0.5 * post.length) <= s)]
                .height,
        )
    };
    let mut profile = match Profile::new(brief, &via, &guide) {
        Ok(profile) => profile,
        Err(leg) => return Ok(Err((leg, Limit::Grade))),
    };
    let posts = (alignment.length() / SPACING) as u64;
    let _held = surveyor.land.ground.budget.hold(posts * POST_BYTES)?;
    surveyor.land.set_step(0.5 * SPACING);
    surveyor.pay(posts * POST_STEPS)?;
    let mut stretch = survey(surveyor, &alignment, &profile);
    for sizes in SIZES {
        surveyor.pay(posts * POST_STEPS)?;
        profile.improve(sizes, &mut stretch, &surveyor.tariff);
        surveyor.legs = own_legs(surveyor, others, &stretch.posts)?;
        stretch = survey(surveyor, &alignment, &profile);
    }

    let banned = stretch.posts.iter().find_map(|post| {
        let mut broken =
            stretch.zones_of(post).iter().filter(|zone| zone.depth(post.height) > LEEWAY);
        Some((f64::from(post.s), broken.find_map(|zone| zone.ban)?))
    });
    let place = |s: f64| -> DVec2 { alignment.point(s)[0].xz() };
    let along =
        if brief.fences.is_empty() { Vec::new() } else { even([0.0, alignment.length()], 1.0) };
    let fenced = along.windows(2).find_map(|pair| {
        Some((pair[0], surveyor.breach([place(pair[0]), place(pair[1])], 0.0)?.1))
    });
    let missed = brief
        .gates
        .iter()
        .zip(&via)
        .find(|(gate, s)| place(**s).distance(gate.at) > 0.1)
        .map(|own| (*own.1, Limit::Radius));
    if let Some(fault) = fenced
        .or(banned)
        .or(missed)
        .map(|(s, limit)| (profile.leg(s), limit))
        .or(profile.fault(TOLERANCE))
    {
        return Ok(Err(fault));
    }
    (spec.profile, spec.closed) = (profile.points(), brief.plan.closed);
    spec.via = via[..via.len() - usize::from(brief.plan.closed)].to_vec();
    Ok(Ok(spec))
}
