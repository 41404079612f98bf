// Starts the game and joins it to the page: events become its input, and its frames are carried out.

import { fromBase64Url, gunzip } from './bytes';
import { Core } from './core';
import { Display } from './display';
import { elements } from './elements';
import { TextField } from './field';
import { chooseFiles, download, listenForFiles } from './files';
import { listenToGamepads } from './gamepad';
import { listenToKeys } from './keyboard';
import { hasReplay, launchFromAddress, plainAddress, shareLink } from './links';
import { messageOf, showNotice } from './notice';
import { FONT_NAME } from './painter';
import { listenToPointers } from './pointer';
import type { Answer, Frame, Request } from './protocol';
import { play } from './sound';
import { PlayerStorage } from './storage';
import { WordsPanel } from './words';

class Shell {
  #storage = new PlayerStorage();
  #display: Display;
  #field: TextField;
  #words: WordsPanel;
  #alarm = 0;

  constructor(private readonly core: Core) {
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
    this.#storage.onCleared = () => {
      showNotice(
        "The browser has cleared this game's storage, with its history and settings. " +
          'A run that is open now will be saved again after your next turn. To keep a copy, export it from the menu.',
      );
    };
  }

  start(): void {
    const { core } = this;
    listenToKeys(core, this.#field);
    listenToPointers(core, this.#display);
    listenToGamepads(core);
    listenForFiles(core);
    // A phone may end a hidden page with no further event, and some browsers close one without hiding it.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) core.signal('hidden');
    });
    addEventListener('pagehide', () => {
      core.signal('hidden');
    });
    addEventListener('hashchange', () => {
      if (hasReplay()) location.reload();
    });
    if (!elements.notice.open) elements.canvas.focus();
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
    if (frame.screen) this.#display.show(frame.screen);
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
      case 'storage':
        this.#storage.perform(request, answer);
        break;
      case 'download':
        answer(download(request.name, request.bytes));
        break;
      case 'chooseFiles':
        chooseFiles();
        break;
      case 'shareLink':
        void shareLink(request.fragment).then(answer);
        break;
      case 'display':
        this.#display.configure(request.zoomPercent, request.fullscreen);
        break;
      case 'quit': // a page cannot close itself, so it goes to the title screen
        location.assign(plainAddress());
    }
  }
}

async function main(): Promise<void> {
  const [core, font, launch] = await Promise.all([
    gunzip(fromBase64Url(elements.wasm.text)).then((wasm) => Core.load(wasm)),
    new FontFace(FONT_NAME, fromBase64Url(elements.font.text)).load(),
    launchFromAddress(),
  ]);
  document.fonts.add(font);
  core.start(launch, matchMedia('(prefers-reduced-motion: reduce)').matches);
  new Shell(core).start();
  // Refused from file://, where the game is offline already, and where storage is blocked.
  if ('serviceWorker' in navigator) await navigator.serviceWorker.register('offline.js').catch(() => undefined);
}

main().catch((cause: unknown) => {
  showNotice(`Wickdelve could not start (${messageOf(cause)}). It needs a browser from 2023 or later.`);
  reportError(cause);
});
