//! Bytes in, bytes out: heightmaps and scenes for engines, and pictures for people.

mod dressing;
mod format;
mod geotiff;
mod glb;
mod gltf;
mod obj;
mod oblique;
mod overlay;
mod picture;
mod read;
mod shading;
mod sidecar;
mod textures;
mod write;

pub use format::Format;
pub use glb::{glb, glb_instanced};
pub use obj::clip_obj;
pub use picture::Picture;
#[cfg(feature = "import")]
pub(crate) use read::check_claim;
pub use read::{ByteOrder, ReadOptions, read_heightmap};
pub use sidecar::sidecar;
pub use write::{Content, Splat, write_heightmap, write_map, write_normal_map, write_splat_map};
