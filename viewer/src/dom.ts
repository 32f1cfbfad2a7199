// Finding and making elements. Text only ever goes in as text.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const input = byId<HTMLInputElement>;
export const select = byId<HTMLSelectElement>;
export const section = byId<HTMLDetailsElement>;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K, keys: Partial<HTMLElementTagNameMap[K]> = {}, ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), keys);
  element.append(...children);
  return element;
}

/** Keeps what is chosen, if it is still there. */
export function setOptions(list: HTMLSelectElement, names: string[]): void {
  const chosen = list.value;
  list.replaceChildren(...names.map((name) => make('option', { value: name }, name)));
  if (names.includes(chosen)) list.value = chosen;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
