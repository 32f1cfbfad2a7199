// A region's rivers, as short straight pieces that cut their beds into the hillsides.

import { clamp, greater, smoothstep, squared } from '../math.js';
import { bedDepth } from './law.js';
import { minus } from './plane.js';

/** @import { Point } from './course.js' */

export const BANK_CELLS = 1.5;
const BANK_SLOPE = 0.45;

/** @typedef {{ from: Point, to: Point, area: number }} Piece */

/** @type {(piece: Piece, at: number[]) => { distance: number, half: number, level: number }} */
export function beside({ from, to }, at) {
  const [chord, [x, z]] = [minus(to.at, from.at), minus(at, from.at)];
  const share = clamp((x * chord[0] + z * chord[1]) * (1 / greater(squared(chord[0]) + squared(chord[1]), 1e-18)), 0, 1);
  return {
    distance: Math.sqrt(squared(x - share * chord[0]) + squared(z - share * chord[1])),
    half: share * (to.half - from.half) + from.half,
    level: share * (to.level - from.level) + from.level,
  };
}

/**
 * How far a piece lowers a hillside, and how far a place is across its bank.
 * @type {(piece: Piece, at: number[], hillside: number, perBank: number) => number[]}
 */
export function cut(piece, at, hillside, perBank) {
  const { distance, half, level } = beside(piece, at);
  const out = distance - half;
  const wanted = level + (out < 0 ? (squared(distance / half) - 1) * bedDepth(piece.from.half) : out * BANK_SLOPE);
  const across = smoothstep(out * perBank);
  return [greater(hillside - wanted, 0) * (1 - across), across];
}

/**
 * Settles a tie: the larger river, and of one river the piece further downstream.
 * @type {(piece: Piece, other: Piece) => boolean}
 */
export function precedes({ area, from }, other) {
  return (other.area - area || from.level - other.from.level || from.at[0] - other.from.at[0] || from.at[1] - other.from.at[1]) < 0;
}
