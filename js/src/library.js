import { Out } from './binding.js';
import { bytesOf, sized } from './bytes.js';
import { Assets, Change } from './change.js';
import { scalar, textOf } from './codec.js';
import { Elevation } from './elevation.js';
import { CutfillError, refuse } from './error.js';
import { readGrid } from './grid.js';
import { Handle, groups } from './handle.js';
import { Replay } from './match.js';
import { Mesh, meshOf } from './mesh.js';
import { Recipe } from './recipe.js';

/** @import { Challenge, ConnectOptions, ElevationOptions, Placement, RecipeOptions, ReplayOptions, Space, Stats, TrackPose, Transform } from './abi.generated.js' */
/** @import { Binding } from './binding.js' */
/** @import { Json } from './bytes.js' */
/** @import { GridKeys } from './grid.js' */
/** @import { OwnMesh } from './mesh.js' */

/** @typedef {string | Uint8Array | ArrayBuffer} SurveyFile Text, or a file's bytes. */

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
   * @param {Assets} [assets] Those that its grids name.
   */
  recipe(json, options, assets) {
    const bytes = bytesOf(json, 'recipe');
    const pointer = assets ? this.#binding.ask('cutfill_recipe_new_with_assets', bytes, bytes.length, options, assets)
      : this.#binding.ask('cutfill_recipe_new', bytes, bytes.length, options);
    return new Recipe(this.#binding, 'Recipe', pointer);
  }

  /**
   * The asset in a .grid file, with all of some others.
   * @param {Uint8Array | ArrayBuffer} file
   * @param {Assets} [others]
   */
  assets(file, others) {
    const bytes = bytesOf(file, 'file');
    return new Assets(this.#binding, 'Assets', this.#binding.ask('cutfill_assets_new', bytes, bytes.length, others));
  }

  /**
   * @param {Json} sent One of a recipe's patches, a `route`, `remove_route` or `split_route`, or a change's bytes.
   * @param {Assets} [assets] For a grid.
   */
  change(sent, assets) {
    const bytes = bytesOf(sent, 'change');
    return this.#change('cutfill_change_new', bytes, bytes.length, assets);
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {number} radius
   * @param {number} depth
   * @param {number} [rim] How far its crest rises. Without it, a fifth of the depth.
   */
  crater(x, z, radius, depth, rim = -1) {
    return this.#change('cutfill_change_new_crater', x, z, radius, depth, rim);
  }

  /**
   * A round stamp that levels the ground to an x, y and z.
   * @param {ArrayLike<number>} position
   * @param {number} radius
   * @param {number} edge
   */
  pad(position, radius, edge) {
    return this.#change('cutfill_change_new_pad', position[0], position[1], position[2], radius, edge);
  }

  /**
   * The shortest route between two poses. Where there is no way, the error says why.
   * @param {Json} keys Its `name`, and any of its other keys.
   * @param {TrackPose} from
   * @param {TrackPose} to
   * @param {Partial<ConnectOptions>} [options]
   */
  connection(keys, from, to, options) {
    return this.#change('cutfill_change_new_connection', new TextDecoder().decode(bytesOf(keys, 'keys')), from, to, options);
  }

  /** @type {(call: string, ...given: any[]) => Change} */
  #change(call, ...given) {
    return new Change(this.#binding, 'Change', this.#binding.ask(call, ...given));
  }

  /**
   * @param {SurveyFile} file A GeoTIFF, an ESRI ASCII grid, a heightmap, or LandXML with a surface.
   * @param {Partial<Omit<ElevationOptions, 'hasOrigin'>> & { surface?: string }} [options]
   */
  importElevation(file, { surface, ...options } = {}) {
    const [bytes, given] = [bytesOf(file, 'file'), { ...options, hasOrigin: options.origin !== undefined }];
    return new Elevation(this.#binding, 'Elevation', this.#binding.ask('cutfill_elevation_new', bytes, bytes.length, surface, given));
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

  /**
   * The question about the first part in which two answers to a challenge differ, if they do.
   * @type {(grid: GridKeys, challenge: Challenge, ours: Uint8Array, theirs: Uint8Array) => Challenge | undefined}
   */
  narrow(grid, challenge, ours, theirs) {
    const [next, a, b] = [new Out(), bytesOf(ours, 'ours'), bytesOf(theirs, 'theirs')];
    return this.#binding.ask('cutfill_challenge_narrow', readGrid(grid)[0], challenge, a, a.length, b, b.length, next) ? next.value : undefined;
  }

  /**
   * A replay that has been fed nothing.
   * @param {Partial<ReplayOptions> & { key?: Uint8Array | string, assets?: Assets, limits?: Partial<RecipeOptions> }} [options]
   */
  replay({ key, assets, limits, ...options } = {}) {
    const secret = key === undefined ? key : sized(key, 32, 'key');
    return new Replay(this.#binding, 'Replay', this.#binding.ask('cutfill_replay_new', options, limits, secret, assets));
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
