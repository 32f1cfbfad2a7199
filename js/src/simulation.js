import { bytesOf, sized } from './bytes.js';
import { Handle } from './handle.js';
import { Match } from './match.js';
import { World } from './world.js';

/** @import { Car, Clock, Event, Input, MatchOptions, Policy, Space, Surface, Train, Transform, TurnoutState } from './abi.generated.js' */
/** @import { Json } from './bytes.js' */
/** @import { Change } from './change.js' */

/** A world's trains and turnouts at one tick. The same inputs give the same bits everywhere. */
export class Simulation extends Handle {
  /**
   * Takes an input, which bears on the next tick. One that is refused changes nothing.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_simulation_apply', this, input);
  }

  /**
   * Puts a train on the track, and gives its id. It is an entry of a recipe's `trains`.
   * @type {(json: Json) => number}
   */
  addTrain(json) {
    const bytes = bytesOf(json, 'train');
    return this.binding.ask('cutfill_simulation_add_train', this, bytes, bytes.length);
  }

  /**
   * Goes on in the world that a change makes of its own.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_simulation_change', this, change);
  }

  /** Makes some ticks. */
  step(ticks = 1) {
    this.binding.call('cutfill_simulation_step', this, ticks);
  }

  /**
   * Goes on in another world. Trains stay where they are.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_simulation_move_to', this, world);
  }

  /**
   * One that goes on as this one would, to roll back to.
   * @returns {Simulation}
   */
  copy() {
    return new Simulation(this.binding, 'Simulation', this.binding.ask('cutfill_simulation_new_copy', this));
  }

  /**
   * A match that begins with a copy of it. A `key` is 32 secret bytes that seal the replay.
   * @param {Partial<MatchOptions> & { surface?: Partial<Surface>, policy?: Partial<Policy>, key?: Uint8Array | string }} [options]
   */
  match({ surface, policy, key, ...options } = {}) {
    const secret = key === undefined ? key : sized(key, 32, 'key');
    return new Match(this.binding, 'Match', this.binding.ask('cutfill_match_new', this, surface, policy, options, secret));
  }

  /** @returns {Clock} */
  clock() {
    return this.binding.ask('cutfill_simulation_clock', this);
  }

  /**
   * The world that it runs in now.
   * @returns {World}
   */
  world() {
    return new World(this.binding, 'World', this.binding.ask('cutfill_simulation_world', this));
  }

  /** 64 hexadecimal digits that stand for all its state, its world's included. */
  digest() {
    return this.binding.digest('cutfill_simulation_digest', this);
  }

  /**
   * All its state but its world, for a late joiner or a file.
   * @returns {Uint8Array}
   */
  snapshot() {
    return this.binding.list('cutfill_simulation_snapshot', this);
  }

  /**
   * What happened in its last step.
   * @returns {Event[]}
   */
  events() {
    return this.binding.list('cutfill_simulation_events', this);
  }

  /** @returns {Train[]} */
  trains() {
    return this.binding.list('cutfill_simulation_trains', this);
  }

  /** @param {number} train */
  trainName(train) {
    return this.binding.text('cutfill_simulation_train_name', this, train);
  }

  /**
   * A train's cars, a `share` of the way from the last tick to this one.
   * @type {(train: number, share?: number) => Car[]}
   */
  cars(train, share = 1) {
    return this.binding.list('cutfill_simulation_cars', this, train, share);
  }

  /**
   * Each car's body and its two bogies, in an engine's space.
   * @type {(train: number, share?: number, space?: Partial<Space>) => Transform[]}
   */
  carTransforms(train, share = 1, space = undefined) {
    return this.binding.list('cutfill_simulation_car_transforms', this, train, share, space);
  }

  /**
   * Each of the world's turnouts.
   * @returns {TurnoutState[]}
   */
  turnouts(share = 1) {
    return this.binding.list('cutfill_simulation_turnouts', this, share);
  }

  /**
   * For each of the world's markers, whether it is a signal at red.
   * @returns {boolean[]}
   */
  signals() {
    return this.binding.list('cutfill_simulation_signals', this);
  }

  /**
   * For each of the world's platforms, how far its doors are open.
   * @returns {Float64Array}
   */
  platformDoors(share = 1) {
    return this.binding.list('cutfill_simulation_platform_doors', this, share);
  }
}
