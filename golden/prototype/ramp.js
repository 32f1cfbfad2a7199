// A curve through points that never swings past them.

import { greater, lesser, polynomial, range } from './math.js';

/**
 * @param {number[][]} points Pairs of an input and an output.
 * @param {boolean} [smooth]
 */
export function ramp(points, smooth = true) {
  const last = points.length - 1;
  /** @param {number} n */
  const secant = (n) => (points[n + 1][1] - points[n][1]) / (points[n + 1][0] - points[n][0]);
  /** @param {number} n */
  function tangent(n) {
    const [before, after] = [secant(greater(n, 1) - 1), secant(lesser(n, last - 1))];
    return before * after > 0 ? (2 * (before * after)) / (before + after) : 0;
  }
  const pieces = range(last).map((n) => {
    const [[from, start], [to, end]] = [points[n], points[n + 1]];
    const [width, rise] = [to - from, end - start];
    const [leaving, arriving] = [tangent(n) * width, tangent(n + 1) * width];
    const terms = smooth ? [start, leaving, 3 * rise - 2 * leaving - arriving, leaving + arriving - 2 * rise] : [start, rise, 0, 0];
    return { from, perWidth: 1 / width, terms };
  });

  /** @param {number} input */
  function at(input) {
    if (input >= points[last][0]) return points[last][1] + 0;
    const piece = pieces.filter(({ from }) => from <= input).pop();
    return (piece ? polynomial(piece.terms, (input - piece.from) * piece.perWidth) : points[0][1]) + 0;
  }

  /** @param {number[]} inputs The least and the greatest. */
  function bound([from, to]) {
    const within = pieces.filter((piece) => from <= piece.from && piece.from <= to);
    const outputs = [at(from), ...within.map(({ terms }) => terms[0]), at(to)];
    return [outputs.reduce(lesser), outputs.reduce(greater)];
  }
  return { at, bound };
}
