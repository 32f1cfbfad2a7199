// The ways in which curvature goes from one value to another.

import { sinCosDegrees } from '../trig.js';

/** @param {string} kind */
export const isParabola = (kind) => kind.endsWith('_parabola');

/** @param {string} kind */
export const isApproximate = (kind) => isParabola(kind) || kind === 'cubic_spiral';

/**
 * The share of the change that is made at `t`, from 0 to 1, and that share's integral.
 * @type {(kind: string, t: number) => number[]}
 */
export function law(kind, t) {
  const [pi, rest] = [Math.PI, 1 - t];
  switch (kind) {
    case 'bloss': return [t * t * (3 - 2 * t), t * t * t * (1 - 0.5 * t)];
    case 'sine': {
      const [sine, cosine] = sinCosDegrees(360 * t);
      return [t - sine / (2 * pi), 0.5 * t * t + (cosine - 1) / (4 * pi * pi)];
    }
    case 'cosine': {
      const [sine, cosine] = sinCosDegrees(180 * t);
      return [0.5 - 0.5 * cosine, 0.5 * t - sine / (2 * pi)];
    }
    case 'helmert':
    case 'biquadratic_parabola':
      return t <= 0.5 ? [2 * t * t, (2 * t * t * t) / 3] : [1 - 2 * rest * rest, t - 0.5 + (2 * rest * rest * rest) / 3];
    default: return [t, 0.5 * t * t];
  }
}
