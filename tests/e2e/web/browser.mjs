// Real Chromium, and a tab with the game in it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe } from 'node:test';
import { chromium } from 'playwright-core';
import { findTool, needs } from '../support/tools.mjs';
import { until } from '../support/wait.mjs';
import { installProbe } from './probe.mjs';
import { serveSite } from './site.mjs';

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const sidewaysPhone = { ...phone, viewport: { width: 844, height: 390 } };

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findTool('chromium'),
  args: ['--disable-gpu', '--disable-quic'],
};

/** A key that can repeat is released without waiting for the page, or a busy machine would turn a tap into a hold. */
export function tap({ keyboard }, key) {
  return /^([a-z]|Arrow\w+)$/.test(key) ? Promise.all([keyboard.down(key), keyboard.up(key)]) : keyboard.press(key);
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async go(url) {
    await this.page.goto(url);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Waits until the game has started and has every answer that it asked the page for. */
  async settled() {
    const isSettled = () => window.probe.screen && window.probe.unanswered === 0;
    await until(() => this.page.evaluate(isSettled), 'the game to settle');
  }

  /** Waits also for animation, walking and saving to end, and for the last frame to be drawn. */
  async idle() {
    await until(
      () => this.page.evaluate(() => window.probe.wakesIn === Infinity && window.probe.unanswered === 0),
      'idleness',
    );
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** As `idle`, but does not wait for the next autosave, which is further off than any step of a walk. */
  async still() {
    const isStill = () => window.probe.unanswered === 0 && window.probe.wakesIn > 200;
    await until(() => this.page.evaluate(isStill), 'stillness');
  }

  rows() {
    return this.page.evaluate(() => window.probe.rows());
  }

  async text() {
    return (await this.rows()).join('\n');
  }

  /** Waits until the screen matches, and gives the match. */
  shows(pattern) {
    let seen;
    return until(
      async () => (seen = await this.text()).match(pattern),
      () => `${pattern} on:\n${seen}`,
    );
  }

  /** Waits until the live region has said it. Unlike the screen, it does not wrap its sentences. */
  says(pattern) {
    let seen;
    return until(
      async () => (seen = (await this.page.locator('#news p').allTextContents()).join('\n')).match(pattern),
      () => `${pattern} among:\n${seen}`,
    );
  }

  async press(...keys) {
    for (const key of keys) await tap(this.page, key);
  }

  /** Presses one of the real buttons, as a screen reader does. */
  async choose(label) {
    await this.page.locator('#buttons button', { hasText: label }).first().dispatchEvent('click');
    await this.settled();
  }

  /** From the list of callings, where a link with a seed opens, to floor 1. */
  async begin() {
    await this.shows(/Choose a calling/);
    await this.press('Enter');
    if ((await this.shows(/Begin|Floor 1/))[0] === 'Begin') await this.press('Enter');
    await this.shows(/Floor 1/);
    await this.settled();
  }

  async turn() {
    const lines = () => this.page.locator('#lines').textContent();
    return Number((await until(async () => (await lines()).match(/turn (\d+)/), 'the map'))[1]);
  }

  /** The run in play, as the menu exports it. */
  async exported() {
    await this.press('Escape');
    const bytes = await this.downloaded(() => this.choose('Export the run'));
    await this.shows(/Exported/);
    await this.press('Escape', 'Escape');
    return bytes;
  }

  /** How many times the page has given the game this kind of input. */
  count(input) {
    return this.page.evaluate((name) => window.probe.calls.filter((call) => call === name).length, input);
  }

  /** The middle of a cell, in CSS pixels. */
  async pointOf(column, row) {
    const box = await this.page.locator('#screen').boundingBox();
    const { columns, rows } = await this.page.evaluate(() => ({ ...window.probe.screen, cells: null }));
    return { x: box.x + ((column + 0.5) * box.width) / columns, y: box.y + ((row + 0.5) * box.height) / rows };
  }

  /** The first cell of this text on the screen. */
  async find(text) {
    const rows = await this.rows();
    const row = rows.findIndex((line) => line.includes(text));
    assert.ok(row >= 0, `${text} is not on:\n${rows.join('\n')}`);
    return { column: [...rows[row].slice(0, rows[row].indexOf(text))].length, row };
  }

  async pointAt(text) {
    const { column, row } = await this.find(text);
    return this.pointOf(column, row);
  }

  /** Drags real files from the disk onto the page. */
  async drop(...files) {
    const before = await this.count('files_dropped');
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 99,
        y: 99,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await until(async () => (await this.count('files_dropped')) > before || this.page.isVisible('#notice'), 'the drop');
    await this.settled();
  }

  /** Import, then one of its dialog's buttons, then the browser's chooser. */
  async import(button, path) {
    await this.choose('Import');
    const chooser = this.page.waitForEvent('filechooser');
    await this.settled(); // a round trip, by which time Chromium is watching for the chooser
    await this.page.getByRole('button', { name: button }).click();
    await (await chooser).setFiles(path);
  }

  /** Gives the bytes of the download that `act` starts. */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readFileSync(await download.path());
  }
}

class Browser {
  #launched;

  /** A profile and a server of its own for the test `t`, which fails if the page throws or asks elsewhere. */
  async visitor(t, device = desktop) {
    const browser = await (this.#launched ??= chromium.launch(launchOptions));
    const [site, context] = await Promise.all([serveSite(), browser.newContext(device)]);
    const faults = [];
    context.on('weberror', (thrown) => faults.push(thrown.error().stack));
    context.on('request', (request) => {
      const isOurs = [site.url, site.otherUrl, 'file:', 'blob:'].some((start) => request.url().startsWith(start));
      if (!isOurs) faults.push(`asked for ${request.url()}`);
    });
    await context.addInitScript(installProbe);
    t.after(async () => {
      await context.close();
      site.close();
      assert.deepEqual([...faults, ...site.missed], []);
    });
    const open = async (address = '') => {
      const tab = new Tab(await context.newPage());
      await tab.go(new URL(address, site.url).href);
      return tab;
    };
    return { site, context, open };
  }

  async open(t, address, device) {
    return (await this.visitor(t, device)).open(address);
  }

  /** A tab on floor 1 of seed 7, in the first edition, where tuning cannot change it. */
  async play(t, device) {
    const tab = await this.open(t, '?edition=1&seed=7', device);
    await tab.begin();
    return tab;
  }

  async close() {
    await (await this.#launched)?.close();
  }
}

/** A suite whose tests share one Chromium. It is skipped, visibly, where there is none. */
export function describeInBrowser(name, declareTests) {
  describe(name, process.env.CHROMIUM ? {} : needs('chromium'), () => {
    const browser = new Browser();
    after(() => browser.close());
    declareTests(browser);
  });
}
