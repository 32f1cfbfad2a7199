// Between distance and chainage, which starts anywhere and may jump.

import { clamp } from '../math.js';

/** @typedef {number | { s: number, via?: number }} At */

const ROUNDING = 0.001;

export class Chainage {
  /**
   * @param {{ start?: number, decreasing?: boolean, breaks?: { back: number, ahead: number, decreasing?: boolean }[] }} spec
   * @param {number} length
   */
  constructor({ start = 0, decreasing = false, breaks = [] }, length) {
    /** The distance and the chainage at which each zone starts, and the way that it counts. */
    this.zones = [[0, start, decreasing ? -1 : 1]];
    for (const [n, jump] of breaks.entries()) {
      const [from, first, sign] = this.zones[n];
      this.zones.push([from + sign * (jump.back - first), jump.ahead, jump.decreasing ? -1 : 1]);
    }
    this.length = length;
  }

  /** @param {number} s */
  at(s) {
    const [from, first, sign] = this.zones[this.zones.slice(1).filter((zone) => zone[0] <= s).length];
    return first + sign * (s - from);
  }

  /**
   * The one distance of a place, which may be beyond either end.
   * @param {At} at
   */
  locate(at) {
    if (typeof at !== 'number') return at.s;
    const [[, start, way], [last, ahead, lastWay]] = [this.zones[0], this.zones[this.zones.length - 1]];
    const before = way * (at - start);
    if (this.zones.length === 1) return before;
    for (const [n, [from, first, sign]] of this.zones.entries()) {
      const [s, to] = [from + sign * (at - first), this.zones[n + 1]?.[0] ?? this.length];
      if (from - ROUNDING <= s && s <= to + ROUNDING) return clamp(s, from, to);
    }
    return before < 0 ? before : last + lastWay * (at - ahead);
  }
}
