// Where craters and mounds stand: at most one to a cell, in clusters.

import { cellHash, draw, unit, unitPair } from '../hash.js';
import { noiseAt } from '../lattice.js';
import { smoothstep } from '../math.js';

const CELL_SALT = 0x68e31da4;
const CLUSTER_CONTRAST = 4;
/** In radii: no form reaches farther. */
const REACH = 2;

/**
 * @typedef {object} Layout
 * @property {number} spacing
 * @property {number} density
 * @property {number[]} radius
 * @property {{ scale?: number, strength?: number }} [clusters]
 */

/**
 * Each spot around a place, row by row, with the place in the spot's own axes.
 * @param {Layout} layout
 * @param {number} key
 * @param {number} stretch The most by which a short axis is shorter.
 * @param {number} x
 * @param {number} z
 */
export function spotsAround({ spacing, density, radius: [least, most], clusters = {} }, key, stretch, x, z) {
  const { scale = 260, strength = 0.92 } = clusters;
  const window = Math.ceil((REACH * most) / spacing) + 1;
  const spots = [];
  for (let row = Math.floor(z / spacing) - window; row <= Math.floor(z / spacing) + window; row++) {
    for (let column = Math.floor(x / spacing) - window; column <= Math.floor(x / spacing) + window; column++) {
      const hash = cellHash((key ^ CELL_SALT) >>> 0, column, row);
      const [u, v] = unitPair(hash);
      const center = [(column + u) * spacing, (row + v) * spacing];
      const [luck, growth] = unitPair(draw(hash, 1));
      const field = noiseAt(draw(key, 1), 0, 1 / scale, 1, center[0], center[1]).value;
      const shunned = strength * (1 - smoothstep(field * CLUSTER_CONTRAST));
      if (luck >= density * (1 - shunned)) continue;

      const radius = least + (most - least) * (growth * growth * growth);
      const [ax, az] = unitPair(draw(hash, 2)).map((part) => part - 0.5 + 1 / 131072);
      const long = 1 / (Math.sqrt(ax * ax + az * az) * radius);
      const short = long * (1 + stretch * unit(draw(hash, 3)));
      const [dx, dz] = [x - center[0], z - center[1]];
      spots.push({
        along: dx * (ax * long) + dz * (az * long),
        across: dx * (-az * short) + dz * (ax * short),
        size: radius / most,
        quirk: unit(draw(hash, 4)) * 2 - 1,
      });
    }
  }
  return spots;
}
