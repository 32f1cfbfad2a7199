//! The types of layer. Each implements [`LayerKind`] in a file of its own, is listed in the table
//! below, and has a twin of the same name in `golden/prototype/layers/`.

pub mod craters;
pub mod curve;
pub mod drainage;
pub mod dunes;
pub mod earthworks;
pub mod flat;
pub mod group;
pub mod heightmap;
pub mod hollow;
pub mod island;
pub mod lake;
pub mod matching;
pub mod mounds;
pub mod noise;
pub mod objectives;
pub mod peak;
pub mod plateaus;
pub mod raster;
pub mod river;
pub mod sea;
pub mod stamp;
pub mod terrace;
pub mod waves;

// Parts of the layers above.
pub mod drawn_site;
mod forms;
pub mod noise_mask;
pub mod plateaus_spec;
mod sieve;
pub mod sites;
mod siting;
mod spline_stamp;
pub mod spots;
pub mod targets;
pub mod turn;
pub mod walkable;

// What holds them together.
pub mod entry;
pub mod kind;
pub mod masked;
pub mod order;
pub mod patches;
pub mod table;

table::layer_table! {
    "flat" => Flat(flat::Flat),
    "plateaus" => Plateaus(plateaus::Plateaus),
    "noise" => Noise(noise::Noise),
    "match" => Match(matching::Match),
    "craters" => Craters(craters::Craters),
    "mounds" => Mounds(mounds::Mounds),
    "peak" => Peak(peak::Peak),
    "wave" => Wave(waves::Waves<false>),
    "grooves" => Grooves(waves::Waves<true>),
    "river" => River(river::River),
    "grid" => Grid(raster::Raster),
    "stamp" => Stamp(stamp::Stamp),
    "objectives" => Objectives(objectives::Objectives),
    "earthworks" => Earthworks(earthworks::Earthworks),
    "group" => Group(group::Group),
    "terrace" => Terrace(terrace::Terrace),
    "curve" => Curve(curve::Curve),
    "island" => Island(island::Island),
    "dunes" => Dunes(dunes::Dunes),
    "heightmap" => Heightmap(heightmap::Heightmap),
    "sea" => Sea(sea::Sea),
    "lake" => Lake(lake::Lake),
    "hollow" => Hollow(hollow::Hollow),
    "drainage" => Drainage(super::drainage::Drainage),
}

impl LayerSpec {
    /// Whether it only shapes the land, and so must fade out towards the rivers of an earlier `drainage`.
    /// The others make room for something, or have water of their own.
    pub fn is_detail(&self) -> bool {
        use LayerSpec::{Drainage, Earthworks, Hollow, Lake, Objectives, River, Sea, Stamp};
        !matches!(
            self,
            Stamp(_)
                | Objectives(_)
                | Earthworks(_)
                | River(_)
                | Sea(_)
                | Lake(_)
                | Hollow(_)
                | Drainage(_)
        )
    }
}

// For the code that deals with one type of layer.
impl Layer {
    pub fn objectives(&self) -> Option<&objectives::Objectives> {
        if let Self::Objectives(objectives) = self { Some(objectives) } else { None }
    }

    /// The layer itself, or the one under its masks.
    pub fn unmasked(&self) -> &Self {
        if let Self::Masked(masked) = self { masked.layer.unmasked() } else { self }
    }

    pub fn stamp(&self) -> Option<&stamp::Stamp> {
        if let Self::Stamp(stamp) = self.unmasked() { Some(stamp) } else { None }
    }

    /// The layer itself, or the stamps that a resolved recipe has in its place.
    pub fn parts(&self) -> &[Self] {
        self.objectives().map_or(std::slice::from_ref(self), |objectives| &objectives.pads)
    }
}
