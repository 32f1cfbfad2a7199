// Has the workers build the tiles that the camera wants. A layout is shown whole or not at all, so no crack opens.

import type { Client } from '../library/client';
import type { TileKeys } from '../library/pieces';
import type { Piece } from '../library/types';
import { type Layout, layout } from './quadtree';

/** The metres along a side of the finest tiles. */
const FINEST = 64;
/** How many tiles are kept beyond those that are shown. */
const SPARE = 120;

const keyOf = ({ x, z, side, coarser }: TileKeys): string => `${side} ${x} ${z} ${coarser}`;

export class Streamer {
  /** The share of the wanted tiles that are built. */
  share = 0;
  #built = new Map<string, Piece>();
  #shown: Layout = { tiles: [], split: new Set() };
  #isBuilding = false;
  #isStopped = false;

  constructor(
    private readonly workers: Client[],
    private readonly cells: number,
    private readonly show: (pieces: Piece[]) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** It returns whether it is at work. A new world comes coarse first, and then in full. */
  follow(eye: number[]): boolean {
    if (this.#isBuilding || this.#isStopped) return !this.#isStopped;
    const isFirst = this.#shown.tiles.length === 0;
    const wanted = layout(
      eye,
      isFirst ? Math.max(eye[1], 8 * FINEST) : FINEST,
      isFirst ? 32 : this.cells,
      this.#shown.split,
    );
    const named = ({ tiles }: Layout): string => tiles.map((own) => `${keyOf(own)} ${own.cells}`).join();
    if (named(wanted) === named(this.#shown)) return false;
    this.#isBuilding = true;
    const fail = (error: unknown): void => {
      if (!this.#isStopped) this.fail(error);
      this.stop();
    };
    this.#build(wanted)
      .catch(fail)
      .finally(() => (this.#isBuilding = false));
    return true;
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #build(wanted: Layout): Promise<void> {
    const named = wanted.tiles.map((tile) => [`${keyOf(tile)} ${tile.cells}`, tile] as const);
    const missing = named.filter(([key]) => !this.#built.has(key));
    await Promise.all(
      this.workers.map(async (worker) => {
        while (!this.#isStopped && missing.length > 0) {
          this.share = 1 - missing.length / named.length;
          const [[key, tile]] = missing.splice(-1);
          this.#built.set(key, await worker.call('tile', tile));
        }
      }),
    );
    if (this.#isStopped) return;
    const pieces = named.map(([key]) => [key, this.#built.get(key) as Piece] as const);
    pieces.forEach(([key]) => this.#built.delete(key));
    this.#built = new Map([...[...this.#built].slice(-SPARE), ...pieces]);
    this.#shown = wanted;
    this.show(pieces.map(([, piece]) => piece));
  }
}
