// three.js's side of routes.rs. The first line of input gives a spline and some fractions; each
// further line asks for one pass over them, and is answered when that is done.

import { createInterface } from 'node:readline';

import { CatmullRomCurve3, Vector3 } from 'three';

const [point, tangent] = [new Vector3(), new Vector3()];

/**
 * @param {{ points: number[][], divisions: number, fractions: number[] }} job
 * @returns {() => number}
 */
function prepare({ points, divisions, fractions }) {
  const curve = new CatmullRomCurve3(points.map(([x, y, z]) => new Vector3(x, y, z)));
  curve.arcLengthDivisions = divisions;
  return () => {
    let sum = 0;
    for (const u of fractions) sum += curve.getPointAt(u, point).x + curve.getTangentAt(u, tangent).x;
    return sum;
  };
}

/** @type {(() => number) | undefined} */
let pass;
for await (const line of createInterface({ input: process.stdin })) {
  pass ??= prepare(JSON.parse(line));
  console.log(pass());
}
