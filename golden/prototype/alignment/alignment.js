// Surveyed lines: a plan, a profile, cant and chainage. Their distances are in plan.

import { held, posed } from '../curve.js';
import { clamp, lesser, polynomial } from '../math.js';
import { dot, length, minus, normalize } from '../vector.js';
import { canting } from './cant.js';
import { Chainage } from './chainage.js';
import { Grades, valueAt } from './grades.js';
import { SHORTEST, plus, rate } from './pieces.js';
import { ofElements, ofPoints } from './plan.js';

/** @import { Keys } from '../recipe.js' */
/** @import { At } from './chainage.js' */
/** @import { Stance } from './element.js' */
/** @import { Pieces } from './pieces.js' */
/** @typedef {{ grades: Grades, cantAt: ReturnType<typeof canting>, chainage: Chainage, via: number[] }} Survey */

const INSET = 1e-7;
const ROUNDS = 6;
const LAST_STEP = 1e-7;
const MAX_STEPS = 64;

export class Alignment {
  /**
   * @param {Pieces} pieces
   * @param {Survey} survey Of the alignment that it is offset from, or its own.
   * @param {{ isOffset: boolean, closed: boolean }} kind
   */
  constructor(pieces, survey, { isOffset, closed }) {
    this.pieces = pieces.all;
    this.marks = [...pieces.marks, pieces.length];
    this.length = pieces.length;
    this.survey = survey;
    this.isOffset = isOffset;
    this.closed = closed;
    /**
     * The parts that are smooth in plan and in profile.
     * @type {number[][]}
     */
    this.spans = [];
    this.pieces.forEach((_, index) => {
      let from = this.marks[index];
      const end = this.marks[index + 1];
      const changes = survey.grades.changesIn([from, end].map((s) => this.reference(s)));
      for (const to of [...changes.map((change) => this.distance(change)), end]) {
        if (to - from < SHORTEST || to > end) continue;
        this.spans.push([from, to - INSET]);
        from = to;
      }
    });
    this.spans[this.spans.length - 1][1] = this.length;
  }

  /** @param {number} s */
  hold(s) {
    return held(this, s);
  }

  /** @param {number} s */
  piece(s) {
    const index = lesser(this.marks.filter((mark) => mark <= s).length, this.pieces.length) - 1;
    return { piece: this.pieces[index], metres: s - this.marks[index] };
  }

  /**
   * The distance abreast of `s`, on the alignment that holds the survey.
   * @param {number} s
   */
  reference(s) {
    const { piece, metres } = this.piece(s);
    return this.isOffset ? polynomial(piece.reference, metres) : s;
  }

  /**
   * The inverse of `reference`. It runs on beyond the ends.
   * @param {number} reference
   */
  distance(reference) {
    if (!this.isOffset) return reference;
    const [first, last] = [0, this.length].map((s) => this.reference(s));
    if (reference <= first) return reference - first;
    if (reference >= last) return this.length + (reference - last);
    const index = this.pieces.slice(1).filter((piece) => piece.reference[0] <= reference).length;
    const terms = this.pieces[index].reference;
    let metres = 0;
    for (let round = 0; round < ROUNDS; round++) {
      metres = clamp(metres - (polynomial(terms, metres) - reference) / rate(terms, metres), 0, this.marks[index + 1] - this.marks[index]);
    }
    return lesser(this.marks[index] + metres, this.length);
  }

  /** @param {At} at */
  locate(at) {
    if (typeof at === 'number') return this.distance(this.survey.chainage.locate(at));
    return at.via === undefined ? at.s : this.distance(this.survey.via[at.via]) + (at.s ?? 0);
  }

  /** @param {At} at */
  locateOn(at) {
    return clamp(this.locate(at), 0, this.length);
  }

  /** @param {number} s */
  pose(s) {
    const [{ piece, metres }, reference] = [this.piece(s), this.reference(s)];
    const [y, slope] = valueAt(this.survey.grades.segment(reference), reference);
    const grade = slope * (this.isOffset ? rate(piece.reference, metres) : 1) + 0;
    const [[x, z], heading] = [plus(piece.start, piece.chord(metres)), piece.heading(metres).map((value) => value + 0)];
    const { cant, bank, lift } = this.survey.cantAt(reference);
    const shape = [grade, polynomial(piece.curvature, metres) + 0, bank];
    const surveyed = [cant, lift, this.survey.chainage.at(reference)];
    return { ...posed([x, y, z], normalize([heading[0], grade, heading[1]]), heading, shape), surveyed };
  }

  /** @param {number} s */
  tangent(s) {
    return this.pose(s).forward;
  }

  /** @param {number[]} point An x,z or an x,y,z. */
  nearest(point) {
    const [to, rise] = point.length === 3 ? [point, 1] : [[point[0], 0, point[1]], 0];
    /** @param {number[]} position */
    const away = (position) => minus(position, to).map((value, axis) => (axis === 1 ? value * rise : value));
    /**
     * Half the derivative of the squared distance, and nearly its own derivative.
     * @param {number} s
     */
    const approach = (s) => {
      const { position, heading: [x, z], grade, curvature } = this.pose(s);
      const [way, slope] = [away(position), grade * rise];
      return [dot(way, [x, slope, z]), 1 + slope * slope + curvature * (x * way[2] - z * way[0])];
    };
    const all = this.spans.map((span) => {
      const s = minimum(approach, span);
      const { position } = this.pose(s);
      return { s, position, distance: length(away(position)) };
    });
    return all.sort((a, b) => a.distance - b.distance || a.s - b.s)[0];
  }
}

/**
 * Newton's method, which bisects instead of leaving its bracket.
 * @type {(approach: (s: number) => number[], span: number[]) => number}
 */
function minimum(approach, [low, high]) {
  const [first, last] = [low, high].map((s) => approach(s)[0]);
  if (first >= 0 || last <= 0) return first + last >= 0 ? low : high;
  let s = low + (high - low) * (first / (first - last));
  for (let step = 0; step < MAX_STEPS; step++) {
    const [value, bend] = approach(s);
    if (value > 0) high = s;
    else low = s;
    const next = bend > 0 ? s - value / bend : Infinity;
    if (Math.abs(next - s) < LAST_STEP) return clamp(next, low, high);
    s = low < next && next < high ? next : 0.5 * (low + high);
  }
  return s;
}

/**
 * `joined` is the end of another track, from which it goes on unless it says otherwise.
 * @type {(spec: Keys, joined?: Stance & { height: number }) => Alignment}
 */
export function alignment(spec, joined) {
  const pieces = spec.points?.length ? ofPoints(spec.points) : ofElements(spec.elements, joined);
  const chainage = new Chainage(spec.chainage ?? {}, pieces.length);
  const vertices = /** @type {Keys[]} */ (spec.profile ?? []).map(({ at, height, radius, length: own, curve }) => (
    { s: chainage.locate(at), value: height, radius, length: own, circular: curve === 'circle' }
  ));
  const grades = new Grades(vertices.length > 0 ? vertices : [{ s: 0, value: joined?.height ?? 0 }]);
  return new Alignment(pieces, { grades, cantAt: canting(spec.cant ?? {}, chainage), chainage, via: spec.via ?? [] }, { isOffset: false, closed: spec.closed ?? false });
}
