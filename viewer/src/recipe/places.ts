// The places on the land that an entry of a recipe names, and moving, adding and removing them.

import type { Keys } from '../library/types';

export type Path = (string | number)[];

export interface Place {
  path: Path;
  x: number;
  z: number;
  /** Only a spline's point has a height of its own. */
  y?: number;
}

/** With # for an index. */
const PLACES =
  /^(center|origin|from|to|(area|polygon|spline)\.#|spline\.points\.#|alignment\.points\.#\.at|plan\.via\.#(\.at)?|(sites|heroes)\.#\.at|(plan\.)?avoid\.#\.(center|corners\.#))$/;

const isPoint = (own: unknown): own is number[] =>
  Array.isArray(own) && [2, 3].includes(own.length) && own.every(Number.isFinite);

export function placesOf(value: unknown, path: Path = []): Place[] {
  if (typeof value !== 'object' || value === null || path[0] === 'heights') return [];
  if (isPoint(value)) {
    const isPlace = PLACES.test(path.map((key) => (typeof key === 'number' ? '#' : key)).join('.'));
    return isPlace
      ? [{ path, x: value[0], z: value[value.length - 1], y: value.length === 3 ? value[1] : undefined }]
      : [];
  }
  return Object.entries(value).flatMap(([key, own]) =>
    placesOf(own, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

const valueAt = (entry: Keys, path: Path): Keys => path.reduce((own, key) => own[key], entry);

function withValue(entry: Keys, [key, ...rest]: Path, value: unknown): Keys {
  const own = rest.length > 0 ? withValue(entry[key], rest, value) : value;
  return Array.isArray(entry) ? entry.with(key as number, own) : { ...entry, [key]: own };
}

/** Bridges and tunnels that are listed would stay where they were. A count of sites must match their list. */
function refitted(entry: Keys): Keys {
  if (Array.isArray(entry.sections)) return { ...entry, sections: 'auto' };
  return entry.type === 'objectives' && entry.sites ? { ...entry, count: entry.sites.length } : entry;
}

export function moved(entry: Keys, { path, x, y, z }: Place): Keys {
  const point = y === undefined ? [x, z] : [x, y, z];
  return refitted(
    withValue(
      entry,
      path,
      point.map((own) => Math.round(10 * own) / 10),
    ),
  );
}

/** The whole entry, with the middle of its places at a new x and z. */
export function centred(entry: Keys, x: number, z: number): Keys {
  const places = placesOf(entry);
  const mean = (axis: 'x' | 'z'): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const [east, south] = [x - mean('x'), z - mean('z')];
  return places.reduce(
    (own, place) => moved(own, { ...place, x: place.x + east, z: place.z + south }),
    entry,
  );
}

/** The list of points that a place belongs to, and its index there. An area always has two corners. */
export function chainOf({ path }: Place): { list: Path; index: number } | undefined {
  const last = path.findLastIndex((key) => typeof key === 'number');
  return last < 0 || path[0] === 'area'
    ? undefined
    : { list: path.slice(0, last), index: path[last] as number };
}

/** With a new point midway between a place and the next of its list. */
export function inserted(entry: Keys, place: Place, next: Place): Keys {
  const { list, index } = chainOf(place) as { list: Path; index: number };
  const points = valueAt(entry, list) as unknown[];
  const longer = withValue(entry, list, points.toSpliced(index + 1, 0, points[index]));
  const y = place.y === undefined ? undefined : (place.y + (next.y ?? place.y)) / 2;
  return moved(longer, {
    path: place.path.with(list.length, index + 1),
    x: (place.x + next.x) / 2,
    y,
    z: (place.z + next.z) / 2,
  });
}

/** It is undefined if the place is not in a list, or the list would be too short without it. */
export function removed(entry: Keys, place: Place): Keys | undefined {
  const chain = chainOf(place);
  if (!chain) return undefined;
  const points = valueAt(entry, chain.list) as unknown[];
  const fewest = { polygon: 3, corners: 3, sites: 1, heroes: 0, avoid: 0 }[String(chain.list.at(-1))] ?? 2;
  return points.length > fewest
    ? refitted(withValue(entry, chain.list, points.toSpliced(chain.index, 1)))
    : undefined;
}
