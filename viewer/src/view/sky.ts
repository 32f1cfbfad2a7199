// The sky with its sun, moon, clouds and stars, the far ridges before it, and the rain.

import {
  BackSide,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  LineSegments,
  Mesh,
  ShaderMaterial,
} from 'three';

import { COMMON, uniforms } from './shading';

const DROPS = 7000;

export function makeSky(): Mesh<BoxGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    // A diorama floats over its ridges. Land that streams in hides all but the furthest.
    uniforms: { ...uniforms, ridges: { value: 5 } },
    side: BackSide,
    depthWrite: false,
    vertexShader:
      'varying vec3 ray; void main() { ray = position; gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww; }',
    fragmentShader: /* glsl */ `${COMMON}
      uniform float ridges;
      varying vec3 ray;
      void main() {
        vec3 way = normalize(ray);
        float facing = max(dot(way, towards), 0.0), clear = 1.0 - rain;
        vec3 air = horizon + sun * 0.1 * pow(facing, 5.0) * clear;
        vec3 color = mix(air, zenith, pow(smoothstep(0.02, 0.55, way.y), 0.5));
        // At night the light is the moon's, which has seas on its face.
        float moon = smoothstep(0.5, 1.0, night);
        float face = mix(7.0, 2.6 - 1.9 * smoothstep(0.4, 0.65, layered(70.0 * (way - towards).xy)), moon);
        color += mix(sun, vec3(0.85, 0.9, 1.0), moon) * clear * (mix(0.25, 0.05, moon) * pow(facing, 120.0) + face * smoothstep(0.9993, mix(0.9996, 0.99935, moon), facing));

        vec2 stars = 170.0 * way.xz / (1.0 + abs(way.y));
        color += moon * step(0.985, hashed(floor(stars))) * smoothstep(0.3, 0.0, length(fract(stars) - 0.5));
        vec2 aloft = way.xz / (abs(way.y) + 0.14) * 1.2 + 0.012 * time;
        float cover = smoothstep(0.72 - 0.5 * cloud, 0.98 - 0.4 * cloud, 0.85 * layered(aloft) + 0.15 * layered(6.0 * aloft));
        color = mix(color, mix(air * 1.15, zenith * 0.8, rain * cover), 0.85 * cover * smoothstep(0.02, 0.2, way.y));

        vec2 around = normalize(way.xz + 1e-6);
        for (float n = 0.0; n < ridges; n++) {
          vec2 at = around * (3.4 - 0.3 * n) + 11.0 * n;
          float peaks = 1.0 - abs(2.0 * noise(at) - 1.0);
          float crest = 0.02 - 0.05 * n - 0.016 * n * n + (0.075 + 0.02 * n) * (0.7 * peaks + 0.42 * layered(3.3 * at));
          // Mist lies in each valley.
          float dense = (0.2 + 0.1 * n) * exp((way.y - crest) * (14.0 - 2.0 * n)) * (1.0 - 0.5 * rain);
          vec3 ridge = mix(mix(air, 0.8 * zenith, 0.17 * n), 0.36 * mix(zenith, horizon, 0.1) * vec3(0.8, 0.95, 0.85), min(1.5 * dense + 0.1, 0.9));
          color = mix(color, ridge, smoothstep(0.0, -fwidth(way.y) * 1.5, way.y - crest));
        }
        gl_FragColor = vec4(color, 1.0);
      }`,
  });
  return Object.assign(new Mesh(new BoxGeometry(), material), { frustumCulled: false, renderOrder: 1 });
}

/** Streaks in a box that repeats about the camera. */
export function makeRain(): LineSegments {
  const seeds = new Float32Array(6 * DROPS);
  for (let n = 0; n < DROPS; n++) {
    const seed = [Math.random(), Math.random(), Math.random()];
    seeds.set([...seed, ...seed], 6 * n);
  }
  const material = new ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `${COMMON}
      varying float strength;
      void main() {
        vec3 falling = vec3(3.5 * wind, -19.0, 2.0 * wind), at = mod(70.0 * position + vec3(3.0, -19.0, 2.0) * time - cameraPosition, 70.0) - 35.0;
        strength = step(hashed(position.xz * 97.0), rain) * 0.3 * float(gl_VertexID % 2);
        gl_Position = projectionMatrix * viewMatrix * vec4(cameraPosition + at + falling * 0.05 * float(gl_VertexID % 2), 1.0);
      }`,
    fragmentShader: 'varying float strength; void main() { gl_FragColor = vec4(0.7, 0.78, 0.85, strength); }',
  });
  return Object.assign(
    new LineSegments(new BufferGeometry().setAttribute('position', new BufferAttribute(seeds, 3)), material),
    { frustumCulled: false },
  );
}
