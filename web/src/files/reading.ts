// Files, folders and zips, as the named bytes that the game takes. A failure's message is for the player.

import type { UnzipFileInfo } from 'fflate';
import { bytesOf, gunzip, MOST_BYTES } from '../bytes';
import type { Bytes, NamedBytes } from '../protocol';
import { unzip } from './unzip';

/** Enough to give up quickly on a folder that is no pack, such as a home folder. */
const MOST_ENTRIES = 20_000;

/** What a pack can hold. Pictures and an editor's own folders are not worth reading. */
const PACK_FILE = /\.(json|txt|xp|csv|tsv|tm[xj]|ts[xj])$/i;
const HIDDEN = /(^|\/)(\.(?!\/)|__MACOSX(\/|$))/;

const isPackFile = (path: string) => PACK_FILE.test(path) && !HIDDEN.test(path);
const startsWith = (bytes: Bytes, ...magic: number[]) => magic.every((byte, i) => bytes[i] === byte);

/** One drop or choice. */
class FileCollector {
  readonly files: NamedBytes[] = [];
  #entries = 0;
  #size = 0;

  async addEntry(entry: FileSystemEntry, path: string): Promise<void> {
    this.#count();
    if (entry.isFile) {
      if (!PACK_FILE.test(path)) return;
      const file = new Promise<File>((resolve, reject) => {
        (entry as FileSystemFileEntry).file(resolve, reject);
      });
      await this.addFile(await file.catch(unreadable(path)), path);
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = () =>
      new Promise<FileSystemEntry[]>((resolve, reject) => {
        reader.readEntries(resolve, reject);
      }).catch(unreadable(path));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const inner of batch) if (!HIDDEN.test(inner.name)) await this.addEntry(inner, `${path}/${inner.name}`);
    }
  }

  async addFile(file: File, path: string): Promise<void> {
    const bytes = await bytesOf(file.slice(0, MOST_BYTES)).catch(unreadable(path));
    const isZip = startsWith(bytes, 0x50, 0x4b, 3, 4) || /\.zip$/i.test(path);
    await (isZip ? this.#addZip(path, bytes) : this.#add(path, bytes));
  }

  async #addZip(path: string, zip: Bytes): Promise<void> {
    let size = zip.length < MOST_BYTES ? 0 : MOST_BYTES;
    const filter = ({ name, originalSize }: UnzipFileInfo) =>
      ++this.#entries <= MOST_ENTRIES && isPackFile(name.replaceAll('\\', '/')) && (size += originalSize) < MOST_BYTES;
    let files: [string, Bytes][] = [];
    try {
      if (size === 0) files = unzip(zip, filter);
    } catch {
      throw new Error(`${path} could not be unzipped. Unzip it yourself, and drop the folder.`);
    }
    this.#count();
    if (size >= MOST_BYTES) throw new Error(`${path} holds more than 64 MiB, which is the limit.`);
    for (const [name, bytes] of files) {
      await this.#add(`${path.replace(/\.zip$/i, '')}/${name.replaceAll('\\', '/')}`, bytes);
    }
  }

  /** One file that is too large is left for the game to refuse by name. */
  async #add(name: string, bytes: Bytes): Promise<void> {
    if (startsWith(bytes, 0x1f, 0x8b) && bytes.length < MOST_BYTES) {
      bytes = await gunzip(bytes).catch(() => {
        throw new Error(`${name} is damaged: it could not be unzipped.`);
      });
    }
    this.#size += bytes.length;
    if (this.#size > MOST_BYTES) throw new Error('These files come to more than 64 MiB, which is the limit.');
    this.files.push({ name, bytes });
  }

  #count(): void {
    if (++this.#entries > MOST_ENTRIES) throw new Error(`That is over ${MOST_ENTRIES} files, which is the limit.`);
  }
}

function unreadable(path: string): () => never {
  return () => {
    throw new Error(`${path} could not be read.`);
  };
}

/** From a file input. In a chosen folder, each file's name begins with the folder's. */
export async function readChosen(files: File[]): Promise<NamedBytes[]> {
  const collector = new FileCollector();
  for (const file of files) {
    const path = file.webkitRelativePath;
    if (path === '' || isPackFile(path.slice(path.indexOf('/')))) await collector.addFile(file, path || file.name);
  }
  return collector.files;
}

/** Call it during the event: a browser empties the transfer afterwards. */
export async function readDropped(transfer: DataTransfer): Promise<NamedBytes[]> {
  const dropped = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const collector = new FileCollector();
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await collector.addEntry(entry, entry.name);
    else if (file) await collector.addFile(file, file.name);
  }
  return collector.files;
}
