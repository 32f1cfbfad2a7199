// Finds each route's bridges and tunnels from the ground, the water and the legs that it crosses.

import { Cells } from './cells.js';
import { markCrossings } from './crossings.js';
import { beside, crossSlope } from './curve.js';
import { clamp, greater, lesser } from './math.js';
import { around, touches } from './rect.js';
import { Route } from './route.js';
import { Line } from './stations.js';

/** @import { Pose } from './curve.js' */
/** @import { Body } from './water.js' */
/** @typedef {(x: number, z: number) => number} GroundAt */

/** At this many times its threshold, even a short bridge or tunnel is kept. */
const NEEDED = 2;
/** A bridge is trimmed if ground comes this close to its formation. */
const TRIM_MARGIN = 1;
/** Under a bridge, ground within this of the formation is probed closely, as at its ends. */
const CLOSE = 8;

/**
 * @param {Route} route
 * @param {number} depth How far the ground is above it.
 * @returns {import('./cells.js').Cell}
 */
function byDepth({ tunnel, bridge }, depth) {
  if (depth >= tunnel.depth) return { section: 'tunnel', needed: depth >= NEEDED * tunnel.depth };
  if (-depth >= bridge.height) return { section: 'bridge', needed: -depth >= NEEDED * bridge.height };
  return { section: 'open', needed: false };
}

/**
 * Whether the formation or the foot of its embankment would stand in the water, or a river's
 * middle runs under them or on the way to the next station.
 * @type {(body: Body, line: Line, station: Pose, next: Pose[], depth: number, groundAt: GroundAt) => boolean}
 */
function meets(body, { route, crossSection: { halfWidth, fill, reach }, step }, station, next, depth, groundAt) {
  const bare = fill === undefined || -depth >= route.bridge.height;
  const foot = halfWidth + lesser(bare ? 0 : greater(-depth - route.formation.depth, 0) / greater(fill, 1e-12), reach);
  if (body.reach && !touches(body.reach, around(beside(station, 0), foot + 2 * step))) return false;
  const probes = [0, -foot, foot].map((offset) => beside(station, offset));
  /** @param {number[]} place */
  const isWet = ([x, z]) => ((body.drained ? body.beside(x, z, 0)?.[0] : body.levelAt(x, z)) ?? -Infinity) > groundAt(x, z);
  // A narrow stream passes through a culvert.
  const [[x, z]] = probes;
  if (body.drained && body.beside(x, z, 0) && body.drained.width(x, z, foot + step) > route.bridge.culvert) return true;
  const { course } = body;
  if (!course) return probes.some(isWet);
  const [here, ...others] = [...probes, ...next.map((pose) => beside(pose, 0))].map((at) => course.place(at[0], at[1]));
  const straddles = here.beyond === 0 && others.some(({ offset }) => offset > 0 !== here.offset > 0);
  return (straddles && (course.isAlwaysBridged || isWet(course.middle(here.t)))) || probes.some(isWet);
}

/**
 * The least that the formation is above the ground, at some shares of a cell's length and of its
 * half width.
 * @type {(line: Line, cell: number, along: number[], across: number[], groundAt: GroundAt) => number}
 */
function clearance({ route: { curve, formation }, crossSection, step }, cell, along, across, groundAt) {
  const poses = along.map((share) => curve.pose(curve.hold((cell + share) * step)));
  return poses.flatMap((pose) => across.map((share) => {
    const offset = share * crossSection.halfWidth;
    const [x, z] = beside(pose, offset);
    return pose.position[1] - formation.depth + crossSlope(pose) * offset - groundAt(x, z);
  })).reduce(lesser);
}

/** @type {(line: Line, cells: number[], groundAt: GroundAt) => boolean} */
function needsTrim(line, cells, groundAt) {
  return cells
    .filter((cell, n) => n === 0 || n + 1 === cells.length || clearance(line, cell, [0.5], [-1, 0, 1], groundAt) < CLOSE)
    .some((cell) => clearance(line, cell, [0, 0.25, 0.5, 0.75, 1], [-1, -0.5, 0, 0.5, 1], groundAt) < TRIM_MARGIN);
}

/**
 * The stretches of the last of `lines`.
 * @type {(lines: Line[], groundAt: GroundAt, waters: Body[]) => import('./route.js').Stretch[]}
 */
function find(lines, groundAt, waters) {
  const line = lines[lines.length - 1];
  const { route, stations, step } = line;
  const depths = stations.map(({ position: [x, y, z] }) => groundAt(x, z) - y);
  const cells = new Cells(depths.map((depth) => byDepth(route, depth)), route, step);
  stations.forEach((station, n) => {
    const next = cells.beside(n, 1).map((cell) => stations[cell]);
    if (!waters.some((body) => meets(body, line, station, next, depths[n], groundAt))) return;
    for (const cell of [...cells.beside(n, 0), n, ...cells.beside(n, 1)]) {
      cells.all[cell] = { section: depths[cell] >= route.tunnel.cover ? 'tunnel' : 'bridge', needed: true };
    }
  });
  cells.settle();
  if (markCrossings(lines, cells)) cells.settle();

  return cells.runs().filter(({ section }) => section !== 'open').map((run) => {
    const [count, end] = [stations.length, run.first + run.count];
    const [from, to] = [run.first, end > count ? end - count : end].map((cell) => (cell === count ? route.curve.length : cell * step));
    const trim = run.section === 'bridge' && needsTrim(line, cells.of(run), groundAt);
    return { type: run.section, from, to, trim };
  });
}

/**
 * The stretches of a track that shares those of the `parent` that it is offset from.
 * @type {(route: Route, parent: Route) => import('./route.js').Stretch[]}
 */
function abreast(route, parent) {
  const [own, other] = [route, parent].map(({ curve }) => /** @type {import('./alignment/alignment.js').Alignment} */ (curve));
  return parent.sections.filter(({ type }) => type !== 'open').flatMap((stretch) => {
    const [from, to] = [stretch.from, stretch.to].map((s) => clamp(own.distance(other.reference(s)), 0, own.length));
    return from < to ? [{ ...stretch, from, to }] : [];
  });
}

/**
 * Lays routes over the ground, in order: none changes an earlier one.
 * @type {(steps: import('./recipe.js').Step[], groundAt: GroundAt, waters: Body[]) => Route[]}
 */
export function lay(steps, groundAt, waters) {
  /** @type {Route[]} */
  const routes = [];
  for (const step of steps) routes.push(new Route(step, groundAt, routes));
  const lines = routes.map((route) => new Line(route));
  return lines.map(({ route }, n) => {
    if (route.auto) route.sections = route.cover(route.parent ? abreast(route, route.parent) : find(lines.slice(0, n + 1), groundAt, waters));
    return route;
  });
}
