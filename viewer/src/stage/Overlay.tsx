// A field, or the open entry's mask, as colour on the land about the view.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { useApp } from '../app';
import { useAnswer } from '../bench/Panel';
import type { Subject } from '../library/maps';
import { nameOf, rowsOf } from '../recipe/lists';
import { isObject } from '../recipe/schema';
import type { Store } from '../store/store';
import { showPaint } from '../view/paint';

/** No field has a # in its name. */
const MASK = '#mask';
const SAMPLES = 257;
const LABELS: Record<string, string> = { flow: 'drainage (flow)' };

function openMask(store: Store): Subject | undefined {
  const [row, open, keys] = [store.openRow.value, store.open.value, store.keys.value];
  if (!row || !open || !keys || row.isOff || !isObject(row.value.mask)) return undefined;
  const earlier = rowsOf(keys, open.list)
    .slice(0, open.index)
    .filter(({ isOff }) => !isOff);
  return {
    mask: row.value.mask,
    name: nameOf(open.list, row),
    layer: open.list === 'layers' ? earlier.length : undefined,
  };
}

export function Overlay(): JSX.Element {
  const { store, theatre, maps } = useApp();
  const [choice, setChoice] = useState('');
  const made = store.made.value;
  const fields = made?.summary.fields ?? [];
  const mask = openMask(store);
  const subject = choice === MASK ? mask : fields.includes(choice) ? { field: choice } : undefined;

  // The square moves and grows in steps, so that a small turn of the camera asks for nothing.
  void (subject && theatre.moves.value);
  const { center, radius } = theatre.frame();
  const reach = 2 ** Math.ceil(Math.log2(1.5 * radius));
  const [originX, originZ] = [center[0], center[2]].map(
    (own) => (Math.round((4 * own) / reach) / 4 - 1) * reach,
  );
  const window = { originX, originZ, columns: SAMPLES, rows: SAMPLES, step: (2 * reach) / (SAMPLES - 1) };
  const { result, error } = useAnswer(
    () => subject && maps.call('paint', subject, window),
    [made, JSON.stringify([subject, window])],
    150,
  );

  const show = (): void => {
    showPaint(result, theatre.origin);
    theatre.touch();
  };
  useEffect(() => {
    if (result || error || !subject) show();
  }, [result, error, !subject]);
  useEffect(
    () => () => {
      showPaint();
      theatre.touch();
    },
    [],
  );

  const [low, high] = result?.range.map((own) => Number(own.toPrecision(3))) ?? [];
  return (
    <>
      <select
        id="overlay"
        aria-label="What colours the land"
        value={choice}
        onChange={(event) => setChoice(event.currentTarget.value)}
      >
        <option value="">Natural colours</option>
        <option value={MASK} disabled={!mask}>
          The open entry's mask
        </option>
        {fields.map((name) => (
          <option value={name}>{Object.hasOwn(LABELS, name) ? LABELS[name] : name}</option>
        ))}
      </select>
      {subject && (
        <span id="legend">
          {result ? (
            <>
              {low} <i /> {high}
            </>
          ) : (
            (error ?? 'Measuring')
          )}
        </span>
      )}
    </>
  );
}
