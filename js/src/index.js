import { ABI_VERSION } from './abi.generated.js';
import { Binding } from './binding.js';
import { CutfillError } from './error.js';
import { Cutfill } from './library.js';

export { MODEL_VARIANTS } from './abi.generated.js';
export { Cutfill, CutfillError };
export { Assets, Change, Proposal } from './change.js';
export { Collider } from './collider.js';
export { Elevation } from './elevation.js';
export { Audit, Match, Replay } from './match.js';
export { Mesh } from './mesh.js';
export { Recipe } from './recipe.js';
export { Route } from './route.js';
export { Scene } from './scene.js';
export { Simulation } from './simulation.js';
export { World } from './world.js';

/** @typedef {import('./abi.generated.js').Area} Area */
/** @typedef {import('./abi.generated.js').Arrival} Arrival */
/** @typedef {import('./abi.generated.js').CacheUse} CacheUse */
/** @typedef {import('./abi.generated.js').Car} Car */
/** @typedef {import('./abi.generated.js').Challenge} Challenge */
/** @typedef {import('./abi.generated.js').Clock} Clock */
/** @typedef {import('./abi.generated.js').ConnectOptions} ConnectOptions */
/** @typedef {import('./abi.generated.js').CurveElements} CurveElements */
/** @typedef {import('./abi.generated.js').ElevationOptions} ElevationOptions */
/** @typedef {import('./abi.generated.js').Event} Event */
/** @typedef {import('./abi.generated.js').Finding} Finding */
/** @typedef {import('./abi.generated.js').Floor} Floor */
/** @typedef {import('./abi.generated.js').Footing} Footing */
/** @typedef {import('./abi.generated.js').Hit} Hit */
/** @typedef {import('./abi.generated.js').Input} Input */
/** @typedef {import('./abi.generated.js').Join} Join */
/** @typedef {import('./abi.generated.js').Marker} Marker */
/** @typedef {import('./abi.generated.js').MatchOptions} MatchOptions */
/** @typedef {import('./abi.generated.js').MeshOptions} MeshOptions */
/** @typedef {import('./abi.generated.js').Mismatch} Mismatch */
/** @typedef {import('./abi.generated.js').Nearest} Nearest */
/** @typedef {import('./abi.generated.js').ObjectiveOptions} ObjectiveOptions */
/** @typedef {import('./abi.generated.js').Offence} Offence */
/** @typedef {import('./abi.generated.js').Placement} Placement */
/** @typedef {import('./abi.generated.js').Platform} Platform */
/** @typedef {import('./abi.generated.js').Policy} Policy */
/** @typedef {import('./abi.generated.js').Pose} Pose */
/** @typedef {import('./abi.generated.js').Ray} Ray */
/** @typedef {import('./abi.generated.js').RecipeOptions} RecipeOptions */
/** @typedef {import('./abi.generated.js').ReplayOptions} ReplayOptions */
/** @typedef {import('./abi.generated.js').RouteFigures} RouteFigures */
/** @typedef {import('./abi.generated.js').RouteSample} RouteSample */
/** @typedef {import('./abi.generated.js').RouteShape} RouteShape */
/** @typedef {import('./abi.generated.js').Shot} Shot */
/** @typedef {import('./abi.generated.js').Sighting} Sighting */
/** @typedef {import('./abi.generated.js').Site} Site */
/** @typedef {import('./abi.generated.js').Space} Space */
/** @typedef {import('./abi.generated.js').Stats} Stats */
/** @typedef {import('./abi.generated.js').Stretch} Stretch */
/** @typedef {import('./abi.generated.js').Surface} Surface */
/** @typedef {import('./abi.generated.js').TrackPlace} TrackPlace */
/** @typedef {import('./abi.generated.js').TrackPose} TrackPose */
/** @typedef {import('./abi.generated.js').Train} Train */
/** @typedef {import('./abi.generated.js').Transform} Transform */
/** @typedef {import('./abi.generated.js').Turnout} Turnout */
/** @typedef {import('./abi.generated.js').TurnoutState} TurnoutState */
/** @typedef {import('./abi.generated.js').Verdict} Verdict */
/** @typedef {import('./abi.generated.js').Price} Price */
/** @typedef {import('./abi.generated.js').WorldOptions} WorldOptions */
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
  return new Cutfill(new Binding(exports));
}
