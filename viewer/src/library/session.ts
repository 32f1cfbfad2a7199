// A worker's own instance of the library, and the world that it has open.

import { type Assets, type Cutfill, type Recipe, type World, load } from 'cutfill';

import type { Keys, Source, Vec3 } from './types';

export const session = {
  cutfill: undefined as unknown as Cutfill,
  world: undefined as unknown as World,
  seed: 0,
  /** Its recipe, with every key. */
  keys: {} as Keys,
  /** The scene's, in the world's own space. It keeps floats exact on a surveyor's coordinates. */
  origin: [0, 0, 0] as Vec3,
};

/** The last few, so that a new seed costs no reading. */
const recipes = new Map<string, Recipe>();

export async function start(module: WebAssembly.Module): Promise<void> {
  session.cutfill = await load(module);
  recipes.clear();
}

/** Frees a handle after its use. */
export function using<T extends { free(): void }, R>(handle: T, use: (handle: T) => R): R {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}

export function recipeOf({ json, assets }: Omit<Source, 'seed'>): Recipe {
  const known = recipes.get(json);
  if (known) return known;
  const all = assets.reduce<Assets | undefined>((others, file) => session.cutfill.assets(file, others), undefined);
  const recipe = session.cutfill.recipe(json, undefined, all);
  for (const [text, old] of [...recipes].slice(0, -3)) {
    old.free();
    recipes.delete(text);
  }
  recipes.set(json, recipe);
  return recipe;
}

export function open(source: Source, origin: Vec3): void {
  const recipe = recipeOf(source);
  const world = recipe.world(source.seed);
  session.world?.free();
  Object.assign(session, { world, origin, seed: source.seed, keys: JSON.parse(recipe.json()) });
}

export const toScene = (at: ArrayLike<number>): Vec3 => [at[0] - session.origin[0], at[1] - session.origin[1], at[2] - session.origin[2]];
export const toWorld = (at: ArrayLike<number>): Vec3 => [at[0] + session.origin[0], at[1] + session.origin[1], at[2] + session.origin[2]];
