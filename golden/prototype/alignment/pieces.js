// Any smooth plan as polynomials of the distance. Places and ways in plan are x and z.

import { polynomial, range } from '../math.js';

/** @typedef {{ velocity: number[], speed: number, curvature: number, reference: number }} Trace */
/** @typedef {{ all: Piece[], marks: number[], length: number }} Pieces */

export const SHORTEST = 1e-6;
const NODES = [0, 0.05, 0.19, 0.39, 0.61, 0.81, 0.95, 1];

/** @type {(a: number[], b: number[]) => number[]} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: number[], factor: number) => number[]} */
export const scaled = (a, factor) => [a[0] * factor, a[1] * factor];

/** @param {number[]} a */
export const size = (a) => Math.sqrt(a[0] * a[0] + a[1] * a[1]);

/** @param {number[]} a */
export const unit = (a) => scaled(a, 1 / size(a));

/**
 * The way that goes `by[0]` along `heading` and `by[1]` to its right.
 * @type {(heading: number[], by: number[]) => number[]}
 */
export const turned = ([x, z], by) => [x * by[0] - z * by[1], z * by[0] + x * by[1]];

/** @type {(heading: number[], way: number[]) => number[]} */
export const seenAlong = ([x, z], way) => turned([x, -z], way);

/** @type {(span: number[], count: number) => number[][]} */
export const parts = ([from, to], count) => range(count).map((n) => [n, n + 1].map((k) => from + (to - from) * (k / count)));

/** @type {(terms: number[], x: number) => number} */
export const rate = (terms, x) => polynomial(terms.slice(1).map((term, n) => term * (n + 1)), x);

/** @param {number[]} terms */
const mean = (terms) => terms.map((term, n) => term / (n + 1));

/**
 * The polynomial through `given`.
 * @type {(nodes: number[], given: number[]) => number[]}
 */
function fit(nodes, given) {
  const [values, last] = [[...given], nodes.length - 1];
  for (let order = 1; order <= last; order++) {
    for (let n = last; n >= order; n--) values[n] = (values[n] - values[n - 1]) / (nodes[n] - nodes[n - order]);
  }
  for (let first = last - 1; first >= 0; first--) {
    for (let n = first; n < last; n++) values[n] -= nodes[first] * values[n + 1];
  }
  return values;
}

export class Piece {
  /**
   * @param {number[]} start
   * @param {number[]} span Of the curve's own parameter.
   * @param {(t: number) => Trace} curve
   */
  constructor(start, [from, to], curve) {
    const steps = NODES.map((node) => node * (to - from));
    const traces = steps.map((step) => curve(from + step));
    const speed = mean(fit(steps, traces.map((own) => own.speed)));
    const metres = steps.map((step) => polynomial(speed, step) * step);
    this.start = start;
    this.length = metres[NODES.length - 1];
    this.velocity = [0, 1].map((axis) => fit(metres, traces.map((own) => own.velocity[axis])));
    this.curvature = fit(metres, traces.map((own) => own.curvature));
    this.reference = fit(metres, traces.map((own) => own.reference));
  }

  /** @param {number} metres */
  chord(metres) {
    return this.velocity.map((terms) => polynomial(mean(terms), metres) * metres);
  }

  /** @param {number} metres */
  heading(metres) {
    return unit(this.velocity.map((terms) => polynomial(terms, metres)));
  }
}
