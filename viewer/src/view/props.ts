// The small things that give buildings their scale. Each stands on the floor at an x and a z, and faces +z.

import {
  CanvasTexture,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  type Matrix4,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  TorusGeometry,
  Vector3,
} from 'three';

import type { Vec3 } from '../library/types';
import { BOTH, type Kit, spread } from './kit';

type Spot = [x: number, z: number];

export const STONE = 0x8b877c;
export const VERMILION = 0xc8401f;
const WOOD = 0x8a6238;
const IRON = 0x2b2e31;
const STRAW = 0xcdb273;
/** The pixels of a sign's picture for each of its metres. */
const SHARPNESS = 220;

export function bicycle(kit: Kit, [x, z]: Spot): void {
  const at = (along: number, y: number): Vec3 => [x + along, y, z];
  const [rear, front, crank] = [at(-0.52, 0.33), at(0.52, 0.33), at(-0.08, 0.3)];
  const [seat, head] = [at(-0.24, 0.86), at(0.36, 0.9)];
  for (const hub of [rear, front]) kit.add(new TorusGeometry(0.31, 0.022, 5, 18).translate(...hub), IRON);
  const frame = [rear, seat, crank, rear, crank, head, front];
  frame.slice(1).forEach((to, n) => kit.rod(frame[n], to, 0.02, 0x2f7f86));
  kit.rod([x + 0.32, 1, z - 0.22], [x + 0.32, 1, z + 0.22], 0.016, IRON);
  kit.rod(head, at(0.32, 1), 0.016, IRON);
  kit.box([0.24, 0.05, 0.13], at(-0.25, 0.9), IRON);
  kit.box([0.26, 0.2, 0.3], at(0.56, 0.82), STRAW);
}

export function vendingMachine(kit: Kit, [x, z]: Spot): void {
  const CANS = [0xd8452e, 0x3f8f5a, 0xf0c040, 0x3a6fb5];
  kit.box([0.9, 1.75, 0.6], [x, 0.875, z], 0xb92a22);
  kit.light([0.74, 0.78, 0.02], [x, 1.22, z + 0.3], 0xe6f2ff);
  kit.box([0.56, 0.16, 0.03], [x, 0.32, z + 0.3], IRON);
  for (const [row, y] of [1, 1.25, 1.48].entries()) {
    for (const [n, aside] of spread(5, 0.68).entries())
      kit.box([0.07, 0.13, 0.04], [x + aside, y, z + 0.32], CANS[(n + row) % CANS.length]);
  }
}

export function flowerPot(kit: Kit, [x, z]: Spot, bloom: number): void {
  kit.add(new CylinderGeometry(0.19, 0.13, 0.28, 9).translate(x, 0.14, z), 0xa65a38);
  kit.add(new IcosahedronGeometry(0.22).translate(x, 0.42, z), 0x3f7034);
  for (let n = 0; n < 5; n++) {
    const flower = new IcosahedronGeometry(0.05).translate(0.15, 0.52 + 0.02 * n, 0).rotateY(2.4 * n);
    kit.add(flower.translate(x, 0, z), bloom);
  }
}

export function bucket(kit: Kit, [x, z]: Spot): void {
  kit.add(new CylinderGeometry(0.16, 0.12, 0.28, 10).translate(x, 0.14, z), 0x93a0a6);
  kit.add(new TorusGeometry(0.155, 0.008, 4, 10, Math.PI).translate(x, 0.28, z), IRON);
}

/** It leans on a wall behind it. */
export function broom(kit: Kit, [x, z]: Spot): void {
  kit.rod([x, 0.3, z], [x, 1.45, z - 0.22], 0.016, WOOD);
  kit.add(new ConeGeometry(0.13, 0.42, 7).translate(x, 0.21, z), STRAW);
}

export function bench(kit: Kit, [x, z]: Spot): void {
  kit.box([1.5, 0.06, 0.4], [x, 0.44, z], WOOD);
  kit.box([1.5, 0.24, 0.04], [x, 0.76, z - 0.19], WOOD);
  for (const side of BOTH) {
    kit.box([0.06, 0.42, 0.36], [x + 0.62 * side, 0.21, z], IRON);
    kit.box([0.06, 0.46, 0.04], [x + 0.62 * side, 0.64, z - 0.22], IRON);
  }
}

export function postBox(kit: Kit, [x, z]: Spot): void {
  kit.post(0.19, 1.15, [x, 0, z], VERMILION);
  kit.post(0.23, 0.09, [x, 1.15, z], VERMILION);
  kit.box([0.2, 0.04, 0.06], [x, 0.95, z + 0.16], IRON);
}

export function firewood(kit: Kit, [x, z]: Spot): void {
  for (let row = 0; row < 4; row++) {
    const y = 0.09 + 0.15 * row;
    for (const aside of spread(7 - row, 0.17 * (7 - row)))
      kit.rod([x + aside, y, z - 0.25], [x + aside, y, z + 0.25], 0.08, row % 2 ? WOOD : 0xa9834f);
  }
}

/** It returns where its light falls from. */
export function lantern(kit: Kit, [x, z]: Spot): Vector3 {
  kit.post(0.11, 0.8, [x, 0, z], STONE);
  kit.box([0.42, 0.08, 0.42], [x, 0.82, z], STONE);
  kit.light([0.26, 0.26, 0.26], [x, 0.99, z]);
  kit.add(new ConeGeometry(0.42, 0.3, 4).rotateY(Math.PI / 4).translate(x, 1.27, z), STONE);
  return new Vector3(x, 1.5, z + 0.4);
}

/** A shrine's gate, with its straw rope and paper streamers. */
export function torii(kit: Kit, [x, z]: Spot): void {
  for (const side of BOTH) {
    kit.post(0.12, 2.5, [x + side * 0.9, 0, z], VERMILION);
    kit.post(0.15, 0.3, [x + side * 0.9, 0, z], IRON);
    // The top beam's ends sweep upward.
    kit.rod([x, 2.58, z], [x + side * 1.45, 2.72, z], 0.11, IRON);
    kit.rod([x, 1.72, z], [x + side * 0.85, 1.86, z], 0.04, STRAW);
  }
  kit.box([2.4, 0.15, 0.16], [x, 2, z], VERMILION);
  kit.box([2.6, 0.15, 0.22], [x, 2.45, z], VERMILION);
  kit.box([0.24, 0.34, 0.1], [x, 2.23, z], IRON);
  for (const aside of spread(4, 1.5)) {
    for (let fold = 0; fold < 3; fold++) {
      const y = 1.64 + 0.16 * Math.abs(aside) - 0.1 * fold;
      kit.box([0.08, 0.11, 0.01], [x + aside + 0.04 * (fold % 2), y, z], 0xf6f3ea);
    }
  }
}

/** A board of some metres with lines of text. It faces +z at the origin of `frame`. */
export function sign(lines: string[], [width, height]: [number, number], frame: Matrix4): Mesh {
  const canvas = document.createElement('canvas');
  canvas.width = width * SHARPNESS;
  canvas.height = height * SHARPNESS;
  const pitch = canvas.height / lines.length;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#f3eddc';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = '#22303a';
  context.font = `600 ${0.6 * pitch}px system-ui, sans-serif`;
  context.textAlign = 'center';
  for (const [n, line] of lines.entries())
    context.fillText(line.slice(0, 40), canvas.width / 2, (n + 0.7) * pitch, 0.92 * canvas.width);

  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = 4;
  const material = new MeshStandardMaterial({ map, emissiveMap: map, emissive: 0x444444 });
  const board = new Mesh(new PlaneGeometry(width, height).applyMatrix4(frame), material);
  board.userData.dispose = (): void => [map, material].forEach((own) => own.dispose());
  return board;
}
