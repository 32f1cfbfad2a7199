// The camera, and who moves it: the user's hand, a train, a walker or the director.

import { signal } from '@preact/signals';
import type { Train } from 'cutfill';
import { MathUtils, type PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

import { prefersStillness } from '../host';
import type { Client } from '../library/client';
import type { Moment } from '../library/ride';
import { EYES, type Vec3 } from '../library/types';
import type { TrainModel } from '../view/train';
import { Director } from './director';

export const MODES = ['orbit', 'director', 'follow', 'cab', 'walk'] as const;
export type Mode = (typeof MODES)[number];

/** A walker's pace, in metres a second. */
const PACE = 4.5;
/** The metres from the eye to its target: the least, the most, and a walker's. */
const ARM = { least: 3, most: 20_000, walking: 12 };
/** The metres ahead on the track at which a driver looks. */
const DRIVERS_SIGHT = 30;
/** The pixels that a pointer moves before a click is a drag. */
const DRAG = 5;
const UP = new Vector3(0, 1, 0);

/** The keys for less and for more. */
const AXES = {
  right: [['ArrowLeft'], ['ArrowRight']],
  down: [['ArrowUp'], ['ArrowDown']],
  aside: [['KeyA'], ['KeyD']],
  ahead: [['KeyS'], ['KeyW']],
  closer: [
    ['Minus', 'NumpadSubtract'],
    ['Equal', 'NumpadAdd'],
  ],
};

interface Ride {
  moment: Moment;
  model?: TrainModel;
  index: number;
  /** Beyond a diorama's edge there is no ground to stay above. */
  hasEdge: boolean;
}

export class Rig {
  readonly target: Vector3;
  readonly mode = signal<Mode>('orbit');
  /** The ground's height under the camera. */
  ground = 0;
  onMoved = (): void => undefined;

  readonly #controls: OrbitControls;
  readonly #held = new Set<string>();
  readonly #gaze = new Spherical(ARM.walking, Math.PI / 2, 0);
  #director?: Director;
  #feet?: Vec3;
  #falling = 0;
  /** How far a following camera has been raised over what was in its way. It is undefined until it follows. */
  #raised?: number;
  #pressedAt = [0, 0];

  constructor(
    readonly camera: PerspectiveCamera,
    canvas: HTMLCanvasElement,
    private readonly library: Client,
  ) {
    this.#controls = new OrbitControls(camera, canvas);
    this.#controls.screenSpacePanning = false;
    this.#controls.minDistance = ARM.least;
    this.#controls.maxDistance = ARM.most;
    this.#controls.addEventListener('change', () => this.onMoved());
    this.target = this.#controls.target;
    canvas.addEventListener('wheel', () => this.#take(), { passive: true });
    canvas.addEventListener('pointerdown', ({ clientX, clientY }) => (this.#pressedAt = [clientX, clientY]));
    canvas.addEventListener('pointermove', (event) => this.#drag(event));
    canvas.addEventListener('keydown', (event) => {
      const isOurs = Object.values(AXES).flat(2).includes(event.code);
      if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.hold(event.code, true);
    });
    canvas.addEventListener('keyup', ({ code }) => this.hold(code, false));
    canvas.addEventListener('blur', () => this.#held.clear());
  }

  /** Whether it moves though the trains stand still. */
  get isLively(): boolean {
    return (
      this.#held.size > 0 ||
      this.#falling > 0 ||
      (this.mode.value === 'director' && Boolean(this.#director?.isMoving))
    );
  }

  hold(key: string, isDown: boolean): void {
    if (!isDown) return void this.#held.delete(key);
    this.#held.add(key);
    this.#take();
    this.onMoved();
  }

  set(mode: Mode): void {
    const { library } = this;
    this.mode.value = mode;
    this.#feet = undefined;
    this.#raised = undefined;
    this.#controls.enabled = mode !== 'walk';
    this.#director = new Director(
      {
        ahead: (...given) => library.call('ahead', ...given),
        vantage: (...given) => library.call('vantage', ...given),
        ground: (places) => library.call('ground', places),
      },
      !prefersStillness(),
    );
    this.#face(this.target.clone().sub(this.camera.position).setY(0));
  }

  /** A walker goes to the nearest track, unless the eye `isExact`, as one from an address is. */
  look(eye: Vector3, target: Vector3, isExact = false): void {
    this.camera.position.copy(eye);
    this.target.copy(target);
    this.set(this.mode.value);
    if (isExact) {
      this.#feet = [eye.x, eye.y - EYES, eye.z];
      this.#face(target.clone().sub(eye));
    }
    this.onMoved();
  }

  async advance(seconds: number, { moment, model, index, hasEdge }: Ride): Promise<void> {
    const { camera, target } = this;
    const mode = this.mode.value;
    const own = model && moment.trains.find(({ train }) => train.id === index);
    if (mode === 'walk') {
      await this.#walk(seconds);
    } else if (mode === 'cab' && own) {
      await this.#drive(model, own.train);
    } else if (mode === 'director' && own) {
      const middle = new Vector3(...own.cars[own.cars.length >> 1].body.position);
      this.#director?.hear(moment.events, own.train);
      this.#director?.advance(seconds, own.train, middle, { eye: camera.position, target });
    } else if (mode === 'follow' && own) {
      await this.#follow(seconds, model, own.train);
    } else {
      this.#orbit(seconds);
    }
    const { x, z } = camera.position;
    [this.ground] = await this.library.call('ground', [[x, z]]);
    // A named view may have taken it far from that ground meanwhile.
    const isStillThere = Math.hypot(camera.position.x - x, camera.position.z - z) < ARM.walking;
    const staysAbove = mode === 'director' || (mode === 'orbit' && !hasEdge);
    if (staysAbove && isStillThere) camera.position.y = Math.max(camera.position.y, this.ground + 2);
    camera.lookAt(target);
  }

  /** The hand takes the camera from the director and from the cab. */
  #take(): void {
    if (this.mode.value === 'director' || this.mode.value === 'cab') this.set('orbit');
  }

  #drag({ buttons, clientX, clientY, movementX, movementY }: PointerEvent): void {
    if (!buttons) return;
    if (this.mode.value === 'walk') this.#turn(movementX / 300, movementY / 300);
    if (Math.hypot(clientX - this.#pressedAt[0], clientY - this.#pressedAt[1]) > DRAG) this.#take();
  }

  #face(way: Vector3): void {
    this.#gaze.setFromVector3(way.setLength(ARM.walking));
  }

  #turn(right: number, down: number): void {
    this.#gaze.theta -= right;
    this.#gaze.phi = MathUtils.clamp(this.#gaze.phi + down, 0.2, Math.PI - 0.2);
    this.onMoved();
  }

  /** −1, 0 or 1. */
  #axis(name: keyof typeof AXES): number {
    const [less, more] = AXES[name].map((keys) => Number(keys.some((key) => this.#held.has(key))));
    return more - less;
  }

  #stride(): Vector3 {
    const forward = this.target.clone().sub(this.camera.position).setY(0).normalize();
    return forward
      .clone()
      .cross(UP)
      .multiplyScalar(this.#axis('aside'))
      .addScaledVector(forward, this.#axis('ahead'))
      .normalize();
  }

  async #walk(seconds: number): Promise<void> {
    if (this.#axis('right') || this.#axis('down'))
      this.#turn(1.6 * this.#axis('right') * seconds, this.#axis('down') * seconds);
    const start = this.#feet ? undefined : await this.library.call('trailhead', this.target.toArray());
    if (start?.way) this.#face(new Vector3(...start.way));
    const from = start?.feet ?? this.#feet ?? this.target.toArray();
    const stride = this.#stride().multiplyScalar(PACE * seconds);
    const fall = start ? 1e4 : 0.3 + this.#falling * seconds;
    const { feet, stands } = await this.library.call(
      'walk',
      from,
      [from[0] + stride.x, from[2] + stride.z],
      fall,
    );
    if (this.mode.value !== 'walk') return;
    this.#feet = feet;
    this.#falling = stands ? 0 : this.#falling + 9.81 * Math.max(seconds, 0.01);
    this.camera.position.set(feet[0], feet[1] + EYES, feet[2]);
    this.target.setFromSpherical(this.#gaze).add(this.camera.position);
  }

  /** The driver looks along the track, and so into a curve and not at its wall. */
  async #drive(model: TrainModel, train: Train): Promise<void> {
    const ahead = new Vector3(...(await this.library.call('ahead', train, DRIVERS_SIGHT)));
    const eye = model.cab.getWorldPosition(this.camera.position);
    const straight = model.cab.localToWorld(new Vector3(0, -0.8, -DRIVERS_SIGHT));
    // Near the track's end, the place ahead is at the driver's feet.
    const share = 0.6 * MathUtils.smoothstep(ahead.distanceTo(eye), 5, 20);
    this.target.lerpVectors(straight, ahead.setY(ahead.y + 1.5), share);
  }

  #orbit(seconds: number): void {
    const arm = new Spherical().setFromVector3(this.camera.position.clone().sub(this.target));
    arm.radius = MathUtils.clamp(
      arm.radius * Math.exp(-1.2 * this.#axis('closer') * seconds),
      ARM.least,
      ARM.most,
    );
    arm.phi += 0.8 * this.#axis('down') * seconds;
    arm.theta += 1.2 * this.#axis('right') * seconds;
    this.target.addScaledVector(this.#stride(), 0.7 * arm.radius * seconds);
    this.camera.position.setFromSpherical(arm.makeSafe()).add(this.target);
  }

  /** The hand turns it about the train. It rises over hills and trees, and sinks again behind them. */
  async #follow(seconds: number, model: TrainModel, train: Train): Promise<void> {
    const { position } = this.camera;
    const front = model.cab.localToWorld(new Vector3(0, 0, Math.min(train.length / 3, 12)));
    const firstArm = model.cab
      .localToWorld(new Vector3(0.7, 0.45, -0.9).multiplyScalar(MathUtils.clamp(train.length, 20, 45)))
      .sub(front);
    const arm =
      this.#raised === undefined
        ? firstArm
        : position.clone().sub(this.target).addScaledVector(UP, -this.#raised);
    const [surface] = await this.library.call('ground', [[front.x, front.z]]);
    const aim = front.clone().setY(Math.max(front.y, surface));
    const needed = await this.library.call('clearance', aim.clone().add(arm).toArray(), aim.toArray());

    // From here on nothing waits, so that a drag of the hand is not lost between two steps.
    const turned =
      this.#raised === undefined ? arm : position.clone().sub(this.target).addScaledVector(UP, -this.#raised);
    const wanted = Math.min(needed, 2.5 * arm.length());
    const before = this.#raised ?? wanted;
    this.#raised = MathUtils.damp(before, wanted, wanted > before ? 6 : 1, seconds);
    this.target.copy(aim);
    position.copy(aim).add(turned);
    this.#orbit(seconds);
    position.y += this.#raised;
  }
}
