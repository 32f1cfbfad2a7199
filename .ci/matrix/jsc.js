// Has the prototype give its records in JavaScriptCore. Usage: jsc -m .ci/matrix/jsc.js -- FILE...
// The files are the presets and the golden recipes, from the repository's root.

import { format, record } from '../../golden/prototype/golden.js';

/** @type {{ arguments: string[], readFile: (path: string) => string, print: (text: string) => void }} */
const { arguments: files, readFile, print } = /** @type {any} */ (globalThis);

/** @type {(folder: string) => [string, any][]} */
const within = (folder) => files.filter((file) => file.startsWith(folder))
  .map((file) => [file.slice(folder.length, -'.json'.length), JSON.parse(readFile(file))]);

const [presets, recipes] = [Object.fromEntries(within('presets/')), within('golden/recipes/')];
if (recipes.length === 0) throw new Error('no golden recipe was named');
for (const [name, recipe] of recipes) {
  if (`${format(record(recipe, presets))}\n` !== readFile(`golden/records/${name}.json`)) throw new Error(`${name} differs`);
}
print(`${recipes.length} records`);
