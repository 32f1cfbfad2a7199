import { Out } from './binding.js';
import { PlainWorld } from './classes.generated.js';
import { refuse } from './error.js';
import { readGrid } from './grid.js';
import { groups } from './handle.js';

/** @import { Finding, Marker, MeshOptions, ObjectiveOptions, Platform, Policy, RouteFigures, Surface, Turnout } from './abi.generated.js' */
/** @import { Audit } from './classes.generated.js' */
/** @import { Collider } from './collider.js' */
/** @import { GridKeys } from './grid.js' */
/** @import { Mesh } from './mesh.js' */
/** @import { Route } from './route.js' */
/** @import { Scene } from './scene.js' */

/** @typedef {{ f64: Float64Array, f32: Float32Array, u16: Uint16Array & { clamped: number } }} Samples */

/**
 * Makes the call that gives samples of the type `as`.
 * @type {(as: string | undefined, calls: Record<string, () => any>) => any}
 */
function sampled(as, calls) {
  const type = as ?? 'f64';
  return Object.hasOwn(calls, type) ? calls[type]() : refuse('as', `${as} is not one of f64, f32, u16`);
}

/** The land and the routes of one recipe and seed. Metres, right-handed, y up, as three.js. */
export class World extends PlainWorld {
  /**
   * The heights that 0 and 65535 stand for in 16-bit output.
   * @returns {[number, number]}
   */
  heightRange() {
    return /** @type {[number, number]} */ (this.binding.askSeveral('cutfill_world_height_range', 2, this));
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
    const given = [this, points, count, null];
    return sampled(as, {
      f64: () => this.binding.fill('cutfill_world_heights_f64', count, ...given),
      f32: () => this.binding.fill('cutfill_world_heights_f32', count, ...given),
      u16: () => this.binding.fillClamped('cutfill_world_heights_u16', count, ...given),
    });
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
    const given = [this, keys, null];
    return sampled(as, {
      f64: () => this.binding.fill('cutfill_world_tile_f64', count, ...given),
      f32: () => this.binding.fill('cutfill_world_tile_f32', count, ...given),
      u16: () => this.binding.fillClamped('cutfill_world_tile_u16', count, ...given),
    });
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
   * A field's value at each of `points`, which are x, z, x, z and so on.
   * @param {string} name
   * @param {ArrayLike<number>} points
   * @returns {Float64Array}
   */
  fieldValues(name, points) {
    const count = groups(points, 2, 'points');
    return this.binding.fill('cutfill_world_field_values', count, this, name, points, count, null);
  }

  /**
   * A field's values over a grid, x fastest.
   * @param {string} name
   * @param {GridKeys} grid
   * @returns {Float32Array}
   */
  fieldTile(name, grid) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_field_tile', count, this, name, keys, null);
  }

  /**
   * The water's depth over a grid, x fastest. It is 0 where the ground is dry.
   * @param {GridKeys} grid
   * @returns {Float32Array}
   */
  waterTile(grid) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_water_tile', count, this, keys, null);
  }

  /**
   * For each sample of a grid, x fastest, the weight of each of `materialNames()`. They sum to 1.
   * @param {GridKeys} grid
   * @returns {Float32Array}
   */
  splat(grid) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_splat', count * this.materialNames().length, this, keys, null);
  }

  /**
   * For each sample of a grid, x fastest, 0 where one cannot get. Else it is a sum: 1 for ground that
   * will do, 2 for a route in the open, 4 for a bridge above, and 8 for a tunnel below.
   * @param {GridKeys} grid
   * @param {Partial<import('./abi.generated.js').Mobility>} [mobility] A person's, but for these keys.
   * @returns {Uint8Array}
   */
  passable(grid, mobility = {}) {
    const [keys, count] = readGrid(grid);
    return this.binding.fill('cutfill_world_passable', count, this, keys, mobility, null);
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

  /** The names that placements' `group` and `model` index. */
  placementNames() {
    const counts = this.placementCounts();
    const groups = Array.from({ length: counts.groups }, (_, index) => this.groupName(index));
    const models = Array.from({ length: counts.models }, (_, index) => this.modelName(index));
    return { groups, models };
  }

  /**
   * Where branches leave through tracks, each with its name.
   * @returns {(Turnout & { name: string })[]}
   */
  turnouts() {
    return super.turnouts().map((turnout, index) => ({ ...turnout, name: this.turnoutName(index) }));
  }

  /**
   * Each edge of a platform, with its station's name.
   * @returns {(Platform & { name: string })[]}
   */
  platforms() {
    return super.platforms().map((platform, index) => ({ ...platform, name: this.platformName(index) }));
  }

  /**
   * Signals, stops and posts, each with its name.
   * @returns {(Marker & { name: string })[]}
   */
  markers() {
    return super.markers().map((marker, index) => ({ ...marker, name: this.markerName(index) }));
  }

  /**
   * In the recipe's order.
   * @returns {Route[]}
   */
  routes() {
    return Array.from({ length: this.routeCount() }, (_, index) => this.routeAt(index));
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
    const patch = this.binding.make('cutfill_mesh_new_patch', 'Mesh', this, keys, options, null, mask, mask.count);
    return { mask: mask.value, patch };
  }

  /**
   * The recipe's diorama, or else the land along its routes. A step of 0 chooses one.
   * @param {Partial<MeshOptions> & { step?: number }} [options]
   * @returns {Scene}
   */
  wholeScene({ step = 0, ...options } = {}) {
    return this.binding.make('cutfill_scene_new_whole', 'Scene', this, step, options, null);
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
    const report = this.report(step, options);
    try {
      return { figures: report.figures(), findings: report.findings(), text: report.text() };
    } finally {
      report.free();
    }
  }

  /**
   * For floors and rays on a client's triangles.
   * @param {Partial<Surface> & { cacheBytes?: number }} [options]
   * @returns {Collider}
   */
  collider({ cacheBytes = 0, ...surface } = {}) {
    return this.binding.make('cutfill_collider_new', 'Collider', this, surface, cacheBytes);
  }

  /**
   * @param {{ surface?: Partial<Surface>, policy?: Partial<Policy>, cacheBytes?: number }} [options]
   * @returns {Audit}
   */
  audit({ surface, policy, cacheBytes = 0 } = {}) {
    return this.binding.make('cutfill_audit_new', 'Audit', this, surface, policy, cacheBytes);
  }
}
