// Straight grades with curves between: a height, or an offset, by distance.

import { greater, lesser } from '../math.js';

/** @typedef {{ s: number, value: number, radius?: number, length?: number, circular?: boolean }} Vertex */
/** @typedef {{ anchor: number, value: number, grade: number, bend: number, circular?: boolean }} Segment */

/** @param {number} grade */
function sineAndCosine(grade) {
  const cosine = 1 / Math.sqrt(1 + grade * grade);
  return [grade * cosine, cosine];
}

/**
 * How far a vertex's curve reaches before it and after it.
 * @type {(vertex: Vertex, before: number, after: number) => number[]}
 */
function reaches({ radius = 0, length = 0, circular }, before, after) {
  if (!circular) return [0, 1].map(() => 0.5 * (length + radius * Math.abs(after - before)));
  const [[sin1, cos1], [sin2, cos2]] = [before, after].map(sineAndCosine);
  const tangent = (radius * Math.abs(sin2 - sin1)) / (cos1 + cos2);
  return [tangent * cos1, tangent * cos2];
}

/**
 * The value, and its first two derivatives.
 * @type {(segment: Segment, s: number) => number[]}
 */
export function valueAt({ anchor, value, grade, bend, circular }, s) {
  const run = s - anchor;
  if (!circular) return [value + run * (grade + 0.5 * bend * run), grade + bend * run, bend];
  const [sin0, cos0] = sineAndCosine(grade);
  const sine = sin0 + bend * run;
  const cosine = Math.sqrt(greater(1 - sine * sine, 1e-12));
  return [value + (run * (sin0 + sine)) / (cos0 + cosine), sine / cosine, bend / (cosine * cosine * cosine)];
}

export class Grades {
  /** @param {Vertex[]} vertices */
  constructor(vertices) {
    const grades = vertices.slice(1).map(({ s, value }, n) => (value - vertices[n].value) / (s - vertices[n].s));
    /** @type {Segment[]} */
    this.segments = [{ anchor: vertices[0].s, value: vertices[0].value, grade: grades[0] ?? 0, bend: 0 }];
    /**
     * Where each segment but the first takes over.
     * @type {number[]}
     */
    this.changes = [];
    grades.forEach((before, n) => {
      const [vertex, after] = [vertices[n + 1], grades[lesser(n + 1, grades.length - 1)]];
      const [{ s, value, radius = 0, circular }, [back, on]] = [vertex, reaches(vertex, before, after)];
      if (back > 1e-6) {
        const bend = circular ? (after < before ? -1 : 1) / radius : (after - before) / (back + on);
        this.add(s - back, { anchor: s - back, value: value - before * back, grade: before, bend, circular });
      }
      if (n + 1 < grades.length) this.add(s + on, { anchor: s, value, grade: after, bend: 0 });
    });
  }

  /** @type {(from: number, segment: Segment) => void} */
  add(from, segment) {
    this.changes.push(greater(this.changes.at(-1) ?? from, from));
    this.segments.push(segment);
  }

  /** @param {number} s */
  segment(s) {
    return this.segments[this.changes.filter((change) => change <= s).length];
  }

  /** @param {number[]} span */
  changesIn([from, to]) {
    return this.changes.filter((change) => from < change && change < to);
  }
}
