// Shows the pixels that the game paints, on a canvas under the text, and lends it the page's font to paint with.

import { FONT_NAME } from './painter';
import type { Easel } from '../protocol';

/** How far a glyph's baseline lies below the middle of its square, in ems. */
const BASELINE = 0.3;

function contextOf(canvas: HTMLCanvasElement, settings: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('this browser cannot draw on a canvas');
  return context;
}

export class ArtworkCanvas implements Easel {
  #context: CanvasRenderingContext2D;
  #scratch = contextOf(document.createElement('canvas'), { willReadFrequently: true });

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas, { alpha: false });
  }

  show(pixels: ImageData): void {
    const { width, height } = pixels;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.#context.putImageData(pixels, 0, 0);
  }

  glyph(glyph: number, side: number, em: number, mask: Uint8Array): void {
    const scratch = this.#scratch;
    Object.assign(scratch.canvas, { width: side, height: side }); // which also clears it
    scratch.font = `bold ${em}px "${FONT_NAME}"`;
    scratch.textAlign = 'center';
    scratch.fillText(String.fromCodePoint(glyph), side / 2, Math.round(side / 2 + em * BASELINE), side);
    const { data } = scratch.getImageData(0, 0, side, side);
    for (let i = 0; i < mask.length; i++) mask[i] = data[i * 4 + 3] ?? 0;
  }
}
