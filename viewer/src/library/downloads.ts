// Files for an engine.

import type { GridKeys } from 'cutfill';
import { encode } from 'fast-png';

import { session, using } from './session';

/** Little-endian, as wasm is. */
export function heightmap(
  grid: GridKeys,
  as: 'r16' | 'f32',
): { samples: Uint16Array | Float32Array; range: [number, number]; clamped: number } {
  const samples = session.world.tile(grid, as === 'r16' ? 'u16' : as);
  return { samples, range: session.world.heightRange(), clamped: 'clamped' in samples ? samples.clamped : 0 };
}

export const glb = (): Uint8Array =>
  using(session.world.wholeScene({ colors: true }), (scene) => scene.glb());

/** Four materials to each RGBA picture. As in the command, running sums are rounded, so that a pixel's bytes sum to 255 over all pictures. */
export function splatMaps(grid: GridKeys & { size: number }): { names: string[]; file: Uint8Array }[] {
  const names = session.world.materialNames();
  const weights = session.world.splat(grid);
  const pictures = Array.from(
    { length: Math.ceil(names.length / 4) },
    () => new Uint8Array(4 * grid.size ** 2),
  );
  for (let sample = 0; sample < grid.size ** 2; sample++) {
    let sum = 0;
    let given = 0;
    for (let material = 0; material < names.length; material++) {
      sum = Math.fround(sum + weights[sample * names.length + material]);
      const rounded = Math.min(Math.floor(Math.fround(Math.fround(sum * 255) + 0.5)), 255);
      pictures[material >> 2][4 * sample + (material % 4)] = rounded - given;
      given = rounded;
    }
  }
  return pictures.map((data, n) => ({
    names: names.slice(4 * n, 4 * n + 4),
    file: encode({ width: grid.size, height: grid.size, data }),
  }));
}

/** The name of each grid's file. */
export const gridNames = (): string[] =>
  session.assets.map((file) => using(session.cutfill.assets(file), (own) => `${own.hashes()[0]}.grid`));
