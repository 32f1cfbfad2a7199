// The renderer, the light and the air.

import {
  ACESFilmicToneMapping,
  DirectionalLight,
  FogExp2,
  HalfFloatType,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderTarget,
  WebGLRenderer,
} from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

import { Mirror, UNMIRRORED } from './mirror';
import { Backlog, GpuTimer, Resolution, Throttle } from './pacing';
import { uniforms } from './shading';
import { makeRain, makeSky } from './sky';
import { Weather } from './weather';

/** The metres over which clear air hides a third of what is behind it: about a diorama, and on open land. */
const SIGHT = { diorama: 620, land: 9500 };

/** The strength of the even light in tunnels and halls. */
const INDOORS = 0.9;

export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(42);
  readonly weather = new Weather();
  readonly mirror = new Mirror();
  isDiorama = false;
  /** From 0 to 1: how far the camera is inside a tunnel, where the sky gives no light. */
  enclosed = 0;

  readonly #renderer: WebGLRenderer;
  readonly #composer: EffectComposer;
  readonly #bloom = new UnrealBloomPass(new Vector2(1, 1), 0, 0.55, 1.25);
  readonly #sun = new DirectionalLight();
  readonly #ambient = new HemisphereLight();
  readonly #fog = new FogExp2(0);
  readonly #sky = makeSky();
  readonly #rain = makeRain();
  readonly #shadows = new Throttle(50);
  readonly #resolution = new Resolution();
  readonly #timer: GpuTimer;
  readonly backlog: Backlog;
  #mustResize = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    readonly isLight: boolean,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.toneMapping = ACESFilmicToneMapping;
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.shadowMap.autoUpdate = false;
    this.#timer = new GpuTimer(context);
    this.backlog = new Backlog(context, isLight ? 1 : 3);
    this.camera.layers.enable(UNMIRRORED);
    this.#rain.layers.set(UNMIRRORED);
    this.#composer = new EffectComposer(
      this.#renderer,
      new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: isLight ? 0 : 4 }),
    );
    [new RenderPass(this.scene, this.camera), this.#bloom, new OutputPass()].forEach((pass) =>
      this.#composer.addPass(pass),
    );
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(isLight ? 1024 : 4096);
    this.#sun.shadow.radius = 2;
    this.scene.fog = this.#fog;
    this.scene.add(this.#sky, this.#rain, this.#sun, this.#sun.target, this.#ambient);
  }

  resize(): void {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) =>
      Math.max(side, 1),
    );
    const ratio = this.#resolution.share * Math.min(devicePixelRatio, this.isLight ? 1 : 1.5);
    uniforms.screenHeight.value = ratio * height;
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.#composer.setPixelRatio(ratio);
    this.#composer.setSize(width, height);
    // A tall screen sees as wide as a square one.
    Object.assign(this.camera, { aspect: width / height, zoom: Math.min(1, (0.8 * width) / height) });
  }

  /** Shadows cover what lies about the target. They move by whole texels, or their edges would crawl. */
  #aimShadows(target: Vector3, distance: number): void {
    const { shadow } = this.#sun;
    const [towards, reach] = [
      this.weather.now.towards,
      2 ** (Math.ceil(2 * Math.log2(MathUtils.clamp(distance, 60, 5000))) / 2),
    ];
    const [texel, middle] = [(2 * reach) / shadow.mapSize.x, target.clone()];
    const right = new Vector3(towards.z, 0, -towards.x).normalize();
    for (const axis of [right, towards.clone().cross(right)])
      middle.addScaledVector(axis, -(middle.dot(axis) % texel));
    this.#sun.target.position.copy(middle);
    this.#sun.position.copy(middle).addScaledVector(towards, 3 * reach);
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      far: 6 * reach,
    }).updateProjectionMatrix();
    Object.assign(shadow, { normalBias: 2 * texel, bias: -0.0002 });
  }

  /** While the picture `isLive`, shadows and the reflection are drawn less often than it is. */
  draw(target: Vector3, seconds: number, isLive: boolean): void {
    const { colors, numbers, towards } = this.weather.now;
    const [distance, open] = [this.camera.position.distanceTo(target), 1 - this.enclosed];
    for (const key of ['wind', 'rain', 'night', 'cloud'] as const) uniforms[key].value = numbers[key];
    for (const key of ['sun', 'zenith', 'horizon'] as const) uniforms[key].value.copy(colors[key]);
    uniforms.lamps.value = Math.max(numbers.lamps, this.enclosed);
    uniforms.wetness.value = this.weather.wetness * open;
    uniforms.towards.value.copy(towards);
    uniforms.time.value = seconds;

    Object.assign(this.#sun, { color: colors.sun, intensity: numbers.light * open });
    Object.assign(this.#ambient, {
      color: colors.above,
      groundColor: colors.below,
      intensity: MathUtils.lerp(INDOORS, numbers.ambient, open),
    });
    this.#renderer.shadowMap.needsUpdate = this.#shadows.isDue(isLive);
    if (this.#renderer.shadowMap.needsUpdate)
      this.#aimShadows(target, this.isDiorama ? 0.75 * distance : distance);
    this.#fog.color.copy(colors.horizon);
    this.#fog.density = numbers.haze / Math.max(this.isDiorama ? SIGHT.diorama : SIGHT.land, 3 * distance);
    this.#sky.material.uniforms.ridges.value = this.isDiorama ? 5 : 1;
    this.#rain.visible = numbers.rain * open > 0.05;
    this.#bloom.strength = 0.06 + 0.2 * uniforms.lamps.value;
    Object.assign(this.camera, {
      near: MathUtils.clamp(distance / 200, 0.15, 30),
      far: 30_000 + 4 * distance,
    }).updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    if (this.#mustResize) this.resize();
    const milliseconds = this.#timer.time(() => {
      this.mirror.draw(this.#renderer, this.scene, this.camera, isLive);
      this.#composer.render();
    });
    this.backlog.add();
    // Resizing clears the canvas, so it waits for the next picture.
    this.#mustResize = isLive && milliseconds !== undefined && this.#resolution.note(milliseconds);
  }
}
