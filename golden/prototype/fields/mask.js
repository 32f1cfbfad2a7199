// Masks: a field sets how strong a layer is, place by place.

import { greater, smoothstep } from '../math.js';
import { plain, series } from '../octaves.js';

/** @import { Ground } from '../ground.js' */

/** Draws the key of a mask's own noise from its owner's. */
export const OWN_NOISE = 0x3a5c;

/**
 * @typedef {object} MaskSpec
 * @property {string} [field]
 * @property {number[]} [range]
 * @property {number[]} [strength]
 * @property {number} [scale]
 * @property {number} [octaves]
 */

/**
 * @param {MaskSpec} spec
 * @param {number} key That of its own noise.
 * @param {import('./table.js').Fields} fields
 * @param {import('../ground.js').Layer[]} below The layers whose ground it measures.
 */
export function mask({ field = 'noise', range = [0, 1], strength = [0, 1], scale = 400, octaves = 2 }, key, fields, below) {
  const noise = series(key, { scale, octaves });
  const [[from, to], [weak, strong]] = [range, strength];
  return {
    most: greater(weak, strong),
    /** @type {(ground: Ground, x: number, z: number) => number} */
    strength(ground, x, z) {
      const value = field === 'noise' ? plain(noise, x, z) : fields(field, { x, z, ground, below });
      return smoothstep((value - from) * (1 / (to - from))) * (strong - weak) + weak;
    },
  };
}
