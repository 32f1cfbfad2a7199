// The view, and all that lies over it.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { useApp } from '../app';
import { Handles } from './Handles';
import { MapView } from './MapView';
import { Overlay } from './Overlay';
import { Ride } from './Ride';

/** The library cannot report from within a call, so work without a known share shows how long it has taken. */
function Status(): JSX.Element {
  const waiting = useApp().waiting.value;
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    const timer = waiting && setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, [waiting?.text]);
  return (
    <p id="status" role="status">
      {waiting && (
        <>
          {waiting.text} <progress key={waiting.text} value={waiting.share} />{' '}
          <span aria-hidden="true">{seconds > 1 && `${seconds} s`}</span>
        </>
      )}
    </p>
  );
}

export function Stage(): JSX.Element {
  const { canvas, store, waiting, isBenchOpen, isMapOpen } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(canvas), []);
  const credit = store.made.value?.keys.meta?.credit;
  return (
    <main id="stage" aria-busy={waiting.value !== undefined}>
      <div id="holder" ref={holder} />
      {isMapOpen.value && <MapView />}
      {isBenchOpen.value && !isMapOpen.value && <Handles />}
      <header>
        <button
          id="toggle"
          aria-controls="bench"
          aria-expanded={isBenchOpen.value}
          onClick={() => (isBenchOpen.value = !isBenchOpen.value)}
        >
          Workbench
        </button>
        <button id="map" aria-pressed={isMapOpen.value} onClick={() => (isMapOpen.value = !isMapOpen.value)}>
          Map
        </button>
        {isBenchOpen.value && !isMapOpen.value && <Overlay />}
        <Status />
      </header>
      {!isMapOpen.value && <Ride />}
      <p id="credit">{typeof credit === 'string' && credit.slice(0, 200)}</p>
    </main>
  );
}
