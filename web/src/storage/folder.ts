// The player's folder, as a database from names to bytes, with locks that keep two tabs off one run.

import { download } from '../files/download';
import { messageOf } from '../failures';
import type { Answer, Bytes, StorageJob } from '../protocol';
import { Database } from './database';
import { EvictionGuard } from './eviction';
import { Locks } from './locks';

const CAUSES: Partial<Record<string, string>> = {
  QuotaExceededError: "the browser's storage is full",
  SecurityError: "the browser's storage is blocked",
  VersionError: "the browser's storage now belongs to a newer version of the game",
};

function causeOf(failure: unknown): string {
  return CAUSES[failure instanceof Error ? failure.name : ''] ?? `the browser's storage failed (${messageOf(failure)})`;
}

export class PlayerFolder {
  #database: Database;
  #locks: Locks;
  #guard: EvictionGuard;
  #lastRun: Bytes | undefined;
  /** Each locked file, with its contents once they are known. Nobody else may change it, so they stay true. */
  #locked = new Map<string, Bytes | undefined>();
  #allAnswered: Promise<unknown> = Promise.resolve();
  #locksSettled: Promise<unknown> = Promise.resolve();

  /** `game` names an exported game, which shares nothing with another or with the site. */
  constructor(game: string | undefined, onCleared: () => void) {
    const name = game === undefined ? 'wickdelve' : `wickdelve:${encodeURIComponent(game)}`;
    this.#database = new Database(name);
    this.#database.onCleared = onCleared;
    this.#locks = new Locks(`${name}/`);
    this.#guard = new EvictionGuard(name, () => {
      if (this.#lastRun) download('run.json', this.#lastRun);
    });
  }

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
        return this.#read(name);
      case 'list':
        return this.#list(name);
      case 'lock':
        if (!(await this.#locks.take(name))) return { result: 'locked' };
        this.#locked.set(name, this.#locked.get(name));
        break;
      case 'unlock':
        this.#locked.delete(name);
        await this.#locks.release(name);
        break;
      case 'remove':
        await this.#database.transact('readwrite', (files) => files.delete(name));
        this.#remember(name, undefined);
        break;
      case 'write':
        await this.#database.transact('readwrite', (files) => files.put(bytes, name));
        this.#remember(name, bytes);
        break;
      case 'rotate':
        this.#lastRun = bytes;
        await this.#rotate(name, bytes);
        this.#remember(name, bytes);
        this.#guard.runSaved();
    }
    return { result: 'done' };
  }

  #remember(name: string, bytes: Bytes | undefined): void {
    if (this.#locked.has(name)) this.#locked.set(name, bytes);
  }

  async #read(name: string): Promise<Answer> {
    const bytes = (await this.#database.transact('readonly', (files) => files.get(name))) as Bytes | undefined;
    this.#remember(name, bytes);
    return bytes ? { result: 'done', bytes } : { result: 'missing' };
  }

  async #list(folder: string): Promise<Answer> {
    const prefix = folder.replace(/\/?$/, '/');
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const paths = (await this.#database.transact('readonly', (files) => files.getAllKeys(range))) as string[];
    return { result: 'done', bytes: paths.map((path) => `${path.slice(prefix.length)}\n`).join('') };
  }

  // One transaction, so that no later job comes between the read and the writes.
  // A page that is closing cannot wait for a read, so the run being played is rotated from memory.
  #rotate(name: string, bytes: Bytes): Promise<unknown> {
    const known = this.#locked.get(name);
    return this.#database.transact('readwrite', (files) => {
      const replace = (previous: unknown) => {
        if (previous) files.put(previous, `${name}.previous`);
        return files.put(bytes, name);
      };
      if (known) return replace(known);
      const reading = files.get(name);
      reading.onsuccess = () => replace(reading.result);
      return reading;
    });
  }
}
