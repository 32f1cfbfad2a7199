// From ffi/src, by `cargo xtask generate`. Do not edit.

import { bytesOf, hexOf, sized } from './bytes.js';
import { scalar } from './codec.js';
import { readGrid } from './grid.js';
import { Handle, counted, groups } from './handle.js';

/** @import { Area, Arrival, CacheUse, Car, CarDesign, Challenge, Clock, Culvert, CurveElements, DrawnSite, ElevationOptions, Entrance, Event, Finding, Floor, Flow, Footing, GraphEdge, GraphNode, Input, Join, JunctionRoute, LandCache, LanePoint, Leak, Marker, MeshOptions, MeshShape, Nearest, ObjectPose, Offence, PathStep, PlaceOptions, Placement, Platform, Policy, Price, Progress, RecipeOptions, RiverPoint, RouteFigures, RouteShape, SceneShape, Shot, Sighting, Site, Space, Stats, Stretch, Subject, Surface, TrackPlace, TrackPose, Train, Transform, Travel, Turnout, TurnoutState, Verdict, WorldOptions } from './abi.generated.js' */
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
   * Returns the height in metres of the built-in `planet` (recipe version 1) at `x`, `z` under `seed`,
   * or NaN if a coordinate is NaN or beyond +-1e9 m. No release will change the result. The function
   * keeps no state and allocates nothing, so every call may have another seed. See cutfill_height in
   * cutfill.h.
   * @param {number} x
   * @param {number} z
   * @param {number} seed
   * @returns {number}
   */
  height(x, z, seed) {
    return this.binding.direct('cutfill_height', scalar('f64', x, 'x'), scalar('f64', z, 'z'), scalar('u32', seed, 'seed'));
  }

  /**
   * Makes the built-in recipe called `name`, such as "planet" or "yamaai". See cutfill_recipe_new_preset
   * in cutfill.h.
   * @param {string} name
   * @returns {Recipe}
   */
  preset(name) {
    return this.binding.make('cutfill_recipe_new_preset', 'Recipe', name);
  }

  /**
   * Makes a budget with the `max_effort` and the `max_memory` of `options`. See cutfill_budget_new in
   * cutfill.h.
   * @param {Partial<RecipeOptions>} [options]
   * @returns {Budget}
   */
  budget(options) {
    return this.binding.make('cutfill_budget_new', 'Budget', options);
  }

  /**
   * Makes the mesh of the built-in model called `name`: "cedar", "pine", "maple", "bamboo", "palm",
   * "cactus", "shrub", "fern", "grass", "flower", "boulder", "cliff", "sleeper", "pole", "lamp",
   * "signal", "stop", "post" or "screen_door". A placement's `variant` chooses one of its looks. The
   * model stands at 0, 0, 0, so copy it in a space with that origin. Its shape may improve between
   * releases. See cutfill_mesh_new_model in cutfill.h.
   * @param {string} name
   * @param {number} [variant]
   * @returns {Mesh}
   */
  model(name, variant = 0) {
    return this.binding.make('cutfill_mesh_new_model', 'Mesh', name, variant);
  }

  /**
   * Reads a change from its JSON, or from the bytes that a peer sent for it. docs/changes.md describes
   * the JSON. A `grid` change takes its heights from `assets`. See cutfill_change_new in cutfill.h.
   * @param {Json} sent
   * @param {Assets} [assets]
   * @returns {Change}
   */
  change(sent, assets) {
    const sentBytes = bytesOf(sent, 'sent');
    return this.binding.make('cutfill_change_new', 'Change', sentBytes, sentBytes.length, assets);
  }

  /**
   * Makes a change that digs a crater at `x`, `z`. `radius` reaches to the crest, `depth` is the depth
   * in the middle, and `rim` is how far the crest rises, all in metres. A `rim` of -1 means a fifth of
   * the depth. See cutfill_change_new_crater in cutfill.h.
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
   * Makes a change that levels the ground to the height `y` within `radius` metres of `x`, `z`. The pad
   * blends into the ground around it over another `edge` metres. See cutfill_change_new_pad in
   * cutfill.h.
   * @param {ArrayLike<number>} position
   * @param {number} radius
   * @param {number} edge
   * @returns {Change}
   */
  pad(position, radius, edge) {
    return this.binding.make('cutfill_change_new_pad', 'Change', position[0], position[1], position[2], radius, edge);
  }

  /**
   * Reads the bytes of a `.grid` file, and makes a set that holds that asset and all those of `others`.
   * To load several files, pass each set as the `others` of the next. See cutfill_assets_new in
   * cutfill.h.
   * @param {Uint8Array | ArrayBuffer} file
   * @param {Assets} [others]
   * @returns {Assets}
   */
  assets(file, others) {
    const fileBytes = bytesOf(file, 'file');
    return this.binding.make('cutfill_assets_new', 'Assets', fileBytes, fileBytes.length, others);
  }

  /**
   * Reads surveyed lines from the bytes of LandXML, or of a table of intersection points in CSV or xlsx.
   * `grades` is an optional table of grade points, and `markers` an optional table of signals, stops,
   * posts and platforms. `alignment` selects one alignment of LandXML, or gives a table's route its
   * name. `profile` selects one of an alignment's profiles. Needs a build with the feature `import`. See
   * cutfill_survey_new in cutfill.h.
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
   * Makes a place that has no files yet. See cutfill_place_new in cutfill.h.
   * @returns {Place}
   */
  place() {
    return this.binding.make('cutfill_place_new', 'Place');
  }

  /**
   * Makes a solid box, with its whole size along x, y and z in metres. See cutfill_shape_new_box in
   * cutfill.h.
   * @param {number} width
   * @param {number} height
   * @param {number} depth
   * @returns {Shape}
   */
  boxShape(width, height, depth) {
    return this.binding.make('cutfill_shape_new_box', 'Shape', width, height, depth);
  }

  /**
   * Makes a box that is cut out of the ground, as for a cellar, with its whole size along x, y and z in
   * metres. Where it lies in rock, its faces are a floor, walls and a ceiling. See
   * cutfill_shape_new_hollow in cutfill.h.
   * @param {number} width
   * @param {number} height
   * @param {number} depth
   * @returns {Shape}
   */
  hollowShape(width, height, depth) {
    return this.binding.make('cutfill_shape_new_hollow', 'Shape', width, height, depth);
  }

  /**
   * Makes a solid capsule along y. Its `height` includes its round ends, so with twice the `radius` it
   * is a ball. See cutfill_shape_new_capsule in cutfill.h.
   * @param {number} radius
   * @param {number} height
   * @returns {Shape}
   */
  capsuleShape(radius, height) {
    return this.binding.make('cutfill_shape_new_capsule', 'Shape', radius, height);
  }

  /**
   * Makes a shape of up to 1,048,576 triangles, each of three indices into `positions`. Both of their
   * sides are solid. A mesh need not be closed, and has no inside. See cutfill_shape_new_mesh in
   * cutfill.h.
   * @param {ArrayLike<number>} positions
   * @param {ArrayLike<number>} triangles
   * @returns {Shape}
   */
  meshShape(positions, triangles) {
    return this.binding.make('cutfill_shape_new_mesh', 'Shape', positions, groups(positions, 3, 'positions'), triangles, groups(triangles, 3, 'triangles'));
  }

  /**
   * Makes an empty list of cues. It can be filled and given any number of times. See cutfill_cues_new in
   * cutfill.h.
   * @returns {Cues}
   */
  cues() {
    return this.binding.make('cutfill_cues_new', 'Cues');
  }

  /**
   * Measures the statistics of your own heights in metres. They are the samples of `grid` row by row,
   * and the grid has at least 2 samples a side. See cutfill_heights_stats in cutfill.h.
   * @param {ArrayLike<number>} heights
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(heights, grid) {
    return this.binding.ask('cutfill_heights_stats', heights, groups(heights, 1, 'heights'), readGrid(grid)[0]);
  }
}

/** A recipe that has been read and checked. It can make a world for any seed. */
export class Recipe extends Handle {
  /**
   * Gets warnings about what is valid in a recipe but probably not meant, one to a line. The text is
   * empty if there are none. See cutfill_recipe_warnings in cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_recipe_warnings', this);
  }

  /**
   * Gets a recipe as JSON, with its base expanded and every key written out. That JSON gives the same
   * bits as the original. See cutfill_recipe_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_recipe_json', this);
  }

  /**
   * Gets a 32-byte digest of what a recipe means. Spelling, `meta` and keys that are at their defaults
   * make no difference to it. See cutfill_recipe_digest in cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_recipe_digest', 32, this));
  }

  /**
   * Makes the world of a recipe under `seed`, and lays its routes. The call fails if the ground of this
   * seed has no room for a planned route or for the recipe's objectives. See cutfill_world_new in
   * cutfill.h.
   * @param {number} seed
   * @param {Partial<WorldOptions>} [options]
   * @returns {World}
   */
  world(seed, options) {
    return this.binding.make('cutfill_world_new', 'World', this, seed, options);
  }

  /**
   * Makes a copy of a recipe whose worlds all draw on `budget`, so that their making can be followed and
   * cancelled. Otherwise each world has a new budget, from the recipe's limits. See
   * cutfill_recipe_with_budget in cutfill.h.
   * @param {Budget} budget
   * @returns {Recipe}
   */
  withBudget(budget) {
    return this.binding.make('cutfill_recipe_with_budget', 'Recipe', this, budget);
  }

  /**
   * Finds where a longitude and a latitude in WGS 84 lie in an imported recipe. See
   * cutfill_recipe_locate in cutfill.h.
   * @param {number} longitude
   * @param {number} latitude
   * @returns {{ x: number, z: number }}
   */
  locate(longitude, latitude) {
    const [x, z] = this.binding.askSeveral('cutfill_recipe_locate', 2, this, longitude, latitude);
    return { x, z };
  }

  /**
   * Finds where on Earth the place `x`, `z` of an imported recipe lies. See cutfill_recipe_degrees in
   * cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {{ longitude: number, latitude: number }}
   */
  degrees(x, z) {
    const [longitude, latitude] = this.binding.askSeveral('cutfill_recipe_degrees', 2, this, x, z);
    return { longitude, latitude };
  }

  /**
   * Makes a golden record of a recipe under each of 1 to 1,024 seeds, as JSON to keep in a file. See
   * cutfill_golden_record in cutfill.h.
   * @param {ArrayLike<number>} seeds
   * @returns {string}
   */
  recordGolden(seeds) {
    return this.binding.text('cutfill_golden_record', this, seeds, groups(seeds, 1, 'seeds'));
  }
}

/** The land and the routes of one recipe and seed. */
export class PlainWorld extends Handle {
  /**
   * Gets the recipe of a world, including all the changes that led to the world. With the same seed,
   * that recipe gives the same world. See cutfill_world_recipe in cutfill.h.
   * @returns {Recipe}
   */
  recipe() {
    return this.binding.make('cutfill_world_recipe', 'Recipe', this);
  }

  /**
   * Gets the x and z to put at an engine's origin, as imported places lie thousands of kilometres out.
   * That is the middle of the world's routes, or without routes of its `grid` layers. If those come
   * within 16 km of 0, 0, it is 0, 0. See cutfill_world_local_origin in cutfill.h.
   * @returns {{ x: number, z: number }}
   */
  localOrigin() {
    const [x, z] = this.binding.askSeveral('cutfill_world_local_origin', 2, this);
    return { x, z };
  }

  /**
   * Gets the height of the ground at `x`, `z`, in metres. See cutfill_world_height in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_world_height', this, x, z);
  }

  /**
   * Gets the height at `x`, `z` after each layer in turn, in metres, to show how the ground is built up.
   * The earthworks of routes count as one layer, and so do all the patches. See
   * cutfill_world_layer_heights in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {Float64Array}
   */
  layerHeights(x, z) {
    return this.binding.list('cutfill_world_layer_heights', this, x, z);
  }

  /**
   * Gets the unit normal of the ground at `x`, `z`, from the heights `step` metres to each side. `step`
   * must be positive. See cutfill_world_normal in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @param {number} step
   * @returns {number[]}
   */
  normal(x, z, step) {
    return Array.from(this.binding.array('cutfill_world_normal', 3, this, x, z, step));
  }

  /**
   * Gets the height of a river's surface at `x`, `z` and the depth of the water there, in metres. Where
   * the ground is dry, the level is the ground's height and the depth is 0. See cutfill_world_water in
   * cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {{ level: number, depth: number }}
   */
  water(x, z) {
    const [level, depth] = this.binding.askSeveral('cutfill_world_water', 2, this, x, z);
    return { level, depth };
  }

  /**
   * Gets a world's recipe as JSON with everything settled that depends on the seed: plans become
   * alignments, the heights of routes become absolute, and bridges and tunnels are listed. Under the
   * same seed, that JSON gives the same bits without any search. See cutfill_world_resolved_json in
   * cutfill.h.
   * @returns {string}
   */
  resolvedJson() {
    return this.binding.text('cutfill_world_resolved_json', this);
  }

  /**
   * Gets the site of every cell of a `plateaus` layer that overlaps a rectangle, row by row. The
   * rectangle runs from `min_x`, `min_z` to `max_x`, `max_z` in metres, and spans at most 4,096 cells a
   * side. It need not lie inside the site table. See cutfill_world_sites in cutfill.h.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @param {string} [layer]
   * @returns {Site[]}
   */
  sites(min, max, layer) {
    return this.binding.list('cutfill_world_sites', this, layer, min[0], min[1], max[0], max[1]);
  }

  /**
   * Makes a copy of a world that draws on `budget` from now on: for one request, or for one thread. See
   * cutfill_world_with_budget in cutfill.h.
   * @param {Budget} budget
   * @returns {World}
   */
  withBudget(budget) {
    return this.binding.make('cutfill_world_with_budget', 'World', this, budget);
  }

  /**
   * Gets the budget that a world draws on, with all that is made from it. See cutfill_world_budget in
   * cutfill.h.
   * @returns {Budget}
   */
  budget() {
    return this.binding.make('cutfill_world_budget', 'Budget', this);
  }

  /**
   * Gets the points of the rivers that drain at least `least_area` square kilometres within a rectangle.
   * A river's points follow each other downstream, from where it first enters the rectangle to where it
   * last leaves, and their level never rises. A world without a `drainage` layer has none. See
   * cutfill_world_rivers in cutfill.h.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @param {number} [leastArea]
   * @returns {RiverPoint[]}
   */
  rivers(min, max, leastArea = 0) {
    return this.binding.list('cutfill_world_rivers', this, min[0], min[1], max[0], max[1], leastArea);
  }

  /**
   * Gets the way that the water at `x`, `z` flows. See cutfill_world_flow in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {Flow}
   */
  flow(x, z) {
    return this.binding.ask('cutfill_world_flow', this, x, z);
  }

  /**
   * Gets the places where open track passes over a stream, by route and distance. See
   * cutfill_world_culverts in cutfill.h.
   * @returns {Culvert[]}
   */
  culverts() {
    return this.binding.list('cutfill_world_culverts', this);
  }

  /**
   * Makes a world that shows another's land from afar, for wide maps and far horizons. It has the same
   * rivers, but only the coarsest gullies, and no sites, routes, scatter or patches. It is approximate,
   * and a later release may change it. See cutfill_world_overview in cutfill.h.
   * @returns {World}
   */
  overview() {
    return this.binding.make('cutfill_world_overview', 'World', this);
  }

  /**
   * Sets how many bytes of solved land a world keeps: 128 MB at first. Its overviews, and the worlds
   * that are changed from it, share that cache. The size changes the speed, never the bits. Other
   * threads may be using the world. See cutfill_world_set_cache_size in cutfill.h.
   * @param {number} bytes
   */
  setCacheSize(bytes) {
    this.binding.call('cutfill_world_set_cache_size', this, bytes);
  }

  /**
   * Gets how full that cache is. Without a `drainage` layer, all is 0. See cutfill_world_land_cache in
   * cutfill.h.
   * @returns {LandCache}
   */
  landCache() {
    return this.binding.ask('cutfill_world_land_cache', this);
  }

  /**
   * Gets the number of routes in a world. See cutfill_world_route_count in cutfill.h.
   * @returns {number}
   */
  routeCount() {
    return this.binding.ask('cutfill_world_route_count', this);
  }

  /**
   * Gets a world's route by its name. The route stays valid when the world is freed. See
   * cutfill_route_new in cutfill.h.
   * @param {string} [name]
   * @returns {Route}
   */
  route(name) {
    return this.binding.make('cutfill_route_new', 'Route', this, name);
  }

  /**
   * Gets a world's route by its `index` in the recipe, counted from 0. The route stays valid when the
   * world is freed. See cutfill_route_new_at in cutfill.h.
   * @param {number} index
   * @returns {Route}
   */
  routeAt(index) {
    return this.binding.make('cutfill_route_new_at', 'Route', this, index);
  }

  /**
   * Gets the turnouts of a world, in the order of their branches. The turnout at a branch's start comes
   * before the one at its end. See cutfill_world_turnouts in cutfill.h.
   * @returns {Turnout[]}
   */
  turnouts() {
    return this.binding.list('cutfill_world_turnouts', this);
  }

  /**
   * Gets the name of the turnout at `index`. The name gives the branch and which end of it meets the
   * through track, as in "siding#start". See cutfill_world_turnout_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  turnoutName(index) {
    return this.binding.text('cutfill_world_turnout_name', this, index);
  }

  /**
   * Gets the places where two tracks of a world meet end to end. See cutfill_world_joins in cutfill.h.
   * @returns {Join[]}
   */
  joins() {
    return this.binding.list('cutfill_world_joins', this);
  }

  /**
   * Gets the platform edges of a world, in the recipe's order. See cutfill_world_platforms in cutfill.h.
   * @returns {Platform[]}
   */
  platforms() {
    return this.binding.list('cutfill_world_platforms', this);
  }

  /**
   * Gets the name of the station to which the platform edge at `index` belongs. See
   * cutfill_world_platform_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  platformName(index) {
    return this.binding.text('cutfill_world_platform_name', this, index);
  }

  /**
   * Gets the signals, stops and posts of a world, in the recipe's order. See cutfill_world_markers in
   * cutfill.h.
   * @returns {Marker[]}
   */
  markers() {
    return this.binding.list('cutfill_world_markers', this);
  }

  /**
   * Gets the name of the marker at `index`. See cutfill_world_marker_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  markerName(index) {
    return this.binding.text('cutfill_world_marker_name', this, index);
  }

  /**
   * Walks `distance` metres along the tracks, through joins and turnouts, and tells where the walk ends.
   * The turnouts listed in `reversed` lead to their branches, and all others are normal. A join or a
   * turnout exactly at the end of the walk is left for the next walk. See cutfill_world_follow in
   * cutfill.h.
   * @param {Partial<TrackPlace>} from
   * @param {number} distance
   * @param {ArrayLike<number>} [reversed]
   * @returns {Arrival}
   */
  follow(from, distance, reversed = []) {
    return this.binding.ask('cutfill_world_follow', this, from, distance, reversed, groups(reversed, 1, 'reversed'));
  }

  /**
   * Gets the sites of all of a world's `objectives` layers, layer by layer. See
   * cutfill_world_drawn_sites in cutfill.h.
   * @returns {DrawnSite[]}
   */
  drawnSites() {
    return this.binding.list('cutfill_world_drawn_sites', this);
  }

  /**
   * Gets the names of those sites, a line each. Each is its layer's name and its index there, as in
   * "towns-0". See cutfill_world_drawn_site_names in cutfill.h.
   * @returns {string[]}
   */
  drawnSiteNames() {
    return this.binding.lines('cutfill_world_drawn_site_names', this);
  }

  /**
   * Gets the entrances of those sites, site by site. See cutfill_world_entrances in cutfill.h.
   * @returns {Entrance[]}
   */
  entrances() {
    return this.binding.list('cutfill_world_entrances', this);
  }

  /**
   * Gets the routes of each of a world's junctions, junction by junction. The first of each is the
   * earliest, and the others are bent to lie in its surface. A world of version 1 has no junctions. See
   * cutfill_world_junctions in cutfill.h.
   * @returns {JunctionRoute[]}
   */
  junctions() {
    return this.binding.list('cutfill_world_junctions', this);
  }

  /**
   * Gets what had to be eased, or drawn again, for this seed to have a world, a line each. See
   * cutfill_world_notes in cutfill.h.
   * @returns {string[]}
   */
  notes() {
    return this.binding.lines('cutfill_world_notes', this);
  }

  /**
   * Makes the graph of a world. See cutfill_graph_new in cutfill.h.
   * @returns {Graph}
   */
  graph() {
    return this.binding.make('cutfill_graph_new', 'Graph', this);
  }

  /**
   * Checks every route of a world against the finished ground, the other routes and its `limits`. It
   * also checks that a vehicle passes all the meshes that `options` would give with samples `step`
   * metres apart. A `step` of 0 takes the recipe's diorama, or else 0.5 m, or 1 m for over 2 km of
   * routes. Faults do not make the call fail: they are the report's findings. See cutfill_report_new in
   * cutfill.h.
   * @param {number} [step]
   * @param {Partial<MeshOptions>} [options]
   * @returns {Report}
   */
  report(step = 0, options) {
    return this.binding.make('cutfill_report_new', 'Report', this, step, options);
  }

  /**
   * Makes the ground mesh of `grid`, with normals, UVs and weights, and by default with tunnels cut out.
   * The first vertices are the grid's samples, row by row; those that were cut away stay in the list,
   * unused. See cutfill_mesh_new_ground in cutfill.h.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   * @returns {Mesh}
   */
  ground(grid, options) {
    return this.binding.make('cutfill_mesh_new_ground', 'Mesh', this, readGrid(grid)[0], options, null);
  }

  /**
   * Gets the names of a world's fields, a line each: the built-in ones, and then the recipe's own with
   * their biomes. See cutfill_world_field_names in cutfill.h.
   * @returns {string[]}
   */
  fieldNames() {
    return this.binding.lines('cutfill_world_field_names', this);
  }

  /**
   * Gets the value at `x`, `z` of the field called `name`. A field that reads the ground sees it
   * finished, but without its patches. See cutfill_world_field in cutfill.h.
   * @param {string} name
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  field(name, x, z) {
    return this.binding.ask('cutfill_world_field', this, name, x, z);
  }

  /**
   * Finds where the ground held a lake or a river when its layer was applied, and no longer does. See
   * cutfill_world_leaks in cutfill.h.
   * @returns {Leak[]}
   */
  leaks() {
    return this.binding.list('cutfill_world_leaks', this);
  }

  /**
   * Gets the names of a world's materials, a line each, in the order of their weights. There are at most
   * 16. A recipe with none of its own has base, high, rock, wet and track. See
   * cutfill_world_material_names in cutfill.h.
   * @returns {string[]}
   */
  materialNames() {
    return this.binding.lines('cutfill_world_material_names', this);
  }

  /**
   * Gets the colours of a world's materials, in the order of their names: a byte each of red, green and
   * blue, in sRGB. See cutfill_world_material_colors in cutfill.h.
   * @returns {Uint8Array}
   */
  materialColors() {
    return this.binding.list('cutfill_world_material_colors', this);
  }

  /**
   * Gets the weight of each material at each vertex of a `mesh` of this world's ground. A vertex's
   * weights sum to 1. The mesh must have normals. See cutfill_world_material_weights in cutfill.h.
   * @param {Mesh} mesh
   * @returns {Float32Array}
   */
  materialWeights(mesh) {
    return this.binding.list('cutfill_world_material_weights', this, mesh);
  }

  /**
   * Gets everything that stands in a rectangle: first the scatter, then the things along routes. The
   * rectangle includes its edges at `min_x` and `min_z` but not those at `max_x` and `max_z`, so tiles
   * side by side have each placement exactly once. See cutfill_world_placements in cutfill.h.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @returns {Placement[]}
   */
  placements(min, max) {
    return this.binding.list('cutfill_world_placements', this, min[0], min[1], max[0], max[1]);
  }

  /**
   * Gets the number of groups and the number of models that a world's placements can refer to. See
   * cutfill_world_placement_counts in cutfill.h.
   * @returns {{ groups: number, models: number }}
   */
  placementCounts() {
    const [groups, models] = this.binding.askSeveral('cutfill_world_placement_counts', 2, this);
    return { groups, models };
  }

  /**
   * Gets the name of the placement group at `index`. That is the `id` of a `scatter` entry, or else a
   * generated name such as "scatter#1" or "main#along1". See cutfill_world_group_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  groupName(index) {
    return this.binding.text('cutfill_world_group_name', this, index);
  }

  /**
   * Gets the name of the model at `index`. That is a built-in model, or a name that the recipe gives to
   * a model of your own. See cutfill_world_model_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  modelName(index) {
    return this.binding.text('cutfill_world_model_name', this, index);
  }

  /**
   * Finds the lowest and the highest ground under a rectangle centred on `x`, `z`. `length` and `width`
   * are in metres, up to 1,000. The length lies along x when `degrees` is 0, and 90 degrees turn it from
   * +x to -z. See cutfill_world_footing in cutfill.h.
   * @param {[number, number]} center
   * @param {[number, number]} size
   * @param {number} [degrees]
   * @returns {Footing}
   */
  footing(center, size, degrees = 0) {
    return this.binding.ask('cutfill_world_footing', this, center[0], center[1], size[0], size[1], degrees);
  }

  /**
   * Makes the scene of the tile that `grid` covers. Track comes in pieces of up to 32 m, and a piece
   * belongs to the tile that holds its middle. So tiles side by side have everything exactly once, and a
   * tile's track may reach into the next tile. See cutfill_scene_new in cutfill.h.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   * @returns {Scene}
   */
  scene(grid, options) {
    return this.binding.make('cutfill_scene_new', 'Scene', this, readGrid(grid)[0], options, null);
  }

  /**
   * Makes the world that results from applying `change` to a world. The old world stays as it is. The
   * two share their data, and either may be freed first. See cutfill_world_new_changed in cutfill.h.
   * @param {Change} change
   * @returns {World}
   */
  changed(change) {
    return this.binding.make('cutfill_world_new_changed', 'World', this, change);
  }

  /**
   * Gets the rectangles in which a changed world may differ from the world that the change was applied
   * to. Rebuild each tile that a rectangle touches or comes within one step of. A world that was not
   * made by applying a change has none. A change of route may also move the height range, and so every
   * 16-bit tile, unless the recipe sets a `height_range`. See cutfill_world_changed_areas in cutfill.h.
   * @returns {Area[]}
   */
  changedAreas() {
    return this.binding.list('cutfill_world_changed_areas', this);
  }

  /**
   * Lays the route of `change` on trial in a world, to price it. The world stays as it is. The call
   * fails unless the change adds or replaces a route. See cutfill_proposal_new in cutfill.h.
   * @param {Change} change
   * @returns {Proposal}
   */
  propose(change) {
    return this.binding.make('cutfill_proposal_new', 'Proposal', this, change);
  }

  /**
   * Gets a 32-byte digest of a world's recipe version, the recipe's meaning and the seed. Worlds with
   * the same digest give the same bits, so peers can compare it in their handshake. See
   * cutfill_world_digest in cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_world_digest', 32, this));
  }

  /**
   * Answers `challenge` about `grid`, with a 32-byte digest of the heights in each part. A challenge
   * with fewer samples than parts gets one digest for each sample. `nonce` is 16 random bytes that the
   * server picks anew for each client, so that no answer can be copied. See cutfill_world_answer in
   * cutfill.h.
   * @param {GridKeys} grid
   * @param {Challenge} challenge
   * @param {string | Uint8Array} nonce
   * @returns {Uint8Array}
   */
  answer(grid, challenge, nonce) {
    return this.binding.list('cutfill_world_answer', this, readGrid(grid)[0], challenge, sized(nonce, 16, 'nonce'));
  }

  /**
   * Gets the height of a client's ground triangles at `x`, `z`, in metres. For many such heights, a
   * collider is faster. See cutfill_world_surface_height in cutfill.h.
   * @param {Partial<Surface>} surface
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  surfaceHeight(surface, x, z) {
    return this.binding.ask('cutfill_world_surface_height', this, surface, x, z);
  }

  /**
   * Makes a simulation of a world at tick 0, with the trains that the recipe lists. `rate` is the number
   * of ticks in a second, from 1 to 1,000. See cutfill_simulation_new in cutfill.h.
   * @param {number} [rate]
   * @returns {Simulation}
   */
  simulation(rate = 60) {
    return this.binding.make('cutfill_simulation_new', 'Simulation', this, rate);
  }

  /**
   * Restores a simulation from a snapshot. The call fails if the snapshot is damaged, comes from a newer
   * release, or was taken in another world. See cutfill_simulation_new_restored in cutfill.h.
   * @param {ArrayBuffer | Uint8Array} snapshot
   * @returns {Simulation}
   */
  restore(snapshot) {
    const snapshotBytes = bytesOf(snapshot, 'snapshot');
    return this.binding.make('cutfill_simulation_new_restored', 'Simulation', this, snapshotBytes, snapshotBytes.length);
  }

  /**
   * Measures the statistics of a world's ground on `grid`, which has at least 2 samples a side. See
   * cutfill_world_stats in cutfill.h.
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(grid) {
    return this.binding.ask('cutfill_world_stats', this, readGrid(grid)[0], null);
  }
}

/** The work and the memory that some calls may take. Any thread may use it at any time, also while those calls run. */
export class Budget extends Handle {
  /**
   * Makes the call that is running on a budget fail soon as cancelled, and every later one, until the
   * budget is renewed. See cutfill_budget_cancel in cutfill.h.
   */
  cancel() {
    this.binding.call('cutfill_budget_cancel', this);
  }

  /**
   * Gives a budget all its steps back, and ends a cancellation. A live server does so for each tick or
   * request. No call may be running on the budget. See cutfill_budget_renew in cutfill.h.
   */
  renew() {
    this.binding.call('cutfill_budget_renew', this);
  }

  /**
   * Gets how far the latest long call on a budget has come. It is cheap, and never waits. See
   * cutfill_budget_progress in cutfill.h.
   * @returns {Progress}
   */
  progress() {
    return this.binding.ask('cutfill_budget_progress', this);
  }
}

/** A railway, a road or a path of one world. */
export class PlainRoute extends Handle {
  /**
   * Gets the name of a route. Routes that the recipe does not name are called "route#1", "route#2" and
   * so on. See cutfill_route_name in cutfill.h.
   * @returns {string}
   */
  name() {
    return this.binding.text('cutfill_route_name', this);
  }

  /**
   * Gets a route's length, the size of its formation, and whether it is a loop. See
   * cutfill_route_describe in cutfill.h.
   * @returns {RouteShape}
   */
  shape() {
    return this.binding.ask('cutfill_route_describe', this);
  }

  /**
   * Gets the open stretches, bridges and tunnels of a route, in order. Together they cover the route
   * from 0 to its length. See cutfill_route_sections in cutfill.h.
   * @returns {Stretch[]}
   */
  sections() {
    return this.binding.list('cutfill_route_sections', this);
  }

  /**
   * Finds the point of a route that is nearest to `x`, `z` in plan, whatever its height. If several are
   * equally near, it takes the one that comes first along the route. See cutfill_route_nearest_in_plan
   * in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {Nearest}
   */
  nearestInPlan(x, z) {
    return this.binding.ask('cutfill_route_nearest_in_plan', this, x, z);
  }

  /**
   * Gets every distance along a route at which it has the given `chainage`, all in metres. Usually there
   * is one. There is none if the chainage lies off the route or a break skips it, and there are several
   * if breaks repeat it. See cutfill_route_distances_at in cutfill.h.
   * @param {number} chainage
   * @returns {Float64Array}
   */
  distancesAt(chainage) {
    return this.binding.list('cutfill_route_distances_at', this, chainage);
  }

  /**
   * Gets the distances in metres at which a planned route passes the points of its `plan`, in order. A
   * route that was not made from a plan has none. See cutfill_route_via in cutfill.h.
   * @returns {Float64Array}
   */
  via() {
    return this.binding.list('cutfill_route_via', this);
  }

  /**
   * Gets the curve table of a route that is an `alignment` or a `plan`, in order. Other routes have no
   * curves. See cutfill_route_curves in cutfill.h.
   * @returns {CurveElements[]}
   */
  curves() {
    return this.binding.list('cutfill_route_curves', this);
  }

  /**
   * Chooses a few distances along a route for drawing it as a polyline. The polyline passes within
   * `tolerance` metres of the route's point at every candidate distance, and keeps the first and the
   * last. If you give no candidates, they are every whole metre, the end of each element of an
   * alignment, and the route's end. See cutfill_route_simplify in cutfill.h.
   * @param {number} tolerance
   * @param {ArrayLike<number>} [at]
   * @returns {Float64Array}
   */
  simplify(tolerance, at = []) {
    return this.binding.list('cutfill_route_simplify', this, at, groups(at, 1, 'at'), tolerance);
  }

  /**
   * Gets the pose of a route at the distance `s` in metres, to connect new track to. The pose faces the
   * route's end, or its start if `backward` is set. See cutfill_route_pose in cutfill.h.
   * @param {number} s
   * @param {boolean} [backward]
   * @returns {TrackPose}
   */
  pose(s, backward = false) {
    return this.binding.ask('cutfill_route_pose', this, s, backward);
  }
}

/** A world's routes as nodes and edges. It never changes. */
export class Graph extends Handle {
  /**
   * Gets the nodes of a graph. The world's drawn sites come first, in their order. See
   * cutfill_graph_nodes in cutfill.h.
   * @returns {GraphNode[]}
   */
  nodes() {
    return this.binding.list('cutfill_graph_nodes', this);
  }

  /**
   * Gets the names of the nodes, a line each. A node that is no site or station has an empty line. See
   * cutfill_graph_node_names in cutfill.h.
   * @returns {string[]}
   */
  nodeNames() {
    return this.binding.lines('cutfill_graph_node_names', this);
  }

  /**
   * Finds the node of the site that has a `name`, or else of the station. See cutfill_graph_find in
   * cutfill.h.
   * @param {string} name
   * @returns {number}
   */
  find(name) {
    return this.binding.ask('cutfill_graph_find', this, name);
  }

  /**
   * Gets the edges of a graph, by route and distance. See cutfill_graph_edges in cutfill.h.
   * @returns {GraphEdge[]}
   */
  edges() {
    return this.binding.list('cutfill_graph_edges', this);
  }

  /**
   * Gets the metres of the shortest way from the node `from` to each node. They are infinite where there
   * is none. See cutfill_graph_distances in cutfill.h.
   * @param {number} from
   * @param {Travel} travel
   * @returns {Float64Array}
   */
  distances(from, travel) {
    return this.binding.list('cutfill_graph_distances', this, from, travel);
  }

  /**
   * Gets the steps of the shortest way from one node to another. There are none if there is no way, or
   * if the two are the same. By rail, a site stands for the station of its name. See cutfill_graph_path
   * in cutfill.h.
   * @param {number} from
   * @param {number} to
   * @param {Travel} travel
   * @returns {PathStep[]}
   */
  path(from, to, travel) {
    return this.binding.list('cutfill_graph_path', this, from, to, travel);
  }

  /**
   * Gets the points of the lanes of an edge, lane by lane, in the order in which traffic passes them.
   * The forward lanes come first, each way from the outside in. A single lane, or a railway, is given
   * once for each way. The straight lines between the points miss a lane by at most `tolerance`, which
   * is from 0.001 to 10 m. See cutfill_graph_lanes in cutfill.h.
   * @param {number} edge
   * @param {number} [tolerance]
   * @returns {LanePoint[]}
   */
  lanes(edge, tolerance = 0.05) {
    return this.binding.list('cutfill_graph_lanes', this, edge, tolerance);
  }
}

/** The result of checking all the routes of a world. */
export class Report extends Handle {
  /**
   * Gets the figures of each route, in the recipe's order. See cutfill_report_figures in cutfill.h.
   * @returns {RouteFigures[]}
   */
  figures() {
    return this.binding.list('cutfill_report_figures', this);
  }

  /**
   * Gets the faults that the check found, ordered by route and then by distance. See
   * cutfill_report_findings in cutfill.h.
   * @returns {Finding[]}
   */
  findings() {
    return this.binding.list('cutfill_report_findings', this);
  }

  /**
   * Gets a report as text for people, as the command `cutfill check` prints it. The wording may change
   * between releases. See cutfill_report_text in cutfill.h.
   * @returns {string}
   */
  text() {
    return this.binding.text('cutfill_report_text', this);
  }
}

/** A mesh of indexed triangles. */
export class PlainMesh extends Handle {
  /**
   * Gets the numbers of vertices and triangles in a mesh, the attributes that it has, and its material.
   * See cutfill_mesh_describe in cutfill.h.
   * @returns {MeshShape}
   */
  shape() {
    return this.binding.ask('cutfill_mesh_describe', this);
  }

  /**
   * Makes a copy of a mesh with the tunnels of `world` cut out. `portal_step` is the greatest distance
   * in metres between the mesh's vertices near a portal. Give your scenes the same `portal_step`, so
   * that their portals cover the cut. See cutfill_mesh_new_clipped in cutfill.h.
   * @param {World} world
   * @param {number} portalStep
   * @returns {Mesh}
   */
  clipped(world, portalStep) {
    return this.binding.make('cutfill_mesh_new_clipped', 'Mesh', this, world, portalStep);
  }

  /**
   * Makes a copy of a mesh with a tube cut out: a convex outline, swept along `route` from the distance
   * `from` to the greater distance `to`, in metres. Each corner of the outline is a pair: metres to the
   * right of the route, and metres above it. See cutfill_mesh_new_clipped_along in cutfill.h.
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

/** The meshes and the placements of a tile, or of a whole world. */
export class PlainScene extends Handle {
  /**
   * Gets the origin of a scene, and its numbers of parts and placements. See cutfill_scene_describe in
   * cutfill.h.
   * @returns {SceneShape}
   */
  shape() {
    return this.binding.ask('cutfill_scene_describe', this);
  }

  /**
   * Gets the name of the scene's part at `index`, such as "rails". The names of the ground's parts start
   * with "terrain". See cutfill_scene_part_name in cutfill.h.
   * @param {number} index
   * @returns {string}
   */
  partName(index) {
    return this.binding.text('cutfill_scene_part_name', this, index);
  }

  /**
   * Gets the mesh of the scene's part at `index`. The mesh shares the scene's data without a copy, and
   * stays valid when the scene is freed. See cutfill_mesh_new_part in cutfill.h.
   * @param {number} index
   * @returns {Mesh}
   */
  part(index) {
    return this.binding.make('cutfill_mesh_new_part', 'Mesh', this, index);
  }

  /**
   * Gets the placements that stand in a scene. See cutfill_scene_placements in cutfill.h.
   * @returns {Placement[]}
   */
  placements() {
    return this.binding.list('cutfill_scene_placements', this);
  }

  /**
   * Gets a scene as the bytes of a binary glTF (.glb) file. Make the scene with the option `colors`, or
   * its ground will be white. Needs a build with the feature `formats`. See cutfill_scene_glb in
   * cutfill.h.
   * @returns {Uint8Array}
   */
  glb() {
    return this.binding.list('cutfill_scene_glb', this);
  }

  /**
   * As `cutfill_scene_glb`, but the placements of each built-in model share a few nodes. The reader must
   * know the extension `EXT_mesh_gpu_instancing`. Needs a build with the feature `formats`. See
   * cutfill_scene_glb_instanced in cutfill.h.
   * @returns {Uint8Array}
   */
  glbInstanced() {
    return this.binding.list('cutfill_scene_glb_instanced', this);
  }
}

/** One edit of a world: a patch to lay on the ground, or a route to add, replace, remove or split. */
export class Change extends Handle {
  /**
   * Gets the bytes to send to peers for a change. A crater takes 18 to 42 bytes and loses no precision.
   * Any other change is sent as its JSON. See cutfill_change_bytes in cutfill.h.
   * @returns {Uint8Array}
   */
  bytes() {
    return this.binding.list('cutfill_change_bytes', this);
  }

  /**
   * Gets a change as JSON on one line. See cutfill_change_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_change_json', this);
  }
}

/** The route that a change would lay, with its price. */
export class Proposal extends Handle {
  /**
   * Gets the route of a proposal, with the curve, bridges and tunnels that it would have. Sample or
   * sweep the route to draw a preview. See cutfill_route_new_proposed in cutfill.h.
   * @returns {Route}
   */
  route() {
    return this.binding.make('cutfill_route_new_proposed', 'Route', this);
  }

  /**
   * Gets the cut, the fill and the cost of a proposed route. See cutfill_proposal_price in cutfill.h.
   * @returns {Price}
   */
  price() {
    return this.binding.ask('cutfill_proposal_price', this);
  }

  /**
   * Gets the faults that a check would find on a proposed route. This builds the route's meshes, so it
   * takes far longer than the price. It fails if the route does not meet the tracks that it names. See
   * cutfill_proposal_findings in cutfill.h.
   * @returns {Finding[]}
   */
  findings() {
    return this.binding.list('cutfill_proposal_findings', this);
  }
}

/** A set of assets. Each asset is held in memory once, however many sets, recipes and worlds use it. */
export class Assets extends Handle {
  /**
   * Gets the hash of each asset in a set, one to a line, as a recipe writes it. See
   * cutfill_assets_hashes in cutfill.h.
   * @returns {string[]}
   */
  hashes() {
    return this.binding.lines('cutfill_assets_hashes', this);
  }
}

/** A raster of heights that was read from a file, and where it lies in the world. */
export class Elevation extends Handle {
  /**
   * Finds what was sculpted. The elevation is a tile of `world` that was exported and then edited. The
   * result holds the heights that were added, cropped to the edited area. The call fails if nothing was
   * changed. Needs a build with the feature `import`. See cutfill_elevation_new_difference in cutfill.h.
   * @param {World} world
   * @returns {Elevation}
   */
  difference(world) {
    return this.binding.make('cutfill_elevation_new_difference', 'Elevation', this, world);
  }

  /**
   * Gets the heights as the bytes of a `.grid` file: the asset that the elevation's JSON names. Needs a
   * build with the feature `import`. See cutfill_elevation_asset in cutfill.h.
   * @returns {Uint8Array}
   */
  asset() {
    return this.binding.list('cutfill_elevation_asset', this);
  }

  /**
   * Gets the JSON of a `grid` that lays the elevation on the ground. It serves as a layer, a patch or a
   * change, and names the elevation's asset by its hash. Needs a build with the feature `import`. See
   * cutfill_elevation_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_elevation_json', this);
  }

  /**
   * Gets the JSON of a recipe whose ground is the elevation, from whose edge the land goes on. `over` is
   * the JSON of another recipe, such as a survey's, whose routes and other keys are laid on that ground.
   * Needs a build with the feature `import`. See cutfill_elevation_recipe in cutfill.h.
   * @param {string} [over]
   * @returns {string}
   */
  recipe(over) {
    return this.binding.text('cutfill_elevation_recipe', this, over);
  }

  /**
   * Gets warnings about what was doubtful in an elevation file, one to a line. The text is empty if
   * there are none. Needs a build with the feature `import`. See cutfill_elevation_warnings in
   * cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_elevation_warnings', this);
  }
}

/** The recipe that was read from a surveyor's files, and the warnings about those files. */
export class Survey extends Handle {
  /**
   * Gets the JSON of a recipe that has a route for each surveyed line, over level ground. Needs a build
   * with the feature `import`. See cutfill_survey_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_survey_json', this);
  }

  /**
   * Gets warnings about what was doubtful in a surveyor's files or was left out, one to a line. The text
   * is empty if there are none. Needs a build with the feature `import`. See cutfill_survey_warnings in
   * cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_survey_warnings', this);
  }
}

/** The files of a real place. Threads that share one take turns. */
export class Place extends Handle {
  /**
   * Adds a raster to a place: any that `cutfill_elevation_new` reads, an .hgt tile, or a map's tile.
   * `name` is the file's name, which places those two. `crs` is the file's coordinate system in place of
   * its own: a code such as "EPSG:25832", a PROJ string, or the text of its .prj. Where two rasters
   * overlap, the earlier counts. See cutfill_place_add_ground in cutfill.h.
   * @param {Json} file
   * @param {string} [name]
   * @param {string} [crs]
   * @param {Partial<ElevationOptions>} [options]
   */
  addGround(file, name, crs, options) {
    const fileBytes = bytesOf(file, 'file');
    this.binding.call('cutfill_place_add_ground', this, fileBytes, fileBytes.length, name, crs, options);
  }

  /**
   * Adds the lines of GeoJSON, GPX or OpenStreetMap XML to a place. The file may be packed with gzip.
   * `tags` chooses the lines that have any of some tags, a line each, as in "highway=primary,secondary".
   * Without it, the railways are taken, or else the roads. `is_rail` says that a line which is tagged as
   * neither is a railway. `crs` is the file's coordinate system in place of its own. See
   * cutfill_place_add_map in cutfill.h.
   * @param {Json} file
   * @param {string} [tags]
   * @param {string} [crs]
   * @param {boolean} [isRail]
   */
  addMap(file, tags, crs, isRail = false) {
    const fileBytes = bytesOf(file, 'file');
    this.binding.call('cutfill_place_add_map', this, fileBytes, fileBytes.length, tags, crs, isRail);
  }

  /**
   * Adds the lines of `survey` to a place. They are never reprojected. One without a profile follows the
   * ground. See cutfill_place_add_survey in cutfill.h.
   * @param {Survey} survey
   */
  addSurvey(survey) {
    this.binding.call('cutfill_place_add_survey', this, survey);
  }

  /**
   * Imports a place. `crs` is the coordinate system to lay it in. Without that, projected data stays in
   * its own, and degrees go into that or else into their UTM zone. The recipe must keep the `limits`.
   * See cutfill_imported_new in cutfill.h.
   * @param {string} [crs]
   * @param {Partial<PlaceOptions>} [options]
   * @param {Partial<RecipeOptions>} [limits]
   * @returns {Imported}
   */
  import(crs, options, limits) {
    return this.binding.make('cutfill_imported_new', 'Imported', this, crs, options, limits);
  }
}

/** The recipe and the ground that a place has given. */
export class Imported extends Handle {
  /**
   * Gets the JSON of the imported recipe. See cutfill_imported_json in cutfill.h.
   * @returns {string}
   */
  json() {
    return this.binding.text('cutfill_imported_json', this);
  }

  /**
   * Gets the bytes of the `.grid` file that the imported recipe names. Without ground there are none.
   * See cutfill_imported_asset in cutfill.h.
   * @returns {Uint8Array}
   */
  asset() {
    return this.binding.list('cutfill_imported_asset', this);
  }

  /**
   * Gets what was doubtful in the place's rasters and maps, and in bringing all together, a line each.
   * See cutfill_imported_warnings in cutfill.h.
   * @returns {string[]}
   */
  warnings() {
    return this.binding.lines('cutfill_imported_warnings', this);
  }

  /**
   * Gets what was made, how far mapped lines strayed from their nodes, and whom to credit, a line each.
   * See cutfill_imported_report in cutfill.h.
   * @returns {string[]}
   */
  report() {
    return this.binding.lines('cutfill_imported_report', this);
  }
}

/** The triangles that a client collides with: the ground with tunnels cut out, and the track, bridges, tunnels and platforms. Cues add the game's own things, and make trees and rocks solid. A collider builds tiles as it needs them and caches them, which never changes an answer. */
export class PlainCollider extends Handle {
  /**
   * Makes a collider answer for `world` from now on. If a single patch made that world from the previous
   * one, the collider keeps the cached tiles that the patch does not reach. See cutfill_collider_move_to
   * in cutfill.h.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_collider_move_to', this, world);
  }

  /**
   * Gets the height of a client's ground triangles at `x`, `z`, in metres. Tunnels, bridges and track do
   * not count. See cutfill_collider_height in cutfill.h.
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_collider_height', this, x, z);
  }

  /**
   * Finds the first surface straight under `x`, `y`, `z`, and how deep that point is inside rock. For a
   * walking character, ask from one step's height above the feet. See cutfill_collider_floor in
   * cutfill.h.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @returns {Floor}
   */
  floor(x, y, z) {
    return this.binding.ask('cutfill_collider_floor', this, x, y, z);
  }

  /**
   * Gets how many tiles and bytes a collider's cache holds, and how many tiles it has built. See
   * cutfill_collider_cache_use in cutfill.h.
   * @returns {CacheUse}
   */
  cacheUse() {
    return this.binding.ask('cutfill_collider_cache_use', this);
  }

  /**
   * Gives a collider a list of `cues`, and empties the list. Floors and rays then see the objects. Cues
   * of policies and trains are refused. See cutfill_collider_cue in cutfill.h.
   * @param {Cues} cues
   */
  cue(cues) {
    this.binding.call('cutfill_collider_cue', this, cues);
  }

  /**
   * Makes the cars of `simulation` solid where they are now, in place of any that were. Each is a closed
   * shell, as wide and high as its track's `vehicle`. See cutfill_collider_place_trains in cutfill.h.
   * @param {Simulation} simulation
   */
  placeTrains(simulation) {
    this.binding.call('cutfill_collider_place_trains', this, simulation);
  }
}

/** The state of a world's trains and turnouts at one tick. */
export class PlainSimulation extends Handle {
  /**
   * Makes an independent copy of a simulation, to roll back to or to give to another thread. See
   * cutfill_simulation_new_copy in cutfill.h.
   * @returns {Simulation}
   */
  copy() {
    return this.binding.make('cutfill_simulation_new_copy', 'Simulation', this);
  }

  /**
   * Applies `input` to a train or a turnout. It takes effect in the next tick. An input that is refused
   * changes nothing. See cutfill_simulation_apply in cutfill.h.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_simulation_apply', this, input);
  }

  /**
   * Puts a new train on the track, and gives its id. The JSON is that of one entry in a recipe's
   * `trains`. This is an input, so all peers must apply it at the same tick. See
   * cutfill_simulation_add_train in cutfill.h.
   * @param {Json} json
   * @returns {number}
   */
  addTrain(json) {
    const jsonBytes = bytesOf(json, 'json');
    return this.binding.ask('cutfill_simulation_add_train', this, jsonBytes, jsonBytes.length);
  }

  /**
   * Continues a simulation in `world`. Trains stay where they are, and turnouts stay as they are set.
   * The indices of routes, turnouts and markers are then those of the new world. The call fails if the
   * track under a train is gone or has moved. This is an input, so all peers must apply it at the same
   * tick. See cutfill_simulation_move_to in cutfill.h.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_simulation_move_to', this, world);
  }

  /**
   * Applies `change` to a simulation's world, and continues in the changed world. The call fails if the
   * track under a train is gone or has moved. This is an input, so all peers must apply it at the same
   * tick. See cutfill_simulation_change in cutfill.h.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_simulation_change', this, change);
  }

  /**
   * Advances a simulation by `ticks` ticks. The events of those ticks replace the events of the previous
   * step. If the world's budget runs out, the call may fail in the middle of a tick. See
   * cutfill_simulation_step in cutfill.h.
   * @param {number} [ticks]
   */
  step(ticks = 1) {
    this.binding.call('cutfill_simulation_step', this, ticks);
  }

  /**
   * Gets the tick, the time and the tick rate of a simulation. See cutfill_simulation_clock in
   * cutfill.h.
   * @returns {Clock}
   */
  clock() {
    return this.binding.ask('cutfill_simulation_clock', this);
  }

  /**
   * Gets the world that a simulation now runs in. That world reports no changed areas. See
   * cutfill_simulation_world in cutfill.h.
   * @returns {World}
   */
  world() {
    return this.binding.make('cutfill_simulation_world', 'World', this);
  }

  /**
   * Gets a 32-byte digest of a simulation's whole state, including its world. Peers compare it to see
   * that they still agree. See cutfill_simulation_digest in cutfill.h.
   * @returns {string} The bytes as hexadecimal digits.
   */
  digest() {
    return hexOf(this.binding.array('cutfill_simulation_digest', 32, this));
  }

  /**
   * Gets a simulation's whole state apart from its world, as bytes for a saved game or for a player who
   * joins late. See cutfill_simulation_snapshot in cutfill.h.
   * @returns {Uint8Array}
   */
  snapshot() {
    return this.binding.list('cutfill_simulation_snapshot', this);
  }

  /**
   * Gets what happened during the last step, ordered by tick and then by train. See
   * cutfill_simulation_events in cutfill.h.
   * @returns {Event[]}
   */
  events() {
    return this.binding.list('cutfill_simulation_events', this);
  }

  /**
   * Gets the state of every train, in the order of their ids. See cutfill_simulation_trains in
   * cutfill.h.
   * @returns {Train[]}
   */
  trains() {
    return this.binding.list('cutfill_simulation_trains', this);
  }

  /**
   * Gets the name of the train whose id is `train`. A train without a `name` is named after its id:
   * "train#1" for the id 0. See cutfill_simulation_train_name in cutfill.h.
   * @param {number} train
   * @returns {string}
   */
  trainName(train) {
    return this.binding.text('cutfill_simulation_train_name', this, train);
  }

  /**
   * Gets the measures of each car of the train whose id is `train`. See cutfill_simulation_consist in
   * cutfill.h.
   * @param {number} train
   * @returns {CarDesign[]}
   */
  consist(train) {
    return this.binding.list('cutfill_simulation_consist', this, train);
  }

  /**
   * Gets the model of each car of the train whose id is `train`, a line each. A car that has none has an
   * empty line. See cutfill_simulation_car_models in cutfill.h.
   * @param {number} train
   * @returns {string[]}
   */
  carModels(train) {
    return this.binding.lines('cutfill_simulation_car_models', this, train);
  }

  /**
   * Gets the poses and doors of each car of the train whose id is `train`. `share` is the moment between
   * the previous tick (0) and the current tick (1). Cars follow the track between the two. See
   * cutfill_simulation_cars in cutfill.h.
   * @param {number} train
   * @param {number} [share]
   * @returns {Car[]}
   */
  cars(train, share = 1) {
    return this.binding.list('cutfill_simulation_cars', this, train, share);
  }

  /**
   * Gets three transforms in an engine's space for each car of the train whose id is `train`: the body,
   * the front bogie and the rear bogie. `share` is the moment between the previous tick (0) and the
   * current tick (1). See cutfill_simulation_car_transforms in cutfill.h.
   * @param {number} train
   * @param {number} [share]
   * @param {Partial<Space>} [space]
   * @returns {Transform[]}
   */
  carTransforms(train, share = 1, space) {
    return this.binding.list('cutfill_simulation_car_transforms', this, train, share, space);
  }

  /**
   * Gets the state of each of the world's turnouts, in the order of their indices. `share` is the moment
   * between the previous tick (0) and the current tick (1) for which the blades are given. See
   * cutfill_simulation_turnouts in cutfill.h.
   * @param {number} [share]
   * @returns {TurnoutState[]}
   */
  turnouts(share = 1) {
    return this.binding.list('cutfill_simulation_turnouts', this, share);
  }

  /**
   * Tells for each of the world's markers, in the order of their indices, whether it is a signal at red.
   * A signal is red while a train is between it and the next signal that faces the same way. From
   * version 2 on, the last signal before a turnout is red too, until a train has reserved its way past.
   * See cutfill_simulation_signals in cutfill.h.
   * @returns {boolean[]}
   */
  signals() {
    return this.binding.list('cutfill_simulation_signals', this);
  }

  /**
   * Gets how far the doors of each platform edge are open, from 0 (shut) to 1, in the order of the
   * platforms' indices. `share` is the moment between the previous tick (0) and the current tick (1).
   * See cutfill_simulation_platform_doors in cutfill.h.
   * @param {number} [share]
   * @returns {Float64Array}
   */
  platformDoors(share = 1) {
    return this.binding.list('cutfill_simulation_platform_doors', this, share);
  }
}

/** A judge of any number of players. It keeps only a few numbers for each, however long the game runs. */
export class Audit extends Handle {
  /**
   * Judges a list of sightings in order: each position, and the way there from the same player's last
   * position. If a sighting is not valid, the call fails and the error names it. The sightings before
   * that one have then been judged. See cutfill_audit_sightings in cutfill.h.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_audit_sightings', this, ...counted(sightings));
  }

  /**
   * Judges whether each of a list of shots started at its player, was within range, and went through
   * rock or the game's own things. Bridges and other structures do not count as cover. If a shot is not
   * valid, the call fails and the error names it. The shots before that one have then been judged. See
   * cutfill_audit_shots in cutfill.h.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_audit_shots', this, ...counted(shots));
  }

  /**
   * Judges the sightings and shots in the bytes of a CSV file, such as the command `cutfill audit`
   * reads. Players who have names there are numbered from 2^31, in the order of their first rows. If a
   * row is not valid, the call fails, and the rows before it have been judged. Needs a build with the
   * feature `import`. See cutfill_audit_csv in cutfill.h.
   * @param {string | Uint8Array} file
   */
  csv(file) {
    const fileBytes = bytesOf(file, 'file');
    this.binding.call('cutfill_audit_csv', this, fileBytes, fileBytes.length);
  }

  /**
   * Makes an audit judge in `world` from `time` on, in seconds. Within the policy's latency of that
   * time, a player may be on either world's ground where the two differ. Give the audit every world of a
   * chain of changes in turn: a world that is not the next in the chain counts as different everywhere.
   * See cutfill_audit_move_to in cutfill.h.
   * @param {World} world
   * @param {number} time
   */
  moveTo(world, time) {
    this.binding.call('cutfill_audit_move_to', this, world, time);
  }

  /**
   * Drops what an audit knows about `player`, who has left, and their policies. A later sighting of that
   * player counts as the first. See cutfill_audit_forget in cutfill.h.
   * @param {number} player
   */
  forget(player) {
    this.binding.call('cutfill_audit_forget', this, player);
  }

  /**
   * Takes all the offences that an audit has found, in order, and removes them from the audit. Call this
   * regularly, or they pile up. See cutfill_audit_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_audit_take_offences', this);
  }

  /**
   * Gives an audit a list of `cues` at `time`, in seconds, and empties the list. Within the policy's
   * latency of that time, a player may see an object as it was before. See cutfill_audit_cue in
   * cutfill.h.
   * @param {Cues} cues
   * @param {number} time
   */
  cue(cues, time) {
    this.binding.call('cutfill_audit_cue', this, cues, time);
  }

  /**
   * Makes the cars of `simulation` solid where they are at its time. Call it at each tick, and players
   * can then stand on the cars. See cutfill_audit_place_trains in cutfill.h.
   * @param {Simulation} simulation
   */
  placeTrains(simulation) {
    this.binding.call('cutfill_audit_place_trains', this, simulation);
  }
}

/** The shape of one of the game's own things, about its own origin. Any number of objects can share one. */
export class Shape extends Handle {
  /**
   * Makes a copy of a shape through which an audit lets shots go: for a fence, a window or a thin wall.
   * See cutfill_shape_pierceable in cutfill.h.
   * @returns {Shape}
   */
  pierceable() {
    return this.binding.make('cutfill_shape_pierceable', 'Shape', this);
  }
}

/** A list of cues that have not been given yet. */
export class Cues extends Handle {
  /**
   * Lists the cue that adds an object with a `shape` at a `pose`. Its `id` is any number that no other
   * object has. See cutfill_cues_add_object in cutfill.h.
   * @param {number} id
   * @param {Shape} shape
   * @param {Partial<ObjectPose>} pose
   */
  addObject(id, shape, pose) {
    this.binding.call('cutfill_cues_add_object', this, id, shape, pose);
  }

  /**
   * Lists the cue that moves the object `id` to `pose`. Give a moving object its place at every tick: an
   * audit takes its speed from those. See cutfill_cues_move_object in cutfill.h.
   * @param {number} id
   * @param {Partial<ObjectPose>} pose
   */
  moveObject(id, pose) {
    this.binding.call('cutfill_cues_move_object', this, id, pose);
  }

  /**
   * Lists the cue that removes the object `id`. See cutfill_cues_remove_object in cutfill.h.
   * @param {number} id
   */
  removeObject(id) {
    this.binding.call('cutfill_cues_remove_object', this, id);
  }

  /**
   * Lists the cue that makes every placement of the recipe's model `name` solid. `pose` puts `shape`
   * into the model's own frame. See cutfill_cues_set_model in cutfill.h.
   * @param {string} name
   * @param {Shape} shape
   * @param {Partial<ObjectPose>} pose
   */
  setModel(name, shape, pose) {
    this.binding.call('cutfill_cues_set_model', this, name, shape, pose);
  }

  /**
   * Lists the cue after which the model `name` is solid no longer. See cutfill_cues_clear_model in
   * cutfill.h.
   * @param {string} name
   */
  clearModel(name) {
    this.binding.call('cutfill_cues_clear_model', this, name);
  }

  /**
   * Lists the cue that has `subject` judged by `policy`. `player` counts only for one player, or for one
   * player's vehicle. See cutfill_cues_set_policy in cutfill.h.
   * @param {Subject} subject
   * @param {number} player
   * @param {Partial<Policy>} policy
   */
  setPolicy(subject, player, policy) {
    this.binding.call('cutfill_cues_set_policy', this, subject, player, policy);
  }

  /**
   * Lists the cue after which `subject` has no policy of its own. See cutfill_cues_clear_policy in
   * cutfill.h.
   * @param {Subject} subject
   * @param {number} player
   */
  clearPolicy(subject, player) {
    this.binding.call('cutfill_cues_clear_policy', this, subject, player);
  }

  /**
   * Lists the cue that makes a match's trains solid, or no longer. Only a match takes it. See
   * cutfill_cues_solid_trains in cutfill.h.
   * @param {boolean} solid
   */
  solidTrains(solid) {
    this.binding.call('cutfill_cues_solid_trains', this, solid);
  }

  /**
   * Lists the cues of a JSON file, such as the command's `--cues` reads, in the order of their times.
   * The times themselves are dropped. See cutfill_cues_read in cutfill.h.
   * @param {string | Uint8Array} json
   */
  read(json) {
    const jsonBytes = bytesOf(json, 'json');
    this.binding.call('cutfill_cues_read', this, jsonBytes, jsonBytes.length);
  }
}

/** A simulation and an audit, with a replay of everything that they are told. */
export class Match extends Handle {
  /**
   * Gets a copy of a match's simulation as it is now, with the events of the last step. Changing the
   * copy does not affect the match. See cutfill_match_simulation in cutfill.h.
   * @returns {Simulation}
   */
  simulation() {
    return this.binding.make('cutfill_match_simulation', 'Simulation', this);
  }

  /**
   * Applies `input` to a train or a turnout of a match, and records it. It takes effect in the next
   * tick. See cutfill_match_apply in cutfill.h.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_match_apply', this, input);
  }

  /**
   * Puts a new train on the track of a match, records that, and gives the train's id. The JSON is that
   * of one entry in a recipe's `trains`. See cutfill_match_add_train in cutfill.h.
   * @param {Json} json
   * @returns {number}
   */
  addTrain(json) {
    const jsonBytes = bytesOf(json, 'json');
    return this.binding.ask('cutfill_match_add_train', this, jsonBytes, jsonBytes.length);
  }

  /**
   * Applies `change` to the world of a match, and records it. The simulation and the audit continue in
   * the changed world. The call fails if the track under a train is gone or has moved. See
   * cutfill_match_change in cutfill.h.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_match_change', this, change);
  }

  /**
   * Advances a match by `ticks` ticks, and records each checkpoint on the way. See cutfill_match_step in
   * cutfill.h.
   * @param {number} [ticks]
   */
  step(ticks = 1) {
    this.binding.call('cutfill_match_step', this, ticks);
  }

  /**
   * Judges and records a list of sightings in order. Their times are on the simulation's clock, and may
   * be ahead of it by at most the policy's latency. If a sighting is not valid, the call fails and the
   * error names it. The sightings before that one have then been judged. See cutfill_match_sightings in
   * cutfill.h.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_match_sightings', this, ...counted(sightings));
  }

  /**
   * Judges each of a list of shots as an audit does, and records them. Their times are on the
   * simulation's clock, and may be ahead of it by at most the policy's latency. If a shot is not valid,
   * the call fails and the error names it. The shots before that one have then been judged. See
   * cutfill_match_shots in cutfill.h.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_match_shots', this, ...counted(shots));
  }

  /**
   * Judges whether the simulation digest that `player` claims for `tick` equals the server's. A wrong
   * digest is an offence. The tick must be one of the last 1,024 checkpoints, and the player takes the
   * digest before applying that tick's inputs. See cutfill_match_claim in cutfill.h.
   * @param {number} player
   * @param {number} tick
   * @param {string | Uint8Array} digest
   * @returns {boolean}
   */
  claim(player, tick, digest) {
    return this.binding.ask('cutfill_match_claim', this, player, tick, sized(digest, 32, 'digest'));
  }

  /**
   * Records up to 16 MiB of the game's own data in the replay, which gives it back at this tick. See
   * cutfill_match_note in cutfill.h.
   * @param {Json} note
   */
  note(note) {
    const noteBytes = bytesOf(note, 'note');
    this.binding.call('cutfill_match_note', this, noteBytes, noteBytes.length);
  }

  /**
   * Ends a match and seals its replay. Take the last bytes of the replay afterwards. A replay that was
   * never finished counts as cut short. See cutfill_match_finish in cutfill.h.
   */
  finish() {
    this.binding.call('cutfill_match_finish', this);
  }

  /**
   * Takes all the offences that a match has found, in order, and removes them from the match. Call this
   * regularly, or they pile up. See cutfill_match_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_match_take_offences', this);
  }

  /**
   * Takes the next bytes of the replay, to append to its file, and removes them from the match. New
   * bytes are ready at each checkpoint, and when the match is finished. Call this regularly, or they
   * pile up. See cutfill_match_take_bytes in cutfill.h.
   * @returns {Uint8Array}
   */
  takeBytes() {
    return this.binding.list('cutfill_match_take_bytes', this);
  }

  /**
   * Gives a match a list of `cues` at its present time, records them, and empties the list. See
   * cutfill_match_cue in cutfill.h.
   * @param {Cues} cues
   */
  cue(cues) {
    this.binding.call('cutfill_match_cue', this, cues);
  }
}

/** A match that is being run again from its file. */
export class PlainReplay extends Handle {
  /**
   * Gets the one budget that covers all of a replay. Through it another thread can follow a run and
   * cancel it, which ends the replay. This call does not wait for a run. See cutfill_replay_budget in
   * cutfill.h.
   * @returns {Budget}
   */
  budget() {
    return this.binding.make('cutfill_replay_budget', 'Budget', this);
  }

  /**
   * Gets what a replay judges by, as one line for people: the players' policy, and how many other
   * policies and objects the file has given so far. The text is empty until the start of the file has
   * been run. See cutfill_replay_policy_text in cutfill.h.
   * @returns {string}
   */
  policyText() {
    return this.binding.text('cutfill_replay_policy_text', this);
  }

  /**
   * Gives a replay the next bytes of its file. Nothing is run yet. See cutfill_replay_feed in cutfill.h.
   * @param {Uint8Array | ArrayBuffer} piece
   */
  feed(piece) {
    const pieceBytes = bytesOf(piece, 'piece');
    this.binding.call('cutfill_replay_feed', this, pieceBytes, pieceBytes.length);
  }

  /**
   * Runs what a replay has been fed, but no further than the tick `until`. The call fails if the file is
   * not a replay, comes from a newer release, names a missing asset or exceeds a limit. Every later run
   * then fails too. A file that was altered or that differs is not a failure: the verdict tells of it.
   * See cutfill_replay_run in cutfill.h.
   * @param {number} [until]
   */
  run(until = Number.MAX_SAFE_INTEGER) {
    this.binding.call('cutfill_replay_run', this, until);
  }

  /**
   * Gets the verdict on what a replay has run so far. See cutfill_replay_verdict in cutfill.h.
   * @returns {Verdict}
   */
  verdict() {
    return this.binding.ask('cutfill_replay_verdict', this);
  }

  /**
   * Gets the verdict on what a replay has run so far as one line for people, with the cause if something
   * is wrong. See cutfill_replay_verdict_text in cutfill.h.
   * @returns {string}
   */
  verdictText() {
    return this.binding.text('cutfill_replay_verdict_text', this);
  }

  /**
   * Gets a copy of the simulation at the tick that a replay has run to. The call fails until the replay
   * has run the start of its file, which holds the recipe. See cutfill_replay_simulation in cutfill.h.
   * @returns {Simulation}
   */
  simulation() {
    return this.binding.make('cutfill_replay_simulation', 'Simulation', this);
  }

  /**
   * Takes all the offences that a replay has found, in order, and removes them from the replay. Call
   * this regularly, or they pile up. See cutfill_replay_take_offences in cutfill.h.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_replay_take_offences', this);
  }

  /**
   * Gets the tick of each note that the last run passed, in order. A note is data of the game's own that
   * the match recorded. See cutfill_replay_note_ticks in cutfill.h.
   * @returns {number[]}
   */
  noteTicks() {
    return this.binding.list('cutfill_replay_note_ticks', this);
  }

  /**
   * Gets the bytes of the note at `index`, among the notes that the last run passed. See
   * cutfill_replay_note in cutfill.h.
   * @param {number} index
   * @returns {Uint8Array}
   */
  note(index) {
    return this.binding.list('cutfill_replay_note', this, index);
  }
}
