import { Out } from './binding.js';
import { bytesOf, sized } from './bytes.js';
import { PlainCutfill } from './classes.generated.js';
import { textOf } from './codec.js';
import { CutfillError, refuse } from './error.js';
import { readGrid } from './grid.js';
import { meshOf } from './mesh.js';

/** @import { Challenge, ConnectOptions, ElevationOptions, Placement, Policy, RecipeOptions, ReplayOptions, Space, TrackPose, Transform } from './abi.generated.js' */
/** @import { Binding } from './binding.js' */
/** @import { Json } from './bytes.js' */
/** @import { Assets, Change, Elevation, Recipe } from './classes.generated.js' */
/** @import { GridKeys } from './grid.js' */
/** @import { OwnMesh } from './mesh.js' */
/** @import { Replay } from './replay.js' */

/** @typedef {string | Uint8Array | ArrayBuffer} SurveyFile Text, or a file's bytes. */

/**
 * Runs a golden check. If the bits differ, the error says where.
 * @param {(mismatch: Out) => void} check
 */
function judged(check) {
  const mismatch = Object.assign(new Out(), { always: true });
  try {
    check(mismatch);
  } catch (error) {
    if (error instanceof CutfillError && error.status === 'mismatch') error.mismatch = mismatch.value;
    throw error;
  }
}

/** One instance of the library. It runs on the calling thread; give each worker its own. */
export class Cutfill extends PlainCutfill {
  /** @param {Binding} binding */
  constructor(binding) {
    super(binding);
    /** The release, such as `0.1.0`. */
    this.version = textOf(new Uint8Array(binding.view.buffer, binding.direct('cutfill_version') >>> 0));
    this.abiVersion = binding.direct('cutfill_abi_version');
    /** The newest recipe version that it reads. */
    this.recipeVersion = binding.direct('cutfill_recipe_version');
    this.simdLevel = binding.text('cutfill_simd_level');
    /** The names of the built-in recipes. */
    this.presets = binding.lines('cutfill_preset_names');
  }

  /**
   * @param {Json} json
   * @param {Partial<RecipeOptions>} [options] Lower these bounds for recipes that players made.
   * @param {Assets} [assets] Those that its grids name.
   * @returns {Recipe}
   */
  recipe(json, options, assets) {
    const bytes = bytesOf(json, 'recipe');
    if (!assets) return this.binding.make('cutfill_recipe_new', 'Recipe', bytes, bytes.length, options);
    return this.binding.make('cutfill_recipe_new_with_assets', 'Recipe', bytes, bytes.length, options, assets);
  }

  /**
   * The shortest route between two poses. Where there is no way, the error says why.
   * @param {Json} keys Its `name`, and any of its other keys.
   * @param {TrackPose} from
   * @param {TrackPose} to
   * @param {Partial<ConnectOptions>} [options]
   * @returns {Change}
   */
  connection(keys, from, to, options) {
    return this.binding.make('cutfill_change_new_connection', 'Change', new TextDecoder().decode(bytesOf(keys, 'keys')), from, to, options);
  }

  /**
   * @param {SurveyFile} file A GeoTIFF, an ESRI ASCII grid, a heightmap, or LandXML with a surface.
   * @param {Partial<Omit<ElevationOptions, 'hasOrigin'>> & { surface?: string }} [options]
   * @returns {Elevation}
   */
  importElevation(file, { surface, ...options } = {}) {
    const [bytes, given] = [bytesOf(file, 'file'), { hasNoData: options.noData !== undefined, ...options, hasOrigin: options.origin !== undefined }];
    return this.binding.make('cutfill_elevation_new', 'Elevation', bytes, bytes.length, surface, given);
  }

  /**
   * A recipe's JSON text from a surveyor's files, and what was doubtful in them.
   * @param {SurveyFile} file LandXML, or a table of intersection points as CSV or xlsx.
   * @param {{ grades?: SurveyFile, markers?: SurveyFile, alignment?: string, profile?: string }} [options]
   */
  importSurvey(file, { grades = '', markers = '', alignment, profile } = {}) {
    const survey = this.survey(file, grades, markers, alignment, profile);
    try {
      return { json: survey.json(), warnings: survey.warnings() };
    } finally {
      survey.free();
    }
  }

  /**
   * The JSON Schema of recipes.
   * @returns {Record<string, any>}
   */
  schema() {
    return JSON.parse(this.binding.text('cutfill_recipe_schema'));
  }

  /**
   * A copy of your own mesh, to be clipped.
   * @param {OwnMesh} own
   * @param {Partial<Space>} [space]
   */
  mesh(own, space) {
    return meshOf(this.binding, own, space);
  }

  /**
   * Each placement in an engine's space.
   * @param {Placement[]} placements
   * @param {Partial<Space>} [space]
   * @returns {Transform[]}
   */
  transforms(placements, space) {
    if (!Array.isArray(placements)) refuse('placements', 'expected a list');
    return this.binding.fill('cutfill_placement_transforms', placements.length, placements, placements.length, space);
  }

  /**
   * The question about the first part in which two answers to a challenge differ, if they do.
   * @type {(grid: GridKeys, challenge: Challenge, ours: Uint8Array, theirs: Uint8Array) => Challenge | undefined}
   */
  narrow(grid, challenge, ours, theirs) {
    const [next, a, b] = [new Out(), bytesOf(ours, 'ours'), bytesOf(theirs, 'theirs')];
    return this.binding.ask('cutfill_challenge_narrow', readGrid(grid)[0], challenge, a, a.length, b, b.length, next) ? next.value : undefined;
  }

  /**
   * A replay that has been fed nothing.
   * @param {Partial<ReplayOptions> & { key?: Uint8Array | string, assets?: Assets, limits?: Partial<RecipeOptions> }} [options]
   * @returns {Replay}
   */
  replay({ key, assets, limits, ...options } = {}) {
    const secret = key === undefined ? key : sized(key, 32, 'key');
    return this.binding.make('cutfill_replay_new', 'Replay', options, limits, secret, assets);
  }

  /**
   * As `replay`, but it judges players by `policy` and not by its file's.
   * @param {Partial<Policy>} policy
   * @param {Partial<ReplayOptions> & { key?: Uint8Array | string, assets?: Assets, limits?: Partial<RecipeOptions> }} [options]
   * @returns {Replay}
   */
  replayJudging(policy, { key, assets, limits, ...options } = {}) {
    const secret = key === undefined ? key : sized(key, 32, 'key');
    return this.binding.make('cutfill_replay_new_judging', 'Replay', options, limits, secret, assets, policy);
  }

  /** Throws unless this build, in this engine, gives the built-in records' bits. */
  selftest() {
    judged((mismatch) => this.binding.call('cutfill_selftest', mismatch));
  }

  /**
   * Throws unless a recipe, or else the record's own, gives a golden record's bits.
   * @param {Json} record
   * @param {Recipe} [recipe]
   */
  checkGolden(record, recipe) {
    const bytes = bytesOf(record, 'record');
    judged((mismatch) => this.binding.call('cutfill_golden_check', bytes, bytes.length, recipe, mismatch));
  }
}
