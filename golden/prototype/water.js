// One query for all kinds of water.

import { greater, lesser } from './math.js';

/**
 * One river, lake or sea. It stands wherever the ground in its basin is below its level.
 * @typedef {object} Body
 * @property {(x: number, z: number) => number | undefined} levelAt In its basin, whatever the ground.
 * @property {(x: number, z: number, range: number) => number[] | undefined} beside Its level, and how far a place is outside its basin, unless that is `range` or more.
 * @property {import('./rect.js').Rect} [reach]
 * @property {import('./layers/river.js').Course} [course] Still water has none.
 * @property {Drained} [drained] For drained land, whose `beside` knows only its lakes and its sea.
 */

/**
 * @typedef {object} Drained
 * @property {(x: number, z: number, range: number) => number} width That of the running water within `range`, or 0.
 * @property {(at: number[], slope: number) => number} distance
 */

/** Flatter ground counts as this steep, when the way to a shore is judged from the height over it. */
const LEAST_SLOPE = 0.1;

/**
 * Water at one level.
 * @param {number} level
 * @param {(x: number, z: number) => number} outside How far a place is outside its basin.
 * @param {import('./rect.js').Rect} [reach]
 * @returns {Body}
 */
export function still(level, outside, reach) {
  /** @type {Body['beside']} */
  const beside = (x, z, range) => {
    const isNear = !reach || [x, z].every((at, axis) => reach.min[axis] <= at + range && at - range <= reach.max[axis]);
    return isNear && outside(x, z) < range ? [level, outside(x, z)] : undefined;
  };
  return { beside, levelAt: (x, z) => beside(x, z, 0)?.[0], reach };
}

/** @type {(level: number, height: number, slope: number) => number} */
export const runTo = (level, height, slope) => (height - level) / greater(slope, LEAST_SLOPE);

/** @type {(layers: import('./ground.js').Layer[]) => Body[]} */
export const watersOf = (layers) => layers.flatMap(({ water }) => water ?? []);

/**
 * About how far a place is from a shore, if within `range`: below 0 under water.
 * @type {(waters: Body[], at: number[], slope: number, range: number) => number}
 */
export function distance(waters, [x, y, z], slope, range) {
  return waters.reduce((least, body) => {
    const found = body.beside(x, z, range);
    if (!found) return least;
    return lesser(least, body.drained?.distance([x, y, z], slope) ?? greater(runTo(found[0], y, slope), found[1]));
  }, Infinity);
}
