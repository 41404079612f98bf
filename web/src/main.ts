// Starts the game in a page of its own, with the browser's storage, address and Back button.

import { Core } from './core';
import { BackButton } from './devices/back';
import { nameGame } from './devices/words';
import { elements, focusOn } from './elements';
import { exportedGame } from './exported';
import type { ExportedGame } from './exported';
import { forgetReplay, hasReplay, launchFromAddress, plainAddress, shareLink } from './links';
import { unpack } from './module';
import { messageOf } from './failures';
import { copyAndShow, showNotice } from './notice';
import type { Answer, Frame } from './protocol';
import { openWorkshop } from './remix';
import { loadFont, Shell } from './shell';
import type { OutsideRequest, Surroundings } from './shell';
import { PlayerFolder } from './storage/folder';

class OwnPage implements Surroundings {
  #storage: PlayerFolder;
  #back: BackButton;

  constructor(
    core: Core,
    private readonly exported: ExportedGame | undefined,
  ) {
    this.#back = new BackButton(core);
    this.#storage = new PlayerFolder(exported?.name, () => {
      showNotice(
        "The browser has cleared this game's storage, with its history and settings. " +
          'A run that is open now will be saved again after your next turn. To keep a copy, export it from the menu.',
      );
    });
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
  }

  notice(frame: Frame): void {
    if (frame.game !== undefined && !this.exported?.isMap) nameGame(frame.game);
    if (frame.words) this.#back.show(frame.words);
  }

  perform(request: OutsideRequest, answer: (outcome: Answer) => void): void {
    switch (request.kind) {
      case 'storage':
        this.#storage.perform(request, answer);
        break;
      case 'shareLink':
        void shareLink(request.fragment).then(answer);
        break;
      case 'copyText':
        void copyAndShow(request.text, 'line');
        break;
      case 'forgetLink':
        forgetReplay();
        this.#back.noteAddress();
        break;
      case 'openWorkshop':
        openWorkshop(this.exported);
        break;
      case 'quit': // a page cannot close itself, so it goes to the title screen
        location.assign(plainAddress());
    }
  }
}

async function main(): Promise<void> {
  const [core, launch, game] = await Promise.all([
    unpack(elements.wasm.text).then((wasm) => Core.load(wasm)),
    launchFromAddress(),
    exportedGame(),
    loadFont(),
  ]);
  if (game?.isMap) launch.roam = '';
  if (game) launch.workshop = game.workshop === undefined ? 'none' : 'remix';
  core.start(launch, game?.files ?? [], matchMedia('(prefers-reduced-motion: reduce)').matches);
  const shell = new Shell(core, new OwnPage(core, game));
  nameGame(document.title);
  if (!elements.notice.open) focusOn(elements.canvas);
  shell.start();
}

main().catch((cause: unknown) => {
  showNotice(`${document.title} could not start (${messageOf(cause)}). It needs a browser from 2023 or later.`);
  reportError(cause);
});
