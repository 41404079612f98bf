// Strokes on a grid, from a pointer or from the keyboard.

import type { Point } from '../tools/answers';

export interface Surface {
  size(): Point;
  /** From CSS pixels within the canvas. */
  cellAt(x: number, y: number): Point;
  /** Whether the keyboard marks the two ends of a stroke, as for a line. */
  takesTwoPresses(): boolean;
  begin(at: Point): void;
  drag(to: Point): void;
  end(isKept: boolean): void;
  moved(to: Point, isByKey: boolean): void;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class GridCursor {
  at: Point = { x: 0, y: 0 };
  isDrawing = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly surface: Surface,
  ) {
    const cellOf = ({ offsetX, offsetY }: PointerEvent) => surface.cellAt(offsetX, offsetY);
    canvas.onpointerdown = (event) => {
      const [{ x, y }, size] = [cellOf(event), surface.size()];
      if (event.button !== 0 || !event.isPrimary || x >= size.x || y >= size.y) return;
      canvas.setPointerCapture(event.pointerId);
      this.#end(false);
      this.#moveTo({ x, y });
      this.#begin();
    };
    canvas.onpointermove = (event) => {
      if (event.isPrimary) this.#moveTo(cellOf(event));
    };
    canvas.onpointerup = () => {
      this.#end(true);
    };
    canvas.onpointercancel = canvas.onblur = () => {
      this.#end(false);
    };
    canvas.onkeydown = (event) => {
      if (this.#obey(event)) event.preventDefault();
    };
  }

  #obey({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
    const step = ARROWS[key];
    const isPress = key === ' ' || key === 'Enter';
    if (ctrlKey || metaKey || altKey || !(step ?? (isPress || key === 'Escape'))) return false;
    const isAtOnce = !this.surface.takesTwoPresses();
    if (step) {
      this.#moveTo({ x: this.at.x + step.x, y: this.at.y + step.y }, true);
      if (shiftKey && isAtOnce) this.#dab();
    } else if (repeat) return true;
    else if (this.isDrawing || !isPress) this.#end(isPress);
    else if (isAtOnce) this.#dab();
    else this.#begin();
    return true;
  }

  #moveTo({ x, y }: Point, isByKey = false): void {
    const size = this.surface.size();
    const to = { x: Math.max(0, Math.min(x, size.x - 1)), y: Math.max(0, Math.min(y, size.y - 1)) };
    if (to.x === this.at.x && to.y === this.at.y && !isByKey) return;
    this.at = to;
    if (this.isDrawing) this.surface.drag(to);
    this.surface.moved(to, isByKey);
  }

  #dab(): void {
    this.#begin();
    this.#end(true);
  }

  #begin(): void {
    this.isDrawing = true;
    this.surface.begin(this.at);
    this.surface.drag(this.at);
    this.surface.moved(this.at, false);
  }

  #end(isKept: boolean): void {
    if (!this.isDrawing) return;
    this.isDrawing = false;
    this.surface.end(isKept);
    this.surface.moved(this.at, false);
  }
}
