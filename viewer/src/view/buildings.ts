// Stations, a shrine and a farmhouse. The library says where they stand, and how deep their footings go.

import { ExtrudeGeometry, type Group, MathUtils, Matrix4, Shape, Vector2, Vector3 } from 'three';

import type { Building, PlatformView } from '../library/types';
import { BOTH, Kit, spread } from './kit';
import * as props from './props';
import { STONE, VERMILION } from './props';
import { type Roof, addRoof, roofHeight } from './roof';

const TIMBER = 0x75513a;
const PLASTER = 0xe9dfc6;
const SLATE = 0x53616b;
const STEEL = 0x6f7a82;

/** With the places of its lights, and those from which rain drips. */
export type Built = { group: Group; bulbs: Vector3[]; eaves: Vector3[] };

/** Timber-framed walls with lit windows, under a roof. Its door faces +z. */
function hall(
  kit: Kit,
  [length, width]: [number, number],
  wall: number,
  looks: { frame: number; tiles: number; pitch: number; flare: number },
): void {
  const roof: Roof = {
    length: length + 1.5,
    half: width / 2 + 1,
    heights: [wall - 0.05, wall + looks.pitch * (width / 2 + 1)],
    color: looks.tiles,
    flare: looks.flare,
  };
  const gable = Array.from({ length: 9 }, (_, n) => (n / 8 - 0.5) * width).map(
    (z) => new Vector2(z, roofHeight(roof, 0, z) - 0.08),
  );
  const outline = new Shape([new Vector2(width / 2, 0), new Vector2(-width / 2, 0), ...gable]);
  kit.add(
    new ExtrudeGeometry(outline, { depth: length, bevelEnabled: false })
      .translate(0, 0, -length / 2)
      .rotateY(Math.PI / 2),
    PLASTER,
  );
  kit
    .box([length + 0.08, 0.75, width + 0.08], [0, 0.38, 0], looks.frame)
    .box([length + 0.14, 0.16, width + 0.14], [0, wall - 0.25, 0], looks.frame);
  const bays = 2 * Math.round(length / 3.4) + 1;
  for (const side of BOTH) {
    const [z, bay] = [(side * width) / 2, length / bays];
    for (const x of spread(bays + 1, length + bay))
      kit.box([0.17, wall + 0.2, 0.17], [x, wall / 2 + 0.1, z], looks.frame);
    for (const x of spread(bays, length)) {
      const [low, high] = [Math.abs(x) < 0.01 ? 0.1 : 0.95, wall - 0.5];
      kit
        .light([bay - 0.42, high - low, 0.1], [x, (low + high) / 2, z])
        .box([bay - 0.3, 0.05, 0.14], [x, high - 0.35, z], looks.frame);
      for (const bar of spread(3, (bay - 0.42) * 1.5))
        kit.box([0.05, high - low, 0.14], [x + bar, (low + high) / 2, z], looks.frame);
    }
    const x = (side * length) / 2;
    kit
      .light([0.1, 0.8, width * 0.34], [x, 1.45, 0])
      .box([0.15, roof.heights[1] - 0.15, 0.12], [x, roof.heights[1] / 2, 0], looks.frame);
  }
  addRoof(kit, roof);
}

/** Courses of stone, from the floor down past the lowest ground. */
function footing(kit: Kit, [length, width]: [number, number], depth: number): void {
  for (let course = 0; course * 0.45 < depth + 0.6; course++) {
    kit.box(
      [length + 0.1 * course, 0.42, width + 0.1 * course],
      [0, -0.2 - 0.45 * course, 0],
      course % 2 ? 0x77736a : STONE,
    );
  }
}

const TIMETABLE = ['Departures', '6:12   7:48', '9:30  12:05', '15:20  17:42'];

/** Each builds on a floor of some length and width, and returns the places of its lights. */
const KINDS: Record<string, (kit: Kit, size: [number, number]) => Vector3[]> = {
  station(kit, [length, width]) {
    const end = length / 2;
    // The hall stands back from a forecourt.
    const wall = width / 2 - 1;
    props.vendingMachine(kit, [end - 0.9, wall + 0.4]);
    props.bench(kit, [end - 2.3, wall + 0.4]);
    props.bicycle(kit, [1.9 - end, wall + 0.6]);
    props.postBox(kit, [0.4 - end, wall + 0.65]);
    for (const side of BOTH) props.flowerPot(kit, [0.75 * side, wall + 0.6], side < 0 ? 0xe8688a : 0xf2c53d);
    kit.attach(props.sign(TIMETABLE, [0.7, 0.8], new Matrix4().makeTranslation(1.3 - end, 1.6, wall + 0.12)));
    kit.frame.makeTranslation(0, 0, -0.4);
    hall(kit, [length - 0.8, width - 1.2], 2.7, { frame: TIMBER, tiles: SLATE, pitch: 0.6, flare: 0.3 });
    return [new Vector3(0, 2.2, width / 2 + 0.5)];
  },
  farmhouse(kit, [length, width]) {
    const end = length / 2;
    const wall = width / 2 - 0.65;
    const looks = { frame: 0x5c4330, tiles: 0x7a5a40, pitch: 0.85, flare: 0.1 };
    hall(kit, [length - 0.7, width - 1.3], 2.3, looks);
    kit.box([1.4, 0.2, 0.5], [0, 0.1, wall + 0.3], STONE);
    props.firewood(kit, [1.1 - end, wall + 0.35]);
    props.broom(kit, [1.05, wall + 0.32]);
    props.bucket(kit, [1.45, wall + 0.35]);
    props.flowerPot(kit, [end - 0.7, wall + 0.38], 0xd9534f);
    return [new Vector3(0, 1.8, width / 2 + 0.7)];
  },
  shrine(kit, [length, width]) {
    const gate = width / 2 - 0.25;
    props.torii(kit, [0, gate]);
    const bulbs = BOTH.map((side) => props.lantern(kit, [side * (length / 2 - 0.35), gate - 0.2]));
    kit.frame.makeTranslation(0, 0.25, -0.2 * width);
    kit.box([0.62 * length, 0.3, 0.55 * width], [0, -0.1, 0], STONE);
    const looks = { frame: VERMILION, tiles: 0x4f8f7c, pitch: 0.75, flare: 0.5 };
    hall(kit, [0.5 * length, 0.4 * width], 1.9, looks);
    return bulbs.slice(0, 1);
  },
};

export function building({ kind, at, size, rotation, depth }: Building): Built {
  const kit = new Kit();
  footing(kit, size, depth);
  const bulbs = (Object.hasOwn(KINDS, kind) ? KINDS[kind] : KINDS.farmhouse)(kit, size);
  const group = kit.finish();
  group.position.set(at[0], at[1] + 0.12, at[2]);
  group.rotation.y = MathUtils.degToRad(rotation);
  group.updateMatrix();
  const placed = (all: Vector3[]): Vector3[] => all.map((own) => own.applyMatrix4(group.matrix));
  return { group, bulbs: placed(bulbs), eaves: placed(kit.eaves) };
}

/** A roof on posts, bay by bay along a platform. Underground, the posts carry only the lights and the signs. */
export function canopy({ name, width, points, isModern, isUnderground }: PlatformView): Built {
  const kit = new Kit();
  const bulbs: Vector3[] = [];
  const [first, half] = [new Vector3(...points[0]), Math.min(width / 2, 5)];
  const frame = isModern ? STEEL : TIMBER;
  const post = isModern || isUnderground ? 2.8 : 2.7 + 0.45 * half;
  for (let n = 1; n < points.length; n++) {
    const [from, to] = [points[n - 1], points[n]].map((at) => new Vector3(...at).sub(first));
    const [length, middle] = [from.distanceTo(to), from.clone().lerp(to, 0.5)];
    kit.frame.makeRotationY(Math.atan2(from.z - to.z, to.x - from.x)).setPosition(middle);
    if (isUnderground) kit.light([0.8 * length, 0.06, 0.3], [0, 2.55, 0], 0xf2f6ff);
    else if (isModern) kit.box([length + 0.05, 0.18, 2 * half], [0, 2.85, 0], 0xd5d9dc);
    else addRoof(kit, { length: length + 0.15, half, heights: [2.75, 2.75 + 0.5 * half], color: SLATE });
    for (const x of spread(2, length)) {
      kit.box([0.16, post, 0.16], [x, post / 2, 0], frame).box([0.12, 0.14, 1.7 * half], [x, 2.66, 0], frame);
    }
    kit.light([0.7, 0.08, 0.2], [0, 2.55, 0], 0xffe2b0).box([length, 0.14, 0.14], [0, 2.66, 0], frame);
    if (n % 2 === 0) continue;
    props.bench(kit, [0, 0]);
    bulbs.push(new Vector3(0, 2.2, 0).add(middle).add(first));
    for (const turn of name && n % 4 === 1 ? [0, Math.PI] : []) {
      const onPost = new Matrix4().makeTranslation(length / 4, 2.05, 0.12 * Math.cos(turn));
      const place = kit.frame.clone().multiply(onPost).multiply(new Matrix4().makeRotationY(turn));
      kit.attach(props.sign([name], [1.8, 0.45], place));
    }
  }
  const group = kit.finish();
  group.position.copy(first);
  return { group, bulbs, eaves: kit.eaves.map((own) => own.add(first)) };
}
