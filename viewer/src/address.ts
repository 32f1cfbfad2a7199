// The page's state in its address: plain keys in the query, and an edited recipe packed into the fragment.

export interface Address {
  world?: string;
  seed?: string;
  sky?: string;
  camera?: string;
  bench?: string;
  detail?: string;
  /** The camera's x, y and z, then its target's. */
  view?: string;
  recipe?: string;
}

/** The most that a packed recipe may come to, as for the library. */
const MOST_BYTES = 64 << 20;

async function through(bytes: BlobPart, stream: CompressionStream | DecompressionStream): Promise<Blob> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform: (piece, out) =>
      (size += piece.length) > MOST_BYTES ? out.error(new Error('too large')) : out.enqueue(piece),
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(bounded)).blob();
}

export async function read(url: URL): Promise<Address> {
  const [keys, packed] = [
    Object.fromEntries(url.searchParams) as Address,
    new URLSearchParams(url.hash.slice(1)).get('recipe'),
  ];
  if (!packed) return { ...keys, recipe: undefined };
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (own) =>
      own.charCodeAt(0),
    );
    return { ...keys, recipe: await (await through(bytes, new DecompressionStream('deflate'))).text() };
  } catch {
    throw new Error('the address: its recipe is cut short or damaged');
  }
}

export async function written({ recipe, ...keys }: Address): Promise<string> {
  const query = `?${new URLSearchParams(Object.entries(keys).filter(([, value]) => value))}`.replaceAll(
    '%2C',
    ',',
  );
  if (recipe === undefined) return query;
  const bytes = new Uint8Array(await (await through(recipe, new CompressionStream('deflate'))).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${query}#recipe=${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
