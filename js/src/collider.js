import { Handle, counted } from './handle.js';

/** @import { CacheUse, Floor, Hit, Ray } from './abi.generated.js' */
/** @import { World } from './world.js' */

/** @typedef {[number, number, number]} Point */

/** A world as a client collides with it: the ground with its tunnels cut out, track, bridges and platforms. */
export class Collider extends Handle {
  /**
   * Answers for another world from now on. After one patch, it keeps the tiles out of that one's reach.
   * @param {World} world
   */
  moveTo(world) {
    this.binding.call('cutfill_collider_move_to', this, world);
  }

  /**
   * The height of the ground's triangles.
   * @type {(x: number, z: number) => number}
   */
  height(x, z) {
    return this.binding.ask('cutfill_collider_height', this, x, z);
  }

  /**
   * The first thing straight under a point, and whether that point is inside rock.
   * @type {(x: number, y: number, z: number) => Floor}
   */
  floor(x, y, z) {
    return this.binding.ask('cutfill_collider_floor', this, x, y, z);
  }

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

  /** @returns {CacheUse} */
  cacheUse() {
    return this.binding.ask('cutfill_collider_cache_use', this);
  }
}
