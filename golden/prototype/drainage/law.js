// How steep and how wide things are, for a given rock and a given flow.

import { draw, unit } from '../hash.js';
import { greater, lesser } from '../math.js';

export const CELLS_PER_GULLY = 4;
export const BANK_HEIGHT = 0.7;
export const DEEPEST_BED = 6;
export const WIDEST_FLOOR = 0.45;
export const WIDEST_WATER = 0.2;
const FLATTENING = 0.93;

/** @typedef {{ steep: number, hard: number }} Rock */

export const DEFAULT = {
  spacing: 1440,
  cells: 256,
  levels: 4,
  steepness: 1,
  summit: 5000,
  tableland: 450,
  depth: 80,
  spring: 1,
  width: 1,
  lakes: 0.3,
};

/** @param {Partial<typeof DEFAULT>} given */
export function lawOf(given) {
  const keys = { ...DEFAULT, ...given };
  const { spacing, cells, levels } = keys;
  return { ...keys, step: spacing / (1 << levels) / CELLS_PER_GULLY, side: spacing * cells, drowning: 0.005 * spacing };
}

/** @typedef {ReturnType<typeof lawOf>} Law */

/** @type {(rock: Rock) => number} */
export const flattening = ({ hard }) => hard * FLATTENING;

/** @type {(rock: Rock) => number} */
export const hillside = ({ steep }) => (0.9 * steep) / (steep + 0.09);

/** @type {(rock: Rock, flow: number) => number} */
export function slope(rock, flow) {
  const { steep } = rock;
  const most = hillside(rock) * (0.74 - (0.46 * flow) / (flow + 0.3));
  return (steep * most) / Math.sqrt(steep * steep + most * most * flow);
}

/** @type {(law: Law, from: number, to: number, share: number) => number} */
export const capped = (law, from, to, share) => to - greater(to - greater(from, law.tableland), 0) * share;

/** @type {(law: Law, from: number, rise: number, share: number) => number} */
export const climb = (law, from, rise, share) => lesser(capped(law, from, from + rise * (1 - from / law.summit), share), law.summit);

/** @type {(law: Law, flow: number) => number} */
export const halfWidth = (law, flow) => lesser(law.width * (0.4 + 0.0009 * law.spacing * Math.sqrt(flow)), 0.4 * WIDEST_WATER * law.spacing);

/** @type {(law: Law, rock: Rock, flow: number) => number} */
export function floor(law, { steep }, flow) {
  const wanted = (0.0014 * greater(Math.sqrt(flow) - 1.2, 0)) / (steep + 0.03);
  return (law.spacing * wanted) / (1 + wanted / WIDEST_FLOOR);
}

/** @type {(half: number) => number} */
export const bedDepth = (half) => lesser(0.45 * Math.sqrt(half), DEEPEST_BED);

/** @type {(key: number, n: number) => number} */
export const swing = (key, n) => 2 * unit(draw(key, n)) - 1;

/** @type {(from: number, to: number, share: number) => number} */
export const between = (from, to, share) => from + (to - from) * share;

/**
 * Between four corners, which are listed row by row.
 * @type {(corners: number[], shares: number[]) => number}
 */
export const blend = ([a, b, c, d], [u, v]) => between(between(a, b, u), between(c, d, u), v);
