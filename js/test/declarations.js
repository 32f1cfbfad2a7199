// Lists what a folder of declarations offers, one line for each export and each member of a class.
// At a release, add the new lines of `node js/test/declarations.js js/types` to released.txt.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A file's text without comments, and without what tsc adds to a type that it has inferred. */
const read = (file) => readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, '').replace(/<ArrayBufferLike>|import\([^)]*\)\./g, '');

function exportsOf(folder, file) {
  const text = read(join(folder, file));
  const listed = [...text.matchAll(/^export \{ (.*) \}/gm)].flatMap(([, names]) => names.split(', '));
  const declared = [...text.matchAll(/^export (?:type|declare function) (\w+)/gm)].map(([, name]) => name);
  const passedOn = [...text.matchAll(/^export \* from '(.*)\.js'/gm)].flatMap(([, path]) => exportsOf(folder, `${path}.d.ts`));
  return [...listed, ...declared, ...passedOn];
}

/** Each class's parent and its own public members, by its name. */
function classesOf(folder) {
  const text = readdirSync(folder).map((file) => read(join(folder, file))).join('');
  const classes = {};
  for (const [, name, parent, body] of text.matchAll(/^export declare class (\w+)(?: extends (\w+))? \{\n([^]*?)^\}/gm)) {
    const members = body.split(/^ {4}(?=[\w#])/m).map((member) => member.replace(/\s+/g, ' ').trim());
    classes[name] = { parent, members: members.filter((member) => /^(?!protected|constructor)\w/.test(member)) };
  }
  return classes;
}

function membersOf(classes, name) {
  const { parent, members } = classes[name] ?? {};
  if (!members) return [];
  const nameOf = (member) => member.match(/\w+/)[0];
  const isOverridden = (inherited) => members.map(nameOf).includes(nameOf(inherited));
  return [...members, ...membersOf(classes, parent).filter((inherited) => !isOverridden(inherited))];
}

export function declarations(folder) {
  const classes = classesOf(folder);
  const linesOf = (name) => [name, ...membersOf(classes, name).map((member) => `${name}.${member}`)];
  return exportsOf(folder, 'index.d.ts').flatMap(linesOf).sort();
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) console.log(declarations(process.argv[2]).join('\n'));
