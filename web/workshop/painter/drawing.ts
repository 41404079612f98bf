// One map or vault as it stands in the draft's text, and edits to it. An edit changes only the rows, the
// legend entries and the placements that it must.

import type { JSONPath } from 'jsonc-parser';
import { textOf } from '../drafts/files';
import type { Files } from '../drafts/files';
import { nodeAt, valueAt, without, withStrings, withValue } from '../json-edits';
import type { Meaning, Placed, Point } from '../tools/answers';
import type { InFile, Place } from './places';

export const START = '@';
export const VOID = ' ';
export type Brush = Meaning | typeof START | typeof VOID;

const SPARE_GLYPHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789';
const FIRST_IDEOGRAPH = 0x4e00;

export function nameOfBrush(brush: Brush): string {
  if (typeof brush === 'string') return brush;
  const { part = 'floor', terrain = [], monster, mind, item, pick } = brush;
  return JSON.stringify([part, terrain, monster, mind, item, pick]);
}

const isAt = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

export class Drawing {
  /** The files that edits have changed. */
  readonly changes = new Map<string, string>();
  readonly key: Map<string, Meaning>;
  rows: string[][];
  #blankLinesAbove = '';
  #entry: InFile | undefined;

  /** `key` is what the game takes each character to mean here. */
  constructor(
    private readonly files: Files,
    readonly place: Place,
    key: Record<string, Meaning>,
  ) {
    this.key = new Map(Object.entries(key));
    this.#entry = place.entry;
    const { file, path } = place.rows;
    const text = textOf(files, file);
    this.#blankLinesAbove = /^( *\n)*/.exec(text)?.[0] ?? '';
    const rows = path.length > 0 ? valueAt(text, path) : text.slice(this.#blankLinesAbove.length).trimEnd().split('\n');
    this.rows = Array.isArray(rows) ? rows.map((row) => Array.from(String(row))) : [];
  }

  get size(): Point {
    return { x: Math.max(1, ...this.rows.map(({ length }) => length)), y: Math.max(1, this.rows.length) };
  }

  glyphAt({ x, y }: Point): string {
    return this.rows[y]?.[x] ?? VOID;
  }

  /** The monsters or items that are listed beside the rows. */
  listed(list: 'mobs' | 'items'): Placed[] {
    const placed = this.#read(list);
    return Array.isArray(placed) ? placed.map((each) => Object(each) as Placed) : [];
  }

  get listedStart(): Point | undefined {
    return this.#read('start') as Point | undefined;
  }

  paint(cells: Point[], brush: Brush): void {
    const last = cells.at(-1);
    if (!last) return;
    if (brush === START) {
      this.#moveStart(last);
    } else if (brush !== VOID && this.place.section === 'maps' && (brush.monster ?? brush.item)) {
      for (const at of cells) this.#stand(at, brush);
    } else {
      const glyph = brush === VOID ? VOID : (this.#glyphOf(brush) ?? this.#addToLegend(brush));
      this.#unlist(cells);
      for (const at of cells) this.#put(at, glyph);
    }
    this.#writeRows();
  }

  /** What is added continues the edge, so that a wall round the drawing stays whole. */
  resize(size: Point): void {
    const fit = <T>(list: T[], length: number, blank: T): T[] => {
      const [inner = blank, edge = blank] = [list.at(-2), list.at(-1)];
      return Array.from({ length }, (_, index) => (index === length - 1 ? edge : index < list.length - 1 ? (list[index] ?? blank) : inner));
    };
    const isUnique = (glyph: string) => glyph === START || Boolean(this.key.get(glyph)?.monster ?? this.key.get(glyph)?.item);
    const old = this.size;
    const padded = this.rows.map((row) => Array.from({ length: old.x }, (_, x) => row[x] ?? VOID));
    const isAdded = (x: number, y: number) => (x >= old.x - 1 && x < size.x - 1) || (y >= old.y - 1 && y < size.y - 1);
    const isRare = (glyph: string) => isUnique(glyph) || padded.flat().filter((each) => each === glyph).length === 1;
    const rare = new Set([...new Set(padded.flat())].filter(isRare));
    this.rows = fit(padded, size.y, []).map((row, y) => fit(row, size.x, VOID).map((glyph, x) => (isAdded(x, y) && rare.has(glyph) ? '.' : glyph)));
    this.#writeRows();
  }

  #put({ x, y }: Point, glyph: string): void {
    const row = (this.rows[y] ??= []);
    while (row.length < x) row.push(VOID);
    row[x] = glyph;
  }

  #glyphOf(brush: Meaning): string | undefined {
    const name = nameOfBrush(brush);
    return [...this.key].find(([, meaning]) => nameOfBrush(meaning) === name)?.[0];
  }

  #addToLegend(brush: Meaning): string {
    const drawn = new Set(this.rows.flat());
    const isFree = (glyph: string) => !this.key.has(glyph) && !drawn.has(glyph);
    let glyph = Array.from(SPARE_GLYPHS).find(isFree) ?? '';
    for (let code = FIRST_IDEOGRAPH; !glyph || !isFree(glyph); code++) glyph = String.fromCodePoint(code);
    const { terrain = [] } = brush;
    if (this.place.section === 'vaults') this.#write(this.#entryOrNew(), ['legend', glyph], brush);
    else this.#write(this.#holderOf('legend'), ['legend', glyph], terrain.length === 1 ? terrain[0] : terrain);
    this.key.set(glyph, brush);
    return glyph;
  }

  #moveStart(at: Point): void {
    if (this.listedStart ?? this.key.has(START)) {
      this.#write(this.#holderOf('start'), ['start'], { x: at.x, y: at.y });
      return;
    }
    this.rows = this.rows.map((row) => row.map((glyph) => (glyph === START ? '.' : glyph)));
    this.#unlist([at]);
    this.#put(at, START);
  }

  /** By its glyph where that leaves the ground as it is, and otherwise in a list. */
  #stand(at: Point, brush: Meaning): void {
    const [glyph, here] = [this.#glyphOf(brush), this.key.get(this.glyphAt(at))];
    const isOnFloor = this.glyphAt(at) === '.' || Boolean(here?.monster ?? here?.item);
    const list = brush.monster ? 'mobs' : 'items';
    this.#unlist([at]);
    if (isOnFloor) this.#put(at, glyph ?? '.');
    if (!isOnFloor || !glyph) this.#write(this.#holderOf(list), [list, this.listed(list).length], { key: brush.monster ?? brush.item, x: at.x, y: at.y });
  }

  #unlist(cells: Point[]): void {
    for (const list of ['mobs', 'items'] as const) {
      const indices = this.listed(list).flatMap((placed, index) => (cells.some((at) => isAt(at, placed)) ? [index] : []));
      for (const index of indices.reverse()) {
        const { file, path } = this.#holderOf(list);
        this.changes.set(file, without(this.#text(file), [...path, list, index]));
      }
    }
  }

  #writeRows(): void {
    const { file, path } = this.place.rows;
    const rows = Array.from(this.rows, (row: string[] | undefined) => row?.join('') ?? '');
    this.changes.set(file, path.length > 0 ? withStrings(this.#text(file), path, rows) : `${this.#blankLinesAbove}${rows.join('\n')}\n`);
  }

  #text(file: string): string {
    return this.changes.get(file) ?? textOf(this.files, file);
  }

  /** The objects that may hold the drawing's other fields: the one with its rows, and its entry. */
  #holders(): InFile[] {
    const { file, path } = this.place.rows;
    return [...(path.length > 0 ? [{ file, path: path.slice(0, -1) }] : []), ...(this.#entry ? [this.#entry] : [])];
  }

  #holderOf(field: string): InFile {
    const holders = this.#holders();
    return holders.find(({ file, path }) => nodeAt(this.#text(file), [...path, field])) ?? holders[0] ?? this.#entryOrNew();
  }

  #entryOrNew(): InFile {
    if (this.#entry) return this.#entry;
    const { section, id } = this.place;
    const list = nodeAt(this.#text('pack.json'), [section]);
    const isKeyed = list?.type === 'object';
    this.#entry = { file: 'pack.json', path: [section, isKeyed ? id : (list?.children?.length ?? 0)] };
    this.#write(this.#entry, [], isKeyed ? {} : { id });
    return this.#entry;
  }

  #read(field: string): unknown {
    return this.#holders().map(({ file, path }) => valueAt(this.#text(file), [...path, field])).find(Boolean);
  }

  #write({ file, path }: InFile, within: JSONPath, value: unknown): void {
    this.changes.set(file, withValue(this.#text(file), [...path, ...within], value));
  }
}
