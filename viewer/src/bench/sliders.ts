// A control for each number, choice and flag of a recipe, made from the schema.

import { byId, make } from '../dom';
import type { Keys } from '../library/types';
import { NAMED_BY, type Path } from './recipe';

type OnChange = (path: Path, value: unknown) => void;

/** The most entries of a list that get controls. */
const MOST_ENTRIES = 64;

/** Of a schema's alternatives, the one that a value is. */
function narrowed(schema: Keys | undefined, value: unknown): Keys | undefined {
  const all: Keys[] | undefined = (schema?.else ?? schema)?.oneOf ?? schema?.anyOf;
  if (!all || all[0].const !== undefined) return schema?.else ?? schema;
  const type = Array.isArray(value) ? 'array' : typeof value;
  return all.find((own) => (own.properties?.type?.const ? own.properties.type.const === (value as Keys).type : own.type === type));
}

/** A schema allows far more than is useful, so a slider spans some way about the value that it starts with. */
export function span({ minimum = -1e9, maximum = 1e9, type }: Keys, value: number): { min: number; max: number; step: number } {
  const isNarrow = maximum - minimum <= 90 && maximum <= 30 * (Math.abs(value) || 1);
  const reach = minimum < 0 ? Math.max(2 * Math.abs(value), 10) : 3 * (value || 1);
  const [min, max] = isNarrow ? [minimum, maximum] : [Math.max(minimum, value - reach), Math.min(maximum, value + reach)];
  const step = [type].flat().includes('integer') ? 1 : Number((10 ** Math.floor(Math.log10((max - min) / 100))).toPrecision(1));
  return { min: Number((Math.ceil(min / step - 1e-9) * step).toPrecision(12)), max, step };
}

function control(schema: Keys, value: unknown, set: (value: unknown) => void): HTMLElement[] {
  const words: string[] | undefined = schema.enum ?? schema.oneOf?.map((own: Keys) => own.const);
  if (typeof value === 'boolean') return [make('input', { type: 'checkbox', checked: value, oninput: ({ target }) => set((target as HTMLInputElement).checked) })];
  if (typeof value === 'string' && words) {
    const options = words.map((word) => make('option', { selected: word === value }, word));
    return [make('select', { oninput: ({ target }) => set((target as HTMLSelectElement).value) }, ...options)];
  }
  if (typeof value !== 'number') return [];
  const { min, max, step } = span(schema, value);
  const pair = [make('input', { type: 'range', min: String(min), max: String(max), step: String(step) }), make('input', { type: 'number', step: 'any' })];
  pair.forEach((own, n) => {
    own.value = String(value);
    own.oninput = () => Number.isFinite(own.valueAsNumber) && ((pair[1 - n].value = own.value), set(own.valueAsNumber));
  });
  return pair;
}

function rows(given: Keys | undefined, value: unknown, path: Path, depth: number, onChange: OnChange): HTMLElement[] {
  const schema = narrowed(given, value);
  if (!schema || value === null) return [];
  if (typeof value === 'object') {
    if (Array.isArray(value) && (value.length > 4 || value.some((own) => typeof own !== 'number'))) return [];
    return Object.entries(value).flatMap(([key, own]) => (
      rows(Array.isArray(value) ? schema.items : schema.properties?.[key], own, [...path, Array.isArray(value) ? Number(key) : key], depth, onChange)
    ));
  }
  const [controls, name] = [control(schema, value, (own) => onChange(path, own)), path.slice(depth).join(' ').replaceAll('_', ' ')];
  if (controls.length === 0) return [];
  controls[0].id = `key-${path.join('-')}`;
  if (controls[1]) controls[1].ariaLabel = `${name}, as a number`;
  return [make('div', { className: 'slider', title: schema.description ?? '' }, make('label', { htmlFor: controls[0].id }, name), ...controls)];
}

/** Groups that were open stay so. Each is filled when it opens. */
export function showSliders(schema: Keys, whole: Keys, onChange: OnChange): void {
  const open = new Set([...byId('sliders').querySelectorAll('details[open] > summary')].map((own) => own.textContent));
  const group = (title: string, own: Keys, value: Keys, path: Path): HTMLElement => {
    const details = make('details', { open: open.has(title) }, make('summary', {}, title));
    const fill = (): void => details.replaceChildren(details.children[0], ...(details.open ? rows(own, value, path, path.length, onChange) : []));
    details.addEventListener('toggle', () => details.children.length > 1 || fill());
    fill();
    return details;
  };
  const listed = Object.entries(NAMED_BY).flatMap(([list, key]) => (whole[list] as Keys[]).slice(0, MOST_ENTRIES).map((entry, n) => (
    group([...new Set([entry[key] ?? n + 1, entry.type ?? list.replace(/s$/, '')])].join(' · '), schema.properties[list].items, entry, [list, n])
  )));
  const others = ['materials', 'diorama'].filter((key) => whole[key]).map((key) => group(key, schema.properties[key], whole[key], [key]));
  byId('sliders').replaceChildren(...listed, ...others);
}
