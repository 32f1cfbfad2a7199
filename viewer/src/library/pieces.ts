// Tiles and dioramas, as arrays for the page to draw.

import { MODEL_VARIANTS, type Placement, type Scene } from 'cutfill';
import { Matrix4, Quaternion, Vector3 } from 'three';

import { session, toScene, using, withDetail } from './session';
import { type Batch, type Piece, TREES, type Vec3 } from './types';

/** The coarsest step at which portals are open, in metres. */
export const PORTAL_STEP = 2;
/** The widest tiles that have each kind of thing, in metres. */
const WIDEST = { sleepers: 128, trees: 256, structures: 1024, farTrees: 1024 };

export interface TileKeys {
  x: number;
  z: number;
  /** In metres. */
  side: number;
  cells: number;
  coarser: [number, number, number, number];
}

/** The platform that a leaf of a screen door belongs to, and the way that it opens. */
function slides(): (leaf: Placement) => [number, number] {
  const { world } = session;
  const [{ groups }, platforms] = [world.placementNames(), world.platforms()];
  const names = world.routes().map((route) => using(route, () => `${route.name()}#doors`));
  return ({ group, id }) => {
    const platform = platforms.filter(({ route }) => names[route] === groups[group])[Number(id >> 16n)];
    return [platforms.indexOf(platform), (platform?.side === 'left' ? -1 : 1) * (id & 1n ? -1 : 1)];
  };
}

function batches(placements: Placement[], isWanted: (model: string) => boolean): Batch[] {
  const [{ models }, byLook] = [session.world.placementNames(), new Map<number, Placement[]>()];
  for (const own of placements.filter(({ model }) => isWanted(models[model]))) {
    const look = own.model * MODEL_VARIANTS + (own.variant % MODEL_VARIANTS);
    (byLook.get(look) ?? byLook.set(look, []).get(look))?.push(own);
  }
  const [matrix, position, rotation, scale] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];
  return [...byLook].map(([look, all]) => {
    const [model, matrices] = [models[all[0].model], new Float32Array(16 * all.length)];
    all.forEach((own, n) => {
      matrix
        .compose(
          position.fromArray(toScene(own.position)),
          rotation.fromArray(own.rotation),
          scale.setScalar(own.scale),
        )
        .toArray(matrices, 16 * n);
    });
    return {
      model,
      variant: look % MODEL_VARIANTS,
      matrices,
      slides: model === 'screen_door' ? all.map(slides()) : [],
    };
  });
}

/** The boulders that break the water's surface. */
function rocksInWater(placements: Placement[]): Vec3[] {
  const boulder = session.world.placementNames().models.indexOf('boulder');
  return placements.flatMap(({ model, position, scale }) => {
    if (model !== boulder) return [];
    const { depth } = session.world.water(position[0], position[2]);
    const [x, , z] = toScene(position);
    return depth > 0 && depth < 1.2 * scale ? [[x, z, scale] as Vec3] : [];
  });
}

function pieceOf(
  made: Scene,
  origin: Vec3,
  isFar = false,
  isWanted: (model: string) => boolean = () => true,
): Piece {
  return using(made, (scene) => {
    const placements = scene.placements();
    return {
      offset: toScene(origin),
      parts: scene.parts({ origin }),
      batches: batches(placements, isWanted),
      rocks: isFar ? [] : rocksInWater(placements),
      isFar,
    };
  });
}

export function tile({ x, z, side, cells, coarser }: TileKeys): Piece {
  const [step, isFar] = [side / cells, side > WIDEST.trees];
  const options = {
    coarser,
    colors: true,
    portalStep: PORTAL_STEP,
    structures: side <= WIDEST.structures,
    scatter: side <= WIDEST.farTrees,
  };
  const isWanted = (model: string): boolean =>
    isFar ? TREES.includes(model) : model !== 'sleeper' || side <= WIDEST.sleepers;
  const scene = withDetail(session.world, step, (world) =>
    world.scene({ tileX: x, tileZ: z, size: cells + 1, step }, options),
  );
  return pieceOf(scene, [x * side, 0, z * side], isFar, isWanted);
}

export function diorama(): Piece {
  return pieceOf(session.world.wholeScene({ colors: true }), session.origin);
}

/** The bare ground about a place, as quickly as can be. */
export function rough([x, , z]: Vec3, radius: number): Piece {
  const options = { colors: true, structures: false, scatter: false, clip: false };
  if (session.keys.diorama)
    return pieceOf(
      session.world.wholeScene({ step: Math.max(...session.keys.diorama.radii) / 40, ...options }),
      session.origin,
    );
  const [size, reach] = [97, 2.2 * radius];
  const grid = { originX: x - reach, originZ: z - reach, size, step: (2 * reach) / (size - 1) };
  return pieceOf(
    withDetail(session.world, grid.step, (world) => world.scene(grid, options)),
    [x, 0, z],
  );
}
