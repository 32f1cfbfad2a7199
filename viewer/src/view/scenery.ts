// All that is drawn of one world.

import { Color, Group, type Vector3 } from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';

import type { Moment } from '../library/ride';
import type { Piece, PlatformView, RouteView, Summary, Vec3 } from '../library/types';
import { type Built, building, canopy } from './buildings';
import { gloom } from './gloom';
import { Instances } from './instances';
import { empty } from './kit';
import { Land } from './land';
import { Lights } from './lights';
import { UNMIRRORED } from './mirror';
import { Motes } from './motes';
import { TrainModel } from './train';
import { stir } from './water';

export const SECTION_COLORS = { open: '#f4efe2', bridge: '#ff9a2e', tunnel: '#5aa9e6' };
/** A platform gets its roof within these metres of the camera's target. */
const ROOFED = 1500;
/** From further than these metres, routes are drawn as lines too. */
const TRACED = 420;

const tracing = new LineMaterial({ vertexColors: true, linewidth: 2.5, depthTest: false, transparent: true });

function trace({ points, sections, length }: RouteView): Line2 {
  const count = points.length / 3;
  const sectionAt = (n: number): keyof typeof SECTION_COLORS =>
    sections.find(({ to }) => to >= (n * length) / (count - 1))?.section ?? 'open';
  const colors = Array.from({ length: count }, (_, n) =>
    new Color(SECTION_COLORS[sectionAt(n)]).toArray(),
  ).flat();
  const line = new Line2(new LineGeometry().setPositions(points).setColors(colors), tracing);
  line.layers.set(UNMIRRORED);
  return line;
}

export class Scenery extends Group {
  readonly instances = new Instances();
  trains: TrainModel[] = [];
  summary?: Summary;
  readonly land = new Land();
  readonly #motes = new Motes();
  readonly #lights: Lights;
  readonly #built = new Group();
  readonly #traces = new Group();
  #bulbs: Vector3[] = [];
  #eaves: Vector3[] = [];
  #rocks: Vec3[] = [];
  #unroofed: PlatformView[] = [];

  constructor(lights: number) {
    super();
    this.#lights = new Lights(lights);
    this.add(this.land, this.instances, this.#lights, this.#built, this.#traces, this.#motes);
  }

  show(pieces: Piece[]): void {
    this.land.show(pieces);
    this.#motes.show(pieces);
    this.#rocks = pieces.flatMap(({ rocks }) => rocks);
    this.instances.show(pieces, this.summary?.buildings ?? []);
  }

  /** Without a summary, only the land is left. */
  furnish(summary?: Summary): void {
    [this.#built, this.#traces].forEach(empty);
    this.summary = summary;
    this.#bulbs = [];
    this.#eaves = [];
    this.#motes.setEaves([]);
    this.#unroofed = summary?.platforms.filter(({ hasCanopy }) => hasCanopy) ?? [];
    this.trains =
      summary?.trains.map((view, n) => Object.assign(new TrainModel(view, n), { visible: false })) ?? [];
    this.trains.forEach((train) => this.#built.add(train));
    summary?.buildings.forEach((own) => this.#raise(building(own)));
    if (summary) this.#built.add(gloom(summary.mouths));
    summary?.routes.forEach((route) => this.#traces.add(trace(route)));
    Object.entries(summary?.models ?? {}).forEach(([name, looks]) => this.instances.models.set(name, looks));
    this.#lights.signal([], []);
  }

  #raise({ group, bulbs, eaves }: Built): void {
    this.#built.add(group);
    this.#bulbs.push(...bulbs);
    this.#eaves.push(...eaves);
    this.#motes.setEaves(this.#eaves);
  }

  move({ trains, blades, signals, doors }: Moment): void {
    for (const { train, cars } of trains)
      Object.assign(this.trains[train.id], { visible: true }).pose(cars, train.flipped);
    this.land.swingBlades(this.summary?.turnouts ?? [], blades);
    this.#lights.signal(this.summary?.signals ?? [], signals);
    this.instances.slideDoors(doors);
  }

  /** For a camera some `distance` from its target. The train of an `index` lights its way. */
  look(target: Vector3, distance: number, lamps: number, index: number): void {
    const near = this.#unroofed.findIndex(
      ({ points: [[x, , z]] }) => Math.hypot(x - target.x, z - target.z) < ROOFED,
    );
    if (near >= 0) this.#raise(canopy(this.#unroofed.splice(near, 1)[0]));
    this.#traces.visible = distance > TRACED;
    this.#lights.shine(this.instances.bulbs, this.#bulbs, target, lamps);
    this.#lights.aim(this.trains[index]?.visible ? this.trains[index].cab : undefined, lamps);
    this.#motes.look(target);
    stir(this.#rocks, target);
  }
}
