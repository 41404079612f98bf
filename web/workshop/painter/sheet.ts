// Shows a drawing on a canvas that scrolls. Only the cells in sight are drawn, so a map may be of any size.

import { make, penOf } from '../dom';
import { drawThing } from '../figures/drawing';
import type { Look } from '../figures/drawing';
import type { Point } from '../tools/answers';

const LEAST_CELL = 6;
const MOST_CELL = 64;
/** A drawing that would have to be smaller than this to fit is scrolled. */
const LEAST_FITTED_CELL = 12;
const MOST_FITTED_CELL = 36;

export interface Scene {
  size: Point;
  /** Cells with the same name look the same. */
  nameAt(at: Point): string;
  looksAt(at: Point): (Look | undefined)[];
  cursor: Point;
}

export class Sheet {
  readonly canvas = make('canvas', { tabIndex: 0, role: 'application' });
  #extent = make('div', {}, this.canvas);
  readonly element = make('div', { className: 'sheet' }, this.#extent);
  #scene: Scene | undefined;
  #zoom = 1;
  #cell = MOST_FITTED_CELL;
  #stamps = new Map<string, HTMLCanvasElement>();

  constructor() {
    const redraw = () => {
      if (this.#scene) this.draw(this.#scene);
    };
    this.element.onscroll = redraw;
    new ResizeObserver(() => requestAnimationFrame(redraw)).observe(this.element);
  }

  /** To be called when what a name looks like has changed. */
  forgetLooks(): void {
    this.#stamps.clear();
  }

  /** With no factor, the drawing is fitted again. */
  zoom(factor?: number): void {
    const wanted = this.#cell * (factor ?? 1);
    if (wanted >= LEAST_CELL && wanted <= MOST_CELL) this.#zoom = factor ? this.#zoom * factor : 1;
  }

  cellAt(x: number, y: number): Point {
    return { x: Math.floor((x + this.element.scrollLeft) / this.#cell), y: Math.floor((y + this.element.scrollTop) / this.#cell) };
  }

  reveal({ x, y }: Point): void {
    const { element } = this;
    const within = (scroll: number, at: number, room: number) => Math.min(Math.max(scroll, (at + 2) * this.#cell - room), (at - 1) * this.#cell);
    element.scrollTo(within(element.scrollLeft, x, element.clientWidth), within(element.scrollTop, y, element.clientHeight));
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    const { element, canvas } = this;
    const fitted = Math.min((element.offsetWidth - 4) / scene.size.x, (element.offsetHeight - 4) / scene.size.y);
    const cell = Math.max(LEAST_CELL, Math.floor(Math.max(LEAST_FITTED_CELL, Math.min(MOST_FITTED_CELL, fitted)) * this.#zoom));
    if (cell !== this.#cell) this.forgetLooks();
    this.#cell = cell;
    Object.assign(this.#extent.style, { width: `${scene.size.x * cell}px`, height: `${scene.size.y * cell}px` });
    const [width, height] = [Math.min(element.clientWidth, scene.size.x * cell), Math.min(element.clientHeight, scene.size.y * cell)];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });

    const pen = penOf(canvas);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(-element.scrollLeft, -element.scrollTop);
    const [first, last] = [this.cellAt(0, 0), this.cellAt(width - 1, height - 1)];
    for (let { y } = first; y <= last.y; y++) {
      for (let { x } = first; x <= last.x; x++) pen.drawImage(this.#stamp(scene, { x, y }), x * cell, y * cell, cell, cell);
    }
    Object.assign(pen, { strokeStyle: '#ffe696', lineWidth: 2 });
    pen.strokeRect(scene.cursor.x * cell + 1, scene.cursor.y * cell + 1, cell - 2, cell - 2);
  }

  #stamp(scene: Scene, at: Point): HTMLCanvasElement {
    const name = scene.nameAt(at);
    let stamp = this.#stamps.get(name);
    if (!stamp) {
      const side = Math.ceil(this.#cell * devicePixelRatio);
      stamp = make('canvas', { width: side, height: side });
      const pen = penOf(stamp);
      for (const look of scene.looksAt(at)) drawThing(pen, look, 0, 0, side);
      pen.strokeStyle = '#ffffff12';
      pen.strokeRect(0, 0, side, side);
      this.#stamps.set(name, stamp);
    }
    return stamp;
  }
}
