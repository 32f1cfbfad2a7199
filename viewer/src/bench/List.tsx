// One of the recipe's lists: its rows, their controls, and the menu that adds to it.

import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { useApp } from '../app';
import type { Keys } from '../library/types';
import {
  LISTS,
  type ListName,
  type Row,
  freeName,
  nameOf,
  named,
  rowsOf,
  schemaOf,
  withRows,
} from '../recipe/lists';
import { placesOf } from '../recipe/places';
import { shapeOf } from '../recipe/schema';
import { type Starter, startersOf } from '../recipe/starters';
import { Panel } from './Panel';
import { Fields } from './controls/Control';

/** Further rows are left to the code. */
const MOST_ROWS = 200;

function Menu({
  list,
  keys,
  onPick,
}: {
  list: ListName;
  keys: Keys;
  onPick: (starter: Starter) => void;
}): JSX.Element {
  const { store, theatre } = useApp();
  const { center, radius } = theatre.frame();
  const [x, y, z] = center.map(Math.round);
  const starters = startersOf(store.schema, list, { x, y, z, reach: radius / 1.6 }, keys);
  return (
    <ul class="menu">
      {starters.map((starter) => (
        <li>
          <button data-name={starter.name} onClick={() => onPick(starter)}>
            <b>{starter.name}</b> {starter.description}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Entry({
  list,
  index,
  row,
  rows,
}: {
  list: ListName;
  index: number;
  row: Row;
  rows: Row[];
}): JSX.Element {
  const { store } = useApp();
  const shape = shapeOf(schemaOf(store.schema, list), row.value);
  const id = `key-${list}-${index}`;
  const rename = (input: HTMLInputElement): void =>
    store.setOpenRow({ key: freeName(list, rows.toSpliced(index, 1), input.value || 'field') }, 'name');
  return (
    <div class="inside">
      <p class="hint">{shape?.description ?? 'Its `type` is unknown.'}</p>
      {list === 'fields' && (
        <div class="key">
          <label for={`${id}-name`}>name</label>
          <input
            id={`${id}-name`}
            key={row.key}
            type="text"
            defaultValue={row.key}
            onChange={(event) => rename(event.currentTarget)}
          />
        </div>
      )}
      {placesOf(row.value).length > 0 && (
        <button class="small" onClick={() => (store.isPlacing.value = true)}>
          Place it by a click
        </button>
      )}
      {shape && (
        <Fields
          schema={shape}
          value={row.value}
          id={id}
          onChange={(value, subject) => store.setOpenRow({ value: value as Keys }, subject)}
        />
      )}
    </div>
  );
}

export function List({ list, keys }: { list: ListName; keys: Keys }): JSX.Element {
  const { store } = useApp();
  const [isAdding, setAdding] = useState(false);
  const rows = rowsOf(keys, list);
  const openIndex = store.open.value?.list === list ? store.open.value.index : undefined;

  const open = (index?: number): void => {
    store.open.value = index === undefined ? undefined : { list, index };
    store.isPlacing.value = false;
  };
  /** The row that was open stays so, wherever it has gone. */
  const setRows = (next: Row[], opened = rows[openIndex ?? -1]): void =>
    batch(() => {
      store.setRows(list, next);
      if (opened) open(next.includes(opened) ? next.indexOf(opened) : undefined);
    });
  const insert = (index: number, row: Row, name: string): void => {
    const added = named(list, row, freeName(list, rows, name));
    setRows(rows.toSpliced(index, 0, added), added);
  };
  const add = ({ name, value }: Starter): void => {
    const added = named(list, { value }, freeName(list, rows, name));
    batch(() => {
      // Most of what the menus offer is new in version 2.
      store.edit({ ...withRows(keys, list, [...rows, added]), version: 2 });
      open(rows.length);
    });
    setAdding(false);
  };
  const swap = (index: number): void => setRows(rows.toSpliced(index, 2, rows[index + 1], rows[index]));

  return (
    <Panel
      id={`list-${list}`}
      title={
        <>
          {LISTS[list].title} <span class="unit">{rows.length || ''}</span>
        </>
      }
      opens={list === 'layers'}
    >
      <ol class="rows">
        {rows.slice(0, MOST_ROWS).map((row, n) => {
          const name = nameOf(list, row) ?? String(row.value.type ?? n + 1);
          return (
            <li class={row.isOff ? 'off' : ''}>
              <div class="head">
                <input
                  type="checkbox"
                  aria-label={`Use ${name}`}
                  checked={!row.isOff}
                  onChange={() => store.setRows(list, rows.with(n, { ...row, isOff: !row.isOff }))}
                />
                <button
                  class="fold"
                  aria-expanded={n === openIndex}
                  onClick={() => open(n === openIndex ? undefined : n)}
                >
                  {name} <span class="unit">{row.value.type !== name && row.value.type}</span>
                </button>
                <button
                  aria-label={`Move ${name} up`}
                  title="Earlier"
                  disabled={n === 0}
                  onClick={() => swap(n - 1)}
                >
                  ↑
                </button>
                <button
                  aria-label={`Move ${name} down`}
                  title="Later"
                  disabled={n === rows.length - 1}
                  onClick={() => swap(n)}
                >
                  ↓
                </button>
                <button
                  aria-label={`Duplicate ${name}`}
                  title="Duplicate"
                  onClick={() => insert(n + 1, { ...row }, name)}
                >
                  +
                </button>
                <button
                  aria-label={`Remove ${name}`}
                  title="Remove"
                  onClick={() => setRows(rows.toSpliced(n, 1))}
                >
                  ×
                </button>
              </div>
              {n === openIndex && <Entry list={list} index={n} row={row} rows={rows} />}
            </li>
          );
        })}
      </ol>
      {rows.length > MOST_ROWS && (
        <p class="hint">The other {rows.length - MOST_ROWS} are in the recipe's text.</p>
      )}
      <button class="add small" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
        Add…
      </button>
      {isAdding && <Menu list={list} keys={keys} onPick={add} />}
    </Panel>
  );
}
