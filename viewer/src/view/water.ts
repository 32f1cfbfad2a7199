// Rivers. The library gives each vertex its depth, the energy of a fall, the impact below one, and metres along the flow.

import { DoubleSide, MeshStandardMaterial } from 'three';

import { extended } from './shading';

const SHARED = 'varying vec3 state; varying vec2 flow;';

export const water = extended(new MeshStandardMaterial({ roughness: 0.14, transparent: true, side: DoubleSide }), {
  head: [`attribute vec4 weights; attribute vec2 metres; ${SHARED}`, SHARED],
  after: {
    begin_vertex: 'state = weights.xyz; flow = metres;',
    roughnessmap_fragment: /* glsl */ `
      float depth = state.x, falling = state.y, near = smoothstep(2.0, 0.2, length(fwidth(flow)));
      vec2 drift = vec2(1.5 * flow.x, 0.8 * flow.y - 1.1 * time);
      float ripples = layered(drift), streaks = layered(vec2(3.4 * flow.x, 0.22 * flow.y - 2.0 * time));
      float foam = falling * smoothstep(0.25, 0.7, streaks) + state.z * smoothstep(0.3, 0.7, layered(2.0 * drift));
      foam += near * (0.6 * smoothstep(0.16, 0.02, depth) * smoothstep(0.4, 0.7, ripples) + 0.3 * smoothstep(0.72, 0.85, ripples));
      foam = min(foam, 1.0);
      vec3 tint = mix(vec3(0.2, 0.34, 0.22), vec3(0.03, 0.27, 0.27), smoothstep(0.0, 0.5, depth));
      tint = mix(tint, vec3(0.01, 0.08, 0.14), smoothstep(0.5, 3.5, depth));
      diffuseColor = vec4(mix(tint, vec3(0.88, 0.94, 0.96), foam), max(0.85 * smoothstep(0.0, 0.4, depth + falling), foam * smoothstep(0.0, 0.03, depth)));
      roughnessFactor = mix(roughnessFactor, 0.8, foam);`,
    normal_fragment_maps: /* glsl */ `
      vec2 tilt = vec2(layered(drift + vec2(0.2, 0.0)), layered(drift + vec2(0.0, 0.2))) - ripples;
      // Each square has a drop of its own, whose ring widens and fades.
      vec2 square = floor(1.4 * flow), drop = 1.4 * flow - square - 0.5;
      float age = fract(1.3 * time + hashed(square));
      tilt += rain * drop * (1.0 - age) * smoothstep(0.07, 0.0, abs(length(drop) - 0.45 * age));
      normal = normalize(normal + mat3(viewMatrix) * vec3(tilt.x, 0.0, tilt.y) * 1.2 * near);`,
    emissivemap_fragment: /* glsl */ `
      float glancing = pow(1.0 - abs(dot(normal, normalize(vViewPosition))), 3.0);
      totalEmissiveRadiance += (1.0 - foam) * (0.04 + 0.55 * glancing) * mix(zenith, horizon, glancing) + 0.2 * foam * horizon;`,
  },
});
