// Mounds: low, rounded hillocks that run together.

import { greater, squared } from '../math.js';
import { spotsAround } from './spots.js';

const BEND = 0.5;
const STRETCH = 0.7;

const DEFAULT = { spacing: 28, density: 0.8, radius: [11, 26], height: 3.5 };

/**
 * @param {Partial<typeof DEFAULT>} given
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function mounds(given, { key }) {
  const spec = { ...DEFAULT, ...given };
  return {
    apply(ground, x, z) {
      let unraised = 1;
      for (const { along, across, size, quirk } of spotsAround(spec, key, STRETCH, x, z)) {
        const bent = across + squared(along) * (BEND * quirk);
        const dome = greater(1 - (squared(along) + squared(bent)), 0);
        unraised *= 1 - squared(dome) * dome * size;
      }
      ground.height += (1 - unraised) * spec.height;
    },
    bound: ([low, high]) => [low, high + spec.height],
  };
}
