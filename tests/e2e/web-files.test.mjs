// Maps and packs that are dropped on the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { needsSharedData, sharedData, tempFolder } from './support/program.mjs';
import { describeInBrowser } from './web/browser.mjs';
import { packFiles, packFolder } from './web/packs.mjs';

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
    const nested = () => tab.page.locator('p *, button *').count();
    const before = [await tags(), await nested()];
    await tab.drop(sharedData('awkward/markup.json'));
    await tab.shows(/You are .*<.*>/);
    assert.match(await tab.page.locator('#lines').textContent(), /<.*>/);
    assert.deepEqual([await tags(), await nested()], before);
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

function zipOf(files, rename = (name) => name) {
  const entries = Object.entries(files).map(([name, text]) => [rename(name), strToU8(text)]);
  return join(tempFolder({ 'mod.zip': zipSync(Object.fromEntries(entries)) }), 'mod.zip');
}

describeInBrowser('a pack', (browser) => {
  const clutter = { '.git/state.json': '{', 'cover.png': 'no picture', '__MACOSX/._pack.json': '\0' };
  const ways = {
    'its folder is dropped': (tab) => tab.drop(packFolder({}, clutter)),
    'the things in its folder are dropped': (tab, folder = packFolder()) =>
      tab.drop(join(folder, 'people'), join(folder, 'pack.json')),
    'a zip of its folder is dropped': (tab) => tab.drop(zipOf({ ...packFiles(), ...clutter }, (name) => `mod/${name}`)),
    'its folder is chosen': (tab) => tab.import('folder', packFolder({}, clutter)),
    "a zip with Windows' slashes is chosen": (tab) =>
      tab.import(
        'Choose files',
        zipOf(packFiles(), (name) => name.replace('/', '\\')),
      ),
  };
  for (const [way, bring] of Object.entries(ways)) {
    test(`is played when ${way}`, async (t) => {
      const tab = await browser.open(t);
      await bring(tab);
      await tab.says(/Moth/);
      assert.equal(await tab.page.title(), 'Moth');
      await tab.press('Enter');
      await tab.shows(/Mothcatcher/);
    });
  }

  test('that is broken, absent or vast is refused with the cause', async (t) => {
    const tab = await browser.open(t);
    await tab.drop(packFolder({ titel: 'Moth' }));
    await tab.says(/pack\.json:1:\d+: error: .*"titel"/);
    const cut = readFileSync(zipOf(packFiles())).subarray(0, 100);
    const vast = zipSync({ 'pack.json': new Uint8Array(65 << 20) }, { level: 1 });
    const folder = tempFolder({ 'cut.zip': cut, 'vast.zip': vast, 'pictures/cat.png': '' });
    const causes = { 'cut.zip': 'could not be unzipped', 'vast.zip': '64 MiB', pictures: 'pack.json in it' };
    for (const [name, cause] of Object.entries(causes)) {
      await tab.drop(join(folder, name));
      await tab.page.locator('#notice').getByText(cause).waitFor();
      await tab.press('Enter');
    }
  });
});
