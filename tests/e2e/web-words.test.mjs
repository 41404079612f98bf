// The game without its picture: the live region, real buttons and typed commands. And the sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { until } from './support/wait.mjs';
import { describeInBrowser, desktop, phone } from './web/browser.mjs';
import { finishFloor } from './web/floor.mjs';

async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
    [],
  );
  assert.ok(passes.length > 0);
}

const focusOf = (tab) => tab.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

async function typeLine(tab, line) {
  await tab.page.keyboard.insertText(line);
  await tab.press('Enter');
}

describeInBrowser('in words', (browser) => {
  for (const [name, device] of Object.entries({ desktop, phone })) {
    test(`axe-core finds nothing on the ${name}`, async (t) => {
      const tab = await browser.open(t, '?seed=7#replay=cut', device);
      await assertAccessible(tab); // a notice
      await tab.press('Enter');
      await tab.choose(/Seed/);
      await assertAccessible(tab); // a field
      await tab.choose(/^Back$/);
      await tab.press('Home');
      await tab.begin();
      await assertAccessible(tab);
      await tab.press('Shift+Tab');
      await assertAccessible(tab); // the panel, now in sight
    });
  }

  test('a floor can be finished with only typed commands', async (t) => {
    const prepare = (tab) => tab.press('Shift+Tab');
    await finishFloor(t, browser, desktop, { prepare, pick: typeLine, command: typeLine });
  });

  test('the keyboard reaches the buttons, keeps its place on them, and can return to the map', async (t) => {
    const tab = await browser.play(t);
    await tab.press('Shift+Tab');
    assert.equal(await focusOf(tab), 'command');
    await typeLine(tab, 'describe');
    await tab.says(/Open: /);
    assert.equal(await tab.turn(), 0);
    await tab.page.locator('#buttons').getByRole('button', { name: 'Wait' }).focus();
    await tab.press('Enter', 'Space');
    assert.equal(await tab.turn(), 2);
    assert.equal(await focusOf(tab), 'Wait');
    await tab.press('Escape', 'x');
    assert.equal(await tab.turn(), 3);
  });

  test('a sound is played, and the audio device is then let go', async (t) => {
    const tab = await browser.play(t);
    await tab.page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.heard = { context: this.context, peak: Math.max(...this.buffer.getChannelData(0)) };
        start.call(this);
      };
    });
    const heard = () =>
      tab.page.evaluate(() => window.heard && { state: window.heard.context.state, peak: window.heard.peak });
    await until(async () => (await tab.press('f'), heard()), 'a sound');
    await until(async () => (await heard()).state === 'running', 'the sound to start');
    await until(async () => (await heard()).state === 'suspended', 'silence');
    assert.ok((await heard()).peak > 0.01);
  });
});
