// A small grid to draw a figure on.

import { make, penOf } from '../dom';
import { GridCursor } from '../painter/cursor';
import { lineBetween } from '../painter/shapes';
import type { Point } from '../tools/answers';

const PIXELS = 288;

export class DotsPad {
  readonly canvas = make('canvas', { className: 'dots', width: PIXELS, height: PIXELS, tabIndex: 0, role: 'application' });
  readonly status = make('p', { className: 'status', role: 'status' });
  #dots: boolean[][] = [];
  #color = '#fff';
  #inks = true;
  #last: Point = { x: 0, y: 0 };
  #cursor: GridCursor;

  constructor(onDrawn: (rows: string[]) => void) {
    this.canvas.ariaLabel = 'Dots. The arrows move, and Space sets or clears a dot.';
    this.#cursor = new GridCursor(this.canvas, {
      size: () => ({ x: this.side, y: this.side }),
      cellAt: (x, y) => ({ x: Math.floor((x / this.canvas.clientWidth) * this.side), y: Math.floor((y / this.canvas.clientHeight) * this.side) }),
      takesTwoPresses: () => false,
      begin: (at) => {
        this.#inks = !this.#dots[at.y]?.[at.x];
        this.#last = at;
      },
      drag: (to) => {
        for (const { x, y } of lineBetween(this.#last, to)) this.#dots[y]?.splice(x, 1, this.#inks);
        this.#last = to;
      },
      end: () => {
        onDrawn(this.rows);
      },
      moved: ({ x, y }) => {
        this.status.textContent = `Column ${x}, row ${y}: ${this.#dots[y]?.[x] ? 'a dot' : 'blank'}`;
        this.#draw();
      },
    });
  }

  get side(): number {
    return this.#dots.length;
  }

  get rows(): string[] {
    return this.#dots.map((row) => row.map((isInked) => (isInked ? '#' : '.')).join(''));
  }

  show(rows: string[], side: number, color: string): void {
    if (this.#cursor.isDrawing) return;
    const square = <T>(cell: (index: number) => T) => Array.from({ length: side }, (_, index) => cell(index));
    this.#dots = square((y) => square((x) => !'. '.includes(rows[y]?.[x] ?? '.')));
    this.#color = color;
    this.#draw();
  }

  #draw(): void {
    const [pen, cell] = [penOf(this.canvas), PIXELS / this.side];
    pen.clearRect(0, 0, PIXELS, PIXELS);
    this.#dots.forEach((row, y) => {
      row.forEach((isInked, x) => {
        pen.fillStyle = isInked ? this.#color : '#1c1a24';
        pen.fillRect(x * cell + 0.5, y * cell + 0.5, cell - 1, cell - 1);
      });
    });
    pen.strokeStyle = '#ffe696';
    pen.strokeRect(this.#cursor.at.x * cell, this.#cursor.at.y * cell, cell, cell);
  }
}
