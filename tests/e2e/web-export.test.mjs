// `wickdelve export`, and the pages that it writes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { needsSharedData, program, run, sharedData, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser, Tab } from './web/browser.mjs';
import { packFolder } from './web/packs.mjs';

function exported(source, options) {
  const path = join(tempFolder(), 'game.html');
  const { status, stderr } = run(['export', source, '-o', path], options);
  assert.equal(status, 0, stderr);
  return { html: readFileSync(path, 'utf8'), url: pathToFileURL(path).href, stderr };
}

test("a page has the licences, and nothing of the site's or of its maker's machine", () => {
  const folder = packFolder({}, { 'NOTES.txt': 'private' });
  const { html, stderr } = exported(folder);
  assert.equal(stderr, '');
  assert.match(html, /The Wickdelve authors[^]*SIL OPEN FONT LICENSE/i);
  assert.doesNotMatch(html, /serviceWorker|rel="manifest"|<title>Wickdelve|NOTES/);
  assert.deepEqual(html.match(/(href|src)="[^"]*"/g), ['href="data:,"']);
  assert.ok(!html.includes(dirname(folder)));
  assert.equal(exported('.', { cwd: folder }).html, html);
  assert.equal(exported(join(folder, 'pack.json')).html, html);
});

test('a pack with no id is exported with a warning about its saves', () => {
  assert.match(exported(packFolder({ id: undefined })).stderr, /no "id".*"mod"/);
});

test('a broken pack is reported, and the last export is left as it was', () => {
  const cwd = tempFolder({ 'game.html': 'before' });
  const { status, stderr } = run(['export', packFolder({ titel: 'Moth' }), '-o', 'game.html'], { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /pack\.json:1:\d+: error: .*"titel"/);
  assert.equal(readFileSync(join(cwd, 'game.html'), 'utf8'), 'before');
});

test('the page is not written over a map or a folder', () => {
  const cwd = tempFolder({ 'yard.txt': '...\n.@.\n', 'site/note': '' });
  assert.match(run(['export', 'yard.txt', '-o', 'yard.txt'], { cwd }).stderr, /such as game\.html/);
  symlinkSync('yard.txt', join(cwd, 'link.html'));
  assert.match(run(['export', 'yard.txt', '-o', 'link.html'], { cwd }).stderr, /one of this command's inputs/);
  assert.equal(readFileSync(join(cwd, 'yard.txt'), 'utf8'), '...\n.@.\n');
  assert.match(run(['export', 'yard.txt', '-o', 'site'], { cwd }).stderr, /site cannot be written: is a directory/);
});

test('without the page, export exits 1 and says how to get it', () => {
  const cwd = tempFolder({ 'alone/bin/note': '' });
  copyFileSync(program, join(cwd, 'alone/bin/wickdelve'));
  const { status, stderr } = spawnSync('alone/bin/wickdelve', ['export', 'tallow', '-o', 'game.html'], { cwd });
  assert.equal(status, 1);
  assert.match(stderr.toString(), /make web/);
  assert.ok(!existsSync(join(cwd, 'game.html')));
});

const tagsOf = (tab) => tab.page.evaluate(() => [...document.querySelectorAll('*:not(p, button)')].map((e) => e.tagName));

describeInBrowser('an exported game', (browser) => {
  test('plays and saves from file://, under its own title', async (t) => {
    const tab = await browser.open(t, `${exported(packFolder()).url}?seed=7`);
    assert.equal(await tab.page.title(), 'Moth');
    await tab.shows(/Mothcatcher/);
    await tab.begin();
    await tab.press('x', 'x');
    await tab.reload();
    await tab.choose('Continue');
    assert.equal(await tab.turn(), 2);
  });

  test("keeps a pack's text, and its files' names, as text", async (t) => {
    const title = `</title></script><!--site--> $& {{wasm}} &lt;"é`;
    const odd = { '"><img src=x><!--.json': '{}' };
    const { open } = await browser.visitor(t);
    const tab = await open(exported(packFolder({ title, tagline: `"><b>${title}` }, odd)).url);
    assert.equal(await tab.page.title(), title);
    assert.ok((await tab.text()).includes(`"><b>${title}`));
    const plain = await open(exported(packFolder({}, { 'plain.json': '{}' })).url);
    assert.deepEqual(await tagsOf(tab), await tagsOf(plain));
  });

  test('may be a map, in any format or by its id', needsSharedData, async (t) => {
    const tab = await browser.open(t, exported(sharedData('awkward/markup.json')).url);
    await tab.shows(/You are standing on <\/script><b>grass<\/b> \{0\} %s/);
    assert.equal(await tab.page.locator('b').count(), 0);
    await tab.go(exported(sharedData('valley/map.json')).url);
    await tab.shows(/You are standing on meadow\./);
    await tab.go(exported(sharedData('rexpaint/wfc-demo2.xp')).url);
    await tab.shows(/You are /);
    assert.equal((await tab.text()).match(/#/g).length, 86);
    await tab.go(exported('tallow').url);
    await tab.shows(/You are /);
  });

  test('shares no saves, locks or settings on one site, and keeps them when exported again', async (t) => {
    const { site, open } = await browser.visitor(t);
    site.files.set('moth.html', exported(packFolder()).html);
    site.files.set('twin.html', exported(packFolder({ id: 'twin' })).html);
    const columns = async (tab) => (await tab.rows())[0].length;
    const moth = await open('moth.html?seed=7');
    const before = await columns(moth);
    await moth.press('+');
    await until(async () => (await columns(moth)) < before, 'larger text');
    await moth.begin();
    await moth.press('x', 'x', 'x');
    await moth.idle();

    for (const other of ['twin.html', 'index.html']) {
      const tab = await open(`${other}?seed=7`);
      await tab.begin();
      await tab.idle();
      assert.deepEqual([await tab.turn(), await columns(tab)], [0, before]);
    }
    const { held } = await moth.page.evaluate(() => navigator.locks.query());
    const owners = held.map((lock) => lock.name.split('/')[0]);
    assert.deepEqual(owners.sort(), ['wickdelve', 'wickdelve:moth', 'wickdelve:twin']);

    site.files.set('moved.html', exported(packFolder({ title: 'Moth II', sneakMultiplier: 4 })).html);
    await moth.go(`${site.url}moved.html`);
    await moth.choose('Continue');
    await moth.choose('Go on');
    assert.equal(await moth.turn(), 3);
    assert.ok((await columns(moth)) < before);
  });

  for (const [sandbox, canSave] of [
    ['allow-scripts allow-same-origin', true],
    ['allow-scripts', false],
  ]) {
    test(`plays in another site's frame with ${sandbox}, and never scrolls that site`, async (t) => {
      const { site, context } = await browser.visitor(t);
      site.files.set('game.html', exported(packFolder()).html);
      const frame = `<iframe sandbox="${sandbox}" src="${site.otherUrl}game.html?seed=7" width=960 height=540></iframe>`;
      site.files.set('host.html', `<link rel=icon href=data:,><input>${frame}<div style="height: 500vh"></div>`);
      const host = await context.newPage();
      await host.goto(`${site.url}host.html`);
      const game = new Tab(host.frames()[1]);
      game.press = (...keys) => new Tab(host).press(...keys);
      await game.settled();
      await host.click('input');
      await game.page.click('canvas', { position: { x: 5, y: 5 } });
      await game.begin();
      await game.press('x', 'x');
      assert.equal(await game.turn(), 2);
      if (!canSave) await game.says(/storage is blocked/);

      await game.press('Shift+Tab', 'w', 'a', 'i', 't', 'Enter', 'Escape');
      await until(async () => (await game.turn()) === 3, 'the typed command');
      assert.equal(await game.page.locator('dialog[open]').count(), 0);
      await game.page.evaluate(() => {
        window.passedOn = [];
        addEventListener('keydown', (event) => event.defaultPrevented || window.passedOn.push(event.key));
      });
      const scrollingKeys = ['PageDown', 'End', 'ArrowDown', 'ArrowRight', 'Home', 'Space'];
      await game.press(...scrollingKeys);
      // A key that was down before the click repeats into the frame, and the game takes no notice of it.
      await host.click('input');
      await host.keyboard.down('ArrowLeft');
      await game.page.click('canvas', { position: { x: 5, y: 5 } });
      await host.keyboard.down('ArrowLeft');
      const passedOn = await game.page.evaluate(() => window.passedOn);
      assert.doesNotMatch(passedOn.join(), /Page|End|Arrow|Home| /);
      await host.mouse.wheel(0, 400);
      await game.idle();
      assert.equal(await host.evaluate(() => scrollY), 0);
    });
  }
});
