// What the files are that a user drops.

export interface Dropped {
  name: string;
  bytes: Uint8Array;
}

export interface Heightmap extends Dropped {
  /** For a file that does not say them. */
  step: number;
  range: [number, number];
}

export interface Sorted {
  recipe?: string;
  /** One that knows no place of its own. It is compared with the land. */
  heightmap?: Heightmap;
  /** Surveys, maps and rasters, which together make a recipe. */
  places: Dropped[];
  assets: Uint8Array[];
}

const HEIGHTMAPS = ['png', 'r16', 'raw', 'exr', 'f32', 'f64'];
export const RASTERS = ['tif', 'tiff', 'asc', 'hgt', 'zip', 'xyz'];
export const MAPS = ['geojson', 'gpx', 'osm'];
const OTHER_PLACES = ['xml', 'landxml', 'csv', 'tsv', 'txt', 'xlsx', 'prj'];

export const extensionOf = (name: string): string => name.toLowerCase().replace(/.*\./, '');

/** As editors save it: UTF-8 or UTF-16, with or without a mark. */
export function textOf({ name, bytes }: Dropped): string {
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  try {
    return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8', { fatal: true }).decode(
      bytes,
    );
  } catch (error) {
    throw new Error(`${name}: is not in UTF-8 or UTF-16`, { cause: error });
  }
}

export function sorted(files: Dropped[]): Sorted {
  const all: Sorted = { places: [], assets: [] };
  // What `cutfill tile` writes beside a heightmap.
  let sidecar: { step?: number; height_range?: [number, number] } = {};
  for (const file of files) {
    const extension = extensionOf(file.name);
    const text = ['json', 'cutfill'].includes(extension) ? textOf(file) : '';
    if (extension === 'grid') all.assets.push(file.bytes);
    else if (HEIGHTMAPS.includes(extension)) all.heightmap = { ...file, step: 1, range: [0, 100] };
    else if ([...RASTERS, ...MAPS, ...OTHER_PLACES].includes(extension)) all.places.push(file);
    else if (!['json', 'cutfill'].includes(extension))
      throw new Error(`${file.name}: is no recipe (.json), survey, map, raster or heightmap`);
    else if (text.includes('"cutfill_tile"')) sidecar = JSON.parse(text);
    else if (/"type"\s*:\s*"(Feature|FeatureCollection|LineString|MultiLineString)"/.test(text))
      all.places.push({ ...file, name: `${file.name}.geojson` });
    else all.recipe = text;
  }
  if (all.heightmap)
    all.heightmap = {
      ...all.heightmap,
      step: sidecar.step ?? all.heightmap.step,
      range: sidecar.height_range ?? all.heightmap.range,
    };
  return all;
}

export const readAll = (files: FileList): Promise<Dropped[]> =>
  Promise.all(
    [...files].map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
