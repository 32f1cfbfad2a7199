// Trees, rocks, sleepers and the like: one draw for each look of each model, over all tiles.

import type { MeshData } from 'cutfill';
import {
  type BufferGeometry,
  Color,
  ConeGeometry,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  OctahedronGeometry,
  Vector3,
} from 'three';

import { type Batch, type Building, type Piece, TREES } from '../library/types';
import { foliage, foliageShadow, geometryOf, glass, plain } from './materials';

const UNDERGROWTH = ['shrub', 'fern', 'grass', 'flower'];
/** How far a screen door's leaf slides, in metres. */
const LEAF = 0.95;

/** A few triangles of a tree's size and colour. */
function farTree(model: string, near: BufferGeometry): BufferGeometry {
  near.computeBoundingBox();
  const [{ x, y }, colors, mean] = [
    near.boundingBox?.max ?? new Vector3(),
    near.getAttribute('color'),
    new Vector3(),
  ];
  for (let n = 0; n < colors.count; n++)
    mean.addScaledVector(new Vector3().fromBufferAttribute(colors, n), 1 / colors.count);
  const shape =
    model === 'cedar'
      ? new ConeGeometry(x, 0.9 * y, 5, 1, true)
      : new OctahedronGeometry().scale(1.1 * x, 0.42 * y, 1.1 * x);
  const count = shape.translate(0, 0.56 * y, 0).getAttribute('position').count;
  return shape.setAttribute(
    'color',
    new Float32BufferAttribute(Array.from({ length: count }, () => mean.toArray()).flat(), 3),
  );
}

/** Where a lamp's light is: the middle of its palest vertices. */
function bulbOf({ positions, colors = new Float32Array() }: MeshData): Vector3 {
  const reds = colors.filter((_, n) => n % 4 === 0);
  const palest = [...reds.keys()].filter((n) => reds[n] > 0.95 * Math.max(...reds));
  return palest.reduce(
    (sum, n) => sum.addScaledVector(new Vector3().fromArray(positions, 3 * n), 1 / palest.length),
    new Vector3(),
  );
}

export class Instances extends Group {
  readonly models = new Map<string, MeshData[]>();
  /** Where the lamps' lights are. */
  bulbs: Vector3[] = [];
  #geometries = new Map<string, BufferGeometry>();
  #doors: { mesh: InstancedMesh; shut: Float32Array; slides: Batch['slides'] }[] = [];

  #geometry(model: string, variant: number, isFar: boolean): BufferGeometry | undefined {
    const [key, data] = [`${model} ${variant} ${isFar}`, this.models.get(model)?.[variant]];
    if (data && !this.#geometries.has(key))
      this.#geometries.set(key, isFar ? farTree(model, geometryOf(data)) : geometryOf(data));
    return this.#geometries.get(key);
  }

  /** Nothing is shown that would stand in one of the `buildings`, or just before its door. */
  show(pieces: Piece[], buildings: Building[]): void {
    const looks = new Map<BufferGeometry, Batch[]>();
    for (const { batches, isFar } of pieces) {
      for (const batch of batches) {
        const geometry = this.#geometry(batch.model, isFar ? 0 : batch.variant, isFar);
        if (geometry) looks.set(geometry, [...(looks.get(geometry) ?? []), batch]);
      }
    }
    this.children.forEach((mesh) => (mesh as InstancedMesh).dispose());
    this.clear();
    this.bulbs = [];
    this.#doors = [];
    const isBuilt = (x: number, z: number): boolean =>
      buildings.some(({ at, size }) => Math.hypot(x - at[0], z - at[2]) < Math.hypot(...size) / 2 + 1.8);
    for (const [geometry, batches] of looks) {
      const { model, variant } = batches[0];
      const [isTree, tint] = [TREES.includes(model), new Color()];
      const isLow = UNDERGROWTH.includes(model);
      const isLoose = isTree || isLow || model === 'boulder' || model === 'cliff';
      const material = isTree || isLow ? foliage : model === 'screen_door' ? glass : plain;
      const mesh = new InstancedMesh(
        geometry,
        material,
        batches.reduce((sum, own) => sum + own.matrices.length / 16, 0),
      );
      mesh.count = 0;
      for (const { matrices } of batches) {
        for (let at = 0; at < matrices.length; at += 16) {
          const [x, z] = [matrices[at + 12], matrices[at + 14]];
          if (isLoose && isBuilt(x, z)) continue;
          // Neighbours share a shade, and each strays a little from it.
          const [shared, own] = [Math.sin(0.11 * x + 2 * Math.sin(0.07 * z)), Math.sin(12.9 * x + 78.2 * z)];
          if (isTree)
            mesh.setColorAt(
              mesh.count,
              tint.setRGB(
                1.05 + 0.15 * own,
                1.05 + (model === 'maple' ? 0.55 : 0.12) * shared + 0.12 * own,
                0.95,
              ),
            );
          mesh.instanceMatrix.array.set(matrices.subarray(at, at + 16), 16 * mesh.count++);
        }
      }
      Object.assign(mesh, {
        castShadow: !isLow && material !== glass && model !== 'sleeper',
        receiveShadow: true,
        frustumCulled: false,
        customDepthMaterial: isTree ? foliageShadow : undefined,
      });
      this.add(mesh);
      if (model === 'screen_door')
        this.#doors.push({
          mesh,
          shut: new Float32Array(mesh.instanceMatrix.array),
          slides: batches.flatMap((own) => own.slides),
        });
      if (model === 'lamp') {
        const [bulb, matrix] = [bulbOf((this.models.get(model) as MeshData[])[variant]), mesh.matrix.clone()];
        for (let n = 0; n < mesh.count; n++)
          this.bulbs.push(bulb.clone().applyMatrix4(matrix.fromArray(mesh.instanceMatrix.array, 16 * n)));
      }
    }
  }

  /** `shares` says how far each platform's doors are open. */
  slideDoors(shares: number[]): void {
    for (const {
      mesh: { instanceMatrix },
      shut,
      slides,
    } of this.#doors) {
      slides.forEach(([platform, way], n) => {
        const by = way * LEAF * (shares[platform] ?? 0);
        for (let at = 16 * n + 12; at < 16 * n + 15; at++)
          instanceMatrix.array[at] = shut[at] + by * shut[at - 4];
      });
      instanceMatrix.needsUpdate = true;
    }
  }
}
