// The place in the order of layers at which the routes are laid.

import { bound, shape } from '../corridor.js';
import { chordsOf } from '../earthworks.js';
import { lay } from '../plan.js';
import { watersOf } from '../water.js';

/**
 * @param {unknown} _spec It has no keys.
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function earthworks(_spec, { routes: specs, groundAt, below }) {
  const routes = lay(specs, groundAt, watersOf(below));
  const chords = routes.flatMap(chordsOf);
  return {
    apply(ground, x, z) {
      ground.height = shape(chords, x, z, ground.height);
    },
    bound: (below) => bound(chords, below),
    routes,
  };
}
