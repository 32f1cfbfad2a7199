// Bit patterns and checksums, as golden records write them.

import { mix } from './hash.js';

const view = new DataView(new ArrayBuffer(8));

/** @type {(word: number, digits?: number) => string} */
const hex = (word, digits = 8) => word.toString(16).padStart(digits, '0');

/**
 * A number's high and low 32 bits.
 * @param {number} number
 */
function words(number) {
  view.setFloat64(0, number);
  return [view.getUint32(0), view.getUint32(4)];
}

/** @param {number} number */
export function bits(number) {
  return words(number).map((word) => hex(word)).join('');
}

/**
 * Two hexadecimal digits that nearly always change when the number does.
 * @param {number} number
 */
export function checkByte(number) {
  const [high, low] = words(number);
  return hex(mix(mix(high) ^ low) & 0xff, 2);
}

/** @param {number[]} numbers */
export function checksum(numbers) {
  let [a, b] = [1, 2];
  for (const number of numbers) {
    const [high, low] = words(number);
    a = mix(a ^ high);
    b = mix(b ^ low);
    a = mix((a + b) | 0);
    b = mix((b + a) | 0);
  }
  return hex(a) + hex(b);
}
