import { Handle, groups } from './handle.js';
import { World } from './world.js';

/** @import { WorldOptions } from './abi.generated.js' */

/** A checked recipe, ready for any seed. */
export class Recipe extends Handle {
  /**
   * Its world under a 32-bit seed.
   * @param {number} seed
   * @param {Partial<WorldOptions>} [options]
   */
  world(seed, options) {
    return new World(this.binding, 'World', this.binding.ask('cutfill_world_new', this, seed, options));
  }

  /** What is valid but probably not meant. */
  warnings() {
    return this.binding.text('cutfill_recipe_warnings', this).split('\n').filter(Boolean);
  }

  /** As JSON text, with its base expanded and every key written out. */
  json() {
    return this.binding.text('cutfill_recipe_json', this);
  }

  /** 64 hexadecimal digits that stand for what it means, whatever its spelling. */
  digest() {
    return this.binding.digest('cutfill_recipe_digest', this);
  }

  /**
   * A golden record under each seed, for `checkGolden`.
   * @param {ArrayLike<number>} seeds
   */
  recordGolden(seeds) {
    return this.binding.text('cutfill_golden_record', this, seeds, groups(seeds, 1, 'seeds'));
  }
}
