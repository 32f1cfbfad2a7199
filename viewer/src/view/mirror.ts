// The scene as one level of water reflects it. It is small, and drawn at its own slow rate.

import { type Camera, PlaneGeometry, type Scene, type ShaderMaterial, type WebGLRenderer } from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';

import { Throttle } from './pacing';
import { uniforms } from './shading';

/** Water, and what hangs in the air, are on this layer, which the mirror does not see. */
export const UNMIRRORED = 1;

const SIDE = 384;

export class Mirror {
  /** The height of the water about the camera's target. Water at other heights reflects only the sky's colours. */
  level?: number;
  readonly #reflector = new Reflector(new PlaneGeometry(), {
    textureWidth: SIDE,
    textureHeight: SIDE,
    multisample: 0,
    clipBias: 0.003,
  });
  readonly #throttle = new Throttle(100);

  constructor() {
    this.#reflector.rotation.x = -Math.PI / 2;
  }

  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera, isLive: boolean): void {
    const reflector = this.#reflector;
    if (this.level === undefined || camera.position.y < this.level) {
      uniforms.mirrorLevel.value = -1e9;
      return;
    }
    if (!this.#throttle.isDue(isLive)) return;
    // The reflector skips a camera that is behind its middle, so that lies under the camera.
    reflector.position.set(camera.position.x, this.level, camera.position.z);
    reflector.updateMatrixWorld();
    camera.layers.disable(UNMIRRORED);
    reflector.onBeforeRender(
      renderer,
      scene,
      camera,
      reflector.geometry,
      reflector.material as ShaderMaterial,
      null as never,
    );
    camera.layers.enable(UNMIRRORED);
    const fromPlane = (reflector.material as ShaderMaterial).uniforms.textureMatrix.value;
    uniforms.mirrorMatrix.value.copy(reflector.matrixWorld).invert().premultiply(fromPlane);
    uniforms.mirrorMap.value = reflector.getRenderTarget().texture;
    uniforms.mirrorLevel.value = this.level;
  }
}
