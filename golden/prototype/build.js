// From a recipe's layers and a seed to layers that can be sampled.

import { craters } from './craters.js';
import { earthworks } from './earthworks.js';
import { flat } from './flat.js';
import { fold } from './ground.js';
import { mix, nameHash } from './hash.js';
import { PROBE_SEED, match, probe } from './matching.js';
import { mounds } from './mounds.js';
import { noise } from './noise.js';
import { peak } from './peak.js';
import { lay } from './plan.js';
import { plateaus } from './plateaus.js';
import { raster } from './raster.js';
import { river } from './river.js';
import { splineStamp } from './spline_stamp.js';
import { stamp } from './stamp.js';
import { waves } from './waves.js';

/** @import { Layer } from './ground.js' */
/** @typedef {import('./recipe.js').Step & { histogram?: import('./matching.js').Histogram }} Step */

/** @type {(step: Step, seed: number, below: Layer[], routes: Step[]) => Layer} */
function settle({ name, spec, histogram }, seed, below, routes) {
  const key = mix(mix(seed) ^ nameHash(name));
  /** @type {(x: number, z: number) => number} */
  const groundAt = (x, z) => fold(below, x, z).height;
  switch (spec.type) {
    case 'flat': return flat(spec);
    case 'plateaus': return plateaus(spec, key);
    case 'noise': return noise(spec, key);
    case 'match': return match(spec, seed, histogram ?? probe(below, spec));
    case 'craters': return craters(spec, key);
    case 'mounds': return mounds(spec, key);
    case 'peak': return peak(spec);
    case 'wave': case 'grooves': return waves(spec);
    case 'river': return river(spec);
    case 'grid': return raster(spec);
    case 'stamp': return (spec.spline ? splineStamp : stamp)(spec, groundAt);
    case 'earthworks': return earthworks(lay(routes, groundAt, below.flatMap((layer) => layer.river ?? [])));
    default: throw new Error(`${name}: unknown type ${spec.type}`);
  }
}

/**
 * @param {Step[]} steps
 * @param {number} seed
 * @param {Step[]} [routes]
 */
export function build(steps, seed, routes = []) {
  /** @type {(Layer & { name: string, type: string })[]} */
  const layers = [];
  for (const step of steps) layers.push({ ...settle(step, seed, layers, routes), name: step.name, type: step.spec.type });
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
