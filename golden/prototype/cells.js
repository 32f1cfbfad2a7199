// A section for each of a route's cells, and the rules that keep them from flickering.

import { range } from './math.js';

/** @import { Route, Section } from './route.js' */

/** @typedef {{ section: Section, needed: boolean }} Cell A run that holds a needed one is never dropped. */
/** @typedef {{ section: Section, first: number, count: number }} Run On a loop it may go on past the last cell. */

/** A bridge and a tunnel meet, and either runs to the route's end, across this share of `min_open`. */
const SLIVER = 0.25;

export class Cells {
  /**
   * @param {Cell[]} all
   * @param {Route} route
   * @param {number} step The length of one.
   */
  constructor(all, route, step) {
    this.all = all;
    this.route = route;
    this.step = step;
  }

  /**
   * The cell before (0) or after (1) another, if there is one.
   * @type {(cell: number, way: number) => number[]}
   */
  beside(cell, way) {
    const [next, count] = [cell + 2 * way - 1, this.all.length];
    return this.route.curve.closed || (next >= 0 && next < count) ? [(next + count) % count] : [];
  }

  /** @param {Run} run */
  of({ first, count }) {
    return range(count).map((n) => (first + n) % this.all.length);
  }

  runs() {
    /** @type {Run[]} */
    const runs = [];
    this.all.forEach(({ section }, first) => {
      if (runs.at(-1)?.section === section) runs[runs.length - 1].count++;
      else runs.push({ section, first, count: 1 });
    });
    const last = runs[runs.length - 1];
    if (!this.route.curve.closed || runs.length === 1 || runs[0].section !== last.section) return runs;
    last.count += runs[0].count;
    return runs.slice(1);
  }

  /** Gives every bridge, tunnel and gap between them its least length. */
  settle() {
    this.closeGaps(0);
    for (const run of this.runs()) {
      if (run.section === 'open') continue;
      const least = this.route[run.section].min_length;
      if (this.of(run).some((cell) => this.all[cell].needed)) this.lengthen(run, least);
      else if (run.count * this.step < least) for (const cell of this.of(run)) this.all[cell].section = 'open';
    }
    this.closeGaps(SLIVER * this.route.minOpen);
  }

  /** @param {Run} run */
  ends({ first, count }) {
    return [first, (first + count - 1) % this.all.length];
  }

  /**
   * Closes open runs shorter than `min_open` between two of a section, and others shorter than `any`.
   * @param {number} any
   */
  closeGaps(any) {
    for (const run of this.runs().filter(({ section }) => section === 'open')) {
      const [before, after] = this.ends(run).map((end, way) => this.beside(end, way).map((cell) => this.all[cell].section).at(0));
      if (run.count * this.step >= (before === after ? this.route.minOpen : any)) continue;
      this.of(run).forEach((cell, n) => {
        this.all[cell].section = (2 * n < run.count ? before ?? after : after ?? before) ?? 'open';
      });
    }
  }

  /**
   * Takes open cells from both sides in turn.
   * @type {(run: Run, least: number) => void}
   */
  lengthen(run, least) {
    const ends = this.ends(run);
    for (let [count, way, blocked] = [run.count, 0, 0]; count * this.step < least && blocked < 2; way = 1 - way) {
      const [cell] = this.beside(ends[way], way);
      if (this.all[cell]?.section === 'open') {
        this.all[cell].section = run.section;
        [ends[way], count, blocked] = [cell, count + 1, 0];
      } else {
        blocked++;
      }
    }
  }
}
