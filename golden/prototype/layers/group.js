// Groups: some layers that share a mask, a way of blending and a warp.

import { bare } from '../ground.js';
import { draw } from '../hash.js';
import { greater, lesser, squared } from '../math.js';
import { plain, series } from '../octaves.js';

/** @typedef {{ blend?: string, rounding?: number, warp?: { scale?: number, amplitude?: number, octaves?: number } }} GroupSpec */

/**
 * Whether its layers measure the ground below the group too, and not only each other's.
 * @param {GroupSpec} spec
 */
export const seesBelow = ({ blend = 'over', warp }) => blend === 'over' && !warp;

/**
 * @param {GroupSpec} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function group({ blend = 'over', rounding = 0, warp }, { key, inner }) {
  const offsets = warp && [1, 2].map((axis) => series(draw(key, axis), { scale: 300, amplitude: 60, octaves: 2, ...warp }));
  const perSquare = rounding > 0 ? 0.25 / greater(rounding, 1e-9) : 0;

  /** @type {(below: number, own: number) => number} */
  function meet(below, own) {
    const fillet = squared(greater(rounding - Math.abs(own - below), 0)) * perSquare;
    if (blend === 'highest') return greater(below, own) + fillet;
    if (blend === 'lowest') return lesser(below, own) - fillet;
    return blend === 'add' ? below + own : own;
  }
  return {
    apply(ground, x, z) {
      const own = blend === 'over' ? ground : bare();
      const [u, v] = offsets ? [x + plain(offsets[0], x, z), z + plain(offsets[1], x, z)] : [x, z];
      for (const layer of inner) layer.apply(own, u, v);
      ground.height = meet(ground.height, own.height);
      ground.roughness = greater(ground.roughness, own.roughness);
      ground.scree = greater(ground.scree, own.scree);
      ground.dents = 0;
    },
    dents: 'erases',
    bound([low, high]) {
      const own = inner.reduce((span, layer) => layer.bound(span), blend === 'over' ? [low, high] : [0, 0]);
      if (blend === 'highest') return [greater(own[0], low), greater(own[1], high) + 0.25 * rounding];
      if (blend === 'lowest') return [lesser(own[0], low) - 0.25 * rounding, lesser(own[1], high)];
      return blend === 'add' ? [own[0] + low, own[1] + high] : own;
    },
  };
}
