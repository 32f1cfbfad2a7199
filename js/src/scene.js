import { PlainScene } from './classes.generated.js';

/** @import { Space } from './abi.generated.js' */
/** @import { MeshData } from './mesh.js' */

/** Meshes, and instances of models. */
export class Scene extends PlainScene {
  /**
   * Each part's name and arrays. Those of the ground start with `terrain`.
   * @param {Partial<Space>} [space]
   * @returns {(MeshData & { name: string })[]}
   */
  parts(space) {
    return Array.from({ length: this.shape().parts }, (_, index) => {
      const mesh = this.part(index);
      try {
        return { name: this.partName(index), ...mesh.copy(space) };
      } finally {
        mesh.free();
      }
    });
  }
}
