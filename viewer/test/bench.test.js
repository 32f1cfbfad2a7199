// Editing a world, at a person's pace. Control, recipe and picture must agree.

import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { REPOSITORY, apart, picture, settled } from './browser.js';
import {
  SMALL,
  add,
  cutfill,
  drag,
  eventually,
  middleOf,
  open,
  openRecipe,
  openRow,
  openSmall,
  page,
  paste,
  recipe,
  says,
  type,
  unfold,
  valueOf,
} from './user.js';

const focused = () => page.evaluate(() => document.activeElement.id);
const names = async () => (await recipe()).layers?.map(({ id }) => id);

test('a typed number and a dragged slider reach the recipe, and each is one undo', async () => {
  await openSmall();
  const before = await picture(page);
  await openRow('layers', 0);
  await type('#key-layers-0-height-box', '41.5');
  await settled(page);
  expect([await valueOf('#key-layers-0-height-box'), await focused()]).toEqual([
    '41.5',
    'key-layers-0-height-box',
  ]);
  expect((await recipe()).layers[0].height).toBe(41.5);
  expect(apart(before, await picture(page))).toBeGreaterThan(0.05);

  const slider = page.locator('#key-layers-0-height');
  await drag(await middleOf(slider), [200, 0]);
  const most = await slider.getAttribute('max');
  expect([await valueOf('#key-layers-0-height-box'), (await recipe()).layers[0].height]).toEqual([
    most,
    Number(most),
  ]);

  await page.keyboard.press('ControlOrMeta+z');
  expect(await valueOf('#key-layers-0-height-box')).toBe('41.5');
  await page.click('#undo');
  expect([await valueOf('#key-layers-0-height-box'), await recipe()]).toEqual(['25', SMALL]);
  expect(apart(before, await picture(page))).toBeLessThan(0.02);
  await page.click('#redo');
  expect(await valueOf('#key-layers-0-height-box')).toBe('41.5');
});

test('an edit of the text moves the controls, and so does its undo', async () => {
  await openSmall();
  await openRow('layers', 0);
  await paste(JSON.stringify(SMALL).replace('"height":25', '"height":12'));
  await says('#key-layers-0-height-box', /^12$/);
  await page.keyboard.press('ControlOrMeta+z');
  await says('#key-layers-0-height-box', /^25$/);
  await says('#json', '"height":25');
});

test('the editor completes keys, marks an error at its key, and keeps the last good world', async () => {
  await openSmall();
  const before = await picture(page);
  await paste('{\n  "version": 1,\n  "layers": [{ "type": "flat",\n    "hieght": 3 }]\n}');
  await says('#error-text', /^layers\[0\]\.hieght: .*`height`.*\(line 4\)$/);
  await page.click('#error-go');
  await page.keyboard.press('Shift+End');
  await eventually(() => page.evaluate(() => String(getSelection()))).toMatch(/^"hieght"/);
  await page.keyboard.type('"hei', { delay: 120 });
  await page.waitForSelector('.cm-tooltip-autocomplete');
  await says('.cm-tooltip-autocomplete ul', /^height$/);
  await paste('{\n  "version": 1,\n  "layers": [}');
  await says('#error-text', /line 3/);
  // This one is only refused after its rough look has been shown.
  await paste(
    JSON.stringify({
      version: 1,
      routes: [
        {
          plan: {
            via: [
              [0, 0],
              [900, 0],
            ],
            avoid: [{ center: [0, 0], radius: 50 }],
          },
        },
      ],
    }),
  );
  await says('#error-text', /^routes\[0\]\.plan/);
  await settled(page);
  expect(apart(before, await picture(page))).toBeLessThan(0.01);
  await unfold('take');
  await page.waitForSelector('#behind');
  await says('#behind', 'last good world');
});

test('rows are duplicated, reordered, switched off and removed', async () => {
  await openSmall({ routes: [] });
  const press = (label) => page.getByLabel(label, { exact: true }).click();
  const summit = async () => {
    await recipe();
    return Math.round(parseFloat(cutfill('height --world own.json 0 -20')));
  };
  await press('Duplicate hill');
  expect([await names(), await summit()]).toEqual([['hill', 'hill 2'], 50]);
  await press('Move hill 2 up');
  expect(await names()).toEqual(['hill 2', 'hill']);
  await press('Use hill 2');
  expect([await names(), await summit()]).toEqual([['hill'], 25]);
  await press('Use hill 2');
  await press('Remove hill');
  expect(await names()).toEqual(['hill 2']);
});

/** The recipe that the browser has stored for the next visit. */
const storedText = () =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open('keyval-store'));
    const [history] = await answer(database.transaction('keyval').objectStore('keyval').getAll());
    return history?.present.json;
  });

test('work outlasts a change of preset and a reload, and a saved address opens in the same tab', async () => {
  await openSmall();
  const saved = page.url();
  await openRow('layers', 0);
  await type('#key-layers-0-height-box', '9');
  await page.selectOption('#preset', 'highlands');
  await page.waitForURL(/world=highlands/);
  await eventually(storedText).toBe(readFileSync(`${REPOSITORY}presets/highlands.json`, 'utf8'));
  await page.reload();
  await settled(page);
  await page.selectOption('#preset', 'your own');
  expect((await recipe()).layers[0].height).toBe(9);
  await page.waitForURL(/#recipe=/);
  await page.evaluate((address) => (location.hash = new URL(address).hash), saved);
  await eventually(async () => (await recipe()).layers[0].height).toBe(25);
});

test('a point that is dragged into the hill gets a tunnel, and points are added and removed', async () => {
  await openSmall();
  const points = async () => (await recipe()).routes[0].spline.points;
  await openRow('routes', 0);
  await points();
  expect(cutfill('route --world own.json --sections')).not.toMatch('tunnel');
  const point = page.getByLabel('Point 2 of points');
  await drag(await middleOf(point), [0, -100]);
  const [east, , south] = (await points())[1];
  expect(Math.hypot(east, south + 20), `${east}, ${south} is under the summit`).toBeLessThan(6);
  expect(cutfill('route --world own.json --sections')).toMatch('tunnel');
  await point.press('PageUp');
  expect((await points())[1][1]).toBeGreaterThan(1);
  await page.getByLabel('Add a point after 1').click();
  expect((await points()).length).toBe(4);
  await page.getByLabel('Point 3 of points').press('Delete');
  expect((await points()).map(([x]) => Math.round(x / 10))).toEqual([-4, -2, 5]);
});

test('a new entry is put where the land is clicked', async () => {
  await openRecipe({ version: 2, meta: SMALL.meta });
  await add('layers', 'peak');
  await settled(page);
  await page.getByText('Place it by a click').click();
  const [x, y] = await middleOf(page.locator('#view'));
  await page.mouse.click(x + 100, y);
  const [east, south] = (await recipe()).layers[0].center;
  expect([east > 15, Math.abs(south) < east / 4], `${east}, ${south}`).toEqual([true, true]);
});

test('a seed is typed, or picked from a sheet of twelve', async () => {
  await open('?world=highlands&seed=1');
  const first = await picture(page);
  await type('#seed', '20');
  await settled(page);
  expect(apart(first, await picture(page))).toBeGreaterThan(0.2);
  await page.click('#dice');
  await page.waitForSelector('#seeds[aria-busy=false]');
  const maps = await page.$$eval('#seeds canvas', (all) => all.map((own) => own.toDataURL()));
  expect(new Set(maps).size).toBe(12);
  await page.getByText('Seed 23').click();
  expect(await valueOf('#seed')).toBe('23');
  await type('#seed', '1');
  await settled(page);
  expect(apart(first, await picture(page))).toBeLessThan(0.02);
});

test('an island with rivers, biomes, woods and roads is made from the menus alone', async () => {
  await openSmall();
  await page.click('#blank');
  await settled(page);
  const steps = [
    ['layers', 'noise'],
    ['layers', 'island'],
    ['layers', 'sea'],
    ['layers', 'drainage'],
    ['layers', 'objectives'],
    ['fields', 'biomes'],
    ['materials', 'grass'],
    ['materials', 'rock'],
    ['scatter', 'trees'],
    ['networks', 'road'],
  ];
  for (const [list, name] of steps) await add(list, name);
  await recipe();
  expect(await valueOf('#error-text')).toBe('');
  expect(cutfill('graph --world own.json')).toMatch(/road/);
});

test('text from a file is shown as text', async () => {
  const text = '<img src=x onerror=alert(1)>';
  await openSmall({
    meta: { credit: text },
    routes: [{ ...SMALL.routes[0], name: text }],
    layers: [{ ...SMALL.layers[0], id: text }],
  });
  await unfold('routes');
  await paste(JSON.stringify({ version: 1, layers: [{ ...SMALL.layers[0], id: text }], [text]: 0 }));
  for (const id of ['credit', 'route', 'list-layers', 'report', 'error-text']) await says(`#${id}`, text);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});
