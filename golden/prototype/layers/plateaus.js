// Plateaus: Voronoi cells at a few heights, joined by cliffs, scree and ramps.

import { draw } from '../hash.js';
import { greater, lesser, smoothstep, squared } from '../math.js';
import { plain, series } from '../octaves.js';
import { site } from './sites.js';

const SHOULDER = 0.2;
const EDGE_CONTRAST = 3;
const RAMP_SMOOTHING = 0.85;

const DEFAULT = {
  cell: 66,
  jitter: 0.9,
  radius: 1.5,
  tiers: [0, 6, 12, 18, 24, 30],
  region: 2.6,
  variety: 1.1,
  warp: { scale: 105, amplitude: 36, octaves: 3 },
  crags: { scale: 14, amplitude: 7, octaves: 3 },
  edges: { cliff: 6.5, scree: 29, ramp: 66, bias: 0.4, scale: 72, octaves: 3 },
};

/**
 * The sites' heights and roughness, weighted by how far inside `reach` they are.
 * @param {{ distance: number, height: number, roughness: number }[]} sites
 * @param {number} reach A squared distance, as theirs are.
 */
function blend(sites, reach) {
  const sums = { height: 0, roughness: 0, weight: 0 };
  for (const { distance, height, roughness } of sites) {
    const weight = squared(squared(greater(reach - distance, 0)));
    sums.height += weight * height;
    sums.roughness += weight * roughness;
    sums.weight += weight;
  }
  return sums;
}

/**
 * @param {Partial<typeof DEFAULT>} given
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function plateaus(given, { key }) {
  const spec = { ...DEFAULT, ...given };
  const edges = { ...DEFAULT.edges, ...given.edges };
  const warp = [1, 2].map((n) => series(draw(key, n), { ...DEFAULT.warp, ...given.warp }));
  const crags = [3, 4].map((n) => series(draw(key, n), { ...DEFAULT.crags, ...given.crags }));
  const edgeField = series(draw(key, 5), { ...edges, amplitude: EDGE_CONTRAST });
  const perMetre = 1 / spec.cell;
  const [cliff, scree, ramp] = [edges.cliff, edges.scree, edges.ramp].map((width) => 2 * width * perMetre);

  /** @type {(x: number, z: number) => Parameters<typeof blend>[0]} */
  function sitesAround(x, z) {
    const sites = [];
    const window = Math.ceil(spec.radius);
    for (let row = Math.floor(z) - window; row <= Math.floor(z) + window; row++) {
      for (let column = Math.floor(x) - window; column <= Math.floor(x) + window; column++) {
        const { position, tier, roughness } = site(spec, key, column, row);
        const distance = squared(x - position[0]) + squared(z - position[1]);
        sites.push({ distance, height: spec.tiers[tier], roughness });
      }
    }
    return sites;
  }

  return {
    apply(ground, x, z) {
      const edge = plain(edgeField, x, z) + edges.bias;
      const buried = smoothstep(edge + 1);
      const eased = smoothstep(edge);
      const craggy = 1 - eased * RAMP_SMOOTHING;
      const [u, v] = [x, z].map((at, n) => (at + (plain(warp[n], x, z) + plain(crags[n], x, z) * craggy)) * perMetre);
      const faceWidth = squared(eased) * (ramp - cliff) + cliff;
      const apronWidth = buried * (scree - cliff) + eased * (ramp - scree) + cliff;

      const sites = sitesAround(u, v);
      const nearest = sites.map(({ distance }) => distance).reduce(lesser);
      const narrow = blend(sites, lesser(nearest + faceWidth, squared(spec.radius)));
      const wide = blend(sites, lesser(nearest + apronWidth, squared(spec.radius)));
      const perWeight = 1 / wide.weight;
      const face = narrow.height / narrow.weight;
      const debris = wide.height * perWeight - face;
      ground.height += face + greater(debris, debris * SHOULDER);
      ground.roughness = wide.roughness * perWeight;
      ground.scree = greater(debris, 0);
    },
    bound: ([low, high]) => [low + spec.tiers[0], high + spec.tiers[spec.tiers.length - 1]],
    site(column, row) {
      const found = site(spec, key, column, row);
      return { ...found, position: found.position.map((cells) => cells * spec.cell) };
    },
  };
}
