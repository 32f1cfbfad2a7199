// Heightmap stamps, for samples that the recipe lists.

import { cellHash, draw, unit, unitPair } from '../hash.js';
import { clamp, greater, lesser, smoothstep } from '../math.js';
import { sin } from '../trig.js';
import { OVERSHOOT, bicubic } from './raster.js';
import { Turn } from './turn.js';

/** Widens a stamp's circle by far more than any rounding. */
const SLACK = 1.001;

/**
 * @typedef {object} HeightmapSpec
 * @property {number[][]} heights
 * @property {number[]} size
 * @property {number} [amplitude]
 * @property {number} [base]
 * @property {string} [mode]
 * @property {number} [edge]
 * @property {number[]} [center]
 * @property {number} [rotation]
 * @property {{ spacing: number, density?: number, scale?: number[], turn?: number }} [scatter]
 */

/**
 * @param {HeightmapSpec} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function heightmap({ heights: listed, size, amplitude = 1, base = 0, mode = 'highest', edge = 0.3, center, rotation, scatter }, { key }) {
  const heights = listed.map((row) => row.map((height) => Math.fround(height) + 0));
  const axes = new Turn(center ?? [0, 0], rotation);
  const { spacing = 1, density = 1, scale: [small, large] = scatter ? [0.7, 1.3] : [1, 1], turn = 1 } = scatter ?? {};
  const reach = (0.5 * Math.sqrt(size[0] * size[0] + size[1] * size[1]) * large * SLACK) / spacing;
  const rows = scatter ? 1 - Math.floor(-2 * reach) : 1;

  /**
   * The place is in metres along the raster's own axes, before it is scaled.
   * @type {(place: number[], scale: number, height: number) => number}
   */
  function stamp(place, scale, height) {
    const [u, v] = place.map((own, axis) => clamp(own * (2 / size[axis]), -1, 1));
    const weight = smoothstep((1 - Math.abs(u)) * (1 / edge)) * smoothstep((1 - Math.abs(v)) * (1 / edge));
    const sample = bicubic(heights, [(u + 1) * (0.5 * (heights[0].length - 1)), (v + 1) * (0.5 * (heights.length - 1))]);
    const own = sample * amplitude * scale + base;
    const change = mode === 'add' ? own : (mode === 'highest' ? greater : lesser)(own - height, 0);
    return height + change * weight;
  }

  /**
   * The place is in cells.
   * @type {(x: number, z: number, height: number) => number}
   */
  function strew(x, z, height) {
    for (let n = 0; n < rows * rows; n++) {
      const cell = [Math.floor(x - reach) + (n % rows), Math.floor(z - reach) + Math.floor(n / rows)];
      const hash = cellHash(key, cell[0], cell[1]);
      if (unit(draw(hash, 1)) >= density) continue;
      const [[u, v], [bigness, share]] = [unitPair(hash), unitPair(draw(hash, 2))];
      const [dx, dz] = [x - cell[0] - u, z - cell[1] - v];
      const [scale, angle] = [bigness * (large - small) + small, (share - 0.5) * (turn * (2 * Math.PI))];
      const [sine, cosine, metres] = [sin(angle), sin(angle + Math.PI / 2), spacing / scale];
      height = stamp(axes.local((dx * cosine - dz * sine) * metres, (dx * sine + dz * cosine) * metres), scale, height);
    }
    return height;
  }
  return {
    apply(ground, x, z) {
      ground.height = scatter ? strew(x * (1 / spacing), z * (1 / spacing), ground.height) : stamp(axes.local(x, z), 1, ground.height);
    },
    bound(below) {
      const [least, most] = [heights.flat().reduce(lesser), heights.flat().reduce(greater)];
      const ends = [least - OVERSHOOT * (most - least), most + OVERSHOOT * (most - least)].map((sample) => sample * amplitude);
      const all = ends.flatMap((end) => [end * small, end * large]);
      const [low, high] = [all.reduce(lesser) + base, all.reduce(greater) + base];
      if (mode === 'add') return [below[0] + lesser(low, 0) * (rows * rows), below[1] + greater(high, 0) * (rows * rows)];
      return mode === 'highest' ? [below[0], greater(below[1], high)] : [lesser(below[0], low), below[1]];
    },
    reach: center && axes.reach([-0.5 * size[0], 0.5 * size[0]], [-0.5 * size[1], 0.5 * size[1]]),
  };
}
