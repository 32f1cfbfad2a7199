// The page's end of a worker.

import type { Source, Vec3 } from './types';
import type { Calls } from './worker';

/** What a call fails with when its worker was stopped, as its answer is no longer wanted. */
export class Dropped extends Error {}

export class Client {
  #worker?: Worker;
  #waiting: { resolve: (result: never) => void; reject: (error: Error) => void }[] = [];
  #wanted?: [Source, Vec3];
  #opened?: [Source, Vec3];
  /** When the call that it is working on began. */
  #since = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Starts it ahead of its first call. */
  warm(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onerror = () => this.stop(new Error('A worker of the viewer failed to run.'));
    this.#worker.onmessage = ({ data: { result, error, isBroken } }) => {
      const caller = this.#waiting.shift();
      this.#since = performance.now();
      if (error === undefined) caller?.resolve(result as never);
      else caller?.reject(new Error(error));
      if (isBroken) this.stop();
    };
    this.#send(['start', this.module]).catch(() => undefined);
    return this.#worker;
  }

  /** Later calls are about this world. It is only opened when one comes. */
  use(source: Source, origin: Vec3): void {
    this.#wanted = [source, origin];
  }

  async call<K extends keyof Calls>(
    name: K,
    ...given: Parameters<Calls[K]>
  ): Promise<Awaited<ReturnType<Calls[K]>>> {
    this.warm();
    const opening =
      this.#wanted && this.#wanted !== this.#opened ? this.#send(['open', ...this.#wanted]) : undefined;
    this.#opened = this.#wanted;
    const [, result] = await Promise.all([opening, this.#send([name, ...given])]);
    return result;
  }

  /** Ends what it is doing. The next call starts it again. */
  stop(why: Error = new Dropped()): void {
    this.#worker?.terminate();
    this.#worker = this.#opened = undefined;
    this.#waiting.splice(0).forEach(({ reject }) => reject(why));
  }

  /** Ends the call that it is working on, if that has not returned so many milliseconds after it began. */
  stopAfter(milliseconds: number): void {
    const [call] = this.#waiting;
    const left = this.#since + milliseconds - performance.now();
    if (call && left <= 0) this.stop();
    else if (call) setTimeout(() => this.#waiting[0] === call && this.stop(), left);
  }

  #send(message: unknown[]): Promise<never> {
    if (!this.isBusy) this.#since = performance.now();
    this.#worker?.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
