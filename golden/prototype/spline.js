// Catmull-Rom splines as cubics. Sums and products are in three.js's order, to have its bits.

import { range } from './math.js';
import { length, minus, over, sum, times } from './vector.js';

/** @import { Vector } from './vector.js' */

/**
 * @typedef {object} SplineSpec
 * @property {Vector[]} points
 * @property {boolean} [closed]
 * @property {'centripetal' | 'chordal' | 'catmullrom'} [kind]
 * @property {number} [tension]
 * @property {number} [divisions]
 * @property {boolean} [relative]
 * @property {import('./bank.js').Bank} [bank]
 */

/** @typedef {Vector[]} Cubic c₀ + c₁t + c₂t² + c₃t³ */
/** @typedef {number[]} Parameter A cubic's index, and t along it. */

/** @type {(cubic: Cubic, t: number) => Vector} */
export const position = ([c0, c1, c2, c3], t) => sum(c0, times(c1, t), times(c2, t * t), times(c3, t * t * t));

/** @type {(cubic: Cubic, t: number) => Vector} */
export const velocity = ([, c1, c2, c3], t) => sum(c1, times(c2, 2 * t), times(c3, 3 * t * t));

/** @type {(cubic: Cubic, t: number) => Vector} */
export const acceleration = ([, , c2, c3], t) => sum(times(c2, 2), times(c3, 6 * t));

/**
 * The velocities at the second and third of four points.
 * @type {(spec: SplineSpec, points: Vector[]) => Vector[]}
 */
function velocities({ kind = 'centripetal', tension = 0.5 }, points) {
  if (kind === 'catmullrom') return [0, 1].map((n) => times(minus(points[n + 2], points[n]), tension));
  const legs = [0, 1, 2].map((n) => minus(points[n + 1], points[n]));
  const knots = legs.map((leg) => (kind === 'centripetal' ? Math.sqrt(length(leg)) : length(leg)));
  return [0, 1].map((n) => {
    const across = over(minus(points[n + 2], points[n]), knots[n] + knots[n + 1]);
    return times(sum(minus(over(legs[n], knots[n]), across), over(legs[n + 1], knots[n + 1])), knots[1]);
  });
}

export class Spline {
  /**
   * @param {SplineSpec} spec
   * @param {Vector[]} points Those of `spec`, at their absolute heights.
   */
  constructor(spec, points) {
    const count = points.length;
    this.closed = spec.closed ?? false;
    /** @type {Cubic[]} */
    this.cubics = range(this.closed ? count : count - 1).map((n) => {
      const four = [count - 1, 0, 1, 2].map((k) => points[(n + k) % count]);
      const [, from, to] = four;
      if (!this.closed && n === 0) four[0] = sum(minus(from, to), from);
      if (!this.closed && n + 2 === count) four[3] = sum(minus(to, from), to);
      const [leaving, arriving] = velocities(spec, four);
      const square = sum(times(from, -3), times(to, 3), times(leaving, -2), times(arriving, -1));
      return [from, leaving, square, sum(times(from, 2), times(to, -2), leaving, arriving)];
    });
  }

  /**
   * The place at `whole` from 0 to 1, in which every cubic has an equal share.
   * @type {(whole: number) => Parameter}
   */
  parameter(whole) {
    const along = this.cubics.length * whole;
    if (along < this.cubics.length) return [Math.floor(along), along - Math.floor(along)];
    return this.closed ? [0, 0] : [this.cubics.length - 1, 1];
  }

  /** @type {(at: Parameter) => Vector} */
  at([index, t]) {
    return position(this.cubics[index], t);
  }
}
