//! Budgets, progress and cancelling
//!
//! Each world has a budget of work and memory, on which all that is made from it draws. Through
//! that budget another thread can follow a long call, and cancel it. Work is counted and never
//! timed, so the same calls are refused at the same point on every platform.

use terrain::{Budget, Progress, Stage};

use crate::boundary::{call, cutfill_error, cutfill_status};
use crate::choice::Choice;
use crate::pointers::{free, give_handle, output, required};
use crate::recipe::{cutfill_recipe, cutfill_recipe_options, read_limits};
use crate::world::cutfill_world;

/// The work and the memory that some calls may take. Any thread may use it at any time, also while
/// those calls run.
pub struct cutfill_budget(pub Budget);

/// A kind of work that can take long. Later versions may add more.
pub type cutfill_stage = u32;
/// No long work has begun.
pub const CUTFILL_STAGE_IDLE: cutfill_stage = 0;
/// The way of a route with a `plan` is being found.
pub const CUTFILL_STAGE_PLANNING: cutfill_stage = 1;
/// A scene is being built.
pub const CUTFILL_STAGE_MESHING: cutfill_stage = 2;
/// Routes are being checked.
pub const CUTFILL_STAGE_CHECKING: cutfill_stage = 3;
/// The bytes that a replay has been fed are being run.
pub const CUTFILL_STAGE_VERIFYING: cutfill_stage = 4;

impl Choice for Stage {
    const PREFIX: &str = "CUTFILL_STAGE_";
    const TABLE: &[(u32, Self)] = &[
        (CUTFILL_STAGE_IDLE, Self::Idle),
        (CUTFILL_STAGE_PLANNING, Self::Planning),
        (CUTFILL_STAGE_MESHING, Self::Meshing),
        (CUTFILL_STAGE_CHECKING, Self::Checking),
        (CUTFILL_STAGE_VERIFYING, Self::Verifying),
    ];
}

/// How far the latest long call on a budget has come.
#[repr(C)]
pub struct cutfill_progress {
    /// The share of the stage that is done, from 0 to 1. It goes back if the work must be tried
    /// again.
    pub share: f64,
    /// The steps of work since the budget was made or renewed. They are counted only if they are
    /// limited.
    pub steps: u64,
    /// The bytes that count against the limit on memory now, if there is one.
    pub bytes: u64,
    /// What the call does.
    pub stage: cutfill_stage,
    /// Unused, and always 0.
    pub reserved: u32,
}

/// Makes a budget with the `max_effort` and the `max_memory` of `options`.
///
/// `options` may be NULL, for no limits. `*out` receives the budget. Free it with
/// `cutfill_budget_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_budget_new(
    options: *const cutfill_recipe_options,
    out: *mut *mut cutfill_budget,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || give_handle(out, || Ok(cutfill_budget(Budget::new(&read_limits(options)?)))))
}

/// Frees a handle to a budget. What draws on that budget goes on doing so.
///
/// `budget` may be NULL. No other call may be using this handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_budget_free(budget: *mut cutfill_budget) {
    free(budget);
}

/// Makes the call that is running on a budget fail soon as cancelled, and every later one, until
/// the budget is renewed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_budget_cancel(
    budget: *const cutfill_budget,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || required(budget, "budget").map(|own| own.0.cancel()))
}

/// Gives a budget all its steps back, and ends a cancellation. A live server does so for each tick
/// or request. No call may be running on the budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_budget_renew(
    budget: *const cutfill_budget,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || required(budget, "budget").map(|own| own.0.renew()))
}

/// Gets how far the latest long call on a budget has come. It is cheap, and never waits.
///
/// `*out` receives the progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_budget_progress(
    budget: *const cutfill_budget,
    out: *mut cutfill_progress,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let Progress { stage, share, steps, bytes, .. } = required(budget, "budget")?.0.progress();
        output(out, "out")?.write(cutfill_progress {
            share,
            steps,
            bytes,
            stage: stage.for_c(),
            reserved: 0,
        });
        Ok(())
    })
}

/// Makes a copy of a recipe whose worlds all draw on `budget`, so that their making can be followed
/// and cancelled. Otherwise each world has a new budget, from the recipe's limits.
///
/// `*out` receives the copy. Free it with `cutfill_recipe_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_recipe_with_budget(
    recipe: *const cutfill_recipe,
    budget: *const cutfill_budget,
    out: *mut *mut cutfill_recipe,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (recipe, budget) = (required(recipe, "recipe")?, required(budget, "budget")?);
        give_handle(out, || Ok(cutfill_recipe(recipe.0.with_budget(&budget.0))))
    })
}

/// Makes a copy of a world that draws on `budget` from now on: for one request, or for one thread.
///
/// `*out` receives the copy. Free it with `cutfill_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_with_budget(
    world: *const cutfill_world,
    budget: *const cutfill_budget,
    out: *mut *mut cutfill_world,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        let (world, budget) = (required(world, "world")?, required(budget, "budget")?);
        give_handle(out, || Ok(cutfill_world(world.0.with_budget(&budget.0), world.1.clone())))
    })
}

/// Gets the budget that a world draws on, with all that is made from it.
///
/// `*out` receives a handle to it. Free that with `cutfill_budget_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cutfill_world_budget(
    world: *const cutfill_world,
    out: *mut *mut cutfill_budget,
    error: *mut cutfill_error,
) -> cutfill_status {
    call(error, || {
        give_handle(out, || Ok(cutfill_budget(required(world, "world")?.0.budget().clone())))
    })
}
