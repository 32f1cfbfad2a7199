// How a spline leans: the degrees at a distance.

import { between, clamp, lesser, range, smoothstep, squared } from './math.js';
import { atanDegrees } from './trig.js';

/** @typedef {number | number[] | { speed: number, max?: number, ease?: number }} Bank */

const GRAVITY = 9.80665;
/** The curvatures, a quarter of `ease` apart, whose mean a balanced bank follows. */
const WINDOW = 4;

/** @type {(marks: number[], degrees: number[], ease: (share: number) => number) => (s: number) => number} */
const ramps = (marks, degrees, ease) => (s) => {
  const [n, share] = between(marks, s);
  return degrees[n] + (degrees[lesser(n + 1, degrees.length - 1)] - degrees[n]) * ease(share);
};

/**
 * @param {Bank} bank
 * @param {import('./splined.js').Splined} level The curve without a bank.
 * @returns {(s: number) => number}
 */
export function banking(bank, level) {
  const { length, closed } = level;
  if (typeof bank === 'number') return () => bank;
  if (Array.isArray(bank)) {
    const marks = [...level.spline.cubics.map((_, index) => level.distance([index, 0])), length];
    return ramps(marks, closed ? [...bank, bank[0]] : bank, smoothstep);
  }
  const { speed, max = 6, ease = 40 } = bank;
  const count = Math.floor((length / ease) * WINDOW) + 1;
  const curvatures = range(count).map((n) => level.pose(((n + 0.5) / count) * length).curvature);
  const degrees = range(count + 1).map((n) => {
    const around = range(WINDOW).map((k) => n + k - WINDOW / 2);
    const sum = around.reduce((sum, k) => sum + curvatures[closed ? (k + WINDOW * count) % count : clamp(k, 0, count - 1)], 0);
    return clamp(atanDegrees((squared(speed) * (sum / WINDOW)) / GRAVITY), -max, max) + 0;
  });
  return ramps(range(count + 1).map((n) => (n / count) * length), degrees, (share) => share);
}
