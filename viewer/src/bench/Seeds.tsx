// A sheet of twelve seeds to pick from.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { useApp } from '../app';
import { messageOf } from '../host';
import { Client, Dropped } from '../library/client';
import { Picture, imageOf } from './Picture';

const COUNT = 12;
/** In pixels. */
const SIDE = 192;

export function Seeds({ onClose }: { onClose: () => void }): JSX.Element {
  const { store, module, theatre } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const [first, setFirst] = useState(store.work.value.seed);
  const [maps, setMaps] = useState<Uint8Array[]>([]);
  const [error, setError] = useState('');
  const seeds = Array.from({ length: COUNT }, (_, n) => (first + n) % 2 ** 32);

  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    const painter = new Client(module);
    const { center, radius } = theatre.frame();
    const reach = radius / 1.4;
    const window = {
      originX: center[0] - reach,
      originZ: center[2] - reach,
      columns: SIDE,
      rows: SIDE,
      step: (2 * reach) / SIDE,
    };
    const source = store.made.value?.source ?? store.work.value;
    setMaps([]);
    for (const seed of seeds) {
      painter.call('thumbnail', { ...source, seed }, window).then(
        (pixels) => setMaps((done) => [...done, pixels]),
        (failure) => failure instanceof Dropped || setError(messageOf(failure)),
      );
    }
    return () => painter.stop();
  }, [first]);

  const pick = (seed: number): void => {
    store.change({ seed });
    onClose();
  };
  return (
    <dialog id="seeds" ref={dialog} aria-label="Seeds" aria-busy={maps.length < COUNT} onClose={onClose}>
      <div class="sheet">
        {seeds.map((seed, n) => (
          <button onClick={() => pick(seed)}>
            <Picture
              label=""
              width={SIDE}
              height={SIDE}
              draw={(context) => maps[n] && context.putImageData(imageOf(maps[n], SIDE), 0, 0)}
              inputs={[maps[n]]}
            />
            Seed {seed}
          </button>
        ))}
      </div>
      <div class="row">
        <button onClick={() => setFirst(first + COUNT)}>The next twelve</button>
        <button onClick={() => setFirst(Math.floor(Math.random() * 1e6))}>Twelve at random</button>
        <button onClick={onClose}>Close</button>
        <span class="hint">{error || 'The land in view, without its sites and planned routes.'}</span>
      </div>
    </dialog>
  );
}
