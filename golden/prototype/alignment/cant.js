// How far one rail lies above the other, by distance.

import { atanDegrees } from '../trig.js';
import { law } from './transition.js';

/** @import { At, Chainage } from './chainage.js' */
/** The share of the cant by which each pivot lifts the track's middle. */
const LIFTS = new Map([['low_rail', 0.5], ['high_rail', -0.5]]);

/** @typedef {{ points?: { at: At, cant: number, transition?: string }[], base?: number, pivot?: string }} CantSpec */

/** @type {(spec: CantSpec, chainage: Chainage) => (s: number) => { cant: number, bank: number, lift: number }} */
export function canting({ points: given = [], base = 1.5, pivot }, chainage) {
  const points = given.map((point) => ({ ...point, s: chainage.locate(point.at) }));
  return (s) => {
    const passed = points.filter((point) => point.s <= s).length;
    const [before, after] = [points[passed - 1], points[passed]];
    const cant = before && after
      ? before.cant + (after.cant - before.cant) * law(before.transition ?? 'clothoid', (s - before.s) / (after.s - before.s))[0] + 0
      : (before ?? after)?.cant ?? 0;
    return { cant, bank: atanDegrees(cant / Math.sqrt(base * base - cant * cant)), lift: (LIFTS.get(pivot ?? '') ?? 0) * Math.abs(cant) };
  };
}
