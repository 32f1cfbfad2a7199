import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  id?: string;
  label: string;
  width: number;
  height: number;
  /** It is called on a clear canvas, whenever one of the `inputs` changes. */
  draw: (context: CanvasRenderingContext2D) => void;
  inputs: unknown[];
}

export function Picture({ id, label, width, height, draw, inputs }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    context.reset();
    draw(context);
  }, [width, height, ...inputs]);
  return <canvas id={id} ref={canvas} role="img" aria-label={label} width={width} height={height} />;
}

/** From red, green and blue for each sample. */
export function imageOf(pixels: Uint8Array, width: number): ImageData {
  const image = new ImageData(width, pixels.length / 3 / width);
  image.data.fill(255);
  for (let n = 0; n < pixels.length; n++) image.data[n + Math.floor(n / 3)] = pixels[n];
  return image;
}
