// One whole winning run, as real key presses, through each front end to the victory screen.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeWith } from './support/field.mjs';
import { needsTerminal, openTerminal } from './support/terminal.mjs';
import { until } from './support/wait.mjs';
import { needsDisplay, openDisplay } from './support/window.mjs';
import { inBatches, typeInWindow, winningKeys } from './support/winning.mjs';
import { describeInBrowser } from './web/browser.mjs';

const { seed, hash, keys } = winningKeys();
const play = ['play', '--edition', '1', '--seed', seed, '--calling', 'warden'];

// On a busy machine a key may stay down long enough to repeat.
const settings = { repeatDelayMs: 0 };

// The keys go in faster than the game draws, so it has some catching up to do after the last.
const wholeRun = 600_000;

function assertIsTheRun(bytes) {
  assert.equal(BigInt(JSON.parse(bytes).log.at(-1).endHash), BigInt(`0x${hash}`));
}

async function assertIsInHistory(home) {
  const folder = join(home, 'replays');
  const name = await until(() => readdirSync(folder).find((each) => each.endsWith('.json')), 'the run to end', wholeRun);
  assertIsTheRun(readFileSync(join(folder, name)));
}

test('a run is won in the window', needsDisplay, async (t) => {
  t.diagnostic(`seed ${seed}, ${keys.length} keys`);
  const home = homeWith(settings);
  const window = await (await openDisplay(t, { size: [800, 480] })).open(t, play, { home });
  for (const batch of inBatches(keys, 500)) typeInWindow(window, batch);
  await assertIsInHistory(home);
  await window.titled(/You have won/);
});

test('a run is won in the terminal', needsTerminal, async (t) => {
  const home = homeWith(settings);
  const terminal = await openTerminal(t, [...play, '--ui', 'terminal'], { home });
  await terminal.shows(/Floor 1/);
  for (const batch of inBatches(keys, 500)) terminal.type(batch);
  await assertIsInHistory(home);
  await terminal.shows(/You have won/);
});

/** Runs in the page. */
async function storeSettings(text) {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open('wickdelve'));
  const files = database.transaction('files', 'readwrite').objectStore('files');
  await result(files.put(new TextEncoder().encode(text), 'settings.json'));
  await new Promise((done) => (files.transaction.oncomplete = done));
  database.close();
}

describeInBrowser('victory', (browser) => {
  test('a run is won in the page', async (t) => {
    const tab = await browser.open(t, `?edition=1&seed=${seed}`, { viewport: { width: 800, height: 480 } });
    await tab.page.evaluate(storeSettings, JSON.stringify(settings));
    await tab.reload();
    await tab.begin();
    const names = { '\r': 'Enter', F: 'Shift+KeyF', '>': 'Shift+Period' };
    await tab.press(...[...keys].map((key) => names[key] ?? key));
    await tab.shows(/You have won/);
    assertIsTheRun(await tab.downloaded(() => tab.choose('Export the run')));
  });
});
