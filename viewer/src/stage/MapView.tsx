// The world from above, from 100 km across down to a street. Drag it, turn the wheel, and double-click to go there.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { useApp } from '../app';
import { useAnswer } from '../bench/Panel';
import { Picture, imageOf } from '../bench/Picture';
import type { Window } from '../library/maps';
import type { Made } from '../maker';

/** The metres across the view. */
const [NARROWEST, WIDEST] = [100, 100_000];
/** The most samples across a map. A quick one with a quarter of them comes first. */
const MOST_COLUMNS = 800;
const PANS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Drawn {
  window: Window;
  image: ImageBitmap;
  hasRoutes: boolean;
}

function drawRoutes(
  context: CanvasRenderingContext2D,
  { summary, origin }: Made,
  metresPerPixel: number,
): void {
  context.strokeStyle = '#2b2a2b';
  context.lineWidth = 2 * metresPerPixel;
  for (const { points } of summary.routes) {
    context.beginPath();
    for (let n = 0; n < points.length; n += 3)
      context.lineTo(points[n] + origin[0], points[n + 2] + origin[2]);
    context.stroke();
  }
}

export function MapView(): JSX.Element {
  const { store, theatre, maps, isMapOpen, canvas } = useApp();
  const made = store.made.value;
  const { clientWidth: width, clientHeight: height } = canvas;
  const [view, setView] = useState(() => {
    const { center, radius } = theatre.frame();
    return { x: center[0], z: center[2], across: Math.min(2.5 * radius, WIDEST) };
  });
  const [drawn, setDrawn] = useState<Drawn>();
  const grabbed = useRef<number[]>(undefined);
  const scale = view.across / width;

  const paint = async (columns: number): Promise<Drawn> => {
    const step = view.across / columns;
    const rows = Math.ceil((columns * height) / width);
    const window = {
      originX: view.x - (step * (columns - 1)) / 2,
      originZ: view.z - (step * (rows - 1)) / 2,
      columns,
      rows,
      step,
    };
    const { pixels, hasRoutes } = await maps.call('map', window);
    return { window, image: await createImageBitmap(imageOf(pixels, columns)), hasRoutes };
  };
  const quick = useAnswer(
    () => {
      maps.stopAfter(0);
      return made && paint(Math.ceil(Math.min(width, MOST_COLUMNS) / 4));
    },
    [made, view],
    120,
  );
  const fine = useAnswer(() => quick.result && paint(Math.min(width, MOST_COLUMNS)), [quick.result], 0);
  useEffect(() => setDrawn((last) => fine.result ?? quick.result ?? last), [quick, fine]);

  /** From the middle of the view, in pixels. */
  const offsetOf = (event: MouseEvent): [number, number] => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left - width / 2, event.clientY - top - height / 2];
  };
  const zoom = (factor: number, [right, down] = [0, 0]): void => {
    const across = Math.min(Math.max(view.across * factor, NARROWEST), WIDEST);
    const shrunk = scale - across / width;
    setView({ x: view.x + right * shrunk, z: view.z + down * shrunk, across });
  };
  const pan = (right: number, down: number): void =>
    setView((last) => ({ ...last, x: last.x + right * scale, z: last.z + down * scale }));
  const drag = (event: PointerEvent): void => {
    const from = event.buttons ? grabbed.current : undefined;
    grabbed.current = event.buttons ? [event.clientX, event.clientY] : undefined;
    if (from) pan(from[0] - event.clientX, from[1] - event.clientY);
  };
  const go = (event: MouseEvent): void => {
    const [right, down] = offsetOf(event);
    void theatre.goTo(view.x + right * scale, view.z + down * scale, Math.min(view.across / 4, 3000));
    isMapOpen.value = false;
  };
  const press = ({ key }: KeyboardEvent): void => {
    if (Object.hasOwn(PANS, key)) pan(80 * PANS[key][0], 80 * PANS[key][1]);
  };

  // Until a new map comes, the last one slides and stretches with the view.
  const draw = (context: CanvasRenderingContext2D): void => {
    if (!drawn || !made) return;
    const { originX, originZ, columns, rows, step } = drawn.window;
    context.setTransform(1 / scale, 0, 0, 1 / scale, width / 2 - view.x / scale, height / 2 - view.z / scale);
    context.drawImage(drawn.image, originX - step / 2, originZ - step / 2, columns * step, rows * step);
    if (!drawn.hasRoutes) drawRoutes(context, made, scale);
  };
  const across = view.across < 2000 ? `${view.across.toFixed(0)} m` : `${(view.across / 1000).toFixed(1)} km`;
  return (
    <div id="map-view" aria-busy={!fine.result && !quick.error}>
      <div
        tabIndex={0}
        onPointerDown={() => (grabbed.current = undefined)}
        onPointerMove={drag}
        onDblClick={go}
        onKeyDown={press}
        onWheel={(event) => zoom(2 ** (event.deltaY / 400), offsetOf(event))}
      >
        <Picture
          label="The map. Arrow keys move it."
          width={width}
          height={height}
          draw={draw}
          inputs={[drawn, view]}
        />
      </div>
      <div class="bar">
        <button id="map-in" aria-label="Zoom in" onClick={() => zoom(0.5)}>
          +
        </button>
        <button id="map-out" aria-label="Zoom out" onClick={() => zoom(2)}>
          −
        </button>
        <span id="map-scale">{quick.error ?? `${across} across. Double-click to go there.`}</span>
        {!fine.result && !quick.error && <progress />}
      </div>
    </div>
  );
}
