// A curved, tiled roof. Its ridge runs along x.

import { BufferGeometry, Color, CylinderGeometry, Float32BufferAttribute, Vector3 } from 'three';

import { BOTH, type Kit, spread } from './kit';
import { paint } from './materials';

/** A tile's width and length, in metres, and how its arch rises across it. */
const TILE = [0.36, 0.42];
const ARCH = [0, 0.07, 0.07, 0];

export interface Roof {
  length: number;
  /** From the ridge to an eave, in plan. */
  half: number;
  /** The heights of its eaves and its ridge. */
  heights: [number, number];
  color: number;
  /** How far its corners turn up. */
  flare?: number;
}

/** Steep at the ridge, and ever flatter towards the eaves. */
export function roofHeight(
  { length, half, heights: [eaves, ridge], flare = 0 }: Roof,
  x: number,
  z: number,
): number {
  const t = Math.abs(z) / half;
  return ridge - (ridge - eaves) * t * (1.62 - 0.62 * t) + flare * t * t * Math.abs((2 * x) / length) ** 3;
}

export function addRoof(kit: Kit, roof: Roof): void {
  const { length, half, heights } = roof;
  for (const x of spread(Math.ceil(length), length)) {
    kit.eaves.push(
      ...BOTH.map((side) => new Vector3(x, roofHeight(roof, x, half), side * half).applyMatrix4(kit.frame)),
    );
  }
  const [columns, rows] = [length / TILE[0], half / TILE[1]].map((count) => Math.max(2, Math.round(count)));
  const [positions, colors, color] = [[] as number[], [] as number[], new Color()];
  const quad = (corners: number[][], side: number): void => {
    for (const n of side > 0 ? [0, 2, 1, 0, 3, 2] : [0, 1, 2, 0, 2, 3]) {
      positions.push(...corners[n]);
      colors.push(color.r, color.g, color.b);
    }
  };
  for (const side of BOTH) {
    const at = (column: number, row: number, lift: number): number[] => {
      const [x, z] = [(column / columns - 0.5) * length, (side * row * half) / rows];
      return [x, roofHeight(roof, x, z) + lift, z];
    };
    for (let tile = 0; tile < columns * rows; tile++) {
      const [column, row] = [tile % columns, Math.floor(tile / columns)];
      color.set(roof.color).multiplyScalar(1 + 0.2 * Math.sin(tile * 12.99 + side));
      for (let n = 0; n < 3; n++) {
        // Each laps over the one below it.
        const [a, b] = [column + n / 3, column + (n + 1) / 3];
        quad(
          [
            at(a, row, ARCH[n]),
            at(b, row, ARCH[n + 1]),
            at(b, row + 1.08, ARCH[n + 1] + 0.05),
            at(a, row + 1.08, ARCH[n] + 0.05),
          ],
          side,
        );
      }
      color.set(0x9a7654);
      quad(
        [
          at(column, row, -0.1),
          at(column + 1, row, -0.1),
          at(column + 1, row + 1, -0.1),
          at(column, row + 1, -0.1),
        ],
        -side,
      );
      if (row === rows - 1)
        quad(
          [
            at(column, rows, 0.06),
            at(column + 1, rows, 0.06),
            at(column + 1, rows, -0.1),
            at(column, rows, -0.1),
          ],
          side,
        );
      if (column === 0)
        quad([at(0, row, -0.1), at(0, row, 0.06), at(0, row + 1, 0.06), at(0, row + 1, -0.1)], side);
      if (column === columns - 1)
        quad(
          [
            at(columns, row, 0.06),
            at(columns, row, -0.1),
            at(columns, row + 1, -0.1),
            at(columns, row + 1, 0.06),
          ],
          side,
        );
    }
  }
  const tiles = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
  tiles.computeVertexNormals();
  kit.add(tiles, undefined, paint);
  kit.add(
    new CylinderGeometry(0.15, 0.15, length + 0.1, 6).rotateZ(Math.PI / 2).translate(0, heights[1] + 0.06, 0),
    new Color(roof.color).multiplyScalar(0.7).getHex(),
    paint,
  );
}
