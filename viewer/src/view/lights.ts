// Lamps and signals. All of them shine, and the few nearest light what is around them.

import { Color, Group, InstancedMesh, Matrix4, MeshBasicMaterial, type Object3D, PointLight, SphereGeometry, SpotLight, Vector3 } from 'three';

import type { Summary } from '../library/types';
import { WARM } from './kit';

const MOST_SHOWN = 2048;
/** The heights of the built-in signal's lamps, in metres, and their colours. */
const ASPECTS = { red: [2.52, new Color(7, 0.2, 0.1)], green: [2.8, new Color(0.2, 5, 1.4)] } as const;

function balls(radius: number): InstancedMesh<SphereGeometry, MeshBasicMaterial> {
  const mesh = new InstancedMesh(new SphereGeometry(radius, 8, 6), new MeshBasicMaterial(), MOST_SHOWN);
  for (let n = 0; n < MOST_SHOWN; n++) mesh.setColorAt(n, new Color());
  return Object.assign(mesh, { count: 0, frustumCulled: false });
}

export class Lights extends Group {
  readonly #points: PointLight[];
  readonly #beam = new SpotLight(0xffe6bc, 0, 160, 0.42, 0.7, 1.3);
  readonly #bulbs = balls(0.16);
  readonly #signals = balls(0.11);

  constructor(count: number) {
    super();
    this.#points = Array.from({ length: count }, () => new PointLight(WARM, 0, 22));
    this.add(...this.#points, this.#beam, this.#beam.target, this.#bulbs, this.#signals);
  }

  /** `bare` lamps are drawn too; the `hidden` ones have a look of their own. `strength` is from 0 to 1. */
  shine(bare: Vector3[], hidden: Vector3[], about: Vector3, strength: number, cab?: Object3D): void {
    const nearest = (all: Vector3[]): Vector3[] => all.toSorted((a, b) => a.distanceToSquared(about) - b.distanceToSquared(about));
    const [shown, lit, matrix] = [nearest(bare).slice(0, MOST_SHOWN), nearest([...bare, ...hidden]), new Matrix4()];
    shown.forEach((at, n) => this.#bulbs.setMatrixAt(n, matrix.setPosition(at)));
    this.#bulbs.material.color.set(WARM).multiplyScalar(0.7 + 11 * strength);
    this.#bulbs.count = shown.length;
    this.#bulbs.instanceMatrix.needsUpdate = true;
    this.#points.forEach((light, n) => {
      light.intensity = lit[n] ? (bare.includes(lit[n]) ? 42 : 14) * strength : 0;
      if (lit[n]) light.position.copy(lit[n]).y -= 0.3;
    });
    this.#beam.intensity = cab ? 130 * strength : 0;
    cab?.localToWorld(this.#beam.position.set(0, -0.5, -0.3));
    cab?.localToWorld(this.#beam.target.position.set(0, -2.2, -20));
  }

  /** `isRed` has an entry for each marker. */
  signal(signals: Summary['signals'], isRed: boolean[]): void {
    const matrix = new Matrix4();
    this.#signals.count = Math.min(signals.length, MOST_SHOWN);
    signals.slice(0, MOST_SHOWN).forEach(({ marker, at: [x, y, z] }, n) => {
      const [height, color] = ASPECTS[isRed[marker] ? 'red' : 'green'];
      this.#signals.setMatrixAt(n, matrix.setPosition(new Vector3(x, y + height, z)));
      this.#signals.setColorAt(n, color);
    });
    for (const attribute of [this.#signals.instanceMatrix, this.#signals.instanceColor]) {
      if (attribute) attribute.needsUpdate = true;
    }
  }
}
