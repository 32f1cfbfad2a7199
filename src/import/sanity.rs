//! Whether lines lie in their ground, and what is likely to be wrong if they do not.

use glam::{DVec3, Vec3Swizzles};

use super::Elevation;
use super::draft::Draft;
use crate::error::{Result, shown};
use crate::math::{Lanes, Rect, even, sort_by_number};

/// The most places of one line that are looked at, and the least metres between them.
const PLACES: (f64, f64) = (2000.0, 5.0);
/// A line is far from its ground's heights if half of it is these metres away.
const FAR: f64 = 40.0;
/// Earthworks are taken to reach so many metres from a line, and so many more for each metre of their depth.
const EARTHWORKS: [f64; 2] = [5.0, 1.5];
const FOOT: f64 = 0.3048;
/// After so many routes with one kind of warning, the rest are only counted.
const MOST: usize = 5;

fn median(mut all: Vec<f64>) -> f64 {
    sort_by_number(&mut all, |&own| own);
    all[all.len() / 2]
}

/// Why no place of a line has ground.
fn far_away(places: &[DVec3], ground: &Elevation) -> String {
    let size = ground.asset.size();
    let Rect { min, max } = Rect {
        min: ground.origin,
        max: [0, 1].map(|axis| ground.origin[axis] + f64::from(size[axis] - 1) * ground.step[axis]),
    };
    let metres = places
        .iter()
        .map(|own| own.xz().distance(own.xz().max(min.into()).min(max.into())))
        .fold(f64::MAX, f64::lesser);
    let fits =
        |moved: &dyn Fn(&DVec3) -> [f64; 2]| places.iter().any(|own| ground.has_data(moved(own)));
    let cause = if fits(&|own| [-own.z, -own.x]) {
        "it would fit with its eastings and northings swapped; a table's X is its northing, so head the columns E and N"
    } else if fits(&|own| [own.x * FOOT, own.z * FOOT]) {
        "it would fit if its coordinates were in feet; give their unit"
    } else if fits(&|own| [own.x / FOOT, own.z / FOOT]) {
        "it would fit if the ground's coordinates were in feet; give the ground's system or units"
    } else {
        "are they in one coordinate system, and is this the right ground?"
    };
    format!("lies {:.1} km from its ground; {cause}", metres / 1e3)
}

/// Why a line lies far above or below its ground, if it does. Each pair is its height and the ground's.
fn far_off(heights: &[[f64; 2]]) -> Option<String> {
    let off =
        |scale: f64| median(heights.iter().map(|[own, ground]| own * scale - ground).collect());
    let (metres, fits) = (off(1.0), |scale: f64| off(scale).abs() < 0.25 * off(1.0).abs());
    let cause = if heights.iter().all(|own| own[0] == 0.0) {
        "its heights are all 0, so leave them out, and it will follow the ground"
    } else if fits(FOOT) {
        "it would fit if its heights were in feet"
    } else if fits(1.0 / FOOT) {
        "it would fit if the ground's heights were in feet; give their units"
    } else {
        "are the heights of one measured from the ellipsoid, or from a local mark?"
    };
    (metres.abs() > FAR).then(|| {
        format!(
            "lies {:.0} m {} its ground; {cause}",
            metres.abs(),
            if metres > 0.0 { "above" } else { "below" }
        )
    })
}

pub fn warnings(drafts: &[Draft], ground: &Elevation) -> Result<Vec<String>> {
    let mut found = [const { Vec::new() }; 3];
    for draft in drafts {
        let (line, name) =
            (draft.built()?, shown(if draft.name.is_empty() { "main" } else { &draft.name }));
        let along = even([0.0, line.length()], (line.length() / PLACES.0).at_least(PLACES.1));
        let poses: Vec<_> = along.iter().map(|&s| line.pose(s)).collect();
        let mut warn =
            |kind: usize, cause: String| found[kind].push(format!("route `{name}`: {cause}"));
        let within = poses.iter().filter(|own| ground.has_data(own.beside(0.0)));
        let heights: Vec<_> =
            within.map(|own| [own.position.y, ground.height(own.beside(0.0))]).collect();
        if heights.is_empty() {
            warn(0, far_away(&poses.iter().map(|own| own.position).collect::<Vec<_>>(), ground));
        } else if let Some(cause) = far_off(&heights).filter(|_| draft.mapped.is_none()) {
            warn(1, cause);
        } else {
            let leaves = |n: &usize| {
                let reach = EARTHWORKS[0]
                    + EARTHWORKS[1]
                        * (poses[*n].position.y - ground.height(poses[*n].beside(0.0)))
                            .abs()
                            .at_most(10.0);
                [-reach, 0.0, reach].iter().any(|&aside| !ground.has_data(poses[*n].beside(aside)))
            };
            if let outside @ [first, ..] = &(0..poses.len()).filter(leaves).collect::<Vec<_>>()[..]
            {
                let (metres, span) = (
                    (outside.len() as f64 * along[1]).lesser(line.length()),
                    [*first, outside[outside.len() - 1]].map(|n| along[n]),
                );
                warn(
                    2,
                    format!(
                        "it or its earthworks leave the ground's data for {metres:.0} m, between {:.0} and {:.0} m; the land there is made up",
                        span[0], span[1]
                    ),
                );
            }
        }
    }
    let few = |mut all: Vec<String>| {
        let more = all.len().saturating_sub(MOST);
        all.truncate(MOST);
        all.into_iter().chain((more > 0).then(|| format!("routes: so do {more} more")))
    };
    Ok(found.into_iter().flat_map(few).collect())
}
