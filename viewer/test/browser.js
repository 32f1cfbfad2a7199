// The built site, served on loopback and opened in Chromium.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';
import { preview } from 'vite';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

export async function launch() {
  // Under a folder, as a static host may put it.
  const server = await preview({
    root: `${REPOSITORY}viewer`,
    base: '/site/',
    logLevel: 'silent',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
  const [site] = server.resolvedUrls.local;
  return {
    /** Its `faults` are console errors, uncaught ones, and requests to anywhere else. */
    async open(query, { before, ...options } = {}) {
      const page = await browser.newPage({
        viewport: { width: 960, height: 600 },
        // A quarter of the pixels, in the same layout. Software draws them, and the tests look at few.
        deviceScaleFactor: 0.5,
        reducedMotion: 'reduce',
        ...options,
      });
      page.setDefaultTimeout(240_000);
      page.faults = [];
      page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
      page.on('pageerror', (error) => page.faults.push(String(error)));
      page.on(
        'request',
        (request) =>
          request.url().startsWith(site) ||
          /^(data|blob):/.test(request.url()) ||
          page.faults.push(request.url()),
      );
      if (before) await page.addInitScript(before);
      await page.goto(site + query);
      return page;
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Waits until all of the world is drawn. */
export const settled = (page) => page.waitForSelector('#stage[aria-busy=false]');

/** The view, as a few colours. */
export async function picture(page) {
  // A picture takes a worker's answer, and then a frame.
  for (let n = 0; n < 4; n++)
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  const shot = await page.screenshot({
    clip: await page.locator('#view').boundingBox(),
    style: '#stage > :not(#holder) { visibility: hidden }',
  });
  return page.evaluate(async (text) => {
    const whole = new Blob([Uint8Array.from(atob(text), (own) => own.charCodeAt(0))]);
    const context = new OffscreenCanvas(48, 48).getContext('2d');
    context.drawImage(
      await createImageBitmap(whole, { resizeWidth: 48, resizeHeight: 48, resizeQuality: 'high' }),
      0,
      0,
    );
    return [...context.getImageData(0, 0, 48, 48).data].filter((_, n) => n % 4 < 3);
  }, shot.toString('base64'));
}

/** The share in which two pictures plainly differ. */
export const apart = (a, b) => a.filter((own, n) => Math.abs(own - b[n]) > 8).length / a.length;
