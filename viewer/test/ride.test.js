// The built site, as a designer uses it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

import { REPOSITORY, apart, launch, picture, settled } from './browser.js';

const COMMAND = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/cutfill');
const folder = mkdtempSync(join(tmpdir(), 'cutfill-'));
const cutfill = (line) => execFileSync(COMMAND, line.split(' '), { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const survey = (name) => `${REPOSITORY}golden/surveys/${name}`;

/** A hill with a line past it, which is quick to build. */
const SMALL = {
  version: 1,
  layers: [{ id: 'hill', type: 'peak', center: [0, -20], height: 25, spread: [900, 500] }],
  routes: [{ name: 'main', spline: { points: [[-45, 1, 20], [0, 1, 20], [45, 1, 20]] } }],
  diorama: { radii: [60, 50], floor: -5 },
};

let [site, page] = [];

async function open(query, options) {
  page = await site.open(query, options);
  await settled(page);
}

async function drop(name, content) {
  await page.setInputFiles('#files', { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function openSmall(keys = {}) {
  await open('?world=yamaai&bench=open');
  await drop('small.json', JSON.stringify({ ...SMALL, ...keys }));
  await says('#preset', 'your own');
  await settled(page);
}

const valueOf = (selector) => page.$eval(selector, (own) => own.value ?? own.textContent);
const says = (selector, words) => expect.poll(() => valueOf(selector), { timeout: 120_000 }).toMatch(words);
const unfold = (id) => page.click(`#${id} > summary`);

async function downloaded(button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFileSync(await download.path());
}

beforeAll(async () => void (site = await launch()));
afterEach(async () => {
  await page.close();
  expect(page.faults).toEqual([]);
});
afterAll(() => (rmSync(folder, { recursive: true }), site.close()));

const seen = [];

test.each(readdirSync(`${REPOSITORY}presets`).map((name) => name.replace('.json', '')))('%s draws, and its parity is 0', async (name) => {
  await open(`?world=${name}&seed=3&bench=open&sky=day`);
  expect([await valueOf('#preset'), await valueOf('#error-text')]).toEqual([name, '']);
  const own = await picture(page);
  for (const other of seen) expect(apart(own, other)).toBeGreaterThan(0.2);
  seen.push(own);
  await unfold('parity');
  await says('#parity-text', /^0 unequal bits of 270400\. The greatest difference is 0 m/);
});

test('a new seed changes the picture, and the old one brings it back', async () => {
  await open('?world=highlands&seed=1');
  const pictures = [await picture(page)];
  for (const seed of ['2', '1']) {
    await page.fill('#seed', seed);
    await settled(page);
    pictures.push(await picture(page));
  }
  expect(apart(pictures[0], pictures[1])).toBeGreaterThan(0.2);
  expect(apart(pictures[0], pictures[2])).toBeLessThan(0.02);
});

test("downloads equal the command's", async () => {
  await open('?world=yamaai&seed=7&bench=open');
  await unfold('take');
  writeFileSync(join(folder, 'recipe.json'), await downloaded('#get-recipe'));
  await page.selectOption('#tile-size', '257');
  await page.fill('#tile-x', '-1');
  for (const as of ['r16', 'f32']) {
    await page.selectOption('#tile-as', as);
    const bytes = await downloaded('#tile button');
    cutfill((await valueOf('#taken')).split('\ncutfill ')[1]);
    expect(bytes.length).toBe(257 * 257 * (as === 'r16' ? 2 : 4));
    expect(bytes.equals(readFileSync(join(folder, `tile_-1_0.${as}`)))).toBe(true);
  }
  expect(JSON.parse(await downloaded('#get-resolved'))).toEqual(JSON.parse(cutfill('resolve --world yamaai --seed 7')));
  cutfill('mesh --world yamaai --seed 7 -o scene.glb');
  expect((await downloaded('#get-glb')).equals(readFileSync(join(folder, 'scene.glb')))).toBe(true);
});

test('a broken recipe shows its message at its key, and the last good world stays', async () => {
  await openSmall();
  const before = await picture(page);
  await page.fill('#json', '{\n  "version": 1,\n  "layers": [{ "type": "flat",\n    "hieght": 3 }]\n}');
  await says('#error-text', /^layers\[0\]\.hieght: .*`height`.*\(line 4\)$/);
  await page.click('#error-go');
  expect(await page.$eval('#json', (own) => own.value.slice(own.selectionStart))).toMatch(/^"hieght"/);
  await page.fill('#json', '{\n  "version": 1,\n  "layers": [}');
  await says('#error-text', /line 3/);
  // This one is only refused after its rough look has been shown.
  await page.fill('#json', JSON.stringify({ version: 1, routes: [{ plan: { via: [[0, 0], [900, 0]], avoid: [{ center: [0, 0], radius: 50 }] } }] }));
  await says('#error-text', /^routes\[0\]\.plan/);
  await settled(page);
  expect(apart(before, await picture(page))).toBeLessThan(0.01);
  await drop('notes.docx', 'PK');
  await says('#error-text', /^notes\.docx: is no recipe/);
});

test('a slider edits the recipe, and the address holds it', async () => {
  await openSmall();
  const before = await picture(page);
  await page.click('#sliders summary');
  await page.press('#key-layers-0-height', 'End');
  await settled(page);
  expect(JSON.parse(await valueOf('#json')).layers[0].height).toBe(75);
  await page.selectOption('#sky', 'day');
  await page.waitForURL(/sky=day.*#recipe=/);
  const [after, json] = [await picture(page), await valueOf('#json')];
  expect(apart(before, after)).toBeGreaterThan(0.2);
  await page.reload();
  await settled(page);
  expect(await valueOf('#json')).toBe(json);
  expect(apart(after, await picture(page))).toBeLessThan(0.02);
});

test('a point that is dragged into the hill gets a tunnel, and keys move it too', async () => {
  // The drag is in pixels, so the view is fixed.
  await openSmall({ meta: { viewer: { eye: [0, 80, 120], target: [0, 0, 0] } } });
  await unfold('routes');
  await says('#report', /main/);
  const lengths = async () => cutfill((writeFileSync(join(folder, 'own.json'), await valueOf('#json')), 'route --world own.json --sections'));
  expect(await lengths()).not.toMatch('tunnel');
  const point = page.getByLabel('Point 2 of the route');
  const [{ x, y }, report] = [await point.boundingBox(), await valueOf('#report')];
  await page.mouse.move(x + 14, y + 14);
  await page.mouse.down();
  await page.mouse.move(x + 14, y - 86, { steps: 3 });
  await page.mouse.up();
  await settled(page);
  const [east, , south] = JSON.parse(await valueOf('#json')).routes[0].spline.points[1];
  expect(Math.hypot(east, south - SMALL.layers[0].center[1]), `${east}, ${south} is under the summit`).toBeLessThan(4);
  expect(await lengths()).toMatch('tunnel');
  await says('#report', /main/);
  expect(await valueOf('#report')).not.toBe(report);
  await point.press('PageUp');
  expect(JSON.parse(await valueOf('#json')).routes[0].spline.points[1][1]).toBeGreaterThan(1);
});

test("LandXML, and tables in any order, become the command's recipe", async () => {
  await open('?world=yamaai&bench=open');
  for (const [names, more] of [[['line.xml'], ''], [['grades.csv', 'points.csv'], ` --grades ${survey('grades.csv')}`]]) {
    cutfill(`import ${survey(names.at(-1))}${more} -o imported.json`);
    await page.setInputFiles('#files', names.map(survey));
    const { routes } = JSON.parse(readFileSync(join(folder, 'imported.json')));
    await expect.poll(async () => JSON.parse(await valueOf('#json')).routes.map((own) => own.alignment), { timeout: 60_000 }).toEqual(routes.map((own) => own.alignment));
    await settled(page);
    expect(await valueOf('#error-text')).toBe('');
  }
});

test('a heightmap stands beside the land, with both fingerprints', async () => {
  await openSmall();
  const before = await picture(page);
  cutfill('tile --world highlands --size 129 --step 4 -o hills.png');
  await page.setInputFiles('#files', ['hills.png', 'hills.png.json'].map((name) => join(folder, name)));
  await says('#fingerprint', /This worldhills\.pngMeasured over512 m512 m/);
  const relief = Number(/relief\D+([\d.]+)/i.exec(cutfill('stats hills.png'))[1]);
  expect(Number(/Relief25\.0 m([\d.]+) m/.exec(await valueOf('#fingerprint'))[1])).toBeCloseTo(relief, 0);
  expect(apart(before, await picture(page))).toBeGreaterThan(0.1);
  await page.click('#map-close');
  expect(apart(before, await picture(page))).toBeLessThan(0.02);
  await drop('cut.png', 'not a picture');
  await says('#error-text', /^cut\.png: /);
});

test('text from a file is shown as text', async () => {
  const text = '<img src=x onerror=alert(1)>';
  await openSmall({ meta: { credit: text }, routes: [{ ...SMALL.routes[0], name: text }], layers: [{ ...SMALL.layers[0], id: text }] });
  await unfold('routes');
  await page.fill('#json', JSON.stringify({ version: 1, [text]: 0 }));
  for (const id of ['credit', 'route', 'sliders', 'report', 'error-text']) await says(`#${id}`, text);
  expect(await page.locator('img').count()).toBe(0);
});

test('with reduced motion it stands still, and the keys move each camera', async () => {
  await open('?world=yamaai', { viewport: { width: 390, height: 500 } });
  expect(await page.isHidden('#bench')).toBe(true);
  let last = await picture(page);
  expect(apart(last, await picture(page))).toBe(0);
  for (const camera of ['orbit', 'follow', 'walk', 'cab']) {
    await page.selectOption('#camera', camera);
    last = await picture(page);
    await page.focus('#view');
    await page.keyboard.down('ArrowLeft');
    await expect.poll(async () => apart(last, await picture(page)), { timeout: 60_000 }).toBeGreaterThan(0.1);
    await page.keyboard.up('ArrowLeft');
  }
  // The hand has taken it from the cab.
  expect(await valueOf('#camera')).toBe('orbit');
  await page.press('#toggle', 'Enter');
  for (const id of ['ride', 'bench', 'seed', 'json']) {
    const { x, width } = await page.locator(`#${id}`).boundingBox();
    expect([x >= 0, x + width <= 390], id).toEqual([true, true]);
  }
});

test('the director moves the camera until the hand takes it', async () => {
  await open('?world=yamaai&camera=director', { reducedMotion: 'no-preference', viewport: { width: 480, height: 360 } });
  const first = await picture(page);
  await expect.poll(async () => apart(first, await picture(page)), { timeout: 120_000 }).toBeGreaterThan(0.4);
  await page.mouse.click(240, 150);
  expect(await valueOf('#camera')).toBe('orbit');
});

test('it explains a missing WebGL 2', async () => {
  page = await site.open('', { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await says('.apology', /WebGL 2.*cutfill map/);
});
