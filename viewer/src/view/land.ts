// The meshes of the pieces that are shown.

import { Group, MathUtils, Mesh, Vector3 } from 'three';

import type { Piece, Summary } from '../library/types';
import { MATERIALS, geometryOf, glass } from './materials';
import { UNMIRRORED } from './mirror';

/** Parts that look unlike their material: the rock at a portal matches its hill, and platform screens are glass. */
const BY_NAME = new Map([
  ['rock', MATERIALS.ground],
  ['screens', glass],
]);

export class Land extends Group {
  #shown = new Map<Piece, Mesh[]>();

  show(pieces: Piece[]): void {
    const made = ({ parts, offset }: Piece): Mesh[] =>
      parts.map((part) => {
        const material = BY_NAME.get(part.name) ?? MATERIALS[part.material] ?? MATERIALS.plain;
        const mesh = new Mesh(geometryOf(part), material);
        mesh.position.fromArray(offset);
        if (part.material === 'water') mesh.layers.set(UNMIRRORED);
        return Object.assign(mesh, {
          name: part.name,
          castShadow: part.material !== 'water',
          receiveShadow: true,
          userData: { offset },
        });
      });
    const next = new Map(pieces.map((piece) => [piece, this.#shown.get(piece) ?? made(piece)]));
    for (const [piece, meshes] of this.#shown) {
      if (!next.has(piece)) meshes.forEach((mesh) => mesh.geometry.dispose());
    }
    this.#shown = next;
    this.clear();
    next.forEach((meshes) => meshes.forEach((mesh) => this.add(mesh)));
  }

  /** `shares` says how far each turnout's blades have swung. */
  swingBlades(turnouts: Summary['turnouts'], shares: number[]): void {
    for (const mesh of this.children.filter(({ name }) => name.startsWith('blade_'))) {
      const n = turnouts.findIndex(({ name }) => name === mesh.name.slice(mesh.name.indexOf(':') + 1));
      if (n < 0) continue;
      const pivot = new Vector3(
        ...turnouts[n][mesh.name.startsWith('blade_through') ? 'throughPivot' : 'branchPivot'],
      );
      mesh.quaternion.setFromAxisAngle(
        new Vector3(...turnouts[n].axis),
        MathUtils.degToRad(turnouts[n].swing * (shares[n] ?? 0)),
      );
      mesh.position.fromArray(mesh.userData.offset).sub(pivot).applyQuaternion(mesh.quaternion).add(pivot);
    }
  }
}
