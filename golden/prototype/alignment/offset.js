// A track beside another, at a distance that may change; and a turnout's road, which is one.

import { beside as besidePose } from '../curve.js';
import { clamp, greater, lesser, polynomial } from '../math.js';
import { Alignment } from './alignment.js';
import { Grades, valueAt } from './grades.js';
import { Piece, SHORTEST, parts, plus, rate, scaled, size, turned } from './pieces.js';
import { noPieces } from './plan.js';

/** @import { At } from './chainage.js' */
/** @import { Vertex } from './grades.js' */
/** @import { Trace } from './pieces.js' */
/** @typedef {{ distance: number | { at: At, distance: number, radius?: number }[], from?: At, to?: At }} OffsetSpec */
/** @typedef {{ at: At, side?: string, backward?: boolean, number?: number, front?: number, rear?: number, radius?: number }} TurnoutSpec */

const FAR = 1e10;
const ROUNDS = 6;

/** @type {(piece: Piece, t: number, offset: number[], reference: number) => Trace} */
function traceBeside(piece, t, [distance, slope, bend], reference) {
  const curvature = polynomial(piece.curvature, t);
  const velocity = [1 - distance * curvature, slope];
  const along = -2 * slope * curvature - distance * rate(piece.curvature, t);
  const [across, speed] = [velocity[0] * curvature + bend, size(velocity)];
  return {
    velocity: turned(piece.heading(t), scaled(velocity, 1 / speed)),
    speed,
    curvature: (velocity[0] * across - slope * along) / (speed * speed * speed),
    reference,
  };
}

/** @type {(track: Alignment, vertices: Vertex[], span: number[], closed: boolean) => Alignment} */
function beside(track, vertices, span, closed) {
  const [offsets, pieces] = [new Grades(vertices), noPieces()];
  track.pieces.forEach((piece, index) => {
    const [mark, end] = [track.marks[index], lesser(track.marks[index + 1], span[1])];
    let from = greater(mark, span[0]);
    for (const to of [...offsets.changesIn([from, end]), end]) {
      if (to - from < SHORTEST) continue;
      const segment = offsets.segment(0.5 * (from + to));
      for (const part of parts([from - mark, to - mark], segment.bend === 0 ? 1 : 4)) {
        const aside = turned(piece.heading(part[0]), [0, valueAt(segment, mark + part[0])[0]]);
        const own = new Piece(plus(piece.start, plus(piece.chord(part[0]), aside)), part, (t) => (
          traceBeside(piece, t, valueAt(segment, mark + t), track.isOffset ? polynomial(piece.reference, t) : mark + t)
        ));
        pieces.all.push(own);
        pieces.marks.push(pieces.length);
        pieces.length += own.length;
      }
      from = to;
    }
  });
  return new Alignment(pieces, track.survey, { isOffset: true, closed });
}

/** @type {(track: Alignment, spec: OffsetSpec) => Alignment} */
export function offset(track, { distance, from = { s: 0 }, to = { s: track.length } }) {
  const span = [from, to].map((at) => track.locateOn(at));
  const vertices = typeof distance === 'number' ? [{ s: 0, value: distance }] : [
    { s: -FAR, value: distance[0].distance },
    ...distance.map((own) => ({ s: track.locate(own.at), value: own.distance, radius: own.radius ?? 1000, circular: true })),
    { s: FAR, value: distance[distance.length - 1].distance },
  ];
  return beside(track, vertices, span, track.closed && span[0] === 0 && span[1] === track.length);
}

/**
 * How far `other` lies to the right of a track at one of its distances.
 * @type {(track: Alignment, s: number, other: Alignment) => number}
 */
function across(track, s, other) {
  const pose = track.pose(clamp(s, 0, track.length));
  let aside = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [x, z] = besidePose(pose, aside);
    const there = other.nearest([x, z]).position;
    aside += (there[2] - z) * pose.heading[0] - (there[0] - x) * pose.heading[1];
  }
  return aside;
}

/**
 * A turnout's diverging road, or with an `other` track a crossover.
 * @type {(track: Alignment, spec: TurnoutSpec, gauge: number, other?: Alignment) => Alignment}
 */
export function road(track, spec, gauge, other) {
  const { number = 9 } = spec;
  const scale = (number / 9) * (gauge / 1.435);
  const { front = 13.839 * scale, rear = 15.73 * scale, radius = 200 * scale * (number / 9) } = spec;
  const [center, way] = [track.locateOn(spec.at), spec.backward ? -1 : 1];
  /** @type {Vertex[]} */
  const vertices = [{ s: center - way * front, value: 0 }, { s: center, value: 0, radius, circular: true }];
  if (other) {
    let second = center;
    for (let round = 0; round < ROUNDS; round++) second = center + way * number * Math.abs(across(track, second, other));
    const last = second + way * front;
    vertices.push({ s: second, value: across(track, second, other), radius, circular: true }, { s: last, value: across(track, last, other) });
  } else {
    const aside = rear / Math.sqrt(1 + number * number);
    vertices.push({ s: center + way * number * aside, value: (spec.side === 'left' ? -1 : 1) * aside });
  }
  if (spec.backward) vertices.reverse();
  return beside(track, vertices, [vertices[0], vertices[vertices.length - 1]].map(({ s }) => clamp(s, 0, track.length)), false);
}
