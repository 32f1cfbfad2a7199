// A region's finished land, ready to be sampled. Places are given from the region's corner.

import { greater, lesser, range, smoothstep, squared } from '../math.js';
import { BANK_CELLS, beside, cut, precedes } from './channels.js';
import { course } from './course.js';
import { lattice } from './hillsides.js';
import { blend } from './law.js';
import { distance, remembered } from './plane.js';
import { FURTHEST } from './reach.js';
import { sealed } from './shores.js';
import { dampness } from './wetness.js';

/** The cells of the lattice along a side of a square that shares one list of pieces. */
const SQUARE = 8;

/** @param {number} t */
function spline(t) {
  const [s, sixth] = [1 - t, 1 / 6];
  return [s * s * s * sixth, t * t * (t * 0.5 - 1) + 4 * sixth, s * s * (s * 0.5 - 1) + 4 * sixth, t * t * t * sixth];
}

/** @param {import('./region.js').Region} region */
export function finished(region) {
  const { law } = region;
  const [perStep, bank] = [1 / law.step, BANK_CELLS * law.step];
  const courseOf = remembered((index) => course(law, region.nodes[index]));
  /** @param {number[]} at */
  const riversNear = (at) => region.within(at, FURTHEST + 2).filter(({ cells, flow }) => cells > 0 && flow >= law.spring);
  /** @param {number[]} at */
  const coursesNear = (at) => riversNear(at).map(({ index }) => courseOf(index));
  const nodeAt = sealed(law, lattice(region, coursesNear));
  const dampnessAt = dampness(law, nodeAt, coursesNear);

  const piecesIn = remembered((...square) => {
    const middle = square.map((own) => (own + 0.5) * SQUARE * law.step);
    return riversNear(middle).flatMap(({ index, cells }) => {
      const [points, area] = [courseOf(index), cells * squared(law.spacing / 1000)];
      return points.slice(1).map((to, n) => ({ from: points[n], to, area }));
    }).filter(({ from, to }) => distance(from.at, middle) < distance(from.at, to.at) + from.half + to.half + bank + SQUARE * law.step);
  });

  /** @param {number[]} at */
  function locate(at) {
    const cell = at.map((own) => Math.floor(own * perStep));
    return { cell, shares: at.map((own, axis) => own * perStep - cell[axis]), pieces: piecesIn(cell[0] >> 3, cell[1] >> 3) };
  }

  /** @param {number[]} at */
  function sample(at) {
    const { cell: [column, row], shares, pieces } = locate(at);
    const [across, down] = shares.map(spline);
    let [hillside, squares] = [0, 0];
    for (const j of range(4)) {
      const nodes = range(4).map((i) => Math.fround(nodeAt(column + i - 1, row + j - 1).height));
      hillside += nodes.reduce((sum, node, i) => sum + node * across[i], 0) * down[j];
      squares += nodes.reduce((sum, node, i) => sum + node * across[i] * node, 0) * down[j];
    }
    const byLakes = blend([[0, 0], [1, 0], [0, 1], [1, 1]].map(([i, j]) => nodeAt(column + i, row + j).exposure), shares);
    const cuts = pieces.map((piece) => cut(piece, at, hillside, perStep / BANK_CELLS));
    return {
      height: hillside - cuts.reduce((most, [own]) => greater(most, own), 0),
      roughness: lesser(Math.sqrt(greater(squares - squared(hillside), 0) * 3) * perStep, 1),
      exposure: cuts.reduce((least, [, own]) => lesser(least, own), byLakes),
    };
  }

  /** @param {number[]} at */
  function still(at) {
    const { cell, shares } = locate(at);
    return nodeAt(cell[0] + Number(shares[0] >= 0.5), cell[1] + Number(shares[1] >= 0.5)).level;
  }

  /**
   * Of the rivers whose water is within `metres`, the one whose middle is nearest for its width.
   * @type {(at: number[], metres: number) => ReturnType<typeof beside> | undefined}
   */
  function stream(at, metres) {
    const all = locate(at).pieces.map((piece) => {
      const own = beside(piece, at);
      return { piece, own, share: own.distance / (own.half + lesser(metres, bank)) };
    });
    const near = all.filter(({ share }) => share < 1);
    if (near.length === 0) return undefined;
    return near.reduce((best, next) => (next.share < best.share || (next.share === best.share && precedes(next.piece, best.piece)) ? next : best)).own;
  }

  /** @param {number[]} at */
  function rivers(at) {
    const { cell, shares, pieces } = locate(at);
    const outs = pieces.map((piece) => beside(piece, at)).map((own) => own.distance - own.half);
    const nearness = outs.map((out) => 1 - smoothstep(out * (1 / bank)));
    const [least, [wetness, roughly]] = [outs.reduce(lesser, Infinity), dampnessAt(cell, shares)];
    return {
      flow: pieces.reduce((most, { area }, n) => greater(most, area * nearness[n]), 0),
      wetness: lesser(greater(nearness.reduce(greater, 0), wetness), 1),
      distance: least < bank ? least : greater(roughly, bank),
    };
  }

  return { sample, still, stream, rivers };
}
