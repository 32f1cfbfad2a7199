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

/** A world that has had its rough look. */
type Draft = Omit<Made, 'resolved' | 'summary'> & { isNew: boolean };

/** After so many milliseconds, work on a world that is no longer wanted is ended and not waited for. */
const PATIENCE = 400;

export class Maker {
  /** The last world that could be made. */
  good?: Made;
  #wish?: { source: Source; isNew: boolean };
  /** What is shown, until it is finished. */
  #draft?: Draft;
  /** Why the latest wish was refused. */
  #refusal?: string;
  #isSketching = false;
  #finishingSince?: number;

  /** With two workers, a plan that takes seconds holds up no rough look. */
  constructor(private readonly sketcher: Client, private readonly finisher: Client, private readonly audience: Audience) {
    finisher.warm();
  }

  get isBusy(): boolean {
    return this.#isSketching || this.#draft !== undefined;
  }

  /** A world that `isNew` is framed anew; any other is an edit of the last. */
  ask(source: Source, isNew = false): void {
    this.#wish = { source, isNew: isNew || Boolean(this.#wish?.isNew) };
    if (!this.#isSketching) void this.#sketch();
  }

  async #sketch(): Promise<void> {
    this.#isSketching = true;
    for (let wish; (wish = this.#wish);) {
      [this.#wish, this.#refusal] = [undefined, undefined];
      const before = wish.isNew ? undefined : (this.#draft ?? this.good);
      try {
        const { piece, frame, ...rest } = await this.sketcher.call('sketch', wish.source, before && { origin: before.origin, frame: this.audience.frame() });
        this.#draft = { ...rest, source: wish.source, isNew: !before || Boolean(this.#draft?.isNew) };
        this.audience.sketched(piece, rest.keys, rest.origin, before ? undefined : frame);
        if (this.#finishingSince === undefined) void this.#finish();
        else if (performance.now() - this.#finishingSince > PATIENCE) this.finisher.stop();
      } catch (error) {
        if (!this.#wish) this.audience.refused((this.#refusal = messageOf(error)));
      }
    }
    this.#isSketching = false;
  }

  async #finish(): Promise<void> {
    for (let draft; (draft = this.#draft);) {
      this.#finishingSince = performance.now();
      const outcome = await this.finisher.call('summary', draft.source, draft.origin, this.audience.knownModels()).catch(messageOf);
      if (draft !== this.#draft) continue;
      this.#draft = undefined;
      if (typeof outcome === 'string') this.#refusal ??= outcome;
      else this.good = { ...draft, resolved: { ...draft.source, json: outcome.resolved }, summary: outcome };
      if (this.good) this.audience.made(this.good, draft.isNew);
      if (this.#refusal) this.audience.refused(this.#refusal);
    }
    this.#finishingSince = undefined;
  }
}
