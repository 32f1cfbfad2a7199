// Expands a recipe's base and names its layers. The recipe is taken to be valid.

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

/** @type {(old: Keys[], given: Keys[]) => Keys[]} */
function addLayers(old, given) {
  const layers = [...old];
  for (const layer of given) {
    const index = layer.id ? old.findIndex(({ id }) => id === layer.id) : -1;
    if (index < 0) layers.push(merge(undefined, layer));
    else layers[index] = merge(layer.type && layer.type !== old[index].type ? undefined : old[index], layer);
  }
  return layers;
}

/**
 * @param {Keys} recipe
 * @param {Record<string, Keys>} presets
 * @returns {Keys & { layers: Keys[] }}
 */
export function expand({ base, layers, ...keys }, presets) {
  const under = base ? expand(typeof base === 'string' ? presets[base] : base, presets) : { layers: [] };
  return { ...merge(under, keys), layers: addLayers(under.layers, layers ?? []) };
}

/**
 * Names each layer by its id, or else by its type and occurrence.
 * @param {Keys[]} layers
 * @returns {Step[]}
 */
export function steps(layers) {
  /** @type {Record<string, number>} */
  const occurrences = {};
  return layers.map((spec) => {
    if (spec.id) return { name: spec.id, spec };
    occurrences[spec.type] = (occurrences[spec.type] ?? 0) + 1;
    return { name: `${spec.type}#${occurrences[spec.type]}`, spec };
  });
}
