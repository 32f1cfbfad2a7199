// From a recipe's layers and a seed to layers that can be sampled.

import { fold } from './ground.js';
import { mix, nameHash } from './hash.js';
import { PROBE_SEED, probe } from './layers/matching.js';
import { LAYERS } from './layers/table.js';

/** @import { Layer } from './ground.js' */
/** @typedef {import('./recipe.js').Step & { histogram?: import('./layers/matching.js').Histogram }} Step */

/** @type {(step: Step, seed: number, below: Layer[], routes: Step[]) => Layer} */
function settle({ name, spec, histogram }, seed, below, routes) {
  const key = mix(mix(seed) ^ nameHash(name));
  /** @type {(x: number, z: number) => number} */
  const groundAt = (x, z) => fold(below, x, z).height;
  if (!Object.hasOwn(LAYERS, spec.type)) throw new Error(`${name}: unknown type ${spec.type}`);
  return LAYERS[spec.type](spec, { seed, key, below, groundAt, histogram, routes });
}

/**
 * @param {Step[]} steps
 * @param {number} seed
 * @param {Step[]} [routes]
 */
export function build(steps, seed, routes = []) {
  /** @type {(Layer & { name: string })[]} */
  const layers = [];
  for (const step of steps) layers.push({ ...settle(step, seed, layers, routes), name: step.name });
  return layers;
}

/**
 * Measures for each `match` that does so once per recipe.
 * @param {Step[]} steps
 */
export function measure(steps) {
  steps.forEach((step, n) => {
    if (step.spec.type === 'match' && step.spec.measure !== 'seed') {
      step.histogram = probe(build(steps.slice(0, n), PROBE_SEED), step.spec);
    }
  });
  return steps;
}
