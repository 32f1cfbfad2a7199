// Masks: one field sets how strong a layer is.

import { greater, smoothstep } from '../math.js';
import { plain, series } from '../octaves.js';

/**
 * @typedef {object} MaskSpec
 * @property {'noise' | 'height' | 'roughness' | 'scree'} [field]
 * @property {number[]} [range]
 * @property {number[]} [strength]
 * @property {number} [scale]
 * @property {number} [octaves]
 */

/**
 * @param {MaskSpec} spec
 * @param {number} key
 */
export function mask({ field = 'noise', range = [0, 1], strength = [0, 1], scale = 400, octaves = 2 }, key) {
  const noise = series(key, { scale, octaves });
  const [[from, to], [weak, strong]] = [range, strength];
  return {
    most: greater(weak, strong),
    /** @type {(ground: import('../ground.js').Ground, x: number, z: number) => number} */
    strength(ground, x, z) {
      const value = field === 'noise' ? plain(noise, x, z) : ground[field];
      return smoothstep((value - from) * (1 / (to - from))) * (strong - weak) + weak;
    },
  };
}
