// What the recipe's JSON Schema says about a value.

import type { Keys } from '../library/types';

export type Schema = Keys;

const UNITS: [RegExp, string][] = [
  [/m\/s²/, 'm/s²'],
  [/m\/s|metres per second|\bspeed\b/i, 'm/s'],
  [/degrees/i, '°'],
  [/radians/i, 'rad'],
  [/seconds/i, 's'],
  [/km²/, 'km²'],
  [/\bshare\b|\bper metre\b|\bhow many (?!metres)|\bnumber of\b|\btimes\b/i, ''],
  [/metres|\b(height|width|length|radius|distance|depth|level|x and z)\b/i, 'm'],
];

export const isObject = (own: unknown): own is Keys =>
  typeof own === 'object' && own !== null && !Array.isArray(own);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** An entry of a list has a looser schema for changing a base's entry, and a full one. A group's layers refer to the recipe's. */
export function plain(schema: Schema, root: Schema): Schema {
  const own = schema.$ref
    ? schema.$ref
        .split('/')
        .slice(1)
        .reduce((at: Schema, key: string) => at[key], root)
    : schema;
  return own.else ?? own;
}

export const typeOf = (schema: Schema): string | undefined => [schema.type].flat()[0];

/** The words that a key takes, if it takes only words. */
export function wordsOf(schema: Schema): string[] | undefined {
  const all: Schema[] | undefined = schema.oneOf ?? schema.anyOf;
  const words =
    schema.enum ?? (all?.every((own) => own.const !== undefined) ? all.map((own) => own.const) : undefined);
  return words?.filter((word: unknown) => word !== null);
}

/** The shapes that a value may have: a number or a profile, say, or each type of layer. */
export function shapesOf(schema: Schema): Schema[] {
  const all: Schema[] | undefined = wordsOf(schema) ? undefined : (schema.oneOf ?? schema.anyOf);
  return all?.filter((own) => own.type !== 'null') ?? [schema];
}

export const tagOf = (shape: Schema): string | undefined => shape.properties?.type?.const;

export function shapeOf(schema: Schema, value: unknown): Schema | undefined {
  const shapes = shapesOf(schema);
  if (shapes.length === 1) return shapes[0];
  const type = Array.isArray(value) ? 'array' : typeof value;
  const fits = (shape: Schema): boolean =>
    tagOf(shape)
      ? tagOf(shape) === (value as Keys)?.type
      : typeOf(shape)?.replace('integer', 'number') === type;
  return shapes.find(fits);
}

/** The schema has no units of its own, but its help names them. */
export function unitOf(schema: Schema): string {
  const [sentence] = String(schema.description ?? '').split('. ');
  return UNITS.find(([words]) => words.test(sentence))?.[1] ?? '';
}

/** The simplest value that a schema takes. */
export function sample(given: Schema, root: Schema): unknown {
  const schema = plain(given, root);
  if (schema.default !== undefined && schema.default !== null) return structuredClone(schema.default);
  const [shape] = shapesOf(schema);
  if (shape !== schema) return sample(shape, root);
  if (shape.const !== undefined) return shape.const;
  const words = wordsOf(shape);
  if (words) return words[0];
  switch (typeOf(shape)) {
    case 'object':
      return Object.fromEntries(
        (shape.required ?? []).map((key: string) => [key, sample(shape.properties[key], root)]),
      );
    case 'array':
      return Array.from({ length: shape.minItems ?? 0 }, () => sample(shape.items, root));
    case 'string':
      return '';
    case 'boolean':
      return false;
    default:
      return shape.minimum > 0 ? Math.min(Math.max(shape.minimum, 10), shape.maximum) : 0;
  }
}

/** A value without the keys that are at their defaults. */
export function pruned(root: Schema, value: unknown, given: Schema | undefined = root): unknown {
  const shape = shapeOf(plain(given, root), value);
  if (Array.isArray(value)) return value.map((own) => pruned(root, own, shape?.items ?? {}));
  if (!isObject(value) || !shape) return value;
  const kept: Keys = {};
  for (const [key, own] of Object.entries(value)) {
    const schema =
      shape.properties?.[key] ?? (isObject(shape.additionalProperties) ? shape.additionalProperties : {});
    if (own === null && (schema.default ?? null) === null) continue;
    if (key === 'type' || !isSame(own, schema.default)) kept[key] = pruned(root, own, schema);
  }
  return kept;
}

/** A schema allows far more than is useful, so a slider spans some way about the value that it starts with. */
export function spanOf(schema: Schema, value: number): { min: number; max: number; step: number } {
  const { minimum = -1e9, maximum = 1e9 } = schema;
  const isNarrow = maximum - minimum <= 90 && maximum <= 30 * (Math.abs(value) || 1);
  const reach = minimum < 0 ? Math.max(2 * Math.abs(value), 10) : 3 * (value || 1);
  const min = isNarrow ? minimum : Math.max(minimum, value - reach);
  const max = isNarrow ? maximum : Math.min(maximum, value + reach);
  const step =
    typeOf(schema) === 'integer'
      ? 1
      : Number((10 ** Math.floor(Math.log10((max - min) / 100))).toPrecision(1));
  return { min: Number((Math.ceil(min / step - 1e-9) * step).toPrecision(12)), max, step };
}
