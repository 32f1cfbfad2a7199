// One short piece of a levelled strip, and what it asks of the ground around it.

import { clamp, greater, lesser, smoothstep, squared } from './math.js';

/** The least rise per metre of earthworks beyond a chord's ends. */
const END_RISE = 1;
/** The cosine of the widest angle between a chord's ends. */
export const STRAIGHT_ENOUGH = 0.9;

/**
 * @typedef {object} CrossSection
 * @property {number} halfWidth
 * @property {number} [fill] The rise per metre of its embankments, if it makes any.
 * @property {number} [cut] Likewise of its cuttings.
 * @property {number} reach How far from the strip's edge all work has ended.
 * @property {number} perFade One over the width of the band over which it fades.
 */

/**
 * @typedef {object} End
 * @property {number[]} at
 * @property {number[]} heading
 * @property {number} level
 * @property {number} crossSlope
 * @property {number} hardness How many metres a metre beyond this end counts for.
 */

/**
 * How far ground that lacks `lack` is moved, `side` from the edge and `beyond` an end.
 * @type {(section: CrossSection, rise: number | undefined, lack: number, side: number, beyond?: number) => number}
 */
export function moves({ reach, perFade }, rise, lack, side, beyond = 0) {
  if (rise === undefined) return 0;
  return (lack - side * rise - beyond * greater(rise, END_RISE)) * smoothstep((reach - side - beyond) * perFade);
}

/**
 * How far a place lies ahead of an end, and to its right.
 * @type {(end: End, x: number, z: number) => number[]}
 */
function offsets({ at, heading }, x, z) {
  const [dx, dz] = [x - at[0], z - at[1]];
  return [dx * heading[0] + dz * heading[1], dz * heading[0] - dx * heading[1]];
}

export class Chord {
  /**
   * @param {End} from
   * @param {End} to
   * @param {CrossSection} section
   */
  constructor(from, to, section) {
    this.from = from;
    this.to = to;
    this.section = section;
    this.length = Math.sqrt(squared(to.at[0] - from.at[0]) + squared(to.at[1] - from.at[1]));
  }

  isStraightEnough() {
    return this.from.heading[0] * this.to.heading[0] + this.from.heading[1] * this.to.heading[1] >= STRAIGHT_ENOUGH;
  }

  /** @type {(x: number, z: number) => { level: number, across: number, side: number, beyond: number }} */
  locate(x, z) {
    const { from, to, section: { halfWidth } } = this;
    const [pastFrom, rightOfFrom] = offsets(from, x, z);
    const [pastTo, rightOfTo] = offsets(to, x, z);
    const span = greater(pastFrom - pastTo, 0.25 * this.length + 1e-9);
    const share = clamp(((pastFrom + pastTo) / span + 1) * 0.5, 0, 1);
    const across = rightOfFrom + (rightOfTo - rightOfFrom) * share;
    const on = clamp(across, -halfWidth, halfWidth);
    const crossSlope = share * (to.crossSlope - from.crossSlope) + from.crossSlope;
    return {
      level: share * (to.level - from.level) + from.level + crossSlope * on,
      across,
      side: Math.abs(across - on),
      beyond: greater(pastTo, 0) * to.hardness - lesser(pastFrom, 0) * from.hardness,
    };
  }

  /** The lowest and the highest of its strip. */
  levels() {
    const { from, to } = this;
    const tilt = greater(Math.abs(from.crossSlope), Math.abs(to.crossSlope)) * this.section.halfWidth;
    return [lesser(from.level, to.level) - tilt, greater(from.level, to.level) + tilt];
  }
}
