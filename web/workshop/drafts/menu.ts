// The list of examples and drafts.

import { button, counted, make, row } from '../dom';
import { sources } from '../packed';
import type { Example } from '../packed';
import { ask, closeDialogs, tell } from '../widgets';
import { Draft, randomId, titleOf } from './draft';
import { draftFrom } from './store';
import type { DraftStore, StoredDraft } from './store';

/** A template gets an id of its own, since the games on one site keep their saves apart by it. */
export function draftOfExample({ files }: Example): Draft {
  const id = `"my-game-${randomId()}"`;
  return new Draft(new Map(Object.entries(files).map(([name, text]) => [name, text.replace('"my-game-id"', id)])));
}

export async function showDrafts(store: DraftStore, current: Draft, open: (draft: Draft) => void): Promise<void> {
  const card = (title: string, about: string, draft: () => Draft) => {
    const onclick = () => {
      closeDialogs();
      open(draft());
    };
    return make('button', { type: 'button', className: 'card grow', onclick }, make('b', {}, title), about);
  };
  const entry = (stored: StoredDraft) => {
    const title = titleOf(stored.files);
    const isOpen = stored.id === current.id;
    const about = `${counted(stored.files.size, 'file')}, changed ${new Date(stored.changedAt).toLocaleString()}`;
    const remove = button('Delete…', async () => {
      if (!(await ask({ title: `Delete ${title}?`, body: ['This cannot be undone.'], action: 'Delete' }))) return;
      await store.remove(stored.id);
      line.remove();
    });
    remove.ariaLabel = `Delete ${title}`;
    const line = isOpen ? row(card(title, `${about}. Open now`, () => current)) : row(card(title, about, () => draftFrom(stored)), remove);
    return line;
  };
  const drafts = (await store.list()).map(entry);
  const examples = sources().examples.map((example) => card(example.title, example.about, () => draftOfExample(example)));
  const section = (heading: string, cards: Node[]) => make('div', { className: 'cards' }, make('h3', {}, heading), ...cards);
  closeDialogs();
  tell('Examples and drafts', section('Start a new draft from', examples), ...(drafts.length > 0 ? [section('Your drafts', drafts)] : []));
}
