// The history in the browser's own storage, so that work and its grids outlast a reload.

import { get, set } from 'idb-keyval';

import type { History } from './history';
import type { Work } from './store';

const KEY = 'cutfill history 1';

/** A private window may refuse storage. The address still holds the recipe then. */
export async function restore(): Promise<History<Work> | undefined> {
  try {
    return await get(KEY);
  } catch {
    return undefined;
  }
}

export async function save({ past, present, future }: History<Work>): Promise<boolean> {
  try {
    await set(KEY, { past, present, future });
    return true;
  } catch {
    return false;
  }
}
