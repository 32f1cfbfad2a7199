// The command's scenes, read by Khronos's validator.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import validator from 'gltf-validator';

import { cutfill, folder, recipeFile } from './command.js';
import { readFolder } from './files.js';

const { tunnels, crossings } = readFolder('recipes');
const own = { layers: [{ type: 'flat' }], scatter: [{ models: ['my "rock" 岩'], spacing: 9 }] };

for (const [name, recipe, flags] of [
  ['yamaai', { base: 'yamaai' }, ''],
  ['the holes of a tile', { base: 'yamaai' }, '--size 129 --holes mask.png'],
  ['the holes of a tile that has none', {}, '--size 9 --holes mask.png'],
  ['a planet with 65,536 vertices', { base: 'planet' }, '--size 256 --step 1'],
  ['highlands 10,000 km out', { base: 'highlands' }, '--tile 39062,-39062 --size 129 --step 2 --coarser 1,0,2,0'],
  ['a railway and a road', readFolder('../examples').railway, '--step 2 --seed 424242'],
  ['awkward tunnels', tunnels, '--step 1'],
  ['instances in batches', { base: 'yamaai' }, '--instanced'],
  ['crossings', crossings, '--step 2'],
  ['models of the user\'s own', own, '--size 65'],
]) {
  test(`${name}: no errors and no warnings`, async () => {
    cutfill('mesh', '--world', recipeFile(recipe), '-o', 'scene.glb', ...flags.split(' ').filter(Boolean));
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, 'scene.glb'))), { maxIssues: 0 });
    const serious = issues.messages.filter(({ severity, code }) => severity <= 1 || code.includes('DEGENERATE'));
    assert.deepEqual(serious.slice(0, 5), []);
  });
}
