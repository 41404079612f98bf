// Fits a whole number of cells, each a whole number of device pixels, into the room that the page has.

import { ArtworkCanvas } from './artwork';
import type { Core } from '../core';
import { elements } from '../elements';
import { Fullscreen } from './fullscreen';
import { Painter } from './painter';
import type { Frame, Screen, Size } from '../protocol';

/** In CSS pixels. A cell is twice as high as it is wide. */
const CELL_WIDTH = 10;
const SMALLEST_TOUCH_CELL_WIDTH = 7;
/** On a phone, cells shrink until this many cell widths cross its short side: 48 columns, or 24 rows. */
const WIDTHS_ACROSS_A_PHONE = 48;
/** As in src/screen/least_size.hpp. */
const LEAST_SIZE = { columns: 30, rows: 12 };
/** Cells shrink this far to fit that size. Below it they could not be read, and the game says "Too small". */
const NARROWEST_FITTED_CELL = 5;
/** The artwork is painted without a graphics card, so it has fewer pixels than the text where those are many. */
const MOST_ARTWORK_DENSITY = 2;
const MOST_ARTWORK_PIXELS = 1920 * 1200;

const BURST_MILLISECONDS = 16;

export class Display {
  #painter = new Painter(elements.canvas);
  #artwork = new ArtworkCanvas(elements.artwork);
  #hasNewArtwork = false;
  #touch = matchMedia('(pointer: coarse)');
  #zoom = 1;
  #fullscreen: Fullscreen;
  #size: Size = { columns: 0, rows: 0, isTouch: false, cellPixels: 0, density: 1 };
  #screen: Screen | undefined;
  #nextFrame = 0;
  #keyTime: number | undefined;
  #paintedForKeyAt = -Infinity;

  constructor(private readonly core: Core) {
    this.#fullscreen = new Fullscreen(core);
  }

  get isTouch(): boolean {
    return this.#touch.matches;
  }

  /** Sends the game its first input. */
  start(): void {
    const refit = () => {
      this.#refit();
    };
    const watchDensity = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
      refit();
    };
    watchDensity();
    new ResizeObserver(refit).observe(elements.stage);
    this.#touch.addEventListener('change', refit);
    // Added after the game's own listener, so a frame is pending here if the key changed the screen.
    addEventListener('keydown', (event) => {
      if (this.#nextFrame === 0) return;
      this.#keyTime ??= event.timeStamp;
      // Painted now, it is ready for the display's next frame. A burst of keys shares that frame.
      if (performance.now() - this.#paintedForKeyAt < BURST_MILLISECONDS) return;
      this.#paint();
      this.#paintedForKeyAt = performance.now();
    });
    const repaint = () => {
      if (document.hidden) return;
      this.#painter.forget();
      this.#hasNewArtwork = true;
      this.#paint();
    };
    for (const canvas of [elements.canvas, elements.artwork]) canvas.addEventListener('contextrestored', repaint);
    // Safari may empty a hidden page's canvas, and has no event to say so.
    document.addEventListener('visibilitychange', repaint);
    addEventListener('pageshow', repaint);
  }

  show({ screen, hasNewArtwork }: Frame): void {
    if (!screen && !hasNewArtwork) return;
    this.#screen = screen ?? this.#screen;
    this.#hasNewArtwork ||= hasNewArtwork ?? false;
    this.#nextFrame ||= requestAnimationFrame(() => {
      this.#paint();
    });
  }

  configure(zoomPercent: number, fullscreen: boolean): void {
    this.#zoom = zoomPercent / 100;
    this.#fullscreen.set(fullscreen);
    this.#refit();
  }

  cellAt(clientX: number, clientY: number): { x: number; y: number } {
    const { left, top, width, height } = elements.canvas.getBoundingClientRect();
    return { x: ((clientX - left) / width) * this.#size.columns, y: ((clientY - top) / height) * this.#size.rows };
  }

  #cellWidth(): number {
    const acrossPhone = Math.min(innerWidth, innerHeight) / WIDTHS_ACROSS_A_PHONE;
    const touchWidth = Math.min(CELL_WIDTH, Math.max(SMALLEST_TOUCH_CELL_WIDTH, acrossPhone));
    const pixels = this.#zoom * devicePixelRatio;
    return Math.max(2, this.isTouch ? Math.floor(touchWidth * pixels) : Math.round(CELL_WIDTH * pixels));
  }

  #refit(): void {
    const room = elements.stage.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(room.width * ratio), Math.round(room.height * ratio)];
    // However large the cells are asked to be, they stop at what fits: a saved size must not lock anyone out.
    const widestThatFits = Math.min(width / LEAST_SIZE.columns, height / LEAST_SIZE.rows / 2);
    const cell = Math.min(this.#cellWidth(), Math.floor(Math.max(widestThatFits, NARROWEST_FITTED_CELL * ratio)));
    const columns = Math.max(1, Math.floor(width / cell));
    const rows = Math.max(1, Math.floor(height / (2 * cell)));
    const css = (devicePixels: number) => `${devicePixels / ratio}px`;
    const box = {
      left: css(Math.floor((width - columns * cell) / 2)),
      top: css(Math.floor((height - rows * 2 * cell) / 2)),
      width: css(columns * cell),
      height: css(rows * 2 * cell),
    };
    Object.assign(elements.canvas.style, box);
    Object.assign(elements.artwork.style, box);
    this.#painter.resize(columns, rows, cell);
    const before = this.#size;
    const share = Math.min(1, MOST_ARTWORK_DENSITY / ratio, Math.sqrt(MOST_ARTWORK_PIXELS / (width * height)));
    const cellPixels = Math.max(2, Math.round(cell * share));
    this.#size = { columns, rows, isTouch: this.isTouch, cellPixels, density: (ratio * cellPixels) / cell };
    if (JSON.stringify(this.#size) !== JSON.stringify(before)) this.core.resized(this.#size);
    this.#paint(); // now, or the emptied canvas would flash
  }

  #paint(): void {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = 0;
    if (!this.#screen) return;
    const start = performance.now();
    if (this.#hasNewArtwork) this.core.paint(this.#artwork);
    this.#hasNewArtwork = false;
    this.#painter.paint(this.#screen);
    performance.measure('paint', { start });
    performance.clearMeasures('paint');
    this.#recordTimes();
  }

  /** For a profiler, or web/measure.mjs. */
  #recordTimes(): void {
    if (performance.getEntriesByName('first-frame').length === 0) performance.mark('first-frame');
    if (this.#keyTime === undefined) return;
    performance.measure('key-to-frame', { start: this.#keyTime });
    performance.clearMeasures('key-to-frame'); // observers have it, and a long game would keep every one
    this.#keyTime = undefined;
  }
}
