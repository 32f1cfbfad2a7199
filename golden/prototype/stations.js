// Even samples of a route: the middles of its equal cells.

import { openSection } from './earthworks.js';
import { lesser, range } from './math.js';

/** The most metres between stations. */
export const SPACING = 2;

export class Line {
  /** @param {import('./route.js').Route} route */
  constructor(route) {
    const count = Math.floor(route.curve.length / SPACING) + 1;
    this.route = route;
    /** The length of a cell. */
    this.step = route.curve.length / count;
    this.crossSection = openSection(route);
    this.stations = range(count).map((n) => route.curve.pose(this.s(n)));
  }

  /** @param {number} station */
  s(station) {
    return (station + 0.5) * this.step;
  }

  /**
   * Whether two stations that lie `apart` in plan are on different legs: the way along the route
   * is much the longer.
   * @type {(a: number, b: number, apart: number) => boolean}
   */
  onTwoLegs(a, b, apart) {
    const along = Math.abs(this.s(a) - this.s(b));
    const shortest = this.route.curve.closed ? lesser(along, this.step * this.stations.length - along) : along;
    return shortest > 2 * (apart + SPACING);
  }
}
