// The recipes that the list of worlds offers.

const files = import.meta.glob<string>(['../../presets/*.json', '../../examples/yamaai-dressed.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const PRESETS = new Map(
  Object.entries(files)
    .map(([path, json]) => [path.replace(/.*\/|\.json$/g, ''), json])
    .sort() as [string, string][],
);

export const presetOf = (json: string): string | undefined =>
  [...PRESETS].find(([, own]) => own === json)?.[0];
