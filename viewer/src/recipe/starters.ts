// What the menus add: entries that show something at once, in the middle of the view and at its scale.

import type { Keys } from '../library/types';
import { type ListName, schemaOf } from './lists';
import { type Schema, sample, shapesOf, tagOf } from './schema';

/** The middle of the view, the ground's height there, and about half the view's width. */
export interface Spot {
  x: number;
  y: number;
  z: number;
  reach: number;
}

export interface Starter {
  name: string;
  description: string;
  value: Keys;
}

/** Two significant digits. */
const rough = (value: number): number => Number(value.toPrecision(2));

function layerKeys({ x, y, z, reach }: Spot): Record<string, Keys> {
  const center = [x, z];
  const size = (share: number): number => rough(share * reach);
  return {
    noise: { scale: size(0.5), amplitude: size(0.05) },
    peak: { center, height: size(0.25), spread: [rough(size(0.25) ** 2), rough(size(0.2) ** 2)] },
    wave: { amplitude: size(0.01), frequency: [rough(20 / reach), 0] },
    grooves: { amplitude: size(0.01), frequency: [rough(20 / reach), 0] },
    river: { origin: center, level: y - 2, range: [-size(1), size(1)] },
    grid: {
      origin: center,
      step: size(0.1),
      mode: 'add',
      heights: [
        [0, 0, 0],
        [0, size(0.1), 0],
        [0, 0, 0],
      ],
    },
    heightmap: {
      center,
      size: [size(0.4), size(0.4)],
      amplitude: size(0.1),
      mode: 'add',
      heights: [
        [0, 0, 0],
        [0, 1, 0],
        [0, 0, 0],
      ],
    },
    stamp: { center, radius: size(0.1), edge: size(0.05) },
    objectives: {
      count: 4,
      area: [
        [x - size(0.6), z - size(0.6)],
        [x + size(0.6), z + size(0.6)],
      ],
      step: Math.max(size(0.01), 2),
      spacing: size(0.3),
      relief: 6,
      pad_edge: 14,
      walkable: false,
      ease: 4,
    },
    group: { layers: [{ type: 'noise', scale: size(0.3), amplitude: size(0.03) }] },
    curve: {
      points: [
        [0, 0],
        [20, 10],
        [100, 100],
      ],
    },
    island: { center, radius: size(1), edge: size(0.5) },
    sea: { level: 0 },
    lake: { center, radius: size(0.15) },
    hollow: { center, radius: size(0.5) },
    drainage: {
      spacing: Math.min(Math.max(size(0.07), 32), 1440),
      cells: 64,
      levels: 2,
      steepness: 5,
      summit: size(0.35),
      depth: 24,
      spring: 6,
    },
    crater: { center, radius: size(0.05), depth: size(0.015) },
  };
}

function fieldKeys({ x, z, reach }: Spot): Record<string, Keys> {
  return {
    noise: { scale: rough(0.6 * reach) },
    area: { center: [x, z], radius: rough(0.3 * reach), edge: rough(0.15 * reach) },
    gradient: { from: [x - rough(reach / 2), z], to: [x + rough(reach / 2), z] },
    grid: {
      origin: [x, z],
      step: rough(reach / 4),
      heights: [
        [0, 1],
        [1, 0],
      ],
    },
    sum: { of: ['height', 0] },
    product: { of: ['height', 1] },
    least: { of: ['height', 10] },
    greatest: { of: ['height', 10] },
    curve: {
      of: 'height',
      points: [
        [0, 0],
        [100, 1],
      ],
    },
    biomes: {
      by: ['height'],
      biomes: [
        { name: 'lowland', at: [10] },
        { name: 'upland', at: [rough(0.12 * reach + 20)] },
      ],
    },
    measure: { of: 'slope' },
  };
}

function untyped(list: ListName, { x, y, z, reach }: Spot, keys: Keys): Starter[] {
  const half = rough(0.6 * Math.min(reach, 4000));
  const via = [
    [x - half, z],
    [x + half, z],
  ];
  const road = { track: { style: 'road' }, formation: { width: 7, depth: 0.1 } };
  const sites = (keys.layers ?? [])
    .filter((own: Keys) => own.type === 'objectives')
    .map((own: Keys) => own.id ?? 'objectives');
  const starter = (name: string, description: string, value: Keys): Starter => ({ name, description, value });
  const network = (name: string, description: string): Starter =>
    starter(name, `${description} It needs an \`objectives\` layer.`, {
      sites: sites.length > 0 ? sites : ['objectives'],
      class: name,
      ease: { steps: 2, redraws: 12 },
    });
  const all: Partial<Record<ListName, Starter[]>> = {
    materials: [
      starter('grass', 'Lies everywhere. The first material must, and the others show over it.', {
        color: [122, 150, 76],
      }),
      starter('rock', 'Shows on steep slopes.', {
        color: [116, 110, 106],
        mask: { field: 'slope', range: [35, 50] },
      }),
      starter('sand', 'Shows just above a sea at 0.', {
        color: [236, 220, 174],
        mask: { field: 'height', range: [2.5, 1.5] },
      }),
      starter('snow', 'Shows high up.', {
        color: [240, 244, 250],
        mask: { field: 'height', range: [rough(0.2 * reach), rough(0.24 * reach)] },
      }),
    ],
    scatter: [
      starter('trees', 'Woods on gentle, dry ground.', {
        models: ['cedar', 'pine', 'maple'],
        spacing: 7,
        slope: { max: 35 },
        clusters: { scale: 200, strength: 0.8 },
      }),
      starter('undergrowth', 'Shrubs, ferns and flowers.', {
        models: ['shrub', 'fern', 'flower'],
        spacing: 4,
        slope: { max: 35 },
      }),
      starter('rocks', 'Boulders that lean with the ground.', {
        models: ['boulder'],
        spacing: 16,
        lean: 0.8,
        scale: [0.6, 1.6],
      }),
    ],
    routes: [
      starter('railway', 'Finds its own way between points, with bridges and tunnels.', { plan: { via } }),
      starter('road', 'Finds its own way between points.', {
        plan: { via, max_grade: 0.1, min_radius: 25 },
        ...road,
      }),
      starter('spline', 'A railway through your points, at your heights.', {
        spline: { points: [-1, 0, 1].map((side) => [x + side * half, y + 1, z]) },
      }),
    ],
    networks: [
      network('road', 'Roads that join all the sites.'),
      network('track', 'Narrow, unpaved ways between the sites.'),
      network('highway', 'Wide roads with gentle curves.'),
      network('railway', 'Track with a station at each site.'),
    ],
    trains: [starter('train', 'Runs from stop to stop on the first route.', { cars: 3 })],
  };
  // The first material has no mask, and each later one has one.
  const fits = ({ value }: Starter): boolean => Boolean(value.mask) === keys.materials?.layers?.length > 0;
  return all[list]?.filter((own) => list !== 'materials' || fits(own)) ?? [];
}

export function startersOf(root: Schema, list: ListName, spot: Spot, keys: Keys): Starter[] {
  const shapes = shapesOf(schemaOf(root, list));
  if (shapes.length === 1) return untyped(list, spot, keys);
  const own = list === 'fields' ? fieldKeys(spot) : layerKeys(spot);
  return shapes.map((shape) => {
    const type = tagOf(shape) as string;
    return {
      name: type,
      description: shape.description ?? '',
      value: { type, ...(sample(shape, root) as Keys), ...own[type] },
    };
  });
}
