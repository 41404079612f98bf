// The Paint tab: which drawing, the tools and the brushes around the easel.

import { button, make, row } from '../dom';
import type { Draft } from '../drafts/draft';
import { asBytes } from '../drafts/files';
import { pictureOf, Things } from '../figures/drawing';
import type { Meaning, Point } from '../tools/answers';
import type { Tools } from '../tools/client';
import { ask, List } from '../widgets';
import type { Brushes } from './brushes';
import { converted } from './converting';
import { Drawing, nameOfBrush } from './drawing';
import type { Brush } from './drawing';
import { Easel, TOOLS } from './easel';
import type { Tool } from './easel';
import { History } from './history';
import { keyOf, placesIn } from './places';
import type { Place } from './places';

/** A vault's limit is the game's. A larger map can be made in text. */
const LONGEST_SIDE = { maps: 512, vaults: 64 };
const TOOL_KEYS: Partial<Record<string, Tool>> = { b: 'brush', l: 'line', x: 'box', f: 'fill', i: 'pick', p: 'play' };

export interface PaintActions {
  /** Another drawing has been chosen, whose key is wanted. */
  chose(place: Place): void;
  play(place: Place, at: Point): void;
}

export class PaintPanel {
  place: Place | undefined;
  #history: History | undefined;
  #places: Place[] = [];
  #key: { of: string; meanings: Record<string, Meaning> } | undefined;
  #things = new Things();
  #offered = new Map<string, Brush>();
  #brushes: Brushes | undefined;
  #choice = make('select', { ariaLabel: 'Drawing', className: 'grow' });
  #filter = make('input', { type: 'search', placeholder: 'Find a brush', ariaLabel: 'Find a brush' });
  #status = make('p', { className: 'status', role: 'status' });
  #notice = make('div', { className: 'empty' });
  #toolList = new List('Tools', (tool) => (this.#easel.tool = tool as Tool), { className: 'across' });
  #brushList = new List('Brushes', (name) => {
    this.#take(this.#offered.get(name));
  });
  #easel = new Easel({
    paint: (cells, brush) => {
      this.#edit((drawing) => {
        drawing.paint(cells, brush);
      });
    },
    pick: (brush) => {
      this.#take(brush);
    },
    play: (at) => {
      if (this.place) this.actions.play(this.place, at);
    },
    say: (words) => (this.#status.textContent = words),
  });
  #studio: HTMLElement;

  constructor(
    parent: HTMLElement,
    private readonly tools: Tools,
    private readonly actions: PaintActions,
  ) {
    const zoom = (label: string, name: string, factor: number) => {
      const onclick = () => {
        this.#easel.sheet.zoom(factor);
        this.#easel.redraw();
      };
      return make('button', { type: 'button', ariaLabel: name, onclick }, label);
    };
    const undo = () => (this.#status.textContent = this.#history?.undo() ?? '');
    const redo = () => (this.#status.textContent = this.#history?.redo() ?? '');
    const side = make('div', { className: 'side' }, this.#filter, this.#brushList.element);
    this.#studio = make('div', { className: 'chooser' }, this.#toolList.element, make('div', { className: 'easel' }, side, this.#easel.sheet.element));
    const buttons = [button('Undo', undo), button('Redo', redo), button('Resize…', () => this.#resize()), zoom('−', 'Zoom out', 0.75), zoom('+', 'Zoom in', 1 / 0.75)];
    parent.append(row(this.#choice, ...buttons), this.#notice, this.#studio, this.#status);
    this.#toolList.fill(Object.entries(TOOLS).map(([key, label]) => ({ key, label })));
    this.#toolList.mark('brush');
    this.#choice.onchange = () => {
      const place = this.#places[this.#choice.selectedIndex];
      if (place) actions.chose((this.place = place));
    };
    this.#filter.oninput = () => {
      this.#fillBrushes();
    };
    parent.addEventListener('keydown', (event) => {
      if (event.target === this.#filter || event.target === this.#choice) return;
      const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
      if (isCommand && (key === 'z' || key === 'y')) (key === 'y' || event.shiftKey ? redo : undo)();
      else if (!isCommand && TOOL_KEYS[key]) this.#toolList.mark((this.#easel.tool = TOOL_KEYS[key]));
      else return;
      event.preventDefault();
    });
  }

  /** Goes to a drawing in `file` if the one in hand is not, and there is one. */
  show(draft: Draft, file?: string): void {
    if (draft !== this.#history?.draft) [this.#history, this.place, this.#key] = [new History(draft), undefined, undefined];
    this.#places = placesIn(draft.files);
    const same = this.#places.find((place) => this.place && keyOf(place) === keyOf(this.place));
    const inFile = this.#places.find((place) => place.rows.file === file);
    this.place = (same?.rows.file === file ? same : inFile) ?? same ?? this.#places[0];
    this.#choice.replaceChildren(...this.#places.map((place) => new Option(keyOf(place), '', false, place === this.place)));
    this.#redraw();
  }

  /** With no key, as after a mistake, the last one serves. */
  learn(drawing: string, meanings: Record<string, Meaning> | null, things: Things): void {
    const isNew = drawing !== this.#key?.of;
    if (meanings) this.#key = { of: drawing, meanings };
    if (isNew) this.#easel.sheet.zoom();
    this.#things = things;
    this.#redraw();
    this.#fillBrushes();
    if (isNew || !this.#offered.has(nameOfBrush(this.#easel.brush))) this.#take(meanings?.['#'] ?? this.#offered.values().next().value);
  }

  #drawing(): Drawing | undefined {
    const { place } = this;
    const isKnown = place && !place.isForeign && keyOf(place) === this.#key?.of;
    return isKnown && this.#history && this.#key ? new Drawing(this.#history.draft.files, place, this.#key.meanings) : undefined;
  }

  #redraw(): void {
    const drawing = this.#drawing();
    this.#notice.hidden = !(this.#studio.hidden = !drawing);
    if (drawing) this.#brushes = this.#easel.show(drawing, this.#things);
    else if (!this.place) this.#notice.replaceChildren('This draft has no map or vault yet. Add one with New…, under the files.');
    else if (!this.place.isForeign) this.#notice.replaceChildren('This drawing opens once the game can read its terrain.');
    else this.#notice.replaceChildren(make('p', {}, 'This is in the format of another tool. The game reads it as it is.'), this.place.section === 'maps' ? button('Convert it, to paint it here', () => this.#convert()) : '');
  }

  #fillBrushes(): void {
    const [brushes, wanted] = [this.#brushes, this.#filter.value.toLowerCase()];
    if (!brushes) return;
    const offers = brushes.all();
    this.#offered = new Map(offers.map(({ brush }) => [nameOfBrush(brush), brush]));
    const shown = offers.filter(({ brush }) => brushes.labelOf(brush).toLowerCase().includes(wanted));
    this.#brushList.fill(shown.map(({ brush, group }) => ({ key: nameOfBrush(brush), label: brushes.labelOf(brush), group, picture: pictureOf(brushes.looksOf(brush)) })));
  }

  /** Whoever takes a brush means to paint with it. */
  #take(brush: Brush | undefined): void {
    if (!brush) return;
    this.#brushList.mark(nameOfBrush((this.#easel.brush = brush)));
    if (['pick', 'play'].includes(this.#easel.tool)) this.#toolList.mark((this.#easel.tool = 'brush'));
  }

  #edit(change: (drawing: Drawing) => void): void {
    const drawing = this.#drawing();
    if (!drawing || !this.#key) return;
    change(drawing);
    this.#key.meanings = Object.fromEntries(drawing.key);
    this.#history?.apply(drawing.changes);
  }

  async #resize(): Promise<void> {
    const drawing = this.#drawing();
    if (!drawing) return;
    const field = (value: number) => make('input', { type: 'number', required: true, min: '3', max: String(LONGEST_SIDE[drawing.place.section]), value: String(value) });
    const [width, height] = [field(drawing.size.x), field(drawing.size.y)];
    const body = [make('label', {}, 'Width', width), make('label', {}, 'Height', height), 'The right and bottom edges move.'];
    if (!(await ask({ title: 'Resize', body, action: 'Resize' }))) return;
    this.#edit((edited) => {
      edited.resize({ x: width.valueAsNumber, y: height.valueAsNumber });
    });
  }

  async #convert(): Promise<void> {
    const [{ place }, history] = [this, this.#history];
    if (!place || !history) return;
    const { files } = history.draft;
    const [{ key }, map] = await Promise.all([this.tools.call('inspect', asBytes(files), keyOf(place)), this.tools.call('map', place.id)]);
    if (!key || !map) this.#status.textContent = 'It can be converted once the errors are mended.';
    else if (files === history.draft.files) history.apply(converted(files, place, key, map));
  }
}
