// An edit of a recipe that has a base, said as what differs from that base.

import type { Keys } from '../library/types';
import { isObject, isSame } from './schema';

/** The lists whose entries a recipe adds to its base's, and the key by which it changes one of those. */
const MERGED: Record<string, string> = {
  layers: 'id',
  routes: 'name',
  networks: 'name',
  scatter: 'id',
  trains: 'name',
};

/** Objects merge key by key, and `null` puts a key back to its default. A new `type` drops the old keys. */
function patched(own: Keys | undefined, before: Keys, after: Keys): Keys {
  if (before.type !== after.type) return after;
  const next = { ...own };
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (isSame(before[key], after[key])) continue;
    const areObjects = isObject(before[key]) && isObject(after[key]);
    next[key] = areObjects ? patched(own?.[key], before[key], after[key]) : (after[key] ?? null);
  }
  return next;
}

function mergedList(own: Keys[], before: Keys[], after: Keys[], namedBy: string): Keys[] | undefined {
  const keepsItsOrder = before.every(
    (entry, n) => after[n] !== undefined && after[n][namedBy] === entry[namedBy],
  );
  if (!keepsItsOrder) return undefined;
  const next = [...own];
  for (const [n, entry] of before.entries()) {
    if (isSame(entry, after[n])) continue;
    const name = entry[namedBy];
    if (name === undefined) {
      // The recipe's own nameless entries come last among the nameless. One of the base's cannot be changed.
      const later = before.slice(n + 1).filter((other) => other[namedBy] === undefined).length;
      const at = [...own.keys()].filter((index) => own[index][namedBy] === undefined).at(-1 - later);
      if (at === undefined) return undefined;
      next[at] = after[n];
      continue;
    }
    const at = next.findIndex((other) => other[namedBy] === name);
    next[at < 0 ? next.length : at] = patched(next[at] ?? { [namedBy]: name }, entry, after[n]);
  }
  return [...next, ...after.slice(before.length)];
}

/** `own` with the difference between two expansions of it. It is undefined if that cannot be said on top of the base. */
export function overridden(own: Keys, before: Keys, after: Keys): Keys | undefined {
  const fields = Object.keys(after.fields ?? {});
  if (!Object.keys(before.fields ?? {}).every((name, n) => fields[n] === name)) return undefined;
  const next = patched(own, before, after);
  // It is not inherited.
  next.meta = after.meta;
  for (const [list, namedBy] of Object.entries(MERGED)) {
    if (isSame(before[list], after[list])) continue;
    next[list] = mergedList(own[list] ?? [], before[list] ?? [], after[list] ?? [], namedBy);
    if (!next[list]) return undefined;
  }
  return next;
}
