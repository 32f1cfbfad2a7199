import { refuse } from './error.js';

/** @import { Binding } from './binding.js' */

/** Something that the library holds. It is freed when it is collected, or sooner by `free` or `using`. */
export class Handle {
  /**
   * @param {Binding} binding
   * @param {string} type
   * @param {number} pointer
   */
  constructor(binding, type, pointer) {
    /** @protected */
    this.binding = binding;
    binding.adopt(this, type, pointer);
  }

  /** What was made from it stays valid. Freeing twice is fine. */
  free() {
    this.binding.free(this);
  }
}

if ('dispose' in Symbol) Object.assign(Handle.prototype, { [/** @type {symbol} */ (Symbol.dispose)]: Handle.prototype.free });

/**
 * How many groups of `size` numbers a flat list holds.
 * @type {(list: ArrayLike<number>, size: number, place: string) => number}
 */
export function groups(list, size, place) {
  if (typeof list?.length !== 'number') refuse(place, 'expected a list of numbers');
  return list.length % size === 0 ? list.length / size : refuse(place, `has ${list.length} numbers, which is no multiple of ${size}`);
}

/**
 * One item, or a list of them, as a list and its length.
 * @template T
 * @param {T | T[]} items
 * @returns {[T[], number]}
 */
export const counted = (items) => (Array.isArray(items) ? [items, items.length] : [[items], 1]);
