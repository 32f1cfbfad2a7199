// The dark in a tunnel's mouth. The sky's light casts no shadows, so veils across the tunnel take it away.

import { BufferGeometry, Float32BufferAttribute, Mesh, ShaderMaterial } from 'three';

import type { Mouth } from '../library/types';

/** A veil fades as one comes up to it, and has no back, so that the way out is bright. */
const veil = new ShaderMaterial({
  transparent: true,
  depthWrite: false,
  vertexShader: /* glsl */ `
    varying vec3 seen;
    void main() {
      seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
      gl_Position = projectionMatrix * vec4(seen, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 seen;
    void main() {
      gl_FragColor = vec4(0.0, 0.0, 0.0, 0.5 * smoothstep(2.0, 14.0, length(seen)));
    }`,
});

export function gloom(mouths: Mouth[]): Mesh {
  const triangles = mouths
    .flat()
    .flatMap((corners) => corners.slice(2).flatMap((corner, n) => [corners[0], corners[n + 1], corner]));
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(triangles.flat(), 3));
  return new Mesh(geometry, veil);
}
