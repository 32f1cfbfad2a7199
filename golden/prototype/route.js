// A route: its curve, its keys with their defaults, and what carries each part.

import { shape } from './shape.js';

/** @typedef {import('./outline.js').Horseshoe | number[][]} Clearance */
/** @typedef {'open' | 'bridge' | 'tunnel'} Section */
/** @typedef {{ type: Section, from: number, to: number, trim?: boolean }} Stretch */

/** A stretch shorter than this goes to the one after it. */
const SHORTEST = 0.001;

/** @type {(a: Stretch, b: Stretch) => boolean} */
const alike = (a, b) => a.type === b.type && !a.trim === !b.trim;

export class Route {
  /**
   * @param {import('./recipe.js').Step} step
   * @param {(x: number, z: number) => number} groundAt
   * @param {Route[]} earlier
   */
  constructor({ name, spec }, groundAt, earlier) {
    const { curve, parent } = shape(spec, groundAt, earlier);
    this.name = name;
    /** @type {import('./recipe.js').Keys} */
    this.spec = spec;
    /** @type {import('./curve.js').Curve} */
    this.curve = curve;
    /**
     * The track whose sections `auto` gives it.
     * @type {Route | undefined}
     */
    this.parent = parent;
    /** @type {{ width: number, depth: number }} */
    this.formation = { width: 6, depth: 0.5, ...spec.formation };
    /** @type {{ style: string, cut: number, fill: number, reach: number, blend: number }} */
    this.earthworks = { style: 'slopes', cut: 45, fill: 34, reach: 60, blend: 12, ...spec.earthworks };
    /** @type {{ height: number, min_length: number, culvert: number }} */
    this.bridge = { height: 8, min_length: 12, culvert: 6, ...spec.bridge };
    /** @type {{ depth: number, min_length: number, cover: number, apron: number, clearance?: Clearance }} */
    this.tunnel = { depth: 12, min_length: 30, cover: 7, apron: 1.5, ...spec.tunnel };
    /** @type {{ width: number, top: number }} */
    this.vehicle = { width: 3, top: 4.2, ...spec.vehicle };
    /** @type {number} */
    this.minOpen = spec.min_open ?? 20;
    this.auto = !Array.isArray(spec.sections);
    this.sections = this.cover(this.auto ? [] : spec.sections);
  }

  /**
   * Stretches in order from 0 to the length, no two alike side by side, from some in any order.
   * @type {(listed: Stretch[]) => Stretch[]}
   */
  cover(listed) {
    const { length } = this.curve;
    const parts = listed
      .flatMap((own) => (own.to < own.from ? [{ ...own, to: length }, { ...own, from: 0 }] : [own]))
      .filter(({ from, to }) => from < to && from < length)
      .sort((a, b) => a.from - b.from);
    parts.push({ type: 'open', from: length, to: length });
    /** @type {Stretch[]} */
    const all = [];
    let reached = 0;
    for (const next of parts.flatMap((part) => [/** @type {Stretch} */ ({ type: 'open', to: part.from }), part])) {
      const to = next.to > length - SHORTEST ? length : next.to;
      if (to - reached < SHORTEST && (to < length || reached === length)) continue;
      const last = all.at(-1);
      if (last && alike(last, next)) last.to = to;
      else all.push({ ...next, from: reached, to });
      reached = to;
    }
    return all;
  }

  /** Its stretches, but on a loop a first and a last that are alike are one, which starts below 0. */
  runs() {
    const [first, last] = [this.sections[0], this.sections[this.sections.length - 1]];
    if (first === last || !this.curve.closed || !alike(first, last)) return this.sections;
    return [{ ...first, from: last.from - this.curve.length }, ...this.sections.slice(1, -1)];
  }

  /** @param {number} s On the route. */
  sectionAt(s) {
    const at = this.curve.closed && s === this.curve.length ? 0 : s;
    return this.sections[this.sections.filter(({ from }) => from <= at).length - 1].type;
  }

  /** @param {number} distance */
  sample(distance) {
    const s = this.curve.hold(distance);
    return { s, ...this.curve.pose(s), tangent: this.curve.tangent(s), section: this.sectionAt(s) };
  }
}
