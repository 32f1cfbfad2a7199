//! The built-in models. They are decoration: their shapes may improve, within their sizes.

mod plants;
mod props;
mod rocks;
mod trees;

use glam::DVec3;

use super::Mesh;
use super::builder::Builder;
use crate::error::{Error, Result, unknown_word};
use crate::math::hash::{draw, name_hash, unit};
use crate::math::sin_cos_degrees;
use crate::recipe::catalogue::{DOOR_LEAF, MODELS};

/// Numbers from a model's own stream.
struct Dice(u32, u32);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.1 += 1;
        low + (high - low) * unit(draw(self.0, self.1))
    }
}

/// The level unit vector at an angle, which grows anticlockwise when seen from above.
fn outward(degrees: f64) -> DVec3 {
    let [sine, cosine] = sin_cos_degrees(degrees);
    DVec3::new(cosine, 0.0, -sine)
}

impl Mesh {
    /// How many looks a built-in model has. A placement's `variant`, modulo this, chooses one.
    pub const VARIANTS: u32 = 4;
    /// The names of the built-in models.
    pub const MODELS: &'static [&'static str] = &MODELS;

    /// A built-in model, with normals, UVs and colours. It stands at the origin and goes on below
    /// it, so as not to hover on a slope. Leaves are single faces: draw both of their sides.
    ///
    /// # Errors
    /// If `name` is none of [`Mesh::MODELS`].
    pub fn model(name: &str, variant: u32) -> Result<Self> {
        let (mut builder, variant) = (Builder::default(), variant % Self::VARIANTS);
        let (into, dice) = (&mut builder, &mut Dice(draw(name_hash(name), variant), 0));
        match name {
            "cedar" => trees::cedar(into, dice),
            "pine" => trees::pine(into, dice),
            "maple" => trees::maple(into, dice, variant),
            "bamboo" => trees::bamboo(into, dice),
            "fern" => plants::fern(into, dice),
            "shrub" => plants::shrub(into, dice, variant),
            "grass" => plants::grass(into, dice, variant),
            "flower" => plants::flower(into, dice, variant),
            "palm" => plants::palm(into, dice),
            "cactus" => plants::cactus(into, dice, variant),
            "boulder" => rocks::boulder(into, dice),
            "cliff" => rocks::cliff(into, dice),
            "sleeper" => props::sleeper(into, dice),
            "pole" => props::pole(into),
            "lamp" => props::lamp(into),
            "signal" => props::signal(into),
            "stop" => props::stop(into),
            "post" => props::post(into),
            DOOR_LEAF => props::door_leaf(into),
            _ => {
                return Err(Error::argument(
                    "model",
                    unknown_word("name", name, MODELS.into_iter()),
                ));
            }
        }
        Ok(builder.mesh)
    }
}
