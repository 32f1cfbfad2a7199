// A worker: it answers the page's calls, one at a time and in order.

import { CutfillError } from 'cutfill';

import * as chores from './chores';
import * as downloads from './downloads';
import { importFiles } from './imports';
import * as maps from './maps';
import { diorama, tile } from './pieces';
import * as ride from './ride';
import { open, start } from './session';
import { sketch, summary } from './summary';

const calls = {
  ...chores,
  ...downloads,
  ...maps,
  ...ride,
  diorama,
  importFiles,
  open,
  sketch,
  start,
  summary,
  tile,
};

export type Calls = typeof calls;

/** The arrays in a result are its own, so they are handed over and not copied. */
function buffers(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === 'object') Object.values(value).forEach((own) => buffers(own, found));
  return found;
}

let last = Promise.resolve();

self.onmessage = ({ data: [name, ...given] }: MessageEvent<[keyof Calls, ...unknown[]]>) => {
  last = last.then(async () => {
    try {
      const result = await (calls[name] as (...given: unknown[]) => unknown)(...given);
      self.postMessage({ result }, { transfer: [...buffers(result)] });
    } catch (error) {
      self.postMessage({
        error: error instanceof Error ? error.message : String(error),
        isBroken: error instanceof CutfillError && error.status === 'internal',
      });
    }
  });
};
