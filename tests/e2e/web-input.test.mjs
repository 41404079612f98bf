// Keys, text, the mouse and the gamepad, as a browser really delivers them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './support/wait.mjs';
import { describeInBrowser, desktop } from './web/browser.mjs';
import { finishFloor } from './web/floor.mjs';

/** A press on another layout, where the position and the character differ from the American ones. */
async function pressAs(tab, code, key, modifiers = 0) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await Promise.all([
    session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key, modifiers }),
    session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key, modifiers }),
  ]);
}
const shift = 8;

describeInBrowser('input', (browser) => {
  test('ten quick presses are ten turns, and a keypad digit is one', async (t) => {
    const tab = await browser.play(t);
    await tab.press(...Array(10).fill('x'));
    assert.equal(await tab.turn(), 10);
    await pressAs(tab, 'Numpad5', '5');
    assert.equal(await tab.turn(), 11);
  });

  test('movement follows the position, symbols the character, and hints the label', async (t) => {
    const tab = await browser.play(t);
    await pressAs(tab, 'KeyX', 'q'); // Dvorak
    assert.equal(await tab.turn(), 1);
    await pressAs(tab, 'KeyF', 'u');
    await tab.shows(/U open/);
    await pressAs(tab, 'Minus', '?', shift); // German
    await tab.shows(/Search: /);
  });

  test("a held key repeats at the game's rate, and stops on release or loss of focus", async (t) => {
    const tab = await browser.play(t);
    const { keyboard } = tab.page;
    for (const stop of [() => keyboard.up('x'), () => tab.page.evaluate(() => dispatchEvent(new Event('blur')))]) {
      const [turn, presses] = [await tab.turn(), await tab.count('key_down')];
      for (let repeat = 0; repeat < 3; repeat++) await keyboard.down('x');
      await until(async () => (await tab.turn()) >= turn + 3, 'repeats');
      assert.equal(await tab.count('key_down'), presses + 1);
      await stop();
      const stoppedAt = await tab.turn();
      await tab.idle();
      assert.equal(await tab.turn(), stoppedAt);
    }
  });

  test("the browser's shortcuts are left to it, and the game's keys are not", async (t) => {
    const tab = await browser.play(t);
    const isTaken = (init) =>
      tab.page.evaluate((key) => {
        const isLeft = document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
        );
        dispatchEvent(new KeyboardEvent('keyup', key));
        return !isLeft;
      }, init);
    const letter = (key, modifier) => ({ code: `Key${key.toUpperCase()}`, key, [modifier]: true });
    const shortcuts = [
      ...[...'rlftwsdx'].flatMap((key) => [letter(key, 'ctrlKey'), letter(key, 'metaKey'), letter(key, 'altKey')]),
      ...['F5', 'F6', 'F11', 'F12'].map((key) => ({ code: key, key })),
      { code: 'Equal', key: '=', ctrlKey: true },
      { code: 'ArrowLeft', key: 'ArrowLeft', altKey: true },
      { code: 'Tab', key: 'Tab', ctrlKey: true },
    ];
    await tab.idle();
    for (const shortcut of shortcuts) assert.equal(await isTaken(shortcut), false, JSON.stringify(shortcut));
    assert.equal(await tab.turn(), 0);
    for (const key of ['ArrowDown', 'Tab', 'F1']) assert.equal(await isTaken({ code: key, key }), true, key);
  });

  test('Tab never leaves the game, even where it means nothing, and Shift+Tab does', async (t) => {
    const tab = await browser.play(t);
    const focused = () => tab.page.evaluate(() => document.activeElement.id);
    await tab.press('Escape', 'Tab');
    assert.equal(await focused(), 'screen');
    await tab.press('Shift+Tab');
    assert.equal(await focused(), 'command');
  });

  test('Ctrl and a click looks, as a right click does', async (t) => {
    const tab = await browser.play(t);
    await tab.page.keyboard.down('Control');
    await tab.page.mouse.click(500, 300);
    await tab.shows(/Looking/);
  });

  test('a field takes typing and an input method, and gives the keys back', async (t) => {
    const tab = await browser.open(t);
    const focused = () => tab.page.evaluate(() => document.activeElement.id);
    await tab.choose('Descent');
    await tab.choose(/Seed/);
    assert.equal(await focused(), 'field');
    await tab.page.keyboard.type('wax é1');
    await tab.press('Backspace');
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const text of ['t', 'と', 'とう']) {
      await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await session.send('Input.insertText', { text: '灯' });
    await tab.press('Enter');
    await tab.page.locator('#buttons button', { hasText: /Seed\W+wax é灯\./ }).waitFor({ state: 'attached' });
    assert.equal(await focused(), 'screen');
  });

  test('a floor can be finished with only the mouse', async (t) => {
    const click = async (tab, text) => {
      const { x, y } = await tab.pointAt(text);
      await tab.page.mouse.click(x, y);
    };
    const clickHint = async (tab, command) => {
      const rows = await tab.rows();
      const column = rows.at(-1).search(command === 'Stairs' ? /stairs|descend|go down/ : command.toLowerCase());
      if (column < 0) return;
      const { x, y } = await tab.pointOf(column, rows.length - 1);
      await tab.page.mouse.click(x, y);
    };
    await finishFloor(t, browser, desktop, { pick: click, command: clickHint });
  });

  test('the wheel scrolls a list', async (t) => {
    const tab = await browser.play(t);
    await tab.page.setViewportSize({ width: 900, height: 400 });
    await tab.press('?');
    await tab.shows(/Search: /);
    await tab.page.mouse.move(450, 200);
    await tab.idle();
    const before = await tab.text();
    await tab.page.mouse.wheel(0, 120);
    await until(async () => (await tab.text()) !== before, 'the list to move');
    assert.equal(await tab.count('wheel'), 1);
  });

  test('a gamepad works the menus, and is polled only while it is connected', async (t) => {
    const tab = await browser.open(t, '?edition=1&seed=7');
    await tab.page.evaluate(() => {
      window.pad = { mapping: 'standard', buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
      window.polls = 0;
      navigator.getGamepads = () => {
        window.polls++;
        const read = structuredClone(window.pad);
        window.pad?.axes.fill(0); // the stick springs back at once, or a slow machine would repeat it
        return [null, read];
      };
      dispatchEvent(new Event('gamepadconnected'));
    });
    const hold = async (change) => {
      const before = await tab.count('pad_button');
      await tab.page.evaluate(change);
      await until(async () => (await tab.count('pad_button')) > before, 'the pad to be read');
    };
    await hold(() => (window.pad.axes[1] = 0.9));
    await tab.shows(/›[ @]+Lamplighter/);
    await hold(() => (window.pad.buttons[0].pressed = true));
    await tab.shows(/Begin|Floor 1/);
    await hold(() => (window.pad = null));
    const polls = await tab.page.evaluate(() => window.polls);
    await sleep(200); // only time can show that nothing happens
    assert.equal(await tab.page.evaluate(() => window.polls), polls);
  });
});
