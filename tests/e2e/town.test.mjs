// The line to paste, in each front end that has a clipboard.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tempFolder } from './support/program.mjs';
import { needsTerminal, openTerminal } from './support/terminal.mjs';
import { until } from './support/wait.mjs';
import { needsDisplay, openDisplay } from './support/window.mjs';
import { describeInBrowser } from './web/browser.mjs';

const card = JSON.stringify({
  version: 1, outcome: 'dead', cause: 'killed by a rat', mode: 'daily', seed: '2026-12-25', calling: 'Warden',
  depth: 2, edition: 2, score: 125, lows: [100, 0],
});
const line = 'Wickdelve daily 2026-12-25: Warden, floor 2, 125 points █▁†';
const home = () => tempFolder({ 'history/a.json': card });

// From the title: History is the seventh item, and Copy the result the third of a run's.
const toCopy = (down, enter) => [...Array(6).fill(down), enter, enter, down, down, enter];

test('a terminal is asked to copy the line, and shows it', needsTerminal, async (t) => {
  const terminal = await openTerminal(t, ['play', '--ui', 'terminal'], { home: home() });
  terminal.tmux('set', '-g', 'set-clipboard', 'on');
  await terminal.shows(/History/);
  terminal.press(...toCopy('Down', 'Enter'));
  await terminal.shows(new RegExp(line));
  assert.equal(await until(() => terminal.tmux('show-buffer'), 'the copy'), line);
});

test('the window copies the line, and another program can paste it', needsDisplay, async (t) => {
  const display = await openDisplay(t);
  display.run('xdotool', 'mousemove', 0, 0); // or it would select what it rests on
  const source = await display.open(t, ['play'], { home: home() });
  source.xdotool('key', '--delay', 30, ...toCopy('Down', 'Return'));
  await source.titled(/The result/);

  // A second game takes it as a seed, which holds the first 40 characters.
  const folder = tempFolder();
  const other = await display.open(t, ['play', '--seed', '1'], { home: folder });
  await other.titled(/Choose a calling/);
  other.xdotool('key', '--delay', 30, ...Array(5).fill('Down'), 'Return', 'BackSpace', 'ctrl+v', 'Return', ...Array(5).fill('Up'), 'Return');
  const runs = join(folder, 'runs');
  const name = await until(() => readdirSync(runs).find((each) => each.endsWith('.json')), 'the run');
  assert.equal(JSON.parse(readFileSync(join(runs, name))).origin.seed, line.slice(0, 40));
});

describeInBrowser('town', (browser) => {
  test('the page takes in an archive, and hands over the line', async (t) => {
    const archive = { format: 'wickdelve-archive', version: 1, runs: [{ name: 'a.json', card }] };
    const tab = await browser.open(t);
    await tab.drop(join(tempFolder({ 'all.json': JSON.stringify(archive) }), 'all.json'));
    await tab.shows(/Added 1 run/);
    await tab.press('Escape');
    for (const label of ['History', 'Killed by a rat', 'Copy the result']) await tab.choose(label);
    await until(async () => (await tab.page.inputValue('#notice-link')) === line, 'the line');
  });

  test('a link chooses a winter', async (t) => {
    const tab = await browser.open(t, '?seed=5&winter=3');
    await tab.shows(/3 of 10/);
  });
});
