// Rivers: a bed that the ground blends into, and the water over it.

import { clamp, greater, lesser, range as indices, smoothstep, squared } from '../math.js';
import { profileAt, profileBound } from '../profile.js';
import { Turn } from './turn.js';

/** @import { Profile } from '../profile.js' */

const NARROWEST_BANK = 0.001;
const ENDLESS = [-4e9, 4e9];

/**
 * @typedef {object} RiverSpec
 * @property {number[]} [origin]
 * @property {number} [heading]
 * @property {number[]} [range]
 * @property {Profile} [course]
 * @property {Profile} level
 * @property {Profile} [depth]
 * @property {Profile} [inner]
 * @property {Profile} [outer]
 */

/**
 * @typedef {object} Course
 * @property {(x: number, z: number) => { t: number, offset: number, beyond: number }} place
 * @property {(t: number) => number[]} middle
 * @property {boolean} isAlwaysBridged Whether routes bridge it even where it has no water.
 */

/**
 * @param {RiverSpec} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function river({ origin = [0, 0], heading, range, course = 0, level, depth = 1.5, inner = 4, outer = 24 }, { corrections }) {
  const turn = new Turn(origin, heading);
  const ends = range ?? ENDLESS;

  /** @type {Course['place']} */
  function place(x, z) {
    const [across, along] = turn.local(x, z);
    const t = clamp(along, ends[0], ends[1]);
    return { t, offset: across - profileAt(course, t), beyond: along - t };
  }

  /**
   * 0 on the bed, and 1 beyond the banks.
   * @param {ReturnType<Course['place']>} placed
   */
  function fade({ t, offset, beyond }) {
    const [from, to] = [profileAt(inner, t), profileAt(outer, t)];
    return smoothstep((Math.sqrt(squared(offset) + squared(beyond)) - from) / greater(to - from, NARROWEST_BANK));
  }

  const [courses, levels, depths, inners, outers] = [course, level, depth, inner, outer].map((own) => profileBound(own, ends));
  const width = greater(outers[1], inners[1]) + 2 * NARROWEST_BANK;
  const reach = range && turn.reach([courses[0] - width, courses[1] + width], [range[0] - width, range[1] + width]);
  const [first, last] = range ?? [-5000, 5000];
  return {
    apply(ground, x, z) {
      const placed = place(x, z);
      const bed = profileAt(level, placed.t) - profileAt(depth, placed.t);
      if (fade(placed) < 1) ground.height = bed + (ground.height - bed) * fade(placed);
    },
    bound: ([low, high]) => [lesser(low, levels[0] - depths[1]), greater(high, levels[1] - depths[0])],
    reach,
    landmarks: indices(9).flatMap((n) => {
      const t = first + ((last - first) * n) / 8;
      return [0, 0.5 * (profileAt(inner, t) + profileAt(outer, t))].map((side) => turn.global(profileAt(course, t) + side, t));
    }),
    water: {
      reach,
      levelAt: (x, z) => (fade(place(x, z)) < 1 ? profileAt(level, place(x, z).t) : undefined),
      beside(x, z, within) {
        const { t, offset, beyond } = place(x, z);
        const outside = Math.sqrt(squared(offset) + squared(beyond)) - profileAt(outer, t);
        return outside < within ? [profileAt(level, t), outside] : undefined;
      },
      course: { place, middle: (t) => turn.global(profileAt(course, t), t), isAlwaysBridged: !corrections.bridgesNeedWater },
    },
  };
}
