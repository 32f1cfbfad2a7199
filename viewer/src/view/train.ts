// A train's looks. Every pose and door comes from the library's simulation.

import type { Car, Pose } from 'cutfill';
import {
  BoxGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  SphereGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';

import type { TrainView, Vec3 } from '../library/types';
import { BOTH, Kit, spread } from './kit';
import { RED } from './lights';
import { paint } from './materials';

const [CREAM, ROOF, IRON] = [0xf1e6c8, 0x70767a, 0x24272a];
const LIVERIES = [0xb52d1e, 0x1f6f8b, 0x2f7d4f];
/** The width of a door's leaf, in metres. */
const LEAF = 0.55;
/** The most cars that are drawn. */
const MOST_CARS = 200;
/** Brighter than white, so that they bloom. */
const BEAMS = { head: new MeshBasicMaterial(), tail: new MeshBasicMaterial() };
BEAMS.head.color.setRGB(9, 7.5, 4.5);
BEAMS.tail.color.copy(RED);

/** One car of a train, with its length over the couplings. */
type CarView = TrainView & { spacing: number };

/** A car's measures, from the rails' top. */
function measures({ spacing, width, heights: [rails, top] }: CarView) {
  const [length, height] = [Math.max(spacing - 0.5, 0.8 * spacing), Math.max(top - rails, 1.5)];
  const [floor, eaves] = [0.24 * height, 0.9 * height];
  const doors = spread(Math.max(2, Math.round(length / 5.5)), length * (length < 12 ? 1.24 : 0.86));
  return {
    length,
    width,
    height,
    floor,
    eaves,
    doors,
    sill: floor + 0.45 * (eaves - floor),
    lintel: floor + 0.84 * (eaves - floor),
  };
}

/** A window in a dark frame, which sets it off from the wall when it is lit. */
function pane(kit: Kit, size: Vec3, middle: Vec3, color?: number): void {
  const thickness = Math.min(...size);
  const frame = size.map((side) => (side === thickness ? side - 0.02 : side + 0.1)) as Vec3;
  kit.box(frame, middle, IRON);
  kit.light(size, middle, color);
}

function body(view: CarView, livery: number): Group {
  const [{ length, width, height, floor, eaves, doors, sill, lintel }, kit] = [
    measures(view),
    new Kit(paint),
  ];
  const shell = (grow: number, from: number, to: number, round: number, color: number): Kit =>
    kit.add(
      new RoundedBoxGeometry(width + grow, to - from, length + grow, 3, round).translate(
        0,
        (from + to) / 2,
        0,
      ),
      color,
    );
  shell(0, floor, eaves + 0.1, 0.2, CREAM);
  shell(0.04, floor - 0.08, sill - 0.1, 0.2, livery);
  shell(-0.1, eaves - 0.3, height, 0.3, ROOF);
  kit
    .box([0.75 * width, 0.4 * floor, 0.3 * length], [0, 0.7 * floor, 0], IRON)
    .box([0.3, 0.2, view.spacing], [0, floor, 0], IRON);
  for (const z of spread(Math.ceil(length / 3), 0.8 * length))
    kit.box([0.36 * width, 0.14, 0.7], [0, height + 0.04, z], 0x8d9396);
  const walls = [-length / 2 - 0.3, ...doors, length / 2 + 0.3];
  for (const side of BOTH) {
    const x = (side * width) / 2;
    walls.slice(1).forEach((to, n) => {
      const span = to - walls[n] - 2 * LEAF - 0.3;
      const count = Math.round(span / 1.15);
      for (const z of spread(count, span))
        pane(
          kit,
          [0.04, lintel - sill, span / count - 0.24],
          [x, (sill + lintel) / 2, (to + walls[n]) / 2 + z],
        );
    });
    for (const z of doors)
      kit.light([0.06, lintel - floor - 0.1, 2 * LEAF - 0.04], [x, (floor + lintel) / 2 + 0.05, z]);
    for (const across of BOTH)
      pane(
        kit,
        [0.32 * width, lintel - sill, 0.04],
        [across * 0.19 * width, (sill + lintel) / 2, (side * length) / 2],
        0xc9a878,
      );
    kit.box([0.8 * width, 0.45 * floor, 0.1], [0, 0.62 * floor, side * (length / 2 - 0.12)], IRON);
  }
  return kit.finish();
}

/** The leaves of one side that slide one way. */
function leaves(view: CarView, livery: number, side: number, way: number): Group {
  const [{ width, floor, doors, sill, lintel }, kit] = [measures(view), new Kit(paint)];
  for (const z of doors.map((own) => own + (way * LEAF) / 2)) {
    const x = side * (width / 2 + 0.04);
    kit
      .box([0.04, lintel - sill + 0.2, LEAF - 0.02], [x, (sill + lintel) / 2, z], CREAM)
      .box([0.04, sill - floor - 0.12, LEAF - 0.02], [x, (floor + sill) / 2 - 0.04, z], livery);
    pane(kit, [0.08, lintel - sill - 0.15, LEAF - 0.24], [x, (sill + lintel) / 2, z]);
  }
  return kit.finish();
}

function bogie(view: CarView): Group {
  const [radius, kit] = [0.46 * measures(view).floor, new Kit()];
  for (const side of BOTH) {
    kit.add(new BoxGeometry(0.12, 0.5 * radius, 6.2 * radius).translate(side * 0.92, 1.1 * radius, 0), IRON);
    for (const end of BOTH)
      kit.add(
        new CylinderGeometry(radius, radius, 0.13, 14)
          .rotateZ(Math.PI / 2)
          .translate(side * 0.75, radius, end * 2.2 * radius),
        0x4a4642,
      );
  }
  return kit.box([1.8, 0.7 * radius, 0.6], [0, 1.5 * radius, 0], IRON).finish();
}

export class TrainModel extends Group {
  /** Just before the driver's window, facing the way that the train runs. */
  readonly cab = new Group();
  readonly #cars: { body: Group; bogies: Group[]; leaves: Group[] }[];
  readonly #lamps: Mesh[][];

  constructor(
    readonly view: TrainView,
    index: number,
  ) {
    super();
    const livery = LIVERIES[index % LIVERIES.length];
    const shapesOf = (own: CarView) => ({
      body: body(own, livery),
      bogie: bogie(own),
      leaves: BOTH.flatMap((side) => BOTH.map((way) => leaves(own, livery, side, way))),
    });
    const byLength = new Map(
      [...new Set(view.lengths)].map((spacing) => [spacing, shapesOf({ ...view, spacing })]),
    );
    this.#cars = view.lengths.slice(0, MOST_CARS).map((spacing) => {
      const shapes = byLength.get(spacing) as ReturnType<typeof shapesOf>;
      const car = {
        body: shapes.body.clone(),
        bogies: BOTH.map(() => shapes.bogie.clone()),
        leaves: shapes.leaves.map((own) => own.clone()),
      };
      this.add(car.body.add(...car.leaves), ...car.bogies);
      return car;
    });
    this.#lamps = BOTH.map((end) =>
      BOTH.map((side) => {
        const { length, width, floor } = this.#endCar(end > 0);
        const lamp = new Mesh(new SphereGeometry(0.11, 10, 6), BEAMS.head);
        lamp.position.set(side * 0.3 * width, floor + 0.45, (end * length) / 2);
        this.#cars.at(end < 0 ? 0 : -1)?.body.add(lamp);
        return lamp;
      }),
    );
  }

  #endCar(isLast: boolean): ReturnType<typeof measures> {
    return measures({ ...this.view, spacing: this.view.lengths.at(isLast ? -1 : 0) as number });
  }

  pose(cars: Car[], isFlipped: boolean): void {
    const place = (object: Object3D, { position, rotation }: Pose): void => {
      object.position.fromArray(position);
      object.quaternion.fromArray(rotation);
      object.translateY(this.view.heights[0]);
    };
    this.#cars.forEach(({ body: own, bogies, leaves: all }, n) => {
      const car = cars[n];
      [car.body, car.frontBogie, car.rearBogie].forEach((pose, part) => place([own, ...bogies][part], pose));
      all.forEach((leaf, k) => (leaf.position.z = BOTH[k % 2] * (LEAF - 0.05) * car.doors[k >> 1]));
    });
    this.#lamps.forEach((pair, end) =>
      pair.forEach((lamp) => (lamp.material = end === Number(isFlipped) ? BEAMS.head : BEAMS.tail)),
    );
    const { length, sill } = this.#endCar(isFlipped);
    this.#cars.at(isFlipped ? -1 : 0)?.body.add(this.cab);
    this.cab.position.set(0, sill + 0.45, (isFlipped ? 1 : -1) * (length / 2 + 0.15));
    this.cab.rotation.y = isFlipped ? Math.PI : 0;
    this.cab.updateWorldMatrix(true, false);
  }
}
