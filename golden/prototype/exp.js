// The exponential, from multiplications and additions, as engines' own differ.

import { polynomial, squared } from './math.js';

/** Beyond this, `falloff` is exactly 0. */
export const FALLOFF_END = 40;
const SQUARINGS = 6;

/** The Taylor series of exp(−x). */
const SERIES = [1];
for (let n = 1; n < 15; n++) SERIES.push(-SERIES[n - 1] / n);

/**
 * exp(−x), for x ≥ 0.
 * @param {number} x
 */
export function falloff(x) {
  if (x > FALLOFF_END) return 0;
  let root = polynomial(SERIES, x / (1 << SQUARINGS));
  for (let n = 0; n < SQUARINGS; n++) root = squared(root);
  return root;
}
