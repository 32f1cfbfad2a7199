// The recipe, and what an engine takes: a scene, a heightmap and its splat maps.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import { useApp } from '../app';
import { download, messageOf } from '../host';
import type { Made } from '../maker';
import { NumberBox } from './controls/NumberBox';

const SIZES = [257, 513, 1009, 1025, 2017, 2049];

export function Downloads(): JSX.Element {
  const { store, downloads } = useApp();
  const [grid, setGrid] = useState({ tileX: 0, tileZ: 0, size: 1025, step: 1 });
  const [as, setAs] = useState<'r16' | 'f32'>('r16');
  const [said, say] = useState('');
  const made = store.made.value;
  const isBehind = made !== undefined && made.source !== store.work.value;
  const stem = `tile_${grid.tileX}_${grid.tileZ}`;
  const command = (seed: number, end: string): string =>
    `cutfill tile --world recipe.json --seed ${seed} --tile ${grid.tileX},${grid.tileZ} --size ${grid.size} --step ${grid.step} ${end}`;

  const takeRecipe = async (name: string, json: string, { source }: Made): Promise<string> => {
    download(name, json);
    const names = source.assets.length > 0 ? await downloads.call('gridNames') : [];
    const used = [...new Set(names)].filter((own) => json.toLowerCase().includes(own.replace('.grid', '')));
    for (const own of used) download(own, source.assets[names.indexOf(own)]);
    return used.length > 0 ? 'Keep its .grid files beside it.' : '';
  };
  const takeScene = async ({ source }: Made): Promise<string> => {
    download(`world-${source.seed}.glb`, await downloads.call('glb'));
    return '';
  };
  const takeHeights = async ({ source }: Made): Promise<string> => {
    const { samples, range, clamped } = await downloads.call('heightmap', grid, as);
    download(`${stem}.${as}`, samples);
    const scale =
      as === 'r16' ? `0 is ${range[0]} m, and 65535 is ${range[1]} m.` : 'Its heights are metres.';
    const warning = clamped ? ` ${clamped} samples are clamped.` : '';
    return `${scale}${warning} This gives the same bytes, and the settings for Unity and Unreal:\n\n${command(source.seed, `-o ${stem}.${as}`)}`;
  };
  const takeSplats = async ({ source }: Made): Promise<string> => {
    const maps = await downloads.call('splatMaps', grid);
    maps.forEach(({ file }, n) => download(`${stem}.splat${n}.png`, file));
    const lines = maps.map(({ names }, n) => `Picture ${n} holds ${names.join(', ')}.`);
    return `${lines.join(' ')} This gives the same pixels:\n\n${command(source.seed, '--splat -o splat.png')}`;
  };

  const offer = (id: string, label: string, take: (made: Made) => Promise<string>): JSX.Element => {
    const run = async (): Promise<void> => {
      say('Working');
      say(await take(made as Made).catch(messageOf));
    };
    return (
      <button id={id} disabled={!made} onClick={run}>
        {label}
      </button>
    );
  };
  const box = (id: string, label: string, key: 'tileX' | 'tileZ' | 'step'): JSX.Element => (
    <label>
      {label}{' '}
      <NumberBox id={id} value={grid[key]} onChange={(value) => setGrid({ ...grid, [key]: value ?? 0 })} />
    </label>
  );
  return (
    <>
      {isBehind && (
        <p id="behind" class="hint">
          {store.fault.value ? 'The recipe has a fault.' : 'The latest edit is still being made.'} These are
          of the last good world.
        </p>
      )}
      <div class="row">
        {offer('get-recipe', 'Recipe', (own) => takeRecipe('recipe.json', own.source.json, own))}
        {offer('get-resolved', 'Resolved for this seed', (own) =>
          takeRecipe(`resolved-${own.source.seed}.json`, own.resolved.json, own),
        )}
        {offer('get-glb', 'Scene, .glb', takeScene)}
      </div>
      <div class="row">
        {box('tile-x', 'Tile x', 'tileX')}
        {box('tile-z', 'Tile z', 'tileZ')}
        {box('tile-step', 'Step, m', 'step')}
        <label>
          Size
          <select
            id="tile-size"
            value={grid.size}
            onChange={(event) => setGrid({ ...grid, size: Number(event.currentTarget.value) })}
          >
            {SIZES.map((size) => (
              <option value={size}>{size}</option>
            ))}
          </select>
        </label>
        <label>
          As
          <select id="tile-as" value={as} onChange={(event) => setAs(event.currentTarget.value as 'r16')}>
            <option>r16</option>
            <option>f32</option>
          </select>
        </label>
        {offer('get-tile', 'Heightmap', takeHeights)}
        {offer('get-splat', 'Splat maps', takeSplats)}
      </div>
      <pre id="taken" role="status">
        {said}
      </pre>
    </>
  );
}
