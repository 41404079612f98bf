// Tabs, lists and dialogs that the keyboard and a screen reader can use.

import { button, byId, make, row } from './dom';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Each tab of the list names its panel in `aria-controls`. */
export class Tabs {
  shown = '';
  #tabs: HTMLElement[];

  constructor(
    list: HTMLElement,
    private readonly onShow: (panel: string) => void = () => undefined,
  ) {
    this.#tabs = [...list.querySelectorAll('button')];
    this.#tabs.forEach((tab, index) => {
      tab.onclick = () => {
        this.show(panelOf(tab));
      };
      tab.onkeydown = ({ key }) => {
        const next = STEPS[key] && this.#tabs.at((index + STEPS[key]) % this.#tabs.length);
        if (!next) return;
        this.show(panelOf(next));
        next.focus();
      };
    });
  }

  show(panel: string): void {
    this.shown = panel;
    for (const tab of this.#tabs) {
      const isShown = panelOf(tab) === panel;
      tab.ariaSelected = String(isShown);
      tab.tabIndex = isShown ? 0 : -1;
      byId(panelOf(tab)).hidden = !isShown;
    }
    this.onShow(panel);
  }
}

function panelOf(tab: HTMLElement): string {
  return tab.getAttribute('aria-controls') ?? '';
}

export interface Choice {
  key: string;
  label: string;
  group?: string;
  picture?: HTMLElement;
  className?: string;
}

let lists = 0;

/** One stop for Tab. The arrows choose, unless it `waitsForEnter`. */
export class List {
  readonly element: HTMLElement;
  chosen: string | undefined;
  #options = new Map<string, HTMLElement>();
  #id = `list-${++lists}`;

  constructor(
    label: string,
    private readonly onChoose: (key: string) => void,
    private readonly look: { className?: string; hidesLabels?: boolean; waitsForEnter?: boolean } = {},
  ) {
    this.element = make('div', { role: 'listbox', ariaLabel: label, tabIndex: 0, className: look.className ?? '' });
    this.element.onkeydown = (event) => {
      const keys = [...this.#options.keys()];
      const at = keys.indexOf(this.chosen ?? '');
      const step = STEPS[event.key];
      const isEnter = event.key === 'Enter' || event.key === ' ';
      const next = step ? keys[at + step] : { Home: keys[0], End: keys.at(-1) }[event.key];
      if (step ?? next ?? isEnter) event.preventDefault();
      if (next !== undefined) this.mark(next);
      if (this.chosen !== undefined && (look.waitsForEnter ? isEnter : next !== undefined)) onChoose(this.chosen);
    };
  }

  fill(choices: Choice[]): void {
    this.#options.clear();
    const children = choices.flatMap(({ key, label, group, picture, className = '' }, index) => {
      const option = make('div', { role: 'option', id: `${this.#id}-${index}`, className, ariaSelected: 'false' }, picture);
      if (this.look.hidesLabels) option.title = option.ariaLabel = label;
      else option.append(label);
      option.onclick = () => {
        this.mark(key);
        this.onChoose(key);
      };
      this.#options.set(key, option);
      const opensGroup = group !== undefined && group !== choices[index - 1]?.group;
      return opensGroup ? [make('div', { className: 'group', ariaHidden: 'true' }, group), option] : [option];
    });
    this.element.replaceChildren(...children);
    this.element.hidden = choices.length === 0;
    this.#highlight();
  }

  /** Shows a choice as made, and does not act on it. */
  mark(key: string | undefined): void {
    this.#options.get(this.chosen ?? '')?.setAttribute('aria-selected', 'false');
    this.chosen = key;
    const option = this.#highlight();
    if (this.element.contains(document.activeElement)) option?.scrollIntoView({ block: 'nearest' });
  }

  #highlight(): HTMLElement | undefined {
    const option = this.#options.get(this.chosen ?? '');
    option?.setAttribute('aria-selected', 'true');
    if (option) this.element.setAttribute('aria-activedescendant', option.id);
    else this.element.removeAttribute('aria-activedescendant');
    return option;
  }
}

export interface Dialog {
  title: string;
  body: (Node | string)[];
  /** The label of the button that goes ahead. With none, the dialog only informs. */
  action?: string;
  /** What is wrong with the answers so far, or nothing. */
  objection?: () => string;
}

/** Whether the maker went ahead. */
export function ask({ title, body, action, objection }: Dialog): Promise<boolean> {
  const complaint = make('p', { className: 'error', role: 'alert' });
  const form = make('form', { method: 'dialog' }, make('h2', {}, title));
  const dialog = make('dialog', { ariaLabel: title }, form);
  const buttons = row(
    button(action ? 'Cancel' : 'Close', () => {
      dialog.close();
    }),
    action !== undefined && make('button', { className: 'chief', value: 'yes' }, action),
  );
  buttons.classList.add('buttons');
  form.append(...body.map((part) => (typeof part === 'string' ? make('p', {}, part) : part)), complaint, buttons);
  form.onsubmit = (event) => {
    complaint.textContent = objection?.() ?? '';
    if (complaint.textContent) event.preventDefault();
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    };
  });
}

export function tell(title: string, ...body: (Node | string)[]): void {
  void ask({ title, body });
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
