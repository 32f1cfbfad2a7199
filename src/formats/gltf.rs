//! The part of glTF 2.0's JSON that we write. The typed glTF crates hold a node's translation in
//! f32, which would round a far origin.

use serde::Serialize;

/// An index into one of the document's lists.
pub type Index = usize;

/// glTF's numbers for the types of a component.
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;
/// glTF's numbers for what a buffer view holds.
pub const VERTICES: u32 = 34962;
pub const INDICES: u32 = 34963;

/// glTF forbids empty lists, so those are left out.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Document<'a> {
    pub asset: Asset,
    pub scene: Index,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub buffer_views: Vec<BufferView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub accessors: Vec<Accessor>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extensions_used: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extensions_required: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<Image>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub textures: Vec<Texture>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub materials: Vec<Material>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub meshes: Vec<Mesh>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<Node<'a>>,
    pub scenes: [Scene; 1],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub buffers: Vec<Buffer>,
}

#[derive(Default, Serialize)]
pub struct Asset {
    pub version: &'static str,
    pub generator: &'static str,
    pub extras: Source,
}

/// The world that a file shows.
#[derive(Default, Serialize)]
pub struct Source {
    /// The recipe's digest.
    pub recipe: String,
    pub seed: u32,
}

#[derive(Default, Serialize)]
pub struct Scene {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<Index>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Node<'a> {
    Part {
        name: &'a str,
        mesh: Index,
        translation: [f64; 3],
    },
    /// A placement. One whose model is the user's own has no mesh.
    Instance {
        name: &'a str,
        translation: [f64; 3],
        rotation: [f64; 4],
        scale: [f64; 3],
        #[serde(skip_serializing_if = "Option::is_none")]
        mesh: Option<Index>,
    },
    /// Many placements of one mesh.
    Batch {
        name: &'a str,
        mesh: Index,
        extensions: NodeExtensions,
    },
    Group {
        name: &'a str,
        translation: [f64; 3],
        children: Vec<Index>,
    },
}

pub const INSTANCING: &str = "EXT_mesh_gpu_instancing";

#[derive(Serialize)]
pub struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Instancing,
}

#[derive(Serialize)]
pub struct Instancing {
    pub attributes: Poses,
}

/// Each is an accessor, with an item for each instance.
#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Poses {
    pub translation: Index,
    pub rotation: Index,
    pub scale: Index,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Buffer {
    pub byte_length: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BufferView {
    pub buffer: Index,
    pub byte_offset: usize,
    pub byte_length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Accessor {
    pub buffer_view: Index,
    pub component_type: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub normalized: bool,
    pub count: usize,
    pub r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<[f64; 3]>,
}

impl Accessor {
    /// Of `count` items that each have one to four components.
    pub fn new(buffer_view: Index, component_type: u32, count: usize, components: usize) -> Self {
        let r#type = ["SCALAR", "VEC2", "VEC3", "VEC4"][components - 1];
        Self { buffer_view, component_type, normalized: false, count, r#type, min: None, max: None }
    }
}

#[derive(Serialize)]
pub struct Mesh {
    pub name: String,
    pub primitives: [Primitive; 1],
}

#[derive(Serialize)]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Index,
    pub material: Index,
}

/// Each is an accessor.
#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Attributes {
    pub position: Index,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub normal: Option<Index>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub texcoord_0: Option<Index>,
    /// The first two weights again, and then the other two. Most importers drop `_WEIGHTS`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub texcoord_1: Option<Index>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub texcoord_2: Option<Index>,
    #[serde(rename = "_WEIGHTS", skip_serializing_if = "Option::is_none")]
    pub weights: Option<Index>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color_0: Option<Index>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Material {
    pub name: String,
    pub pbr_metallic_roughness: Surface,
    pub double_sided: bool,
    pub alpha_mode: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    pub roughness_factor: f64,
    pub metallic_factor: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_color_texture: Option<TextureUse>,
}

#[derive(Serialize)]
pub struct TextureUse {
    pub index: Index,
    pub extensions: TextureExtensions,
}

pub const TEXTURE_TRANSFORM: &str = "KHR_texture_transform";

#[derive(Serialize)]
pub struct TextureExtensions {
    #[serde(rename = "KHR_texture_transform")]
    pub transform: TextureTransform,
}

#[derive(Serialize)]
pub struct TextureTransform {
    pub scale: [f64; 2],
}

#[derive(Serialize)]
pub struct Texture {
    pub source: Index,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    pub buffer_view: Index,
    pub mime_type: &'static str,
}
