//! Any plan is refused by place, or keeps its limits and passes its points.
#![no_main]

use arbitrary::{Result, Unstructured};
use cutfill::{Along, World};
use cutfill_fuzz::{drawn, metered, number, rebuilt, recipe, unless_refused};
use serde_json::json;

fn run(data: &[u8]) -> Result<()> {
    let mut bytes = Unstructured::new(data);
    let mut plan = drawn(&mut bytes, "/properties/routes/items/else/properties/plan")?;
    let middle = number(&mut bytes, [-9e8, 9e8])?;
    let mut places = Vec::new();
    plan["via"] = json!([]);
    for _ in 0..bytes.int_in_range(2..=4)? {
        let at = bytes.arbitrary::<[i8; 2]>()?.map(|own| middle + 3.0 * f64::from(own));
        let mut point = json!({ "at": at });
        for (key, range) in
            [("height", [-1e6, 1e6]), ("bearing", [0.0, 360.0]), ("level", [0.0, 1e3])]
        {
            if bytes.arbitrary::<u8>()? >= 208 {
                point[key] = json!(number(&mut bytes, range)?);
            }
        }
        plan["via"].as_array_mut().unwrap().push(point);
        places.push(at);
    }
    let layers = drawn(&mut bytes, "/properties/layers")?;
    let json = json!({ "version": 1, "layers": layers, "routes": [{ "plan": plan }] }).to_string();
    if std::env::var_os("CUTFILL_SHOW").is_some() {
        eprintln!("{json}");
    }
    let world = recipe(json).and_then(|own| World::new(&own, 0));
    let Some(world) = unless_refused(world) else { return Ok(()) };

    let route = &world.routes()[0];
    let grade = plan["max_grade"].as_f64().unwrap_or(0.035);
    let radius = plan["min_radius"].as_f64().unwrap_or(150.0);
    for n in 0..=1000 {
        let own = route.sample(Along::Fraction, f64::from(n) / 1000.0).unwrap();
        assert!(own.grade.abs() <= grade && own.curvature.abs() * radius <= 1.0 + 1e-9, "{own:?}");
    }
    for (at, s) in places.iter().zip(route.via()) {
        let [x, _, z] = route.point(Along::Distance, s).unwrap().position;
        assert!((x - at[0]).abs() <= 0.1 && (z - at[1]).abs() <= 0.1, "{at:?} is missed: {x}, {z}");
    }
    let Some(again) = rebuilt(&world.resolved_json(), 0) else { return Ok(()) };
    assert_eq!(again.routes()[0].length().to_bits(), route.length().to_bits());
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| metered(|| run(data)));
