import { sized } from './bytes.js';
import { PlainSimulation } from './classes.generated.js';

/** @import { MatchOptions, Policy, Surface } from './abi.generated.js' */
/** @import { Match } from './classes.generated.js' */

/** A world's trains and turnouts at one tick. The same inputs give the same bits everywhere. */
export class Simulation extends PlainSimulation {
  /**
   * A match that begins with a copy of it. A `key` is 32 secret bytes that seal the replay.
   * @param {Partial<MatchOptions> & { surface?: Partial<Surface>, policy?: Partial<Policy>, key?: Uint8Array | string }} [options]
   * @returns {Match}
   */
  match({ surface, policy, key, ...options } = {}) {
    const secret = key === undefined ? key : sized(key, 32, 'key');
    return this.binding.make('cutfill_match_new', 'Match', this, surface, policy, options, secret);
  }
}
