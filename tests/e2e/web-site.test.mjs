// The site as a thing to host: its size, where it runs from, offline play and updates.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until } from './support/wait.mjs';
import { describeInBrowser } from './web/browser.mjs';
import { gzippedSize, siteFiles, siteFolder } from './web/site.mjs';

test('the site, without the workshop, is at most 900 KB gzipped', (t) => {
  t.diagnostic(`${gzippedSize()} bytes`);
  assert.ok(gzippedSize() <= 900_000, `${gzippedSize()} bytes`);
});

test('the site carries the licences of its font, its module and its scripts', () => {
  const licenses = siteFiles().get('licenses.txt').toString();
  assert.match(licenses, /Adobe[^]*SIL OPEN FONT LICENSE/i);
  for (const part of ['fmt', 'musl', 'Emscripten', 'fflate', 'xz-decompress', 'Game Icons']) assert.ok(licenses.includes(`\n${part} (`), part);
});

const keptForOffline = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

describeInBrowser('the site', (browser) => {
  test('plays and saves from file://', async (t) => {
    const tab = await browser.open(t, `${pathToFileURL(join(siteFolder, 'index.html'))}?seed=7`);
    await tab.begin();
    await tab.press('x', 'x');
    await tab.reload();
    await tab.choose('Continue');
    assert.equal(await tab.turn(), 2);
  });

  test('has a manifest that Chromium accepts, with icons of the sizes that it states', async (t) => {
    const { page } = await browser.open(t);
    const { errors, data, url } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const manifest = JSON.parse(data);
    assert.equal(manifest.display, 'standalone');
    assert.equal(new URL(manifest.start_url, url).href, `${page.url()}index.html`);
    const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
    const bitmaps = manifest.icons.filter((icon) => icon.type === 'image/png');
    assert.deepEqual(
      bitmaps.map((icon) => sizeOf(siteFiles().get(icon.src))),
      ['192x192', '512x512'],
    );
  });

  test('works offline after one visit, at any of its addresses', async (t) => {
    const { site, open } = await browser.visitor(t);
    const tab = await open();
    await keptForOffline(tab);
    site.isDown = true;
    await (await tab.page.context().newCDPSession(tab.page)).send('Network.clearBrowserCache');
    await tab.go(`${site.url}index.html?seed=7`);
    await tab.begin();
  });

  test('a new version shows on the next visit, and is the one kept for offline', async (t) => {
    const { site, open } = await browser.visitor(t);
    const tab = await open();
    await keptForOffline(tab);
    site.files.set('index.html', site.files.get('index.html').toString().replace('<body>', '<body id=new>'));
    await tab.go(`${site.url}?daily`);
    assert.equal(await tab.page.getAttribute('body', 'id'), 'new');
    const isKept = async () => (await (await caches.match('index.html')).text()).includes('<body id=new>');
    await until(() => tab.page.evaluate(isKept), 'the new version to be kept');
    site.isDown = true;
    await tab.go(site.url);
    assert.equal(await tab.page.getAttribute('body', 'id'), 'new');
  });

  test('links open a daily run, a dungeon and a named map', async (t) => {
    const { site, open } = await browser.visitor(t);
    const tab = await open('?daily');
    await tab.shows(/Daily, \d{4}-\d\d-\d\d/);
    await tab.go(`${site.url}?roam&seed=31`);
    await tab.shows(/You are /);
    const dungeon = await tab.text();
    await tab.reload();
    assert.equal(await tab.text(), dungeon);
    await tab.go(`${site.url}?roam=tallow`);
    await tab.shows(/You are /);
    assert.notEqual(await tab.text(), dungeon);
    await tab.go(`${site.url}?roam=talow`);
    await tab.says(/did you mean "tallow"/);
  });
});
