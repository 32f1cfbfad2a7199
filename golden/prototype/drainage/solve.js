// Finds which neighbour each node drains to.

import { range } from '../math.js';
import { climb, flattening, hillside, slope, swing } from './law.js';
import { distanceSquared } from './plane.js';

/** @import { Node } from './region.js' */

const ROUNDS = 20;
const BIAS = 0.3;
const LEAST_RAIN = 0.25;
const LEAST_SLOPE = [0.0006, 0.014];

/** @typedef {{ node: Node, nearness: number }} Way */

/** @type {(side: number) => number[]} */
export const offsets = (side) => [-1, 1, -side, side, -side - 1, side + 1, -side + 1, side - 1];

/**
 * The ways from a node to its neighbours. Of two diagonals that cross, only the shorter is one.
 * @type {(nodes: Node[], side: number, node: Node) => Way[]}
 */
function waysFrom(nodes, side, { index, at, hash }) {
  /** @param {number} n */
  const falls = (n) => distanceSquared(nodes[n].at, nodes[n + side + 1].at) < distanceSquared(nodes[n + 1].at, nodes[n + side].at);
  const isOpen = [true, true, true, true, falls(index - side - 1), falls(index), !falls(index - side), !falls(index - 1)];
  return offsets(side).filter((_, way) => isOpen[way]).map((offset) => {
    const node = nodes[index + offset];
    return { node, nearness: Math.fround((1 + BIAS * swing(hash ^ node.hash, 0)) / Math.sqrt(distanceSquared(at, node.at))) };
  });
}

/**
 * Lets the sea rise over the guide. A node drains the way that the water came.
 * @type {(land: Node[], ways: Way[][]) => void}
 */
function flood(land, ways) {
  /** @param {Node} node */
  const level = ({ guide }) => Math.floor((guide + 2) * 1e6);
  /** @type {Node[]} The lowest comes last. */
  const shore = [];
  /** @type {(node: Node, from: Node) => void} */
  function reach(node, from) {
    node.receiver = from;
    const place = shore.findIndex((other) => (level(other) - level(node) || other.index - node.index) < 0);
    shore.splice(place < 0 ? shore.length : place, 0, node);
  }
  for (const node of land) {
    const toSea = ways[node.index].find((way) => way.node.cells === 0);
    if (toSea) reach(node, toSea.node);
  }
  for (let lowest = shore.pop(); lowest; lowest = shore.pop()) {
    for (const { node } of ways[lowest.index]) if (node.cells > 0 && !node.receiver) reach(node, lowest);
  }
}

/**
 * Sums the flows, and lists each node before its receiver.
 * @type {(land: Node[], count: number) => Node[]}
 */
function gather(land, count) {
  const donors = range(count).fill(0);
  for (const node of land) {
    node.flow = node.rain;
    donors[/** @type {Node} */ (node.receiver).index]++;
  }
  const order = land.filter(({ index }) => donors[index] === 0);
  for (const { receiver, flow } of order) {
    if (!receiver?.cells) continue;
    receiver.flow += flow;
    if (--donors[receiver.index] === 0) order.push(receiver);
  }
  return order;
}

/**
 * Gives the land's nodes their receivers, flows and heights. Returns them, each after its receiver.
 * @type {(law: import('./law.js').Law, nodes: Node[]) => Node[]}
 */
export function solve(law, nodes) {
  const land = nodes.filter(({ cells }) => cells > 0);
  const ways = nodes.map((node) => (node.cells > 0 ? waysFrom(nodes, law.cells, node) : []));
  flood(land, ways);
  /** @type {Node[]} */
  let order = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const node of round > 0 ? land : []) {
      let steepest = 0;
      for (const way of ways[node.index]) {
        const own = (node.height - way.node.height) * way.nearness;
        if (own > steepest) [steepest, node.receiver] = [own, way.node];
      }
    }
    order = gather(land, nodes.length).reverse();
    for (const node of order) {
      const way = /** @type {Way} */ (ways[node.index].find((own) => own.node === node.receiver));
      const grade = slope(node, node.flow + LEAST_RAIN) + (LEAST_SLOPE[0] + LEAST_SLOPE[1] * hillside(node));
      node.height = climb(law, way.node.height, grade / way.nearness, flattening(node));
    }
  }
  for (const node of [...order].reverse()) {
    [node.flow, node.height] = [node.flow, node.height].map(Math.fround);
    if (node.receiver?.cells) node.receiver.cells += node.cells;
  }
  return order;
}
