// All of the workbench's state. Controls, the code and the scene's handles only read this and call its actions, so they cannot disagree.

import { batch, computed, signal } from '@preact/signals';

import type { Keys, Source } from '../library/types';
import type { Made } from '../maker';
import { overridden } from '../recipe/bases';
import { type ListName, type Row, rowsOf, withRows } from '../recipe/lists';
import { type Schema, isObject, pruned } from '../recipe/schema';
import { neat } from '../recipe/text';
import { type History, closed, pushed, redone, undone } from './history';

/** What undo covers. */
export interface Work extends Source {
  /** It differs between recipes that were opened, and stays through edits. A new one is framed anew. */
  world: number;
}

export interface Fault {
  message: string;
  /** Whether it is about the recipe, and so has a place in its text. */
  isRecipes: boolean;
}

/** How many texts keep their expansion, so that an undo shows its controls at once. */
const MOST_EXPANDED = 64;

function parsed(json: string): Keys | undefined {
  try {
    const keys = JSON.parse(json);
    return isObject(keys) ? keys : undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  readonly history = signal<History<Work>>({
    past: [],
    present: { json: '', seed: 0, assets: [], world: 0 },
    future: [],
  });
  readonly work = computed(() => this.history.value.present);
  /** The last world that could be made. */
  readonly made = signal<Made>();
  readonly fault = signal<Fault>();
  /** What an import or an edit had to say, until another recipe is opened. */
  readonly notes = signal<string[]>([]);
  /** The entry whose controls are open, and whose places have handles. */
  readonly open = signal<{ list: ListName; index: number }>();
  /** Whether the next click on the land puts that entry there. */
  readonly isPlacing = signal(false);
  readonly #expanded = signal(new Map<string, Keys>());

  /** The recipe as the controls show it: with its base's entries. It is undefined while the text is not JSON, or its base is being read. */
  readonly keys = computed(() => {
    const { json } = this.work.value;
    const own = parsed(json);
    return own?.base ? this.#expanded.value.get(json) : own;
  });

  readonly openRow = computed(() => {
    const [open, keys] = [this.open.value, this.keys.value];
    return open && keys && rowsOf(keys, open.list)[open.index];
  });

  schema: Schema = {};

  /** Edits with the same `subject` are undone together, until `endGesture`. */
  change(more: Partial<Work>, subject?: string): void {
    this.history.value = pushed(this.history.value, { ...this.work.value, ...more }, subject);
  }

  /** Opens another recipe. The one before stays in the history. */
  load(more: Partial<Source>, notes: string[] = []): void {
    batch(() => {
      this.change({ ...more, world: Math.random() });
      this.notes.value = notes;
      this.open.value = undefined;
      this.isPlacing.value = false;
    });
  }

  endGesture(): void {
    this.history.value = closed(this.history.value);
  }

  undo(): void {
    this.history.value = undone(this.history.value);
  }

  redo(): void {
    this.history.value = redone(this.history.value);
  }

  /** Takes what the library has made of a recipe's text, with every key. */
  learn(json: string, whole: Keys): void {
    const own = parsed(json);
    if (!own?.base || this.#expanded.value.has(json)) return;
    this.#remember(json, { ...(pruned(this.schema, whole) as Keys), meta: own.meta });
  }

  /** Writes the recipe as the controls now have it. A base is kept if the change can be said on top of it. */
  edit(next: Keys, subject?: string): void {
    const own = parsed(this.work.value.json);
    const before = this.keys.value;
    if (!own || !before) return;
    const kept = own.base ? overridden(own, before, next) : undefined;
    const json = `${neat(kept ?? next)}\n`;
    batch(() => {
      if (kept) this.#remember(json, next);
      if (own.base && !kept)
        this.notes.value = [
          'The base is now written out, as a recipe cannot remove or reorder what its base has.',
        ];
      this.change({ json }, subject);
    });
  }

  setRows(list: ListName, rows: Row[], subject?: string): void {
    if (this.keys.value) this.edit(withRows(this.keys.value, list, rows), subject);
  }

  /** Changes the entry that is open. */
  setOpenRow(more: Partial<Row>, subject: string): void {
    const [open, keys] = [this.open.value, this.keys.value];
    if (!open || !keys) return;
    const rows = rowsOf(keys, open.list);
    this.setRows(
      open.list,
      rows.with(open.index, { ...rows[open.index], ...more }),
      `${open.list} ${open.index} ${subject}`,
    );
  }

  #remember(json: string, keys: Keys): void {
    this.#expanded.value = new Map([...this.#expanded.value, [json, keys] as const].slice(-MOST_EXPANDED));
  }
}
