// Real keys in the window: presets, layouts, the keypad, input methods and held keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fieldSize, fieldStart, homeWith, presets, walksTheCompass } from './support/field.mjs';
import { sleepsFor } from './support/idle.mjs';
import { newRun } from './support/runs.mjs';
import { until } from './support/wait.mjs';
import { needsDisplay, openDisplay } from './support/window.mjs';
import { openField } from './window/field.mjs';

const [startX, startY] = fieldStart;

/** X's numbers for positions, which press the same physical key on any layout. */
const position = { w: 25, d: 40, s: 39, a: 38, e: 26, c: 54, z: 52, q: 24 };
const keypad = { 1: 87, 2: 88, 3: 89, 4: 83, 6: 85, 7: 79, 8: 80, 9: 81 };
const wasdByPosition = [...presets.wasd].map((letter) => position[letter]);

/** Where the player is once every press so far has been handled: a step south, after them, marks that. */
async function settledColumn(window) {
  window.press('Down');
  return (await until(() => window.locate()[1] === startY + 1 && window.locate(), 'the step south'))[0];
}

for (const [keyPreset, letters] of Object.entries(presets)) {
  test(`the ${keyPreset} preset walks in eight directions`, needsDisplay, async (t) => {
    await walksTheCompass(await openField(t, { settings: { keyPreset } }), letters);
  });
}

test('arrows, the keypad with and without NumLock, and Caps Lock each take one step', needsDisplay, async (t) => {
  const window = await openField(t);
  const numbers = [...'86249317'].map((digit) => keypad[digit]);
  await walksTheCompass(window, ['Up', 'Right', 'Down', 'Left', 'shift+Right', 'ctrl+Right', 'ctrl+Left', 'shift+Left']);
  await walksTheCompass(window, numbers);
  window.press('Num_Lock', 'Caps_Lock');
  await walksTheCompass(window, numbers);
  await walksTheCompass(window, wasdByPosition);
});

test('on a French keyboard the same positions walk, even after a dead key', needsDisplay, async (t) => {
  const window = await openField(t, { layout: 'fr' });
  await walksTheCompass(window, 'zdsqecwa');
  // With text input on, X's input method would swallow the E to make an ê.
  window.press('dead_circumflex', 'e');
  await window.standsAt([startX + 1, startY - 1]);
});

for (const layout of ['fr', 'de']) {
  test(`? and > work on the ${layout} layout`, needsDisplay, async (t) => {
    // Bound to the pack as well, so that the title bar shows that it arrived.
    const home = homeWith({ bindings: { stairs: [], pack: ['>'] } });
    const window = await (await openDisplay(t, { layout })).open(t, ['--load', newRun()], { home });
    window.press('question');
    await window.titled(/commands/i);
    window.press('Escape', 'greater');
    await window.titled(/pack/i);
  });
}

test('hints show what is printed on the key', needsDisplay, async (t) => {
  const hintLine = async (layout, key) => {
    const home = homeWith({ bindings: { lantern: [key], nw: [], w: [] } });
    const window = await (await openDisplay(t, { layout })).open(t, ['--load', newRun()], { home });
    await sleepsFor(window.pid, 300);
    return window.picture().rows(700, 720);
  };
  const french = await hintLine('fr', 'KeyQ');
  assert.ok(french.equals(await hintLine('us', 'KeyA')), 'both say A');
  assert.ok(!french.equals(await hintLine('us', 'KeyQ')), 'one says Q');
});

test('text typed straight after opening a field goes into it', needsDisplay, async (t) => {
  const window = await (await openDisplay(t)).open(t, ['--load', newRun()], { home: homeWith() });
  window.press('question', ...'discov', 'Return');
  await window.titled(/discoveries/i);
});

test('ten different presses at once are ten steps', needsDisplay, async (t) => {
  const window = await openField(t);
  window.press('d', 'e', 'c', 'Right', 'Prior', 'Next', keypad[6], keypad[9], keypad[3], 'Down');
  await window.standsAt([startX + 9, startY + 1]);
});

test('a held key repeats', needsDisplay, async (t) => {
  const window = await openField(t, { settings: { repeatDelayMs: 50, repeatIntervalMs: 20 } });
  window.xdotool('keydown', 'd');
  await window.standsAt([fieldSize.width - 1, startY]);
});

test("with repeat off, the system's own repeats take no steps", needsDisplay, async (t) => {
  const window = await openField(t, { settings: { repeatDelayMs: 0 } });
  // X begins to repeat after 660 ms.
  window.xdotool('keydown', 'd', 'sleep', 0.9, 'keyup', 'd');
  assert.equal(await settledColumn(window), startX + 1);
});

test('a key released while the machine is stalled takes no further step', needsDisplay, async (t) => {
  const window = await openField(t, { settings: { repeatDelayMs: 1500, repeatIntervalMs: 20 } });
  const pressedAt = performance.now();
  window.xdotool('keydown', 'd');
  await until(() => window.locate()[0] > startX, 'the first step');
  process.kill(window.pid, 'SIGSTOP');
  const wasInTime = performance.now() - pressedAt < 1500;
  window.xdotool('sleep', 1.7, 'keyup', 'd');
  process.kill(window.pid, 'SIGCONT');
  if (!wasInTime) return t.skip('this machine was too slow to stall the game before its first repeat');
  assert.equal(await settledColumn(window), startX + 1);
});

test('a held key stops when the focus is lost', needsDisplay, async (t) => {
  const window = await openField(t, { settings: { repeatDelayMs: 200, repeatIntervalMs: 200 } });
  const other = await window.display.open(t, []);
  other.xdotool('windowmove', other.id, 1200, 700, 'windowfocus', '--sync', window.id);
  window.xdotool('keydown', 'd', 'windowfocus', '--sync', other.id);
  await sleepsFor(window.pid, 600);
  const [x] = window.locate();
  assert.ok(x > startX && x < fieldSize.width - 1, `it stopped at ${x}`);
});
