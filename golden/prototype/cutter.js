// Cuts convex cells out of a mesh, triangle by triangle and plane by plane.

import { greater, lesser, range } from './math.js';
import { cross, dot, length, minus, normalize, sum, times } from './vector.js';

/** @import { Cell } from './bores.js' */
/** @import { Vector } from './vector.js' */

/** @typedef {{ position: Vector, normal: Vector, uv: number[], color: number[] }} Vertex All but its position is f32. */
/** @typedef {{ shares: Vector, vertex: number }} Point A place in a triangle, by how much each corner counts. */

/** A point this close to a plane is on it. */
const ON_PLANE = 1e-6;
const CORNERS = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/**
 * The share of a triangle's area that three places in it span.
 * @type {(a: Vector, b: Vector, c: Vector) => number}
 */
const spanned = (a, b, c) => (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);

/**
 * What is left of a polygon behind a plane, which is given by its distances at the triangle's corners.
 * @type {(polygon: Vector[], plane: Vector) => Vector[]}
 */
const behind = (polygon, plane) => polygon.flatMap((from, n) => {
  const to = polygon[(n + 1) % polygon.length];
  const [a, b] = [dot(from, plane), dot(to, plane)];
  const crosses = (a < 0 && b > 0) || (a > 0 && b < 0);
  return [...(a <= 0 ? [from] : []), ...(crosses ? [sum(from, times(minus(to, from), a / (a - b)))] : [])];
});

class Cutter {
  /** @param {Vertex[]} vertices */
  constructor(vertices) {
    this.vertices = [...vertices];
    /** @type {Map<string, number>} */
    this.made = new Map();
    this.removed = 0;
  }

  /**
   * Adds the vertex that lies from the first of three by a share of the way to each of the others.
   * @type {(corners: number[], u: number, v: number) => number}
   */
  blend(corners, u, v) {
    const [a, b, c] = corners.map((index) => this.vertices[index]);
    /** @param {keyof Vertex} key */
    const mix = (key) => a[key].map((own, n) => own + (b[key][n] - own) * u + (c[key][n] - own) * v);
    const [normal, uv, color] = [mix('normal'), mix('uv'), mix('color')].map((all) => all.map(Math.fround));
    const unit = length(normal) > 1e-9 ? normalize(normal).map(Math.fround) : a.normal;
    return this.vertices.push({ position: mix('position'), normal: unit, uv, color }) - 1;
  }

  /**
   * Where an edge enters a cell and where it leaves, from the edge's own ends alone.
   * @type {(cell: number, triangle: number[], edge: number, planes: Vector[]) => Point[] | undefined}
   */
  span(cell, triangle, edge, planes) {
    const given = [edge, (edge + 1) % 3];
    const along = minus(this.vertices[triangle[given[1]]].position, this.vertices[triangle[edge]].position);
    const flipped = (along[0] || along[1] || along[2]) < 0;
    const ends = flipped ? [given[1], given[0]] : given;
    let [enters, leaves] = [0, 1];
    for (const [a, b] of planes.map((plane) => ends.map((end) => plane[end]))) {
      if (a > 0 && b > 0) return undefined;
      if (a > 0) enters = greater(a / (a - b), enters);
      if (b > 0) leaves = lesser(a / (a - b), leaves);
    }
    const within = (leaves - enters) * length(along);
    if (within < -ON_PLANE) return undefined;

    const [from, to] = ends.map((end) => triangle[end]);
    /** @type {(t: number, isExit: boolean) => Point} */
    const point = (t, isExit) => {
      const key = `${cell} ${from} ${to} ${isExit}`;
      if (t > 0 && t < 1 && !this.made.has(key)) this.made.set(key, this.blend([from, to, from], t, 0));
      const vertex = t === 0 ? from : t === 1 ? to : Number(this.made.get(key));
      return { shares: sum(times(CORNERS[ends[0]], 1 - t), times(CORNERS[ends[1]], t)), vertex };
    };
    if (within < ON_PLANE) return Array(2).fill(point(enters > 0 && leaves === 1 ? 1 : enters, false));
    const points = [point(enters, false), point(leaves, true)];
    return flipped ? points.reverse() : points;
  }

  /** @type {(cell: Cell, index: number, triangle: number[]) => number[][]} */
  cut({ anchor, planes: all }, index, triangle) {
    const corners = triangle.map((vertex) => this.vertices[vertex].position);
    const planes = all
      .map(({ normal, offset }) => corners.map((at) => dot(normal, minus(at, anchor)) - offset))
      .map((distances) => distances.map((out) => (Math.abs(out) > ON_PLANE ? out : 0)))
      .filter((distances) => distances.some((out) => out > 0));
    if (planes.some((distances) => distances.every((out) => out > 0))) return [triangle];
    const polygon = planes.reduce(behind, CORNERS);
    const sides = [minus(corners[1], corners[0]), minus(corners[2], corners[0])];
    const twiceArea = length(cross(sides[0], sides[1]));
    /** @type {(a: Vector, b: Vector) => number} */
    const apart = (a, b) => length(sum(times(sides[0], b[1] - a[1]), times(sides[1], b[2] - a[2])));

    const spans = range(3).map((edge) => this.span(index, triangle, edge, planes));
    const onEdges = spans.flatMap((span) => span ?? []);
    /** @type {Point[]} */
    const inner = [];
    for (const shares of polygon.filter((own) => own.every((share) => share > 0))) {
      if ([...onEdges, ...inner].every((other) => apart(other.shares, shares) > ON_PLANE)) inner.push({ shares, vertex: 0 });
    }
    if (onEdges.length === 0 && inner.length < 3) return [triangle];
    if (twiceArea === 0) return [];
    this.removed += 0.5 * twiceArea * polygon.slice(2).reduce((area, at, n) => area + spanned(polygon[0], polygon[n + 1], at), 0);
    for (const point of inner) point.vertex = this.blend(triangle, point.shares[1], point.shares[2]);

    /**
     * Fills the space between a corner and the convex chain of inner points that it sees.
     * @type {(corner: number, from: Point, to: Point, points: Point[]) => number[][]}
     */
    function fan(corner, from, to, points) {
      if (new Set([corner, from.vertex, to.vertex]).size < 3) return [];
      const beyond = points.map(({ shares }) => spanned(from.shares, shares, to.shares) * twiceArea);
      const most = beyond.reduce(greater, 0);
      if (most <= ON_PLANE * apart(from.shares, to.shares)) return [[from.vertex, corner, to.vertex]];
      const furthest = points[beyond.indexOf(most)];
      const rest = points.filter((point) => point !== furthest);
      return [...fan(corner, from, furthest, rest), ...fan(corner, furthest, to, rest)];
    }

    // Each edge is joined to the removed part where that is nearest; each corner, to what is between.
    const nearest = spans.map((span, edge) => span ?? Array(2).fill([...onEdges, ...inner].reduce((best, own) => (
      own.shares[(edge + 2) % 3] < best.shares[(edge + 2) % 3] ? own : best
    ))));
    const pieces = [
      ...range(3).flatMap((edge) => (spans[edge] ? [] : [[triangle[edge], triangle[(edge + 1) % 3], nearest[edge][0].vertex]])),
      ...range(3).flatMap((edge) => fan(triangle[(edge + 1) % 3], nearest[edge][1], nearest[(edge + 1) % 3][0], inner)),
    ];
    return pieces.length === 1 && pieces[0].every((vertex) => triangle.includes(vertex)) ? [triangle] : pieces;
  }
}

/**
 * What is outside `cells`, less the vertices that no triangle then uses.
 * @param {{ vertices: Vertex[], triangles: number[][] }} mesh
 * @param {Cell[]} cells
 */
export function clip({ vertices, triangles }, cells) {
  const cutter = new Cutter(vertices);
  const kept = triangles.flatMap((triangle) => (
    cells.reduce((pieces, cell, index) => pieces.flatMap((piece) => cutter.cut(cell, index, piece)), [triangle])
  ));
  const used = [...new Set(kept.flat())].sort((a, b) => a - b);
  return {
    vertices: used.map((index) => cutter.vertices[index]),
    triangles: kept.map((triangle) => triangle.map((index) => used.indexOf(index))),
    removed: cutter.removed,
  };
}
