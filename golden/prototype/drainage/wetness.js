// How damp the ground is, and about how far it lies from a river.

import { greater, lesser, smoothstep } from '../math.js';
import { CELLS_PER_GULLY, blend } from './law.js';
import { distance, remembered } from './plane.js';

const DRY_CELLS = 16;
const HEIGHT_WEIGHT = 8;
const STRIDE = 16;
const FAR = 1e4;

/**
 * Gives a function for both numbers, from a cell of the lattice and the shares of the way through it.
 * @param {import('./law.js').Law} law
 * @param {(column: number, row: number) => { height: number }} nodeAt
 * @param {(at: number[]) => import('./course.js').Point[][]} coursesNear
 * @returns {(cell: number[], shares: number[]) => number[]}
 */
export function dampness(law, nodeAt, coursesNear) {
  const [gap, dry] = [law.step * CELLS_PER_GULLY, DRY_CELLS * law.step];
  const coarse = remembered((...node) => {
    const [at, { height }] = [node.map((own) => own * gap), nodeAt(node[0] * CELLS_PER_GULLY, node[1] * CELLS_PER_GULLY)];
    let [wetness, nearest] = [0, FAR];
    for (const point of coursesNear(at).flatMap((points) => points.filter((_, n) => n % STRIDE === 0))) {
      const half = point.isStill ? greater(point.floor, point.half) : point.half;
      const isNear = node.every((own, axis) => own >= Math.ceil((point.at[axis] - half - dry) / gap) && own < Math.ceil((point.at[axis] + half + dry) / gap));
      if (!isNear) continue;
      const away = distance(at, point.at) - half;
      wetness = greater(wetness, Math.fround(smoothstep(1 - (away + HEIGHT_WEIGHT * greater(height - point.level, 0)) / dry)));
      nearest = lesser(nearest, Math.fround(away));
    }
    return [wetness, nearest];
  });
  return (cell, shares) => {
    const [column, row] = cell.map((own) => Math.floor(own / CELLS_PER_GULLY));
    const corners = [coarse(column, row), coarse(column + 1, row), coarse(column, row + 1), coarse(column + 1, row + 1)];
    const within = [cell[0] - column * CELLS_PER_GULLY, cell[1] - row * CELLS_PER_GULLY].map((own, axis) => (own + shares[axis]) / CELLS_PER_GULLY);
    return [0, 1].map((part) => blend(corners.map((corner) => corner[part]), within));
  };
}
