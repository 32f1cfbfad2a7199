// Any layer under a mask: the ground below, moved towards the layer's by the mask's strength.

import { bare } from '../ground.js';
import { greater, lesser } from '../math.js';

/** @import { Ground, Layer } from '../ground.js' */

/** @type {(from: number, to: number, share: number) => number} */
export const toward = (from, to, share) => (share < 1 ? from + (to - from) * share : to);

/**
 * @param {Layer} layer
 * @param {(ground: Ground, x: number, z: number) => number} strengthAt
 * @returns {Layer}
 */
export function masked(layer, strengthAt) {
  const { water } = layer;
  /** @type {(x: number, z: number) => boolean} */
  const isUnmasked = (x, z) => strengthAt(bare(), x, z) > 0;
  return {
    ...layer,
    apply(ground, x, z) {
      const [strength, below] = [strengthAt(ground, x, z), { ...ground }];
      layer.apply(ground, x, z);
      for (const part of /** @type {(keyof Ground)[]} */ (Object.keys(below))) ground[part] = toward(below[part], ground[part], strength);
    },
    bound(below) {
      const [low, high] = layer.bound(below);
      return [lesser(below[0], low), greater(below[1], high)];
    },
    dents: layer.dents === 'erases' ? 'fades' : layer.dents,
    water: water && {
      ...water,
      levelAt: (x, z) => (isUnmasked(x, z) ? water.levelAt(x, z) : undefined),
      beside: (x, z, range) => (isUnmasked(x, z) ? water.beside(x, z, range) : undefined),
    },
  };
}
