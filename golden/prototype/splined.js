// A spline, by distance along it.

import { banking } from './bank.js';
import { held, posed } from './curve.js';
import { greater, lesser, squared } from './math.js';
import { nearest } from './nearest.js';
import { exact, table } from './ruler.js';
import { Spline, acceleration, velocity } from './spline.js';
import { minus, normalize } from './vector.js';

/** @import { Pose } from './curve.js' */
/** @import { Parameter, SplineSpec } from './spline.js' */

/** three.js's tangent is the chord between the parameters this far to each side. */
const THREE_DELTA = 0.0001;

export class Splined {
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

  /** @param {number} s */
  hold(s) {
    return held(this, s);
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
    const curvature = (heading[0] * turning[2] - heading[1] * turning[0]) * squared(perSpeed) + 0;
    return posed(this.spline.at([index, t]), normalize(moving), heading, [moving[1] * perSpeed + 0, curvature, this.bankAt(s)]);
  }

  /** @param {number[]} point An x,z or an x,y,z. */
  nearest(point) {
    const { at, distance } = nearest(this.spline, point);
    return { s: this.distance(at), position: this.spline.at(at), distance };
  }
}
