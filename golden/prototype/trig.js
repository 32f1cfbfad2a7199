// Sine and cosine by their Taylor series, as engines' own differ.

const TERMS = 9;

/** @param {number} degrees */
export function sinCosDegrees(degrees) {
  const quarters = Math.floor(degrees / 90 + 0.5);
  const angle = (degrees - quarters * 90) * (Math.PI / 180);
  const square = angle * angle;
  let sine = 1;
  let cosine = 1;
  for (let term = TERMS; term >= 1; term--) {
    const n = 2 * term;
    sine = 1 - (sine * square) / (n * (n + 1));
    cosine = 1 - (cosine * square) / (n * (n - 1));
  }
  sine *= angle;
  return [[sine, cosine], [cosine, -sine], [-sine, -cosine], [-cosine, sine]][quarters & 3];
}
