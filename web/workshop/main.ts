// The workshop's page: which draft is open, keeping it, and the ways in and out.

import { messageOf } from '../src/failures';
import { PACK_FRAGMENT } from '../src/files/pack-link';
import { readChosen } from '../src/files/reading';
import type { NamedBytes } from '../src/protocol';
import { Bench } from './bench';
import { byId } from './dom';
import { Draft, titleOf } from './drafts/draft';
import { packAmong } from './drafts/files';
import { draftOfExample, showDrafts } from './drafts/menu';
import { freeName, packInLink, placesFor } from './drafts/opening';
import { downloadZip, exportGame, shareLink } from './drafts/publishing';
import { draftFrom, DraftStore } from './drafts/store';
import type { SaveState } from './drafts/store';
import { captureDrops } from './drops';
import { sources } from './packed';
import { tell } from './widgets';

const DRAFT_FRAGMENT = '#draft=';
const STATES: Record<SaveState | 'example', string> = {
  example: 'your first change makes it a draft of your own',
  saved: 'saved in this browser',
  forked: 'it was changed in another tab too, so this is now a separate draft',
  failed: "NOT SAVED: this browser's storage is full or blocked. Download the zip to keep your work",
};

const store = new DraftStore();
const bench = new Bench(new Draft(new Map()), takeIn);

function showState(state: keyof typeof STATES): void {
  const { files, id } = bench.draft;
  const words = `${titleOf(files)}: ${STATES[state]}`;
  if (byId('saved').textContent !== words) byId('saved').textContent = words;
  byId('saved').className = state === 'failed' ? 'error' : '';
  document.title = `${titleOf(files)} · Wickdelve workshop`;
  const fragment = state === 'example' ? '' : DRAFT_FRAGMENT + id;
  if (location.hash !== fragment) history.replaceState(null, '', location.href.replace(/#.*/, '') + fragment);
}

function open(draft: Draft): void {
  if (draft === bench.draft) return;
  draft.onChange = () => {
    void store.save(draft);
    bench.noteChange();
  };
  bench.open(draft);
  showState(draft.revision > 0 ? 'saved' : 'example');
}

/** Somebody's pack is always a new draft, so it never takes the place of one. */
async function openAsNew(draft: Draft): Promise<void> {
  open(draft);
  await store.save(draft);
}

async function takeIn(reading: Promise<NamedBytes[]>): Promise<void> {
  try {
    const opened = await reading;
    const pack = packAmong(opened);
    if (pack) {
      await openAsNew(new Draft(pack));
      return;
    }
    const added = placesFor(bench.draft.files, opened);
    const [first] = [...added.keys()].sort();
    if (first === undefined) throw new Error('There is no pack or map in that. A pack is a folder with a pack.json in it.');
    bench.draft.change(added);
    bench.openFile(first);
  } catch (cause) {
    tell('That cannot be opened', messageOf(cause));
  }
}

async function followAddress(): Promise<void> {
  const { hash } = location;
  if (hash.startsWith(PACK_FRAGMENT)) {
    try {
      await openAsNew(new Draft(await packInLink(hash)));
      return;
    } catch (cause) {
      tell('That link cannot be opened', messageOf(cause));
    }
  }
  const drafts = await store.list();
  const stored = drafts.find(({ id }) => hash === DRAFT_FRAGMENT + id) ?? drafts[0];
  const [first] = sources().examples;
  if (stored) open(draftFrom(stored));
  else if (first) open(draftOfExample(first));
}

function listen(): void {
  const chooser = byId('chooser') as HTMLInputElement;
  const actions: Record<string, () => unknown> = {
    drafts: () => showDrafts(store, bench.draft, open),
    open: () => {
      chooser.value = ''; // or choosing the same file again would be no change
      chooser.click();
    },
    zip: () => {
      downloadZip(bench.draft.files);
    },
    share: () => shareLink(bench.draft.files),
    export: () => exportGame(bench.draft.files, bench.tools),
    help: () => {
      tell('How the workshop works', (byId('help-text') as HTMLTemplateElement).content.cloneNode(true));
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  chooser.onchange = () => takeIn(readChosen([...(chooser.files ?? [])]));
  captureDrops(takeIn);
  addEventListener('paste', ({ clipboardData, target }) => {
    const cells = clipboardData?.getData('text/plain') ?? '';
    if (!bench.isPainting || target instanceof HTMLInputElement || !cells.includes('\t')) return;
    const name = freeName(bench.draft.files, 'maps/pasted.tsv');
    bench.draft.change([[name, cells.replace(/\r\n?/g, '\n')]]);
    bench.openFile(name);
  });
  addEventListener('keydown', (event) => {
    if (event.key === 's' && (event.ctrlKey || event.metaKey)) event.preventDefault(); // it is saved already
  });
  addEventListener('hashchange', () => void followAddress());
}

/** It fails from file://, where the workshop is offline already, and where storage is blocked. */
async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register('offline.js');
  if (!navigator.serviceWorker.controller) (await navigator.serviceWorker.ready).active?.postMessage('workshop');
}

store.onSaved = (draft, state) => {
  if (draft === bench.draft) showState(state);
};
store.onChangedElsewhere = ({ id, revision, files }) => {
  if (id !== bench.draft.id || revision <= bench.draft.revision) return;
  Object.assign(bench.draft, { revision, files });
  bench.noteChange();
  showState('saved');
};
listen();
void followAddress();
keepForOffline().catch(() => undefined);
