//! A scene as binary glTF 2.0.

use std::collections::BTreeMap;
use std::io;

use super::gltf::{self, Accessor, Document, F32, INDICES, Index, Node, U16, U32, VERTICES};
use super::textures::Texture;
use crate::error::{Error, Result, try_filled, try_push, try_with_capacity};
use crate::math::{Lanes, check_place};
use crate::mesh::{Axes, Material, Mesh, Scene, Space};
use crate::place::Placement;

/// The most instances, each of which is a node.
const MAX_NODES: usize = 1 << 21;
/// The bytes of a file's header, and those before a chunk's data.
const FILE_HEAD: usize = 12;
const CHUNK_HEAD: usize = 8;

/// A document and its one buffer, as they grow.
#[derive(Default)]
struct Writer<'a> {
    document: Document<'a>,
    buffer: Vec<u8>,
    /// What each of the document's materials was made from: a material, and whether it has UVs.
    materials: Vec<(Material, bool)>,
    /// What each of the document's textures was made from.
    textures: Vec<Texture>,
}

fn out_of_memory<E>(_: E) -> Error {
    Error::out_of_memory("scene")
}

/// Adds an item to a list, and returns its index.
fn push<T>(list: &mut Vec<T>, item: T) -> Result<Index> {
    try_push(list, item, "scene").map(|()| list.len() - 1)
}

fn offset(placement: &Placement, origin: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|n| placement.position[n] - origin[n])
}

/// Bytes that report a refused allocation, where a `Vec` would end the host.
struct Bytes(Vec<u8>);

impl io::Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'a> Writer<'a> {
    fn view<const N: usize>(
        &mut self,
        count: usize,
        words: impl Iterator<Item = [u8; N]>,
        target: Option<u32>,
    ) -> Result<Index> {
        let (byte_offset, byte_length) = (self.buffer.len(), count * N);
        self.buffer.try_reserve(byte_length.next_multiple_of(4)).map_err(out_of_memory)?;
        words.for_each(|word| self.buffer.extend(word));
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        let view = gltf::BufferView { buffer: 0, byte_offset, byte_length, target };
        push(&mut self.document.buffer_views, view)
    }

    /// An accessor, with the least and the greatest of each part if those are given.
    fn floats(
        &mut self,
        [count, parts]: [usize; 2],
        numbers: impl Iterator<Item = f32>,
        [min, max]: [Option<[f64; 3]>; 2],
    ) -> Result<Index> {
        let view = self.view(count * parts, numbers.map(f32::to_le_bytes), Some(VERTICES))?;
        let accessor = Accessor { min, max, ..Accessor::new(view, F32, count, parts) };
        push(&mut self.document.accessors, accessor)
    }

    /// Of the vertices that are `used`, unless the list is empty.
    fn attribute<const N: usize>(
        &mut self,
        list: &[[f32; N]],
        used: &[usize],
    ) -> Result<Option<Index>> {
        let numbers = used.iter().flat_map(|&n| list[n]);
        (!list.is_empty()).then(|| self.floats([used.len(), N], numbers, [None; 2])).transpose()
    }

    /// Two of the four weights as a set of UVs. glTF numbers the sets without gaps, so the mesh needs UVs.
    fn weights_as_uvs(
        &mut self,
        mesh: &Mesh,
        used: &[usize],
        first: usize,
    ) -> Result<Option<Index>> {
        let numbers = used.iter().flat_map(|&n| [first, first + 1].map(|own| mesh.weights[n][own]));
        let has_both = !mesh.weights.is_empty() && !mesh.uvs.is_empty();
        has_both.then(|| self.floats([used.len(), 2], numbers, [None; 2])).transpose()
    }

    /// An accessor with `N` numbers for each instance.
    fn column<const N: usize>(
        &mut self,
        batch: &[&Placement],
        of: impl Fn(&Placement) -> [f64; N],
    ) -> Result<Index> {
        let words = batch.iter().flat_map(|own| of(own)).map(|part| (part as f32).to_le_bytes());
        let view = self.view(batch.len() * N, words, None)?;
        push(&mut self.document.accessors, Accessor::new(view, F32, batch.len(), N))
    }

    /// One node for all the placements of a mesh.
    fn batch(
        &mut self,
        name: &'a str,
        mesh: Index,
        batch: &[&Placement],
        origin: [f64; 3],
    ) -> Result<Index> {
        let attributes = gltf::Poses {
            translation: self.column(batch, |own| offset(own, origin))?,
            rotation: self.column(batch, |own| own.rotation)?,
            scale: self.column(batch, |own| [own.scale; 3])?,
        };
        let extensions = gltf::NodeExtensions { instancing: gltf::Instancing { attributes } };
        push(&mut self.document.nodes, Node::Batch { name, mesh, extensions })
    }

    fn colors(&mut self, list: &[[f32; 4]], used: &[usize]) -> Result<Index> {
        let parts = used.iter().flat_map(|&n| list[n]);
        let parts = parts.map(|part| ((part * 65535.0 + 0.5) as u16).to_le_bytes());
        let view = self.view(4 * used.len(), parts, Some(VERTICES))?;
        let accessor = Accessor { normalized: true, ..Accessor::new(view, U16, used.len(), 4) };
        push(&mut self.document.accessors, accessor)
    }

    /// `None` if no triangle is left in f32.
    fn mesh(
        &mut self,
        name: &str,
        mesh: &Mesh,
        material: Material,
        space: &Space,
    ) -> Result<Option<Index>> {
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
        let attributes = gltf::Attributes {
            position: self.floats([used.len(), 3], positions.flatten(), bounds)?,
            normal: self.attribute(&mesh.normals, &used)?,
            texcoord_0: self.attribute(&mesh.uvs, &used)?,
            texcoord_1: self.weights_as_uvs(mesh, &used, 0)?,
            texcoord_2: self.weights_as_uvs(mesh, &used, 2)?,
            weights: self.attribute(&mesh.weights, &used)?,
            color_0: (!mesh.colors.is_empty())
                .then(|| self.colors(&mesh.colors, &used))
                .transpose()?,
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
        let indices = push(&mut self.document.accessors, Accessor::new(view, kind, count, 1))?;
        let material = self.material(material, !mesh.uvs.is_empty())?;
        let primitives = [gltf::Primitive { attributes, indices, material }];
        push(&mut self.document.meshes, gltf::Mesh { name: name.into(), primitives }).map(Some)
    }

    fn material(&mut self, material: Material, has_uvs: bool) -> Result<Index> {
        if let Some(index) = self.materials.iter().position(|&own| own == (material, has_uvs)) {
            return Ok(index);
        }
        let (roughness_factor, metallic_factor, texture) = match material {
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
            let transform = gltf::TextureTransform { scale: [1.0 / texture.period(); 2] };
            let extensions = gltf::TextureExtensions { transform };
            Ok(gltf::TextureUse { index: self.texture(texture)?, extensions })
        });
        let base_color_texture = texture.transpose()?;
        let made = gltf::Material {
            name: format!("{material:?}").to_lowercase(),
            pbr_metallic_roughness: gltf::Surface {
                roughness_factor,
                metallic_factor,
                base_color_texture,
            },
            double_sided: matches!(material, Material::Plain | Material::Ground | Material::Water),
            alpha_mode: if material == Material::Water { "BLEND" } else { "OPAQUE" },
        };
        self.materials.push((material, has_uvs));
        push(&mut self.document.materials, made)
    }

    fn texture(&mut self, texture: Texture) -> Result<Index> {
        if let Some(index) = self.textures.iter().position(|&known| known == texture) {
            return Ok(index);
        }
        self.document.extensions_used = vec![gltf::TEXTURE_TRANSFORM];
        let png = texture.png().map_err(out_of_memory)?;
        let buffer_view = self.view(png.len(), png.iter().map(|&byte| [byte]), None)?;
        let image = gltf::Image { buffer_view, mime_type: "image/png" };
        let source = push(&mut self.document.images, image)?;
        self.textures.push(texture);
        push(&mut self.document.textures, gltf::Texture { source })
    }

    /// The file: a header, a chunk of JSON, and a chunk for the buffer unless that is empty.
    fn finish(self) -> Result<Vec<u8>> {
        let Self { mut document, buffer, .. } = self;
        if !buffer.is_empty() {
            document.buffers.push(gltf::Buffer { byte_length: buffer.len() });
        }
        // The heads hold lengths, so they are filled in last.
        let mut file = Bytes(vec![0; FILE_HEAD + CHUNK_HEAD]);
        serde_json::to_writer(&mut file, &document).map_err(out_of_memory)?;
        drop(document);
        let Bytes(mut file) = file;

        let json_end = file.len().next_multiple_of(4);
        let binary_length = if buffer.is_empty() { 0 } else { CHUNK_HEAD + buffer.len() };
        let length = u32::try_from(json_end as u64 + binary_length as u64)
            .map_err(|_| Error::limit("scene", "is over glTF's limit of 4 GiB"))?;
        file.try_reserve_exact(length as usize - file.len()).map_err(out_of_memory)?;
        file.resize(json_end, b' ');
        if !buffer.is_empty() {
            file.extend([(buffer.len() as u32).to_le_bytes(), *b"BIN\0"].as_flattened());
            file.extend(buffer);
        }
        let json_length = (json_end - FILE_HEAD - CHUNK_HEAD) as u32;
        let heads = [
            *b"glTF",
            2_u32.to_le_bytes(),
            length.to_le_bytes(),
            json_length.to_le_bytes(),
            *b"JSON",
        ];
        file[..FILE_HEAD + CHUNK_HEAD].copy_from_slice(heads.as_flattened());
        Ok(file)
    }
}

/// `scene` as a `.glb` file. Each part is a node at the scene's origin, or at its pivot. Each
/// placement is a node named for its model, under one for its group; with a model of your own it has no mesh.
///
/// # Errors
/// If a mesh or a placement is not sound, or there are over 2,097,152 placements or 4 GiB.
pub fn glb(scene: &Scene) -> Result<Vec<u8>> {
    write(scene, false)
}

/// As [`glb`], but a group has one node for each look of a built-in model, and not for each placement.
/// The reader must know the extension `EXT_mesh_gpu_instancing`.
///
/// # Errors
/// As [`glb`].
pub fn glb_instanced(scene: &Scene) -> Result<Vec<u8>> {
    write(scene, true)
}

fn write(scene: &Scene, is_instanced: bool) -> Result<Vec<u8>> {
    if scene.placements.len() > MAX_NODES {
        let cause = format_args!(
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
    let (mut writer, mut roots) = (Writer::default(), Vec::new());
    for (n, part) in scene.parts.iter().enumerate() {
        part.mesh.check().map_err(|error| error.under(format_args!("parts[{n}]")))?;
        let origin = part.pivot.unwrap_or(scene.origin);
        let space = Space::new(origin, Axes::Gltf)?;
        if let Some(mesh) = writer.mesh(&part.name, &part.mesh, part.material, &space)? {
            let node = Node::Part { name: &part.name, mesh, translation: origin };
            push(&mut roots, push(&mut writer.document.nodes, node)?)?;
        }
    }
    let mut looks = [[None; Mesh::VARIANTS as usize]; Mesh::MODELS.len()];
    let mut groups: Vec<_> = recipe.groups().iter().map(|name| (name, Vec::new())).collect();
    let mut batches = BTreeMap::<_, Vec<_>>::new();
    for placement in &scene.placements {
        let (name, variant) = (
            recipe.models()[placement.model as usize].as_str(),
            placement.variant % Mesh::VARIANTS,
        );
        let built_in = Mesh::MODELS.iter().position(|&own| own == name);
        let mesh = match built_in.map(|model| &mut looks[model][variant as usize]) {
            None => None,
            Some(Some(known)) => *known,
            Some(new) => {
                let (model, name) = (Mesh::model(name, variant)?, format!("{name}_{variant}"));
                *new.insert(writer.mesh(&name, &model, Material::Plain, &Space::default())?)
            }
        };
        if let Some(mesh) = mesh.filter(|_| is_instanced) {
            push(batches.entry((placement.group, mesh, name)).or_default(), placement)?;
            continue;
        }
        let (translation, scale) = (offset(placement, scene.origin), [placement.scale; 3]);
        let node = Node::Instance { name, translation, rotation: placement.rotation, scale, mesh };
        push(&mut groups[placement.group as usize].1, push(&mut writer.document.nodes, node)?)?;
    }
    if !batches.is_empty() {
        writer.document.extensions_used.push(gltf::INSTANCING);
        writer.document.extensions_required.push(gltf::INSTANCING);
    }
    for ((group, mesh, name), batch) in batches {
        push(&mut groups[group as usize].1, writer.batch(name, mesh, &batch, scene.origin)?)?;
    }
    for (name, children) in groups.into_iter().filter(|(_, children)| !children.is_empty()) {
        let node = Node::Group { name, translation: scene.origin, children };
        push(&mut roots, push(&mut writer.document.nodes, node)?)?;
    }
    writer.document.scenes = [gltf::Scene { nodes: roots }];
    writer.document.asset = gltf::Asset {
        version: "2.0",
        generator: concat!("cutfill ", env!("CARGO_PKG_VERSION")),
        extras: gltf::Source { recipe: recipe.digest().to_string(), seed: scene.world.seed() },
    };
    writer.finish()
}
