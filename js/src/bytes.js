import { refuse } from './error.js';

/** @typedef {string | Uint8Array | ArrayBuffer | object} Json Text, a file's bytes, or a value. */

/** @type {(json: Json, place: string) => Uint8Array} */
export function bytesOf(json, place) {
  if (json instanceof ArrayBuffer) return new Uint8Array(json);
  if (ArrayBuffer.isView(json)) return new Uint8Array(json.buffer, json.byteOffset, json.byteLength);
  // JSON.stringify would write null, which a recipe reads as the default.
  const finite = (/** @type {string} */ key, /** @type {unknown} */ value) => (
    typeof value === 'number' && !Number.isFinite(value) ? refuse(`${place}, at \`${key}\``, `${value} is not a finite number`) : value
  );
  return new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json, finite));
}
