// The workbench: the world and its seed, the recipe as controls and as text, and the panels that ask about the world.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { isSeed, useApp } from '../app';
import type { Keys } from '../library/types';
import { PRESETS, presetOf } from '../presets';
import { BUILT_IN_FIELDS, LISTS, type ListName } from '../recipe/lists';
import { lineAt, locate } from '../recipe/text';
import { Code, asEdited } from './Code';
import { Downloads } from './Downloads';
import { Land, Parity, Profile } from './Figures';
import { List } from './List';
import { Panel } from './Panel';
import { Seeds } from './Seeds';
import { Control } from './controls/Control';
import { NumberBox } from './controls/NumberBox';
import { readAll } from './files';

/** What the list shows for a recipe that is no preset. */
const OWN = 'your own';
const MOST_WARNINGS = 50;
const MODELS =
  'cedar pine maple bamboo palm cactus shrub fern grass flower boulder cliff sleeper pole lamp'.split(' ');

function useUndoKeysAndDrops(): void {
  const app = useApp();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (key === 'tab' || key === 'enter') app.store.endGesture();
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) app.store.redo();
      else app.store.undo();
    };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') void readAll(event.dataTransfer.files).then((files) => app.take(files));
    };
    document.addEventListener('keydown', onKey);
    // A drag, or what is typed into one box, is one step of the history.
    document.addEventListener('pointerdown', () => app.store.endGesture(), { capture: true });
    // Before the editor, which would paste a dropped file into the text.
    for (const kind of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(kind, onDrag, { capture: true });
  }, []);
}

function Top(): JSX.Element {
  const app = useApp();
  const { store } = app;
  const { past, present, future } = store.history.value;
  const [isChoosing, setChoosing] = useState(false);
  const lastOwn = [...past, present].findLast(({ json }) => !presetOf(json));
  const pick = (name: string): void =>
    store.load(name === OWN ? { ...lastOwn } : { json: PRESETS.get(name) });
  const takeFiles = async (input: HTMLInputElement): Promise<void> => {
    const files = await readAll(input.files as FileList);
    input.value = '';
    await app.take(files);
  };
  return (
    <>
      <div class="title">
        <h1>cutfill</h1>
        <button id="undo" disabled={past.length === 0} title="Ctrl+Z" onClick={() => store.undo()}>
          Undo
        </button>
        <button id="redo" disabled={future.length === 0} title="Ctrl+Shift+Z" onClick={() => store.redo()}>
          Redo
        </button>
        <button id="blank" onClick={() => store.load({ json: '{\n  "version": 2\n}\n' })}>
          New
        </button>
      </div>
      <div class="row">
        <label>
          World
          <select
            id="preset"
            value={presetOf(present.json) ?? OWN}
            onChange={(event) => pick(event.currentTarget.value)}
          >
            {[...PRESETS.keys()].map((name) => (
              <option value={name}>{name}</option>
            ))}
            {lastOwn && <option value={OWN}>{OWN}</option>}
          </select>
        </label>
        <label>
          Seed{' '}
          <NumberBox
            id="seed"
            value={present.seed}
            isValid={isSeed}
            onChange={(seed) => store.change({ seed: seed ?? 0 }, 'seed')}
          />
        </label>
        <button id="dice" onClick={() => setChoosing(true)}>
          Seeds…
        </button>
      </div>
      {isChoosing && <Seeds onClose={() => setChoosing(false)} />}
      <label class="file">
        Drop or open a recipe, a survey, a map, its ground, or a heightmap
        <input id="files" type="file" multiple onChange={(event) => takeFiles(event.currentTarget)} />
      </label>
    </>
  );
}

function Messages({ onShow }: { onShow: (index: number) => void }): JSX.Element {
  const { store, theatre } = useApp();
  const fault = store.fault.value;
  const made = store.made.value;
  const text = asEdited(store.work.value.json);
  const index = fault?.isRecipes ? locate(text, fault.message) : undefined;
  const line =
    index === undefined || fault?.message.startsWith('line') ? '' : ` (line ${lineAt(text, index)})`;
  const warnings = [
    ...store.notes.value,
    ...(made?.warnings ?? []),
    ...(made?.summary.notes ?? []),
    theatre.warning.value,
  ].filter(Boolean);
  return (
    <>
      <div id="error" role="alert" hidden={!fault}>
        <span id="error-text">
          {fault?.message}
          {line}
        </span>{' '}
        {index !== undefined && (
          <button id="error-go" onClick={() => onShow(index)}>
            Show
          </button>
        )}
      </div>
      <ul id="warnings">
        {warnings.slice(0, MOST_WARNINGS).map((own) => (
          <li>{own}</li>
        ))}
      </ul>
    </>
  );
}

/** The names that text boxes suggest. */
function Names({ keys }: { keys: Keys }): JSX.Element {
  const summary = useApp().store.made.value?.summary;
  const layers: Keys[] = Array.isArray(keys.layers) ? keys.layers : [];
  const all = {
    fields: [...new Set([...(summary?.fields ?? []), ...BUILT_IN_FIELDS])],
    models: MODELS,
    routes: summary?.routes.map(({ name }) => name) ?? [],
    sites: layers.filter((own) => own?.type === 'objectives').map(({ id }) => String(id ?? 'objectives')),
  };
  return (
    <>
      {Object.entries(all).map(([list, names]) => (
        <datalist id={`${list}-names`}>
          {names.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      ))}
    </>
  );
}

function Controls(): JSX.Element {
  const { store } = useApp();
  // While the text is not JSON, the last controls stay in sight, and take no input.
  const last = useRef<Keys>({});
  const keys = store.keys.value ?? last.current;
  last.current = keys;
  const materials = store.schema.properties.materials;
  const others = {
    height_range: store.schema.properties.height_range,
    diorama: store.schema.properties.diorama,
    materials: { ...materials, properties: { ...materials.properties, layers: { const: 0 } } },
  };
  return (
    <fieldset id="controls" disabled={!store.keys.value}>
      {(Object.keys(LISTS) as ListName[]).map((list) => (
        <List key={list} list={list} keys={keys} />
      ))}
      <Panel id="others" title="Other keys">
        {Object.entries(others).map(([key, schema]) => (
          <Control
            schema={schema}
            value={keys[key] ?? undefined}
            id={`key-${key}`}
            name={key.replace('_', ' ')}
            isRequired={key === 'materials'}
            onChange={(value, subject) => store.edit({ ...keys, [key]: value }, subject)}
          />
        ))}
      </Panel>
      <Names keys={keys} />
    </fieldset>
  );
}

export function Bench(): JSX.Element {
  const app = useApp();
  const [isCodeOpen, setCodeOpen] = useState(innerWidth >= 1400);
  const [jump, setJump] = useState<{ index: number }>();
  useUndoKeysAndDrops();
  const show = (index: number): void => {
    setCodeOpen(true);
    setJump({ index });
  };
  return (
    <aside id="bench" aria-label="Workbench" hidden={!app.isBenchOpen.value}>
      <div id="panels">
        <Top />
        <Messages onShow={show} />
        <Controls />
        <Panel id="routes" title="Profile and check">
          <Profile />
        </Panel>
        <Panel id="land" title="Statistics" opens={app.compared.value !== undefined}>
          <Land />
        </Panel>
        <Panel id="parity" title="Parity">
          <Parity />
        </Panel>
        <Panel id="take" title="Download">
          <Downloads />
        </Panel>
      </div>
      <section id="recipe" class={isCodeOpen ? 'open' : ''}>
        <button id="code" class="fold" aria-expanded={isCodeOpen} onClick={() => setCodeOpen(!isCodeOpen)}>
          Recipe as text
        </button>
        {isCodeOpen && <Code jump={jump} />}
      </section>
    </aside>
  );
}
