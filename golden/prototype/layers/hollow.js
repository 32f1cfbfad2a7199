// A lake in a hollow that the ground already has.

import { clamp, greater, lesser, range } from '../math.js';
import { around as square } from '../rect.js';
import { still } from '../water.js';

/** The samples along a side of the area. */
const SIDE = 129;
/** The ring of a sample that no water is near. */
const FAR = 255;

/**
 * For each sample, itself and the eight around it, as far as they exist.
 * @type {number[][]}
 */
const AROUND = range(SIDE * SIDE).map((n) => {
  /** @param {number} own */
  const near = (own) => [own - 1, own, own + 1].filter((other) => other >= 0 && other < SIDE);
  return near(Math.floor(n / SIDE)).flatMap((row) => near(n % SIDE).map((column) => row * SIDE + column));
});

/**
 * For each sample, the lowest level at which water there could leave the area. Levels are lowered
 * until none can be, which gives the same as flooding from the edge.
 * @param {number[]} heights
 */
function spillLevels(heights) {
  const levels = heights.map((height, n) => (AROUND[n].length < 9 ? height : Infinity));
  for (let [hasMoved, order] = [true, range(heights.length)]; hasMoved; order.reverse()) {
    hasMoved = false;
    for (const n of order) {
      const level = greater(heights[n], AROUND[n].reduce((least, other) => lesser(least, levels[other]), Infinity));
      hasMoved ||= level < levels[n];
      levels[n] = lesser(level, levels[n]);
    }
  }
  return levels;
}

/** @type {(rings: number[], reached: number[], allows: (n: number) => boolean, perStep: number) => void} */
function spread(rings, reached, allows, perStep) {
  for (const from of reached) {
    for (const next of AROUND[from].filter((n) => rings[n] === FAR && allows(n))) {
      rings[next] = rings[from] + perStep;
      reached.push(next);
    }
  }
}

/**
 * @param {{ center?: number[], radius?: number, fill?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function hollow({ center = [0, 0], radius = 256, fill = 0.85 }, { groundAt }) {
  const [reach, step] = [square(center, radius), radius / Math.floor(SIDE / 2)];
  const places = range(SIDE * SIDE).map((n) => [reach.min[0] + (n % SIDE) * step, reach.min[1] + Math.floor(n / SIDE) * step]);
  const heights = places.map(([x, z]) => groundAt(x, z));
  const spills = spillLevels(heights);
  const depths = spills.map((spill, n) => spill - heights[n]);
  const deepest = depths.indexOf(depths.reduce(greater));
  const level = lesser(heights[deepest] + depths[deepest] * fill, spills[deepest]);
  const rings = heights.map(() => FAR);
  if (heights[deepest] < level) {
    const reached = [deepest];
    rings[deepest] = 0;
    spread(rings, reached, (n) => heights[n] < level, 0);
    spread(rings, reached, () => true, 1);
  }

  /** @type {(x: number, z: number) => number} */
  function outside(x, z) {
    const steps = [x, z].map((at, axis) => (at - reach.min[axis]) / step);
    const held = steps.map((own) => clamp(own, 0, SIDE - 1));
    const beyond = greater(Math.abs(steps[0] - held[0]), Math.abs(steps[1] - held[1]));
    const [column, row] = held.map((own) => lesser(Math.floor(own), SIDE - 2));
    const [near, far] = [row, row + 1].map((own) => own * SIDE + column).map((n) => rings[n] + (rings[n + 1] - rings[n]) * (held[0] - column));
    return (near + (far - near) * (held[1] - row) - 1 + beyond) * step;
  }
  const [x, z] = places[deepest];
  return {
    apply() {},
    bound: (below) => below,
    reach,
    landmarks: range(8).map((n) => [x + n * n * 0.45 * step, z]),
    water: still(level, outside, reach),
  };
}
