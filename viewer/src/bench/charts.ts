// The long profile, the histogram, the fingerprints and the parity pictures.

import { byId, make } from '../dom';
import type { Fingerprint } from '../library/chores';
import type { RouteView } from '../library/types';
import { SECTION_COLORS } from '../view/scenery';

const SERIES = ['#f0a04b', '#5aa9e6'];
const MARGIN = 34;

interface Chart {
  context: CanvasRenderingContext2D;
  /** Starts a path through some points in the chart's own units. */
  path: (points: number[][]) => void;
}

function chart(id: string, [left, right]: number[], [low, high]: number[], labels: string[]): Chart {
  const canvas = byId<HTMLCanvasElement>(id);
  const [context, { width, height }] = [canvas.getContext('2d') as CanvasRenderingContext2D, canvas];
  context.reset();
  Object.assign(context, { fillStyle: '#a9ada8', font: '20px system-ui, sans-serif', lineWidth: 4, lineJoin: 'round' });
  labels.forEach((text, n) => Object.assign(context, { textAlign: n % 2 ? 'right' : 'left' }).fillText(text, n % 2 ? width - 10 : 10, n < 2 ? 24 : height - 9));
  const path = (points: number[][]): void => {
    context.beginPath();
    for (const [x, y] of points) context.lineTo(10 + ((x - left) / (right - left || 1)) * (width - 20), height - MARGIN - ((y - low) / (high - low || 1)) * (height - 2 * MARGIN));
  };
  return { context, path };
}

export function drawProfile(route?: RouteView): void {
  if (!route) return void chart('profile', [], [], ['This world has no route.']);
  const [{ points, length, sections }, ground] = [route, [...route.ground]];
  const along = (heights: number[]): number[][] => heights.map((y, n) => [(n * length) / (ground.length - 1), y]);
  const line = along(ground.map((_, n) => points[3 * n + 1]));
  const [low, high] = [Math.min, Math.max].map((pick) => pick(...ground, ...line.map(([, y]) => y)));
  const { context, path } = chart('profile', [0, length], [low, high], [`${high.toFixed(1)} m`, 'bridges orange, tunnels blue', `${low.toFixed(1)} m`, `${length.toFixed(0)} m long`]);
  path([[0, low], ...along(ground), [length, low]]);
  Object.assign(context, { fillStyle: '#44553a' }).fill();
  const step = length / (ground.length - 1);
  for (const { from, to, section } of sections) {
    path(line.filter(([s]) => s >= from - step && s <= to + step));
    Object.assign(context, { strokeStyle: SECTION_COLORS[section] }).stroke();
  }
}

export function drawLand(all: { name: string; fingerprint: Fingerprint }[]): void {
  const stats = all.map(({ fingerprint }) => fingerprint.stats);
  const [relief, peak] = [Math.max(...stats.map((own) => own.relief)), Math.max(...all.flatMap(({ fingerprint }) => fingerprint.bins))];
  const { context, path } = chart('histogram', [0, relief], [0, peak], ['Share of the ground', '', 'lowest', `${relief.toFixed(1)} m higher`]);
  all.forEach(({ fingerprint: { bins, stats: own } }, n) => {
    path([[0, 0], ...bins.flatMap((share, bin) => [bin, bin + 1].map((edge) => [(edge * own.relief) / bins.length, share])), [own.relief, 0]]);
    Object.assign(context, { fillStyle: SERIES[n], globalAlpha: 0.7 }).fill();
  });
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows: [string, (own: Fingerprint) => string][] = [
    ['Measured over', ({ side }) => `${side.toFixed(0)} m`],
    ['Relief', (own) => `${own.stats.relief.toFixed(1)} m`],
    ['Deviation', (own) => `${own.stats.deviation.toFixed(1)} m`],
    ['In the middle third', (own) => percent(own.stats.thirds[1])],
    ['Steeper than 35°', (own) => percent(own.stats.steep)],
    ['Reachable', (own) => percent(own.stats.reachable)],
    ['Pits, hills a km²', (own) => `${own.stats.pits.toFixed(0)}, ${own.stats.hills.toFixed(0)}`],
  ];
  const heads = all.map(({ name }, n) => make('th', { scope: 'col', style: `color: ${SERIES[n]}` as never }, name));
  byId('fingerprint').replaceChildren(
    make('tr', {}, make('td'), ...heads),
    ...rows.map(([name, of]) => make('tr', {}, make('th', { scope: 'row' }, name), ...all.map(({ fingerprint }) => make('td', {}, of(fingerprint))))),
  );
}

/** How many bits differ between two arrays' bytes. */
export function unequalBits(a: Float64Array, b: Float64Array): number {
  const theirs = new Uint8Array(b.buffer, b.byteOffset, b.byteLength);
  return new Uint8Array(a.buffer, a.byteOffset, a.byteLength).reduce((sum, byte, n) => sum + (byte ^ theirs[n]).toString(2).replaceAll('0', '').length, 0);
}

export function drawParity({ size, prototype, wasm }: { size: number; prototype: Float64Array; wasm: Float64Array }): void {
  const [low, high] = [Math.min(...wasm), Math.max(...wasm)];
  const differences = wasm.map((height, n) => Math.abs(height - prototype[n]));
  const pictures = { prototype: prototype.map((own) => own - low), wasm: wasm.map((own) => own - low), difference: differences.map((own) => 2000 * own) };
  for (const [name, metres] of Object.entries(pictures)) {
    const image = new ImageData(size, size);
    metres.forEach((own, n) => image.data.fill((255 * own) / (high - low || 1), 4 * n, 4 * n + 3).fill(255, 4 * n + 3, 4 * n + 4));
    Object.assign(byId<HTMLCanvasElement>(`parity-${name}`), { width: size, height: size }).getContext('2d')?.putImageData(image, 0, 0);
  }
  byId('parity-text').textContent = `${unequalBits(prototype, wasm)} unequal bits of ${64 * wasm.length}. The greatest difference is ${Math.max(...differences)} m.`;
}
