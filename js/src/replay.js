import { PlainReplay } from './classes.generated.js';

/** @import { Verdict } from './abi.generated.js' */

/** A match, run again from its file, audit included. */
export class Replay extends PlainReplay {
  /**
   * How far it holds, by what it has run. Only the standing `whole` is good.
   * @returns {Verdict & { text: string }}
   */
  verdict() {
    return { ...super.verdict(), text: this.verdictText() };
  }

  /**
   * The game's own records in what the last run covered.
   * @returns {{ tick: number, bytes: Uint8Array }[]}
   */
  notes() {
    return this.noteTicks().map((tick, index) => ({ tick, bytes: this.note(index) }));
  }
}
