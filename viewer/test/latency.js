// How soon an edit shows: the median milliseconds until its rough look is in the scene, and until all of it is drawn.

import { launch, settled } from './browser.js';

const TURNS = 7;
const site = await launch();

async function timed(page, edit) {
  const all = [];
  for (let turn = 1; turn <= TURNS; turn++) {
    await edit(turn);
    await settled(page);
    all.push(
      await page.evaluate(() => {
        const [asked, sketched] = ['asked', 'sketched'].map(
          (name) => performance.getEntriesByName(name).at(-1).startTime,
        );
        return [sketched - asked, performance.now() - asked];
      }),
    );
  }
  return [0, 1]
    .map((n) => all.map((own) => Math.round(own[n])).sort((a, b) => a - b)[TURNS >> 1])
    .join(' and ');
}

for (const world of [
  'planet',
  'highlands',
  'crossing',
  'yamaai',
  'metro',
  'continent',
  'island',
  'country',
]) {
  // A small view, so that drawing without a graphics card takes little from the workers.
  const page = await site.open(`?world=${world}&bench=open`, {
    viewport: { width: 320, height: 400 },
    deviceScaleFactor: 1,
  });
  await settled(page);
  const seed = await timed(page, (turn) => page.fill('#seed', String(turn)));
  await page.click('#list-layers .head .fold');
  const slider = await timed(page, () => page.press('#list-layers [type=range]', 'ArrowRight'));
  console.log(`${world}: a seed takes ${seed} ms, and a slider ${slider} ms`);
  await page.close();
}
await site.close();
