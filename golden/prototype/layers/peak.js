// Peaks: Gaussian hills, ridges and hollows, each at a given place.

import { FALLOFF_END, falloff } from '../exp.js';
import { greater, lesser, squared } from '../math.js';
import { profileAt, profileBound } from '../profile.js';
import { Turn } from './turn.js';

/**
 * @param {{ center: number[], height: number, spread: number[], rotation?: number, bend?: import('../profile.js').Profile }} spec
 * @returns {import('../ground.js').Layer}
 */
export function peak({ center, height, spread, rotation, bend = 0 }) {
  const turn = new Turn(center, rotation);
  const [wide, long] = spread.map((own) => Math.sqrt(own * FALLOFF_END));
  const [least, most] = profileBound(bend, [-long, long]);
  return {
    apply(ground, x, z) {
      const [dx, dz] = turn.local(x, z);
      ground.height += falloff(squared(dx - profileAt(bend, dz)) * (1 / spread[0]) + squared(dz) * (1 / spread[1])) * height;
    },
    bound: ([low, high]) => [low + lesser(height, 0), high + greater(height, 0)],
    reach: turn.reach([least - wide, most + wide], [-long, long]),
  };
}
