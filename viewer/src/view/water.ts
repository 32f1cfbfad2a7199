// Rivers, lakes and seas. The library gives each vertex its depth, the energy of a fall, the impact below one, and metres along the flow.

import { DoubleSide, MeshStandardMaterial, Vector3 } from 'three';

import type { Vec3 } from '../library/types';
import { MOST_ROCKS, extended, uniforms } from './shading';

const SHARED = 'varying vec3 state, place; varying vec2 flow;';

/** A collar about each rock's foot, and a wake that narrows across the flow and fades along it. */
const ROCKS = /* glsl */ `
uniform vec3 rocks[${MOST_ROCKS}];
uniform sampler2D mirrorMap;
uniform mat4 mirrorMatrix;
uniform float mirrorLevel;
float stirredByRocks(vec2 at, vec2 downstream, float ragged) {
  float stirred = 0.0;
  for (int n = 0; n < ${MOST_ROCKS}; n++) {
    if (rocks[n].z == 0.0) break;
    vec2 from = (at - rocks[n].xy) / rocks[n].z;
    float along = dot(from, downstream), across = dot(from, vec2(-downstream.y, downstream.x));
    stirred += smoothstep(0.45, 0.0, abs(length(from) + 0.5 * ragged - 1.2));
    stirred += 0.8 * smoothstep(0.0, 1.0, along) * exp(-0.4 * max(along, 0.0) - 1.6 * across * across);
  }
  return min(stirred, 1.0);
}`;

export const water = extended(
  new MeshStandardMaterial({ roughness: 0.14, transparent: true, side: DoubleSide }),
  {
    head: [`attribute vec4 weights; attribute vec2 metres; ${SHARED}`, SHARED + ROCKS],
    after: {
      begin_vertex: 'state = weights.xyz; flow = metres; place = (modelMatrix * vec4(transformed, 1.0)).xyz;',
      roughnessmap_fragment: /* glsl */ `
      float depth = state.x, falling = state.y, blur = length(fwidth(place.xz)), near = smoothstep(2.0, 0.2, blur);
      vec2 drift = vec2(1.5 * flow.x, 0.8 * flow.y - 1.1 * time);
      float ripples = layered(drift), streaks = layered(vec2(3.4 * flow.x, 0.22 * flow.y - 2.0 * time));
      // The way in which the metres along the flow grow.
      vec2 alongX = dFdx(place.xz), alongY = dFdy(place.xz);
      vec2 downstream = (dFdx(flow.y) * alongY.yx - dFdy(flow.y) * alongX.yx) * vec2(1.0, -1.0) * sign(alongX.x * alongY.y - alongX.y * alongY.x);
      float foam = falling * smoothstep(0.25, 0.7, streaks) + state.z * smoothstep(0.3, 0.7, layered(2.0 * drift));
      foam += near * (0.6 * smoothstep(0.16, 0.02, depth) * smoothstep(0.4, 0.7, ripples) + 0.3 * smoothstep(0.72, 0.85, ripples) * smoothstep(2.5, 1.0, depth));
      foam += near * stirredByRocks(place.xz, normalize(downstream + 1e-9), ripples) * smoothstep(0.25, 0.6, layered(2.5 * drift));
      foam = min(foam, 1.0);
      vec3 tint = mix(vec3(0.2, 0.34, 0.22), vec3(0.03, 0.27, 0.27), smoothstep(0.0, 0.5, depth));
      tint = mix(tint, vec3(0.01, 0.12, 0.19), smoothstep(0.5, 5.0, depth));
      tint = mix(tint, vec3(0.005, 0.045, 0.11), smoothstep(4.0, 20.0, depth));
      float cover = 0.8 * smoothstep(0.0, 0.4, depth + falling) + 0.2 * smoothstep(2.0, 12.0, depth);
      diffuseColor = vec4(mix(tint, vec3(0.88, 0.94, 0.96), foam), max(cover, foam * smoothstep(0.0, 0.03, depth)));
      roughnessFactor = mix(roughnessFactor + 0.12 * (1.0 - near), 0.8, foam);`,
      normal_fragment_maps: /* glsl */ `
      vec2 tilt = vec2(layered(drift + vec2(0.2, 0.0)), layered(drift + vec2(0.0, 0.2))) - ripples;
      // Each square has a drop of its own, whose ring widens and fades.
      vec2 square = floor(1.4 * flow), drop = 1.4 * flow - square - 0.5;
      float age = fract(1.3 * time + hashed(square));
      tilt += rain * drop * (1.0 - age) * smoothstep(0.07, 0.0, abs(length(drop) - 0.45 * age));
      // Deep water has a swell, which still shows where the ripples are too small to see.
      vec2 swell = place.xz * vec2(0.09, 0.05) + 0.12 * time;
      tilt = tilt * near + 0.9 * smoothstep(1.5, 6.0, depth) * smoothstep(14.0, 2.0, blur) * (vec2(layered(swell + vec2(0.15, 0.0)), layered(swell + vec2(0.0, 0.15))) - layered(swell));
      normal = normalize(normal + mat3(viewMatrix) * vec3(tilt.x, 0.0, tilt.y) * 1.2);`,
      emissivemap_fragment: /* glsl */ `
      vec3 toEye = normalize(vViewPosition);
      float glancing = pow(1.0 - abs(dot(normal, toEye)), 3.0);
      vec4 inMirror = mirrorMatrix * vec4(place.x, mirrorLevel, place.z, 1.0);
      // One plane cannot mirror a river that falls, so it counts only near its own level.
      float mirrored = smoothstep(1.2, 0.3, abs(place.y - mirrorLevel)) * (1.0 - falling);
      vec3 reflected = mix(zenith, horizon, glancing);
      if (mirrored > 0.0) reflected = mix(reflected, min(texture2D(mirrorMap, inMirror.xy / inMirror.w + 0.06 * tilt).rgb, 3.0), mirrored);
      float glint = pow(max(dot(normal, normalize(toEye + mat3(viewMatrix) * towards)), 0.0), 700.0) * (1.0 - rain) * smoothstep(0.45, 0.7, layered(4.0 * drift));
      totalEmissiveRadiance += (1.0 - foam) * ((0.07 + 0.3 * mirrored + 0.6 * glancing) * reflected + 5.0 * near * glint * sun) + 0.2 * foam * horizon;`,
    },
  },
);

/** Gives foam to the rocks that are nearest to a place. Each is an x, a z and a radius. */
export function stir(rocks: Vec3[], about: Vector3): void {
  const gap = ([x, z]: Vec3): number => Math.hypot(x - about.x, z - about.z);
  const nearest = rocks.toSorted((a, b) => gap(a) - gap(b));
  uniforms.rocks.value.forEach((own, n) => own.copy(new Vector3(...(nearest[n] ?? [0, 0, 0]))));
}
