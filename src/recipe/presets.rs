//! The built-in recipes.

/// A built-in recipe.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// What to call it by.
    pub name: &'static str,
    /// What it makes, in a line.
    pub summary: &'static str,
    /// The recipe.
    pub json: &'static str,
}

/// Every built-in recipe.
pub static PRESETS: &[Preset] = &[
    Preset {
        name: "planet",
        summary: "Plateaus, cliffs, ramps and craters; 25-45 m of relief over 1 km",
        json: include_str!("../../presets/planet.json"),
    },
    Preset {
        name: "highlands",
        summary: "Ridges and valleys; 300-600 m of relief over 4 km",
        json: include_str!("../../presets/highlands.json"),
    },
    Preset {
        name: "crossing",
        summary: "`highlands` with a railway of about 5 km, planned for each seed between two stations",
        json: include_str!("../../presets/crossing.json"),
    },
    Preset {
        name: "yamaai",
        summary: "Techartist's mountain railway: a 218 m loop, a river, a bridge and a tunnel",
        json: include_str!("../../presets/yamaai.json"),
    },
    Preset {
        name: "metro",
        summary: "An invented double-track line: 39 km, 31 stations, tunnels, a viaduct and crossovers",
        json: include_str!("../../presets/metro.json"),
    },
    Preset {
        name: "island",
        summary: "A 2 km island with three biomes, a snowy mountain, five objectives and their roads",
        json: include_str!("../../presets/island.json"),
    },
    Preset {
        name: "continent",
        summary: "Endless eroded country: coasts, plains, plateaus and mountains, with rivers and lakes",
        json: include_str!("../../presets/continent.json"),
    },
    Preset {
        name: "country",
        summary: "16 km of `continent` with eight towns, their roads, and a railway with four trains",
        json: include_str!("../../presets/country.json"),
    },
];

pub fn find(name: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.name == name)
}

pub fn names() -> impl Iterator<Item = &'static str> {
    PRESETS.iter().map(|preset| preset.name)
}
