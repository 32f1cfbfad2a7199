// Noise: octaves that are plain, ridged or damped by slope, under an optional mask.

import { mask } from '../fields/mask.js';
import { draw } from '../hash.js';
import { noiseAt } from '../lattice.js';
import { greater, lesser, squared } from '../math.js';
import { LACUNARITY, plain, series } from '../octaves.js';

/** @import { Octave } from '../octaves.js' */

const CREST_ROUNDING = 0.03125;

const DEFAULT = {
  style: /** @type {keyof typeof STYLES} */ ('plain'),
  scale: 100,
  amplitude: 2,
  octaves: 4,
  lacunarity: LACUNARITY,
  gain: 0.5,
  damping: 10,
  fold: false,
};

/** @type {(octaves: Octave[], x: number, z: number) => number} */
function ridged(octaves, x, z) {
  let sum = 0;
  let share = 1;
  for (const { key, index, frequency, amplitude } of octaves) {
    const distance = Math.abs(noiseAt(key, index, frequency, 1, x, z).value);
    const inner = lesser(distance, CREST_ROUNDING);
    const fall = distance - inner + squared(inner) * (0.5 / CREST_ROUNDING);
    const crest = squared(squared(1 - fall)) * share;
    sum += crest * amplitude;
    share = lesser(crest * 1.75, 1);
  }
  return sum;
}

/** @type {(octaves: Octave[], x: number, z: number, damping: number) => number} */
function damped(octaves, x, z, damping) {
  let [sum, dx, dz] = [0, 0, 0];
  for (const { key, index, frequency, amplitude } of octaves) {
    const { value, slope } = noiseAt(key, index, frequency, amplitude, x, z);
    const share = 1 / ((squared(dx) + squared(dz)) * damping + 1);
    sum += value * share;
    dx += slope[0] * share;
    dz += slope[1] * share;
  }
  return sum;
}

const STYLES = { plain, ridged, damped };

/**
 * @param {Partial<typeof DEFAULT>} given
 * @param {number} key
 */
export function noiseSum(given, key) {
  const spec = { ...DEFAULT, ...given };
  const octaves = series(draw(key, 1), spec);
  /** @type {(x: number, z: number) => number} */
  function sum(x, z) {
    const signed = STYLES[spec.style](octaves, x, z, spec.damping);
    return spec.fold ? Math.abs(signed) : signed;
  }
  return { spec, octaves, sum };
}

/**
 * Whether a layer's mask multiplies its noise, as version 1 has it, and does not blend two heights.
 * @param {import('../recipe.js').Keys} spec
 */
export const hasNoiseMask = (spec) => spec.type === 'noise' && ['noise', 'height', 'roughness', 'scree'].includes(spec.mask?.field ?? 'noise');

/**
 * @param {Partial<typeof DEFAULT> & { mask?: import('../fields/mask.js').MaskSpec }} given
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function noise(given, { key, fields }) {
  const { spec, octaves, sum } = noiseSum(given, key);
  const masked = given.mask && hasNoiseMask(given) && mask(given.mask, draw(key, 2), fields, []);
  return {
    apply(ground, x, z) {
      ground.height += sum(x, z) * (masked ? masked.strength(ground, x, z) : 1);
    },
    bound([low, high]) {
      const most = octaves.reduce((total, { amplitude }) => total + amplitude, 0) * (masked ? masked.most : 1);
      if (spec.fold) return [low, high + Math.abs(most)];
      if (spec.style === 'ridged') return [low + lesser(most, 0), high + greater(most, 0)];
      return [low - Math.abs(most), high + Math.abs(most)];
    },
  };
}
