// A fitting control for any key of a recipe, chosen by the schema.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

import { useApp } from '../../app';
import type { Keys } from '../../library/types';
import {
  type Schema,
  isObject,
  plain,
  sample,
  shapeOf,
  shapesOf,
  spanOf,
  tagOf,
  typeOf,
  unitOf,
  wordsOf,
} from '../../recipe/schema';
import { NumberBox } from './NumberBox';

/** A longer list is left to the code. */
const MOST_ITEMS = 64;
/** The list of names that a key's text is likely to be one of. */
const SUGGESTED: Record<string, string> = {
  field: 'fields',
  of: 'fields',
  by: 'fields',
  models: 'models',
  model: 'models',
  route: 'routes',
  on: 'routes',
  sites: 'sites',
};
const SHAPE_NAMES: Record<string, string> = {
  number: 'a number',
  integer: 'a number',
  string: 'a name',
  array: 'a list',
  object: 'in detail',
};

export interface Props {
  schema: Schema;
  /** It is undefined where the recipe leaves the key out. */
  value: unknown;
  /** The keys that lead to it, joined by hyphens. Edits of one are undone together. */
  id: string;
  name: string;
  isRequired?: boolean;
  onChange: (value: unknown, id: string) => void;
}

function Slider({ schema, value, id, name, onChange }: Props): JSX.Element {
  const shown = (value ?? schema.default ?? undefined) as number | undefined;
  // The span stays under a drag, and follows only a value that leaves it.
  const span = useRef(spanOf(schema, shown ?? 0));
  if (shown !== undefined && (shown < span.current.min || shown > span.current.max))
    span.current = spanOf(schema, shown);
  return (
    <>
      <input
        id={id}
        type="range"
        {...span.current}
        value={shown ?? span.current.min}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber, id)}
      />
      <NumberBox
        id={`${id}-box`}
        label={`${name}, as a number`}
        value={shown}
        placeholder="none"
        onChange={(own) => onChange(own, id)}
      />
    </>
  );
}

function Numbers({ schema, value, id, name, onChange }: Props): JSX.Element {
  const shown = (value ?? schema.default ?? undefined) as number[] | undefined;
  const set = (n: number, own: number | undefined): void =>
    onChange((shown ?? new Array(schema.minItems).fill(0)).with(n, own ?? 0), `${id}-${n}`);
  const boxes = Array.from({ length: schema.minItems }, (_, n) => (
    <NumberBox
      id={n ? `${id}-${n}` : id}
      label={n ? `${name} ${n + 1}` : undefined}
      value={shown?.[n]}
      onChange={(own) => set(n, own)}
    />
  ));
  return <span class="numbers">{boxes}</span>;
}

function Colour({ schema, value, id, onChange }: Props): JSX.Element {
  const bytes = (value ?? schema.default ?? [128, 128, 128]) as number[];
  const hex = bytes.map((own) => Number(own).toString(16).padStart(2, '0')).join('');
  const bytesOf = (text: string): number[] => [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16));
  return (
    <input
      id={id}
      type="color"
      value={`#${hex}`}
      onInput={(event) => onChange(bytesOf(event.currentTarget.value), id)}
    />
  );
}

function Words({ schema, value, id, onChange }: Props): JSX.Element {
  const shown = String(value ?? schema.default ?? '');
  const words = [...new Set([...(wordsOf(schema) ?? []), shown])];
  return (
    <select id={id} value={shown} onChange={(event) => onChange(event.currentTarget.value || undefined, id)}>
      {words.map((word) => (
        <option value={word}>{word}</option>
      ))}
    </select>
  );
}

function Text({ schema, value, id, isRequired, onChange }: Props): JSX.Element {
  const key = id.split('-').findLast((part) => Number.isNaN(Number(part))) as string;
  const set = (text: string): void => onChange(text || (isRequired ? '' : undefined), id);
  return (
    <input
      id={id}
      type="text"
      list={SUGGESTED[key] && `${SUGGESTED[key]}-names`}
      value={String(value ?? '')}
      placeholder={schema.default ?? ''}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

function Flag({ schema, value, id, onChange }: Props): JSX.Element {
  return (
    <input
      id={id}
      type="checkbox"
      checked={Boolean(value ?? schema.default)}
      onChange={(event) => onChange(event.currentTarget.checked, id)}
    />
  );
}

/** The controls of an object's keys. */
export function Fields({ schema, value, id, onChange }: Omit<Props, 'name'>): JSX.Element {
  const shown: Keys = isObject(value) ? value : (schema.default ?? {});
  const keys = Object.entries<Schema>(schema.properties ?? {}).filter(([, own]) => own.const === undefined);
  return (
    <>
      {keys.map(([key, own]) => (
        <Control
          key={key}
          schema={own}
          value={shown[key] ?? undefined}
          id={`${id}-${key}`}
          name={key.replaceAll('_', ' ')}
          isRequired={schema.required?.includes(key)}
          onChange={(next, subject) => onChange({ ...shown, [key]: next }, subject)}
        />
      ))}
    </>
  );
}

function Items({ schema, value, id, onChange }: Props): JSX.Element {
  const root = useApp().store.schema;
  const items: unknown[] = Array.isArray(value) ? value : (schema.default ?? []);
  if (items.length > MOST_ITEMS)
    return <p class="hint">It has {items.length} items. Edit those in the recipe's text.</p>;
  const add = (): void =>
    onChange(
      [...items, structuredClone(items.at(-1)) ?? sample(schema.items, root)],
      `${id} ${items.length}`,
    );
  return (
    <>
      {items.map((own, n) => (
        <Control
          schema={schema.items}
          value={own}
          id={`${id}-${n}`}
          name={String(n + 1)}
          isRequired={items.length <= (schema.minItems ?? 0)}
          onChange={(next, subject) =>
            onChange(next === undefined ? items.toSpliced(n, 1) : items.with(n, next), subject)
          }
        />
      ))}
      <button class="small" disabled={items.length >= schema.maxItems} onClick={add}>
        Add an item
      </button>
    </>
  );
}

function simpleControlOf(shape: Schema, id: string): ((props: Props) => JSX.Element) | undefined {
  if (wordsOf(shape)) return Words;
  const isTuple =
    shape.minItems === shape.maxItems &&
    shape.maxItems <= 4 &&
    /number|integer/.test(typeOf(shape.items) ?? '');
  if (isTuple) return id.includes('color') ? Colour : Numbers;
  return { number: Slider, integer: Slider, string: Text, boolean: Flag }[typeOf(shape) ?? ''];
}

export function Control(props: Props): JSX.Element {
  const { value, id, name, isRequired, onChange } = props;
  const root = useApp().store.schema;
  const [isOpen, setOpen] = useState(false);
  const schema = plain(props.schema, root);
  const shapes = shapesOf(schema);
  const shape = shapeOf(schema, value ?? schema.default) ?? shapes[0];
  const fitsDefault = shapeOf(schema, schema.default) === shape;
  const inner = { ...props, schema: { ...shape, default: fitsDefault ? schema.default : undefined } };
  const Simple = simpleControlOf(shape, id);
  const unit = Simple === Slider || Simple === Numbers ? unitOf(schema) : '';

  const reset = value !== undefined && !isRequired && (
    <button
      class="reset"
      aria-label={`Remove ${name}`}
      title="Remove it, for the default"
      onClick={() => onChange(undefined, `${id} removed`)}
    >
      ×
    </button>
  );
  const chooser = shapes.length > 1 && (
    <select
      class="shape"
      aria-label={`The form of ${name}`}
      value={shapes.indexOf(shape)}
      onChange={(event) => onChange(sample(shapes[event.currentTarget.selectedIndex], root), `${id} form`)}
    >
      {shapes.map((own, n) => (
        <option value={n}>{tagOf(own) ?? wordsOf(own)?.join(', ') ?? SHAPE_NAMES[typeOf(own) ?? '']}</option>
      ))}
    </select>
  );
  const help = schema.description && <p class="help">{schema.description}</p>;
  if (Simple) {
    return (
      <div class={value === undefined ? 'key unset' : 'key'} title={schema.description}>
        <label for={id}>
          {name} <span class="unit">{unit}</span>
        </label>
        <span class="inputs">
          <Simple {...inner} />
        </span>
        {reset || <span />}
        {chooser}
        {help}
      </div>
    );
  }
  return (
    <div class={value === undefined ? 'group unset' : 'group'}>
      <button
        id={id}
        class="fold"
        aria-expanded={isOpen}
        title={schema.description}
        onClick={() => setOpen(!isOpen)}
      >
        {name}
      </button>
      {reset}
      {isOpen && (
        <div class="inside">
          {help}
          {chooser}
          {shape.items ? <Items {...inner} /> : <Fields {...inner} />}
        </div>
      )}
    </div>
  );
}
