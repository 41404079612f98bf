// Undo and redo for strokes, each of which may change several files.

import type { Draft } from '../drafts/draft';
import type { Contents } from '../drafts/files';

type Version = Map<string, Contents | undefined>;

const MOST_STEPS = 200;

export class History {
  #done: { before: Version; after: Version }[] = [];
  #undone: { before: Version; after: Version }[] = [];

  constructor(readonly draft: Draft) {}

  apply(after: Version): void {
    const before = new Map([...after.keys()].map((name) => [name, this.draft.files.get(name)]));
    if (this.#isNow(after)) return;
    this.#done = [...this.#done.slice(-MOST_STEPS), { before, after }];
    this.#undone = [];
    this.draft.change(after);
  }

  /** Each gives a sentence. A file that has been typed in since is never rolled back. */
  undo(): string {
    const step = this.#done.at(-1);
    if (!step) return 'There is nothing to undo.';
    if (!this.#isNow(step.after)) return 'The text has changed since that stroke. Undo in Text instead.';
    this.#undone.push(...this.#done.splice(-1));
    this.draft.change(step.before);
    return 'Undone.';
  }

  redo(): string {
    const step = this.#undone.at(-1);
    if (!step || !this.#isNow(step.before)) return 'There is nothing to redo.';
    this.#done.push(...this.#undone.splice(-1));
    this.draft.change(step.after);
    return 'Redone.';
  }

  #isNow(version: Version): boolean {
    return [...version].every(([name, contents]) => this.draft.files.get(name) === contents);
  }
}
