import { Out } from './binding.js';
import { PlainRoute } from './classes.generated.js';
import { groups } from './handle.js';

/** @import { Along, Nearest, RouteSample } from './abi.generated.js' */
/** @import { Mesh } from './mesh.js' */

/** A railway or a road. Its parameter is metres from the start. */
export class Route extends PlainRoute {
  /**
   * Six numbers for each place: its position, and its unit tangent.
   * @param {ArrayLike<number>} at
   * @param {Along} [along]
   * @returns {Float64Array}
   */
  points(at, along = 'distance') {
    const count = groups(at, 1, 'at');
    const out = Object.assign(new Out(count), { flat: true });
    this.binding.call('cutfill_route_points', this, along, at, count, out, count);
    return out.value;
  }

  /**
   * All that is known at each place.
   * @param {ArrayLike<number>} at
   * @param {Along} [along]
   * @returns {RouteSample[]}
   */
  samples(at, along = 'distance') {
    const count = groups(at, 1, 'at');
    return this.binding.fill('cutfill_route_samples', count, this, along, at, count);
  }

  /**
   * @param {number} at
   * @param {Along} [along]
   */
  sample(at, along) {
    return this.samples([at], along)[0];
  }

  /**
   * Its point that is nearest to an x, y, z; or to an x, z, whatever the height.
   * @param {[number, number, number] | [number, number]} to
   * @returns {Nearest}
   */
  nearest(to) {
    if (to.length === 2) return this.nearestInPlan(to[0], to[1]);
    return this.binding.ask('cutfill_route_nearest', this, to[0], to[1], to[2]);
  }

  /**
   * The corners of its tunnel clearance, as right, up, right, up and so on.
   * @returns {Float64Array}
   */
  clearance() {
    const corners = this.binding.ask('cutfill_route_clearance', this, null, 0);
    const out = new Out(2 * corners);
    this.binding.call('cutfill_route_clearance', this, out, corners, null);
    return out.value;
  }

  /**
   * A cross-section, swept along it. Its corners are right, up and so on, anticlockwise round what is solid.
   * @param {ArrayLike<number>} corners
   * @param {{ closed?: boolean, from?: number, to?: number, tolerance?: number }} [options]
   * @returns {Mesh}
   */
  sweep(corners, { closed = true, from = 0, to = this.shape().length, tolerance = 0.01 } = {}) {
    return this.binding.make('cutfill_mesh_new_sweep', 'Mesh', this, corners, groups(corners, 2, 'corners'), closed, from, to, tolerance);
  }
}
