// The panels that ask a worker about the world: routes, land, parity and downloads. A closed one asks nothing.

import { byId, input, messageOf, section, select, setOptions } from '../dom';
import { type Client, Dropped } from '../library/client';
import type { Part } from '../library/types';
import type { Made } from '../maker';
import { drawLand, drawParity, drawProfile } from './charts';
import { type Sorted, download } from './files';
import type { Handles } from './handles';

export interface Host {
  complain: (message: string) => void;
  /** Two pieces of land side by side, or with none the world again. */
  compare: (parts?: Part[]) => void;
}

export class Panels {
  #made?: Made;
  #heightmap?: Sorted['heightmap'];
  #timer = 0;

  /** Downloads have a worker of their own, so that an edit does not end one. */
  constructor(private readonly chores: Client, private readonly downloads: Client, private readonly handles: Handles, private readonly host: Host) {
    for (const id of ['routes', 'land', 'parity'] as const) byId(id).addEventListener('toggle', () => this.#refresh(id));
    byId('route').addEventListener('change', () => this.#showRoute());
    byId('beside').addEventListener('change', () => this.#refresh('land'));
    byId('map-close').addEventListener('click', () => this.setHeightmap({}));
    this.#offer('get-recipe', async ({ source }) => download('recipe.json', source.json));
    this.#offer('get-resolved', async ({ source, summary }) => download(`resolved-${source.seed}.json`, summary.resolved));
    this.#offer('get-glb', async ({ source }) => download(`world-${source.seed}.glb`, await downloads.call('glb')));
    this.#offer('tile', ({ source }) => this.#takeTile(source.seed));
  }

  #offer(id: string, take: (made: Made) => Promise<void>): void {
    byId(id).addEventListener(id === 'tile' ? 'submit' : 'click', (event) => {
      event.preventDefault();
      byId('taken').textContent = '';
      if (this.#made) take(this.#made).catch((error) => (byId('taken').textContent = messageOf(error)));
    });
  }

  async #takeTile(seed: number): Promise<void> {
    const [tileX, tileZ, step] = ['tile-x', 'tile-z', 'tile-step'].map((id) => input(id).valueAsNumber);
    const [size, as] = [Number(select('tile-size').value), select('tile-as').value as 'r16' | 'f32'];
    const [{ samples, range, clamped }, name] = [await this.downloads.call('heightmap', { tileX, tileZ, size, step }, as), `tile_${tileX}_${tileZ}.${as}`];
    download(name, samples);
    const scale = as === 'r16' ? `0 is ${range[0]} m, and 65535 is ${range[1]} m.${clamped ? ` ${clamped} samples are clamped.` : ''}` : 'Its heights are metres.';
    byId('taken').textContent = `${scale} This gives the same bytes, and the settings for Unity and Unreal:\n\n`
      + `cutfill tile --world recipe.json --seed ${seed} --tile ${tileX},${tileZ} --size ${size} --step ${step} -o ${name}`;
  }

  /** The slow ones wait until edits pause. */
  show(made: Made): void {
    this.#made = made;
    if (this.chores.isBusy) this.chores.stop();
    [this.chores, this.downloads].forEach((own) => own.use(made.resolved, made.origin));
    setOptions(select('route'), made.summary.routes.map(({ name }) => name));
    this.#showRoute();
    byId('report').textContent = byId('parity-text').textContent = '';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (['land', 'routes', 'parity'] as const).forEach((id) => this.#refresh(id)), 300);
  }

  setHeightmap({ heightmap, sidecar }: Pick<Sorted, 'heightmap' | 'sidecar'>): void {
    this.#heightmap = heightmap;
    const given = { 'map-step': sidecar?.step, 'map-low': sidecar?.height_range?.[0], 'map-high': sidecar?.height_range?.[1] };
    Object.entries(given).forEach(([id, value]) => value !== undefined && (input(id).value = String(value)));
    byId('beside').hidden = !heightmap;
    if (heightmap) section('land').open = true;
    else this.host.compare();
    this.#refresh('land');
  }

  #showRoute(): void {
    const [made, index] = [this.#made, Math.max(select('route').selectedIndex, 0)];
    const view = made?.summary.routes[index];
    drawProfile(view);
    this.handles.show(made && view && section('routes').open ? { keys: made.keys.routes[index], index, view, origin: made.origin } : undefined);
  }

  async #measure({ summary: { frame } }: Made): Promise<void> {
    const file = this.#heightmap;
    if (!file) return drawLand([{ name: 'This world', fingerprint: await this.chores.call('fingerprint', frame) }]);
    const [step, low, high] = ['map-step', 'map-low', 'map-high'].map((id) => input(id).valueAsNumber);
    const both = await this.chores.call('compare', { ...file, step, range: [low, high] }, frame.center);
    if (file !== this.#heightmap) return;
    drawLand(both.map(({ fingerprint }, n) => ({ name: n ? file.name : 'This world', fingerprint })));
    this.host.compare(both.map(({ part }) => part));
  }

  #refresh(id: 'routes' | 'land' | 'parity'): void {
    const made = this.#made;
    if (id === 'routes') this.#showRoute();
    if (!made || !(section(id).open || (id === 'land' && this.#heightmap))) return;
    const says = id === 'land' ? undefined : byId(id === 'routes' ? 'report' : 'parity-text');
    if (says) says.textContent = id === 'routes' ? 'Checking' : 'Computing';
    const work = {
      routes: async () => void (byId('report').textContent = await this.chores.call('check')),
      land: () => this.#measure(made),
      parity: async () => drawParity(await this.chores.call('parity', made.summary.frame)),
    };
    work[id]().catch((error) => {
      if (error instanceof Dropped) return;
      if (says) says.textContent = messageOf(error);
      else this.host.complain(`${this.#heightmap?.name ?? 'the land'}: ${messageOf(error)}`);
    });
  }
}
