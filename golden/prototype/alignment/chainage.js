// Between distance and chainage, which starts anywhere and may jump.

import { clamp } from '../math.js';

/** @typedef {number | { s: number, via?: number }} At */

const ROUNDING = 0.001;

export class Chainage {
  /**
   * @param {{ start?: number, breaks?: { back: number, ahead: number }[] }} spec
   * @param {number} length
   */
  constructor({ start = 0, breaks = [] }, length) {
    /** The distance and the chainage at which each zone starts. */
    this.zones = [[0, start]];
    breaks.forEach(({ back, ahead }, n) => this.zones.push([this.zones[n][0] + (back - this.zones[n][1]), ahead]));
    this.length = length;
  }

  /** @param {number} s */
  at(s) {
    const [from, first] = this.zones[this.zones.slice(1).filter((zone) => zone[0] <= s).length];
    return first + (s - from);
  }

  /**
   * The one distance of a place, which may be beyond either end.
   * @param {At} at
   */
  locate(at) {
    if (typeof at !== 'number') return at.s;
    const [[, start], [last, ahead]] = [this.zones[0], this.zones[this.zones.length - 1]];
    if (this.zones.length === 1) return at - start;
    for (const [n, [from, first]] of this.zones.entries()) {
      const [s, to] = [from + (at - first), this.zones[n + 1]?.[0] ?? this.length];
      if (from - ROUNDING <= s && s <= to + ROUNDING) return clamp(s, from, to);
    }
    return at < start ? at - start : last + (at - ahead);
  }
}
