// A region's valleys, and ever finer gullies that join them. Each is worked out when it is first needed.
// There are no blocks here, so the goldens also show that the margins of Rust's blocks are wide enough.

import { cellHash, draw } from '../hash.js';
import { range } from '../math.js';
import { capped, flattening, slope, swing } from './law.js';
import { cellsAround, distance, distanceSquared, minus, normalize, over, perp, plus, remembered, times } from './plane.js';
import { FURTHEST, lengthOf, reachOf, trace } from './reach.js';

const JITTER = 0.3;
const GAP = 0.45;
const JOIN = 2.2;
const LONG = 1.2;
const BRANCHING = 5;
/** More cells than any gully is long. */
const SPAN = 3;

/** @typedef {{ reach: import('./reach.js').Reach, vertices: import('./reach.js').Vertex[] }} Valley */
/** @typedef {{ at: number[], height: number, still: number }} Outlet */

/**
 * Gives a function for the valleys, up to some level, that may come within some metres of a place.
 * @param {import('./region.js').Region} region
 */
export function valleysOf(region) {
  const { law } = region;
  /** @param {number} level */
  const cellSize = (level) => law.spacing / (1 << level);

  const ofNode = remembered((index) => {
    const reach = reachOf(region.nodes[index]);
    return { reach, vertices: trace(law, reach, lengthOf(reach) > 0 ? law.levels : 0) };
  });

  /** @type {(at: number[], metres: number, finest: number) => Valley[]} */
  function near(at, metres, finest) {
    const gullies = range(finest).flatMap((n) => {
      const size = cellSize(n + 1);
      return cellsAround(at, metres + SPAN * size, size).flatMap(([column, row]) => gully(n + 1, column, row) ?? []);
    });
    return [...region.within(at, FURTHEST + metres / law.spacing).map(({ index }) => ofNode(index)), ...gullies];
  }

  /** @type {(valley: Valley, level: number) => Outlet[]} */
  function outletsOf({ vertices, reach: { still } }, level) {
    const outlets = [];
    for (let n = vertices.length - 1; n > 0; n -= 1 << (law.levels - level)) {
      const { at, height, floor } = vertices[n];
      outlets.push({ at, height, still });
      if (floor > GAP * cellSize(level)) {
        const side = times(perp(normalize(minus(at, vertices[n - 1].at))), floor);
        outlets.push({ at: minus(at, side), height, still }, { at: plus(at, side), height, still });
      }
    }
    return outlets;
  }

  /** The outlets in each of 8 × 8 cells of a level. */
  const patch = remembered((level, left, top) => {
    const [size, cells] = [cellSize(level), range(64).map(() => /** @type {Outlet[]} */ ([]))];
    for (const valley of near([(8 * left + 4) * size, (8 * top + 4) * size], 4 * size, level - 1)) {
      for (const outlet of outletsOf(valley, level)) {
        const [column, row] = [Math.floor(outlet.at[0] * (1 / size)) - 8 * left, Math.floor(outlet.at[1] * (1 / size)) - 8 * top];
        if (column >= 0 && column < 8 && row >= 0 && row < 8) cells[row * 8 + column].push(outlet);
      }
    }
    return cells;
  });

  /** @type {(level: number, column: number, row: number) => Valley | undefined} */
  const gully = remembered((level, column, row) => {
    const [size, key] = [cellSize(level), cellHash(draw(region.key, level), column, row)];
    const at = [column, row].map((cell, axis) => (cell + 0.5 + swing(key, axis) * JITTER) * size);
    const outlets = cellsAround(at, JOIN * size, size).flatMap(([i, j]) => patch(level, i >> 3, j >> 3)[(j & 7) * 8 + (i & 7)]);
    if (outlets.some((own) => distanceSquared(own.at, at) < GAP * size * (GAP * size))) return undefined;
    const rock = region.rockAt(at);
    const flow = 1.5 / range(level).reduce((product) => product * BRANCHING, 1);
    const grade = slope(rock, flow) * (1 + 0.12 * swing(key, 2));
    const bids = outlets.filter((own) => distance(own.at, at) < JOIN * size).map((outlet) => (
      { outlet, height: capped(law, outlet.height, outlet.height + distance(outlet.at, at) * grade, flattening(rock)) }
    ));
    if (bids.length === 0) return undefined;
    const { outlet, height } = bids.reduce((lowest, own) => (own.height < lowest.height ? own : lowest));
    const length = distance(outlet.at, at);
    const chord = over(minus(at, outlet.at), length);
    const reach = {
      key,
      ends: [{ at: outlet.at, height: outlet.height, floor: 0 }, { at, height, floor: 0 }],
      tangents: [chord, normalize(plus(chord, times(perp(chord), 0.5 * swing(key, 3))))],
      flat: 0,
      still: outlet.still,
    };
    return { reach, vertices: trace(law, reach, law.levels - level + Number(length > LONG * size && level < law.levels)) };
  });

  return near;
}
