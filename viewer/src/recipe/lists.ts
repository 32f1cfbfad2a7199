// The recipe's lists as rows that can be switched off. A row that is off waits in `meta.viewer.off`, which has no effect on the world.

import type { Keys } from '../library/types';
import { type Schema, isObject, plain } from './schema';

export const LISTS = {
  layers: { title: 'Layers', namedBy: 'id' },
  fields: { title: 'Fields', namedBy: undefined },
  materials: { title: 'Materials', namedBy: 'name' },
  scatter: { title: 'Scatter', namedBy: 'id' },
  routes: { title: 'Routes', namedBy: 'name' },
  networks: { title: 'Networks', namedBy: 'name' },
  trains: { title: 'Trains', namedBy: 'name' },
  patches: { title: 'Patches', namedBy: undefined },
} as const;

export const BUILT_IN_FIELDS = 'noise height slope curvature aspect water track'.split(' ');

export type ListName = keyof typeof LISTS;

export interface Row {
  value: Keys;
  /** A field's name, which is its key in the recipe. */
  key?: string;
  isOff?: boolean;
}

export function schemaOf(root: Schema, list: ListName): Schema {
  const own = root.properties[list];
  return plain(
    list === 'materials' ? own.properties.layers.items : (own.items ?? own.additionalProperties),
    root,
  );
}

export function nameOf(list: ListName, row: Row): string | undefined {
  const { namedBy } = LISTS[list];
  const name = namedBy ? row.value[namedBy] : row.key;
  return typeof name === 'string' ? name : undefined;
}

export function named(list: ListName, row: Row, name: string): Row {
  const { namedBy } = LISTS[list];
  if (list === 'fields') return { ...row, key: name };
  return namedBy ? { ...row, value: { ...row.value, [namedBy]: name } } : row;
}

/** `wanted`, with a number if a row has that name. */
export function freeName(list: ListName, rows: Row[], wanted: string): string {
  const taken = new Set([
    ...rows.map((row) => nameOf(list, row)),
    ...(list === 'fields' ? BUILT_IN_FIELDS : []),
  ]);
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${stem} ${n}`;
  return name;
}

export function rowsOf(keys: Keys, list: ListName): Row[] {
  const own = list === 'materials' ? keys.materials?.layers : keys[list];
  const all = isObject(own)
    ? Object.entries(own).map(([key, value]) => ({ key, value }))
    : Array.isArray(own)
      ? own.map((value) => ({ value }))
      : [];
  const rows: Row[] = all.map((row) => ({ ...row, value: isObject(row.value) ? row.value : {} }));
  const off = keys.meta?.viewer?.off?.[list];
  for (const { at, key, value } of Array.isArray(off) ? off.filter((row) => isObject(row?.value)) : [])
    rows.splice(at, 0, { key, value, isOff: true });
  return rows;
}

const orNone = <T extends object>(own: T): T | undefined =>
  Object.values(own).some((part) => part !== undefined) ? own : undefined;

export function withRows(keys: Keys, list: ListName, rows: Row[]): Keys {
  const on = rows.filter(({ isOff }) => !isOff);
  const values = orNone(
    list === 'fields'
      ? Object.fromEntries(on.map(({ key, value }) => [key, value]))
      : on.map(({ value }) => value),
  );
  const next: Keys = {
    ...keys,
    [list]: list === 'materials' ? orNone({ ...keys.materials, layers: values }) : values,
  };

  const off = rows.flatMap(({ key, value, isOff }, at) => (isOff ? [{ at, key, value }] : []));
  if (off.length > 0 || keys.meta?.viewer?.off?.[list]) {
    const meta = isObject(keys.meta) || keys.meta === undefined ? keys.meta : { note: keys.meta };
    const viewer = orNone({ ...meta?.viewer, off: orNone({ ...meta?.viewer?.off, [list]: orNone(off) }) });
    next.meta = orNone({ ...meta, viewer });
  }
  return next;
}
