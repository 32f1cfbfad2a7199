import { Handle } from './handle.js';
import { Route } from './route.js';

/** @import { Finding, Price } from './abi.generated.js' */

/** The rasters that grids name by their hashes. Each is held once, whatever uses it. */
export class Assets extends Handle {
  hashes() {
    return this.binding.text('cutfill_assets_hashes', this).split('\n');
  }
}

/** A patch to lay, or a route to add, replace, remove or split. `world.changed` applies it. */
export class Change extends Handle {
  /**
   * What to send: for a crater 18 to 42 bytes, and else its JSON.
   * @returns {Uint8Array}
   */
  bytes() {
    return this.binding.list('cutfill_change_bytes', this);
  }

  /** As JSON text, on one line. */
  json() {
    return this.binding.text('cutfill_change_json', this);
  }
}

/** A route as a change would lay it. */
export class Proposal extends Handle {
  /** With the curve and the sections that it would have: sample or sweep it to draw a ghost. */
  route() {
    return new Route(this.binding, 'Route', this.binding.ask('cutfill_route_new_proposed', this));
  }

  /** @returns {Price} */
  price() {
    return this.binding.ask('cutfill_proposal_price', this);
  }

  /**
   * What `check` would find on it. This builds its meshes, so takes far longer than the price did.
   * @returns {Finding[]}
   */
  findings() {
    return this.binding.list('cutfill_proposal_findings', this);
  }
}
