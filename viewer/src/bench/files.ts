// Files that come in, and files that go out.

import { byId, input, make } from '../dom';

export interface Dropped {
  name: string;
  bytes: Uint8Array;
}

export interface Sorted {
  recipe?: string;
  /** What `cutfill tile` writes beside a heightmap. */
  sidecar?: { step?: number; height_range?: number[] };
  heightmap?: Dropped;
  surveys: Dropped[];
  assets: Uint8Array[];
}

/** As editors save it: UTF-8 or UTF-16, with or without a mark. */
export function textOf(bytes: Uint8Array): string {
  const [isLittle, isBig] = [bytes[0] === 0xff || bytes[1] === 0, bytes[0] === 0xfe || bytes[0] === 0];
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
}

export function sorted(files: Dropped[]): Sorted {
  const all: Sorted = { surveys: [], assets: [] };
  for (const file of files) {
    const extension = file.name.toLowerCase().replace(/.*\./, '');
    try {
      if (extension === 'grid') all.assets.push(file.bytes);
      else if (['png', 'r16', 'raw', 'exr', 'f32', 'f64', 'tif', 'tiff', 'asc'].includes(extension)) all.heightmap = file;
      else if (['xml', 'landxml', 'csv', 'tsv', 'txt', 'xlsx'].includes(extension)) all.surveys.push(file);
      else if (extension !== 'json') throw new Error('is no recipe (.json), LandXML, table (.csv, .xlsx) or heightmap');
      else if (textOf(file.bytes).includes('"cutfill_tile"')) all.sidecar = JSON.parse(textOf(file.bytes));
      else all.recipe = textOf(file.bytes);
    } catch (error) {
      throw new Error(`${file.name}: ${error instanceof TypeError ? 'is not in UTF-8 or UTF-16' : (error as Error).message}`, { cause: error });
    }
  }
  return all;
}

/** Each way to take up to three tables as the line, its grades and its markers. Their headers tell which is right. */
export function roles(surveys: Dropped[]): (Uint8Array | undefined)[][] {
  const orders = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
  return orders.filter(([first]) => first < surveys.length).map((order) => order.map((n) => surveys[n]?.bytes));
}

export function onFiles(take: (files: Promise<Dropped[]>) => void): void {
  const read = (files?: FileList | null): void => {
    if (files?.length) take(Promise.all([...files].map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }))));
  };
  byId('files').addEventListener('change', () => (read(input('files').files), (input('files').value = '')));
  for (const kind of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', kind === 'dragover');
      if (kind === 'drop') read(event.dataTransfer.files);
    });
  }
}

export function download(name: string, content: string | ArrayBufferView): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
