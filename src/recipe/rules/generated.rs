// Made from the recipe's types by `cargo xtask generate`. Do not edit.

use super::Absent::{Allowed, Default, Refused};
use super::Rule::{Any, Either, Flag, Kinds, List, Map, Number, Object, Text, Whole, Word};
use super::{Constant as C, ENDLESS, Key, MANY, Rule};

pub static FIELDS_NOISE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("style", &Word(&["plain", "ridged", "damped"]), Default(&C::Text("plain"))),
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(400.0))),
    Key("amplitude", &Number(-1000000.0, 1000000.0), Default(&C::Number(1.0))),
    Key("octaves", &Whole(1.0, 24.0), Default(&C::Whole(2))),
    Key("lacunarity", &Number(1.0, 16.0), Default(&C::Number(2.07))),
    Key("gain", &Number(0.0, 1.0), Default(&C::Number(0.5))),
    Key("damping", &Number(0.0, 1000000.0), Default(&C::Number(10.0))),
    Key("fold", &Flag, Default(&C::Flag(false))),
]);

pub static FIELDS_CELLS: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("scale", &Number(1.0, 10000000.0), Default(&C::Number(100.0))),
    Key("jitter", &Number(0.0, 1.0), Default(&C::Number(0.9))),
    Key("value", &Word(&["random", "distance", "border"]), Default(&C::Text("random"))),
    Key("draw", &Whole(0.0, 4294967295.0), Default(&C::Whole(0))),
]);

pub static FIELDS_AREA: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("radius", &Number(0.0, 10000000.0), Allowed),
    Key("size", &List(2, 2, &Number(0.0, 10000000.0)), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("polygon", &List(3, 256, &List(2, 2, &Number(-1000000000.0, 1000000000.0))), Allowed),
    Key("spline", &List(2, 32, &List(2, 2, &Number(-1000000000.0, 1000000000.0))), Allowed),
    Key("width", &Number(0.0, 10000000.0), Default(&C::Number(0.0))),
    Key("edge", &Number(0.001, 10000000.0), Default(&C::Number(8.0))),
]);

pub static FIELDS_GRADIENT: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("from", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("to", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("radial", &Flag, Default(&C::Flag(false))),
    Key("spin", &Flag, Default(&C::Flag(false))),
]);

pub static FIELDS_GRID: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("asset", &Text, Allowed),
    Key("heights", &List(0, MANY, &List(0, MANY, &Number(-ENDLESS, ENDLESS))), Allowed),
    Key("no_data", &Number(-ENDLESS, ENDLESS), Allowed),
    Key("origin", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("step", &Either(&[&Number(0.001, 1000000.0), &List(2, 2, &Number(0.001, 1000000.0))]), Refused),
    Key("mode", &Word(&["replace", "add"]), Default(&C::Text("replace"))),
    Key("edge", &Number(0.001, 10000000.0), Default(&C::Number(8.0))),
]);

pub static FIELDS_SUM: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("of", &List(1, 16, &Either(&[&Text, &Number(-1000000.0, 1000000.0)])), Refused),
    Key("weights", &List(1, 16, &Number(-1000000.0, 1000000.0)), Allowed),
]);

pub static FIELDS_PRODUCT: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("of", &List(1, 16, &Either(&[&Text, &Number(-1000000.0, 1000000.0)])), Refused),
]);

pub static FIELDS_CURVE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("of", &Text, Refused),
    Key("points", &List(2, 32, &List(2, 2, &Number(-1000000.0, 1000000.0))), Refused),
    Key("smooth", &Flag, Default(&C::Flag(true))),
]);

pub static FIELDS_BIOMES_BIOMES: Rule = Object(&[
    Key("name", &Text, Refused),
    Key("at", &List(1, 4, &Number(-1000000.0, 1000000.0)), Refused),
]);

pub static FIELDS_BIOMES: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("by", &List(1, 4, &Text), Refused),
    Key("biomes", &List(1, 16, &FIELDS_BIOMES_BIOMES), Refused),
    Key("blend", &Number(1e-6, 1000000.0), Default(&C::Number(0.08))),
    Key("fray", &Number(0.0, 1000000.0), Default(&C::Number(0.05))),
    Key("fray_scale", &Number(0.01, 10000000.0), Default(&C::Number(90.0))),
]);

pub static FIELDS_MEASURE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("of", &Word(&["slope", "curvature", "aspect", "water", "track"]), Refused),
    Key("run", &Number(0.01, 500.0), Default(&C::Number(1.0))),
    Key("limit", &Number(0.01, 500.0), Default(&C::Number(100.0))),
]);

pub static FIELDS: Rule = Kinds(&[
    ("noise", &FIELDS_NOISE),
    ("cells", &FIELDS_CELLS),
    ("area", &FIELDS_AREA),
    ("gradient", &FIELDS_GRADIENT),
    ("grid", &FIELDS_GRID),
    ("sum", &FIELDS_SUM),
    ("product", &FIELDS_PRODUCT),
    ("least", &FIELDS_PRODUCT),
    ("greatest", &FIELDS_PRODUCT),
    ("curve", &FIELDS_CURVE),
    ("biomes", &FIELDS_BIOMES),
    ("measure", &FIELDS_MEASURE),
]);

pub static LAYERS_FLAT_MASK: Rule = Object(&[
    Key("field", &Text, Default(&C::Text("noise"))),
    Key("range", &List(2, 2, &Number(-1000000.0, 1000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(1.0)]))),
    Key("strength", &List(2, 2, &Number(0.0, 1.0)), Default(&C::List(&[C::Number(0.0), C::Number(1.0)]))),
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(400.0))),
    Key("octaves", &Whole(1.0, 24.0), Default(&C::Whole(2))),
]);

pub static LAYERS_FLAT: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("height", &Number(-1000000.0, 1000000.0), Default(&C::Number(0.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_PLATEAUS_WARP: Rule = Object(&[
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(105.0))),
    Key("amplitude", &Number(0.0, 10000000.0), Default(&C::Number(36.0))),
    Key("octaves", &Whole(0.0, 24.0), Default(&C::Whole(3))),
]);

pub static LAYERS_PLATEAUS_CRAGS: Rule = Object(&[
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(14.0))),
    Key("amplitude", &Number(0.0, 10000000.0), Default(&C::Number(7.0))),
    Key("octaves", &Whole(0.0, 24.0), Default(&C::Whole(3))),
]);

pub static LAYERS_PLATEAUS_EDGES: Rule = Object(&[
    Key("cliff", &Number(0.1, 10000000.0), Default(&C::Number(6.5))),
    Key("scree", &Number(0.1, 10000000.0), Default(&C::Number(29.0))),
    Key("ramp", &Number(0.1, 10000000.0), Default(&C::Number(66.0))),
    Key("bias", &Number(-4.0, 4.0), Default(&C::Number(0.4))),
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(72.0))),
    Key("octaves", &Whole(0.0, 24.0), Default(&C::Whole(3))),
]);

pub static LAYERS_PLATEAUS: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("cell", &Number(1.0, 10000000.0), Default(&C::Number(66.0))),
    Key("jitter", &Number(0.0, 1.0), Default(&C::Number(0.9))),
    Key("radius", &Number(1.5, 3.0), Default(&C::Number(1.5))),
    Key("tiers", &List(1, 64, &Number(-1000000.0, 1000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(6.0), C::Number(12.0), C::Number(18.0), C::Number(24.0), C::Number(30.0)]))),
    Key("region", &Number(1.0, 1000.0), Default(&C::Number(2.6))),
    Key("variety", &Number(0.0, 64.0), Default(&C::Number(1.1))),
    Key("warp", &LAYERS_PLATEAUS_WARP, Default(&C::Object(&[("scale", C::Number(105.0)), ("amplitude", C::Number(36.0)), ("octaves", C::Whole(3))]))),
    Key("crags", &LAYERS_PLATEAUS_CRAGS, Default(&C::Object(&[("scale", C::Number(14.0)), ("amplitude", C::Number(7.0)), ("octaves", C::Whole(3))]))),
    Key("edges", &LAYERS_PLATEAUS_EDGES, Default(&C::Object(&[("cliff", C::Number(6.5)), ("scree", C::Number(29.0)), ("ramp", C::Number(66.0)), ("bias", C::Number(0.4)), ("scale", C::Number(72.0)), ("octaves", C::Whole(3))]))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_NOISE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("style", &Word(&["plain", "ridged", "damped"]), Default(&C::Text("plain"))),
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(100.0))),
    Key("amplitude", &Number(-1000000.0, 1000000.0), Default(&C::Number(2.0))),
    Key("octaves", &Whole(1.0, 24.0), Default(&C::Whole(4))),
    Key("lacunarity", &Number(1.0, 16.0), Default(&C::Number(2.07))),
    Key("gain", &Number(0.0, 1.0), Default(&C::Number(0.5))),
    Key("damping", &Number(0.0, 1000000.0), Default(&C::Number(10.0))),
    Key("fold", &Flag, Default(&C::Flag(false))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_MATCH: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("targets", &List(1, 64, &List(2, 1025, &Number(-1000000.0, 1000000.0))), Default(&C::List(&[C::List(&[C::Number(0.0), C::Number(2.4), C::Number(3.8), C::Number(5.2), C::Number(6.8), C::Number(8.6), C::Number(10.8), C::Number(13.3), C::Number(16.0), C::Number(18.7), C::Number(21.2), C::Number(23.4), C::Number(25.2), C::Number(26.8), C::Number(28.2), C::Number(29.6), C::Number(32.0)]), C::List(&[C::Number(0.0), C::Number(1.8), C::Number(2.8), C::Number(3.8), C::Number(4.8), C::Number(5.9), C::Number(7.1), C::Number(8.5), C::Number(10.2), C::Number(12.4), C::Number(15.2), C::Number(18.4), C::Number(21.6), C::Number(24.4), C::Number(26.8), C::Number(28.8), C::Number(31.0)]), C::List(&[C::Number(0.0), C::Number(2.2), C::Number(4.4), C::Number(6.9), C::Number(9.7), C::Number(12.7), C::Number(15.7), C::Number(18.3), C::Number(20.5), C::Number(22.2), C::Number(23.7), C::Number(25.0), C::Number(26.1), C::Number(27.2), C::Number(28.2), C::Number(29.2), C::Number(31.0)]), C::List(&[C::Number(0.0), C::Number(2.0), C::Number(3.2), C::Number(4.3), C::Number(5.4), C::Number(6.8), C::Number(8.7), C::Number(11.5), C::Number(15.0), C::Number(18.5), C::Number(21.3), C::Number(23.2), C::Number(24.6), C::Number(25.7), C::Number(26.8), C::Number(28.0), C::Number(30.0)]), C::List(&[C::Number(0.0), C::Number(2.0), C::Number(3.4), C::Number(4.8), C::Number(6.2), C::Number(7.6), C::Number(9.0), C::Number(10.5), C::Number(12.1), C::Number(13.9), C::Number(16.0), C::Number(18.5), C::Number(21.6), C::Number(25.2), C::Number(28.8), C::Number(31.6), C::Number(34.0)])]))),
    Key("measure", &Word(&["recipe", "seed"]), Default(&C::Text("recipe"))),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("size", &Number(1.0, 10000000.0), Default(&C::Number(8192.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_CRATERS_CLUSTERS: Rule = Object(&[
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(260.0))),
    Key("strength", &Number(0.0, 1.0), Default(&C::Number(0.92))),
]);

pub static LAYERS_CRATERS: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("spacing", &Number(0.1, 10000000.0), Default(&C::Number(36.0))),
    Key("density", &Number(0.0, 1.0), Default(&C::Number(0.7))),
    Key("radius", &List(2, 2, &Number(0.1, 10000000.0)), Default(&C::List(&[C::Number(5.0), C::Number(22.0)]))),
    Key("depth", &Number(0.0, 1000000.0), Default(&C::Number(2.7))),
    Key("rim", &Number(0.0, 1000000.0), Default(&C::Number(2.1))),
    Key("clusters", &LAYERS_CRATERS_CLUSTERS, Default(&C::Object(&[("scale", C::Number(260.0)), ("strength", C::Number(0.92))]))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_MOUNDS: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("spacing", &Number(0.1, 10000000.0), Default(&C::Number(28.0))),
    Key("density", &Number(0.0, 1.0), Default(&C::Number(0.8))),
    Key("radius", &List(2, 2, &Number(0.1, 10000000.0)), Default(&C::List(&[C::Number(11.0), C::Number(26.0)]))),
    Key("height", &Number(0.0, 1000000.0), Default(&C::Number(3.5))),
    Key("clusters", &LAYERS_CRATERS_CLUSTERS, Default(&C::Object(&[("scale", C::Number(260.0)), ("strength", C::Number(0.92))]))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_PEAK_BEND_SINES: Rule = Object(&[
    Key("amplitude", &Number(-1000000.0, 1000000.0), Refused),
    Key("frequency", &Number(-1000.0, 1000.0), Refused),
    Key("phase", &Number(-1000.0, 1000.0), Default(&C::Number(0.0))),
]);

pub static LAYERS_PEAK_BEND_STEPS: Rule = Object(&[
    Key("height", &Number(-1000000.0, 1000000.0), Refused),
    Key("from", &Number(-1000000000.0, 1000000000.0), Refused),
    Key("to", &Number(-1000000000.0, 1000000000.0), Refused),
]);

pub static LAYERS_PEAK_BEND_BUMPS: Rule = Object(&[
    Key("height", &Number(-1000000.0, 1000000.0), Refused),
    Key("center", &Number(-1000000000.0, 1000000000.0), Refused),
    Key("width", &Number(0.001, 10000000.0), Refused),
]);

pub static LAYERS_PEAK_BEND: Rule = Object(&[
    Key("base", &Number(-1000000.0, 1000000.0), Default(&C::Number(0.0))),
    Key("slope", &Number(-10.0, 10.0), Default(&C::Number(0.0))),
    Key("sines", &List(0, 64, &LAYERS_PEAK_BEND_SINES), Default(&C::List(&[]))),
    Key("steps", &List(0, 64, &LAYERS_PEAK_BEND_STEPS), Default(&C::List(&[]))),
    Key("bumps", &List(0, 64, &LAYERS_PEAK_BEND_BUMPS), Default(&C::List(&[]))),
]);

pub static LAYERS_PEAK: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("height", &Number(-1000000.0, 1000000.0), Refused),
    Key("spread", &List(2, 2, &Number(1e-6, 1e30)), Refused),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("bend", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(0.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_WAVE_WOBBLE: Rule = Object(&[
    Key("amplitude", &Number(-1000.0, 1000.0), Refused),
    Key("frequency", &List(2, 2, &Number(-1000.0, 1000.0)), Refused),
]);

pub static LAYERS_WAVE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("amplitude", &Number(-1000000.0, 1000000.0), Refused),
    Key("frequency", &List(2, 2, &Number(-1000.0, 1000.0)), Refused),
    Key("phase", &Number(-1000.0, 1000.0), Default(&C::Number(0.0))),
    Key("wobble", &LAYERS_WAVE_WOBBLE, Allowed),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_RIVER: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("origin", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("heading", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("range", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("course", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(0.0))),
    Key("level", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Refused),
    Key("depth", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(1.5))),
    Key("inner", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(4.0))),
    Key("outer", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(24.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_GRID: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("asset", &Text, Allowed),
    Key("heights", &List(0, MANY, &List(0, MANY, &Number(-ENDLESS, ENDLESS))), Allowed),
    Key("no_data", &Number(-ENDLESS, ENDLESS), Allowed),
    Key("origin", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("step", &Either(&[&Number(0.001, 1000000.0), &List(2, 2, &Number(0.001, 1000000.0))]), Refused),
    Key("mode", &Word(&["replace", "add"]), Default(&C::Text("replace"))),
    Key("edge", &Number(0.001, 10000000.0), Default(&C::Number(8.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_STAMP_SPLINE_BANK: Rule = Object(&[
    Key("speed", &Number(0.0, 1000.0), Refused),
    Key("max", &Number(0.0, 45.0), Default(&C::Number(6.0))),
    Key("ease", &Number(4.0, 10000.0), Default(&C::Number(40.0))),
]);

pub static LAYERS_STAMP_SPLINE: Rule = Object(&[
    Key("points", &List(0, MANY, &List(3, 3, &Number(-1000000000.0, 1000000000.0))), Refused),
    Key("closed", &Flag, Default(&C::Flag(false))),
    Key("kind", &Word(&["centripetal", "chordal", "catmullrom"]), Default(&C::Text("centripetal"))),
    Key("tension", &Number(0.01, 2.0), Default(&C::Number(0.5))),
    Key("divisions", &Whole(1.0, 1000000.0), Allowed),
    Key("relative", &Flag, Default(&C::Flag(false))),
    Key("bank", &Either(&[&Number(-45.0, 45.0), &List(0, MANY, &Number(-45.0, 45.0)), &LAYERS_STAMP_SPLINE_BANK]), Default(&C::Number(0.0))),
]);

pub static LAYERS_STAMP: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("radius", &Number(0.0, 10000000.0), Allowed),
    Key("size", &List(2, 2, &Number(0.0, 10000000.0)), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("spline", &LAYERS_STAMP_SPLINE, Allowed),
    Key("width", &Number(0.0, 500.0), Allowed),
    Key("edge", &Either(&[&Number(0.001, 10000000.0), &List(2, 2, &Number(0.001, 10000000.0))]), Default(&C::Number(8.0))),
    Key("mode", &Word(&["level", "raise", "dig"]), Default(&C::Text("level"))),
    Key("height", &Number(-1000000.0, 1000000.0), Allowed),
    Key("by", &Number(0.0, 1000000.0), Allowed),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_OBJECTIVES_SITES: Rule = Object(&[
    Key("at", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("height", &Number(-1000000.0, 1000000.0), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Allowed),
]);

pub static LAYERS_OBJECTIVES: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("count", &Whole(1.0, 256.0), Default(&C::Whole(1))),
    Key("area", &List(2, 2, &List(2, 2, &Number(-1000000000.0, 1000000000.0))), Default(&C::List(&[C::List(&[C::Number(-512.0), C::Number(-512.0)]), C::List(&[C::Number(512.0), C::Number(512.0)])]))),
    Key("spacing", &Number(0.0, 1000000000.0), Default(&C::Number(0.0))),
    Key("radius", &Number(0.0, 10000.0), Default(&C::Number(8.0))),
    Key("relief", &Number(0.0, 1000000.0), Default(&C::Number(1.5))),
    Key("max_slope", &Number(1.0, 85.0), Default(&C::Number(35.0))),
    Key("step", &Number(0.01, 10000.0), Default(&C::Number(2.0))),
    Key("draw", &Whole(0.0, 4294967295.0), Default(&C::Whole(0))),
    Key("prefer", &Word(&["any", "low", "high"]), Default(&C::Text("any"))),
    Key("pad_edge", &Number(0.001, 10000.0), Allowed),
    Key("size", &List(2, 2, &Number(1.0, 10000.0)), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Allowed),
    Key("entrances", &List(1, 16, &Number(-360.0, 360.0)), Allowed),
    Key("water", &Number(0.0, 10000.0), Allowed),
    Key("walkable", &Flag, Default(&C::Flag(true))),
    Key("ease", &Whole(0.0, 8.0), Default(&C::Whole(0))),
    Key("sites", &List(1, 256, &LAYERS_OBJECTIVES_SITES), Allowed),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_EARTHWORKS: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_GROUP_WARP: Rule = Object(&[
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(300.0))),
    Key("amplitude", &Number(0.0, 100000.0), Default(&C::Number(60.0))),
    Key("octaves", &Whole(1.0, 24.0), Default(&C::Whole(2))),
]);

pub static LAYERS_GROUP: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("layers", &List(0, MANY, &LAYERS), Refused),
    Key("blend", &Word(&["over", "replace", "add", "highest", "lowest"]), Default(&C::Text("over"))),
    Key("rounding", &Number(0.0, 1000000.0), Default(&C::Number(0.0))),
    Key("warp", &LAYERS_GROUP_WARP, Allowed),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_TERRACE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("step", &Number(0.01, 1000000.0), Default(&C::Number(8.0))),
    Key("offset", &Number(-1000000.0, 1000000.0), Default(&C::Number(0.0))),
    Key("riser", &Number(0.01, 1.0), Default(&C::Number(0.3))),
    Key("tilt", &Number(0.0, 1.0), Default(&C::Number(0.1))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_CURVE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("points", &List(2, 32, &List(2, 2, &Number(-1000000.0, 1000000.0))), Refused),
    Key("smooth", &Flag, Default(&C::Flag(true))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_ISLAND: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("radius", &Number(0.0, 10000000.0), Default(&C::Number(1000.0))),
    Key("edge", &Number(0.001, 10000000.0), Default(&C::Number(300.0))),
    Key("floor", &Number(-1000000.0, 1000000.0), Default(&C::Number(-20.0))),
    Key("bays", &Number(0.0, 10000000.0), Default(&C::Number(300.0))),
    Key("scale", &Number(0.01, 10000000.0), Default(&C::Number(600.0))),
    Key("octaves", &Whole(1.0, 24.0), Default(&C::Whole(4))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_DUNES: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("wavelength", &Number(0.01, 10000000.0), Default(&C::Number(70.0))),
    Key("height", &Number(0.0, 1000000.0), Default(&C::Number(8.0))),
    Key("heading", &Number(-360.0, 360.0), Default(&C::Number(90.0))),
    Key("lee", &Number(0.05, 0.5), Default(&C::Number(0.28))),
    Key("winding", &Number(0.0, 4.0), Default(&C::Number(0.8))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_HEIGHTMAP_SCATTER: Rule = Object(&[
    Key("spacing", &Number(1.0, 10000000.0), Refused),
    Key("density", &Number(0.0, 1.0), Default(&C::Number(1.0))),
    Key("scale", &List(2, 2, &Number(0.01, 100.0)), Default(&C::List(&[C::Number(0.7), C::Number(1.3)]))),
    Key("turn", &Number(0.0, 1.0), Default(&C::Number(1.0))),
]);

pub static LAYERS_HEIGHTMAP: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("asset", &Text, Allowed),
    Key("heights", &List(0, MANY, &List(0, MANY, &Number(-ENDLESS, ENDLESS))), Allowed),
    Key("size", &List(2, 2, &Number(0.01, 10000000.0)), Refused),
    Key("amplitude", &Number(-10000.0, 10000.0), Default(&C::Number(1.0))),
    Key("base", &Number(-1000000.0, 1000000.0), Default(&C::Number(0.0))),
    Key("mode", &Word(&["highest", "lowest", "add"]), Default(&C::Text("highest"))),
    Key("edge", &Number(0.001, 1.0), Default(&C::Number(0.3))),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("scatter", &LAYERS_HEIGHTMAP_SCATTER, Allowed),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_SEA: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("level", &Number(-1000000.0, 1000000.0), Default(&C::Number(0.0))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_LAKE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("radius", &Number(1.0, 100000.0), Default(&C::Number(60.0))),
    Key("level", &Number(-1000000.0, 1000000.0), Allowed),
    Key("depth", &Number(0.01, 10000.0), Default(&C::Number(4.0))),
    Key("bank", &Number(0.1, 100000.0), Default(&C::Number(40.0))),
    Key("ragged", &Number(0.0, 0.8), Default(&C::Number(0.4))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_HOLLOW: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("radius", &Number(1.0, 100000.0), Default(&C::Number(256.0))),
    Key("fill", &Number(0.01, 1.0), Default(&C::Number(0.85))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS_DRAINAGE: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("spacing", &Number(32.0, 8192.0), Default(&C::Number(1440.0))),
    Key("cells", &Whole(64.0, 512.0), Default(&C::Whole(256))),
    Key("levels", &Whole(1.0, 5.0), Default(&C::Whole(4))),
    Key("land", &LAYERS_FLAT_MASK, Allowed),
    Key("mountains", &LAYERS_FLAT_MASK, Allowed),
    Key("rock", &LAYERS_FLAT_MASK, Allowed),
    Key("rain", &LAYERS_FLAT_MASK, Allowed),
    Key("steepness", &Number(0.05, 10.0), Default(&C::Number(1.0))),
    Key("summit", &Number(10.0, 20000.0), Default(&C::Number(5000.0))),
    Key("tableland", &Number(0.0, 20000.0), Default(&C::Number(450.0))),
    Key("depth", &Number(1.0, 10000.0), Default(&C::Number(80.0))),
    Key("spring", &Number(0.1, 1000000.0), Default(&C::Number(1.0))),
    Key("width", &Number(0.25, 8.0), Default(&C::Number(1.0))),
    Key("lakes", &Number(0.0, 1.0), Default(&C::Number(0.3))),
    Key("id", &Text, Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static LAYERS: Rule = Kinds(&[
    ("flat", &LAYERS_FLAT),
    ("plateaus", &LAYERS_PLATEAUS),
    ("noise", &LAYERS_NOISE),
    ("match", &LAYERS_MATCH),
    ("craters", &LAYERS_CRATERS),
    ("mounds", &LAYERS_MOUNDS),
    ("peak", &LAYERS_PEAK),
    ("wave", &LAYERS_WAVE),
    ("grooves", &LAYERS_WAVE),
    ("river", &LAYERS_RIVER),
    ("grid", &LAYERS_GRID),
    ("stamp", &LAYERS_STAMP),
    ("objectives", &LAYERS_OBJECTIVES),
    ("earthworks", &LAYERS_EARTHWORKS),
    ("group", &LAYERS_GROUP),
    ("terrace", &LAYERS_TERRACE),
    ("curve", &LAYERS_CURVE),
    ("island", &LAYERS_ISLAND),
    ("dunes", &LAYERS_DUNES),
    ("heightmap", &LAYERS_HEIGHTMAP),
    ("sea", &LAYERS_SEA),
    ("lake", &LAYERS_LAKE),
    ("hollow", &LAYERS_HOLLOW),
    ("drainage", &LAYERS_DRAINAGE),
]);

pub static ROUTES_ALIGNMENT_ELEMENTS: Rule = Object(&[
    Key("length", &Number(0.0, 5000000.0), Refused),
    Key("radius", &Either(&[&Number(-1000000000.0, 1000000000.0), &List(2, 2, &Number(-1000000000.0, 1000000000.0))]), Default(&C::Number(0.0))),
    Key("transition", &Word(&["clothoid", "bloss", "sine", "cosine", "helmert", "cubic_spiral", "cubic_parabola", "biquadratic_parabola"]), Default(&C::Text("clothoid"))),
    Key("start", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("bearing", &Number(-720.0, 720.0), Allowed),
]);

pub static ROUTES_ALIGNMENT_POINTS: Rule = Object(&[
    Key("at", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("radius", &Number(0.0, 1000000000.0), Default(&C::Number(0.0))),
    Key("transitions", &List(2, 2, &Number(0.0, 5000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("transition", &Word(&["clothoid", "bloss", "sine", "cosine", "helmert", "cubic_spiral", "cubic_parabola", "biquadratic_parabola"]), Default(&C::Text("clothoid"))),
]);

pub static ROUTES_ALIGNMENT_PROFILE_AT: Rule = Object(&[
    Key("s", &Number(-1000000000.0, 1000000000.0), Allowed),
    Key("via", &Whole(0.0, 255.0), Allowed),
]);

pub static ROUTES_ALIGNMENT_PROFILE: Rule = Object(&[
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("height", &Number(-1000000.0, 1000000.0), Refused),
    Key("radius", &Number(0.0, 1000000000.0), Default(&C::Number(0.0))),
    Key("length", &Number(0.0, 5000000.0), Default(&C::Number(0.0))),
    Key("curve", &Word(&["parabola", "circle"]), Default(&C::Text("parabola"))),
]);

pub static ROUTES_ALIGNMENT_CANT_POINTS: Rule = Object(&[
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("cant", &Number(-ENDLESS, ENDLESS), Refused),
    Key("transition", &Word(&["clothoid", "bloss", "sine", "cosine", "helmert", "cubic_spiral", "cubic_parabola", "biquadratic_parabola"]), Default(&C::Text("clothoid"))),
]);

pub static ROUTES_ALIGNMENT_CANT: Rule = Object(&[
    Key("points", &List(0, MANY, &ROUTES_ALIGNMENT_CANT_POINTS), Default(&C::List(&[]))),
    Key("base", &Number(0.1, 500.0), Default(&C::Number(1.5))),
    Key("pivot", &Word(&["center", "low_rail", "high_rail"]), Default(&C::Text("center"))),
]);

pub static ROUTES_ALIGNMENT_CHAINAGE_BREAKS: Rule = Object(&[
    Key("back", &Number(-1000000000.0, 1000000000.0), Refused),
    Key("ahead", &Number(-1000000000.0, 1000000000.0), Refused),
    Key("decreasing", &Flag, Allowed),
]);

pub static ROUTES_ALIGNMENT_CHAINAGE: Rule = Object(&[
    Key("start", &Number(-1000000000.0, 1000000000.0), Default(&C::Number(0.0))),
    Key("breaks", &List(0, MANY, &ROUTES_ALIGNMENT_CHAINAGE_BREAKS), Default(&C::List(&[]))),
    Key("decreasing", &Flag, Allowed),
]);

pub static ROUTES_ALIGNMENT: Rule = Object(&[
    Key("elements", &List(0, MANY, &ROUTES_ALIGNMENT_ELEMENTS), Default(&C::List(&[]))),
    Key("points", &List(0, MANY, &ROUTES_ALIGNMENT_POINTS), Default(&C::List(&[]))),
    Key("closed", &Flag, Default(&C::Flag(false))),
    Key("profile", &List(0, MANY, &ROUTES_ALIGNMENT_PROFILE), Default(&C::List(&[]))),
    Key("cant", &ROUTES_ALIGNMENT_CANT, Default(&C::Object(&[("points", C::List(&[])), ("base", C::Number(1.5)), ("pivot", C::Text("center"))]))),
    Key("chainage", &ROUTES_ALIGNMENT_CHAINAGE, Default(&C::Object(&[("start", C::Number(0.0)), ("breaks", C::List(&[]))]))),
    Key("via", &List(0, 256, &Number(0.0, 5000000.0)), Allowed),
    Key("part", &List(2, 2, &Number(0.0, 5000000.0)), Allowed),
]);

pub static ROUTES_PLAN_VIA: Rule = Object(&[
    Key("at", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("sites", &Text, Allowed),
    Key("site", &Whole(0.0, 255.0), Allowed),
    Key("height", &Number(-1000000.0, 1000000.0), Allowed),
    Key("bearing", &Number(-720.0, 720.0), Allowed),
    Key("level", &Number(0.0, 5000.0), Default(&C::Number(0.0))),
]);

pub static ROUTES_PLAN_AVOID: Rule = Object(&[
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("radius", &Number(0.0, 10000000.0), Default(&C::Number(0.0))),
    Key("corners", &List(0, MANY, &List(2, 2, &Number(-1000000000.0, 1000000000.0))), Default(&C::List(&[]))),
]);

pub static ROUTES_PLAN_COSTS: Rule = Object(&[
    Key("length", &Number(0.001, 1000000000.0), Allowed),
    Key("cut", &Number(0.0, 1000000000.0), Allowed),
    Key("fill", &Number(0.0, 1000000000.0), Allowed),
    Key("bridge", &Number(0.001, 1000000000.0), Allowed),
    Key("tunnel", &Number(0.001, 1000000000.0), Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
    Key("toll", &Number(0.0, 1000000000.0), Allowed),
    Key("viaduct", &Number(1.0, 1000.0), Allowed),
]);

pub static ROUTES_PLAN_EASE: Rule = Object(&[
    Key("steps", &Whole(0.0, 8.0), Default(&C::Whole(2))),
    Key("grade", &Number(1.0, 4.0), Default(&C::Number(1.25))),
    Key("radius", &Number(0.25, 1.0), Default(&C::Number(0.75))),
    Key("redraws", &Whole(0.0, 32.0), Default(&C::Whole(8))),
]);

pub static ROUTES_PLAN: Rule = Object(&[
    Key("via", &List(1, 256, &Either(&[&List(2, 2, &Number(-1000000000.0, 1000000000.0)), &Text, &ROUTES_PLAN_VIA])), Refused),
    Key("closed", &Flag, Default(&C::Flag(false))),
    Key("max_grade", &Number(0.001, 1.0), Allowed),
    Key("min_radius", &Number(2.0, 1000000000.0), Allowed),
    Key("transition", &Number(0.0, 10000.0), Allowed),
    Key("vertical_radius", &Number(0.0, 100000.0), Allowed),
    Key("clearance", &Number(0.5, 200.0), Default(&C::Number(4.0))),
    Key("avoid", &List(0, MANY, &ROUTES_PLAN_AVOID), Default(&C::List(&[]))),
    Key("within", &List(2, 2, &List(2, 2, &Number(-1000000000.0, 1000000000.0))), Allowed),
    Key("costs", &ROUTES_PLAN_COSTS, Default(&C::Object(&[]))),
    Key("ease", &ROUTES_PLAN_EASE, Allowed),
]);

pub static ROUTES_OFFSET_DISTANCE: Rule = Object(&[
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("distance", &Number(-500.0, 500.0), Refused),
    Key("radius", &Number(1.0, 1000000000.0), Default(&C::Number(1000.0))),
]);

pub static ROUTES_OFFSET: Rule = Object(&[
    Key("of", &Text, Refused),
    Key("distance", &Either(&[&Number(-500.0, 500.0), &List(1, MANY, &ROUTES_OFFSET_DISTANCE)]), Refused),
    Key("from", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Allowed),
    Key("to", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Allowed),
]);

pub static ROUTES_TURNOUT: Rule = Object(&[
    Key("on", &Text, Refused),
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("side", &Word(&["left", "right"]), Allowed),
    Key("backward", &Flag, Default(&C::Flag(false))),
    Key("to", &Text, Allowed),
    Key("number", &Number(3.0, 80.0), Default(&C::Number(9.0))),
    Key("front", &Number(0.1, 500.0), Allowed),
    Key("rear", &Number(0.1, 5000.0), Allowed),
    Key("radius", &Number(1.0, 100000.0), Allowed),
    Key("blade", &Number(0.1, 200.0), Allowed),
]);

pub static ROUTES_JOINS: Rule = Object(&[
    Key("start", &Text, Allowed),
    Key("end", &Text, Allowed),
]);

pub static ROUTES_ADJUST: Rule = Object(&[
    Key("s", &Number(-5000000.0, 5000000.0), Refused),
    Key("lift", &Number(-10.0, 10.0), Default(&C::Number(0.0))),
    Key("tilt", &Number(-1.0, 1.0), Default(&C::Number(0.0))),
]);

pub static ROUTES_SECTIONS: Rule = Object(&[
    Key("type", &Word(&["open", "bridge", "tunnel"]), Refused),
    Key("from", &Number(0.0, 5000000.0), Refused),
    Key("to", &Number(0.0, 5000000.0), Refused),
    Key("trim", &Flag, Default(&C::Flag(false))),
]);

pub static ROUTES_FORMATION: Rule = Object(&[
    Key("width", &Number(0.1, 500.0), Default(&C::Number(6.0))),
    Key("depth", &Number(0.0, 100.0), Default(&C::Number(0.5))),
]);

pub static ROUTES_EARTHWORKS: Rule = Object(&[
    Key("style", &Word(&["slopes", "blend", "none"]), Default(&C::Text("slopes"))),
    Key("cut", &Number(5.0, 85.0), Default(&C::Number(45.0))),
    Key("fill", &Number(5.0, 85.0), Default(&C::Number(34.0))),
    Key("reach", &Number(0.1, 500.0), Default(&C::Number(60.0))),
    Key("blend", &Number(0.1, 500.0), Default(&C::Number(12.0))),
]);

pub static ROUTES_BRIDGE: Rule = Object(&[
    Key("height", &Number(0.1, 1000000.0), Default(&C::Number(8.0))),
    Key("min_length", &Number(0.0, 10000.0), Default(&C::Number(12.0))),
    Key("culvert", &Number(0.0, 20.0), Default(&C::Number(6.0))),
    Key("piers", &Either(&[&Number(2.0, 10000.0), &List(0, 256, &Number(0.0, 1.0))]), Default(&C::Number(20.0))),
    Key("girder", &Number(0.2, 20.0), Default(&C::Number(1.48))),
    Key("bay", &Number(0.5, 100.0), Default(&C::Number(2.5))),
]);

pub static ROUTES_TUNNEL_CLEARANCE: Rule = Object(&[
    Key("half_width", &Number(0.1, 250.0), Refused),
    Key("floor", &Number(0.0, 250.0), Refused),
    Key("wall", &Number(0.01, 250.0), Refused),
    Key("rise", &Number(0.01, 250.0), Allowed),
]);

pub static ROUTES_TUNNEL: Rule = Object(&[
    Key("depth", &Number(0.1, 1000000.0), Default(&C::Number(12.0))),
    Key("min_length", &Number(0.0, 10000.0), Default(&C::Number(30.0))),
    Key("cover", &Number(0.1, 250.0), Default(&C::Number(7.0))),
    Key("clearance", &Either(&[&ROUTES_TUNNEL_CLEARANCE, &List(3, 256, &List(2, 2, &Number(-500.0, 500.0)))]), Allowed),
    Key("apron", &Number(0.5, 100.0), Default(&C::Number(1.5))),
]);

pub static ROUTES_LIMITS: Rule = Object(&[
    Key("max_grade", &Number(0.0, 100.0), Allowed),
    Key("min_radius", &Number(0.0, 1000000.0), Allowed),
    Key("spacing", &Number(0.0, 500.0), Default(&C::Number(4.0))),
    Key("headroom", &Number(0.0, 500.0), Default(&C::Number(7.5))),
    Key("ground", &Number(0.01, 1000000.0), Default(&C::Number(0.05))),
]);

pub static ROUTES_TRACK_RAIL: Rule = Object(&[
    Key("height", &Number(0.01, 2.0), Default(&C::Number(0.176))),
    Key("base", &Number(0.005, 2.0), Default(&C::Number(0.15))),
    Key("head", &Number(0.002, 1.0), Default(&C::Number(0.073))),
    Key("head_height", &Number(0.002, 1.0), Default(&C::Number(0.0485))),
    Key("web", &Number(0.001, 1.0), Default(&C::Number(0.0165))),
]);

pub static ROUTES_TRACK_ROAD: Rule = Object(&[
    Key("lanes", &Whole(1.0, 12.0), Default(&C::Whole(2))),
    Key("shoulder", &Number(0.0, 500.0), Allowed),
    Key("keep", &Word(&["left", "right"]), Default(&C::Text("right"))),
    Key("paved", &Flag, Default(&C::Flag(true))),
    Key("barrier", &Number(0.5, 1000000.0), Default(&C::Number(2.5))),
]);

pub static ROUTES_TRACK: Rule = Object(&[
    Key("style", &Word(&["rail", "road", "none"]), Default(&C::Text("rail"))),
    Key("gauge", &Number(0.1, 10.0), Default(&C::Number(1.435))),
    Key("rail", &ROUTES_TRACK_RAIL, Allowed),
    Key("tolerance", &Number(0.001, 1.0), Allowed),
    Key("road", &ROUTES_TRACK_ROAD, Allowed),
]);

pub static ROUTES_VEHICLE: Rule = Object(&[
    Key("width", &Number(0.1, 500.0), Default(&C::Number(3.0))),
    Key("bottom", &Number(-100.0, 250.0), Default(&C::Number(0.3))),
    Key("top", &Number(-100.0, 250.0), Default(&C::Number(4.2))),
]);

pub static ROUTES_ALONG_WIRES: Rule = Object(&[
    Key("height", &Number(0.0, 250.0), Default(&C::Number(6.8))),
    Key("sag", &Number(0.0, 100.0), Default(&C::Number(1.0))),
]);

pub static ROUTES_ALONG: Rule = Object(&[
    Key("model", &Text, Refused),
    Key("every", &Number(0.1, 10000000.0), Refused),
    Key("phase", &Number(0.0, 1.0), Default(&C::Number(0.5))),
    Key("offset", &Number(-100.0, 100.0), Default(&C::Number(0.0))),
    Key("height", &Number(-100.0, 100.0), Default(&C::Number(0.0))),
    Key("scale", &Number(0.01, 100.0), Default(&C::Number(1.0))),
    Key("sections", &List(0, MANY, &Word(&["open", "bridge", "tunnel"])), Default(&C::List(&[C::Text("open"), C::Text("bridge"), C::Text("tunnel")]))),
    Key("standing", &Flag, Default(&C::Flag(false))),
    Key("wires", &ROUTES_ALONG_WIRES, Allowed),
]);

pub static ROUTES_SWEEPS: Rule = Object(&[
    Key("corners", &List(2, 256, &List(2, 2, &Number(-500.0, 500.0))), Refused),
    Key("closed", &Flag, Default(&C::Flag(false))),
    Key("sections", &List(0, MANY, &Word(&["open", "bridge", "tunnel"])), Default(&C::List(&[C::Text("open"), C::Text("bridge"), C::Text("tunnel")]))),
    Key("color", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(170), C::Whole(170), C::Whole(170)]))),
]);

pub static ROUTES_PLATFORMS: Rule = Object(&[
    Key("name", &Text, Default(&C::Text(""))),
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("length", &Number(1.0, 2000.0), Default(&C::Number(190.0))),
    Key("side", &Word(&["left", "right"]), Default(&C::Text("right"))),
    Key("to", &Text, Allowed),
    Key("width", &Number(0.5, 50.0), Default(&C::Number(4.0))),
    Key("height", &Number(0.05, 5.0), Default(&C::Number(1.1))),
    Key("edge", &Number(0.1, 20.0), Default(&C::Number(1.6))),
    Key("doors", &Whole(0.0, 500.0), Default(&C::Whole(0))),
    Key("door_spacing", &Number(2.2, 100.0), Default(&C::Number(4.56))),
]);

pub static ROUTES_MARKERS: Rule = Object(&[
    Key("type", &Word(&["signal", "stop", "post"]), Refused),
    Key("name", &Text, Default(&C::Text(""))),
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Refused),
    Key("offset", &Number(-500.0, 500.0), Default(&C::Number(2.1))),
    Key("height", &Number(-100.0, 100.0), Default(&C::Number(0.0))),
    Key("backward", &Flag, Default(&C::Flag(false))),
    Key("model", &Text, Allowed),
]);

pub static ROUTES: Rule = Object(&[
    Key("name", &Text, Allowed),
    Key("spline", &LAYERS_STAMP_SPLINE, Allowed),
    Key("alignment", &ROUTES_ALIGNMENT, Allowed),
    Key("plan", &ROUTES_PLAN, Allowed),
    Key("offset", &ROUTES_OFFSET, Allowed),
    Key("turnout", &ROUTES_TURNOUT, Allowed),
    Key("joins", &ROUTES_JOINS, Default(&C::Object(&[]))),
    Key("adjust", &List(0, MANY, &ROUTES_ADJUST), Allowed),
    Key("sections", &Either(&[&Word(&["auto"]), &List(0, MANY, &ROUTES_SECTIONS)]), Default(&C::Text("auto"))),
    Key("formation", &ROUTES_FORMATION, Default(&C::Object(&[("width", C::Number(6.0)), ("depth", C::Number(0.5))]))),
    Key("earthworks", &ROUTES_EARTHWORKS, Default(&C::Object(&[("style", C::Text("slopes")), ("cut", C::Number(45.0)), ("fill", C::Number(34.0)), ("reach", C::Number(60.0)), ("blend", C::Number(12.0))]))),
    Key("bridge", &ROUTES_BRIDGE, Default(&C::Object(&[("height", C::Number(8.0)), ("min_length", C::Number(12.0)), ("culvert", C::Number(6.0)), ("piers", C::Number(20.0)), ("girder", C::Number(1.48)), ("bay", C::Number(2.5))]))),
    Key("tunnel", &ROUTES_TUNNEL, Default(&C::Object(&[("depth", C::Number(12.0)), ("min_length", C::Number(30.0)), ("cover", C::Number(7.0)), ("apron", C::Number(1.5))]))),
    Key("min_open", &Number(0.0, 10000.0), Default(&C::Number(20.0))),
    Key("limits", &ROUTES_LIMITS, Default(&C::Object(&[("spacing", C::Number(4.0)), ("headroom", C::Number(7.5)), ("ground", C::Number(0.05))]))),
    Key("track", &ROUTES_TRACK, Default(&C::Object(&[("style", C::Text("rail")), ("gauge", C::Number(1.435))]))),
    Key("vehicle", &ROUTES_VEHICLE, Default(&C::Object(&[("width", C::Number(3.0)), ("bottom", C::Number(0.3)), ("top", C::Number(4.2))]))),
    Key("along", &List(0, 64, &ROUTES_ALONG), Allowed),
    Key("sweeps", &List(0, 64, &ROUTES_SWEEPS), Default(&C::List(&[]))),
    Key("platforms", &List(0, MANY, &ROUTES_PLATFORMS), Default(&C::List(&[]))),
    Key("markers", &List(0, MANY, &ROUTES_MARKERS), Default(&C::List(&[]))),
]);

pub static NETWORKS: Rule = Object(&[
    Key("name", &Text, Allowed),
    Key("sites", &List(1, 16, &Text), Refused),
    Key("class", &Word(&["auto", "highway", "road", "track", "railway"]), Default(&C::Text("auto"))),
    Key("track", &ROUTES_TRACK, Default(&C::Object(&[("style", C::Text("rail")), ("gauge", C::Number(1.435))]))),
    Key("width", &Number(1.0, 60.0), Allowed),
    Key("max_grade", &Number(0.001, 1.0), Allowed),
    Key("min_radius", &Number(2.0, 1000000000.0), Allowed),
    Key("clearance", &Number(0.5, 200.0), Allowed),
    Key("loops", &Whole(0.0, 1024.0), Allowed),
    Key("saving", &Number(0.01, 0.99), Default(&C::Number(0.2))),
    Key("platform", &Number(20.0, 1000.0), Default(&C::Number(120.0))),
    Key("ease", &ROUTES_PLAN_EASE, Default(&C::Object(&[("steps", C::Whole(2)), ("grade", C::Number(1.25)), ("radius", C::Number(0.75)), ("redraws", C::Whole(8))]))),
    Key("avoid", &List(0, MANY, &ROUTES_PLAN_AVOID), Default(&C::List(&[]))),
    Key("costs", &ROUTES_PLAN_COSTS, Default(&C::Object(&[]))),
    Key("along", &List(0, 64, &ROUTES_ALONG), Allowed),
]);

pub static SCATTER_SLOPE: Rule = Object(&[
    Key("min", &Number(-1000000.0, 1000000.0), Allowed),
    Key("max", &Number(-1000000.0, 1000000.0), Allowed),
]);

pub static SCATTER_WATER: Rule = Object(&[
    Key("min", &Number(-500.0, 500.0), Default(&C::Number(0.0))),
    Key("max", &Number(-500.0, 500.0), Allowed),
]);

pub static SCATTER_SIGHT_LINES: Rule = Object(&[
    Key("from", &List(3, 3, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("to", &List(3, 3, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("radius", &Number(0.0, 500.0), Refused),
]);

pub static SCATTER_HEROES: Rule = Object(&[
    Key("at", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("search", &Number(0.0, 50.0), Allowed),
    Key("model", &Text, Allowed),
    Key("scale", &Number(0.01, 100.0), Default(&C::Number(1.0))),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
]);

pub static SCATTER: Rule = Object(&[
    Key("id", &Text, Allowed),
    Key("models", &List(1, 64, &Text), Refused),
    Key("spacing", &Number(0.1, 10000000.0), Refused),
    Key("density", &Number(0.0, 1.0), Default(&C::Number(1.0))),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
    Key("radius", &Number(0.0, 50.0), Default(&C::Number(0.0))),
    Key("clusters", &LAYERS_CRATERS_CLUSTERS, Allowed),
    Key("patch", &Number(0.0, 10000000.0), Default(&C::Number(0.0))),
    Key("scale", &List(2, 2, &Number(0.01, 100.0)), Default(&C::List(&[C::Number(0.8), C::Number(1.2)]))),
    Key("lean", &Number(0.0, 1.0), Default(&C::Number(0.0))),
    Key("slope", &SCATTER_SLOPE, Default(&C::Object(&[("max", C::Number(35.0))]))),
    Key("height", &SCATTER_SLOPE, Default(&C::Object(&[]))),
    Key("water", &SCATTER_WATER, Default(&C::Object(&[("min", C::Number(1.0))]))),
    Key("track", &SCATTER_WATER, Default(&C::Object(&[("min", C::Number(3.0))]))),
    Key("stamps", &SCATTER_WATER, Default(&C::Object(&[("min", C::Number(2.0))]))),
    Key("sight_lines", &List(0, 256, &SCATTER_SIGHT_LINES), Default(&C::List(&[]))),
    Key("tall", &Number(0.0, 500.0), Default(&C::Number(8.0))),
    Key("heroes", &List(0, 4096, &SCATTER_HEROES), Default(&C::List(&[]))),
]);

pub static TRAINS_CURVES: Rule = Object(&[
    Key("ease", &Number(0.0, 100.0), Default(&C::Number(0.6))),
    Key("least", &Number(0.01, 1.0), Default(&C::Number(0.4))),
    Key("window", &Number(0.01, 1000.0), Default(&C::Number(80.0))),
]);

pub static TRAINS_APPROACH: Rule = Object(&[
    Key("braking", &Number(0.001, 1000.0), Allowed),
    Key("margin", &Number(0.0, 10.0), Default(&C::Number(0.0))),
    Key("within", &Number(0.0, 10.0), Default(&C::Number(0.0))),
    Key("under", &Number(0.0, 10.0), Default(&C::Number(0.0))),
]);

pub static TRAINS_CONSIST: Rule = Object(&[
    Key("model", &Text, Default(&C::Text(""))),
    Key("count", &Whole(1.0, 100.0), Default(&C::Whole(1))),
    Key("length", &Number(0.1, 200.0), Default(&C::Number(20.0))),
    Key("bogies", &Number(0.01, 200.0), Allowed),
]);

pub static TRAINS: Rule = Object(&[
    Key("name", &Text, Allowed),
    Key("route", &Text, Allowed),
    Key("at", &Either(&[&Number(-1000000000.0, 1000000000.0), &ROUTES_ALIGNMENT_PROFILE_AT]), Allowed),
    Key("backward", &Flag, Default(&C::Flag(false))),
    Key("cars", &Whole(1.0, 10000.0), Default(&C::Whole(2))),
    Key("spacing", &Number(0.1, 200.0), Default(&C::Number(20.0))),
    Key("bogies", &Number(0.01, 200.0), Allowed),
    Key("nose", &Number(0.0, 100.0), Default(&C::Number(0.0))),
    Key("speed", &Number(0.01, 1000.0), Default(&C::Number(20.0))),
    Key("acceleration", &Number(0.001, 1000.0), Default(&C::Number(0.8))),
    Key("braking", &Number(0.001, 1000.0), Default(&C::Number(1.0))),
    Key("curves", &TRAINS_CURVES, Default(&C::Object(&[("ease", C::Number(0.6)), ("least", C::Number(0.4)), ("window", C::Number(80.0))]))),
    Key("approach", &TRAINS_APPROACH, Default(&C::Object(&[("margin", C::Number(0.0)), ("within", C::Number(0.0)), ("under", C::Number(0.0))]))),
    Key("stops", &Flag, Default(&C::Flag(true))),
    Key("dwell", &Number(0.0, 86400.0), Default(&C::Number(20.0))),
    Key("doors", &Number(0.0, 600.0), Default(&C::Number(2.5))),
    Key("reverses", &Flag, Default(&C::Flag(true))),
    Key("stations", &List(0, 256, &Text), Allowed),
    Key("consist", &List(0, 100, &TRAINS_CONSIST), Allowed),
]);

pub static MATERIALS_LAYERS: Rule = Object(&[
    Key("name", &Text, Refused),
    Key("color", &List(3, 3, &Whole(0.0, 255.0)), Allowed),
    Key("mask", &LAYERS_FLAT_MASK, Allowed),
]);

pub static MATERIALS_COLORS: Rule = Object(&[
    Key("base", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(112), C::Whole(138), C::Whole(72)]))),
    Key("rock", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(138), C::Whole(128), C::Whole(116)]))),
    Key("high", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(176), C::Whole(160), C::Whole(118)]))),
    Key("wet", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(78), C::Whole(88), C::Whole(62)]))),
    Key("track", &List(3, 3, &Whole(0.0, 255.0)), Default(&C::List(&[C::Whole(150), C::Whole(132), C::Whole(104)]))),
]);

pub static MATERIALS: Rule = Object(&[
    Key("layers", &List(1, 16, &MATERIALS_LAYERS), Allowed),
    Key("rock", &List(2, 2, &Number(0.0, 90.0)), Default(&C::List(&[C::Number(34.0), C::Number(50.0)]))),
    Key("high", &List(2, 2, &Number(-1000000.0, 1000000.0)), Allowed),
    Key("wet", &Number(0.01, 100.0), Default(&C::Number(3.0))),
    Key("track", &Number(0.01, 100.0), Default(&C::Number(1.5))),
    Key("colors", &MATERIALS_COLORS, Default(&C::Object(&[("base", C::List(&[C::Whole(112), C::Whole(138), C::Whole(72)])), ("rock", C::List(&[C::Whole(138), C::Whole(128), C::Whole(116)])), ("high", C::List(&[C::Whole(176), C::Whole(160), C::Whole(118)])), ("wet", C::List(&[C::Whole(78), C::Whole(88), C::Whole(62)])), ("track", C::List(&[C::Whole(150), C::Whole(132), C::Whole(104)]))]))),
]);

pub static DIORAMA: Rule = Object(&[
    Key("center", &List(2, 2, &Number(-100000000.0, 100000000.0)), Default(&C::List(&[C::Number(0.0), C::Number(0.0)]))),
    Key("radii", &List(2, 2, &Number(1.0, 100000.0)), Refused),
    Key("outline", &Either(&[&Number(-1000000.0, 1000000.0), &LAYERS_PEAK_BEND]), Default(&C::Number(1.0))),
    Key("floor", &Number(-1000000.0, 1000000.0), Allowed),
    Key("divisions", &List(2, 2, &Whole(3.0, 2048.0)), Default(&C::List(&[C::Whole(160), C::Whole(384)]))),
    Key("strata", &Whole(1.0, 64.0), Default(&C::Whole(11))),
]);

pub static PATCHES_CRATER: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Refused),
    Key("radius", &Number(0.01, 10000.0), Refused),
    Key("depth", &Number(0.0, 10000.0), Refused),
    Key("rim", &Number(0.0, 10000.0), Allowed),
]);

pub static PATCHES_STAMP: Rule = Object(&[
    Key("type", &Text, Refused),
    Key("center", &List(2, 2, &Number(-1000000000.0, 1000000000.0)), Allowed),
    Key("radius", &Number(0.0, 10000000.0), Allowed),
    Key("size", &List(2, 2, &Number(0.0, 10000000.0)), Allowed),
    Key("rotation", &Number(-360.0, 360.0), Default(&C::Number(0.0))),
    Key("spline", &LAYERS_STAMP_SPLINE, Allowed),
    Key("width", &Number(0.0, 500.0), Allowed),
    Key("edge", &Either(&[&Number(0.001, 10000000.0), &List(2, 2, &Number(0.001, 10000000.0))]), Default(&C::Number(8.0))),
    Key("mode", &Word(&["level", "raise", "dig"]), Default(&C::Text("level"))),
    Key("height", &Number(-1000000.0, 1000000.0), Allowed),
    Key("by", &Number(0.0, 1000000.0), Allowed),
]);

pub static PATCHES: Rule = Kinds(&[
    ("crater", &PATCHES_CRATER),
    ("stamp", &PATCHES_STAMP),
    ("grid", &FIELDS_GRID),
]);

pub static RECIPE: Rule = Object(&[
    Key("version", &Whole(1.0, 2.0), Refused),
    Key("meta", &Any, Allowed),
    Key("height_range", &List(2, 2, &Number(-1000000.0, 1000000.0)), Allowed),
    Key("fields", &Map(&FIELDS), Allowed),
    Key("layers", &List(0, MANY, &LAYERS), Default(&C::List(&[]))),
    Key("routes", &List(0, MANY, &ROUTES), Default(&C::List(&[]))),
    Key("networks", &List(0, MANY, &NETWORKS), Allowed),
    Key("scatter", &List(0, MANY, &SCATTER), Default(&C::List(&[]))),
    Key("trains", &List(0, MANY, &TRAINS), Default(&C::List(&[]))),
    Key("materials", &MATERIALS, Default(&C::Object(&[("rock", C::List(&[C::Number(34.0), C::Number(50.0)])), ("wet", C::Number(3.0)), ("track", C::Number(1.5)), ("colors", C::Object(&[("base", C::List(&[C::Whole(112), C::Whole(138), C::Whole(72)])), ("rock", C::List(&[C::Whole(138), C::Whole(128), C::Whole(116)])), ("high", C::List(&[C::Whole(176), C::Whole(160), C::Whole(118)])), ("wet", C::List(&[C::Whole(78), C::Whole(88), C::Whole(62)])), ("track", C::List(&[C::Whole(150), C::Whole(132), C::Whole(104)]))]))]))),
    Key("diorama", &DIORAMA, Allowed),
    Key("patches", &List(0, MANY, &PATCHES), Allowed),
    Key("$schema", &Text, Allowed),
    Key("base", &Either(&[&Text, &Any]), Allowed),
]);
