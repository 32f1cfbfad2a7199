// What play has done to the finished ground: craters, stamps and grids, in their order.

import { fold } from '../ground.js';
import { smoothstep, squared } from '../math.js';
import { raster } from './raster.js';
import { stamp } from './stamp.js';

/** @import { Layer } from '../ground.js' */

/** @type {(spec: { center: number[], radius: number, depth: number, rim?: number }) => Layer} */
function crater({ center, radius, depth, rim = 0.2 * depth }) {
  return {
    apply(ground, x, z) {
      const away = (squared(x - center[0]) + squared(z - center[1])) * (1 / squared(radius));
      ground.height += rim * (1 - smoothstep(Math.sqrt(away) - 1)) - (depth + rim) * (1 - smoothstep(away));
    },
    bound: (below) => below,
    reach: { min: center.map((at) => at - 2 * radius), max: center.map((at) => at + 2 * radius) },
  };
}

/** @type {(specs: any[], below: Layer[]) => Layer} */
export function patches(specs, below) {
  /** @type {Layer[]} */
  const all = [];
  /** @type {(x: number, z: number) => number} */
  const groundAt = (x, z) => fold([...below, ...all], x, z).height;
  for (const spec of specs) {
    if (spec.type === 'stamp') all.push(stamp(spec, { groundAt }));
    else all.push((spec.type === 'crater' ? crater : raster)(spec));
  }
  return {
    apply: (ground, x, z) => all.forEach((patch) => patch.apply(ground, x, z)),
    // Else every crater would change the meaning of every 16-bit tile.
    bound: (span) => span,
    landmarks: all.flatMap(({ reach }) => (
      reach ? [0.2, 0.35, 0.5].map((share) => [0, 1].map((n) => reach.min[n] + (reach.max[n] - reach.min[n]) * share)) : []
    )),
  };
}
