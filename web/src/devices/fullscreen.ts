// Keeps the Fullscreen setting and the browser in step, whichever of them changes.

import type { Core } from '../core';
import { showBanner } from '../banner';
import { keyboardApi } from './keyboard';

export class Fullscreen {
  /** What the game's setting says. */
  #isSet = false;

  constructor(private readonly core: Core) {
    document.addEventListener('fullscreenchange', () => {
      this.#followBrowser();
    });
  }

  set(isOn: boolean): void {
    if (isOn === this.#isSet) return;
    this.#isSet = isOn;
    if (isOn && !document.fullscreenEnabled) showBanner('This browser does not allow fullscreen here.');
    // Refused unless the player has just pressed something, so a reload turns the setting off.
    this.#ask(isOn).catch(() => {
      this.#followBrowser();
    });
  }

  async #ask(isOn: boolean): Promise<void> {
    if (!isOn) return document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    await keyboardApi?.lock(['Escape']); // it opens the menu; holding it still leaves
  }

  #followBrowser(): void {
    const isOn = Boolean(document.fullscreenElement); // undefined on an iPhone
    if (isOn === this.#isSet) return;
    this.#isSet = isOn;
    this.core.buttonPressed('fullscreen');
  }
}
