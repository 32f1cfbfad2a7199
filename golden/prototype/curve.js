// A route's geometry, by distance along it.

import { banking } from './bank.js';
import { clamp, greater, lesser, squared } from './math.js';
import { nearest } from './nearest.js';
import { exact, table } from './ruler.js';
import { Spline, acceleration, velocity } from './spline.js';
import { sinCosDegrees } from './trig.js';
import { cross, minus, normalize, sum, times } from './vector.js';

/** @import { Parameter, SplineSpec } from './spline.js' */
/** @import { Vector } from './vector.js' */

/**
 * @typedef {object} Pose
 * @property {Vector} position
 * @property {Vector} forward
 * @property {Vector} right
 * @property {Vector} up
 * @property {number[]} heading The x and z of the unit heading in plan.
 * @property {number} grade
 * @property {number} curvature
 * @property {number} bank
 */

/** three.js's tangent is the chord between the parameters this far to each side. */
const THREE_DELTA = 0.0001;

/**
 * The rise of the banked plane per metre to the right, in plan.
 * @type {(pose: Pose) => number}
 */
export const crossSlope = ({ up, heading }) => (up[0] * heading[1] - up[2] * heading[0]) / up[1];

/**
 * The x and z that lie `offset` to the right, in plan.
 * @type {(pose: Pose, offset: number) => number[]}
 */
export const beside = ({ position, heading }, offset) => [position[0] - heading[1] * offset, position[2] + heading[0] * offset];

export class Curve {
  /**
   * @param {SplineSpec} spec
   * @param {(x: number, z: number) => number} groundAt
   */
  constructor(spec, groundAt) {
    this.spline = new Spline(spec, spec.points.map(([x, y, z]) => [x, spec.relative ? groundAt(x, z) + y : y, z]));
    this.ruler = spec.divisions ? table(this.spline, spec.divisions) : exact(this.spline);
    this.length = this.ruler.length;
    this.closed = this.spline.closed;
    // A bank is worked out from the level curve.
    /** @type {(s: number) => number} */
    this.bankAt = () => 0;
    this.bankAt = banking(spec.bank ?? 0, this);
  }

  /**
   * Brings any distance onto the curve: round a loop, or to the nearer end.
   * @param {number} s
   */
  hold(s) {
    if (!this.closed || (s >= 0 && s <= this.length)) return clamp(s, 0, this.length);
    const rest = s % this.length;
    return rest < 0 ? rest + this.length : rest + 0;
  }

  /** @param {Parameter} at */
  distance(at) {
    return lesser(this.ruler.distance(at), this.length);
  }

  /**
   * The unit tangent; with `divisions`, three.js's.
   * @param {number} s
   */
  tangent(s) {
    const whole = this.ruler.whole?.(s);
    if (whole !== undefined) {
      const ends = [greater(whole - THREE_DELTA, 0), lesser(whole + THREE_DELTA, 1)];
      const [behind, ahead] = ends.map((end) => this.spline.at(this.spline.parameter(end)));
      if (ahead.some((value, axis) => value !== behind[axis])) return normalize(minus(ahead, behind));
    }
    return this.pose(s).forward;
  }

  /** @type {(s: number) => Pose} */
  pose(s) {
    const [index, t] = this.ruler.parameter(s);
    const [moving, turning] = [velocity, acceleration].map((derivative) => derivative(this.spline.cubics[index], t));
    const perSpeed = 1 / Math.sqrt(squared(moving[0]) + squared(moving[2]));
    const heading = [moving[0] * perSpeed, moving[2] * perSpeed];
    const [forward, bank] = [normalize(moving), this.bankAt(s)];
    let right = [-heading[1], 0, heading[0]];
    let up = cross(right, forward);
    if (bank !== 0) {
      const [sine, cosine] = sinCosDegrees(bank);
      [right, up] = [minus(times(right, cosine), times(up, sine)), sum(times(up, cosine), times(right, sine))];
    }
    return {
      position: this.spline.at([index, t]),
      forward,
      right: right.map((value) => value + 0),
      up: up.map((value) => value + 0),
      heading,
      grade: moving[1] * perSpeed + 0,
      curvature: (heading[0] * turning[2] - heading[1] * turning[0]) * squared(perSpeed) + 0,
      bank,
    };
  }

  /** @param {number[]} point An x,z or an x,y,z. */
  nearest(point) {
    const { at, distance } = nearest(this.spline, point);
    return { s: this.distance(at), position: this.spline.at(at), distance };
  }
}
