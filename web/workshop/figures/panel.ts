// Gives a thing a figure: an icon from the whole set, or dots.

import { button, make, row } from '../dom';
import type { Draft } from '../drafts/draft';
import type { Thing } from '../tools/answers';
import { coalesced } from '../tools/calls';
import type { Tools } from '../tools/client';
import { List } from '../widgets';
import { figureOf, setFigure } from './art-entries';
import type { Figure } from './art-entries';
import { DotsPad } from './dots';
import { pictureOf } from './drawing';
import type { Things } from './drawing';

const ICONS_AT_A_TIME = 120;
const SIDES = [8, 12, 16, 24, 32];
const GROUPS: Thing['group'][] = ['monsters', 'items', 'callings', 'terrain', 'boons', 'statuses', 'families'];

const keyOf = ({ group, id }: Thing) => `${group} ${id}`;

export class FiguresPanel {
  #things: Thing[] = [];
  #filter = make('input', { type: 'search', placeholder: 'Find a thing', ariaLabel: 'Find a thing' });
  #list = new List('Things', () => {
    this.#choose();
  });
  #heading = row();
  #ways = new List('Kind of figure', () => {
    this.#showWay();
  }, { className: 'across' });
  #search = make('input', { type: 'search', placeholder: 'Search the icons', ariaLabel: 'Search the icons', className: 'grow' });
  #icons = new List('Icons. Enter chooses one', (icon) => {
    this.#set({ icon });
  }, { className: 'across icons', hidesLabels: true, waitsForEnter: true });
  #most = ICONS_AT_A_TIME;
  #found = make('span', { className: 'faint', role: 'status' });
  #more = button('More', () => {
    this.#most += ICONS_AT_A_TIME;
    this.#findIcons();
  });
  #findIcons = coalesced(() => this.#fillIcons());
  #side = make('select', {}, ...SIDES.map((side) => new Option(`${side} by ${side}`, String(side))));
  #pad = new DotsPad((dots) => {
    this.#set(dots.join('').includes('#') ? { dots } : undefined);
  });
  #iconWay: HTMLElement;
  #dotsWay: HTMLElement;

  constructor(
    parent: HTMLElement,
    private readonly tools: Tools,
    private readonly draft: () => Draft,
  ) {
    const credit = make('p', { className: 'faint' }, 'Icons by Lorc, Delapouite and others at ', make('a', { href: 'https://game-icons.net', target: '_blank' }, 'game-icons.net'), ', under CC BY 3.0. Your exported game gives this credit.');
    this.#iconWay = make('div', { className: 'chooser' }, row(this.#search, this.#found, this.#more), this.#icons.element, credit);
    this.#dotsWay = make('div', { className: 'chooser' }, make('label', {}, 'Size ', this.#side), this.#pad.canvas, this.#pad.status);
    this.#ways.fill([{ key: 'icon', label: 'An icon' }, { key: 'dots', label: 'Dots' }]);
    const plain = button('Use its glyph', () => {
      this.#set(undefined);
    });
    const side = make('div', { className: 'side' }, this.#filter, this.#list.element);
    const chooser = make('div', { className: 'chooser' }, this.#heading, row(this.#ways.element, plain), this.#iconWay, this.#dotsWay);
    parent.append(make('div', { className: 'easel grow' }, side, chooser));
    this.#side.value = '12';
    this.#side.onchange = () => {
      this.#pad.show(this.#pad.rows, Number(this.#side.value), this.#thing?.color ?? '#fff');
    };
    this.#filter.oninput = () => {
      this.#fillThings();
    };
    this.#search.oninput = () => {
      this.#most = ICONS_AT_A_TIME;
      this.#findIcons();
    };
  }

  get #thing(): Thing | undefined {
    return this.#things.find((thing) => keyOf(thing) === this.#list.chosen);
  }

  /** What the draft defines comes before what it inherits. */
  show({ all }: Things): void {
    const rank = ({ group, isInherited }: Thing) => GROUPS.indexOf(group) + (isInherited ? GROUPS.length : 0);
    this.#things = all.toSorted((a, b) => rank(a) - rank(b));
    this.#fillThings();
    const [first] = this.#things;
    if (!this.#thing && first) {
      this.#list.mark(keyOf(first));
      this.#choose();
    }
    this.#showThing();
  }

  #fillThings(): void {
    const wanted = this.#filter.value.toLowerCase();
    const shown = this.#things.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(wanted));
    this.#list.fill(
      shown.map((thing) => ({
        key: keyOf(thing),
        label: thing.name,
        group: thing.group + (thing.isInherited ? ' of the core game' : ''),
        picture: pictureOf([thing]),
      })),
    );
  }

  #choose(): void {
    const thing = this.#thing;
    if (!thing) return;
    const { dots, icon } = figureOf(this.draft().files, thing);
    const rows = Array.isArray(dots) ? dots.map(String) : [];
    const needed = Math.max(rows.length, ...rows.map(({ length }) => length));
    if (needed > 0) this.#side.value = String(SIDES.find((side) => side >= needed) ?? SIDES.at(-1));
    this.#pad.show(rows, Math.max(Number(this.#side.value), Math.min(needed, 64)), thing.color);
    this.#ways.mark(needed > 0 ? 'dots' : 'icon');
    this.#icons.mark(icon);
    this.#search.value = thing.name.split(' ').at(-1) ?? '';
    this.#showThing();
    this.#showWay();
  }

  #showThing(): void {
    const thing = this.#thing;
    const icon = thing && figureOf(this.draft().files, thing).icon;
    const note = make('span', { className: 'faint' }, typeof icon === 'string' ? icon : '');
    this.#heading.replaceChildren(...(thing ? [pictureOf([thing], 48), make('b', {}, thing.name), note] : []));
  }

  #showWay(): void {
    this.#dotsWay.hidden = !(this.#iconWay.hidden = this.#ways.chosen === 'dots');
    if (this.#dotsWay.hidden) this.#findIcons();
  }

  async #fillIcons(): Promise<void> {
    const matches = await this.tools.call('findIcons', this.#search.value, this.#most);
    const { found, total } = matches.total > 0 ? matches : await this.tools.call('findIcons', '', this.#most);
    const color = this.#thing?.color ?? '#fff';
    this.#icons.fill(found.map(([name, outline]) => ({ key: name, label: name, picture: pictureOf([{ glyph: '', color, outline }], 42) })));
    this.#found.textContent = `${matches.total > 0 ? '' : 'None has that name. '}${found.length} of ${total.toLocaleString('en')}`;
    this.#more.hidden = found.length === total;
  }

  #set(figure: Figure | undefined): void {
    if (this.#thing) setFigure(this.draft(), this.#thing, figure);
  }
}
