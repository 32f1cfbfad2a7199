// Calls into one instance of the wasm module, by the generated signatures.

import { CHOICES, FUNCTIONS, STRUCTS } from './abi.generated.js';
import { read, readAll, scalar, sizeOf, textOf, write, writeAll } from './codec.js';
import { CutfillError, refuse } from './error.js';

const ENCODER = new TextEncoder();

/** The bytes that most calls need, which are kept between them. */
const SCRATCH = 4096;

/** Asking for a size can take as long as the answer, so a list starts with room for these. */
const GUESS = 4096;

/** These calls come in every frame and are quick, so start with what fits in the scratch. */
const QUICK = /^cutfill_(simulation|audit|match|replay)_/;
const GUESS_BYTES = 2048;

/** An argument that a call fills: one value, or `count` of them. */
export class Out {
  /** @param {number} [count] */
  constructor(count) {
    this.count = count;
    /** @type {any} */
    this.value = undefined;
    /**
     * Where the call says how many it has written, if that may be fewer.
     * @type {Out | undefined}
     */
    this.written = undefined;
    /** Whether it is filled when the call fails too. */
    this.always = false;
    /** Whether its structs, which hold only f64, come as one array of those. */
    this.flat = false;
  }
}

/**
 * The function that frees a handle, such as `cutfill_world_free` for `World`.
 * @type {(type: string) => string}
 */
const freeOf = (type) => `cutfill${type.replace(/[A-Z]/g, '_$&').toLowerCase()}_free`;

/** @typedef {{ type: string, pointer: number }} Held */

export class Binding {
  /** @type {any} */
  #exports;
  #classes;
  #scratch = 0;
  #used = 0;
  /** @type {[number, number][]} */
  #borrowed = [];
  /** @type {WeakMap<object, Held>} */
  #held = new WeakMap();
  #unreachable = new FinalizationRegistry((/** @type {Held} */ held) => this.#release(held));
  /** @type {DataView | undefined} */
  #lastView;

  /**
   * @param {object} exports
   * @param {Record<string, new (binding: Binding, type: string, pointer: number) => object>} classes Each handle's, by its name.
   */
  constructor(exports, classes) {
    this.#exports = exports;
    this.#classes = classes;
    this.#scratch = this.direct('cutfill_wasm_allocate', SCRATCH) >>> 0;
  }

  /** Memory that grows leaves its old views empty. */
  get view() {
    if (!this.#exports) throw new CutfillError('internal', 'cutfill: this instance has trapped; load it again');
    const { buffer } = this.#exports.memory;
    return this.#lastView?.buffer === buffer ? /** @type {DataView} */ (this.#lastView) : (this.#lastView = new DataView(buffer));
  }

  /**
   * Calls an export with wasm's own values. A trap may leave anything half done, so it ends the instance.
   * @type {(name: string, ...values: (number | bigint)[]) => number}
   */
  direct(name, ...values) {
    void this.view;
    try {
      return this.#exports[name](...values);
    } catch (cause) {
      this.#exports = this.#lastView = undefined;
      throw new CutfillError('internal', `${name}: trapped; load cutfill again`, { cause });
    }
  }

  /**
   * Memory that lasts until the outermost `scope` ends.
   * @type {(bytes: number) => number}
   */
  borrow(bytes) {
    const size = Math.ceil(bytes / 8) * 8;
    if (this.#used + size <= SCRATCH) {
      new Uint8Array(this.view.buffer, this.#scratch + this.#used, size).fill(0);
      return this.#scratch + (this.#used += size) - size;
    }
    const pointer = size < 2 ** 31 ? this.direct('cutfill_wasm_allocate', size) >>> 0 : 0;
    if (pointer === 0) throw new CutfillError('resources', `out: cannot allocate ${bytes} bytes`);
    this.#borrowed.push([pointer, size]);
    return pointer;
  }

  /**
   * Gives back what `work` has borrowed.
   * @template T
   * @param {() => T} work
   */
  scope(work) {
    const [used, borrowed] = [this.#used, this.#borrowed.length];
    try {
      return work();
    } finally {
      this.#used = used;
      for (const block of this.#borrowed.splice(borrowed)) if (this.#exports) this.direct('cutfill_wasm_release', ...block);
    }
  }

  /**
   * A borrowed copy of text, an object or a list.
   * @type {(type: string, value: any, place: string) => number}
   */
  lend(type, value, place) {
    if (type === 'char' && (typeof value !== 'string' || value.includes('\0'))) refuse(place, 'expected text without a NUL');
    const items = type === 'char' ? ENCODER.encode(`${value}\0`) : type in STRUCTS && !Array.isArray(value) ? undefined : value;
    const at = this.#room(type, items?.length);
    if (items) writeAll(this.view, at, type, items, place);
    else write(this.view, at, type, value, place);
    return at;
  }

  /**
   * Makes a call with all its arguments but the error, and fills each that is an `Out`.
   * @type {(name: string, ...given: any[]) => void}
   */
  call(name, ...given) {
    this.scope(() => {
      const parameters = SIGNATURES[name];
      const values = given.map((value, n) => this.#pass(parameters[n], value));
      const error = this.borrow(STRUCTS.Error.size);
      const failed = this.direct(name, ...values, error) !== CHOICES.Status.ok;
      // Backwards, as a list's length comes after it.
      for (let n = given.length - 1; n >= 0; n--) {
        const [out, { type }, at] = [given[n], parameters[n], Number(values[n])];
        if (!(out instanceof Out) || (failed && !out.always)) continue;
        if (out.count === undefined) out.value = read(this.view, at, type);
        else if (out.flat) out.value = readAll(this.view, at, 'f64', (out.count * sizeOf(type)) / sizeOf('f64'));
        else out.value = readAll(this.view, at, type, out.written?.value ?? out.count);
      }
      if (failed) {
        const { status, message } = read(this.view, error, 'Error');
        throw new CutfillError(status, message);
      }
    });
  }

  /**
   * For a call whose last argument is its one answer.
   * @type {(name: string, ...given: any[]) => any}
   */
  ask(name, ...given) {
    const out = new Out();
    this.call(name, ...given, out);
    return out.value;
  }

  /**
   * For one whose last `count` arguments are one answer each.
   * @type {(name: string, count: number, ...given: any[]) => any[]}
   */
  askSeveral(name, count, ...given) {
    const outs = Array.from({ length: count }, () => new Out());
    this.call(name, ...given, ...outs);
    return outs.map((out) => out.value);
  }

  /**
   * For one that ends in a buffer and its capacity, and fills `count` items.
   * @type {(name: string, count: number, ...given: any[]) => any}
   */
  fill(name, count, ...given) {
    const out = new Out(count);
    this.call(name, ...given, out, count);
    return out.value;
  }

  /**
   * As `fill`, for one that then says how many samples it clamped. The array gets that as `clamped`.
   * @type {(name: string, count: number, ...given: any[]) => any}
   */
  fillClamped(name, count, ...given) {
    const out = new Out(count);
    const clamped = this.ask(name, ...given, out, count);
    return Object.defineProperty(out.value, 'clamped', { value: clamped });
  }

  /**
   * For one that ends in a buffer, its capacity and the number needed.
   * @type {(name: string, ...given: any[]) => any}
   */
  list(name, ...given) {
    for (let room = QUICK.test(name) ? Math.ceil(GUESS_BYTES / sizeOf(SIGNATURES[name][given.length].type)) : GUESS; ;) {
      const needed = Object.assign(new Out(), { always: true });
      const out = Object.assign(new Out(room), { written: needed });
      try {
        this.call(name, ...given, out, room, needed);
        return out.value;
      } catch (error) {
        if (!(error instanceof CutfillError && error.status === 'buffer' && needed.value > room)) throw error;
        room = needed.value;
      }
    }
  }

  /** @type {(name: string, ...given: any[]) => string} */
  text(name, ...given) {
    return textOf(this.list(name, ...given));
  }

  /**
   * For one whose text is a list, with an item on each line.
   * @type {(name: string, ...given: any[]) => string[]}
   */
  lines(name, ...given) {
    // The last line's break is optional. An empty line keeps its place, as its index may matter.
    const lines = this.text(name, ...given).split('\n');
    return lines.at(-1) ? lines : lines.slice(0, -1);
  }

  /**
   * For one that ends in a pointer to exactly `count` numbers.
   * @type {(name: string, count: number, ...given: any[]) => any}
   */
  array(name, count, ...given) {
    const out = new Out(count);
    this.call(name, ...given, out);
    return out.value;
  }

  /**
   * For one that ends in a new handle. It gives an object of the class that is named `type`.
   * @type {(name: string, type: string, ...given: any[]) => any}
   */
  make(name, type, ...given) {
    return new this.#classes[type](this, type, this.ask(name, ...given));
  }

  /**
   * Makes `owner` stand for a handle, which is freed with it at the latest.
   * @type {(owner: object, type: string, pointer: number) => void}
   */
  adopt(owner, type, pointer) {
    const held = { type, pointer };
    this.#held.set(owner, held);
    this.#unreachable.register(owner, held);
  }

  /** @param {object} owner */
  free(owner) {
    this.#release(/** @type {Held} */ (this.#held.get(owner)));
  }

  /** @param {Held} held */
  #release(held) {
    if (held.pointer !== 0 && this.#exports) this.direct(freeOf(held.type), held.pointer);
    held.pointer = 0;
  }

  /**
   * @param {string} type
   * @param {number} [count]
   */
  #room(type, count) {
    const [at, defaults] = [this.borrow(sizeOf(type) * (count ?? 1)), STRUCTS[type]?.defaults];
    if (defaults) this.direct(defaults, at, sizeOf(type));
    return at;
  }

  /**
   * @param {Parameter} parameter
   * @param {any} value
   */
  #pass({ name, way, type }, value) {
    if (!way) return scalar(type, value, name);
    if (value === undefined || value === null) return 0;
    if (way === 'in') return this.lend(type, value, name);
    if (way === 'out') return this.#room(type, value.count);
    const held = this.#held.get(value);
    if (held?.type !== type) return refuse(name, `is not a ${type} of this instance of cutfill`);
    return held.pointer || refuse(name, 'has been freed');
  }
}

/** @typedef {{ name: string, way?: string, type: string }} Parameter */

/** @type {Record<string, Parameter[]>} */
const SIGNATURES = Object.fromEntries(Object.entries(FUNCTIONS).map(([call, parameters]) => [
  call,
  Object.entries(parameters).map(([name, word]) => {
    const [type, way] = word.split(':').reverse();
    return { name, way, type };
  }),
]));
