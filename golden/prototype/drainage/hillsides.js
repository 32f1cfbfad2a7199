// A region's lattice of heights: at each node, the lowest of the valley sides around it.

import { clamp, greater, lesser, range, squared } from '../math.js';
import { valleysOf } from './gullies.js';
import { BANK_HEIGHT, capped, flattening, slope, swing } from './law.js';
import { distance, minus, plus, remembered, times } from './plane.js';

/** @import { Reach, Vertex } from './reach.js' */
/** @import { Region } from './region.js' */

const SIDE_CELLS = 5;
const FLOOR_SLOPE = 0.04;
const SUPPORT_CELLS = 4;
const LAKE_DEEPENING = 3;
/** A thing that touches one of these many columns counts for them all. */
const RUN = 8;

/**
 * The height of one straight piece of a valley, with its floor and its sides.
 * @type {(region: Region, reach: Reach, from: Vertex, to: Vertex) => (at: number[]) => number}
 */
function trough(region, { key }, from, to) {
  const [{ law }, rock] = [region, region.rockAt(times(plus(from.at, to.at), 0.5))];
  const [side, length] = [slope(rock, 0) * (1.45 + 0.1 * swing(key, 8)), distance(from.at, to.at)];
  const perMetre = 1 / greater(length, 1e-9);
  const [along, grade] = [length > 0 ? times(minus(to.at, from.at), perMetre) : [1, 0], (to.height - from.height) * perMetre];
  const steepness = clamp(grade / side, -0.9, 0.9);
  const [floorSlope, lag] = [clamp(2 * Math.abs(steepness), FLOOR_SLOPE, 1), steepness / Math.sqrt(1 - steepness * steepness)];
  return (at) => {
    const [x, z] = minus(at, from.at);
    const [ahead, aside] = [x * along[0] + z * along[1], x * along[1] - z * along[0]];
    const t = clamp(ahead - Math.abs(aside) * lag, 0, length);
    const way = Math.sqrt(squared(ahead - t) + squared(aside));
    const run = greater(way - (t * ((to.floor - from.floor) * perMetre) + from.floor), way * floorSlope);
    const base = t * grade + (from.height + BANK_HEIGHT);
    return capped(law, base, base + run * side, flattening(rock));
  };
}

/**
 * Gives a function for a node's height, and the level of the lake that it is sunk in or else 0.
 * @param {Region} region
 * @param {(at: number[]) => import('./course.js').Point[][]} coursesNear
 * @returns {(column: number, row: number) => { height: number, lake: number }}
 */
export function lattice(region, coursesNear) {
  const [{ law }, valleysNear] = [region, valleysOf(region)];

  /** The nodes of a square that is one run wide. */
  const square = remembered((run, band) => {
    const places = range(RUN * RUN).map((n) => [run * RUN + (n % RUN), band * RUN + Math.floor(n / RUN)].map((own) => own * law.step));
    const nodes = places.map((at) => ({ at, height: Infinity, still: 0 }));
    const middle = places[RUN * RUN / 2 + RUN / 2];
    /** @type {(ends: number[][], radius: number) => typeof nodes} */
    function touched([a, b], radius) {
      const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
        Math.ceil((lesser(a[axis], b[axis]) - radius) * (1 / law.step)),
        Math.floor((greater(a[axis], b[axis]) + radius) * (1 / law.step)),
      ]);
      if (Math.floor(left / RUN) > run || Math.floor(right / RUN) < run) return [];
      return nodes.slice(clamp(top - band * RUN, 0, RUN) * RUN, clamp(bottom + 1 - band * RUN, 0, RUN) * RUN);
    }

    for (const { reach, vertices } of valleysNear(middle, (RUN + SIDE_CELLS) * law.step, law.levels)) {
      for (let n = 1; n < vertices.length; n++) {
        const [from, to] = [vertices[n - 1], vertices[n]];
        const reached = touched([from.at, to.at], greater(from.floor, to.floor) + SIDE_CELLS * law.step);
        if (reached.length === 0) continue;
        const heightAt = trough(region, reach, from, to);
        for (const node of reached) {
          const height = heightAt(node.at);
          if (height < node.height) [node.height, node.still] = [height, reach.still];
        }
      }
    }
    for (const points of coursesNear(middle)) {
      for (let n = 0; n + 4 < points.length; n += 4) {
        const [low, { at, level, half }, high] = [points[n], points[n + 2], points[n + 4]];
        if (low.isStill || high.isStill) continue;
        const [grade, top] = [(high.level - low.level) / greater(distance(high.at, low.at), 1e-9), half + law.step];
        const crest = lesser(low.level, level - grade * top) + BANK_HEIGHT;
        for (const node of touched([at, at], half + SUPPORT_CELLS * law.step)) {
          node.height = greater(crest - greater(distance(node.at, at) - top, 0) * (0.4 + grade), node.height);
        }
      }
    }
    return nodes.map(deepened);
  });

  /** @type {(node: { at: number[], height: number, still: number }) => { height: number, lake: number }} */
  function deepened({ at, height, still }) {
    if (height < still && still > 0) {
      height = still - (still - height) * LAKE_DEEPENING;
    } else {
      if (height === Infinity) height = region.blended('height', at) + BANK_HEIGHT;
      if (height < 0) height *= 1 + ((1.05 * law.depth) / law.drowning - 1) * region.blended('offshore', at);
    }
    height = clamp(height, -law.depth, law.summit);
    return { height, lake: height < still ? still : 0 };
  }

  return (column, row) => square(column >> 3, row >> 3)[(row & 7) * RUN + (column & 7)];
}
