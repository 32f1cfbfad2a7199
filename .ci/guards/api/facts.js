// Lists what users of a crate may rely on, as one line of text for each fact.
//
// A change breaks users when a fact goes. So what may not grow is stated whole: an exhaustive enum has
// the fact "has only these variants", which a new variant makes false.

import { isHidden, isPublic, variantOf } from './crate.js';
import { Syntax } from './syntax.js';

/** @typedef {import('./crate.js').Json} Json */
/** @typedef {(syntax: Syntax, path: string, item: Json) => Generator<string>} Describe */

/** The compiler implements these, and stable Rust cannot name them. */
const UNSTABLE_TRAITS = ['core::marker::Freeze', 'core::marker::UnsafeUnpin', 'core::clone::TrivialClone'];
/** Attributes that callers or linkers depend on. */
const BINDING_ATTRIBUTES = ['no_mangle', 'export_name', 'target_feature'];

/** @type {(item: Json) => boolean} */
const isExhaustive = (item) => !item.attrs.includes('non_exhaustive');

/** @type {(item: Json) => Json} */
const layoutOf = (item) => item.attrs.find((/** @type {Json} */ attribute) => attribute.repr)?.repr;

/** @type {(items: Json[]) => string} */
const namesOf = (items) => items.map((item) => item.name).sort().join(', ');

/**
 * The fields of a struct or of an enum's variant.
 * @param {Syntax} syntax
 * @param {string} path
 * @param {Json} item
 * @param {boolean} isOrdered Whether users can see the fields' order.
 * @returns {Generator<string>}
 */
function* fieldFacts(syntax, path, item, isOrdered) {
  const [shape, inner] = variantOf((item.inner.struct ?? item.inner.variant).kind);
  const fields = syntax.crate.items(inner?.fields ?? inner ?? []);
  // A variant's fields are public without saying so.
  const visible = fields.filter((field) => (item.inner.variant ? !isHidden(field) : isPublic(field)));
  for (const field of visible) {
    yield `${path}.${field.name}: ${syntax.type(field.inner.struct_field)}`;
    if (isOrdered) yield `${path}.${field.name} is field ${fields.indexOf(field)}`;
  }
  if (isExhaustive(item) && visible.length === fields.length) {
    yield `${path} has only these fields: ${namesOf(fields)} (${shape})`;
  }
}

/**
 * Whether a struct's or an enum's layout, or a derived comparison, shows the order of its fields.
 * @type {(syntax: Syntax, item: Json) => boolean}
 */
function showsOrder({ crate }, item) {
  const blocks = crate.items(variantOf(item.inner)[1].impls);
  const derived = blocks.filter((block) => block.attrs.includes('automatically_derived'));
  const isCompared = derived.some((block) => crate.name(block.inner.impl.trait.id) === 'core::cmp::PartialOrd');
  return isCompared || layoutOf(item) !== undefined;
}

/** @type {Describe} */
function* variantFacts(syntax, path, item) {
  const variants = syntax.crate.items(item.inner.enum.variants);
  let discriminant = -1n;
  for (const variant of variants) {
    discriminant = BigInt(variant.inner.variant.discriminant?.value ?? discriminant + 1n);
    if (isHidden(variant)) continue;
    yield `${path}::${variant.name} = ${discriminant}`;
    yield* fieldFacts(syntax, `${path}::${variant.name}`, variant, showsOrder(syntax, item));
  }
  if (isExhaustive(item)) yield `${path} has only these variants: ${namesOf(variants)}`;
  if (variants.every((variant) => variant.inner.variant.kind === 'plain')) yield `${path} can be cast to an integer`;
}

/**
 * An `impl` block: the trait that it implements, or else its public members.
 * @param {import('./crate.js').Crate} crate
 * @param {Json} block
 * @returns {Generator<string>}
 */
function* implFacts(crate, block) {
  const { trait, for: owner, generics, items, blanket_impl: blanket, is_negative: isNegative } = block.inner.impl;
  // A blanket implementation follows from the others.
  if (blanket || isNegative || isHidden(block)) return;
  const syntax = new Syntax(crate, new Syntax(crate).type(owner));
  const head = `impl${syntax.generics(generics)}`;
  if (!trait) {
    const prefix = head === 'impl' ? '' : `${head}: `;
    for (const member of crate.items(items).filter(isPublic)) {
      for (const fact of itemFacts(syntax, `${syntax.self}::${member.name}`, member)) yield prefix + fact;
    }
    return;
  }
  const implemented = `${syntax.path(trait)} for ${syntax.self}`;
  if (implemented.includes('{private ') || UNSTABLE_TRAITS.includes(crate.name(trait.id))) return;
  yield `${head} ${implemented}`;
  for (const member of crate.items(items).filter((member) => member.inner.assoc_type)) {
    yield `${head} ${implemented}: type ${member.name} = ${syntax.type(member.inner.assoc_type.type)}`;
  }
}

/** @type {Describe} */
function* typeFacts({ crate }, path, item) {
  const [kind, { generics, impls }] = variantOf(item.inner);
  const syntax = new Syntax(crate, crate.name(item.id));
  yield `${kind} ${path}${syntax.generics(generics)}`;
  if (layoutOf(item)) yield `${path} has the layout ${JSON.stringify(layoutOf(item))}`;
  yield* kind === 'enum' ? variantFacts(syntax, path, item) : fieldFacts(syntax, path, item, showsOrder(syntax, item));
  for (const block of crate.items(impls)) yield* implFacts(crate, block);
}

/** @type {(member: Json) => boolean} */
const hasDefault = ({ inner }) => Boolean(inner.function?.has_body ?? inner.assoc_const?.value ?? inner.assoc_type?.type);

/** @type {Describe} */
function* traitFacts(syntax, path, item) {
  const { trait } = item.inner;
  const members = syntax.crate.items(trait.items);
  yield `${trait.is_unsafe ? 'unsafe ' : ''}trait ${path}${syntax.generics(trait.generics)}: ${syntax.bounds(trait.bounds)}`;
  yield `${path} requires only: ${namesOf(members.filter((member) => !hasDefault(member)))}`;
  if (trait.is_dyn_compatible) yield `${path} can be used with dyn`;
  for (const member of members.filter((member) => !isHidden(member))) yield* itemFacts(syntax, `${path}::${member.name}`, member);
  for (const block of syntax.crate.items(trait.implementations)) yield* implFacts(syntax.crate, block);
}

/** @type {Describe} */
function* itemFacts(syntax, path, item) {
  const [kind, inner] = variantOf(item.inner);
  const binding = item.attrs.filter((/** @type {Json} */ attribute) => BINDING_ATTRIBUTES.includes(variantOf(attribute)[0]));
  const attributes = binding.length > 0 ? ` with ${JSON.stringify(binding)}` : '';
  switch (kind) {
    case 'module':
    case 'macro':
      yield `${kind} ${path}`;
      break;
    case 'function':
      yield syntax.signature(path, inner) + attributes;
      if (inner.header.is_const) yield `${path} is const`;
      break;
    case 'constant':
    case 'assoc_const':
      yield `const ${path}: ${syntax.type(inner.type)}`;
      break;
    case 'static':
      yield `static ${inner.is_mutable ? 'mut ' : ''}${path}: ${syntax.type(inner.type)}${attributes}`;
      break;
    case 'type_alias':
      yield `type ${path}${syntax.generics(inner.generics)} = ${syntax.type(inner.type)}`;
      break;
    case 'assoc_type':
      yield `type ${path}${syntax.generics(inner.generics)}: ${syntax.bounds(inner.bounds)}`;
      break;
    case 'struct':
    case 'enum':
      yield* typeFacts(syntax, path, item);
      break;
    case 'trait':
      yield* traitFacts(syntax, path, item);
      break;
    default:
      throw new Error(`${path}: teach facts.js to describe a ${kind}`);
  }
}

/**
 * @param {import('./crate.js').Crate} crate
 * @returns {string[]}
 */
export function apiFacts(crate) {
  const syntax = new Syntax(crate);
  const facts = crate.exports.flatMap(({ path, id }) => {
    const item = crate.item(id);
    return item ? [...itemFacts(syntax, path, item)] : [`${path} is ${crate.name(id)}`];
  });
  return [...new Set(facts)];
}

/**
 * The crate's features, and which others each one turns on.
 * @param {Json} metadata What `cargo metadata` prints.
 * @returns {string[]}
 */
export function featureFacts(metadata) {
  /** @type {{ features: Record<string, string[]> }} */
  const { features } = metadata.packages.find((/** @type {Json} */ member) => member.name === 'cutfill');
  return Object.keys(features).flatMap((name) => {
    // A set's loop also visits what is added while it runs.
    const enabled = new Set([name]);
    for (const feature of enabled) {
      features[feature].filter((entry) => entry in features).forEach((entry) => enabled.add(entry));
    }
    enabled.delete(name);
    return [`feature ${name}`, ...[...enabled].map((other) => `feature ${name} turns on ${other}`)];
  });
}
