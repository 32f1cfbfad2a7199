// Usage: node compare.js TODAY RELEASE...
// Fails if a fact about a release's Rust API does not hold today. New facts are additions, and pass.
// Each argument is a folder that `describe_api` in ../guards.sh has filled.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { Crate } from './crate.js';
import { apiFacts, featureFacts } from './facts.js';

const FEATURE_SETS = ['all-features', 'no-default-features'];

/** @type {(folder: string, name: string) => any} */
const read = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));

/**
 * Each part of the API, with its facts in the release and today.
 * @param {string} release
 * @param {string} today
 * @returns {Generator<[string, string[], string[]]>}
 */
function* parts(release, today) {
  yield ['Cargo.toml', featureFacts(read(release, 'metadata')), featureFacts(read(today, 'metadata'))];
  for (const features of FEATURE_SETS) {
    const released = new Crate(read(release, features));
    const current = new Crate(read(today, features), released);
    yield [features, apiFacts(released), apiFacts(current)];
  }
}

const [today, ...releases] = process.argv.slice(2);
let checked = 0;
let broken = 0;
for (const release of releases) {
  console.log(`Against ${basename(release)}:`);
  for (const [part, promised, found] of parts(release, today)) {
    if (promised.length === 0) throw new Error(`${release}: no facts were found for ${part}`);
    const holding = new Set(found);
    const lost = promised.filter((fact) => !holding.has(fact));
    for (const fact of lost) console.log(`  ${part}: ${fact}`);
    checked += promised.length;
    broken += lost.length;
  }
}

if (broken > 0 || checked === 0) {
  console.log(`${broken} of ${checked} released facts no longer hold. Restore them, and add new items beside the old.`);
  process.exitCode = 1;
} else {
  console.log(`all ${checked} released facts hold`);
}
