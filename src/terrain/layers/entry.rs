//! One entry of a recipe's `layers`: the keys that every layer has, and those of its type.

use serde::{Deserialize, Deserializer, Serialize};

use super::LayerSpec;
use super::raster::LoadAsset;
use crate::error::Result;
use crate::route::mask::MaskSpec;
use crate::terrain::asset::Asset;
use crate::typed::{by_tree, typed};

/// Where the schema describes an entry. A group's entries refer to it.
#[cfg(schema)]
pub const SCHEMA_PATH: &str = "#/properties/layers/items";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(flatten)]
    pub spec: LayerSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<MaskSpec>,
}

impl From<LayerSpec> for Entry {
    fn from(spec: LayerSpec) -> Self {
        Self { id: None, spec, mask: None }
    }
}

impl Entry {
    /// Finds the samples of its rasters.
    pub fn bind(&mut self, load: &mut LoadAsset) -> Result<()> {
        match &mut self.spec {
            LayerSpec::Grid(grid) => grid.bind(load),
            LayerSpec::Heightmap(heightmap) => heightmap.bind(load),
            LayerSpec::Group(group) => {
                group.layers.iter_mut().enumerate().try_for_each(|(n, own)| {
                    own.bind(load).map_err(|error| error.under(format_args!("layers[{n}]")))
                })
            }
            _ => Ok(()),
        }
    }

    /// The assets that its rasters name.
    pub fn assets(&self) -> Vec<&Asset> {
        match &self.spec {
            LayerSpec::Grid(grid) => grid.named_asset().into_iter().collect(),
            LayerSpec::Heightmap(own) => {
                own.samples.iter().filter(|_| own.asset.is_some()).collect()
            }
            LayerSpec::Group(group) => group.layers.iter().flat_map(Self::assets).collect(),
            _ => Vec::new(),
        }
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        by_tree(from, |mut keys| {
            let mut take = |key| keys.as_object_mut()?.shift_remove(key);
            let [id, kind, mask] = ["id", "type", "mask"].map(|key| take(key).unwrap_or_default());
            let spec = LayerSpec::read(&typed::<String>(&kind)?, &keys)?;
            Ok(Self { id: typed(&id)?, spec, mask: typed(&mask)? })
        })
    }
}

#[cfg(schema)]
impl schemars::JsonSchema for Entry {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Entry".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "$ref": SCHEMA_PATH })
    }
}
