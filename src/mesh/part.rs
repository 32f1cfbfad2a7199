//! One mesh of a scene, and its material.

use std::sync::Arc;

use super::Mesh;

/// What a part is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Material {
    /// Its vertices' colours, and no more.
    Plain,
    /// The ground, by its weights.
    Ground,
    /// A diorama's side wall, and the rock at a portal.
    Strata,
    /// A river, by its weights.
    Water,
    /// Ballast.
    Gravel,
    /// Rails and girders.
    Steel,
    /// Decks, drains and linings.
    Concrete,
    /// Piers, portals and abutments.
    Masonry,
    /// Roads.
    Asphalt,
}

/// One mesh of a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Such as `rails`. Those of the ground start with `terrain`.
    pub name: String,
    /// What it is made of.
    pub material: Material,
    /// Clones of the part share it.
    pub mesh: Arc<Mesh>,
    /// For a turnout's blade, the point about which it turns.
    pub pivot: Option<[f64; 3]>,
}

impl Part {
    /// A part for a scene that you add to.
    pub fn new(name: impl Into<String>, material: Material, mesh: Mesh) -> Self {
        Self { name: name.into(), material, mesh: mesh.into(), pivot: None }
    }
}
