// Between distance along a spline and its parameter.

import { between, clamp, polynomial } from './math.js';
import { acceleration, velocity } from './spline.js';
import { dot, length, minus } from './vector.js';

/** @import { Cubic, Parameter, Spline } from './spline.js' */

/**
 * @typedef {object} Ruler
 * @property {number} length
 * @property {(s: number) => Parameter} parameter
 * @property {(at: Parameter) => number} distance
 * @property {(s: number) => number} [whole] three.js's parameter, from 0 to 1 over the whole spline.
 */

const TOLERANCE = 1e-7;
const MAX_DEPTH = 32;
/** Five-point Gauss-Legendre quadrature on −1…1: each node and its weight. */
const GAUSS = [
  [-0.906179845938664, 0.23692688505618908],
  [-0.5384693101056831, 0.47862867049936647],
  [0, 0.5688888888888889],
  [0.5384693101056831, 0.47862867049936647],
  [0.906179845938664, 0.23692688505618908],
];

/** @type {(cubic: Cubic, from: number, to: number) => number} */
function arc(cubic, from, to) {
  const [middle, half] = [0.5 * (from + to), 0.5 * (to - from)];
  return GAUSS.reduce((sum, [node, weight]) => sum + length(velocity(cubic, middle + half * node)) * weight, 0) * half;
}

/**
 * The quintic, of the share of a piece's `size`, that has t and two derivatives right at both ends.
 * @type {(cubic: Cubic, from: number, to: number, size: number) => number[]}
 */
function inverse(cubic, from, to, size) {
  const [[d0, e0], [d1, e1]] = [from, to].map((t) => {
    const moving = velocity(cubic, t);
    const rate = size / length(moving);
    return [rate, (-rate * rate * dot(moving, acceleration(cubic, t))) / dot(moving, moving)];
  });
  const span = to - from;
  return [
    from,
    d0,
    0.5 * e0,
    10 * span - 6 * d0 - 4 * d1 - 1.5 * e0 + 0.5 * e1,
    -15 * span + 8 * d0 + 7 * d1 + 1.5 * e0 - e1,
    6 * span - 3 * d0 - 3 * d1 - 0.5 * e0 + 0.5 * e1,
  ];
}

/**
 * Lengths integrated piece by piece.
 * @type {(spline: Spline) => Ruler}
 */
export function exact(spline) {
  /** @type {{ index: number, size: number, terms: number[] }[]} */
  const pieces = [];
  const marks = [0];

  /** @type {(index: number, from: number, to: number, depth: number) => void} */
  function divide(index, from, to, depth) {
    const cubic = spline.cubics[index];
    const [middle, size] = [0.5 * (from + to), arc(cubic, from, to)];
    const terms = inverse(cubic, from, to, size);
    const halves = arc(cubic, from, middle) + arc(cubic, middle, to);
    const fits = Math.abs(halves - size) < 0.01 * TOLERANCE + 1e-15 * size
      && [0.25, 0.5, 0.75].every((share) => Math.abs(arc(cubic, from, polynomial(terms, share)) - share * size) < TOLERANCE);
    if (fits || depth === MAX_DEPTH) {
      marks.push(marks[pieces.length] + halves);
      pieces.push({ index, size, terms });
    } else {
      divide(index, from, middle, depth + 1);
      divide(index, middle, to, depth + 1);
    }
  }

  spline.cubics.forEach((_, index) => divide(index, 0, 1, 0));
  return {
    length: marks[pieces.length],
    parameter(s) {
      const [n] = between(marks, s);
      if (n === pieces.length) return spline.parameter(1);
      return [pieces[n].index, clamp(polynomial(pieces[n].terms, (s - marks[n]) * (1 / pieces[n].size)), 0, 1)];
    },
    distance([index, t]) {
      const n = pieces.map((piece) => piece.index === index && piece.terms[0] <= t).lastIndexOf(true);
      return t === 1 ? marks[n + 1] : marks[n] + arc(spline.cubics[index], pieces[n].terms[0], t);
    },
  };
}

/**
 * three.js's lengths: a running sum of chords between evenly spaced parameters.
 * @type {(spline: Spline, divisions: number) => Ruler}
 */
export function table(spline, divisions) {
  const marks = [0];
  for (let n = 1; n <= divisions; n++) {
    const [from, to] = [n - 1, n].map((k) => spline.at(spline.parameter(k / divisions)));
    marks.push(marks[n - 1] + length(minus(to, from)));
  }

  /** @param {number} s */
  function whole(s) {
    const [n, share] = between(marks, s);
    return (n + share) / divisions;
  }

  return {
    length: marks[divisions],
    whole,
    parameter: (s) => spline.parameter(whole(s)),
    distance([index, t]) {
      const along = ((index + t) / spline.cubics.length) * divisions;
      const n = Math.floor(along);
      return n < divisions ? marks[n] + (marks[n + 1] - marks[n]) * (along - n) : marks[divisions];
    },
  };
}
