// Starts the game and joins it to the page: events become its input, and its frames are carried out.

import { decompress } from 'fzstd';
import { fromBase64Url } from './bytes';
import { Core } from './core';
import { BackButton } from './devices/back';
import { Display } from './devices/display';
import { TextField } from './devices/field';
import { listenToGamepads } from './devices/gamepad';
import { listenToKeys } from './devices/keyboard';
import { FONT_NAME } from './devices/painter';
import { listenToPointers } from './devices/pointer';
import { play } from './devices/sound';
import { nameGame, WordsPanel } from './devices/words';
import { elements, focusOn } from './elements';
import { exportedGame } from './exported';
import type { ExportedGame } from './exported';
import { download } from './files/download';
import { chooseFiles, listenForFiles } from './files/opening';
import { forgetReplay, hasReplay, launchFromAddress, plainAddress, shareLink } from './links';
import { messageOf, showNotice } from './notice';
import type { Answer, Bytes, Frame, Request } from './protocol';
import { PlayerFolder } from './storage/folder';

class Shell {
  #storage: PlayerFolder;
  #display: Display;
  #field: TextField;
  #words: WordsPanel;
  #back: BackButton;
  #alarm = 0;

  constructor(
    private readonly core: Core,
    private readonly exported: ExportedGame | undefined,
  ) {
    this.#display = new Display(core);
    this.#field = new TextField(core);
    this.#words = new WordsPanel(core, this.#field);
    this.#back = new BackButton(core);
    core.onFrame = (frame) => {
      this.#carryOut(frame);
    };
    core.onCrash = (cause) => {
      showNotice(`The game has stopped (${messageOf(cause)}). Your last save is safe: reload the page to continue.`);
      reportError(cause);
    };
    this.#storage = new PlayerFolder(exported?.name, () => {
      showNotice(
        "The browser has cleared this game's storage, with its history and settings. " +
          'A run that is open now will be saved again after your next turn. To keep a copy, export it from the menu.',
      );
    });
  }

  start(): void {
    const { core } = this;
    nameGame(document.title);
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
    if (!elements.notice.open) focusOn(elements.canvas);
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
    if (frame.game !== undefined && !this.exported?.isMap) nameGame(frame.game);
    this.#words.show(frame.words, frame.wantsText);
    if (frame.words) this.#back.show(frame.words);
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
      case 'forgetLink':
        forgetReplay();
        this.#back.noteAddress();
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
  const [core, font, launch, game] = await Promise.all([
    Core.load(decompress(fromBase64Url(elements.wasm.text)) as Bytes),
    new FontFace(FONT_NAME, fromBase64Url(elements.font.text)).load(),
    launchFromAddress(),
    exportedGame(),
  ]);
  document.fonts.add(font);
  if (game?.isMap) launch.roam = '';
  core.start(launch, game?.files ?? [], matchMedia('(prefers-reduced-motion: reduce)').matches);
  new Shell(core, game).start();
}

main().catch((cause: unknown) => {
  showNotice(`${document.title} could not start (${messageOf(cause)}). It needs a browser from 2023 or later.`);
  reportError(cause);
});
