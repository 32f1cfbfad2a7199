// Fields that measure the ground around a place. No layer can read the distance from track.

import { fold } from '../ground.js';
import { clamp } from '../math.js';
import { angleDegrees, atanDegrees } from '../trig.js';
import { distance, watersOf } from '../water.js';

/**
 * @param {{ of: string, run?: number, limit?: number }} spec
 * @returns {import('./table.js').Field}
 */
export function measure({ of, run = 1, limit = 100 }) {
  return ({ x, z, ground, below }) => {
    /** @param {number[]} offset */
    const height = ([dx, dz]) => fold(below, x + dx, z + dz).height;
    const [west, east, north, south] = [[-run, 0], [run, 0], [0, -run], [0, run]].map(height);
    if (of === 'curvature') return (4 * height([0, 0]) - (west + east + (north + south))) / (run * run);
    const rises = [(east - west) / (2 * run), (south - north) / (2 * run)];
    if (of === 'aspect') {
      const degrees = angleDegrees([-rises[1], -rises[0]]);
      return degrees < 0 ? degrees + 360 : degrees;
    }
    const slope = Math.sqrt(rises[0] * rises[0] + rises[1] * rises[1]);
    return of === 'slope' ? atanDegrees(slope) : clamp(distance(watersOf(below), [x, ground.height, z], slope, limit), -limit, limit);
  };
}
