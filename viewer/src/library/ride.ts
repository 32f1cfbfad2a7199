// The trains, and what the cameras ask of the ground.

import type { Car, Collider, Event, Pose, Simulation, Train } from 'cutfill';

import { PORTAL_STEP } from './pieces';
import { session, toScene, toWorld, using } from './session';
import { type Building, EYES, type Vec3 } from './types';

const RATE = 60;
/** The highest step that is walked up, in metres. */
const STEP = 0.6;
/** In metres: the furthest that a walker jumps down from a structure. A platform is lower. */
const LONGEST_DROP = 2;

export interface Moment {
  trains: { train: Train; cars: Car[] }[];
  events: Event[];
  blades: number[];
  reversed: boolean[];
  signals: boolean[];
  doors: number[];
}

let simulation: Simulation | undefined;
let collider: Collider;
/** The share of a tick by which the picture is ahead of the last but one. */
let share = 0;

/** A walker is stopped by buildings too. */
function addSolids(buildings: Building[]): void {
  const HEIGHT = 4;
  using(session.cutfill.cues(), (cues) => {
    for (const [id, { at, size, rotation }] of buildings.entries()) {
      const half = (rotation * Math.PI) / 360;
      const pose = {
        position: toWorld([at[0], at[1] + HEIGHT / 2, at[2]]),
        rotation: [0, Math.sin(half), 0, Math.cos(half)] as Pose['rotation'],
        scale: 1,
      };
      using(session.cutfill.boxShape(0.85 * size[0], HEIGHT, 0.8 * size[1]), (shape) =>
        cues.addObject(id, shape, pose),
      );
    }
    collider.cue(cues);
  });
}

/** Whether a place is on the diorama, if there is one. Its outline swings about an ellipse by up to a tenth. */
function isOnLand([x, , z]: Vec3): boolean {
  const { diorama } = session.keys;
  return (
    !diorama ||
    Math.hypot((x - diorama.center[0]) / diorama.radii[0], (z - diorama.center[1]) / diorama.radii[1]) < 0.9
  );
}

/** Starts the trains of the open world, some seconds in. It returns why they cannot run, if they cannot. */
export function board(seconds: number, buildings: Building[]): string | undefined {
  [simulation, collider].forEach((own) => own?.free());
  collider = session.world.collider({
    step: session.keys.diorama ? 0.5 : 1,
    portalStep: session.keys.diorama ? 0 : PORTAL_STEP,
    cacheBytes: 32 << 20,
  });
  addSolids(buildings);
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
  if (!own) return { trains: [], events: [], blades: [], reversed: [], signals: [], doors: [] };
  share += seconds * RATE;
  const ticks = Math.floor(share);
  own.step(ticks);
  share -= ticks;
  const moved = (pose: Pose): Pose => ({ ...pose, position: toScene(pose.position) });
  const placed = (car: Car): Car => ({
    ...car,
    body: moved(car.body),
    frontBogie: moved(car.frontBogie),
    rearBogie: moved(car.rearBogie),
  });
  return {
    trains: own.trains().map((train) => ({ train, cars: own.cars(train.id, share).map(placed) })),
    events: own.events(),
    blades: own.turnouts(share).map(({ blades }) => blades),
    reversed: own.turnouts().map(({ reversed }) => reversed),
    signals: [...own.signals()],
    doors: [...own.platformDoors(share)],
  };
}

/** It returns why not, if the turnout is locked. */
export function throwTurnout(subject: number): string | undefined {
  try {
    simulation?.apply({
      kind: 'turnout',
      subject,
      value: Number(!simulation.turnouts()[subject].reversed),
      brake: 0,
    });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Where feet end up that make for a place and may drop by `fall`, and whether they stand there. */
export function walk(from: Vec3, [x, z]: [number, number], fall: number): { feet: Vec3; stands: boolean } {
  const start = toWorld(from);
  const wish = toWorld([x, from[1], z]);
  if (simulation) collider.placeTrains(simulation);
  const isFree = [STEP + 0.2, EYES].every((up) =>
    collider.sees([start[0], start[1] + up, start[2]], [wish[0], wish[1] + up, wish[2]]),
  );
  const floor = collider.floor(wish[0], wish[1] + STEP, wish[2]);
  // A bridge has railings, so nobody steps off its deck.
  const leavesDeck =
    collider.floor(start[0], start[1] + STEP, start[2]).solid !== 'ground' &&
    floor.height < start[1] - LONGEST_DROP;
  const isAllowed = isFree && floor.depth === 0 && !leavesDeck && (isOnLand(wish) || !isOnLand(start));
  const at = isAllowed ? wish : start;
  const { height } = collider.floor(at[0], at[1] + STEP, at[2]);
  return { feet: toScene([at[0], Math.max(height, at[1] - fall), at[2]]), stands: height >= at[1] - fall };
}

/** The ground's height at each x and z. */
export function ground(places: [number, number][]): number[] {
  return [
    ...session.world.heights(places.flatMap(([x, z]) => [x + session.origin[0], z + session.origin[2]])),
  ];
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
      const eye: Vec3 = [
        x + distance * Math.sin(radians + turn),
        y + distance * rise,
        z + distance * Math.cos(radians + turn),
      ];
      const sees = ([a, b, c]: Vec3): boolean => collider.sees(eye, toWorld([a, b + 2, c]));
      // Trees are not in the collider, so it keeps above them.
      const seen =
        eye[1] > collider.height(eye[0], eye[2]) + Math.min(9, 0.15 * distance) && sees(target)
          ? way.filter(sees).length
          : -1;
      if (seen > best.seen) best = { eye: toScene(eye), seen };
      if (seen === way.length) return best.eye;
    }
  }
  return best.eye;
}

/** Where a walk begins: beside the track that is nearest to a place, if one is near, and facing along it. */
export function trailhead(near: Vec3): { feet: Vec3; way?: Vec3 } {
  const [NEAR, ASIDE] = [60, 2.3];
  const [x, , z] = toWorld(near);
  const all = session.world.routes().map((route) =>
    using(route, () => {
      const { s, distance } = route.nearestInPlan(x, z);
      return { distance, ...route.sample(s) };
    }),
  );
  const [best] = all.filter(({ distance }) => distance < NEAR).sort((a, b) => a.distance - b.distance);
  if (!best) return { feet: toScene([x, collider.height(x, z), z]) };
  const aside = best.section === 'open' ? ASIDE : 0;
  return {
    feet: toScene(best.position.map((own, axis) => own + (axis === 1 ? 1.5 : aside * best.right[axis]))),
    way: best.forward,
  };
}

/** How many metres an eye must rise to see a target, over the ground and the trees that stand on it. */
export function clearance(eye: Vec3, target: Vec3): number {
  const [PROBES, TREE] = [12, 10];
  const shares = Array.from({ length: PROBES }, (_, n) => (n + 3) / (PROBES + 2));
  const heights = ground(
    shares.map(
      (share) => [0, 2].map((axis) => target[axis] + share * (eye[axis] - target[axis])) as [number, number],
    ),
  );
  const needed = shares.map(
    (share, n) => (heights[n] + TREE * Math.min(1.5 * share, 1) - target[1]) / share + target[1] - eye[1],
  );
  return Math.max(0, ...needed);
}

/** The level of the water that is nearest to a place, within `reach`. */
export function waterNear([x, , z]: Vec3, reach: number): number | undefined {
  const TRIES = 200;
  const [east, , south] = toWorld([x, 0, z]);
  for (let n = 0; n < TRIES; n++) {
    // A sunflower's spiral covers the disc evenly, from the middle outward.
    const radius = reach * Math.sqrt(n / TRIES);
    const { level, depth } = session.world.water(
      east + radius * Math.cos(2.4 * n),
      south + radius * Math.sin(2.4 * n),
    );
    if (depth > 0.2) return level;
  }
  return undefined;
}
