// The screen as text and real buttons: a panel for screen readers, and the touch bar.
// Whatever the game says goes into the page as text, never as markup.

import type { Core } from '../core';
import { elements, focusOn } from '../elements';
import type { TextField } from './field';
import { watchForStrayTaps } from './stray-taps';
import type { Button, Words } from '../protocol';

const NEWS_KEPT = 40;
const KEYBOARD_BUTTON: Button = { id: 'page:keyboard', label: 'Type…', onTouchBar: true };

function paragraph(text: string): HTMLElement {
  return Object.assign(document.createElement('p'), { textContent: text });
}

/** Without a tabindex, Safari gives a button the focus neither by Tab nor by a click. */
function newButton(id: string): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { type: 'button', value: id, tabIndex: 0 });
}

/** What Enter would do on the focused button: its page, and its label without the value or detail after it. */
function meaningOfFocus(): string | undefined {
  const focused = document.activeElement;
  if (focused?.parentElement !== elements.buttons) return undefined;
  return `${elements.title.textContent}\n${focused.textContent.replace(/[,.:] .*/, '')}`;
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Lines that have not changed are left alone, so that a screen reader keeps its place. */
function showLines(lines: string[]): void {
  const parent = elements.lines;
  lines.forEach((line, i) => {
    setText(parent.children[i] ?? parent.appendChild(paragraph('')), line);
  });
  while (parent.children.length > lines.length) parent.lastElementChild?.remove();
}

function announce(news: string[]): void {
  const log = elements.news;
  log.append(...news.map(paragraph));
  while (log.children.length > Math.max(NEWS_KEPT, news.length)) log.firstElementChild?.remove();
}

/** Buttons that remain are not moved, so that the focus stays on them. */
function showButtons(parent: HTMLElement, buttons: Button[]): void {
  const wanted = new Set(buttons.map(({ id }) => id));
  const kept = new Map<string, HTMLButtonElement>();
  for (const element of parent.querySelectorAll('button')) {
    if (wanted.has(element.value) && !kept.has(element.value)) kept.set(element.value, element);
    else element.remove();
  }
  buttons.forEach(({ id, label }, i) => {
    const element = kept.get(id) ?? newButton(id);
    kept.delete(id);
    setText(element, label);
    if (parent.children[i] !== element) parent.insertBefore(element, parent.children[i] ?? null);
  });
}

export function nameGame(game: string): void {
  if (document.title !== game) document.title = game;
  setText(elements.name, `${game} in words`);
  const hint = 'Press Shift+Tab for the game in words, with buttons and typed commands.';
  elements.canvas.setAttribute('aria-label', `${game}. ${hint}`);
}

export class WordsPanel {
  #buttons: Button[] = [];
  #wantsText = false;

  constructor(core: Core, field: TextField) {
    const { words, touchBar, command, canvas } = elements;
    const press = ({ target }: MouseEvent) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (target.value === KEYBOARD_BUTTON.id) field.showKeyboard();
      else core.buttonPressed(target.value);
    };
    elements.buttons.addEventListener('click', press);
    const isStray = watchForStrayTaps();
    touchBar.addEventListener('click', (event) => {
      if (!isStray(event)) press(event);
    });
    touchBar.addEventListener('mousedown', (event) => {
      event.preventDefault(); // a tap leaves the focus, and a phone's keyboard, where they are
    });
    // Not a form, which a sandboxed frame may not submit.
    command.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      const line = command.value;
      command.value = '';
      core.lineTyped(line);
    });
    elements.toMap.addEventListener('click', () => {
      focusOn(canvas);
    });
    words.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && !event.isComposing) focusOn(canvas);
    });
  }

  show(words: Words | undefined, wantsText: boolean): void {
    if (!words && wantsText === this.#wantsText) return;
    this.#wantsText = wantsText;
    if (words) this.#showPanel(words);
    const onBar = this.#buttons.filter((button) => button.onTouchBar);
    showButtons(elements.touchBar, wantsText ? [...onBar, KEYBOARD_BUTTON] : onBar);
  }

  #showPanel(words: Words): void {
    const hadFocus = elements.words.contains(document.activeElement);
    const meant = meaningOfFocus();
    this.#buttons = words.buttons;
    setText(elements.title, words.title || document.title);
    showLines(words.lines);
    announce(words.news);
    showButtons(elements.buttons, words.buttons);
    if (!hadFocus) return;
    // Its button has gone, or the id now belongs to another: `d` is a dart in the pack, and Drop on its card.
    if (meaningOfFocus() !== meant) elements.title.focus();
    elements.news.scrollTop = elements.news.scrollHeight;
  }
}
