// The `biomes` field: it shares out the land by some other fields.

import { draw } from '../hash.js';
import { lesser, smoothstep, squared } from '../math.js';
import { plain, series } from '../octaves.js';

/** @import { Field, Place } from './table.js' */

const FRAY_OCTAVES = 3;

/**
 * The set's own field, and one for each biome, with their names.
 * @param {string} name
 * @param {{ by: string[], biomes: { name: string, at: number[] }[], blend?: number, fray?: number, fray_scale?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {[string, Field][]}
 */
export function biomes(name, { by, biomes: all, blend = 0.08, fray = 0.05, fray_scale: scale = 90 }, { key, read }) {
  const frays = by.map((_, axis) => series(draw(key, axis), { scale, octaves: FRAY_OCTAVES, amplitude: fray }));

  /** @param {Place} place */
  function share(place) {
    const climate = by.map((field, axis) => plain(frays[axis], place.x, place.z) + read(field, place));
    const distances = all.map(({ at }) => Math.sqrt(at.reduce((sum, own, axis) => sum + squared(climate[axis] - own), 0)));
    const least = distances.reduce(lesser);
    const weights = distances.map((distance) => 1 - smoothstep((distance - least) * (1 / blend)));
    const perTotal = 1 / weights.reduce((total, weight) => total + weight);
    return { strongest: distances.indexOf(least), weights: weights.map((weight) => weight * perTotal) };
  }
  /** @type {[string, Field][]} */
  const weights = all.map((biome, n) => [biome.name, (place) => share(place).weights[n]]);
  return [[name, (place) => share(place).strongest], ...weights];
}
