// The panels that measure the world: a route's profile and findings, the land's statistics, and parity.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { useApp } from '../app';
import type { Fingerprint } from '../library/chores';
import { useAnswer } from './Panel';
import { Picture } from './Picture';
import { SERIES, drawGrey, drawHistograms, drawProfile, unequalBits } from './charts';
import { NumberBox } from './controls/NumberBox';

const MAGNIFIED = 2000;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const ROWS: [string, (own: Fingerprint) => string][] = [
  ['Measured over', ({ side }) => `${side.toFixed(0)} m`],
  ['Relief', ({ stats }) => `${stats.relief.toFixed(1)} m`],
  ['Deviation', ({ stats }) => `${stats.deviation.toFixed(1)} m`],
  ['In the middle third', ({ stats }) => percent(stats.thirds[1])],
  ['Steeper than 35°', ({ stats }) => percent(stats.steep)],
  ['Reachable', ({ stats }) => percent(stats.reachable)],
  ['Pits, hills a km²', ({ stats }) => `${stats.pits.toFixed(0)}, ${stats.hills.toFixed(0)}`],
];

export function Profile(): JSX.Element {
  const { store, chores } = useApp();
  const made = store.made.value;
  const [name, setName] = useState('');
  const routes = made?.summary.routes ?? [];
  const route = routes.find((own) => own.name === name) ?? routes[0];
  const report = useAnswer(() => route && chores.call('check'), [made]);
  if (!route) return <p class="hint">This world has no route.</p>;
  return (
    <>
      <div class="row">
        <label>
          Route
          <select id="route" value={route.name} onChange={(event) => setName(event.currentTarget.value)}>
            {routes.map((own) => (
              <option value={own.name}>{own.name}</option>
            ))}
          </select>
        </label>
      </div>
      <Picture
        id="profile"
        label="The route's long profile"
        width={680}
        height={260}
        draw={(context) => drawProfile(context, route)}
        inputs={[route]}
      />
      <pre id="report">{report.result ?? report.error ?? 'Checking'}</pre>
    </>
  );
}

export function Land(): JSX.Element {
  const app = useApp();
  const made = app.store.made.value;
  const file = app.compared.value;
  const measure = async (): Promise<{ fingerprint: Fingerprint }[] | undefined> =>
    made && [{ fingerprint: await app.chores.call('fingerprint', made.summary.frame) }];
  const own = useAnswer(() => (file ? undefined : measure()), [made, file]);
  const both = useAnswer(
    () => made && file && app.chores.call('compare', file, made.summary.frame.center),
    [made, file],
  );
  useEffect(() => {
    if (both.error) app.complain(`${file?.name}: ${both.error}`);
    if (both.result || both.error || !file) app.theatre.compare(both.result?.map(({ part }) => part));
  }, [both]);
  useEffect(() => () => app.theatre.compare(), []);

  const all = (both.result ?? own.result)?.map(({ fingerprint }) => fingerprint);
  const set = (more: object): void => {
    if (file) app.compared.value = { ...file, ...more };
  };
  return (
    <>
      {all && (
        <Picture
          id="histogram"
          label="The histogram of heights"
          width={680}
          height={220}
          draw={(context) => drawHistograms(context, all)}
          inputs={[both, own]}
        />
      )}
      {own.error && <p class="hint">{own.error}</p>}
      <table id="fingerprint">
        <tr>
          <td />
          {all?.map((_, n) => (
            <th scope="col" style={{ color: SERIES[n] }}>
              {n ? file?.name : 'This world'}
            </th>
          ))}
        </tr>
        {all &&
          ROWS.map(([name, of]) => (
            <tr>
              <th scope="row">{name}</th>
              {all.map((one) => (
                <td>{of(one)}</td>
              ))}
            </tr>
          ))}
      </table>
      {file && (
        <div class="row">
          <label>
            Step, m <NumberBox value={file.step} onChange={(step) => set({ step: step ?? 1 })} />
          </label>
          <label>
            Black, m{' '}
            <NumberBox value={file.range[0]} onChange={(low) => set({ range: [low ?? 0, file.range[1]] })} />
          </label>
          <label>
            White, m{' '}
            <NumberBox
              value={file.range[1]}
              onChange={(high) => set({ range: [file.range[0], high ?? 100] })}
            />
          </label>
          <button id="map-close" onClick={() => (app.compared.value = undefined)}>
            Remove
          </button>
        </div>
      )}
    </>
  );
}

export function Parity(): JSX.Element {
  const { store, chores } = useApp();
  const made = store.made.value;
  const { result, error } = useAnswer(() => made && chores.call('parity', made.summary.frame), [made]);
  if (!result)
    return (
      <p id="parity-text" role="status">
        {error ?? 'Computing'}
      </p>
    );
  const { size, prototype, wasm } = result;
  const low = Math.min(...wasm);
  const relief = Math.max(...wasm) - low;
  const differences = wasm.map((height, n) => Math.abs(height - prototype[n]));
  const pictures = {
    Prototype: prototype.map((own) => own - low),
    wasm: wasm.map((own) => own - low),
    [`Difference ×${MAGNIFIED}`]: differences.map((own) => MAGNIFIED * own),
  };
  return (
    <>
      <p class="hint">
        The JavaScript prototype and the library compute the same tile.
        {result.isLandAlone &&
          ' It is without sites and routes, as the prototype defines no drawn sites and no junctions.'}
      </p>
      <div class="three">
        {Object.entries(pictures).map(([name, values]) => (
          <figure>
            <Picture
              label={name}
              width={size}
              height={size}
              draw={(context) => drawGrey(context, values, relief)}
              inputs={[result]}
            />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <p
        id="parity-text"
        role="status"
      >{`${unequalBits(prototype, wasm)} unequal bits of ${64 * wasm.length}. The greatest difference is ${Math.max(...differences)} m.`}</p>
    </>
  );
}
