// Functions of one distance, such as a river's course or a ridge's bend.

import { falloff } from './exp.js';
import { greater, lesser, smoothstep, squared } from './math.js';
import { sin } from './trig.js';

/**
 * @typedef {object} Terms
 * @property {number} [base]
 * @property {number} [slope]
 * @property {{ amplitude: number, frequency: number, phase?: number }[]} [sines]
 * @property {{ height: number, from: number, to: number }[]} [steps]
 * @property {{ height: number, center: number, width: number }[]} [bumps]
 */
/** @typedef {number | Terms} Profile */

/** @type {(profile: Profile, t: number) => number} */
export function profileAt(profile, t) {
  if (typeof profile === 'number') return profile;
  const { base = 0, slope = 0, sines = [], steps = [], bumps = [] } = profile;
  let sum = t * slope + base;
  for (const { amplitude, frequency, phase = 0 } of sines) sum += sin(t * frequency + phase) * amplitude;
  for (const { height, from, to } of steps) sum += smoothstep((t - from) / (to - from)) * height;
  for (const { height, center, width } of bumps) sum += falloff(squared((t - center) / width)) * height;
  return sum;
}

/**
 * The least and the most that it can be between two distances.
 * @type {(profile: Profile, range: number[]) => number[]}
 */
export function profileBound(profile, [from, to]) {
  if (typeof profile === 'number') return [profile, profile];
  const { base = 0, slope = 0, sines = [], steps = [], bumps = [] } = profile;
  return [
    [from * slope, to * slope],
    ...sines.map(({ amplitude }) => [amplitude, -amplitude]),
    ...[...steps, ...bumps].map(({ height }) => [height, 0]),
  ].reduce(([low, high], [a, b]) => [low + lesser(a, b), high + greater(a, b)], [base, base]);
}
