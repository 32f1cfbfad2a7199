// The places of the open entry, as buttons over the view that can be dragged, or moved by keys.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Vector3 } from 'three';

import { useApp } from '../app';
import type { Keys } from '../library/types';
import type { Made } from '../maker';
import { type Place, centred, chainOf, inserted, moved, placesOf, removed } from '../recipe/places';
import { isSame } from '../recipe/schema';

/** The most that are shown: those nearest to the middle of the view. */
const MOST = 80;
/** To the right, up and towards the camera, in eightieths of the distance to it. */
const NUDGES: Record<string, [number, number, number]> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, 0, -1],
  ArrowDown: [0, 0, 1],
  PageUp: [0, 0.3, 0],
  PageDown: [0, -0.3, 0],
};
const CENTRED = ['island', 'lake', 'hollow', 'heightmap'];

/** The entry with the places that it leaves to the seed or to a default. They are written into it when one is moved. */
function spelled(entry: Keys, made?: Made): Keys {
  if (CENTRED.includes(entry.type)) return { center: [0, 0], ...entry };
  if (!made) return entry;
  if (entry.type === 'objectives' && !entry.sites) {
    const layers: Keys[] = JSON.parse(made.resolved.json).layers;
    const sites: Keys[] | undefined = layers.find(
      ({ type, id }) => type === entry.type && id === entry.id,
    )?.sites;
    return { ...entry, sites: sites?.map(({ at, rotation }) => ({ at, rotation })) };
  }
  const via: unknown[] | undefined = entry.plan?.via;
  if (!Array.isArray(via) || placesOf({ plan: { via } }).length === via.length) return entry;
  const found = made.summary.routes.find(({ name }) => name === entry.name)?.via ?? [];
  return {
    ...entry,
    plan: {
      ...entry.plan,
      via: found.map(([x, , z]) => [x + made.origin[0], z + made.origin[2]].map(Math.round)),
    },
  };
}

function Placing(): JSX.Element {
  const { store, theatre } = useApp();
  const put = (event: MouseEvent): void => {
    const at = theatre.groundUnder(event.clientX, event.clientY);
    const entry = store.openRow.value?.value;
    if (at && entry)
      store.setOpenRow(
        { value: centred(entry, at.x + theatre.origin[0], at.z + theatre.origin[2]) },
        'placed',
      );
    store.isPlacing.value = false;
  };
  return (
    <button
      id="placing"
      onClick={put}
      onBlur={() => (store.isPlacing.value = false)}
      ref={(own) => own?.focus()}
    >
      <span>Click the land to put it there</span>
    </button>
  );
}

export function Handles(): JSX.Element {
  const { store, theatre } = useApp();
  const { origin, rig } = theatre;
  const row = store.openRow.value;
  const made = store.made.value;
  const [heights, setHeights] = useState<Record<string, number>>({});
  /** The height of the level plane that the dragged handle slides on. */
  const dragged = useRef<{ key: string; y: number }>(undefined);
  void (row && theatre.moves.value);

  const given = useRef<{ for: unknown[]; entry: Keys }>({ for: [], entry: {} });
  if (given.current.for[0] !== row || given.current.for[1] !== made)
    given.current = { for: [row, made], entry: row && !row.isOff ? spelled(row.value, made) : {} };
  const { entry } = given.current;
  const all = placesOf(entry);
  const gap = ({ x, z }: Place): number =>
    Math.hypot(x - origin[0] - rig.target.x, z - origin[2] - rig.target.z);
  const nearest = new Set(all.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST));
  const places = all.filter((place) => nearest.has(place));
  const keyOf = ({ path }: Place): string => path.join(' ');

  useEffect(() => {
    if (places.length === 0 || !made) return;
    const asked = theatre.ride.call(
      'ground',
      places.map(({ x, z }) => [x - origin[0], z - origin[2]]),
    );
    asked.then(
      (found) => setHeights(Object.fromEntries(places.map((place, n) => [keyOf(place), found[n]]))),
      () => undefined,
    );
  }, [made, places.map(keyOf).join()]);

  if (store.isPlacing.value) return <Placing />;

  const inScene = (place: Place): Vector3 => {
    const own = entry.spline?.relative ? undefined : place.y;
    const y =
      dragged.current?.key === keyOf(place)
        ? dragged.current.y
        : (own ?? heights[keyOf(place)] ?? rig.target.y);
    return new Vector3(place.x - origin[0], y, place.z - origin[2]);
  };
  const set = (value: Keys | undefined, subject: string): void =>
    value && store.setOpenRow({ value }, subject);
  const moveTo = (place: Place, at: Vector3, lift = 0): void =>
    set(
      moved(entry, {
        ...place,
        x: at.x + origin[0],
        z: at.z + origin[2],
        y: place.y === undefined ? undefined : place.y + lift,
      }),
      keyOf(place),
    );

  const drag = (place: Place, event: PointerEvent): void => {
    if (dragged.current?.key !== keyOf(place)) return;
    const from = inScene(place);
    const at = theatre.levelUnder(event.clientX, event.clientY, from.y);
    // Near the horizon, a pixel would be miles.
    if (at && at.distanceTo(from) < rig.camera.position.distanceTo(from)) moveTo(place, at);
  };
  const press = (place: Place, event: KeyboardEvent): void => {
    if (['Delete', 'Backspace'].includes(event.key))
      return set(removed(entry, place), `${all.length} points`);
    if (!Object.hasOwn(NUDGES, event.key)) return;
    event.preventDefault();
    const away = inScene(place).sub(rig.camera.position);
    const nudge = new Vector3(...NUDGES[event.key])
      .applyAxisAngle(new Vector3(0, 1, 0), Math.atan2(-away.x, -away.z))
      .multiplyScalar(away.length() / 80);
    moveTo(place, inScene(place).add(nudge), nudge.y);
  };
  const grab = (place: Place, event: PointerEvent): void => {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    dragged.current = { key: keyOf(place), y: inScene(place).y };
  };

  const handles = places.map((place) => {
    const chain = chainOf(place);
    const label = chain ? `Point ${chain.index + 1} of ${chain.list.at(-1)}` : `The ${keyOf(place)}`;
    return (
      <button
        key={keyOf(place)}
        style={theatre.onScreen(inScene(place))}
        aria-label={label}
        title={chain && 'Drag it. A double click or Delete removes it.'}
        onPointerDown={(event) => grab(place, event)}
        onPointerMove={(event) => drag(place, event)}
        onLostPointerCapture={() => (dragged.current = undefined)}
        onKeyDown={(event) => press(place, event)}
        onDblClick={() => set(removed(entry, place), `${all.length} points`)}
      >
        {chain && chain.index + 1}
      </button>
    );
  });
  const adders = places.slice(1).map((next, n) => {
    const [before, after] = [chainOf(places[n]), chainOf(next)];
    if (!before || !isSame(before.list, after?.list) || after?.index !== before.index + 1) return undefined;
    return (
      <button
        key={`after ${keyOf(places[n])}`}
        class="adder"
        style={theatre.onScreen(inScene(places[n]).lerp(inScene(next), 0.5))}
        aria-label={`Add a point after ${before.index + 1}`}
        onClick={() => set(inserted(entry, places[n], next), `${all.length} points`)}
      >
        +
      </button>
    );
  });
  return (
    <div id="handles">
      {adders}
      {handles}
    </div>
  );
}
