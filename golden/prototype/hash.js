// 32-bit hashes. Every word is an unsigned integer.

const GOLDEN = 0x9e3779b1;

/** @param {number} word */
export function mix(word) {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return (word ^ (word >>> 16)) >>> 0;
}

/**
 * The nth word drawn from a key.
 * @param {number} key
 * @param {number} n
 */
export function draw(key, n) {
  return mix((key + Math.imul(n, GOLDEN)) | 0);
}

/**
 * @param {number} key
 * @param {number} column
 * @param {number} row
 */
export function cellHash(key, column, row) {
  return mix((Math.imul(column, GOLDEN) + key + mix(((row | 0) + key) | 0)) | 0);
}

/** @param {number} word */
export function unit(word) {
  return word / 4294967296;
}

/**
 * A word's low and high halves, each from 0 up to 1.
 * @param {number} word
 */
export function unitPair(word) {
  return [(word & 0xffff) / 65536, (word >>> 16) / 65536];
}

/**
 * FNV-1a of a name's UTF-8 bytes.
 * @param {string} name
 */
export function nameHash(name) {
  let hash = 0x811c9dc5;
  // Not every JavaScript shell has TextEncoder.
  for (const piece of encodeURIComponent(name).match(/%..|./g) ?? []) {
    const byte = piece.length === 1 ? piece.charCodeAt(0) : parseInt(piece.slice(1), 16);
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash >>> 0;
}

/**
 * The root of a named random stream.
 * @type {(seed: number, name: string) => number}
 */
export const streamKey = (seed, name) => mix(mix(seed) ^ nameHash(name));
