// Terraces: slopes become steps.

import { smoothstep } from '../math.js';

/**
 * @param {{ step?: number, offset?: number, riser?: number, tilt?: number }} spec
 * @returns {import('../ground.js').Layer}
 */
export function terrace({ step = 8, offset = 0, riser = 0.3, tilt = 0.1 }) {
  /** @param {number} height */
  function stepped(height) {
    const steps = (height - offset) * (1 / step);
    const tread = Math.floor(steps);
    const share = steps - tread;
    const risen = smoothstep((share - 0.5) * (1 / riser) + 0.5);
    return (tread + (risen + (share - risen) * tilt)) * step + offset;
  }
  return {
    apply(ground) {
      ground.height = stepped(ground.height);
      ground.dents = 0;
    },
    dents: 'erases',
    bound: (below) => below.map(stepped),
  };
}
