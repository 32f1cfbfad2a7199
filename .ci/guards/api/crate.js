// A crate as rustdoc's JSON describes it: which items users can name, and by which paths.

/**
 * A piece of rustdoc's JSON. Its format is unstable, and the `rustdoc-types` crate documents it.
 * @typedef {any} Json
 */

/**
 * Splits one of rustdoc's enums, which is a string or an object with one key.
 * @type {(value: Json) => [string, Json]}
 */
export const variantOf = (value) => (typeof value === 'string' ? [value, undefined] : Object.entries(value)[0]);

/** @type {(item: Json) => boolean} */
export const isHidden = (item) => item.attrs.some((/** @type {Json} */ attribute) => /^#\[doc\(.*\bhidden\b/.test(attribute.other ?? ''));

/** @type {(item: Json) => boolean} */
export const isPublic = (item) => item.visibility === 'public' && !isHidden(item);

export class Crate {
  /**
   * Every path that a user can write, with the id of its item.
   * @type {{ path: string, id: number }[]}
   */
  exports = [];
  /**
   * The one path by which signatures name each exported item.
   * @type {Map<number, string>}
   */
  #names = new Map();
  #json;

  /**
   * @param {Json} json
   * @param {Crate} [release] An item with several paths is named as it was in this release.
   */
  constructor(json, release) {
    this.#json = json;
    this.#export(this.item(json.root).inner.module, '');
    const releasedNames = new Set(release ? release.#names.values() : []);
    for (const { path, id } of this.exports) {
      if (!this.#names.has(id) || releasedNames.has(path)) this.#names.set(id, path);
    }
  }

  /**
   * @param {Json} module
   * @param {string} prefix
   */
  #export(module, prefix) {
    for (const member of this.items(module.items).filter(isPublic)) {
      const { use } = member.inner;
      const id = use ? use.id : member.id;
      const item = this.item(id);
      if (use?.is_glob) {
        if (!item?.inner.module) throw new Error(`${use.source}::*: name what is exported, one by one`);
        this.#export(item.inner.module, prefix);
      } else if (!item || !isHidden(item)) {
        const path = prefix + (use ? use.name : member.name);
        this.exports.push({ path, id });
        if (item?.inner.module) this.#export(item.inner.module, `${path}::`);
      }
    }
  }

  /**
   * Another crate's item is not described, and gives `undefined`.
   * @param {number} id
   * @returns {Json}
   */
  item(id) {
    return this.#json.index[id];
  }

  /**
   * @param {number[]} ids
   * @returns {Json[]}
   */
  items(ids) {
    return ids.map((id) => this.item(id));
  }

  /**
   * A name that stays the same when the item moves between private modules.
   * @param {number} id
   * @returns {string}
   */
  name(id) {
    const definition = this.#json.paths[id];
    if (definition && definition.crate_id !== 0) return definition.path.join('::');
    return this.#names.get(id) ?? `{private ${definition?.path.at(-1) ?? this.item(id).name}}`;
  }
}
