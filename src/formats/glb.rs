//! A scene as binary glTF 2.0.
//!
//! The JSON is put together here, as the typed glTF crates hold a node's translation in f32, which
//! would round a far origin.

use super::json_text::{Json, List, Written, object};
use super::textures::Texture;
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::math::{Lanes, check_place};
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
    lists: Vec<(&'static str, List)>,
    buffer: Vec<u8>,
    /// These two are in the order of their lists.
    materials: Vec<(Material, bool)>,
    textures: Vec<Texture>,
}

fn out_of_memory<E>(_: E) -> Error {
    Error::out_of_memory("scene")
}

impl Writer {
    fn list(&mut self, key: &'static str) -> &mut List {
        let index = self.lists.iter().position(|own| own.0 == key).unwrap_or_else(|| {
            self.lists.push((key, List::default()));
            self.lists.len() - 1
        });
        &mut self.lists[index].1
    }

    fn push(&mut self, list: &'static str, item: impl Json) -> Result<usize> {
        self.list(list).push(&[&item.text()])
    }

    fn view<const N: usize>(
        &mut self,
        count: usize,
        words: impl Iterator<Item = [u8; N]>,
        target: Option<u32>,
    ) -> Result<usize> {
        let view = object! {
            "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": count * N, "target": target,
        };
        self.buffer.try_reserve(count * N + 3).map_err(out_of_memory)?;
        words.for_each(|word| self.buffer.extend(word));
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    /// An accessor, with the least and the greatest of each part if it has `bounds`.
    fn floats(
        &mut self,
        [count, parts]: [usize; 2],
        numbers: impl Iterator<Item = f32>,
        bounds: [Option<[f64; 3]>; 2],
    ) -> Result<usize> {
        let view = self.view(count * parts, numbers.map(f32::to_le_bytes), Some(VERTICES))?;
        let accessor = object! {
            "bufferView": view, "componentType": F32, "count": count, "type": format!("VEC{parts}"),
            "min": bounds[0], "max": bounds[1],
        };
        self.push("accessors", accessor)
    }

    /// Of the vertices that are `used`, unless the list is empty.
    fn attribute<const N: usize>(
        &mut self,
        list: &[[f32; N]],
        used: &[usize],
    ) -> Result<Option<usize>> {
        let numbers = used.iter().flat_map(|&n| list[n]);
        (!list.is_empty()).then(|| self.floats([used.len(), N], numbers, [None; 2])).transpose()
    }

    fn colors(&mut self, list: &[[f32; 4]], used: &[usize]) -> Result<usize> {
        let parts = used.iter().flat_map(|&n| list[n]);
        let parts = parts.map(|part| ((part * 65535.0 + 0.5) as u16).to_le_bytes());
        let view = self.view(4 * used.len(), parts, Some(VERTICES))?;
        let accessor = object! {
            "bufferView": view, "componentType": U16, "normalized": true, "count": used.len(),
            "type": "VEC4",
        };
        self.push("accessors", accessor)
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
        let mut moved = try_filled(u32::MAX, mesh.positions.len(), "scene")?;
        let mut indices = try_with_capacity(3 * mesh.triangles.len(), "scene")?;
        let mut used = try_with_capacity(moved.len(), "scene")?;
        indices.extend(space.triangles(mesh).flat_map(|(_, triangle)| triangle));
        indices.iter().for_each(|&index| moved[index as usize] = 0);
        used.extend((0..moved.len()).filter(|&n| moved[n] == 0));
        used.iter().zip(0..).for_each(|(&from, to)| moved[from] = to);
        if used.is_empty() {
            return Ok(None);
        }

        let positions = used.iter().map(|&n| space.position(mesh.positions[n]));
        let bounds = [f64::lesser, f64::greater].map(|pick| {
            let wide = positions.clone().map(|at| at.map(f64::from));
            wide.reduce(|a, b| [0, 1, 2].map(|n| pick(a[n], b[n])))
        });
        let attributes = object! {
            "POSITION": self.floats([used.len(), 3], positions.flatten(), bounds)?,
            "NORMAL": self.attribute(&mesh.normals, &used)?,
            "TEXCOORD_0": self.attribute(&mesh.uvs, &used)?,
            "_WEIGHTS": self.attribute(&mesh.weights, &used)?,
            "COLOR_0": (!mesh.colors.is_empty()).then(|| self.colors(&mesh.colors, &used)).transpose()?,
        };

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
            object! { "bufferView": view, "componentType": kind, "count": count, "type": "SCALAR" },
        )?;
        let material = self.material(material, !mesh.uvs.is_empty())?;
        let primitive =
            object! { "attributes": attributes, "indices": indices, "material": material };
        let primitives = Written(format!("[{}]", primitive.0));
        self.push("meshes", object! { "name": name, "primitives": primitives }).map(Some)
    }

    fn material(&mut self, material: Material, has_uvs: bool) -> Result<usize> {
        if let Some(index) = self.materials.iter().position(|&own| own == (material, has_uvs)) {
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
        let texture = texture.filter(|_| has_uvs).map(|texture| -> Result<_> {
            let transform = object! { "scale": [1.0 / texture.period(); 2] };
            let extensions = object! { "KHR_texture_transform": transform };
            Ok(object! { "index": self.texture(texture)?, "extensions": extensions })
        });
        let surface = object! {
            "roughnessFactor": roughness, "metallicFactor": metallic,
            "baseColorTexture": Written::or_null(texture.transpose()?),
        };
        let own = object! {
            "name": format!("{material:?}").to_lowercase(),
            "pbrMetallicRoughness": surface,
            "doubleSided": matches!(material, Material::Plain | Material::Ground | Material::Water),
            "alphaMode": if material == Material::Water { "BLEND" } else { "OPAQUE" },
        };
        self.materials.push((material, has_uvs));
        self.push("materials", own)
    }

    fn texture(&mut self, texture: Texture) -> Result<usize> {
        if let Some(index) = self.textures.iter().position(|&own| own == texture) {
            return Ok(index);
        }
        if self.textures.is_empty() {
            self.push("extensionsUsed", "KHR_texture_transform")?;
        }
        let png = texture.png().map_err(out_of_memory)?;
        let view = self.view(png.len(), png.iter().map(|&byte| [byte]), None)?;
        let image = self.push("images", object! { "bufferView": view, "mimeType": "image/png" })?;
        self.textures.push(texture);
        self.push("textures", object! { "source": image })
    }

    fn finish(mut self, roots: &List, extras: Written) -> Result<Vec<u8>> {
        let generator = concat!("cutfill ", env!("CARGO_PKG_VERSION"));
        let asset = object! { "version": "2.0", "generator": generator, "extras": extras }.0;
        let scenes = self.list("scenes");
        match roots.count {
            0 => scenes.push(&["{}"])?,
            _ => scenes.push(&[r#"{"nodes":["#, roots.items(), "]}"])?,
        };
        if !self.buffer.is_empty() {
            self.push("buffers", object! { "byteLength": self.buffer.len() })?;
        }
        let head = format!(r#"{{"asset":{asset},"scene":0"#);
        let mut text = vec![head.as_bytes()];
        for (key, list) in &self.lists {
            text.extend([",\"", key, "\":[", list.items(), "]"].map(str::as_bytes));
        }
        let size = |parts: &[&[u8]]| parts.iter().map(|part| part.len() as u64).sum::<u64>();
        // A chunk ends on a multiple of four.
        text.push(&b"}   "[..4 - (size(&text) % 4) as usize]);

        let chunks = [(b"JSON", &text[..]), (b"BIN\0", &[&self.buffer[..]])];
        let chunks = chunks.into_iter().filter(|chunk| size(chunk.1) > 0);
        let length = 12 + chunks.clone().map(|chunk| 8 + size(chunk.1)).sum::<u64>();
        let length = u32::try_from(length)
            .map_err(|_| Error::limit("scene", "is over glTF's limit of 4 GiB"))?;
        let mut file = try_with_capacity(length as usize, "scene")?;
        file.extend([*b"glTF", 2_u32.to_le_bytes(), length.to_le_bytes()].as_flattened());
        for (kind, parts) in chunks {
            file.extend([(size(parts) as u32).to_le_bytes(), *kind].as_flattened());
            parts.iter().for_each(|part| file.extend_from_slice(part));
        }
        Ok(file)
    }
}

/// `scene` as a `.glb` file. Each part is a node at the scene's origin, or at its pivot. Each
/// placement is a node named for its model, under one for its group; with a model of your own it has no mesh.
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
    check_place("origin", scene.origin)?;
    let recipe = scene.world.recipe();
    let is_foreign = |own: &Placement| {
        own.model as usize >= recipe.models().len() || own.group as usize >= recipe.groups().len()
    };
    if let Some(n) = scene.placements.iter().position(is_foreign) {
        return Err(Error::argument(format_args!("placements[{n}]"), "is of another recipe"));
    }
    let (mut writer, mut roots) = (Writer::default(), List::default());
    for (n, part) in scene.parts.iter().enumerate() {
        part.mesh.check().map_err(|error| error.under(format_args!("parts[{n}]")))?;
        let origin = part.pivot.unwrap_or(scene.origin);
        let space = Space::new(origin, Axes::Gltf)?;
        if let Some(mesh) = writer.mesh(&part.name, &part.mesh, part.material, &space)? {
            let node = object! { "name": part.name, "mesh": mesh, "translation": origin };
            roots.push(&[&writer.push("nodes", node)?.to_string()])?;
        }
    }
    let mut looks = [[None; Mesh::VARIANTS as usize]; Mesh::MODELS.len()];
    let mut groups: Vec<_> = recipe.groups().iter().map(|name| (name, List::default())).collect();
    for placement in &scene.placements {
        let (name, variant) = (
            recipe.models()[placement.model as usize].as_str(),
            placement.variant % Mesh::VARIANTS,
        );
        let offset = [0, 1, 2].map(|n| placement.position[n] - scene.origin[n]);
        let built_in = Mesh::MODELS.iter().position(|&own| own == name);
        let mesh = match built_in.map(|model| &mut looks[model][variant as usize]) {
            None => None,
            Some(Some(known)) => *known,
            Some(new) => {
                let (model, name) = (Mesh::model(name, variant)?, format!("{name}_{variant}"));
                *new.insert(writer.mesh(&name, &model, Material::Plain, &Space::default())?)
            }
        };
        let node = object! {
            "name": name, "translation": offset, "rotation": placement.rotation,
            "scale": [placement.scale; 3], "mesh": mesh,
        };
        let index = writer.push("nodes", node)?.to_string();
        groups[placement.group as usize].1.push(&[&index])?;
    }
    for (name, children) in groups.iter().filter(|group| group.1.count > 0) {
        let (name, origin) = (name.text(), scene.origin.text());
        let head = format!(r#"{{"name":{name},"translation":{origin},"children":["#);
        let nodes = writer.list("nodes");
        roots.push(&[&nodes.push(&[&head, children.items(), "]}"])?.to_string()])?;
    }
    writer.finish(
        &roots,
        object! { "recipe": recipe.digest().to_string(), "seed": scene.world.seed() },
    )
}
