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

/** @type {(bytes: Uint8Array) => string} */
export const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * Bytes whose number the library takes on trust, given as such or as hexadecimal digits.
 * @type {(given: Uint8Array | string, length: number, place: string) => Uint8Array}
 */
export function sized(given, length, place) {
  const pairs = typeof given === 'string' && /^([\da-f]{2})*$/i.test(given) ? given.match(/../g) : undefined;
  const bytes = pairs ? Uint8Array.from(pairs, (pair) => parseInt(pair, 16)) : given;
  return bytes instanceof Uint8Array && bytes.length === length ? bytes : refuse(place, `takes ${length} bytes, or twice as many hexadecimal digits`);
}
