// The types of layer. Each is a function from its keys and a context to a layer.

import { craters } from './craters.js';
import { curve } from './curve.js';
import { drainage } from './drainage.js';
import { dunes } from './dunes.js';
import { earthworks } from './earthworks.js';
import { flat } from './flat.js';
import { group } from './group.js';
import { heightmap } from './heightmap.js';
import { hollow } from './hollow.js';
import { island } from './island.js';
import { lake } from './lake.js';
import { match } from './matching.js';
import { mounds } from './mounds.js';
import { noise } from './noise.js';
import { peak } from './peak.js';
import { plateaus } from './plateaus.js';
import { raster } from './raster.js';
import { river } from './river.js';
import { sea } from './sea.js';
import { stamp } from './stamp.js';
import { terrace } from './terrace.js';
import { waves } from './waves.js';

/** @import { Layer } from '../ground.js' */

/**
 * What a layer may depend on, apart from its own keys.
 * @typedef {object} Context
 * @property {number} seed
 * @property {number} key The root of the layer's random stream.
 * @property {Layer[]} below The layers before it.
 * @property {(x: number, z: number) => number} groundAt The height that those make.
 * @property {import('./matching.js').Histogram} [histogram] For a `match`: what the recipe has already measured.
 * @property {Layer[]} inner For a `group`: its layers.
 * @property {import('../fields/table.js').Fields} fields
 * @property {{ bridgesNeedWater: boolean }} corrections What the recipe's version decides.
 * @property {import('../recipe.js').Step[]} routes
 */

/** @type {Record<string, (spec: any, context: Context) => Layer>} */
export const LAYERS = {
  flat,
  plateaus,
  noise,
  match,
  craters,
  mounds,
  peak,
  wave: waves,
  grooves: waves,
  river,
  grid: raster,
  stamp,
  earthworks,
  group,
  terrace,
  curve,
  island,
  dunes,
  heightmap,
  sea,
  lake,
  hollow,
  drainage,
};
