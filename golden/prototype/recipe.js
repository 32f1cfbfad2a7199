// Expands a recipe's base and names its layers and routes. The recipe is taken to be valid.

/** @typedef {Record<string, any>} Keys */
/** @typedef {{ name: string, spec: any }} Step */

/**
 * @param {unknown} value
 * @returns {value is Keys}
 */
function isObject(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Objects merge key by key, null removes a key, and anything else replaces. -0 reads as 0.
 * @type {(old: unknown, given: unknown) => any}
 */
function merge(old, given) {
  if (typeof given === 'number') return given + 0;
  if (Array.isArray(given)) return given.map((item) => merge(undefined, item));
  if (!isObject(given)) return given;
  const merged = isObject(old) ? { ...old } : {};
  for (const [key, value] of Object.entries(given)) {
    if (value === null) delete merged[key];
    else merged[key] = merge(merged[key], value);
  }
  return merged;
}

/**
 * Appends entries, or changes those that have their `key`.
 * @type {(old: Keys[], given: Keys[], key: string) => Keys[]}
 */
function addEntries(old, given, key) {
  const entries = [...old];
  for (const entry of given) {
    const index = entry[key] ? old.findIndex((other) => other[key] === entry[key]) : -1;
    if (index < 0) entries.push(merge(undefined, entry));
    else entries[index] = merge(entry.type && entry.type !== old[index].type ? undefined : old[index], entry);
  }
  return entries;
}

/**
 * @param {Keys} recipe
 * @param {Record<string, Keys>} presets
 * @returns {Keys & { layers: Keys[], routes: Keys[], patches: Keys[] }}
 */
export function expand({ base, layers, routes, patches, ...keys }, presets) {
  /** @type {ReturnType<typeof expand>} */
  const under = base ? expand(typeof base === 'string' ? presets[base] : base, presets) : { layers: [], routes: [], patches: [] };
  // A field that changes its type keeps none of its old keys.
  const kept = Object.entries(under.fields ?? {}).filter(([name, { type }]) => (keys.fields?.[name]?.type ?? type) === type);
  return {
    ...merge({ ...under, fields: Object.fromEntries(kept) }, keys),
    layers: addEntries(under.layers, layers ?? [], 'id'),
    routes: addEntries(under.routes, routes ?? [], 'name'),
    patches: [...under.patches, ...merge(undefined, patches ?? [])],
  };
}

/**
 * Names each entry by its `key`, or else by its `group`, its kind and its occurrence.
 * @type {(entries: Keys[], key: string, group?: string) => Step[]}
 */
export function named(entries, key, group = '') {
  /** @type {Record<string, number>} */
  const occurrences = {};
  return entries.map((spec) => {
    if (spec[key]) return { name: spec[key], spec };
    const kind = spec.type ?? 'route';
    occurrences[kind] = (occurrences[kind] ?? 0) + 1;
    return { name: `${group}${kind}#${occurrences[kind]}`, spec };
  });
}
