// The insides of tunnels, as chains of convex cells.

import { divide } from './divide.js';
import { greater, lesser, range } from './math.js';
import { clearance } from './outline.js';
import { cross, dot, length, minus, normalize, sum, times } from './vector.js';

/** @import { Pose } from './curve.js' */
/** @import { Route } from './route.js' */
/** @import { Vector } from './vector.js' */

/** @typedef {{ anchor: Vector, planes: { normal: Vector, offset: number }[] }} Cell What is behind all its planes, or on them. */

const CHORD_TOLERANCE = 0.01;
const BOX_MARGIN = 0.25;
const LONGEST_BLOCK = 32;
const MAX_APRON = 100;
const AXES = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/** @type {(vector: Vector, otherwise: Vector) => Vector} */
const unit = (vector, otherwise) => (length(vector) > 0 ? normalize(vector) : otherwise);

/** @type {(outline: number[][], start: Pose, end: Pose) => Cell} */
function cell(outline, start, end) {
  const anchor = start.position;
  /** @param {number[][]} corners */
  const atEnds = (corners) => [start, end].flatMap((pose) => (
    corners.map(([x, y]) => sum(minus(pose.position, anchor), times(pose.right, x), times(pose.up, y)))
  ));
  /** @type {(normal: Vector, points: Vector[], margin?: number) => Cell['planes'][0]} */
  const around = (normal, points, margin = 0) => ({ normal, offset: points.map((at) => dot(normal, at)).reduce(greater) + margin });

  const ahead = unit(minus(end.position, anchor), start.forward);
  const right = unit(cross(ahead, unit(sum(start.up, end.up), start.up)), start.right);
  const up = cross(right, ahead);
  const sides = outline.map((from, n) => {
    const to = outline[(n + 1) % outline.length];
    const [x, y] = normalize([to[1] - from[1], from[0] - to[0], 0]);
    return around(sum(times(right, x), times(up, y)), atEnds([from, to]));
  });
  const ends = [{ normal: times(start.forward, -1), offset: 0 }, around(end.forward, [minus(end.position, anchor)])];
  const box = AXES.flatMap((axis) => [times(axis, -1), axis]).map((normal) => around(normal, atEnds(outline), BOX_MARGIN));
  return { anchor, planes: [...sides, ...ends, ...box] };
}

/**
 * The cells of a route's tunnels, for a mesh with samples `step` apart.
 * @type {(route: Route, step: number) => Cell[]}
 */
export function bores(route, step) {
  const [runs, outline] = [route.runs(), clearance(route)];
  const extent = [0, 1].map((axis) => outline.map((corner) => Math.abs(corner[axis])).reduce(greater));
  /**
   * On a grade the end leans, and all of it must stand out far enough in plan.
   * @param {number} s
   */
  function apronAt(s) {
    const grade = Math.abs(route.curve.pose(route.curve.hold(s)).grade);
    return lesser(greater(route.tunnel.apron, 1.5 * step + 0.3) * Math.sqrt(1 + grade * grade) + extent[1] * grade, MAX_APRON);
  }
  return runs.flatMap(({ type, from, to }, n) => {
    if (type !== 'tunnel') return [];
    // An apron takes at most half of the stretch that it stands out over.
    const [before, after] = [n - 1, n + 1].map((k) => runs[route.curve.closed ? (k + runs.length) % runs.length : k])
      .map((other, end) => (other && other.type !== type ? lesser(apronAt([from, to][end]), 0.5 * (other.to - other.from)) : 0));
    const count = Math.floor((to - from) / LONGEST_BLOCK) + 1;
    const marks = [from - before, ...range(count).slice(1).map((k) => from + (to - from) * (k / count)), to + after];
    return range(count).flatMap((k) => {
      const poses = divide(route.curve, [marks[k], marks[k + 1]], extent, CHORD_TOLERANCE);
      return poses.slice(1).map((end, ring) => cell(outline, poses[ring], end));
    });
  });
}
