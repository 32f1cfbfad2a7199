// A recipe as text: writing it neatly, changing one key, and finding the place that an error names.

import type { Keys } from '../library/types';

export type Path = (string | number)[];

/** The keys that name the entries of a recipe's lists. */
export const NAMED_BY: Record<string, string> = { layers: 'id', routes: 'name', scatter: 'id', trains: 'name' };
const WIDTH = 46;

/** What is short stays on one line. */
export function neat(value: unknown, indent = ''): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const [inner, isList] = [`${indent}  `, Array.isArray(value)];
  const items = Object.entries(value).map(([key, own]) => `${isList ? '' : `${JSON.stringify(key)}: `}${neat(own, inner)}`);
  const [line, [open, close]] = [items.join(', '), isList ? '[]' : '{}'];
  const fits = !line.includes('\n') && (line.length <= WIDTH || (Array.isArray(value) && value.every((own) => typeof own === 'number')));
  return fits ? `${open}${isList || !line ? line : ` ${line} `}${close}` : `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** The entry of `own` that is, or that changes, the one of an `index` in a list of the `whole` recipe. */
function entryOf(own: Keys, whole: Keys, list: string, index: number): Keys {
  const [key, entries] = [NAMED_BY[list], (own[list] ??= []) as Keys[]];
  const name = whole[list][index][key];
  if (name !== undefined) return entries.find((entry) => entry[key] === name) ?? entries[entries.push({ [key]: name }) - 1];
  // Its own nameless entries come last among the nameless.
  const later = (whole[list] as Keys[]).slice(index + 1).filter((entry) => entry[key] === undefined).length;
  const entry = entries.filter((other) => other[key] === undefined).at(-1 - later);
  if (!entry) throw new Error(`${list}[${index}]: is its base's, and has no \`${key}\` to change it by`);
  return entry;
}

/** `text` with some values set. Their paths are those of the `whole` recipe, which has its base and its defaults. */
export function edited(text: string, whole: Keys, changes: [Path, unknown][]): string {
  const own = JSON.parse(text) as Keys;
  for (const [path, value] of changes) {
    const isListed = Object.hasOwn(NAMED_BY, path[0]);
    let [into, from] = isListed ? [entryOf(own, whole, path[0] as string, path[1] as number), whole[path[0]][path[1]]] : [own, whole];
    for (const key of path.slice(isListed ? 2 : 0, -1)) {
      // Objects merge with their base's, and lists replace theirs.
      from = from?.[key];
      into = into[key] ??= Array.isArray(from) ? structuredClone(from) : {};
    }
    into[path[path.length - 1]] = value;
  }
  return `${neat(own)}\n`;
}

/** The index in `text` of the key or item that a message of the form `place: cause` names, or of the nearest to it. */
export function locate(text: string, message: string): number | undefined {
  const line = /\bline (\d+)/.exec(message.split(': ')[0])?.[1];
  if (line) return text.split('\n').slice(0, Number(line) - 1).reduce((sum, own) => sum + own.length + 1, 0);
  const wanted = message.split(': ')[0].match(/[^.[\]]+/g) ?? [];
  const stack: { isList: boolean; key: string }[] = [];
  let [found, depth, isEntry] = [undefined as number | undefined, 0, false];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\],]|[^\s{}[\],:"]+/g)) {
    const top = stack.at(-1);
    if (isEntry && top && !'}]'.includes(token)) {
      top.key = top.isList ? String(Number(top.key) + 1) : token.slice(1, -1);
      if (stack.length > depth && stack.every(({ key }, n) => key === wanted[n])) [found, depth] = [index, stack.length];
    }
    isEntry = '{[,'.includes(token);
    if ('{['.includes(token)) stack.push({ isList: token === '[', key: '-1' });
    if ('}]'.includes(token)) stack.pop();
  }
  return found;
}
