// Heights that the ground provably stays between.

import { greater, lesser } from './math.js';
import { touches } from './rect.js';

/** @import { Layer } from './ground.js' */
/** @import { Rect } from './rect.js' */

/** @type {(all: number[], stamp: { span: number[] }) => number[]} */
const union = ([low, high], { span }) => [lesser(low, span[0]), greater(high, span[1])];

/**
 * @param {Layer[]} layers
 * @returns {number[]} The lowest and the highest.
 */
export function bound(layers) {
  let open = [0, 0];
  let dents = [0, 0];
  /** @type {{ reach: Rect, span: number[] }[]} */
  const stamped = [];
  const unstamped = () => [open[0] + dents[0], open[1] + dents[1]];
  for (const layer of layers) {
    const { reach } = layer;
    if (reach) {
      const below = stamped.filter((other) => touches(other.reach, reach)).reduce(union, unstamped());
      stamped.push({ reach, span: layer.bound(below) });
      continue;
    }
    // These spans hold the craters, which `match` takes out and puts back.
    const aside = layer.dents === 'preserves' ? dents : [0, 0];
    for (const stamp of stamped) {
      const [low, high] = layer.bound([stamp.span[0] - aside[1], stamp.span[1] - aside[0]]);
      stamp.span = [low + aside[0], high + aside[1]];
    }
    if (layer.dents === 'makes') dents = layer.bound(dents);
    else open = layer.bound(layer.dents === 'erases' || layer.dents === 'fades' ? unstamped() : open);
    if (layer.dents === 'erases') dents = [0, 0];
  }
  return stamped.reduce(union, unstamped());
}
