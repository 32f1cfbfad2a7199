// What keeps the frame rate up: passes that are drawn less often, and a resolution that follows the GPU's time.

/** Says when a pass is due again. */
export class Throttle {
  #last = -Infinity;

  constructor(private readonly milliseconds: number) {}

  /** A still picture may stay for long, so without `isLive` it is always due. */
  isDue(isLive: boolean, now = performance.now()): boolean {
    if (isLive && now - this.#last < this.milliseconds) return false;
    this.#last = now;
    return true;
  }
}

/** The GPU's milliseconds above which a picture is slow, and under which it is quick. */
const [SLOW, QUICK] = [25, 12];
/** How many such pictures in a row lower the resolution, and raise it. Raising takes longer, so that it does not swing. */
const [SLOW_RUN, QUICK_RUN] = [20, 180];
const STEP = 0.125;

export class Resolution {
  /** The share of the full resolution along each side, from a half to 1. */
  share = 1;
  #run = 0;

  /** It returns whether the share has changed. */
  note(milliseconds: number): boolean {
    if (milliseconds > SLOW) this.#run = Math.max(this.#run, 0) + 1;
    else this.#run = milliseconds < QUICK ? Math.min(this.#run, 0) - 1 : 0;
    const step = this.#run >= SLOW_RUN ? -STEP : -this.#run >= QUICK_RUN ? STEP : 0;
    if (step === 0) return false;
    const before = this.share;
    this.share = Math.min(Math.max(before + step, 0.5), 1);
    this.#run = 0;
    return this.share !== before;
  }
}

/** Keeps pictures from queueing up for a slow GPU, where each would delay the answer to the hand. */
export class Backlog {
  readonly #fences: WebGLSync[] = [];

  constructor(
    private readonly context: WebGL2RenderingContext,
    private readonly most: number,
  ) {}

  /** Call it after each picture. */
  add(): void {
    const fence = this.context.fenceSync(this.context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#fences.push(fence);
    this.context.flush();
  }

  /** Whether the GPU still has the `most` pictures to draw. */
  get isFull(): boolean {
    const { context } = this;
    const fences = this.#fences;
    // A fence of a lost context has no status, and counts as passed.
    while (fences[0] && context.getSyncParameter(fences[0], context.SYNC_STATUS) !== context.UNSIGNALED) {
      context.deleteSync(fences.shift() ?? null);
    }
    return fences.length >= this.most;
  }
}

/** Times pictures on the GPU, where the browser allows it. It never waits for an answer. */
export class GpuTimer {
  readonly #extension: { TIME_ELAPSED_EXT: number; GPU_DISJOINT_EXT: number } | null;
  #pending?: WebGLQuery;

  constructor(private readonly context: WebGL2RenderingContext) {
    this.#extension = context.getExtension('EXT_disjoint_timer_query_webgl2');
  }

  /** Draws, and returns the milliseconds of an earlier picture if those have come. */
  time(draw: () => void): number | undefined {
    const { context } = this;
    const extension = this.#extension;
    if (!extension) return void draw();
    if (!this.#pending) {
      this.#pending = context.createQuery();
      context.beginQuery(extension.TIME_ELAPSED_EXT, this.#pending);
      draw();
      context.endQuery(extension.TIME_ELAPSED_EXT);
      return undefined;
    }
    draw();
    if (!context.getQueryParameter(this.#pending, context.QUERY_RESULT_AVAILABLE)) return undefined;
    const nanoseconds: number = context.getQueryParameter(this.#pending, context.QUERY_RESULT);
    context.deleteQuery(this.#pending);
    this.#pending = undefined;
    return context.getParameter(extension.GPU_DISJOINT_EXT) ? undefined : nanoseconds / 1e6;
  }
}
