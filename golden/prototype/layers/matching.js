// Histogram matching as a pure function of height.

import { fold } from '../ground.js';
import { clamp, greater, lesser } from '../math.js';
import { TARGETS } from './targets.js';

/** @import { Layer } from '../ground.js' */
/** @typedef {{ targets?: number[][], measure?: string, center?: number[], size?: number }} MatchSpec */
/** @typedef {{ low: number, perMetre: number, counts: number[] }} Histogram */

export const PROBE_SEED = 1;
const PROBE_SIDE = 128;
const BINS = 254;
const SMOOTHING_PASSES = 12;
const END_SLOPE = 0.5;
const LEAST_RANGE = 0.001;

/**
 * The distribution of what `layers` make, without their craters.
 * @param {Layer[]} layers
 * @param {MatchSpec} spec
 * @returns {Histogram}
 */
export function probe(layers, { center = [0, 0], size = 8192 }) {
  const step = size / PROBE_SIDE;
  const [left, top] = center.map((middle) => middle - 0.5 * (size - step));
  const heights = [];
  for (let row = 0; row < PROBE_SIDE; row++) {
    for (let column = 0; column < PROBE_SIDE; column++) {
      const { height, dents } = fold(layers, left + column * step, top + row * step);
      heights.push(height - dents);
    }
  }
  const low = heights.reduce(lesser);
  const perMetre = BINS / (heights.reduce(greater, low + LEAST_RANGE) - low);
  const counts = new Array(BINS).fill(0);
  for (const height of heights) counts[lesser(Math.floor((height - low) * perMetre), BINS - 1)]++;
  return { low, perMetre, counts };
}

/** @type {(target: number[], rank: number) => number} */
function quantile(target, rank) {
  const position = rank * (target.length - 1);
  const index = lesser(Math.floor(position), target.length - 2);
  return target[index] + (target[index + 1] - target[index]) * (position - index);
}

/**
 * For each bin, and one beyond each end: the height of its lower edge, and the rise to its upper.
 * @param {number[]} counts
 * @param {number[]} target
 */
function table(counts, target) {
  let below = 0;
  let edges = [target[0], ...counts.map((count) => quantile(target, (below += count) / (PROBE_SIDE * PROBE_SIDE)))];
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    edges = edges.map((own, n, all) => (n === 0 || n === BINS ? own : (all[n - 1] + all[n + 1]) * 0.25 + own * 0.5));
  }
  const endRise = (edges[BINS] - edges[0]) * (END_SLOPE / BINS);
  const bins = counts.map((_, n) => [edges[n], edges[n + 1] - edges[n]]);
  return [[edges[0] - endRise, endRise], ...bins, [edges[BINS], endRise]];
}

/**
 * @param {MatchSpec} spec
 * @param {import('./table.js').Context} context
 * @returns {Layer}
 */
export function match(spec, { seed, histogram, below }) {
  const { targets = TARGETS } = spec;
  const { low, perMetre, counts } = histogram ?? probe(below, spec);
  // The product passes 2^53 and loses its low bits. That is part of the definition.
  const pick = (seed * 2246822519) >>> 0;
  const rows = table(counts, targets[pick % targets.length]);

  /** @param {number} height */
  function remap(height) {
    const position = (height - low) * perMetre + 1;
    const row = clamp(Math.floor(position), 0, rows.length - 1);
    const [base, rise] = rows[row];
    return base + rise * (position - row);
  }

  return {
    apply(ground) {
      ground.height = remap(ground.height - ground.dents) + ground.dents;
    },
    dents: 'preserves',
    bound: (below) => below.map(remap),
  };
}
