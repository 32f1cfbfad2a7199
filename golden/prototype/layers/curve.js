// A curve that gives every height a new one.

import { ramp } from '../ramp.js';

/**
 * @param {{ points: number[][], smooth?: boolean }} spec
 * @returns {import('../ground.js').Layer}
 */
export function curve({ points, smooth }) {
  const { at, bound } = ramp(points, smooth);
  return {
    apply(ground) {
      ground.height = at(ground.height);
      ground.dents = 0;
    },
    dents: 'erases',
    bound,
  };
}
