// What goes out: a zip, a link, or the game as one page.

import { download } from '../../src/files/download';
import { LONGEST_LINK, packLink, zipOf } from '../../src/files/pack-link';
import { make } from '../dom';
import { gamePage, sources } from '../packed';
import type { Tools } from '../tools/client';
import { ask, tell } from '../widgets';
import { titleOf } from './draft';
import { asBytes } from './files';
import type { Files } from './files';

const address = () => location.href.replace(/[?#].*/, '');
const isOnline = () => location.protocol.startsWith('http');

function fileNameFor(files: Files): string {
  return titleOf(files).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'game';
}

/** With the schemas that `wickdelve new` gives a pack, for editors outside the workshop. */
export function downloadZip(files: Files): void {
  const schemas = Object.entries(sources().schemas).map(([name, text]) => [`.schemas/${name}`, text] as const);
  const folder = fileNameFor(files);
  const inFolder = asBytes(new Map([...files, ...schemas])).map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));
  download(`${folder}.zip`, zipOf(inFolder));
}

export async function shareLink(files: Files): Promise<void> {
  const link = packLink(address(), asBytes(files));
  const length = `${link.length.toLocaleString('en')} characters`;
  if (link.length > LONGEST_LINK) {
    const limit = LONGEST_LINK.toLocaleString('en');
    tell('This pack is too long for a link', `It would take ${length}, and the limit is ${limit}. Download the zip, or export the game.`);
    return;
  }
  const field = make('input', { readOnly: true, value: link, ariaLabel: 'Link' });
  const copied = make('p', { role: 'status' }, 'Copy this link.');
  tell(
    'Share a link',
    copied,
    make('label', {}, field),
    `It holds the whole pack as it is now, in ${length}. Whoever opens it gets a draft of their own.` +
      (isOnline() ? '' : ' This workshop is a file on your computer, so the link works only here.'),
  );
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    copied.textContent = 'This link is now on your clipboard.';
  } catch {
    // The browser has refused the clipboard, and the link is there to copy by hand.
  }
}

function refuseExport(): void {
  tell('Nothing was exported', 'The game has errors. They are listed under the editor.');
}

export async function exportGame(files: Files, tools: Tools): Promise<void> {
  const inspection = await tools.call('inspect', asBytes(files), '').catch(() => undefined);
  if (!inspection?.ok) {
    refuseExport();
    return;
  }
  const remix = make('input', { type: 'checkbox', checked: true });
  const name = `${fileNameFor(files)}.html`;
  const body = [
    `${name} will hold the whole game. It plays from a disk or any static host, and needs nothing else. For itch.io, rename it index.html.`,
    make('label', {}, remix, 'Offer "Remix" on its title screen, so that players can open its files in the workshop'),
  ];
  if (!(await ask({ title: 'Export the game', body, action: 'Export' }))) return;
  // A page must not tell where its maker keeps things.
  const workshop = remix.checked ? (isOnline() ? address() : '') : undefined;
  const page = await tools.call('exportPage', asBytes(files), gamePage(), workshop);
  if (page) download(name, page);
  else refuseExport();
}
