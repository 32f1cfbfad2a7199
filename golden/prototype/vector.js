// Vectors of x, y and z.

/** @typedef {number[]} Vector */

/** @type {(...terms: Vector[]) => Vector} */
export const sum = (...terms) => terms.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Vector, divisor: number) => Vector} */
export const over = (a, divisor) => [a[0] / divisor, a[1] / divisor, a[2] / divisor];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - b[1] * a[2], a[2] * b[0] - b[2] * a[0], a[0] * b[1] - b[0] * a[1]];

/** @type {(a: Vector) => number} */
export const length = (a) => Math.sqrt(dot(a, a));

/** @type {(a: Vector) => Vector} */
export const normalize = (a) => times(a, 1 / length(a));
