// Builds the library for the browser. Cargo does nothing if it is current.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const TARGET = 'wasm32-unknown-unknown';
const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {(command: string, ...words: string[]) => boolean} */
const run = (command, ...words) => spawnSync(command, words, { cwd: root, stdio: 'inherit' }).status === 0;

console.error('Building cutfill.wasm. The first time takes some minutes.');
const isBuilt = run('rustup', '--quiet', 'target', 'add', TARGET)
  ? run('cargo', 'pack', TARGET)
  : run('bash', '.ci/matrix/wasm');
if (!isBuilt) {
  console.error(
    `cutfill.wasm could not be built. It needs Rust with the target ${TARGET}; see docs/viewer.md.`,
  );
  process.exit(2);
}
