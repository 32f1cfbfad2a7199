// The line of a valley from one node to its receiver, or of a gully.

import { clamp, greater, lesser, range, squared } from '../math.js';
import { WIDEST_FLOOR, between, swing } from './law.js';
import { distance, minus, normalize, over, perp, plus, times } from './plane.js';

/** @import { Node } from './region.js' */

const WINDING = 0.17;
const ON_FLOOR = 0.06;
/** No part of a node's reach, its floor or its water lies further than these spacings from the node's cell. */
export const FURTHEST = 6;

/** @typedef {{ at: number[], height: number, floor: number }} Vertex */

/**
 * Each pair has the downstream end first.
 * @typedef {object} Reach
 * @property {number} key
 * @property {Vertex[]} ends
 * @property {number[][]} tangents
 * @property {number} flat
 * @property {number} still
 */

/** @type {(node: Node) => number[]} */
const tangent = (node) => normalize(minus((node.donor ?? node).at, /** @type {Node} */ (node.receiver).at));

/** @type {(node: Node) => Reach} */
export function reachOf(node) {
  const below = node.receiver ?? node;
  const chord = normalize(minus(node.at, below.at));
  const goesOn = below.cells > 0 && below.donor === node;
  const joining = below.cells > 0 ? normalize(plus(chord, times(tangent(below), 0.3)), chord) : chord;
  return {
    key: node.hash,
    ends: [{ at: below.at, height: below.height, floor: goesOn ? below.floor : node.floor }, node],
    tangents: [goesOn ? tangent(below) : joining, node.cells > 0 ? tangent(node) : chord],
    flat: 1.4 * greater(below.floor - node.floor, 0),
    still: node.still,
  };
}

/** @type {(reach: Reach) => number} */
export const lengthOf = ({ ends }) => distance(ends[0].at, ends[1].at);

/** @type {(reach: Reach, share: number, length: number) => number} */
function heightAt({ flat, ends: [from, to] }, share, length) {
  /** @param {number} metres */
  const run = (metres) => greater(metres - lesser(flat, 0.7 * length), ON_FLOOR * metres);
  return lesser(between(from.height, to.height, run(share * length) / greater(run(length), 1e-9)), greater(from.height, to.height));
}

/** @type {(law: import('./law.js').Law, reach: Reach, halvings: number) => Vertex[]} */
export function trace(law, reach, halvings) {
  const [[from, to], length, count] = [reach.ends, lengthOf(reach), 1 << halvings];
  const [chord, widest] = [minus(to.at, from.at), greater(from.floor, to.floor)];
  const side = over(perp(chord), greater(length, 1e-9));
  const moves = range(count + 1).map(() => [0, 0]);
  for (let halving = 1; halving <= halvings; halving++) {
    const [gap, stretch] = [count >> halving, length / (1 << (halving - 1))];
    const calm = squared(stretch) / (squared(stretch) + 9 * squared(widest) + 1e-9);
    for (let n = gap; n < count; n += 2 * gap) {
      const number = 2 * (((n / gap) >> 1) + (1 << halving));
      const outer = [Math.abs(n - 3 * gap), count - Math.abs(count - (n + 3 * gap))];
      moves[n] = [WINDING * stretch * calm, (0.35 * stretch) / (stretch + widest + 1e-9)].map((size, part) => {
        const [near, far] = [moves[n - gap][part] + moves[n + gap][part], moves[outer[0]][part] + moves[outer[1]][part]];
        return (9 * near - far) / 16 + size * swing(reach.key, 16 + number + part);
      });
    }
  }
  const [start, end] = reach.tangents.map((own) => minus(times(own, length), chord));
  const inner = moves.slice(1, count).map(([aside, wider], n) => {
    const t = (n + 1) / count;
    const bend = times(minus(times(start, 1 - t), times(end, t)), t * (1 - t));
    return {
      at: plus(plus(plus(from.at, times(chord, t)), bend), times(side, aside)),
      height: heightAt(reach, t, length),
      floor: clamp(between(from.floor, to.floor, t) * (1 + wider), 0, WIDEST_FLOOR * law.spacing),
    };
  });
  return [from, ...inner, to];
}
