// Where a route passes over or under another leg, and the earthworks of one would destroy the other.

import { moves } from './chord.js';
import { greater, range, squared } from './math.js';
import { SPACING } from './stations.js';

/** @import { Cells } from './cells.js' */
/** @import { CrossSection } from './chord.js' */
/** @import { Line } from './stations.js' */

/**
 * A station of another leg, seen from one of ours.
 * @typedef {object} Other
 * @property {import('./route.js').Section} section
 * @property {CrossSection} crossSection
 * @property {boolean} isOurs
 * @property {number} rise Our formation's height over its.
 * @property {number} gap From our formation's edge to its: below 0 where they overlap.
 */

/** Legs within this height cross on the level. */
const LEVEL = 0.5;
/** A cut deeper than this undermines a formation. */
const UNDERMINED = 0.05;

/** @type {(section: CrossSection, above: number, gap: number) => number} */
const cuts = (section, above, gap) => moves(section, section.cut, above, greater(gap, 0));

/** @type {(line: Line, station: number) => number} */
const floor = (line, station) => line.stations[station].position[1] - line.route.formation.depth;

/** @type {(lines: Line[], cells: Cells, cell: number) => Other[]} */
function others(lines, cells, cell) {
  const ours = lines[lines.length - 1];
  const [x, , z] = ours.stations[cell].position;
  return lines.flatMap((line) => line.stations.flatMap(({ position }, n) => {
    const [apart, isOurs] = [Math.sqrt(squared(x - position[0]) + squared(z - position[2])), line === ours];
    if (isOurs && !line.onTwoLegs(n, cell, apart)) return [];
    return {
      section: isOurs ? cells.all[n].section : line.route.sectionAt(line.s(n)),
      crossSection: line.crossSection,
      isOurs,
      rise: floor(ours, cell) - floor(line, n),
      gap: apart - greater(ours.crossSection.halfWidth + line.crossSection.halfWidth, SPACING),
    };
  }));
}

/**
 * The cells that overlap a leg that they pass, and from those on, all that do or take harm.
 * @type {(lines: Line[], cells: Cells, passes: (other: Other) => boolean, harm: (other: Other) => number) => number[]}
 */
function spread(lines, cells, passes, harm) {
  /** @param {number} cell */
  const passed = (cell) => others(lines, cells, cell).filter(passes);
  const found = new Set(range(cells.all.length).filter((cell) => passed(cell).some(({ gap }) => gap < 0)));
  for (const from of found) {
    for (const cell of [0, 1].flatMap((way) => cells.beside(from, way))) {
      if (passed(cell).some((other) => harm(other) > UNDERMINED)) found.add(cell);
    }
  }
  return [...found];
}

/**
 * Marks the cells that need a bridge or a tunnel, and returns whether there were any.
 * @param {Line[]} lines The earlier routes', then ours.
 * @param {Cells} cells
 */
export function markCrossings(lines, cells) {
  const { crossSection: own, route } = lines[lines.length - 1];
  const under = spread(
    lines,
    cells,
    ({ isOurs, section, rise }) => !isOurs && section === 'open' && -rise > 0.5 * route.tunnel.cover,
    ({ rise, gap }) => cuts(own, -rise, gap),
  );
  const over = spread(
    lines,
    cells,
    ({ section, rise }) => section !== 'tunnel' && rise > LEVEL,
    ({ section, crossSection, rise, gap }) => (section === 'open' ? cuts(crossSection, rise, gap) : 0),
  );
  for (const cell of under) cells.all[cell] = { section: 'tunnel', needed: true };
  for (const cell of over) cells.all[cell] = { section: 'bridge', needed: true };
  return under.length + over.length > 0;
}
