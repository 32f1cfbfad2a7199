//! The JSON Schema of a recipe whose base has been expanded, from the types.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::recipe::base::LISTS;
use crate::recipe::schema::Document;
use crate::route::mask::MaskSpec;
use crate::terrain::layers::patches::PatchSpec;

pub fn expanded() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<Document>().to_value();
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mask = settings.into_generator().subschema_for::<Option<MaskSpec>>().to_value();
    for kind in
        schema["properties"]["layers"]["items"]["oneOf"].as_array_mut().into_iter().flatten()
    {
        kind["properties"]["id"] = id();
        kind["properties"]["mask"] = mask.clone();
    }
    // An optional choice comes as a choice within a choice.
    for [owner, key] in [["tunnel", "clearance"], ["offset", "from"], ["offset", "to"]] {
        let owner = &mut schema["properties"]["routes"]["items"]["properties"][owner];
        let choice = &mut owner["properties"][key]["anyOf"];
        *choice = choice[0]["anyOf"].take();
    }
    let choice = &mut schema["properties"]["trains"]["items"]["properties"]["at"]["anyOf"];
    *choice = choice[0]["anyOf"].take();
    let turnout = &mut schema["properties"]["routes"]["items"]["properties"]["turnout"];
    let side = &mut turnout["properties"]["side"];
    side["oneOf"] = side.as_object_mut().unwrap().shift_remove("anyOf").unwrap()[0]["oneOf"].take();
    for list in &LISTS[1..] {
        let name = &mut schema["properties"][list.key]["items"]["properties"][list.named_by];
        name["pattern"] = id()["pattern"].take();
    }
    // A recipe keeps its patches apart from its document.
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    schema["properties"]["patches"] = json!({
        "description": "Changes to the finished ground, in order, after those of the base.",
        "type": "array",
        "items": settings.into_generator().subschema_for::<PatchSpec>(),
    });
    schema["properties"]["$schema"] =
        json!({ "description": "For editors; cutfill ignores it.", "type": "string" });
    schema["properties"]["base"] = json!({
        "description": "A recipe to build on: a preset's name, a recipe itself or, for the command, \
                        a file's path. Layers, routes, networks, scatter and trains here are appended, or change the one \
                        with the same id or name.",
        "anyOf": [{ "type": "string" }, { "$ref": "#" }],
    });
    schema
}

pub fn id() -> Value {
    json!({
        "description": "Names the layer's random stream. A recipe built on this one changes the layer \
                        by this name.",
        "type": "string",
        "pattern": "^[^#]+$",
    })
}
