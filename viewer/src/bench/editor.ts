// The JSON, with an error shown at its key.

import { byId } from '../dom';
import { locate } from './recipe';

const LINE = 18;

export class Editor {
  readonly #area = byId<HTMLTextAreaElement>('json');
  #fault?: number;

  constructor(onInput: () => void) {
    this.#area.addEventListener('input', onInput);
    this.#area.addEventListener('scroll', () => this.#mark());
    byId('error-go').addEventListener('click', () => {
      byId<HTMLDetailsElement>('recipe').open = true;
      this.#area.focus();
      this.#area.setSelectionRange(this.#fault ?? 0, this.#fault ?? 0);
      this.#area.scrollTop = (this.#line() - 3) * LINE;
    });
  }

  get text(): string {
    return this.#area.value;
  }

  set text(text: string) {
    const { scrollTop } = this.#area;
    Object.assign(this.#area, { value: text, scrollTop });
  }

  #line(): number {
    return this.text.slice(0, this.#fault).split('\n').length;
  }

  #mark(): void {
    byId('fault').hidden = this.#fault === undefined;
    byId('fault').style.translate = `0 ${(this.#line() - 1) * LINE - this.#area.scrollTop}px`;
  }

  /** Without a message, all is well. One that `isOurs` is about this text. */
  complain(message?: string, isOurs = false): void {
    this.#fault = message && isOurs ? locate(this.text, message) : undefined;
    const line = this.#fault === undefined || message?.startsWith('line') ? '' : ` (line ${this.#line()})`;
    byId('error').hidden = !message;
    byId('error-text').textContent = `${message ?? ''}${line}`;
    byId('error-go').hidden = this.#fault === undefined;
    this.#area.ariaInvalid = String(isOurs);
    if (this.#fault !== undefined && document.activeElement !== this.#area) this.#area.scrollTop = (this.#line() - 3) * LINE;
    this.#mark();
  }
}
