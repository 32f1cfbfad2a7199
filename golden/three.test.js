// The command's splines and the prototype's against the real three.js.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { CatmullRomCurve3, Vector3 } from 'three';

import { cutfill, recipeFile } from './command.js';
import { Splined } from './prototype/splined.js';
import { draw, unitPair } from './prototype/hash.js';

const COUNT = 500;

const fractions = Array.from({ length: COUNT + 1 }, (_, k) => k / COUNT);

function splines(kind) {
  return Array.from({ length: 12 }, (_, n) => ({
    kind,
    closed: n % 2 === 1,
    tension: kind === 'catmullrom' ? 0.2 + n / 17 : 0.5,
    divisions: [200, 37, 1800][n % 3],
    points: Array.from({ length: 2 + n }, (_, k) => [300, 20, 300].map((size, axis) => (
      (unitPair(draw(n, 3 * k + axis))[0] - 0.5) * size * 1.1
    ))),
  }));
}

/** Each gives the distance, the point and the tangent at every fraction. */
function three({ points, closed, kind, tension, divisions }) {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)), closed, kind, tension);
  curve.arcLengthDivisions = divisions;
  return fractions.map((u) => [u * curve.getLength(), ...curve.getPointAt(u), ...curve.getTangentAt(u)]);
}

const ours = {
  command(spline) {
    const table = cutfill('route', '--world', recipeFile({ routes: [{ spline }] }), '--count', `${COUNT}`);
    return table.trim().split('\n').slice(1).map((row) => row.split(',').slice(0, 7).map(Number));
  },
  prototype(spline) {
    const curve = new Splined(spline, () => 0);
    return fractions.map((u) => u * curve.length).map((s) => [s, ...curve.pose(s).position, ...curve.tangent(s)]);
  },
};

for (const [name, sample] of Object.entries(ours)) {
  for (const kind of ['catmullrom', 'chordal']) {
    test(`the ${name}'s ${kind} splines have three.js's bits`, () => {
      for (const spline of splines(kind)) assert.deepEqual(sample(spline), three(spline));
    });
  }

  // three.js takes a power here, whose bits differ between engines.
  test(`the ${name}'s centripetal splines are three.js's but for rounding`, () => {
    for (const spline of splines('centripetal')) {
      const [found, wanted] = [sample(spline).flat(), three(spline).flat()];
      assert.equal(found.length, wanted.length);
      found.forEach((value, n) => assert.ok(Math.abs(value - wanted[n]) < 1e-10, `${value} for ${wanted[n]}`));
    }
  });
}
