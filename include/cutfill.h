// cutfill: terrain and routes from a recipe and a seed, with the same bits on every platform.
// MIT OR Apache-2.0. Generated from ffi/src by cbindgen: do not edit.
//
// Conventions, for every function:
// - Metres, right-handed, y up. Coordinates lie within +-1e9.
// - A call that can fail returns a status. `error` may be NULL; otherwise it gets the status and a
//   message that names the place and the cause. After a failure the outputs are untouched.
// - Pointers must not be NULL unless it says so. Buffers are yours, and must not overlap. A
//   `capacity` counts items, not bytes.
// - Text is UTF-8. A call that returns text sets `*needed` (if not NULL) to its size in bytes with
//   the final NUL, also when the buffer is too small; pass NULL and 0 to ask only for that.
// - What `_new` gives, `_free` takes back; freeing NULL is fine. Handles are independent of each
//   other, and any number of threads may use one at once. Only a collider, a simulation, an audit, a
//   match and a replay ever change; calls on one of those take turns, so give each thread its own.
// - Calls run on your thread, unless given a pool. No call keeps a pointer of yours.
// - On x86-64 and aarch64, your rounding mode and flush-to-zero make no difference, and are restored.
// - A struct that begins with `size` may grow. Set it up with its `_default` and its `sizeof`.
//
// Contents:
//  1. What every export runs inside: the default floating-point mode, and a net for panics
//  2. What needs no world
//  3. The samples of grids
//  4. Recipes
//  5. Surveyors' files
//  6. Worlds, and what is asked of them one thing at a time
//  7. Elevation data
//  8. Many samples at once
//  9. Routes
// 10. Turnouts, joins, platforms and markers, and which track leads where
// 11. Meshes: into the library, and out into an engine's buffers
// 12. Meshes that are made one at a time: ground, holes, clipped meshes, sweeps and models
// 13. Placements and footings
// 14. Scenes: everything in a tile, or in a whole world
// 15. Checks of routes
// 16. Changes to worlds
// 17. Track that players lay: connections, and what they would cost
// 18. Sites for objectives
// 19. Whether two hosts have the same world
// 20. A client's triangles: heights, floors and rays
// 21. Simulations: making, driving, saving and comparing them
// 22. What a game reads of a simulation
// 23. Judging players
// 24. A server's match
// 25. Running a match again
// 26. A terrain's fingerprint
// 27. Golden checks, so that they run on the device itself

#ifndef CUTFILL_H
#define CUTFILL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// =================================================================================================
// 1. What every export runs inside: the default floating-point mode, and a net for panics
// =================================================================================================

// One of the constants below. Later versions may add more.
typedef int32_t cutfill_status;

// All is well.
#define CUTFILL_OK 0

// A pointer is NULL or misaligned, or a number is out of range or NaN.
#define CUTFILL_ERROR_ARGUMENT 1

// A recipe or a record cannot be read.
#define CUTFILL_ERROR_INPUT 2

// The request is past a limit, which the message names.
#define CUTFILL_ERROR_LIMIT 3

// A buffer is too small.
#define CUTFILL_ERROR_BUFFER 4

// The system refused memory or a thread.
#define CUTFILL_ERROR_RESOURCES 5

// A fault in cutfill, caught before it reached you. Outputs may be partly written.
#define CUTFILL_ERROR_INTERNAL 6

// A golden check ran, and the bits differ.
#define CUTFILL_MISMATCH 7

// This build of the library leaves the function out. The message names the feature that has it.
#define CUTFILL_ERROR_UNAVAILABLE 8

// 0 for no, 1 for yes.
typedef uint32_t cutfill_flag;

// Why a call failed.
typedef struct cutfill_error {
    // What the call returned.
    cutfill_status status;
    // `place: cause`, with a final NUL; empty after a success.
    char message[508];
} cutfill_error;

// =================================================================================================
// 2. What needs no world
// =================================================================================================

// The ABI that this header declares. A library whose own is this or higher has all of it.
#define CUTFILL_ABI_VERSION 2

// Worker threads.
typedef struct cutfill_pool cutfill_pool;

// The height of the version-1 `planet` at x, z, for ever; NaN for bad input.
// It keeps no state and allocates nothing, so every call may have a new seed.
double cutfill_height(double x, double z, uint32_t seed);

// The linked library's `CUTFILL_ABI_VERSION`.
uint32_t cutfill_abi_version(void);

// The newest recipe version that the linked library reads.
uint32_t cutfill_recipe_version(void);

// The release, such as "0.1.0". The text is the library's: do not free it.
const char *cutfill_version(void);

// The instruction set in use: avx512, avx2, sse2, neon, simd128 or scalar.
cutfill_status cutfill_simd_level(char *out,
                                  uint64_t capacity,
                                  uint64_t *needed,
                                  struct cutfill_error *error);

// Starts up to 1,024 threads, or one for each core if `threads` is 0.
cutfill_status cutfill_pool_new(uint32_t threads,
                                struct cutfill_pool **out,
                                struct cutfill_error *error);

// Returns when every thread of the pool has ended. No call may still be using it.
void cutfill_pool_free(struct cutfill_pool *pool);

// =================================================================================================
// 3. The samples of grids
// =================================================================================================

// Rasters that recipes and changes name by their hashes. Each is held once, whatever uses it.
typedef struct cutfill_assets cutfill_assets;

// The asset in the bytes of a `.grid` file, with all those of `others`, which may be NULL.
cutfill_status cutfill_assets_new(const void *file,
                                  uint64_t length,
                                  const struct cutfill_assets *others,
                                  struct cutfill_assets **out,
                                  struct cutfill_error *error);

// Recipes and changes keep those that they use.
void cutfill_assets_free(struct cutfill_assets *assets);

// Their hashes, a line each.
cutfill_status cutfill_assets_hashes(const struct cutfill_assets *assets,
                                     char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// =================================================================================================
// 4. Recipes
// =================================================================================================

// A checked recipe, ready for any seed.
typedef struct cutfill_recipe cutfill_recipe;

// Bounds on a recipe. The defaults are the highest; lower them for recipes that players made.
typedef struct cutfill_recipe_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // The size of the JSON: 64 MiB.
    uint32_t max_bytes;
    // Layers, and likewise routes, scatter and trains, those of the base included: 4,096.
    uint32_t max_layers;
    // What a sample may cost, in octaves of noise: 512. `planet` takes 76.
    uint32_t max_work;
    // The points of all splines, where 50 `divisions` count as one, with the pieces of alignments
    // and platforms, and the markers: 200,000.
    uint32_t max_route_points;
    // The length of all routes and splines, in kilometres: 20,000.
    uint32_t max_route_km;
    // The candidates for scatter in a hectare, of which a group has 10,000 / spacing^2: 4,000,000.
    uint32_t max_scatter;
    // Patches: 100,000. Those that are not craters are held to `max_layers` too.
    uint32_t max_patches;
} cutfill_recipe_options;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_recipe_options_default(struct cutfill_recipe_options *options, uint32_t size);

// Reads `length` bytes of JSON, in UTF-8 or UTF-16. `options` may be NULL.
// It never opens a file: a `base` is a preset's name or a recipe itself.
cutfill_status cutfill_recipe_new(const void *json,
                                  uint64_t length,
                                  const struct cutfill_recipe_options *options,
                                  struct cutfill_recipe **out,
                                  struct cutfill_error *error);

// As `cutfill_recipe_new`, for a recipe whose grids name some of `assets`, which may be NULL.
cutfill_status cutfill_recipe_new_with_assets(const void *json,
                                              uint64_t length,
                                              const struct cutfill_recipe_options *options,
                                              const struct cutfill_assets *assets,
                                              struct cutfill_recipe **out,
                                              struct cutfill_error *error);

// A built-in recipe, such as "planet" or "yamaai".
cutfill_status cutfill_recipe_new_preset(const char *name,
                                         struct cutfill_recipe **out,
                                         struct cutfill_error *error);

// Worlds made from the recipe stay valid.
void cutfill_recipe_free(struct cutfill_recipe *recipe);

// What is valid but probably not meant, a line each. Empty if there is nothing.
cutfill_status cutfill_recipe_warnings(const struct cutfill_recipe *recipe,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// The recipe with its base expanded and every key written out. It gives the same bits.
cutfill_status cutfill_recipe_json(const struct cutfill_recipe *recipe,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Writes 32 bytes that stand for what the recipe means, whatever its spelling and `meta`.
cutfill_status cutfill_recipe_digest(const struct cutfill_recipe *recipe,
                                     uint8_t *out,
                                     struct cutfill_error *error);

// The names of the built-in recipes, a line each.
cutfill_status cutfill_preset_names(char *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// The JSON Schema of recipes.
cutfill_status cutfill_recipe_schema(char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// =================================================================================================
// 5. Surveyors' files
// =================================================================================================

// The recipe that a surveyor's files give, and what was doubtful in them.
typedef struct cutfill_survey cutfill_survey;

// Reads the bytes of LandXML, or of a table of intersection points as CSV or xlsx. It opens no file.
// `grades` is a table of grade points, and `markers` one of signals, stops, posts and platforms;
// either may have a length of 0. `alignment` takes only that one, or names a table's route, and
// `profile` takes that one instead of the first; either may be NULL.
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

// No call may still be using it.
void cutfill_survey_free(struct cutfill_survey *survey);

// JSON for `cutfill_recipe_new`, with a route for each line over level ground.
cutfill_status cutfill_survey_json(const struct cutfill_survey *survey,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// What was doubtful or left out, a line each. Empty if there is nothing.
cutfill_status cutfill_survey_warnings(const struct cutfill_survey *survey,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// =================================================================================================
// 6. Worlds, and what is asked of them one thing at a time
// =================================================================================================

// The land and the routes of one recipe and seed.
typedef struct cutfill_world cutfill_world;

// How a world is prepared. It changes the speed, never the bits.
typedef struct cutfill_world_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // The cells along each side of the site table, up to 4,096, at 32 bytes a cell: 96. 0 is none.
    uint32_t site_table_cells;
    // The x and z of the table's middle, in metres: 0, 0.
    double site_table_center[2];
} cutfill_world_options;

// One plateau.
typedef struct cutfill_site {
    // The column and row of its cell.
    int32_t cell[2];
    // Its x and z in metres, in the warped plane: the ground above it is shifted by the warp.
    double position[2];
    // Its tier's height in metres, before later layers.
    double height;
    // Its region's roughness, from 0 to 1.
    double roughness;
    // Its index in the layer's `tiers`.
    uint32_t tier;
    // 0.
    uint32_t reserved;
} cutfill_site;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_world_options_default(struct cutfill_world_options *options, uint32_t size);

// The world of a recipe and a seed. `options` may be NULL.
cutfill_status cutfill_world_new(const struct cutfill_recipe *recipe,
                                 uint32_t seed,
                                 const struct cutfill_world_options *options,
                                 struct cutfill_world **out,
                                 struct cutfill_error *error);

// No call may still be using it.
void cutfill_world_free(struct cutfill_world *world);

// Its recipe, with all the changes that led to it.
cutfill_status cutfill_world_recipe(const struct cutfill_world *world,
                                    struct cutfill_recipe **out,
                                    struct cutfill_error *error);

// The heights that 0 and 65535 stand for, in all of this world's 16-bit output.
cutfill_status cutfill_world_height_range(const struct cutfill_world *world,
                                          double *low,
                                          double *high,
                                          struct cutfill_error *error);

// The height at x, z.
cutfill_status cutfill_world_height(const struct cutfill_world *world,
                                    double x,
                                    double z,
                                    double *out,
                                    struct cutfill_error *error);

// The height at x, z after each layer. `*needed` is their number, as for text.
cutfill_status cutfill_world_layer_heights(const struct cutfill_world *world,
                                           double x,
                                           double z,
                                           double *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Writes three numbers: the unit normal at x, z, from the heights `step` metres to each side.
cutfill_status cutfill_world_normal(const struct cutfill_world *world,
                                    double x,
                                    double z,
                                    double step,
                                    double *out,
                                    struct cutfill_error *error);

// The height of a river's surface at x, z, and its depth. Where it is dry, `*level` is the
// ground's height and `*depth` is 0.
cutfill_status cutfill_world_water(const struct cutfill_world *world,
                                   double x,
                                   double z,
                                   double *level,
                                   double *depth,
                                   struct cutfill_error *error);

// Its recipe with the base expanded, the routes' heights absolute and their sections listed.
// Under the same seed, that gives the same bits without looking for bridges and tunnels.
cutfill_status cutfill_world_resolved_json(const struct cutfill_world *world,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// The site of every cell that overlaps a rectangle, row by row, inside the site table or not.
// `layer` is the id of a `plateaus` layer, or NULL for the first. `*needed` is as for text.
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
// 7. Elevation data
// =================================================================================================

// A raster of heights, and where it lies. Eastings are x, and northings -z.
typedef struct cutfill_elevation cutfill_elevation;

// What a raw heightmap's samples are: one of the constants below.
typedef uint32_t cutfill_raw;

// It is not raw: its bytes show what it is.
#define CUTFILL_RAW_NONE 0

// 16-bit, little-endian.
#define CUTFILL_RAW_R16 1

// 16-bit, big-endian.
#define CUTFILL_RAW_R16_BIG 2

// 32-bit floats, little-endian.
#define CUTFILL_RAW_F32 3

// 64-bit floats, little-endian.
#define CUTFILL_RAW_F64 4

// What an elevation file may not say itself. All are 0 by default, which leaves it to the file.
typedef struct cutfill_elevation_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // For a raw heightmap.
    cutfill_raw raw;
    // The columns of a raw heightmap that is not square.
    uint32_t columns;
    // 1 if `origin` is given, else 0.
    cutfill_flag has_origin;
    // The x and z of the first sample.
    double origin[2];
    // The metres between a heightmap's samples, or between those taken of a surface.
    double step;
    // The heights of a heightmap's black and white.
    double range[2];
} cutfill_elevation_options;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_elevation_options_default(struct cutfill_elevation_options *options, uint32_t size);

// Reads the bytes of a GeoTIFF, an ESRI ASCII grid, a heightmap (PNG, EXR or raw) or LandXML. It opens
// no file. `surface` takes that one of LandXML's instead of the first; it and `options` may be NULL.
cutfill_status cutfill_elevation_new(const void *file,
                                     uint64_t length,
                                     const char *surface,
                                     const struct cutfill_elevation_options *options,
                                     struct cutfill_elevation **out,
                                     struct cutfill_error *error);

// Takes `elevation` for a tile of `world` that was exported and sculpted, and gives what was added.
cutfill_status cutfill_elevation_new_difference(const struct cutfill_elevation *elevation,
                                                const struct cutfill_world *world,
                                                struct cutfill_elevation **out,
                                                struct cutfill_error *error);

// No call may still be using it.
void cutfill_elevation_free(struct cutfill_elevation *elevation);

// The bytes of its `.grid` file, for `cutfill_assets_new`. `*needed` is their number, as for text.
cutfill_status cutfill_elevation_asset(const struct cutfill_elevation *elevation,
                                       uint8_t *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// Its JSON as a layer, a patch or a change.
cutfill_status cutfill_elevation_json(const struct cutfill_elevation *elevation,
                                      char *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// A recipe's JSON with it for the ground, and the routes of the recipe `over` it, which may be NULL.
cutfill_status cutfill_elevation_recipe(const struct cutfill_elevation *elevation,
                                        const char *over,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// What was doubtful, a line each. Empty if there is nothing.
cutfill_status cutfill_elevation_warnings(const struct cutfill_elevation *elevation,
                                          char *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// =================================================================================================
// 8. Many samples at once
// =================================================================================================

// Evenly spaced samples, stored x fastest. Sample i of a row lies at
// `origin_x + (tile_x * (columns - 1) + i) * step`, and rows likewise, so tiles that differ only
// in `tile_x` or `tile_z` share their edges bit for bit.
typedef struct cutfill_grid {
    // In metres.
    double origin_x;
    // In metres.
    double origin_z;
    // Between samples, in metres.
    double step;
    // Samples along x: 1 to 16,385.
    uint32_t columns;
    // Samples along z: 1 to 16,385.
    uint32_t rows;
    // Whole tiles from the origin along x.
    int32_t tile_x;
    // Whole tiles from the origin along z.
    int32_t tile_z;
} cutfill_grid;

// The height at each of `count` points, given as x, z, x, z and so on. `pool` may be NULL.
cutfill_status cutfill_world_heights_f64(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         double *out,
                                         uint64_t capacity,
                                         struct cutfill_error *error);

// As `cutfill_world_heights_f64`, rounded to the nearest float.
cutfill_status cutfill_world_heights_f32(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         float *out,
                                         uint64_t capacity,
                                         struct cutfill_error *error);

// As `cutfill_world_heights_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it
// counts the samples outside that range, which only a recipe that pins the range can have.
cutfill_status cutfill_world_heights_u16(const struct cutfill_world *world,
                                         const double *points,
                                         uint64_t count,
                                         const struct cutfill_pool *pool,
                                         uint16_t *out,
                                         uint64_t capacity,
                                         uint64_t *clamped,
                                         struct cutfill_error *error);

// The `columns * rows` heights of a grid. `pool` may be NULL.
cutfill_status cutfill_world_tile_f64(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      double *out,
                                      uint64_t capacity,
                                      struct cutfill_error *error);

// As `cutfill_world_tile_f64`, rounded to the nearest float.
cutfill_status cutfill_world_tile_f32(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      float *out,
                                      uint64_t capacity,
                                      struct cutfill_error *error);

// As `cutfill_world_tile_f64`, over `cutfill_world_height_range`. `clamped` may be NULL; it
// counts the samples outside that range, which only a recipe that pins the range can have.
cutfill_status cutfill_world_tile_u16(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_pool *pool,
                                      uint16_t *out,
                                      uint64_t capacity,
                                      uint64_t *clamped,
                                      struct cutfill_error *error);

// The unit normals of a grid as x, y, z: `3 * columns * rows` floats. They come from the heights
// one step to each side, beyond the grid too, so tiles agree on shared edges. `pool` may be NULL.
cutfill_status cutfill_world_tile_normals(const struct cutfill_world *world,
                                          const struct cutfill_grid *grid,
                                          const struct cutfill_pool *pool,
                                          float *out,
                                          uint64_t capacity,
                                          struct cutfill_error *error);

// A shaded relief map of a grid, with its water and routes, as red, green and blue:
// `3 * columns * rows` bytes. Its look may change between releases. `pool` may be NULL.
cutfill_status cutfill_world_map(const struct cutfill_world *world,
                                 const struct cutfill_grid *grid,
                                 const struct cutfill_pool *pool,
                                 uint8_t *out,
                                 uint64_t capacity,
                                 struct cutfill_error *error);

// =================================================================================================
// 9. Routes
// =================================================================================================

// A railway, a road or a path of one world. Its parameter s is metres from the start: along a
// spline, and in plan along any other. On a loop, distances wrap; on an open route they are clamped
// to its ends.
typedef struct cutfill_route cutfill_route;

// What carries a route: one of the constants below.
typedef uint32_t cutfill_section;

// The ground, in a cutting or on an embankment.
#define CUTFILL_SECTION_OPEN 0

// A bridge.
#define CUTFILL_SECTION_BRIDGE 1

// A tunnel.
#define CUTFILL_SECTION_TUNNEL 2

// How places along a route are given: one of the constants below.
typedef uint32_t cutfill_along;

// In metres from the start.
#define CUTFILL_ALONG_DISTANCE 0

// As a share of the length.
#define CUTFILL_ALONG_FRACTION 1

// A route as a whole.
typedef struct cutfill_route_shape {
    // In metres.
    double length;
    // From edge to edge, in plan, in metres.
    double formation_width;
    // How far the formation lies below the route, in metres.
    double formation_depth;
    // 1 for a loop, else 0.
    cutfill_flag closed;
    // 0.
    uint32_t reserved;
} cutfill_route_shape;

// A part of a route that is all of one section.
typedef struct cutfill_stretch {
    // The distance at which it starts, in metres.
    double from;
    // The distance at which the next one starts, in metres.
    double to;
    // What carries it.
    cutfill_section section;
    // 1 for a bridge above whose formation the ground is cut away, else 0.
    cutfill_flag trim;
} cutfill_stretch;

// A place on a route, and the way it runs there.
typedef struct cutfill_route_point {
    // x, y and z.
    double position[3];
    // The unit tangent. For a spline with `divisions`, three.js's.
    double tangent[3];
} cutfill_route_point;

// All that is known of a route at one distance.
typedef struct cutfill_route_sample {
    // The distance, from 0 to the length.
    double s;
    // x, y and z.
    double position[3];
    // The unit tangent. It is `forward`, but for a spline with `divisions` it is three.js's.
    double tangent[3];
    // The frame's unit axis along the route.
    double forward[3];
    // The frame's unit axis across it: forward cross up. It is level unless the route is banked.
    double right[3];
    // The frame's unit axis out of the track's plane.
    double up[3];
    // The rise per metre in plan.
    double grade;
    // One over the radius in plan. Above 0, it turns right.
    double curvature;
    // In degrees. Above 0, the right side is lower.
    double bank;
    // An alignment's, in metres. Above 0, the right rail is the lower.
    double cant;
    // The metres by which the track lies above `position`, where cant turns about the lower rail.
    double lift;
    // In metres. At a break, the chainage ahead. On a spline it is s.
    double chainage;
    // What carries it.
    cutfill_section section;
    // 0.
    uint32_t reserved;
} cutfill_route_sample;

// The point of a route that is nearest to another.
typedef struct cutfill_nearest {
    // Its distance along the route.
    double s;
    // Its x, y and z.
    double position[3];
    // How far the other point is, in metres: in plan, if that was an x, z.
    double distance;
} cutfill_nearest;

// One curve of an alignment's plan: an arc and its transitions. Lengths are in metres.
typedef struct cutfill_curve_elements {
    // The x and z at which its tangents meet (JD, or PI). From 180 degrees, the curve's start.
    double intersection[2];
    // The x and z of the arc's centre.
    double center[2];
    // In degrees. Above 0, it turns right.
    double deflection;
    // R.
    double radius;
    // Ls1 and Ls2.
    double transitions[2];
    // T1 and T2: from the intersection to the start and to the end. From 180 degrees, 0.
    double tangents[2];
    // L: from the start to the end.
    double length;
    // E: from the intersection to the arc's circle. From 180 degrees, 0.
    double external;
    // The distances of ZH, HY, QZ, YH and HZ: the start, the arc's start, the middle, the arc's
    // end, and the end.
    double distances[5];
    // Their chainages.
    double chainages[5];
} cutfill_curve_elements;

// How many routes a world has.
cutfill_status cutfill_world_route_count(const struct cutfill_world *world,
                                         uint32_t *out,
                                         struct cutfill_error *error);

// The route called `name`, or with NULL the first. It stays valid when the world is freed.
cutfill_status cutfill_route_new(const struct cutfill_world *world,
                                 const char *name,
                                 struct cutfill_route **out,
                                 struct cutfill_error *error);

// As `cutfill_route_new`, by its place in the recipe, from 0.
cutfill_status cutfill_route_new_at(const struct cutfill_world *world,
                                    uint32_t index,
                                    struct cutfill_route **out,
                                    struct cutfill_error *error);

// No call may still be using it.
void cutfill_route_free(struct cutfill_route *route);

// Its `name`, or else its occurrence among those without one, as in "route#1".
cutfill_status cutfill_route_name(const struct cutfill_route *route,
                                  char *out,
                                  uint64_t capacity,
                                  uint64_t *needed,
                                  struct cutfill_error *error);

// Its length, its formation, and whether it is a loop.
cutfill_status cutfill_route_describe(const struct cutfill_route *route,
                                      struct cutfill_route_shape *out,
                                      struct cutfill_error *error);

// Its stretches in order, from 0 to its length. `*needed` is their number, as for text.
cutfill_status cutfill_route_sections(const struct cutfill_route *route,
                                      struct cutfill_stretch *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// The position and the tangent at each of `count` places.
cutfill_status cutfill_route_points(const struct cutfill_route *route,
                                    cutfill_along along,
                                    const double *at,
                                    uint64_t count,
                                    struct cutfill_route_point *out,
                                    uint64_t capacity,
                                    struct cutfill_error *error);

// All that is known at each of `count` places.
cutfill_status cutfill_route_samples(const struct cutfill_route *route,
                                     cutfill_along along,
                                     const double *at,
                                     uint64_t count,
                                     struct cutfill_route_sample *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// The point that is nearest to x, y, z. Of several as near, the one with the lowest s.
cutfill_status cutfill_route_nearest(const struct cutfill_route *route,
                                     double x,
                                     double y,
                                     double z,
                                     struct cutfill_nearest *out,
                                     struct cutfill_error *error);

// As `cutfill_route_nearest`, to x, z, whatever the height.
cutfill_status cutfill_route_nearest_in_plan(const struct cutfill_route *route,
                                             double x,
                                             double z,
                                             struct cutfill_nearest *out,
                                             struct cutfill_error *error);

// Every distance at which it has a chainage: none off the route or where a break skips it, and
// several where breaks repeat it. `*needed` is their number, as for text.
cutfill_status cutfill_route_distances_at(const struct cutfill_route *route,
                                          double chainage,
                                          double *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// The distances at which it passes the points of its `plan`, in order. `*needed` is their number, as for text.
cutfill_status cutfill_route_via(const struct cutfill_route *route,
                                 double *out,
                                 uint64_t capacity,
                                 uint64_t *needed,
                                 struct cutfill_error *error);

// The curves of an `alignment` or a `plan`, in order; other routes have none. `*needed` is their number, as for
// text.
cutfill_status cutfill_route_curves(const struct cutfill_route *route,
                                    struct cutfill_curve_elements *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Of `count` distances, those that a polyline needs to pass within `tolerance` metres of all their
// points in space. With a count of 0, they are each metre and each end of an element. `*needed` is
// their number, as for text.
cutfill_status cutfill_route_simplify(const struct cutfill_route *route,
                                      const double *at,
                                      uint64_t count,
                                      double tolerance,
                                      double *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// =================================================================================================
// 10. Turnouts, joins, platforms and markers, and which track leads where
// =================================================================================================

// For someone who looks along a route: one of the constants below.
typedef uint32_t cutfill_side;

// To the left.
#define CUTFILL_SIDE_LEFT 0

// To the right.
#define CUTFILL_SIDE_RIGHT 1

// What a marker is. Later versions may add more.
typedef uint32_t cutfill_marker_kind;

// A signal.
#define CUTFILL_MARKER_KIND_SIGNAL 0

// Where a train's front halts.
#define CUTFILL_MARKER_KIND_STOP 1

// A kilometre post, or any other.
#define CUTFILL_MARKER_KIND_POST 2

// Why a walk along the network ended. Later versions may add more.
typedef uint32_t cutfill_halt;

// It has gone all the way.
#define CUTFILL_HALT_ARRIVED 0

// The track ends.
#define CUTFILL_HALT_END 1

// It came from behind to a turnout that is set for the other road.
#define CUTFILL_HALT_AGAINST 2

// Where a branch leaves a through track. In its normal position it leads along the through track,
// and in reverse to the branch. A scene has its blades in the normal position, as the parts
// "blade_through:NAME" and "blade_branch:NAME".
typedef struct cutfill_turnout {
    // The distance along the through track at which the branch leaves.
    double s;
    // That of the frog's point.
    double frog;
    // The distances along the through track and along the branch at which their rails have parted.
    double clear[2];
    // The heel of the through track's blade.
    double through_pivot[3];
    // The heel of the branch's blade.
    double branch_pivot[3];
    // The unit axis about which the blades turn.
    double axis[3];
    // The degrees by which both turn from normal to reverse, by the right-hand rule.
    double swing;
    // The through track's index.
    uint32_t through;
    // The branch's index.
    uint32_t branch;
    // 1 if the branch leaves towards the through track's start, else 0.
    cutfill_flag backward;
    // 1 if it is the branch's end that meets the through track, and 0 if its start.
    cutfill_flag at_end;
    // The side of the through track to which the branch goes.
    cutfill_side side;
    // 0.
    uint32_t reserved;
} cutfill_turnout;

// Two tracks that meet end to end.
typedef struct cutfill_join {
    // One's index.
    uint32_t route;
    // 1 if it is its end that meets the other, and 0 if its start.
    cutfill_flag at_end;
    // The other's index.
    uint32_t other_route;
    // As `at_end`, for the other.
    cutfill_flag other_at_end;
} cutfill_join;

// One edge of a platform, at one track. An island is two of these, one after the other.
typedef struct cutfill_platform {
    // The distance along the track at which it starts.
    double from;
    // The distance at which it ends.
    double to;
    // The metres from the track's middle to its edge.
    double edge;
    // The metres above the route.
    double height;
    // The metres from one door's middle to the next.
    double door_spacing;
    // How many screen doors it has. They lie evenly about its middle.
    uint32_t doors;
    // Its track's index.
    uint32_t route;
    // For an island, the index of the track on its other side; else `route`.
    uint32_t opposite;
    // The side of the track on which it lies.
    cutfill_side side;
} cutfill_platform;

// A signal, a stop or a post.
typedef struct cutfill_marker {
    // Its distance along its track.
    double s;
    // x, y and z.
    double position[3];
    // Its track's index.
    uint32_t route;
    // What it is.
    cutfill_marker_kind kind;
    // 1 if it faces trains that run towards the track's start, else 0.
    cutfill_flag backward;
    // 0.
    uint32_t reserved;
} cutfill_marker;

// A place on the network, and a way to face.
typedef struct cutfill_track_place {
    // The distance along its route.
    double s;
    // The route's index.
    uint32_t route;
    // 1 if it faces the route's start, else 0.
    cutfill_flag backward;
} cutfill_track_place;

// Where a walk along the network ended.
typedef struct cutfill_arrival {
    // The place.
    struct cutfill_track_place place;
    // The metres that it did not go.
    double left;
    // Why it went no further.
    cutfill_halt halt;
    // For `CUTFILL_HALT_AGAINST`, the turnout's index; else 0.
    uint32_t turnout;
} cutfill_arrival;

// Its turnouts, by their branches. `*needed` is their number, as for text.
cutfill_status cutfill_world_turnouts(const struct cutfill_world *world,
                                      struct cutfill_turnout *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// A turnout's name: its branch's and that one's end, as in "siding#start".
cutfill_status cutfill_world_turnout_name(const struct cutfill_world *world,
                                          uint32_t index,
                                          char *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// Where its tracks meet end to end. `*needed` is their number, as for text.
cutfill_status cutfill_world_joins(const struct cutfill_world *world,
                                   struct cutfill_join *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// Its platforms' edges, in the recipe's order. `*needed` is their number, as for text.
cutfill_status cutfill_world_platforms(const struct cutfill_world *world,
                                       struct cutfill_platform *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// The name of a platform's station.
cutfill_status cutfill_world_platform_name(const struct cutfill_world *world,
                                           uint32_t index,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Its markers, in the recipe's order. `*needed` is their number, as for text.
cutfill_status cutfill_world_markers(const struct cutfill_world *world,
                                     struct cutfill_marker *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// A marker's name.
cutfill_status cutfill_world_marker_name(const struct cutfill_world *world,
                                         uint32_t index,
                                         char *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Goes `distance` metres from a place. The `count` turnouts whose indices are in `reversed` lead to
// their branches. What lies exactly at the arrival is left for the next walk.
cutfill_status cutfill_world_follow(const struct cutfill_world *world,
                                    const struct cutfill_track_place *from,
                                    double distance,
                                    const uint32_t *reversed,
                                    uint64_t count,
                                    struct cutfill_arrival *out,
                                    struct cutfill_error *error);

// =================================================================================================
// 11. Meshes: into the library, and out into an engine's buffers
// =================================================================================================

// Indexed triangles, held in f64 in the world's own space.
typedef struct cutfill_mesh cutfill_mesh;

// An engine's axes, units and winding: one of the constants below.
typedef uint32_t cutfill_axes;

// The world's own: x, y and z in metres. Front faces go anticlockwise.
#define CUTFILL_AXES_GLTF 0

// x, y and -z in metres, with each triangle's corners the other way round.
#define CUTFILL_AXES_UNITY 1

// x, z and y in centimetres.
#define CUTFILL_AXES_UNREAL 2

// What a mesh is made of. Later versions may add more: draw those as plain.
typedef uint32_t cutfill_material;

// Its vertices' colours, and no more. Draw both sides.
#define CUTFILL_MATERIAL_PLAIN 0

// The ground. Its weights are the shares of rock, high, wet and track.
#define CUTFILL_MATERIAL_GROUND 1

// A diorama's side wall.
#define CUTFILL_MATERIAL_STRATA 2

// A river. Its weights are its depth in metres, its energy and its impact.
#define CUTFILL_MATERIAL_WATER 3

// Ballast.
#define CUTFILL_MATERIAL_GRAVEL 4

// Rails and girders.
#define CUTFILL_MATERIAL_STEEL 5

// Decks, drains and linings.
#define CUTFILL_MATERIAL_CONCRETE 6

// Piers, portals and abutments.
#define CUTFILL_MATERIAL_MASONRY 7

// Roads.
#define CUTFILL_MATERIAL_ASPHALT 8

// A mesh has normals.
#define CUTFILL_HAS_NORMALS 1

// A mesh has UVs.
#define CUTFILL_HAS_UVS 2

// A mesh has colours.
#define CUTFILL_HAS_COLORS 4

// A mesh has weights.
#define CUTFILL_HAS_WEIGHTS 8

// An engine's axes, about an origin near what is shown, so that f32 keeps its digits. NULL in its
// place is the world's own space.
typedef struct cutfill_space {
    // In the world's own x, y and z, in metres.
    double origin[3];
    // The axes, units and winding. UVs, colours and weights are the same in all.
    cutfill_axes axes;
    // 0.
    uint32_t reserved;
} cutfill_space;

// What a mesh holds.
typedef struct cutfill_mesh_shape {
    // How many vertices it has.
    uint64_t vertices;
    // How many triangles it has.
    uint64_t triangles;
    // The sum of the `CUTFILL_HAS_` constants that hold.
    uint32_t has;
    // What it is made of.
    cutfill_material material;
} cutfill_mesh_shape;

// Your arrays of a mesh. Any but `positions` and `indices` may be NULL.
typedef struct cutfill_mesh_buffers {
    // The size of this struct, in bytes.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // The vertices that each array holds, or has room for.
    uint64_t vertices;
    // The triangles that each array holds, or has room for.
    uint64_t triangles;
    // 3 for each vertex.
    float *positions;
    // 3 for each vertex.
    float *normals;
    // 2 for each vertex, in metres.
    float *uvs;
    // 4 for each vertex: linear red, green, blue and alpha.
    float *colors;
    // 4 for each vertex; see the materials.
    float *weights;
    // 3 for each triangle.
    uint32_t *indices;
    // Only written: for each triangle, the one that it came from before clipping, or else its own number.
    uint32_t *sources;
    // NULL.
    void *reserved_pointer;
} cutfill_mesh_buffers;

// Sets all to 0 and NULL. `size` is `sizeof *buffers`.
void cutfill_mesh_buffers_default(struct cutfill_mesh_buffers *buffers, uint32_t size);

// A copy of your own mesh, which is in `space`, to be clipped. Your arrays are only read.
cutfill_status cutfill_mesh_new(const struct cutfill_mesh_buffers *buffers,
                                const struct cutfill_space *space,
                                struct cutfill_mesh **out,
                                struct cutfill_error *error);

// No call may still be using it.
void cutfill_mesh_free(struct cutfill_mesh *mesh);

// How large your arrays must be, and which it can fill.
cutfill_status cutfill_mesh_describe(const struct cutfill_mesh *mesh,
                                     struct cutfill_mesh_shape *out,
                                     struct cutfill_error *error);

// Writes it into your arrays, in `space`. One for which it has nothing is left alone. A triangle
// two of whose corners round to one is left out, so `*triangles` is set to how many were written.
cutfill_status cutfill_mesh_copy(const struct cutfill_mesh *mesh,
                                 const struct cutfill_space *space,
                                 const struct cutfill_mesh_buffers *buffers,
                                 uint64_t *triangles,
                                 struct cutfill_error *error);

// =================================================================================================
// 12. Meshes that are made one at a time: ground, holes, clipped meshes, sweeps and models
// =================================================================================================

// How many looks a built-in model has. A placement's `variant`, modulo this, chooses one.
#define CUTFILL_MODEL_VARIANTS 4

// What a mesh or a scene holds, and how it meets its neighbours.
typedef struct cutfill_mesh_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // By how many levels of detail the neighbours at the world's -x, +x, -z and +z are coarser: 0.
    // At each level the step doubles. The finer tile does the joining.
    uint32_t coarser[4];
    // Cuts the tunnels out of the ground: 1.
    cutfill_flag clip;
    // The step that portals are made for, in metres: 0, which is the grid's own. Tiles of different
    // levels must be given the same: the coarsest at which you show a portal.
    double portal_step;
    // Gives the ground colours, as well as weights: 0.
    cutfill_flag colors;
    // In a scene, track, bridges, tunnels and things along routes: 1.
    cutfill_flag structures;
    // In a scene, rivers: 1.
    cutfill_flag water;
    // In a scene, trees, rocks and the like: 1.
    cutfill_flag scatter;
} cutfill_mesh_options;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_mesh_options_default(struct cutfill_mesh_options *options, uint32_t size);

// The ground of a grid, with normals, UVs and weights, and its tunnels cut out. Its first vertices
// are the samples; some may be unused. `options` and `pool` may be NULL.
cutfill_status cutfill_mesh_new_ground(const struct cutfill_world *world,
                                       const struct cutfill_grid *grid,
                                       const struct cutfill_mesh_options *options,
                                       const struct cutfill_pool *pool,
                                       struct cutfill_mesh **out,
                                       struct cutfill_error *error);

// For an engine's own terrain of a grid's heights. `mask` gets a byte for each of the
// `(columns - 1) * (rows - 1)` cells, x fastest: 1 for a hole, 0 for ground. The mesh is the ground
// that fills exactly the holes, with the tunnels cut out. `options` and `pool` may be NULL.
cutfill_status cutfill_mesh_new_patch(const struct cutfill_world *world,
                                      const struct cutfill_grid *grid,
                                      const struct cutfill_mesh_options *options,
                                      const struct cutfill_pool *pool,
                                      uint8_t *mask,
                                      uint64_t capacity,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// What is left of a mesh outside a world's tunnels. Its vertices near the portals are at most
// `portal_step` metres apart; give your scenes the same.
cutfill_status cutfill_mesh_new_clipped(const struct cutfill_mesh *mesh,
                                        const struct cutfill_world *world,
                                        double portal_step,
                                        struct cutfill_mesh **out,
                                        struct cutfill_error *error);

// What is left of a mesh outside a convex outline that is swept along a route, `from` one distance
// `to` another. Its `count` corners are x, y, x, y and so on: metres to the right, and upward.
cutfill_status cutfill_mesh_new_clipped_along(const struct cutfill_mesh *mesh,
                                              const struct cutfill_route *route,
                                              const double *outline,
                                              uint64_t count,
                                              double from,
                                              double to,
                                              struct cutfill_mesh **out,
                                              struct cutfill_error *error);

// The corners of a route's tunnel clearance, as x, y, x, y and so on. `capacity` and `*needed`
// count corners.
cutfill_status cutfill_route_clearance(const struct cutfill_route *route,
                                       double *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// A cross-section of `count` corners, swept `from` one distance `to` another, and within
// `tolerance` metres of its true path. For someone who looks along the route, the corners go
// anticlockwise round what is solid; `closed` joins the last to the first.
cutfill_status cutfill_mesh_new_sweep(const struct cutfill_route *route,
                                      const double *corners,
                                      uint64_t count,
                                      cutfill_flag closed,
                                      double from,
                                      double to,
                                      double tolerance,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// A built-in model: "cedar", "pine", "maple", "bamboo", "boulder", "cliff", "sleeper", "pole",
// "lamp", "signal", "stop", "post" or "screen_door". Copy it with an origin of 0. Its shape may
// improve between releases.
cutfill_status cutfill_mesh_new_model(const char *name,
                                      uint32_t variant,
                                      struct cutfill_mesh **out,
                                      struct cutfill_error *error);

// =================================================================================================
// 13. Placements and footings
// =================================================================================================

// One instance of a model, in the world's own space. A model's axes are x to the right, y up and
// -z forward.
typedef struct cutfill_placement {
    // x, y and z.
    double position[3];
    // A unit quaternion: x, y, z and w.
    double rotation[4];
    // The same along every axis.
    double scale;
    // With `group`, it names this one for good.
    uint64_t id;
    // For `cutfill_world_group_name`.
    uint32_t group;
    // For `cutfill_world_model_name`.
    uint32_t model;
    // A random word, to choose among a model's looks.
    uint32_t variant;
    // 0.
    uint32_t reserved;
} cutfill_placement;

// A placement in an engine's space, for a model that is in its axes too.
typedef struct cutfill_transform {
    // From the space's origin.
    float position[3];
    // The same along every axis.
    float scale;
    // A unit quaternion: x, y, z and w.
    float rotation[4];
} cutfill_transform;

// The extremes of the ground under a rectangle, each as x, y and z.
typedef struct cutfill_footing {
    // How far down a foundation must go.
    double lowest[3];
    // Where a floor clears the ground.
    double highest[3];
} cutfill_footing;

// All that stands in an area: scatter, then things along routes. Its `min` edges are included and
// its `max` edges are not, so tiles share nothing and miss nothing. `*needed` is their number, as
// for text; asking for it takes as long as getting them.
cutfill_status cutfill_world_placements(const struct cutfill_world *world,
                                        double min_x,
                                        double min_z,
                                        double max_x,
                                        double max_z,
                                        struct cutfill_placement *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// Each of `count` placements in `space`, ready for instancing.
cutfill_status cutfill_placement_transforms(const struct cutfill_placement *placements,
                                            uint64_t count,
                                            const struct cutfill_space *space,
                                            struct cutfill_transform *out,
                                            uint64_t capacity,
                                            struct cutfill_error *error);

// How many groups and how many models a world's recipe places.
cutfill_status cutfill_world_placement_counts(const struct cutfill_world *world,
                                              uint32_t *groups,
                                              uint32_t *models,
                                              struct cutfill_error *error);

// A `scatter`'s `id`, or else a name such as "scatter#1" or "main#along1".
cutfill_status cutfill_world_group_name(const struct cutfill_world *world,
                                        uint32_t index,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// A model's name: one for `cutfill_mesh_new_model`, or one of your own.
cutfill_status cutfill_world_model_name(const struct cutfill_world *world,
                                        uint32_t index,
                                        char *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// The lowest and the highest ground under a rectangle about x, z. Its length lies along x until it
// is turned by `degrees`, as a stamp's.
cutfill_status cutfill_world_footing(const struct cutfill_world *world,
                                     double x,
                                     double z,
                                     double length,
                                     double width,
                                     double degrees,
                                     struct cutfill_footing *out,
                                     struct cutfill_error *error);

// =================================================================================================
// 14. Scenes: everything in a tile, or in a whole world
// =================================================================================================

// Meshes, and instances of models.
typedef struct cutfill_scene cutfill_scene;

// What a scene holds.
typedef struct cutfill_scene_shape {
    // A point near it, which suits a `cutfill_space`.
    double origin[3];
    // How many placements it has.
    uint64_t placements;
    // How many meshes it has.
    uint32_t parts;
    // 0.
    uint32_t reserved;
} cutfill_scene_shape;

// All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its middle,
// so tiles side by side have everything once. `options` and `pool` may be NULL.
cutfill_status cutfill_scene_new(const struct cutfill_world *world,
                                 const struct cutfill_grid *grid,
                                 const struct cutfill_mesh_options *options,
                                 const struct cutfill_pool *pool,
                                 struct cutfill_scene **out,
                                 struct cutfill_error *error);

// The recipe's diorama; or else the land along its routes, in tiles whose finest `step` is at the
// track; or else 512 cells a side from the origin. A `step` of 0 chooses one.
cutfill_status cutfill_scene_new_whole(const struct cutfill_world *world,
                                       double step,
                                       const struct cutfill_mesh_options *options,
                                       const struct cutfill_pool *pool,
                                       struct cutfill_scene **out,
                                       struct cutfill_error *error);

// No call may still be using it.
void cutfill_scene_free(struct cutfill_scene *scene);

// Its origin, and how many parts and placements it has.
cutfill_status cutfill_scene_describe(const struct cutfill_scene *scene,
                                      struct cutfill_scene_shape *out,
                                      struct cutfill_error *error);

// The name of one of its parts, such as "rails". Those of the ground start with "terrain".
cutfill_status cutfill_scene_part_name(const struct cutfill_scene *scene,
                                       uint32_t index,
                                       char *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// The mesh of one of its parts. Nothing is copied, and it stays valid when the scene is freed.
cutfill_status cutfill_mesh_new_part(const struct cutfill_scene *scene,
                                     uint32_t index,
                                     struct cutfill_mesh **out,
                                     struct cutfill_error *error);

// What stands in it. `*needed` is their number, as for text.
cutfill_status cutfill_scene_placements(const struct cutfill_scene *scene,
                                        struct cutfill_placement *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// The bytes of a .glb file. `*needed` is their number, as for text; asking for it takes as long as
// getting them. Make the scene with `colors`, or its ground is white.
cutfill_status cutfill_scene_glb(const struct cutfill_scene *scene,
                                 uint8_t *out,
                                 uint64_t capacity,
                                 uint64_t *needed,
                                 struct cutfill_error *error);

// =================================================================================================
// 15. Checks of routes
// =================================================================================================

// What a check of a world's routes found.
typedef struct cutfill_report cutfill_report;

// What is wrong, and what a finding's value then is. Later versions may add more.
typedef uint32_t cutfill_fault;

// Ground stands above the formation, by these metres.
#define CUTFILL_FAULT_GROUND_ABOVE 1

// Open track hangs above the ground, by these metres.
#define CUTFILL_FAULT_UNSUPPORTED 2

// The ground is only these metres above the route in a tunnel.
#define CUTFILL_FAULT_THIN_COVER 3

// Another leg, with too little headroom, is only these metres away in space.
#define CUTFILL_FAULT_TOO_CLOSE 4

// A river stands above the route, by these metres.
#define CUTFILL_FAULT_FLOODED 5

// The grade is this steep, which is over `max_grade`.
#define CUTFILL_FAULT_GRADE 6

// The radius is these metres, which is under `min_radius`.
#define CUTFILL_FAULT_RADIUS 7

// A mesh reaches these metres into the vehicle's envelope. The report's text names it.
#define CUTFILL_FAULT_OBSTRUCTED 8

// A value, and the distance along a route at which it is found.
typedef struct cutfill_extreme {
    // The value, or 0 if there is none.
    double value;
    // The distance in metres, or -1 if there is none.
    double s;
} cutfill_extreme;

// One route's figures.
typedef struct cutfill_route_figures {
    // Its steepest rise or fall per metre, without the sign.
    struct cutfill_extreme grade;
    // Its tightest radius in plan, in metres, unless it is straight.
    struct cutfill_extreme radius;
    // The least height of the ground over it in a tunnel, in metres, if it has one.
    struct cutfill_extreme cover;
    // The cubic metres that it would cut, were it the only route.
    double cut;
    // The cubic metres that it would fill, were it the only route.
    double fill;
    // Its sections and that earth, by the `costs` of its plan or else those of its track.
    double cost;
} cutfill_route_figures;

// One thing that is wrong along a part of a route.
typedef struct cutfill_finding {
    // The distance at which it starts, in metres.
    double from;
    // The distance at which it ends.
    double to;
    // The distance at which it is worst.
    double s;
    // How bad it is there.
    double value;
    // What is wrong.
    cutfill_fault fault;
    // The route's index.
    uint32_t route;
    // For `CUTFILL_FAULT_TOO_CLOSE`, the index of the other leg's route; else `route`.
    uint32_t other_route;
    // 0.
    uint32_t reserved;
} cutfill_finding;

// Checks every route against the finished ground, the other routes and its `limits`, and sweeps its
// vehicle's envelope against the meshes that `options` give, with samples `step` metres apart. 0 and
// NULL are as `cutfill check`. Findings are no failure: the status is `CUTFILL_OK` all the same.
cutfill_status cutfill_report_new(const struct cutfill_world *world,
                                  double step,
                                  const struct cutfill_mesh_options *options,
                                  struct cutfill_report **out,
                                  struct cutfill_error *error);

// No call may still be using it.
void cutfill_report_free(struct cutfill_report *report);

// Each route's figures, in the recipe's order. `*needed` is their number, as for text.
cutfill_status cutfill_report_figures(const struct cutfill_report *report,
                                      struct cutfill_route_figures *out,
                                      uint64_t capacity,
                                      uint64_t *needed,
                                      struct cutfill_error *error);

// The findings, by route and then by distance. `*needed` is their number, as for text.
cutfill_status cutfill_report_findings(const struct cutfill_report *report,
                                       struct cutfill_finding *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// The report as `cutfill check` prints it. Its wording may change.
cutfill_status cutfill_report_text(const struct cutfill_report *report,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 16. Changes to worlds
// =================================================================================================

// A patch to lay, or a route to add, replace, remove or split.
typedef struct cutfill_change cutfill_change;

// A rectangle on the ground, its edges included.
typedef struct cutfill_area {
    // The least x and z.
    double least[2];
    // The greatest x and z.
    double most[2];
} cutfill_area;

// Reads JSON, or what `cutfill_change_bytes` wrote. A grid names one of `assets`, which may be NULL.
cutfill_status cutfill_change_new(const void *bytes,
                                  uint64_t length,
                                  const struct cutfill_assets *assets,
                                  struct cutfill_change **out,
                                  struct cutfill_error *error);

// A crater at x, z. `rim` is how far its crest rises; with -1, a fifth of its depth.
cutfill_status cutfill_change_new_crater(double x,
                                         double z,
                                         double radius,
                                         double depth,
                                         double rim,
                                         struct cutfill_change **out,
                                         struct cutfill_error *error);

// A round stamp that levels the ground to x, y, z, and fades over `edge` metres.
cutfill_status cutfill_change_new_pad(double x,
                                      double y,
                                      double z,
                                      double radius,
                                      double edge,
                                      struct cutfill_change **out,
                                      struct cutfill_error *error);

// No call may still be using it.
void cutfill_change_free(struct cutfill_change *change);

// What to send: for a crater 18 to 42 bytes, and else its JSON. `*needed` is their number, as for text.
cutfill_status cutfill_change_bytes(const struct cutfill_change *change,
                                    uint8_t *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Its JSON, on one line.
cutfill_status cutfill_change_json(const struct cutfill_change *change,
                                   char *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// The world after a change. It shares the data of `world`, which stays as it is and may be freed first.
cutfill_status cutfill_world_new_changed(const struct cutfill_world *world,
                                         const struct cutfill_change *change,
                                         struct cutfill_world **out,
                                         struct cutfill_error *error);

// The rectangles outside which no height, mesh or placement differs from the world that it was
// changed from. Build each tile again that one touches, or comes within a step of. A route may also
// move `cutfill_world_height_range`, unless the recipe has one. `*needed` is as for text.
cutfill_status cutfill_world_changed_areas(const struct cutfill_world *world,
                                           struct cutfill_area *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 17. Track that players lay: connections, and what they would cost
// =================================================================================================

// A route as a change would lay it.
typedef struct cutfill_proposal cutfill_proposal;

// A place, and the way in which track runs through it.
typedef struct cutfill_track_pose {
    // x, y and z.
    double position[3];
    // In degrees clockwise from north, which is -z.
    double bearing;
    // The rise per metre in plan.
    double grade;
} cutfill_track_pose;

// What a connection keeps to. Lengths are in metres.
typedef struct cutfill_connect_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // The tightest radius in plan: 200.
    double min_radius;
    // The steepest rise per metre: 0.035.
    double max_grade;
    // The length of the clothoid that leads to the tightest radius: 30. With 0 there are none.
    double transition;
    // The radius of vertical curves: 2,000.
    double vertical_radius;
    // The most that it may be, over the straight line in plan: 2. A loop needs more.
    double max_detour;
} cutfill_connect_options;

// The earth that a route would move, were it the only one, and its cost.
typedef struct cutfill_price {
    // In cubic metres.
    double cut;
    // In cubic metres.
    double fill;
    // Of the whole route with that earth, by the `costs` of its plan or else those of its track.
    double cost;
} cutfill_price;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_connect_options_default(struct cutfill_connect_options *options, uint32_t size);

// The pose at the distance `s`, facing the route's end, or with `backward` 1 its start.
cutfill_status cutfill_route_pose(const struct cutfill_route *route,
                                  double s,
                                  cutfill_flag backward,
                                  struct cutfill_track_pose *out,
                                  struct cutfill_error *error);

// The route that leads from one pose to another by the shortest way. `keys` is JSON with its `name`,
// and any of its other keys. `options` may be NULL. Where there is no way, the error says why.
cutfill_status cutfill_change_new_connection(const char *keys,
                                             const struct cutfill_track_pose *from,
                                             const struct cutfill_track_pose *to,
                                             const struct cutfill_connect_options *options,
                                             struct cutfill_change **out,
                                             struct cutfill_error *error);

// Lays the route of a change on trial, to price it. The world stays as it is.
cutfill_status cutfill_proposal_new(const struct cutfill_world *world,
                                    const struct cutfill_change *change,
                                    struct cutfill_proposal **out,
                                    struct cutfill_error *error);

// No call may still be using it.
void cutfill_proposal_free(struct cutfill_proposal *proposal);

// Its route, with the curve and the sections that it would have: sample or sweep it to draw a ghost.
cutfill_status cutfill_route_new_proposed(const struct cutfill_proposal *proposal,
                                          struct cutfill_route **out,
                                          struct cutfill_error *error);

// Its cut and its fill.
cutfill_status cutfill_proposal_price(const struct cutfill_proposal *proposal,
                                      struct cutfill_price *out,
                                      struct cutfill_error *error);

// What a report would find on it. This builds its meshes, so takes far longer than the price did.
// `*needed` is their number, as for text.
cutfill_status cutfill_proposal_findings(const struct cutfill_proposal *proposal,
                                         struct cutfill_finding *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// =================================================================================================
// 18. Sites for objectives
// =================================================================================================

// What `cutfill_world_objectives` looks for. Lengths are in metres.
typedef struct cutfill_objective_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // Another number draws other spots from the same seed: 0.
    uint32_t draw;
    // Where the spots and the ways between them lie: 1,024 m around the origin.
    struct cutfill_area area;
    // The least distance between two. With 0, the default, half the side of each one's share of the area.
    double spacing;
    // The radius of a spot: 8.
    double radius;
    // The most height between its lowest and highest ground: 1.5.
    double relief;
    // The steepest ground that can be walked on, in degrees: 35.
    double max_slope;
    // The distance between the samples that it looks at: 2.
    double step;
} cutfill_objective_options;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_objective_options_default(struct cutfill_objective_options *options, uint32_t size);

// Writes the x, y and z of `count` level, dry spots, drawn from the seed and well apart, between which
// one can walk. `capacity` counts numbers. `options` may be NULL.
cutfill_status cutfill_world_objectives(const struct cutfill_world *world,
                                        uint32_t count,
                                        const struct cutfill_objective_options *options,
                                        double *out,
                                        uint64_t capacity,
                                        struct cutfill_error *error);

// =================================================================================================
// 19. Whether two hosts have the same world
// =================================================================================================

// A server's question about some samples of a tile. Both sides answer it, and where the answers
// differ it is narrowed, until one sample is left.
typedef struct cutfill_challenge {
    // The first sample in question, counted with x fastest. Begin with 0.
    uint32_t first;
    // How many are in question. Begin with all.
    uint32_t count;
    // Into how many parts they are divided: 1 to 4,096.
    uint32_t parts;
    // 0.
    uint32_t reserved;
} cutfill_challenge;

// For the handshake: writes 32 bytes that stand for the recipe's version, its meaning and the seed.
cutfill_status cutfill_world_digest(const struct cutfill_world *world,
                                    uint8_t *out,
                                    struct cutfill_error *error);

// Writes 32 bytes for each part of a challenge about `grid`, but for no more parts than it has samples.
// `nonce` is 16 random bytes of the server's, new for each client. `*needed` is as for text.
cutfill_status cutfill_world_answer(const struct cutfill_world *world,
                                    const struct cutfill_grid *grid,
                                    const struct cutfill_challenge *challenge,
                                    const uint8_t *nonce,
                                    uint8_t *out,
                                    uint64_t capacity,
                                    uint64_t *needed,
                                    struct cutfill_error *error);

// Says whether two answers differ. `*next` is then the question about the first part that does, and
// else the same.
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
// 20. A client's triangles: heights, floors and rays
// =================================================================================================

// A world as a client collides with it: the ground's triangles with the tunnels cut out, and those of
// track, bridges, tunnels and platforms. It caches tiles, which never changes an answer.
typedef struct cutfill_collider cutfill_collider;

// What a client keeps of each height. Later versions may add more.
typedef uint32_t cutfill_rounding;

// All of it.
#define CUTFILL_ROUNDING_F64 0

// The nearest float.
#define CUTFILL_ROUNDING_F32 1

// The nearest step of the world's height range.
#define CUTFILL_ROUNDING_U16 2

// How each cell is divided into two triangles. Later versions may add more.
typedef uint32_t cutfill_diagonal;

// From its least x and z to its greatest, as in cutfill's own meshes.
#define CUTFILL_DIAGONAL_MAIN 0

// Between the other two corners.
#define CUTFILL_DIAGONAL_OTHER 1

// The main one where column + row is even, and else the other.
#define CUTFILL_DIAGONAL_ALTERNATING 2

// What a triangle belongs to. Later versions may add more.
typedef uint32_t cutfill_solid;

// There is none: the ray is clear.
#define CUTFILL_SOLID_NONE 0

// The ground.
#define CUTFILL_SOLID_GROUND 1

// What is built along open track or road.
#define CUTFILL_SOLID_TRACK 2

// A bridge, with its piers, its abutments and its track.
#define CUTFILL_SOLID_BRIDGE 3

// A tunnel or a hall, with its portals and its track.
#define CUTFILL_SOLID_TUNNEL 4

// A platform or its screen.
#define CUTFILL_SOLID_PLATFORM 5

// The ground that a client really stands on: triangles between rounded samples.
typedef struct cutfill_surface {
    // The size of this struct, in bytes.
    uint32_t size;
    // F64.
    cutfill_rounding rounding;
    // Main.
    cutfill_diagonal diagonal;
    // 0.
    uint32_t reserved;
    // The metres between samples, from 0.01 to 1,000: 0.5.
    double step;
    // The x and z of the sample in column 0 and row 0: 0, 0.
    double origin[2];
    // The step that portals are made for. 0, the default, is the surface's own.
    double portal_step;
} cutfill_surface;

// What a point would come down on.
typedef struct cutfill_floor {
    // Its height. For a point in rock, that of the ground above.
    double height;
    // Its unit normal.
    double normal[3];
    // 0, unless the point is inside rock: then the metres up to the ground, or to a near tunnel.
    double depth;
    // What it is.
    cutfill_solid solid;
    // The index of the route that it belongs to; 0 for the ground.
    uint32_t route;
} cutfill_floor;

// A straight way, at most 65,536 steps long.
typedef struct cutfill_ray {
    // The x, y and z of its start.
    double from[3];
    // Those of its end.
    double to[3];
} cutfill_ray;

// Where a ray ends. If it is clear, all is 0.
typedef struct cutfill_hit {
    // The metres from its start.
    double distance;
    // x, y and z.
    double position[3];
    // The triangle's unit normal, on the ray's side.
    double normal[3];
    // What it has met.
    cutfill_solid solid;
    // The index of the route that this belongs to; 0 for the ground.
    uint32_t route;
} cutfill_hit;

// What a collider's cache holds, and has done.
typedef struct cutfill_cache_use {
    // The tiles that it holds.
    uint64_t tiles;
    // Their bytes.
    uint64_t bytes;
    // The tiles that it has built so far.
    uint64_t built;
} cutfill_cache_use;

// Sets the defaults. `size` is `sizeof *surface`.
void cutfill_surface_default(struct cutfill_surface *surface, uint32_t size);

// The height of a client's triangles at x, z. `surface` may be NULL. For many, a collider is quicker.
cutfill_status cutfill_world_surface_height(const struct cutfill_world *world,
                                            const struct cutfill_surface *surface,
                                            double x,
                                            double z,
                                            double *out,
                                            struct cutfill_error *error);

// `surface` may be NULL. Its tiles take at most `cache_bytes`, or with 0 128 MiB; it always keeps one.
cutfill_status cutfill_collider_new(const struct cutfill_world *world,
                                    const struct cutfill_surface *surface,
                                    uint64_t cache_bytes,
                                    struct cutfill_collider **out,
                                    struct cutfill_error *error);

// No call may still be using it.
void cutfill_collider_free(struct cutfill_collider *collider);

// Answers for `world` from now on. If one patch made that from the last, it keeps the tiles that are
// out of the patch's reach.
cutfill_status cutfill_collider_move_to(struct cutfill_collider *collider,
                                        const struct cutfill_world *world,
                                        struct cutfill_error *error);

// As `cutfill_world_surface_height`.
cutfill_status cutfill_collider_height(struct cutfill_collider *collider,
                                       double x,
                                       double z,
                                       double *out,
                                       struct cutfill_error *error);

// The first thing straight under a point, and whether that point is inside rock. To walk, ask from a
// step above the feet.
cutfill_status cutfill_collider_floor(struct cutfill_collider *collider,
                                      double x,
                                      double y,
                                      double z,
                                      struct cutfill_floor *out,
                                      struct cutfill_error *error);

// The first thing in the way of each of `count` rays. One that starts in rock ends there.
cutfill_status cutfill_collider_cast(struct cutfill_collider *collider,
                                     const struct cutfill_ray *rays,
                                     uint64_t count,
                                     struct cutfill_hit *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// For each of `count` rays, 1 if nothing is in its way.
cutfill_status cutfill_collider_sees(struct cutfill_collider *collider,
                                     const struct cutfill_ray *rays,
                                     uint64_t count,
                                     cutfill_flag *out,
                                     uint64_t capacity,
                                     struct cutfill_error *error);

// What its cache holds.
cutfill_status cutfill_collider_cache_use(const struct cutfill_collider *collider,
                                          struct cutfill_cache_use *out,
                                          struct cutfill_error *error);

// =================================================================================================
// 21. Simulations: making, driving, saving and comparing them
// =================================================================================================

// A world's trains and turnouts at one tick. The same inputs give the same bits everywhere.
typedef struct cutfill_simulation cutfill_simulation;

// What an input does. However a train is driven, it halts for red signals, other trains, the track's
// end and turnouts that are set against it. Later versions may add more.
typedef uint32_t cutfill_input_kind;

// The train cruises, eases in curves and serves its stops. `value` multiplies its cruise speed: 0 to 10.
#define CUTFILL_INPUT_KIND_AUTOMATIC 0

// The train has `value` of its throttle and `brake` of its brake, each from 0 to 1.
#define CUTFILL_INPUT_KIND_MANUAL 1

// The train has the speed `value` at once, in metres per second.
#define CUTFILL_INPUT_KIND_SPEED 2

// The train, which must stand, closes its doors if `value` is 0, and else opens them.
#define CUTFILL_INPUT_KIND_DOORS 3

// The train, which must stand, turns back.
#define CUTFILL_INPUT_KIND_REVERSE 4

// The turnout, which no train may stand on, is normal if `value` is 0, and else reversed.
#define CUTFILL_INPUT_KIND_TURNOUT 5

// The train is taken off.
#define CUTFILL_INPUT_KIND_REMOVE 6

// Something that a game tells a simulation between two ticks.
typedef struct cutfill_input {
    // What it does.
    cutfill_input_kind kind;
    // A train's id, or a turnout's index.
    uint32_t subject;
    // As its kind says.
    double value;
    // As its kind says; else 0.
    double brake;
} cutfill_input;

// Where a simulation is in time.
typedef struct cutfill_clock {
    // The ticks that it has made.
    uint64_t tick;
    // The same, in seconds.
    double time;
    // Its ticks a second.
    uint32_t rate;
    // 0.
    uint32_t reserved;
} cutfill_clock;

// At tick 0, with the recipe's `trains`, and with from 1 to 1,000 ticks a second.
cutfill_status cutfill_simulation_new(const struct cutfill_world *world,
                                      uint32_t rate,
                                      struct cutfill_simulation **out,
                                      struct cutfill_error *error);

// One that goes on as `simulation` would: to roll back to, or for another thread.
cutfill_status cutfill_simulation_new_copy(const struct cutfill_simulation *simulation,
                                           struct cutfill_simulation **out,
                                           struct cutfill_error *error);

// The simulation of a snapshot, which must be of this world.
cutfill_status cutfill_simulation_new_restored(const struct cutfill_world *world,
                                               const void *snapshot,
                                               uint64_t length,
                                               struct cutfill_simulation **out,
                                               struct cutfill_error *error);

// No call may still be using it.
void cutfill_simulation_free(struct cutfill_simulation *simulation);

// Takes an input, which bears on the next tick. Peers that apply the same at the same ticks, in the
// same order, agree. One that is refused changes nothing.
cutfill_status cutfill_simulation_apply(struct cutfill_simulation *simulation,
                                        const struct cutfill_input *input,
                                        struct cutfill_error *error);

// An input that puts a train on the track. The JSON is that of an entry in a recipe's `trains`. `id`
// may be NULL.
cutfill_status cutfill_simulation_add_train(struct cutfill_simulation *simulation,
                                            const void *json,
                                            uint64_t length,
                                            uint32_t *id,
                                            struct cutfill_error *error);

// An input that goes on in another world. Trains stay where they are, and turnouts as they are set.
// It is refused if the track under a train is gone.
cutfill_status cutfill_simulation_move_to(struct cutfill_simulation *simulation,
                                          const struct cutfill_world *world,
                                          struct cutfill_error *error);

// As `cutfill_simulation_move_to`, to the world that a change makes of its own.
cutfill_status cutfill_simulation_change(struct cutfill_simulation *simulation,
                                         const struct cutfill_change *change,
                                         struct cutfill_error *error);

// Makes some ticks. `cutfill_simulation_events` then says what happened in them.
cutfill_status cutfill_simulation_step(struct cutfill_simulation *simulation,
                                       uint32_t ticks,
                                       struct cutfill_error *error);

// Its tick, its time and its rate.
cutfill_status cutfill_simulation_clock(const struct cutfill_simulation *simulation,
                                        struct cutfill_clock *out,
                                        struct cutfill_error *error);

// The world that it runs in now. It has no changed areas.
cutfill_status cutfill_simulation_world(const struct cutfill_simulation *simulation,
                                        struct cutfill_world **out,
                                        struct cutfill_error *error);

// Writes 32 bytes that stand for all its state, its world's included.
cutfill_status cutfill_simulation_digest(const struct cutfill_simulation *simulation,
                                         uint8_t *out,
                                         struct cutfill_error *error);

// All its state but its world, for a late joiner or a file. `*needed` is as for text.
cutfill_status cutfill_simulation_snapshot(const struct cutfill_simulation *simulation,
                                           uint8_t *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 22. What a game reads of a simulation
// =================================================================================================

// What can happen to a train. Later versions may add more.
typedef uint32_t cutfill_event_kind;

// Its front has entered the `cutfill_section` that is the subject.
#define CUTFILL_EVENT_KIND_SECTION 0

// It has halted at the stop whose marker is the subject.
#define CUTFILL_EVENT_KIND_ARRIVED 1

// It has halted at the track's end.
#define CUTFILL_EVENT_KIND_ARRIVED_AT_END 2

// It has left there.
#define CUTFILL_EVENT_KIND_DEPARTED 3

// It has turned back at a terminus.
#define CUTFILL_EVENT_KIND_REVERSED 4

// Its doors, and the platform's, have begun to open.
#define CUTFILL_EVENT_KIND_DOORS_OPENING 5

// They are fully open.
#define CUTFILL_EVENT_KIND_DOORS_OPEN 6

// They have begun to close.
#define CUTFILL_EVENT_KIND_DOORS_CLOSING 7

// They are shut.
#define CUTFILL_EVENT_KIND_DOORS_CLOSED 8

// Its front has run onto the turnout that is the subject.
#define CUTFILL_EVENT_KIND_TURNOUT 9

// It stands at the red signal whose marker is the subject.
#define CUTFILL_EVENT_KIND_HELD 10

// It could not stop at the red signal whose marker is the subject.
#define CUTFILL_EVENT_KIND_PASSED_RED 11

// It could not brake for the track's end, a turnout or a train, and was stopped dead.
#define CUTFILL_EVENT_KIND_STRUCK 12

// Something that happened to a train.
typedef struct cutfill_event {
    // The first tick at which it shows.
    uint64_t tick;
    // The train's id.
    uint32_t train;
    // What it was.
    cutfill_event_kind kind;
    // As its kind says; else 0.
    uint32_t subject;
    // 0.
    uint32_t reserved;
} cutfill_event;

// A train at a tick.
typedef struct cutfill_train {
    // Its leading end, and the way that it runs.
    struct cutfill_track_place front;
    // The input that says how it is driven.
    struct cutfill_input drive;
    // In metres per second, never below 0.
    double speed;
    // The seconds that it still dwells at a stop.
    double dwell;
    // In metres.
    double length;
    // The number of trains that were added before it.
    uint32_t id;
    // How many cars it has.
    uint32_t cars;
    // What carries its front.
    cutfill_section section;
    // 1 if its last car leads, as it has turned back.
    cutfill_flag flipped;
} cutfill_train;

// Where a model lies. Its own axes are x to the right, y up and -z forward.
typedef struct cutfill_pose {
    // x, y and z.
    double position[3];
    // A unit quaternion: x, y, z and w.
    double rotation[4];
} cutfill_pose;

// One car. It faces the way that its train first ran.
typedef struct cutfill_car {
    // Midway on the chord between its bogies, and leaning as they do.
    struct cutfill_pose body;
    // In the track's frame.
    struct cutfill_pose front_bogie;
    // Likewise.
    struct cutfill_pose rear_bogie;
    // How far its left doors and its right ones are open, from 0 to 1.
    double doors[2];
} cutfill_car;

// A turnout at a tick.
typedef struct cutfill_turnout_state {
    // The share of its `swing` by which its blades are to be drawn turned.
    double blades;
    // 1 if it leads to its branch.
    cutfill_flag reversed;
    // 1 if a train stands on it.
    cutfill_flag locked;
} cutfill_turnout_state;

// What happened in its last step, by tick and by train. `*needed` is their number, as for text.
cutfill_status cutfill_simulation_events(const struct cutfill_simulation *simulation,
                                         struct cutfill_event *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// Its trains, by their ids. `*needed` is their number, as for text.
cutfill_status cutfill_simulation_trains(const struct cutfill_simulation *simulation,
                                         struct cutfill_train *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// A train's `name`, or else one from its id: "train#1" for 0.
cutfill_status cutfill_simulation_train_name(const struct cutfill_simulation *simulation,
                                             uint32_t train,
                                             char *out,
                                             uint64_t capacity,
                                             uint64_t *needed,
                                             struct cutfill_error *error);

// A train's cars, a `share` of the way from the last tick (0) to this one (1). They keep to the track
// in between. `*needed` is their number, as for text.
cutfill_status cutfill_simulation_cars(const struct cutfill_simulation *simulation,
                                       uint32_t train,
                                       double share,
                                       struct cutfill_car *out,
                                       uint64_t capacity,
                                       uint64_t *needed,
                                       struct cutfill_error *error);

// As `cutfill_simulation_cars`, in an engine's space, which may be NULL. Each car has three: its body,
// its front bogie and its rear one.
cutfill_status cutfill_simulation_car_transforms(const struct cutfill_simulation *simulation,
                                                 uint32_t train,
                                                 double share,
                                                 const struct cutfill_space *space,
                                                 struct cutfill_transform *out,
                                                 uint64_t capacity,
                                                 uint64_t *needed,
                                                 struct cutfill_error *error);

// Each of the world's turnouts, with its blades at a `share` as for cars. `*needed` is as for text.
cutfill_status cutfill_simulation_turnouts(const struct cutfill_simulation *simulation,
                                           double share,
                                           struct cutfill_turnout_state *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// For each of the world's markers, 1 if it is a signal at red: a train is on the track from it to the
// next that faces the same way. `*needed` is as for text.
cutfill_status cutfill_simulation_signals(const struct cutfill_simulation *simulation,
                                          cutfill_flag *out,
                                          uint64_t capacity,
                                          uint64_t *needed,
                                          struct cutfill_error *error);

// For each of the world's platforms, how far its doors are open, at a `share` as for cars. `*needed` is
// as for text.
cutfill_status cutfill_simulation_platform_doors(const struct cutfill_simulation *simulation,
                                                 double share,
                                                 double *out,
                                                 uint64_t capacity,
                                                 uint64_t *needed,
                                                 struct cutfill_error *error);

// =================================================================================================
// 23. Judging players
// =================================================================================================

// Judges any number of players as their positions and shots come in. It keeps a few numbers for each.
typedef struct cutfill_audit cutfill_audit;

// What the server knows of how a player came to a position. Later versions may add more.
typedef uint32_t cutfill_stance;

// By walking, jumping, falling or swimming.
#define CUTFILL_STANCE_ON_FOOT 0

// On something of the game's own, such as a crate, a ladder or a boulder. That is not hovering.
#define CUTFILL_STANCE_ON_OBJECT 1

// In a train or a car, or thrown by a blast. Only being underground is judged.
#define CUTFILL_STANCE_IN_VEHICLE 2

// Put there by the server. The way there is not judged.
#define CUTFILL_STANCE_TELEPORTED 3

// What a player did that no honest one can. Later versions may add more.
typedef uint32_t cutfill_cheat;

// Being in rock. Its size is the depth.
#define CUTFILL_CHEAT_UNDERGROUND 0

// Staying in the air, or rising higher than a jump. Its size is the height over the floor.
#define CUTFILL_CHEAT_HOVERING 1

// Going further than the time allows. Its size is the metres too many.
#define CUTFILL_CHEAT_TOO_FAST 2

// Coming out on the other side of rock. Its size is the straight way's greatest depth.
#define CUTFILL_CHEAT_THROUGH_HILL 3

// Shooting through rock. Its size is the shot's greatest depth.
#define CUTFILL_CHEAT_SHOT_THROUGH_HILL 4

// Claiming a digest of the simulation that is not the server's. It has no place and no size.
#define CUTFILL_CHEAT_WRONG_DIGEST 5

// What an audit allows, in metres and seconds. The defaults suit a person on foot.
typedef struct cutfill_policy {
    // The size of this struct, in bytes.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // The highest speed in plan: 7.
    double speed;
    // The most that a jump lifts the feet: 1.2.
    double jump;
    // The highest step that is walked up: 0.4.
    double step;
    // The steepest ground that is run up at that speed, in degrees: 50.
    double slope;
    // How far a position may be wrong: 0.25. What a float loses far out is added.
    double tolerance;
    // The body's radius. Any floor within it carries the player: 0.4.
    double radius;
    // The game's gravity: 9.81.
    double gravity;
    // The highest speed of a fall: 100.
    double fall;
    // How far a time may be wrong: 0.03.
    double jitter;
    // How long before and after a change a client may have either world: 1.
    double latency;
} cutfill_policy;

// Where a player's feet were, and when.
typedef struct cutfill_sighting {
    // In seconds, by the server's clock. A player's must not go back.
    double time;
    // x, y and z.
    double position[3];
    // Any number that stands for the player.
    uint32_t player;
    // How the player came there.
    cutfill_stance stance;
} cutfill_sighting;

// A straight shot that a player claims to have landed.
typedef struct cutfill_shot {
    // In seconds.
    double time;
    // The muzzle or the eye.
    double from[3];
    // What it hit.
    double to[3];
    // As in a sighting.
    uint32_t player;
    // 0.
    uint32_t reserved;
} cutfill_shot;

// Who cheated, when, where, how and by how much.
typedef struct cutfill_offence {
    // In seconds.
    double time;
    // x, y and z.
    double position[3];
    // Its size.
    double metres;
    // As in a sighting.
    uint32_t player;
    // How.
    cutfill_cheat cheat;
} cutfill_offence;

// Sets the defaults. `size` is `sizeof *policy`.
void cutfill_policy_default(struct cutfill_policy *policy, uint32_t size);

// `surface` and `policy` may be NULL. `cache_bytes` is as for a collider.
cutfill_status cutfill_audit_new(const struct cutfill_world *world,
                                 const struct cutfill_surface *surface,
                                 const struct cutfill_policy *policy,
                                 uint64_t cache_bytes,
                                 struct cutfill_audit **out,
                                 struct cutfill_error *error);

// No call may still be using it.
void cutfill_audit_free(struct cutfill_audit *audit);

// Judges `count` positions, and the way to each from its player's last. After a failure, those before
// the one that the message names have been judged.
cutfill_status cutfill_audit_sightings(struct cutfill_audit *audit,
                                       const struct cutfill_sighting *sightings,
                                       uint64_t count,
                                       struct cutfill_error *error);

// Likewise, whether shots went through rock. Structures hide nobody from it.
cutfill_status cutfill_audit_shots(struct cutfill_audit *audit,
                                   const struct cutfill_shot *shots,
                                   uint64_t count,
                                   struct cutfill_error *error);

// Likewise, the rows of a CSV file as `cutfill audit` takes it. Players that have names are numbered
// from 2^31, in the order in which they appear.
cutfill_status cutfill_audit_csv(struct cutfill_audit *audit,
                                 const void *file,
                                 uint64_t length,
                                 struct cutfill_error *error);

// Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
// Give it each world of a chain of changes: one that is not the next differs everywhere.
cutfill_status cutfill_audit_move_to(struct cutfill_audit *audit,
                                     const struct cutfill_world *world,
                                     double time,
                                     struct cutfill_error *error);

// Drops what it keeps of a player who has left.
cutfill_status cutfill_audit_forget(struct cutfill_audit *audit,
                                    uint32_t player,
                                    struct cutfill_error *error);

// Takes all that it has found, in order. `*needed` is their number, as for text; unless they fit, none
// is taken. Do so now and then, or they pile up.
cutfill_status cutfill_audit_take_offences(struct cutfill_audit *audit,
                                           struct cutfill_offence *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// =================================================================================================
// 24. A server's match
// =================================================================================================

// A simulation, an audit that follows its world, and a replay of all that they are told. What is
// refused is not recorded.
typedef struct cutfill_match cutfill_match;

// How a match is recorded.
typedef struct cutfill_match_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // The ticks from one checkpoint to the next, up to 65,536. With 0, the default, a second's.
    uint32_t checkpoint_every;
    // As for a collider: 0.
    uint64_t cache_bytes;
} cutfill_match_options;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_match_options_default(struct cutfill_match_options *options, uint32_t size);

// Begins with a copy of `simulation`, whose tick counts as a checkpoint. `surface`, `policy`, `options`
// and `key` may be NULL. The key is 32 secret bytes, without which nobody can alter the replay unseen,
// nor verify it.
cutfill_status cutfill_match_new(const struct cutfill_simulation *simulation,
                                 const struct cutfill_surface *surface,
                                 const struct cutfill_policy *policy,
                                 const struct cutfill_match_options *options,
                                 const uint8_t *key,
                                 struct cutfill_match **out,
                                 struct cutfill_error *error);

// No call may still be using it.
void cutfill_match_free(struct cutfill_match *live);

// A copy of its simulation as it is now, with the events of its last step.
cutfill_status cutfill_match_simulation(const struct cutfill_match *live,
                                        struct cutfill_simulation **out,
                                        struct cutfill_error *error);

// As `cutfill_simulation_apply`.
cutfill_status cutfill_match_apply(struct cutfill_match *live,
                                   const struct cutfill_input *input,
                                   struct cutfill_error *error);

// As `cutfill_simulation_add_train`.
cutfill_status cutfill_match_add_train(struct cutfill_match *live,
                                       const void *json,
                                       uint64_t length,
                                       uint32_t *id,
                                       struct cutfill_error *error);

// As `cutfill_simulation_change`.
cutfill_status cutfill_match_change(struct cutfill_match *live,
                                    const struct cutfill_change *change,
                                    struct cutfill_error *error);

// As `cutfill_simulation_step`.
cutfill_status cutfill_match_step(struct cutfill_match *live,
                                  uint32_t ticks,
                                  struct cutfill_error *error);

// As `cutfill_audit_sightings`. Times are the simulation's, and at most the policy's latency ahead of it.
cutfill_status cutfill_match_sightings(struct cutfill_match *live,
                                       const struct cutfill_sighting *sightings,
                                       uint64_t count,
                                       struct cutfill_error *error);

// As `cutfill_audit_shots`.
cutfill_status cutfill_match_shots(struct cutfill_match *live,
                                   const struct cutfill_shot *shots,
                                   uint64_t count,
                                   struct cutfill_error *error);

// Judges the 32 bytes of a player's `cutfill_simulation_digest` at one of the last 1,024 checkpoints,
// taken before that tick's inputs. A wrong one is an offence. `is_right` may be NULL.
cutfill_status cutfill_match_claim(struct cutfill_match *live,
                                   uint32_t player,
                                   uint64_t tick,
                                   const uint8_t *digest,
                                   cutfill_flag *is_right,
                                   struct cutfill_error *error);

// Keeps up to 16 MiB of the game's own, which a replay gives back at this tick.
cutfill_status cutfill_match_note(struct cutfill_match *live,
                                  const void *bytes,
                                  uint64_t length,
                                  struct cutfill_error *error);

// Ends the replay. Without this, it counts as cut short.
cutfill_status cutfill_match_finish(struct cutfill_match *live, struct cutfill_error *error);

// As `cutfill_audit_take_offences`.
cutfill_status cutfill_match_take_offences(struct cutfill_match *live,
                                           struct cutfill_offence *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// Likewise takes the next bytes of the replay, to append to a file. They come at each checkpoint.
cutfill_status cutfill_match_take_bytes(struct cutfill_match *live,
                                        uint8_t *out,
                                        uint64_t capacity,
                                        uint64_t *needed,
                                        struct cutfill_error *error);

// =================================================================================================
// 25. Running a match again
// =================================================================================================

// A match, run again from its file, audit included. Feed it the file in pieces of any size and run it
// as you go; its memory then does not grow with the file.
typedef struct cutfill_replay cutfill_replay;

// How a replay stands. Only WHOLE is good. Later versions may add more.
typedef uint32_t cutfill_standing;

// It has run to its end, and every checkpoint agrees.
#define CUTFILL_STANDING_WHOLE 0

// All agrees so far, but its end has not come. If all has been fed and run, it is cut short.
#define CUTFILL_STANDING_UNFINISHED 1

// A chunk's seal is broken, or the key is another. Nothing from there on was run.
#define CUTFILL_STANDING_ALTERED 2

// Its seals hold, but running it again gives another digest, or a record cannot be applied.
#define CUTFILL_STANDING_DIFFERS 3

// What a replay is run with.
typedef struct cutfill_replay_options {
    // The size of this struct, in bytes.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // The most ticks that it may run: 100,000,000.
    uint64_t max_ticks;
    // As for a collider: 0.
    uint64_t cache_bytes;
} cutfill_replay_options;

// How far a replay holds. Whether its players cheated is another matter.
typedef struct cutfill_verdict {
    // The tick that it has run to: where it differs, that of the first checkpoint that does.
    uint64_t tick;
    // The tick of the last checkpoint that agrees.
    uint64_t agreed;
    // How many checkpoints agree.
    uint64_t checkpoints;
    // How many offences there have been, taken or not.
    uint64_t offences;
    // The bytes whose seals hold.
    uint64_t bytes;
    // The outcome.
    cutfill_standing standing;
    // 0.
    uint32_t reserved;
} cutfill_verdict;

// Sets the defaults. `size` is `sizeof *options`.
void cutfill_replay_options_default(struct cutfill_replay_options *options, uint32_t size);

// One that has been fed nothing. `options`, the `limits` for its recipe, the match's `key` and the
// `assets` that its grids name may each be NULL.
cutfill_status cutfill_replay_new(const struct cutfill_replay_options *options,
                                  const struct cutfill_recipe_options *limits,
                                  const uint8_t *key,
                                  const struct cutfill_assets *assets,
                                  struct cutfill_replay **out,
                                  struct cutfill_error *error);

// No call may still be using it.
void cutfill_replay_free(struct cutfill_replay *replay);

// Gives it the next bytes of the file.
cutfill_status cutfill_replay_feed(struct cutfill_replay *replay,
                                   const void *bytes,
                                   uint64_t length,
                                   struct cutfill_error *error);

// Runs what it has been fed, but no further than the tick `until`: UINT64_MAX, to verify. It fails for
// what is no replay, is of a newer version, or passes a limit; all else is in the verdict.
cutfill_status cutfill_replay_run(struct cutfill_replay *replay,
                                  uint64_t until,
                                  struct cutfill_error *error);

// How far it holds, by what it has run.
cutfill_status cutfill_replay_verdict(const struct cutfill_replay *replay,
                                      struct cutfill_verdict *out,
                                      struct cutfill_error *error);

// The same in a line, with its cause.
cutfill_status cutfill_replay_verdict_text(const struct cutfill_replay *replay,
                                           char *out,
                                           uint64_t capacity,
                                           uint64_t *needed,
                                           struct cutfill_error *error);

// A copy of the simulation as far as it has run, once the file's setup has been.
cutfill_status cutfill_replay_simulation(const struct cutfill_replay *replay,
                                         struct cutfill_simulation **out,
                                         struct cutfill_error *error);

// As `cutfill_audit_take_offences`.
cutfill_status cutfill_replay_take_offences(struct cutfill_replay *replay,
                                            struct cutfill_offence *out,
                                            uint64_t capacity,
                                            uint64_t *needed,
                                            struct cutfill_error *error);

// The ticks of the game's own records in what the last run covered. `*needed` is as for text.
cutfill_status cutfill_replay_note_ticks(const struct cutfill_replay *replay,
                                         uint64_t *out,
                                         uint64_t capacity,
                                         uint64_t *needed,
                                         struct cutfill_error *error);

// The bytes of one of those. `*needed` is as for text.
cutfill_status cutfill_replay_note(const struct cutfill_replay *replay,
                                   uint32_t index,
                                   uint8_t *out,
                                   uint64_t capacity,
                                   uint64_t *needed,
                                   struct cutfill_error *error);

// =================================================================================================
// 26. A terrain's fingerprint
// =================================================================================================

// Statistics of a heightfield. Heights are in metres; shares run from 0 to 1.
typedef struct cutfill_stats {
    // The size of this struct, in bytes.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // The highest height less the lowest.
    double relief;
    // The mean height.
    double mean;
    // The standard deviation of the heights.
    double deviation;
    // The shares of the ground in the lowest, middle and highest third of the height range.
    double thirds[3];
    // The heights at ranks 0, 1/32, ... 1. As they are, they make a target for a `match` layer.
    double quantiles[33];
    // The shares with slopes up to 5, 15, 25, 35 and 45 degrees, and beyond.
    double slopes[6];
    // The share steeper than 35 degrees.
    double steep;
    // The share of the gentler ground that lies in its largest connected piece.
    double reachable;
    // Closed hollows at least 2% of the relief deep, per square kilometre.
    double pits;
    // Summits at least 2% of the relief above their saddle, per square kilometre.
    double hills;
} cutfill_stats;

// Prepares it to be filled. `size` is `sizeof *stats`.
void cutfill_stats_default(struct cutfill_stats *stats, uint32_t size);

// Measures a world on a grid of at least 2 by 2. `pool` may be NULL.
cutfill_status cutfill_world_stats(const struct cutfill_world *world,
                                   const struct cutfill_grid *grid,
                                   const struct cutfill_pool *pool,
                                   struct cutfill_stats *out,
                                   struct cutfill_error *error);

// Measures your own `count` heights, which are the samples of `grid`.
cutfill_status cutfill_heights_stats(const double *heights,
                                     uint64_t count,
                                     const struct cutfill_grid *grid,
                                     struct cutfill_stats *out,
                                     struct cutfill_error *error);

// =================================================================================================
// 27. Golden checks, so that they run on the device itself
// =================================================================================================

// Where the bits first differ. The error's message says the same, and what was found.
typedef struct cutfill_mismatch {
    // The sample's x, if `has_place` is 1.
    double x;
    // The sample's z, if `has_place` is 1.
    double z;
    // 1 if one sample can be named, else 0.
    cutfill_flag has_place;
    // The world's seed.
    uint32_t seed;
    // The layer's name, with a final NUL; empty if it is not a layer that differs.
    char layer[128];
    // The route's name, likewise.
    char route[128];
} cutfill_mismatch;

// Compares this build, on this CPU, with the built-in records of the JavaScript prototype.
// Returns `CUTFILL_MISMATCH` and fills `mismatch`, which may be NULL, if a bit differs.
cutfill_status cutfill_selftest(struct cutfill_mismatch *mismatch, struct cutfill_error *error);

// Writes a golden record, as text, of a recipe under each of `count` seeds (1 to 1,024).
cutfill_status cutfill_golden_record(const struct cutfill_recipe *recipe,
                                     const uint32_t *seeds,
                                     uint64_t count,
                                     char *out,
                                     uint64_t capacity,
                                     uint64_t *needed,
                                     struct cutfill_error *error);

// Checks a record of `length` bytes against `recipe`, or with NULL against the one it holds.
// Returns `CUTFILL_MISMATCH` and fills `mismatch`, which may be NULL, if a bit differs.
cutfill_status cutfill_golden_check(const void *record,
                                    uint64_t length,
                                    const struct cutfill_recipe *recipe,
                                    struct cutfill_mismatch *mismatch,
                                    struct cutfill_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CUTFILL_H */
