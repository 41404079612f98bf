// The browser's own controls and habits: Back, fullscreen, the focus, a hidden page, and a phone's keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { run, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser, phone } from './web/browser.mjs';

const goBack = (tab) => tab.page.evaluate(() => void setTimeout(() => history.back(), 50)); // once this call has returned
const titled = (tab, title) => tab.page.locator('#title', { hasText: title }).waitFor({ state: 'attached' });
const hasLeft = (tab) => until(() => tab.page.url() === 'about:blank', 'the page before the game');
const focusOf = (tab) => tab.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
const panelButton = (tab, label) => tab.page.locator('#buttons button', { hasText: label }).first();
const fullscreenIs = (tab, value) => panelButton(tab, `Fullscreen, ${value}`).waitFor({ state: 'attached' });

describeInBrowser('the browser', (browser) => {
  test('Back closes one menu at a time, and then leaves', async (t) => {
    const tab = await browser.play(t);
    await tab.press('Escape');
    await tab.choose('Settings');
    await titled(tab, 'Settings');
    await goBack(tab);
    await tab.shows(/Resume/);
    await goBack(tab);
    assert.equal(await tab.turn(), 0);
    await goBack(tab);
    await hasLeft(tab);
  });

  test('menus that were closed by Esc neither fill the history nor hold up Back', async (t) => {
    const tab = await browser.play(t);
    const lengths = new Set();
    for (let visit = 0; visit < 3; visit++) {
      await tab.press('Escape');
      await tab.choose('Settings');
      await tab.press('Escape', 'Escape');
      await tab.turn();
      lengths.add(await tab.page.evaluate(() => history.length));
    }
    assert.equal(lengths.size, 1);
    await tab.reload();
    await tab.choose('Continue');
    await goBack(tab);
    await hasLeft(tab);
  });

  test("Back closes the page's own dialogs", async (t) => {
    const tab = await browser.open(t);
    await tab.choose('Import');
    await tab.page.locator('#importer').waitFor();
    await goBack(tab);
    await tab.page.locator('#importer').waitFor({ state: 'hidden' });
    await tab.shows(/Descent/);
  });

  test('Back does not return to the link of a replay that was taken over', async (t) => {
    const path = join(tempFolder(), 'run.json');
    run(['bot', '--seed', '7'], { input: `{"do": "wait"}\n${JSON.stringify({ do: 'save', path })}\n` });
    const tab = await browser.open(t, `#replay=${gzipSync(readFileSync(path)).toString('base64url')}`);
    await tab.choose('More');
    await tab.choose(/Take over/i);
    await until(() => !tab.page.url().includes('#'), 'the link to go');
    await tab.press('Escape');
    await tab.shows(/Resume/);
    await goBack(tab);
    await tab.turn();
    await tab.press('Escape');
    await tab.shows(/Resume/);
    assert.equal(await tab.page.evaluate(() => location.hash), '');
  });

  test('the Fullscreen setting follows the browser', async (t) => {
    const tab = await browser.open(t);
    const isFullscreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
    await tab.choose('Settings');
    for (let round = 0; round < 2; round++) {
      await tab.choose('Fullscreen');
      await until(isFullscreen, 'fullscreen');
      await fullscreenIs(tab, 'on');
      await tab.page.evaluate(() => document.exitFullscreen());
      await fullscreenIs(tab, 'off');
    }
  });

  test('where there is no fullscreen, as on an iPhone, the setting stays off and the page says why', async (t) => {
    const tab = await browser.open(t);
    await tab.page.evaluate(() => {
      delete Element.prototype.requestFullscreen;
      delete Document.prototype.fullscreenEnabled;
      delete Document.prototype.fullscreenElement;
    });
    await tab.choose('Settings');
    await tab.choose('Fullscreen');
    await tab.page.getByText('does not allow fullscreen').waitFor();
    await fullscreenIs(tab, 'off');
  });

  test('a gamepad of unknown layout presses nothing, and the page says why', async (t) => {
    const tab = await browser.open(t);
    await tab.page.evaluate(() => {
      navigator.getGamepads = () => [{ mapping: '', buttons: [{ pressed: true }], axes: [0, -1] }];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await tab.page.getByText("does not know your gamepad's layout").waitFor();
    assert.equal(await tab.count('pad_button'), 0);
  });

  test('a canvas that was emptied without a word is painted when the page is shown', async (t) => {
    const tab = await browser.play(t);
    await tab.idle();
    const isSameAfter = (type) => {
      const canvas = document.querySelector('canvas');
      const before = canvas.toDataURL();
      canvas.getContext('2d').reset();
      document.dispatchEvent(new Event(type, { bubbles: true }));
      return canvas.toDataURL() === before;
    };
    for (const type of ['visibilitychange', 'pageshow']) assert.ok(await tab.page.evaluate(isSameAfter, type), type);
  });

  test('every button and link has the tabindex that Safari needs', async (t) => {
    const { page } = await browser.play(t);
    assert.ok((await page.locator('button[tabindex="0"]').count()) > 20);
    assert.equal(await page.locator(':is(button, a):not([tabindex="0"])').count(), 0);
  });

  test("the focus leaves a button whose id passes to another, and stays when only a setting's value changes", async (t) => {
    const tab = await browser.play(t);
    await tab.press('Escape', 'Shift+Tab');
    const id = await panelButton(tab, 'Settings').getAttribute('value');
    await panelButton(tab, 'Settings').press('Enter');
    await titled(tab, 'Settings');
    assert.equal(await tab.page.locator(`#buttons [value="${id}"]`).count(), 1);
    assert.equal(await focusOf(tab), 'title');

    const before = await panelButton(tab, 'Volume').textContent();
    await panelButton(tab, 'Volume').focus();
    await until(async () => (await tab.press('Enter'), (await focusOf(tab)) !== before), 'another volume');
    assert.match(await focusOf(tab), /^Volume/);
  });

  test("a tap on Seed, or on its box, focuses the field in time to bring a phone's keyboard", async (t) => {
    const tab = await browser.open(t, '', phone);
    await tab.choose('Descent');
    await tab.page.evaluate(() => {
      window.focusedInTaps = 0;
      let isInTap = false;
      addEventListener('touchend', () => (isInTap = true), true);
      addEventListener('touchend', () => (isInTap = false));
      document.querySelector('#field').addEventListener('focus', () => isInTap && window.focusedInTaps++);
    });
    const tapUntilFocused = async (text, times) => {
      const { x, y } = await tab.pointAt(text);
      await tab.idle();
      await tab.page.touchscreen.tap(x, y);
      await until(() => tab.page.evaluate((wanted) => window.focusedInTaps === wanted, times), 'the focus');
    };
    await tapUntilFocused('Seed', 1);
    await tab.page.keyboard.insertText('ember');
    await tapUntilFocused('ember_', 2); // as after the keyboard was put away
    await tab.page.keyboard.insertText('s');
    await tab.shows(/embers_/);
  });
});
