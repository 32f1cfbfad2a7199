// An island's falloff: the ground sinks to a floor, along a ragged outline.

import { draw } from '../hash.js';
import { greater, lesser, smoothstep, squared } from '../math.js';
import { plain, series } from '../octaves.js';
import { toward } from './masked.js';

/**
 * @param {{ center?: number[], radius?: number, edge?: number, floor?: number, bays?: number, scale?: number, octaves?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function island({ center = [0, 0], radius = 1000, edge = 300, floor = -20, bays = 300, scale = 600, octaves = 4 }, { key }) {
  const noise = series(draw(key, 1), { scale, octaves });
  return {
    apply(ground, x, z) {
      const distance = Math.sqrt(squared(x - center[0]) + squared(z - center[1]));
      const inland = radius - (distance + smoothstep(plain(noise, x, z) + 0.5) * bays);
      ground.height = toward(floor, ground.height, smoothstep(inland * (1 / edge)));
      ground.dents = 0;
    },
    dents: 'erases',
    bound: ([low, high]) => [lesser(low, floor), greater(high, floor)],
  };
}
