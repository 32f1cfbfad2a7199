// Series of octaves.

import { noiseAt } from './lattice.js';

export const LACUNARITY = 2.07;

/** @typedef {{ key: number, index: number, frequency: number, amplitude: number }} Octave */

/**
 * @param {number} key
 * @param {{ scale: number, octaves: number, amplitude?: number, lacunarity?: number, gain?: number }} spec
 * @returns {Octave[]}
 */
export function series(key, { scale, octaves, amplitude = 1, lacunarity = LACUNARITY, gain = 0.5 }) {
  const list = [];
  let frequency = 1 / scale;
  for (let index = 0; index < octaves; index++) {
    list.push({ key, index, frequency, amplitude });
    frequency *= lacunarity;
    amplitude *= gain;
  }
  return list;
}

/** @type {(octaves: Octave[], x: number, z: number) => number} */
export function plain(octaves, x, z) {
  let sum = 0;
  for (const { key, index, frequency, amplitude } of octaves) {
    sum += noiseAt(key, index, frequency, amplitude, x, z).value;
  }
  return sum;
}
