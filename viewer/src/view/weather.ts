// The four skies, and the one in between them that is shown.

import { Color, Vector3 } from 'three';

const sky = (
  [sun, zenith, horizon, above, below]: number[],
  towards: [number, number, number],
  numbers: {
    light: number;
    ambient: number;
    haze: number;
    cloud: number;
    rain: number;
    wind: number;
    night: number;
    lamps: number;
  },
) => ({
  colors: {
    sun: new Color(sun),
    zenith: new Color(zenith),
    horizon: new Color(horizon),
    above: new Color(above),
    below: new Color(below),
  },
  towards: new Vector3(...towards).normalize(),
  numbers,
});

const SKIES = {
  day: () =>
    sky([0xffeccb, 0x3d86d6, 0xcfe2ea, 0xc4dcf5, 0xa8987a], [-0.62, 0.55, 0.5], {
      light: 3.4,
      ambient: 1.75,
      haze: 0.7,
      cloud: 0.42,
      rain: 0,
      wind: 0.55,
      night: 0,
      lamps: 0,
    }),
  dusk: () =>
    sky([0xffb873, 0x4a5fa8, 0xf6b68c, 0xa9b4ea, 0x9a7466], [-0.74, 0.3, 0.6], {
      light: 4.3,
      ambient: 1.55,
      haze: 0.8,
      cloud: 0.5,
      rain: 0,
      wind: 0.4,
      night: 0.12,
      lamps: 0.7,
    }),
  rain: () =>
    sky([0xc4d2de, 0x56646f, 0x8e9ba2, 0xb2c4d2, 0x6a7070], [-0.3, 0.85, 0.4], {
      light: 0.9,
      ambient: 1.7,
      haze: 1.9,
      cloud: 1,
      rain: 1,
      wind: 1.15,
      night: 0.1,
      lamps: 0.8,
    }),
  night: () =>
    sky([0x9db8f0, 0x0a1430, 0x24365c, 0x6680c4, 0x34405c], [0.45, 0.42, -0.78], {
      light: 1.6,
      ambient: 2.1,
      haze: 1.1,
      cloud: 0.25,
      rain: 0,
      wind: 0.3,
      night: 1,
      lamps: 1,
    }),
};

export type SkyName = keyof typeof SKIES;

export const SKY_NAMES = Object.keys(SKIES) as SkyName[];

/** The shares that are closed in a second: of the sky, as things get wet, and as they dry. */
const RATES = { sky: 1.5, wetting: 0.35, drying: 0.12 };

export class Weather {
  readonly now = SKIES.day();
  wetness = 0;
  #goal = SKIES.day();

  set(name: SkyName): void {
    this.#goal = SKIES[name]();
  }

  /** It returns whether anything still changes. */
  advance(seconds: number): boolean {
    const [{ now }, goal, share] = [this, this.#goal, 1 - Math.exp(-RATES.sky * seconds)];
    let left = now.towards.distanceTo(goal.towards) + Math.abs(goal.numbers.rain - this.wetness);
    for (const key of Object.keys(now.colors) as (keyof typeof now.colors)[])
      now.colors[key].lerp(goal.colors[key], share);
    for (const key of Object.keys(now.numbers) as (keyof typeof now.numbers)[]) {
      left += Math.abs(goal.numbers[key] - now.numbers[key]);
      now.numbers[key] += (goal.numbers[key] - now.numbers[key]) * share;
    }
    now.towards.lerp(goal.towards, share).normalize();
    const rate = now.numbers.rain > this.wetness ? RATES.wetting : RATES.drying;
    this.wetness += (now.numbers.rain - this.wetness) * (1 - Math.exp(-rate * seconds));
    return left > 0.01;
  }
}
