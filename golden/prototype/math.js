// Arithmetic that gives the same bits in every engine.

/** @type {(a: number, b: number) => number} */
export const lesser = (a, b) => (a < b ? a : b);

/** @type {(a: number, b: number) => number} */
export const greater = (a, b) => (b < a ? a : b);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => lesser(greater(value, low), high);

/** @type {(a: number) => number} */
export const squared = (a) => a * a;

/** @param {number} t */
export function smoothstep(t) {
  t = clamp(t, 0, 1);
  return t * t * (3 - t * 2);
}
