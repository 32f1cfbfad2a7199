// The clipping of a golden record: a small mesh of the ground at each of some portals.

import { bores } from './bores.js';
import { bits, checksum } from './checksum.js';
import { clip } from './cutter.js';
import { range } from './math.js';
import { normalize } from './vector.js';

/** @import { World } from './world.js' */

const [SIDE, STEP] = [13, 0.75];
const PORTALS = 6;

/** @type {(world: World, origin: number[]) => Parameters<typeof clip>[0]} */
function groundMesh(world, origin) {
  const vertices = range(SIDE * SIDE).map((n) => {
    const [u, v] = [n % SIDE, Math.floor(n / SIDE)].map((index) => index * STEP);
    const [x, z] = [origin[0] + u, origin[1] + v];
    const y = world.height(x, z);
    const [normal, uv, color] = [normalize([u - 4, 3, y % 5]), [u, v], [u / 9, v / 9, (n % 7) / 7, 1]].map((all) => all.map(Math.fround));
    return { position: [x, y, z], normal, uv, color };
  });
  const firsts = range(SIDE * (SIDE - 1)).filter((n) => n % SIDE < SIDE - 1);
  return { vertices, triangles: firsts.flatMap((n) => [[n, n + SIDE + 1, n + 1], [n, n + SIDE, n + SIDE + 1]]) };
}

/** @param {World} world */
export function recordClips(world) {
  const portals = world.routes.flatMap(({ curve, sections }) => (
    sections.filter(({ type }) => type === 'tunnel').flatMap(({ from, to }) => [from, to].map((s) => curve.pose(s).position))
  ));
  const cells = world.routes.flatMap((route) => bores(route, STEP));
  return portals.slice(0, PORTALS).map(([x, , z]) => {
    const origin = [x, z].map((at) => Math.floor(at + 0.5) - 4.5);
    const { vertices, triangles, removed } = clip(groundMesh(world, origin), cells);
    return {
      origin,
      triangles: checksum(triangles.flat()),
      positions: checksum(vertices.flatMap(({ position }) => position)),
      attributes: checksum(vertices.flatMap(({ normal, uv, color }) => [...normal, ...uv, ...color])),
      removed: bits(removed),
    };
  });
}
