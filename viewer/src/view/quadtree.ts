// Which tiles to show from a place: finer ones nearer, with hysteresis so that none flickers.

import type { TileKeys } from '../library/pieces';

/** The metres along a side of the coarsest tiles. */
export const WIDEST = 8192;
/** A tile is split when the eye is within so many of its sides, and joined again beyond so many. */
const SPLIT = 0.9;
const JOIN = 1.25;

export interface Layout {
  tiles: TileKeys[];
  /** The names of the tiles that are split. */
  split: Set<string>;
}

export const nameOf = (x: number, z: number, side: number): string => `${side} ${x} ${z}`;

/** The eye's x and z are the world's own, and its height is over the ground. */
export function layout(
  [eyeX, height, eyeZ]: number[],
  finest: number,
  cells: number,
  before: Set<string>,
): Layout {
  const [leaves, split] = [[] as [number, number, number][], new Set<string>()];
  const visit = (x: number, z: number, side: number): void => {
    const gap = (at: number, n: number): number => Math.max(Math.abs(at - (n + 0.5) * side) - side / 2, 0);
    const reach = side * (before.has(nameOf(x, z, side)) ? JOIN : SPLIT);
    if (side <= finest || Math.hypot(gap(eyeX, x), 0.7 * height, gap(eyeZ, z)) >= reach)
      return void leaves.push([x, z, side]);
    split.add(nameOf(x, z, side));
    for (let n = 0; n < 4; n++) visit(2 * x + (n & 1), 2 * z + (n >> 1), side / 2);
  };
  const [west, north] = [eyeX, eyeZ].map((at) => Math.round(at / WIDEST) - 2);
  for (let n = 0; n < 16; n++) visit(west + (n & 3), north + (n >> 2), WIDEST);

  const shown = new Set(leaves.map((leaf) => nameOf(...leaf)));
  const coarser = (x: number, z: number, side: number): number => {
    for (let level = 1; side << level <= WIDEST; level++) {
      if (shown.has(nameOf(x >> level, z >> level, side << level))) return Math.min(level, Math.log2(cells));
    }
    return 0;
  };
  const keys = ([x, z, side]: number[]): TileKeys => ({
    x,
    z,
    side,
    cells,
    coarser: [
      coarser(x - 1, z, side),
      coarser(x + 1, z, side),
      coarser(x, z - 1, side),
      coarser(x, z + 1, side),
    ],
  });
  return { tiles: leaves.map(keys), split };
}
