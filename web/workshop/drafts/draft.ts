// The pack that is being made.

import { valueAt } from '../json-edits';
import { textOf } from './files';
import type { Contents, Files } from './files';

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function titleOf(files: Files): string {
  const title = valueAt(textOf(files, 'pack.json'), ['title']);
  return typeof title === 'string' && title.trim() ? title.slice(0, 80) : 'Untitled';
}

export class Draft {
  /** Of the stored copy that these files come from. It is 0 for an example that has not been changed. */
  revision = 0;
  onChange: () => void = () => undefined;

  constructor(
    public files: Files,
    public id = randomId(),
  ) {}

  /** Undefined contents delete a file. */
  change(changes: Iterable<readonly [string, Contents | undefined]>): void {
    const files = new Map(this.files);
    let hasChanged = false;
    for (const [name, contents] of changes) {
      hasChanged ||= files.get(name) !== contents;
      if (contents === undefined) files.delete(name);
      else files.set(name, contents);
    }
    if (!hasChanged) return;
    this.files = files;
    this.onChange();
  }
}
