// Level ground.

/**
 * @param {{ height?: number }} spec
 * @returns {import('../ground.js').Layer}
 */
export function flat({ height = 0 }) {
  return {
    apply(ground) {
      ground.height = height;
      ground.dents = 0;
    },
    dents: 'erases',
    bound: () => [height, height],
  };
}
