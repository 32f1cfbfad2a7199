// Shows a world: it streams the land, runs the trains, moves the camera, and draws whenever anything has changed.

import { Box3, Mesh, Vector3 } from 'three';

import { Rig } from './cameras/rig';
import { prefersStillness } from './dom';
import { Client, Dropped } from './library/client';
import type { Moment } from './library/ride';
import { type Frame, type Keys, type Part, type Piece, type Vec3, isPlace } from './library/types';
import type { Made } from './maker';
import { Land } from './view/land';
import { Scenery } from './view/scenery';
import { Stage } from './view/stage';
import { Streamer } from './view/streamer';

/** The longest step of one picture, in seconds. */
const LONGEST = 0.25;

export class Theatre {
  readonly stage: Stage;
  readonly scenery: Scenery;
  readonly rig: Rig;
  readonly ride: Client;
  origin: Vec3 = [0, 0, 0];
  /** How fast the trains run, and which the camera is with. */
  pace = 1;
  train = 0;
  isPaused = prefersStillness();
  /** After each picture, with whether more land is on its way. */
  onDrawn: (isBuilding: boolean) => void = () => undefined;

  readonly #builders: Client[];
  readonly #compared = new Land();
  #streamer?: Streamer;
  #moment?: Moment;
  #made?: Made;
  #isRiding = false;
  #isBuilding = false;
  #isStale = true;
  #seconds = 0;
  #ridden = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, module: WebAssembly.Module, isLight: boolean, private readonly fail: (error: unknown) => void) {
    this.stage = new Stage(canvas, context, isLight);
    this.scenery = new Scenery(isLight ? 3 : 8);
    this.ride = new Client(module);
    this.#builders = Array.from({ length: Math.min(Math.max(navigator.hardwareConcurrency - 2, 1), 4) }, () => new Client(module));
    [this.ride, ...this.#builders].forEach((own) => own.warm());
    this.rig = new Rig(this.stage.camera, canvas, this.ride);
    this.stage.scene.add(this.scenery, this.#compared);
    new ResizeObserver(() => (this.stage.resize(), this.touch())).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.touch());
    void this.#run();
  }

  /** Has it draw again. */
  touch(): void {
    this.#isStale = true;
  }

  frame(): Frame {
    const { target, camera } = this.rig;
    return { center: target.clone().add(new Vector3(...this.origin)).toArray(), radius: Math.max(0.7 * camera.position.distanceTo(target), 40) };
  }

  /** A recipe may name its best view in `meta.viewer`. */
  #look({ center, radius }: Frame, keys: Keys): void {
    const [{ eye, target }, origin] = [keys.meta?.viewer ?? {}, new Vector3(...this.origin)];
    const middle = new Vector3(...(isPlace(target) ? target : center)).sub(origin);
    this.rig.look(isPlace(eye) ? new Vector3(...eye).sub(origin) : new Vector3(0.4, 1.05, 2).multiplyScalar(radius).add(middle), middle);
  }

  sketch(piece: Piece, keys: Keys, origin: Vec3, frame?: Frame): void {
    this.#streamer?.stop();
    [this.#streamer, this.#made, this.#moment, this.#isRiding, this.#isBuilding] = [undefined, undefined, undefined, false, true];
    [this.origin, this.stage.isDiorama] = [origin, Boolean(keys.diorama)];
    if (frame) this.#look(frame, keys);
    this.scenery.furnish();
    this.scenery.show([piece]);
    this.touch();
  }

  /** One that `isNew` starts its trains anew. */
  show(made: Made, isNew: boolean, warn: (message: string) => void): void {
    this.#streamer?.stop();
    [this.#streamer, this.#made, this.origin, this.#isRiding, this.stage.isDiorama] = [undefined, made, made.origin, false, Boolean(made.keys.diorama)];
    if (isNew) {
      this.#look(made.summary.frame, made.keys);
      this.#ridden = Math.min(Math.max(Number(made.keys.meta?.viewer?.seconds) || 0, 0), 3600);
    }
    [this.ride, ...this.#builders].forEach((own) => own.use(made.resolved, made.origin));
    this.scenery.furnish(made.summary);
    const ifCurrent = <T>(use: (result: T) => void) => (result: T): void => void (this.#made === made && (use(result), this.touch()));
    this.ride.call('board', this.#ridden % 3600).then(ifCurrent((why) => (why && warn(why), (this.#isRiding = true))), this.fail);
    const show = ifCurrent((pieces: Piece[]) => this.scenery.show(pieces));
    this.#isBuilding = true;
    if (made.keys.diorama) this.#builders[0].call('diorama').then(ifCurrent((piece) => (show([piece]), (this.#isBuilding = false))), this.fail);
    else this.#streamer = new Streamer(this.#builders, this.stage.isLight ? 32 : 64, show, this.fail);
  }

  /** Shows two pieces of land side by side, or with none the world again. */
  compare(parts?: Part[]): void {
    const wasComparing = !this.scenery.visible;
    this.#compared.show(parts?.map((part) => ({ offset: [0, 0, 0], parts: [part], batches: [], isFar: false })) ?? []);
    this.scenery.visible = !parts;
    const side = parts ? new Box3().setFromObject(this.#compared).getSize(new Vector3()).x : 0;
    this.#compared.children.forEach((mesh, n) => mesh instanceof Mesh && mesh.position.setX((n - 0.5) * 1.06 * side));
    if (parts && !wasComparing) this.rig.look(new Vector3(0, 1.3, 1.7).multiplyScalar(side), new Vector3());
    else if (!parts && wasComparing && this.#made) this.#look(this.#made.summary.frame, this.#made.keys);
    this.touch();
  }

  async #step(seconds: number): Promise<void> {
    const [{ stage, rig, scenery }, made, running] = [this, this.#made, this.isPaused ? 0 : seconds];
    this.#seconds += running;
    const isChanging = stage.weather.advance(prefersStillness() ? 60 : seconds);
    if (this.#streamer && this.#isRiding && scenery.visible) {
      const { x, y, z } = stage.camera.position;
      const wasBuilding = this.#isBuilding;
      this.#isBuilding = this.#streamer.follow([x + this.origin[0], Math.abs(y - rig.ground), z + this.origin[2]]);
      this.#isStale ||= wasBuilding !== this.#isBuilding;
    }
    if (!(this.#isStale || isChanging || running > 0 || rig.isLively)) return;
    this.#isStale = false;
    if (this.#isRiding && scenery.visible) {
      const moment = await this.ride.call('advance', running * this.pace);
      if (this.#made !== made) return this.touch();
      this.#ridden += running * this.pace;
      scenery.move((this.#moment = moment));
      await rig.advance(seconds, running, { moment, model: scenery.trains[this.train], index: this.train, hasEdge: stage.isDiorama });
    }
    stage.camera.lookAt(rig.target);
    const isUnder = (rig.mode === 'cab' || rig.mode === 'walk') && this.#moment !== undefined && stage.camera.position.y < rig.ground - 1;
    stage.enclosed += (Number(isUnder) - stage.enclosed) * (running ? 1 - Math.exp(-3 * running) : 1);
    scenery.look(rig.target, stage.camera.position.distanceTo(rig.target), Math.max(stage.weather.now.numbers.lamps, stage.enclosed), this.train);
    stage.draw(rig.target, this.#seconds);
    this.onDrawn((this.#isBuilding || !this.#isRiding) && scenery.visible);
  }

  async #run(): Promise<void> {
    for (let last = performance.now(); ;) {
      const now = await new Promise<number>(requestAnimationFrame);
      await this.#step(Math.min(Math.max(now - last, 0) / 1000, LONGEST)).catch((error) => {
        this.#isRiding = false;
        if (!(error instanceof Dropped)) this.fail(error);
      });
      last = now;
    }
  }
}
