// Joins the game to the page: events become its input, and its frames are carried out.

import { fromBase64Url } from './bytes';
import type { Core } from './core';
import { Display } from './devices/display';
import { TextField } from './devices/field';
import { listenToGamepads } from './devices/gamepad';
import { listenToKeys } from './devices/keyboard';
import { FONT_NAME } from './devices/painter';
import { listenToPointers } from './devices/pointer';
import { play } from './devices/sound';
import { WordsPanel } from './devices/words';
import { elements } from './elements';
import { download } from './files/download';
import { chooseFiles, listenForFiles } from './files/opening';
import { messageOf } from './failures';
import { showNotice } from './notice';
import type { Answer, Frame, Request } from './protocol';

/** The requests whose answer depends on where the game is running. */
export type OutsideRequest = Exclude<Request, { kind: 'download' | 'chooseFiles' | 'display' }>;

/** What is around the game: a page of its own, or the workshop. */
export interface Surroundings {
  perform(request: OutsideRequest, answer: (outcome: Answer) => void): void;
  notice(frame: Frame): void;
}

export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace(FONT_NAME, fromBase64Url(elements.font.text)).load());
}

export class Shell {
  #display: Display;
  #field: TextField;
  #words: WordsPanel;
  #alarm = 0;

  constructor(
    private readonly core: Core,
    private readonly surroundings: Surroundings,
  ) {
    this.#display = new Display(core);
    this.#field = new TextField(core);
    this.#words = new WordsPanel(core, this.#field);
    core.onFrame = (frame) => {
      this.#carryOut(frame);
    };
    core.onCrash = (cause) => {
      showNotice(`The game has stopped (${messageOf(cause)}). Your last save is safe: reload the page to continue.`);
      reportError(cause);
    };
  }

  start(): void {
    const { core } = this;
    listenToKeys(core, this.#field);
    listenToPointers(core, this.#display);
    listenToGamepads(core);
    listenForFiles(core);
    this.#display.start();
  }

  #carryOut(frame: Frame): void {
    clearTimeout(this.#alarm);
    if (frame.wakeAt !== undefined) {
      const wake = () => {
        this.core.signal('woken');
      };
      this.#alarm = setTimeout(wake, Math.ceil(frame.wakeAt - performance.now()));
    }
    this.#display.show(frame);
    this.surroundings.notice(frame);
    this.#words.show(frame.words, frame.wantsText);
    this.#field.setWanted(frame.wantsText, this.#display.isTouch);
    frame.sounds.forEach(play);
    // Some are answered at once, and the next frame must not overtake the rest of this one.
    for (const request of frame.requests) {
      queueMicrotask(() => {
        this.#perform(request);
      });
    }
  }

  #perform(request: Request): void {
    const answer = (outcome: Answer) => {
      if ('id' in request) this.core.stored(request.id, outcome);
    };
    switch (request.kind) {
      case 'download':
        answer(download(request.name, request.bytes));
        break;
      case 'chooseFiles':
        chooseFiles();
        break;
      case 'display':
        this.#display.configure(request.zoomPercent, request.fullscreen);
        break;
      default:
        this.surroundings.perform(request, answer);
    }
  }
}
