// Surveys, maps and rasters as one recipe, as `cutfill import` makes it.

import type { Place } from 'cutfill';

import { type Dropped, MAPS, RASTERS, extensionOf, textOf } from '../bench/files';
import { messageOf } from '../host';
import { session, using } from './session';

/** Each way to take up to three tables as the line, its grades and its markers. Their headers tell which is right. */
const ORDERS = [
  [0, 1, 2],
  [1, 0, 2],
  [0, 2, 1],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

function inFiles(files: Dropped[], read: () => void): void {
  try {
    read();
  } catch (error) {
    throw new Error(`${files.map(({ name }) => name).join(', ')}: ${messageOf(error)}`, { cause: error });
  }
}

/** It returns the survey's warnings. */
function addSurvey(place: Place, files: Dropped[]): string[] {
  const refusals: unknown[] = [];
  for (const order of ORDERS.filter(([first]) => first < files.length)) {
    const [line, grades, markers] = order.map((n) => files[n]?.bytes);
    try {
      return using(session.cutfill.survey(line, grades, markers), (survey) => {
        place.addSurvey(survey);
        return survey.warnings();
      });
    } catch (error) {
      refusals.push(error);
    }
  }
  throw refusals[0];
}

export function importFiles(files: Dropped[]): { json: string; assets: Uint8Array[]; notes: string[] } {
  const ofKind = (...extensions: string[]): Dropped[] =>
    files.filter(({ name }) => extensions.includes(extensionOf(name)));
  const holds = (file: Dropped, tag: RegExp): boolean =>
    tag.test(new TextDecoder().decode(file.bytes).replaceAll('\0', ''));
  const xml = ofKind('xml', 'landxml');
  const maps = [...ofKind(...MAPS), ...xml.filter((file) => holds(file, /<(osm|gpx)[\s>]/))];
  const surfaces = xml.filter((file) => holds(file, /<(\w+:)?Surface[\s>]/));
  const lines = xml.filter(
    (file) => !maps.includes(file) && (!surfaces.includes(file) || holds(file, /<(\w+:)?Alignment[\s>]/)),
  );
  const tables = ofKind('csv', 'tsv', 'txt', 'xlsx');
  if (tables.length > 3)
    throw new Error('tables: drop at most three: the points, the grades and the markers');

  const notes: string[] = [];
  return using(session.cutfill.place(), (place) => {
    for (const group of [...lines.map((file) => [file]), tables].filter(({ length }) => length > 0))
      inFiles(group, () => notes.push(...addSurvey(place, group)));
    for (const file of maps) inFiles([file], () => place.addMap(file.bytes));
    for (const file of [...ofKind(...RASTERS), ...surfaces]) {
      const system = files.find(
        ({ name }) => name.toLowerCase() === file.name.toLowerCase().replace(/\w+$/, 'prj'),
      );
      inFiles([file], () => place.addGround(file.bytes, file.name, system && textOf(system)));
    }
    return using(place.import(), (imported) => {
      const asset = imported.asset();
      return {
        json: imported.json(),
        assets: asset.length > 0 ? [asset] : [],
        notes: [...notes, ...imported.warnings()],
      };
    });
  });
}
