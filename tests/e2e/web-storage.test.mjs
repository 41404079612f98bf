// Saving in the browser, and each way in which a browser can get in the way of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from './support/wait.mjs';
import { describeInBrowser, Tab } from './web/browser.mjs';

/** Name → text, straight from IndexedDB. The layout is a stored format: players' saves depend on it. */
function storedFiles(tab) {
  return tab.page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('wickdelve', 1));
    const files = database.transaction('files').objectStore('files');
    const [names, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    database.close();
    return Object.fromEntries(names.map((name, i) => [name, new TextDecoder().decode(contents[i])]));
  });
}

async function storedRun(tab, ending = '.json') {
  const [name, text] = Object.entries(await storedFiles(tab)).find(
    ([n]) => n.startsWith('runs/') && n.endsWith(ending),
  );
  return { name, commands: JSON.parse(text).log[0].count ?? 0 };
}

async function devTools(tab, method, parameters) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send(method, { origin: new URL(tab.page.url()).origin, ...parameters });
}

describeInBrowser('storage', (browser) => {
  test('a reload straight after a turn continues from that turn', async (t) => {
    const tab = await browser.play(t);
    for (const turn of [2, 4]) {
      await tab.press('x', 'x');
      await tab.reload();
      await tab.shows(/Continue/);
      await tab.press('Enter');
      await tab.shows(/where you left off/);
      assert.equal(await tab.turn(), turn);
    }
  });

  test('a turn is saved unasked, and the save before it is kept', async (t) => {
    const tab = await browser.play(t);
    await tab.press('x');
    await tab.idle();
    assert.equal((await storedRun(tab)).commands, 1);
    assert.equal((await storedRun(tab, '.previous')).commands, 0);
  });

  test('hiding the page saves at once', async (t) => {
    const tab = await browser.play(t);
    const writesAsked = await tab.page.evaluate(() => {
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyX', key: 'x' }));
      dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyX', key: 'x' }));
      const before = window.probe.unanswered;
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return window.probe.unanswered - before;
    });
    assert.equal(writesAsked, 1);
  });

  test('a second tab cannot take a run until the first is closed, and a new run there leaves it alone', async (t) => {
    const { open } = await browser.visitor(t);
    const first = await open('?edition=1&seed=7');
    await first.begin();
    await first.press('x', 'x', 'x');
    await first.idle();
    const { name } = await storedRun(first);
    const saved = (await storedFiles(first))[name];

    const second = await open();
    await second.choose('Continue');
    await second.says(/another window or tab/);
    const third = await open('?edition=1&seed=8');
    await third.begin();
    assert.equal((await storedFiles(third))[name], saved);

    await first.page.close();
    const isFree = async (held) => (await navigator.locks.query()).held.every((lock) => !lock.name.endsWith(held));
    await until(() => second.page.evaluate(isFree, name), 'the lock to go');
    await second.press('Escape');
    await second.choose('Continue');
    assert.equal(await second.turn(), 3);
  });

  test('full storage is reported, the last save stays whole, and the game goes on', async (t) => {
    const tab = await browser.play(t);
    await tab.idle();
    const before = await storedFiles(tab);
    await tab.page.evaluate(() => {
      // The second of a save's two writes fails, which is the worst moment.
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (bytes, name) {
        if (window.hasRoom || name.endsWith('.previous')) return put.call(this, bytes, name);
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await tab.press('x');
    await tab.says(/could not be saved: the browser's storage is full/);
    assert.deepEqual(await storedFiles(tab), before);
    await tab.press('x');
    assert.equal(JSON.parse(await tab.exported()).log[0].count, 2);
    await tab.page.evaluate(() => (window.hasRoom = true));
    await tab.press('x');
    await tab.says(/being saved again/);
  });

  test("the browser's own quota is reported as full storage", async (t) => {
    const { site, context } = await browser.visitor(t);
    const tab = new Tab(await context.newPage());
    await devTools(tab, 'Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
    await tab.go(`${site.url}?edition=1&seed=7`);
    await tab.begin();
    await tab.says(/storage is full/);
  });

  test('blocked storage is reported, and the run can still be played and exported', async (t) => {
    const { context, open } = await browser.visitor(t);
    await context.addInitScript(() => {
      const refusal = new DOMException('Access is denied.', 'SecurityError');
      IDBFactory.prototype.open = () => {
        throw refusal;
      };
      if (navigator.locks) navigator.locks.request = () => Promise.reject(refusal);
    });
    const tab = await open('?edition=1&seed=7');
    await tab.begin();
    await tab.says(/could not be saved: the browser's storage is blocked/);
    await tab.press('x');
    assert.equal(JSON.parse(await tab.exported()).log[0].count, 1);
  });

  test('storage that is evicted during a run is reported, and the run is saved again', async (t) => {
    const tab = await browser.play(t);
    await tab.press('x');
    await tab.idle();
    await devTools(tab, 'Storage.clearDataForOrigin', { storageTypes: 'indexeddb' });
    await tab.page.getByText('has cleared').waitFor();
    await tab.press('Enter', 'x');
    await tab.idle();
    assert.equal((await storedRun(tab)).commands, 2);
  });

  test('a save is not called done until it is on the disk', async (t) => {
    const tab = await browser.play(t);
    await tab.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        window.durability = this.transaction.durability;
        return put.apply(this, args);
      };
    });
    await tab.press('x');
    await tab.idle();
    assert.equal(await tab.page.evaluate(() => window.durability), 'strict');
  });

  test('a connection that is lost, with an event or without, is opened again and alarms nobody', async (t) => {
    const { context, open } = await browser.visitor(t);
    await context.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        if (this.onclose) window.connection = this;
        return transaction.apply(this, args);
      };
    });
    const tab = await open('?edition=1&seed=7');
    await tab.begin();
    const losses = [() => window.connection.close(), () => window.connection.dispatchEvent(new Event('close'))];
    for (const [i, lose] of losses.entries()) {
      await tab.page.evaluate(lose);
      await tab.press('x');
      await tab.idle();
      assert.equal((await storedRun(tab)).commands, i + 1);
    }
    assert.ok(!(await tab.page.isVisible('#notice')));
  });

  test("a newer version in another tab is not kept waiting, and is named as the save's trouble", async (t) => {
    const tab = await browser.play(t);
    await tab.page.evaluate(() => new Promise((done) => (indexedDB.open('wickdelve', 2).onsuccess = () => done())));
    await tab.press('x');
    await tab.says(/newer version of the game/);
    assert.ok(!(await tab.page.isVisible('#notice')));
  });
});
