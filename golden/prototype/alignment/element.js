// Straights, arcs and transitions, laid end to end.

import { greater } from '../math.js';
import { angleDegrees, sinCosDegrees } from '../trig.js';
import { Piece, SHORTEST, parts, plus, seenAlong, size, turned, unit } from './pieces.js';
import { isApproximate, isParabola, law } from './transition.js';

/** @import { Pieces, Trace } from './pieces.js' */
/** @typedef {{ place: number[], heading: number[] }} Stance */

export const DEGREES = 180 / Math.PI;
const PIECE_TURN = 0.1;
const ROUNDS = 30;

export class Element {
  /**
   * @param {number} length
   * @param {number[]} radii
   */
  constructor(length, radii, kind = 'clothoid') {
    this.length = length;
    this.curvatures = radii.map((radius) => (radius === 0 ? 0 : 1 / radius));
    this.kind = radii[0] === radii[1] ? 'clothoid' : kind;
    /** An approximation is defined from its flatter end. */
    this.flipped = isApproximate(this.kind) && Math.abs(this.curvatures[0]) > Math.abs(this.curvatures[1]);
  }

  /** @type {(t: number, reach: number) => Trace} */
  trace(t, reach) {
    const [from, to] = this.flipped ? [this.curvatures[1], this.curvatures[0]] : this.curvatures;
    const [x, way] = this.flipped ? [reach - t, -1] : [t, 1];
    const span = this.kind === 'cubic_parabola' ? reach : this.length;
    const [share, integral] = law(this.kind, x / span);
    const [rate, turn] = [from + (to - from) * share, from * x + (to - from) * span * integral];
    if (isParabola(this.kind)) {
      const speed = Math.sqrt(1 + turn * turn);
      return { velocity: [1 / speed, (way * turn) / speed], speed, curvature: rate / (speed * speed * speed), reference: 0 };
    }
    if (isApproximate(this.kind)) {
      const velocity = [1 - 0.5 * turn * turn, way * turn];
      const own = size(velocity);
      return { velocity, speed: 1, curvature: (rate * (1 + 0.5 * turn * turn)) / (own * own * own), reference: 0 };
    }
    return { velocity: sinCosDegrees(turn * DEGREES).reverse(), speed: 1, curvature: rate, reference: 0 };
  }

  /** @param {number} reach */
  spans(reach) {
    const turns = Math.floor((this.curvatures.map(Math.abs).reduce(greater) * this.length) / PIECE_TURN);
    if (this.curvatures[0] === this.curvatures[1]) return parts([0, reach], turns + 1);
    const middle = this.flipped ? reach - 0.5 * this.length : 0.5 * this.length;
    const count = Math.floor(turns / 2) + (this.kind === 'sine' ? 8 : 4);
    return [...parts([0, middle], count), ...parts([middle, reach], count)];
  }

  /** Where its parameter ends. A parabola's is x, and ends when the curve has its length. */
  reach() {
    let reach = this.length;
    for (let round = 0; isParabola(this.kind) && round < ROUNDS; round++) {
      const lengths = this.spans(reach).map((span) => new Piece([0, 0], span, (t) => this.trace(t, reach)).length);
      const ratio = this.length / lengths.reduce((sum, own) => sum + own, 0);
      reach *= ratio;
      if (Math.abs(ratio - 1) < 1e-15) break;
    }
    return reach;
  }

  /**
   * Adds it to `pieces`, and returns how it ends and the degrees by which it turns.
   * @type {(from: Stance, pieces: Pieces) => Stance & { turn: number }}
   */
  lay(from, pieces) {
    if (this.length < SHORTEST) return { ...from, turn: 0 };
    const reach = this.reach();
    const [first, last] = [0, reach].map((t) => unit(this.trace(t, reach).velocity));
    const frame = seenAlong(first, from.heading);
    let [chord, metres] = [[0, 0], 0];
    for (const span of this.spans(reach)) {
      const piece = new Piece(plus(from.place, chord), span, (t) => {
        const own = this.trace(t, reach);
        return { ...own, velocity: turned(frame, own.velocity) };
      });
      chord = plus(chord, piece.chord(piece.length));
      pieces.all.push(piece);
      pieces.marks.push(pieces.length + metres);
      metres += piece.length;
    }
    pieces.length += this.length;
    const exact = 0.5 * (this.curvatures[0] + this.curvatures[1]) * this.length * DEGREES;
    const turn = isApproximate(this.kind) ? angleDegrees(seenAlong(first, last)) : exact;
    return { place: plus(from.place, chord), heading: unit(turned(frame, last)), turn };
  }
}
