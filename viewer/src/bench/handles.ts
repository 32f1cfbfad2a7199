// A route's points, as buttons over the view that can be dragged, or moved by keys.

import { type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';

import { byId, make } from '../dom';
import type { Keys, RouteView, Vec3 } from '../library/types';
import type { Path } from './recipe';

/** The most that are shown: those nearest to the camera. */
const MOST = 80;
const NUDGES: Record<string, Vec3> = { ArrowLeft: [-1, 0, 0], ArrowRight: [1, 0, 0], ArrowUp: [0, 0, -1], ArrowDown: [0, 0, 1], PageUp: [0, 0.3, 0], PageDown: [0, -0.3, 0] };

interface Handle {
  number: number;
  at: Vector3;
  /** The keys that put it at a place of the world's, some metres higher than it was. */
  changes: (x: number, z: number, lifted: number) => [Path, unknown][];
}

/** `index` is the route's, and `keys` are all of its own. */
function handlesOf(keys: Keys, index: number, view: RouteView, origin: Vec3): Handle[] {
  const near = (x: number, z: number): Vector3 => {
    const all = Array.from({ length: view.ground.length }, (_, n) => new Vector3().fromArray(view.points, 3 * n));
    const flat = new Vector3(x - origin[0], 0, z - origin[2]);
    const gap = (own: Vector3): number => Math.hypot(own.x - flat.x, own.z - flat.z);
    return flat.setY(all.reduce((best, own) => (gap(own) < gap(best) ? own : best)).y);
  };
  const base: Path = ['routes', index];
  // Listed bridges and tunnels would stay where they were.
  const handle = (n: number, at: Vector3, change: (x: number, z: number, lifted: number) => [Path, unknown]): Handle => (
    { number: n + 1, at, changes: (...to) => [change(...to), [[...base, 'sections'], 'auto']] }
  );
  if (keys.spline) return (keys.spline.points as Vec3[]).slice(0, 2000).map(([x, y, z], n) => handle(n, near(x, z), (a, b, lifted) => [[...base, 'spline', 'points', n], [a, Math.round(100 * (y + lifted)) / 100, b]]));
  if (keys.alignment) return (keys.alignment.points as Keys[]).slice(0, 2000).map(({ at }, n) => handle(n, near(at[0], at[1]), (a, b) => [[...base, 'alignment', 'points', n, 'at'], [a, b]]));
  const via: (Keys | string | number[])[] = keys.plan?.via ?? [];
  const moved = (own: (typeof via)[number], at: number[]): unknown => (Array.isArray(own) || typeof own === 'string' ? at : { ...own, sites: undefined, site: undefined, at });
  // A layer's sites become points of their own.
  const spelled = via.length === view.via.length ? via : view.via.map(([x, , z]) => [x + origin[0], z + origin[2]].map(Math.round));
  return (via.length > 0 ? view.via : []).map((at, n) => handle(n, new Vector3(...at), (a, b) => [[...base, 'plan', 'via'], JSON.parse(JSON.stringify(spelled.with(n, moved(spelled[n], [a, b]) as Keys)))]));
}

export class Handles {
  #all: (Handle & { button: HTMLButtonElement; lifted: number })[] = [];
  #isDragging = false;

  constructor(private readonly camera: PerspectiveCamera, private readonly onMove: (changes: [Path, unknown][]) => void) {}

  /** Without a route, none. */
  show(route?: { keys: Keys; index: number; view: RouteView; origin: Vec3 }): void {
    if (this.#isDragging) return;
    const focused = this.#all.find(({ button }) => button === document.activeElement)?.number;
    this.#all = (route ? handlesOf(route.keys, route.index, route.view, route.origin) : []).map((handle) => {
      const own = { ...handle, lifted: 0, button: make('button', { ariaLabel: `Point ${handle.number} of the route` }, String(handle.number)) };
      this.#wire(own, route?.origin ?? [0, 0, 0]);
      return own;
    });
    byId('handles').replaceChildren(...this.#all.map(({ button }) => button));
    this.place();
    this.#all.find(({ number }) => number === focused)?.button.focus();
  }

  #wire(own: Handle & { button: HTMLButtonElement; lifted: number }, origin: Vec3): void {
    const { button, at } = own;
    const moved = (): void => {
      this.place();
      this.onMove(own.changes(Math.round(10 * (at.x + origin[0])) / 10, Math.round(10 * (at.z + origin[2])) / 10, own.lifted));
    };
    button.onpointerdown = ({ pointerId }) => (button.setPointerCapture(pointerId), (this.#isDragging = true));
    button.onlostpointercapture = () => (this.#isDragging = false);
    button.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!button.hasPointerCapture(pointerId)) return;
      const [{ left, top, width, height }, caster] = [byId('handles').getBoundingClientRect(), new Raycaster()];
      caster.setFromCamera(new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height), this.camera);
      const hit = caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -at.y), new Vector3());
      // Near the horizon, a pixel would be miles.
      if (hit && hit.distanceTo(at) < this.camera.position.distanceTo(at)) {
        at.copy(hit);
        moved();
      }
    };
    button.onkeydown = (event) => {
      if (!Object.hasOwn(NUDGES, event.key)) return;
      event.preventDefault();
      const away = at.clone().sub(this.camera.position);
      const nudge = new Vector3(...NUDGES[event.key]).applyAxisAngle(new Vector3(0, 1, 0), Math.atan2(-away.x, -away.z)).multiplyScalar(away.length() / 80);
      own.lifted += nudge.y;
      at.add(nudge);
      moved();
    };
  }

  /** Puts each over its point. */
  place(): void {
    const [{ clientWidth, clientHeight }, eye] = [byId('handles'), this.camera.position];
    this.#all.toSorted((a, b) => a.at.distanceToSquared(eye) - b.at.distanceToSquared(eye)).forEach(({ at, button }, n) => {
      const { x, y, z } = at.clone().project(this.camera);
      button.hidden = n >= MOST || Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1;
      button.style.translate = `${((x + 1) * clientWidth) / 2}px ${((1 - y) * clientHeight) / 2}px`;
    });
  }
}
