// Shows a world: it streams the land, runs the trains, moves the camera, and draws whenever anything has changed.

import { signal } from '@preact/signals';
import type { Event } from 'cutfill';
import { Box3, Matrix4, Plane, Raycaster, Vector2, Vector3 } from 'three';

import { Rig } from './cameras/rig';
import { prefersStillness } from './host';
import { Client, Dropped } from './library/client';
import {
  type Frame,
  type Keys,
  type Part,
  type Piece,
  type Sight,
  type Vec3,
  isPlace,
} from './library/types';
import type { Made } from './maker';
import { Land } from './view/land';
import { Scenery } from './view/scenery';
import { Stage } from './view/stage';
import { Streamer } from './view/streamer';
import type { SkyName } from './view/weather';

/** In seconds: the longest step of one picture, and the most that the trains have run when a world is shown. */
const LONGEST_STEP = 0.25;
const LONGEST_RUN = 3600;
/** From a frame's middle to the first eye, in its radii. */
const FIRST_ARM = new Vector3(0.4, 1.05, 2);

/** Why a train has stopped. Any other event of its own clears that. */
const HALTS: Partial<Record<Event['kind'], string>> = {
  held: 'stands at a red signal.',
  waiting: 'waits for another train.',
  struck:
    'has been stopped dead by a turnout that is set against it, another train, or the end of the track.',
};

export class Theatre {
  readonly stage: Stage;
  readonly scenery: Scenery;
  readonly rig: Rig;
  readonly ride: Client;
  origin: Vec3 = [0, 0, 0];

  readonly sky = signal<SkyName>('day');
  /** How fast the trains run, and which the camera is with. */
  readonly pace = signal(1);
  readonly train = signal(0);
  readonly isPaused = signal(prefersStillness());
  /** A 0 or a 1 for each turnout. As text, it only counts as changed when one has moved. */
  readonly reversed = signal('');
  /** Why a train stands or a turnout did not move, and why the trains cannot run at all. */
  readonly news = signal('');
  readonly warning = signal<string>();
  /** It goes up with each picture in which the camera has moved. */
  readonly moves = signal(0);
  onDrawn = (): void => undefined;
  onMoved = (): void => undefined;

  readonly #builders: Client[];
  readonly #compared = new Land();
  readonly #lastView = new Matrix4();
  #streamer?: Streamer;
  #made?: Made;
  #isRiding = false;
  #isBuilding = false;
  #isStale = true;
  #seconds = 0;
  #ridden = 0;
  /** Where the camera looked when the water's level was last asked for. */
  #waterAskedAt?: Vector3;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    module: WebAssembly.Module,
    isLight: boolean,
    private readonly fail: (error: unknown) => void,
  ) {
    this.stage = new Stage(canvas, context, isLight);
    this.scenery = new Scenery(isLight ? 3 : 8);
    this.ride = new Client(module);
    this.#builders = Array.from(
      { length: Math.min(Math.max(navigator.hardwareConcurrency - 2, 1), 4) },
      () => new Client(module),
    );
    for (const client of [this.ride, ...this.#builders]) client.warm();
    this.rig = new Rig(this.stage.camera, canvas, this.ride);
    this.rig.onMoved = () => {
      this.touch();
      this.onMoved();
    };
    this.stage.scene.add(this.scenery, this.#compared);
    new ResizeObserver(() => {
      this.stage.resize();
      this.#lastView.identity();
      this.touch();
    }).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.touch());
    canvas.addEventListener('keydown', ({ code }) => code === 'Space' && this.togglePause());
    void this.#run();
  }

  /** The share of the land that has been built, or undefined if all of it has. */
  get built(): number | undefined {
    const isAtWork = (this.#isBuilding || !this.#isRiding) && this.scenery.visible;
    return isAtWork ? (this.#streamer?.share ?? 0) : undefined;
  }

  /** Has it draw again. */
  touch(): void {
    this.#isStale = true;
  }

  setSky(name: SkyName, atOnce = false): void {
    this.sky.value = name;
    this.stage.weather.set(name);
    if (atOnce) this.stage.weather.advance(600);
    this.touch();
  }

  setTrain(index: number): void {
    this.train.value = index;
    this.rig.set(this.rig.mode.value);
    this.touch();
  }

  togglePause(): void {
    this.isPaused.value = !this.isPaused.value;
    this.touch();
  }

  async throwTurnout(index: number): Promise<void> {
    this.news.value = (await this.ride.call('throwTurnout', index)) ?? '';
    this.touch();
  }

  frame(): Frame {
    const { target, camera } = this.rig;
    const center = target
      .clone()
      .add(new Vector3(...this.origin))
      .toArray();
    return { center, radius: Math.max(0.7 * camera.position.distanceTo(target), 40) };
  }

  /** The eye and its target in the world's own space, as the address holds them. A comparison has none. */
  view(): number[] | undefined {
    const { camera, target } = this.rig;
    if (!this.scenery.visible) return undefined;
    return [camera.position, target].flatMap((own) =>
      own.toArray().map((at, axis) => at + this.origin[axis]),
    );
  }

  setView(view: number[]): void {
    const [eye, target] = [0, 3].map((first) =>
      new Vector3().fromArray(view, first).sub(new Vector3(...this.origin)),
    );
    this.rig.look(eye, target, true);
  }

  /** Goes to a named view, or without one shows the whole. */
  async visit(sight?: Sight): Promise<void> {
    const made = this.#made;
    if (!made) return;
    this.rig.set(sight?.isOnFoot ? 'walk' : 'orbit');
    if (!sight) return this.#look(made.summary.frame, made.keys);
    const target = new Vector3(...sight.target);
    const eye =
      sight.eye ?? (await this.ride.call('vantage', sight.target, [], sight.distance, sight.bearing));
    this.rig.look(
      eye ? new Vector3(...eye) : FIRST_ARM.clone().setLength(sight.distance).add(target),
      target,
      sight.isOnFoot,
    );
  }

  /** Looks at the world's x and z, from about so many metres away. */
  async goTo(x: number, z: number, distance: number): Promise<void> {
    const place: [number, number] = [x - this.origin[0], z - this.origin[2]];
    const [y] = await this.ride.call('ground', [place]);
    const target = new Vector3(place[0], y, place[1]);
    this.rig.set('orbit');
    this.rig.look(FIRST_ARM.clone().setLength(distance).add(target), target);
  }

  /** The style that puts an element over a point of the scene. */
  onScreen(at: Vector3): { translate: string; display?: string } {
    const { x, y, z } = at.clone().project(this.stage.camera);
    const translate = `${((x + 1) * this.canvas.clientWidth) / 2}px ${((1 - y) * this.canvas.clientHeight) / 2}px`;
    return { translate, display: Math.abs(z) > 1 ? 'none' : undefined };
  }

  /** Where the ray through a point of the page meets a level plane. */
  levelUnder(clientX: number, clientY: number, height: number): Vector3 | undefined {
    return (
      this.#rayAt(clientX, clientY).ray.intersectPlane(
        new Plane(new Vector3(0, 1, 0), -height),
        new Vector3(),
      ) ?? undefined
    );
  }

  groundUnder(clientX: number, clientY: number): Vector3 | undefined {
    return (
      this.#rayAt(clientX, clientY).intersectObject(this.scenery.land)[0]?.point ??
      this.levelUnder(clientX, clientY, this.rig.target.y)
    );
  }

  sketch(piece: Piece, keys: Keys, origin: Vec3, frame?: Frame): void {
    this.#begin(undefined, keys, origin);
    if (frame) this.#look(frame, keys);
    this.scenery.furnish();
    this.scenery.show([piece]);
  }

  /** One that `isNew` starts its trains anew. */
  show(made: Made, isNew: boolean): void {
    this.#begin(made, made.keys, made.origin);
    if (isNew) {
      this.#look(made.summary.frame, made.keys);
      this.#ridden = Math.min(Math.max(Number(made.keys.meta?.viewer?.seconds) || 0, 0), LONGEST_RUN);
    }
    if (this.train.value >= made.summary.trains.length) this.train.value = 0;
    for (const client of [this.ride, ...this.#builders]) client.use(made.resolved, made.origin);
    this.scenery.furnish(made.summary);
    this.#start(made).catch((error) => error instanceof Dropped || this.fail(error));
  }

  /** Shows two pieces of land side by side, or with none the world again. */
  compare(parts?: Part[]): void {
    const wasComparing = !this.scenery.visible;
    this.#compared.show(
      parts?.map((part) => ({ offset: [0, 0, 0], parts: [part], batches: [], rocks: [], isFar: false })) ??
        [],
    );
    this.scenery.visible = !parts;
    const side = parts ? new Box3().setFromObject(this.#compared).getSize(new Vector3()).x : 0;
    this.#compared.children.forEach((mesh, n) => mesh.position.setX((n - 0.5) * 1.06 * side));
    if (parts && !wasComparing) this.rig.look(new Vector3(0, 1.3, 1.7).multiplyScalar(side), new Vector3());
    else if (!parts && wasComparing && this.#made) this.#look(this.#made.summary.frame, this.#made.keys);
    this.touch();
  }

  #rayAt(clientX: number, clientY: number): Raycaster {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.stage.camera,
    );
    return caster;
  }

  /** A recipe may name its best view in `meta.viewer`. */
  #look({ center, radius }: Frame, keys: Keys): void {
    const { eye, target } = keys.meta?.viewer ?? {};
    const origin = new Vector3(...this.origin);
    const middle = new Vector3(...(isPlace(target) ? target : center)).sub(origin);
    this.rig.look(
      isPlace(eye) ? new Vector3(...eye).sub(origin) : FIRST_ARM.clone().multiplyScalar(radius).add(middle),
      middle,
    );
  }

  #begin(made: Made | undefined, keys: Keys, origin: Vec3): void {
    this.#streamer?.stop();
    this.#streamer = undefined;
    this.#waterAskedAt = undefined;
    this.#made = made;
    this.#isRiding = false;
    this.#isBuilding = true;
    this.origin = origin;
    this.stage.isDiorama = Boolean(keys.diorama);
    this.news.value = '';
    this.touch();
  }

  async #start(made: Made): Promise<void> {
    const show = (pieces: Piece[]): void => {
      if (this.#made === made) this.scenery.show(pieces);
      this.touch();
    };
    const diorama = made.keys.diorama && this.#builders[0].call('diorama');
    if (!diorama)
      this.#streamer = new Streamer(this.#builders, this.stage.isLight ? 32 : 64, show, this.fail);
    const [warning, piece] = await Promise.all([
      this.ride.call('board', this.#ridden % LONGEST_RUN, made.summary.buildings),
      diorama,
    ]);
    if (this.#made !== made) return;
    this.warning.value = warning;
    this.#isRiding = true;
    this.#isBuilding = !piece;
    if (piece) show([piece]);
    this.touch();
  }

  #stream(): void {
    if (!this.#streamer || !this.#isRiding || !this.scenery.visible) return;
    const { x, y, z } = this.stage.camera.position;
    const wasBuilding = this.#isBuilding;
    this.#isBuilding = this.#streamer.follow([
      x + this.origin[0],
      Math.abs(y - this.rig.ground),
      z + this.origin[2],
    ]);
    if (wasBuilding !== this.#isBuilding) this.touch();
    // The progress goes on between pictures.
    else if (wasBuilding) this.onDrawn();
  }

  /** Runs the trains and moves the camera. It returns false if another world has come meanwhile. */
  async #advance(seconds: number, running: number): Promise<boolean> {
    const { rig, scenery, stage } = this;
    const made = this.#made;
    const moment = await this.ride.call('advance', running * this.pace.value);
    if (this.#made !== made) return false;
    this.#ridden += running * this.pace.value;
    this.reversed.value = moment.reversed.map(Number).join('');
    for (const { train, kind } of moment.events.filter((event) => event.train === this.train.value)) {
      this.news.value = HALTS[kind] ? `${made?.summary.trains[train].name} ${HALTS[kind]}` : '';
    }
    scenery.move(moment);
    await rig.advance(seconds, {
      moment,
      model: scenery.trains[this.train.value],
      index: this.train.value,
      hasEdge: stage.isDiorama,
    });

    const reach = Math.max(rig.camera.position.distanceTo(rig.target), 40);
    if (!this.#waterAskedAt || this.#waterAskedAt.distanceTo(rig.target) > reach / 4) {
      this.#waterAskedAt = rig.target.clone();
      stage.mirror.level = await this.ride.call('waterNear', rig.target.toArray(), reach);
    }
    return true;
  }

  async #step(seconds: number): Promise<void> {
    const { stage, rig, scenery } = this;
    const running = this.isPaused.value ? 0 : seconds;
    this.#seconds += running;
    const isChanging = stage.weather.advance(prefersStillness() ? 60 : seconds);
    this.#stream();
    if (!(this.#isStale || isChanging || running > 0 || rig.isLively)) return;
    this.#isStale = false;
    if (this.#isRiding && scenery.visible && !(await this.#advance(seconds, running))) return this.touch();

    const { camera } = stage;
    camera.lookAt(rig.target);
    const isUnder =
      ['cab', 'walk'].includes(rig.mode.value) && this.#isRiding && camera.position.y < rig.ground - 1;
    stage.enclosed += (Number(isUnder) - stage.enclosed) * (running ? 1 - Math.exp(-3 * running) : 1);
    scenery.look(
      rig.target,
      camera.position.distanceTo(rig.target),
      Math.max(stage.weather.now.numbers.lamps, stage.enclosed),
      this.train.value,
    );
    stage.draw(rig.target, this.#seconds, running > 0);
    if (!this.#lastView.equals(camera.matrixWorld)) this.moves.value++;
    this.#lastView.copy(camera.matrixWorld);
    this.onDrawn();
  }

  async #run(): Promise<void> {
    let last = performance.now();
    for (;;) {
      const now = await new Promise<number>(requestAnimationFrame);
      if (this.stage.backlog.isFull) continue;
      await this.#step(Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP)).catch((error) => {
        this.#isRiding = false;
        if (!(error instanceof Dropped)) this.fail(error);
      });
      last = now;
    }
  }
}
