// Cuts a strip along a curve into chords that are short enough to stand for it.

import { Chord } from './chord.js';
import { beside } from './curve.js';
import { clamp, greater } from './math.js';

/** @import { CrossSection, End } from './chord.js' */
/** @import { Curve, Pose } from './curve.js' */

/** @typedef {(pose: Pose) => number[]} Level The strip's height in the middle, and its cross slope. */

const LONGEST = 16;
const SHORTEST = 0.25;
/** How far a chord's edges may miss the strip's in height. */
const HEIGHT_TOLERANCE = 0.002;
/** And in plan: a thousandth of the fade's width, but within these. */
const PLAN_TOLERANCE = [0.002, 0.02];
/** Beyond its ends, a chord's demands fall off at least this many times as fast as the grade. */
const GRADE_MARGIN = 3;
/** A hard end stops this far before the distance at which the section changes. */
const SETBACK = 1e-4;

/**
 * @param {Curve} curve
 * @param {CrossSection} section
 * @param {Level} levelAt
 * @param {number[]} span Its distances.
 * @param {boolean[]} hard At each end, whether it stops dead, as at a portal or an abutment.
 */
export function strip(curve, section, levelAt, span, hard) {
  const [from, to] = span.map((s, end) => s - (hard[end] ? SETBACK : 0));
  const inPlan = clamp(0.001 / section.perFade, PLAN_TOLERANCE[0], PLAN_TOLERANCE[1]);

  /** @type {(s: number) => End & { pose: Pose }} */
  function endAt(s) {
    const pose = curve.pose(curve.hold(s));
    const [level, crossSlope] = levelAt(pose);
    return { pose, at: beside(pose, 0), heading: pose.heading, level, crossSlope, hardness: greater(GRADE_MARGIN * Math.abs(pose.grade), 1) };
  }

  /** @type {(chord: Chord, s: number) => boolean} */
  function fitsAt(chord, s) {
    const { pose, level, crossSlope } = endAt(s);
    return [-section.halfWidth, section.halfWidth].every((offset) => {
      const [x, z] = beside(pose, offset);
      const at = chord.locate(x, z);
      return Math.abs(at.level - (level + crossSlope * offset)) < HEIGHT_TOLERANCE && Math.abs(at.across - offset) < inPlan;
    });
  }

  /** @type {(a: number, b: number) => Chord[]} */
  function divide(a, b) {
    const chord = new Chord(endAt(a), endAt(b), section);
    const fits = chord.isStraightEnough() && [0.5, 0.25, 0.75].every((share) => fitsAt(chord, a + (b - a) * share));
    if (b - a > LONGEST || (b - a > SHORTEST && !fits)) return [...divide(a, 0.5 * (a + b)), ...divide(0.5 * (a + b), b)];
    if (!chord.isStraightEnough()) chord.to.heading = chord.from.heading;
    if (hard[0]) chord.from.hardness = greater((2 * section.reach) / (a - from + SETBACK), chord.from.hardness);
    if (hard[1]) chord.to.hardness = greater((2 * section.reach) / (to - b + SETBACK), chord.to.hardness);
    return [chord];
  }

  return divide(from, to);
}
