// A lake at a place: it digs its basin, and has a rim that holds the water.

import { draw, unitPair } from '../hash.js';
import { greater, lesser, range, smoothstep, squared } from '../math.js';
import { around as square } from '../rect.js';
import { sinCosDegrees } from '../trig.js';
import { still } from '../water.js';
import { toward } from './masked.js';

/** The height of the rim over the water, in metres. */
const FREEBOARD = 0.5;
/** The share of the bank's width after which the rim is highest. The water ends there. */
const CREST = 0.25;
const SOUNDINGS = 24;
/** The most that each wave of the outline can add, for 2 to 5 lobes. */
const LOBES = [0.45, 0.3, 0.15, 0.1];

/**
 * @param {{ center?: number[], radius?: number, level?: number, depth?: number, bank?: number, ragged?: number }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function lake({ center = [0, 0], radius: usual = 60, level: given, depth = 4, bank = 40, ragged = 0.4 }, { key, groundAt }) {
  const waves = LOBES.map((lobe, n) => {
    const [size, turn] = unitPair(draw(key, n));
    const [sine, cosine] = sinCosDegrees(360 * turn);
    const metres = usual * ragged * lobe * (0.5 + 0.5 * size);
    return [cosine * metres, sine * metres];
  });

  /** @type {(x: number, z: number) => number} */
  function radius(x, z) {
    let [sum, cosine, sine] = [usual, x, z];
    for (const [ofCosine, ofSine] of waves) {
      [cosine, sine] = [cosine * x - sine * z, sine * x + cosine * z];
      sum += cosine * ofCosine + sine * ofSine;
    }
    return sum;
  }

  /** @type {(x: number, z: number) => number[]} */
  function distances(placeX, placeZ) {
    const [x, z] = [placeX - center[0], placeZ - center[1]];
    const distance = Math.sqrt(squared(x) + squared(z));
    const perMetre = 1 / greater(distance, 1e-9);
    return [distance, radius(x * perMetre, z * perMetre)];
  }

  /** @type {(x: number, z: number) => number} */
  function outside(x, z) {
    const [distance, shore] = distances(x, z);
    return distance - shore - CREST * bank;
  }

  /** @type {(degrees: number, beyond: number) => number[]} */
  function around(degrees, beyond) {
    const [z, x] = sinCosDegrees(degrees);
    const distance = radius(x, z) + beyond;
    return [center[0] + x * distance, center[1] + z * distance];
  }

  const shores = range(SOUNDINGS).map((n) => around((360 * n) / SOUNDINGS, 0));
  const level = given ?? shores.map(([x, z]) => groundAt(x, z)).reduce(lesser) - FREEBOARD;
  const reach = square(center, usual * (1 + ragged) + bank + 0.001);
  return {
    apply(ground, x, z) {
      const [distance, shore] = distances(x, z);
      const out = (distance - shore) * (1 / bank);
      const rim = (1 - squared(1 - lesser(out * (1 / CREST), 1))) * FREEBOARD + level;
      const share = ground.height < rim ? (out - CREST) * (1 / (1 - CREST)) : out;
      ground.height = distance < shore ? (squared(distance / shore) - 1) * depth + level : toward(rim, ground.height, smoothstep(share));
    },
    bound: ([low, high]) => [lesser(low, level - depth), greater(high, level + FREEBOARD)],
    reach,
    landmarks: [-0.05, 0.1, 0.6].map((share) => around(200 * share, share * bank)),
    water: still(level, outside, reach),
  };
}
