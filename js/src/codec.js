// JavaScript's values to the ABI's and back. It refuses what wasm would silently wrap or round.

import { CHOICES, STRUCTS } from './abi.generated.js';
import { refuse } from './error.js';

/** @type {Record<string, any>} */
export const ARRAYS = { char: Uint8Array, u8: Uint8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array };

/** @type {Record<string, string>} */
const ACCESSORS = { u8: 'Uint8', i32: 'Int32', u64: 'BigUint64', id: 'BigUint64', f32: 'Float32', f64: 'Float64' };

/** @type {Record<string, [number, number]>} */
const RANGES = { u8: [0, 0xff], i32: [-0x80000000, 0x7fffffff], u32: [0, 0xffffffff], u64: [0, Number.MAX_SAFE_INTEGER] };

const DECODER = new TextDecoder('utf-8', { ignoreBOM: true });

/** @type {(type: string) => number} */
export const sizeOf = (type) => STRUCTS[type]?.size ?? ARRAYS[type]?.BYTES_PER_ELEMENT ?? (type === 'u64' || type === 'id' ? 8 : 4);

/** @type {(bytes: Uint8Array) => string} */
export const textOf = (bytes) => DECODER.decode(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes);

/** @type {(value: unknown) => string} */
const shown = (value) => (typeof value === 'string' ? JSON.stringify(value) : String(value));

/**
 * As wasm takes it.
 * @type {(type: string, value: any, place: string) => number | bigint}
 */
export function scalar(type, value, place) {
  if (type in CHOICES) {
    const known = CHOICES[type];
    return Object.hasOwn(known, value) ? known[value] : refuse(place, `${shown(value)} is not one of ${Object.keys(known).join(', ')}`);
  }
  const wanted = { flag: 'boolean', id: 'bigint' }[type] ?? 'number';
  if (typeof value !== wanted) refuse(place, `expected a ${wanted}, found ${shown(value)}`);
  const range = RANGES[type];
  if (range && !(Number.isInteger(value) && value >= range[0] && value <= range[1])) {
    refuse(place, `${value} is not a whole number from ${range[0]} to ${range[1]}`);
  }
  return type === 'u64' || type === 'id' ? BigInt(value) : Number(value);
}

/**
 * Writes a value. Of a struct it writes the keys that are given, and leaves the rest.
 * @type {(view: DataView, at: number, type: string, value: any, place: string) => void}
 */
export function write(view, at, type, value, place) {
  if (!(type in STRUCTS)) {
    /** @type {any} */ (view)[`set${ACCESSORS[type] ?? 'Uint32'}`](at, scalar(type, value, place), true);
    return;
  }
  if (typeof value !== 'object' || value === null) refuse(place, `expected an object, found ${shown(value)}`);
  const { fields } = STRUCTS[type];
  for (const [key, item] of Object.entries(value)) {
    if (!Object.hasOwn(fields, key)) refuse(`${place}.${key}`, `is not one of ${Object.keys(fields).join(', ')}`);
    if (item === undefined) continue;
    const [offset, kind, count] = fields[key];
    if (count === undefined) write(view, at + offset, kind, item, `${place}.${key}`);
    else if (item?.length !== count) refuse(`${place}.${key}`, `takes ${count} items`);
    else for (let n = 0; n < count; n++) write(view, at + offset + n * sizeOf(kind), kind, item[n], `${place}.${key}[${n}]`);
  }
}

/**
 * The word for one of a choice's numbers.
 * @type {(type: string, value: number) => any}
 */
export const choiceOf = (type, value) => Object.keys(CHOICES[type]).find((word) => CHOICES[type][word] === value);

/** @type {(view: DataView, at: number, type: string) => any} */
export function read(view, at, type) {
  if (type in STRUCTS) {
    /** @type {Record<string, any>} */
    const value = {};
    for (const key in STRUCTS[type].fields) {
      const [offset, kind, count] = STRUCTS[type].fields[key];
      if (count === undefined) value[key] = read(view, at + offset, kind);
      else value[key] = kind === 'char' ? textOf(readAll(view, at + offset, kind, count)) : Array.from(readAll(view, at + offset, kind, count));
    }
    return value;
  }
  const value = /** @type {any} */ (view)[`get${ACCESSORS[type] ?? 'Uint32'}`](at, true);
  if (type in CHOICES) return choiceOf(type, value);
  if (type === 'flag') return value !== 0;
  return type === 'u64' ? Number(value) : value;
}

/**
 * A copy: a typed array of numbers, or else a list.
 * @type {(view: DataView, at: number, type: string, count: number) => any}
 */
export function readAll(view, at, type, count) {
  if (type in ARRAYS) return new ARRAYS[type](view.buffer, at, count).slice();
  return Array.from({ length: count }, (_, n) => read(view, at + n * sizeOf(type), type));
}

/** @type {(view: DataView, at: number, type: string, items: ArrayLike<any>, place: string) => void} */
export function writeAll(view, at, type, items, place) {
  if (type in ARRAYS && items instanceof ARRAYS[type]) new ARRAYS[type](view.buffer, at, items.length).set(items);
  else for (let n = 0; n < items.length; n++) write(view, at + n * sizeOf(type), type, items[n], `${place}[${n}]`);
}
