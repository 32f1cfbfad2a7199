// What routes do to the ground: cuttings, embankments, and the cover over tunnels.

import { crossSlope } from './curve.js';
import { strip } from './strip.js';
import { tanDegrees } from './trig.js';

/** @import { Chord, CrossSection } from './chord.js' */
/** @import { Route } from './route.js' */

/** Slopes fade over the last of this many parts of their reach. */
const FADE_PARTS = 3;
/** The rise per metre of the mound that gives a tunnel its cover. */
const COVER_RISE = 1;

/**
 * The cross-section of a route's open track.
 * @type {(route: Route) => CrossSection}
 */
export function openSection({ formation, earthworks: { style, fill, cut, reach, blend } }) {
  const halfWidth = 0.5 * formation.width;
  if (style === 'slopes') return { halfWidth, fill: tanDegrees(fill), cut: tanDegrees(cut), reach, perFade: FADE_PARTS / reach };
  if (style === 'blend') return { halfWidth, fill: 0, cut: 0, reach: blend, perFade: 1 / blend };
  return { halfWidth, reach: 0, perFade: 1 };
}

/** @type {(route: Route) => Chord[]} */
export function chordsOf(route) {
  if (route.earthworks.style === 'none') return [];
  const { curve, formation: { depth }, tunnel: { cover } } = route;
  const [open, stretches] = [openSection(route), route.runs()];
  return stretches.flatMap(({ type, from, to, trim }, n) => {
    const hard = [n > 0, n + 1 < stretches.length].map((inner) => inner || (stretches.length > 1 && curve.closed));
    if (type === 'tunnel') {
      const mound = { halfWidth: open.halfWidth, fill: COVER_RISE, reach: 2 * cover, perFade: 1 / cover };
      return strip(curve, mound, (pose) => [pose.position[1] + cover, 0], [from, to], hard);
    }
    if (type === 'bridge' && !trim) return [];
    const section = type === 'bridge' ? { ...open, fill: undefined } : open;
    return strip(curve, section, (pose) => [pose.position[1] - depth, crossSlope(pose)], [from, to], hard);
  });
}
