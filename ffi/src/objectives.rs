//! Objectives
//!
//! Finds spots on a world's ground for bases, flags or towns.

use terrain::{ObjectiveOptions, Rect};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::change::cutfill_area;
use crate::pointers::{Growing, buffer, read_growing, required, write_growing};
use crate::world::cutfill_world;

/// What makes a spot good for an objective.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cutfill_objective_options {
    /// The size of this struct in bytes, which `cutfill_objective_options_default` sets.
    pub size: u32,
    /// Which draw to make. Another number gives other spots in the same world. Default: 0.
    pub draw: u32,
    /// The rectangle that holds the spots and the ways between them. Default: x and z from -512 to
    /// 512 m.
    pub area: cutfill_area,
    /// The least distance between two spots, in metres. Default: 0, which means half the side of a
    /// square that is one spot's share of the area.
    pub spacing: f64,
    /// The radius of a spot, in metres. Default: 8.
    pub radius: f64,
    /// The greatest difference in height within a spot, in metres. Default: 1.5.
    pub relief: f64,
    /// The steepest slope that can be walked on, in degrees. Default: 35.
    pub max_slope: f64,
    /// The distance between the samples that the search looks at, in metres. Default: 2.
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

/// Fills objective options with their defaults.
///
/// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_objective_options_default(
    options: *mut cutfill_objective_options,
    size: u32,
) {
    write_growing(options, size, Growing::DEFAULT);
}

/// Finds `count` level, dry spots that are clear of the track and well apart, each as x, y and z in
/// metres. The world's seed decides which. One can walk between all of them over dry ground. If the
/// land has too few such spots, the call fails and the error says how many it has.
///
/// `out` has room for `capacity` doubles, and receives `3 * count`. `options` may be NULL, for the
/// defaults.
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
