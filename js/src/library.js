import { Out } from './binding.js';
import { scalar, textOf } from './codec.js';
import { CutfillError, refuse } from './error.js';
import { readGrid } from './grid.js';
import { Handle, groups } from './handle.js';
import { Mesh, meshOf } from './mesh.js';
import { Recipe } from './recipe.js';

/** @import { Placement, RecipeOptions, Space, Stats, Transform } from './abi.generated.js' */
/** @import { Binding } from './binding.js' */
/** @import { GridKeys } from './grid.js' */
/** @import { OwnMesh } from './mesh.js' */

/** @typedef {string | Uint8Array | ArrayBuffer} SurveyFile Text, or a file's bytes. */
/** @typedef {string | Uint8Array | ArrayBuffer | object} Json Text, a file's bytes, or a value. */

/** @type {(json: Json, place: string) => Uint8Array} */
function bytesOf(json, place) {
  if (json instanceof ArrayBuffer) return new Uint8Array(json);
  if (ArrayBuffer.isView(json)) return new Uint8Array(json.buffer, json.byteOffset, json.byteLength);
  // JSON.stringify would write null, which a recipe reads as the default.
  const finite = (/** @type {string} */ key, /** @type {unknown} */ value) => (
    typeof value === 'number' && !Number.isFinite(value) ? refuse(`${place}, at \`${key}\``, `${value} is not a finite number`) : value
  );
  return new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json, finite));
}

/** One instance of the library. It runs on the calling thread; give each worker its own. */
export class Cutfill {
  #binding;

  /** @param {Binding} binding */
  constructor(binding) {
    this.#binding = binding;
    /** The release, such as `0.1.0`. */
    this.version = textOf(new Uint8Array(binding.view.buffer, binding.direct('cutfill_version') >>> 0));
    this.abiVersion = binding.direct('cutfill_abi_version');
    /** The newest recipe version that it reads. */
    this.recipeVersion = binding.direct('cutfill_recipe_version');
    this.simdLevel = binding.text('cutfill_simd_level');
    /** The names of the built-in recipes. */
    this.presets = binding.text('cutfill_preset_names').split('\n').filter(Boolean);
  }

  /**
   * The height of the version-1 `planet`, for ever; NaN for a bad place.
   * @param {number} x
   * @param {number} z
   * @param {number} seed
   */
  height(x, z, seed) {
    return this.#binding.direct('cutfill_height', scalar('f64', x, 'x'), scalar('f64', z, 'z'), scalar('u32', seed, 'seed'));
  }

  /** @param {string} name */
  preset(name) {
    return new Recipe(this.#binding, 'Recipe', this.#binding.ask('cutfill_recipe_new_preset', name));
  }

  /**
   * @param {Json} json
   * @param {Partial<RecipeOptions>} [options] Lower these bounds for recipes that players made.
   */
  recipe(json, options) {
    const bytes = bytesOf(json, 'recipe');
    return new Recipe(this.#binding, 'Recipe', this.#binding.ask('cutfill_recipe_new', bytes, bytes.length, options));
  }

  /**
   * A recipe's JSON text from a surveyor's files, and what was doubtful in them.
   * @param {SurveyFile} file LandXML, or a table of intersection points as CSV or xlsx.
   * @param {{ grades?: SurveyFile, markers?: SurveyFile, alignment?: string, profile?: string }} [options]
   */
  importSurvey(file, { grades = '', markers = '', alignment, profile } = {}) {
    const tables = Object.entries({ file, grades, markers }).map(([place, own]) => bytesOf(own, place));
    const pointer = this.#binding.ask('cutfill_survey_new', ...tables.flatMap((bytes) => [bytes, bytes.length]), alignment, profile);
    const survey = new Handle(this.#binding, 'Survey', pointer);
    try {
      const warnings = this.#binding.text('cutfill_survey_warnings', survey).split('\n').filter(Boolean);
      return { json: this.#binding.text('cutfill_survey_json', survey), warnings };
    } finally {
      survey.free();
    }
  }

  /**
   * The JSON Schema of recipes.
   * @returns {Record<string, any>}
   */
  schema() {
    return JSON.parse(this.#binding.text('cutfill_recipe_schema'));
  }

  /**
   * A built-in model, such as `cedar` or `sleeper`.
   * @param {string} name
   * @param {number} [variant] A placement's.
   */
  model(name, variant = 0) {
    return new Mesh(this.#binding, 'Mesh', this.#binding.ask('cutfill_mesh_new_model', name, variant));
  }

  /**
   * A copy of your own mesh, to be clipped.
   * @param {OwnMesh} own
   * @param {Partial<Space>} [space]
   */
  mesh(own, space) {
    return meshOf(this.#binding, own, space);
  }

  /**
   * Each placement in an engine's space.
   * @param {Placement[]} placements
   * @param {Partial<Space>} [space]
   * @returns {Transform[]}
   */
  transforms(placements, space) {
    if (!Array.isArray(placements)) refuse('placements', 'expected a list');
    return this.#binding.fill('cutfill_placement_transforms', placements.length, placements, placements.length, space);
  }

  /**
   * Measures your own heights, which are the samples of a grid.
   * @param {ArrayLike<number>} heights
   * @param {GridKeys} grid
   * @returns {Stats}
   */
  stats(heights, grid) {
    return this.#binding.ask('cutfill_heights_stats', heights, groups(heights, 1, 'heights'), readGrid(grid)[0]);
  }

  /** Throws unless this build, in this engine, gives the built-in records' bits. */
  selftest() {
    this.#judge('cutfill_selftest');
  }

  /**
   * Throws unless a recipe, or else the record's own, gives a golden record's bits.
   * @param {Json} record
   * @param {Recipe} [recipe]
   */
  checkGolden(record, recipe) {
    const bytes = bytesOf(record, 'record');
    this.#judge('cutfill_golden_check', bytes, bytes.length, recipe);
  }

  /** @type {(call: string, ...given: any[]) => void} */
  #judge(call, ...given) {
    const mismatch = Object.assign(new Out(), { always: true });
    try {
      this.#binding.call(call, ...given, mismatch);
    } catch (error) {
      if (error instanceof CutfillError && error.status === 'mismatch') error.mismatch = mismatch.value;
      throw error;
    }
  }
}
