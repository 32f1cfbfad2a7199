// A route's curve, from whichever key gives it.

import { alignment } from './alignment/alignment.js';
import { offset, road } from './alignment/offset.js';
import { Splined } from './splined.js';

/** @import { Alignment } from './alignment/alignment.js' */
/** @import { Curve } from './curve.js' */
/** @import { Keys } from './recipe.js' */
/** @import { Route } from './route.js' */

/** A track within these metres of the one that it is offset from shares its bridges and tunnels. */
const CLOSE = 20;

/**
 * The end of a route from which another may go on, facing outward.
 * @param {Route} route
 */
function freeEnd({ spec: { turnout, joins }, curve }) {
  const isStart = turnout ? turnout.backward : joins?.end && !joins.start;
  const { position: [x, height, z], heading } = curve.pose(isStart ? 0 : curve.length);
  return { place: [x, z], heading: heading.map((value) => value * (isStart ? -1 : 1)), height };
}

/** @type {(spec: Keys, groundAt: (x: number, z: number) => number, earlier: Route[]) => { curve: Curve, parent?: Route }} */
export function shape(spec, groundAt, earlier) {
  /** @param {string} name */
  const find = (name) => /** @type {Route & { curve: Alignment }} */ (earlier.find((route) => route.name === name));
  if (spec.spline) return { curve: new Splined(spec.spline, groundAt) };
  if (spec.alignment) {
    const isPlaced = !spec.alignment.elements?.length || spec.alignment.elements[0].start;
    const whole = alignment(spec.alignment, spec.joins?.start && !isPlaced ? freeEnd(find(spec.joins.start)) : undefined);
    const [from, to] = spec.alignment.part ?? [];
    return { curve: spec.alignment.part ? offset(whole, { distance: 0, from: { s: from }, to: { s: to } }) : whole };
  }
  if (spec.offset) {
    const [parent, distances] = [find(spec.offset.of), [spec.offset.distance].flat().map((own) => own.distance ?? own)];
    return { curve: offset(parent.curve, spec.offset), parent: distances.every((own) => Math.abs(own) <= CLOSE) ? parent : undefined };
  }
  const parent = find(spec.turnout.on);
  return { curve: road(parent.curve, spec.turnout, spec.track?.gauge ?? 1.435, spec.turnout.to && find(spec.turnout.to).curve), parent };
}
