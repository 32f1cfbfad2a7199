// Axis-aligned rectangles on the ground plane.

import { greater, lesser } from './math.js';

/** @typedef {{ min: number[], max: number[] }} Rect */

/** @type {(rect: Rect, margin: number) => Rect} */
export const grown = ({ min, max }, margin) => ({ min: min.map((at) => at - margin), max: max.map((at) => at + margin) });

/** @type {(center: number[], reach?: number) => Rect} */
export const around = (center, reach = 0) => grown({ min: center, max: center }, reach);

/** @type {(a: Rect, b: Rect) => Rect} */
export const union = (a, b) => ({
  min: [0, 1].map((n) => lesser(a.min[n], b.min[n])),
  max: [0, 1].map((n) => greater(a.max[n], b.max[n])),
});

/** @type {(a: Rect, b: Rect) => boolean} */
export const touches = (a, b) => [0, 1].every((n) => a.min[n] <= b.max[n] && b.min[n] <= a.max[n]);
