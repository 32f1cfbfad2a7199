// Writes rustdoc's types and signatures as text that is close to Rust.

import { variantOf } from './crate.js';

/** @typedef {import('./crate.js').Json} Json */

/** @type {(parts: string[]) => string} */
const angled = (parts) => (parts.length > 0 ? `<${parts.join(', ')}>` : '');

export class Syntax {
  /**
   * @param {import('./crate.js').Crate} crate
   * @param {string} [self] What `Self` stands for, so that either spelling gives the same text.
   */
  constructor(crate, self = 'Self') {
    this.crate = crate;
    this.self = self;
  }

  /**
   * The rare forms are left as JSON, which is harder to read but misses no change.
   * @param {Json} value
   * @returns {string}
   */
  verbatim(value) {
    return JSON.stringify(value, (_key, part) => (part?.path !== undefined && part.id !== undefined ? this.path(part) : part));
  }

  /**
   * @param {Json} path
   * @returns {string}
   */
  path({ id, args }) {
    const name = this.crate.name(id);
    if (!args) return name;
    if (!args.angle_bracketed) return name + this.verbatim(args);
    const given = [...args.angle_bracketed.args, ...args.angle_bracketed.constraints];
    return name + angled(given.map((argument) => (argument.type ? this.type(argument.type) : argument.lifetime ?? this.verbatim(argument))));
  }

  /**
   * @param {Json} type
   * @returns {string}
   */
  type(type) {
    const [kind, inner] = variantOf(type);
    switch (kind) {
      case 'primitive': return inner;
      case 'generic': return inner === 'Self' ? this.self : inner;
      case 'resolved_path': return this.path(inner);
      case 'tuple': return `(${inner.map((/** @type {Json} */ member) => this.type(member)).join(', ')})`;
      case 'slice': return `[${this.type(inner)}]`;
      case 'array': return `[${this.type(inner.type)}; ${inner.len}]`;
      case 'impl_trait': return `impl ${this.bounds(inner)}`;
      case 'borrowed_ref': {
        const lifetime = inner.lifetime ? `${inner.lifetime} ` : '';
        return `&${lifetime}${inner.is_mutable ? 'mut ' : ''}${this.type(inner.type)}`;
      }
      default: return this.verbatim(type);
    }
  }

  /**
   * @param {Json[]} bounds
   * @returns {string}
   */
  bounds(bounds) {
    const texts = bounds.map((bound) => {
      const { trait, modifier, generic_params: lifetimes } = bound.trait_bound ?? {};
      return modifier === 'none' && lifetimes.length === 0 ? this.path(trait) : this.verbatim(bound);
    });
    return texts.sort().join(' + ');
  }

  /**
   * @param {Json} generics
   * @returns {string}
   */
  generics({ params, where_predicates: predicates }) {
    // An `impl Trait` parameter is listed here too, but the signature shows it already.
    const written = params.filter((/** @type {Json} */ parameter) => !parameter.kind.type?.is_synthetic);
    const conditions = predicates.map((/** @type {Json} */ predicate) => `where ${this.verbatim(predicate)}`);
    return angled([...written.map((/** @type {Json} */ parameter) => this.#parameter(parameter)), ...conditions]);
  }

  /**
   * @param {Json} parameter
   * @returns {string}
   */
  #parameter({ name, kind }) {
    if (kind.lifetime?.outlives.length === 0) return name;
    if (!kind.type) return `${name}: ${this.verbatim(kind)}`;
    const bounds = kind.type.bounds.length > 0 ? `: ${this.bounds(kind.type.bounds)}` : '';
    const fallback = kind.type.default ? ` = ${this.type(kind.type.default)}` : '';
    return name + bounds + fallback;
  }

  /**
   * Without `const` and the parameters' names, which a caller can do without.
   * @param {string} path
   * @param {Json} declaration
   * @returns {string}
   */
  signature(path, { header, generics, sig }) {
    const qualifiers = [
      header.is_async ? 'async ' : '',
      header.is_unsafe ? 'unsafe ' : '',
      header.abi === 'Rust' ? '' : `extern ${this.verbatim(header.abi)} `,
    ];
    const inputs = sig.inputs.map((/** @type {[string, Json]} */ [name, type]) => (name === 'self' ? 'self: ' : '') + this.type(type));
    const output = sig.output ? ` -> ${this.type(sig.output)}` : '';
    return `${qualifiers.join('')}fn ${path}${this.generics(generics)}(${inputs.join(', ')})${output}`;
  }
}
