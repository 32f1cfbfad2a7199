// Stamps: circles and rectangles that level, raise or dig.

import { greater, lesser, smoothstep, squared } from './math.js';
import { sinCosDegrees } from './trig.js';

const REACH_MARGIN = 0.001;

/**
 * @typedef {object} StampSpec
 * @property {number[]} center
 * @property {number} [radius]
 * @property {number[]} [size]
 * @property {number} [rotation]
 * @property {number | number[]} [edge]
 * @property {'level' | 'raise' | 'dig'} [mode]
 * @property {number} [height]
 * @property {number} [by]
 */

/**
 * How far a shape reaches along x and z, and its fade: 0 inside it, 1 beyond its edge.
 * @param {StampSpec} spec
 * @returns {{ reach: number[], fade: (dx: number, dz: number) => number }}
 */
function shape({ radius = 0, size, rotation = 0, edge = 8 }) {
  const [endEdge, sideEdge] = typeof edge === 'number' ? [edge, edge] : edge;
  if (!size) {
    return {
      reach: [radius + endEdge, radius + endEdge],
      fade: (dx, dz) => smoothstep((Math.sqrt(squared(dx) + squared(dz)) - radius) / endEdge),
    };
  }
  const [sine, cosine] = sinCosDegrees(rotation);
  const half = size.map((side) => 0.5 * side);
  const [length, width] = [half[0] + endEdge, half[1] + sideEdge];
  return {
    reach: [length * Math.abs(cosine) + width * Math.abs(sine), length * Math.abs(sine) + width * Math.abs(cosine)],
    fade(dx, dz) {
      const ends = smoothstep((Math.abs(dx * cosine - dz * sine) - half[0]) / endEdge);
      const sides = smoothstep((Math.abs(dx * sine + dz * cosine) - half[1]) / sideEdge);
      return 1 - (1 - ends) * (1 - sides);
    },
  };
}

/**
 * @param {StampSpec} spec
 * @param {(x: number, z: number) => number} groundAt The height that the layers before it make.
 * @returns {import('./ground.js').Layer}
 */
export function stamp(spec, groundAt) {
  const { center, mode = 'level', by, height = groundAt(center[0], center[1]) } = spec;
  const { reach, fade } = shape(spec);

  /** @param {number} ground */
  function goalOf(ground) {
    if (by !== undefined) return ground + (mode === 'dig' ? -by : by);
    return { level: height, raise: greater(ground, height), dig: lesser(ground, height) }[mode];
  }

  return {
    apply(ground, x, z) {
      const goal = goalOf(ground.height);
      const faded = fade(x - center[0], z - center[1]);
      if (faded < 1) ground.height = goal + (ground.height - goal) * faded;
    },
    bound: ([low, high]) => [lesser(low, goalOf(low)), greater(high, goalOf(high))],
    reach: {
      min: center.map((at, n) => at - (reach[n] + REACH_MARGIN)),
      max: center.map((at, n) => at + (reach[n] + REACH_MARGIN)),
    },
  };
}
