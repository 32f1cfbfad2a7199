// One square of the plane, with sea all round its edge, and the rivers of the land within.

import { cellHash } from '../hash.js';
import { clamp, greater, lesser, range, smoothstep, squared } from '../math.js';
import { settle } from './lakes.js';
import { BANK_HEIGHT, blend, swing } from './law.js';
import { cellsAround, plus, times } from './plane.js';
import { solve } from './solve.js';

const SEA_BORDER = 8;
const JITTER = 0.32;
const EASING = 0.2;
const CONTRAST = [3, 0.008];
const single = Math.fround;

/**
 * @typedef {object} Node
 * @property {number} index
 * @property {number} hash
 * @property {number[]} at
 * @property {number} height
 * @property {number} still
 * @property {number} floor
 * @property {number} flow
 * @property {number} cells Those that drain through it. It is 0 in the sea.
 * @property {Node} [receiver]
 * @property {Node} [donor]
 * @property {number} steep
 * @property {number} hard
 * @property {number} offshore
 * @property {number} rain
 * @property {number} guide
 */

/** @type {(side: number, cell: number[], noise: number) => number} */
function sinking(side, cell, noise) {
  const half = 0.5 * side;
  const [x, z] = cell.map((own) => Math.abs(own + 0.5 - half));
  const outward = Math.sqrt(Math.sqrt(squared(squared(x)) + squared(squared(z)))) / half;
  return greater(squared(greater(outward + 0.25 * noise - 0.62, 0) * 3), 2 - (half - greater(x, z)) / SEA_BORDER);
}

/** @type {(nodes: Node[], side: number) => void} */
function soften(nodes, side) {
  for (const sweep of [nodes, [...nodes].reverse()]) {
    for (let n = side; n < sweep.length; n++) {
      sweep[n].steep = single(lesser(sweep[n].steep, CONTRAST[0] * lesser(sweep[n - 1].steep, sweep[n - side].steep) + CONTRAST[1]));
    }
  }
}

export class Region {
  /**
   * @param {import('./law.js').Law} law
   * @param {number} key
   * @param {(cell: number[]) => import('./inputs.js').Fields} fieldsAt
   */
  constructor(law, key, fieldsAt) {
    this.law = law;
    this.key = key;
    /** @type {Node[]} */
    this.nodes = range(law.cells * law.cells).map((index) => {
      const cell = [index % law.cells, Math.floor(index / law.cells)];
      const [{ land, mountains, rock, rain, noise }, hash] = [fieldsAt(cell), cellHash(key, cell[0], cell[1])];
      const inland = 2 * (land - sinking(law.cells, cell, noise)) - 1;
      const coastal = 0.15 * smoothstep(1 + 8 * inland) + 0.85 * smoothstep(5 * inland);
      const steep = 0.005 + (0.2 + 0.6 * mountains) * mountains * mountains + 0.12 * rock;
      return {
        index,
        hash,
        at: cell.map((own, axis) => single((own + 0.5 + JITTER * swing(hash, axis)) * law.spacing)),
        height: single(-law.drowning - BANK_HEIGHT),
        still: 0,
        floor: 0,
        flow: 0,
        cells: Number(inland > 0),
        receiver: undefined,
        donor: undefined,
        steep: single(greater(law.steepness * steep * coastal, 1e-9)),
        hard: single(rock),
        offshore: single(smoothstep(-1.5 * inland)),
        rain: 2 * rain,
        guide: 0.3 * inland + 0.3 * mountains + 0.3 * noise + 0.03 * swing(hash, 2),
      };
    });
    soften(this.nodes, law.cells);
    const order = solve(law, this.nodes);
    for (const node of order) {
      const below = /** @type {Node} */ (node.receiver);
      if (!below.donor || node.flow > below.donor.flow) below.donor = node;
    }
    settle(law, this.nodes, order);
    const eased = order.map(({ at, donor, receiver }) => (
      donor && receiver ? plus(times(at, 1 - 2 * EASING), times(plus(donor.at, receiver.at), EASING)).map(single) : at
    ));
    order.forEach((node, n) => (node.at = eased[n]));
  }

  /** @type {(column: number, row: number) => Node} */
  node(column, row) {
    const { cells } = this.law;
    return this.nodes[clamp(row, 0, cells - 1) * cells + clamp(column, 0, cells - 1)];
  }

  /**
   * One of the nodes' numbers, between the middles of their cells.
   * @type {(part: 'steep' | 'hard' | 'height' | 'offshore', at: number[]) => number}
   */
  blended(part, at) {
    const [x, z] = at.map((own) => own / this.law.spacing - 0.5);
    const [column, row] = [Math.floor(x), Math.floor(z)];
    const corners = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([right, down]) => this.node(column + right, row + down)[part]);
    return blend(corners, [x - column, z - row]);
  }

  /** @param {number[]} at */
  rockAt(at) {
    return { steep: this.blended('steep', at), hard: this.blended('hard', at) };
  }

  /**
   * The nodes whose cells lie within some spacings of a place, row by row.
   * @type {(at: number[], spacings: number) => Node[]}
   */
  within(at, spacings) {
    const { spacing, cells } = this.law;
    const inside = cellsAround(at, spacings * spacing, spacing).filter((cell) => cell.every((own) => own >= 0 && own < cells));
    return inside.map(([column, row]) => this.node(column, row));
  }
}
