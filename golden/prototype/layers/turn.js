// The axes of something that is moved and turned on the ground plane.

import { around, union } from '../rect.js';
import { sinCosDegrees } from '../trig.js';

const REACH_MARGIN = 0.001;

export class Turn {
  /**
   * @param {number[]} center
   * @param {number} [degrees]
   */
  constructor(center, degrees = 0) {
    this.center = center;
    const [sine, cosine] = sinCosDegrees(degrees);
    this.sine = sine;
    this.cosine = cosine;
  }

  /** @type {(x: number, z: number) => number[]} */
  local(x, z) {
    const [dx, dz] = [x - this.center[0], z - this.center[1]];
    return [dx * this.cosine - dz * this.sine, dx * this.sine + dz * this.cosine];
  }

  /** @type {(x: number, z: number) => number[]} */
  global(x, z) {
    return [this.center[0] + (x * this.cosine + z * this.sine), this.center[1] + (z * this.cosine - x * this.sine)];
  }

  /**
   * The rectangle around what lies between two values of its own x, and two of its own z.
   * @type {(xs: number[], zs: number[]) => import('../rect.js').Rect}
   */
  reach(xs, zs) {
    return xs.flatMap((x) => zs.map((z) => around(this.global(x, z), REACH_MARGIN))).reduce(union);
  }
}
