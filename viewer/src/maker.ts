// From a recipe's text to a world: a rough look at once, and then all of it. Only the latest wish counts.

import { messageOf } from './host';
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

/** A world that has had its rough look. */
export type Draft = Omit<Made, 'resolved' | 'summary'> & { isNew: boolean };

export interface Audience {
  /** What is being looked at, unless this is a world to be framed anew. */
  frame: () => Frame;
  knownModels: () => string[];
  sketched: (piece: Piece, draft: Draft, frame?: Frame) => void;
  made: (made: Made, isNew: boolean) => void;
  refused: (message: string) => void;
}

/**
 * After so many milliseconds, work that is no longer wanted is ended and not waited for. A rough look gets longer,
 * so that some still come while a slider is dragged.
 */
const PATIENCE = { sketch: 1500, finish: 400 };

export class Maker {
  /** The last world that could be made. */
  good?: Made;
  #wish?: { source: Source; isNew: boolean };
  /** What is shown, until it is finished. */
  #draft?: Draft;
  /** Why the latest wish was refused. */
  #refusal?: string;
  #isSketching = false;
  #isFinishing = false;

  /** With two workers, a plan that takes seconds holds up no rough look. */
  constructor(
    private readonly sketcher: Client,
    private readonly finisher: Client,
    private readonly audience: Audience,
  ) {
    finisher.warm();
  }

  /** What it is doing, if anything. */
  get stage(): 'sketch' | 'finish' | undefined {
    return this.#isSketching ? 'sketch' : this.#draft ? 'finish' : undefined;
  }

  /** A world that `isNew` is framed anew; any other is an edit of the last. */
  ask(source: Source, isNew = false): void {
    this.#wish = { source, isNew: isNew || Boolean(this.#wish?.isNew) };
    if (this.#isSketching) this.sketcher.stopAfter(PATIENCE.sketch);
    else void this.#sketchAll();
  }

  async #sketchAll(): Promise<void> {
    this.#isSketching = true;
    while (this.#wish) {
      const { source, isNew } = this.#wish;
      this.#wish = undefined;
      this.#refusal = undefined;
      await this.#sketch(source, isNew).catch((error) => this.#fail(error, isNew));
    }
    this.#isSketching = false;
  }

  #fail(error: unknown, wasNew: boolean): void {
    if (this.#wish) {
      this.#wish.isNew ||= wasNew;
      return;
    }
    this.#refusal = messageOf(error);
    this.audience.refused(this.#refusal);
  }

  async #sketch(source: Source, isNew: boolean): Promise<void> {
    const before = isNew ? undefined : (this.#draft ?? this.good);
    const view = before && { origin: before.origin, frame: this.audience.frame() };
    const { piece, frame, ...rest } = await this.sketcher.call('sketch', source, view);
    this.#draft = { ...rest, source, isNew: !before || Boolean(this.#draft?.isNew) };
    this.audience.sketched(piece, this.#draft, before ? undefined : frame);
    if (this.#isFinishing) this.finisher.stopAfter(PATIENCE.finish);
    else void this.#finishAll();
  }

  async #finishAll(): Promise<void> {
    this.#isFinishing = true;
    while (this.#draft) {
      const draft = this.#draft;
      const outcome = await this.finisher
        .call('summary', draft.source, draft.origin, this.audience.knownModels())
        .catch(messageOf);
      if (draft !== this.#draft) continue;
      this.#draft = undefined;
      if (typeof outcome === 'string') this.#refusal ??= outcome;
      else this.good = { ...draft, resolved: { ...draft.source, json: outcome.resolved }, summary: outcome };
      if (this.good) this.audience.made(this.good, draft.isNew);
      if (this.#refusal) this.audience.refused(this.#refusal);
    }
    this.#isFinishing = false;
  }
}
