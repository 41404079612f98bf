// The script of the game's frame. The frame is sandboxed, so the game in it cannot reach drafts or players' saves.

import { Core } from '../../src/core';
import { elements, focusOn } from '../../src/elements';
import { messageOf } from '../../src/failures';
import { namesAndBytes, unpack } from '../../src/module';
import type { Answer, Bytes, StorageJob } from '../../src/protocol';
import { loadFont, Shell } from '../../src/shell';
import { captureDrops } from '../drops';
import type { News, Order, Position } from './messages';

/** The frame is small, and its maker needs no hints. */
const SETTINGS = { version: 1, zoom: 80, textSize: 80, showHints: false };
const stored = new Map<string, Bytes>([['settings.json', new TextEncoder().encode(JSON.stringify(SETTINGS))]]);

function tell(news: News): void {
  parent.postMessage(news, '*');
}

/** It lasts as long as the frame. */
function store({ verb, name, bytes }: StorageJob): Answer {
  if (verb === 'write' || verb === 'rotate') stored.set(name, bytes);
  if (verb === 'remove') stored.delete(name);
  if (verb === 'read') return { result: stored.has(name) ? 'done' : 'missing', bytes: stored.get(name) };
  if (verb !== 'list') return { result: 'done' };
  const folder = name.replace(/\/?$/, '/');
  const inside = [...stored.keys()].filter((path) => path.startsWith(folder));
  return { result: 'done', bytes: inside.map((path) => `${path.slice(folder.length)}\n`).join('') };
}

function shellFor(core: Core): Shell {
  let told = '';
  return new Shell(core, {
    perform(request, answer) {
      answer(request.kind === 'storage' ? store(request) : { result: 'failed', bytes: 'links cannot be made in the workshop' });
    },
    notice() {
      core.module.call('position');
      const position = core.module.takeText();
      if (position !== told) tell({ kind: 'position', ...(JSON.parse((told = position)) as Position) });
    },
  });
}

async function main(): Promise<void> {
  const [core] = await Promise.all([unpack(elements.wasm.text).then((wasm) => Core.load(wasm)), loadFont()]);
  let hasStarted = false;
  const load = (loads: boolean) => {
    if (!loads) return;
    if (hasStarted) {
      core.update('show_edit');
      return;
    }
    hasStarted = true;
    const launch = { seed: null, edition: null, winter: null, daily: false, roam: null, replay: null, workshop: 'none' } as const;
    core.start(launch, [], matchMedia('(prefers-reduced-motion: reduce)').matches);
    shellFor(core).start();
    core.update('restart', [1, -1]);
  };
  const obey = (order: Order) => {
    if (order.kind === 'load') {
      load(core.module.call('load_edit', [], namesAndBytes(order.files)) !== 0);
      tell({ kind: 'loaded' });
    } else if (order.kind === 'focus') focusOn(elements.canvas);
    else if (!hasStarted) return;
    else if (order.kind === 'restart') core.update('restart', [order.seed ?? 1, order.floor ?? -1]);
    else if (order.kind === 'playFrom') core.update('play_from', [order.section === 'vaults', order.x, order.y], [order.id]);
    else if (order.kind === 'rewind') core.update('rewind', [order.moment]);
    else core.filesDropped([{ name: "The bot's run", bytes: order.run }]);
  };
  addEventListener('message', ({ source, data }: MessageEvent<Order>) => {
    if (source === parent) obey(data);
  });
  addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) tell({ kind: 'leave' });
  });
  // What is dropped on the game is meant for the workshop around it.
  captureDrops((reading) => {
    reading.then(
      (files) => {
        tell({ kind: 'dropped', files });
      },
      (cause: unknown) => {
        tell({ kind: 'dropped', files: [], failure: messageOf(cause) });
      },
    );
  });
  for (const change of ['focus', 'blur']) {
    addEventListener(change, () => {
      tell({ kind: 'focus', hasFocus: change === 'focus' });
    });
  }
  tell({ kind: 'ready' });
}

void main();
