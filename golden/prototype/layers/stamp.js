// Stamps: circles and rectangles that level, raise or dig.

import { greater, lesser, smoothstep, squared } from '../math.js';
import { splineStamp } from './spline_stamp.js';
import { Turn } from './turn.js';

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
 * How far a shape reaches along its own x and z, and its fade: 0 inside it, 1 beyond its edge.
 * @param {StampSpec} spec
 * @returns {{ half: number[], fade: (local: number[]) => number }}
 */
function shape({ radius = 0, size, edge = 8 }) {
  const [endEdge, sideEdge] = typeof edge === 'number' ? [edge, edge] : edge;
  if (!size) {
    return {
      half: [radius + endEdge, radius + endEdge],
      fade: ([dx, dz]) => smoothstep((Math.sqrt(squared(dx) + squared(dz)) - radius) / endEdge),
    };
  }
  const [length, width] = size.map((side) => 0.5 * side);
  return {
    half: [length + endEdge, width + sideEdge],
    fade([dx, dz]) {
      const ends = smoothstep((Math.abs(dx) - length) / endEdge);
      const sides = smoothstep((Math.abs(dz) - width) / sideEdge);
      return 1 - (1 - ends) * (1 - sides);
    },
  };
}

/**
 * @param {StampSpec} spec
 * @param {(x: number, z: number) => number} groundAt The height that the layers before it make.
 * @returns {import('../ground.js').Layer}
 */
function shapeStamp(spec, groundAt) {
  const { center, mode = 'level', by, height = groundAt(center[0], center[1]) } = spec;
  const { half, fade } = shape(spec);
  const turn = new Turn(center, spec.size ? spec.rotation : 0);

  /** @param {number} ground */
  function goalOf(ground) {
    if (by !== undefined) return ground + (mode === 'dig' ? -by : by);
    return { level: height, raise: greater(ground, height), dig: lesser(ground, height) }[mode];
  }

  return {
    apply(ground, x, z) {
      const goal = goalOf(ground.height);
      const faded = fade(turn.local(x, z));
      if (faded < 1) ground.height = goal + (ground.height - goal) * faded;
    },
    bound: ([low, high]) => [lesser(low, goalOf(low)), greater(high, goalOf(high))],
    reach: turn.reach([-half[0], half[0]], [-half[1], half[1]]),
  };
}

/**
 * @param {any} spec
 * @param {Pick<import('./table.js').Context, 'groundAt'>} context
 * @returns {import('../ground.js').Layer}
 */
export function stamp(spec, context) {
  return spec.spline ? splineStamp(spec, context) : shapeStamp(spec, context.groundAt);
}
