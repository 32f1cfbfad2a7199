// Vectors of x and z, and a memory for what is slow to work out.

/** @typedef {number[]} Place */

/** @type {(a: Place, b: Place) => Place} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Place, b: Place) => Place} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: Place, factor: number) => Place} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor];

/** @type {(a: Place, divisor: number) => Place} */
export const over = (a, divisor) => [a[0] / divisor, a[1] / divisor];

/** @type {(a: Place) => Place} */
export const perp = (a) => [-a[1], a[0]];

/** @type {(a: Place, b: Place) => number} */
export const distanceSquared = (a, b) => (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);

/** @type {(a: Place, b: Place) => number} */
export const distance = (a, b) => Math.sqrt(distanceSquared(a, b));

/** @type {(a: Place, fallback?: Place) => Place} */
export function normalize(a, fallback = [1, 0]) {
  const perLength = 1 / distance(a, [0, 0]);
  return Number.isFinite(perLength) ? times(a, perLength) : fallback;
}

/**
 * The columns and rows of the cells of some `size` that lie within `reach` of a place, row by row.
 * @type {(at: Place, reach: number, size: number) => number[][]}
 */
export function cellsAround(at, reach, size) {
  const cells = [];
  for (let row = Math.floor((at[1] - reach) / size); row * size <= at[1] + reach; row++) {
    for (let column = Math.floor((at[0] - reach) / size); column * size <= at[0] + reach; column++) cells.push([column, row]);
  }
  return cells;
}

/**
 * @template T
 * @param {(...numbers: number[]) => T} work
 * @returns {(...numbers: number[]) => T}
 */
export function remembered(work) {
  /** @type {Map<string, T>} */
  const known = new Map();
  return (...numbers) => {
    const key = numbers.join();
    if (!known.has(key)) known.set(key, work(...numbers));
    return /** @type {T} */ (known.get(key));
  };
}
