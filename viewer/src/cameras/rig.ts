// The camera, and who moves it: the user's hand, a train, a walker or the director.

import { MathUtils, type PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

import { prefersStillness } from '../dom';
import type { Client } from '../library/client';
import type { Moment } from '../library/ride';
import type { Vec3 } from '../library/types';
import type { TrainModel } from '../view/train';
import { Director } from './director';

export type Mode = 'orbit' | 'director' | 'follow' | 'cab' | 'walk';

/** A walker's eyes over the feet in metres, and pace in metres a second. */
const EYES = 1.65;
const PACE = 4.5;
const UP = new Vector3(0, 1, 0);
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'Equal', 'Minus', 'NumpadAdd', 'NumpadSubtract'];

export class Rig {
  readonly target: Vector3;
  mode: Mode = 'orbit';
  /** The ground's height under the camera. */
  ground = 0;
  /** Called when the user's hand has taken the camera, and when it has moved it. */
  onTaken = (): void => undefined;
  onMoved = (): void => undefined;

  readonly #controls: OrbitControls;
  readonly #held = new Set<string>();
  #director?: Director;
  #feet?: Vec3;
  #falling = 0;
  #isFollowing = false;
  readonly #gaze = new Spherical(12, Math.PI / 2, 0);

  constructor(readonly camera: PerspectiveCamera, canvas: HTMLCanvasElement, private readonly library: Client) {
    this.#controls = Object.assign(new OrbitControls(camera, canvas), { screenSpacePanning: false, zoomToCursor: false, minDistance: 3, maxDistance: 20_000 });
    this.target = this.#controls.target;
    this.#controls.addEventListener('start', () => this.#take());
    this.#controls.addEventListener('change', () => this.onMoved());
    canvas.addEventListener('pointermove', ({ buttons, movementX, movementY }) => buttons && this.mode === 'walk' && this.#turn(movementX / 300, movementY / 300));
    canvas.addEventListener('keydown', (event) => {
      if (!KEYS.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#held.add(event.code);
      this.#take();
      this.onMoved();
    });
    canvas.addEventListener('keyup', ({ code }) => this.#held.delete(code));
    canvas.addEventListener('blur', () => this.#held.clear());
  }

  /** Whether it moves though the trains stand still. */
  get isLively(): boolean {
    return this.#held.size > 0 || this.#falling > 0;
  }

  #take(): void {
    if (this.mode !== 'director' && this.mode !== 'cab') return;
    this.set('orbit');
    this.onTaken();
  }

  #turn(right: number, down: number): void {
    this.#gaze.theta -= right;
    this.#gaze.phi = MathUtils.clamp(this.#gaze.phi + down, 0.2, Math.PI - 0.2);
    this.onMoved();
  }

  set(mode: Mode): void {
    const { library } = this;
    [this.mode, this.#feet, this.#isFollowing, this.#controls.enabled] = [mode, undefined, false, mode !== 'walk'];
    this.#director = new Director({
      ahead: (...given) => library.call('ahead', ...given),
      vantage: (...given) => library.call('vantage', ...given),
      ground: (places) => library.call('ground', places),
    }, !prefersStillness());
    this.#gaze.setFromVector3(this.target.clone().sub(this.camera.position).setY(0).setLength(12));
  }

  look(eye: Vector3, target: Vector3): void {
    this.camera.position.copy(eye);
    this.target.copy(target);
    this.set(this.mode);
  }

  /** Each pair of keys as −1, 0 or 1: turning right and down, going right and ahead, and closing in. */
  #axes(): number[] {
    const axis = (less: string[], more: string[]): number => Number(more.some((key) => this.#held.has(key))) - Number(less.some((key) => this.#held.has(key)));
    return [axis(['ArrowLeft'], ['ArrowRight']), axis(['ArrowUp'], ['ArrowDown']), axis(['KeyA'], ['KeyD']), axis(['KeyS'], ['KeyW']), axis(['Minus', 'NumpadSubtract'], ['Equal', 'NumpadAdd'])];
  }

  #stride(right: number, ahead: number): Vector3 {
    const forward = this.target.clone().sub(this.camera.position).setY(0).normalize();
    return forward.clone().cross(UP).multiplyScalar(right).addScaledVector(forward, ahead).normalize();
  }

  async #walk(seconds: number): Promise<void> {
    const [right, down, aside, ahead] = this.#axes();
    if (right || down) this.#turn(1.6 * right * seconds, down * seconds);
    const { x, y, z } = this.target;
    // It is set down on whatever lies under the place that was looked at.
    const from: Vec3 = this.#feet ?? [x, Math.max(y, ...(await this.library.call('ground', [[x, z]]))), z];
    const stride = this.#stride(aside, ahead).multiplyScalar(PACE * seconds);
    const { feet, stands } = await this.library.call('walk', from, [from[0] + stride.x, from[2] + stride.z], this.#feet ? 0.3 + this.#falling * seconds : 1e4);
    if (this.mode !== 'walk') return;
    [this.#feet, this.#falling] = [feet, stands ? 0 : this.#falling + 9.81 * seconds];
    this.camera.position.set(feet[0], feet[1] + EYES, feet[2]);
    this.target.setFromSpherical(this.#gaze).add(this.camera.position);
  }

  #orbit(seconds: number): void {
    const [right, down, aside, ahead, closer] = this.#axes();
    const arm = new Spherical().setFromVector3(this.camera.position.clone().sub(this.target));
    arm.set(MathUtils.clamp(arm.radius * Math.exp(-1.2 * closer * seconds), 3, 20_000), arm.phi + 0.8 * down * seconds, arm.theta + 1.2 * right * seconds).makeSafe();
    this.target.addScaledVector(this.#stride(aside, ahead), 0.7 * arm.radius * seconds);
    this.camera.position.setFromSpherical(arm).add(this.target);
  }

  #follow(model: TrainModel, length: number, isInTunnel: boolean): void {
    const front = model.cab.localToWorld(new Vector3(0, 0, Math.min(length / 3, 12)));
    const arm = this.#isFollowing ? this.camera.position.clone().sub(this.target) : model.cab.localToWorld(new Vector3(0.9, 0.6, -0.9).multiplyScalar(MathUtils.clamp(length, 20, 45))).sub(front);
    // The hand turns it about the train. In a tunnel, it goes over the hill.
    this.target.copy(front).y = isInTunnel ? Math.max(front.y, this.ground) : front.y;
    this.camera.position.copy(this.target).add(arm);
    this.#isFollowing = true;
  }

  /** `seconds` are the clock's, and `running` those of them in which the trains ran. */
  async advance(seconds: number, running: number, ride: { moment?: Moment; model?: TrainModel; index: number; hasEdge: boolean }): Promise<void> {
    const [{ camera, target }, { model }] = [this, ride];
    const own = model && ride.moment?.trains.find(({ train }) => train.id === ride.index);
    if (this.mode === 'walk') {
      await this.#walk(seconds);
    } else if (this.mode === 'cab' && own) {
      model.cab.getWorldPosition(camera.position);
      model.cab.localToWorld(target.set(0, -0.8, -25));
    } else if (this.mode === 'director' && own) {
      this.#director?.hear(ride.moment?.events ?? [], own.train);
      this.#director?.advance(running, own.train, new Vector3(...own.cars[own.cars.length >> 1].body.position), { eye: camera.position, target });
    } else {
      if (this.mode === 'follow' && own) this.#follow(model, own.train.length, own.train.section === 'tunnel');
      this.#orbit(seconds);
    }
    [this.ground] = await this.library.call('ground', [[camera.position.x, camera.position.z]]);
    // Beyond a diorama's edge there is no ground to stay above.
    if (this.mode !== 'cab' && this.mode !== 'walk' && !(ride.hasEdge && this.mode === 'orbit')) camera.position.y = Math.max(camera.position.y, this.ground + 2);
    camera.lookAt(target);
  }
}
