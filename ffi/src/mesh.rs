//! Reading and writing meshes
//!
//! The library holds a mesh in doubles, in the world's own space. To get one into an engine, make
//! it with a function of the next section, ask `cutfill_mesh_describe` for its size, and let
//! `cutfill_mesh_copy` write floats into your arrays in the engine's axes.

use std::ffi::c_void;
use std::sync::Arc;

use terrain::{Axes, MAX_TRIANGLES, Material, Mesh, Space};

use crate::boundary::{Outcome, call, cutfill_error, cutfill_status};
use crate::choice::Choice;
use crate::pointers::{
    Growing, buffer, claimed_size, free, give_handle, optional, output, read_growing, required,
    slice, tell, write_growing,
};

/// A mesh of indexed triangles.
pub struct cutfill_mesh {
    pub(crate) mesh: Arc<Mesh>,
    pub(crate) material: Material,
    /// For a clipped mesh, the triangle that each came from.
    pub(crate) sources: Option<Arc<Vec<u32>>>,
    /// For the caller's, a few roundings of its f32 positions, in metres.
    pub(crate) tolerance: f64,
}

impl cutfill_mesh {
    pub(crate) fn of(mesh: impl Into<Arc<Mesh>>, material: Material) -> Self {
        Self { mesh: mesh.into(), material, sources: None, tolerance: 1e-6 }
    }
}

/// The axes, units and triangle winding of an engine.
pub type cutfill_axes = u32;
/// The world's own axes, which are glTF's: x, y and z in metres. Front faces go anticlockwise.
pub const CUTFILL_AXES_GLTF: cutfill_axes = 0;
/// Unity's axes: the world's x, y and -z in metres. Each triangle's corners are in reverse order.
pub const CUTFILL_AXES_UNITY: cutfill_axes = 1;
/// Unreal's axes: the world's x, z and y in centimetres.
pub const CUTFILL_AXES_UNREAL: cutfill_axes = 2;

impl Choice for Axes {
    const PREFIX: &str = "CUTFILL_AXES_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_AXES_GLTF, Self::Gltf),
        (CUTFILL_AXES_UNITY, Self::Unity),
        (CUTFILL_AXES_UNREAL, Self::Unreal),
    ];
}

/// What a mesh is made of. Later versions may add more: draw an unknown material as plain.
pub type cutfill_material = u32;
/// No particular material. Draw the vertex colours, on both sides of each triangle.
pub const CUTFILL_MATERIAL_PLAIN: cutfill_material = 0;
/// The ground. A vertex's four weights are its shares of rock, high ground, wet ground and
/// trackside.
pub const CUTFILL_MATERIAL_GROUND: cutfill_material = 1;
/// The side wall of a diorama, and the rock at a portal.
pub const CUTFILL_MATERIAL_STRATA: cutfill_material = 2;
/// A river. A vertex's weights are the depth in metres, how steeply the water falls (0 to 1), how
/// strongly a fall upstream stirs it (0 to 1), and 0.
pub const CUTFILL_MATERIAL_WATER: cutfill_material = 3;
/// Gravel, for ballast.
pub const CUTFILL_MATERIAL_GRAVEL: cutfill_material = 4;
/// Steel, for rails and girders.
pub const CUTFILL_MATERIAL_STEEL: cutfill_material = 5;
/// Concrete, for bridge decks, drains and tunnel linings.
pub const CUTFILL_MATERIAL_CONCRETE: cutfill_material = 6;
/// Masonry, for piers, portals and abutments.
pub const CUTFILL_MATERIAL_MASONRY: cutfill_material = 7;
/// Asphalt, for roads.
pub const CUTFILL_MATERIAL_ASPHALT: cutfill_material = 8;

impl Choice for Material {
    const PREFIX: &str = "CUTFILL_MATERIAL_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_MATERIAL_PLAIN, Self::Plain),
        (CUTFILL_MATERIAL_GROUND, Self::Ground),
        (CUTFILL_MATERIAL_STRATA, Self::Strata),
        (CUTFILL_MATERIAL_WATER, Self::Water),
        (CUTFILL_MATERIAL_GRAVEL, Self::Gravel),
        (CUTFILL_MATERIAL_STEEL, Self::Steel),
        (CUTFILL_MATERIAL_CONCRETE, Self::Concrete),
        (CUTFILL_MATERIAL_MASONRY, Self::Masonry),
        (CUTFILL_MATERIAL_ASPHALT, Self::Asphalt),
    ];
}

/// The bit of a mesh shape's `has` that is set if the mesh has normals.
pub const CUTFILL_HAS_NORMALS: u32 = 1;
/// The bit of a mesh shape's `has` that is set if the mesh has UVs.
pub const CUTFILL_HAS_UVS: u32 = 2;
/// The bit of a mesh shape's `has` that is set if the mesh has colours.
pub const CUTFILL_HAS_COLORS: u32 = 4;
/// The bit of a mesh shape's `has` that is set if the mesh has weights.
pub const CUTFILL_HAS_WEIGHTS: u32 = 8;

/// The coordinate system of an engine. Choose an origin near what you show, because a 32-bit float
/// loses precision far from 0.
#[repr(C)]
pub struct cutfill_space {
    /// The point of the world that becomes 0, 0, 0, as the world's own x, y and z in metres.
    pub origin: [f64; 3],
    /// The engine's axes, units and winding. They do not affect UVs, colours or weights.
    pub axes: cutfill_axes,
    /// Unused. Set it to 0.
    pub reserved: u32,
}

/// The size of a mesh, and what it holds.
#[repr(C)]
pub struct cutfill_mesh_shape {
    /// The number of vertices.
    pub vertices: u64,
    /// The number of triangles.
    pub triangles: u64,
    /// The attributes that the vertices have, as a sum of `CUTFILL_HAS_` bits.
    pub has: u32,
    /// What the mesh is made of.
    pub material: cutfill_material,
}

/// Your arrays for a mesh, which `cutfill_mesh_new` reads and `cutfill_mesh_copy` writes. Every
/// array but `positions` may be NULL, though `cutfill_mesh_new` needs `indices` too.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_mesh_buffers {
    /// The size of this struct in bytes, which `cutfill_mesh_buffers_default` sets.
    pub size: u32,
    /// Unused. Set it to 0.
    pub reserved: u32,
    /// The number of vertices that each vertex array holds, or has room for.
    pub vertices: u64,
    /// The number of triangles that `indices` and `sources` hold, or have room for.
    pub triangles: u64,
    /// 3 floats for each vertex: its position, in the axes and units of the space.
    pub positions: *mut f32,
    /// 3 floats for each vertex: its unit normal.
    pub normals: *mut f32,
    /// 2 floats for each vertex: its texture coordinates, in metres.
    pub uvs: *mut f32,
    /// 4 floats for each vertex: linear red, green, blue and alpha, from 0 to 1.
    pub colors: *mut f32,
    /// 4 floats for each vertex. The mesh's material says what they mean.
    pub weights: *mut f32,
    /// 3 vertex indices for each triangle.
    pub indices: *mut u32,
    /// 1 index for each triangle, which is only ever written. For a clipped mesh it is the triangle
    /// of the original mesh that this one came from. For any other it is the triangle's own index
    /// in the mesh.
    pub sources: *mut u32,
    /// Unused. Set it to NULL.
    pub reserved_pointer: *mut c_void,
}

impl Growing for cutfill_mesh_buffers {
    // SAFETY: it holds only numbers and pointers, for which zero is a value.
    const DEFAULT: Self = unsafe { std::mem::zeroed() };
    const FIRST_SIZE: u32 = 24 + 8 * size_of::<usize>() as u32;
}

pub(crate) unsafe fn read_space(space: *const cutfill_space) -> Outcome<Space> {
    let Some(&cutfill_space { origin, axes, .. }) = optional(space, "space")? else {
        return Ok(Space::default());
    };
    Ok(Space::new(origin, Axes::from_c(axes, "space.axes")?)?)
}

unsafe fn read_buffers(buffers: *const cutfill_mesh_buffers) -> Outcome<cutfill_mesh_buffers> {
    claimed_size(buffers, "buffers").and_then(|_| read_growing(buffers, "buffers"))
}

/// Empties a set of mesh buffers: no arrays, and no room.
///
/// `size` is `sizeof *buffers`. If `buffers` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_buffers_default(
    buffers: *mut cutfill_mesh_buffers,
    size: u32,
) {
    write_growing(buffers, size, Growing::DEFAULT);
}

/// A copy of some items of the caller's, each passed through `convert`.
unsafe fn gather<T: Copy, U>(
    items: *const T,
    count: u64,
    name: &str,
    convert: impl Fn(T) -> U,
) -> Outcome<Vec<U>> {
    let (items, mut copy) = (slice(items, count, name)?, Vec::new());
    if copy.try_reserve_exact(items.len()).is_err() {
        return Err(terrain::Error::new(
            terrain::ErrorKind::Resources,
            name,
            "cannot allocate memory",
        )
        .into());
    }
    copy.extend(items.iter().map(|&item| convert(item)));
    Ok(copy)
}

/// Copies a mesh of your own into the library, so that tunnels can be cut out of it. The mesh may
/// have up to 67,108,864 vertices, and as many triangles.
///
/// The arrays of `buffers` are only read, and its `sources` is ignored. `space` is the space that
/// they are in, or NULL for the world's own. `*out` receives the mesh. Free it with
/// `cutfill_mesh_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_new(
    buffers: *const cutfill_mesh_buffers,
    space: *const cutfill_space,
    out: *mut *mut cutfill_mesh,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (given, space) = (read_buffers(buffers)?, read_space(space)?);
        if given.vertices.max(given.triangles) > MAX_TRIANGLES as u64 {
            let cause = format!("has over the limit of {MAX_TRIANGLES} vertices or triangles");
            return Err(terrain::Error::new(terrain::ErrorKind::Limit, "buffers", cause).into());
        }
        give_handle(out, || {
            let count = |array: *mut f32| if array.is_null() { 0 } else { given.vertices };
            let mut mesh = Mesh::new(
                gather(given.positions.cast(), given.vertices, "positions", |at| {
                    space.position_in_world(at)
                })?,
                gather(given.indices.cast(), given.triangles, "indices", |own| {
                    space.triangle(own)
                })?,
            );
            mesh.normals = gather(given.normals.cast(), count(given.normals), "normals", |own| {
                space.normal(own)
            })?;
            mesh.uvs = gather(given.uvs.cast(), count(given.uvs), "uvs", |own| own)?;
            mesh.colors = gather(given.colors.cast(), count(given.colors), "colors", |own| own)?;
            mesh.weights =
                gather(given.weights.cast(), count(given.weights), "weights", |own| own)?;
            mesh.check()?;
            let tolerance = space.tolerance(&mesh);
            Ok(cutfill_mesh { tolerance, ..cutfill_mesh::of(mesh, Material::Plain) })
        })
    })
}

/// Frees a mesh.
///
/// `mesh` may be NULL. No other call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_free(mesh: *mut cutfill_mesh) {
    free(mesh);
}

/// Gets the numbers of vertices and triangles in a mesh, the attributes that it has, and its
/// material.
///
/// `*out` receives them. Use them to size your arrays for `cutfill_mesh_copy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_describe(
    mesh: *const cutfill_mesh,
    out: *mut cutfill_mesh_shape,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let cutfill_mesh { mesh, material, .. } = required(mesh, "mesh")?;
        let counts = [mesh.normals.len(), mesh.uvs.len(), mesh.colors.len(), mesh.weights.len()];
        let flags = [CUTFILL_HAS_NORMALS, CUTFILL_HAS_UVS, CUTFILL_HAS_COLORS, CUTFILL_HAS_WEIGHTS];
        let has = flags
            .into_iter()
            .zip(counts)
            .map(|(flag, count)| if count > 0 { flag } else { 0 })
            .sum();
        let material = material.for_c();
        let [vertices, triangles] =
            [mesh.positions.len(), mesh.triangles.len()].map(|count| count as u64);
        output(out, "out")?.write(cutfill_mesh_shape { vertices, triangles, has, material });
        Ok(())
    })
}

/// Writes a mesh into your arrays, in an engine's space. A triangle is left out if two of its
/// corners round to the same 32-bit position.
///
/// `buffers` needs room for the vertices and triangles that `cutfill_mesh_describe` reports. An
/// array for an attribute that the mesh lacks is left as it is. If `indices` is NULL, no triangle is
/// written, which saves most of the time. `*triangles` receives the number of triangles written.
/// `space` may be NULL, for the world's own space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_mesh_copy(
    mesh: *const cutfill_mesh,
    space: *const cutfill_space,
    buffers: *const cutfill_mesh_buffers,
    triangles: *mut u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (cutfill_mesh { mesh, sources, .. }, space, to) =
            (required(mesh, "mesh")?, read_space(space)?, read_buffers(buffers)?);
        output(triangles, "triangles")?;
        let wanted = |array: *mut f32, count: usize| if array.is_null() { 0 } else { count };
        let positions =
            buffer(to.positions.cast(), to.vertices, mesh.positions.len(), "positions")?;
        let normals = buffer(
            to.normals.cast(),
            to.vertices,
            wanted(to.normals, mesh.normals.len()),
            "normals",
        )?;
        let uvs = buffer(to.uvs.cast(), to.vertices, wanted(to.uvs, mesh.uvs.len()), "uvs")?;
        let colors =
            buffer(to.colors.cast(), to.vertices, wanted(to.colors, mesh.colors.len()), "colors")?;
        let weights = buffer(
            to.weights.cast(),
            to.vertices,
            wanted(to.weights, mesh.weights.len()),
            "weights",
        )?;
        let count = wanted(to.indices.cast(), mesh.triangles.len());
        let indices = buffer(to.indices.cast(), to.triangles, count, "indices")?;
        let origins =
            buffer(to.sources, to.triangles, wanted(to.sources.cast(), indices.len()), "sources")?;

        positions
            .iter_mut()
            .zip(&mesh.positions)
            .for_each(|(out, &own)| *out = space.position(own));
        normals.iter_mut().zip(&mesh.normals).for_each(|(out, &own)| *out = space.normal(own));
        uvs.copy_from_slice(&mesh.uvs[..uvs.len()]);
        colors.copy_from_slice(&mesh.colors[..colors.len()]);
        weights.copy_from_slice(&mesh.weights[..weights.len()]);
        let mut written = 0;
        for (n, &triangle) in mesh.triangles[..count].iter().enumerate() {
            // As `Space::triangles`, but from the positions that have been rounded already.
            let [a, b, c] = triangle.map(|corner| positions[corner as usize]);
            if a == b || b == c || c == a {
                continue;
            }
            indices[written] = space.triangle(triangle);
            if let Some(origin) = origins.get_mut(written) {
                *origin = sources.as_ref().map_or(n as u32, |sources| sources[n]);
            }
            written += 1;
        }
        tell(triangles, written as u64);
        Ok(())
    })
}
