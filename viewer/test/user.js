// A page for each test, and what a person does on it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { afterAll, afterEach, beforeAll, expect } from 'vitest';

import { written } from '../src/address';
import { REPOSITORY, launch, settled } from './browser.js';

const COMMAND = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/cutfill');
/** The milliseconds between a person's keys. */
const PACE = 120;

export const folder = mkdtempSync(join(tmpdir(), 'cutfill-'));
export const cutfill = (line) =>
  execFileSync(COMMAND, line.split(' '), { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
export const keep = (name, content) => writeFileSync(join(folder, name), content);
export const kept = (name) => readFileSync(join(folder, name));

/** A hill with a line past it, which is quick to build. */
export const SMALL = {
  version: 1,
  layers: [{ id: 'hill', type: 'peak', center: [0, -20], height: 25, spread: [900, 500] }],
  routes: [
    {
      name: 'main',
      spline: {
        points: [
          [-45, 1, 20],
          [0, 1, 20],
          [45, 1, 20],
        ],
      },
    },
  ],
  diorama: { radii: [60, 50], floor: -5 },
  // Drags are in pixels, so the view is fixed.
  meta: { viewer: { eye: [0, 80, 120], target: [0, 0, 0] } },
};

let site;
export let page;

beforeAll(async () => {
  site = await launch();
});
afterEach(async () => {
  await page.close();
  expect(page.faults).toEqual([]);
});
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await site.close();
});

export async function visit(query, options) {
  page = await site.open(query, options);
}

export async function open(query, options) {
  await visit(query, options);
  await settled(page);
}

export const openRecipe = async (keys) => open(await written({ recipe: JSON.stringify(keys) }));
export const openSmall = (keys = {}) => openRecipe({ ...SMALL, ...keys });

export const drop = (name, content) =>
  page.setInputFiles('#files', { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export const valueOf = (selector) => page.$eval(selector, (own) => own.value ?? own.textContent);
export const eventually = (ask) => expect.poll(ask, { timeout: 120_000 });
export const says = (selector, words) => eventually(() => valueOf(selector)).toMatch(words);

export async function unfold(id) {
  if (!(await page.$(`#${id}[open]`))) await page.click(`#${id} > summary`);
}

/** Opens the controls of a list's row. */
export async function openRow(list, index) {
  await unfold(`list-${list}`);
  await page.locator(`#list-${list} .head .fold`).nth(index).click();
}

export async function add(list, name) {
  await unfold(`list-${list}`);
  await page.click(`#list-${list} .add`);
  await page.click(`#list-${list} .menu [data-name=${name}]`);
}

/** Selects what a box holds, and types over it. */
export async function type(selector, text) {
  await page.click(selector, { clickCount: 3 });
  await page.keyboard.type(text, { delay: PACE });
}

/** Drags from a point of the page, in ten steps that take half a second. */
export async function drag([x, y], [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let step = 1; step <= 10; step++) {
    await page.mouse.move(x + (right * step) / 10, y + (down * step) / 10);
    await page.waitForTimeout(50);
  }
  await page.mouse.up();
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Replaces the recipe's text in the code editor. */
export async function paste(text) {
  if (!(await page.$('#json'))) await page.click('#code');
  await page.focus('#json');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

const isNoGrid = (download) => !download.suggestedFilename().endsWith('.grid');

export async function downloaded(button) {
  await unfold('take');
  const [download] = await Promise.all([page.waitForEvent('download', isNoGrid), page.click(button)]);
  return readFileSync(await download.path());
}

/** The recipe as it downloads. It is also left as `own.json`, for the command. */
export async function recipe() {
  await settled(page);
  keep('own.json', await downloaded('#get-recipe'));
  return JSON.parse(kept('own.json'));
}
