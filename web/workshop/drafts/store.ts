// Keeps drafts in the browser. Each change is written at once. If two tabs change one draft at the same moment,
// the later one's becomes a draft of its own, so that neither is lost.

import { createStore, del, get, update, values } from 'idb-keyval';
import { Draft, randomId } from './draft';
import type { Files } from './files';

export interface StoredDraft {
  version: 1;
  id: string;
  revision: number;
  changedAt: number;
  files: Files;
}

export type SaveState = 'saved' | 'forked' | 'failed';

const shelf = createStore('wickdelve-workshop', 'drafts');

export function draftFrom({ id, revision, files }: StoredDraft): Draft {
  return Object.assign(new Draft(files, id), { revision });
}

export class DraftStore {
  onSaved: (draft: Draft, state: SaveState) => void = () => undefined;
  onChangedElsewhere: (stored: StoredDraft) => void = () => undefined;
  #otherTabs = new BroadcastChannel('wickdelve-workshop');
  #unsaved = new Set<Draft>();
  #writing = new Set<Draft>();

  constructor() {
    this.#otherTabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
      const stored = await get<StoredDraft>(id, shelf);
      if (stored && ![...this.#unsaved].some((draft) => draft.id === id)) this.onChangedElsewhere(stored);
    };
    addEventListener('beforeunload', (event) => {
      if (this.#unsaved.size > 0) event.preventDefault();
    });
  }

  /** The one changed last comes first. None if storage is blocked, which the first save will say. */
  async list(): Promise<StoredDraft[]> {
    try {
      return (await values<StoredDraft>(shelf)).sort((a, b) => b.changedAt - a.changedAt);
    } catch {
      return [];
    }
  }

  remove(id: string): Promise<void> {
    return del(id, shelf);
  }

  async save(draft: Draft): Promise<void> {
    this.#unsaved.add(draft);
    if (this.#writing.has(draft)) return;
    this.#writing.add(draft);
    let state: SaveState = 'saved';
    try {
      for (let written: Files | undefined; written !== draft.files; ) {
        const { files } = draft;
        if (await this.#write(draft, files)) {
          written = files;
        } else {
          Object.assign(draft, { id: randomId(), revision: 0 });
          state = 'forked';
        }
      }
      this.#unsaved.delete(draft);
      this.#otherTabs.postMessage(draft.id);
    } catch {
      state = 'failed';
    }
    this.#writing.delete(draft);
    this.onSaved(draft, state);
  }

  /** False, with nothing changed, if another tab has written it since. */
  async #write(draft: Draft, files: Files): Promise<boolean> {
    const mine: StoredDraft = { version: 1, id: draft.id, revision: draft.revision + 1, changedAt: Date.now(), files };
    let kept = mine;
    await update<StoredDraft>(draft.id, (old) => (kept = old && old.revision !== draft.revision ? old : mine), shelf);
    if (kept === mine) draft.revision = mine.revision;
    return kept === mine;
  }
}
