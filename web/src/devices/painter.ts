// Draws the cells that differ from those already on the canvas. Those that show artwork are left clear.

import { drawShape } from './shapes';
import type { Box } from './shapes';
import { BOLD, SHOWS_ARTWORK, SPANS } from '../protocol';
import type { Screen } from '../protocol';

export const FONT_NAME = 'Wickdelve Cells';

// As fractions of a cell's width. The font's glyphs are 0.6 em wide.
const FONT_SIZE = 1.6;
const BASELINE = 1.5;

const WORDS_PER_CELL = 3;
const SPACE = 0x20;
const SINGLE = SPANS.indexOf('single');
const COVERED = SPANS.indexOf('covered');

function cssColour(word: number): string {
  return `#${(word & 0xffffff).toString(16).padStart(6, '0')}`;
}

export class Painter {
  #context: CanvasRenderingContext2D;
  #cellWidth = 0;
  #drawn: Screen | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('this browser cannot draw on a canvas');
    this.#context = context;
  }

  resize(columns: number, rows: number, cellWidth: number): void {
    const [width, height] = [columns * cellWidth, rows * 2 * cellWidth];
    if (cellWidth === this.#cellWidth && width === this.canvas.width && height === this.canvas.height) return;
    this.#cellWidth = cellWidth;
    Object.assign(this.canvas, { width, height });
    this.forget();
  }

  /** The canvas has lost its picture. */
  forget(): void {
    this.#drawn = undefined;
  }

  paint(screen: Screen): void {
    const { columns, rows, cells } = screen;
    const drawn = this.#drawn?.columns === columns ? this.#drawn.cells : undefined;
    const spanAt = (cell: number) => (cells[cell * WORDS_PER_CELL + 2] ?? 0) >>> 24;
    const hasChanged = (first: number, count: number) => {
      for (let i = first * WORDS_PER_CELL; i < (first + count) * WORDS_PER_CELL; i++) {
        if (cells[i] !== drawn?.[i]) return true;
      }
      return false;
    };
    const bold: Box[] = [];
    const regular: Box[] = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns;) {
        const cell = row * columns + column;
        const count = spanAt(cell) === SINGLE || spanAt(cell) === COVERED || column + 1 === columns ? 1 : 2;
        const flags = (cells[cell * WORDS_PER_CELL + 1] ?? 0) >>> 24;
        if (hasChanged(cell, count) && flags & SHOWS_ARTWORK) {
          const unit = this.#cellWidth;
          this.#context.clearRect(column * unit, row * 2 * unit, unit, 2 * unit);
        } else if (hasChanged(cell, count)) {
          const box = this.#clear(cells, cell, count, column, row);
          if (box.glyph !== SPACE && spanAt(cell) !== COVERED) (flags & BOLD ? bold : regular).push(box);
        }
        column += count;
      }
    }
    this.#drawGlyphs(regular, 'normal');
    this.#drawGlyphs(bold, 'bold');
    this.#drawn = screen;
  }

  /** Fills the backgrounds under one glyph, and gives the box that it is to be drawn in. */
  #clear(cells: Uint32Array, first: number, count: number, column: number, row: number): Box {
    const unit = this.#cellWidth;
    const [x, y, height] = [column * unit, row * 2 * unit, 2 * unit];
    for (let i = 0; i < count; i++) {
      this.#context.fillStyle = cssColour(cells[(first + i) * WORDS_PER_CELL + 2] ?? 0);
      this.#context.fillRect(x + i * unit, y, unit, height);
    }
    const glyph = cells[first * WORDS_PER_CELL] ?? SPACE;
    return { glyph, colour: cells[first * WORDS_PER_CELL + 1] ?? 0, x, y, width: count * unit, height };
  }

  // What the font lacks is left to the system's fonts, and what they lack is drawn as the font's own box.
  // Each glyph is clipped, since ink outside its cell would never be erased.
  #drawGlyphs(boxes: Box[], weight: 'normal' | 'bold'): void {
    const context = this.#context;
    const baseline = Math.round(this.#cellWidth * BASELINE);
    context.font = `${weight} ${this.#cellWidth * FONT_SIZE}px "${FONT_NAME}"`;
    context.textAlign = 'center';
    for (const box of boxes) {
      context.save();
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
      context.fillStyle = cssColour(box.colour);
      if (!drawShape(context, box)) {
        context.fillText(String.fromCodePoint(box.glyph), box.x + box.width / 2, box.y + baseline, box.width);
      }
      context.restore();
    }
  }
}
