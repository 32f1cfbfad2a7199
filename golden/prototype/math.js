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

/**
 * The polynomial with `terms` for coefficients, lowest power first, by Horner's rule.
 * @type {(terms: number[], x: number) => number}
 */
export const polynomial = (terms, x) => terms.reduceRight((sum, term) => sum * x + term);

/** @type {(count: number) => number[]} */
export const range = (count) => Array.from({ length: count }, (_, n) => n);

/**
 * The index of the last of some ascending marks that is not beyond `at`, and how far `at` has come
 * towards the next.
 * @type {(marks: number[], at: number) => number[]}
 */
export function between(marks, at) {
  let index = 0;
  while (marks[index + 1] <= at) index++;
  return [index, index + 1 < marks.length ? (at - marks[index]) / (marks[index + 1] - marks[index]) : 0];
}
