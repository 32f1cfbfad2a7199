// Divides a part of a curve into straight pieces, by Douglas and Peucker's method.

import { lesser, range } from './math.js';
import { length, minus, sum, times } from './vector.js';

/** @import { Curve, Pose } from './curve.js' */

/** The samples that are simplified together. */
const WINDOW = 4096;
/** The share of the tolerance that is allowed at samples. */
const AT_SAMPLES = 0.8;

/** @type {(curve: Curve, span: number[], extent: number[], tolerance: number) => Pose[]} */
export function divide(curve, [from, to], extent, tolerance) {
  const count = Math.floor((to - from) / Math.sqrt(4 * tolerance)) + 1;
  const poses = range(count + 1).map((n) => curve.pose(curve.hold(n === count ? to : from + (to - from) * (n / count))));

  /** @type {(a: number, b: number) => Pose[]} */
  function simplify(a, b) {
    let [worst, most] = [0, AT_SAMPLES * tolerance];
    for (let n = a + 1; n < b; n++) {
      const [position, right, up] = /** @type {const} */ (['position', 'right', 'up']).map((key) => (
        length(minus(poses[n][key], sum(poses[a][key], times(minus(poses[b][key], poses[a][key]), (n - a) / (b - a)))))
      ));
      const missed = position + right * extent[0] + up * extent[1];
      if (missed > most) [worst, most] = [n, missed];
    }
    return worst > 0 ? [...simplify(a, worst), ...simplify(worst, b)] : [poses[b]];
  }

  return [poses[0], ...range(Math.ceil(count / WINDOW)).flatMap((n) => simplify(n * WINDOW, lesser((n + 1) * WINDOW, count)))];
}
