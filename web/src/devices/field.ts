// Text for the game's fields. An unseen input has the focus only while one is open, so an input method
// never swallows the keys of play. Its changes are passed on as typing, which covers composition, pasting,
// and phone keyboards, whose key events say nothing.

import type { Core } from '../core';
import { elements, focusOn } from '../elements';

/** Always in the input, so that Backspace has something to erase and is noticed. */
const PADDING = ' ';
const COMPOSING_KEY = 'Process';

export class TextField {
  #isWanted = false;
  #isTouch = false;
  #passedOn = PADDING;

  constructor(private readonly core: Core) {
    const { field, stage, canvas } = elements;
    field.addEventListener('input', (event) => {
      this.#passOnChange();
      if (!(event as InputEvent).isComposing) this.#reset();
    });
    field.addEventListener('compositionend', () => {
      this.#passOnChange();
      this.#reset();
    });
    // A click must not take the focus from an open field.
    stage.addEventListener('mousedown', (event) => {
      event.preventDefault();
      if (document.activeElement !== field) focusOn(canvas);
    });
    // This follows the tap that opens a field, too. A phone shows its keyboard only during such an event.
    stage.addEventListener('touchend', () => {
      if (this.#isWanted && this.#isTouch) this.showKeyboard();
    });
  }

  get isOpen(): boolean {
    return this.#isWanted;
  }

  /** On a phone the focus waits for a tap, without which it would bring no keyboard. */
  setWanted(isWanted: boolean, isTouch: boolean): void {
    this.#isTouch = isTouch;
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    const { field, canvas, words, notice } = elements;
    if (!isWanted && document.activeElement === field) focusOn(canvas);
    field.hidden = !isWanted;
    if (isWanted && !isTouch && !notice.open && !words.contains(document.activeElement)) this.#focus();
  }

  /** A keyboard that was put away leaves the focus in the input, and returns only when the focus does. */
  showKeyboard(): void {
    elements.field.blur();
    this.#focus();
  }

  #focus(): void {
    if (document.activeElement === elements.field) return;
    focusOn(elements.field);
    this.#reset();
  }

  /** Whether this press will come back as a change of the input, and so is not a key to the game. */
  takes(event: KeyboardEvent, givesCharacter: boolean): boolean {
    if (!this.#isWanted) return false;
    const isText = givesCharacter || ['Backspace', 'Dead', 'Unidentified', COMPOSING_KEY].includes(event.key);
    if (isText) this.#focus();
    return isText || event.isComposing;
  }

  #passOnChange(): void {
    const before = Array.from(this.#passedOn);
    const after = Array.from(elements.field.value);
    this.#passedOn = elements.field.value;
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let erased = same; erased < before.length; erased++) {
      this.core.keyDown({ code: 'Backspace', character: 0, shift: false, control: false });
      this.core.keyUp('Backspace');
    }
    if (after.length > same) this.core.textTyped(after.slice(same).join(''));
  }

  #reset(): void {
    elements.field.value = this.#passedOn = PADDING;
    elements.field.setSelectionRange(PADDING.length, PADDING.length);
  }
}
