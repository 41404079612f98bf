// The game that an export has put in this page, if any. src/making/export_page.cpp writes these elements.

import { fromBase64Url, inflate } from './bytes';
import type { NamedBytes } from './protocol';

export interface ExportedGame {
  /** The same for every export of one game, since its players' saves are kept under it. */
  name: string;
  isMap: boolean;
  files: NamedBytes[];
  /** Set if it offers Remix: the address of the workshop that made it, or empty. */
  workshop: string | undefined;
}

export async function exportedGame(): Promise<ExportedGame | undefined> {
  const game = document.querySelector<HTMLMetaElement>('meta[name="wickdelve-game"]');
  if (!game) return undefined;
  const files = [...document.querySelectorAll<HTMLScriptElement>('script[data-file]')].map(async (script) => ({
    name: script.dataset.file ?? '',
    bytes: await inflate(fromBase64Url(script.text)),
  }));
  const { kind, workshop } = game.dataset;
  return { name: game.content, isMap: kind === 'map', files: await Promise.all(files), workshop };
}
