// What is dropped on the page and what is taken from it, against the command.

import { join } from 'node:path';

import { decode } from 'fast-png';
import { expect, test } from 'vitest';

import { REPOSITORY, apart, picture, settled } from './browser.js';
import {
  SMALL,
  cutfill,
  downloaded,
  drop,
  eventually,
  folder,
  keep,
  kept,
  open,
  openSmall,
  page,
  recipe,
  says,
  type,
  unfold,
  valueOf,
} from './user.js';

const survey = (name) => `${REPOSITORY}golden/surveys/${name}`;
const runShownCommand = async () => cutfill((await valueOf('#taken')).split('\ncutfill ')[1]);

test("downloads equal the command's", async () => {
  await open('?world=yamaai&seed=7&bench=open');
  keep('recipe.json', await downloaded('#get-recipe'));
  await page.selectOption('#tile-size', '257');
  await type('#tile-x', '-1');
  for (const as of ['r16', 'f32']) {
    await page.selectOption('#tile-as', as);
    const bytes = await downloaded('#get-tile');
    await runShownCommand();
    expect(bytes.length).toBe(257 * 257 * (as === 'r16' ? 2 : 4));
    expect(bytes.equals(kept(`tile_-1_0.${as}`))).toBe(true);
  }
  const splat = decode(await downloaded('#get-splat'));
  await runShownCommand();
  expect(Buffer.from(splat.data).equals(decode(kept('splat.png')).data)).toBe(true);
  expect(JSON.parse(await downloaded('#get-resolved'))).toEqual(
    JSON.parse(cutfill('resolve --world yamaai --seed 7')),
  );
  cutfill('mesh --world yamaai --seed 7 -o scene.glb');
  expect((await downloaded('#get-glb')).equals(kept('scene.glb'))).toBe(true);
});

test.each([
  [['line.xml'], 'line.xml'],
  [['grades.csv', 'points.csv'], 'points.csv --grades grades.csv'],
  [['ground.tif', 'line.xml'], 'line.xml --ground ground.tif'],
  [['map.geojson'], 'map.geojson'],
  [['surface.xml'], 'surface.xml --surface'],
])("%j become the command's world", async (names, words) => {
  await openSmall();
  cutfill(`import ${words.replace(/\w+\.\w+/g, survey)} -o imported.json`);
  await page.setInputFiles('#files', names.map(survey));
  const { layers, routes } = JSON.parse(kept('imported.json'));
  await eventually(async () => (await recipe()).diorama).toBeUndefined();
  const own = await recipe();
  expect([await valueOf('#error-text'), own.layers, own.routes]).toEqual(['', layers, routes]);
});

test('a good file clears the error of a bad one', async () => {
  await openSmall();
  await drop('notes.docx', 'PK');
  await says('#error-text', /^notes\.docx: is no recipe/);
  await drop('small.json', JSON.stringify(SMALL, null, 1));
  await eventually(() => valueOf('#error-text')).toBe('');
});

test('a heightmap stands beside the land, with both fingerprints, until another world is opened', async () => {
  await openSmall();
  const before = await picture(page);
  cutfill('tile --world highlands --size 129 --step 4 -o hills.png');
  const dropHills = () =>
    page.setInputFiles(
      '#files',
      ['hills.png', 'hills.png.json'].map((name) => join(folder, name)),
    );
  await dropHills();
  await page.waitForSelector('#fingerprint');
  await says('#fingerprint', /This worldhills\.pngMeasured over512 m512 m/);
  const relief = Number(/relief\D+([\d.]+)/i.exec(cutfill('stats hills.png'))[1]);
  expect(Number(/Relief25\.0 m([\d.]+) m/.exec(await valueOf('#fingerprint'))[1])).toBeCloseTo(relief, 0);
  expect(apart(before, await picture(page))).toBeGreaterThan(0.1);
  await drop('small.json', JSON.stringify(SMALL, null, 1));
  await settled(page);
  await eventually(async () => apart(before, await picture(page))).toBeLessThan(0.02);
  await unfold('land');
  await drop('cut.png', 'not a picture');
  await says('#error-text', /^cut\.png: /);
});
