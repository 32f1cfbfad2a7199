// The `grid` layer, for samples that the recipe lists.

import { clamp, greater, lesser, smoothstep, squared } from '../math.js';

const UNFILLED = 255;
/** The most by which the interpolation passes its samples, as a share of their range. */
export const OVERSHOOT = 0.3;

/**
 * Fills each gap with the mean of its neighbours that are nearer to the data, and gives each sample's steps to that.
 * @type {(heights: number[][]) => number[][]}
 */
function fillGaps(heights) {
  const rings = heights.map((row) => row.map((height) => Number(Number.isNaN(height)) * UNFILLED));
  for (let ring = 1; ring < UNFILLED; ring++) {
    rings.forEach((row, j) => row.forEach((own, i) => {
      if (own !== UNFILLED) return;
      const nearer = [j - 1, j, j + 1].flatMap((v) => [i - 1, i, i + 1].flatMap((u) => (rings[v]?.[u] < ring ? [heights[v][u]] : [])));
      if (nearer.length > 0) row[i] = ring;
      heights[j][i] = nearer.length > 0 ? Math.fround(nearer.reduce((sum, height) => sum + height, 0) / nearer.length) : 0;
    }));
  }
  return rings;
}

/**
 * Catmull-Rom between samples `n` and `n + 1`. Past the ends, the slope runs on.
 * @type {(n: number, count: number, t: number, sample: (n: number) => number) => number}
 */
function cubic(n, count, t, sample) {
  const [b, c] = [sample(n), sample(n + 1)];
  const a = n > 0 ? sample(n - 1) : b + (b - c);
  const d = n + 2 < count ? sample(n + 2) : c + (c - b);
  const bulge = (0.5 * (c - a) - (c - b)) * (1 - t) - (0.5 * (d - b) - (c - b)) * t;
  return b * (1 - t) + c * t + bulge * (t * (1 - t));
}

/**
 * The value at a column and a row, which may be a little outside.
 * @type {(samples: number[][], within: number[]) => number}
 */
export function bicubic(samples, within) {
  const size = [samples[0].length, samples.length];
  const [i, j] = within.map((own, axis) => clamp(Math.floor(own), 0, size[axis] - 2));
  return cubic(j, size[1], within[1] - j, (row) => cubic(i, size[0], within[0] - i, (column) => samples[row][column]));
}

/**
 * @param {{ heights: number[][], no_data?: number, origin?: number[], step: number | number[], mode?: string, edge?: number }} spec
 * @returns {import('../ground.js').Layer}
 */
export function raster({ heights: listed, no_data: noData, origin = [0, 0], step: spacing, mode, edge = 8 }) {
  const heights = listed.map((row) => row.map((height) => (height === noData ? NaN : Math.fround(height) + 0)));
  const known = heights.flat().filter((height) => !Number.isNaN(height));
  const [rings, size] = [fillGaps(heights), [heights[0].length, heights.length]];
  const step = typeof spacing === 'number' ? [spacing, spacing] : spacing;
  const perRing = greater(lesser(step[0], step[1]) / edge, 1 / 250);
  return {
    apply(ground, x, z) {
      const steps = [x, z].map((at, axis) => (at - origin[axis]) / step[axis]);
      const held = steps.map((own, axis) => clamp(own, 0, size[axis] - 1));
      const over = steps.map((own, axis) => own - held[axis]);
      const within = held.map((own, axis) => own + over[axis] / (1 + Math.abs(over[axis]) / 0.125));
      const outside = Math.sqrt(squared(over[0] * step[0]) + squared(over[1] * step[1]));
      const [sample, inGap] = [heights, rings].map((all) => bicubic(all, within));
      const fade = 1 - (1 - smoothstep(outside / edge)) * (1 - smoothstep(inGap * perRing));
      if (fade === 1) return;
      ground.height = mode === 'add' ? ground.height + sample * (1 - fade) : sample + (ground.height - sample) * fade + 0;
    },
    bound([low, high]) {
      const [least, most] = [known.reduce(lesser), known.reduce(greater)];
      const span = [least - OVERSHOOT * (most - least), most + OVERSHOOT * (most - least)];
      const made = mode === 'add' ? [low + span[0], high + span[1]] : span;
      return [lesser(low, made[0]), greater(high, made[1])];
    },
    reach: {
      min: origin.map((at) => at - (edge + 0.001)),
      max: origin.map((at, axis) => at + (size[axis] - 1) * step[axis] + (edge + 0.001)),
    },
  };
}
