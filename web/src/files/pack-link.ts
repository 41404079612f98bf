// A pack as a zip, and as a link to the workshop. The fragment holds the same zip, and never reaches a server.

import { zipSync } from 'fflate';
import { toBase64Url } from '../bytes';
import type { Bytes, NamedBytes } from '../protocol';

export const PACK_FRAGMENT = '#pack=';
/** Every browser opens a link of this length, and most chat and mail programs pass it on. */
export const LONGEST_LINK = 32_000;

export function zipOf(files: NamedBytes[]): Bytes {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 9 });
}

/** It may be longer than `LONGEST_LINK`. */
export function packLink(workshop: string, files: NamedBytes[]): string {
  return workshop + PACK_FRAGMENT + toBase64Url(zipOf(files));
}
