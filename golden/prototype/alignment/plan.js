// A plan from its elements, or from its intersection points.

import { greater, lesser } from '../math.js';
import { angleDegrees, sinCosDegrees } from '../trig.js';
import { DEGREES, Element } from './element.js';
import { plus, scaled, seenAlong, size, unit } from './pieces.js';

/** @import { Stance } from './element.js' */
/** @import { Pieces } from './pieces.js' */
/** @typedef {{ length: number, radius?: number | number[], transition?: string, start?: number[], bearing?: number }} ElementSpec */
/** @typedef {{ at: number[], radius?: number, transitions?: number[], transition?: string }} Intersection */

const ORIGIN = { place: [0, 0], heading: [1, 0] };

/** @type {() => Pieces} */
export const noPieces = () => ({ all: [], marks: [], length: 0 });

/** @param {number} bearing */
function headingOf(bearing) {
  const [sine, cosine] = sinCosDegrees(bearing);
  return [sine + 0, -cosine + 0];
}

/** @type {(specs: ElementSpec[], joined?: Stance) => Pieces} */
export function ofElements(specs, joined = ORIGIN) {
  const pieces = noPieces();
  let last = joined;
  for (const { length, radius = 0, transition, start, bearing } of specs) {
    const from = { place: start ?? last.place, heading: bearing === undefined ? last.heading : headingOf(bearing) };
    last = new Element(length, Array.isArray(radius) ? radius : [radius, radius], transition).lay(from, pieces);
  }
  return pieces;
}

/**
 * The curve at one point. `leaving` is the next leg's heading, seen along the last.
 * @type {(point: Intersection, leaving: number[]) => { tangents: number[], elements: Element[] }}
 */
function bend({ radius = 0, transitions = [0, 0], transition }, leaving) {
  const [angle, sine] = [Math.abs(angleDegrees(leaving)), Math.abs(leaving[1])];
  if (radius === 0 || sine === 0) return { tangents: [0, 0], elements: [] };
  const [[p1, q1, turn1], [p2, q2, turn2]] = transitions.map((length) => {
    const { place, turn } = new Element(length, [0, radius], transition).lay(ORIGIN, noPieces());
    const [across, along] = sinCosDegrees(turn);
    return [place[1] - radius * (1 - along), place[0] - radius * across, turn];
  });
  const arc = ((angle - turn1 - turn2) / DEGREES) * radius;
  const [half, skew, signed] = [sine / (1 + leaving[0]), (p1 - p2) / sine, leaving[1] < 0 ? -radius : radius];
  return {
    tangents: [q1 + (radius + p1) * half - skew, q2 + (radius + p2) * half + skew],
    elements: [
      new Element(transitions[0], [0, signed], transition),
      new Element(greater(arc, 0), [signed, signed]),
      new Element(transitions[1], [signed, 0], transition),
    ],
  };
}

/** @param {Intersection[]} points */
export function ofPoints(points) {
  const legs = points.slice(1).map(({ at }, n) => plus(at, scaled(points[n].at, -1)));
  const pieces = noPieces();
  let taken = 0;
  legs.forEach((leg, n) => {
    const heading = unit(leg);
    const { tangents, elements } = bend(points[n + 1], seenAlong(heading, unit(legs[lesser(n + 1, legs.length - 1)])));
    const straight = new Element(greater(size(leg) - taken - tangents[0], 0), [0, 0]);
    straight.lay({ place: plus(points[n].at, scaled(heading, taken)), heading }, pieces);
    let end = { place: plus(points[n + 1].at, scaled(heading, -tangents[0])), heading };
    for (const element of elements) end = element.lay(end, pieces);
    taken = tangents[1];
  });
  return pieces;
}
