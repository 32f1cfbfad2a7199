//! What a picture shows of a recipe's own materials, and of its scatter.

use super::shading::{Colour, mix};
use crate::error::{Result, try_filled};
use crate::math::{Lanes, Rect};
use crate::mesh::Mesh;
use crate::world::{Heightfield, World};

/// Scatter is drawn on a map with at most this many candidates for each pixel.
const DENSEST: f64 = 4.0;
/// The rows whose weights are held at once.
const ROWS: u32 = 128;
/// What a model of the user's own is drawn as.
const UNKNOWN: Look = Look { colour: [0.25, 0.38, 0.22], radius: 1.0, height: 2.0 };

/// A model, as seen from afar.
#[derive(Clone, Copy)]
struct Look {
    colour: Colour,
    /// In metres.
    radius: f64,
    height: f64,
}

impl Look {
    fn of(model: &str, variant: u32) -> Self {
        let Ok(mesh) = Mesh::model(model, variant) else { return UNKNOWN };
        let most =
            |size: fn(&[f64; 3]) -> f64| mesh.positions.iter().map(size).fold(0.0, f64::greater);
        let mean = |part: usize| {
            mesh.colors.iter().map(|own| own[part]).sum::<f32>() / mesh.colors.len() as f32
        };
        // The root takes linear light to about what a screen shows. Its shadows will darken it.
        let colour = [0, 1, 2].map(|part| 1.2 * mean(part).sqrt());
        Self { colour, radius: most(|[x, _, z]| (x * x + z * z).sqrt()), height: most(|at| at[1]) }
    }
}

/// The colour of each sample, from the materials' weights.
pub fn ground_colours(world: &World, field: &Heightfield) -> Result<Vec<Colour>> {
    let palette = world.recipe().material_colors();
    let palette: Vec<Colour> = palette.map(|own| own.map(|byte| f32::from(byte) / 255.0)).collect();
    let ([columns, rows], mut colours) =
        (field.size(), try_filled([0.0; 3], field.heights().len(), "picture")?);
    let mut weights =
        try_filled(0.0, (columns * ROWS.min(rows)) as usize * palette.len(), "picture")?;
    for (top, colours) in
        (0..).step_by(ROWS as usize).zip(colours.chunks_mut((columns * ROWS) as usize))
    {
        world.sampler().splat(
            &field.grid().window([0, top], [columns, colours.len() as u32 / columns]),
            &mut weights,
        )?;
        for (colour, weights) in colours.iter_mut().zip(weights.chunks(palette.len())) {
            *colour = [0, 1, 2].map(|part| {
                palette.iter().zip(weights).map(|(own, weight)| own[part] * weight).sum()
            });
        }
    }
    Ok(colours)
}

/// Paints the scatter over `colours`, and raises `heights` by it, so that it casts shadows.
pub fn plant(
    world: &World,
    field: &Heightfield,
    colours: &mut [Colour],
    heights: &mut [f64],
) -> Result<()> {
    let (Rect { min, max }, step, size) = (field.grid().extent(), field.step(), field.size());
    if world.recipe().scatter().iter().map(|group| (step / group.spacing).squared()).sum::<f64>()
        > DENSEST
    {
        return Ok(());
    }
    let looks = |model: &String| -> Vec<_> {
        (0..Mesh::VARIANTS).map(|variant| Look::of(model, variant)).collect()
    };
    let (looks, mut placed): (Vec<_>, _) =
        (world.recipe().models().iter().map(looks).collect(), Vec::new());
    for top in (0..size[1] - 1).step_by(ROWS as usize) {
        let [from, to] =
            [top, top + ROWS].map(|row| (min[1] + f64::from(row) * step).at_most(max[1]));
        placed.clear();
        world.place_into(
            Rect { min: [min[0], from], max: [max[0], to] },
            [true, false],
            &mut placed,
        )?;
        for own in &placed {
            let look = looks[own.model as usize][(own.variant % Mesh::VARIANTS) as usize];
            let (radius, [x, y, z]) = (look.radius * own.scale / step, own.position);
            let middle = [(x - min[0]) / step, (z - min[1]) / step];
            let [columns, rows] = [0, 1].map(|n| {
                (middle[n] - radius) as u32..size[n].min((middle[n] + radius + 2.0) as u32)
            });
            world.budget().spend_on(columns.len() * rows.len(), 10)?;
            for (row, column) in
                rows.flat_map(|row| columns.clone().map(move |column| (row, column)))
            {
                let away = ((f64::from(column) - middle[0]).squared()
                    + (f64::from(row) - middle[1]).squared())
                .sqrt();
                // What is smaller than a pixel only tints it.
                let cover = (radius + 0.5 - away)
                    .at_least(0.0)
                    .at_most((3.0 * radius * radius).at_most(1.0));
                let (n, dome) = (
                    (row * size[0] + column) as usize,
                    (away / (radius + 0.5)).squared().complement(),
                );
                let crown = y + look.height * own.scale * dome * cover;
                if cover > 0.0 && (crown >= heights[n] || heights[n] == field.heights()[n]) {
                    (colours[n], heights[n]) =
                        (mix(colours[n], look.colour, cover as f32), crown.greater(heights[n]));
                }
            }
        }
    }
    Ok(())
}
