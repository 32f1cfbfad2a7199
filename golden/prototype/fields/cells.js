// The `cells` field: each place belongs to the nearest of some random points.

import { cellHash, draw, streamKey, unit, unitPair } from '../hash.js';
import { greater, lesser, squared } from '../math.js';

/**
 * @param {{ scale?: number, jitter?: number, value?: string, draw?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('./table.js').Field}
 */
export function cells({ scale = 100, jitter = 0.9, value = 'random', draw: pattern = 0 }, { seed }) {
  const key = draw(streamKey(seed, 'cells#'), pattern);
  return (place) => {
    const [x, z] = [place.x * (1 / scale), place.z * (1 / scale)];
    let [nearest, second, random] = [9, 9, 0];
    for (let n = 0; n < 9; n++) {
      const cell = [Math.floor(x) + (n % 3) - 1, Math.floor(z) + Math.floor(n / 3) - 1];
      const hash = cellHash(key, cell[0], cell[1]);
      const [u, v] = unitPair(hash);
      const square = squared(cell[0] - x + ((u - 0.5) * jitter + 0.5)) + squared(cell[1] - z + ((v - 0.5) * jitter + 0.5));
      if (square < nearest) random = unit(draw(hash, 1));
      second = lesser(second, greater(square, nearest));
      nearest = lesser(nearest, square);
    }
    if (value === 'random') return random;
    const distance = Math.sqrt(lesser(nearest, 1));
    return value === 'distance' ? distance : Math.sqrt(lesser(second, 1)) - distance;
  };
}
