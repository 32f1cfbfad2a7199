// From a recipe's layers and a seed to layers that can be sampled.

import { OWN_NOISE, mask } from './fields/mask.js';
import { fieldsOf } from './fields/table.js';
import { fold } from './ground.js';
import { draw, streamKey } from './hash.js';
import { seesBelow } from './layers/group.js';
import { masked } from './layers/masked.js';
import { PROBE_SEED, probe } from './layers/matching.js';
import { hasNoiseMask } from './layers/noise.js';
import { LAYERS } from './layers/table.js';
import { named } from './recipe.js';

/** @import { Layer } from './ground.js' */
/** @typedef {import('./recipe.js').Step & { histogram?: import('./layers/matching.js').Histogram }} Step */
/** @typedef {{ fields: import('./recipe.js').Keys, version: number }} Shared What all the layers of a recipe share. */
/** @typedef {Pick<import('./layers/table.js').Context, 'seed' | 'fields' | 'corrections' | 'routes'>} Setting */

/** The layers that make room for something, or have water of their own. All others fade out towards drained rivers. */
const UNSHELTERED = ['stamp', 'earthworks', 'river', 'sea', 'lake', 'hollow'];

/** @type {(step: Step, below: Layer[], setting: Setting) => Layer} */
function settle({ name, spec, histogram }, below, setting) {
  const key = streamKey(setting.seed, name);
  /** @type {(x: number, z: number) => number} */
  const groundAt = (x, z) => fold(below, x, z).height;
  if (!Object.hasOwn(LAYERS, spec.type)) throw new Error(`${name}: unknown type ${spec.type}`);
  const inner = extend(seesBelow(spec) ? below : [], named(spec.layers ?? [], 'id', `${name}/`), setting);
  const layer = LAYERS[spec.type](spec, { ...setting, key, below, groundAt, histogram, inner });
  if (!spec.mask || hasNoiseMask(spec)) return layer;
  return masked(layer, mask(spec.mask, draw(key, OWN_NOISE), setting.fields, below).strength);
}

/**
 * The layers of `steps`, over those `below`.
 * @type {(below: Layer[], steps: Step[], setting: Setting) => (Layer & { name: string })[]}
 */
function extend(below, steps, setting) {
  /** @type {(Layer & { name: string })[]} */
  const layers = [];
  for (const step of steps) {
    const layer = settle(step, [...below, ...layers], setting);
    const drained = UNSHELTERED.includes(step.spec.type) ? undefined : layers.find((own) => own.drained)?.drained;
    layers.push({ ...(drained ? masked(layer, (_, x, z) => drained('exposure', x, z)) : layer), name: step.name });
  }
  return layers;
}

/**
 * @param {Step[]} steps
 * @param {number} seed
 * @param {Shared} shared
 * @param {Step[]} [routes]
 */
export function build(steps, seed, { fields, version }, routes = []) {
  return extend([], steps, { seed, fields: fieldsOf(fields, seed), corrections: { bridgesNeedWater: version >= 2 }, routes });
}

/**
 * Measures for each `match` that does so once per recipe.
 * @param {Step[]} steps
 * @param {Shared} shared
 */
export function measure(steps, shared) {
  steps.forEach((step, n) => {
    if (step.spec.type === 'match' && step.spec.measure !== 'seed') {
      step.histogram = probe(build(steps.slice(0, n), PROBE_SEED, shared), step.spec);
    }
  });
  return steps;
}
