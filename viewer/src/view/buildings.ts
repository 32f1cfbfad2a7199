// Stations, a shrine and a farmhouse. The library says where they stand, and how deep their footings go.

import {
  BoxGeometry,
  CanvasTexture,
  ConeGeometry,
  ExtrudeGeometry,
  type Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Shape,
  Vector2,
  Vector3,
} from 'three';

import type { Building, PlatformView, Vec3 } from '../library/types';
import { BOTH, Kit, spread } from './kit';
import { type Roof, addRoof, roofHeight } from './roof';

const [TIMBER, PLASTER, STONE, SLATE, VERMILION] = [0x75513a, 0xe9dfc6, 0x8b877c, 0x53616b, 0xc8401f];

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

function lantern(kit: Kit, [x, y, z]: Vec3): Vector3 {
  kit
    .post(0.11, 0.8, [x, y, z], STONE)
    .box([0.42, 0.08, 0.42], [x, y + 0.82, z], STONE)
    .light([0.26, 0.26, 0.26], [x, y + 0.99, z]);
  kit.add(new ConeGeometry(0.42, 0.3, 4).rotateY(Math.PI / 4).translate(x, y + 1.27, z), STONE);
  return new Vector3(x, y + 1.5, z + 0.4);
}

const KINDS: Record<string, (kit: Kit, size: [number, number]) => Vector3[]> = {
  station(kit, [length, width]) {
    hall(kit, [length - 0.8, width - 0.8], 2.7, { frame: TIMBER, tiles: SLATE, pitch: 0.6, flare: 0.3 });
    kit
      .box([1.7, 0.08, 0.4], [length / 4, 0.45, width / 2 - 0.1], 0x8a6238)
      .post(0.2, 1.2, [-length / 2 + 0.2, 0, width / 2], VERMILION);
    return [new Vector3(0, 2.2, width / 2 + 0.9)];
  },
  farmhouse(kit, [length, width]) {
    hall(kit, [length - 0.7, width - 1.3], 2.3, {
      frame: 0x5c4330,
      tiles: 0x7a5a40,
      pitch: 0.85,
      flare: 0.1,
    });
    kit.box([length - 0.7, 0.12, 0.7], [0, 0.3, width / 2 - 0.35], 0x8a6238);
    return [new Vector3(0, 1.8, width / 2 + 0.7)];
  },
  shrine(kit, [length, width]) {
    const gate = width / 2 - 0.25;
    for (const side of BOTH) {
      kit.post(0.12, 2.5, [side * 0.9, 0, gate], VERMILION);
      // The top beam's ends sweep upward.
      kit.add(
        new BoxGeometry(1.5, 0.16, 0.3)
          .translate(side * 0.72, 0, 0)
          .rotateZ(side * 0.09)
          .translate(0, 2.58, gate),
        0x24211f,
      );
    }
    kit.box([2.4, 0.15, 0.16], [0, 2, gate], VERMILION).box([2.6, 0.15, 0.22], [0, 2.45, gate], VERMILION);
    const bulbs = BOTH.map((side) => lantern(kit, [side * (length / 2 - 0.35), 0, gate - 0.2]));
    kit.frame.makeTranslation(0, 0.25, -0.2 * width);
    kit.box([0.62 * length, 0.3, 0.55 * width], [0, -0.1, 0], STONE);
    hall(kit, [0.5 * length, 0.4 * width], 1.9, {
      frame: VERMILION,
      tiles: 0x4f8f7c,
      pitch: 0.75,
      flare: 0.5,
    });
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

/** A station's name, on both faces of a board. */
function sign(name: string): Mesh[] {
  const context = Object.assign(document.createElement('canvas'), { width: 384, height: 96 }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: '#f3eddc' }).fillRect(0, 0, 384, 96);
  Object.assign(context, {
    fillStyle: '#22303a',
    font: '600 56px system-ui, sans-serif',
    textAlign: 'center',
  }).fillText(name.slice(0, 40), 192, 66, 360);
  const map = Object.assign(new CanvasTexture(context.canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  const material = new MeshStandardMaterial({ map, emissiveMap: map, emissive: 0x444444 });
  const dispose = (): void => [map, material].forEach((own) => own.dispose());
  return BOTH.map((side) =>
    Object.assign(
      new Mesh(
        new PlaneGeometry(1.8, 0.45).translate(0, 2.05, 0.12).rotateY(side < 0 ? Math.PI : 0),
        material,
      ),
      { userData: { dispose } },
    ),
  );
}

/** A roof on posts, bay by bay along a platform. */
export function canopy({ name, width, points, isModern }: PlatformView): Built {
  const [kit, bulbs, signs] = [new Kit(), [] as Vector3[], [] as Mesh[]];
  const [first, half] = [new Vector3(...points[0]), Math.min(width / 2, 5)];
  const frame = isModern ? STEEL : TIMBER;
  const post = isModern ? 2.8 : 2.7 + 0.45 * half;
  for (let n = 1; n < points.length; n++) {
    const [from, to] = [points[n - 1], points[n]].map((at) => new Vector3(...at).sub(first));
    const [length, middle] = [from.distanceTo(to), from.clone().lerp(to, 0.5)];
    kit.frame.makeRotationY(Math.atan2(from.z - to.z, to.x - from.x)).setPosition(middle);
    if (isModern) kit.box([length + 0.05, 0.18, 2 * half], [0, 2.85, 0], 0xd5d9dc);
    else addRoof(kit, { length: length + 0.15, half, heights: [2.75, 2.75 + 0.5 * half], color: SLATE });
    for (const x of spread(2, length)) {
      kit.box([0.16, post, 0.16], [x, post / 2, 0], frame).box([0.12, 0.14, 1.7 * half], [x, 2.66, 0], frame);
    }
    kit.light([0.7, 0.08, 0.2], [0, 2.55, 0], 0xffe2b0).box([length, 0.14, 0.14], [0, 2.66, 0], frame);
    if (n % 2)
      kit.box([1.6, 0.07, 0.45], [0, 0.45, 0], 0x8a6238).box([1.2, 0.42, 0.25], [0, 0.21, 0], TIMBER);
    for (const board of name && n % 4 === 1 ? sign(name) : []) {
      board.geometry.translate(length / 4, 0, 0).applyMatrix4(kit.frame);
      signs.push(board);
    }
    if (n % 2)
      bulbs.push(
        middle
          .clone()
          .add(first)
          .setY(middle.y + first.y + 2.2),
      );
  }
  const group = kit.finish();
  signs.forEach((own) => group.add(own));
  group.position.copy(first);
  return { group, bulbs, eaves: kit.eaves.map((own) => own.add(first)) };
}
