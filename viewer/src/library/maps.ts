// The world from above: maps, thumbnails, and fields as colours.

import type { GridKeys, World } from 'cutfill';

import { landAlone, recipeOf, session, using, withDetail } from './session';
import type { Keys, Source } from './types';

export type Window = GridKeys & {
  originX: number;
  originZ: number;
  columns: number;
  rows: number;
  step: number;
};

/** A field by its name, or the mask of a recipe's entry. A layer's mask is read where that layer stands among the others. */
export type Subject = { field: string } | { mask: Keys; name?: string; layer?: number };

export interface Paint {
  window: Window;
  /** A byte for each sample, from the lowest value to the highest. */
  shades: Uint8Array;
  range: [number, number];
}

/** Red, green and blue for each sample. An overview lacks the routes. */
export function map(window: Window): { pixels: Uint8Array; hasRoutes: boolean } {
  return withDetail(session.world, window.step, (world) => ({
    pixels: world.map(window),
    hasRoutes: world === session.world,
  }));
}

export function thumbnail(source: Source, window: Window): Uint8Array {
  return using(landAlone(source), (world) => withDetail(world, window.step, (own) => own.map(window)));
}

function inWorld<T>(keys: Keys, use: (world: World) => T): T {
  const json = JSON.stringify({ ...keys, version: 2, scatter: [], trains: [] });
  return using(recipeOf({ json, assets: session.assets }).world(session.seed), use);
}

/** The share of the way that the mask lets a `flat` layer lift the ground. */
function layerMask(mask: Keys, index: number, window: Window): Float32Array {
  const LIFTED = 1e5;
  const { fields, layers } = session.keys;
  const before = layers.slice(0, index).filter(({ type }: Keys) => type !== 'earthworks');
  const heights = (all: Keys[]): Float32Array =>
    inWorld({ fields, layers: all }, (world) =>
      withDetail(world, window.step, (own) => own.tile(window, 'f32')),
    );
  const below = heights(before);
  return heights([...before, { type: 'flat', id: layers[index].id, height: LIFTED, mask }]).map(
    (own, n) => (own - below[n]) / (LIFTED - below[n]),
  );
}

function valuesOf(subject: Subject, window: Window): Float32Array {
  if ('field' in subject)
    return withDetail(session.world, window.step, (world) => world.fieldTile(subject.field, window));
  if (subject.layer !== undefined) return layerMask(subject.mask, subject.layer, window);
  const materials = {
    layers: [{ name: 'unmasked ground' }, { name: subject.name ?? 'mask', mask: subject.mask }],
  };
  const weights = inWorld({ ...session.keys, materials }, (world) =>
    withDetail(world, window.step, (own) => own.splat(window)),
  );
  return weights.filter((_, n) => n % 2 === 1);
}

export function paint(subject: Subject, window: Window): Paint {
  const values = valuesOf(subject, window);
  const finite = values.filter(Number.isFinite).sort();
  const range: [number, number] = 'mask' in subject ? [0, 1] : [finite[0] ?? 0, finite.at(-1) ?? 0];
  // A river drains thousands of times what a hillside does.
  const isFlow = 'field' in subject && subject.field === 'flow';
  const shade = (value: number): number =>
    255 * ((value - range[0]) / (range[1] - range[0] || 1)) ** (isFlow ? 0.25 : 1);
  return { window, shades: Uint8Array.from(Uint8ClampedArray.from(values, shade)), range };
}
