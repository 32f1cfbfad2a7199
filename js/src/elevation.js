import { Handle } from './handle.js';

/** @import { World } from './world.js' */

/** A raster of heights, and where it lies. Eastings are x, and northings −z. */
export class Elevation extends Handle {
  /**
   * Takes it for a tile of a world that was exported and sculpted, and gives what was added.
   * @param {World} world
   */
  difference(world) {
    return new Elevation(this.binding, 'Elevation', this.binding.ask('cutfill_elevation_new_difference', this, world));
  }

  /**
   * The bytes of its .grid file, for `assets`.
   * @returns {Uint8Array}
   */
  asset() {
    return this.binding.list('cutfill_elevation_asset', this);
  }

  /** Its JSON text as a layer, a patch or a change. */
  json() {
    return this.binding.text('cutfill_elevation_json', this);
  }

  /**
   * A recipe's JSON text with it for the ground.
   * @param {string} [over] A recipe whose routes lie in it, such as `importSurvey` gives.
   */
  recipe(over) {
    return this.binding.text('cutfill_elevation_recipe', this, over);
  }

  /** What was doubtful. */
  warnings() {
    return this.binding.text('cutfill_elevation_warnings', this).split('\n').filter(Boolean);
  }
}
