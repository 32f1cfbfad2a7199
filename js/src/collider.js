import { PlainCollider } from './classes.generated.js';
import { counted } from './handle.js';

/** @import { Hit, Ray } from './abi.generated.js' */

/** @typedef {[number, number, number]} Point */

/** A world as a client collides with it: the ground with its tunnels cut out, track, bridges and platforms. */
export class Collider extends PlainCollider {
  /**
   * The first thing on the way from one point to another, if there is any.
   * @type {(from: Point, to: Point) => Hit | undefined}
   */
  cast(from, to) {
    return this.castAll([{ from, to }])[0];
  }

  /** @type {(from: Point, to: Point) => boolean} */
  sees(from, to) {
    return this.seesAll([{ from, to }])[0];
  }

  /** @type {(rays: Ray[]) => (Hit | undefined)[]} */
  castAll(rays) {
    const [all, count] = counted(rays);
    return this.binding.fill('cutfill_collider_cast', count, this, all, count).map((/** @type {Hit} */ hit) => (hit.solid === 'none' ? undefined : hit));
  }

  /** @type {(rays: Ray[]) => boolean[]} */
  seesAll(rays) {
    const [all, count] = counted(rays);
    return this.binding.fill('cutfill_collider_sees', count, this, all, count);
  }
}
