// A tunnel's clearance, as a convex polygon that goes anticlockwise for someone who looks along the route.

import { greater, lesser, range, squared } from './math.js';
import { sinCosDegrees } from './trig.js';

/** @typedef {number[][]} Outline */
/** @typedef {{ half_width: number, floor: number, wall: number, rise?: number }} Horseshoe */

const ARCH_PIECES = 16;
/** Corners this close to the line between their neighbours are no corners. */
const FLAT = 1e-9;

/** @type {(a: number[], b: number[]) => number} */
const apart = (a, b) => Math.sqrt(squared(a[0] - b[0]) + squared(a[1] - b[1]));

/** @type {(horseshoe: Horseshoe) => Outline} */
function horseshoe({ half_width: halfWidth, floor, wall, rise = halfWidth }) {
  const arch = range(ARCH_PIECES + 1).map((n) => sinCosDegrees(n * (180 / ARCH_PIECES)));
  return [[-halfWidth, -floor], [halfWidth, -floor], ...arch.map(([sine, cosine]) => [halfWidth * cosine, wall + rise * sine])];
}

/** @type {(given: number[][]) => Outline} */
function convex(given) {
  const corners = given.slice(0, 1);
  for (const corner of given) if (apart(corner, corners[corners.length - 1]) >= 1e-6) corners.push(corner);
  if (apart(corners[0], corners[corners.length - 1]) < 1e-6) corners.pop();
  /** @param {number} n */
  const at = (n) => corners[(n + corners.length) % corners.length];
  if (corners.reduce((area, [x, y], n) => area + (x * at(n + 1)[1] - y * at(n + 1)[0]), 0) < 0) corners.reverse();
  for (;;) {
    const flat = corners.findIndex(([x, y], n) => {
      const [a, c] = [at(n - 1), at(n + 1)];
      return Math.abs(((x - a[0]) * (c[1] - y) - (y - a[1]) * (c[0] - x)) / apart(a, c)) < FLAT;
    });
    if (flat < 0) return corners;
    corners.splice(flat, 1);
  }
}

/** @type {(route: import('./route.js').Route) => Outline} */
export function clearance({ tunnel, formation, vehicle }) {
  if (tunnel.clearance) return Array.isArray(tunnel.clearance) ? convex(tunnel.clearance) : horseshoe(tunnel.clearance);
  // Nearly as wide as the formation, with room over the vehicle's corners.
  const halfWidth = greater(0.5 * formation.width - 0.4, 0.5 * vehicle.width + 0.6);
  const [rise, share] = [lesser(halfWidth, 2.6), (0.5 * vehicle.width) / halfWidth];
  const wall = greater(vehicle.top + 0.6 - rise * Math.sqrt(1 - share * share), 0.5);
  return horseshoe({ half_width: halfWidth, floor: formation.depth + 0.3, wall, rise });
}
