// Where the water of one reach runs: along its valley, in meanders where the floor has room.

import { clamp, greater, lesser, range, smoothstep } from '../math.js';
import { WIDEST_WATER, between, halfWidth, swing } from './law.js';
import { distance, minus, normalize, perp, plus, times } from './plane.js';
import { lengthOf, reachOf, trace } from './reach.js';

/** @import { Reach, Vertex } from './reach.js' */
/** @import { Node } from './region.js' */

const PARTS = 16;
const MEANDER = 24;
const TWIST = 0.5;
const POINTS_PER_MEANDER = 48;
const FALLS = [0.07, 0.3, 0.7];

/** @typedef {{ at: number[], level: number, half: number, floor: number, isStill: boolean }} Point */

/** @type {(reach: Reach, vertices: Vertex[], n: number) => number} */
function heightWithFalls(reach, vertices, n) {
  const [piece, part] = [Math.floor(n / PARTS), n % PARTS];
  const [low, high] = vertices.slice(piece);
  if (part === 0) return low.height;
  const isSteep = high.height - low.height > FALLS[0] * distance(low.at, high.at);
  const hasFall = isSteep && swing(reach.key, 512 + piece) < 2 * FALLS[1] - 1;
  return lesser(between(low.height, high.height, (part / PARTS) * (hasFall ? 1 - FALLS[2] : 1)), greater(low.height, high.height));
}

/**
 * The place at a share of the way along a valley, and some metres to its side.
 * @type {(reach: Reach, vertices: Vertex[]) => (way: number[]) => number[]}
 */
function line(reach, vertices) {
  const last = vertices.length - 1;
  const side = perp(normalize(minus(vertices[last].at, vertices[0].at)));
  const derivatives = vertices.map((_, n) => (
    n % last === 0 ? times(reach.tangents[n / last], lengthOf(reach) / last) : times(minus(vertices[n + 1].at, vertices[n - 1].at), 0.5)
  ));
  return ([share, aside]) => {
    if (share >= 1) return vertices[last].at;
    const along = greater(share, 0) * last;
    const n = Math.floor(along);
    const [t, chord] = [along - n, minus(vertices[n + 1].at, vertices[n].at)];
    const bend = times(minus(times(minus(derivatives[n], chord), 1 - t), times(minus(derivatives[n + 1], chord), t)), t * (1 - t));
    return plus(plus(plus(vertices[n].at, times(chord, t)), bend), times(side, aside));
  };
}

/** @type {(reach: Reach, half: number, points: number) => (share: number) => number[]} */
function meanders(reach, half, points) {
  const [length, floor] = [lengthOf(reach), lesser(reach.ends[0].floor, reach.ends[1].floor)];
  const count = clamp(Math.floor(length / (MEANDER * half) + 0.5), 1, greater(Math.floor(points / POINTS_PER_MEANDER), 1));
  const twist = (swing(reach.key, 1023) < 0 ? -TWIST : TWIST) * smoothstep(lesser((floor - half) / (0.3 * (length / count)), length / count / (14 * half)));
  return (share) => {
    const stretch = lesser(Math.floor(share * count), count - 1);
    const u = 2 * (share * count - stretch) - 1;
    const [from, to] = [0, 1].map((end) => 0.78 + 0.22 * swing(reach.key, 1024 + end + stretch));
    const strength = between(from, to, smoothstep(0.5 * u + 0.5)) * smoothstep(2 * count * lesser(share, 1 - share));
    const quarter = twist * strength * (1 - u * u);
    const [cosine, sine] = [1 - quarter * quarter, 2 * quarter].map((own) => own / (1 + quarter * quarter));
    const radius = (0.5 * u) / count;
    return [share - radius * (2 * sine * sine), radius * (2 * sine * cosine) * length];
  };
}

/**
 * From a wet node's receiver up to the node.
 * @type {(law: import('./law.js').Law, node: Node) => Point[]}
 */
export function course(law, node) {
  const [reach, below] = [reachOf(node), /** @type {Node} */ (node.receiver)];
  const vertices = trace(law, reach, law.levels);
  const halves = [below.cells > 0 && below.donor === node ? below : node, node].map(({ flow }) => halfWidth(law, flow));
  const count = (vertices.length - 1) * PARTS;
  const [placeAt, twisted] = [line(reach, vertices), meanders(reach, halves[1], count)];
  if (!node.donor || node.donor.flow < law.spring) halves[1] *= 0.3;
  return range(count + 1).map((n) => {
    const height = heightWithFalls(reach, vertices, n);
    const flare = 1 + 1.5 * smoothstep(1 - height / lesser(law.drowning, halves[0]));
    return {
      at: placeAt(twisted(n / count)),
      level: greater(height, reach.still),
      half: lesser(between(halves[0], halves[1], n / count) * flare, WIDEST_WATER * law.spacing),
      floor: vertices[Math.floor(n / PARTS)].floor,
      isStill: height < reach.still,
    };
  });
}
