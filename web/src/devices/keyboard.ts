// Keys, by position and by character, and the labels that are printed on them.

import type { Core } from '../core';
import { elements } from '../elements';
import type { TextField } from './field';

/** Chromium's Keyboard API. */
export interface KeyboardApi {
  getLayoutMap(): Promise<Map<string, string>>;
  lock(codes: string[]): Promise<void>;
}

export const keyboardApi = (navigator as { keyboard?: KeyboardApi | null }).keyboard;

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock'];
const SCROLLING_KEY = /^(Arrow|Page|Home$|End$)/;

/** The code point of a key's value if it is one character, and not a name such as "Enter"; else 0. */
function characterOf(key: string): number {
  return /^.$/u.test(key) ? (key.codePointAt(0) ?? 0) : 0;
}

/** AltGr arrives as Control and Alt on Windows, and as Alt on a Mac, where it gives symbols such as `[`. */
function isThirdLevel(event: KeyboardEvent): boolean {
  return event.getModifierState('AltGraph') || (event.altKey && /^[!-/:-@[-`{-~]$/.test(event.key));
}

/** Shortcuts are never offered to the game, so that no binding can take one away. Shift+Tab leaves the canvas. */
function belongsToBrowser(event: KeyboardEvent): boolean {
  if (event.metaKey || MODIFIERS.includes(event.key)) return true;
  if (isThirdLevel(event)) return false;
  if (event.ctrlKey && !/^(Arrow|Numpad[1-9])/.test(event.code)) return true;
  return event.altKey || (event.shiftKey && event.code === 'Tab') || ['F5', 'F11', 'F12'].includes(event.code);
}

function isAimedAtPage({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('#words, #banner, dialog')) return true;
  return target instanceof HTMLButtonElement && ['Tab', 'Enter', 'Space'].includes(code);
}

/** Asks the browser for the layout where it will tell, and learns it from presses where it will not. */
function watchLabels(core: Core): (event: KeyboardEvent) => void {
  const labels = new Map<string, number>();
  const learn = (pairs: Iterable<[string, string]>) => {
    const news = [...pairs].filter(([code, key]) => characterOf(key) !== 0 && labels.get(code) !== characterOf(key));
    for (const [code, key] of news) labels.set(code, characterOf(key));
    if (news.length > 0) core.keyLabels(labels);
  };
  const ask = () => void keyboardApi?.getLayoutMap().then(learn, () => undefined);
  addEventListener('focus', ask);
  ask();
  return (event) => {
    const isPlain = !event.shiftKey && !isThirdLevel(event) && /^(?!Numpad|Space)./.test(event.code);
    if (isPlain) learn([[event.code, event.key.toLowerCase()]]);
  };
}

export function listenToKeys(core: Core, field: TextField): void {
  const learnLabel = watchLabels(core);
  const held = new Map<string, boolean>(); // whether the game used the press
  const letGo = () => {
    held.clear();
    core.signal('focus_lost');
  };

  addEventListener('keydown', (event) => {
    if (event.key === 'Meta') letGo(); // a Mac reports no releases while Command is down
    if (isAimedAtPage(event) || belongsToBrowser(event)) return;
    // Also when it means nothing just now. In a frame it would scroll the page around the game, and in
    // Firefox a character may start a search, which takes the keys that follow.
    const hasDefault = SCROLLING_KEY.test(event.key) || (characterOf(event.key) !== 0 && !field.isOpen);
    // And one Tab too many in a fight would take the focus out of the game.
    if ((hasDefault || event.key === 'Tab') && !event.isComposing) event.preventDefault();
    if (event.repeat && held.has(event.code)) {
      if (held.get(event.code)) event.preventDefault(); // the game repeats at its own rate
      return;
    }
    if (field.takes(event, characterOf(event.key) !== 0) || event.repeat) return;
    learnLabel(event);
    const control = event.ctrlKey && !isThirdLevel(event);
    const isUsed = core.keyDown({
      code: event.code,
      character: characterOf(event.key),
      shift: event.shiftKey,
      control,
    });
    held.set(event.code, isUsed);
    if (isUsed) event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    if (held.delete(event.code)) core.keyUp(event.code);
  });
  addEventListener('blur', letGo);
  elements.words.addEventListener('focusin', letGo);
}
