// One octave of gradient noise, blended along x first.

import { cellHash, draw } from './hash.js';
import { squared } from './math.js';

/** @typedef {{ near: number, far: number, nearRun: number, farRun: number }} Weights */
/** @typedef {{ level: number, rise: number }} Line */
/** @typedef {{ value: number, slope: number[] }} Sample */

/**
 * A word's low and high halves, each from -32768 to 32767.
 * @param {number} word
 */
function centredHalves(word) {
  return [(word & 0xffff) - 32768, (word >>> 16) - 32768];
}

/**
 * The cell that a position falls in, its sides' weights, and their derivatives per metre.
 * @param {number} position
 * @param {number} frequency
 * @param {number} offset
 */
function along(position, frequency, offset) {
  const lattice = position * frequency + offset;
  const cell = Math.floor(lattice);
  const t = lattice - cell;
  const back = t - 1;
  const far = t * t * t * (t * (t * 6 - 15) + 10);
  const near = 1 - far;
  const steepness = squared(t * back) * (frequency * 30);
  return {
    cell,
    value: { near, far, nearRun: near * t, farRun: far * back },
    slope: {
      near: 0 - steepness,
      far: steepness,
      nearRun: near * frequency - steepness * t,
      farRun: far * frequency + steepness * back,
    },
  };
}

/** @type {(weights: Weights, factor: number, gradients: number[][]) => Line} */
function collapse(weights, factor, [near, far]) {
  return {
    level: near[0] * (weights.nearRun * factor) + far[0] * (weights.farRun * factor),
    rise: near[1] * (weights.near * factor) + far[1] * (weights.far * factor),
  };
}

/** @type {(weights: Weights, lines: Line[]) => number} */
function change(weights, [near, far]) {
  return (far.level - near.level) * weights.far + (near.rise * weights.nearRun + far.rise * weights.farRun);
}

/**
 * @param {number} seriesKey
 * @param {number} index The octave's place in its series.
 * @param {number} frequency
 * @param {number} amplitude
 * @param {number} x
 * @param {number} z
 * @returns {Sample}
 */
export function noiseAt(seriesKey, index, frequency, amplitude, x, z) {
  const key = draw(seriesKey, index);
  const offset = centredHalves(key);
  const column = along(x, frequency, offset[0] / 65536);
  const row = along(z, frequency, offset[1] / 65536);
  const rows = [0, 1].map((j) => [0, 1].map((i) => centredHalves(cellHash(key, column.cell + i, row.cell + j))));
  const values = rows.map((gradients) => collapse(column.value, amplitude / 32768, gradients));
  const slopes = rows.map((gradients) => collapse(column.slope, amplitude / 32768, gradients));
  return {
    value: values[0].level + change(row.value, values),
    slope: [slopes[0].level + change(row.value, slopes), change(row.slope, values)],
  };
}
