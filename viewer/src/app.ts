// Joins the controls, the workbench and the theatre.

import { Vector3 } from 'three';

import { type Address, read, written } from './address';
import { Editor } from './bench/editor';
import { type Dropped, onFiles, roles, sorted } from './bench/files';
import { Handles } from './bench/handles';
import { Panels } from './bench/panels';
import { type Path, edited, neat } from './bench/recipe';
import { showSliders } from './bench/sliders';
import type { Mode } from './cameras/rig';
import { byId, input, make, messageOf, select, setOptions } from './dom';
import { Client } from './library/client';
import type { Keys } from './library/types';
import { type Made, Maker } from './maker';
import { Theatre } from './theatre';
import type { SkyName } from './view/weather';

const PRESETS = new Map(Object.entries(import.meta.glob<string>('../../presets/*.json', { query: '?raw', import: 'default', eager: true }))
  .map(([path, json]) => [path.replace(/.*\/|\.json$/g, ''), json]));
/** What the list shows for a recipe that is no preset. */
const OWN = 'your own';

export class App {
  readonly #theatre: Theatre;
  readonly #maker: Maker;
  readonly #panels: Panels;
  readonly #handles: Handles;
  readonly #library: Client;
  readonly #editor = new Editor(() => this.#ask());
  #schema?: Keys;
  #assets: Uint8Array[] = [];
  #imported: string[] = [];
  /** The text that the sliders last wrote. They are not made anew for it, or the hand would lose its own. */
  #slid = '';
  #timer = 0;
  #address: Address = {};

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, module: WebAssembly.Module, isLight: boolean) {
    const complain = (error: unknown): void => this.#complain(messageOf(error));
    const theatre = (this.#theatre = new Theatre(canvas, context, module, isLight, complain));
    this.#library = new Client(module);
    this.#handles = new Handles(theatre.stage.camera, (changes) => this.#edit(changes));
    this.#panels = new Panels(new Client(module), new Client(module), this.#handles, { complain, compare: (parts) => theatre.compare(parts) });
    this.#maker = new Maker(this.#library, new Client(module), {
      frame: () => theatre.frame(),
      knownModels: () => [...theatre.scenery.instances.models.keys()],
      sketched: (...sketch) => (theatre.sketch(...sketch), performance.mark('sketched')),
      made: (made, isNew) => this.#show(made, isNew),
      refused: (message) => (this.#complain(message, true), theatre.touch()),
    });
    theatre.onDrawn = (isBuilding) => {
      if (!this.#schema) return;
      const isBusy = this.#maker.isBusy || (isBuilding && this.#maker.good !== undefined);
      const status = this.#maker.isBusy ? 'Making the world' : isBusy ? 'Building tiles' : '';
      if (byId('status').textContent !== status) byId('status').textContent = status;
      byId('stage').ariaBusy = String(isBusy);
      this.#handles.place();
    };
    theatre.rig.onMoved = () => (theatre.touch(), this.#remember());
    theatre.rig.onTaken = () => (select('camera').value = 'orbit');
    onFiles((files) => void files.then((all) => this.#take(all)).catch(complain));
    this.#wire();
  }

  #wire(): void {
    const theatre = this.#theatre;
    const on = (id: string, kind: string, act: () => void): void => byId(id).addEventListener(kind, () => (act(), theatre.touch(), this.#remember()));
    on('toggle', 'click', () => this.#openBench(Boolean(byId('bench').hidden)));
    on('preset', 'change', () => this.#load(PRESETS.get(select('preset').value) ?? this.#editor.text));
    on('seed', 'input', () => this.#ask());
    on('dice', 'click', () => ((input('seed').value = String(Math.floor(Math.random() * 1e6))), this.#ask()));
    on('add-route', 'click', () => this.#addRoute());
    on('sky', 'change', () => theatre.stage.weather.set(select('sky').value as SkyName));
    on('camera', 'change', () => theatre.rig.set(select('camera').value as Mode));
    on('train', 'change', () => ((theatre.train = select('train').selectedIndex), theatre.rig.set(theatre.rig.mode)));
    on('pace', 'input', () => (byId('pace-text').textContent = `${(theatre.pace = 2 ** input('pace').valueAsNumber)}×`));
    on('pause', 'click', () => this.#pause(!theatre.isPaused));
    on('throw', 'click', () => void theatre.ride.call('throwTurnout', select('turnout').selectedIndex).then((why) => this.#editor.complain(why)));
    byId('view').addEventListener('keydown', ({ code }) => code === 'Space' && byId('pause').click());
    this.#pause(theatre.isPaused);
  }

  async start(): Promise<void> {
    let fault: string | undefined;
    const url = new URL(location.href);
    const address = (this.#address = await read(url).catch((error) => ((fault = messageOf(error)), read(new URL(url.search, url)))));
    // The diorama is for showing, so it opens in its best light and without the workbench.
    if (address.world === 'yamaai') Object.assign(address, { sky: 'dusk', bench: 'closed', ...address });
    for (const id of ['sky', 'camera'] as const) {
      if ([...select(id).options].some(({ value }) => value === address[id])) select(id).value = address[id] as string;
      select(id).dispatchEvent(new Event('change'));
    }
    this.#theatre.stage.weather.advance(600);
    if (address.world && !PRESETS.has(address.world)) fault = `the address: there is no world \`${address.world}\`; there are ${[...PRESETS.keys()].join(', ')}`;
    this.#openBench(address.bench !== 'closed');
    setOptions(select('preset'), [...PRESETS.keys(), OWN]);
    input('seed').value = address.seed ?? '0';
    this.#schema = await this.#library.call('schema');
    this.#load(address.recipe ?? PRESETS.get(address.world ?? '') ?? (PRESETS.get('crossing') as string), fault ? [fault] : []);
  }

  #pause(isPaused: boolean): void {
    this.#theatre.isPaused = isPaused;
    byId('pause').textContent = isPaused ? 'Play' : 'Pause';
  }

  #openBench(isOpen: boolean): void {
    byId('bench').hidden = !isOpen;
    byId('toggle').ariaExpanded = String(isOpen);
  }

  #complain(message: string, isRecipes = false): void {
    this.#openBench(true);
    this.#editor.complain(message, isRecipes);
  }

  #load(json: string, warnings: string[] = []): void {
    [this.#editor.text, this.#imported] = [json, warnings];
    this.#ask(true);
  }

  #ask(isNew = false): void {
    const [json, isValid] = [this.#editor.text, input('seed').validity.valid];
    select('preset').value = [...PRESETS].find(([, own]) => own === json)?.[0] ?? OWN;
    input('seed').ariaInvalid = String(!isValid);
    if (!isValid) this.#complain('seed: give a whole number from 0 to 4294967295');
    if (!isValid && !isNew) return;
    performance.mark('asked');
    byId('stage').ariaBusy = 'true';
    this.#maker.ask({ json, seed: isValid ? input('seed').valueAsNumber : 0, assets: this.#assets }, isNew);
  }

  #edit(changes: [Path, unknown][]): void {
    try {
      this.#editor.text = edited(this.#editor.text, this.#maker.good?.keys ?? {}, changes);
      this.#ask();
    } catch (error) {
      this.#complain(error instanceof SyntaxError ? 'the recipe: is not JSON yet; mend it first' : messageOf(error));
    }
  }

  #addRoute(): void {
    const { center: [x, , z], radius } = this.#theatre.frame();
    try {
      const own = JSON.parse(this.#editor.text) as Keys;
      const name = `line ${(this.#maker.good?.keys.routes.length ?? 0) + 1}`;
      (own.routes ??= []).push({ name, plan: { via: [-0.6, 0.6].map((side) => [x + side * Math.min(radius, 4000), z].map(Math.round)) } });
      (own.trains ??= []).push({ route: name });
      this.#editor.text = `${neat(own)}\n`;
      this.#ask();
    } catch {
      this.#complain('the recipe: is not valid yet; mend it first');
    }
  }

  async #take(files: Dropped[]): Promise<void> {
    const { recipe, surveys, assets, ...map } = sorted(files);
    this.#assets = [...this.#assets, ...assets];
    if (surveys.length > 3) throw new Error('tables: drop at most three: the points, the grades and the markers');
    const tries = roles(surveys).map(([line, grades, markers]) => this.#library.call('survey', line as Uint8Array, grades, markers));
    const named = (all: AggregateError): never => {
      throw new Error(`${surveys.map(({ name }) => name).join(', ')}: ${messageOf(all.errors[0])}`);
    };
    const imported = tries.length > 0 ? await Promise.any(tries).catch(named) : undefined;
    if (imported ?? recipe) this.#load(imported?.json ?? (recipe as string), imported?.warnings);
    else if (assets.length > 0) this.#ask();
    if (map.heightmap) this.#panels.setHeightmap(map);
  }

  #show(made: Made, isNew: boolean): void {
    const [theatre, warnings] = [this.#theatre, byId('warnings')];
    const warn = (text: string): void => warnings.append(make('li', {}, text));
    if (input('seed').validity.valid) this.#editor.complain();
    warnings.replaceChildren();
    [...this.#imported, ...made.warnings].slice(0, 50).forEach(warn);
    theatre.show(made, isNew, warn);
    const view = this.#address.view?.split(',').map(Number);
    if (view?.length === 6 && view.every((own) => Math.abs(own) < 1e9)) {
      const [eye, target] = [0, 3].map((first) => new Vector3().fromArray(view, first).sub(new Vector3(...made.origin)));
      theatre.rig.look(eye, target);
    }
    this.#address.view = undefined;
    this.#panels.show(made);
    if (made.source.json !== this.#slid && this.#schema) showSliders(this.#schema, made.keys, (path, value) => (this.#edit([[path, value]]), (this.#slid = this.#editor.text)));
    for (const [id, label, all] of [['train', 'which', made.summary.trains], ['turnout', 'points', made.summary.turnouts]] as const) {
      setOptions(select(id), all.map(({ name }) => name));
      byId(label).hidden = all.length < (id === 'train' ? 2 : 1);
    }
    theatre.train = Math.max(select('train').selectedIndex, 0);
    for (const option of select('camera').options) option.disabled = made.summary.trains.length === 0 && !['orbit', 'walk'].includes(option.value);
    byId('credit').textContent = typeof made.keys.meta?.credit === 'string' ? made.keys.meta.credit.slice(0, 200) : '';
    this.#remember();
  }

  /** Writes the state into the address, once it has rested. */
  #remember(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const [source, { rig, origin }] = [this.#maker.good?.source, this.#theatre];
      if (!source) return;
      const world = [...PRESETS].find(([, own]) => own === source.json)?.[0];
      const view = [rig.camera.position, rig.target].flatMap((own) => own.toArray().map((at, axis) => (at + origin[axis]).toFixed(1))).join();
      history.replaceState(null, '', await written({
        world, seed: String(source.seed), sky: select('sky').value, camera: select('camera').value, bench: byId('bench').hidden ? 'closed' : 'open',
        detail: this.#address.detail, view: this.#theatre.scenery.visible ? view : undefined, recipe: world ? undefined : source.json,
      }));
    }, 400);
  }
}
