// Starts the viewer, or says why it cannot.

import wasm from 'cutfill/cutfill.wasm?url';
import { render } from 'preact';

import { App, AppContext } from './app';
import { Bench } from './bench/Bench';
import { messageOf } from './host';
import { Stage } from './stage/Stage';

const page = document.getElementById('page') as HTMLElement;

const NO_WEBGL =
  'The viewer draws with WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, ' +
  'or try a current Chrome, Firefox or Safari. Without a browser, `cutfill map` and `cutfill mesh` show the same worlds.';

function apologise(text: string): void {
  render(
    <p class="apology" role="alert">
      {text}
    </p>,
    page,
  );
}

/** Without a graphics card, and on a phone, it draws less. `?detail=` says otherwise. */
function isLight(context: WebGL2RenderingContext): boolean {
  const asked = new URLSearchParams(location.search).get('detail');
  if (asked) return asked === 'low';
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  return /swiftshader|llvmpipe|software/i.test(renderer) || matchMedia('(pointer: coarse)').matches;
}

async function start(): Promise<void> {
  const canvas = document.createElement('canvas');
  canvas.id = 'view';
  canvas.tabIndex = 0;
  canvas.ariaLabel = 'The world. Arrow keys turn it, plus and minus zoom, and W, A, S and D move.';
  const context = canvas.getContext('webgl2', {
    antialias: false,
    alpha: false,
    powerPreference: 'high-performance',
  });
  if (!context) return apologise(NO_WEBGL);

  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`cutfill.wasm: the server answers ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const app = new App(canvas, context, module, isLight(context));
  await app.start();
  render(
    <AppContext.Provider value={app}>
      <Stage />
      <Bench />
    </AppContext.Provider>,
    page,
  );
}

start().catch((error) =>
  apologise(`The viewer could not start. It needs WebAssembly with SIMD. ${messageOf(error)}`),
);
