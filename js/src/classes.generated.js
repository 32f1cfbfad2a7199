// From ffi/src, by `cargo xtask generate`. Do not edit.

import { bytesOf, hexOf, sized } from './bytes.js';
import { scalar } from './codec.js';
import { readGrid } from './grid.js';
import { Handle, counted, groups } from './handle.js';

/** @import { Area, Arrival, CacheUse, Car, Challenge, Clock, CurveElements, Event, Finding, Floor, Footing, Input, Join, Marker, MeshOptions, MeshShape, Nearest, Offence, Placement, Platform, Price, RouteFigures, RouteShape, SceneShape, Shot, Sighting, Site, Space, Stats, Stretch, Surface, TrackPlace, TrackPose, Train, Transform, Turnout, TurnoutState, Verdict, WorldOptions } from './abi.generated.js' */
/** @import { Binding } from './binding.js' */
/** @import { Json } from './bytes.js' */
/** @import { GridKeys } from './grid.js' */
/** @import { World } from './world.js' */
/** @import { Route } from './route.js' */
/** @import { Mesh } from './mesh.js' */
/** @import { Scene } from './scene.js' */
/** @import { Simulation } from './simulation.js' */

/** The calls that need no handle. */
export class PlainCutfill {
  /** @param {Binding} binding */
  constructor(binding) {
    /** @protected */
    this.binding = binding;
  }

  /**
   * The height of the version-1 `planet` at x, z, for ever; NaN for bad input. It keeps no state and
   * allocates nothing, so every call may have a new seed. See cutfill_height in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @param {number} seed
   * @returns {number}
   */
  height(x, z, seed) {
    return this.binding.direct('cutfill_height', scalar('f64', x, 'x'), scalar('f64', z, 'z'), scalar('u32', seed, 'seed'));
  }

  /**
   * The asset in the bytes of a `.grid` file, with all those of `others`, which may be NULL. See
   * cutfill_assets_new in cutfill.h.
   * @param {Uint8Array | ArrayBuffer} file
   * @param {Assets} [others]
   * @returns {Assets}
   */
  assets(file, others) {
    const fileBytes = bytesOf(file, 'file');
    return this.binding.make('cutfill_assets_new', 'Assets', fileBytes, fileBytes.length, others);
  }

  /**
   * A built-in recipe, such as "planet" or "yamaai". See cutfill_recipe_new_preset in cutfill.h.
   * @param {string} name
   * @returns {Recipe}
   */
  preset(name) {
    return this.binding.make('cutfill_recipe_new_preset', 'Recipe', name);
  }

  /**
   * Reads the bytes of LandXML, or of a table of intersection points as CSV or xlsx. It opens no file.
   * `grades` is a table of grade points, and `markers` one of signals, stops, posts and platforms;
   * either may have a length of 0. `alignment` takes only that one, or names a table's route, and
   * `profile` takes that one instead of the first; either may be NULL. See cutfill_survey_new in
   * cutfill.h.
   * @param {Json} file
   * @param {Json} [grades]
   * @param {Json} [markers]
   * @param {string} [alignment]
   * @param {string} [profile]
   * @returns {Survey}
   */
  survey(file, grades = '', markers = '', alignment, profile) {
    const fileBytes = bytesOf(file, 'file');
    const gradesBytes = bytesOf(grades, 'grades');
    const markersBytes = bytesOf(markers, 'markers');
    return this.binding.make('cutfill_survey_new', 'Survey', fileBytes, fileBytes.length, gradesBytes, gradesBytes.length, markersBytes, markersBytes.length, alignment, profile);
  }

  /**
   * A built-in model: "cedar", "pine", "maple", "bamboo", "boulder", "cliff", "sleeper", "pole", "lamp",
   * "signal", "stop", "post" or "screen_door". Copy it with an origin of 0. Its shape may improve
   * between releases. See cutfill_mesh_new_model in cutfill.h.
   * @param {string} name
   * @param {number} [variant]
   * @returns {Mesh}
   */
  model(name, variant = 0) {
    return this.binding.make('cutfill_mesh_new_model', 'Mesh', name, variant);
  }

  /**
   * Reads JSON, or what `cutfill_change_bytes` wrote. A grid names one of `assets`, which may be NULL.
   * See cutfill_change_new in cutfill.h.
   * @param {Json} sent
   * @param {Assets} [assets]
   * @returns {Change}
   */
  change(sent, assets) {
    const sentBytes = bytesOf(sent, 'sent');
    return this.binding.make('cutfill_change_new', 'Change', sentBytes, sentBytes.length, assets);
  }

  /**
   * A crater at x, z. `rim` is how far its crest rises; with -1, a fifth of its depth. See
   * cutfill_change_new_crater in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @param {number} radius
   * @param {number} depth
   * @param {number} [rim]
   * @returns {Change}
   */
  crater(x, z, radius, depth, rim = -1) {
    return this.binding.make('cutfill_change_new_crater', 'Change', x, z, radius, depth, rim);
  }

  /**
   * A round stamp that levels the ground to x, y, z, and fades over `edge` metres. See
   * cutfill_change_new_pad in cutfill.h.
   * @param {ArrayLike<number>} position
   * @param {number} radius
   * @param {number} edge
   * @returns {Change}
   */
  pad(position, radius, edge) {
    return this.binding.make('cutfill_change_new_pad', 'Change', position[0], position[1], position[2], radius, edge);
  }

  /**
   * Measures your own `count` heights, which are the samples of `grid`. See cutfill_heights_stats in
   * cutfill.h.
   * @param {ArrayLike<number>} heights
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(heights, grid) {
    return this.binding.ask('cutfill_heights_stats', heights, groups(heights, 1, 'heights'), readGrid(grid)[0]);
  }
}

/** Rasters that recipes and changes name by their hashes. Each is held once, whatever uses it. */
export class Assets extends Handle {
  /**
   * Their hashes, a line each. See cutfill_assets_hashes in cutfill.h.
   * @returns {string[]}
   */
  hashes() {
    return this.binding.lines('cutfill_assets_hashes', this);
  }
}

/** A checked recipe, ready for any seed. */
export class Recipe extends Handle {
  /**
   * What is valid but probably not meant, a line each. Empty if there is nothing. See
   * cutfill_recipe_warnings in cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_recipe_warnings', this);
  }

  /**
   * The recipe with its base expanded and every key written out. It gives the same bits. See
   * cutfill_recipe_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_recipe_json', this);
  }

  /**
   * Writes 32 bytes that stand for what the recipe means, whatever its spelling and `meta`. See
   * cutfill_recipe_digest in cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_recipe_digest', 32, this));
  }

  /**
   * The world of a recipe and a seed. `options` may be NULL. See cutfill_world_new in cutfill.h.
   * @param {number} seed
   * @param {Partial<WorldOptions>} [options]
   * @returns {World}
   */
  world(seed, options) {
    return this.binding.make('cutfill_world_new', 'World', this, seed, options);
  }

  /**
   * Writes a golden record, as text, of a recipe under each of `count` seeds (1 to 1,024). See
   * cutfill_golden_record in cutfill.h.
   * @param {ArrayLike<number>} seeds
   * @returns {string}
   */
  recordGolden(seeds) {
    return this.binding.text('cutfill_golden_record', this, seeds, groups(seeds, 1, 'seeds'));
  }
}

/** The recipe that a surveyor's files give, and what was doubtful in them. */
export class Survey extends Handle {
  /**
   * JSON for `cutfill_recipe_new`, with a route for each line over level ground. See cutfill_survey_json
   * in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_survey_json', this);
  }

  /**
   * What was doubtful or left out, a line each. Empty if there is nothing. See cutfill_survey_warnings
   * in cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_survey_warnings', this);
  }
}

/** The land and the routes of one recipe and seed. */
export class PlainWorld extends Handle {
  /**
   * Its recipe, with all the changes that led to it. See cutfill_world_recipe in cutfill.h.
   * @returns {Recipe}
   */
  recipe() {
    return this.binding.make('cutfill_world_recipe', 'Recipe', this);
  }

  /**
   * The height at x, z. See cutfill_world_height in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_world_height', this, x, z);
  }

  /**
   * The height at x, z after each layer. `*needed` is their number, as for text. See
   * cutfill_world_layer_heights in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {Float64Array}
   */
  layerHeights(x, z) {
    return this.binding.list('cutfill_world_layer_heights', this, x, z);
  }

  /**
   * Writes three numbers: the unit normal at x, z, from the heights `step` metres to each side. See
   * cutfill_world_normal in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @param {number} step
   * @returns {number[]}
   */
  normal(x, z, step) {
    return Array.from(this.binding.array('cutfill_world_normal', 3, this, x, z, step));
  }

  /**
   * The height of a river's surface at x, z, and its depth. Where it is dry, `*level` is the ground's
   * height and `*depth` is 0. See cutfill_world_water in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {{ level: number, depth: number }}
   */
  water(x, z) {
    const [level, depth] = this.binding.askSeveral('cutfill_world_water', 2, this, x, z);
    return { level, depth };
  }

  /**
   * Its recipe with the base expanded, the routes' heights absolute and their sections listed. Under the
   * same seed, that gives the same bits without looking for bridges and tunnels. See
   * cutfill_world_resolved_json in cutfill.h.
   * @returns {string}
   */
  resolvedJson() {
    return this.binding.text('cutfill_world_resolved_json', this);
  }

  /**
   * The site of every cell that overlaps a rectangle, row by row, inside the site table or not. `layer`
   * is the id of a `plateaus` layer, or NULL for the first. `*needed` is as for text. See
   * cutfill_world_sites in cutfill.h.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @param {string} [layer]
   * @returns {Site[]}
   */
  sites(min, max, layer) {
    return this.binding.list('cutfill_world_sites', this, layer, min[0], min[1], max[0], max[1]);
  }

  /**
   * How many routes a world has. See cutfill_world_route_count in cutfill.h.
   * @returns {number}
   */
  routeCount() {
    return this.binding.ask('cutfill_world_route_count', this);
  }

  /**
   * The route called `name`, or with NULL the first. It stays valid when the world is freed. See
   * cutfill_route_new in cutfill.h.
   * @param {string} [name]
   * @returns {Route}
   */
  route(name) {
    return this.binding.make('cutfill_route_new', 'Route', this, name);
  }

  /**
   * As `cutfill_route_new`, by its place in the recipe, from 0. See cutfill_route_new_at in cutfill.h.
   * @param {number} index
   * @returns {Route}
   */
  routeAt(index) {
    return this.binding.make('cutfill_route_new_at', 'Route', this, index);
  }

  /**
   * Its turnouts, by their branches. `*needed` is their number, as for text. See cutfill_world_turnouts
   * in cutfill.h.
   * @returns {Turnout[]}
   */
  turnouts() {
    return this.binding.list('cutfill_world_turnouts', this);
  }

  /**
   * A turnout's name: its branch's and that one's end, as in "siding#start". See
   * cutfill_world_turnout_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  turnoutName(index) {
    return this.binding.text('cutfill_world_turnout_name', this, index);
  }

  /**
   * Where its tracks meet end to end. `*needed` is their number, as for text. See cutfill_world_joins in
   * cutfill.h.
   * @returns {Join[]}
   */
  joins() {
    return this.binding.list('cutfill_world_joins', this);
  }

  /**
   * Its platforms' edges, in the recipe's order. `*needed` is their number, as for text. See
   * cutfill_world_platforms in cutfill.h.
   * @returns {Platform[]}
   */
  platforms() {
    return this.binding.list('cutfill_world_platforms', this);
  }

  /**
   * The name of a platform's station. See cutfill_world_platform_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  platformName(index) {
    return this.binding.text('cutfill_world_platform_name', this, index);
  }

  /**
   * Its markers, in the recipe's order. `*needed` is their number, as for text. See
   * cutfill_world_markers in cutfill.h.
   * @returns {Marker[]}
   */
  markers() {
    return this.binding.list('cutfill_world_markers', this);
  }

  /**
   * A marker's name. See cutfill_world_marker_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  markerName(index) {
    return this.binding.text('cutfill_world_marker_name', this, index);
  }

  /**
   * Goes `distance` metres from a place. The `count` turnouts whose indices are in `reversed` lead to
   * their branches. What lies exactly at the arrival is left for the next walk. See cutfill_world_follow
   * in cutfill.h.
   * @param {Partial<TrackPlace>} from
   * @param {number} distance
   * @param {ArrayLike<number>} [reversed]
   * @returns {Arrival}
   */
  follow(from, distance, reversed = []) {
    return this.binding.ask('cutfill_world_follow', this, from, distance, reversed, groups(reversed, 1, 'reversed'));
  }

  /**
   * The ground of a grid, with normals, UVs and weights, and its tunnels cut out. Its first vertices are
   * the samples; some may be unused. `options` and `pool` may be NULL. See cutfill_mesh_new_ground in
   * cutfill.h.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   * @returns {Mesh}
   */
  ground(grid, options) {
    return this.binding.make('cutfill_mesh_new_ground', 'Mesh', this, readGrid(grid)[0], options, null);
  }

  /**
   * All that stands in an area: scatter, then things along routes. Its `min` edges are included and its
   * `max` edges are not, so tiles share nothing and miss nothing. `*needed` is their number, as for
   * text; asking for it takes as long as getting them. See cutfill_world_placements in cutfill.h.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @returns {Placement[]}
   */
  placements(min, max) {
    return this.binding.list('cutfill_world_placements', this, min[0], min[1], max[0], max[1]);
  }

  /**
   * How many groups and how many models a world's recipe places. See cutfill_world_placement_counts in
   * cutfill.h.
   * @returns {{ groups: number, models: number }}
   */
  placementCounts() {
    const [groups, models] = this.binding.askSeveral('cutfill_world_placement_counts', 2, this);
    return { groups, models };
  }

  /**
   * A `scatter`'s `id`, or else a name such as "scatter#1" or "main#along1". See
   * cutfill_world_group_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  groupName(index) {
    return this.binding.text('cutfill_world_group_name', this, index);
  }

  /**
   * A model's name: one for `cutfill_mesh_new_model`, or one of your own. See cutfill_world_model_name
   * in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  modelName(index) {
    return this.binding.text('cutfill_world_model_name', this, index);
  }

  /**
   * The lowest and the highest ground under a rectangle about x, z. Its length lies along x until it is
   * turned by `degrees`, as a stamp's. See cutfill_world_footing in cutfill.h.
   * @param {[number, number]} center
   * @param {[number, number]} size
   * @param {number} [degrees]
   * @returns {Footing}
   */
  footing(center, size, degrees = 0) {
    return this.binding.ask('cutfill_world_footing', this, center[0], center[1], size[0], size[1], degrees);
  }

  /**
   * All of one tile. Each piece of track, up to 32 m long, belongs to the tile that holds its middle, so
   * tiles side by side have everything once. `options` and `pool` may be NULL. See cutfill_scene_new in
   * cutfill.h.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   * @returns {Scene}
   */
  scene(grid, options) {
    return this.binding.make('cutfill_scene_new', 'Scene', this, readGrid(grid)[0], options, null);
  }

  /**
   * Checks every route against the finished ground, the other routes and its `limits`, and sweeps its
   * vehicle's envelope against the meshes that `options` give, with samples `step` metres apart. 0 and
   * NULL are as `cutfill check`. Findings are no failure: the status is `CUTFILL_OK` all the same. See
   * cutfill_report_new in cutfill.h.
   * @param {number} [step]
   * @param {Partial<MeshOptions>} [options]
   * @returns {Report}
   */
  report(step = 0, options) {
    return this.binding.make('cutfill_report_new', 'Report', this, step, options);
  }

  /**
   * The world after a change. It shares the data of `world`, which stays as it is and may be freed
   * first. See cutfill_world_new_changed in cutfill.h.
   * @param {Change} change
   * @returns {World}
   */
  changed(change) {
    return this.binding.make('cutfill_world_new_changed', 'World', this, change);
  }

  /**
   * The rectangles outside which no height, mesh or placement differs from the world that it was changed
   * from. Build each tile again that one touches, or comes within a step of. A route may also move
   * `cutfill_world_height_range`, unless the recipe has one. `*needed` is as for text. See
   * cutfill_world_changed_areas in cutfill.h.
   * @returns {Area[]}
   */
  changedAreas() {
    return this.binding.list('cutfill_world_changed_areas', this);
  }

  /**
   * Lays the route of a change on trial, to price it. The world stays as it is. See cutfill_proposal_new
   * in cutfill.h.
   * @param {Change} change
   * @returns {Proposal}
   */
  propose(change) {
    return this.binding.make('cutfill_proposal_new', 'Proposal', this, change);
  }

  /**
   * For the handshake: writes 32 bytes that stand for the recipe's version, its meaning and the seed.
   * See cutfill_world_digest in cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_world_digest', 32, this));
  }

  /**
   * Writes 32 bytes for each part of a challenge about `grid`, but for no more parts than it has
   * samples. `nonce` is 16 random bytes of the server's, new for each client. `*needed` is as for text.
   * See cutfill_world_answer in cutfill.h.
   * @param {GridKeys} grid
   * @param {Challenge} challenge
   * @param {string | Uint8Array} nonce
   * @returns {Uint8Array}
   */
  answer(grid, challenge, nonce) {
    return this.binding.list('cutfill_world_answer', this, readGrid(grid)[0], challenge, sized(nonce, 16, 'nonce'));
  }

  /**
   * The height of a client's triangles at x, z. `surface` may be NULL. For many, a collider is quicker.
   * See cutfill_world_surface_height in cutfill.h.
   * @param {Partial<Surface>} surface
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  surfaceHeight(surface, x, z) {
    return this.binding.ask('cutfill_world_surface_height', this, surface, x, z);
  }

  /**
   * At tick 0, with the recipe's `trains`, and with from 1 to 1,000 ticks a second. See
   * cutfill_simulation_new in cutfill.h.
   * @param {number} [rate]
   * @returns {Simulation}
   */
  simulation(rate = 60) {
    return this.binding.make('cutfill_simulation_new', 'Simulation', this, rate);
  }

  /**
   * The simulation of a snapshot, which must be of this world. See cutfill_simulation_new_restored in
   * cutfill.h.
   * @param {ArrayBuffer | Uint8Array} snapshot
   * @returns {Simulation}
   */
  restore(snapshot) {
    const snapshotBytes = bytesOf(snapshot, 'snapshot');
    return this.binding.make('cutfill_simulation_new_restored', 'Simulation', this, snapshotBytes, snapshotBytes.length);
  }

  /**
   * Measures a world on a grid of at least 2 by 2. `pool` may be NULL. See cutfill_world_stats in
   * cutfill.h.
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(grid) {
    return this.binding.ask('cutfill_world_stats', this, readGrid(grid)[0], null);
  }
}

/** A raster of heights, and where it lies. Eastings are x, and northings -z. */
export class Elevation extends Handle {
  /**
   * Takes `elevation` for a tile of `world` that was exported and sculpted, and gives what was added.
   * See cutfill_elevation_new_difference in cutfill.h.
   * @param {World} world
   * @returns {Elevation}
   */
  difference(world) {
    return this.binding.make('cutfill_elevation_new_difference', 'Elevation', this, world);
  }

  /**
   * The bytes of its `.grid` file, for `cutfill_assets_new`. `*needed` is their number, as for text. See
   * cutfill_elevation_asset in cutfill.h.
   * @returns {Uint8Array}
   */
  asset() {
    return this.binding.list('cutfill_elevation_asset', this);
  }

  /**
   * Its JSON as a layer, a patch or a change. See cutfill_elevation_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_elevation_json', this);
  }

  /**
   * A recipe's JSON with it for the ground, and the routes of the recipe `over` it, which may be NULL.
   * See cutfill_elevation_recipe in cutfill.h.
   * @param {string} [over]
   * @returns {string}
   */
  recipe(over) {
    return this.binding.text('cutfill_elevation_recipe', this, over);
  }

  /**
   * What was doubtful, a line each. Empty if there is nothing. See cutfill_elevation_warnings in
   * cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_elevation_warnings', this);
  }
}

/** A railway, a road or a path of one world. Its parameter s is metres from the start: along a spline, and in plan along any other. On a loop, distances wrap; on an open route they are clamped to its ends. */
export class PlainRoute extends Handle {
  /**
   * Its `name`, or else its occurrence among those without one, as in "route#1". See cutfill_route_name
   * in cutfill.h.
   * @returns {string}
   */
  name() {
    return this.binding.text('cutfill_route_name', this);
  }

  /**
   * Its length, its formation, and whether it is a loop. See cutfill_route_describe in cutfill.h.
   * @returns {RouteShape}
   */
  shape() {
    return this.binding.ask('cutfill_route_describe', this);
  }

  /**
   * Its stretches in order, from 0 to its length. `*needed` is their number, as for text. See
   * cutfill_route_sections in cutfill.h.
   * @returns {Stretch[]}
   */
  sections() {
    return this.binding.list('cutfill_route_sections', this);
  }

  /**
   * As `cutfill_route_nearest`, to x, z, whatever the height. See cutfill_route_nearest_in_plan in
   * cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {Nearest}
   */
  nearestInPlan(x, z) {
    return this.binding.ask('cutfill_route_nearest_in_plan', this, x, z);
  }

  /**
   * Every distance at which it has a chainage: none off the route or where a break skips it, and several
   * where breaks repeat it. `*needed` is their number, as for text. See cutfill_route_distances_at in
   * cutfill.h.
   * @param {number} chainage
   * @returns {Float64Array}
   */
  distancesAt(chainage) {
    return this.binding.list('cutfill_route_distances_at', this, chainage);
  }

  /**
   * The distances at which it passes the points of its `plan`, in order. `*needed` is their number, as
   * for text. See cutfill_route_via in cutfill.h.
   * @returns {Float64Array}
   */
  via() {
    return this.binding.list('cutfill_route_via', this);
  }

  /**
   * The curves of an `alignment` or a `plan`, in order; other routes have none. `*needed` is their
   * number, as for text. See cutfill_route_curves in cutfill.h.
   * @returns {CurveElements[]}
   */
  curves() {
    return this.binding.list('cutfill_route_curves', this);
  }

  /**
   * Of `count` distances, those that a polyline needs to pass within `tolerance` metres of all their
   * points in space. With a count of 0, they are each metre and each end of an element. `*needed` is
   * their number, as for text. See cutfill_route_simplify in cutfill.h.
   * @param {number} tolerance
   * @param {ArrayLike<number>} [at]
   * @returns {Float64Array}
   */
  simplify(tolerance, at = []) {
    return this.binding.list('cutfill_route_simplify', this, at, groups(at, 1, 'at'), tolerance);
  }

  /**
   * The pose at the distance `s`, facing the route's end, or with `backward` 1 its start. See
   * cutfill_route_pose in cutfill.h.
   * @param {number} s
   * @param {boolean} [backward]
   * @returns {TrackPose}
   */
  pose(s, backward = false) {
    return this.binding.ask('cutfill_route_pose', this, s, backward);
  }
}

/** Indexed triangles, held in f64 in the world's own space. */
export class PlainMesh extends Handle {
  /**
   * How large your arrays must be, and which it can fill. See cutfill_mesh_describe in cutfill.h.
   * @returns {MeshShape}
   */
  shape() {
    return this.binding.ask('cutfill_mesh_describe', this);
  }

  /**
   * What is left of a mesh outside a world's tunnels. Its vertices near the portals are at most
   * `portal_step` metres apart; give your scenes the same. See cutfill_mesh_new_clipped in cutfill.h.
   * @param {World} world
   * @param {number} portalStep
   * @returns {Mesh}
   */
  clipped(world, portalStep) {
    return this.binding.make('cutfill_mesh_new_clipped', 'Mesh', this, world, portalStep);
  }

  /**
   * What is left of a mesh outside a convex outline that is swept along a route, `from` one distance
   * `to` another. Its `count` corners are x, y, x, y and so on: metres to the right, and upward. See
   * cutfill_mesh_new_clipped_along in cutfill.h.
   * @param {Route} route
   * @param {ArrayLike<number>} outline
   * @param {number} from
   * @param {number} to
   * @returns {Mesh}
   */
  clippedAlong(route, outline, from, to) {
    return this.binding.make('cutfill_mesh_new_clipped_along', 'Mesh', this, route, outline, groups(outline, 2, 'outline'), from, to);
  }
}

/** Meshes, and instances of models. */
export class PlainScene extends Handle {
  /**
   * Its origin, and how many parts and placements it has. See cutfill_scene_describe in cutfill.h.
   * @returns {SceneShape}
   */
  shape() {
    return this.binding.ask('cutfill_scene_describe', this);
  }

  /**
   * The name of one of its parts, such as "rails". Those of the ground start with "terrain". See
   * cutfill_scene_part_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  partName(index) {
    return this.binding.text('cutfill_scene_part_name', this, index);
  }

  /**
   * The mesh of one of its parts. Nothing is copied, and it stays valid when the scene is freed. See
   * cutfill_mesh_new_part in cutfill.h.
   * @param {number} index
   * @returns {Mesh}
   */
  part(index) {
    return this.binding.make('cutfill_mesh_new_part', 'Mesh', this, index);
  }

  /**
   * What stands in it. `*needed` is their number, as for text. See cutfill_scene_placements in
   * cutfill.h.
   * @returns {Placement[]}
   */
  placements() {
    return this.binding.list('cutfill_scene_placements', this);
  }

  /**
   * The bytes of a .glb file. `*needed` is their number, as for text; asking for it takes as long as
   * getting them. Make the scene with `colors`, or its ground is white. See cutfill_scene_glb in
   * cutfill.h.
   * @returns {Uint8Array}
   */
  glb() {
    return this.binding.list('cutfill_scene_glb', this);
  }
}

/** What a check of a world's routes found. */
export class Report extends Handle {
  /**
   * Each route's figures, in the recipe's order. `*needed` is their number, as for text. See
   * cutfill_report_figures in cutfill.h.
   * @returns {RouteFigures[]}
   */
  figures() {
    return this.binding.list('cutfill_report_figures', this);
  }

  /**
   * The findings, by route and then by distance. `*needed` is their number, as for text. See
   * cutfill_report_findings in cutfill.h.
   * @returns {Finding[]}
   */
  findings() {
    return this.binding.list('cutfill_report_findings', this);
  }

  /**
   * The report as `cutfill check` prints it. Its wording may change. See cutfill_report_text in
   * cutfill.h.
   * @returns {string}
   */
  text() {
    return this.binding.text('cutfill_report_text', this);
  }
}

/** A patch to lay, or a route to add, replace, remove or split. */
export class Change extends Handle {
  /**
   * What to send: for a crater 18 to 42 bytes, and else its JSON. `*needed` is their number, as for
   * text. See cutfill_change_bytes in cutfill.h.
   * @returns {Uint8Array}
   */
  bytes() {
    return this.binding.list('cutfill_change_bytes', this);
  }

  /**
   * Its JSON, on one line. See cutfill_change_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_change_json', this);
  }
}

/** A route as a change would lay it. */
export class Proposal extends Handle {
  /**
   * Its route, with the curve and the sections that it would have: sample or sweep it to draw a ghost.
   * See cutfill_route_new_proposed in cutfill.h.
   * @returns {Route}
   */
  route() {
    return this.binding.make('cutfill_route_new_proposed', 'Route', this);
  }

  /**
   * Its cut and its fill. See cutfill_proposal_price in cutfill.h.
   * @returns {Price}
   */
  price() {
    return this.binding.ask('cutfill_proposal_price', this);
  }

  /**
   * What a report would find on it. This builds its meshes, so takes far longer than the price did.
   * `*needed` is their number, as for text. See cutfill_proposal_findings in cutfill.h.
   * @returns {Finding[]}
   */
  findings() {
    return this.binding.list('cutfill_proposal_findings', this);
  }
}

/** A world as a client collides with it: the ground's triangles with the tunnels cut out, and those of track, bridges, tunnels and platforms. It caches tiles, which never changes an answer. */
export class PlainCollider extends Handle {
  /**
   * Answers for `world` from now on. If one patch made that from the last, it keeps the tiles that are
   * out of the patch's reach. See cutfill_collider_move_to in cutfill.h.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_collider_move_to', this, world);
  }

  /**
   * As `cutfill_world_surface_height`. See cutfill_collider_height in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_collider_height', this, x, z);
  }

  /**
   * The first thing straight under a point, and whether that point is inside rock. To walk, ask from a
   * step above the feet. See cutfill_collider_floor in cutfill.h.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @returns {Floor}
   */
  floor(x, y, z) {
    return this.binding.ask('cutfill_collider_floor', this, x, y, z);
  }

  /**
   * What its cache holds. See cutfill_collider_cache_use in cutfill.h.
   * @returns {CacheUse}
   */
  cacheUse() {
    return this.binding.ask('cutfill_collider_cache_use', this);
  }
}

/** A world's trains and turnouts at one tick. The same inputs give the same bits everywhere. */
export class PlainSimulation extends Handle {
  /**
   * One that goes on as `simulation` would: to roll back to, or for another thread. See
   * cutfill_simulation_new_copy in cutfill.h.
   * @returns {Simulation}
   */
  copy() {
    return this.binding.make('cutfill_simulation_new_copy', 'Simulation', this);
  }

  /**
   * Takes an input, which bears on the next tick. Peers that apply the same at the same ticks, in the
   * same order, agree. One that is refused changes nothing. See cutfill_simulation_apply in cutfill.h.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_simulation_apply', this, input);
  }

  /**
   * An input that puts a train on the track. The JSON is that of an entry in a recipe's `trains`. `id`
   * may be NULL. See cutfill_simulation_add_train in cutfill.h.
   * @param {Json} json
   * @returns {number}
   */
  addTrain(json) {
    const jsonBytes = bytesOf(json, 'json');
    return this.binding.ask('cutfill_simulation_add_train', this, jsonBytes, jsonBytes.length);
  }

  /**
   * An input that goes on in another world. Trains stay where they are, and turnouts as they are set. It
   * is refused if the track under a train is gone. See cutfill_simulation_move_to in cutfill.h.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_simulation_move_to', this, world);
  }

  /**
   * As `cutfill_simulation_move_to`, to the world that a change makes of its own. See
   * cutfill_simulation_change in cutfill.h.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_simulation_change', this, change);
  }

  /**
   * Makes some ticks. `cutfill_simulation_events` then says what happened in them. See
   * cutfill_simulation_step in cutfill.h.
   * @param {number} [ticks]
   */
  step(ticks = 1) {
    this.binding.call('cutfill_simulation_step', this, ticks);
  }

  /**
   * Its tick, its time and its rate. See cutfill_simulation_clock in cutfill.h.
   * @returns {Clock}
   */
  clock() {
    return this.binding.ask('cutfill_simulation_clock', this);
  }

  /**
   * The world that it runs in now. It has no changed areas. See cutfill_simulation_world in cutfill.h.
   * @returns {World}
   */
  world() {
    return this.binding.make('cutfill_simulation_world', 'World', this);
  }

  /**
   * Writes 32 bytes that stand for all its state, its world's included. See cutfill_simulation_digest in
   * cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_simulation_digest', 32, this));
  }

  /**
   * All its state but its world, for a late joiner or a file. `*needed` is as for text. See
   * cutfill_simulation_snapshot in cutfill.h.
   * @returns {Uint8Array}
   */
  snapshot() {
    return this.binding.list('cutfill_simulation_snapshot', this);
  }

  /**
   * What happened in its last step, by tick and by train. `*needed` is their number, as for text. See
   * cutfill_simulation_events in cutfill.h.
   * @returns {Event[]}
   */
  events() {
    return this.binding.list('cutfill_simulation_events', this);
  }

  /**
   * Its trains, by their ids. `*needed` is their number, as for text. See cutfill_simulation_trains in
   * cutfill.h.
   * @returns {Train[]}
   */
  trains() {
    return this.binding.list('cutfill_simulation_trains', this);
  }

  /**
   * A train's `name`, or else one from its id: "train#1" for 0. See cutfill_simulation_train_name in
   * cutfill.h.
   * @param {number} train
   * @returns {string}
   */
  trainName(train) {
    return this.binding.text('cutfill_simulation_train_name', this, train);
  }

  /**
   * A train's cars, a `share` of the way from the last tick (0) to this one (1). They keep to the track
   * in between. `*needed` is their number, as for text. See cutfill_simulation_cars in cutfill.h.
   * @param {number} train
   * @param {number} [share]
   * @returns {Car[]}
   */
  cars(train, share = 1) {
    return this.binding.list('cutfill_simulation_cars', this, train, share);
  }

  /**
   * As `cutfill_simulation_cars`, in an engine's space, which may be NULL. Each car has three: its body,
   * its front bogie and its rear one. See cutfill_simulation_car_transforms in cutfill.h.
   * @param {number} train
   * @param {number} [share]
   * @param {Partial<Space>} [space]
   * @returns {Transform[]}
   */
  carTransforms(train, share = 1, space) {
    return this.binding.list('cutfill_simulation_car_transforms', this, train, share, space);
  }

  /**
   * Each of the world's turnouts, with its blades at a `share` as for cars. `*needed` is as for text.
   * See cutfill_simulation_turnouts in cutfill.h.
   * @param {number} [share]
   * @returns {TurnoutState[]}
   */
  turnouts(share = 1) {
    return this.binding.list('cutfill_simulation_turnouts', this, share);
  }

  /**
   * For each of the world's markers, 1 if it is a signal at red: a train is on the track from it to the
   * next that faces the same way. `*needed` is as for text. See cutfill_simulation_signals in cutfill.h.
   * @returns {boolean[]}
   */
  signals() {
    return this.binding.list('cutfill_simulation_signals', this);
  }

  /**
   * For each of the world's platforms, how far its doors are open, at a `share` as for cars. `*needed`
   * is as for text. See cutfill_simulation_platform_doors in cutfill.h.
   * @param {number} [share]
   * @returns {Float64Array}
   */
  platformDoors(share = 1) {
    return this.binding.list('cutfill_simulation_platform_doors', this, share);
  }
}

/** Judges any number of players as their positions and shots come in. It keeps a few numbers for each. */
export class Audit extends Handle {
  /**
   * Judges `count` positions, and the way to each from its player's last. After a failure, those before
   * the one that the message names have been judged. See cutfill_audit_sightings in cutfill.h.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_audit_sightings', this, ...counted(sightings));
  }

  /**
   * Likewise, whether shots went through rock. Structures hide nobody from it. See cutfill_audit_shots
   * in cutfill.h.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_audit_shots', this, ...counted(shots));
  }

  /**
   * Likewise, the rows of a CSV file as `cutfill audit` takes it. Players that have names are numbered
   * from 2^31, in the order in which they appear. See cutfill_audit_csv in cutfill.h.
   * @param {string | Uint8Array} file
   */
  csv(file) {
    const fileBytes = bytesOf(file, 'file');
    this.binding.call('cutfill_audit_csv', this, fileBytes, fileBytes.length);
  }

  /**
   * Judges in `world` from `time` on. Around that time, and where it differs, players may have either.
   * Give it each world of a chain of changes: one that is not the next differs everywhere. See
   * cutfill_audit_move_to in cutfill.h.
   * @param {World} world
   * @param {number} time
   */
  moveTo(world, time) {
    this.binding.call('cutfill_audit_move_to', this, world, time);
  }

  /**
   * Drops what it keeps of a player who has left. See cutfill_audit_forget in cutfill.h.
   * @param {number} player
   */
  forget(player) {
    this.binding.call('cutfill_audit_forget', this, player);
  }

  /**
   * Takes all that it has found, in order. `*needed` is their number, as for text; unless they fit, none
   * is taken. Do so now and then, or they pile up. See cutfill_audit_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_audit_take_offences', this);
  }
}

/** A simulation, an audit that follows its world, and a replay of all that they are told. What is refused is not recorded. */
export class Match extends Handle {
  /**
   * A copy of its simulation as it is now, with the events of its last step. See
   * cutfill_match_simulation in cutfill.h.
   * @returns {Simulation}
   */
  simulation() {
    return this.binding.make('cutfill_match_simulation', 'Simulation', this);
  }

  /**
   * As `cutfill_simulation_apply`. See cutfill_match_apply in cutfill.h.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_match_apply', this, input);
  }

  /**
   * As `cutfill_simulation_add_train`. See cutfill_match_add_train in cutfill.h.
   * @param {Json} json
   * @returns {number}
   */
  addTrain(json) {
    const jsonBytes = bytesOf(json, 'json');
    return this.binding.ask('cutfill_match_add_train', this, jsonBytes, jsonBytes.length);
  }

  /**
   * As `cutfill_simulation_change`. See cutfill_match_change in cutfill.h.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_match_change', this, change);
  }

  /**
   * As `cutfill_simulation_step`. See cutfill_match_step in cutfill.h.
   * @param {number} [ticks]
   */
  step(ticks = 1) {
    this.binding.call('cutfill_match_step', this, ticks);
  }

  /**
   * As `cutfill_audit_sightings`. Times are the simulation's, and at most the policy's latency ahead of
   * it. See cutfill_match_sightings in cutfill.h.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_match_sightings', this, ...counted(sightings));
  }

  /**
   * As `cutfill_audit_shots`. See cutfill_match_shots in cutfill.h.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_match_shots', this, ...counted(shots));
  }

  /**
   * Judges the 32 bytes of a player's `cutfill_simulation_digest` at one of the last 1,024 checkpoints,
   * taken before that tick's inputs. A wrong one is an offence. `is_right` may be NULL. See
   * cutfill_match_claim in cutfill.h.
   * @param {number} player
   * @param {number} tick
   * @param {string | Uint8Array} digest
   * @returns {boolean}
   */
  claim(player, tick, digest) {
    return this.binding.ask('cutfill_match_claim', this, player, tick, sized(digest, 32, 'digest'));
  }

  /**
   * Keeps up to 16 MiB of the game's own, which a replay gives back at this tick. See cutfill_match_note
   * in cutfill.h.
   * @param {Json} note
   */
  note(note) {
    const noteBytes = bytesOf(note, 'note');
    this.binding.call('cutfill_match_note', this, noteBytes, noteBytes.length);
  }

  /**
   * Ends the replay. Without this, it counts as cut short. See cutfill_match_finish in cutfill.h.
   */
  finish() {
    this.binding.call('cutfill_match_finish', this);
  }

  /**
   * As `cutfill_audit_take_offences`. See cutfill_match_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_match_take_offences', this);
  }

  /**
   * Likewise takes the next bytes of the replay, to append to a file. They come at each checkpoint. See
   * cutfill_match_take_bytes in cutfill.h.
   * @returns {Uint8Array}
   */
  takeBytes() {
    return this.binding.list('cutfill_match_take_bytes', this);
  }
}

/** A match, run again from its file, audit included. Feed it the file in pieces of any size and run it as you go; its memory then does not grow with the file. */
export class PlainReplay extends Handle {
  /**
   * Gives it the next bytes of the file. See cutfill_replay_feed in cutfill.h.
   * @param {Uint8Array | ArrayBuffer} piece
   */
  feed(piece) {
    const pieceBytes = bytesOf(piece, 'piece');
    this.binding.call('cutfill_replay_feed', this, pieceBytes, pieceBytes.length);
  }

  /**
   * Runs what it has been fed, but no further than the tick `until`: UINT64_MAX, to verify. It fails for
   * what is no replay, is of a newer version, or passes a limit; all else is in the verdict. See
   * cutfill_replay_run in cutfill.h.
   * @param {number} [until]
   */
  run(until = Number.MAX_SAFE_INTEGER) {
    this.binding.call('cutfill_replay_run', this, until);
  }

  /**
   * How far it holds, by what it has run. See cutfill_replay_verdict in cutfill.h.
   * @returns {Verdict}
   */
  verdict() {
    return this.binding.ask('cutfill_replay_verdict', this);
  }

  /**
   * The same in a line, with its cause. See cutfill_replay_verdict_text in cutfill.h.
   * @returns {string}
   */
  verdictText() {
    return this.binding.text('cutfill_replay_verdict_text', this);
  }

  /**
   * A copy of the simulation as far as it has run, once the file's setup has been. See
   * cutfill_replay_simulation in cutfill.h.
   * @returns {Simulation}
   */
  simulation() {
    return this.binding.make('cutfill_replay_simulation', 'Simulation', this);
  }

  /**
   * As `cutfill_audit_take_offences`. See cutfill_replay_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_replay_take_offences', this);
  }

  /**
   * The ticks of the game's own records in what the last run covered. `*needed` is as for text. See
   * cutfill_replay_note_ticks in cutfill.h.
   * @returns {number[]}
   */
  noteTicks() {
    return this.binding.list('cutfill_replay_note_ticks', this);
  }

  /**
   * The bytes of one of those. `*needed` is as for text. See cutfill_replay_note in cutfill.h.
   * @param {number} index
   * @returns {Uint8Array}
   */
  note(index) {
    return this.binding.list('cutfill_replay_note', this, index);
  }
}
