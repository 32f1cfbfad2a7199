// Picks shots from a train's events, holds each, and eases from one to the next.

import type { Event, Train } from 'cutfill';
import { MathUtils, Vector3 } from 'three';

import type { Vec3 } from '../library/types';

/** In seconds: the least that a shot is held, its move included; the move; and the most without an event. */
export const HOLD = 7.2;
export const MOVE = 2.8;
const BORED = 13;
/** The metres that a move keeps over the ground, which clears the trees, and the places at which it looks. */
const HEADROOM = 10;
const PROBES = 24;

export interface View {
  eye: Vector3;
  target: Vector3;
}

/** What it asks of the library. */
export interface Scout {
  ahead(train: Train, metres: number): Promise<Vec3>;
  vantage(target: Vec3, way: Vec3[], distance: number, radians: number): Promise<Vec3 | undefined>;
  ground(places: [number, number][]): Promise<number[]>;
}

/** In lengths of a short train: how far from the line it stands. And in seconds of its run, how far ahead. */
const SHOTS = {
  bridge: { distance: 1.9, lead: 3 },
  portal: { distance: 1.3, lead: 3 },
  station: { distance: 1.4, lead: 0 },
  lineside: { distance: 1.7, lead: 5 },
  wide: { distance: 5.5, lead: 4 },
};

type Shot = keyof typeof SHOTS;

/** Sections are numbered open, bridge, tunnel. */
function shotFor({ kind, subject }: Event, wasInTunnel: boolean): Shot | undefined {
  if (kind === 'section') return wasInTunnel ? 'portal' : ([undefined, 'bridge', 'wide'] as const)[subject];
  return kind === 'arrived' ? 'station' : kind === 'departed' ? 'lineside' : undefined;
}

export class Director {
  #from?: View;
  #to?: View;
  #lift = 0;
  #age = HOLD;
  #next?: Shot = 'lineside';
  #isScouting = false;
  #wasInTunnel = false;
  #cuts = 0;

  /** Without `eases`, it cuts. */
  constructor(
    private readonly scout: Scout,
    private readonly eases = true,
  ) {}

  /** Whether it is on its way to a shot, which it finishes even while the trains are paused. */
  get isMoving(): boolean {
    return !this.#to || this.#isScouting || this.#age <= MOVE;
  }

  hear(events: Event[], train: Train): void {
    for (const event of events.filter((own) => own.train === train.id))
      this.#next = shotFor(event, this.#wasInTunnel) ?? this.#next;
    this.#wasInTunnel = train.section === 'tunnel';
  }

  async #cut(shot: Shot, train: Train, now: View): Promise<void> {
    const { distance, lead } = SHOTS[train.section === 'tunnel' ? 'wide' : shot];
    const away = now.eye.clone().sub(now.target);
    const [size, bearing] = [
      MathUtils.clamp(train.length, 16, 70),
      Math.atan2(away.x, away.z) + (this.#cuts++ % 2 ? 0.6 : -0.6),
    ];
    const at = await this.scout.ahead(train, lead * train.speed);
    const [surface] = await this.scout.ground([[at[0], at[2]]]);
    const target = new Vector3(at[0], Math.max(at[1], surface) + 1.5, at[2]);
    const run = await Promise.all(
      [0.3, 0.6, 0.9, 1.3].map((share) => this.scout.ahead(train, share * HOLD * train.speed)),
    );
    const found = await this.scout.vantage(target.toArray(), run, distance * size, bearing);
    const eye = found
      ? new Vector3(...found)
      : target.clone().add(new Vector3(0.3, 1, 0.3).multiplyScalar(distance * size));
    const shares = Array.from({ length: PROBES }, (_, n) => (n + 1) / (PROBES + 1));
    const way = shares.map((share) => now.eye.clone().lerp(eye, share));
    const heights = await this.scout.ground(way.map(({ x, z }) => [x, z]));
    this.#lift = Math.max(
      0,
      ...way.map(({ y }, n) => (heights[n] + HEADROOM * Math.sin(Math.PI * shares[n]) - y) / arch(shares[n])),
    );
    this.#from = now;
    this.#to = { eye, target };
    this.#age = this.eases ? 0 : MOVE;
  }

  /** Moves `view`. The shot turns to keep the train's `middle` in it. */
  advance(seconds: number, train: Train, middle: Vector3, view: View): void {
    this.#age += seconds;
    if (!this.#isScouting && this.#age >= (this.#next ? HOLD : BORED)) {
      const shot = this.#next ?? (this.#cuts % 3 ? 'lineside' : 'wide');
      this.#isScouting = true;
      this.#next = undefined;
      this.#cut(shot, train, { eye: view.eye.clone(), target: view.target.clone() })
        .catch(() => undefined)
        .finally(() => (this.#isScouting = false));
    }
    if (!this.#from || !this.#to) return;
    if (train.section !== 'tunnel') this.#to.target.lerp(middle, 1 - Math.exp(-0.8 * seconds));
    const share = MathUtils.smootherstep(this.#age, 0, MOVE);
    view.eye.lerpVectors(this.#from.eye, this.#to.eye, share).y += this.#lift * arch(share);
    view.target.lerpVectors(this.#from.target, this.#to.target, share);
  }
}

/** It rises steeply from both ends, so a slope beside either is cleared. */
const arch = (share: number): number => Math.sqrt(4 * share * (1 - share));
