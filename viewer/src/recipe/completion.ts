// The keys and words that the schema allows at the editor's cursor.

import { type Schema, isObject, plain, shapesOf, tagOf, wordsOf } from './schema';
import { entriesOf } from './text';

export interface Offer {
  label: string;
  info?: string;
}

/** The schemas that a path may have. The `type` written in an object narrows them. */
function schemasAt(root: Schema, text: string, path: string[]): Schema[] {
  const types = new Map<string, string | undefined>();
  for (const entry of entriesOf(text)) {
    if (entry.path.at(-1) === 'type')
      types.set(
        entry.path.slice(0, -1).join(),
        /^"type"\s*:\s*"(\w+)"/.exec(text.slice(entry.index, entry.index + 80))?.[1],
      );
  }
  let schemas = [root];
  for (const [n, key] of path.entries()) {
    const inner = schemas
      .map((own) => own.items ?? own.properties?.[key] ?? own.additionalProperties)
      .filter(isObject);
    const shapes = inner.flatMap((own) => shapesOf(plain(own, root)));
    const tagged = shapes.filter(
      (own) => tagOf(own) !== undefined && tagOf(own) === types.get(path.slice(0, n + 1).join()),
    );
    schemas = tagged.length > 0 ? tagged : shapes;
  }
  return schemas;
}

/** For the string whose opening quote is at `quote`. */
export function offersAt(root: Schema, text: string, quote: number): Offer[] {
  const before = `${text.slice(0, quote)}""`;
  const path = [...entriesOf(before)].at(-1)?.path ?? [];
  const isValue = /:\s*$/.test(text.slice(0, quote));
  // Without the string that is being typed, whose quote may be open.
  const whole = before + text.slice(quote + 1).replace(/^\w*"?/, '');
  const owners = schemasAt(root, whole, path.slice(0, -1));
  const key = path.at(-1) as string;
  const offers = owners.flatMap((owner): Offer[] => {
    if (!isValue) {
      const all = Object.entries<Schema>(owner.properties ?? {});
      return all
        .filter(([label]) => owners.length === 1 || label === 'type' || !tagOf(owner))
        .map(([label, own]) => ({ label, info: own.description }));
    }
    if (key === 'type' && tagOf(owner)) return [{ label: tagOf(owner) as string, info: owner.description }];
    return (wordsOf(owner.properties?.[key] ?? {}) ?? []).map((label) => ({ label }));
  });
  return [...new Map(offers.map((offer) => [offer.label, offer])).values()];
}
