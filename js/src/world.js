import { Out } from './binding.js';
import { bytesOf, sized } from './bytes.js';
import { Proposal } from './change.js';
import { Collider } from './collider.js';
import { refuse } from './error.js';
import { readGrid } from './grid.js';
import { Handle, groups } from './handle.js';
import { Audit } from './match.js';
import { Mesh } from './mesh.js';
import { Recipe } from './recipe.js';
import { Route } from './route.js';
import { Scene } from './scene.js';
import { Simulation } from './simulation.js';

/** @import { Area, Arrival, Challenge, Finding, Footing, Join, Marker, MeshOptions, ObjectiveOptions, Placement, Platform, Policy, RouteFigures, Site, Stats, Surface, TrackPlace, Turnout } from './abi.generated.js' */
/** @import { Change } from './change.js' */
/** @import { GridKeys } from './grid.js' */

/** @typedef {{ f64: Float64Array, f32: Float32Array, u16: Uint16Array & { clamped: number } }} Samples */

const POINTS = { f64: 'cutfill_world_heights_f64', f32: 'cutfill_world_heights_f32', u16: 'cutfill_world_heights_u16' };
const TILES = { f64: 'cutfill_world_tile_f64', f32: 'cutfill_world_tile_f32', u16: 'cutfill_world_tile_u16' };

/** The land and the routes of one recipe and seed. Metres, right-handed, y up, as three.js. */
export class World extends Handle {
  /**
   * @param {number} x
   * @param {number} z
   * @returns {number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_world_height', this, x, z);
  }

  /**
   * The heights that 0 and 65535 stand for in 16-bit output.
   * @returns {[number, number]}
   */
  heightRange() {
    return this.#pair('cutfill_world_height_range');
  }

  /**
   * The height at each of `points`, which are x, z, x, z and so on.
   * @template {keyof Samples} [As='f64']
   * @param {ArrayLike<number>} points
   * @param {As} [as]
   * @returns {Samples[As]}
   */
  heights(points, as) {
    const count = groups(points, 2, 'points');
    return this.#samples(POINTS, as, count, points, count);
  }

  /**
   * A grid's heights, x fastest.
   * @template {keyof Samples} [As='f64']
   * @param {GridKeys} grid
   * @param {As} [as]
   * @returns {Samples[As]}
   */
  tile(grid, as) {
    const [keys, count] = readGrid(grid);
    return this.#samples(TILES, as, count, keys);
  }

  /**
   * A grid's unit normals, as x, y, z. Tiles agree on shared edges.
   * @param {GridKeys} grid
   * @returns {Float32Array}
   */
  normals(grid) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_tile_normals', 3 * count, this, keys, null);
  }

  /**
   * A shaded relief map of a grid, as red, green and blue.
   * @param {GridKeys} grid
   * @returns {Uint8Array}
   */
  map(grid) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_map', 3 * count, this, keys, null);
  }

  /**
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(grid) {
    return this.binding.ask('cutfill_world_stats', this, readGrid(grid)[0], null);
  }

  /**
   * The height after each layer.
   * @param {number} x
   * @param {number} z
   * @returns {Float64Array}
   */
  layerHeights(x, z) {
    return this.binding.list('cutfill_world_layer_heights', this, x, z);
  }

  /**
   * The unit normal, from the heights one `step` to each side.
   * @param {number} x
   * @param {number} z
   * @param {number} step
   * @returns {number[]}
   */
  normal(x, z, step) {
    const out = new Out(3);
    this.binding.call('cutfill_world_normal', this, x, z, step, out);
    return [...out.value];
  }

  /**
   * A river's surface and depth. Where it is dry, the ground's height and 0.
   * @param {number} x
   * @param {number} z
   */
  water(x, z) {
    const [level, depth] = this.#pair('cutfill_world_water', x, z);
    return { level, depth };
  }

  /**
   * The extremes of the ground under a rectangle, whose length lies along x until it is turned.
   * @param {[number, number]} center
   * @param {[number, number]} size
   * @returns {Footing}
   */
  footing([x, z], [length, width], degrees = 0) {
    return this.binding.ask('cutfill_world_footing', this, x, z, length, width, degrees);
  }

  /** Its recipe as JSON text with the routes' sections listed, which gives the same bits. */
  resolvedJson() {
    return this.binding.text('cutfill_world_resolved_json', this);
  }

  /**
   * The sites whose cells overlap a rectangle.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @param {string} [layer] The id of a `plateaus` layer; else the first.
   * @returns {Site[]}
   */
  sites(min, max, layer) {
    return this.binding.list('cutfill_world_sites', this, layer, min[0], min[1], max[0], max[1]);
  }

  /**
   * All that stands in a rectangle, with its least edges and without its greatest.
   * @param {[number, number]} min
   * @param {[number, number]} max
   * @returns {Placement[]}
   */
  placements(min, max) {
    return this.binding.list('cutfill_world_placements', this, min[0], min[1], max[0], max[1]);
  }

  /** The names that placements' `group` and `model` index. */
  placementNames() {
    const counts = this.#pair('cutfill_world_placement_counts');
    const [groups, models] = ['cutfill_world_group_name', 'cutfill_world_model_name'].map((call, n) => (
      Array.from({ length: counts[n] }, (_, index) => this.binding.text(call, this, index))
    ));
    return { groups, models };
  }

  /** @param {string} [name] Without it, the first. */
  route(name) {
    return new Route(this.binding, 'Route', this.binding.ask('cutfill_route_new', this, name));
  }

  /** @returns {(Turnout & { name: string })[]} */
  turnouts() {
    return this.#named('cutfill_world_turnouts', 'cutfill_world_turnout_name');
  }

  /**
   * Where tracks meet end to end.
   * @returns {Join[]}
   */
  joins() {
    return this.binding.list('cutfill_world_joins', this);
  }

  /**
   * Each edge of a platform, with its station's name.
   * @returns {(Platform & { name: string })[]}
   */
  platforms() {
    return this.#named('cutfill_world_platforms', 'cutfill_world_platform_name');
  }

  /**
   * Signals, stops and posts.
   * @returns {(Marker & { name: string })[]}
   */
  markers() {
    return this.#named('cutfill_world_markers', 'cutfill_world_marker_name');
  }

  /**
   * Where a train gets to along the network.
   * @param {Partial<TrackPlace>} from
   * @param {number} distance
   * @param {ArrayLike<number>} [reversed] The indices of the turnouts that lead to their branches.
   * @returns {Arrival}
   */
  follow(from, distance, reversed = []) {
    return this.binding.ask('cutfill_world_follow', this, from, distance, reversed, groups(reversed, 1, 'reversed'));
  }

  /**
   * @param {string} list
   * @param {string} name
   */
  #named(list, name) {
    return /** @type {any[]} */ (this.binding.list(list, this)).map((own, index) => ({ ...own, name: this.binding.text(name, this, index) }));
  }

  /** In the recipe's order. */
  routes() {
    return Array.from({ length: this.binding.ask('cutfill_world_route_count', this) }, (_, index) => (
      new Route(this.binding, 'Route', this.binding.ask('cutfill_route_new_at', this, index))
    ));
  }

  /**
   * A grid's ground, with its tunnels cut out. Its first vertices are the samples.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   */
  ground(grid, options) {
    return new Mesh(this.binding, 'Mesh', this.binding.ask('cutfill_mesh_new_ground', this, readGrid(grid)[0], options, null));
  }

  /**
   * A 1 for each cell that a heightfield must leave out, and the ground that fills those.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   * @returns {{ mask: Uint8Array, patch: Mesh }}
   */
  holes(grid, options) {
    const [keys] = readGrid(grid);
    const mask = new Out(Math.abs((keys.columns - 1) * (keys.rows - 1)));
    const pointer = this.binding.ask('cutfill_mesh_new_patch', this, keys, options, null, mask, mask.count);
    return { mask: mask.value, patch: new Mesh(this.binding, 'Mesh', pointer) };
  }

  /**
   * All of one tile. Tiles side by side have everything once.
   * @param {GridKeys} grid
   * @param {Partial<MeshOptions>} [options]
   */
  scene(grid, options) {
    return new Scene(this.binding, 'Scene', this.binding.ask('cutfill_scene_new', this, readGrid(grid)[0], options, null));
  }

  /**
   * The recipe's diorama, or else the land along its routes. A step of 0 chooses one.
   * @param {Partial<MeshOptions> & { step?: number }} [options]
   */
  wholeScene({ step = 0, ...options } = {}) {
    return new Scene(this.binding, 'Scene', this.binding.ask('cutfill_scene_new_whole', this, step, options, null));
  }

  /** Its recipe, with all the changes that led to it. */
  recipe() {
    return new Recipe(this.binding, 'Recipe', this.binding.ask('cutfill_world_recipe', this));
  }

  /**
   * The world after a change. This one stays as it is.
   * @param {Change} change
   */
  changed(change) {
    return new World(this.binding, 'World', this.binding.ask('cutfill_world_new_changed', this, change));
  }

  /**
   * Outside these, nothing differs from the world that it was changed from.
   * @returns {Area[]}
   */
  changedAreas() {
    return this.binding.list('cutfill_world_changed_areas', this);
  }

  /**
   * Lays a change's route on trial.
   * @param {Change} change
   */
  propose(change) {
    return new Proposal(this.binding, 'Proposal', this.binding.ask('cutfill_proposal_new', this, change));
  }

  /**
   * The x, y and z of level, dry spots, drawn from the seed and well apart, between which one can walk.
   * @param {number} count
   * @param {Partial<ObjectiveOptions>} [options]
   * @returns {number[][]}
   */
  objectives(count, options) {
    const numbers = this.binding.fill('cutfill_world_objectives', 3 * count, this, count, options);
    return Array.from({ length: count }, (_, n) => [...numbers.subarray(3 * n, 3 * n + 3)]);
  }

  /**
   * Checks every route, as `cutfill check` does, or against the meshes that a step and options give.
   * @param {number} [step]
   * @param {Partial<MeshOptions>} [options]
   * @returns {{ figures: RouteFigures[], findings: Finding[], text: string }}
   */
  check(step = 0, options) {
    const report = new Handle(this.binding, 'Report', this.binding.ask('cutfill_report_new', this, step, options));
    try {
      const [figures, findings] = ['cutfill_report_figures', 'cutfill_report_findings'].map((call) => this.binding.list(call, report));
      return { figures, findings, text: this.binding.text('cutfill_report_text', report) };
    } finally {
      report.free();
    }
  }

  /** For the handshake: 64 hexadecimal digits that stand for the recipe's version, its meaning and the seed. */
  digest() {
    return this.binding.digest('cutfill_world_digest', this);
  }

  /**
   * 32 bytes for each part of a challenge about a tile. The nonce is 16 random bytes of the server's.
   * @type {(grid: GridKeys, challenge: Challenge, nonce: Uint8Array | string) => Uint8Array}
   */
  answer(grid, challenge, nonce) {
    return this.binding.list('cutfill_world_answer', this, readGrid(grid)[0], challenge, sized(nonce, 16, 'nonce'));
  }

  /**
   * The height of a client's triangles.
   * @type {(surface: Partial<Surface>, x: number, z: number) => number}
   */
  surfaceHeight(surface, x, z) {
    return this.binding.ask('cutfill_world_surface_height', this, surface, x, z);
  }

  /**
   * For floors and rays on a client's triangles.
   * @param {Partial<Surface> & { cacheBytes?: number }} [options]
   */
  collider({ cacheBytes = 0, ...surface } = {}) {
    return new Collider(this.binding, 'Collider', this.binding.ask('cutfill_collider_new', this, surface, cacheBytes));
  }

  /** @param {{ surface?: Partial<Surface>, policy?: Partial<Policy>, cacheBytes?: number }} [options] */
  audit({ surface, policy, cacheBytes = 0 } = {}) {
    return new Audit(this.binding, 'Audit', this.binding.ask('cutfill_audit_new', this, surface, policy, cacheBytes));
  }

  /**
   * Its recipe's trains at tick 0, with some ticks a second.
   * @returns {Simulation}
   */
  simulation(rate = 60) {
    return new Simulation(this.binding, 'Simulation', this.binding.ask('cutfill_simulation_new', this, rate));
  }

  /**
   * The simulation of a snapshot, which must be of this world.
   * @type {(snapshot: Uint8Array | ArrayBuffer) => Simulation}
   */
  restore(snapshot) {
    const bytes = bytesOf(snapshot, 'snapshot');
    return new Simulation(this.binding, 'Simulation', this.binding.ask('cutfill_simulation_new_restored', this, bytes, bytes.length));
  }

  /** @type {(call: string, ...given: number[]) => [number, number]} */
  #pair(call, ...given) {
    const first = new Out();
    const second = this.binding.ask(call, this, ...given, first);
    return [first.value, second];
  }

  /** @type {(calls: Record<string, string>, as: string | undefined, count: number, ...given: any[]) => any} */
  #samples(calls, as, count, ...given) {
    const call = Object.hasOwn(calls, as ?? 'f64') ? calls[as ?? 'f64'] : refuse('as', `${as} is not one of f64, f32, u16`);
    if (as !== 'u16') return this.binding.fill(call, count, this, ...given, null);
    const out = new Out(count);
    const clamped = this.binding.ask(call, this, ...given, null, out, count);
    return Object.defineProperty(out.value, 'clamped', { value: clamped });
  }
}
