// A square of false colour that the ground's shader lays over the land.

import { DataTexture, LinearFilter, RedFormat } from 'three';

import type { Paint } from '../library/maps';
import type { Vec3 } from '../library/types';
import { uniforms } from './shading';

/** The colours run from violet over teal to yellow, as the legend's do. */
export const PAINTED = /* glsl */ `
vec2 onPaint = (place.xz - paintSquare.xy) * paintSquare.z;
if (paintSquare.z > 0.0 && max(abs(onPaint.x - 0.5), abs(onPaint.y - 0.5)) < 0.5) {
  float shade = texture2D(paintMap, onPaint).r;
  diffuseColor.rgb = mix(mix(vec3(0.06, 0.0, 0.09), vec3(0.02, 0.28, 0.26), min(2.0 * shade, 1.0)), vec3(0.9, 0.75, 0.02), max(2.0 * shade - 1.0, 0.0));
}`;

/** Without a paint, the land has its own colours again. */
export function showPaint(paint?: Paint, origin: Vec3 = [0, 0, 0]): void {
  uniforms.paintMap.value?.dispose();
  uniforms.paintMap.value = null;
  uniforms.paintSquare.value.set(0, 0, 0);
  if (!paint) return;
  const { originX, originZ, columns, step } = paint.window;
  const map = new DataTexture(paint.shades, columns, columns, RedFormat);
  map.magFilter = map.minFilter = LinearFilter;
  map.needsUpdate = true;
  uniforms.paintMap.value = map;
  uniforms.paintSquare.value.set(
    originX - origin[0] - step / 2,
    originZ - origin[2] - step / 2,
    1 / (columns * step),
  );
}
