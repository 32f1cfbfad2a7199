//! Pictures of the land, to judge it by eye. Their look may change between releases.

use std::io::{self, Write};

use super::dressing::{ground_colours, plant};
use super::oblique::paint_column;
use super::overlay::{paint_rivers, paint_routes, paint_water};
use super::shading::{Colour, Sun, mix, shade};
use crate::error::{Error, Result, try_filled, try_with_capacity};
use crate::mesh::Holes;
use crate::route::section::Section;
use crate::terrain::grid::Grid;
use crate::world::Heightfield;
use crate::world::World;

const MAX_SIDE: u32 = 16_385;
/// What it costs to shade a sample and to write it.
const PIXEL_STEPS: u64 = 200;

/// An 8-bit colour picture.
#[derive(Clone, Debug)]
pub struct Picture {
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// A shaded relief map with a pixel for each sample: +x to the right, +z down. Given the
    /// `world` that `field` shows, it has its water and its routes: open track dark, bridges red
    /// and tunnels dashed. If the recipe has materials of its own, it shows those and the scatter.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn map(field: &Heightfield, world: Option<&World>) -> Result<Self> {
        let (colours, _) = colours(field, Sun::NorthWest, world, |_| true)?;
        let mut pixels = try_with_capacity(field.heights().len(), "picture")?;
        pixels.extend(colours.into_iter().map(to_bytes));
        Ok(Self { size: field.size(), pixels })
    }

    /// A low view from the middle of the +z edge, towards −z, `size` pixels wide and high. Given
    /// the `world`, it has its water and its open track.
    ///
    /// # Errors
    /// If a side is not from 1 to 16,385, or memory runs out.
    pub fn oblique(field: &Heightfield, world: Option<&World>, size: [u32; 2]) -> Result<Self> {
        if !size.iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(Error::argument(
                "size",
                format_args!("a picture has 1 to {MAX_SIDE} pixels a side"),
            ));
        }
        let (colours, surface) =
            colours(field, Sun::SouthWest, world, |section| section == Section::Open)?;
        let field = surface.as_ref().unwrap_or(field);
        let [_, top] = field.extremes();
        let [width, height] = size.map(|side| side as usize);
        let mut pixels = try_filled([0; 3], width * height, "picture")?;
        // Four rays to a pixel.
        let mut halves = [vec![[0.0; 3]; 2 * height], vec![[0.0; 3]; 2 * height]];
        for column in 0..width {
            for (half, offset) in halves.iter_mut().zip([0.25, 0.75]) {
                paint_column(field, &colours, top, column as f64 + offset, width as f64, half);
            }
            for row in 0..height {
                let [left, right] =
                    halves.each_ref().map(|half| mix(half[2 * row], half[2 * row + 1], 0.5));
                pixels[row * width + column] = to_bytes(mix(left, right, 0.5));
            }
        }
        Ok(Self { size, pixels })
    }

    /// A pixel for each cell of `grid`: black for a hole, and white for ground.
    pub fn of_holes(grid: &Grid, holes: &Holes) -> Self {
        let pixels = holes.mask.iter().map(|&is_hole| [if is_hole { 0 } else { 255 }; 3]).collect();
        Self { size: grid.size().map(|side| side - 1), pixels }
    }

    /// The width and the height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Red, green and blue, row by row from the top.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// Writes it as a PNG.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

/// The colour of each sample and, in a dressed world, the heights of its plants and its water.
fn colours(
    field: &Heightfield,
    sun: Sun,
    world: Option<&World>,
    shown: fn(Section) -> bool,
) -> Result<(Vec<Colour>, Option<Heightfield>)> {
    let Some(world) = world else { return Ok((shade(field, sun, None)?, None)) };
    let each = PIXEL_STEPS + 2 * world.waters_near(field.grid().extent()).work();
    world.budget().spend_on(field.heights().len(), each).map_err(|error| error.under("the map"))?;
    let (mut colours, mut surface) = match world.recipe().materials().layers {
        None => (shade(field, sun, None)?, None),
        Some(_) => {
            let (mut dressed, mut heights) = (
                ground_colours(world, field)?,
                try_with_capacity(field.heights().len(), "picture")?,
            );
            heights.extend_from_slice(field.heights());
            plant(world, field, &mut dressed, &mut heights)?;
            let planted = Heightfield::new(field.grid(), heights)?;
            (shade(&planted, sun, Some(&dressed))?, Some(planted.into_heights()))
        }
    };
    paint_water(world, field, &mut colours, surface.as_deref_mut());
    paint_rivers(world, field, &mut colours)?;
    paint_routes(world, field, shown, &mut colours)?;
    Ok((colours, surface.map(|heights| Heightfield::new(field.grid(), heights)).transpose()?))
}

fn to_bytes(colour: Colour) -> [u8; 3] {
    colour.map(|part| (part * 255.0 + 0.5) as u8)
}
