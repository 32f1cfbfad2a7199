// The named views of a world: those that its recipe lists, and one for each station, building, town, bridge and portal.

import type { Route } from 'cutfill';

import { session, toScene } from './session';
import { EYES, type Keys, type Sight, type Summary, type Vec3, isPlace } from './types';

/** Of each kind. */
const MOST = 8;

const bearingOf = ([x, , z]: number[]): number => Math.atan2(x, z);

function structures(routes: Route[], kind: 'bridge' | 'tunnel'): Sight[] {
  const all = routes.flatMap((route) =>
    route
      .sections()
      .filter(({ section }) => section === kind)
      .map(({ from, to }) => ({ route, from, to })),
  );
  const longest = all.toSorted((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST);
  return longest.map(({ route, from, to }, n) => {
    const { position, forward, right } = route.sample(kind === 'bridge' ? (from + to) / 2 : from);
    const target = toScene([position[0], position[1] + 2, position[2]]);
    if (kind === 'tunnel')
      return { name: `portal ${n + 1}`, target, distance: 24, bearing: bearingOf(forward) + Math.PI + 0.25 };
    return {
      name: `bridge ${n + 1}`,
      target,
      distance: Math.min(Math.max(to - from, 30), 220),
      bearing: bearingOf(right) + 0.4,
    };
  });
}

function listed(): Sight[] {
  const views: unknown = session.keys.meta?.viewer?.views;
  const valid = (Array.isArray(views) ? (views as Keys[]) : []).filter(
    (own) => isPlace(own?.eye) && isPlace(own.target),
  );
  return valid.slice(0, 4 * MOST).map(({ name, eye, target }) => ({
    name: String(name),
    eye: toScene(eye),
    target: toScene(target),
    distance: 0,
    bearing: 0,
  }));
}

export function sights(
  routes: Route[],
  { platforms, buildings }: Pick<Summary, 'platforms' | 'buildings'>,
): Sight[] {
  const names = session.world.drawnSiteNames();
  const sites = session.world.drawnSites().map(({ position, size }, n) => ({
    name: names[n],
    target: toScene(position),
    distance: 60 + 1.5 * size[0],
    bearing: 0.4,
  }));
  const stations = platforms.map(({ name, points, width, isUnderground }, n): Sight => {
    const middle = points.length >> 1;
    const sight = { name: `station ${name || n + 1}`, target: points[middle], distance: 42, bearing: 0.9 };
    if (!isUnderground) return sight;
    const [[x, y, z], target] = [points[middle - 1], points[middle]];
    // To one side, as the posts stand along the middle.
    const aside = Math.min(width / 4, 2) / Math.hypot(target[0] - x, target[2] - z);
    const eye: Vec3 = [x - aside * (target[2] - z), y + EYES, z + aside * (target[0] - x)];
    return { ...sight, eye, target: [target[0], eye[1], target[2]], isOnFoot: true };
  });
  const houses = buildings.map(({ kind, at: [x, y, z], size, rotation }): Sight => {
    const facing = (rotation * Math.PI) / 180;
    // Just before its door, as its own walls hide its middle.
    const door = size[1] / 2;
    const target: Vec3 = [x + door * Math.sin(facing), y + 1.5, z + door * Math.cos(facing)];
    return { name: kind, target, distance: 6 + size[0], bearing: facing + 0.4 };
  });
  const found = [sites, stations, houses].flatMap((all) => all.slice(0, 2 * MOST));
  const all = [...listed(), ...found, ...structures(routes, 'bridge'), ...structures(routes, 'tunnel')];
  return all.filter(({ name }, n) => all.findIndex((own) => own.name === name) === n);
}
