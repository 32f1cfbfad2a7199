// Ground is raised by the most that any chord fills, then lowered by the most that any cuts.

import { STRAIGHT_ENOUGH, moves } from './chord.js';
import { greater, lesser } from './math.js';
import { around, grown, union } from './rect.js';

/** @import { Chord } from './chord.js' */

/** @type {(chords: Chord[], x: number, z: number, height: number) => number} */
export function shape(chords, x, z, height) {
  const located = chords.map((chord) => ({ section: chord.section, ...chord.locate(x, z) }));
  const filled = height + located.reduce((most, { section, level, side, beyond }) => (
    greater(most, moves(section, section.fill, level - height, side, beyond))
  ), 0);
  return filled - located.reduce((most, { section, level, side, beyond }) => (
    greater(most, moves(section, section.cut, filled - level, side, beyond))
  ), 0);
}

/**
 * Ground only ever moves towards a strip.
 * @type {(chords: Chord[], below: number[]) => number[]}
 */
export function bound(chords, below) {
  return chords.reduce(([low, high], chord) => [
    chord.section.cut === undefined ? low : lesser(low, chord.levels()[0]),
    chord.section.fill === undefined ? high : greater(high, chord.levels()[1]),
  ], below);
}

/**
 * A rectangle outside which chords of one cross-section change nothing.
 * @param {Chord[]} chords
 */
export function reach(chords) {
  const strips = chords.map(({ from, to, section, length }) => (
    grown(union(around(from.at), around(to.at)), section.halfWidth / STRAIGHT_ENOUGH + 1.6 * length)
  ));
  return grown(strips.reduce(union), chords[0].section.reach / STRAIGHT_ENOUGH + 1e-6);
}
