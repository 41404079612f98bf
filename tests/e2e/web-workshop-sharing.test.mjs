// Keeping the workshop's drafts, and packs going out of it and coming in.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { root, run, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser, Tab } from './web/browser.mjs';
import { siteFolder } from './web/site.mjs';
import { Workshop } from './web/workshop.mjs';

const wide = { viewport: { width: 1600, height: 900 } };
const fixture = (name) => readFileSync(join(root, 'tests/fixtures/workshop', name), 'utf8');
const zipOf = (files) => Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]))));
const asUpload = (name, buffer) => ({ name, mimeType: 'application/zip', buffer });

async function retitle(workshop, from, to) {
  await workshop.change('pack.json', `"title": "${from}"`, `"title": "${to}"`);
  await workshop.reads('#saved', new RegExp(`^${to}: saved`));
}

describeInBrowser("the workshop's drafts", (browser) => {
  async function visit(t) {
    const visitor = await browser.visitor(t, wide);
    const address = `${visitor.site.url}workshop.html`;
    return { ...visitor, address, workshop: await Workshop.open(visitor.context, address) };
  }

  test('the title screen leads there, and a player who stays away never loads it', async (t) => {
    const { open } = await browser.visitor(t, wide);
    const tab = await open();
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.equal(await tab.page.evaluate(async () => Boolean(await caches.match('workshop.html'))), false);
    await tab.page.locator('#buttons button', { hasText: 'Workshop' }).dispatchEvent('click');
    await new Workshop(tab.page).reads('#verdict', /No problems/);
  });

  test('the click that gives the game the keyboard spends no turn', async (t) => {
    const { workshop } = await visit(t);
    await workshop.page.locator('.cm-content').focus();
    await workshop.page.locator('#game').click();
    await workshop.page.locator('#game.has-focus').waitFor();
    await workshop.play('x');
    await workshop.playsTurn(1);
  });

  test('works offline after one visit, and from file://', async (t) => {
    const { site, context, workshop, address } = await visit(t);
    await until(() => workshop.page.evaluate(async () => Boolean(await caches.match('workshop.html'))), 'it to be kept');
    site.isDown = true;
    await (await context.newCDPSession(workshop.page)).send('Network.clearBrowserCache');
    await Workshop.open(context, address);
    await retitle(await Workshop.open(context, pathToFileURL(join(siteFolder, 'workshop.html')).href), 'My Game', 'Local');
  });

  test('survive a reload, and a second tab follows the first', async (t) => {
    const { context, workshop, address } = await visit(t);
    await retitle(workshop, 'My Game', 'One');
    await workshop.page.reload();
    await workshop.reads('#saved', /^One: saved/);
    const second = await Workshop.open(context, address);
    await retitle(second, 'One', 'Two');
    await workshop.reads('.cm-content', /"title": "Two"/);
    assert.deepEqual(await workshop.draftTitles(), ['Two']);
  });

  test('are both kept if two tabs change one without hearing of each other', async (t) => {
    const { context, workshop, address } = await visit(t);
    await retitle(workshop, 'My Game', 'One');
    await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await retitle(await Workshop.open(context, address), 'One', 'Theirs');
    await workshop.change('pack.json', '"title": "One"', '"title": "Mine"');
    await workshop.reads('#saved', /^Mine: .*separate draft/);
    assert.deepEqual(await workshop.draftTitles(), ['Mine', 'Theirs']);
  });

  test('are said not to be saved when storage fails, and can still be downloaded', async (t) => {
    const { workshop } = await visit(t);
    await workshop.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await workshop.change('pack.json', '"title": "My Game"', '"title": "Unkept"');
    await workshop.reads('#saved', /NOT SAVED/);
    assert.match((await workshop.files())['pack.json'], /Unkept/);
  });

  test('of version 1 still open, as does a link of that time', async (t) => {
    const { workshop, address } = await visit(t);
    const draft = JSON.parse(fixture('draft-1.json'));
    await workshop.page.evaluate(async (kept) => {
      const opening = indexedDB.open('wickdelve-workshop');
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction('drafts', 'readwrite');
      writing.objectStore('drafts').put({ ...kept, files: new Map(Object.entries(kept.files)) }, kept.id);
      await new Promise((written) => (writing.oncomplete = written));
    }, draft);
    await workshop.page.reload();
    await workshop.plays();
    const files = await workshop.files();
    for (const [name, text] of Object.entries(draft.files)) assert.equal(files[name], text);

    await workshop.page.goto(address + fixture('first-game.link').trim());
    await until(async () => (await workshop.draftTitles()).length === 2, 'a second draft');
    assert.deepEqual(await workshop.files(), files);
  });

  test('go out as a zip that the program reads, and come back beside the draft that they came from', async (t) => {
    const { workshop } = await visit(t);
    await retitle(workshop, 'My Game', 'One');
    const files = await workshop.files();
    assert.match(run(['check', tempFolder(files)]).stdout, /0 errors, 0 warnings/);
    const [zip, link] = [await workshop.downloaded(() => workshop.click('Download zip')), await workshop.link()];
    await retitle(workshop, 'One', 'Two');
    await workshop.choose(asUpload('one.zip', zip));
    await workshop.reads('#saved', /^One: saved/);
    assert.deepEqual(await workshop.files(), files);
    await workshop.page.goto(link);
    await until(async () => (await workshop.draftTitles()).join() === 'One,One,Two', 'three drafts');
    assert.deepEqual(await workshop.files(), files);
  });

  test('take a map that is dropped on the editor or on the game', async (t) => {
    const { context, workshop } = await visit(t);
    const session = await context.newCDPSession(workshop.page);
    const files = [join(tempFolder({ 'start.csv': '#,#\n@,>\n' }), 'start.csv')];
    for (const [x, name] of [[500, /start-2\.csv/], [1300, /start-3\.csv/]]) {
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
      }
      await workshop.reads('#files', name);
    }
  });

  test('too long for a link are said to be', async (t) => {
    const { workshop } = await visit(t);
    await workshop.change('pack.json', 'A very small adventure.', randomBytes(30_000).toString('hex'));
    await workshop.click('Share a link');
    await workshop.reads('dialog', /too long for a link[^]*limit is 32,000/);
  });

  test('are refused an export at once while they have errors', async (t) => {
    const { workshop } = await visit(t);
    await workshop.change('pack.json', '"title": "My Game"', '"title": 5');
    await workshop.click('Export the game');
    await workshop.reads('dialog', /Nothing was exported/);
    assert.equal(await workshop.page.getByRole('checkbox').count(), 0);
  });

  test('are exported as a game that plays, and whose Remix leads back', async (t) => {
    const { site, context, workshop } = await visit(t);
    await retitle(workshop, 'My Game', 'Turnips');
    const exported = async (offersRemix) => {
      await workshop.click('Export the game');
      await workshop.page.getByRole('checkbox').setChecked(offersRemix);
      site.files.set('game.html', await workshop.downloaded(() => workshop.click('Export')));
      const tab = new Tab(await context.newPage());
      await tab.go(`${site.otherUrl}game.html?${offersRemix}`);
      await tab.shows(/Turnips/);
      return tab;
    };
    assert.doesNotMatch(await (await exported(false)).text(), /Remix|Workshop/);
    const tab = await exported(true);
    await tab.page.locator('#buttons button', { hasText: 'Remix' }).dispatchEvent('click');
    const remixed = new Workshop(tab.page);
    await remixed.reads('#saved', /^Turnips: saved/);
    assert.deepEqual(await remixed.files(), await workshop.files());
  });

  test("somebody else's text stays text", async (t) => {
    const { workshop, address } = await visit(t);
    const markup = '</script><img src=x id=injected onerror=document.title=1>';
    const files = JSON.parse(fixture('draft-1.json')).files;
    const manifest = files['pack.json'].replace('"Turnips"', JSON.stringify(markup)).replace('"The Burrow"', JSON.stringify(markup));
    const openWithMonster = (id) => {
      const more = JSON.stringify({ monsters: [{ id, name: markup, glyph: '<', health: 1 }] });
      return workshop.page.goto(`${address}#pack=${zipOf({ ...files, 'pack.json': manifest, 'more.json': more }).toString('base64url')}`);
    };
    await openWithMonster(markup);
    await workshop.reads('#saved', /^<\/script><img/);
    await workshop.reads('#problem-list', /<img/);
    assert.equal(await workshop.page.locator('#injected').count(), 0);
    await openWithMonster('odd');
    await workshop.reads('#verdict', /^(No problems|\d warning)/);
    for (const [tab, panel] of [['Paint', '#paint'], ['Figures', '#figures'], ['Floors', '#floors']]) {
      await workshop.click(tab, 'tab');
      await workshop.reads(panel, /<img/);
    }
    await workshop.draftTitles();
    assert.equal(await workshop.page.locator('img').and(workshop.page.locator('#injected')).count(), 0);
    await workshop.click('Export the game');
    assert.ok(!String(await workshop.downloaded(() => workshop.click('Export'))).includes('<img'));
  });

  test('a link or a zip that is damaged or past a limit is refused, and the draft stays', async (t) => {
    const { workshop, address } = await visit(t);
    await retitle(workshop, 'My Game', 'One');
    const link = await workshop.link();
    const refused = async (act, pattern) => {
      await act();
      await workshop.reads('dialog', pattern);
      await workshop.click('Close');
    };
    await refused(() => workshop.page.goto(link.slice(0, -40)), /damaged/);
    await refused(() => workshop.page.goto(`${address}#pack=${'A'.repeat(40_000)}`), /past the limit of 32000/);
    await refused(() => workshop.choose(asUpload('big.zip', zipOf({ 'pack.json': Buffer.alloc(65 << 20) }))), /more than 64 MiB/);
    await refused(() => workshop.choose(asUpload('odd.zip', zipOf({ 'pack.json': '{}', 'a:b.json': '{}' }))), /a:b\.json/);
    await refused(() => workshop.choose(asUpload('photo.png', Buffer.from('x'))), /photo\.png cannot be added/);
    assert.deepEqual(await workshop.draftTitles(), ['One']);
  });
});
