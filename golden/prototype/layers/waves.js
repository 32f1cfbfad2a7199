// Waves and grooves: sines across the plane.

import { greater, lesser } from '../math.js';
import { sin } from '../trig.js';

/** @typedef {{ amplitude: number, frequency: number[] }} Wave */

/**
 * @param {Wave & { type: string, phase?: number, wobble?: Wave }} spec
 * @returns {import('../ground.js').Layer}
 */
export function waves({ type, amplitude, frequency, phase = 0, wobble }) {
  const grooved = type === 'grooves';
  return {
    apply(ground, x, z) {
      let angle = x * frequency[0] + z * frequency[1] + phase;
      if (wobble) angle += sin(x * wobble.frequency[0] + z * wobble.frequency[1]) * wobble.amplitude;
      if (grooved) ground.height -= Math.abs(sin(angle)) * amplitude;
      else ground.height += sin(angle) * amplitude;
    },
    bound: ([low, high]) => (grooved
      ? [low - greater(amplitude, 0), high - lesser(amplitude, 0)]
      : [low - Math.abs(amplitude), high + Math.abs(amplitude)]),
  };
}
