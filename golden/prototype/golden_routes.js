// The routes of a golden record.

import { bits, checksum } from './checksum.js';
import { beside } from './curve.js';
import { draw, unitPair } from './hash.js';
import { range } from './math.js';

/** @import { Route } from './route.js' */

const PARTS = 12;
/** To the right of a sample: on the formation, and on the slopes. */
const OFFSETS = [0.7, -4.3, 11];

/**
 * Places on and beside a route, all along it and just inside each of its stretches.
 * @param {Route} route
 */
export function placesAlong({ curve, sections }) {
  const even = range(PARTS).map((n) => ((n + 0.5) / PARTS) * curve.length);
  const inside = sections.flatMap(({ from, to }) => [from + 0.01, to - 0.01]);
  return [...even, ...inside].map((s, n) => beside(curve.pose(curve.hold(s)), OFFSETS[n % OFFSETS.length]));
}

/** @param {Route} route */
export function recordRoute(route) {
  const { curve } = route;
  return {
    name: route.name,
    length: bits(curve.length),
    sections: route.sections.map(({ type, from, trim = false }) => [type, bits(from), trim]),
    samples: range(PARTS + 3).map((n) => {
      const s = ((n - 1) / PARTS) * curve.length;
      const at = route.sample(s);
      return {
        s,
        position: checksum([at.s, ...at.position]),
        tangent: checksum(at.tangent),
        frame: checksum([...at.forward, ...at.right, ...at.up]),
        shape: checksum([at.grade, at.curvature, at.bank, ...(at.surveyed ?? [])]),
        section: at.section,
      };
    }),
    nearest: range(PARTS).map((n) => {
      const [x, y, z] = curve.pose((n / PARTS) * curve.length).position;
      const [dx, dz] = unitPair(draw(11, n)).map((share) => (share - 0.5) * 4 * n * n);
      const to = n % 2 === 0 ? [x + dx, z + dz] : [x + dx, y + 3, z + dz];
      const { s, position, distance } = curve.nearest(to);
      return { to, found: checksum([s, ...position, distance]) };
    }),
  };
}
