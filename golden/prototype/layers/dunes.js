// Dunes: winding ridges of sand, gentle to windward and steep in the lee.

import { draw } from '../hash.js';
import { greater, lesser, smoothstep, squared } from '../math.js';
import { plain, series } from '../octaves.js';
import { sinCosDegrees } from '../trig.js';

/** The lattice spacings of the noises, in wavelengths: one bends each train, and one chooses between them. */
const SCALES = [2.9, 2.3, 2.6];
const OCTAVES = 2;
/** The second train has so many ridges for each of the first. */
const SECOND_TRAIN = 1.19;

/**
 * @param {{ wavelength?: number, height?: number, heading?: number, lee?: number, winding?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function dunes({ wavelength = 70, height = 8, heading = 90, lee = 0.28, winding = 0.8 }, { key }) {
  const frequency = sinCosDegrees(heading).map((part) => part / wavelength);
  const noises = SCALES.map((scale, n) => series(draw(key, n), { scale: scale * wavelength, octaves: OCTAVES }));

  /** @param {number} ridges */
  function ridge(ridges) {
    const share = ridges - Math.floor(ridges);
    const rise = lesser(share * (1 / (1 - lee)), (1 - share) * (1 / lee));
    return squared(rise) * (2 - rise);
  }
  return {
    apply(ground, x, z) {
      const noise = noises.map((octaves) => plain(octaves, x, z));
      const ridges = x * frequency[0] + z * frequency[1];
      const first = ridge(ridges + noise[0] * winding);
      const second = ridge(ridges * SECOND_TRAIN + noise[1] * winding);
      const share = smoothstep(noise[2] + 0.5);
      ground.height += greater(first * share, second * (1 - share)) * height;
    },
    bound: ([low, high]) => [low, high + height],
  };
}
