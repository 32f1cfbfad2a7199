// The published schema, read by a validator that is not ours.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import Ajv from 'ajv';

import { readFolder } from './files.js';

const schema = JSON.parse(readFileSync(new URL('../docs/recipe.schema.json', import.meta.url), 'utf8'));
const accepts = new Ajv({ validateFormats: false, allowUnionTypes: true, strictTypes: false }).compile(schema);

test('it accepts the presets and the golden recipes', () => {
  for (const [name, recipe] of [readFolder('../presets'), readFolder('recipes')].flatMap(Object.entries)) {
    assert.ok(accepts(recipe), `${name}: ${JSON.stringify(accepts.errors?.[0])}`);
  }
});

test('it refuses what the library refuses', () => {
  for (const layer of [{ type: 'nois' }, { type: 'noise', octaves: 476 }, { type: 'stamp', radius: -1 }, { id: 'a', scael: 1 }]) {
    assert.ok(!accepts({ version: 1, layers: [layer] }), JSON.stringify(layer));
  }
});
