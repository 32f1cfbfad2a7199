// Runs the installed npm package's selftest in Chromium, in a module worker, as a page would.
// Usage: node chromium.js PACKAGE_FOLDER

import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

import { chromium } from 'playwright-core';

const WORKER = `import { load } from './src/index.js';
const test = (cutfill) => (cutfill.selftest(), { level: cutfill.simdLevel });
load().then(test).catch((error) => ({ error: String(error) })).then((outcome) => postMessage(outcome));`;

/** @type {Record<string, string>} */
const OWN = { '/': '', '/worker.js': WORKER };
/** @type {Record<string, string>} */
const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  const body = OWN[pathname] ?? await readFile(join(process.argv[2], pathname)).catch(() => undefined);
  response.writeHead(body === undefined ? 404 : 200, { 'content-type': TYPES[extname(pathname)] ?? 'text/html' }).end(body);
});
await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`);
  /** @type {{ level?: string, error?: string }} */
  const { level, error } = await page.evaluate(() => new Promise((done) => {
    const worker = new globalThis.Worker('/worker.js', { type: 'module' });
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = () => done({ error: 'the worker did not start' });
  }));
  if (!level) throw new Error(error);
  console.log(level);
} finally {
  await browser.close();
  server.close();
}
