//! A recipe's own materials, or else five that stand for its released rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::scenery::{Materials, Palette};
use crate::error::{Error, Result};
use crate::route::fittings::Srgb;
use crate::route::mask::MaskSpec;
use crate::terrain::fields::mask::Mask;
use crate::terrain::fields::table::Fields;

/// One of your own materials. It covers those before it, as far as its mask says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(schema, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct MaterialLayerSpec {
    /// What your engine calls it. It also keys its mask's own noise.
    pub name: String,
    /// For maps and the vertices' colours. Without it, one that suits its name, or else its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Srgb>,
    /// The first has none, as it lies under all others. Each of those needs one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mask: Option<MaskSpec>,
}

/// The colours of materials that have these names and none of their own.
const USUAL: [(&str, Srgb); 8] = [
    ("grass", [112, 138, 72]),
    ("sand", [222, 200, 150]),
    ("rock", [138, 128, 116]),
    ("snow", [240, 244, 250]),
    ("soil", [112, 86, 62]),
    ("forest", [66, 96, 54]),
    ("gravel", [160, 152, 140]),
    ("mud", [78, 72, 56]),
];

#[derive(Clone, Debug)]
pub struct MaterialLayer {
    pub name: String,
    pub color: Srgb,
    pub mask: Option<Mask>,
}

pub fn layers(materials: &Materials, fields: &Arc<Fields>) -> Result<Vec<MaterialLayer>> {
    let specs = materials.layers.clone().unwrap_or_else(|| released(materials));
    let layer = |n: usize| {
        let MaterialLayerSpec { name, color, mask } = &specs[n];
        if name.is_empty() || name.contains(char::is_control) {
            return Err(Error::input("name", "must not be empty, nor hold a control character"));
        }
        if let Some(other) = specs[..n].iter().position(|other| other.name == *name) {
            return Err(Error::input(
                "name",
                format_args!("layers[{other}] has this name too; rename one"),
            ));
        }
        let mask = match (n, mask) {
            (0, None) => None,
            (0, Some(_)) => {
                return Err(Error::input(
                    "mask",
                    "the first material lies everywhere; put one without a mask before it",
                ));
            }
            (_, None) => {
                return Err(Error::input("mask", "is missing, so this would hide all before it"));
            }
            (_, Some(mask)) => Some(Mask::new(mask, fields)?),
        };
        let usual = USUAL.iter().find(|(own, _)| own == name).unwrap_or(&USUAL[n % USUAL.len()]);
        Ok(MaterialLayer { name: name.clone(), color: color.unwrap_or(usual.1), mask })
    };
    (0..specs.len())
        .map(|n| layer(n).map_err(|error| error.under(format_args!("layers[{n}]"))))
        .collect()
}

fn released(materials: &Materials) -> Vec<MaterialLayerSpec> {
    let Palette { base, rock, high, wet, track } = materials.colors;
    let mask = |field: &str, range| MaskSpec { field: field.into(), range, ..MaskSpec::default() };
    let nowhere = MaskSpec { strength: [0.0; 2], ..mask("height", [0.0, 1.0]) };
    let all = [
        ("base", base, None),
        ("high", high, Some(materials.high.map_or(nowhere, |range| mask("height", range)))),
        ("rock", rock, Some(mask("slope", materials.rock))),
        ("wet", wet, Some(mask("water", [materials.wet, 0.0]))),
        ("track", track, Some(mask("track", [materials.track, 0.0]))),
    ];
    all.map(|(name, color, mask)| MaterialLayerSpec { name: name.into(), color: Some(color), mask })
        .into()
}
