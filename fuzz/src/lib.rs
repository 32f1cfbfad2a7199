//! Recipes from a fuzzer's bytes. Changing JSON byte by byte seldom gives a valid one, so most
//! are drawn from the schema, and new keys are fuzzed as soon as they exist.

mod cost;

use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};
use cutfill::{Recipe, Simulation, World};
use serde_json::{Map, Value, json};

pub use cost::{BUDGET, LIMITS, MAX_SAMPLES, metered, unless_spent};

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&Recipe::schema()).expect("it is JSON"));

/// Mostly of a landscape's size, and sometimes at a limit or next to nothing.
pub fn number(bytes: &mut Unstructured, [low, high]: [f64; 2]) -> Result<f64> {
    let number = match bytes.int_in_range(0..=15)? {
        0..=4 => f64::from(bytes.arbitrary::<i8>()?),
        5..=7 => f64::from(bytes.arbitrary::<u8>()?) / 16.0,
        8..=9 => f64::from(bytes.arbitrary::<i16>()?) / 100.0,
        10 => f64::from(bytes.arbitrary::<u8>()?) / 255.0,
        11 => low + (high - low) * f64::from(bytes.arbitrary::<u16>()?) / 65535.0,
        12 => low,
        13 => high,
        14 => *bytes.choose(&[5e-324, 1e-300, 1e-160, 1e-17, 1e-9, -1e-9, 1e-4])?,
        _ => bytes.arbitrary::<f64>()?,
    };
    Ok(match number {
        _ if number > high => high,
        _ if number >= low => number,
        _ if (low..=high).contains(&-number) => -number,
        _ => low,
    })
}

/// Those that [`recipe_json`] defines, and the built-in ones.
const FIELDS: [&str; 12] = [
    "a",
    "b",
    "山",
    "noise",
    "height",
    "slope",
    "curvature",
    "aspect",
    "water",
    "track",
    "roughness",
    "scree",
];

fn value(bytes: &mut Unstructured, schema: &Value) -> Result<Value> {
    let list = |key: &str| schema[key].as_array();
    let limit = |key: &str, otherwise: f64| schema[key].as_f64().unwrap_or(otherwise);
    if let Some(whole) = schema.get("else") {
        return value(bytes, whole);
    } else if schema["$ref"] == "#/properties/layers/items" {
        return drawn(bytes, "/properties/layers/items");
    } else if let Some(kinds) = list("oneOf").or(list("anyOf")) {
        let kind = bytes.choose(kinds)?;
        return value(bytes, kind);
    } else if let Some(word) = schema.get("const") {
        return Ok(word.clone());
    } else if let Some(words) = list("enum") {
        return bytes.choose(words).cloned();
    }
    let range = [limit("minimum", -1e9), limit("maximum", 1e9)];
    Ok(match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("number") => json!(number(bytes, range)?),
        Some("integer") => json!(number(bytes, range)? as i64),
        Some("boolean") => json!(bytes.arbitrary::<bool>()?),
        Some("string") => json!(bytes.choose(&["a", "b", "cedar", "pole", "sleeper", "山"])?),
        Some("array") => {
            let least = limit("minItems", 0.0) as usize;
            let count =
                bytes.int_in_range(least..=(limit("maxItems", 1e9) as usize).min(least + 3))?;
            (0..count).map(|_| value(bytes, &schema["items"])).collect::<Result<_>>()?
        }
        Some("object") => {
            let mut keys = Map::new();
            for (key, own) in schema["properties"].as_object().into_iter().flatten() {
                let is_required = list("required").is_some_and(|all| all.contains(&json!(key)));
                if is_required || bytes.arbitrary::<u8>()? >= 192 {
                    // Any other name would nearly always be refused.
                    let own = if key == "field" {
                        json!(bytes.choose(&FIELDS)?)
                    } else {
                        value(bytes, own)?
                    };
                    keys.insert(key.clone(), own);
                }
            }
            keys.into()
        }
        _ => Value::Null,
    })
}

/// A value for the part of the schema at a JSON pointer.
pub fn drawn(bytes: &mut Unstructured, pointer: &str) -> Result<Value> {
    value(bytes, SCHEMA.pointer(pointer).expect("it is in the schema"))
}

/// A field that may read those of [`FIELDS`].
fn field(bytes: &mut Unstructured) -> Result<Value> {
    let [first, second] = [*bytes.choose(&FIELDS)?, *bytes.choose(&FIELDS)?];
    let [x, y] = [number(bytes, [-1e6, 1e6])?, number(bytes, [-1e6, 1e6])?];
    let points = if x < y { [[x, y], [y, x]] } else { [[y, y], [x, x]] };
    Ok(match bytes.int_in_range(0..=7)? {
        0 => {
            json!({ "type": bytes.choose(&["sum", "product", "least", "greatest"])?, "of": [first, second, x] })
        }
        1 => json!({ "type": "curve", "of": first, "points": points }),
        2 => {
            let biomes =
                json!([{ "name": "pole", "at": [x, y] }, { "name": "cedar", "at": [y, 0] }]);
            json!({ "type": "biomes", "by": [first, second], "biomes": biomes })
        }
        3 => {
            let kinds = SCHEMA["properties"]["fields"]["additionalProperties"]["anyOf"].as_array();
            let area = kinds
                .into_iter()
                .flatten()
                .find(|own| own["properties"]["type"]["const"] == "area");
            let shape = *bytes.choose(&["radius", "size", "polygon", "spline"])?;
            json!({ "type": "area", shape: value(bytes, &area.expect("it is in the schema")["properties"][shape])? })
        }
        4 => {
            json!({ "type": "measure", "of": bytes.choose(&FIELDS[5..10])?, "run": number(bytes, [0.01, 500.0])? })
        }
        5 => json!({ "type": "gradient", "from": points[0], "to": points[1], "spin": x < y }),
        6 => {
            json!({ "type": "cells", "scale": number(bytes, [1.0, 1e7])?, "value": bytes.choose(&["random", "border"])? })
        }
        _ => json!({ "type": "noise", "scale": number(bytes, [0.01, 1e7])?, "amplitude": x }),
    })
}

/// One that the schema takes.
pub fn recipe_json(bytes: &mut Unstructured) -> Result<String> {
    let mut recipe = json!({ "version": bytes.int_in_range(1..=2)? });
    for name in &FIELDS[..bytes.int_in_range(0..=3)?] {
        recipe["fields"][name] = field(bytes)?;
    }
    for key in ["layers", "routes", "scatter"] {
        recipe[key] = value(bytes, &SCHEMA["properties"][key])?;
    }
    // A route takes one shape, and those made from others need their names.
    for (route, name) in recipe["routes"].as_array_mut().into_iter().flatten().zip(["a", "b", "山"])
    {
        let shapes = ["spline", "alignment", "offset", "turnout", "plan"];
        // Plans are slow, and have a target of their own.
        let shape = *bytes.choose(&shapes[..if name == "a" { 2 } else { 4 }])?;
        shapes.into_iter().for_each(|key| route[key] = Value::Null);
        route[shape] =
            value(bytes, &SCHEMA["properties"]["routes"]["items"]["else"]["properties"][shape])?;
        route["name"] = json!(name);
        if shape == "alignment" && route[shape]["points"].is_null() {
            let first = json!({ "length": number(bytes, [1.0, 900.0])? + 99.0, "radius": [0.0, number(bytes, [-1e4, 1e4])? * 9.0] });
            route[shape]["elements"] = [first]
                .into_iter()
                .chain(route[shape]["elements"].as_array().cloned().unwrap_or_default())
                .collect();
        }
    }
    for key in ["height_range", "materials", "diorama", "trains"] {
        if bytes.arbitrary::<u8>()? >= 224 {
            recipe[key] = value(bytes, &SCHEMA["properties"][key])?;
        }
    }
    if bytes.arbitrary::<u8>()? >= 240 {
        recipe["base"] = json!(bytes.choose(&["planet", "yamaai", "island", "continent"])?);
    }
    Ok(recipe.to_string())
}

/// A refusal is fine, if it says where and why.
pub fn unless_refused<T>(result: cutfill::Result<T>) -> Option<T> {
    let check = |error: cutfill::Error| {
        assert!(!error.place().is_empty() && !error.cause().is_empty(), "{error}");
    };
    result.map_err(check).ok()
}

/// With `CUTFILL_SHOW` set, it prints the recipe, to make a test of a finding.
pub fn world(json: &[u8], seed: u32) -> Option<World> {
    if std::env::var_os("CUTFILL_SHOW").is_some() {
        eprintln!("seed {seed}: {}", String::from_utf8_lossy(json));
    }
    unless_refused(World::new(&unless_refused(recipe(json))?, seed))
}

/// Reads one as a server reads a stranger's.
pub fn recipe(json: impl AsRef<[u8]>) -> cutfill::Result<Recipe> {
    Recipe::from_json_with_budget(json, &LIMITS, &BUDGET, |_| Ok(None), |_| Ok(None))
}

/// The world of a text that the library has written, and so must read.
pub fn rebuilt(json: &str, seed: u32) -> Option<World> {
    unless_spent(recipe(json).and_then(|own| World::new(&own, seed)))
}

/// Anywhere, or on one of the world's routes.
pub fn place(bytes: &mut Unstructured, world: &World) -> Result<[f64; 2]> {
    match world.routes() {
        [route, ..] if !bytes.arbitrary()? => {
            let share = f64::from(bytes.arbitrary::<u8>()?) / 255.0;
            let [x, _, z] =
                route.point(cutfill::Along::Fraction, share).expect("it is on it").position;
            Ok([x, z])
        }
        _ => Ok([number(bytes, [-1e9, 1e9])?, number(bytes, [-1e9, 1e9])?]),
    }
}

/// Any simulation goes on with finite poses, and as its snapshot does.
pub fn drive(mut simulation: Simulation) -> Option<()> {
    let mut restored =
        unless_spent(Simulation::restore(simulation.world(), &simulation.snapshot()))?;
    assert_eq!(unless_refused(simulation.try_step(200))?, unless_spent(restored.try_step(200))?);
    assert_eq!(simulation.digest(), restored.digest());
    for train in simulation.trains() {
        let text = format!("{:?}", simulation.cars(train.id, 0.5).unwrap().collect::<Vec<_>>());
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    }
    Some(())
}
