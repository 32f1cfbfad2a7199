// What the layers hand from one to the next.

/**
 * @typedef {object} Ground
 * @property {number} height
 * @property {number} dents The part of the height that craters made.
 * @property {number} roughness
 * @property {number} scree
 */

/**
 * A layer under one seed.
 * @typedef {object} Layer
 * @property {(ground: Ground, x: number, z: number) => void} apply
 * @property {(below: number[]) => number[]} bound The lowest and highest that it makes of such ground.
 * @property {'makes' | 'preserves' | 'erases' | 'fades'} [dents] What it does with the craters' part of the height, if it treats that part apart.
 * @property {import('./rect.js').Rect} [reach] Outside this it changes nothing.
 * @property {number[][]} [landmarks] Places that it shapes, and that others would be likely to miss.
 * @property {import('./water.js').Body} [water]
 * @property {(field: 'flow' | 'wetness' | 'exposure', x: number, z: number) => number} [drained] The fields of a `drainage` layer.
 * @property {import('./route.js').Route[]} [routes] Those whose earthworks it is.
 * @property {(column: number, row: number) => import('./layers/sites.js').Site} [site]
 */

/** @returns {Ground} */
export function bare() {
  return { height: 0, dents: 0, roughness: 0, scree: 0 };
}

/** @type {(layers: Layer[], x: number, z: number) => Ground} */
export function fold(layers, x, z) {
  const ground = bare();
  for (const layer of layers) layer.apply(ground, x, z);
  return ground;
}
