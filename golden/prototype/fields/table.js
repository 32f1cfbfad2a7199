// A recipe's fields under one seed.

import { bare } from '../ground.js';
import { streamKey } from '../hash.js';
import { noiseSum } from '../layers/noise.js';
import { raster } from '../layers/raster.js';
import { clamp, greater, lesser } from '../math.js';
import { ramp } from '../ramp.js';
import { area } from './area.js';
import { biomes } from './biomes.js';
import { cells } from './cells.js';
import { gradient } from './gradient.js';
import { measure } from './measure.js';

/**
 * Where a field is read.
 * @typedef {object} Place
 * @property {number} x
 * @property {number} z
 * @property {import('../ground.js').Ground} ground
 * @property {import('../ground.js').Layer[]} below The layers that made that ground.
 */

/** @typedef {(place: Place) => number} Field */
/** @typedef {(name: string, place: Place) => number} Fields */
/** @typedef {{ key: number, seed: number, read: Fields }} Context */

/** Sums and products are held within ± this. */
const LARGEST = 1e12;

/** @type {(operator: (first: number, second: number) => number) => (spec: { of: (string | number)[], weights?: number[] }, context: Context) => Field} */
const combine = (operator) => ({ of, weights }, { read }) => (place) => {
  const operands = of.map((term, n) => (typeof term === 'string' ? read(term, place) : term) * (weights?.[n] ?? 1));
  return clamp(operands.reduce((first, second) => operator(first, second)), -LARGEST, LARGEST);
};

/** @type {Record<string, (spec: any, context: Context) => Field>} */
const FORMULAS = {
  noise(spec, { key }) {
    const { sum } = noiseSum({ scale: 400, amplitude: 1, octaves: 2, ...spec }, key);
    return ({ x, z }) => sum(x, z);
  },
  cells,
  area,
  gradient,
  grid(spec) {
    const layer = raster(spec);
    return ({ x, z }) => {
      const ground = bare();
      layer.apply(ground, x, z);
      return ground.height;
    };
  },
  sum: combine((first, second) => first + second),
  product: combine((first, second) => first * second),
  least: combine(lesser),
  greatest: combine(greater),
  curve({ of, points, smooth }, { read }) {
    const curve = ramp(points, smooth);
    return (place) => curve.at(read(of, place));
  },
  measure,
};

/** @type {(specs: import('../recipe.js').Keys, seed: number) => Fields} */
export function fieldsOf(specs, seed) {
  /** @type {Map<string, Field>} */
  const all = new Map();
  /** @type {Fields} */
  const read = (name, place) => /** @type {Field} */ (all.get(name))(place);
  for (const part of /** @type {const} */ (['height', 'roughness', 'scree'])) all.set(part, ({ ground }) => ground[part]);
  for (const of of ['slope', 'curvature', 'aspect', 'water']) all.set(of, measure({ of }));
  for (const field of /** @type {const} */ (['flow', 'wetness', 'exposure'])) {
    all.set(field, ({ x, z, below }) => below.find(({ drained }) => drained)?.drained?.(field, x, z) ?? Number(field === 'exposure'));
  }
  for (const [name, spec] of Object.entries(specs)) {
    const context = { key: streamKey(seed, name), seed, read };
    if (spec.type === 'biomes') for (const [own, field] of biomes(name, spec, context)) all.set(own, field);
    else all.set(name, FORMULAS[spec.type](spec, context));
  }
  return read;
}
