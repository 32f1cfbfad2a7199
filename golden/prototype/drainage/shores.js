// Seals the lakes of a lattice.

import { greater, lesser } from '../math.js';
import { BANK_HEIGHT } from './law.js';
import { remembered } from './plane.js';

const WATER = 2;
const RIM = 4;
const FOOT = 6;
const RIM_SLOPE = 0.35;

/**
 * Gives a function for a node's final height, the level of the lake that may stand there, and its exposure.
 * @param {import('./law.js').Law} law
 * @param {ReturnType<typeof import('./hillsides.js').lattice>} nodeAt
 */
export function sealed(law, nodeAt) {
  return remembered((column, row) => {
    const own = nodeAt(column, row);
    const node = { height: own.height, level: 0, exposure: 1 };
    for (let down = -FOOT; down <= FOOT; down++) {
      for (let right = -FOOT; right <= FOOT; right++) {
        const [{ lake }, away] = [nodeAt(column + right, row + down), greater(Math.abs(right), Math.abs(down))];
        if (lake === 0) continue;
        if (lake !== own.lake) node.height = greater(node.height, lake + 0.25 * BANK_HEIGHT - greater(away - RIM, 0) * law.step * RIM_SLOPE);
        if (away <= WATER) node.level = greater(node.level, lake);
        node.exposure = lesser(node.exposure, 0.25 * greater(away - WATER - 1, 0));
      }
    }
    return node;
  });
}
