// Unzipping that notices damage. By itself, fflate tests no checksum and believes whatever sizes a zip declares.

import { unzipSync } from 'fflate';
import type { UnzipFileInfo } from 'fflate';
import type { Bytes } from '../protocol';

const END_MARK = 0x06054b50;
const ZIP64_LOCATOR_MARK = 0x07064b50;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  return ~bytes.reduce((crc, byte) => (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8), -1) >>> 0;
}

/** The checksum of each entry in the zip's directory, in order. */
function* checksumsOf(zip: Bytes): Generator<number, never> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = zip.length - 22;
  while (long(end) !== END_MARK) end--;
  let entry = long(long(end - 20) === ZIP64_LOCATOR_MARK ? long(end - 12) + 48 : end + 16);
  for (;;) {
    yield long(entry + 16);
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32); // its name, extra fields and comment
  }
}

/** The wanted files, by name. It throws if one of them is damaged or is there twice. */
export function unzip(zip: Bytes, isWanted: (file: UnzipFileInfo) => boolean): [name: string, bytes: Bytes][] {
  const checksums = checksumsOf(zip);
  const expected = new Map<string, number>();
  let packed = 0;
  const filter = (file: UnzipFileInfo) => {
    const checksum = checksums.next().value;
    if (!isWanted(file)) return false;
    // Entries that share their bytes would let a small zip cost any amount of work.
    if ((packed += file.size) > zip.length) throw new Error('Its files overlap.');
    if (expected.has(file.name)) throw new Error(`It has ${file.name} twice.`);
    expected.set(file.name, checksum);
    return true;
  };
  const files = Object.entries(unzipSync(zip, { filter })) as [string, Bytes][];
  if (files.some(([name, bytes]) => crc32(bytes) !== expected.get(name))) throw new Error('A checksum is wrong.');
  return files;
}
