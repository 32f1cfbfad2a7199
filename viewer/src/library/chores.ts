// What the workbench asks for now and then, and may take seconds.

import type { GridKeys, Stats } from 'cutfill';

import { type Heightmap, extensionOf } from '../bench/files';
import { recipeOf, session, using } from './session';
import type { Frame, Keys, Part } from './types';

const BINS = 48;

export interface Fingerprint {
  stats: Stats;
  /** The shares of even bins, from its lowest height to its highest. */
  bins: number[];
  /** The metres across the square that was measured. */
  side: number;
}

export const schema = (): Keys => session.cutfill.schema();

export const check = (): string => session.world.check().text;

function measured(heights: Float64Array, grid: GridKeys & { columns: number }): Fingerprint {
  const [stats, bins] = [session.cutfill.stats(heights, grid), new Array<number>(BINS).fill(0)];
  for (const height of heights) {
    bins[Math.min(Math.floor(((height - stats.quantiles[0]) / (stats.relief || 1)) * BINS), BINS - 1)] +=
      1 / heights.length;
  }
  return { stats, bins, side: (grid.columns - 1) * grid.step };
}

export function fingerprint({ center: [x, , z], radius }: Frame): Fingerprint {
  const grid = { originX: x - radius, originZ: z - radius, columns: 257, rows: 257, step: radius / 128 };
  return measured(session.world.tile(grid), grid);
}

/** A heightmap, and as much of the open world about a place, each as a mesh about its middle and a fingerprint. */
export function compare(
  { name, bytes, step, range }: Heightmap,
  [x, , z]: Frame['center'],
): { part: Part; fingerprint: Fingerprint }[] {
  const { cutfill } = session;
  const extension = extensionOf(name);
  const raw = ({ r16: 'r16', raw: 'r16', f32: 'f32', f64: 'f64' } as const)[extension];
  const given = ['tif', 'tiff', 'asc'].includes(extension)
    ? {}
    : {
        step,
        origin: [0, 0] as [number, number],
        ...(raw && { raw }),
        ...(['png', 'r16', 'raw'].includes(extension) && { range }),
      };
  const [asset, json, layer] = using(
    cutfill.importElevation(bytes, given),
    (own) => [own.asset(), own.recipe(), JSON.parse(own.json())] as const,
  );
  const painted = { ...JSON.parse(json), materials: session.keys.materials };
  const real = using(cutfill.assets(asset), (assets) =>
    using(cutfill.recipe(painted, undefined, assets), (recipe) => recipe.world(0)),
  );
  const steps = [layer.step, layer.step].flat();
  const sides = [0, 1].map(
    (axis) => (new DataView(asset.buffer, asset.byteOffset).getUint32(8 + 4 * axis, true) - 1) * steps[axis],
  );
  const shown = Math.max(steps[0], Math.max(...sides) / 384);
  const [columns, rows] = sides.map((side) => Math.max(Math.floor(side / shown) + 1, 3));
  return using(real, () =>
    [
      { world: session.world, corner: [x - sides[0] / 2, z - sides[1] / 2] },
      { world: real, corner: layer.origin ?? [0, 0] },
    ].map(({ world, corner }) => {
      const grid = { originX: corner[0], originZ: corner[1], columns, rows, step: shown };
      const fingerprint = measured(world.tile(grid), grid);
      const origin: [number, number, number] = [
        corner[0] + sides[0] / 2,
        fingerprint.stats.mean,
        corner[1] + sides[1] / 2,
      ];
      return {
        part: {
          name: 'terrain',
          ...using(world.ground(grid, { colors: true }), (mesh) => mesh.copy({ origin })),
        },
        fingerprint,
      };
    }),
  );
}

/** The same tile of the open world, from the prototype and from the library. */
export async function parity({
  center: [x, , z],
  radius,
}: Frame): Promise<{ size: number; prototype: Float64Array; wasm: Float64Array; isLandAlone: boolean }> {
  const whole = JSON.parse(session.world.resolvedJson());
  if ([...whole.layers, ...(whole.patches ?? [])].some((own: Keys) => own.asset))
    throw new Error('The prototype reads no assets, and this recipe names one.');
  // The prototype defines neither drawn sites nor junctions.
  const layers = whole.layers.filter(({ type }: Keys) => type !== 'objectives');
  const isLandAlone = layers.length < whole.layers.length || session.world.junctions().length > 0;
  const keys = isLandAlone ? { version: whole.version, fields: whole.fields, layers } : whole;
  const { World, readRecipe } = await import('../../../golden/prototype/world.js');
  const [size, step, world] = [65, radius / 32, new World(readRecipe(keys, {}), session.seed)];
  const prototype = Float64Array.from({ length: size * size }, (_, n) =>
    world.height(x - radius + (n % size) * step, z - radius + Math.floor(n / size) * step),
  );
  const grid = { originX: x - radius, originZ: z - radius, size, step };
  const wasm = isLandAlone
    ? using(recipeOf({ json: JSON.stringify(keys), assets: [] }).world(session.seed), (own) => own.tile(grid))
    : session.world.tile(grid);
  return { size, prototype, wasm, isLandAlone };
}
