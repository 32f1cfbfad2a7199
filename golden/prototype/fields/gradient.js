// The `gradient` field.

import { streamKey, unit } from '../hash.js';
import { clamp, squared } from '../math.js';
import { sinCosDegrees } from '../trig.js';

/**
 * @param {{ from: number[], to: number[], radial?: boolean, spin?: boolean }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('./table.js').Field}
 */
export function gradient(spec, { seed }) {
  const [sine, cosine] = spec.spin ? sinCosDegrees(360 * unit(streamKey(seed, 'spin#'))) : [0, 1];
  const [from, to] = [spec.from, spec.to].map(([x, z]) => [x * cosine + z * sine, z * cosine - x * sine]);
  const way = [to[0] - from[0], to[1] - from[1]];
  const perSquare = 1 / (squared(way[0]) + squared(way[1]));
  return (place) => {
    const [x, z] = [place.x - from[0], place.z - from[1]];
    return clamp(spec.radial ? Math.sqrt((squared(x) + squared(z)) * perSquare) : (x * way[0] + z * way[1]) * perSquare, 0, 1);
  };
}
