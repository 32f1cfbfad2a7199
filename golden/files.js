// The repository's recipes, for the scripts beside this file.

import { readFileSync, readdirSync } from 'node:fs';

/**
 * Every JSON file of a folder, by its name without the extension.
 * @param {string} folder From this file.
 * @returns {Record<string, any>}
 */
export function readFolder(folder) {
  const url = new URL(`${folder}/`, import.meta.url);
  const names = readdirSync(url).filter((name) => name.endsWith('.json')).sort();
  return Object.fromEntries(names.map((name) => [name.slice(0, -5), JSON.parse(readFileSync(new URL(name, url), 'utf8'))]));
}
