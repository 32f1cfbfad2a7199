// The bar under the view: the sky, the camera, the named views, and the trains' controls.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { useApp } from '../app';
import { MODES, type Mode } from '../cameras/rig';
import { SKY_NAMES, type SkyName } from '../view/weather';

const HINTS: Partial<Record<Mode, string>> = {
  walk: 'W, A, S and D walk. Drag, or use the arrow keys, to look about.',
  cab: 'Drag to leave the cab.',
};
const STEPS = [
  ['KeyA', '←', 'Step left'],
  ['KeyW', '↑', 'Walk on'],
  ['KeyS', '↓', 'Walk back'],
  ['KeyD', '→', 'Step right'],
];

function Turnouts({ names }: { names: string[] }): JSX.Element {
  const { theatre } = useApp();
  const [name, setName] = useState('');
  const index = Math.max(names.indexOf(name), 0);
  return (
    <span id="points">
      <select
        id="turnout"
        aria-label="Turnout"
        value={names[index]}
        onChange={(event) => setName(event.currentTarget.value)}
      >
        {names.map((own) => (
          <option value={own}>{own}</option>
        ))}
      </select>{' '}
      <button id="throw" onClick={() => theatre.throwTurnout(index)}>
        Throw
      </button>{' '}
      <output id="position">{theatre.reversed.value[index] === '1' ? 'to the branch' : 'straight on'}</output>
    </span>
  );
}

/** For a touch screen, which has no keys. */
function Steps(): JSX.Element {
  const { rig } = useApp().theatre;
  return (
    <span>
      {STEPS.map(([key, arrow, label]) => (
        <button
          class="step"
          aria-label={label}
          onPointerDown={() => rig.hold(key, true)}
          onPointerUp={() => rig.hold(key, false)}
          onPointerLeave={() => rig.hold(key, false)}
        >
          {arrow}
        </button>
      ))}
    </span>
  );
}

export function Ride(): JSX.Element {
  const { store, theatre, canvas } = useApp();
  const { trains = [], turnouts = [], sights = [] } = store.made.value?.summary ?? {};
  const mode = theatre.rig.mode.value;
  const setMode = (next: Mode): void => {
    theatre.rig.set(next);
    theatre.touch();
    // In the list, W, A, S and D would pick another camera.
    canvas.focus();
  };
  const message = theatre.news.value || HINTS[mode];
  return (
    <div id="ride" role="group" aria-label="The ride">
      <label>
        Sky
        <select
          id="sky"
          value={theatre.sky.value}
          onChange={(event) => theatre.setSky(event.currentTarget.value as SkyName)}
        >
          {SKY_NAMES.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Camera
        <select id="camera" value={mode} onChange={(event) => setMode(event.currentTarget.value as Mode)}>
          {MODES.map((name) => (
            <option value={name} disabled={trains.length === 0 && name !== 'orbit' && name !== 'walk'}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <select
        id="sight"
        aria-label="Go to a view"
        value=""
        onChange={(event) => {
          void theatre.visit(sights.find(({ name }) => `#${name}` === event.currentTarget.value));
          event.currentTarget.value = '';
        }}
      >
        <option value="">Go to…</option>
        <option value="whole">the whole</option>
        {sights.map(({ name }) => (
          <option value={`#${name}`}>{name}</option>
        ))}
      </select>
      {mode === 'walk' && <Steps />}
      {trains.length > 1 && (
        <label>
          Train
          <select
            id="train"
            value={theatre.train.value}
            onChange={(event) => theatre.setTrain(event.currentTarget.selectedIndex)}
          >
            {trains.map(({ name }, n) => (
              <option value={n}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {turnouts.length > 0 && <Turnouts names={turnouts.map(({ name }) => name)} />}
      {trains.length > 0 && (
        <label>
          Speed
          <input
            id="pace"
            type="range"
            min={-2}
            max={4}
            step={1}
            value={Math.log2(theatre.pace.value)}
            onInput={(event) => (theatre.pace.value = 2 ** event.currentTarget.valueAsNumber)}
          />
          <output id="pace-text">{theatre.pace.value}×</output>
        </label>
      )}
      <button id="pause" onClick={() => theatre.togglePause()}>
        {theatre.isPaused.value ? 'Play' : 'Pause'}
      </button>
      <p id="news" role="status" hidden={!message}>
        {message}
      </p>
    </div>
  );
}
