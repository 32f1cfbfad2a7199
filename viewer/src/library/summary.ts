// What the page needs to know of a world, beyond its tiles.

import { MODEL_VARIANTS, type MeshData, type Route } from 'cutfill';

import { rough } from './pieces';
import { landAlone, open, recipeOf, session, toScene, using } from './session';
import { sights } from './sights';
import {
  type Building,
  type Frame,
  type Keys,
  type Mouth,
  type Piece,
  type PlatformView,
  type RouteView,
  type Source,
  type Summary,
  type TrainView,
  type Vec3,
  isPlace,
} from './types';

/** How far a plain rail's top lies above a spline, in metres. */
const PLAIN_RAIL = 0.16;

const evenly = (from: number, to: number, pieces: number): number[] =>
  Array.from({ length: pieces + 1 }, (_, n) => from + ((to - from) * n) / pieces);

/** Around its diorama, its own target, its routes or its raster, or else the origin. */
function frameOf(routes: Route[]): Frame {
  const { world, keys } = session;
  const places = routes.flatMap((route) =>
    route.samples(evenly(0, 1, 32), 'fraction').map(({ position: [x, , z] }) => [x, z]),
  );
  const planned = (keys.routes as Keys[])
    .flatMap(({ plan }) => plan?.via ?? [])
    .map((point) => point.at ?? point)
    .filter(Array.isArray);
  const grid = (keys.layers as Keys[]).find(({ type }) => type === 'grid');
  if (keys.diorama) {
    const {
      center: [x, z],
      radii,
    } = keys.diorama;
    return { center: [x, world.height(x, z), z], radius: Math.max(...radii) };
  }
  if (isPlace(keys.meta?.viewer?.target)) return { center: keys.meta.viewer.target, radius: 500 };
  const island = (keys.layers as Keys[]).findLast(({ type }) => type === 'island');
  if (island) return { center: [island.center[0], 0, island.center[1]], radius: island.radius };
  const [low, high] = world.heightRange();
  const all = [
    places,
    planned,
    [grid && Math.hypot(...grid.origin) < 16_000 ? grid.origin : Object.values(world.localOrigin())],
  ].find((own) => own.length > 0) as number[][];
  const [[west, east], [north, south]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => pick(...all.map((at) => at[axis]))),
  );
  const radius =
    all.length > 1
      ? Math.hypot(east - west, south - north) / 2 + 40
      : Math.min(Math.max(3 * (high - low), 300), 2400);
  // Of a long line, only the start.
  const [x, z] = radius > 6000 ? all[0] : [(west + east) / 2, (north + south) / 2];
  return { center: [x, world.height(x, z), z], radius: radius > 6000 ? 900 : radius };
}

/** The first look at a recipe. Its plans and sites are left for `summary`, as they take seconds. */
export function sketch(
  source: Source,
  view?: { origin: Vec3; frame: Frame },
): { keys: Keys; warnings: string[]; origin: Vec3; frame: Frame; piece: Piece } {
  const recipe = recipeOf(source);
  const keys: Keys = JSON.parse(recipe.json());
  const warnings = recipe.warnings();
  const world = landAlone(source);
  session.world?.free();
  session.world = world;
  session.keys = keys;
  const frame = view?.frame ?? frameOf(session.world.routes());
  session.origin =
    view?.origin ??
    (frame.center.map((own, axis) => (axis === 1 ? 0 : 4096 * Math.round(own / 4096))) as Vec3);
  return { keys, warnings, origin: session.origin, frame, piece: rough(frame.center, frame.radius) };
}

function routeView(route: Route): RouteView {
  const { world, keys } = session;
  const { length, closed } = route.shape();
  const samples = route.points(evenly(0, length, Math.min(Math.ceil(length / 2) + 8, 1200)));
  const places = Array.from({ length: samples.length / 6 }, (_, n) => samples.subarray(6 * n, 6 * n + 3));
  // The layer before the earthworks is the ground as it was.
  const listed = (keys.layers as Keys[]).findIndex(({ type }) => type === 'earthworks');
  const natural = (listed < 0 ? keys.layers.length : listed) - 1;
  const ground = Float32Array.from(places, (at) => world.layerHeights(at[0], at[2])[natural] ?? 0);
  const via = route.samples(route.via()).map(({ position }) => toScene(position));
  return {
    name: route.name(),
    length,
    closed,
    sections: route.sections(),
    points: new Float32Array(places.flatMap(toScene)),
    ground,
    via,
  };
}

function mouths(route: Route): Mouth[] {
  const DEPTHS = [1, 3.5, 6, 9, 12, 16, 20];
  const numbers = route.clearance();
  const corners = Array.from({ length: numbers.length / 2 }, (_, n) => [numbers[2 * n], numbers[2 * n + 1]]);
  const sections = route.sections();
  const sectionAt = (s: number): Vec3[] => {
    const { position, right, up } = route.sample(s);
    return corners.map(([x, y]) =>
      toScene(position.map((own, axis) => own + x * right[axis] + y * up[axis])),
    );
  };
  return sections.flatMap(({ section, from, to }, n) => {
    if (section !== 'tunnel') return [];
    const depths = DEPTHS.filter((depth) => depth < (to - from) / 4);
    const entry = depths.map((depth) => sectionAt(from + depth));
    const exit = depths.map((depth) => sectionAt(to - depth).reverse());
    return [...(n > 0 ? [entry] : []), ...(n < sections.length - 1 ? [exit] : [])];
  });
}

function platforms(routes: Route[]): PlatformView[] {
  return session.world.platforms().map(({ name, route, opposite, from, to, side, edge, height, doors }) => {
    const samples = routes[route].samples(evenly(from + 1, to - 1, Math.max(1, Math.round((to - from) / 7))));
    const across =
      opposite === route
        ? undefined
        : routes[opposite].nearest(samples[samples.length >> 1].position).distance;
    const given =
      (session.keys.routes[route].platforms as Keys[]).find((own) => own.name === name)?.width ?? 4;
    const width = across ? across - 2 * edge : given;
    const aside = (side === 'left' ? -1 : 1) * (edge + width / 2);
    const points = samples.map(({ position, right }) =>
      toScene(position.map((own, axis) => own + (axis === 1 ? height : right[axis] * aside))),
    );
    const isUnderground = samples.some(({ section }) => section === 'tunnel');
    return {
      name,
      width,
      points,
      isModern: doors > 0,
      hasCanopy: opposite >= route,
      isUnderground,
    };
  });
}

/** Those that the recipe's `meta.viewer.buildings` asks for, each on its footing. */
function buildings(): Building[] {
  const isPair = (own: unknown): own is [number, number] =>
    Array.isArray(own) && own.length === 2 && own.every(Number.isFinite);
  const listed: unknown = session.keys.meta?.viewer?.buildings;
  const valid = (Array.isArray(listed) ? (listed as Keys[]) : []).filter(
    (own) => isPair(own?.at) && isPair(own.size) && own.size.every((side) => side >= 2 && side <= 40),
  );
  return valid.slice(0, 64).map(({ kind, at, size, rotation: given }) => {
    const rotation = Number.isFinite(given) ? given % 360 : 0;
    const { lowest, highest } = session.world.footing(at, size, rotation);
    return {
      kind: String(kind),
      at: toScene([at[0], highest[1], at[1]]),
      size,
      rotation,
      depth: highest[1] - lowest[1],
    };
  });
}

function trains(routes: Route[]): TrainView[] {
  return (session.keys.trains as Keys[]).map(({ name, route, cars, spacing, consist }, n) => {
    const { vehicle, spline, track } =
      session.keys.routes[
        Math.max(
          0,
          routes.findIndex((own) => own.name() === route),
        )
      ] ?? {};
    const heights: [number, number] = [spline && !track.rail ? PLAIN_RAIL : 0, (vehicle?.top ?? 4.2) - 0.25];
    const kinds: Keys[] = consist?.length > 0 ? consist : [{ count: cars, length: spacing }];
    const lengths = kinds.flatMap(({ count, length }) => new Array<number>(count).fill(length));
    return { name: name ?? `train ${n + 1}`, lengths, width: (vehicle?.width ?? 3) - 0.15, heights };
  });
}

function models(known: string[]): Record<string, MeshData[]> {
  const looks = (name: string): MeshData[] => {
    try {
      return Array.from({ length: MODEL_VARIANTS }, (_, variant) =>
        using(session.cutfill.model(name, variant), (mesh) => mesh.copy()),
      );
    } catch {
      // A model of the user's own.
      return [];
    }
  };
  return Object.fromEntries(
    session.world
      .placementNames()
      .models.filter((name) => !known.includes(name))
      .map((name) => [name, looks(name)]),
  );
}

/** It leaves out the models that are `known`. */
export function summary(source: Source, origin: Vec3, known: string[]): Summary {
  open(source, origin);
  const { world } = session;
  const resolved = world.resolvedJson();
  // A network's routes are only in the resolved recipe.
  session.keys = JSON.parse(recipeOf({ ...source, json: resolved }).json());
  const routes = world.routes();
  const signals = world.markers().flatMap(({ kind, route, s, position, backward }, marker) => {
    if (kind !== 'signal') return [];
    const { forward } = routes[route].sample(s);
    return [
      { marker, at: toScene(position.map((own, axis) => own + forward[axis] * (backward ? 0.16 : -0.16))) },
    ];
  });
  const turnouts = world.turnouts().map((own) => ({
    ...own,
    throughPivot: toScene(own.throughPivot),
    branchPivot: toScene(own.branchPivot),
  }));
  const built = { platforms: platforms(routes), buildings: buildings() };
  const made = {
    ...built,
    resolved,
    frame: frameOf(routes),
    routes: routes.map(routeView),
    mouths: routes.flatMap(mouths),
    signals,
    turnouts,
    trains: trains(routes),
    models: models(known),
    sights: sights(routes, built),
    fields: world.fieldNames(),
    notes: world.notes(),
  };
  routes.forEach((route) => route.free());
  return made;
}
