// What comes in from outside: a pack in a link, a zip or a folder, or maps to add to the draft.

import { fromBase64Url } from '../../src/bytes';
import { LONGEST_LINK, PACK_FRAGMENT } from '../../src/files/pack-link';
import { readChosen } from '../../src/files/reading';
import type { NamedBytes } from '../../src/protocol';
import { contentsOf, isPlainPath, packAmong } from './files';
import type { Contents, Files } from './files';

/** A failure's message is for the maker. */
export async function packInLink(fragment: string): Promise<Files> {
  if (fragment.length > LONGEST_LINK) throw new Error(`This link is past the limit of ${LONGEST_LINK} characters.`);
  const damaged = new Error('The pack in this link is damaged. The link may have been cut short when it was copied.');
  let opened: NamedBytes[];
  try {
    opened = await readChosen([new File([fromBase64Url(fragment.slice(PACK_FRAGMENT.length))], 'The link.zip')]);
  } catch (cause) {
    throw cause instanceof Error && cause.message.endsWith('which is the limit.') ? cause : damaged;
  }
  const files = packAmong(opened);
  if (!files) throw damaged;
  return files;
}

/** "maps/yard.txt", or "maps/yard-2.txt" if a map in any format has that name. */
export function freeName(files: Files, path: string): string {
  const stemOf = (name: string) => name.replace(/\.[^./]*$/, '');
  const taken = new Set([...files.keys()].map((name) => stemOf(name).toLowerCase()));
  let stem = stemOf(path);
  for (let number = 2; taken.has(stem.toLowerCase()); number++) stem = `${stemOf(path)}-${number}`;
  return stem + path.slice(stemOf(path).length);
}

/** Where loose files go in a draft. None takes the place of a file that is there. */
export function placesFor(files: Files, opened: NamedBytes[]): Map<string, Contents> {
  const added = new Map<string, Contents>();
  for (const file of opened) {
    const name = file.name.replace(/.*\//, '');
    if (!/\.(json|txt|xp|csv|tsv|tm[xj]|ts[xj])$/i.test(name) || !isPlainPath(name)) {
      throw new Error(`${name} cannot be added. The workshop opens a pack as a zip or a folder, and adds .json, .txt, .csv, .tmx, .tmj and .xp files.`);
    }
    const contents = contentsOf(file);
    const isDrawn = !/\.json$/i.test(name) || (typeof contents === 'string' && /"(terrainRows|tiledversion)"/.test(contents));
    const isNamedByMaps = /\.ts[xj]$|^terrainTypes\.json$/i.test(name);
    const path = `${/\.ts[xj]$/i.test(name) ? 'tilesets/' : isDrawn || isNamedByMaps ? 'maps/' : ''}${name}`;
    if (isNamedByMaps && files.has(path) && files.get(path) !== contents) {
      throw new Error(`The draft has another ${path}. Delete or rename that one first.`);
    }
    added.set(isNamedByMaps ? path : freeName(new Map([...files, ...added]), path), contents);
  }
  return added;
}
