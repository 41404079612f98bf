// A sheet of what the generator makes of one floor, on a run of seeds.

import { button, make, penOf, row } from '../dom';
import { drawThing, Things } from '../figures/drawing';
import type { Cells, Inspection } from '../tools/answers';
import { coalesced } from '../tools/calls';
import type { Tools } from '../tools/client';

const ON_A_SHEET = 12;
const CELL = 8;

function thumbnail({ width, tiles, cells, start, mobs, items }: Cells, things: Things): HTMLCanvasElement {
  const canvas = make('canvas', { width: width * CELL, height: (cells.length / width) * CELL });
  const pen = penOf(canvas);
  const dot = (x: number, y: number, color: string, radius: number) => {
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc((x + 0.5) * CELL, (y + 0.5) * CELL, radius * CELL, 0, 2 * Math.PI);
    pen.fill();
  };
  const stamps = tiles.map((layers) => {
    const stamp = make('canvas', { width: CELL, height: CELL });
    for (const id of layers) drawThing(penOf(stamp), things.find('terrain', id), 0, 0, CELL);
    return stamp;
  });
  cells.forEach((tile, index) => {
    if (stamps[tile]) pen.drawImage(stamps[tile], (index % width) * CELL, Math.floor(index / width) * CELL);
  });
  for (const { x, y } of items) dot(x, y, '#70c8ff', 0.45);
  for (const { x, y } of mobs) dot(x, y, '#ff6050', 0.55);
  dot(start.x, start.y, '#ffe696', 0.8);
  return canvas;
}

export class FloorsPanel {
  #choice = make('select', { ariaLabel: 'Floor', className: 'grow' });
  #sheet = make('div', { className: 'thumbnails' });
  #note = make('p', { className: 'faint' });
  #firstSeed = 1;
  #redraw = coalesced(() => this.#draw());

  constructor(
    parent: HTMLElement,
    private readonly tools: Tools,
    private readonly play: (floor: number, seed: number) => void,
  ) {
    this.#choice.onchange = this.#redraw;
    const more = button('Other seeds', () => {
      this.#firstSeed += ON_A_SHEET;
      this.#redraw();
    });
    parent.append(row(this.#choice, more), this.#note, this.#sheet);
  }

  show({ ok, floors }: Inspection): void {
    if (!ok) return;
    const chosen = this.#choice.value;
    const generated = floors.flatMap(({ name, isGenerated }, index) => (isGenerated ? [new Option(name, String(index))] : []));
    this.#choice.replaceChildren(...generated);
    if (generated.some(({ value }) => value === chosen)) this.#choice.value = chosen;
    this.#note.textContent =
      generated.length > 0
        ? 'Gold is the start, red a monster and blue an item. Choose one to play it.'
        : 'Every floor of this game is drawn. Give a floor "layouts" in place of "map", and what is generated will show here.';
    this.#redraw();
  }

  async #draw(): Promise<void> {
    const [floor, first] = [Number(this.#choice.value || -1), this.#firstSeed];
    const things = new Things(await this.tools.call('things'));
    const pictures: HTMLElement[] = [];
    for (let seed = first; floor >= 0 && seed < first + ON_A_SHEET; seed++) {
      const cells = await this.tools.call('floor', floor, seed);
      const onclick = () => {
        this.play(floor, seed);
      };
      if (cells) pictures.push(make('button', { type: 'button', onclick }, thumbnail(cells, things), `Seed ${seed}`));
    }
    this.#sheet.replaceChildren(...pictures);
  }
}
