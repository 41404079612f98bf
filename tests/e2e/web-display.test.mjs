// The canvas: how it fits, what is drawn on it, and that an idle page does nothing.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser, desktop } from './web/browser.mjs';

function measureFit() {
  const canvas = document.querySelector('canvas');
  const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  const { columns, rows } = window.probe.screen;
  const isNear = (a, b) => Math.abs(a - b) < 0.05;
  return {
    cells: [columns, rows],
    cell: [canvas.width / columns, canvas.height / rows],
    isUnscaled: isNear(width * devicePixelRatio, canvas.width) && isNear(height * devicePixelRatio, canvas.height),
    isOnPixels: [left, top].every((edge) => isNear(edge * devicePixelRatio, Math.round(edge * devicePixelRatio))),
    isInside: left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5,
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
  };
}

function fits(tab, cells, cell) {
  const wanted = { cells, cell, isUnscaled: true, isOnPixels: true, isInside: true, scrolls: false };
  return until(async () => {
    assert.deepEqual(await tab.page.evaluate(measureFit), wanted);
    return true;
  });
}

/** Rows of '#' and ' ': which pixels of a map tile differ from its darkest one. */
function inkOf(tab, { column, row }) {
  const read = ([x, y]) => {
    const { data } = document
      .querySelector('canvas')
      .getContext('2d')
      .getImageData(x * 10, y * 20, 20, 20);
    const isInk = (pixel) => data[pixel * 4 + 1] > 80;
    const line = (_, r) => Array.from({ length: 20 }, (_, c) => (isInk(r * 20 + c) ? '#' : ' ')).join('');
    return Array.from({ length: 20 }, line);
  };
  return tab.page.evaluate(read, [column, row]);
}

function mapOf(glyphs) {
  const terrain = { fg: 'white', bg: 'black', sameSquareInteraction: 'on', description: 'it', isPassable: true };
  const terrainTypes = Object.fromEntries([...glyphs].map((glyph) => [glyph, terrain]));
  const map = { terrainTypes, terrainRows: [glyphs], start: { x: 0, y: 0 } };
  return join(tempFolder({ 'map.json': JSON.stringify(map) }), 'map.json');
}

function countCalls() {
  window.called = [];
  const watch = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...args) {
      window.called.push(name);
      return original.apply(this, args);
    };
  };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) watch(window, name);
  watch(CanvasRenderingContext2D.prototype, 'fillRect');
}

describeInBrowser('the canvas', (browser) => {
  test('refits when the window is resized, and recovers from being too small', async (t) => {
    const tab = await browser.play(t);
    await fits(tab, [128, 36], [10, 20]);
    await tab.press('Escape');
    await tab.page.setViewportSize({ width: 200, height: 100 });
    await tab.shows(/Too small/);
    await tab.page.setViewportSize({ width: 1017, height: 655 });
    await fits(tab, [101, 32], [10, 20]);
    await tab.shows(/Export the run/);
  });

  test('cells stop growing at what fits, and shrink for a small window', async (t) => {
    const tab = await browser.open(t);
    await tab.press(...Array(9).fill('+'));
    await tab.idle();
    await tab.page.setViewportSize({ width: 240, height: 400 });
    await fits(tab, [30, 25], [8, 16]);
    await tab.reload();
    await fits(tab, [30, 25], [8, 16]);
    assert.doesNotMatch(await tab.text(), /Too small/);
  });

  test('is crisp at pixel ratio 2, and when the ratio or the zoom changes', async (t) => {
    const tab = await browser.open(t, '?roam', { ...desktop, deviceScaleFactor: 2 });
    await fits(tab, [128, 36], [20, 40]);
    const session = await tab.page.context().newCDPSession(tab.page);
    const emulate = (width, height, deviceScaleFactor) =>
      session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
    await emulate(1280, 720, 1.5); // another screen
    // An emulated ratio is not announced until something else makes Chromium look at its media queries.
    await tab.page.emulateMedia({ colorScheme: 'dark' });
    await fits(tab, [128, 36], [15, 30]);
    await emulate(1024, 576, 1.25); // the browser's zoom
    await fits(tab, [98, 27], [13, 26]);
    await emulate(1280, 720, 1);
    await fits(tab, [128, 36], [10, 20]);
    await tab.press('+');
    await until(async () => (await tab.page.evaluate(measureFit)).cell[0] > 10, 'larger cells');
    const [width] = (await tab.page.evaluate(measureFit)).cell;
    await fits(tab, [Math.floor(1280 / width), Math.floor(360 / width)], [width, width * 2]);
  });

  test('centres a tile, joins box glyphs, and draws a box for a glyph that no font has', async (t) => {
    const tab = await browser.open(t);
    await tab.drop(mapOf('.O┼═\u{10fffd}'));
    await tab.idle();
    const { column, row } = await tab.find('O ┼');
    const [letter, cross, double, missing] = await Promise.all(
      [0, 2, 4, 6].map((x) => inkOf(tab, { column: column + x, row })),
    );
    assert.ok(Math.abs(letter[10].indexOf('#') + letter[10].lastIndexOf('#') - 19) <= 1, letter.join('\n'));
    const spans = (ink) => ink.includes('#'.repeat(20));
    assert.ok(spans(cross) && cross.every((line) => line.includes('#')), cross.join('\n'));
    assert.ok(spans(double), double.join('\n'));
    const inked = missing.filter((line) => line.includes('#'));
    assert.ok(inked.length >= 8 && /#{5}/.test(inked[0]) && /#{5}/.test(inked.at(-1)), missing.join('\n'));
  });

  test('draws only what changed, by the next frame, and leaves what a full redraw would', async (t) => {
    const tab = await browser.open(t);
    await tab.idle();
    await tab.page.evaluate(countCalls);
    await tab.page.evaluate(() => {
      const count = () => window.called.filter((name) => name === 'fillRect').length;
      addEventListener('keydown', () => requestAnimationFrame(() => (window.drawnByNextFrame ??= count())));
    });
    await tab.press('ArrowDown');
    await tab.idle();
    const drawn = await tab.page.evaluate(() => window.drawnByNextFrame);
    assert.ok(drawn > 0 && drawn < (128 * 36) / 10, `${drawn} cells`);

    await tab.go(`${tab.page.url()}?edition=1&seed=7`);
    await tab.begin();
    await tab.press('w', 'a', 'i', 'Escape', 's', 'd', 'd');
    await tab.idle();
    const isSameAfterLoss = () => {
      const canvas = document.querySelector('canvas');
      const before = canvas.toDataURL();
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
      return canvas.toDataURL() === before;
    };
    assert.ok(await tab.page.evaluate(isSameAfterLoss));
  });

  test('the map is a lit picture under the text, which the zoom sizes apart from the text', async (t) => {
    const tab = await browser.play(t, { ...desktop, reducedMotion: 'reduce' });
    const countLit = () => {
      const { width, height } = document.querySelector('#artwork');
      const [art, text] = ['#artwork', '#screen'].map(
        (id) => document.querySelector(id).getContext('2d').getImageData(0, 0, width, height).data,
      );
      return art.filter((red, i) => i % 4 === 0 && red > 80 && text[i + 3] === 0).length;
    };
    const lit = async () => (await tab.idle(), tab.page.evaluate(countLit));
    const usual = await lit();
    assert.ok(usual > 9 * 40 * 40, `${usual} lit pixels`);
    await tab.press('-', '-', '-');
    assert.ok((await lit()) < usual * 0.8);
    await fits(tab, [128, 36], [10, 20]);
  });

  test('an idle page has no timer, frame or input', async (t) => {
    const tab = await browser.play(t);
    await tab.press('x', 'w');
    await tab.idle();
    await tab.page.evaluate(countCalls);
    await tab.page.evaluate(() => (window.probe.calls = []));
    await sleep(1500); // only time can show that nothing happens
    assert.deepEqual(await tab.page.evaluate(() => [...window.called, ...window.probe.calls]), []);
  });

  test('a wish for reduced motion is heeded', async (t) => {
    const wakesAfterStep = async (reducedMotion) => {
      const tab = await browser.play(t, { ...desktop, reducedMotion });
      await tab.idle();
      await tab.page.evaluate(() => (window.probe.calls = []));
      await tab.press('w', 's', 'x');
      await tab.idle();
      return tab.count('woken');
    };
    assert.ok((await wakesAfterStep('reduce')) < (await wakesAfterStep('no-preference')));
  });
});
