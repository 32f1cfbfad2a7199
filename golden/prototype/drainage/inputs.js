// The fields that direct a region: the recipe's masks, or else noise of the layer's own.

import { draw } from '../hash.js';
import { noiseSum } from '../layers/noise.js';
import { greater, lesser, smoothstep } from '../math.js';

const NOISES = [[200, 0.4, 7, 0.58], [40, 0.25, 5, 0.5], [50, 0.3, 3, 0.5], [80, 0.25, 6, 0.65]];
const RANGES = [[-0.56, 0.44], [-0.4, 0.55], [0.2, 0.35]];
const HEARTLAND = [0.15, 0.3];

/** @typedef {{ land: number, mountains: number, rock: number, rain: number, noise: number }} Fields */

/**
 * @param {import('./law.js').Law} law
 * @param {number} key
 * @param {(((x: number, z: number) => number) | undefined)[]} masks For `land`, `mountains`, `rock` and `rain`.
 * @returns {(corner: number[], cell: number[]) => Fields}
 */
export function inputs(law, key, masks) {
  const noises = NOISES.map(([spacings, share, octaves, gain], n) => (
    noiseSum({ scale: lesser(spacings * law.spacing, share * law.side), amplitude: 1, octaves, gain }, draw(key, 1 + n)).sum
  ));
  return (corner, cell) => {
    const [x, z] = [0, 1].map((axis) => corner[axis] + 0.5 * law.spacing + cell[axis] * law.spacing);
    const [land, mountains, rock, rain] = masks.map((mask, n) => {
      if (mask) return mask(x, z);
      if (n === 3) return 0.5;
      const [value, [from, to]] = [n === 0 ? raiseMiddle(noises[n](x, z), cell, law.cells) : noises[n](x, z), RANGES[n]];
      return smoothstep((value - from) / (to - from));
    });
    return { land, mountains, rock, rain, noise: noises[3](x, z) };
  };
}

/** @type {(value: number, cell: number[], side: number) => number} */
function raiseMiddle(value, cell, side) {
  const [x, z] = cell.map((own) => (own + 0.5) / side - 0.5);
  return value + greater(HEARTLAND[0] - value, 0) * smoothstep(1 - Math.sqrt(x * x + z * z) / HEARTLAND[1]);
}
