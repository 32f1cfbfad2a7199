import { ABI_VERSION } from './abi.generated.js';
import { Binding } from './binding.js';
import { CutfillError } from './error.js';
import * as classes from './exports.generated.js';
import { Cutfill } from './library.js';

export { MODEL_VARIANTS } from './abi.generated.js';
export { Cutfill, CutfillError };
export * from './exports.generated.js';

/** @typedef {import('./grid.js').GridKeys} GridKeys */
/** @typedef {import('./mesh.js').MeshData} MeshData */

/** @type {(address: URL | string) => Promise<BufferSource>} */
async function fetched(address) {
  if (String(address).startsWith('file:')) {
    // Named apart, so that a bundler for browsers does not look for it.
    const files = 'node:fs/promises';
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok) throw new CutfillError('input', `${address}: the server answers ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Starts an instance of the library.
 * @param {URL | string | BufferSource | WebAssembly.Module} [source] Without it, the package's own cutfill.wasm.
 */
export async function load(source = new URL('../cutfill.wasm', import.meta.url)) {
  const code = typeof source === 'string' || source instanceof URL ? await fetched(source) : source;
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(/** @type {BufferSource} */ (code));
  const { exports } = await WebAssembly.instantiate(module);
  const version = exports.cutfill_abi_version;
  if (typeof version !== 'function' || version() < ABI_VERSION) {
    throw new CutfillError('input', `source: is not cutfill.wasm with ABI ${ABI_VERSION} or later`);
  }
  return new Cutfill(new Binding(exports, classes));
}
