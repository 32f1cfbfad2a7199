//! GeoJSON's lines. One feature at a time is parsed, so a large file takes little more memory than its text.

use glam::DVec3;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::tags::Tags;
use super::{Gathering, OSM_CREDIT};
use crate::error::{Error, Result, shown};
use crate::import::crs::Crs;
use crate::math::MAX_COORDINATE;
use crate::text::{Allowed, decode};

pub const MAX_BYTES: u64 = 64 << 20;
/// The most bytes of one feature's properties, and the deepest that collections nest.
const MAX_PROPERTIES: usize = 1 << 20;
const MAX_DEPTH: u32 = 8;

/// A collection, a feature or a geometry.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow, alias = "geometries")]
    features: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    geometry: Option<&'a RawValue>,
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
    #[serde(borrow)]
    crs: Option<&'a RawValue>,
    #[serde(borrow, alias = "attribution")]
    copyright: Option<&'a RawValue>,
}

/// Parses a `part` of a file's `text`. A refusal gives the line in the whole.
fn parse<'a, T: Deserialize<'a>>(text: &str, part: &'a str) -> Result<T> {
    serde_json::from_str(part).map_err(|error| {
        let before = text[..part.as_ptr() as usize - text.as_ptr() as usize].matches('\n').count();
        let message = error.to_string();
        let cause = message
            .split(" at line ")
            .next()
            .unwrap_or_default()
            .split(' ')
            .take(24)
            .map(shown)
            .collect::<Vec<_>>()
            .join(" ");
        let cause = if error.is_eof() {
            "the file is cut short here".into()
        } else {
            format!("is not sound GeoJSON: {cause}")
        };
        Error::input(format_args!("line {}", before + error.line()), cause)
    })
}

fn small(part: Option<&RawValue>) -> Map<String, Value> {
    part.filter(|own| own.get().len() <= MAX_PROPERTIES)
        .and_then(|own| serde_json::from_str(own.get()).ok())
        .unwrap_or_default()
}

fn tags_of(properties: &Map<String, Value>) -> Tags {
    let (mut tags, nested) = (Tags::default(), properties.get("tags").and_then(Value::as_object));
    for (key, value) in properties.iter().chain(nested.into_iter().flatten()) {
        match value {
            Value::String(text) if key == "other_tags" => tags.insert_packed(text),
            Value::String(text) => tags.insert(key, text),
            Value::Number(_) | Value::Bool(_) => tags.insert(key, &value.to_string()),
            _ => {}
        }
    }
    tags
}

fn point(numbers: Vec<Option<f64>>) -> Option<DVec3> {
    let [x, y, height] = [0, 1, 2]
        .map(|n| numbers.get(n).copied().flatten().filter(|own| own.abs() <= MAX_COORDINATE));
    Some(DVec3::new(x?, height.unwrap_or(f64::NAN), -y?))
}

fn walk(text: &str, object: Object, tags: &Tags, depth: u32, found: &mut Gathering) -> Result<()> {
    let own = object.properties.map(|own| tags_of(&small(Some(own))));
    let tags = own.as_ref().unwrap_or(tags);
    if ["osm_id", "@id", "osm_way_id"].iter().any(|key| tags.get(key).is_some()) {
        found.credit.get_or_insert_with(|| OSM_CREDIT.into());
    }
    for part in object
        .features
        .into_iter()
        .flatten()
        .chain(object.geometry)
        .filter(|own| own.get() != "null")
    {
        if depth == MAX_DEPTH {
            return Err(Error::limit(
                "the file",
                format_args!("its collections nest over {MAX_DEPTH} deep"),
            ));
        }
        walk(text, parse(text, part.get())?, tags, depth + 1, found)?;
    }
    let Some(coordinates) =
        object.coordinates.filter(|_| found.kind(tags).is_some()).map(RawValue::get)
    else {
        return Ok(());
    };
    let lines: Vec<&RawValue> = match object.kind.as_deref() {
        Some("LineString") => object.coordinates.into_iter().collect(),
        Some("MultiLineString") => parse(text, coordinates)?,
        _ => Vec::new(),
    };
    for line in lines {
        let points = parse::<Vec<&RawValue>>(text, line.get())?.into_iter().map(|own| {
            let line = || {
                1 + text[..own.get().as_ptr() as usize - text.as_ptr() as usize]
                    .matches('\n')
                    .count()
            };
            let numbers = if own.get().len() < 1024 { parse(text, own.get())? } else { Vec::new() };
            point(numbers).ok_or_else(|| {
                Error::input(
                    format_args!("line {}", line()),
                    format_args!("`{}` is no position", shown(own.get())),
                )
            })
        });
        found.add(tags, points.collect::<Result<_>>()?);
    }
    Ok(())
}

pub fn read(bytes: &[u8], found: &mut Gathering) -> Result<()> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::limit("the file", "is over the limit of 64 MiB"));
    }
    let text = decode(bytes, Allowed::Any)?;
    let text = text.trim_end_matches('\u{1a}');
    let whole: Object = parse(text, text)?;
    if whole.kind.is_none() {
        return Err(Error::input("the file", "is JSON without a `type`, so it is no GeoJSON"));
    }
    let system = Value::Object(small(whole.crs));
    let name = system["properties"]["name"]
        .as_str()
        .map(str::to_owned)
        .or(system["properties"]["code"].as_u64().map(|code| format!("EPSG:{code}")));
    found.crs =
        name.filter(|_| found.options.crs.is_none()).map(|name| Crs::new(&name)).transpose()?;
    found.credit = whole.copyright.and_then(|own| serde_json::from_str(own.get()).ok());
    walk(text, whole, &Tags::default(), 0, found)
}
