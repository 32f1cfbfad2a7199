//! Sites for objectives.

use terrain::{ObjectiveOptions, Rect};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::change::cutfill_area;
use crate::pointers::{Growing, buffer, read_growing, required, write_growing};
use crate::world::cutfill_world;

/// What `cutfill_world_objectives` looks for. Lengths are in metres.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_objective_options {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Another number draws other spots from the same seed: 0.
    pub draw: u32,
    /// Where the spots and the ways between them lie: 1,024 m around the origin.
    pub area: cutfill_area,
    /// The least distance between two. With 0, the default, half the side of each one's share of the area.
    pub spacing: f64,
    /// The radius of a spot: 8.
    pub radius: f64,
    /// The most height between its lowest and highest ground: 1.5.
    pub relief: f64,
    /// The steepest ground that can be walked on, in degrees: 35.
    pub max_slope: f64,
    /// The distance between the samples that it looks at: 2.
    pub step: f64,
}

impl Growing for cutfill_objective_options {
    const DEFAULT: Self = {
        let ObjectiveOptions { area, spacing, radius, relief, max_slope, step, draw, .. } =
            ObjectiveOptions::DEFAULT;
        let area = cutfill_area { least: area.min, most: area.max };
        Self { size: 0, draw, area, spacing, radius, relief, max_slope, step }
    };
    const FIRST_SIZE: u32 = 80;
}

/// Sets the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_objective_options_default(
    options: *mut cutfill_objective_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Writes the x, y and z of `count` level, dry spots, drawn from the seed and well apart, between which
/// one can walk. `capacity` counts numbers. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_objectives(
    world: *const cutfill_world,
    count: u32,
    options: *const cutfill_objective_options,
    out: *mut f64,
    capacity: u64,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (given, mut options) = (read_growing(options, "options")?, ObjectiveOptions::DEFAULT);
        options.area = Rect { min: given.area.least, max: given.area.most };
        (options.spacing, options.radius, options.relief) =
            (given.spacing, given.radius, given.relief);
        (options.max_slope, options.step, options.draw) = (given.max_slope, given.step, given.draw);
        let spots = required(world, "world")?.0.objectives(count, &options)?;
        buffer(out, capacity, 3 * spots.len(), "out")?.copy_from_slice(spots.as_flattened());
        Ok(())
    })
}
