//! A scene as binary glTF 2.0.
//!
//! The JSON is put together here, as the typed glTF crates hold a node's translation in f32, which
//! would round a far origin.

use std::collections::btree_map::{BTreeMap, Entry};

use serde_json::{Value, json};

use super::textures::Texture;
use crate::error::{Error, Result};
use crate::math::Lanes;
use crate::mesh::{Axes, Material, Mesh, Scene, Space};
use crate::place::Placement;

/// The most instances, each of which is a node.
const MAX_NODES: usize = 1 << 21;
/// glTF's numbers for types of component and for targets.
const U16: u32 = 5123;
const U32: u32 = 5125;
const F32: u32 = 5126;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// The document's lists by their keys, and its one buffer.
#[derive(Default)]
struct Writer {
    lists: BTreeMap<&'static str, Vec<Value>>,
    buffer: Vec<u8>,
    materials: BTreeMap<(Material, bool), usize>,
    textures: BTreeMap<Texture, usize>,
}

fn out_of_memory<E>(_: E) -> Error {
    Error::out_of_memory("scene")
}

impl Writer {
    fn push(&mut self, list: &'static str, item: Value) -> usize {
        let list = self.lists.entry(list).or_default();
        list.push(item);
        list.len() - 1
    }

    fn view<const N: usize>(
        &mut self,
        count: usize,
        words: impl Iterator<Item = [u8; N]>,
        target: Option<u32>,
    ) -> Result<usize> {
        let mut view =
            json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": count * N });
        self.buffer.try_reserve(count * N + 3).map_err(out_of_memory)?;
        words.for_each(|word| self.buffer.extend(word));
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        target.into_iter().for_each(|target| view["target"] = target.into());
        Ok(self.push("bufferViews", view))
    }

    fn floats<const N: usize>(
        &mut self,
        items: impl ExactSizeIterator<Item = [f32; N]>,
    ) -> Result<Value> {
        let count = items.len();
        let view = self.view(count * N, items.flatten().map(f32::to_le_bytes), Some(VERTICES))?;
        Ok(
            json!({ "bufferView": view, "componentType": F32, "count": count, "type": format!("VEC{N}") }),
        )
    }

    /// `None` if no triangle is left in f32.
    fn mesh(
        &mut self,
        name: &str,
        mesh: &Mesh,
        material: Material,
        space: &Space,
    ) -> Result<Option<usize>> {
        // Only the vertices that are used are written, in their order.
        let (mut moved, mut indices) = (vec![u32::MAX; mesh.positions.len()], Vec::new());
        indices.try_reserve(3 * mesh.triangles.len()).map_err(out_of_memory)?;
        indices.extend(space.triangles(mesh).flat_map(|(_, triangle)| triangle));
        indices.iter().for_each(|&index| moved[index as usize] = 0);
        let used: Vec<_> = (0..moved.len()).filter(|&n| moved[n] == 0).collect();
        used.iter().zip(0..).for_each(|(&from, to)| moved[from] = to);
        if used.is_empty() {
            return Ok(None);
        }

        let positions = used.iter().map(|&n| space.position(mesh.positions[n]));
        let mut accessors = vec![("POSITION", self.floats(positions.clone())?)];
        for (key, pick) in [("min", f64::lesser as fn(f64, f64) -> f64), ("max", f64::greater)] {
            let bound = positions
                .clone()
                .map(|at| at.map(f64::from))
                .reduce(|a, b| [0, 1, 2].map(|n| pick(a[n], b[n])));
            accessors[0].1[key] = json!(bound);
        }
        if !mesh.normals.is_empty() {
            accessors.push(("NORMAL", self.floats(used.iter().map(|&n| mesh.normals[n]))?));
        }
        if !mesh.uvs.is_empty() {
            accessors.push(("TEXCOORD_0", self.floats(used.iter().map(|&n| mesh.uvs[n]))?));
        }
        if !mesh.weights.is_empty() {
            accessors.push(("_WEIGHTS", self.floats(used.iter().map(|&n| mesh.weights[n]))?));
        }
        if !mesh.colors.is_empty() {
            let parts = used
                .iter()
                .flat_map(|&n| mesh.colors[n])
                .map(|part| ((part * 65535.0 + 0.5) as u16).to_le_bytes());
            let view = self.view(4 * used.len(), parts, Some(VERTICES))?;
            let accessor = json!({ "bufferView": view, "componentType": U16, "normalized": true, "count": used.len(), "type": "VEC4" });
            accessors.push(("COLOR_0", accessor));
        }
        let attributes: Value =
            accessors.into_iter().map(|(key, own)| (key, self.push("accessors", own))).collect();

        let (count, indices) = (indices.len(), indices.iter().map(|&index| moved[index as usize]));
        // 65535 is no index in 16 bits.
        let (view, kind) = match used.len() <= 65535 {
            true => (
                self.view(count, indices.map(|index| (index as u16).to_le_bytes()), Some(INDICES))?,
                U16,
            ),
            false => (self.view(count, indices.map(u32::to_le_bytes), Some(INDICES))?, U32),
        };
        let indices = self.push(
            "accessors",
            json!({ "bufferView": view, "componentType": kind, "count": count, "type": "SCALAR" }),
        );
        let material = self.material(material, !mesh.uvs.is_empty())?;
        let primitive =
            json!({ "attributes": attributes, "indices": indices, "material": material });
        Ok(Some(self.push("meshes", json!({ "name": name, "primitives": [primitive] }))))
    }

    fn material(&mut self, material: Material, has_uvs: bool) -> Result<usize> {
        if let Some(&index) = self.materials.get(&(material, has_uvs)) {
            return Ok(index);
        }
        let (roughness, metallic, texture) = match material {
            Material::Plain => (0.9, 0.0, None),
            Material::Water => (0.15, 0.0, Some(Texture::Streaks)),
            Material::Steel => (0.5, 0.3, None),
            Material::Gravel => (1.0, 0.0, Some(Texture::Pebbles)),
            Material::Masonry => (0.95, 0.0, Some(Texture::Blocks)),
            Material::Ground | Material::Strata | Material::Concrete | Material::Asphalt => {
                (0.95, 0.0, Some(Texture::Grain))
            }
        };
        let mut surface = json!({ "roughnessFactor": roughness, "metallicFactor": metallic });
        if let Some(texture) = texture.filter(|_| has_uvs) {
            let scale =
                json!({ "KHR_texture_transform": { "scale": ([1.0 / texture.period(); 2]) } });
            surface["baseColorTexture"] =
                json!({ "index": self.texture(texture)?, "extensions": scale });
        }
        let own = json!({
            "name": format!("{material:?}").to_lowercase(),
            "pbrMetallicRoughness": surface,
            "doubleSided": matches!(material, Material::Plain | Material::Ground | Material::Water),
            "alphaMode": if material == Material::Water { "BLEND" } else { "OPAQUE" },
        });
        let index = self.push("materials", own);
        Ok(*self.materials.entry((material, has_uvs)).or_insert(index))
    }

    fn texture(&mut self, texture: Texture) -> Result<usize> {
        if let Some(&index) = self.textures.get(&texture) {
            return Ok(index);
        }
        if self.textures.is_empty() {
            self.push("extensionsUsed", "KHR_texture_transform".into());
        }
        let png = texture.png().map_err(out_of_memory)?;
        let view = self.view(png.len(), png.iter().map(|&byte| [byte]), None)?;
        let image = self.push("images", json!({ "bufferView": view, "mimeType": "image/png" }));
        let index = self.push("textures", json!({ "source": image }));
        Ok(*self.textures.entry(texture).or_insert(index))
    }

    fn finish(mut self, roots: Vec<usize>, extras: Value) -> Result<Vec<u8>> {
        let generator = concat!("cutfill ", env!("CARGO_PKG_VERSION"));
        let scene = if roots.is_empty() { json!({}) } else { json!({ "nodes": roots }) };
        let mut document = json!({ "asset": { "version": "2.0", "generator": generator, "extras": extras }, "scene": 0, "scenes": [scene] });
        if !self.buffer.is_empty() {
            self.push("buffers", json!({ "byteLength": self.buffer.len() }));
        }
        self.lists.into_iter().for_each(|(key, list)| document[key] = list.into());
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let chunks = [(b"JSON", &text), (b"BIN\0", &self.buffer)]
            .into_iter()
            .filter(|chunk| !chunk.1.is_empty());
        let length = 12 + chunks.clone().map(|chunk| 8 + chunk.1.len() as u64).sum::<u64>();
        let length = u32::try_from(length)
            .map_err(|_| Error::limit("scene", "is over glTF's limit of 4 GiB"))?;
        let mut file = Vec::new();
        file.try_reserve_exact(length as usize).map_err(out_of_memory)?;
        file.extend([*b"glTF", 2_u32.to_le_bytes(), length.to_le_bytes()].as_flattened());
        for (kind, bytes) in chunks {
            file.extend([(bytes.len() as u32).to_le_bytes(), *kind].as_flattened());
            file.extend(bytes);
        }
        Ok(file)
    }
}

/// `scene` as a `.glb` file. Each part is a node at the scene's origin. Each placement is a node
/// named for its model, under one for its group; with a model of your own it has no mesh.
///
/// # Errors
/// If a mesh or a placement is not sound, or there are over 2,097,152 placements or 4 GiB.
pub fn glb(scene: &Scene) -> Result<Vec<u8>> {
    if scene.placements.len() > MAX_NODES {
        let cause = format!(
            "{} placements is over a file's limit of {MAX_NODES}; write tiles",
            scene.placements.len()
        );
        return Err(Error::limit("scene", cause));
    }
    let (space, recipe) = (Space::new(scene.origin, Axes::Gltf)?, scene.world.recipe());
    let is_foreign = |own: &Placement| {
        own.model as usize >= recipe.models().len() || own.group as usize >= recipe.groups().len()
    };
    if let Some(n) = scene.placements.iter().position(is_foreign) {
        return Err(Error::argument(format_args!("placements[{n}]"), "is of another recipe"));
    }
    let (mut writer, mut roots) = (Writer::default(), Vec::new());
    for (n, part) in scene.parts.iter().enumerate() {
        part.mesh.check().map_err(|error| error.under(format_args!("parts[{n}]")))?;
        if let Some(mesh) = writer.mesh(&part.name, &part.mesh, part.material, &space)? {
            roots.push(writer.push(
                "nodes",
                json!({ "name": part.name, "mesh": mesh, "translation": scene.origin }),
            ));
        }
    }
    let (mut models, mut groups) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for placement in &scene.placements {
        let (name, variant) = (
            recipe.models()[placement.model as usize].as_str(),
            placement.variant % Mesh::VARIANTS,
        );
        let offset = [0, 1, 2].map(|n| placement.position[n] - scene.origin[n]);
        let mut node = json!({ "name": name, "translation": offset, "rotation": placement.rotation, "scale": ([placement.scale; 3]) });
        if Mesh::MODELS.contains(&name) {
            node["mesh"] = json!(match models.entry((name, variant)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let (model, name) = (Mesh::model(name, variant)?, format!("{name}_{variant}"));
                    *new.insert(writer.mesh(&name, &model, Material::Plain, &Space::default())?)
                }
            });
        }
        groups.entry(placement.group).or_default().push(writer.push("nodes", node));
    }
    for (group, children) in groups {
        let name = &recipe.groups()[group as usize];
        roots.push(writer.push(
            "nodes",
            json!({ "name": name, "translation": scene.origin, "children": children }),
        ));
    }
    writer
        .finish(roots, json!({ "recipe": recipe.digest().to_string(), "seed": scene.world.seed() }))
}
