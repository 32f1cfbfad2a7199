// Runs the command for the tests beside this file. `cargo build` must have made it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../target', import.meta.url));

/** A scratch folder, in which the command runs. */
export const folder = mkdtempSync(join(tmpdir(), 'cutfill-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** @type {(...words: string[]) => string} */
export const cutfill = (...words) => (
  execFileSync(join(target, 'debug', 'cutfill'), words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' })
);

/** @param {object} keys */
export function recipeFile(keys) {
  writeFileSync(join(folder, 'recipe.json'), JSON.stringify({ version: 1, ...keys }));
  return 'recipe.json';
}
