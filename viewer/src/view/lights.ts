// Lamps and signals. All of them shine, and the few nearest light what is around them.

import {
  AdditiveBlending,
  Color,
  ConeGeometry,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PointLight,
  ShaderMaterial,
  SphereGeometry,
  SpotLight,
  Vector3,
} from 'three';

import type { Summary } from '../library/types';
import { WARM } from './kit';
import { UNMIRRORED } from './mirror';
import { COMMON, uniforms } from './shading';

const MOST_SHOWN = 2048;
/** Tone mapping turns a brighter colour white, and a red one peach. */
export const RED = new Color(1.5, 0.005, 0.005);
const GREEN = new Color(0.01, 1.1, 0.25);
const UNLIT = new Color(0.01, 0.01, 0.01);
/** The heights of the built-in signal's lamps, in metres: red, green and yellow. */
const LENSES = [2.52, 2.8, 3.08];
/** The metres over which the headlamp's beam shows in the air. */
const BEAM = 26;

function balls(radius: number): InstancedMesh<SphereGeometry, MeshBasicMaterial> {
  const mesh = new InstancedMesh(new SphereGeometry(radius, 8, 6), new MeshBasicMaterial(), MOST_SHOWN);
  for (let n = 0; n < MOST_SHOWN; n++) mesh.setColorAt(n, new Color());
  mesh.count = 0;
  mesh.frustumCulled = false;
  return mesh;
}

/** A cone from its origin along z. It is brightest where one looks through its middle, and stronger in rain. */
function beamInAir(): Mesh {
  const shared = 'varying float along; varying vec3 facing, place;';
  const material = new ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    blending: AdditiveBlending,
    vertexShader: /* glsl */ `${shared}
      void main() {
        along = position.z / ${BEAM}.0;
        facing = mat3(modelMatrix) * normal;
        place = (modelMatrix * vec4(position, 1.0)).xyz;
        gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
      }`,
    fragmentShader: /* glsl */ `${COMMON}${shared}
      void main() {
        float through = pow(abs(dot(normalize(facing), normalize(cameraPosition - place))), 2.0);
        float air = (0.1 + 0.14 * rain) * (0.5 + noise(0.4 * place.xz + 0.2 * time));
        gl_FragColor = vec4(1.0, 0.8, 0.5, lamps * air * through * pow(max(1.0 - along, 0.0), 2.5));
      }`,
  });
  const cone = new Mesh(
    new ConeGeometry(0.2 * BEAM, BEAM, 24, 1, true).translate(0, -BEAM / 2, 0).rotateX(-Math.PI / 2),
    material,
  );
  cone.layers.set(UNMIRRORED);
  return cone;
}

export class Lights extends Group {
  readonly #points: PointLight[];
  readonly #beam = new SpotLight(0xffe6bc, 0, 160, 0.42, 0.7, 1.3);
  readonly #beamInAir = beamInAir();
  readonly #bulbs = balls(0.16);
  readonly #signals = balls(0.125);

  constructor(count: number) {
    super();
    this.#points = Array.from({ length: count }, () => new PointLight(WARM, 0, 22));
    this.add(...this.#points, this.#beam, this.#beam.target, this.#beamInAir, this.#bulbs, this.#signals);
  }

  /** `bare` lamps are drawn too; the `hidden` ones have a look of their own. `strength` is from 0 to 1. */
  shine(bare: Vector3[], hidden: Vector3[], about: Vector3, strength: number): void {
    const nearest = (all: Vector3[]): Vector3[] =>
      all.toSorted((a, b) => a.distanceToSquared(about) - b.distanceToSquared(about));
    const shown = nearest(bare).slice(0, MOST_SHOWN);
    const lit = nearest([...bare, ...hidden]);
    const matrix = new Matrix4();
    shown.forEach((at, n) => this.#bulbs.setMatrixAt(n, matrix.setPosition(at)));
    this.#bulbs.material.color.set(WARM).multiplyScalar(0.7 + 11 * strength);
    this.#bulbs.count = shown.length;
    this.#bulbs.instanceMatrix.needsUpdate = true;
    for (const [n, light] of this.#points.entries()) {
      light.intensity = lit[n] ? (bare.includes(lit[n]) ? 42 : 14) * strength : 0;
      if (lit[n]) light.position.copy(lit[n]).setY(lit[n].y - 0.3);
    }
  }

  /** The headlamp of the train whose cab that is. */
  aim(cab: Object3D | undefined, strength: number): void {
    const { position, target } = this.#beam;
    this.#beam.intensity = cab ? 130 * strength : 0;
    this.#beamInAir.visible = cab !== undefined && strength > 0.05;
    cab?.localToWorld(position.set(0, -0.8, -0.3));
    cab?.localToWorld(target.position.set(0, -1.8, -20));
    this.#beamInAir.position.copy(position);
    this.#beamInAir.lookAt(target.position);
    uniforms.lampAt.value.copy(position);
    uniforms.lampWay.value.subVectors(target.position, position).setLength(cab ? 1 : 0);
  }

  /** `isRed` has an entry for each marker. The lenses that are not lit are covered, as the model paints them bright. */
  signal(signals: Summary['signals'], isRed: boolean[]): void {
    const mesh = this.#signals;
    const matrix = new Matrix4();
    mesh.count = 0;
    for (const {
      marker,
      at: [x, y, z],
    } of signals.slice(0, MOST_SHOWN / LENSES.length)) {
      const colors = isRed[marker] ? [RED, UNLIT, UNLIT] : [UNLIT, GREEN, UNLIT];
      for (const [lens, height] of LENSES.entries()) {
        mesh.setMatrixAt(mesh.count, matrix.setPosition(x, y + height, z));
        mesh.setColorAt(mesh.count, colors[lens]);
        mesh.count++;
      }
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
