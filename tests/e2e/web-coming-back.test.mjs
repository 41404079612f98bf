// What the page has, and has not, after a reload or a sleep.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { run, tempFolder } from './support/program.mjs';
import { describeInBrowser } from './web/browser.mjs';
import { packFolder } from './web/packs.mjs';

function linkToRunOf(pack) {
  const path = join(tempFolder(), 'run.json');
  run(['bot', '--seed', '7', '--pack', pack], { input: `{"do":"wait"}\n${JSON.stringify({ do: 'save', path })}\n` });
  return `#replay=${gzipSync(readFileSync(path)).toString('base64url')}`;
}

describeInBrowser('coming back', (browser) => {
  test("a dropped pack's link opens, and a reload after taking over has the run and its log", async (t) => {
    const pack = packFolder();
    const { open } = await browser.visitor(t);
    const first = await open();
    await first.drop(pack);
    await first.says(/Moth/);
    await first.settled();

    const tab = await open(linkToRunOf(pack));
    await tab.says(/Replay/);
    await tab.press('t');
    await tab.shows(/You take over/);
    await tab.settled();
    assert.equal(new URL(tab.page.url()).hash, '');
    await tab.reload();
    await tab.choose('Continue');
    await tab.shows(/You take over[^]*You go on/);
  });

  test("the daily is today's after a sleep", async (t) => {
    const tab = await browser.open(t);
    await tab.page.evaluate(() => {
      Date.now = () => Date.UTC(2031, 4, 6, 12);
    });
    await tab.press('ArrowDown');
    await tab.shows(/2031-05-06/);
  });
});
