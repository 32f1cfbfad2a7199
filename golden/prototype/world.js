// The prototype's front door: a recipe and a seed.

import { bound } from './bounds.js';
import { build, measure } from './build.js';
import { bare, fold } from './ground.js';
import { clamp, greater } from './math.js';
import { patches } from './layers/patches.js';
import { expand, named } from './recipe.js';
import { watersOf } from './water.js';

/** @import { Keys } from './recipe.js' */

/**
 * Does what is the same for every seed.
 * @param {Keys} json A valid recipe.
 * @param {Record<string, Keys>} presets The recipes that a `base` may name.
 */
export function readRecipe(json, presets) {
  const { layers, routes, ...keys } = expand(json, presets);
  if (routes.length > 0 && !layers.some(({ type }) => type === 'earthworks')) layers.push({ type: 'earthworks' });
  const shared = { fields: keys.fields ?? {}, version: keys.version };
  return {
    shared,
    steps: measure(named(layers, 'id'), shared),
    routes: named(routes, 'name'),
    patches: keys.patches,
    heightRange: /** @type {number[] | undefined} */ (keys.height_range),
  };
}

export class World {
  /**
   * @param {ReturnType<typeof readRecipe>} recipe
   * @param {number} seed
   */
  constructor(recipe, seed) {
    this.layers = build(recipe.steps, seed, recipe.shared, recipe.routes);
    if (recipe.patches.length > 0) this.layers.push({ ...patches(recipe.patches, [...this.layers]), name: 'patches' });
    this.routes = this.layers.flatMap((layer) => layer.routes ?? []);
    const [low, high] = bound(this.layers);
    /** The heights that 0 and 65535 stand for. */
    this.heightRange = recipe.heightRange ?? [Math.floor(low) + 0, greater(Math.ceil(high) + 0, Math.floor(low) + 1)];
  }

  /** @type {(x: number, z: number) => number} */
  height(x, z) {
    return fold(this.layers, x, z).height;
  }

  /** @type {(x: number, z: number) => number[]} */
  layerHeights(x, z) {
    const ground = bare();
    return this.layers.map((layer) => {
      layer.apply(ground, x, z);
      return ground.height;
    });
  }

  /**
   * The level and the depth of the highest water at a place, if it stands over the ground.
   * @type {(x: number, z: number) => number[] | undefined}
   */
  water(x, z) {
    const level = watersOf(this.layers).flatMap((body) => body.levelAt(x, z) ?? []).reduce(greater, -Infinity);
    const depth = level - this.height(x, z);
    return depth > 0 ? [level, depth] : undefined;
  }

  /** @param {number} height */
  toU16(height) {
    const [low, high] = this.heightRange;
    return clamp(Math.floor((height - low) * (65535 / (high - low)) + 0.5), 0, 65535);
  }
}

/**
 * The unit normal, from the heights one step before and after along x, and along z.
 * @type {(alongX: number[], alongZ: number[], step: number) => number[]}
 */
export function normal(alongX, alongZ, step) {
  const [x, y, z] = [alongX[0] - alongX[1], 2 * step, alongZ[0] - alongZ[1]];
  const perLength = 1 / Math.sqrt(x * x + y * y + z * z);
  return [x * perLength, y * perLength, z * perLength];
}
