// The long profile, the histogram and the parity pictures.

import type { Fingerprint } from '../library/chores';
import type { RouteView } from '../library/types';
import { SECTION_COLORS } from '../view/scenery';

export const SERIES = ['#f0a04b', '#5aa9e6'];
/** In pixels: beside a chart, and above and below it. */
const MARGINS = [10, 34];

type Context = CanvasRenderingContext2D;

/** Writes a label in each corner. It returns a function that starts a path through some points in the chart's own units. */
function chart(
  context: Context,
  [left, right]: number[],
  [low, high]: number[],
  labels: string[],
): (points: number[][]) => void {
  const { width, height } = context.canvas;
  const [beside, above] = MARGINS;
  context.fillStyle = '#a9ada8';
  context.font = '20px system-ui, sans-serif';
  context.lineWidth = 4;
  context.lineJoin = 'round';
  for (const [corner, text] of labels.entries()) {
    context.textAlign = corner % 2 ? 'right' : 'left';
    context.fillText(text, corner % 2 ? width - beside : beside, corner < 2 ? 24 : height - 9);
  }
  return (points) => {
    context.beginPath();
    for (const [x, y] of points) {
      const across = (x - left) / (right - left || 1);
      const up = (y - low) / (high - low || 1);
      context.lineTo(beside + across * (width - 2 * beside), height - above - up * (height - 2 * above));
    }
  };
}

export function drawProfile(context: Context, { points, length, sections, ground }: RouteView): void {
  const step = length / (ground.length - 1);
  const land = Array.from(ground, (y, n) => [n * step, y]);
  const line = land.map(([s], n) => [s, points[3 * n + 1]]);
  const heights = [...land, ...line].map(([, y]) => y);
  const low = Math.min(...heights);
  const high = Math.max(...heights);
  const path = chart(
    context,
    [0, length],
    [low, high],
    [
      `${high.toFixed(1)} m`,
      'bridges orange, tunnels blue',
      `${low.toFixed(1)} m`,
      `${length.toFixed(0)} m long`,
    ],
  );
  path([[0, low], ...land, [length, low]]);
  context.fillStyle = '#44553a';
  context.fill();
  for (const { from, to, section } of sections) {
    path(line.filter(([s]) => s >= from - step && s <= to + step));
    context.strokeStyle = SECTION_COLORS[section];
    context.stroke();
  }
}

export function drawHistograms(context: Context, all: Fingerprint[]): void {
  const relief = Math.max(...all.map(({ stats }) => stats.relief));
  const peak = Math.max(...all.flatMap(({ bins }) => bins));
  const path = chart(
    context,
    [0, relief],
    [0, peak],
    ['Share of the ground', '', 'lowest', `${relief.toFixed(1)} m higher`],
  );
  context.globalAlpha = 0.7;
  for (const [n, { bins, stats }] of all.entries()) {
    const steps = bins.flatMap((share, bin) =>
      [bin, bin + 1].map((edge) => [(edge * stats.relief) / bins.length, share]),
    );
    path([[0, 0], ...steps, [stats.relief, 0]]);
    context.fillStyle = SERIES[n];
    context.fill();
  }
}

/** How many bits differ between two arrays' bytes. */
export function unequalBits(a: Float64Array, b: Float64Array): number {
  const ours = new Uint8Array(a.buffer, a.byteOffset, a.byteLength);
  const theirs = new Uint8Array(b.buffer, b.byteOffset, b.byteLength);
  return ours.reduce((sum, byte, n) => sum + (byte ^ theirs[n]).toString(2).replaceAll('0', '').length, 0);
}

/** From black at 0 to white at `top`. */
export function drawGrey(context: Context, values: Float64Array, top: number): void {
  const image = new ImageData(context.canvas.width, context.canvas.height);
  image.data.fill(255);
  values.forEach((own, n) => image.data.fill((255 * own) / (top || 1), 4 * n, 4 * n + 3));
  context.putImageData(image, 0, 0);
}
