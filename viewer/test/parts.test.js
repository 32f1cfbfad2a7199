// The parts that need no browser.

import { Vector3 } from 'three';
import { expect, test } from 'vitest';

import { read, written } from '../src/address';
import { unequalBits } from '../src/bench/charts';
import { sorted } from '../src/bench/files';
import { Director, HOLD, MOVE } from '../src/cameras/director';
import { locate, neat } from '../src/recipe/text';
import { closed, pushed, redone, undone } from '../src/store/history';
import { Backlog, Resolution, Throttle } from '../src/view/pacing';
import { WIDEST, layout } from '../src/view/quadtree';
import { Weather } from '../src/view/weather';

test('an address gives back what it holds, and a cut one says so', async () => {
  const state = { seed: '7', view: '1,2,3,4,5,6', recipe: '{ "meta": "山間 & #?" }' };
  const address = await written(state);
  expect(await read(new URL(address, 'http://localhost'))).toEqual(state);
  await expect(read(new URL(address.slice(0, -6), 'http://localhost'))).rejects.toThrow('cut short');
});

test('a recipe reads the same however it was saved', () => {
  const text = '{ "meta": "山間" }\r\n';
  const wide = (own) => Buffer.from(own, 'utf16le');
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    wide(text),
    wide(`\ufeff${text}`),
    wide(text).swap16(),
    wide(`\ufeff${text}`).swap16(),
  ]) {
    expect(sorted([{ name: 'My Level.JSON', bytes }]).recipe).toBe(text);
  }
  expect(() => sorted([{ name: 'old.json', bytes: Buffer.from('{"é"', 'latin1') }])).toThrow(
    'old.json: is not in UTF-8',
  );
});

test('the edits of one gesture are one step, and an edit after an undo ends the redo', () => {
  const edits = [
    [1, 'a'],
    [2, 'a'],
    [3, 'b'],
  ];
  const first = edits.reduce((last, edit) => pushed(last, ...edit), { past: [], present: 0, future: [] });
  const history = pushed(closed(first), 4, 'b');
  expect(history.past).toEqual([0, 2, 3]);
  expect(redone(undone(undone(history))).present).toBe(3);
  expect(pushed(undone(history), 9, 'b')).toMatchObject({ past: [0, 2, 3], present: 9, future: [] });
});

test('resolution falls soon, rises late, and stays within its bounds', () => {
  const resolution = new Resolution();
  const after = (count, milliseconds) => {
    for (let n = 0; n < count; n++) resolution.note(milliseconds);
    return resolution.share;
  };
  expect([
    after(19, 40),
    after(1, 40),
    after(500, 40),
    after(500, 18),
    after(179, 5),
    after(1, 5),
    after(5000, 5),
  ]).toEqual([1, 0.875, 0.5, 0.5, 0.5, 0.625, 1]);
});

test('no picture is begun while the GPU has its fill, unless the context is lost', () => {
  const fences = [];
  const context = {
    UNSIGNALED: 'waiting',
    fenceSync: () => fences[fences.push({ status: 'waiting' }) - 1],
    getSyncParameter: (fence) => fence.status,
    deleteSync: (fence) => (fence.isDeleted = true),
    flush() {},
  };
  const backlog = new Backlog(context, 2);
  const after = (event) => {
    event();
    return backlog.isFull;
  };
  expect([
    after(() => backlog.add()),
    after(() => backlog.add()),
    after(() => (fences[0].status = 'done')),
    after(() => backlog.add()),
    after(() => fences.forEach((fence) => (fence.status = null))),
  ]).toEqual([false, true, false, true, false]);
  expect(fences.map((fence) => fence.isDeleted)).toEqual([true, true, true]);
});

test('a throttled pass waits its turn, unless the picture is still', () => {
  const throttle = new Throttle(100);
  expect([0, 50, 100, 120].map((now) => throttle.isDue(true, now))).toEqual([true, false, true, false]);
  expect(throttle.isDue(false, 121)).toBe(true);
});

test('an error is found at its key, or at the nearest that is there', () => {
  const text = neat({ meta: { layers: '[{"' }, layers: [{ a: [1, 2] }, { a: [3, 4], b: 5 }] });
  const from = (place) => text.slice(locate(text, `${place}: is wrong`)).slice(0, 4);
  expect(['layers[1].b', 'layers[1].a[1]', 'layers[1].c', 'layers'].map(from)).toEqual([
    '"b":',
    '4], ',
    '{ "a',
    '"lay',
  ]);
  expect(locate(text, 'routes[0]: is wrong')).toBeUndefined();
});

test('parity counts each bit', () => {
  expect(unequalBits(Float64Array.of(1, 0, 1 + 2 ** -52), Float64Array.of(1, -0, 1))).toBe(2);
});

test('tiles cover the land once, and a step to and fro changes none', () => {
  for (const start of [0, 57.5, -1234.5, 3e6]) {
    const at = (x, before) => layout([start + x, 20, 77], 64, 32, before?.split ?? new Set());
    const both = at(10, at(0));
    expect(both.tiles.reduce((sum, { side }) => sum + side * side, 0)).toBe(16 * WIDEST ** 2);
    expect(at(0, both).tiles).toEqual(both.tiles);
    expect(at(900, both).tiles).not.toEqual(both.tiles);
  }
});

test('wetness lags behind the rain, and dries later still', () => {
  const weather = new Weather();
  const after = (sky, seconds) => {
    weather.set(sky);
    for (let n = 0; n < 60 * seconds; n++) weather.advance(1 / 60);
    return [weather.now.numbers.rain, weather.wetness].map((own) => Math.round(10 * own));
  };
  expect([after('rain', 0.1), after('rain', 3), after('rain', 30), after('day', 4)]).toEqual([
    [1, 0],
    [10, 6],
    [10, 10],
    [0, 7],
  ]);
});

test('the director holds each shot, eases to the next, and rises over a ridge between', async () => {
  const height = (x) => (Math.abs(x) < 30 ? 60 : 0);
  const [cuts, eyes, view] = [[], [], { eye: new Vector3(-100, 12, 0), target: new Vector3() }];
  const director = new Director({
    ahead: async () => [100, 0, 50],
    vantage: async () => [cuts.push(eyes.length / 60) % 2 ? 100 : -100, 12, 0],
    ground: async (places) => places.map(([x]) => height(x)),
  });
  const train = { id: 0, section: 'open', length: 16, speed: 4 };
  while (eyes.length < 60 * 20) {
    director.hear([{ train: 0, kind: 'arrived' }], train);
    director.advance(1 / 60, train, new Vector3(), view);
    await new Promise(setImmediate);
    eyes.push(view.eye.clone());
  }
  expect(cuts.map((own) => Math.round(10 * own) / 10)).toEqual([0, HOLD, 2 * HOLD]);
  expect(eyes.every(({ x, y }) => y > height(x))).toBe(true);
  const share = (seconds) => (eyes[Math.round(60 * seconds)].x + 100) / 200;
  [0, 0.1035, 0.5, 0.8965, 1].forEach((own, n) => expect(share((n * MOVE) / 4)).toBeCloseTo(own, 3));
  expect(eyes[1].distanceTo(eyes[0])).toBeLessThan(1);
});
