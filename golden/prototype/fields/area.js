// The `area` field: a circle, a rectangle, a polygon or a strip, with a soft edge.

import { Turn } from '../layers/turn.js';
import { clamp, greater, lesser, range, smoothstep, squared } from '../math.js';

/** The straight pieces between two points of a spline. */
const PIECES = 8;

/** @type {(from: number[], to: number[]) => number} */
const length = (from, to) => Math.sqrt(squared(to[0] - from[0]) + squared(to[1] - from[1]));

/**
 * The square of a place's distance from a side.
 * @type {(side: number[][], x: number, z: number) => number}
 */
function approach([from, to], placeX, placeZ) {
  const [way, x, z] = [[to[0] - from[0], to[1] - from[1]], placeX - from[0], placeZ - from[1]];
  const share = clamp((x * way[0] + z * way[1]) * (1 / greater(squared(way[0]) + squared(way[1]), 1e-30)), 0, 1);
  return squared(x - share * way[0]) + squared(z - share * way[1]);
}

/**
 * Whether a place's ray towards +x crosses a side.
 * @type {(side: number[][], x: number, z: number) => boolean}
 */
function flips([from, to], x, z) {
  const [low, high] = from[1] < to[1] ? [from, to] : [to, from];
  return z >= low[1] && z < high[1] && (x - low[0]) * (high[1] - low[1]) < (z - low[1]) * (high[0] - low[0]);
}

/** @param {number[][]} listed */
function polygonSides(listed) {
  const corners = length(listed[0], listed[listed.length - 1]) === 0 ? listed.slice(0, -1) : listed;
  return corners.map((corner, n) => [corner, corners[(n + 1) % corners.length]]);
}

/** @param {number[][]} points */
function splineSides(points) {
  const last = points.length - 1;
  /** @type {(n: number, axis: number) => number} */
  function tangent(n, axis) {
    const [before, own, after] = [points[greater(n, 1) - 1], points[n], points[lesser(n + 1, last)]];
    return (after[axis] - before[axis]) * (1 / (length(before, own) + length(own, after)));
  }
  const corners = range(last).flatMap((n) => range(PIECES).map((piece) => [0, 1].map((axis) => {
    const [t, way] = [piece / PIECES, points[n + 1][axis] - points[n][axis]];
    const [leaving, arriving] = [n, n + 1].map((end) => tangent(end, axis) * length(points[n], points[n + 1]) - way);
    return points[n][axis] + way * t + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
  })));
  return corners.map((corner, n) => [corner, corners[n + 1] ?? points[last]]);
}

/**
 * @param {{ center?: number[], radius?: number, size?: number[], rotation?: number, polygon?: number[][], spline?: number[][], width?: number, edge?: number }} spec
 * @returns {import('./table.js').Field}
 */
export function area({ center = [0, 0], radius, size = [0, 0], rotation, polygon, spline, width = 0, edge = 8 }) {
  const turn = new Turn(center, rotation);
  const sides = (polygon && polygonSides(polygon)) ?? (spline && splineSides(spline));

  /** @type {(x: number, z: number) => number} */
  function square(x, z) {
    if (!sides) {
      const [along, across] = turn.local(x, z).map((own, axis) => greater(Math.abs(own) - 0.5 * size[axis], 0));
      return squared(along) + squared(across);
    }
    if (polygon && sides.filter((side) => flips(side, x, z)).length % 2 === 1) return 0;
    return sides.map((side) => approach(side, x, z)).reduce(lesser);
  }
  return ({ x, z }) => 1 - smoothstep((Math.sqrt(square(x, z)) - (radius ?? 0.5 * width)) * (1 / edge));
}
