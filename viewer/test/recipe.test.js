// The workbench's edits of a recipe, as the library reads them.

import { readFileSync } from 'node:fs';

import { load } from 'cutfill';
import { expect, test } from 'vitest';

import { PRESETS } from '../src/presets';
import { overridden } from '../src/recipe/bases';
import { offersAt } from '../src/recipe/completion';
import { LISTS, freeName, named, rowsOf, withRows } from '../src/recipe/lists';
import { pruned } from '../src/recipe/schema';
import { startersOf } from '../src/recipe/starters';

const cutfill = await load(readFileSync(new URL('../../js/cutfill.wasm', import.meta.url)));
const schema = cutfill.schema();
const digestOf = (keys) => cutfill.recipe(JSON.stringify(keys)).digest();
const expanded = (keys) => pruned(schema, JSON.parse(cutfill.recipe(JSON.stringify(keys)).json()));

test.each([...PRESETS.keys()])(
  '%s is the same world once it is written out, and with a row off and on again',
  (name) => {
    const own = JSON.parse(PRESETS.get(name));
    const keys = expanded(own);
    expect(digestOf(keys)).toEqual(digestOf(own));
    const switched = (from, isOff) =>
      withRows(
        from,
        'layers',
        rowsOf(from, 'layers').map((row, n) => (n ? row : { ...row, isOff })),
      );
    const off = switched(keys, true);
    expect(off.layers?.length ?? 0).toBe(keys.layers.length - 1);
    expect(digestOf(switched(off, false))).toEqual(digestOf(own));
  },
);

test('all that a menu offers makes a world', () => {
  const spot = { x: 100, y: 5, z: -50, reach: 200 };
  const added = (keys, list, { name, value }) => {
    const rows = rowsOf(keys, list);
    return withRows(keys, list, [...rows, named(list, { value }, freeName(list, rows, name))]);
  };
  const land = { version: 2, layers: [{ type: 'flat', height: 5 }] };
  const starter = (list, wanted) => startersOf(schema, list, spot, land).find(({ name }) => name === wanted);
  const needs = {
    materials: added(land, 'materials', starter('materials', 'grass')),
    networks: added(land, 'layers', starter('layers', 'objectives')),
    trains: added(land, 'routes', starter('routes', 'spline')),
  };
  const refusals = [];
  for (const list of Object.keys(LISTS)) {
    const keys = needs[list] ?? land;
    const starters = startersOf(schema, list, spot, keys);
    expect(starters.length, list).toBeGreaterThan(0);
    for (const own of starters) {
      try {
        cutfill.recipe(JSON.stringify(added(keys, list, own))).world(1);
      } catch (error) {
        refusals.push(`${list} ${own.name}: ${error.message}`);
      }
    }
  }
  expect(refusals).toEqual([]);
});

test("an edit of a base's entry is written as an override, and a removal cannot be", () => {
  const own = { version: 1, base: 'highlands' };
  const before = expanded(own);
  const [first, ...rest] = before.layers;
  const after = { ...before, layers: [{ ...first, scale: 1234 }, ...rest, { type: 'flat', height: 3 }] };
  const written = overridden(own, before, after);
  expect(written).toEqual({
    ...own,
    layers: [{ id: first.id, scale: 1234 }, after.layers.at(-1)],
  });
  expect(digestOf(written)).toEqual(digestOf(after));
  expect(overridden(own, before, { ...before, layers: rest })).toBeUndefined();
});

test("completion offers the keys of an entry's own type, and the words of a key", () => {
  const labels = (text) =>
    offersAt(schema, text.replace('|', ''), text.indexOf('|') - 1).map(({ label }) => label);
  const keys = labels('{ "layers": [{ "|, "type": "peak" }] }');
  expect([keys.includes('spread'), keys.includes('octaves')]).toEqual([true, false]);
  expect(labels('{ "layers": [{ "type": "|')).toEqual(
    expect.arrayContaining(['noise', 'island', 'drainage']),
  );
});
