//! Any triangles and any tunnel: what is left is sound and outside, and no area is lost or made.
#![no_main]

use arbitrary::{Result, Unstructured};
use cutfill::{Bores, Mesh};
use cutfill_fuzz::{BUDGET, metered, number, unless_refused, world};
use serde_json::json;

/// In metres. The cut follows the route to within 1 cm.
const DEEPEST: f64 = 0.02;

fn point<const N: usize>(bytes: &mut Unstructured, reach: f64) -> Result<[f64; N]> {
    let mut point = [0.0; N];
    point.iter_mut().try_for_each(|part| number(bytes, [-reach, reach]).map(|own| *part = own))?;
    Ok(point)
}

fn corners(mesh: &Mesh) -> impl Iterator<Item = [[f64; 3]; 3]> {
    mesh.triangles.iter().map(|own| own.map(|index| mesh.positions[index as usize]))
}

fn area([a, b, c]: [[f64; 3]; 3]) -> f64 {
    let [u, v] = [b, c].map(|own| [0, 1, 2].map(|n| own[n] - a[n]));
    let cross = [[1, 2], [2, 0], [0, 1]].map(|[i, j]| u[i] * v[j] - u[j] * v[i]);
    0.5 * cross.iter().map(|part| part * part).sum::<f64>().sqrt()
}

fn run(bytes: &mut Unstructured) -> Result<()> {
    let mut points = vec![[-20.0, 0.0, 0.0], [20.0, 0.0, 0.0]];
    (0..bytes.int_in_range(0..=2)?)
        .try_for_each(|_| point(bytes, 60.0).map(|own| points.push(own)))?;
    let spline = json!({ "points": points, "bank": number(bytes, [-30.0, 30.0])? });
    let route = json!({ "spline": spline, "sections": [], "earthworks": { "style": "none" } });
    let recipe = json!({ "version": 1, "routes": [route] }).to_string();
    let Some(world) = world(recipe.as_bytes(), 0) else { return Ok(()) };
    let route = &world.routes()[0];
    let outline = match bytes.int_in_range(0..=5)? {
        0 => route.clearance(),
        1 | 2 => vec![[-2.0, -1.0], [2.0, -1.0], [2.0, 3.0], [-2.0, 3.0]],
        count => (0..count).map(|_| point(bytes, 8.0)).collect::<Result<_>>()?,
    };
    let from = number(bytes, [0.0, route.length()])?;
    let span = [from, route.length() - number(bytes, [0.0, route.length() - from])?];
    let Some(bores) = unless_refused(Bores::along_with_budget(route, &outline, span, &BUDGET))
    else {
        return Ok(());
    };

    let last = bytes.int_in_range(2..=11)?;
    let positions = (0..=last).map(|_| point(bytes, 200.0)).collect::<Result<_>>()?;
    let count = bytes.int_in_range(1..=8)?;
    let mut corner = |n| bytes.int_in_range(0..=last).map(|index: u32| (index + n) % (last + 1));
    let triangles = (0..count).map(|_| Ok([corner(0)?, corner(1)?, corner(2)?]));
    let mesh = Mesh::new(positions, triangles.collect::<Result<_>>()?);
    let Some(clipped) = unless_refused(mesh.clip(&bores)) else { return Ok(()) };

    let case = || format!("{mesh:?}, cut by {outline:?} over {span:?}");
    clipped.mesh.check().unwrap_or_else(|error| panic!("{error}: {}", case()));
    assert_eq!(clipped.sources.len(), clipped.mesh.triangles.len());
    let [before, after] = [&mesh, &clipped.mesh].map(|own| corners(own).map(area).sum::<f64>());
    let lost = before - after - clipped.removed_area;
    assert!(lost.abs() <= 1e-2 + 1e-6 * before, "{lost} m² are lost: {}", case());
    for own @ [a, b, c] in corners(&clipped.mesh).filter(|&own| area(own) > 1e-2) {
        let depth = bores.depth([0, 1, 2].map(|n| (a[n] + b[n] + c[n]) / 3.0));
        assert!(depth.is_none_or(|depth| depth < DEEPEST), "{own:?} is {depth:?} in: {}", case());
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(&mut Unstructured::new(data))));
