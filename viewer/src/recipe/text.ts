// A recipe as text: writing it neatly, and finding the place that an error names.

const WIDTH = 46;
const TOKENS = /"(?:[^"\\]|\\.)*"|[{}[\],]|[^\s{}[\],:"]+/g;

/** What is short stays on one line. Keys that are undefined are left out. */
export function neat(value: unknown, indent = ''): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, own]) => own !== undefined);
  const items = entries.map(([key, own]) => (isList ? '' : `${JSON.stringify(key)}: `) + neat(own, inner));
  const line = items.join(', ');
  const [open, close] = isList ? '[]' : '{}';
  const isNumbers = isList && value.every((own) => typeof own === 'number');
  if (line.includes('\n') || (line.length > WIDTH && !isNumbers))
    return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList || !line ? `${open}${line}${close}` : `${open} ${line} ${close}`;
}

/** Each key and each item of a list, with the keys that lead to it and its index in the text. The text may be unfinished. */
export function* entriesOf(text: string): Generator<{ path: string[]; index: number }> {
  const stack: { isList: boolean; key: string }[] = [];
  let isEntry = false;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    const top = stack.at(-1);
    if (isEntry && top && !'}]'.includes(token)) {
      top.key = top.isList ? String(Number(top.key) + 1) : token.slice(1, -1);
      yield { path: stack.map(({ key }) => key), index };
    }
    isEntry = '{[,'.includes(token);
    if ('{['.includes(token)) stack.push({ isList: token === '[', key: '-1' });
    if ('}]'.includes(token)) stack.pop();
  }
}

/** The index in `text` of the key or item that a message of the form `place: cause` names, or of the nearest to it. */
export function locate(text: string, message: string): number | undefined {
  const [place] = message.split(': ');
  const line = /\bline (\d+)/.exec(place)?.[1];
  if (line) {
    const before = text.split('\n').slice(0, Number(line) - 1);
    return Math.min(
      before.reduce((sum, own) => sum + own.length + 1, 0),
      text.length,
    );
  }
  const wanted = place.match(/[^.[\]]+/g) ?? [];
  let best: { path: string[]; index?: number } = { path: [] };
  for (const entry of entriesOf(text)) {
    if (entry.path.length > best.path.length && entry.path.every((key, n) => key === wanted[n])) best = entry;
  }
  return best.index;
}

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
