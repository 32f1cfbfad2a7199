// From a recipe's text to a world: a rough look at once, and then all of it. Only the latest wish counts.

import { messageOf } from './dom';
import type { Client } from './library/client';
import type { Frame, Keys, Piece, Source, Summary, Vec3 } from './library/types';

export interface Made {
  source: Source;
  /** The same world, with nothing left to plan. */
  resolved: Source;
  /** Its recipe, with every key. */
  keys: Keys;
  warnings: string[];
  origin: Vec3;
  summary: Summary;
}

export interface Audience {
  /** What is being looked at, unless this is a world to be framed anew. */
  frame: () => Frame;
  knownModels: () => string[];
  sketched: (piece: Piece, keys: Keys, origin: Vec3, frame?: Frame) => void;
  made: (made: Made, isNew: boolean) => void;
  refused: (message: string) => void;
}

export class Maker {
  /** The last world that could be made. */
  good?: Made;
  #wish?: Source;
  #isNew = false;
  #isWorking = false;

  constructor(private readonly library: Client, private readonly audience: Audience) {}

  get isBusy(): boolean {
    return this.#isWorking;
  }

  /** A world that `isNew` is framed anew; any other is an edit of the last. */
  ask(source: Source, isNew = false): void {
    [this.#wish, this.#isNew] = [source, this.#isNew || isNew];
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    let isSketched = false;
    for (let source; (source = this.#wish);) {
      this.#wish = undefined;
      try {
        const before = this.#isNew ? undefined : this.good;
        const { keys, warnings, origin, frame, piece } = await this.library.call('sketch', source, before && { origin: before.origin, frame: this.audience.frame() });
        this.audience.sketched(piece, keys, origin, before ? undefined : frame);
        isSketched = true;
        if (this.#wish) continue;
        const summary = await this.library.call('summary', this.audience.knownModels());
        this.good = { source, resolved: { ...source, json: summary.resolved }, keys, warnings, origin, summary };
        [this.#isNew, isSketched] = [this.#isNew && this.#wish !== undefined, false];
        this.audience.made(this.good, !before);
      } catch (error) {
        if (this.#wish) continue;
        if (isSketched && this.good) this.audience.made(this.good, this.#isNew);
        this.audience.refused(messageOf(error));
      }
    }
    this.#isWorking = false;
  }
}
