// The window under Xvfb: what it shows, at any size and density, and what it does when left alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fieldSize, fieldStart, homeWith } from './support/field.mjs';
import { sleepsFor } from './support/idle.mjs';
import { run } from './support/program.mjs';
import { newRun, savedTurn } from './support/runs.mjs';
import { until } from './support/wait.mjs';
import { needsDisplay, openDisplay } from './support/window.mjs';
import { fieldIn, isGold, openField, tileIs } from './window/field.mjs';

const mapRows = [100, 500];

test('with a display the game opens a 1280×720 window on its title', needsDisplay, async (t) => {
  const window = await (await openDisplay(t, { size: [1600, 900] })).open(t, []);
  assert.deepEqual(window.size(), [1280, 720]);
  await window.titled(/^Wickdelve$/);
});

test('without a display, asking for a window says so', () => {
  const { status, stderr } = run(['--ui', 'window']);
  assert.equal(status, 1);
  assert.match(stderr, /there is no display; try --ui terminal/);
});

test('resizing keeps the map centred, and it comes back from too small', needsDisplay, async (t) => {
  const window = await openField(t);
  const before = fieldIn(window.picture());
  window.resize(1080, 640);
  await until(() => fieldIn(window.picture()).x === before.x - 100, 'the map to move left');
  assert.deepEqual(fieldIn(window.picture()), { ...before, x: before.x - 100, y: before.y - 40 });
  window.resize(150, 60);
  await until(() => !fieldIn(window.picture()), 'the notice to replace the map');
  window.resize(1280, 720);
  await until(() => fieldIn(window.picture()).x === before.x, 'the map to return');
});

test('zoom follows keys and the wheel, and is remembered', needsDisplay, async (t) => {
  const window = await openField(t);
  const tile = () => fieldIn(window.picture()).width / fieldSize.width;
  window.press('ctrl+plus');
  await until(() => tile() > 20, 'larger tiles');
  await until(() => JSON.parse(readFileSync(join(window.home, 'settings.json'))).textSize > 100, 'the setting');
  window.press('ctrl+0');
  await tileIs(window, 20);
  window.xdotool('keydown', 'ctrl', 'click', 5, 'keyup', 'ctrl');
  await until(() => tile() < 20, 'smaller tiles');
  await window.standsAt(fieldStart);
});

test('at 150% and 200% the glyphs are drawn afresh, not stretched', needsDisplay, async (t) => {
  const softness = [];
  for (const scale of [1, 1.5, 2]) {
    const size = [1280 * scale, 720 * scale];
    const window = await openField(t, { size, env: { SDL_VIDEO_X11_SCALING_FACTOR: String(scale) } });
    assert.deepEqual(window.size(), size);
    await tileIs(window, 20 * scale);
    // Stretching keeps or raises the share of the @ that is edge. Drawing it larger lowers it.
    const picture = window.picture();
    const glyph = picture.bounds(isGold, fieldIn(picture));
    softness.push(picture.count(([r]) => r > 30 && r < 225, glyph) / picture.count(([r]) => r > 30, glyph));
  }
  assert.ok(softness[1] < softness[0] * 0.9 && softness[2] < softness[1] * 0.9, String(softness));
});

test('an uncovered window is redrawn', needsDisplay, async (t) => {
  const window = await openField(t);
  await sleepsFor(window.pid, 200);
  const before = window.picture().rows();
  const cover = await window.display.open(t, []);
  await until(() => !fieldIn(window.picture()), 'the second window to cover the first');
  cover.running.child.kill();
  await until(() => window.picture().rows().equals(before), 'the same picture');
});

test('a click travels to its tile', needsDisplay, async (t) => {
  const window = await openField(t);
  const field = fieldIn(window.picture());
  window.xdotool('mousemove', field.x + 20 * 15 + 19, field.y + 20 * 3, 'click', 1);
  await window.standsAt([15, 3]);
});

test('in roam, Space makes a new dungeon and Esc quits', needsDisplay, async (t) => {
  const window = await (await openDisplay(t)).open(t, ['roam', '--seed', '1'], { home: homeWith() });
  await sleepsFor(window.pid, 200);
  const first = window.picture().rows(...mapRows);
  window.press('space');
  await until(() => !window.picture().rows(...mapRows).equals(first), 'another dungeon');
  window.press('Escape');
  assert.deepEqual(await window.ended, { status: 0, signal: null });
});

test('the valley shows in its own colours', needsDisplay, async (t) => {
  const window = await (await openDisplay(t)).open(t, ['roam', 'tests/fixtures/maps/valley/map.json']);
  const isGreen = ([r, g, b]) => g > 100 && g > 2 * r && g > 2 * b;
  for (const area of [{ x: 0, y: 0, width: 900, height: 500 }, { x: 0, y: 580, width: 400, height: 120 }]) {
    await until(() => window.picture().count(isGreen, area) > 100, 'green meadow, and its green sentence');
  }
  assert.match(window.running.stderr, /map\.json:\d+:\d+: warning:/);
});

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  test(`${signal} saves the run in the window`, needsDisplay, async (t) => {
    const file = newRun();
    const window = await (await openDisplay(t)).open(t, ['--load', file], { home: homeWith() });
    window.press('x', 'KP_Begin', 'i');
    await window.titled(/pack/i);
    window.running.child.kill(signal);
    assert.deepEqual(await window.ended, { status: 0, signal: null });
    assert.equal(savedTurn(file), 2);
  });
}

test('an idle window never wakes, even after a sound', needsDisplay, async (t) => {
  const env = { SDL_AUDIO_DRIVER: 'dummy' };
  const file = newRun();
  const window = await (await openDisplay(t)).open(t, ['--load', file], { env });
  window.press('f', 'x');
  await until(() => savedTurn(file) === 1, 'the turn to be saved');
  // Longer than the three seconds after which SDL would look at D-Bus and for gamepads.
  await sleepsFor(window.pid, 3500);
  window.running.child.kill();
  assert.deepEqual(await window.ended, { status: 0, signal: null });
});
