// Painting one drawing: the tools, the stroke that is under way, and what the sheet shows.

import type { Things } from '../figures/drawing';
import type { Point } from '../tools/answers';
import { Brushes } from './brushes';
import { GridCursor } from './cursor';
import type { Surface } from './cursor';
import { nameOfBrush, START, VOID } from './drawing';
import type { Brush, Drawing } from './drawing';
import { boxBetween, lineBetween, patchAround } from './shapes';
import { Sheet } from './sheet';

export const TOOLS = { brush: 'Brush', line: 'Line', box: 'Box', fill: 'Fill', pick: 'Pick', play: 'Play from here' };
export type Tool = keyof typeof TOOLS;

export interface EaselActions {
  paint(cells: Point[], brush: Brush): void;
  pick(brush: Brush): void;
  play(at: Point): void;
  say(words: string): void;
}

const nameOfCell = ({ x, y }: Point) => `${x} ${y}`;

export class Easel implements Surface {
  readonly sheet = new Sheet();
  tool: Tool = 'brush';
  brush: Brush = VOID;
  #shown: { drawing: Drawing; brushes: Brushes } | undefined;
  /** What stands on a cell without being in its row. */
  #standing = new Map<string, Brush>();
  #cursor = new GridCursor(this.sheet.canvas, this);
  #from: Point = { x: 0, y: 0 };
  #stroke = new Map<string, Point>();

  constructor(private readonly actions: EaselActions) {
    this.sheet.canvas.ariaLabel = 'The drawing. The arrows move, and Space uses the tool.';
  }

  show(drawing: Drawing, things: Things): Brushes {
    this.#shown = { drawing, brushes: new Brushes(things, drawing) };
    this.#standing = new Map<string, Brush>([
      ...drawing.listed('items').map((at) => [nameOfCell(at), { item: at.key }] as const),
      ...drawing.listed('mobs').map((at) => [nameOfCell(at), { monster: at.key }] as const),
    ]);
    if (drawing.listedStart) this.#standing.set(nameOfCell(drawing.listedStart), START);
    this.sheet.forgetLooks();
    this.redraw();
    return this.#shown.brushes;
  }

  redraw(): void {
    if (!this.#shown) return;
    const { drawing, brushes } = this.#shown;
    const isStanding = (brush: Brush) => brush === START || (brush !== VOID && Boolean(brush.monster ?? brush.item));
    const topAt = (at: Point) => (this.#stroke.has(nameOfCell(at)) ? this.brush : this.#standing.get(nameOfCell(at)));
    const looksAt = (at: Point) => {
      const [top, glyph] = [topAt(at), drawing.glyphAt(at)];
      const drawn = brushes.ofGlyph(glyph);
      const under = drawn ? brushes.looksOf(drawn) : [{ glyph, color: '#ff5040' }];
      if (!top) return under;
      return isStanding(top) ? [...under, ...brushes.looksOf(top).filter((look) => !look?.layer)] : brushes.looksOf(top);
    };
    const nameAt = (at: Point) => {
      const top = topAt(at);
      return drawing.glyphAt(at) + (top ? nameOfBrush(top) : '');
    };
    this.sheet.draw({ size: drawing.size, nameAt, looksAt, cursor: this.#cursor.at });
  }

  size(): Point {
    return this.#shown?.drawing.size ?? { x: 1, y: 1 };
  }

  cellAt(x: number, y: number): Point {
    return this.sheet.cellAt(x, y);
  }

  takesTwoPresses(): boolean {
    return this.tool === 'line' || this.tool === 'box';
  }

  begin(at: Point): void {
    this.#from = at;
  }

  drag(to: Point): void {
    const isSingle = this.brush === START;
    if (this.tool !== 'brush' || isSingle) this.#stroke.clear();
    for (const at of isSingle && this.tool !== 'pick' && this.tool !== 'play' ? [to] : this.#cellsTo(to)) this.#stroke.set(nameOfCell(at), at);
    if (this.tool === 'brush') this.#from = to;
  }

  end(isKept: boolean): void {
    const [cells, { at }] = [[...this.#stroke.values()], this.#cursor];
    this.#stroke.clear();
    const picked = this.#brushAt(at);
    if (!isKept) return;
    if (this.tool === 'play') this.actions.play(at);
    else if (this.tool !== 'pick') this.actions.paint(cells, this.brush);
    else if (picked) this.actions.pick(picked);
  }

  moved(to: Point, isByKey: boolean): void {
    const brush = this.#brushAt(to);
    this.actions.say(`Column ${to.x}, row ${to.y}: ${(brush && this.#shown?.brushes.labelOf(brush)) ?? 'a character that stands for nothing'}`);
    if (isByKey) this.sheet.reveal(to);
    this.redraw();
  }

  #brushAt(at: Point): Brush | undefined {
    return this.#standing.get(nameOfCell(at)) ?? this.#shown?.brushes.ofGlyph(this.#shown.drawing.glyphAt(at));
  }

  #cellsTo(to: Point): Point[] {
    const size = this.size();
    const glyphAt = (at: Point) => (at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y ? this.#shown?.drawing.glyphAt(at) : undefined);
    if (this.tool === 'fill') return patchAround(to, glyphAt);
    if (this.tool === 'box') return boxBetween(this.#from, to);
    return this.tool === 'brush' || this.tool === 'line' ? lineBetween(this.#from, to) : [];
  }
}
