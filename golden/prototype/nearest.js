// The point of a spline that is nearest to another: the least of every local minimum of every cubic.

import { clamp, lesser, polynomial } from './math.js';
import { position } from './spline.js';
import { dot, length, minus } from './vector.js';

/** @import { Parameter, Spline } from './spline.js' */
/** @import { Vector } from './vector.js' */

const TIE = 1e-9;
const MAX_DEPTH = 24;
const LAST_STEP = 1e-9;
const MAX_STEPS = 64;
const SEAM = 1e-12;

/**
 * Newton's method, which bisects instead of leaving its bracket.
 * @type {(slope: number[], t: number, low: number, high: number) => number}
 */
function solve(slope, t, low, high) {
  const bend = slope.slice(1).map((term, n) => (n + 1) * term);
  for (let step = 0; step < MAX_STEPS; step++) {
    const [value, rate] = [polynomial(slope, t), polynomial(bend, t)];
    if (value > 0) high = t;
    else low = t;
    const next = rate > 0 ? t - value / rate : Infinity;
    if (Math.abs(next - t) < LAST_STEP) return clamp(next, low, high);
    t = low < next && next < high ? next : 0.5 * (low + high);
  }
  return t;
}

/**
 * Where `slope` turns positive between `low` and `high`, over which it has the Bernstein
 * coefficients `control`.
 * @type {(slope: number[], control: number[], low: number, high: number, depth: number) => number[]}
 */
function isolate(slope, control, low, high, depth) {
  const changes = control.slice(1).filter((value, n) => value > 0 !== control[n] > 0).length;
  if (changes <= 1 || depth === MAX_DEPTH) {
    if (control[0] > 0 || control[5] <= 0) return [];
    return [solve(slope, low + (high - low) * (control[0] / (control[0] - control[5])), low, high)];
  }
  const rows = [control];
  for (let row = 0; row < 5; row++) rows.push(rows[row].slice(1).map((value, n) => 0.5 * (rows[row][n] + value)));
  const middle = 0.5 * (low + high);
  return [
    ...isolate(slope, rows.map((row) => row[0]), low, middle, depth + 1),
    ...isolate(slope, rows.map((row) => row[row.length - 1]).reverse(), middle, high, depth + 1),
  ];
}

/** @type {(spline: Spline, index: number, to: Vector, seen: (vector: Vector) => Vector) => { at: Parameter, distance: number }[]} */
function minima({ cubics, closed }, index, to, seen) {
  const last = index + 1 === cubics.length;
  /** @param {number} n */
  const relative = (n) => [minus(cubics[n][0], to), ...cubics[n].slice(1)].map(seen);
  const [c0, c1, c2, c3] = relative(index);
  // Half the derivative of the squared distance, in powers of t.
  const slope = [
    dot(c0, c1),
    2 * dot(c0, c2) + dot(c1, c1),
    3 * (dot(c0, c3) + dot(c1, c2)),
    4 * dot(c1, c3) + 2 * dot(c2, c2),
    5 * dot(c2, c3),
    3 * dot(c3, c3),
  ];
  const [p0, p1, p2, p3, p4, p5] = slope;
  const control = [
    p0,
    p0 + 0.2 * p1,
    p0 + 0.4 * p1 + 0.1 * p2,
    p0 + 0.6 * p1 + 0.3 * p2 + 0.1 * p3,
    p0 + 0.8 * p1 + 0.6 * p2 + 0.4 * p3 + 0.2 * p4,
    p0 + p1 + p2 + p3 + p4 + p5,
  ];
  if (closed || !last) {
    // Both cubics must see one sign where they meet, or a minimum there could be lost.
    const [start, leaving] = relative(last ? 0 : index + 1);
    if (dot(start, leaving) > 0 !== control[5] > 0) control[5] = dot(start, leaving);
  }
  const found = isolate(slope, control, 0, 1, 0);
  if (!closed && index === 0 && control[0] > 0) found.unshift(0);
  if (!closed && last && control[5] <= 0) found.push(1);
  return found.map((t) => ({
    at: closed && last && t > 1 - SEAM ? [0, 0] : [index, t],
    distance: length(position([c0, c1, c2, c3], t)),
  }));
}

/**
 * @param {Spline} spline
 * @param {number[]} point An x,z or an x,y,z.
 */
export function nearest(spline, point) {
  const to = point.length === 3 ? point : [point[0], 0, point[1]];
  /** @param {Vector} vector */
  const seen = ([x, y, z]) => [x, y * (point.length - 2), z];
  const all = spline.cubics.flatMap((_, index) => minima(spline, index, to, seen));
  if (all.length === 0) return { at: [0, 0], distance: length(seen(minus(spline.at([0, 0]), to))) };
  const least = all.map(({ distance }) => distance).reduce(lesser);
  const tied = all.filter(({ distance }) => distance <= least + TIE);
  return tied.sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1] || a.distance - b.distance)[0];
}
