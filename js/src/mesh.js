import { HAS_COLORS, HAS_NORMALS, HAS_UVS, HAS_WEIGHTS } from './abi.generated.js';
import { PlainMesh } from './classes.generated.js';
import { readAll } from './codec.js';
import { refuse } from './error.js';
import { groups } from './handle.js';

/** @import { Material, Space } from './abi.generated.js' */
/** @import { Binding } from './binding.js' */

/**
 * @typedef {object} MeshData
 * @property {Float32Array} positions From the space's origin.
 * @property {Float32Array} [normals]
 * @property {Float32Array} [uvs] In metres.
 * @property {Float32Array} [colors] Linear red, green, blue and alpha.
 * @property {Float32Array} [weights] Four for each vertex, whose meaning depends on the material.
 * @property {Uint32Array} indices
 * @property {Uint32Array} sources For each triangle, the one that it came from before clipping.
 * @property {Material} material
 */

/** @typedef {{ [Key in 'positions' | 'indices']: ArrayLike<number> } & { [Key in 'normals' | 'uvs' | 'colors' | 'weights']?: ArrayLike<number> }} OwnMesh */

/** Each array's numbers for a vertex, and the flag that says a mesh has it. */
const ATTRIBUTES = /** @type {const} */ ([
  ['positions', 3, 0], ['normals', 3, HAS_NORMALS], ['uvs', 2, HAS_UVS], ['colors', 4, HAS_COLORS], ['weights', 4, HAS_WEIGHTS],
]);

/** Indexed triangles, held in f64 in the world's own space. */
export class Mesh extends PlainMesh {
  /**
   * Its arrays, about an origin that is near it.
   * @param {Partial<Space>} [space]
   * @returns {MeshData}
   */
  copy(space) {
    const [{ binding }, { vertices, triangles, has, material }] = [this, this.shape()];
    const held = ATTRIBUTES.filter(([, , flag]) => (has & flag) === flag);
    return binding.scope(() => {
      const at = Object.fromEntries(held.map(([key, size]) => [key, binding.borrow(4 * size * vertices)]));
      const [indices, sources] = [3, 1].map((size) => binding.borrow(4 * size * triangles));
      const kept = binding.ask('cutfill_mesh_copy', this, space, { ...at, vertices, triangles, indices, sources });
      return /** @type {MeshData} */ ({
        ...Object.fromEntries(held.map(([key, size]) => [key, readAll(binding.view, at[key], 'f32', size * vertices)])),
        indices: readAll(binding.view, indices, 'u32', 3 * kept),
        sources: readAll(binding.view, sources, 'u32', kept),
        material,
      });
    });
  }
}

/** @type {(binding: Binding, own: OwnMesh, space?: Partial<Space>) => Mesh} */
export function meshOf(binding, own, space) {
  const [vertices, triangles] = [groups(own.positions, 3, 'positions'), groups(own.indices, 3, 'indices')];
  return binding.scope(() => {
    const at = ATTRIBUTES.flatMap(([key, size]) => {
      const array = own[key];
      if (array && array.length !== size * vertices) refuse(key, `needs ${size} numbers for each of ${vertices} vertices`);
      return array ? [[key, binding.lend('f32', array, key)]] : [];
    });
    const buffers = { ...Object.fromEntries(at), vertices, triangles, indices: binding.lend('u32', own.indices, 'indices') };
    return binding.make('cutfill_mesh_new', 'Mesh', buffers, space);
  });
}
