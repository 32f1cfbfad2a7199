// Small things in the air: mist, spray, fireflies, falling leaves and drips. Each circles about a place of the real scene.

import {
  AdditiveBlending,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  NormalBlending,
  Points,
  ShaderMaterial,
  Vector3,
} from 'three';

import type { Piece } from '../library/types';
import { UNMIRRORED } from './mirror';
import { COMMON, uniforms } from './shading';

/**
 * `move` sets `at`, `size` in metres and `tint` from `seed`, which is three numbers from 0 to 1.
 * `shape` gives the cover at `spot`, which runs from −1 to 1.
 */
const KINDS = {
  mist: {
    count: 90,
    move: `at += vec3(3.0 * sin(0.07 * time + 9.0 * seed.x), 0.8 + 1.5 * seed.y, 3.0 * cos(0.05 * time + 9.0 * seed.z));
      size = 7.0 + 5.0 * seed.x;
      vec3 fromLamp = at - lampAt;
      float lit = lamps * smoothstep(0.8, 0.97, dot(normalize(fromLamp), lampWay)) * smoothstep(45.0, 5.0, length(fromLamp));
      tint = vec4(horizon * 1.1 + vec3(2.0, 1.5, 0.8) * lit, (0.018 + 0.04 * rain + 0.02 * lamps + 0.1 * lit) * smoothstep(4.0, 16.0, distance(at, cameraPosition)));`,
    shape: 'pow(max(1.0 - dot(spot, spot), 0.0), 2.0)',
  },
  spray: {
    count: 150,
    move: `float age = fract(0.45 * time + seed.x);
      at += vec3(seed.y - 0.5, 1.6 - age, seed.z - 0.5) * age * 2.0;
      size = 0.25 + 0.8 * age;
      tint = vec4(mix(horizon, vec3(1.0), 0.6 * (1.0 - night)), 0.22 * sin(3.14 * age));`,
    shape: 'max(1.0 - dot(spot, spot), 0.0)',
  },
  fireflies: {
    count: 85,
    move: `at += vec3(3.0 * sin(0.21 * time + 20.0 * seed.x), 1.4 + sin(0.33 * time + 20.0 * seed.y), 3.0 * sin(0.17 * time + 20.0 * seed.z));
      size = 0.3;
      tint = vec4(3.0, 4.0, 0.6, smoothstep(0.1, 0.9, night) * (1.0 - rain) * smoothstep(-0.2, 0.8, sin(1.3 * time + 30.0 * seed.x)));`,
    shape: 'exp(-7.0 * dot(spot, spot))',
  },
  leaves: {
    count: 120,
    move: `float age = fract(0.09 * time + seed.x);
      at += vec3(4.0 * seed.y - 2.0 + 6.0 * wind * age + 0.5 * sin(2.0 * time + 9.0 * seed.z), 5.5 * (1.0 - age), 4.0 * seed.z - 2.0 + 3.5 * wind * age);
      size = 0.26;
      spin = 2.5 * time * (seed.y + 0.3) + 9.0 * seed.z;
      tint = vec4(mix(vec3(0.75, 0.08, 0.02), vec3(0.9, 0.45, 0.04), seed.y) * (0.35 * sun + 0.4 * horizon), smoothstep(1.0, 0.9, age));`,
    shape:
      'step(abs(dot(spot, vec2(cos(spin), sin(spin)))) + abs(dot(spot, vec2(-sin(spin), cos(spin)))) * (1.6 + sin(1.7 * spin)), 1.0)',
  },
  drips: {
    count: 200,
    move: `float age = fract((0.7 + 0.6 * seed.y) * time + seed.x);
      at.y -= 2.6 * age * age;
      size = 0.22;
      tint = vec4(0.75, 0.82, 0.9, 0.55 * smoothstep(0.2, 0.7, wetness));`,
    shape: 'step(abs(spot.x), 0.08) * (1.0 - abs(spot.y))',
  },
};

type Kind = keyof typeof KINDS;

/** The metres that the camera's target moves before the places are chosen again, and those within which they are. */
const [STRIDE, REACH] = [30, 120];
/** Of so many of the water's vertices, one is a place for mist. */
const SPARSENESS = 7;

function cloud(kind: Kind): Points {
  const shared = 'varying vec4 tint; varying float spin;';
  const material = new ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    blending: kind === 'fireflies' ? AdditiveBlending : NormalBlending,
    vertexShader: /* glsl */ `${COMMON}${shared}
      attribute vec3 seed;
      void main() {
        vec3 at = position;
        float size;
        spin = 0.0;
        ${KINDS[kind].move}
        gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
        gl_PointSize = tint.a > 0.002 ? size * projectionMatrix[1][1] * 0.5 * screenHeight / gl_Position.w : 0.0;
      }`,
    fragmentShader: `${shared} void main() { vec2 spot = 2.0 * gl_PointCoord - 1.0; gl_FragColor = vec4(tint.rgb, tint.a * ${KINDS[kind].shape}); }`,
  });
  const points = new Points(new BufferGeometry(), material);
  points.frustumCulled = false;
  points.renderOrder = 2;
  points.layers.set(UNMIRRORED);
  return points;
}

/** The same for a place and a count in every picture, so that a still view stays still. */
const hashed = (value: number): number => Math.abs(Math.sin(value) * 43758.5453) % 1;

export class Motes extends Group {
  readonly #clouds = Object.keys(KINDS).map((kind) => [kind as Kind, cloud(kind as Kind)] as const);
  #places: Record<Kind, Vector3[]> = { mist: [], spray: [], fireflies: [], leaves: [], drips: [] };
  #chosenAt?: Vector3;

  constructor() {
    super();
    this.add(...this.#clouds.map(([, points]) => points));
  }

  show(pieces: Piece[]): void {
    const water: Vector3[] = [];
    const falls: Vector3[] = [];
    const maples: Vector3[] = [];
    for (const { parts, offset, batches } of pieces.filter(({ isFar }) => !isFar)) {
      for (const { positions, weights = [] } of parts.filter(({ material }) => material === 'water')) {
        for (let n = 0; n < positions.length / 3; n++) {
          const isStirred = weights[4 * n + 2] > 0.5;
          if (isStirred || n % SPARSENESS === 0)
            (isStirred ? falls : water).push(
              new Vector3().fromArray(positions, 3 * n).add(new Vector3(...offset)),
            );
        }
      }
      for (const { matrices } of batches.filter(({ model }) => model === 'maple')) {
        for (let at = 12; at < matrices.length; at += 16) maples.push(new Vector3().fromArray(matrices, at));
      }
    }
    this.#places = { ...this.#places, mist: water, spray: falls, fireflies: water, leaves: maples };
    this.#chosenAt = undefined;
  }

  setEaves(eaves: Vector3[]): void {
    this.#places.drips = eaves;
    this.#chosenAt = undefined;
  }

  /** Gathers them about the camera's target. */
  look(target: Vector3): void {
    if (this.#chosenAt && this.#chosenAt.distanceTo(target) < STRIDE) return;
    this.#chosenAt = target.clone();
    for (const [kind, points] of this.#clouds) {
      const near = this.#places[kind].filter((at) => at.distanceTo(target) < REACH);
      const count = Math.min(KINDS[kind].count, 6 * near.length);
      const chosen = Array.from({ length: count }, (_, n) => near[Math.floor(hashed(n + 1) * near.length)]);
      points.geometry.dispose();
      points.geometry = new BufferGeometry();
      points.geometry.setAttribute(
        'position',
        new Float32BufferAttribute(
          chosen.flatMap((at) => at.toArray()),
          3,
        ),
      );
      points.geometry.setAttribute(
        'seed',
        new Float32BufferAttribute(
          Array.from({ length: 3 * count }, (_, n) => hashed(1.7 * n + 0.3)),
          3,
        ),
      );
    }
  }
}
