// The Voronoi sites under the plateaus.

import { cellHash, draw, mix, unit, unitPair } from '../hash.js';
import { clamp, squared } from '../math.js';

// Direct salts: XORed into the key, and not hashed again.
const SITE_SALT = 0x51ed270b;
const REGION_SALT = 0x2c1b3c6d;
const REGION_JITTER = 0.9;
const LEAN = 0.45;

/** @typedef {{ position: number[], tier: number, roughness: number }} Site */

/** @type {(column: number, row: number, hash: number, jitter: number) => number[]} */
function jittered(column, row, hash, jitter) {
  const [u, v] = unitPair(hash);
  return [column + (0.5 + (u - 0.5) * jitter), row + (0.5 + (v - 0.5) * jitter)];
}

/**
 * The two nearest among 3×3 regions. Ties go to the first.
 * @param {number} key
 * @param {number} x In regions.
 * @param {number} z
 */
function nearestRegions(key, x, z) {
  let nearest = { distance: Infinity, hash: 0 };
  let next = nearest;
  for (let row = Math.floor(z) - 1; row <= Math.floor(z) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const hash = cellHash(key, column, row);
      const centre = jittered(column, row, hash, REGION_JITTER);
      const region = { distance: squared(x - centre[0]) + squared(z - centre[1]), hash };
      if (region.distance < nearest.distance) [nearest, next] = [region, nearest];
      else if (region.distance < next.distance) next = region;
    }
  }
  return [nearest, next];
}

/**
 * The site of a cell, its position in cells.
 * @param {{ jitter: number, region: number, variety: number, tiers: number[] }} spec
 * @param {number} key
 * @param {number} column
 * @param {number} row
 * @returns {Site}
 */
export function site({ jitter, region, variety, tiers }, key, column, row) {
  const siteKey = (key ^ SITE_SALT) >>> 0;
  const regionKey = (key ^ REGION_SALT) >>> 0;
  const hash = cellHash(siteKey, column, row);
  const position = jittered(column, row, hash, jitter);
  const [nearest, next] = nearestRegions(regionKey, position[0] / region, position[1] / region);
  const own = unit(draw(nearest.hash, 1));
  const level = own + (unit(draw(next.hash, 1)) - own) * ((nearest.distance / next.distance) * LEAN);
  const stray = (unit(mix(hash)) - 0.5) * (2 * variety);
  return {
    position,
    tier: clamp(Math.floor(level * tiers.length + stray), 0, tiers.length - 1),
    roughness: unit(draw(nearest.hash, 2)),
  };
}
