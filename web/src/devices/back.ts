// The browser's Back button, and a phone's: it closes what is open, and leaves the site only when nothing is.
//
// Each open menu has an entry in the tab's history, added as it opens: Chromium's button skips entries that
// a page adds in answer to Back. An entry outlives a menu that is closed some other way, because removing one
// takes time, and would race with the next menu or a reload. Back passes over those that are left.

import type { Core } from '../core';
import type { Words } from '../protocol';

const BACK_BUTTON = 'back';
const MOST_ENTRIES = 6;

/** How many of this page's entries lie under the current one. Undefined if the page did not mark it. */
function depthInHistory(): number | undefined {
  return (history.state as { depth?: number } | null)?.depth;
}

function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

export class BackButton {
  /** The titles of the open menus, the top one last. */
  #menus: string[] = [];
  #depth = depthInHistory() ?? 0;
  #address = location.href;

  constructor(private readonly core: Core) {
    addEventListener('popstate', () => {
      this.#follow();
    });
    const dialogs = new MutationObserver(() => {
      this.#addEntries();
    });
    for (const dialog of document.querySelectorAll('dialog')) dialogs.observe(dialog, { attributeFilter: ['open'] });
  }

  show({ title, buttons }: Words): void {
    const canClose = buttons.some(({ id }) => id === BACK_BUTTON);
    const known = this.#menus.indexOf(title);
    this.#menus = canClose ? [...(known < 0 ? this.#menus : this.#menus.slice(0, known)), title] : [];
    this.#addEntries();
  }

  /** To be called when the page changes its own address. */
  noteAddress(): void {
    this.#address = location.href;
  }

  #addEntries(): void {
    // Someone who has only followed a link, to the callings or a replay, expects Back to take them back.
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    const wanted = Math.min(MOST_ENTRIES, this.#menus.length + (openDialog() ? 1 : 0));
    while (this.#depth < wanted) {
      history.replaceState({ depth: this.#depth }, '');
      history.pushState({ depth: ++this.#depth }, '');
    }
  }

  #follow(): void {
    const [before, depth] = [this.#depth, depthInHistory()];
    this.#depth = depth ?? 0;
    if (depth === undefined) this.noteAddress(); // a new fragment
    if (depth === undefined || depth >= before) return;
    // The older entry may still name a replay that has been closed since.
    if (location.href !== this.#address) history.replaceState({ depth }, '', this.#address);
    const dialog = openDialog();
    if (dialog) dialog.close();
    else if (this.#menus.pop() !== undefined) this.core.buttonPressed(BACK_BUTTON);
    else history.back();
  }
}
