import { bytesOf, sized } from './bytes.js';
import { Handle, counted } from './handle.js';
import { Simulation } from './simulation.js';

/** @import { Input, Offence, Shot, Sighting, Verdict } from './abi.generated.js' */
/** @import { Json } from './bytes.js' */
/** @import { Change } from './change.js' */
/** @import { World } from './world.js' */

/** Judges any number of players as their positions and shots come in. */
export class Audit extends Handle {
  /**
   * Judges positions, and the way to each from its player's last.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_audit_sightings', this, ...counted(sightings));
  }

  /**
   * Judges whether shots went through rock.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_audit_shots', this, ...counted(shots));
  }

  /**
   * Judges the rows of a CSV file.
   * @param {string | Uint8Array} file
   */
  csv(file) {
    const bytes = bytesOf(file, 'file');
    this.binding.call('cutfill_audit_csv', this, bytes, bytes.length);
  }

  /**
   * Judges in the next world from a time on. Around it, players may have either.
   * @type {(world: World, time: number) => void}
   */
  moveTo(world, time) {
    this.binding.call('cutfill_audit_move_to', this, world, time);
  }

  /**
   * Drops what it keeps of a player who has left.
   * @param {number} player
   */
  forget(player) {
    this.binding.call('cutfill_audit_forget', this, player);
  }

  /**
   * Takes all that it has found. Do so now and then, or they pile up.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_audit_take_offences', this);
  }
}

/** A simulation, an audit that follows its world, and a replay of all that they are told. */
export class Match extends Handle {
  /**
   * A copy of its simulation as it is now.
   * @returns {Simulation}
   */
  simulation() {
    return new Simulation(this.binding, 'Simulation', this.binding.ask('cutfill_match_simulation', this));
  }

  /**
   * Takes an input, which bears on the next tick. One that is refused changes nothing.
   * @param {Partial<Input>} input
   */
  apply(input) {
    this.binding.call('cutfill_match_apply', this, input);
  }

  /**
   * Puts a train on the track, and gives its id. It is an entry of a recipe's `trains`.
   * @type {(json: Json) => number}
   */
  addTrain(json) {
    const bytes = bytesOf(json, 'train');
    return this.binding.ask('cutfill_match_add_train', this, bytes, bytes.length);
  }

  /**
   * Goes on in the world that a change makes of its own.
   * @param {Change} change
   */
  change(change) {
    this.binding.call('cutfill_match_change', this, change);
  }

  /** Makes some ticks. */
  step(ticks = 1) {
    this.binding.call('cutfill_match_step', this, ticks);
  }

  /**
   * Judges positions, and the way to each from its player's last.
   * @param {Partial<Sighting> | Partial<Sighting>[]} sightings
   */
  sightings(sightings) {
    this.binding.call('cutfill_match_sightings', this, ...counted(sightings));
  }

  /**
   * Judges whether shots went through rock.
   * @param {Shot | Shot[]} shots
   */
  shots(shots) {
    this.binding.call('cutfill_match_shots', this, ...counted(shots));
  }

  /**
   * Whether a player's digest of a checkpoint is right. A wrong one is an offence.
   * @type {(player: number, tick: number, digest: string | Uint8Array) => boolean}
   */
  claim(player, tick, digest) {
    return this.binding.ask('cutfill_match_claim', this, player, tick, sized(digest, 32, 'digest'));
  }

  /**
   * Keeps something of the game's own, which a replay gives back as bytes at this tick.
   * @param {Json} note
   */
  note(note) {
    const bytes = bytesOf(note, 'note');
    this.binding.call('cutfill_match_note', this, bytes, bytes.length);
  }

  /** Ends the replay. Without this, it counts as cut short. */
  finish() {
    this.binding.call('cutfill_match_finish', this);
  }

  /**
   * Takes all that it has found. Do so now and then, or they pile up.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_match_take_offences', this);
  }

  /**
   * Takes the next bytes of the replay, to append to a file.
   * @returns {Uint8Array}
   */
  takeBytes() {
    return this.binding.list('cutfill_match_take_bytes', this);
  }
}

/** A match, run again from its file, audit included. */
export class Replay extends Handle {
  /**
   * Gives it the next bytes of the file.
   * @param {Uint8Array | ArrayBuffer} piece
   */
  feed(piece) {
    const bytes = bytesOf(piece, 'bytes');
    this.binding.call('cutfill_replay_feed', this, bytes, bytes.length);
  }

  /** Runs what it has been fed, but no further than a tick. */
  run(until = Number.MAX_SAFE_INTEGER) {
    this.binding.call('cutfill_replay_run', this, until);
  }

  /**
   * How far it holds, by what it has run. Only the standing `whole` is good.
   * @returns {Verdict & { text: string }}
   */
  verdict() {
    return { ...this.binding.ask('cutfill_replay_verdict', this), text: this.binding.text('cutfill_replay_verdict_text', this) };
  }

  /**
   * A copy of the simulation as far as it has run.
   * @returns {Simulation}
   */
  simulation() {
    return new Simulation(this.binding, 'Simulation', this.binding.ask('cutfill_replay_simulation', this));
  }

  /**
   * Takes all that it has found. Do so now and then, or they pile up.
   * @returns {Offence[]}
   */
  takeOffences() {
    return this.binding.list('cutfill_replay_take_offences', this);
  }

  /**
   * The game's own records in what the last run covered.
   * @returns {{ tick: number, bytes: Uint8Array }[]}
   */
  notes() {
    const ticks = /** @type {number[]} */ (this.binding.list('cutfill_replay_note_ticks', this));
    return ticks.map((tick, n) => ({ tick, bytes: this.binding.list('cutfill_replay_note', this, n) }));
  }
}
