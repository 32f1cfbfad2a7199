// Joins the store to the workers, the theatre, the address and the browser's storage.

import { batch, effect, signal, untracked } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

import { type Address, read, written } from './address';
import { type Dropped, type Heightmap, sorted } from './bench/files';
import { MODES, type Mode } from './cameras/rig';
import { debounced, messageOf } from './host';
import { Client } from './library/client';
import { type Made, Maker } from './maker';
import { PRESETS, presetOf } from './presets';
import { restore, save } from './store/saved';
import { Store, type Work } from './store/store';
import { Theatre } from './theatre';
import { SKY_NAMES, type SkyName } from './view/weather';

const FIRST_WORLD = 'crossing';
const MOST_SEED = 2 ** 32 - 1;

export const isSeed = (seed: number): boolean => Number.isInteger(seed) && seed >= 0 && seed <= MOST_SEED;

export class App {
  readonly store = new Store();
  readonly theatre: Theatre;
  /** Workers on the world that is shown. Downloads have their own, so that an edit does not end one. */
  readonly chores: Client;
  readonly maps: Client;
  readonly downloads: Client;
  readonly isBenchOpen = signal(true);
  readonly isMapOpen = signal(false);
  /** What is being waited for, and the share of it that is done if that is known. */
  readonly waiting = signal<{ text: string; share?: number } | undefined>({ text: 'Loading' });
  /** The heightmap that is shown beside the land. */
  readonly compared = signal<Heightmap>();

  readonly #maker: Maker;
  readonly #importer: Client;
  readonly #remember = debounced(400, () => void this.#writeAddress());
  #address: Address = {};
  /** The last recipe that could be read. Another is framed anew, even if it is only mended later. */
  #framed?: number;
  #isImporting = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    readonly module: WebAssembly.Module,
    isLight: boolean,
  ) {
    this.theatre = new Theatre(canvas, context, module, isLight, (error) => this.complain(error));
    this.chores = new Client(module);
    this.maps = new Client(module);
    this.downloads = new Client(module);
    this.#importer = new Client(module);
    this.#maker = new Maker(new Client(module), new Client(module), {
      frame: () => this.theatre.frame(),
      knownModels: () => [...this.theatre.scenery.instances.models.keys()],
      sketched: (piece, draft, frame) => {
        this.#framed = (draft.source as Work).world;
        this.store.learn(draft.source.json, draft.keys);
        this.theatre.sketch(piece, draft.keys, draft.origin, frame);
        performance.mark('sketched');
      },
      made: (made, isNew) => this.#show(made, isNew),
      refused: (message) => this.complain(message, true),
    });
    this.theatre.onDrawn = () => this.#report();
    this.theatre.onMoved = this.#remember;
  }

  async start(): Promise<void> {
    const { store, theatre } = this;
    const [schema, saved] = await Promise.all([this.chores.call('schema'), restore()]);
    store.schema = schema;
    if (saved) store.history.value = saved;
    await this.#follow(new URL(location.href));
    // The blank that a first visit starts from is nothing to go back to.
    if (!saved) store.history.value = { ...store.history.value, past: [] };

    effect(() => {
      const work = store.work.value;
      untracked(() => this.#ask(work));
    });
    const keep = debounced(300, () => void this.#save());
    store.history.subscribe(keep);
    store.work.subscribe(this.#remember);
    for (const shown of [this.isBenchOpen, theatre.sky, theatre.rig.mode]) shown.subscribe(this.#remember);
    // Only the fragment differs between two saved recipes, and for that a browser loads no page.
    addEventListener('hashchange', ({ newURL }) => void this.#follow(new URL(newURL)));
  }

  complain(error: unknown, isRecipes = false): void {
    this.store.fault.value = { message: messageOf(error), isRecipes };
    this.isBenchOpen.value = true;
    this.theatre.touch();
  }

  /** Opens files that were dropped or picked. */
  async take(files: Dropped[]): Promise<void> {
    const { store } = this;
    this.#isImporting = true;
    this.#report();
    try {
      const { recipe, places, assets: grids, heightmap } = sorted(files);
      if (!store.fault.value?.isRecipes) store.fault.value = undefined;
      this.#importer.stop();
      const imported = places.length > 0 ? await this.#importer.call('importFiles', places) : undefined;
      const assets = [...store.work.value.assets, ...grids, ...(imported?.assets ?? [])];
      const json = imported?.json ?? recipe;
      if (json !== undefined) store.load({ json, assets }, imported?.notes);
      else if (grids.length > 0) store.change({ assets });
      if (heightmap) this.compared.value = heightmap;
    } catch (error) {
      this.complain(error);
    } finally {
      this.#isImporting = false;
      this.#report();
    }
  }

  /** Takes on what an address says. Work that it does not name is left as it is. */
  async #follow(url: URL): Promise<void> {
    const { store, theatre } = this;
    const notes: string[] = [];
    const address = await read(url).catch((error) => {
      notes.push(messageOf(error));
      return read(new URL(url.search, url));
    });
    // The diorama is for showing, so it opens in its best light and without the workbench.
    this.#address = address.world?.startsWith('yamaai')
      ? { sky: 'dusk', bench: 'closed', ...address }
      : address;
    const { world, sky, camera, bench } = this.#address;
    if (world && !PRESETS.has(world))
      notes.push(`the address: there is no world \`${world}\`; there are ${[...PRESETS.keys()].join(', ')}`);
    if (address.seed && !isSeed(Number(address.seed)))
      notes.push(`the address: give a seed from 0 to ${MOST_SEED}`);
    if (SKY_NAMES.includes(sky as SkyName)) theatre.setSky(sky as SkyName, true);
    if (MODES.includes(camera as Mode)) theatre.rig.set(camera as Mode);
    this.isBenchOpen.value = bench !== 'closed';

    const before = store.work.value;
    const named = address.recipe ?? PRESETS.get(world ?? '');
    const json = named ?? (before.json || (PRESETS.get(FIRST_WORLD) as string));
    const seed = isSeed(Number(address.seed)) ? Number(address.seed) : named ? 0 : before.seed;
    if (json !== before.json || seed !== before.seed) store.load({ json, seed });
    store.notes.value = notes;
  }

  #ask(work: Work): void {
    const isNew = work.world !== this.#framed;
    if (isNew) this.compared.value = undefined;
    performance.mark('asked');
    this.#maker.ask(work, isNew);
    this.#report();
  }

  #show(made: Made, isNew: boolean): void {
    const { store, theatre } = this;
    for (const client of [this.chores, this.maps]) client.stopAfter(0);
    for (const client of [this.chores, this.maps, this.downloads]) client.use(made.resolved, made.origin);
    theatre.show(made, isNew);
    const view = this.#address.view?.split(',').map(Number);
    if (view?.length === 6 && view.every((own) => Math.abs(own) < 1e9)) theatre.setView(view);
    this.#address.view = undefined;
    batch(() => {
      store.made.value = made;
      store.fault.value = undefined;
    });
    this.#remember();
  }

  #report(): void {
    const { stage, good } = this.#maker;
    const share = good && this.theatre.built;
    let next: { text: string; share?: number } | undefined;
    if (this.#isImporting) next = { text: 'Importing' };
    else if (stage) next = { text: stage === 'sketch' ? 'Shaping the land' : 'Laying sites and routes' };
    else if (share !== undefined) next = { text: 'Building tiles', share };
    const last = this.waiting.peek();
    if (last?.text !== next?.text || last?.share !== next?.share) this.waiting.value = next;
  }

  async #save(): Promise<void> {
    const { history, work, notes } = this.store;
    const warning =
      'This browser refuses to store your work, so grids and the history will not outlast a reload.';
    const isSaved = await save(history.value);
    if (!isSaved && work.value.assets.length > 0 && !notes.value.includes(warning))
      notes.value = [...notes.value, warning];
  }

  async #writeAddress(): Promise<void> {
    const { theatre } = this;
    const work = this.store.work.value;
    const world = presetOf(work.json);
    const address = await written({
      world,
      seed: String(work.seed),
      sky: theatre.sky.value,
      camera: theatre.rig.mode.value,
      bench: this.isBenchOpen.value ? 'open' : 'closed',
      detail: this.#address.detail,
      view:
        this.#address.view ??
        (this.#maker.good &&
          theatre
            .view()
            ?.map((own) => own.toFixed(1))
            .join()),
      recipe: world ? undefined : work.json,
    });
    if (work === this.store.work.value) history.replaceState(null, '', address);
  }
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);
