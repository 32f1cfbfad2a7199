// cutfill: terrain and routes from a recipe and a seed, with the same bits on every platform.
// MIT OR Apache-2.0. `cargo xtask generate` writes this file from ffi/src: do not edit it.
//
// To start: read a recipe (`cutfill_recipe_new`), make a world from it and a seed
// (`cutfill_world_new`), and ask the world for heights (`cutfill_world_tile_f32`) or for everything
// to draw in a tile (`cutfill_scene_new`). docs/c.md has a whole program.
//
// These conventions hold for every function.
//
// Space
// - Lengths are in metres. The axes are right-handed, with y up. Coordinates lie within +-1e9 m.
// - "In plan" means as seen from above, with heights ignored.
//
// Errors
// - A function that can fail returns a status. Its last parameter, `error`, may be NULL. Otherwise
//   `*error` receives the status, and a message that names the place and the cause.
// - After a failure the outputs are untouched, with two exceptions: `*needed` is set when a buffer
//   is too small, and a golden check describes its mismatch.
// - A build may leave out the features `import`, `formats` and `selftest`. A function that needs one
//   of them is still exported then, and returns `CUTFILL_ERROR_UNAVAILABLE`.
//
// Pointers and buffers
// - A pointer must not be NULL unless the function's comment allows it. An array whose count is 0
//   may always be NULL. Pointers must be aligned for their type.
// - You own every buffer. Buffers must not overlap, and no function keeps a pointer to one.
// - `count` and `capacity` count items, not bytes. The function's comment says what an item is. A
//   buffer may be larger than needed. One that is too small gives `CUTFILL_ERROR_BUFFER`.
// - Where a function has a parameter `needed`, you can call it twice: first with `out` NULL and
//   `capacity` 0 to learn the size from `*needed`, and then with a buffer of that size.
// - Text is UTF-8. A `const char *` parameter ends with a NUL, and so does the text that you receive.
// - Indices count from 0.
//
// Handles
// - A handle is a pointer to an opaque struct, such as `cutfill_world`. Free each handle that you
//   receive with the `_free` function of its type.
// - Handles do not depend on each other, so you may free them in any order.
//
// Options
// - A struct that begins with `size` may get more fields in a later release. Set it up with its
//   `_default` function and its `sizeof`, and then change the fields that you need.
//
// Threads
// - A function runs on the calling thread, unless you give it a pool.
// - Any number of threads may use one handle at the same time. Only a collider, a simulation, an
//   audit, a match and a replay ever change. Calls on one of those wait for each other, so give each
//   thread its own where you can.
// - On x86-64 and aarch64, your floating-point rounding mode and flush-to-zero setting do not affect
//   any result, and are restored before a function returns.
//
// Contents:
//  1. Statuses and errors
//  2. The library and its thread pools
//  3. Recipes
//  4. Worlds
//  5. Budgets, progress and cancelling
//  6. Tiles and batches of heights
//  7. Rivers and drained land
//  8. Routes
//  9. Turnouts, platforms and markers
// 10. Sites, junctions and passable ground
// 11. The graph
// 12. Checking routes
// 13. Reading and writing meshes
// 14. Making meshes
// 15. Fields, water and materials
// 16. Placements and footings
// 17. Scenes
// 18. Changing a world
// 19. Laying track
// 20. Objectives
// 21. Assets
// 22. Importing elevation data
// 23. Importing surveyed lines
// 24. Importing real places
// 25. Checking that peers have the same world
// 26. Collision: floors and rays
// 27. Running trains
// 28. Drawing trains
// 29. Catching cheats
// 30. The game's own things, and policies by player
// 31. Matches
// 32. Replays
// 33. Terrain statistics
// 34. Golden checks

#ifndef CUTFILL_H
#define CUTFILL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// =================================================================================================
// 1. Statuses and errors
//
// A function that can fail returns a status, and takes a `cutfill_error` as its last parameter.
// `CUTFILL_OK` is 0, so calls can be chained with `||`.
// =================================================================================================

// The outcome of a call. Later versions may add more.
typedef int32_t cutfill_status;

// The call succeeded.
#define CUTFILL_OK 0

// An argument is wrong: a pointer is NULL or misaligned, or a number is out of range or NaN.
#define CUTFILL_ERROR_ARGUMENT 1

// A recipe, a record or the content of a file is not valid.
#define CUTFILL_ERROR_INPUT 2

// The request exceeds a limit, which the message names.
#define CUTFILL_ERROR_LIMIT 3

// An output buffer is too small.
#define CUTFILL_ERROR_BUFFER 4

// The system refused memory or a thread.
#define CUTFILL_ERROR_RESOURCES 5

// A bug in cutfill, caught before it could end your program. Outputs may be partly written.
#define CUTFILL_ERROR_INTERNAL 6

// A golden check ran to its verdict, and the bits differ from the record.
#define CUTFILL_MISMATCH 7

// This build of the library leaves the function out. The message names the feature that has it.
#define CUTFILL_ERROR_UNAVAILABLE 8

// The call was stopped by `cutfill_budget_cancel`.
#define CUTFILL_ERROR_CANCELLED 9

// A boolean: 0 for no, 1 for yes.
typedef uint32_t cutfill_flag;

// Why a call failed.
typedef struct cutfill_error {
    // The status that the call returned.
    cutfill_status status;
    // `place: cause` in UTF-8, with a final NUL. A long message is cut short. After a success the
    // message is empty.
    char message[508];
} cutfill_error;

// =================================================================================================
// 2. The library and its thread pools
//
// These functions need no world. The library starts no thread unless you make a pool. Pass the
// pool to a function that takes one, and the work is spread over its threads. A pool changes the
// speed, never the result.
// =================================================================================================

// The version of the ABI that this header declares. A library whose `cutfill_abi_version` is at
// least this number exports everything in this header.
#define CUTFILL_ABI_VERSION 2

// A set of worker threads. Any number of calls may share one pool at the same time.
typedef struct cutfill_pool cutfill_pool;

// Returns the height in metres of the built-in `planet` (recipe version 1) at `x`, `z` under
// `seed`, or NaN if a coordinate is NaN or beyond +-1e9 m. No release will change the result. The
// function keeps no state and allocates nothing, so every call may have another seed.
double cutfill_height(double x, double z, uint32_t seed);

// Returns the ABI version of the linked library, which is higher for each release that adds to it.
uint32_t cutfill_abi_version(void);

// Returns the newest recipe `version` that the linked library can read.
uint32_t cutfill_recipe_version(void);

// Returns the release number of the linked library, such as "0.1.0".
//
// The text ends with a NUL and belongs to the library: do not free it.
const char *cutfill_version(void);

// Gets the name of the instruction set that the library uses on this CPU: avx512, avx2, sse2,
// neon, simd128 or scalar.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_simd_level(char *out,
                                  uint64_t capacity,
                                  uint64_t *needed,
                                  struct cutfill_error *error);

// Starts a pool of `threads` worker threads, up to 1,024. With 0 it starts one for each core.
//
// `*out` receives the pool. Free it with `cutfill_pool_free`.
cutfill_status cutfill_pool_new(uint32_t threads,
                                struct cutfill_pool **out,
                                struct cutfill_error *error);

// Frees a pool, and returns when all its threads have ended.
//
// `pool` may be NULL. No other call may be using it.
void cutfill_pool_free(struct cutfill_pool *pool);

// =================================================================================================
// 3. Recipes
//
// A recipe is JSON that describes land and routes. Read it once, and then make a world from it for
// each seed. docs/recipes.md describes the format.
// =================================================================================================

// A recipe that has been read and checked. It can make a world for any seed.
typedef struct cutfill_recipe cutfill_recipe;

// Limits on a recipe. The defaults are also the highest possible values; for recipes and replays
// that players made, set `untrusted`. The limits also hold for later changes to the recipe's worlds.
typedef struct cutfill_recipe_options {
    // The size of this struct in bytes, which `cutfill_recipe_options_default` sets.
    uint32_t size;
    // The most bytes of JSON. Default: 64 MiB.
    uint32_t max_bytes;
    // The most layers, counting those of the recipe's base. Routes, scatter groups and trains each
    // have the same limit. Default: 4,096.
    uint32_t max_layers;
    // The most work for one height, counted in octaves of noise. `planet` takes 76. Default: 512.
    uint32_t max_work;
    // The most route points. Each point of a spline, each 50 of its `divisions`, each piece of an
    // alignment or a platform, and each marker counts as one. Default: 200,000.
    uint32_t max_route_points;
    // The greatest total length of all routes and splines, in kilometres. Default: 20,000.
    uint32_t max_route_km;
    // The most candidate places for scatter in a hectare, over all groups. One group has 10,000 /
    // spacing^2 of them. Default: 4,000,000.
    uint32_t max_scatter;
    // The most patches. `max_layers` also limits the patches that are not craters. Default:
    // 100,000.
    uint32_t max_patches;
    // The most work of a world with all that is made from it, or of a whole replay, in millions of
    // steps. A step takes about a nanosecond. Default: UINT32_MAX, which is no limit.
    uint32_t max_effort;
    // The most memory for that work, in MiB. Default: UINT32_MAX, which is no limit.
    uint32_t max_memory;
    // With 1, no limit is higher than suits a stranger's input. Any of up to 1 MB is then answered
    // or refused within about 3 s and 500 MB. Default: 0.
    cutfill_flag untrusted;
} cutfill_recipe_options;

// Fills recipe limits with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_recipe_options_default(struct cutfill_recipe_options *options, uint32_t size);

// Reads and checks a recipe from JSON in UTF-8 or UTF-16. No file is opened, so the recipe's
// `base` must be the name of a preset or an inline recipe.
//
// `json` holds `length` bytes, and needs no final NUL. `options` may be NULL, for the defaults.
// `*out` receives the recipe. Free it with `cutfill_recipe_free`.
cutfill_status cutfill_recipe_new(const void *json,
                                  uint64_t length,
                                  const struct cutfill_recipe_options *options,
                                  struct cutfill_recipe **out,
                                  struct cutfill_error *error);

// A set of assets. Each asset is held in memory once, however many sets, recipes and worlds use
// it.
typedef struct cutfill_assets cutfill_assets;

// Reads and checks a recipe whose `grid` layers or patches take their heights from `assets`. The
// JSON is in UTF-8 or UTF-16. The call fails if an asset that the recipe names is missing.
//
// `json` holds `length` bytes, and needs no final NUL. `options` may be NULL, for the defaults.
// `assets` may be NULL, for none. `*out` receives the recipe. Free it with `cutfill_recipe_free`.
cutfill_status cutfill_recipe_new_with_assets(const void *json,
                                              uint64_t length,
                                              const struct cutfill_recipe_options *options,
                                              const struct cutfill_assets *assets,
                                              struct cutfill_recipe **out,
                                              struct cutfill_error *error);

// Makes the built-in recipe called `name`, such as "planet" or "yamaai".
//
// `cutfill_preset_names` lists the names. `*out` receives the recipe. Free it with
// `cutfill_recipe_free`.
cutfill_status cutfill_recipe_new_preset(const char *name,
                                         struct cutfill_recipe **out,
                                         struct cutfill_error *error);

// Frees a recipe. The worlds that were made from it stay valid.
//
// `recipe` may be NULL. No other call may be using it.
void cutfill_recipe_free(struct cutfill_recipe *recipe);

// Gets warnings about what is valid in a recipe but probably not meant, one to a line. The text is
// empty if there are none.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_recipe_warnings(const struct cutfill_recipe *recipe,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets a recipe as JSON, with its base expanded and every key written out. That JSON gives the
// same bits as the original.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_recipe_json(const struct cutfill_recipe *recipe,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets a 32-byte digest of what a recipe means. Spelling, `meta` and keys that are at their
// defaults make no difference to it.
//
// `out` has room for 32 bytes.
cutfill_status cutfill_recipe_digest(const struct cutfill_recipe *recipe,
                                     uint8_t *out,
                                     struct cutfill_error *error);

// Gets the names of the built-in recipes, one to a line.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_preset_names(char *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Gets the JSON Schema of the recipe format, for editors and other tools.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_recipe_schema(char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// =================================================================================================
// 4. Worlds
//
// A world is the land and the routes of one recipe under one 32-bit seed. It never changes, and
// every answer about it has the same bits on every platform. This section asks about one place at
// a time; the next one samples many places at once, which is faster.
// =================================================================================================

// The land and the routes of one recipe and seed.
typedef struct cutfill_world cutfill_world;

// Where a world prepares its site table: the sites of its `plateaus` layers, computed ahead so
// that heights inside the table come faster. The table changes the speed, never the result.
typedef struct cutfill_world_options {
    // The size of this struct in bytes, which `cutfill_world_options_default` sets.
    uint32_t size;
    // The number of cells along each side of the table, up to 4,096. A cell takes 16 bytes. With 0
    // there is no table. Default: 96.
    uint32_t site_table_cells;
    // The x and z of the middle of the table, in metres. Default: 0, 0.
    double site_table_center[2];
} cutfill_world_options;

// The site of one plateau. A `plateaus` layer divides the plane into square cells with one site
// each.
typedef struct cutfill_site {
    // The column and the row of the site's cell.
    int32_t cell[2];
    // The site's x and z in metres, before the layer's warp. The warp shifts the plateau that you
    // see.
    double position[2];
    // The height of the site's tier in metres, before later layers change it.
    double height;
    // The roughness of the site's region, from 0 to 1.
    double roughness;
    // The index of the site's tier in the layer's `tiers`.
    uint32_t tier;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_site;

// Fills world options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_world_options_default(struct cutfill_world_options *options, uint32_t size);

// Makes the world of a recipe under `seed`, and lays its routes. The call fails if the ground of
// this seed has no room for a planned route or for the recipe's objectives.
//
// `options` may be NULL, for the defaults. `*out` receives the world. Free it with
// `cutfill_world_free`.
cutfill_status cutfill_world_new(const struct cutfill_recipe *recipe,
                                 uint32_t seed,
                                 const struct cutfill_world_options *options,
                                 struct cutfill_world **out,
                                 struct cutfill_error *error);

// Makes a world as `cutfill_world_new` does, and plans the ways of its networks on the threads of
// `pool`. That changes no bit.
//
// `options` and `pool` may be NULL. `*out` receives the world. Free it with `cutfill_world_free`.
cutfill_status cutfill_world_new_pooled(const struct cutfill_recipe *recipe,
                                        uint32_t seed,
                                        const struct cutfill_world_options *options,
                                        const struct cutfill_pool *pool,
                                        struct cutfill_world **out,
                                        struct cutfill_error *error);

// Frees a world. The routes, meshes and other handles that were made from it stay valid.
//
// `world` may be NULL. No other call may be using it.
void cutfill_world_free(struct cutfill_world *world);

// Gets the recipe of a world, including all the changes that led to the world. With the same seed,
// that recipe gives the same world.
//
// `*out` receives the recipe. Free it with `cutfill_recipe_free`.
cutfill_status cutfill_world_recipe(const struct cutfill_world *world,
                                    struct cutfill_recipe **out,
                                    struct cutfill_error *error);

// Gets the x and z to put at an engine's origin, as imported places lie thousands of kilometres out.
// That is the middle of the world's routes, or without routes of its `grid` layers. If those come
// within 16 km of 0, 0, it is 0, 0.
//
// `*x` and `*z` receive it, in whole metres.
cutfill_status cutfill_world_local_origin(const struct cutfill_world *world,
                                          double *x,
                                          double *z,
                                          struct cutfill_error *error);

// Gets the heights in metres that 0 and 65535 stand for in all 16-bit output of a world. They are
// the recipe's `height_range` if it has one, or else a range that holds all the ground apart from
// patches.
//
// `*low` receives the height of 0, and `*high` the height of 65535.
cutfill_status cutfill_world_height_range(const struct cutfill_world *world,
                                          double *low,
                                          double *high,
                                          struct cutfill_error *error);

// Gets the height of the ground at `x`, `z`, in metres.
//
// `*out` receives the height.
cutfill_status cutfill_world_height(const struct cutfill_world *world,
                                    double x,
                                    double z,
                                    double *out,
                                    struct cutfill_error *error);

// Gets the height at `x`, `z` after each layer in turn, in metres, to show how the ground is built
// up. The earthworks of routes count as one layer, and so do all the patches.
//
// `out` has room for `capacity` heights. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_layer_heights(const struct cutfill_world *world,
                                           double x,
                                           double z,
                                           double *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Gets the unit normal of the ground at `x`, `z`, from the heights `step` metres to each side.
// `step` must be positive.
//
// `out` has room for 3 doubles, and receives x, y and z.
cutfill_status cutfill_world_normal(const struct cutfill_world *world,
                                    double x,
                                    double z,
                                    double step,
                                    double *out,
                                    struct cutfill_error *error);

// Gets the height of a river's surface at `x`, `z` and the depth of the water there, in metres.
// Where the ground is dry, the level is the ground's height and the depth is 0.
//
// `*level` receives the height of the surface, and `*depth` the depth.
cutfill_status cutfill_world_water(const struct cutfill_world *world,
                                   double x,
                                   double z,
                                   double *level,
                                   double *depth,
                                   struct cutfill_error *error);

// Gets a world's recipe as JSON with everything settled that depends on the seed: plans become
// alignments, the heights of routes become absolute, and bridges and tunnels are listed. Under the
// same seed, that JSON gives the same bits without any search.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_resolved_json(const struct cutfill_world *world,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Gets the site of every cell of a `plateaus` layer that overlaps a rectangle, row by row. The
// rectangle runs from `min_x`, `min_z` to `max_x`, `max_z` in metres, and spans at most 4,096
// cells a side. It need not lie inside the site table.
//
// `layer` is the layer's `id`, or NULL for the first `plateaus` layer. `out` has room for
// `capacity` sites. `*needed` receives the count, unless `needed` is NULL. Pass NULL and 0 for
// `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_sites(const struct cutfill_world *world,
                                   const char *layer,
                                   double min_x,
                                   double min_z,
                                   double max_x,
                                   double max_z,
                                   struct cutfill_site *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 5. Budgets, progress and cancelling
//
// Each world has a budget of work and memory, on which all that is made from it draws. Through
// that budget another thread can follow a long call, and cancel it. Work is counted and never
// timed, so the same calls are refused at the same point on every platform.
// =================================================================================================

// The work and the memory that some calls may take. Any thread may use it at any time, also while
// those calls run.
typedef struct cutfill_budget cutfill_budget;

// A kind of work that can take long. Later versions may add more.
typedef uint32_t cutfill_stage;

// No long work has begun.
#define CUTFILL_STAGE_IDLE 0

// The way of a route with a `plan` is being found.
#define CUTFILL_STAGE_PLANNING 1

// A scene is being built.
#define CUTFILL_STAGE_MESHING 2

// Routes are being checked.
#define CUTFILL_STAGE_CHECKING 3

// The bytes that a replay has been fed are being run.
#define CUTFILL_STAGE_VERIFYING 4

// How far the latest long call on a budget has come.
typedef struct cutfill_progress {
    // The share of the stage that is done, from 0 to 1. It goes back if the work must be tried
    // again.
    double share;
    // The steps of work since the budget was made or renewed. They are counted only if they are
    // limited.
    uint64_t steps;
    // The bytes that count against the limit on memory now, if there is one.
    uint64_t bytes;
    // What the call does.
    cutfill_stage stage;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_progress;

// Makes a budget with the `max_effort` and the `max_memory` of `options`.
//
// `options` may be NULL, for no limits. `*out` receives the budget. Free it with
// `cutfill_budget_free`.
cutfill_status cutfill_budget_new(const struct cutfill_recipe_options *options,
                                  struct cutfill_budget **out,
                                  struct cutfill_error *error);

// Frees a handle to a budget. What draws on that budget goes on doing so.
//
// `budget` may be NULL. No other call may be using this handle.
void cutfill_budget_free(struct cutfill_budget *budget);

// Makes the call that is running on a budget fail soon as cancelled, and every later one, until
// the budget is renewed.
cutfill_status cutfill_budget_cancel(const struct cutfill_budget *budget,
                                     struct cutfill_error *error);

// Gives a budget all its steps back, and ends a cancellation. A live server does so for each tick
// or request. No call may be running on the budget.
cutfill_status cutfill_budget_renew(const struct cutfill_budget *budget,
                                    struct cutfill_error *error);

// Gets how far the latest long call on a budget has come. It is cheap, and never waits.
//
// `*out` receives the progress.
cutfill_status cutfill_budget_progress(const struct cutfill_budget *budget,
                                       struct cutfill_progress *out,
                                       struct cutfill_error *error);

// Makes a copy of a recipe whose worlds all draw on `budget`, so that their making can be followed
// and cancelled. Otherwise each world has a new budget, from the recipe's limits.
//
// `*out` receives the copy. Free it with `cutfill_recipe_free`.
cutfill_status cutfill_recipe_with_budget(const struct cutfill_recipe *recipe,
                                          const struct cutfill_budget *budget,
                                          struct cutfill_recipe **out,
                                          struct cutfill_error *error);

// Makes a copy of a world that draws on `budget` from now on: for one request, or for one thread.
//
// `*out` receives the copy. Free it with `cutfill_world_free`.
cutfill_status cutfill_world_with_budget(const struct cutfill_world *world,
                                         const struct cutfill_budget *budget,
                                         struct cutfill_world **out,
                                         struct cutfill_error *error);

// Gets the budget that a world draws on, with all that is made from it.
//
// `*out` receives a handle to it. Free that with `cutfill_budget_free`.
cutfill_status cutfill_world_budget(const struct cutfill_world *world,
                                    struct cutfill_budget **out,
                                    struct cutfill_error *error);

// =================================================================================================
// 6. Tiles and batches of heights
//
// These functions fill your buffer with many samples. A sample has the same bits whether you ask
// for it alone, in a batch or in a tile, so tiles have no seams.
// =================================================================================================

// A rectangle of evenly spaced samples, stored row by row with x changing fastest. Sample i of a
// row lies at x = `origin_x + (tile_x * (columns - 1) + i) * step`, and rows lie along z by the
// same rule. So grids that differ only in `tile_x` or `tile_z` share their edges bit for bit.
typedef struct cutfill_grid {
    // The x of the first sample of tile 0, in metres.
    double origin_x;
    // The z of the first sample of tile 0, in metres.
    double origin_z;
    // The distance between neighbouring samples, in metres. It must be positive.
    double step;
    // The number of samples along x, from 1 to 16,385.
    uint32_t columns;
    // The number of samples along z, from 1 to 16,385.
    uint32_t rows;
    // The number of whole tiles between the origin and this grid along x. It may be negative.
    int32_t tile_x;
    // The number of whole tiles between the origin and this grid along z. It may be negative.
    int32_t tile_z;
} cutfill_grid;

// Gets the height of the ground at each of a list of points, in metres.
//
// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
// and receives `count`. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_heights_f64(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         double *out,
                                         uint64_t capacity,
                                         struct cutfill_error *error);

// Gets the height of the ground at each of a list of points, in metres, rounded to the nearest
// 32-bit float.
//
// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
// and receives `count`. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_heights_f32(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         float *out,
                                         uint64_t capacity,
                                         struct cutfill_error *error);

// Gets the height of the ground at each of a list of points, as a 16-bit value over the world's
// height range. Heights outside that range are clamped. Only patches, or a recipe that sets its
// `height_range`, can cause that.
//
// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` heights,
// and receives `count`. `*clamped` receives the number of heights that were clamped, unless
// `clamped` is NULL. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_heights_u16(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         uint16_t *out,
                                         uint64_t capacity,
                                         uint64_t *clamped,
                                         struct cutfill_error *error);

// Gets the heights of a grid in metres, row by row.
//
// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `pool` may be
// NULL, to work on the calling thread.
cutfill_status cutfill_world_tile_f64(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      double *out,
                                      uint64_t capacity,
                                      struct cutfill_error *error);

// Gets the heights of a grid in metres, row by row, rounded to the nearest 32-bit float.
//
// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `pool` may be
// NULL, to work on the calling thread.
cutfill_status cutfill_world_tile_f32(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      float *out,
                                      uint64_t capacity,
                                      struct cutfill_error *error);

// Gets the heights of a grid row by row, as 16-bit values over the world's height range. Heights
// outside that range are clamped. Only patches, or a recipe that sets its `height_range`, can
// cause that.
//
// `out` has room for `capacity` heights, and receives `columns * rows` of `grid`. `*clamped`
// receives the number of heights that were clamped, unless `clamped` is NULL. `pool` may be NULL,
// to work on the calling thread.
cutfill_status cutfill_world_tile_u16(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      uint16_t *out,
                                      uint64_t capacity,
                                      uint64_t *clamped,
                                      struct cutfill_error *error);

// Gets the unit normals of a grid row by row, each as x, y and z. A normal comes from the heights
// one step to each side, even beyond the grid, so tiles agree along the edges that they share.
//
// `out` has room for `capacity` floats, and receives `3 * columns * rows` of `grid`. `pool` may be
// NULL, to work on the calling thread.
cutfill_status cutfill_world_tile_normals(const struct cutfill_world *world,
                                          const struct cutfill_grid *grid,
                                          const struct cutfill_pool *pool,
                                          float *out,
                                          uint64_t capacity,
                                          struct cutfill_error *error);

// Draws a shaded relief map of a grid, with its water and routes. Each sample is a pixel of red,
// green and blue, row by row. The grid has at least 2 samples a side. The map's look may change
// between releases. Needs a build with the feature `formats`.
//
// `out` has room for `capacity` bytes, and receives `3 * columns * rows` of `grid`. `pool` may be
// NULL, to work on the calling thread.
cutfill_status cutfill_world_map(const struct cutfill_world *world,
                                 const struct cutfill_grid *grid,
                                 const struct cutfill_pool *pool,
                                 uint8_t *out,
                                 uint64_t capacity,
                                 struct cutfill_error *error);

// =================================================================================================
// 7. Rivers and drained land
//
// A `drainage` layer builds the land from its rivers. These functions list those rivers and the
// culverts over them, make an overview of the land, and size the cache of what has been solved.
// =================================================================================================

// A place in the middle of a river. A river runs from its spring, through any lakes, until it meets a
// larger one or the sea.
typedef struct cutfill_river_point {
    // Its river's id. That is the same in every area, above 0, and under 2 to the power 53.
    uint64_t river;
    // The id of the river that it joins, or 0 for the sea.
    uint64_t into;
    // Its x, the water's level, and its z, in metres.
    double position[3];
    // The water's width, in metres. In a lake or the sea, it is that of the sunken bed.
    double width;
    // The area that drains through it, in square kilometres.
    double area;
    // Whether it lies in a lake or the sea.
    cutfill_flag is_still;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_river_point;

// A pipe that takes a stream through a route's embankment.
typedef struct cutfill_culvert {
    // The x, y and z of the middle of its inlet, in metres.
    double inlet[3];
    // The x, y and z of the middle of its outlet, in metres.
    double outlet[3];
    // Its diameter, in metres.
    double diameter;
    // The distance along its route, in metres.
    double s;
    // The index of its route.
    uint32_t route;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_culvert;

// The way that some water flows.
typedef struct cutfill_flow {
    // A unit vector along x and z. It is 0, 0 in still water and on dry ground.
    double direction[2];
} cutfill_flow;

// How full a world's cache of solved land is.
typedef struct cutfill_land_cache {
    // The bytes that it holds.
    uint64_t bytes;
    // The bytes that it may hold.
    uint64_t most_bytes;
    // How many regions and blocks have been solved, whether or not it still has them.
    uint64_t solved;
} cutfill_land_cache;

// Gets the points of the rivers that drain at least `least_area` square kilometres within a rectangle.
// A river's points follow each other downstream, from where it first enters the rectangle to where it
// last leaves, and their level never rises. A world without a `drainage` layer has none.
//
// `out` has room for `capacity` points. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_rivers(const struct cutfill_world *world,
                                    double min_x,
                                    double min_z,
                                    double max_x,
                                    double max_z,
                                    double least_area,
                                    struct cutfill_river_point *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Gets the way that the water at `x`, `z` flows.
//
// `*out` receives it.
cutfill_status cutfill_world_flow(const struct cutfill_world *world,
                                  double x,
                                  double z,
                                  struct cutfill_flow *out,
                                  struct cutfill_error *error);

// Gets the places where open track passes over a stream, by route and distance.
//
// `out` has room for `capacity` culverts. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_culverts(const struct cutfill_world *world,
                                      struct cutfill_culvert *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Makes a world that shows another's land from afar, for wide maps and far horizons. It has the same
// rivers, but only the coarsest gullies, and no sites, routes, scatter or patches. It is approximate,
// and a later release may change it.
//
// `*out` receives the overview. Free it with `cutfill_world_free`.
cutfill_status cutfill_world_overview(const struct cutfill_world *world,
                                      struct cutfill_world **out,
                                      struct cutfill_error *error);

// Sets how many bytes of solved land a world keeps: 128 MB at first. Its overviews, and the worlds that
// are changed from it, share that cache. The size changes the speed, never the bits. Other threads may
// be using the world.
cutfill_status cutfill_world_set_cache_size(const struct cutfill_world *world,
                                            uint64_t bytes,
                                            struct cutfill_error *error);

// Gets how full that cache is. Without a `drainage` layer, all is 0.
//
// `*out` receives it.
cutfill_status cutfill_world_land_cache(const struct cutfill_world *world,
                                        struct cutfill_land_cache *out,
                                        struct cutfill_error *error);

// =================================================================================================
// 8. Routes
//
// A route is a railway, a road or a path. A place on a route is a distance `s` in metres from its
// start. That distance is measured along the curve for a spline, and in plan for any other route.
// On a loop a distance wraps around; on an open route it is clamped to the ends.
//
// The formation is the levelled strip of ground that carries the track. Chainage is the surveyor's
// label for a place: it may start at any value, and may jump at a break.
// =================================================================================================

// A railway, a road or a path of one world.
typedef struct cutfill_route cutfill_route;

// What carries a part of a route.
typedef uint32_t cutfill_section;

// The ground, in a cutting or on an embankment.
#define CUTFILL_SECTION_OPEN 0

// A bridge.
#define CUTFILL_SECTION_BRIDGE 1

// A tunnel.
#define CUTFILL_SECTION_TUNNEL 2

// How places along a route are given.
typedef uint32_t cutfill_along;

// In metres from the start.
#define CUTFILL_ALONG_DISTANCE 0

// As a fraction of the length: 0 is the start, and 1 is the end.
#define CUTFILL_ALONG_FRACTION 1

// The measures of a route as a whole.
typedef struct cutfill_route_shape {
    // The length of the route, in metres.
    double length;
    // The width of the formation from edge to edge in plan, in metres.
    double formation_width;
    // How far the formation lies under the route, in metres.
    double formation_depth;
    // Whether the route is a loop.
    cutfill_flag closed;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_route_shape;

// A part of a route that is all open, all bridge or all tunnel.
typedef struct cutfill_stretch {
    // The distance at which the stretch starts, in metres.
    double from;
    // The distance at which the stretch ends and the next one starts, in metres.
    double to;
    // What carries the stretch.
    cutfill_section section;
    // Whether this is a bridge where ground that rises above the formation is cut away.
    cutfill_flag trim;
} cutfill_stretch;

// A place on a route, and the direction of the route there.
typedef struct cutfill_route_point {
    // The place, as x, y and z in metres.
    double position[3];
    // The unit tangent. For a spline with `divisions`, it is the tangent that three.js computes.
    double tangent[3];
} cutfill_route_point;

// Everything that is known about a route at one distance.
typedef struct cutfill_route_sample {
    // The distance in metres, from 0 to the route's length.
    double s;
    // The place, as x, y and z in metres.
    double position[3];
    // The unit tangent. It equals `forward`, except that for a spline with `divisions` it is the
    // tangent that three.js computes.
    double tangent[3];
    // The unit axis of the track's frame that points along the route.
    double forward[3];
    // The unit axis of the track's frame that points to the right: the cross product of `forward`
    // and `up`. It is level unless the route is banked.
    double right[3];
    // The unit axis of the track's frame that points up out of the track's plane.
    double up[3];
    // The rise per metre in plan.
    double grade;
    // One over the radius in plan, in 1/m. It is positive where the route turns right.
    double curvature;
    // The sideways lean, in degrees. It is positive where the right side is lower.
    double bank;
    // The difference in height between an alignment's rails, in metres. It is positive where the
    // right rail is lower.
    double cant;
    // How far the track lies above `position`, in metres, where cant turns it about the lower
    // rail.
    double lift;
    // The chainage, in metres. At a break it is the chainage ahead. On a spline it equals `s`.
    double chainage;
    // What carries the route here.
    cutfill_section section;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_route_sample;

// The point of a route that is nearest to a point that you gave.
typedef struct cutfill_nearest {
    // The distance of the nearest point along the route, in metres.
    double s;
    // The nearest point, as x, y and z in metres.
    double position[3];
    // How far it is from your point, in metres. If you gave only x and z, it is measured in plan.
    double distance;
} cutfill_nearest;

// One row of an alignment's curve table: a circular arc, and the transitions into and out of it.
// The abbreviations are those of surveyors' tables.
typedef struct cutfill_curve_elements {
    // The x and z at which the two tangents meet (PI, or JD), in metres. For a curve of 180
    // degrees or more, this is the curve's start.
    double intersection[2];
    // The x and z of the arc's centre, in metres.
    double center[2];
    // The angle by which the curve turns, in degrees. It is positive for a turn to the right.
    double deflection;
    // The radius of the arc (R), in metres.
    double radius;
    // The lengths of the transitions before and after the arc (Ls1 and Ls2), in metres.
    double transitions[2];
    // The lengths from the intersection to the curve's start and to its end (T1 and T2), in
    // metres. They are 0 for a curve of 180 degrees or more.
    double tangents[2];
    // The length of the curve with its transitions (L), in metres.
    double length;
    // The length from the intersection to the arc's circle (E), in metres. It is 0 for a curve of
    // 180 degrees or more.
    double external;
    // The distances along the route of five main points, in metres: the curve's start (TS, or ZH),
    // the arc's start (SC, or HY), the middle (MC, or QZ), the arc's end (CS, or YH) and the
    // curve's end (ST, or HZ).
    double distances[5];
    // The chainages of the same five points, in metres.
    double chainages[5];
} cutfill_curve_elements;

// Gets the number of routes in a world.
//
// `*out` receives the number.
cutfill_status cutfill_world_route_count(const struct cutfill_world *world,
                                         uint32_t *out,
                                         struct cutfill_error *error);

// Gets a world's route by its name. The route stays valid when the world is freed.
//
// `name` may be NULL, for the first route. `*out` receives the route. Free it with
// `cutfill_route_free`.
cutfill_status cutfill_route_new(const struct cutfill_world *world,
                                 const char *name,
                                 struct cutfill_route **out,
                                 struct cutfill_error *error);

// Gets a world's route by its `index` in the recipe, counted from 0. The route stays valid when
// the world is freed.
//
// `*out` receives the route. Free it with `cutfill_route_free`.
cutfill_status cutfill_route_new_at(const struct cutfill_world *world,
                                    uint32_t index,
                                    struct cutfill_route **out,
                                    struct cutfill_error *error);

// Frees a route.
//
// `route` may be NULL. No other call may be using it.
void cutfill_route_free(struct cutfill_route *route);

// Gets the name of a route. Routes that the recipe does not name are called "route#1", "route#2"
// and so on.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_route_name(const struct cutfill_route *route,
                                  char *out,
                                  uint64_t capacity,
                                  uint64_t *needed,
                                  struct cutfill_error *error);

// Gets a route's length, the size of its formation, and whether it is a loop.
//
// `*out` receives them.
cutfill_status cutfill_route_describe(const struct cutfill_route *route,
                                      struct cutfill_route_shape *out,
                                      struct cutfill_error *error);

// Gets the open stretches, bridges and tunnels of a route, in order. Together they cover the route
// from 0 to its length.
//
// `out` has room for `capacity` stretches. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_route_sections(const struct cutfill_route *route,
                                      struct cutfill_stretch *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Gets the position and the tangent at each of a list of places on a route. This takes less time
// than full samples. `along` says whether the places are distances or fractions.
//
// `at` holds `count` places. `out` has room for `capacity` points, and receives `count`.
cutfill_status cutfill_route_points(const struct cutfill_route *route,
                                    cutfill_along along,
                                    const double *at,
                                    uint64_t count,
                                    struct cutfill_route_point *out,
                                    uint64_t capacity,
                                    struct cutfill_error *error);

// Gets the position, frame, grade, curvature, cant, chainage and section at each of a list of
// places on a route. `along` says whether the places are distances or fractions.
//
// `at` holds `count` places. `out` has room for `capacity` samples, and receives `count`.
cutfill_status cutfill_route_samples(const struct cutfill_route *route,
                                     cutfill_along along,
                                     const double *at,
                                     uint64_t count,
                                     struct cutfill_route_sample *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// Finds the point of a route that is nearest to `x`, `y`, `z`. If several are equally near, it
// takes the one that comes first along the route.
//
// `*out` receives the point.
cutfill_status cutfill_route_nearest(const struct cutfill_route *route,
                                     double x,
                                     double y,
                                     double z,
                                     struct cutfill_nearest *out,
                                     struct cutfill_error *error);

// Finds the point of a route that is nearest to `x`, `z` in plan, whatever its height. If several
// are equally near, it takes the one that comes first along the route.
//
// `*out` receives the point.
cutfill_status cutfill_route_nearest_in_plan(const struct cutfill_route *route,
                                             double x,
                                             double z,
                                             struct cutfill_nearest *out,
                                             struct cutfill_error *error);

// Gets every distance along a route at which it has the given `chainage`, all in metres. Usually
// there is one. There is none if the chainage lies off the route or a break skips it, and there
// are several if breaks repeat it.
//
// `out` has room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_route_distances_at(const struct cutfill_route *route,
                                          double chainage,
                                          double *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Gets the distances in metres at which a planned route passes the points of its `plan`, in order.
// A route that was not made from a plan has none.
//
// `out` has room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_route_via(const struct cutfill_route *route,
                                 double *out,
                                 uint64_t capacity,
                                 uint64_t *needed,
                                 struct cutfill_error *error);

// Gets the curve table of a route that is an `alignment` or a `plan`, in order. Other routes have
// no curves.
//
// `out` has room for `capacity` curves. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_route_curves(const struct cutfill_route *route,
                                    struct cutfill_curve_elements *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Chooses a few distances along a route for drawing it as a polyline. The polyline passes within
// `tolerance` metres of the route's point at every candidate distance, and keeps the first and the
// last. If you give no candidates, they are every whole metre, the end of each element of an
// alignment, and the route's end.
//
// `at` holds `count` candidate distances in metres, and may be NULL if `count` is 0. `out` has
// room for `capacity` distances. `*needed` receives the count, unless `needed` is NULL. Pass NULL
// and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_route_simplify(const struct cutfill_route *route,
                                      const double *at,
                                      uint64_t count,
                                      double tolerance,
                                      double *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// =================================================================================================
// 9. Turnouts, platforms and markers
//
// Turnouts and joins connect a world's routes into a network of tracks. Platforms and markers
// stand beside the tracks. Each is identified by its index in the list that this section gives for
// its kind, and a track by the index that `cutfill_route_new_at` takes.
// =================================================================================================

// A side of a route, for someone who looks along it towards its end.
typedef uint32_t cutfill_side;

// The left side.
#define CUTFILL_SIDE_LEFT 0

// The right side.
#define CUTFILL_SIDE_RIGHT 1

// What a marker is. Later versions may add more.
typedef uint32_t cutfill_marker_kind;

// A signal.
#define CUTFILL_MARKER_KIND_SIGNAL 0

// A stop: the place where the front of a train halts.
#define CUTFILL_MARKER_KIND_STOP 1

// A post, such as a kilometre post.
#define CUTFILL_MARKER_KIND_POST 2

// Why a walk along the tracks ended. Later versions may add more.
typedef uint32_t cutfill_halt;

// The walk covered the whole distance.
#define CUTFILL_HALT_ARRIVED 0

// The walk reached the end of the track.
#define CUTFILL_HALT_END 1

// The walk reached a turnout from behind, and the turnout is set for the other track.
#define CUTFILL_HALT_AGAINST 2

// A turnout, where a branch leaves a through track. In its normal position it leads along the
// through track; reversed, it leads to the branch. A scene has its two moving blades in the normal
// position, as the parts "blade_through:NAME" and "blade_branch:NAME".
typedef struct cutfill_turnout {
    // The distance along the through track at which the branch leaves, in metres.
    double s;
    // The distance along the through track of the frog's point, where the rails cross, in metres.
    double frog;
    // The distances along the through track and along the branch at which their rails have parted,
    // in metres.
    double clear[2];
    // The heel about which the through track's blade turns, as x, y and z in metres.
    double through_pivot[3];
    // The heel about which the branch's blade turns, as x, y and z in metres.
    double branch_pivot[3];
    // The unit axis about which both blades turn.
    double axis[3];
    // The angle by which both blades turn from normal to reversed, in degrees, by the right-hand
    // rule.
    double swing;
    // The route index of the through track.
    uint32_t through;
    // The route index of the branch.
    uint32_t branch;
    // Whether the branch leaves towards the start of the through track.
    cutfill_flag backward;
    // Whether the branch meets the through track with its end, and not with its start.
    cutfill_flag at_end;
    // The side of the through track to which the branch goes.
    cutfill_side side;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_turnout;

// Two tracks that meet end to end.
typedef struct cutfill_join {
    // The route index of the first track.
    uint32_t route;
    // Whether the first track meets the second with its end, and not with its start.
    cutfill_flag at_end;
    // The route index of the second track.
    uint32_t other_route;
    // Whether the second track meets the first with its end, and not with its start.
    cutfill_flag other_at_end;
} cutfill_join;

// One edge of a platform, beside one track. An island platform between two tracks is listed as two
// edges, one after the other.
typedef struct cutfill_platform {
    // The distance along the track at which the platform starts, in metres.
    double from;
    // The distance along the track at which the platform ends, in metres.
    double to;
    // How far the platform's edge is from the middle of the track, in metres.
    double edge;
    // The height of the platform above the route, in metres.
    double height;
    // The distance from the middle of one screen door to the next, in metres.
    double door_spacing;
    // The number of screen doors. They are spread evenly about the middle of the platform.
    uint32_t doors;
    // The route index of the track.
    uint32_t route;
    // For an island, the route index of the track on its other side. Otherwise it equals `route`.
    uint32_t opposite;
    // The side of the track on which the platform lies.
    cutfill_side side;
} cutfill_platform;

// A signal, a stop or a post on a track.
typedef struct cutfill_marker {
    // The distance along the track, in metres.
    double s;
    // Where the marker stands, as x, y and z in metres.
    double position[3];
    // The route index of the track.
    uint32_t route;
    // What the marker is.
    cutfill_marker_kind kind;
    // Whether the marker is for trains that run towards the start of the track.
    cutfill_flag backward;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_marker;

// A place on a track, and a direction along that track.
typedef struct cutfill_track_place {
    // The distance along the track, in metres.
    double s;
    // The route index of the track.
    uint32_t route;
    // Whether the direction is towards the start of the track.
    cutfill_flag backward;
} cutfill_track_place;

// Where and why a walk along the tracks ended.
typedef struct cutfill_arrival {
    // The place where the walk ended, and its direction there.
    struct cutfill_track_place place;
    // The part of the distance that the walk did not cover, in metres.
    double left;
    // Why the walk ended.
    cutfill_halt halt;
    // If a turnout was set against the walk, the index of that turnout. Otherwise 0.
    uint32_t turnout;
} cutfill_arrival;

// Gets the turnouts of a world, in the order of their branches. The turnout at a branch's start
// comes before the one at its end.
//
// `out` has room for `capacity` turnouts. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_turnouts(const struct cutfill_world *world,
                                      struct cutfill_turnout *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Gets the name of the turnout at `index`. The name gives the branch and which end of it meets the
// through track, as in "siding#start".
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_turnout_name(const struct cutfill_world *world,
                                          uint32_t index,
                                          char *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Gets the places where two tracks of a world meet end to end.
//
// `out` has room for `capacity` joins. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_joins(const struct cutfill_world *world,
                                   struct cutfill_join *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets the platform edges of a world, in the recipe's order.
//
// `out` has room for `capacity` platforms. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_platforms(const struct cutfill_world *world,
                                       struct cutfill_platform *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets the name of the station to which the platform edge at `index` belongs.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_platform_name(const struct cutfill_world *world,
                                           uint32_t index,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Gets the signals, stops and posts of a world, in the recipe's order.
//
// `out` has room for `capacity` markers. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_markers(const struct cutfill_world *world,
                                     struct cutfill_marker *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// Gets the name of the marker at `index`.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_marker_name(const struct cutfill_world *world,
                                         uint32_t index,
                                         char *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Walks `distance` metres along the tracks, through joins and turnouts, and tells where the walk
// ends. The turnouts listed in `reversed` lead to their branches, and all others are normal. A
// join or a turnout exactly at the end of the walk is left for the next walk.
//
// `from` is the place and the direction to start in. `reversed` holds `count` turnout indices, and
// may be NULL if `count` is 0. `*out` receives the arrival.
cutfill_status cutfill_world_follow(const struct cutfill_world *world,
                                    const struct cutfill_track_place *from,
                                    double distance,
                                    const uint32_t *reversed,
                                    uint64_t count,
                                    struct cutfill_arrival *out,
                                    struct cutfill_error *error);

// =================================================================================================
// 10. Sites, junctions and passable ground
//
// A recipe's `networks` connect the sites of its `objectives` layers by roads and railways, which are
// plain routes of the world. These functions list the sites and the junctions, and tell where one can
// walk or drive. The next section has the graph.
// =================================================================================================

// A place for a town, a base or a prefab, from an `objectives` layer.
typedef struct cutfill_drawn_site {
    // The x, y and z of its middle, in metres.
    double position[3];
    // Its length and its width, in metres. For a round site, both are its diameter.
    double size[2];
    // Its turn about the y axis, in degrees: 90 takes its length from +x to -z.
    double rotation;
    // Whether it is a circle, and not a rectangle.
    cutfill_flag is_round;
    // Whether it is levelled to the height of its middle.
    cutfill_flag has_pad;
} cutfill_drawn_site;

// A place on a site's edge at which a route may end.
typedef struct cutfill_entrance {
    // Its x, the site's height, and its z, in metres.
    double position[3];
    // The way out, in degrees clockwise from north, which is -z.
    double bearing;
    // The index of its site.
    uint32_t site;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_entrance;

// What meets at a junction. Later versions may add more.
typedef uint32_t cutfill_junction_kind;

// Only roads.
#define CUTFILL_JUNCTION_KIND_ROADS 0

// A road and a railway.
#define CUTFILL_JUNCTION_KIND_LEVEL_CROSSING 1

// Only railways.
#define CUTFILL_JUNCTION_KIND_DIAMOND 2

// One route at a junction, which is a place where routes meet on the level.
typedef struct cutfill_junction_route {
    // The junction's x, y and z, in metres.
    double position[3];
    // The junction's distance along the route, in metres.
    double s;
    // The index of the junction.
    uint32_t junction;
    // What meets at the junction.
    cutfill_junction_kind kind;
    // The index of the route.
    uint32_t route;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_junction_route;

// What something that moves over the land can manage. The defaults are those of a person.
typedef struct cutfill_mobility {
    // The size of this struct in bytes, which `cutfill_mobility_default` sets.
    uint32_t size;
    // Whether it can go along railways, and over their bridges and through their tunnels. Default: 1.
    cutfill_flag on_rails;
    // The steepest ground, in degrees. Default: 35, and 18 suits a car.
    double max_slope;
    // The deepest water, in metres. Default: 0.6, and 0.3 suits a car.
    double max_depth;
    // The metres that it keeps from scatter, and from the edges of bridges and tunnels. Default: 0.3,
    // and 1 suits a car.
    double radius;
    // Scatter is in its way if the group's `radius` is at least these metres. Default: 1, and 0.8
    // suits a car.
    double obstacle;
} cutfill_mobility;

// Gets the sites of all of a world's `objectives` layers, layer by layer.
//
// `out` has room for `capacity` sites. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_drawn_sites(const struct cutfill_world *world,
                                         struct cutfill_drawn_site *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets the names of those sites, a line each. Each is its layer's name and its index there, as in
// "towns-0".
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_drawn_site_names(const struct cutfill_world *world,
                                              char *out,
                                              uint64_t capacity,
                                              uint64_t *needed,
                                              struct cutfill_error *error);

// Gets the entrances of those sites, site by site.
//
// `out` has room for `capacity` entrances. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_entrances(const struct cutfill_world *world,
                                       struct cutfill_entrance *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets the routes of each of a world's junctions, junction by junction. The first of each is the
// earliest, and the others are bent to lie in its surface. A world of version 1 has no junctions.
//
// `out` has room for `capacity` of them. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_junctions(const struct cutfill_world *world,
                                       struct cutfill_junction_route *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets what had to be eased, or drawn again, for this seed to have a world, a line each.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_notes(const struct cutfill_world *world,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Fills a mobility with its defaults.
//
// `size` is `sizeof *mobility`. If `mobility` is NULL, nothing is written.
void cutfill_mobility_default(struct cutfill_mobility *mobility, uint32_t size);

// Tells for each sample of a grid, row by row, whether one can get there. A byte is 0 where one
// cannot. Else it is a sum: 1 for ground that is gentle, dry and clear enough, 2 for a route in the
// open, 4 for a bridge above, and 8 for a tunnel below. Scatter counts only if the samples lie at most
// 8 m apart.
//
// `mobility` may be NULL, for a person. `out` has room for `capacity` bytes, and receives
// `columns * rows` of `grid`. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_passable(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_mobility *mobility,
                                      const struct cutfill_pool *pool,
                                      uint8_t *out,
                                      uint64_t capacity,
                                      struct cutfill_error *error);

// =================================================================================================
// 11. The graph
//
// A graph is a world's routes as nodes and edges, for traffic and for AI. It gives shortest paths and
// the middles of lanes.
// =================================================================================================

// A world's routes as nodes and edges. It never changes.
typedef struct cutfill_graph cutfill_graph;

// What is at a node. Where several are at one place, the greatest counts. Later versions may add more.
typedef uint32_t cutfill_node_kind;

// A route ends.
#define CUTFILL_NODE_KIND_END 0

// Two routes meet end to end, or a loop closes.
#define CUTFILL_NODE_KIND_JOIN 1

// A track leaves another.
#define CUTFILL_NODE_KIND_TURNOUT 2

// Two railways cross.
#define CUTFILL_NODE_KIND_DIAMOND 3

// A road crosses a railway.
#define CUTFILL_NODE_KIND_LEVEL_CROSSING 4

// Roads meet.
#define CUTFILL_NODE_KIND_JUNCTION 5

// The middle of the platforms of one name.
#define CUTFILL_NODE_KIND_STATION 6

// A drawn site.
#define CUTFILL_NODE_KIND_SITE 7

// A way of getting about. Later versions may add more.
typedef uint32_t cutfill_travel;

// On any route that has no rails. It may turn any way at a node.
#define CUTFILL_TRAVEL_ROAD 0

// On rails, without turning back.
#define CUTFILL_TRAVEL_RAIL 1

// A place where ways meet or end.
typedef struct cutfill_graph_node {
    // Its x, y and z, in metres. A site's is its middle, though its edges end at its entrances.
    double position[3];
    // What is there.
    cutfill_node_kind kind;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_graph_node;

// The part of a route between two nodes.
typedef struct cutfill_graph_edge {
    // The distances along the route at which it begins and ends, in metres.
    double span[2];
    // The index of its route.
    uint32_t route;
    // The index of the node at which it begins.
    uint32_t from;
    // The index of the node at which it ends.
    uint32_t to;
    // What can use it.
    cutfill_travel travel;
} cutfill_graph_edge;

// One edge of a path.
typedef struct cutfill_path_step {
    // The index of the edge.
    uint32_t edge;
    // Whether it is taken from its `to` to its `from`.
    cutfill_flag backward;
} cutfill_path_step;

// A place in the middle of a lane.
typedef struct cutfill_lane_point {
    // Its x, y and z on the surface, in metres.
    double position[3];
    // The lane's width in metres, or a railway's gauge.
    double width;
    // The index of the lane among those of its edge.
    uint32_t lane;
    // Whether the lane's traffic runs from the edge's `to` to its `from`.
    cutfill_flag backward;
} cutfill_lane_point;

// Makes the graph of a world.
//
// `*out` receives the graph. Free it with `cutfill_graph_free`.
cutfill_status cutfill_graph_new(const struct cutfill_world *world,
                                 struct cutfill_graph **out,
                                 struct cutfill_error *error);

// Frees a graph.
//
// `graph` may be NULL. No other call may be using it.
void cutfill_graph_free(struct cutfill_graph *graph);

// Gets the nodes of a graph. The world's drawn sites come first, in their order.
//
// `out` has room for `capacity` nodes. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_graph_nodes(const struct cutfill_graph *graph,
                                   struct cutfill_graph_node *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets the names of the nodes, a line each. A node that is no site or station has an empty line.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_graph_node_names(const struct cutfill_graph *graph,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Finds the node of the site that has a `name`, or else of the station.
//
// `*out` receives its index.
cutfill_status cutfill_graph_find(const struct cutfill_graph *graph,
                                  const char *name,
                                  uint32_t *out,
                                  struct cutfill_error *error);

// Gets the edges of a graph, by route and distance.
//
// `out` has room for `capacity` edges. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_graph_edges(const struct cutfill_graph *graph,
                                   struct cutfill_graph_edge *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets the metres of the shortest way from the node `from` to each node. They are infinite where there
// is none.
//
// `out` has room for `capacity` doubles. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_graph_distances(const struct cutfill_graph *graph,
                                       uint32_t from,
                                       cutfill_travel travel,
                                       double *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets the steps of the shortest way from one node to another. There are none if there is no way, or if
// the two are the same. By rail, a site stands for the station of its name.
//
// `out` has room for `capacity` steps. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_graph_path(const struct cutfill_graph *graph,
                                  uint32_t from,
                                  uint32_t to,
                                  cutfill_travel travel,
                                  struct cutfill_path_step *out,
                                  uint64_t capacity,
                                  uint64_t *needed,
                                  struct cutfill_error *error);

// Gets the points of the lanes of an edge, lane by lane, in the order in which traffic passes them. The
// forward lanes come first, each way from the outside in. A single lane, or a railway, is given once for
// each way. The straight lines between the points miss a lane by at most `tolerance`, which is from 0.001
// to 10 m.
//
// `out` has room for `capacity` points. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_graph_lanes(const struct cutfill_graph *graph,
                                   uint32_t edge,
                                   double tolerance,
                                   struct cutfill_lane_point *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 12. Checking routes
//
// A report gives the figures of each route, such as its steepest grade and the earth that it
// moves, and finds the places where a route is faulty. It is what the command `cutfill check`
// prints.
// =================================================================================================

// The result of checking all the routes of a world.
typedef struct cutfill_report cutfill_report;

// What is wrong with a part of a route. The fault also says what a finding's `value` measures.
// Later versions may add more.
typedef uint32_t cutfill_fault;

// The ground stands above the formation. The value is the excess height, in metres.
#define CUTFILL_FAULT_GROUND_ABOVE 1

// Open track hangs above the ground. The value is the gap, in metres.
#define CUTFILL_FAULT_UNSUPPORTED 2

// A tunnel has too little ground over it. The value is the ground's height above the route, in
// metres.
#define CUTFILL_FAULT_THIN_COVER 3

// Another route, or another part of this one, passes with too little headroom. The value is the
// distance between them, in metres.
#define CUTFILL_FAULT_TOO_CLOSE 4

// Water stands above the route. The value is the water's height above the route, in metres.
#define CUTFILL_FAULT_FLOODED 5

// The route is steeper than its `max_grade`. The value is the rise or fall per metre.
#define CUTFILL_FAULT_GRADE 6

// A curve is tighter than the route's `min_radius`. The value is the radius, in metres.
#define CUTFILL_FAULT_RADIUS 7

// A mesh reaches into the space that a vehicle needs. The value is how far, in metres. The
// report's text names the mesh.
#define CUTFILL_FAULT_OBSTRUCTED 8

// The route's earthworks disturb the pad of a site. The value is by how much, in metres.
#define CUTFILL_FAULT_PAD 9

// The greatest or least value of a measure along a route, and where it is found.
typedef struct cutfill_extreme {
    // The value, or 0 if the route has none.
    double value;
    // The distance along the route in metres, or -1 if the route has no such value.
    double s;
} cutfill_extreme;

// The figures of one route.
typedef struct cutfill_route_figures {
    // The steepest rise or fall per metre, without its sign.
    struct cutfill_extreme grade;
    // The tightest radius in plan, in metres. A straight route has none.
    struct cutfill_extreme radius;
    // The least height of the ground above the route in a tunnel, in metres. A route without a
    // tunnel has none.
    struct cutfill_extreme cover;
    // The earth that the route would dig out if it were the only route, in cubic metres.
    double cut;
    // The earth that the route would fill in if it were the only route, in cubic metres.
    double fill;
    // The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the
    // `costs` of its plan, or else those of its track.
    double cost;
} cutfill_route_figures;

// One fault along a part of a route.
typedef struct cutfill_finding {
    // The distance at which the fault starts, in metres.
    double from;
    // The distance at which the fault ends, in metres.
    double to;
    // The distance at which the fault is worst, in metres.
    double s;
    // How bad the fault is at `s`. Each kind of fault says what this measures.
    double value;
    // The kind of fault.
    cutfill_fault fault;
    // The index of the route.
    uint32_t route;
    // If the route comes too close to a route, the index of that route. Otherwise it equals
    // `route`.
    uint32_t other_route;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_finding;

// What a mesh or a scene includes, and how its edges meet the neighbouring tiles.
typedef struct cutfill_mesh_options {
    // The size of this struct in bytes, which `cutfill_mesh_options_default` sets.
    uint32_t size;
    // How many levels of detail coarser the neighbouring tiles are, at the world's -x, +x, -z and
    // +z. Each level doubles the step. The finer tile adapts its edge, so give 0 for a neighbour
    // that is finer. Default: 0.
    uint32_t coarser[4];
    // Whether tunnels are cut out of the ground. Default: yes.
    cutfill_flag clip;
    // The step that tunnel portals are built for, in metres. Give tiles of different levels the
    // same value: the coarsest step at which you show a portal. Default: 0, which means the grid's
    // step.
    double portal_step;
    // Whether the ground gets vertex colours as well as weights. Default: no.
    cutfill_flag colors;
    // Whether a scene includes track, bridges, tunnels and the things along routes. Default: yes.
    cutfill_flag structures;
    // Whether a scene includes rivers. Default: yes.
    cutfill_flag water;
    // Whether a scene includes trees, rocks and other scatter. Default: yes.
    cutfill_flag scatter;
} cutfill_mesh_options;

// Checks every route of a world against the finished ground, the other routes and its `limits`. It
// also checks that a vehicle passes all the meshes that `options` would give with samples `step`
// metres apart. A `step` of 0 takes the recipe's diorama, or else 0.5 m, or 1 m for over 2 km of
// routes. Faults do not make the call fail: they are the report's findings.
//
// `options` may be NULL, for the defaults. `*out` receives the report. Free it with
// `cutfill_report_free`.
cutfill_status cutfill_report_new(const struct cutfill_world *world,
                                  double step,
                                  const struct cutfill_mesh_options *options,
                                  struct cutfill_report **out,
                                  struct cutfill_error *error);

// Frees a report.
//
// `report` may be NULL. No other call may be using it.
void cutfill_report_free(struct cutfill_report *report);

// Gets the figures of each route, in the recipe's order.
//
// `out` has room for `capacity` sets of figures. `*needed` receives the count, unless `needed` is
// NULL. Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_report_figures(const struct cutfill_report *report,
                                      struct cutfill_route_figures *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Gets the faults that the check found, ordered by route and then by distance.
//
// `out` has room for `capacity` findings. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_report_findings(const struct cutfill_report *report,
                                       struct cutfill_finding *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets a report as text for people, as the command `cutfill check` prints it. The wording may
// change between releases.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_report_text(const struct cutfill_report *report,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 13. Reading and writing meshes
//
// The library holds a mesh in doubles, in the world's own space. To get one into an engine, make
// it with a function of the next section, ask `cutfill_mesh_describe` for its size, and let
// `cutfill_mesh_copy` write floats into your arrays in the engine's axes.
// =================================================================================================

// A mesh of indexed triangles.
typedef struct cutfill_mesh cutfill_mesh;

// The axes, units and triangle winding of an engine.
typedef uint32_t cutfill_axes;

// The world's own axes, which are glTF's: x, y and z in metres. Front faces go anticlockwise.
#define CUTFILL_AXES_GLTF 0

// Unity's axes: the world's x, y and -z in metres. Each triangle's corners are in reverse order.
#define CUTFILL_AXES_UNITY 1

// Unreal's axes: the world's x, z and y in centimetres.
#define CUTFILL_AXES_UNREAL 2

// What a mesh is made of. Later versions may add more: draw an unknown material as plain.
typedef uint32_t cutfill_material;

// No particular material. Draw the vertex colours, on both sides of each triangle.
#define CUTFILL_MATERIAL_PLAIN 0

// The ground. A vertex's four weights are its shares of rock, high ground, wet ground and
// trackside.
#define CUTFILL_MATERIAL_GROUND 1

// The side wall of a diorama, and the rock at a portal.
#define CUTFILL_MATERIAL_STRATA 2

// A river. A vertex's weights are the depth in metres, how steeply the water falls (0 to 1), how
// strongly a fall upstream stirs it (0 to 1), and 0.
#define CUTFILL_MATERIAL_WATER 3

// Gravel, for ballast.
#define CUTFILL_MATERIAL_GRAVEL 4

// Steel, for rails and girders.
#define CUTFILL_MATERIAL_STEEL 5

// Concrete, for bridge decks, drains and tunnel linings.
#define CUTFILL_MATERIAL_CONCRETE 6

// Masonry, for piers, portals and abutments.
#define CUTFILL_MATERIAL_MASONRY 7

// Asphalt, for roads.
#define CUTFILL_MATERIAL_ASPHALT 8

// The bit of a mesh shape's `has` that is set if the mesh has normals.
#define CUTFILL_HAS_NORMALS 1

// The bit of a mesh shape's `has` that is set if the mesh has UVs.
#define CUTFILL_HAS_UVS 2

// The bit of a mesh shape's `has` that is set if the mesh has colours.
#define CUTFILL_HAS_COLORS 4

// The bit of a mesh shape's `has` that is set if the mesh has weights.
#define CUTFILL_HAS_WEIGHTS 8

// The coordinate system of an engine. Choose an origin near what you show, because a 32-bit float
// loses precision far from 0.
typedef struct cutfill_space {
    // The point of the world that becomes 0, 0, 0, as the world's own x, y and z in metres.
    double origin[3];
    // The engine's axes, units and winding. They do not affect UVs, colours or weights.
    cutfill_axes axes;
    // Unused. Set it to 0.
    uint32_t reserved;
} cutfill_space;

// The size of a mesh, and what it holds.
typedef struct cutfill_mesh_shape {
    // The number of vertices.
    uint64_t vertices;
    // The number of triangles.
    uint64_t triangles;
    // The attributes that the vertices have, as a sum of `CUTFILL_HAS_` bits.
    uint32_t has;
    // What the mesh is made of.
    cutfill_material material;
} cutfill_mesh_shape;

// Your arrays for a mesh, which `cutfill_mesh_new` reads and `cutfill_mesh_copy` writes. Every
// array but `positions` may be NULL, though `cutfill_mesh_new` needs `indices` too.
typedef struct cutfill_mesh_buffers {
    // The size of this struct in bytes, which `cutfill_mesh_buffers_default` sets.
    uint32_t size;
    // Unused. Set it to 0.
    uint32_t reserved;
    // The number of vertices that each vertex array holds, or has room for.
    uint64_t vertices;
    // The number of triangles that `indices` and `sources` hold, or have room for.
    uint64_t triangles;
    // 3 floats for each vertex: its position, in the axes and units of the space.
    float *positions;
    // 3 floats for each vertex: its unit normal.
    float *normals;
    // 2 floats for each vertex: its texture coordinates, in metres.
    float *uvs;
    // 4 floats for each vertex: linear red, green, blue and alpha, from 0 to 1.
    float *colors;
    // 4 floats for each vertex. The mesh's material says what they mean.
    float *weights;
    // 3 vertex indices for each triangle.
    uint32_t *indices;
    // 1 index for each triangle, which is only ever written. For a clipped mesh it is the triangle
    // of the original mesh that this one came from. For any other it is the triangle's own index
    // in the mesh.
    uint32_t *sources;
    // Unused. Set it to NULL.
    void *reserved_pointer;
} cutfill_mesh_buffers;

// Empties a set of mesh buffers: no arrays, and no room.
//
// `size` is `sizeof *buffers`. If `buffers` is NULL, nothing is written.
void cutfill_mesh_buffers_default(struct cutfill_mesh_buffers *buffers, uint32_t size);

// Copies a mesh of your own into the library, so that tunnels can be cut out of it. The mesh may
// have up to 67,108,864 vertices, and as many triangles.
//
// The arrays of `buffers` are only read, and its `sources` is ignored. `space` is the space that
// they are in, or NULL for the world's own. `*out` receives the mesh. Free it with
// `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new(const struct cutfill_mesh_buffers *buffers,
                                const struct cutfill_space *space,
                                struct cutfill_mesh **out,
                                struct cutfill_error *error);

// Frees a mesh.
//
// `mesh` may be NULL. No other call may be using it.
void cutfill_mesh_free(struct cutfill_mesh *mesh);

// Gets the numbers of vertices and triangles in a mesh, the attributes that it has, and its
// material.
//
// `*out` receives them. Use them to size your arrays for `cutfill_mesh_copy`.
cutfill_status cutfill_mesh_describe(const struct cutfill_mesh *mesh,
                                     struct cutfill_mesh_shape *out,
                                     struct cutfill_error *error);

// Writes a mesh into your arrays, in an engine's space. A triangle is left out if two of its
// corners round to the same 32-bit position.
//
// `buffers` needs room for the vertices and triangles that `cutfill_mesh_describe` reports. An
// array for an attribute that the mesh lacks is left as it is. If `indices` is NULL, no triangle is
// written, which saves most of the time. `*triangles` receives the number of triangles written.
// `space` may be NULL, for the world's own space.
cutfill_status cutfill_mesh_copy(const struct cutfill_mesh *mesh,
                                 const struct cutfill_space *space,
                                 const struct cutfill_mesh_buffers *buffers,
                                 uint64_t *triangles,
                                 struct cutfill_error *error);

// =================================================================================================
// 14. Making meshes
//
// These functions make one mesh at a time: the ground of a tile, a mesh with tunnels cut out of
// it, a cross-section swept along a route, or a built-in model. A scene holds all the meshes of a
// tile at once.
// =================================================================================================

// The number of looks that each built-in model has. A placement's `variant`, modulo this number,
// chooses one.
#define CUTFILL_MODEL_VARIANTS 4

// Fills mesh options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_mesh_options_default(struct cutfill_mesh_options *options, uint32_t size);

// Makes the ground mesh of `grid`, with normals, UVs and weights, and by default with tunnels cut
// out. The first vertices are the grid's samples, row by row; those that were cut away stay in the
// list, unused.
//
// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_ground(const struct cutfill_world *world,
                                       const struct cutfill_grid *grid,
                                       const struct cutfill_mesh_options *options,
                                       const struct cutfill_pool *pool,
                                       struct cutfill_mesh **out,
                                       struct cutfill_error *error);

// Finds the cells of `grid` that an engine's own terrain must leave out as holes to let tunnels
// through, and makes the mesh that fills exactly those cells with the tunnels cut out. The mask
// has a byte for each cell, row by row: 1 for a hole, 0 for ground. Of the options, only
// `portal_step` and `colors` count.
//
// `mask` has room for `capacity` bytes, and receives `(columns - 1) * (rows - 1)`. `options` may
// be NULL, for the defaults. `pool` may be NULL, to work on the calling thread. `*out` receives
// the mesh. Free it with `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_patch(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_mesh_options *options,
                                      const struct cutfill_pool *pool,
                                      uint8_t *mask,
                                      uint64_t capacity,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// Makes a copy of a mesh with the tunnels of `world` cut out. `portal_step` is the greatest
// distance in metres between the mesh's vertices near a portal. Give your scenes the same
// `portal_step`, so that their portals cover the cut.
//
// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_clipped(const struct cutfill_mesh *mesh,
                                        const struct cutfill_world *world,
                                        double portal_step,
                                        struct cutfill_mesh **out,
                                        struct cutfill_error *error);

// Makes a copy of a mesh with a tube cut out: a convex outline, swept along `route` from the
// distance `from` to the greater distance `to`, in metres. Each corner of the outline is a pair:
// metres to the right of the route, and metres above it.
//
// `outline` holds `2 * count` doubles, for `count` corners. `*out` receives the mesh. Free it with
// `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_clipped_along(const struct cutfill_mesh *mesh,
                                              const struct cutfill_route *route,
                                              const double *outline,
                                              uint64_t count,
                                              double from,
                                              double to,
                                              struct cutfill_mesh **out,
                                              struct cutfill_error *error);

// Gets the outline of the free space inside a route's tunnels. Each corner is a pair: metres to
// the right of the route, and metres above it.
//
// `out` has room for `capacity` corners, which is `2 * capacity` doubles. `*needed` receives the
// number of corners, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for
// that number alone.
cutfill_status cutfill_route_clearance(const struct cutfill_route *route,
                                       double *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Makes a mesh by sweeping a cross-section along a route, from the distance `from` to the greater
// distance `to`, in metres. The mesh stays within `tolerance` metres (0.0001 to 10) of the true
// path. Each of up to 256 corners is a pair: metres to the right of the route, and metres above
// it. Looking along the route, the corners go anticlockwise round what is solid. `closed` joins
// the last corner to the first.
//
// `corners` holds `2 * count` doubles, for `count` corners. `*out` receives the mesh. Free it with
// `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_sweep(const struct cutfill_route *route,
                                      const double *corners,
                                      uint64_t count,
                                      cutfill_flag closed,
                                      double from,
                                      double to,
                                      double tolerance,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// Makes the mesh of the built-in model called `name`: "cedar", "pine", "maple", "bamboo",
// "palm", "cactus", "shrub", "fern", "grass", "flower", "boulder", "cliff", "sleeper", "pole",
// "lamp", "signal", "stop", "post" or "screen_door". A placement's `variant` chooses one of its
// looks. The model stands at 0, 0, 0, so copy it in a space with that origin. Its shape may improve
// between releases.
//
// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_model(const char *name,
                                      uint32_t variant,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// =================================================================================================
// 15. Fields, water and materials
//
// A field is a named number for every place, such as a biome's weight or the ground's slope. These
// functions sample fields, the water's depth, and the weights of a recipe's materials.
// =================================================================================================

// A gap in the rim of a lake or a river, where a cutting, a crater or a later layer would let the
// water out.
typedef struct cutfill_leak {
    // The x, y and z of the lowest ground in the gap, in metres.
    double position[3];
    // How far that ground lies below the water, in metres.
    double depth;
    // The index of the water's layer in the recipe.
    uint32_t layer;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_leak;

// Gets the names of a world's fields, a line each: the built-in ones, and then the recipe's own with
// their biomes.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_field_names(const struct cutfill_world *world,
                                         char *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets the value at `x`, `z` of the field called `name`. A field that reads the ground sees it
// finished, but without its patches.
//
// `*out` receives the value.
cutfill_status cutfill_world_field(const struct cutfill_world *world,
                                   const char *name,
                                   double x,
                                   double z,
                                   double *out,
                                   struct cutfill_error *error);

// Gets the value of the field called `name` at each of a list of points.
//
// `points` holds `2 * count` doubles: x, z, x, z and so on. `out` has room for `capacity` values,
// and receives `count`. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_field_values(const struct cutfill_world *world,
                                          const char *name,
                                          const double *points,
                                          uint64_t count,
                                          const struct cutfill_pool *pool,
                                          double *out,
                                          uint64_t capacity,
                                          struct cutfill_error *error);

// Gets the values of the field called `name` over a grid, row by row, as 32-bit floats.
//
// `out` has room for `capacity` values, and receives `columns * rows` of `grid`. `pool` may be NULL,
// to work on the calling thread.
cutfill_status cutfill_world_field_tile(const struct cutfill_world *world,
                                        const char *name,
                                        const struct cutfill_grid *grid,
                                        const struct cutfill_pool *pool,
                                        float *out,
                                        uint64_t capacity,
                                        struct cutfill_error *error);

// Gets the water's depth over a grid in metres, row by row. It is 0 where the ground is dry.
//
// `out` has room for `capacity` depths, and receives `columns * rows` of `grid`. `pool` may be NULL,
// to work on the calling thread.
cutfill_status cutfill_world_water_tile(const struct cutfill_world *world,
                                        const struct cutfill_grid *grid,
                                        const struct cutfill_pool *pool,
                                        float *out,
                                        uint64_t capacity,
                                        struct cutfill_error *error);

// Finds where the ground held a lake or a river when its layer was applied, and no longer does.
//
// `out` has room for `capacity` leaks. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_leaks(const struct cutfill_world *world,
                                   struct cutfill_leak *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets the names of a world's materials, a line each, in the order of their weights. There are at
// most 16. A recipe with none of its own has base, high, rock, wet and track.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_material_names(const struct cutfill_world *world,
                                            char *out,
                                            uint64_t capacity,
                                            uint64_t *needed,
                                            struct cutfill_error *error);

// Gets the colours of a world's materials, in the order of their names: a byte each of red, green
// and blue, in sRGB.
//
// `out` has room for `capacity` bytes. `*needed` receives their number, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the number alone.
cutfill_status cutfill_world_material_colors(const struct cutfill_world *world,
                                             uint8_t *out,
                                             uint64_t capacity,
                                             uint64_t *needed,
                                             struct cutfill_error *error);

// Gets a splat map: for each sample of a grid, row by row, the weight of each material. A sample's
// weights sum to 1, and tiles agree along the edges that they share.
//
// `out` has room for `capacity` floats, and receives `columns * rows` of `grid`, times the number of
// materials. `pool` may be NULL, to work on the calling thread.
cutfill_status cutfill_world_splat(const struct cutfill_world *world,
                                   const struct cutfill_grid *grid,
                                   const struct cutfill_pool *pool,
                                   float *out,
                                   uint64_t capacity,
                                   struct cutfill_error *error);

// Gets the weight of each material at each vertex of a `mesh` of this world's ground. A vertex's
// weights sum to 1. The mesh must have normals.
//
// `out` has room for `capacity` floats. `*needed` receives the count, which is the vertices times
// the materials, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the
// count alone.
cutfill_status cutfill_world_material_weights(const struct cutfill_world *world,
                                              const struct cutfill_mesh *mesh,
                                              float *out,
                                              uint64_t capacity,
                                              uint64_t *needed,
                                              struct cutfill_error *error);

// =================================================================================================
// 16. Placements and footings
//
// A placement is one instance of a model: a tree, a rock, a sleeper or a signal. Placements need
// no mesh, so a server can ask for them too. A footing tells where a building of yours can stand.
// =================================================================================================

// One instance of a model, in the world's own space. A model's own axes are x to the right, y up
// and -z forward.
typedef struct cutfill_placement {
    // Where the model's origin is, as x, y and z in metres.
    double position[3];
    // The model's rotation, as a unit quaternion: x, y, z and w.
    double rotation[4];
    // The factor by which the model is scaled along every axis.
    double scale;
    // Together with `group`, a lasting identity for the placement, such as a list of felled trees
    // needs.
    uint64_t id;
    // The index of the placement's group, among the world's group names.
    uint32_t group;
    // The index of the placement's model, among the world's model names.
    uint32_t model;
    // A random number, for choosing one of the model's looks.
    uint32_t variant;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_placement;

// The position, scale and rotation of an instance in an engine's space. The model's mesh must be
// in the same axes.
typedef struct cutfill_transform {
    // The position from the space's origin, in the axes and units of the space.
    float position[3];
    // The factor by which the model is scaled along every axis.
    float scale;
    // The rotation, as a unit quaternion: x, y, z and w.
    float rotation[4];
} cutfill_transform;

// The lowest and the highest point of the ground under a rectangle.
typedef struct cutfill_footing {
    // The lowest point, as x, y and z in metres. A foundation must go down to it.
    double lowest[3];
    // The highest point, as x, y and z in metres. A floor must clear it.
    double highest[3];
} cutfill_footing;

// Gets everything that stands in a rectangle: first the scatter, then the things along routes. The
// rectangle includes its edges at `min_x` and `min_z` but not those at `max_x` and `max_z`, so
// tiles side by side have each placement exactly once.
//
// `out` has room for `capacity` placements. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. Counting takes as long as
// getting them.
cutfill_status cutfill_world_placements(const struct cutfill_world *world,
                                        double min_x,
                                        double min_z,
                                        double max_x,
                                        double max_z,
                                        struct cutfill_placement *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Converts placements to transforms in an engine's space, ready for instanced drawing.
//
// `placements` holds `count` placements. `out` has room for `capacity` transforms, and receives
// `count`. `space` may be NULL, for the world's own space.
cutfill_status cutfill_placement_transforms(const struct cutfill_placement *placements,
                                            uint64_t count,
                                            const struct cutfill_space *space,
                                            struct cutfill_transform *out,
                                            uint64_t capacity,
                                            struct cutfill_error *error);

// Gets the number of groups and the number of models that a world's placements can refer to.
//
// `*groups` and `*models` receive the numbers.
cutfill_status cutfill_world_placement_counts(const struct cutfill_world *world,
                                              uint32_t *groups,
                                              uint32_t *models,
                                              struct cutfill_error *error);

// Gets the name of the placement group at `index`. That is the `id` of a `scatter` entry, or else
// a generated name such as "scatter#1" or "main#along1".
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_group_name(const struct cutfill_world *world,
                                        uint32_t index,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Gets the name of the model at `index`. That is a built-in model, or a name that the recipe gives
// to a model of your own.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_world_model_name(const struct cutfill_world *world,
                                        uint32_t index,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Finds the lowest and the highest ground under a rectangle centred on `x`, `z`. `length` and
// `width` are in metres, up to 1,000. The length lies along x when `degrees` is 0, and 90 degrees
// turn it from +x to -z.
//
// `*out` receives the two points.
cutfill_status cutfill_world_footing(const struct cutfill_world *world,
                                     double x,
                                     double z,
                                     double length,
                                     double width,
                                     double degrees,
                                     struct cutfill_footing *out,
                                     struct cutfill_error *error);

// =================================================================================================
// 17. Scenes
//
// A scene holds everything that there is to draw in one tile, or in a whole world. Its parts are
// named meshes, such as the ground, the rails and the water. Its placements are instances of
// models.
// =================================================================================================

// The meshes and the placements of a tile, or of a whole world.
typedef struct cutfill_scene cutfill_scene;

// What a scene holds.
typedef struct cutfill_scene_shape {
    // A point near the scene, as x, y and z in metres. It is a good origin for the space to copy
    // the scene in.
    double origin[3];
    // The number of placements.
    uint64_t placements;
    // The number of parts, each of which is one mesh.
    uint32_t parts;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_scene_shape;

// Makes the scene of the tile that `grid` covers. Track comes in pieces of up to 32 m, and a piece
// belongs to the tile that holds its middle. So tiles side by side have everything exactly once,
// and a tile's track may reach into the next tile.
//
// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
// `*out` receives the scene. Free it with `cutfill_scene_free`.
cutfill_status cutfill_scene_new(const struct cutfill_world *world,
                                 const struct cutfill_grid *grid,
                                 const struct cutfill_mesh_options *options,
                                 const struct cutfill_pool *pool,
                                 struct cutfill_scene **out,
                                 struct cutfill_error *error);

// Makes the scene of a whole world. That is the recipe's diorama, if it has one. Otherwise it is
// the land along the routes, with samples `step` metres apart at the track and coarser ones
// further off. Without routes it is 512 by 512 cells from the origin. A `step` of 0 lets the
// library choose.
//
// `options` may be NULL, for the defaults. `pool` may be NULL, to work on the calling thread.
// `*out` receives the scene. Free it with `cutfill_scene_free`.
cutfill_status cutfill_scene_new_whole(const struct cutfill_world *world,
                                       double step,
                                       const struct cutfill_mesh_options *options,
                                       const struct cutfill_pool *pool,
                                       struct cutfill_scene **out,
                                       struct cutfill_error *error);

// Frees a scene. The meshes that were taken from it stay valid.
//
// `scene` may be NULL. No other call may be using it.
void cutfill_scene_free(struct cutfill_scene *scene);

// Gets the origin of a scene, and its numbers of parts and placements.
//
// `*out` receives them.
cutfill_status cutfill_scene_describe(const struct cutfill_scene *scene,
                                      struct cutfill_scene_shape *out,
                                      struct cutfill_error *error);

// Gets the name of the scene's part at `index`, such as "rails". The names of the ground's parts
// start with "terrain".
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_scene_part_name(const struct cutfill_scene *scene,
                                       uint32_t index,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets the mesh of the scene's part at `index`. The mesh shares the scene's data without a copy,
// and stays valid when the scene is freed.
//
// `*out` receives the mesh. Free it with `cutfill_mesh_free`.
cutfill_status cutfill_mesh_new_part(const struct cutfill_scene *scene,
                                     uint32_t index,
                                     struct cutfill_mesh **out,
                                     struct cutfill_error *error);

// Gets the placements that stand in a scene.
//
// `out` has room for `capacity` placements. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_scene_placements(const struct cutfill_scene *scene,
                                        struct cutfill_placement *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Gets a scene as the bytes of a binary glTF (.glb) file. Make the scene with the option `colors`,
// or its ground will be white. Needs a build with the feature `formats`.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone. Asking for the size takes as long
// as getting the bytes.
cutfill_status cutfill_scene_glb(const struct cutfill_scene *scene,
                                 uint8_t *out,
                                 uint64_t capacity,
                                 uint64_t *needed,
                                 struct cutfill_error *error);

// As `cutfill_scene_glb`, but the placements of each built-in model share a few nodes. The reader must
// know the extension `EXT_mesh_gpu_instancing`. Needs a build with the feature `formats`.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone, which takes as long as writing it.
cutfill_status cutfill_scene_glb_instanced(const struct cutfill_scene *scene,
                                           uint8_t *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 18. Changing a world
//
// A world never changes. Applying a change gives a new world, which shares the data of the old one
// and knows the areas in which it differs. Peers that apply the same changes in the same order
// have the same world.
// =================================================================================================

// One edit of a world: a patch to lay on the ground, or a route to add, replace, remove or split.
typedef struct cutfill_change cutfill_change;

// A rectangle on the ground. It includes its edges.
typedef struct cutfill_area {
    // The least x and z, in metres.
    double least[2];
    // The greatest x and z, in metres.
    double most[2];
} cutfill_area;

// Reads a change from its JSON, or from the bytes that a peer sent for it. docs/changes.md
// describes the JSON. A `grid` change takes its heights from `assets`.
//
// `bytes` holds `length` bytes, such as `cutfill_change_bytes` gives. `assets` may be NULL, for
// none. `*out` receives the change. Free it with `cutfill_change_free`.
cutfill_status cutfill_change_new(const void *bytes,
                                  uint64_t length,
                                  const struct cutfill_assets *assets,
                                  struct cutfill_change **out,
                                  struct cutfill_error *error);

// Makes a change that digs a crater at `x`, `z`. `radius` reaches to the crest, `depth` is the
// depth in the middle, and `rim` is how far the crest rises, all in metres. A `rim` of -1 means a
// fifth of the depth.
//
// `*out` receives the change. Free it with `cutfill_change_free`.
cutfill_status cutfill_change_new_crater(double x,
                                         double z,
                                         double radius,
                                         double depth,
                                         double rim,
                                         struct cutfill_change **out,
                                         struct cutfill_error *error);

// Makes a change that levels the ground to the height `y` within `radius` metres of `x`, `z`. The
// pad blends into the ground around it over another `edge` metres.
//
// `*out` receives the change. Free it with `cutfill_change_free`.
cutfill_status cutfill_change_new_pad(double x,
                                      double y,
                                      double z,
                                      double radius,
                                      double edge,
                                      struct cutfill_change **out,
                                      struct cutfill_error *error);

// Frees a change. The worlds that it was applied to stay valid.
//
// `change` may be NULL. No other call may be using it.
void cutfill_change_free(struct cutfill_change *change);

// Gets the bytes to send to peers for a change. A crater takes 18 to 42 bytes and loses no
// precision. Any other change is sent as its JSON.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone.
cutfill_status cutfill_change_bytes(const struct cutfill_change *change,
                                    uint8_t *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Gets a change as JSON on one line.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_change_json(const struct cutfill_change *change,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Makes the world that results from applying `change` to a world. The old world stays as it is.
// The two share their data, and either may be freed first.
//
// `*out` receives the world. Free it with `cutfill_world_free`.
cutfill_status cutfill_world_new_changed(const struct cutfill_world *world,
                                         const struct cutfill_change *change,
                                         struct cutfill_world **out,
                                         struct cutfill_error *error);

// Gets the rectangles in which a changed world may differ from the world that the change was
// applied to. Rebuild each tile that a rectangle touches or comes within one step of. A world that
// was not made by applying a change has none. A change of route may also move the height range,
// and so every 16-bit tile, unless the recipe sets a `height_range`.
//
// `out` has room for `capacity` areas. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_world_changed_areas(const struct cutfill_world *world,
                                           struct cutfill_area *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 19. Laying track
//
// For games in which players build. A connection is a change that adds a route between two poses.
// A proposal lays the route of a change on trial, so that you can draw and price it before you
// apply the change.
// =================================================================================================

// The route that a change would lay, with its price.
typedef struct cutfill_proposal cutfill_proposal;

// A place, and the direction in which track runs through it.
typedef struct cutfill_track_pose {
    // The place, as x, y and z in metres.
    double position[3];
    // The direction in plan, in degrees clockwise from north. North is -z.
    double bearing;
    // The rise per metre in plan.
    double grade;
} cutfill_track_pose;

// The limits that a connection keeps to.
typedef struct cutfill_connect_options {
    // The size of this struct in bytes, which `cutfill_connect_options_default` sets.
    uint32_t size;
    // Unused. Set it to 0.
    uint32_t reserved;
    // The tightest radius in plan, in metres. Default: 200.
    double min_radius;
    // The steepest rise or fall per metre. Default: 0.035.
    double max_grade;
    // The length of the clothoid that leads from a straight to the tightest radius, in metres.
    // With 0 there are no transitions. Default: 30.
    double transition;
    // The radius of the vertical curves, in metres. Default: 2,000.
    double vertical_radius;
    // The greatest length of the connection, as a multiple of the straight distance between its
    // ends in plan. A loop needs more than the default. Default: 2.
    double max_detour;
} cutfill_connect_options;

// The earth that a route would move if it were the only route, and the route's cost.
typedef struct cutfill_price {
    // The earth to dig out, in cubic metres.
    double cut;
    // The earth to fill in, in cubic metres.
    double fill;
    // The cost of the route's open track, bridges, tunnels, cut and fill. The prices are the
    // `costs` of its plan, or else those of its track.
    double cost;
} cutfill_price;

// Fills connection limits with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_connect_options_default(struct cutfill_connect_options *options, uint32_t size);

// Gets the pose of a route at the distance `s` in metres, to connect new track to. The pose faces
// the route's end, or its start if `backward` is set.
//
// `*out` receives the pose.
cutfill_status cutfill_route_pose(const struct cutfill_route *route,
                                  double s,
                                  cutfill_flag backward,
                                  struct cutfill_track_pose *out,
                                  struct cutfill_error *error);

// Makes a change that adds the shortest route from the pose `from` to the pose `to` that is a
// turn, a straight and a turn. It does not look at the ground. `keys` is a JSON object with the
// route's `name`, and any other keys of a route, such as `joins`. If no route keeps to the limits,
// the error names the limit that is in the way.
//
// `options` may be NULL, for the defaults. `*out` receives the change. Free it with
// `cutfill_change_free`.
cutfill_status cutfill_change_new_connection(const char *keys,
                                             const struct cutfill_track_pose *from,
                                             const struct cutfill_track_pose *to,
                                             const struct cutfill_connect_options *options,
                                             struct cutfill_change **out,
                                             struct cutfill_error *error);

// Lays the route of `change` on trial in a world, to price it. The world stays as it is. The call
// fails unless the change adds or replaces a route.
//
// `*out` receives the proposal. Free it with `cutfill_proposal_free`.
cutfill_status cutfill_proposal_new(const struct cutfill_world *world,
                                    const struct cutfill_change *change,
                                    struct cutfill_proposal **out,
                                    struct cutfill_error *error);

// Frees a proposal.
//
// `proposal` may be NULL. No other call may be using it.
void cutfill_proposal_free(struct cutfill_proposal *proposal);

// Gets the route of a proposal, with the curve, bridges and tunnels that it would have. Sample or
// sweep the route to draw a preview.
//
// `*out` receives the route. Free it with `cutfill_route_free`.
cutfill_status cutfill_route_new_proposed(const struct cutfill_proposal *proposal,
                                          struct cutfill_route **out,
                                          struct cutfill_error *error);

// Gets the cut, the fill and the cost of a proposed route.
//
// `*out` receives them.
cutfill_status cutfill_proposal_price(const struct cutfill_proposal *proposal,
                                      struct cutfill_price *out,
                                      struct cutfill_error *error);

// Gets the faults that a check would find on a proposed route. This builds the route's meshes, so
// it takes far longer than the price. It fails if the route does not meet the tracks that it
// names.
//
// `out` has room for `capacity` findings. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. Counting takes as long as
// getting them.
cutfill_status cutfill_proposal_findings(const struct cutfill_proposal *proposal,
                                         struct cutfill_finding *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// =================================================================================================
// 20. Objectives
//
// Finds spots on a world's ground for bases, flags or towns.
// =================================================================================================

// What makes a spot good for an objective.
typedef struct cutfill_objective_options {
    // The size of this struct in bytes, which `cutfill_objective_options_default` sets.
    uint32_t size;
    // Which draw to make. Another number gives other spots in the same world. Default: 0.
    uint32_t draw;
    // The rectangle that holds the spots and the ways between them. Default: x and z from -512 to
    // 512 m.
    struct cutfill_area area;
    // The least distance between two spots, in metres. Default: 0, which means half the side of a
    // square that is one spot's share of the area.
    double spacing;
    // The radius of a spot, in metres. Default: 8.
    double radius;
    // The greatest difference in height within a spot, in metres. Default: 1.5.
    double relief;
    // The steepest slope that can be walked on, in degrees. Default: 35.
    double max_slope;
    // The distance between the samples that the search looks at, in metres. Default: 2.
    double step;
} cutfill_objective_options;

// Fills objective options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_objective_options_default(struct cutfill_objective_options *options, uint32_t size);

// Finds `count` level, dry spots that are clear of the track and well apart, each as x, y and z in
// metres. The world's seed decides which. One can walk between all of them over dry ground. If the
// land has too few such spots, the call fails and the error says how many it has.
//
// `out` has room for `capacity` doubles, and receives `3 * count`. `options` may be NULL, for the
// defaults.
cutfill_status cutfill_world_objectives(const struct cutfill_world *world,
                                        uint32_t count,
                                        const struct cutfill_objective_options *options,
                                        double *out,
                                        uint64_t capacity,
                                        struct cutfill_error *error);

// =================================================================================================
// 21. Assets
//
// An asset is a raster of heights, stored as a `.grid` file. A recipe or a change names an asset
// by its hash. The library opens no file, so you load the assets and pass them along.
// =================================================================================================

// Reads the bytes of a `.grid` file, and makes a set that holds that asset and all those of
// `others`. To load several files, pass each set as the `others` of the next.
//
// `file` holds `length` bytes. `others` may be NULL, and is still yours to free. `*out` receives
// the new set. Free it with `cutfill_assets_free`.
cutfill_status cutfill_assets_new(const void *file,
                                  uint64_t length,
                                  const struct cutfill_assets *others,
                                  struct cutfill_assets **out,
                                  struct cutfill_error *error);

// Frees a set of assets. Recipes, changes and replays keep the assets that they use.
//
// `assets` may be NULL. No other call may be using it.
void cutfill_assets_free(struct cutfill_assets *assets);

// Gets the hash of each asset in a set, one to a line, as a recipe writes it.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_assets_hashes(const struct cutfill_assets *assets,
                                     char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// =================================================================================================
// 22. Importing elevation data
//
// These functions turn a raster of real or sculpted ground into an asset, and into the JSON that
// uses the asset. A file's eastings become x, and its northings become -z. docs/ground.md says
// which files can be read.
// =================================================================================================

// A raster of heights that was read from a file, and where it lies in the world.
typedef struct cutfill_elevation cutfill_elevation;

// The sample format of a raw heightmap, which has no header to tell it.
typedef uint32_t cutfill_raw;

// The file is not raw. Its content tells its format.
#define CUTFILL_RAW_NONE 0

// Unsigned 16-bit integers, little-endian.
#define CUTFILL_RAW_R16 1

// Unsigned 16-bit integers, big-endian.
#define CUTFILL_RAW_R16_BIG 2

// 32-bit floats, little-endian.
#define CUTFILL_RAW_F32 3

// 64-bit floats, little-endian.
#define CUTFILL_RAW_F64 4

// How the colours of a map's tile hold heights.
typedef uint32_t cutfill_colors;

// The file is no such tile.
#define CUTFILL_COLORS_NONE 0

// Mapbox's Terrain-RGB.
#define CUTFILL_COLORS_TERRAIN_RGB 1

// Mapzen's Terrarium.
#define CUTFILL_COLORS_TERRARIUM 2

// Facts that an elevation file may not state itself. Each defaults to 0, which means that it is
// not given.
typedef struct cutfill_elevation_options {
    // The size of this struct in bytes, which `cutfill_elevation_options_default` sets.
    uint32_t size;
    // The sample format, if the file is a raw heightmap.
    cutfill_raw raw;
    // The number of columns of a raw heightmap. A square one does not need it.
    uint32_t columns;
    // Whether `origin` is given.
    cutfill_flag has_origin;
    // The x and z of the first sample in metres, in place of the file's own.
    double origin[2];
    // The distance between samples, in metres. A heightmap needs it. A LandXML surface is sampled
    // at this step.
    double step;
    // The heights in metres of a heightmap's black and of its white. Integer samples need it.
    // Float samples are metres without it, and run from 0 to 1 with it.
    double range[2];
    // The metres in the file's unit of height, in place of its own. A file without a coordinate system
    // has its plan in that unit too.
    double units;
    // The sample that stands for a gap, in place of the file's own.
    double no_data;
    // Whether `no_data` is given.
    cutfill_flag has_no_data;
    // How a picture's colours hold heights, if they do.
    cutfill_colors colors;
    // Whether `cutfill_elevation_new` leaves gaps unfilled, so that the ground below shows through.
    cutfill_flag keep_gaps;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_elevation_options;

// Fills elevation options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_elevation_options_default(struct cutfill_elevation_options *options, uint32_t size);

// Reads elevation data from the bytes of a GeoTIFF, an ESRI ASCII grid, XYZ, a zipped .hgt, a
// heightmap (PNG, EXR or raw) or a LandXML surface. A raster has 2 to 16,385 samples a side. One in
// degrees is projected into its UTM zone, and gaps are filled. For several files, or one that its
// name places, use `cutfill_place_add_ground`. Needs a build with the feature `import`.
//
// `file` holds `length` bytes. `surface` names the LandXML surface to read, or is NULL for the
// first. `options` may be NULL, for the defaults. `*out` receives the elevation. Free it with
// `cutfill_elevation_free`.
cutfill_status cutfill_elevation_new(const void *file,
                                     uint64_t length,
                                     const char *surface,
                                     const struct cutfill_elevation_options *options,
                                     struct cutfill_elevation **out,
                                     struct cutfill_error *error);

// Finds what was sculpted. The elevation is a tile of `world` that was exported and then edited.
// The result holds the heights that were added, cropped to the edited area. The call fails if
// nothing was changed. Needs a build with the feature `import`.
//
// `*out` receives the difference. Free it with `cutfill_elevation_free`.
cutfill_status cutfill_elevation_new_difference(const struct cutfill_elevation *elevation,
                                                const struct cutfill_world *world,
                                                struct cutfill_elevation **out,
                                                struct cutfill_error *error);

// Frees elevation data.
//
// `elevation` may be NULL. No other call may be using it.
void cutfill_elevation_free(struct cutfill_elevation *elevation);

// Gets the heights as the bytes of a `.grid` file: the asset that the elevation's JSON names.
// Needs a build with the feature `import`.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone. `cutfill_assets_new` reads these
// bytes.
cutfill_status cutfill_elevation_asset(const struct cutfill_elevation *elevation,
                                       uint8_t *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets the JSON of a `grid` that lays the elevation on the ground. It serves as a layer, a patch
// or a change, and names the elevation's asset by its hash. Needs a build with the feature
// `import`.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_elevation_json(const struct cutfill_elevation *elevation,
                                      char *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Gets the JSON of a recipe whose ground is the elevation, from whose edge the land goes on. `over` is
// the JSON of another recipe, such as a survey's, whose routes and other keys are laid on that
// ground. Needs a build with the feature `import`.
//
// `over` may be NULL, for the ground alone. `out` has room for `capacity` bytes, and receives the
// text with a final NUL. `*needed` receives that size, unless `needed` is NULL. Pass NULL and 0
// for `out` and `capacity` to ask for the size alone.
cutfill_status cutfill_elevation_recipe(const struct cutfill_elevation *elevation,
                                        const char *over,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Gets warnings about what was doubtful in an elevation file, one to a line. The text is empty if
// there are none. Needs a build with the feature `import`.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_elevation_warnings(const struct cutfill_elevation *elevation,
                                          char *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// =================================================================================================
// 23. Importing surveyed lines
//
// These functions turn a surveyor's description of a railway or a road into a recipe.
// docs/import.md says which files can be read.
// =================================================================================================

// The recipe that was read from a surveyor's files, and the warnings about those files.
typedef struct cutfill_survey cutfill_survey;

// Reads surveyed lines from the bytes of LandXML, or of a table of intersection points in CSV or
// xlsx. `grades` is an optional table of grade points, and `markers` an optional table of signals,
// stops, posts and platforms. `alignment` selects one alignment of LandXML, or gives a table's
// route its name. `profile` selects one of an alignment's profiles. Needs a build with the feature
// `import`.
//
// `file` holds `length` bytes. `grades` holds `grades_length` bytes and `markers` holds
// `markers_length`; pass NULL and 0 for a table that you do not have. `alignment` may be NULL, for
// all alignments or for the name "main". `profile` may be NULL, for the first. `*out` receives the
// survey. Free it with `cutfill_survey_free`.
cutfill_status cutfill_survey_new(const void *file,
                                  uint64_t length,
                                  const void *grades,
                                  uint64_t grades_length,
                                  const void *markers,
                                  uint64_t markers_length,
                                  const char *alignment,
                                  const char *profile,
                                  struct cutfill_survey **out,
                                  struct cutfill_error *error);

// Frees a survey.
//
// `survey` may be NULL. No other call may be using it.
void cutfill_survey_free(struct cutfill_survey *survey);

// Gets the JSON of a recipe that has a route for each surveyed line, over level ground. Needs a
// build with the feature `import`.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_survey_json(const struct cutfill_survey *survey,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Gets warnings about what was doubtful in a surveyor's files or was left out, one to a line. The
// text is empty if there are none. Needs a build with the feature `import`.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_survey_warnings(const struct cutfill_survey *survey,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// =================================================================================================
// 24. Importing real places
//
// A place gathers any number of rasters, maps and surveys. Importing it brings them into one coordinate
// system, and gives one recipe with its asset. docs/places.md says which files can be read. All these
// functions need a build with the feature `import`.
// =================================================================================================

// The files of a real place. Threads that share one take turns.
typedef struct cutfill_place cutfill_place;

// The recipe and the ground that a place has given.
typedef struct cutfill_imported cutfill_imported;

// What is wanted of a place. Each defaults to 0, which means that it is not given.
typedef struct cutfill_place_options {
    // The size of this struct in bytes, which `cutfill_place_options_default` sets.
    uint32_t size;
    // Whether the ground's gaps are left unfilled.
    cutfill_flag keep_gaps;
    // The least x and z of a rectangle to cut the ground to, and then the greatest, in metres.
    double area[4];
    // The same as west, south, east and north, in degrees.
    double bounds[4];
    // The metres beyond the lines to cut the ground to. Without it, 2 to 8 km if it must be resampled.
    double corridor;
    // The metres at which the ground is resampled. Without it, about its own step.
    double step;
    // The metres by which a mapped line may stray from its nodes. Without it, 3.
    double tolerance;
    // The steepest rise per metre of a line that follows the ground. Without it, what suits its kind.
    double max_grade;
} cutfill_place_options;

// Fills place options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_place_options_default(struct cutfill_place_options *options, uint32_t size);

// Makes a place that has no files yet.
//
// `*out` receives the place. Free it with `cutfill_place_free`.
cutfill_status cutfill_place_new(struct cutfill_place **out, struct cutfill_error *error);

// Frees a place.
//
// `place` may be NULL. No other call may be using it.
void cutfill_place_free(struct cutfill_place *place);

// Adds a raster to a place: any that `cutfill_elevation_new` reads, an .hgt tile, or a map's tile.
// `name` is the file's name, which places those two. `crs` is the file's coordinate system in place of
// its own: a code such as "EPSG:25832", a PROJ string, or the text of its .prj. Where two rasters
// overlap, the earlier counts.
//
// `file` holds `length` bytes. `name`, `crs` and `options` may be NULL.
cutfill_status cutfill_place_add_ground(struct cutfill_place *place,
                                        const void *file,
                                        uint64_t length,
                                        const char *name,
                                        const char *crs,
                                        const struct cutfill_elevation_options *options,
                                        struct cutfill_error *error);

// Adds the lines of GeoJSON, GPX or OpenStreetMap XML to a place. The file may be packed with gzip.
// `tags` chooses the lines that have any of some tags, a line each, as in "highway=primary,secondary".
// Without it, the railways are taken, or else the roads. `is_rail` says that a line which is tagged as
// neither is a railway. `crs` is the file's coordinate system in place of its own.
//
// `file` holds `length` bytes. `tags` and `crs` may be NULL.
cutfill_status cutfill_place_add_map(struct cutfill_place *place,
                                     const void *file,
                                     uint64_t length,
                                     const char *tags,
                                     const char *crs,
                                     cutfill_flag is_rail,
                                     struct cutfill_error *error);

// Adds the lines of `survey` to a place. They are never reprojected. One without a profile follows the
// ground.
cutfill_status cutfill_place_add_survey(struct cutfill_place *place,
                                        const struct cutfill_survey *survey,
                                        struct cutfill_error *error);

// Imports a place. `crs` is the coordinate system to lay it in. Without that, projected data stays in
// its own, and degrees go into that or else into their UTM zone. The recipe must keep the `limits`.
//
// `crs`, `options` and `limits` may be NULL. `*out` receives the result. Free it with
// `cutfill_imported_free`.
cutfill_status cutfill_imported_new(const struct cutfill_place *place,
                                    const char *crs,
                                    const struct cutfill_place_options *options,
                                    const struct cutfill_recipe_options *limits,
                                    struct cutfill_imported **out,
                                    struct cutfill_error *error);

// Frees the result of an import.
//
// `imported` may be NULL. No other call may be using it.
void cutfill_imported_free(struct cutfill_imported *imported);

// Gets the JSON of the imported recipe.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_imported_json(const struct cutfill_imported *imported,
                                     char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// Gets the bytes of the `.grid` file that the imported recipe names. Without ground there are none.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone.
cutfill_status cutfill_imported_asset(const struct cutfill_imported *imported,
                                      uint8_t *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// Gets what was doubtful in the place's rasters and maps, and in bringing all together, a line each.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_imported_warnings(const struct cutfill_imported *imported,
                                         char *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets what was made, how far mapped lines strayed from their nodes, and whom to credit, a line each.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_imported_report(const struct cutfill_imported *imported,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Finds where a longitude and a latitude in WGS 84 lie in an imported recipe.
//
// `*x` and `*z` receive the place, in metres.
cutfill_status cutfill_recipe_locate(const struct cutfill_recipe *recipe,
                                     double longitude,
                                     double latitude,
                                     double *x,
                                     double *z,
                                     struct cutfill_error *error);

// Finds where on Earth the place `x`, `z` of an imported recipe lies.
//
// `*longitude` and `*latitude` receive it, in degrees of WGS 84.
cutfill_status cutfill_recipe_degrees(const struct cutfill_recipe *recipe,
                                      double x,
                                      double z,
                                      double *longitude,
                                      double *latitude,
                                      struct cutfill_error *error);

// =================================================================================================
// 25. Checking that peers have the same world
//
// Compare world digests when a client joins. To check the heights that a client really computes,
// send it a challenge about a tile. Both sides answer it. Where the answers differ, narrow the
// challenge and ask again, until one sample is left. A right answer does not prove that a client
// is honest.
// =================================================================================================

// A question about a run of samples in a grid. The run is divided into parts, and an answer has a
// digest for each part.
typedef struct cutfill_challenge {
    // The index of the first sample in question, counted row by row. Start with 0.
    uint32_t first;
    // The number of samples in question. Start with all the grid's samples.
    uint32_t count;
    // The number of parts, from 1 to 4,096.
    uint32_t parts;
    // Unused. Set it to 0.
    uint32_t reserved;
} cutfill_challenge;

// Gets a 32-byte digest of a world's recipe version, the recipe's meaning and the seed. Worlds
// with the same digest give the same bits, so peers can compare it in their handshake.
//
// `out` has room for 32 bytes.
cutfill_status cutfill_world_digest(const struct cutfill_world *world,
                                    uint8_t *out,
                                    struct cutfill_error *error);

// Answers `challenge` about `grid`, with a 32-byte digest of the heights in each part. A challenge
// with fewer samples than parts gets one digest for each sample. `nonce` is 16 random bytes that
// the server picks anew for each client, so that no answer can be copied.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone. `32 * parts` bytes are always
// enough.
cutfill_status cutfill_world_answer(const struct cutfill_world *world,
                                    const struct cutfill_grid *grid,
                                    const struct cutfill_challenge *challenge,
                                    const uint8_t *nonce,
                                    uint8_t *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Compares two answers to `challenge` about `grid`. If they differ, it gives the next challenge,
// which is about the first part that differs.
//
// `ours` holds `our_length` bytes and `theirs` holds `their_length`, each from
// `cutfill_world_answer`. `*differs` receives 1 if the answers differ, and 0 if not. `*next`
// receives the narrowed challenge, or the same challenge if the answers agree.
cutfill_status cutfill_challenge_narrow(const struct cutfill_grid *grid,
                                        const struct cutfill_challenge *challenge,
                                        const uint8_t *ours,
                                        uint64_t our_length,
                                        const uint8_t *theirs,
                                        uint64_t their_length,
                                        struct cutfill_challenge *next,
                                        cutfill_flag *differs,
                                        struct cutfill_error *error);

// =================================================================================================
// 26. Collision: floors and rays
//
// A client stands on triangles between rounded samples, not on the exact height function. A
// `cutfill_surface` describes those triangles, so that a server can ask about the same ones. A
// collider answers such questions, and knows the tunnels, bridges, track and platforms too.
// =================================================================================================

// The triangles that a client collides with: the ground with tunnels cut out, and the track,
// bridges, tunnels and platforms. Cues add the game's own things, and make trees and rocks solid. A
// collider builds tiles as it needs them and caches them, which never changes an answer.
typedef struct cutfill_collider cutfill_collider;

// How a client stores each height. Later versions may add more.
typedef uint32_t cutfill_rounding;

// Exactly, as a 64-bit float.
#define CUTFILL_ROUNDING_F64 0

// As the nearest 32-bit float.
#define CUTFILL_ROUNDING_F32 1

// As the nearest 16-bit value over the world's height range.
#define CUTFILL_ROUNDING_U16 2

// Which diagonal divides each cell into two triangles. Later versions may add more.
typedef uint32_t cutfill_diagonal;

// The diagonal from the cell's least x and z to its greatest, as in cutfill's own meshes.
#define CUTFILL_DIAGONAL_MAIN 0

// The diagonal between the other two corners.
#define CUTFILL_DIAGONAL_OTHER 1

// The main diagonal where column + row is even, and the other diagonal where it is odd.
#define CUTFILL_DIAGONAL_ALTERNATING 2

// What a triangle belongs to. Later versions may add more.
typedef uint32_t cutfill_solid;

// Nothing: the ray hit no triangle.
#define CUTFILL_SOLID_NONE 0

// The ground.
#define CUTFILL_SOLID_GROUND 1

// Open track or road, and what is built along it.
#define CUTFILL_SOLID_TRACK 2

// A bridge, with its piers, its abutments and its track.
#define CUTFILL_SOLID_BRIDGE 3

// A tunnel or an underground hall, with its portals and its track.
#define CUTFILL_SOLID_TUNNEL 4

// A platform, or the screen along its edge.
#define CUTFILL_SOLID_PLATFORM 5

// One of the game's own objects.
#define CUTFILL_SOLID_OBJECT 6

// A placement of a model that the game has made solid.
#define CUTFILL_SOLID_MODEL 7

// A car of a train.
#define CUTFILL_SOLID_TRAIN 8

// How a client turns a world's heights into the triangles that it stands on.
typedef struct cutfill_surface {
    // The size of this struct in bytes, which `cutfill_surface_default` sets.
    uint32_t size;
    // How each height is stored. Default: exactly.
    cutfill_rounding rounding;
    // How each cell is divided. Default: by the main diagonal.
    cutfill_diagonal diagonal;
    // Unused. Set it to 0.
    uint32_t reserved;
    // The distance between samples in metres, from 0.01 to 1,000. Default: 0.5.
    double step;
    // The x and z of the sample in column 0 and row 0, in metres. Default: 0, 0.
    double origin[2];
    // The step that tunnel portals are built for, in metres, as in the client's mesh options.
    // Default: 0, which means `step`.
    double portal_step;
} cutfill_surface;

// The surface that a point would land on if it fell straight down.
typedef struct cutfill_floor {
    // The height of the floor, in metres. For a point inside rock, it is the height of the ground
    // above the point.
    double height;
    // The unit normal of the floor.
    double normal[3];
    // How deep the point is inside rock, in metres, or 0 if it is not. That is the way up to the
    // ground, or the way to a tunnel if one is nearer and within 8 m.
    double depth;
    // What the floor belongs to.
    cutfill_solid solid;
    // The index of the route that the floor belongs to, or 0 for the ground. For an object or a
    // train it is the id, and for a model the index among the recipe's models.
    uint32_t route;
} cutfill_floor;

// A straight line between two points. It may cross at most 65,536 cells along x, and as many along
// z.
typedef struct cutfill_ray {
    // The start, as x, y and z in metres.
    double from[3];
    // The end, as x, y and z in metres.
    double to[3];
} cutfill_ray;

// The first triangle that a ray hits. If the ray hits nothing, every field is 0.
typedef struct cutfill_hit {
    // The distance from the ray's start to the hit, in metres.
    double distance;
    // The point that was hit, as x, y and z in metres.
    double position[3];
    // The triangle's unit normal, on the side that the ray came from.
    double normal[3];
    // What the triangle belongs to.
    cutfill_solid solid;
    // The index of the route that the triangle belongs to, or 0 for the ground. For an object or a
    // train it is the id, and for a model the index among the recipe's models.
    uint32_t route;
} cutfill_hit;

// The state of a collider's cache.
typedef struct cutfill_cache_use {
    // The number of tiles in the cache.
    uint64_t tiles;
    // The memory that those tiles take, in bytes.
    uint64_t bytes;
    // The number of tiles that the collider has built so far, including those that it has dropped
    // again.
    uint64_t built;
} cutfill_cache_use;

// Fills a surface with its defaults.
//
// `size` is `sizeof *surface`. If `surface` is NULL, nothing is written.
void cutfill_surface_default(struct cutfill_surface *surface, uint32_t size);

// Gets the height of a client's ground triangles at `x`, `z`, in metres. For many such heights, a
// collider is faster.
//
// `surface` may be NULL, for the defaults. `*out` receives the height.
cutfill_status cutfill_world_surface_height(const struct cutfill_world *world,
                                            const struct cutfill_surface *surface,
                                            double x,
                                            double z,
                                            double *out,
                                            struct cutfill_error *error);

// Makes a collider for a world. Its cache takes at most `cache_bytes` bytes, but always keeps one
// tile. With 0 the cache takes 128 MiB.
//
// `surface` may be NULL, for the defaults. `*out` receives the collider. Free it with
// `cutfill_collider_free`.
cutfill_status cutfill_collider_new(const struct cutfill_world *world,
                                    const struct cutfill_surface *surface,
                                    uint64_t cache_bytes,
                                    struct cutfill_collider **out,
                                    struct cutfill_error *error);

// Frees a collider.
//
// `collider` may be NULL. No other call may be using it.
void cutfill_collider_free(struct cutfill_collider *collider);

// Makes a collider answer for `world` from now on. If a single patch made that world from the
// previous one, the collider keeps the cached tiles that the patch does not reach.
cutfill_status cutfill_collider_move_to(struct cutfill_collider *collider,
                                        const struct cutfill_world *world,
                                        struct cutfill_error *error);

// Gets the height of a client's ground triangles at `x`, `z`, in metres. Tunnels, bridges and
// track do not count.
//
// `*out` receives the height.
cutfill_status cutfill_collider_height(struct cutfill_collider *collider,
                                       double x,
                                       double z,
                                       double *out,
                                       struct cutfill_error *error);

// Finds the first surface straight under `x`, `y`, `z`, and how deep that point is inside rock.
// For a walking character, ask from one step's height above the feet.
//
// `*out` receives the floor.
cutfill_status cutfill_collider_floor(struct cutfill_collider *collider,
                                      double x,
                                      double y,
                                      double z,
                                      struct cutfill_floor *out,
                                      struct cutfill_error *error);

// Finds the first triangle that each of a list of rays hits. A ray that starts inside rock hits at
// its start.
//
// `rays` holds `count` rays. `out` has room for `capacity` hits, and receives `count`.
cutfill_status cutfill_collider_cast(struct cutfill_collider *collider,
                                     const struct cutfill_ray *rays,
                                     uint64_t count,
                                     struct cutfill_hit *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// Tells for each of a list of rays whether the line of sight is clear.
//
// `rays` holds `count` rays. `out` has room for `capacity` flags, and receives `count`: 1 for a
// ray that hits nothing, and 0 for any other.
cutfill_status cutfill_collider_sees(struct cutfill_collider *collider,
                                     const struct cutfill_ray *rays,
                                     uint64_t count,
                                     cutfill_flag *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// Gets how many tiles and bytes a collider's cache holds, and how many tiles it has built.
//
// `*out` receives them.
cutfill_status cutfill_collider_cache_use(const struct cutfill_collider *collider,
                                          struct cutfill_cache_use *out,
                                          struct cutfill_error *error);

// A list of cues that have not been given yet.
typedef struct cutfill_cues cutfill_cues;

// Gives a collider a list of `cues`, and empties the list. Floors and rays then see the objects.
// Cues of policies and trains are refused.
cutfill_status cutfill_collider_cue(struct cutfill_collider *collider,
                                    struct cutfill_cues *cues,
                                    struct cutfill_error *error);

// The state of a world's trains and turnouts at one tick.
typedef struct cutfill_simulation cutfill_simulation;

// Makes the cars of `simulation` solid where they are now, in place of any that were. Each is a
// closed shell, as wide and high as its track's `vehicle`.
cutfill_status cutfill_collider_place_trains(struct cutfill_collider *collider,
                                             const struct cutfill_simulation *simulation,
                                             struct cutfill_error *error);

// =================================================================================================
// 27. Running trains
//
// A simulation runs a world's trains, turnouts and signals in ticks of a fixed length. Peers that
// apply the same inputs at the same ticks, in the same order, get the same bits, so they need to
// exchange only inputs. An input that is refused changes nothing.
// =================================================================================================

// What an input does. However a train is driven, it halts for red signals, other trains, the end
// of the track and turnouts that are set against it. Later versions may add more.
typedef uint32_t cutfill_input_kind;

// The train drives itself: it cruises, slows in curves and serves its stops. `value` multiplies
// its cruise speed, from 0 to 10.
#define CUTFILL_INPUT_KIND_AUTOMATIC 0

// The train is driven by two levers. `value` is the throttle and `brake` is the brake, each from 0
// to 1.
#define CUTFILL_INPUT_KIND_MANUAL 1

// The train takes the speed `value` at once, in metres per second, from 0 to 1,000.
#define CUTFILL_INPUT_KIND_SPEED 2

// The train closes its doors if `value` is 0, and otherwise opens them. It must be standing.
#define CUTFILL_INPUT_KIND_DOORS 3

// The train changes its direction of travel. It must be standing.
#define CUTFILL_INPUT_KIND_REVERSE 4

// The turnout is set to normal if `value` is 0, and otherwise to reversed. It cannot be moved
// while a train is on it.
#define CUTFILL_INPUT_KIND_TURNOUT 5

// The train is taken off the track.
#define CUTFILL_INPUT_KIND_REMOVE 6

// A command that a game gives to a simulation between two ticks.
typedef struct cutfill_input {
    // What the input does.
    cutfill_input_kind kind;
    // The id of the train, or the index of the turnout, that the input is for.
    uint32_t subject;
    // A number whose meaning depends on `kind`. It must not be NaN.
    double value;
    // The brake of a manually driven train, from 0 to 1. For other kinds, set it to 0.
    double brake;
} cutfill_input;

// How far a simulation has run.
typedef struct cutfill_clock {
    // The number of ticks so far.
    uint64_t tick;
    // The time so far, in seconds: `tick` divided by `rate`.
    double time;
    // The number of ticks in a second.
    uint32_t rate;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_clock;

// Makes a simulation of a world at tick 0, with the trains that the recipe lists. `rate` is the
// number of ticks in a second, from 1 to 1,000.
//
// `*out` receives the simulation. Free it with `cutfill_simulation_free`.
cutfill_status cutfill_simulation_new(const struct cutfill_world *world,
                                      uint32_t rate,
                                      struct cutfill_simulation **out,
                                      struct cutfill_error *error);

// Makes an independent copy of a simulation, to roll back to or to give to another thread.
//
// `*out` receives the copy. Free it with `cutfill_simulation_free`.
cutfill_status cutfill_simulation_new_copy(const struct cutfill_simulation *simulation,
                                           struct cutfill_simulation **out,
                                           struct cutfill_error *error);

// Restores a simulation from a snapshot. The call fails if the snapshot is damaged, comes from a
// newer release, or was taken in another world.
//
// `snapshot` holds `length` bytes from `cutfill_simulation_snapshot`. `*out` receives the
// simulation. Free it with `cutfill_simulation_free`.
cutfill_status cutfill_simulation_new_restored(const struct cutfill_world *world,
                                               const void *snapshot,
                                               uint64_t length,
                                               struct cutfill_simulation **out,
                                               struct cutfill_error *error);

// Frees a simulation.
//
// `simulation` may be NULL. No other call may be using it.
void cutfill_simulation_free(struct cutfill_simulation *simulation);

// Applies `input` to a train or a turnout. It takes effect in the next tick. An input that is
// refused changes nothing.
cutfill_status cutfill_simulation_apply(struct cutfill_simulation *simulation,
                                        const struct cutfill_input *input,
                                        struct cutfill_error *error);

// Puts a new train on the track, and gives its id. The JSON is that of one entry in a recipe's
// `trains`. This is an input, so all peers must apply it at the same tick.
//
// `json` holds `length` bytes. `*id` receives the train's id, unless `id` is NULL.
cutfill_status cutfill_simulation_add_train(struct cutfill_simulation *simulation,
                                            const void *json,
                                            uint64_t length,
                                            uint32_t *id,
                                            struct cutfill_error *error);

// Continues a simulation in `world`. Trains stay where they are, and turnouts stay as they are
// set. The indices of routes, turnouts and markers are then those of the new world. The call fails
// if the track under a train is gone or has moved. This is an input, so all peers must apply it at
// the same tick.
cutfill_status cutfill_simulation_move_to(struct cutfill_simulation *simulation,
                                          const struct cutfill_world *world,
                                          struct cutfill_error *error);

// Applies `change` to a simulation's world, and continues in the changed world. The call fails if
// the track under a train is gone or has moved. This is an input, so all peers must apply it at
// the same tick.
cutfill_status cutfill_simulation_change(struct cutfill_simulation *simulation,
                                         const struct cutfill_change *change,
                                         struct cutfill_error *error);

// Advances a simulation by `ticks` ticks. The events of those ticks replace the events of the
// previous step. If the world's budget runs out, the call may fail in the middle of a tick.
//
// `cutfill_simulation_events` gets the events.
cutfill_status cutfill_simulation_step(struct cutfill_simulation *simulation,
                                       uint32_t ticks,
                                       struct cutfill_error *error);

// Gets the tick, the time and the tick rate of a simulation.
//
// `*out` receives them.
cutfill_status cutfill_simulation_clock(const struct cutfill_simulation *simulation,
                                        struct cutfill_clock *out,
                                        struct cutfill_error *error);

// Gets the world that a simulation now runs in. That world reports no changed areas.
//
// `*out` receives the world. Free it with `cutfill_world_free`.
cutfill_status cutfill_simulation_world(const struct cutfill_simulation *simulation,
                                        struct cutfill_world **out,
                                        struct cutfill_error *error);

// Gets a 32-byte digest of a simulation's whole state, including its world. Peers compare it to
// see that they still agree.
//
// `out` has room for 32 bytes.
cutfill_status cutfill_simulation_digest(const struct cutfill_simulation *simulation,
                                         uint8_t *out,
                                         struct cutfill_error *error);

// Gets a simulation's whole state apart from its world, as bytes for a saved game or for a player
// who joins late.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone.
cutfill_status cutfill_simulation_snapshot(const struct cutfill_simulation *simulation,
                                           uint8_t *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 28. Drawing trains
//
// These functions read what a game needs to show a simulation: events, the poses of cars, and the
// states of turnouts, signals and doors. Those that take a `share` interpolate between two ticks
// for smooth drawing: 0 is the previous tick, and 1 is the current tick.
// =================================================================================================

// What happened to a train. The kind also says what an event's `subject` is. Later versions may
// add more.
typedef uint32_t cutfill_event_kind;

// The train's front entered open track, a bridge or a tunnel. The subject is the new section's
// value.
#define CUTFILL_EVENT_KIND_SECTION 0

// The train halted at a stop. The subject is the stop's marker index.
#define CUTFILL_EVENT_KIND_ARRIVED 1

// The train halted at the end of the track.
#define CUTFILL_EVENT_KIND_ARRIVED_AT_END 2

// The train left the place where it had arrived.
#define CUTFILL_EVENT_KIND_DEPARTED 3

// The train turned back at a terminus.
#define CUTFILL_EVENT_KIND_REVERSED 4

// The train's doors, and the platform's, began to open.
#define CUTFILL_EVENT_KIND_DOORS_OPENING 5

// The doors are now fully open.
#define CUTFILL_EVENT_KIND_DOORS_OPEN 6

// The doors began to close.
#define CUTFILL_EVENT_KIND_DOORS_CLOSING 7

// The doors are now shut.
#define CUTFILL_EVENT_KIND_DOORS_CLOSED 8

// The train's front ran onto a turnout. The subject is the turnout's index.
#define CUTFILL_EVENT_KIND_TURNOUT 9

// The train is standing at a red signal. The subject is the signal's marker index.
#define CUTFILL_EVENT_KIND_HELD 10

// The train could not stop at a red signal. The subject is the signal's marker index.
#define CUTFILL_EVENT_KIND_PASSED_RED 11

// The train could not brake in time for the end of the track, a turnout or another train, and was
// stopped dead.
#define CUTFILL_EVENT_KIND_STRUCK 12

// The track ahead is reserved by another train, so the train must wait. Only version 2 has this.
#define CUTFILL_EVENT_KIND_WAITING 13

// Something that happened to a train.
typedef struct cutfill_event {
    // The first tick whose state shows the event.
    uint64_t tick;
    // The id of the train.
    uint32_t train;
    // What happened.
    cutfill_event_kind kind;
    // The section, marker or turnout that `kind` speaks of, or 0 if it speaks of none.
    uint32_t subject;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_event;

// The state of a train at the current tick.
typedef struct cutfill_train {
    // Where the leading end of the train is, and its direction of travel.
    struct cutfill_track_place front;
    // How the train is driven, as the input that would set it so.
    struct cutfill_input drive;
    // The speed in metres per second. It is never negative.
    double speed;
    // How much longer the train waits at its stop, in seconds.
    double dwell;
    // The length of the train, in metres.
    double length;
    // The train's id, which is the number of trains that were added before it.
    uint32_t id;
    // The number of cars.
    uint32_t cars;
    // What carries the leading end of the train.
    cutfill_section section;
    // Whether the train has turned back, so that its last car leads.
    cutfill_flag flipped;
} cutfill_train;

// The position and the rotation of a model, whose own axes are x to the right, y up and -z
// forward.
typedef struct cutfill_pose {
    // The position, as x, y and z in metres.
    double position[3];
    // The rotation, as a unit quaternion: x, y, z and w.
    double rotation[4];
} cutfill_pose;

// One car of a train. A car keeps facing the way that its train first ran, even when the train
// turns back.
typedef struct cutfill_car {
    // The pose of the body: midway on the straight line between the bogies, and leaning as they
    // do.
    struct cutfill_pose body;
    // The pose of the front bogie, aligned with the track under it.
    struct cutfill_pose front_bogie;
    // The pose of the rear bogie, aligned with the track under it.
    struct cutfill_pose rear_bogie;
    // How far the left doors and the right doors are open, from 0 (shut) to 1.
    double doors[2];
} cutfill_car;

// What one car of a train is.
typedef struct cutfill_car_design {
    // Its length over its couplings, in metres.
    double length;
    // The metres between its two bogies.
    double bogies;
    // The metres to its middle from the end of the train that first led.
    double middle;
} cutfill_car_design;

// The state of a turnout at the current tick.
typedef struct cutfill_turnout_state {
    // How far to draw the blades turned, as a share of the turnout's `swing`: 0 is normal, and 1
    // is reversed.
    double blades;
    // Whether the turnout leads to its branch.
    cutfill_flag reversed;
    // Whether a train is on the turnout, so that it cannot be moved.
    cutfill_flag locked;
} cutfill_turnout_state;

// Gets what happened during the last step, ordered by tick and then by train.
//
// `out` has room for `capacity` events. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_events(const struct cutfill_simulation *simulation,
                                         struct cutfill_event *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets the state of every train, in the order of their ids.
//
// `out` has room for `capacity` trains. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_trains(const struct cutfill_simulation *simulation,
                                         struct cutfill_train *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets the name of the train whose id is `train`. A train without a `name` is named after its id:
// "train#1" for the id 0.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_simulation_train_name(const struct cutfill_simulation *simulation,
                                             uint32_t train,
                                             char *out,
                                             uint64_t capacity,
                                             uint64_t *needed,
                                             struct cutfill_error *error);

// Gets the measures of each car of the train whose id is `train`.
//
// `out` has room for `capacity` cars. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_consist(const struct cutfill_simulation *simulation,
                                          uint32_t train,
                                          struct cutfill_car_design *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Gets the model of each car of the train whose id is `train`, a line each. A car that has none has an
// empty line.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_simulation_car_models(const struct cutfill_simulation *simulation,
                                             uint32_t train,
                                             char *out,
                                             uint64_t capacity,
                                             uint64_t *needed,
                                             struct cutfill_error *error);

// Gets the poses and doors of each car of the train whose id is `train`. `share` is the moment
// between the previous tick (0) and the current tick (1). Cars follow the track between the two.
//
// `out` has room for `capacity` cars. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_cars(const struct cutfill_simulation *simulation,
                                       uint32_t train,
                                       double share,
                                       struct cutfill_car *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Gets three transforms in an engine's space for each car of the train whose id is `train`: the
// body, the front bogie and the rear bogie. `share` is the moment between the previous tick (0)
// and the current tick (1).
//
// `space` may be NULL, for the world's own space. `out` has room for `capacity` transforms.
// `*needed` receives the count, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity`
// to ask for the count alone.
cutfill_status cutfill_simulation_car_transforms(const struct cutfill_simulation *simulation,
                                                 uint32_t train,
                                                 double share,
                                                 const struct cutfill_space *space,
                                                 struct cutfill_transform *out,
                                                 uint64_t capacity,
                                                 uint64_t *needed,
                                                 struct cutfill_error *error);

// Gets the state of each of the world's turnouts, in the order of their indices. `share` is the
// moment between the previous tick (0) and the current tick (1) for which the blades are given.
//
// `out` has room for `capacity` states. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_turnouts(const struct cutfill_simulation *simulation,
                                           double share,
                                           struct cutfill_turnout_state *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Tells for each of the world's markers, in the order of their indices, whether it is a signal at
// red. A signal is red while a train is between it and the next signal that faces the same way.
// From version 2 on, the last signal before a turnout is red too, until a train has reserved its way past.
//
// `out` has room for `capacity` flags. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_signals(const struct cutfill_simulation *simulation,
                                          cutfill_flag *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Gets how far the doors of each platform edge are open, from 0 (shut) to 1, in the order of the
// platforms' indices. `share` is the moment between the previous tick (0) and the current tick
// (1).
//
// `out` has room for `capacity` doubles. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_simulation_platform_doors(const struct cutfill_simulation *simulation,
                                                 double share,
                                                 double *out,
                                                 uint64_t capacity,
                                                 uint64_t *needed,
                                                 struct cutfill_error *error);

// =================================================================================================
// 29. Catching cheats
//
// An audit takes the positions and the shots that players report, and records an offence where it
// finds no honest explanation. docs/audit.md says what it catches and what it does
// not.
// =================================================================================================

// A judge of any number of players. It keeps only a few numbers for each, however long the game
// runs.
typedef struct cutfill_audit cutfill_audit;

// What the server knows about how a player came to a position. Later versions may add more.
typedef uint32_t cutfill_stance;

// The player walked, jumped, fell or swam.
#define CUTFILL_STANCE_ON_FOOT 0

// The player is on something that the audit has not been given, such as a ladder. That is not
// hovering, nor is it underground within the policy's `cellar`.
#define CUTFILL_STANCE_ON_OBJECT 1

// The player is in a train or a car, or was thrown by a blast. The vehicle's policy counts.
#define CUTFILL_STANCE_IN_VEHICLE 2

// The server put the player there. The way from the last position is not judged.
#define CUTFILL_STANCE_TELEPORTED 3

// What a player did that no honest player can. The cheat also says what an offence's `metres`
// measures. Later versions may add more.
typedef uint32_t cutfill_cheat;

// The player was inside rock. The measure is the depth.
#define CUTFILL_CHEAT_UNDERGROUND 0

// The player stayed in the air, or rose higher than a jump. The measure is the height above the
// floor.
#define CUTFILL_CHEAT_HOVERING 1

// The player went further than the time allows. The measure is the excess distance.
#define CUTFILL_CHEAT_TOO_FAST 2

// The player came out on the other side of rock. The measure is the greatest depth of the straight
// way there.
#define CUTFILL_CHEAT_THROUGH_HILL 3

// The player shot through rock. The measure is the greatest depth of the shot.
#define CUTFILL_CHEAT_SHOT_THROUGH_HILL 4

// The player claimed a simulation digest that is not the server's. The position and the measure
// are 0.
#define CUTFILL_CHEAT_WRONG_DIGEST 5

// The player gained height on a wall. The measure is the height beyond a jump from the last
// footing.
#define CUTFILL_CHEAT_CLIMBING 6

// The player was in a solid, or passed through a wall or a deck. The measure is the depth, or the
// way beyond.
#define CUTFILL_CHEAT_THROUGH_SOLID 7

// The player gained speed too quickly. The measure is the excess distance in half a second.
#define CUTFILL_CHEAT_ACCELERATING 8

// The player was not sighted for too long. The measure is the excess, in seconds.
#define CUTFILL_CHEAT_SILENT 9

// The shot started where the player cannot have been. The measure is the excess distance.
#define CUTFILL_CHEAT_SHOT_FROM_AFAR 10

// The shot hit something out of range. The measure is the excess distance.
#define CUTFILL_CHEAT_SHOT_TOO_FAR 11

// The player shot through one of the game's own things. The measure is the way beyond it.
#define CUTFILL_CHEAT_SHOT_THROUGH_SOLID 12

// The movement that an audit allows. The defaults suit a person on foot.
typedef struct cutfill_policy {
    // The size of this struct in bytes, which `cutfill_policy_default` sets.
    uint32_t size;
    // Unused. Set it to 0.
    uint32_t reserved;
    // The highest speed in plan, in metres per second. Default: 7.
    double speed;
    // The most that a jump lifts the feet, in metres. Default: 1.2.
    double jump;
    // The highest step that a player can walk up, in metres. Default: 0.4.
    double step;
    // The steepest slope that a player can run up at full speed, in degrees. Default: 50.
    double slope;
    // How far a reported position may be wrong, in metres. The rounding error of a 32-bit float at
    // that position is added. Default: 0.25.
    double tolerance;
    // The radius of a player's body, in metres. Any floor within it carries the player. Default:
    // 0.4.
    double radius;
    // The game's gravity, in metres per second squared. Default: 9.81.
    double gravity;
    // The highest speed of a fall, in metres per second. Default: 100.
    double fall;
    // How far a reported time may be wrong, in seconds. Default: 0.03.
    double jitter;
    // How long before and after a change of the world a client may have either world, in seconds.
    // Default: 1.
    double latency;
    // The most by which the speed in plan grows, in metres per second squared. Default: 1,000,000,
    // which is at once.
    double acceleration;
    // The highest speed at which a player flies upward, in metres per second. Default: 0, which is
    // no flight.
    double flight;
    // The highest speed in water, in metres per second. With 0, water carries nobody. Default:
    // 10,000, so `speed` alone counts.
    double swim;
    // The longest time between two sightings, in seconds. Default: 60.
    double silence;
    // No height is gained on ground that is steeper than this, in degrees. Default: 75.
    double wall;
    // How deep under the ground a sighting on an object may be, in metres. Default: 8.
    double cellar;
    // How far from the feet a shot may start, in metres. Default: 3.
    double reach;
    // The longest shot, in metres. Default: 4,000.
    double range;
} cutfill_policy;

// Where a player's feet were, and when.
typedef struct cutfill_sighting {
    // The time by the server's clock, in seconds. It must not be earlier than the player's last
    // sighting.
    double time;
    // The position of the feet, as x, y and z in metres.
    double position[3];
    // Any number that identifies the player.
    uint32_t player;
    // How the player came there.
    cutfill_stance stance;
} cutfill_sighting;

// A straight shot that a player claims to have landed.
typedef struct cutfill_shot {
    // The time by the server's clock, in seconds.
    double time;
    // The muzzle or the eye, as x, y and z in metres.
    double from[3];
    // The point that was hit, as x, y and z in metres.
    double to[3];
    // The number that identifies the player who fired.
    uint32_t player;
    // Unused. Set it to 0.
    uint32_t reserved;
} cutfill_shot;

// One case of cheating: who did what, when, where and by how much.
typedef struct cutfill_offence {
    // The time of the offence, in seconds.
    double time;
    // The place of the offence, as x, y and z in metres.
    double position[3];
    // The size of the offence, in metres. Each kind of cheat says what this measures.
    double metres;
    // The number that identifies the player.
    uint32_t player;
    // What the player did.
    cutfill_cheat cheat;
} cutfill_offence;

// Fills a policy with its defaults.
//
// `size` is `sizeof *policy`. If `policy` is NULL, nothing is written.
void cutfill_policy_default(struct cutfill_policy *policy, uint32_t size);

// Makes an audit that judges players by `policy`, on the triangles that `surface` describes. Its
// cache of those triangles takes at most `cache_bytes` bytes, or 128 MiB if that is 0.
//
// `surface` and `policy` may each be NULL, for the defaults. `*out` receives the audit. Free it
// with `cutfill_audit_free`.
cutfill_status cutfill_audit_new(const struct cutfill_world *world,
                                 const struct cutfill_surface *surface,
                                 const struct cutfill_policy *policy,
                                 uint64_t cache_bytes,
                                 struct cutfill_audit **out,
                                 struct cutfill_error *error);

// Frees an audit, with any offences that were not taken.
//
// `audit` may be NULL. No other call may be using it.
void cutfill_audit_free(struct cutfill_audit *audit);

// Judges a list of sightings in order: each position, and the way there from the same player's
// last position. If a sighting is not valid, the call fails and the error names it. The sightings
// before that one have then been judged.
//
// `sightings` holds `count` sightings.
cutfill_status cutfill_audit_sightings(struct cutfill_audit *audit,
                                       const struct cutfill_sighting *sightings,
                                       uint64_t count,
                                       struct cutfill_error *error);

// Judges whether each of a list of shots started at its player, was within range, and went through
// rock or the game's own things. Bridges and other structures do not count as cover. If a shot is
// not valid, the call fails and the error names it. The shots before that one have then been judged.
//
// `shots` holds `count` shots.
cutfill_status cutfill_audit_shots(struct cutfill_audit *audit,
                                   const struct cutfill_shot *shots,
                                   uint64_t count,
                                   struct cutfill_error *error);

// Judges the sightings and shots in the bytes of a CSV file, such as the command `cutfill audit`
// reads. Players who have names there are numbered from 2^31, in the order of their first rows. If
// a row is not valid, the call fails, and the rows before it have been judged. Needs a build with
// the feature `import`.
//
// `file` holds `length` bytes.
cutfill_status cutfill_audit_csv(struct cutfill_audit *audit,
                                 const void *file,
                                 uint64_t length,
                                 struct cutfill_error *error);

// Makes an audit judge in `world` from `time` on, in seconds. Within the policy's latency of that
// time, a player may be on either world's ground where the two differ. Give the audit every world
// of a chain of changes in turn: a world that is not the next in the chain counts as different
// everywhere.
cutfill_status cutfill_audit_move_to(struct cutfill_audit *audit,
                                     const struct cutfill_world *world,
                                     double time,
                                     struct cutfill_error *error);

// Drops what an audit knows about `player`, who has left, and their policies. A later sighting
// of that player counts as the first.
cutfill_status cutfill_audit_forget(struct cutfill_audit *audit,
                                    uint32_t player,
                                    struct cutfill_error *error);

// Takes all the offences that an audit has found, in order, and removes them from the audit. Call
// this regularly, or they pile up.
//
// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
// ask, or if they do not all fit.
cutfill_status cutfill_audit_take_offences(struct cutfill_audit *audit,
                                           struct cutfill_offence *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Gives an audit a list of `cues` at `time`, in seconds, and empties the list. Within the policy's
// latency of that time, a player may see an object as it was before.
cutfill_status cutfill_audit_cue(struct cutfill_audit *audit,
                                 struct cutfill_cues *cues,
                                 double time,
                                 struct cutfill_error *error);

// Makes the cars of `simulation` solid where they are at its time. Call it at each tick, and
// players can then stand on the cars.
cutfill_status cutfill_audit_place_trains(struct cutfill_audit *audit,
                                          const struct cutfill_simulation *simulation,
                                          struct cutfill_error *error);

// =================================================================================================
// 30. The game's own things, and policies by player
//
// A server tells a collider, an audit or a match of its own boxes, capsules and meshes through a
// list of cues. Fill the list, and give it to one of those, which takes its cues in order and
// empties it. If a cue is refused, the call fails and the error names it. The cues before that one
// have then been taken, and the others are dropped.
// =================================================================================================

// The shape of one of the game's own things, about its own origin. Any number of objects can share
// one.
typedef struct cutfill_shape cutfill_shape;

// Where a shape is put. It is scaled, then turned, and then moved.
typedef struct cutfill_object_pose {
    // The place of the shape's origin, as x, y and z in metres.
    double position[3];
    // A unit quaternion, as x, y, z and w. Four zeros mean that it is not turned.
    double rotation[4];
    // The same along every axis, from 0.001 to 1,000. 0 means 1.
    double scale;
} cutfill_object_pose;

// Whom a policy is for. Later versions may add more.
typedef uint32_t cutfill_subject;

// Every player who has no policy of their own.
#define CUTFILL_SUBJECT_PLAYERS 0

// One player.
#define CUTFILL_SUBJECT_PLAYER 1

// Every sighting in a vehicle that has no policy of its own.
#define CUTFILL_SUBJECT_VEHICLES 2

// The vehicle that one player rides. Set it when the player boards one.
#define CUTFILL_SUBJECT_VEHICLE_OF 3

// Makes a solid box, with its whole size along x, y and z in metres.
//
// `*out` receives the shape. Free it with `cutfill_shape_free`.
cutfill_status cutfill_shape_new_box(double width,
                                     double height,
                                     double depth,
                                     struct cutfill_shape **out,
                                     struct cutfill_error *error);

// Makes a box that is cut out of the ground, as for a cellar, with its whole size along x, y and z
// in metres. Where it lies in rock, its faces are a floor, walls and a ceiling.
//
// `*out` receives the shape. Free it with `cutfill_shape_free`.
cutfill_status cutfill_shape_new_hollow(double width,
                                        double height,
                                        double depth,
                                        struct cutfill_shape **out,
                                        struct cutfill_error *error);

// Makes a solid capsule along y. Its `height` includes its round ends, so with twice the `radius`
// it is a ball.
//
// `*out` receives the shape. Free it with `cutfill_shape_free`.
cutfill_status cutfill_shape_new_capsule(double radius,
                                         double height,
                                         struct cutfill_shape **out,
                                         struct cutfill_error *error);

// Makes a shape of up to 1,048,576 triangles, each of three indices into `positions`. Both of
// their sides are solid. A mesh need not be closed, and has no inside.
//
// `positions` holds `position_count` points of three numbers each, and `triangles` holds
// `triangle_count` times three indices. `*out` receives the shape. Free it with
// `cutfill_shape_free`.
cutfill_status cutfill_shape_new_mesh(const double *positions,
                                      uint64_t position_count,
                                      const uint32_t *triangles,
                                      uint64_t triangle_count,
                                      struct cutfill_shape **out,
                                      struct cutfill_error *error);

// Makes a copy of a shape through which an audit lets shots go: for a fence, a window or a thin
// wall.
//
// `*out` receives the copy. Free it with `cutfill_shape_free`.
cutfill_status cutfill_shape_pierceable(const struct cutfill_shape *shape,
                                        struct cutfill_shape **out,
                                        struct cutfill_error *error);

// Frees a shape. Cues and objects keep the shapes that they use.
//
// `shape` may be NULL. No other call may be using it.
void cutfill_shape_free(struct cutfill_shape *shape);

// Makes an empty list of cues. It can be filled and given any number of times.
//
// `*out` receives the list. Free it with `cutfill_cues_free`.
cutfill_status cutfill_cues_new(struct cutfill_cues **out, struct cutfill_error *error);

// Frees a list of cues, with any that were not given.
//
// `cues` may be NULL. No other call may be using it.
void cutfill_cues_free(struct cutfill_cues *cues);

// Lists the cue that adds an object with a `shape` at a `pose`. Its `id` is any number that no other
// object has.
cutfill_status cutfill_cues_add_object(struct cutfill_cues *cues,
                                       uint32_t id,
                                       const struct cutfill_shape *shape,
                                       const struct cutfill_object_pose *pose,
                                       struct cutfill_error *error);

// Lists the cue that moves the object `id` to `pose`. Give a moving object its place at every tick:
// an audit takes its speed from those.
cutfill_status cutfill_cues_move_object(struct cutfill_cues *cues,
                                        uint32_t id,
                                        const struct cutfill_object_pose *pose,
                                        struct cutfill_error *error);

// Lists the cue that removes the object `id`.
cutfill_status cutfill_cues_remove_object(struct cutfill_cues *cues,
                                          uint32_t id,
                                          struct cutfill_error *error);

// Lists the cue that makes every placement of the recipe's model `name` solid. `pose` puts
// `shape` into the model's own frame.
cutfill_status cutfill_cues_set_model(struct cutfill_cues *cues,
                                      const char *name,
                                      const struct cutfill_shape *shape,
                                      const struct cutfill_object_pose *pose,
                                      struct cutfill_error *error);

// Lists the cue after which the model `name` is solid no longer.
cutfill_status cutfill_cues_clear_model(struct cutfill_cues *cues,
                                        const char *name,
                                        struct cutfill_error *error);

// Lists the cue that has `subject` judged by `policy`. `player` counts only for one player, or for
// one player's vehicle.
//
// `policy` may be NULL, for the defaults of a person on foot.
cutfill_status cutfill_cues_set_policy(struct cutfill_cues *cues,
                                       cutfill_subject subject,
                                       uint32_t player,
                                       const struct cutfill_policy *policy,
                                       struct cutfill_error *error);

// Lists the cue after which `subject` has no policy of its own.
cutfill_status cutfill_cues_clear_policy(struct cutfill_cues *cues,
                                         cutfill_subject subject,
                                         uint32_t player,
                                         struct cutfill_error *error);

// Lists the cue that makes a match's trains solid, or no longer. Only a match takes it.
cutfill_status cutfill_cues_solid_trains(struct cutfill_cues *cues,
                                         cutfill_flag solid,
                                         struct cutfill_error *error);

// Lists the cues of a JSON file, such as the command's `--cues` reads, in the order of their
// times. The times themselves are dropped.
//
// `json` holds `length` bytes.
cutfill_status cutfill_cues_read(struct cutfill_cues *cues,
                                 const void *json,
                                 uint64_t length,
                                 struct cutfill_error *error);

// =================================================================================================
// 31. Matches
//
// A match is a server's side of a game in one handle: a simulation, an audit that follows the
// simulation's world, and a recorder that writes all that they are told into a replay file.
// Whatever is refused is not recorded. At regular checkpoints the simulation's digest is recorded
// too.
//
// The parameter `live` is the match. Once a match is finished, it refuses all further input.
// =================================================================================================

// A simulation and an audit, with a replay of everything that they are told.
typedef struct cutfill_match cutfill_match;

// How a match is recorded.
typedef struct cutfill_match_options {
    // The size of this struct in bytes, which `cutfill_match_options_default` sets.
    uint32_t size;
    // The number of ticks from one checkpoint to the next, up to 65,536. Default: 0, which means
    // one second.
    uint32_t checkpoint_every;
    // The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
    uint64_t cache_bytes;
} cutfill_match_options;

// Fills match options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_match_options_default(struct cutfill_match_options *options, uint32_t size);

// Starts a match from a copy of a simulation, whose current tick is the first checkpoint. Players
// are judged by `policy`, on the triangles that `surface` describes. `key` is 32 secret bytes that
// seal the replay: without them nobody can verify it, or alter it unnoticed.
//
// `surface`, `policy` and `options` may each be NULL, for the defaults. `key` may be NULL; the
// seals then guard only against accidents. `*out` receives the match. Free it with
// `cutfill_match_free`.
cutfill_status cutfill_match_new(const struct cutfill_simulation *simulation,
                                 const struct cutfill_surface *surface,
                                 const struct cutfill_policy *policy,
                                 const struct cutfill_match_options *options,
                                 const uint8_t *key,
                                 struct cutfill_match **out,
                                 struct cutfill_error *error);

// Frees a match, with any offences and replay bytes that were not taken.
//
// `live` may be NULL. No other call may be using it.
void cutfill_match_free(struct cutfill_match *live);

// Gets a copy of a match's simulation as it is now, with the events of the last step. Changing the
// copy does not affect the match.
//
// `*out` receives the copy. Free it with `cutfill_simulation_free`.
cutfill_status cutfill_match_simulation(const struct cutfill_match *live,
                                        struct cutfill_simulation **out,
                                        struct cutfill_error *error);

// Applies `input` to a train or a turnout of a match, and records it. It takes effect in the next
// tick.
cutfill_status cutfill_match_apply(struct cutfill_match *live,
                                   const struct cutfill_input *input,
                                   struct cutfill_error *error);

// Puts a new train on the track of a match, records that, and gives the train's id. The JSON is
// that of one entry in a recipe's `trains`.
//
// `json` holds `length` bytes. `*id` receives the train's id, unless `id` is NULL.
cutfill_status cutfill_match_add_train(struct cutfill_match *live,
                                       const void *json,
                                       uint64_t length,
                                       uint32_t *id,
                                       struct cutfill_error *error);

// Applies `change` to the world of a match, and records it. The simulation and the audit continue
// in the changed world. The call fails if the track under a train is gone or has moved.
cutfill_status cutfill_match_change(struct cutfill_match *live,
                                    const struct cutfill_change *change,
                                    struct cutfill_error *error);

// Advances a match by `ticks` ticks, and records each checkpoint on the way.
cutfill_status cutfill_match_step(struct cutfill_match *live,
                                  uint32_t ticks,
                                  struct cutfill_error *error);

// Judges and records a list of sightings in order. Their times are on the simulation's clock, and
// may be ahead of it by at most the policy's latency. If a sighting is not valid, the call fails
// and the error names it. The sightings before that one have then been judged.
//
// `sightings` holds `count` sightings.
cutfill_status cutfill_match_sightings(struct cutfill_match *live,
                                       const struct cutfill_sighting *sightings,
                                       uint64_t count,
                                       struct cutfill_error *error);

// Judges each of a list of shots as an audit does, and records them. Their times are on
// the simulation's clock, and may be ahead of it by at most the policy's latency. If a shot is not
// valid, the call fails and the error names it. The shots before that one have then been judged.
//
// `shots` holds `count` shots.
cutfill_status cutfill_match_shots(struct cutfill_match *live,
                                   const struct cutfill_shot *shots,
                                   uint64_t count,
                                   struct cutfill_error *error);

// Judges whether the simulation digest that `player` claims for `tick` equals the server's. A
// wrong digest is an offence. The tick must be one of the last 1,024 checkpoints, and the player
// takes the digest before applying that tick's inputs.
//
// `digest` holds the 32 bytes from the player's `cutfill_simulation_digest`. `*is_right` receives
// 1 if the digest is right and 0 if not, unless `is_right` is NULL.
cutfill_status cutfill_match_claim(struct cutfill_match *live,
                                   uint32_t player,
                                   uint64_t tick,
                                   const uint8_t *digest,
                                   cutfill_flag *is_right,
                                   struct cutfill_error *error);

// Records up to 16 MiB of the game's own data in the replay, which gives it back at this tick.
//
// `bytes` holds `length` bytes.
cutfill_status cutfill_match_note(struct cutfill_match *live,
                                  const void *bytes,
                                  uint64_t length,
                                  struct cutfill_error *error);

// Ends a match and seals its replay. Take the last bytes of the replay afterwards. A replay that
// was never finished counts as cut short.
cutfill_status cutfill_match_finish(struct cutfill_match *live, struct cutfill_error *error);

// Takes all the offences that a match has found, in order, and removes them from the match. Call
// this regularly, or they pile up.
//
// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
// ask, or if they do not all fit.
cutfill_status cutfill_match_take_offences(struct cutfill_match *live,
                                           struct cutfill_offence *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Takes the next bytes of the replay, to append to its file, and removes them from the match. New
// bytes are ready at each checkpoint, and when the match is finished. Call this regularly, or they
// pile up.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone. None is removed if you only ask,
// or if they do not all fit.
cutfill_status cutfill_match_take_bytes(struct cutfill_match *live,
                                        uint8_t *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Gives a match a list of `cues` at its present time, records them, and empties the list.
cutfill_status cutfill_match_cue(struct cutfill_match *live,
                                 struct cutfill_cues *cues,
                                 struct cutfill_error *error);

// =================================================================================================
// 32. Replays
//
// A replay runs a match again from its file, audit included, to verify it or to watch it. Feed it
// the file in pieces of any size, and run it as you go. Its memory then does not grow with the
// file.
// =================================================================================================

// A match that is being run again from its file.
typedef struct cutfill_replay cutfill_replay;

// The outcome of a replay so far. Only a whole replay is verified. Later versions may add more.
typedef uint32_t cutfill_standing;

// The replay has run to its end, and every checkpoint agrees.
#define CUTFILL_STANDING_WHOLE 0

// Everything agrees so far, but the end has not come. If the whole file has been fed and run, it
// was cut short.
#define CUTFILL_STANDING_UNFINISHED 1

// The seal on a part of the file is broken, or the key is wrong. Nothing from that part on was
// run.
#define CUTFILL_STANDING_ALTERED 2

// The seals hold, but running the match again gives another digest, or a recorded input cannot be
// applied.
#define CUTFILL_STANDING_DIFFERS 3

// The resources that a replay may use.
typedef struct cutfill_replay_options {
    // The size of this struct in bytes, which `cutfill_replay_options_default` sets.
    uint32_t size;
    // Unused. Set it to 0.
    uint32_t reserved;
    // The most ticks that the replay may run. Default: 100,000,000.
    uint64_t max_ticks;
    // The most bytes for the audit's cache of triangles. Default: 0, which means 128 MiB.
    uint64_t cache_bytes;
} cutfill_replay_options;

// How much of a replay has been verified. A whole replay may still hold offences.
typedef struct cutfill_verdict {
    // The tick that the replay has run to. If the replay differs, this is the first checkpoint
    // that does.
    uint64_t tick;
    // The tick of the last checkpoint that agrees.
    uint64_t agreed;
    // The number of checkpoints that agree.
    uint64_t checkpoints;
    // The number of offences so far, including those that you have taken.
    uint64_t offences;
    // The number of bytes of the file whose seals hold.
    uint64_t bytes;
    // The outcome so far.
    cutfill_standing standing;
    // Unused, and always 0.
    uint32_t reserved;
} cutfill_verdict;

// Fills replay options with their defaults.
//
// `size` is `sizeof *options`. If `options` is NULL, nothing is written.
void cutfill_replay_options_default(struct cutfill_replay_options *options, uint32_t size);

// Makes a replay that has not been fed yet. `limits` bounds all the work that the file causes, `key`
// is the 32 bytes that the match was sealed with, and `assets` holds the assets that the match's recipe
// and changes name.
//
// `options` and `limits` may each be NULL, for the defaults. `key` may be NULL if the match had
// none, and `assets` if it used none. `*out` receives the replay. Free it with
// `cutfill_replay_free`.
cutfill_status cutfill_replay_new(const struct cutfill_replay_options *options,
                                  const struct cutfill_recipe_options *limits,
                                  const uint8_t *key,
                                  const struct cutfill_assets *assets,
                                  struct cutfill_replay **out,
                                  struct cutfill_error *error);

// Makes a replay that judges players by `policy`, in place of all the policies that its file has.
// Whoever made the file chose those. Vehicles are judged by the default for them.
//
// `policy` may be NULL, for the defaults. `options`, `limits`, `key`, `assets` and `out` are as for
// `cutfill_replay_new`.
cutfill_status cutfill_replay_new_judging(const struct cutfill_replay_options *options,
                                          const struct cutfill_recipe_options *limits,
                                          const uint8_t *key,
                                          const struct cutfill_assets *assets,
                                          const struct cutfill_policy *policy,
                                          struct cutfill_replay **out,
                                          struct cutfill_error *error);

// Gets the one budget that covers all of a replay. Through it another thread can follow a run and
// cancel it, which ends the replay. This call does not wait for a run.
//
// `*out` receives a handle to it. Free that with `cutfill_budget_free`.
cutfill_status cutfill_replay_budget(const struct cutfill_replay *replay,
                                     struct cutfill_budget **out,
                                     struct cutfill_error *error);

// Gets what a replay judges by, as one line for people: the players' policy, and how many other
// policies and objects the file has given so far. The text is empty until the start of the file
// has been run.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_replay_policy_text(const struct cutfill_replay *replay,
                                          char *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Frees a replay.
//
// `replay` may be NULL. No other call may be using it.
void cutfill_replay_free(struct cutfill_replay *replay);

// Gives a replay the next bytes of its file. Nothing is run yet.
//
// `bytes` holds `length` bytes.
cutfill_status cutfill_replay_feed(struct cutfill_replay *replay,
                                   const void *bytes,
                                   uint64_t length,
                                   struct cutfill_error *error);

// Runs what a replay has been fed, but no further than the tick `until`. The call fails if the
// file is not a replay, comes from a newer release, names a missing asset or exceeds a limit.
// Every later run then fails too. A file that was altered or that differs is not a failure: the
// verdict tells of it.
//
// To verify a whole file, pass UINT64_MAX for `until`.
cutfill_status cutfill_replay_run(struct cutfill_replay *replay,
                                  uint64_t until,
                                  struct cutfill_error *error);

// Gets the verdict on what a replay has run so far.
//
// `*out` receives the verdict.
cutfill_status cutfill_replay_verdict(const struct cutfill_replay *replay,
                                      struct cutfill_verdict *out,
                                      struct cutfill_error *error);

// Gets the verdict on what a replay has run so far as one line for people, with the cause if
// something is wrong.
//
// `out` has room for `capacity` bytes, and receives the text with a final NUL. `*needed` receives
// that size, unless `needed` is NULL. Pass NULL and 0 for `out` and `capacity` to ask for the size
// alone.
cutfill_status cutfill_replay_verdict_text(const struct cutfill_replay *replay,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Gets a copy of the simulation at the tick that a replay has run to. The call fails until the
// replay has run the start of its file, which holds the recipe.
//
// `*out` receives the copy. Free it with `cutfill_simulation_free`.
cutfill_status cutfill_replay_simulation(const struct cutfill_replay *replay,
                                         struct cutfill_simulation **out,
                                         struct cutfill_error *error);

// Takes all the offences that a replay has found, in order, and removes them from the replay. Call
// this regularly, or they pile up.
//
// `out` has room for `capacity` offences. `*needed` receives the count, unless `needed` is NULL.
// Pass NULL and 0 for `out` and `capacity` to ask for the count alone. None is removed if you only
// ask, or if they do not all fit.
cutfill_status cutfill_replay_take_offences(struct cutfill_replay *replay,
                                            struct cutfill_offence *out,
                                            uint64_t capacity,
                                            uint64_t *needed,
                                            struct cutfill_error *error);

// Gets the tick of each note that the last run passed, in order. A note is data of the game's own
// that the match recorded.
//
// `out` has room for `capacity` ticks. `*needed` receives the count, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the count alone.
cutfill_status cutfill_replay_note_ticks(const struct cutfill_replay *replay,
                                         uint64_t *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Gets the bytes of the note at `index`, among the notes that the last run passed.
//
// `out` has room for `capacity` bytes. `*needed` receives the size, unless `needed` is NULL. Pass
// NULL and 0 for `out` and `capacity` to ask for the size alone.
cutfill_status cutfill_replay_note(const struct cutfill_replay *replay,
                                   uint32_t index,
                                   uint8_t *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 33. Terrain statistics
//
// Statistics describe the character of a piece of ground, so that a recipe can be compared with
// real or sculpted land.
// =================================================================================================

// Statistics of the heights on a grid. A share runs from 0 to 1.
typedef struct cutfill_stats {
    // The size of this struct in bytes, which `cutfill_stats_default` sets.
    uint32_t size;
    // Unused, and always 0.
    uint32_t reserved;
    // The highest height minus the lowest, in metres.
    double relief;
    // The mean height, in metres.
    double mean;
    // The standard deviation of the heights, in metres.
    double deviation;
    // The shares of the ground in the lowest, middle and highest third of the relief.
    double thirds[3];
    // The heights at the ranks 0, 1/32, 2/32 and so on up to 1, in metres. They can serve
    // unchanged as the target of a `match` layer.
    double quantiles[33];
    // The shares of the ground with slopes of 0 to 5, 5 to 15, 15 to 25, 25 to 35, 35 to 45, and
    // over 45 degrees.
    double slopes[6];
    // The share of the ground that is steeper than 35 degrees.
    double steep;
    // The share of the ground up to 35 degrees steep that lies in its largest connected piece.
    double reachable;
    // The number of closed hollows per square kilometre that are at least 2% of the relief deep.
    double pits;
    // The number of summits per square kilometre that stand at least 2% of the relief above their
    // saddle.
    double hills;
    // The share of the land that lies in closed depressions. A world's water counts as an outlet.
    double depressions;
    // Hack's exponent: a stream's length grows as this power of the area that it drains. Real land
    // has 0.47 to 0.62. It is 0 if the map has too few streams.
    double hack;
    // A stream's slope falls as this power of the area that it drains. Real land has 0.3 to 0.6. It
    // is 0 if the map has too few streams.
    double concavity;
} cutfill_stats;

// Prepares statistics to be filled: it sets their size, and all else to 0.
//
// `size` is `sizeof *stats`. If `stats` is NULL, nothing is written.
void cutfill_stats_default(struct cutfill_stats *stats, uint32_t size);

// Measures the statistics of a world's ground on `grid`, which has at least 2 samples a side.
//
// `*out` receives the statistics; prepare it with `cutfill_stats_default` first. `pool` may be
// NULL, to work on the calling thread.
cutfill_status cutfill_world_stats(const struct cutfill_world *world,
                                   const struct cutfill_grid *grid,
                                   const struct cutfill_pool *pool,
                                   struct cutfill_stats *out,
                                   struct cutfill_error *error);

// Measures the statistics of your own heights in metres. They are the samples of `grid` row by
// row, and the grid has at least 2 samples a side.
//
// `heights` holds `count` heights, which must be `columns * rows`. `*out` receives the statistics;
// prepare it with `cutfill_stats_default` first.
cutfill_status cutfill_heights_stats(const double *heights,
                                     uint64_t count,
                                     const struct cutfill_grid *grid,
                                     struct cutfill_stats *out,
                                     struct cutfill_error *error);

// =================================================================================================
// 34. Golden checks
//
// A golden record holds the exact bits that a recipe gave for some seeds. Check one on each device
// that you ship to, and after each update, to see that the land has not moved.
// =================================================================================================

// Where a world first differs from its golden record. The error's message also gives the values.
typedef struct cutfill_mismatch {
    // The x of the first sample that differs, in metres, if `has_place` is set.
    double x;
    // The z of the first sample that differs, in metres, if `has_place` is set.
    double z;
    // Whether the difference can be traced to one sample.
    cutfill_flag has_place;
    // The seed of the world that differs.
    uint32_t seed;
    // The name of the first layer that differs. It is empty if the difference is not in a layer.
    char layer[128];
    // The name of the first route that differs. It is empty if the difference is not in a route.
    char route[128];
} cutfill_mismatch;

// Checks that this build gives the right bits on this CPU, by comparing it with cutfill's built-in
// records on every instruction set that the CPU has. Needs a build with the feature `selftest`.
//
// If a bit differs, the status is `CUTFILL_MISMATCH` and `*mismatch` receives where. `mismatch`
// may be NULL.
cutfill_status cutfill_selftest(struct cutfill_mismatch *mismatch, struct cutfill_error *error);

// Makes a golden record of a recipe under each of 1 to 1,024 seeds, as JSON to keep in a file.
//
// `seeds` holds `count` seeds. `out` has room for `capacity` bytes, and receives the text with a
// final NUL. `*needed` receives that size, unless `needed` is NULL. Pass NULL and 0 for `out` and
// `capacity` to ask for the size alone. Asking for the size takes as long as getting the text.
cutfill_status cutfill_golden_record(const struct cutfill_recipe *recipe,
                                     const uint32_t *seeds,
                                     uint64_t count,
                                     char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// Checks that this build gives the bits of a golden record, on every instruction set that the CPU
// has. Given a `recipe`, it checks that recipe in place of the record's own, to show whether an
// edit has moved the land.
//
// `record` holds `length` bytes. `recipe` may be NULL, for the recipe in the record. If a bit
// differs, the status is `CUTFILL_MISMATCH` and `*mismatch` receives where. `mismatch` may be
// NULL.
cutfill_status cutfill_golden_check(const void *record,
                                    uint64_t length,
                                    const struct cutfill_recipe *recipe,
                                    struct cutfill_mismatch *mismatch,
                                    struct cutfill_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CUTFILL_H */
