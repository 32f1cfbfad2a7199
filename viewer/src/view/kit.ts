// Builds a thing from boxes and the like, as one mesh for each material.

import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  Quaternion,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

import type { Vec3 } from '../library/types';
import { glow, plain } from './materials';

export const WARM = 0xffc880;

export class Kit {
  /** What is added is moved by this. */
  frame = new Matrix4();
  /** Where rain drips from its roofs. */
  readonly eaves: Vector3[] = [];
  readonly #attached: Object3D[] = [];
  readonly #parts = new Map<Material, BufferGeometry[]>();

  constructor(private readonly material: Material = plain) {}

  /** Without a colour, the shape has its own. */
  add(shape: BufferGeometry, color?: number, material = this.material): this {
    const flat = (shape.index ? shape.toNonIndexed() : shape).deleteAttribute('uv').applyMatrix4(this.frame);
    const rgb = new Color(color).toArray();
    if (color !== undefined)
      flat.setAttribute(
        'color',
        new Float32BufferAttribute(
          Array.from({ length: 3 * flat.getAttribute('position').count }, (_, n) => rgb[n % 3]),
          3,
        ),
      );
    (this.#parts.get(material) ?? this.#parts.set(material, []).get(material))?.push(flat);
    return this;
  }

  box(size: Vec3, middle: Vec3, color: number): this {
    return this.add(new BoxGeometry(...size).translate(...middle), color);
  }

  /** A window or a lamp. */
  light(size: Vec3, middle: Vec3, color = WARM): this {
    return this.add(new BoxGeometry(...size).translate(...middle), color, glow);
  }

  post(radius: number, height: number, [x, y, z]: Vec3, color: number): this {
    return this.add(
      new CylinderGeometry(radius * 0.9, radius, height, 8).translate(x, y + height / 2, z),
      color,
    );
  }

  /** A round bar from one point to another. */
  rod(from: Vec3, to: Vec3, radius: number, color: number): this {
    const way = new Vector3(...to).sub(new Vector3(...from));
    const shape = new CylinderGeometry(radius, radius, way.length(), 6).translate(0, way.length() / 2, 0);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), way.normalize());
    return this.add(shape.applyQuaternion(turn).translate(...from), color);
  }

  /** For what has a material of its own, such as a sign. `frame` does not move it. */
  attach(thing: Object3D): void {
    this.#attached.push(thing);
  }

  finish(): Group {
    const meshes = [...this.#parts].map(([material, shapes]) =>
      Object.assign(new Mesh(mergeGeometries(shapes), material), { castShadow: true, receiveShadow: true }),
    );
    return new Group().add(...meshes, ...this.#attached);
  }
}

/** Frees the geometry of all that is in a group, and empties it. */
export function empty(group: Object3D): void {
  group.traverse((own) => {
    if (own instanceof Mesh || 'isLine' in own) (own as Mesh).geometry.dispose();
    own.userData.dispose?.();
  });
  group.clear();
}

export const BOTH = [-1, 1] as const;

/** The middles of so many equal parts of a length, about 0. */
export const spread = (count: number, length: number): number[] =>
  Array.from({ length: count }, (_, n) => ((n + 0.5) / count - 0.5) * length);
