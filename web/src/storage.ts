// The player's folder, as an IndexedDB store from names to bytes. A transaction is all or nothing, and
// Web Locks keep two tabs off one run.

import { messageOf } from './notice';
import type { Answer, Bytes, StorageJob } from './protocol';

const DATABASE = 'wickdelve';
const VERSION = 1;
const FILES = 'files';

/** A locked file. Nobody else may change it, so its last known contents stay true. */
interface Held {
  release?: () => void;
  bytes?: Bytes;
}

function causeOf(failure: unknown): string {
  const name = failure instanceof Error ? failure.name : '';
  if (name === 'QuotaExceededError') return "the browser's storage is full";
  if (name === 'SecurityError') return "the browser's storage is blocked";
  return `the browser's storage failed (${messageOf(failure)})`;
}

export class PlayerStorage {
  /** The browser, or the player, has emptied the store under a running game. */
  onCleared: () => void = () => undefined;

  #database: Promise<IDBDatabase> | undefined;
  #hasAskedToKeep = false;
  #held = new Map<string, Held>();
  #allAnswered: Promise<unknown> = Promise.resolve();
  #locksSettled: Promise<unknown> = Promise.resolve();

  /**
   * Answers come in the order asked. Transactions are already ordered by the browser, so they start at once,
   * which lets them finish after the page has gone. Only locks wait, and are waited for.
   */
  perform(job: StorageJob, answer: (answer: Answer) => void): void {
    const isLocking = job.verb === 'lock' || job.verb === 'unlock';
    const outcome = (isLocking ? this.#allAnswered : this.#locksSettled)
      .then(() => this.#run(job))
      .catch((failure: unknown): Answer => ({ result: 'failed', bytes: causeOf(failure) }));
    if (isLocking) this.#locksSettled = outcome;
    this.#allAnswered = this.#allAnswered.then(() => outcome).then(answer);
  }

  async #run({ verb, name, bytes }: StorageJob): Promise<Answer> {
    switch (verb) {
      case 'read':
        return this.#read(name).then((found) => (found ? { result: 'done', bytes: found } : { result: 'missing' }));
      case 'list':
        return this.#list(name);
      case 'lock':
        return this.#lock(name);
      case 'unlock':
        this.#held.get(name)?.release?.();
        this.#held.delete(name);
        break;
      case 'remove':
        await this.#transact('readwrite', (files) => files.delete(name));
        this.#remember(name, undefined);
        break;
      case 'write':
        await this.#transact('readwrite', (files) => files.put(bytes, name));
        this.#remember(name, bytes);
        break;
      case 'rotate':
        await this.#rotate(name, bytes);
    }
    return { result: 'done' };
  }

  #remember(name: string, bytes: Bytes | undefined): void {
    const held = this.#held.get(name);
    if (held) held.bytes = bytes;
  }

  async #read(name: string): Promise<Bytes | undefined> {
    const bytes = (await this.#transact('readonly', (files) => files.get(name))) as Bytes | undefined;
    this.#remember(name, bytes);
    return bytes;
  }

  async #list(folder: string): Promise<Answer> {
    const prefix = folder.replace(/\/?$/, '/');
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const paths = (await this.#transact('readonly', (files) => files.getAllKeys(range))) as string[];
    return { result: 'done', bytes: paths.map((path) => `${path.slice(prefix.length)}\n`).join('') };
  }

  // A page that is closing cannot wait for a read, so the run being played is rotated from memory.
  async #rotate(name: string, bytes: Bytes): Promise<void> {
    const previous = this.#held.get(name)?.bytes ?? (await this.#read(name));
    await this.#transact('readwrite', (files) => {
      if (previous) files.put(previous, `${name}.previous`);
      return files.put(bytes, name);
    });
    this.#remember(name, bytes);
    // Asked only once there is a run to lose, since some browsers put the question to the player.
    if (this.#hasAskedToKeep || !('storage' in navigator)) return;
    this.#hasAskedToKeep = true;
    navigator.storage.persist().catch(() => false);
  }

  #lock(name: string): Promise<Answer> {
    // Browsers give no locks to a page that came by plain HTTP from another machine.
    if (!('locks' in navigator)) this.#held.set(name, {});
    if (this.#held.has(name)) return Promise.resolve({ result: 'done' });
    return new Promise((resolve, reject) => {
      const hold = (lock: Lock | null) => {
        resolve({ result: lock ? 'done' : 'locked' });
        return lock && new Promise<void>((release) => this.#held.set(name, { release }));
      };
      navigator.locks.request(`${DATABASE}/${name}`, { ifAvailable: true }, hold).catch(reject);
    });
  }

  async #transact(mode: IDBTransactionMode, ask: (files: IDBObjectStore) => IDBRequest): Promise<unknown> {
    const transaction = (await this.#open()).transaction(FILES, mode);
    try {
      const request = ask(transaction.objectStore(FILES));
      transaction.commit();
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => {
          resolve(request.result);
        };
        transaction.onabort = () => {
          reject(transaction.error ?? new Error('the write was abandoned'));
        };
      });
    } catch (failure) {
      if (!transaction.onabort) transaction.abort(); // `ask` threw, perhaps between two writes
      throw failure;
    }
  }

  #open(): Promise<IDBDatabase> {
    this.#database ??= new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(DATABASE, VERSION);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      request.onerror = () => {
        reject(request.error ?? new Error('it did not open'));
      };
      request.onsuccess = () => {
        request.result.onclose = request.result.onversionchange = () => {
          request.result.close();
          this.#database = undefined;
          this.onCleared();
        };
        resolve(request.result);
      };
    }).catch((failure: unknown) => {
      this.#database = undefined; // the player may yet allow it
      throw failure;
    });
    return this.#database;
  }
}
