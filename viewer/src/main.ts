// Starts the viewer, or says why it cannot.

import wasm from 'cutfill/cutfill.wasm?url';

import { App } from './app';
import { byId, make, messageOf } from './dom';

function apologise(text: string): void {
  document.body.replaceChildren(make('p', { className: 'apology', role: 'alert' }, text));
}

/** Without a graphics card, and on a phone, it draws less. `?detail=` says otherwise. */
function isLight(context: WebGL2RenderingContext): boolean {
  const [asked, names] = [new URLSearchParams(location.search).get('detail'), context.getExtension('WEBGL_debug_renderer_info')];
  const isSoftware = /swiftshader|llvmpipe|software/i.test(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return asked ? asked === 'low' : isSoftware || matchMedia('(pointer: coarse)').matches;
}

async function start(): Promise<void> {
  const canvas = byId<HTMLCanvasElement>('view');
  const context = canvas.getContext('webgl2', { antialias: false, alpha: false, powerPreference: 'high-performance' });
  if (!context) {
    return apologise('The viewer draws with WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, '
      + 'or try a current Chrome, Firefox or Safari. Without a browser, `cutfill map` and `cutfill mesh` show the same worlds.');
  }
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`cutfill.wasm: the server answers ${response.status}`);
  await new App(canvas, context, await WebAssembly.compile(await response.arrayBuffer()), isLight(context)).start();
}

start().catch((error) => apologise(`The viewer could not start. It needs WebAssembly with SIMD. ${messageOf(error)}`));
