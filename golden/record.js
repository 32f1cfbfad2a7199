// Writes records/NAME.json from recipes/NAME.json: the named ones, or all. With --check it writes
// nothing, and fails if a record would change.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';

import { readFolder } from './files.js';
import { format, record } from './prototype/golden.js';

const check = process.argv.includes('--check');
const named = process.argv.slice(2).filter((word) => word !== '--check');
const [presets, recipes] = [readFolder('../presets'), readFolder('recipes')];

for (const name of named.length > 0 ? named : Object.keys(recipes)) {
  if (!recipes[name]) throw new Error(`there is no recipes/${name}.json`);
  const file = new URL(`records/${name}.json`, import.meta.url);
  const text = `${format(record(recipes[name], presets))}\n`;
  const same = existsSync(file) && readFileSync(file, 'utf8') === text;
  if (!same && check) process.exitCode = 1;
  else if (!same) writeFileSync(file, text);
  console.log(`${name}: ${same ? 'unchanged' : check ? 'DIFFERS from what the prototype gives' : 'written'}`);
}
