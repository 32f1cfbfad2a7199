// A route's geometry, by distance along it.

import { clamp } from './math.js';
import { sinCosDegrees } from './trig.js';
import { cross, minus, sum, times } from './vector.js';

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
 * @property {number[]} [surveyed] An alignment's cant, lift and chainage.
 */

/** @typedef {import('./splined.js').Splined | import('./alignment/alignment.js').Alignment} Curve */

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

/**
 * Brings any distance onto a curve: round a loop, or to the nearer end.
 * @type {(curve: { closed: boolean, length: number }, s: number) => number}
 */
export function held({ closed, length }, s) {
  if (!closed || (s >= 0 && s <= length)) return clamp(s, 0, length);
  const rest = s % length;
  return rest < 0 ? rest + length : rest + 0;
}

/**
 * The frame is level until it is banked.
 * @type {(position: Vector, forward: Vector, heading: number[], shape: number[]) => Pose}
 */
export function posed(position, forward, heading, [grade, curvature, bank]) {
  let right = [-heading[1], 0, heading[0]];
  let up = cross(right, forward);
  if (bank !== 0) {
    const [sine, cosine] = sinCosDegrees(bank);
    [right, up] = [minus(times(right, cosine), times(up, sine)), sum(times(up, cosine), times(right, sine))];
  }
  return { position, forward, right: right.map((value) => value + 0), up: up.map((value) => value + 0), heading, grade, curvature, bank };
}
