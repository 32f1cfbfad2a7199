// The trains, and what the cameras ask of the ground.

import type { Car, Collider, Event, Pose, Simulation, Train } from 'cutfill';

import { PORTAL_STEP } from './pieces';
import { session, toScene, toWorld, using } from './session';
import type { Vec3 } from './types';

const RATE = 60;
/** In metres: the highest step that is walked up, and the eyes over the feet. */
export const STEP = 0.6;
const EYES = 1.65;

export interface Moment {
  trains: { train: Train; cars: Car[] }[];
  events: Event[];
  blades: number[];
  signals: boolean[];
  doors: number[];
}

let simulation: Simulation | undefined;
let collider: Collider;
/** The share of a tick by which the picture is ahead of the last but one. */
let share = 0;

/** Starts the trains of the open world, some seconds in. It returns why they cannot run, if they cannot. */
export function board(seconds: number): string | undefined {
  [simulation, collider].forEach((own) => own?.free());
  collider = session.world.collider({ step: session.keys.diorama ? 0.5 : 1, portalStep: session.keys.diorama ? 0 : PORTAL_STEP, cacheBytes: 32 << 20 });
  simulation = undefined;
  try {
    simulation = session.world.simulation(RATE);
    simulation.step(Math.round(seconds * RATE));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function advance(seconds: number): Moment {
  const own = simulation;
  if (!own) return { trains: [], events: [], blades: [], signals: [], doors: [] };
  const ticks = Math.floor((share += seconds * RATE));
  own.step(ticks);
  share -= ticks;
  const moved = (pose: Pose): Pose => ({ ...pose, position: toScene(pose.position) });
  const placed = (car: Car): Car => ({ ...car, body: moved(car.body), frontBogie: moved(car.frontBogie), rearBogie: moved(car.rearBogie) });
  return {
    trains: own.trains().map((train) => ({ train, cars: own.cars(train.id, share).map(placed) })),
    events: own.events(),
    blades: own.turnouts(share).map(({ blades }) => blades),
    signals: [...own.signals()],
    doors: [...own.platformDoors(share)],
  };
}

/** It returns why not, if the turnout is locked. */
export function throwTurnout(subject: number): string | undefined {
  try {
    simulation?.apply({ kind: 'turnout', subject, value: Number(!simulation.turnouts()[subject].reversed), brake: 0 });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Where feet end up that make for a place and may drop by `fall`, and whether they stand there. */
export function walk(from: Vec3, [x, z]: [number, number], fall: number): { feet: Vec3; stands: boolean } {
  const [start, wish] = [toWorld(from), toWorld([x, from[1], z])];
  const isFree = [STEP + 0.2, EYES].every((up) => collider.sees([start[0], start[1] + up, start[2]], [wish[0], wish[1] + up, wish[2]]));
  const at = isFree && collider.floor(wish[0], wish[1] + STEP, wish[2]).depth === 0 ? wish : start;
  const { height } = collider.floor(at[0], at[1] + STEP, at[2]);
  return { feet: toScene([at[0], Math.max(height, at[1] - fall), at[2]]), stands: height >= at[1] - fall };
}

/** The ground's height at each x and z. */
export function ground(places: [number, number][]): number[] {
  return [...session.world.heights(places.flatMap(([x, z]) => [x + session.origin[0], z + session.origin[2]]))];
}

/** The place that a train's front reaches some metres on. */
export function ahead(train: Train, metres: number): Vec3 {
  const { route, s } = session.world.follow(train.front, metres).place;
  const routes = session.world.routes();
  return toScene(routes.map((own) => using(own, () => own.sample(s).position))[route]);
}

/** A place some `distance` from a target that sees it and most of a train's `way`, as low as can be and as near to a bearing. */
export function vantage(target: Vec3, way: Vec3[], distance: number, radians: number): Vec3 | undefined {
  const [x, y, z] = toWorld(target);
  let best = { eye: undefined as Vec3 | undefined, seen: -1 };
  for (const rise of [0.2, 0.45, 0.9]) {
    for (const turn of [0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.4, -2.4, Math.PI]) {
      const eye: Vec3 = [x + distance * Math.sin(radians + turn), y + distance * rise, z + distance * Math.cos(radians + turn)];
      const sees = ([a, b, c]: Vec3): boolean => collider.sees(eye, toWorld([a, b + 2, c]));
      // Trees are not in the collider, so it keeps above them.
      const seen = eye[1] > collider.height(eye[0], eye[2]) + 9 && sees(target) ? way.filter(sees).length : -1;
      if (seen > best.seen) best = { eye: toScene(eye), seen };
      if (seen === way.length) return best.eye;
    }
  }
  return best.eye;
}
