// What the page and its workers send each other. Places are from the scene's origin unless they say otherwise.

import type { MeshData, Stretch, Turnout } from 'cutfill';

export type Vec3 = [number, number, number];

export const TREES = ['cedar', 'pine', 'maple', 'bamboo', 'palm'];

export const isPlace = (own: unknown): own is Vec3 =>
  Array.isArray(own) && own.length === 3 && own.every((at) => typeof at === 'number' && Math.abs(at) < 1e9);

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A recipe's shape is the schema's to say.
export type Keys = Record<string, any>;

export interface Source {
  json: string;
  seed: number;
  /** The .grid files that it may name. */
  assets: Uint8Array[];
}

/** A walker's eyes over the feet, in metres. */
export const EYES = 1.65;

/** What to look at. Its centre is in the world's own space. */
export interface Frame {
  center: Vec3;
  radius: number;
}

export type Part = MeshData & { name: string };

export interface Batch {
  model: string;
  variant: number;
  /** Sixteen numbers for each. */
  matrices: Float32Array;
  /** For each leaf of a screen door: its platform's index, and the way along its z that it opens. */
  slides: [number, number][];
}

export interface Piece {
  /** Where its parts' own origin lies. */
  offset: Vec3;
  parts: Part[];
  batches: Batch[];
  /** The x, z and radius of each rock that stands out of water. */
  rocks: Vec3[];
  /** Whether its trees are seen from so far that a few triangles do. */
  isFar: boolean;
}

export interface RouteView {
  name: string;
  length: number;
  closed: boolean;
  sections: Stretch[];
  /** x, y and z at even distances, and the natural ground under each. */
  points: Float32Array;
  ground: Float32Array;
  via: Vec3[];
}

export interface Building {
  kind: string;
  at: Vec3;
  size: [number, number];
  rotation: number;
  /** How far below `at` the ground goes. */
  depth: number;
}

export interface PlatformView {
  name: string;
  width: number;
  /** An island platform has two edges, of which only one gets the canopy. */
  hasCanopy: boolean;
  isUnderground: boolean;
  /** One with screen doors gets a roof of steel, and not of timber. */
  isModern: boolean;
  /** Along the middle of its top. */
  points: Vec3[];
}

export interface TrainView {
  name: string;
  /** Each car's, over its couplings. */
  lengths: number[];
  width: number;
  /** The rails' top and its roof, above its poses. */
  heights: [number, number];
}

/** Something to look at. Without an `eye`, the library finds one so many metres away, near a bearing in radians. */
export interface Sight {
  name: string;
  target: Vec3;
  eye?: Vec3;
  distance: number;
  bearing: number;
  /** Whether only a walker can stand at its eye, as the other cameras keep above the ground. */
  isOnFoot?: boolean;
}

/** The way into a tunnel: cross-sections of it, ever further in. Each is its corners' x, y and z. */
export type Mouth = Vec3[][];

export interface Summary {
  resolved: string;
  frame: Frame;
  routes: RouteView[];
  platforms: PlatformView[];
  mouths: Mouth[];
  signals: { marker: number; at: Vec3 }[];
  turnouts: (Turnout & { name: string })[];
  buildings: Building[];
  trains: TrainView[];
  models: Record<string, MeshData[]>;
  sights: Sight[];
  fields: string[];
  /** The sites that were drawn again, and the ways that were eased. */
  notes: string[];
}
