// The looks of ground, structures, trees and lamps. Their colours are the library's.

import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  type Material,
  MeshDepthMaterial,
  MeshStandardMaterial,
} from 'three';
import type { MeshData } from 'cutfill';

import { PAINTED } from './paint';
import { extended } from './shading';
import { water } from './water';

const PLACE = 'place = (modelMatrix * vec4(transformed, 1.0)).xyz;';
const WET =
  'diffuseColor.rgb *= 1.0 - 0.32 * wetness; roughnessFactor = mix(roughnessFactor, 0.3, 0.75 * wetness);';

/** Where a level surface dips, rain stands on it and mirrors the sky. */
const PUDDLES = /* glsl */ `
float level = smoothstep(0.992, 0.999, abs(normalize(cross(dFdx(place), dFdy(place))).y));
float puddle = level * smoothstep(0.0, 0.04, layered(0.45 * place.xz) - 0.95 + 0.36 * wetness);
diffuseColor.rgb *= 1.0 - 0.55 * puddle;
roughnessFactor = mix(roughnessFactor, 0.04, puddle);
totalEmissiveRadiance += puddle * horizon * (0.1 + 0.6 * pow(1.0 - abs(normalize(cameraPosition - place).y), 3.0));`;

/** A gust runs over the land as a wave. Shadows are drawn with the same, so they move alike. */
const SWAY = /* glsl */ `
vec3 root = instanceMatrix[3].xyz;
float gust = pow(max(sin(dot(root.xz, vec2(0.07, 0.04)) - 1.1 * time), 0.0), 5.0);
float flex = position.y * max(position.y, 0.0) / 64.0;
vec3 push = vec3(0.87, 0.0, 0.5) * (0.75 * gust + 0.12 * sin(1.4 * time + root.x + 1.7 * root.z));
push += 0.05 * (0.3 + gust) * sin(5.0 * time + 3.0 * position.yzx + root.x);
transformed += wind * flex * (push * mat3(instanceMatrix)) / length(instanceMatrix[0].xyz);`;

const standard = (roughness: number, metalness = 0): MeshStandardMaterial =>
  new MeshStandardMaterial({ vertexColors: true, roughness, metalness });

const ground = extended(standard(0.95), {
  head: [
    'attribute vec4 weights; varying vec4 kinds; varying vec3 place;',
    'varying vec4 kinds; varying vec3 place; uniform sampler2D paintMap; uniform vec3 paintSquare;',
  ],
  after: {
    begin_vertex: `${PLACE} kinds = weights;`,
    roughnessmap_fragment: /* glsl */ `
      float near = 1.0 - smoothstep(0.1, 0.9, length(fwidth(place)));
      float patches = solid(place * 0.11), broad = layered(place.xz * 0.006);
      float grain = mix(0.5, solid(place * 1.7), near);
      // Beds that dip a little, and break off.
      float bed = 0.8 * place.y + 0.12 * place.x + 2.5 * patches;
      float seam = smoothstep(0.3, 0.0, fract(bed)) * smoothstep(0.35, 0.6, noise(place.xz * 0.6 + floor(bed) * 7.0));
      float stone = 0.8 + near * (0.3 * hashed(vec2(floor(bed), 1.0)) - 0.15 - 0.3 * seam * kinds.x) + 0.3 * patches;
      vec3 turf = mix(vec3(0.72, 0.9, 0.74), vec3(1.3, 1.04, 0.72), smoothstep(0.3, 0.75, 0.6 * patches + 0.4 * broad));
      // At one's feet: blades of grass, grit and pebbles.
      float closeBy = smoothstep(0.12, 0.02, length(fwidth(place)));
      if (closeBy > 0.0) diffuseColor.rgb *= 1.0 + 0.7 * closeBy * (solid(place * 11.0) - 0.5);
      diffuseColor.rgb *= mix(turf, vec3(stone), max(kinds.x, kinds.w)) * (0.72 + 0.5 * grain);
      ${WET}${PUDDLES}${PAINTED}`,
    // Bumps, from the change of the grain over the screen.
    normal_fragment_maps: /* glsl */ `
      float relief = (1.0 - puddle) * near * (0.08 + 0.14 * kinds.x) * grain;
      vec3 alongX = dFdx(-vViewPosition), alongY = dFdy(-vViewPosition), acrossY = cross(alongY, normal), acrossX = cross(normal, alongX);
      float spanned = dot(alongX, acrossY);
      normal = normalize(abs(spanned) * normal - sign(spanned) * (dFdx(relief) * acrossY + dFdy(relief) * acrossX));`,
  },
});

/** Courses of blocks on upright faces, each block with its own shade, and stains that run down them. */
const COURSES = /* glsl */ `
vec3 facing = normalize(cross(dFdx(place), dFdy(place)));
float along = abs(facing.x) > abs(facing.z) ? place.z : place.x;
float course = floor(place.y / 0.55);
vec2 block = vec2(along / 1.2 + 0.5 * course + 0.2 * hashed(vec2(course, 3.0)), place.y / 0.55);
vec2 inside = (0.5 - abs(fract(block) - 0.5)) * vec2(1.2, 0.55);
float joint = smoothstep(0.02 + length(fwidth(place)), 0.0, min(inside.x, inside.y));
float shade = (0.8 + 0.4 * hashed(floor(block))) * (1.0 - 0.55 * joint);
float shown = smoothstep(0.8, 0.5, abs(facing.y)) * smoothstep(0.6, 0.15, length(fwidth(place)));
diffuseColor.rgb *= mix(0.85, shade, shown) * (0.7 + 0.45 * layered(vec2(0.5 * along, 0.08 * place.y)));`;

const grained = (roughness: number, scale: number, strength: number, more = ''): Material =>
  extended(standard(roughness), {
    head: ['varying vec3 place;', 'varying vec3 place;'],
    after: {
      begin_vertex: PLACE,
      roughnessmap_fragment: `
      vec3 at = place * ${scale.toFixed(2)};
      diffuseColor.rgb *= 1.0 + ${strength.toFixed(2)} * (solid(at) - 0.5) * smoothstep(1.5, 0.3, length(fwidth(at))); ${more}${WET}${PUDDLES}`,
    },
  });

export const plain = extended(standard(0.8), { after: { roughnessmap_fragment: WET } });
export const paint = extended(standard(0.42), { after: { roughnessmap_fragment: WET } });
export const foliage = extended(Object.assign(standard(0.85), { side: DoubleSide }), {
  after: {
    begin_vertex: SWAY,
    roughnessmap_fragment: WET,
    emissivemap_fragment: 'totalEmissiveRadiance += diffuseColor.rgb * sun * 0.06;',
  },
});
export const foliageShadow = extended(new MeshDepthMaterial(), { after: { begin_vertex: SWAY } });

/** Dark glass by day. As the lamps come on, it shines with its vertices' colours. */
export const glow = extended(standard(0.15), {
  after: {
    emissivemap_fragment:
      'totalEmissiveRadiance += 1.5 * lamps * diffuseColor.rgb * diffuseColor.rgb + 0.1 * zenith; diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.03, 0.05, 0.06), 0.93);',
  },
});

/** For screen doors. */
export const glass = new MeshStandardMaterial({
  vertexColors: true,
  roughness: 0.1,
  transparent: true,
  opacity: 0.4,
});

export const MATERIALS: Record<MeshData['material'], Material> = {
  plain,
  ground,
  water,
  strata: grained(0.95, 0.8, 0.9),
  gravel: grained(0.95, 9, 1.5),
  steel: paint,
  concrete: grained(0.9, 1.6, 0.7),
  masonry: grained(0.9, 3, 0.5, COURSES),
  asphalt: grained(0.8, 5, 0.4),
};

export function geometryOf({ positions, normals, uvs, colors, weights, indices }: MeshData): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const arrays = [
    ['position', positions, 3],
    ['normal', normals, 3],
    ['metres', uvs, 2],
    ['color', colors, 4],
    ['weights', weights, 4],
  ] as const;
  for (const [name, array, size] of arrays) {
    if (array) geometry.setAttribute(name, new BufferAttribute(array, size));
  }
  return geometry;
}
