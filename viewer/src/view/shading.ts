// What every shader shares.

import {
  Color,
  type Material,
  Matrix4,
  type Texture,
  Vector3,
  type WebGLProgramParametersWithUniforms,
} from 'three';

/** The most rocks that stir the water at once. */
export const MOST_ROCKS = 24;

export const uniforms = {
  time: { value: 0 },
  wetness: { value: 0 },
  wind: { value: 0 },
  rain: { value: 0 },
  night: { value: 0 },
  cloud: { value: 0 },
  lamps: { value: 0 },
  towards: { value: new Vector3() },
  sun: { value: new Color() },
  zenith: { value: new Color() },
  horizon: { value: new Color() },
  /** In pixels. */
  screenHeight: { value: 1 },
  /** The place and the way of the headlamp. */
  lampAt: { value: new Vector3() },
  lampWay: { value: new Vector3() },
  rocks: { value: Array.from({ length: MOST_ROCKS }, () => new Vector3()) },
  mirrorMap: { value: null as Texture | null },
  mirrorMatrix: { value: new Matrix4() },
  mirrorLevel: { value: -1e9 },
  /** False colour, and its square's least x and z and one over its side. */
  paintMap: { value: null as Texture | null },
  paintSquare: { value: new Vector3() },
};

export const COMMON = /* glsl */ `
uniform float time, wetness, wind, rain, night, cloud, lamps, screenHeight;
uniform vec3 towards, sun, zenith, horizon, lampAt, lampWay;
float hashed(vec2 at) {
  vec3 mixed = fract(at.xyx * vec3(0.1031, 0.1097, 0.0973));
  mixed += dot(mixed, mixed.yzx + 27.19);
  return fract((mixed.x + mixed.y) * mixed.z);
}
float noise(vec2 at) {
  vec2 cell = floor(at), t = smoothstep(0.0, 1.0, at - cell);
  return mix(mix(hashed(cell), hashed(cell + vec2(1, 0)), t.x), mix(hashed(cell + vec2(0, 1)), hashed(cell + 1.0), t.x), t.y);
}
float layered(vec2 at) {
  return 0.57 * noise(at) + 0.28 * noise(2.13 * at + 7.0) + 0.15 * noise(4.31 * at + 3.0);
}
// For steep faces, on which a plan's noise would run in streaks.
float noise(vec3 at) {
  float storey = floor(at.y);
  return mix(noise(at.xz + 17.0 * storey), noise(at.xz + 17.0 * storey + 17.0), smoothstep(0.0, 1.0, at.y - storey));
}
float solid(vec3 at) {
  // Turned at each scale, so that the cells' rows do not show.
  const mat3 TURN = mat3(0.6, 0.64, -0.48, -0.8, 0.48, -0.36, 0.0, 0.6, 0.8);
  vec3 finer = 2.13 * TURN * at;
  return 0.5 * noise(at) + 0.3 * noise(finer) + 0.2 * noise(2.13 * TURN * finer);
}
`;

/** Code for the head of each shader, and to follow each of three.js's chunks by its name. */
export interface Additions {
  head?: [vertex: string, fragment: string];
  after: Record<string, string>;
}

export function extended<T extends Material>(material: T, { head = ['', ''], after }: Additions): T {
  material.customProgramCacheKey = () => JSON.stringify([head, after]);
  material.onBeforeCompile = (shader: WebGLProgramParametersWithUniforms) => {
    Object.assign(shader.uniforms, uniforms);
    (['vertexShader', 'fragmentShader'] as const).forEach((stage, n) => {
      const code = Object.entries(after).reduce(
        (all, [chunk, more]) => all.replace(`#include <${chunk}>`, `$&\n${more}`),
        shader[stage],
      );
      shader[stage] = `${COMMON}${head[n]}\n${code}`;
    });
  };
  return material;
}
