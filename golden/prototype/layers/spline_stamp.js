// Stamps along a spline, for roads and trenches.

import { bound, reach, shape } from '../corridor.js';
import { beside, crossSlope } from '../curve.js';
import { greater, lesser, range } from '../math.js';
import { Splined } from '../splined.js';
import { strip } from '../strip.js';

/**
 * @param {{ spline: import('../spline.js').SplineSpec, width: number, edge?: number, mode?: string, height?: number, by?: number }} spec
 * @param {Pick<import('./table.js').Context, 'groundAt'>} context
 * @returns {import('../ground.js').Layer}
 */
export function splineStamp({ spline, width, edge = 8, mode, height, by }, { groundAt }) {
  const curve = new Splined(spline, groundAt);
  // With `by`, the strip is a bank of that height on level ground, added or taken away.
  const [own, fixed, sign] = [by === undefined ? mode : 'raise', by ?? height, mode === 'dig' ? -1 : 1];
  const [fill, cut] = ['dig', 'raise'].map((without) => (own === without ? undefined : 0));
  /** @type {import('../strip.js').Level} */
  const level = (pose) => (fixed === undefined ? [pose.position[1] + 0, crossSlope(pose)] : [fixed, 0]);
  const section = { halfWidth: 0.5 * width, fill, cut, reach: edge, perFade: 1 / edge };
  const chords = strip(curve, section, level, [0, curve.length], [false, false]);
  const shift = bound(chords, [0, 0])[1] * sign;
  return {
    apply(ground, x, z) {
      if (by === undefined) ground.height = shape(chords, x, z, ground.height);
      else ground.height += shape(chords, x, z, 0) * sign;
    },
    bound: (below) => (by === undefined ? bound(chords, below) : [below[0] + lesser(shift, 0), below[1] + greater(shift, 0)]),
    reach: reach(chords),
    landmarks: range(9).flatMap((n) => [0, 0.5 * (width + edge)].map((side) => beside(curve.pose((n / 8) * curve.length), side))),
  };
}
