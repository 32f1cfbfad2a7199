// Circular functions from their Taylor series, as engines' own differ.

import { polynomial, squared } from './math.js';

const TERMS = 9;

/** sin(πf) / f in powers of f², for f within ±½. */
const SINE = [Math.PI];
for (let n = 1; n < 11; n++) SINE.push((-SINE[n - 1] * (Math.PI * Math.PI)) / (2 * n * (2 * n + 1)));

/** @param {number} radians */
export function sin(radians) {
  const halfTurns = radians * (1 / Math.PI);
  const whole = Math.floor(halfTurns + 0.5);
  const rest = halfTurns - whole;
  return polynomial(SINE, squared(rest)) * rest * (whole % 2 === 0 ? 1 : -1);
}

/** @param {number} degrees */
export function tanDegrees(degrees) {
  const [sine, cosine] = sinCosDegrees(degrees);
  return sine / cosine;
}

/** @param {number} rise */
export function atanDegrees(rise) {
  for (let halving = 0; halving < 3; halving++) rise /= 1 + Math.sqrt(1 + rise * rise);
  let series = 0;
  for (let n = 11; n >= 0; n--) series = 1 / (2 * n + 1) - series * rise * rise;
  return series * rise * ((8 * 180) / Math.PI);
}

/**
 * The angle from the first axis to a way, within ±180°.
 * @param {number[]} way
 */
export function angleDegrees([along, across]) {
  const side = across < 0 ? -1 : 1;
  if (Math.abs(across) > Math.abs(along)) return side * 90 - atanDegrees(along / across);
  const within = along === 0 ? 0 : atanDegrees(across / along);
  return along < 0 ? side * 180 + within : within;
}

/** @param {number} degrees */
export function sinCosDegrees(degrees) {
  const quarters = Math.floor(degrees / 90 + 0.5);
  const angle = (degrees - quarters * 90) * (Math.PI / 180);
  const square = angle * angle;
  let sine = 1;
  let cosine = 1;
  for (let term = TERMS; term >= 1; term--) {
    const n = 2 * term;
    sine = 1 - (sine * square) / (n * (n + 1));
    cosine = 1 - (cosine * square) / (n * (n - 1));
  }
  sine *= angle;
  return [[sine, cosine], [cosine, -sine], [-sine, -cosine], [-cosine, sine]][quarters & 3];
}
