// The sea.

import { still } from '../water.js';

/**
 * @param {{ level?: number }} spec
 * @returns {import('../ground.js').Layer}
 */
export function sea({ level = 0 }) {
  return { apply() {}, bound: (below) => below, water: still(level, () => -Infinity) };
}
