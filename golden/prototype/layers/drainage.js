// Land that rivers have carved. `drainage/` has its method.

import { finished } from '../drainage/block.js';
import { inputs } from '../drainage/inputs.js';
import { DEEPEST_BED, lawOf } from '../drainage/law.js';
import { minus, plus, remembered } from '../drainage/plane.js';
import { Region } from '../drainage/region.js';
import { OWN_NOISE, mask } from '../fields/mask.js';
import { bare, fold } from '../ground.js';
import { cellHash, draw, streamKey } from '../hash.js';
import { greater, lesser } from '../math.js';
import { runTo } from '../water.js';

/** @import { MaskSpec } from '../fields/mask.js' */

const MASKS = /** @type {const} */ (['land', 'mountains', 'rock', 'rain']);

/**
 * In a lake, and on the largest river.
 * @param {Region} region
 */
function sights({ nodes, law }) {
  const wet = nodes.filter(({ cells, flow }) => cells > 0 && flow >= law.spring);
  const lake = wet.filter(({ height, still }) => height < still && still > 0).slice(0, 1);
  const rivers = wet.filter(({ height }) => height > 0);
  return rivers.length > 0 ? [...lake, rivers.reduce((most, own) => (own.cells >= most.cells ? own : most))] : lake;
}

/**
 * @param {Parameters<typeof lawOf>[0] & { [key in typeof MASKS[number]]?: MaskSpec }} spec
 * @param {import('./table.js').Context} context
 * @returns {import('../ground.js').Layer}
 */
export function drainage(spec, { key, fields, below }) {
  const law = lawOf(spec);
  const fieldsAt = inputs(law, key, MASKS.map((name) => {
    const own = spec[name] && mask(spec[name], draw(streamKey(key, name), OWN_NOISE), fields, below);
    return own && ((x, z) => own.strength(fold(below, x, z), x, z));
  }));
  /** @param {number} row */
  const shift = (row) => row * 0.5 - Math.floor(row * 0.5);
  const regionAt = remembered((column, row) => {
    const corner = [(column + shift(row) - 0.5) * law.side, (row - 0.5) * law.side];
    const region = new Region(law, cellHash(draw(key, 0), column, row), (cell) => fieldsAt(corner, cell));
    return { corner, region, land: finished(region) };
  });
  /** @type {(x: number, z: number) => [ReturnType<typeof finished>, number[]]} */
  function find(x, z) {
    const row = Math.floor(z * (1 / law.side) + 0.5);
    const { corner, land } = regionAt(Math.floor(x * (1 / law.side) + 0.5 - shift(row)), row);
    return [land, minus([x, z], corner)];
  }
  const home = regionAt(0, 0);
  return {
    apply(ground, x, z) {
      const [land, at] = find(x, z);
      const { height, roughness } = land.sample(at);
      Object.assign(ground, bare(), { height, roughness });
    },
    bound: () => [-greater(law.depth, DEEPEST_BED) - 0.01, law.summit + 0.01],
    dents: 'erases',
    landmarks: sights(home.region).map(({ at }) => plus(home.corner, at)),
    drained(field, x, z) {
      const [land, at] = find(x, z);
      return field === 'exposure' ? land.sample(at).exposure : land.rivers(at)[field];
    },
    water: {
      levelAt(x, z) {
        const [land, at] = find(x, z);
        return land.stream(at, 0)?.level ?? land.still(at);
      },
      beside(x, z) {
        const [land, at] = find(x, z);
        return [land.still(at), -Infinity];
      },
      drained: {
        width(x, z, metres) {
          const [land, at] = find(x, z);
          const stream = land.stream(at, metres);
          return stream && stream.level !== land.still(at) ? 2 * stream.half : 0;
        },
        distance([x, y, z], slope) {
          const [land, at] = find(x, z);
          return lesser(runTo(land.still(at), y, slope), land.rivers(at).distance);
        },
      },
    },
  };
}
