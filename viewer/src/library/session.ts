// A worker's own instance of the library, and the world that it has open.

import { type Assets, type Cutfill, type Recipe, type World, load } from 'cutfill';

import type { Keys, Source, Vec3 } from './types';

export const session = {
  cutfill: undefined as unknown as Cutfill,
  world: undefined as unknown as World,
  seed: 0,
  assets: [] as Uint8Array[],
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
  const all = assets.reduce<Assets | undefined>(
    (others, file) => session.cutfill.assets(file, others),
    undefined,
  );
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
  Object.assign(session, {
    world,
    origin,
    seed: source.seed,
    assets: source.assets,
    keys: JSON.parse(recipe.json()),
  });
}

/** The recipe's land without what takes long: its plans, networks and drawn sites. */
export function landAlone(source: Source): World {
  const recipe = recipeOf(source);
  const keys: Keys = JSON.parse(recipe.json());
  const layers = keys.layers.filter(({ type, sites }: Keys) => type !== 'objectives' || sites);
  const isSlow =
    layers.length < keys.layers.length ||
    keys.networks?.length > 0 ||
    keys.routes.some(({ plan }: Keys) => plan);
  if (!isSlow) return recipe.world(source.seed);
  return recipeOf({
    ...source,
    json: JSON.stringify({ ...keys, layers, routes: [], networks: undefined, trains: [] }),
  }).world(source.seed);
}

/** Uses the world, or from a step of so many metres on, its overview if it is drained. That is many times quicker. */
export function withDetail<T>(world: World, step: number, use: (world: World) => T): T {
  const OVERVIEW_STEP = 40;
  const isDrained = (): boolean =>
    using(world.recipe(), (recipe) => /"type":\s*"drainage"/.test(recipe.json()));
  return step >= OVERVIEW_STEP && isDrained() ? using(world.overview(), use) : use(world);
}

export const toScene = (at: ArrayLike<number>): Vec3 => [
  at[0] - session.origin[0],
  at[1] - session.origin[1],
  at[2] - session.origin[2],
];
export const toWorld = (at: ArrayLike<number>): Vec3 => [
  at[0] + session.origin[0],
  at[1] + session.origin[1],
  at[2] + session.origin[2],
];
