// Craters: shallow dishes with rims.

import { clamp, greater, lesser, squared } from '../math.js';
import { spotsAround } from './spots.js';

const CREST_ROUNDING = 0.5;
const RIM_TILT = 0.3;
const REACH = 2;
const STRETCH = 0.15;

const DEFAULT = { spacing: 36, density: 0.7, radius: [5, 22], depth: 2.7, rim: 2.1 };

/**
 * @param {Partial<typeof DEFAULT>} given
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function craters(given, { key }) {
  const spec = { ...DEFAULT, ...given };
  return {
    apply(ground, x, z) {
      let undug = 1;
      let unraised = 1;
      for (const { along, across, size, quirk } of spotsAround(spec, key, STRETCH, x, z)) {
        const square = squared(along) + squared(across);
        const distance = Math.sqrt(square);
        const inner = square * distance;
        const outer = squared(squared(greater(REACH - distance, 0)));
        const overlap = greater(CREST_ROUNDING - Math.abs(inner - outer), 0);
        const crest = lesser(inner, outer) - squared(overlap) * (0.25 / CREST_ROUNDING);
        const side = clamp(along * quirk, -1, 1) * RIM_TILT + (1 - RIM_TILT);
        const dish = squared(greater(1 - inner, 0));
        undug *= 1 - dish * size;
        unraised *= 1 - crest * side * size;
      }
      const change = (1 - unraised) * spec.rim - (1 - undug) * spec.depth;
      ground.height += change;
      ground.dents += change;
    },
    dents: 'makes',
    bound: ([low, high]) => [low - spec.depth, high + spec.rim],
  };
}
