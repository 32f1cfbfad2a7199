//! The types of layer. Each implements [`LayerKind`] in a file of its own, is listed in the table
//! below, and has a twin of the same name in `golden/prototype/layers/`.

pub mod craters;
pub mod earthworks;
pub mod flat;
pub mod matching;
pub mod mounds;
pub mod noise;
pub mod objectives;
pub mod peak;
pub mod plateaus;
pub mod raster;
pub mod river;
pub mod stamp;
pub mod waves;

// Parts of the layers above.
mod forms;
pub mod mask;
pub mod plateaus_spec;
mod sieve;
pub mod sites;
mod spline_stamp;
pub mod spots;
pub mod targets;
pub mod turn;
pub mod walkable;

// What holds them together.
pub mod kind;
pub mod order;
pub mod patches;
mod table;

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
}

// For the code that deals with one type of layer.
impl Layer {
    pub fn objectives(&self) -> Option<&objectives::Objectives> {
        if let Self::Objectives(objectives) = self { Some(objectives) } else { None }
    }

    pub fn river(&self) -> Option<&river::River> {
        if let Self::River(river) = self { Some(river) } else { None }
    }

    pub fn stamp(&self) -> Option<&stamp::Stamp> {
        if let Self::Stamp(stamp) = self { Some(stamp) } else { None }
    }

    /// The layer itself, or the stamps that a resolved recipe has in its place.
    pub fn parts(&self) -> &[Self] {
        self.objectives().map_or(std::slice::from_ref(self), |objectives| &objectives.pads)
    }
}
