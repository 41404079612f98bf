// The way from the title screen to the workshop. An exported game takes its own files there.

import type { ExportedGame } from './exported';
import { download } from './files/download';
import { LONGEST_LINK, packLink, zipOf } from './files/pack-link';
import { showNotice } from './notice';

export function openWorkshop(game: ExportedGame | undefined): void {
  if (!game) {
    location.assign('workshop.html');
    return;
  }
  const workshop = game.workshop?.match(/^https?:[^#]*/)?.[0];
  const link = workshop && packLink(workshop, game.files);
  if (link && link.length <= LONGEST_LINK) {
    location.assign(link);
  } else {
    download('remix.zip', zipOf(game.files));
    showNotice("This game's files are now in your downloads, as remix.zip. Open that in Wickdelve's workshop.", workshop);
  }
}
