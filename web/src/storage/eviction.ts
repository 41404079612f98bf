// Browsers delete a site's storage unasked. This asks them not to, and where that needs the player's consent
// or cannot be had, tells the player once. docs/browser.md has what each browser does.

import { showBanner } from '../banner';
import type { Offer } from '../banner';

/** About a minute of play. */
const SAVES_WORTH_KEEPING = 40;

// No feature shows what a browser will do with storage. Every browser on an iPhone is WebKit.
// eslint-disable-next-line @typescript-eslint/no-deprecated
const isWebKit = navigator.vendor.startsWith('Apple');
const isFirefox = navigator.userAgent.includes('Firefox/');

function isInAnotherSite(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Firefox puts the question to the player. The others decide in silence. Plain HTTP has no way to ask. */
async function askToKeep(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist();
}

export class EvictionGuard {
  #saves = 0;
  #exportOffer: Offer;

  /** `name` is the database's. */
  constructor(
    private readonly name: string,
    exportRun: () => void,
  ) {
    this.#exportOffer = { label: 'Export the run', accept: exportRun };
  }

  runSaved(): void {
    this.#saves++;
    // Storage that is blocked has no need of advice: the game reports it.
    if (this.#saves === 1) this.#onFirstSave().catch(() => undefined);
    if (this.#saves === SAVES_WORTH_KEEPING && !isInAnotherSite()) this.#onMuchSaved().catch(() => undefined);
  }

  async #onFirstSave(): Promise<void> {
    if (isWebKit && isInAnotherSite()) {
      this.#sayOnce(
        'This browser forgets the saves of a game inside another site when it closes. ' +
          'Before you stop, export the run from the menu.',
        this.#exportOffer,
      );
    } else if (!isFirefox) {
      await askToKeep();
    }
  }

  async #onMuchSaved(): Promise<void> {
    if (isWebKit && !(await askToKeep())) {
      this.#sayOnce(
        'This browser may delete your saves after a week away. To be safe, export the run. ' +
          'Or install the game (Share, then Add to Home Screen or Dock) and import the run there.',
        this.#exportOffer,
      );
    } else if (isFirefox && (await navigator.permissions.query({ name: 'persistent-storage' })).state === 'prompt') {
      this.#sayOnce('Firefox may delete your saves when the disk is nearly full, unless you allow it to keep them.', {
        label: 'Keep my saves…',
        accept: () => void askToKeep().catch(() => false),
      });
    }
  }

  #sayOnce(text: string, offer: Offer): void {
    const key = `${this.name}/warned`;
    if (localStorage.getItem(key) !== null) return;
    showBanner(text, offer);
    localStorage.setItem(key, '');
  }
}
