// Maps that are dropped on the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { needsSharedData, sharedData, tempFolder } from './support/program.mjs';
import { describeInBrowser } from './web/browser.mjs';

describeInBrowser('a dropped map', (browser) => {
  test('is roamed with the terrainTypes.json that came with it', async (t) => {
    const heather = { fg: 'violet', sameSquareInteraction: 'deep in', description: 'heather', isPassable: true };
    const folder = tempFolder({
      'terrainTypes.json': JSON.stringify({ h: heather }),
      'moor.json': JSON.stringify({ terrainRows: ['hhh', 'hhh', 'hhh'] }),
    });
    const tab = await browser.open(t);
    await tab.drop(join(folder, 'terrainTypes.json'), join(folder, 'moor.json'));
    await tab.shows(/You are deep in heather\./);
  });

  test('keeps markup as text', needsSharedData, async (t) => {
    const tab = await browser.open(t);
    const tags = () =>
      tab.page.evaluate(() => [...new Set([...document.querySelectorAll('*:not(p)')].map((e) => e.tagName))].sort());
    const before = await tags();
    await tab.drop(sharedData('awkward/markup.json'));
    await tab.shows(/You are .*<.*>/);
    assert.match(await tab.page.locator('#lines').textContent(), /<.*>/);
    assert.deepEqual(await tags(), before);
    assert.equal(await tab.page.locator('p *, button *').count(), 0);
  });

  test('may be a REXPaint file, and a broken or vast one is refused', needsSharedData, async (t) => {
    const xp = readFileSync(sharedData('rexpaint/wfc-demo2.xp'));
    const folder = tempFolder({
      'cut.xp': xp.subarray(0, 60),
      'vast.xp': gzipSync(Buffer.alloc(70 << 20), { level: 1 }),
    });
    const tab = await browser.open(t);
    await tab.drop(join(folder, 'cut.xp'));
    await tab.page.getByText('cut.xp is damaged').waitFor();
    await tab.press('Enter');
    await tab.drop(join(folder, 'vast.xp'));
    await tab.says(/vast\.xp.*64 MiB/);
    await tab.drop(sharedData('rexpaint/wfc-demo2.xp'));
    await tab.shows(/You are /);
    assert.equal((await tab.text()).match(/#/g).length, 86);
  });
});
