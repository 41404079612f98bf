// A 390×844 phone, either way up.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';
import { describeInBrowser, phone, sidewaysPhone } from './web/browser.mjs';
import { finishFloor } from './web/floor.mjs';

async function tapText(tab, text) {
  const { x, y } = await tab.pointAt(text);
  await tab.page.touchscreen.tap(x, y);
}

const barButton = (tab, name) => tab.page.locator('#touch-bar').getByRole('button', { name });

/** Gives a function that moves real fingers: `touch('touchStart', {x, y}, …)`. */
async function fingersOn(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

function measureLayout() {
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const buttons = [...document.querySelectorAll('#touch-bar button')].map(boxOf);
  return { canvas: boxOf(document.querySelector('canvas')), buttons, columns: window.probe.screen.columns };
}

describeInBrowser('on a phone', (browser) => {
  for (const [name, device, insets] of [
    ['upright', phone, { top: 47, bottom: 34, left: 0, right: 0 }],
    ['sideways', sidewaysPhone, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    test(`${name}, cells are legible and buttons are 44 pixels, all inside the safe area`, async (t) => {
      const tab = await browser.play(t, device);
      const session = await tab.page.context().newCDPSession(tab.page);
      await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
      const { width, height } = device.viewport;
      await until(async () => {
        const { canvas, buttons, columns } = await tab.page.evaluate(measureLayout);
        assert.ok(canvas.width / columns >= 8 && buttons.length >= 8);
        for (const box of [canvas, ...buttons]) {
          assert.ok(box.width >= 44 && box.height >= 44, JSON.stringify(box));
          assert.ok(box.left >= insets.left && box.right <= width - insets.right, JSON.stringify(box));
          assert.ok(box.top >= insets.top && box.bottom <= height - insets.bottom, JSON.stringify(box));
        }
        return buttons.every((box) => box.top >= canvas.bottom || box.left >= canvas.right);
      }, 'the bar to clear the canvas');
      await tab.shows(/Health/);
    });
  }

  test('a floor can be finished with only touch', async (t) => {
    // The third button is Stairs, or whatever can be used where the player stands.
    const buttonFor = (tab, name) => (name === 'Stairs' ? barButton(tab).nth(2) : barButton(tab, name));
    const command = async (tab, name) => {
      const { x, y } = await buttonFor(tab, name).boundingBox();
      await tab.page.touchscreen.tap(x + 20, y + 20);
    };
    await finishFloor(t, browser, { ...phone, deviceScaleFactor: 1 }, { pick: tapText, command });
  });

  test('a swipe and a tap step, a long press looks, and a pinch zooms', async (t) => {
    const tab = await browser.open(t, '', phone);
    await tab.drop(join(tempFolder({ 'hall.txt': '#######\n#@....#\n#######\n' }), 'hall.txt'));
    await tab.shows(/# @/);
    const touch = await fingersOn(tab);
    // Sent together, or a loaded machine would turn the swipe into a long press.
    await Promise.all([
      touch('touchStart', { x: 100, y: 500 }),
      touch('touchMove', { x: 190, y: 500 }),
      touch('touchEnd'),
    ]);
    await tab.shows(/# . @/);
    const { column, row } = await tab.find('@');
    const beside = await tab.pointOf(column + 2, row);
    await tab.page.touchscreen.tap(beside.x, beside.y);
    await tab.shows(/# . . @/);

    await touch('touchStart', await tab.pointAt('#'));
    await tab.shows(/Looking/);
    await touch('touchEnd');
    await barButton(tab, 'Back').tap();

    const columns = (await tab.rows())[0].length;
    await touch('touchStart', { x: 170, y: 400 }, { x: 220, y: 400 });
    for (const reach of [50, 80]) await touch('touchMove', { x: 195 - reach, y: 400 }, { x: 195 + reach, y: 400 });
    await touch('touchEnd');
    await until(async () => (await tab.rows())[0].length < columns, 'larger cells');
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
  });

  test('a button that is tapped straight after a swipe is pressed', async (t) => {
    const tab = await browser.play(t, phone);
    const session = await tab.page.context().newCDPSession(tab.page);
    const { x, y } = await barButton(tab, 'Pack').boundingBox();
    // Each event states its time, since only a swipe with a speed ends in a fling.
    const start = Date.now();
    const touch = (ms, type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + ms) / 1000 });
    await touch(0, 'touchStart', { x: 100, y: 400 });
    for (let step = 1; step <= 6; step++) await touch(16 * step, 'touchMove', { x: 100, y: 400 - 30 * step });
    await touch(100, 'touchEnd');
    await touch(200, 'touchStart', { x: x + 20, y: y + 20 });
    await touch(250, 'touchEnd');
    await tab.shows(/Pack, /);
  });

  test('a double tap does not press the button that comes up under the finger', async (t) => {
    const tab = await browser.play(t, phone);
    const touch = await fingersOn(tab);
    const { x, y } = await barButton(tab, 'Pack').boundingBox();
    const tap = () => [touch('touchStart', { x: x + 20, y: y + 20 }), touch('touchEnd')];
    const presses = await tab.count('button_pressed');
    await tab.page.evaluate(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)));
    await Promise.all([...tap(), ...tap()]);
    await until(() => tab.page.evaluate(() => window.clicks === 2), 'both taps');
    assert.equal(await tab.count('button_pressed'), presses + 1);
    await tab.shows(/Pack, /);
  });

  test('a tap is not also a click', async (t) => {
    const tab = await browser.open(t, '', phone);
    await tab.page.evaluate(() => addEventListener('click', () => (window.wasClicked = true), true));
    await tapText(tab, 'Help');
    await tab.shows(/How to play/);
    await tab.idle();
    assert.equal(await tab.page.evaluate(() => window.wasClicked), undefined);
  });

  test("a field offers the phone's keyboard, which sends text and no keys", async (t) => {
    const tab = await browser.open(t, '?edition=1&seed=7', phone);
    await tab.choose(/Seed/);
    await barButton(tab, 'Type').tap();
    await tab.page.evaluate(() => document.execCommand('delete'));
    await tab.page.keyboard.insertText('ember');
    await tab.shows(/ ember_/);
  });
});
