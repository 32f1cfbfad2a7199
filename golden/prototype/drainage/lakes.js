// Makes some stretches of the rivers level, as lakes, and gives each valley its floor.

import { greater, lesser, squared } from '../math.js';
import { BANK_HEIGHT, floor, hillside, slope, swing } from './law.js';
import { offsets } from './solve.js';

/** @import { Law } from './law.js' */
/** @import { Node } from './region.js' */

const OUTFLOWS = [5, 600];
const LONGEST = 5;
const ARM = 0.25;
const MOST_LOWERING = 0.16;
const REGAINING = 3;
const INLETS = [0.2, 0.4];

/** @type {(law: Law, node: Node, outlet: Node) => boolean} */
function mayBeginLake(law, node, outlet) {
  const isFitting = node.flow >= greater(OUTFLOWS[0], law.spring) && node.flow < OUTFLOWS[1];
  return outlet.cells > 0 && outlet.donor === node && isFitting && outlet.height > outlet.still + 2 * law.drowning;
}

/** @type {(law: Law, nodes: Node[], order: Node[]) => void} */
export function settle(law, nodes, order) {
  const solved = nodes.map(({ height }) => height);
  const rooms = nodes.map(() => 0);
  for (const node of order) {
    const [{ index, hash, flow }, below] = [node, /** @type {Node} */ (node.receiver)];
    const base = rooms[below.index] > 0 ? below.still : below.height;
    let room = 0;
    if (rooms[below.index] > 0) room = flow > ARM * below.flow ? rooms[below.index] - 1 : 0;
    else if (mayBeginLake(law, node, below) && swing(hash, 3) < 0.3 * law.lakes - 1) room = Math.floor(1.5 + LONGEST * squared(swing(hash, 4)));
    if (offsets(law.cells).some((offset) => index + offset !== below.index && solved[index + offset] < base)) room = 0;
    if (solved[index] - base > MOST_LOWERING * hillside(node) * law.spacing) room = 0;
    rooms[index] = room;
    if (room > 0) {
      const size = lesser(0.45 * room, 1);
      const shelf = slope(node, INLETS[1]) * INLETS[0] * law.spacing * size;
      node.still = base;
      node.height = Math.fround(base - BANK_HEIGHT - greater(shelf, 1));
      node.floor = Math.fround(law.spacing * size * (0.16 + 0.12 * swing(hash, 5)));
    } else {
      node.still = below.still;
      node.height = Math.fround(lesser(base + REGAINING * (solved[index] - solved[below.index]), solved[index]));
      node.floor = Math.fround(floor(law, node, flow));
    }
  }
}
