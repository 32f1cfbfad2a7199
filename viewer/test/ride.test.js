// Looking at a world: the presets, the cameras and the trains.

import { readdirSync } from 'node:fs';

import { expect, test } from 'vitest';

import { REPOSITORY, apart, picture, settled } from './browser.js';
import { drag, eventually, open, openSmall, page, says, unfold, valueOf, visit } from './user.js';

const PRESETS = readdirSync(`${REPOSITORY}presets`).map((name) => name.replace('.json', ''));
const seen = [];

test.each(PRESETS)('%s draws, and its parity is 0', async (name) => {
  await open(`?world=${name}&seed=3&bench=open&sky=day`);
  expect([await valueOf('#preset'), await valueOf('#error-text')]).toEqual([name, '']);
  const own = await picture(page);
  for (const other of seen) expect(apart(own, other)).toBeGreaterThan(0.2);
  seen.push(own);
  await unfold('parity');
  await says('#parity-text', /^0 unequal bits of 270400\. The greatest difference is 0 m/);
});

test('the dressed diorama draws under every sky, in full detail', async () => {
  await open('?world=yamaai-dressed&detail=high&sky=day', { viewport: { width: 320, height: 240 } });
  let last = await picture(page);
  for (const sky of ['dusk', 'rain', 'night']) {
    await page.selectOption('#sky', sky);
    await eventually(async () => apart(last, await picture(page))).toBeGreaterThan(0.2);
    last = await picture(page);
  }
});

test('with reduced motion it stands still, and the keys move each camera', async () => {
  await open('?world=yamaai', { viewport: { width: 390, height: 500 } });
  expect(await page.isHidden('#bench')).toBe(true);
  let last = await picture(page);
  expect(apart(last, await picture(page))).toBe(0);
  for (const camera of ['orbit', 'follow', 'walk', 'cab']) {
    await page.selectOption('#camera', camera);
    last = await picture(page);
    await page.keyboard.down('ArrowLeft');
    await eventually(async () => apart(last, await picture(page))).toBeGreaterThan(0.1);
    await page.keyboard.up('ArrowLeft');
  }
  // The hand has taken it from the cab.
  expect(await valueOf('#camera')).toBe('orbit');
  await page.press('#toggle', 'Enter');
  for (const id of ['ride', 'bench', 'seed', 'code']) {
    const { x, width } = await page.locator(`#${id}`).boundingBox();
    expect([x >= 0, x + width <= 390], id).toEqual([true, true]);
  }
});

test('the director moves the camera until the hand drags it', async () => {
  await open('?world=yamaai&camera=director', {
    reducedMotion: 'no-preference',
    viewport: { width: 480, height: 360 },
  });
  const first = await picture(page);
  await eventually(async () => apart(first, await picture(page))).toBeGreaterThan(0.4);
  await page.mouse.click(240, 150);
  expect(await valueOf('#camera')).toBe('director');
  await drag([240, 150], [40, 0]);
  expect(await valueOf('#camera')).toBe('orbit');
});

test('a thrown turnout says how it lies', async () => {
  await open('?world=metro&bench=closed', { viewport: { width: 480, height: 360 } });
  await page.selectOption('#turnout', 'X3#end');
  await says('#position', 'straight on');
  await page.click('#throw');
  await says('#position', 'to the branch');
});

test('a named view brings the camera close to its portal', async () => {
  await open('?world=yamaai', { viewport: { width: 480, height: 360 } });
  await page.selectOption('#sight', '#portal 1');
  const distance = () => {
    const view = new URL(page.url()).searchParams.get('view')?.split(',') ?? [];
    return Math.hypot(...[0, 1, 2].map((axis) => view[axis] - view[axis + 3]));
  };
  await eventually(distance).toBeLessThan(35);
});

test('the view of an underground station puts a walker on its platform', async () => {
  await open('?world=metro&bench=closed', { viewport: { width: 320, height: 240 } });
  await page.selectOption('#sight', '#station Westmoor');
  await says('#camera', /^walk$/);
  const height = () => Number(new URL(page.url()).searchParams.get('view')?.split(',')[1]);
  await eventually(height).toBeLessThan(-10);
});

test('the map zooms out to 100 km, and a double click goes there', async () => {
  await open('?world=highlands&bench=closed', { viewport: { width: 480, height: 360 } });
  const before = await picture(page);
  await page.click('#map');
  for (let n = 0; n < 10; n++) await page.click('#map-out');
  await says('#map-scale', /^100\.0 km across/);
  await page.waitForSelector('#map-view[aria-busy=false]');
  await page.mouse.dblclick(360, 180);
  // A quarter of the view to the right is 25 km to the east.
  await eventually(() =>
    Math.round(Number(new URL(page.url()).searchParams.get('view')?.split(',')[3]) / 1000),
  ).toBe(25);
  await settled(page);
  expect(apart(before, await picture(page))).toBeGreaterThan(0.2);
});

test('slope colours the land, and the natural colours come back', async () => {
  await openSmall();
  const before = await picture(page);
  await page.selectOption('#overlay', 'slope');
  await says('#legend', /^0 +[\d.]+$/);
  expect(apart(before, await picture(page))).toBeGreaterThan(0.1);
  await page.selectOption('#overlay', '');
  expect(apart(before, await picture(page))).toBeLessThan(0.02);
});

test('it explains a missing WebGL 2', async () => {
  await visit('', { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await page.waitForSelector('.apology');
  await says('.apology', /WebGL 2.*cutfill map/);
});
