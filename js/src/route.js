import { Out } from './binding.js';
import { Handle, groups } from './handle.js';
import { Mesh } from './mesh.js';

/** @import { Along, CurveElements, Nearest, RouteSample, RouteShape, Stretch, TrackPose } from './abi.generated.js' */

/** A railway or a road. Its parameter is metres from the start. */
export class Route extends Handle {
  /** Its name, or else one such as `route#1`. */
  name() {
    return this.binding.text('cutfill_route_name', this);
  }

  /** @returns {RouteShape} */
  shape() {
    return this.binding.ask('cutfill_route_describe', this);
  }

  /**
   * The pose at a distance, facing its end or its start, for `connection`.
   * @param {number} s
   * @param {boolean} [backward]
   * @returns {TrackPose}
   */
  pose(s, backward = false) {
    return this.binding.ask('cutfill_route_pose', this, s, backward);
  }

  /**
   * Its open stretches, bridges and tunnels, in order.
   * @returns {Stretch[]}
   */
  sections() {
    return this.binding.list('cutfill_route_sections', this);
  }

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
    if (to.length === 2) return this.binding.ask('cutfill_route_nearest_in_plan', this, to[0], to[1]);
    return this.binding.ask('cutfill_route_nearest', this, to[0], to[1], to[2]);
  }

  /**
   * Every distance at which it has a chainage: none where a break skips it, and several where breaks repeat it.
   * @param {number} chainage
   * @returns {Float64Array}
   */
  distancesAt(chainage) {
    return this.binding.list('cutfill_route_distances_at', this, chainage);
  }

  /**
   * The distances at which it passes the points of its plan.
   * @returns {Float64Array}
   */
  via() {
    return this.binding.list('cutfill_route_via', this);
  }

  /**
   * An alignment's curves, with their elements and main points.
   * @returns {CurveElements[]}
   */
  curves() {
    return this.binding.list('cutfill_route_curves', this);
  }

  /**
   * The distances that a polyline needs to pass within `tolerance` metres of the points at all of them.
   * @param {number} tolerance
   * @param {ArrayLike<number>} [at] Without it, each metre and each end of an element.
   * @returns {Float64Array}
   */
  simplify(tolerance, at = []) {
    return this.binding.list('cutfill_route_simplify', this, at, groups(at, 1, 'at'), tolerance);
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
   */
  sweep(corners, { closed = true, from = 0, to = this.shape().length, tolerance = 0.01 } = {}) {
    const pointer = this.binding.ask('cutfill_mesh_new_sweep', this, corners, groups(corners, 2, 'corners'), closed, from, to, tolerance);
    return new Mesh(this.binding, 'Mesh', pointer);
  }
}
