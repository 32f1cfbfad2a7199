// Golden records: what the prototype gives, in the format that `cutfill golden check` reads.

import { bits, checkByte, checksum } from './checksum.js';
import { draw, unitPair } from './hash.js';
import { recordClips } from './golden_clips.js';
import { placesAlong, recordRoute } from './golden_routes.js';
import { World, normal, readRecipe } from './world.js';

/** @import { Keys } from './recipe.js' */

/** The last two are large enough for the lossy multiply to lose bits. */
const SEEDS = [0, 77777, 424242, 20260705, 4294967295];

const POINTS = [
  [0, 0],
  [-0.5, -0.25],
  [1000000.25, -999999.5],
  [-1e9, 1e9],
  [987654321.123, -123456789.987],
  ...Array.from({ length: 7 }, (_, n) => unitPair(draw(7, n)).map((u) => u * 2048 - 1024)),
];

const GRIDS = [
  { origin: [-8, -8], size: 19, step: 0.75 },
  { origin: [-207.3, -190.1], size: 25, step: 16.7 },
  { origin: [-1000021.5, 1000003], size: 11, step: 5 },
];

const SITE_CELLS = [[0, 0], [-1, -1], [7, -3], [-47, 48], [15151, -15152], [-999999, 999999]];

/**
 * The layers that change the height at a place, each with the height after it.
 * @type {(world: World, x: number, z: number) => [string, number][]}
 */
function changes(world, x, z) {
  return world.layerHeights(x, z).flatMap((height, n, all) => (
    height === (all[n - 1] ?? 0) ? [] : [[world.layers[n].name, height]]
  ));
}

/** @type {(world: World, grid: typeof GRIDS[0]) => Keys} */
function recordGrid(world, { origin, size, step }) {
  /** @type {(column: number, row: number) => number} */
  const at = (column, row) => world.height(origin[0] + column * step, origin[1] + row * step);
  const indices = Array.from({ length: size }, (_, n) => n);
  const samples = indices.flatMap((row) => indices.map((column) => [column, row]));
  const heights = samples.map(([column, row]) => at(column, row));
  const changed = samples.map(([i, j]) => new Map(changes(world, origin[0] + i * step, origin[1] + j * step)));
  const layers = world.layers.flatMap(({ name }) => {
    const values = changed.flatMap((layers) => layers.get(name) ?? []);
    return values.length > 0 ? [[name, checksum(values)]] : [];
  });
  const normals = samples.flatMap(([i, j]) => normal([at(i - 1, j), at(i + 1, j)], [at(i, j - 1), at(i, j + 1)], step));
  return {
    origin,
    size,
    step,
    layers,
    f64: checksum(heights),
    f32: checksum(heights.map(Math.fround)),
    u16: checksum(heights.map((height) => world.toU16(height))),
    normals: checksum(normals.map(Math.fround)),
    samples: heights.map(checkByte).join(''),
  };
}

/** @type {(world: World, seed: number) => Keys} */
function recordWorld(world, seed) {
  const across = world.layers.flatMap(({ reach }) => (
    reach ? [0.5, 0.3, 0.2].map((share) => [0, 1].map((n) => reach.min[n] + (reach.max[n] - reach.min[n]) * share)) : []
  ));
  const along = [...world.layers.flatMap(({ landmarks }) => landmarks ?? []), ...world.routes.flatMap(placesAlong)];
  return {
    seed,
    height_range: world.heightRange,
    points: [...POINTS, ...across, ...along].map(([x, z]) => ({
      at: [x, z],
      layers: changes(world, x, z).map(([name, height]) => [name, bits(height)]),
      water: world.water(x, z)?.map(bits),
    })),
    grids: GRIDS.map((grid) => recordGrid(world, grid)),
    sites: world.layers.flatMap(({ name, site }) => (site ? SITE_CELLS.map((cell) => {
      const { position, tier, roughness } = site(cell[0], cell[1]);
      return { layer: name, cell, position: position.map(bits), tier, roughness: bits(roughness) };
    }) : [])),
    ...(world.routes.length > 0 && { routes: world.routes.map(recordRoute), clips: recordClips(world) }),
  };
}

/**
 * @param {Keys} json A valid recipe.
 * @param {Record<string, Keys>} presets
 * @param {number[]} [seeds]
 */
export function record(json, presets, seeds = SEEDS) {
  const recipe = readRecipe(json, presets);
  const worlds = seeds.map((seed) => recordWorld(new World(recipe, seed), seed));
  return { cutfill_golden: 1, recorded_by: 'the JavaScript prototype', recipe: json, worlds };
}

/**
 * JSON with a line for each point, grid, site and sample, so that a change shows as a small diff.
 * @type {(value: unknown, depth?: number) => string}
 */
export function format(value, depth = 0) {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || !flat.includes('{')) return flat;
  if (depth === 6 || (depth === 4 && !('nearest' in value))) return flat;
  const list = Array.isArray(value);
  const indent = '  '.repeat(depth);
  const lines = Object.entries(value).map(([key, item]) => (
    `${indent}  ${list ? '' : `${JSON.stringify(key)}: `}${format(item, depth + 1)}`
  ));
  return `${list ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${list ? ']' : '}'}`;
}
