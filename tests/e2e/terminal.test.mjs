// The terminal under tmux: keys, the mouse, colours, sizes, and leaving it as it was found.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fieldStart, homeWith, presets, roamField, walksTheCompass, withPlayer } from './support/field.mjs';
import { sleepsFor } from './support/idle.mjs';
import { run, tempFolder } from './support/program.mjs';
import { newRun, savedTurn } from './support/runs.mjs';
import { needsTerminal, openTerminal } from './support/terminal.mjs';
import { until } from './support/wait.mjs';

const [startX, startY] = fieldStart;

/** The field's corner on the screen, how many cells wide its tiles are, and the player's place in it. */
function readField(terminal) {
  const lines = terminal.text().split('\n');
  const top = lines.findIndex((line) => /; ?; ?;/.test(line));
  const left = lines[top].search(/[;@]/);
  const tile = lines[top].includes('; ;') ? 2 : 1;
  const row = lines.findIndex((line) => /; ?@|@ ?;/.test(line));
  return { left, top, tile, player: [(lines[row].indexOf('@') - left) / tile, row - top] };
}

async function openField(t, { settings, ...rest } = {}) {
  const terminal = await openTerminal(t, roamField, { home: homeWith(settings), ...rest });
  await withPlayer(terminal, () => readField(terminal).player).standsAt(fieldStart);
  return terminal;
}

async function openRunAndWaitTwice(t) {
  const file = newRun();
  const terminal = await openTerminal(t, ['--load', file], { home: homeWith() });
  await terminal.shows(/turn 0/i);
  terminal.press('x', 'x');
  await terminal.shows(/turn 2/i);
  return { terminal, file };
}

async function isRestored(terminal) {
  await terminal.shows(/prompt>\s*$/);
  assert.equal(terminal.modes(), terminal.modesAtStart);
}

for (const [keyPreset, letters] of Object.entries(presets)) {
  test(`the ${keyPreset} preset walks in eight directions`, needsTerminal, async (t) => {
    await walksTheCompass(await openField(t, { settings: { keyPreset } }), letters);
  });
}

for (const TERM of ['tmux-256color', 'screen', 'xterm-256color']) {
  test(`arrows and the keypad walk as ${TERM}`, needsTerminal, async (t) => {
    const terminal = await openField(t, { env: { TERM } });
    const arrows = ['Up', 'Right', 'Down', 'Left'];
    await walksTheCompass(terminal, [...arrows, 'S-Right', 'C-Right', 'C-Left', 'S-Left']);
    await walksTheCompass(terminal, [...arrows, 'PageUp', 'PageDown', 'End', 'Home']);
    await walksTheCompass(terminal, [...'86249317'].map((digit) => `KP${digit}`));
    await walksTheCompass(terminal, '86249317');
  });
}

test('a paste and Alt with a letter do nothing on the map', needsTerminal, async (t) => {
  const terminal = await openField(t);
  terminal.tmux('set-buffer', 'ddd sss\n\x1b[Aq');
  terminal.tmux('paste-buffer', '-p');
  terminal.press('M-d', 'M-Right', 'w');
  await terminal.standsAt([startX, startY - 1]);
});

test('a paste goes into a field, without its line break', needsTerminal, async (t) => {
  const terminal = await openField(t);
  terminal.type('?');
  await terminal.shows(/Search: _/);
  terminal.tmux('set-buffer', 'look\n');
  terminal.tmux('paste-buffer', '-p');
  await terminal.shows(/Search: look_/);
});

test('true colour is sent with semicolons', needsTerminal, async (t) => {
  const terminal = await openField(t, { env: { TERM: 'xterm-256color', COLORTERM: 'truecolor' } });
  const file = join(tempFolder({ sent: '' }), 'sent');
  terminal.tmux('pipe-pane', `cat >> '${file}'`);
  terminal.press('d');
  await until(() => readFileSync(file, 'utf8').includes('38;2;255;230;150m'), 'the colour of the player');
  assert.doesNotMatch(readFileSync(file, 'utf8'), /[34]8:/);
});

for (const env of [{ LC_ALL: 'C' }, { LC_ALL: '', LC_CTYPE: '', LANG: 'xx_XX.ISO-8859-1' }]) {
  test(`with ${env.LANG ?? 'LC_ALL=C'} it draws in ASCII`, needsTerminal, async (t) => {
    const terminal = await openField(t, { env });
    terminal.type('?');
    await terminal.shows(/\+ All commands -+\+/);
    assert.match(terminal.text(), /^[ -~\n]*$/);
  });
}

test('ten presses at once are ten steps, and stray sequences and Ctrl-S are none', needsTerminal, async (t) => {
  const terminal = await openField(t);
  terminal.type(`\x13\x1b[?62;4c\x1b[I${'d\x1bOC'.repeat(5)}s`);
  await terminal.standsAt([startX + 10, startY + 1]);
});

test('a mouse that reports in the old form takes no step as it moves', needsTerminal, async (t) => {
  const terminal = await openField(t, { env: { TERM: 'screen' } });
  terminal.type('\x1b[MCddd\x1b[MCwws');
  await terminal.standsAt([startX + 1, startY + 1]);
});

test('a click travels to its tile, one cell wide or two', needsTerminal, async (t) => {
  for (const [size, width] of [[[80, 24], 1], [[128, 36], 2]]) {
    const terminal = await openField(t, { size });
    const { left, top, tile } = readField(terminal);
    assert.equal(tile, width);
    assert.equal(terminal.ask('#{mouse_all_flag}#{mouse_sgr_flag}'), '11');
    const place = `${left + 15 * tile + 1};${top + 3 + 1}`;
    terminal.type(`\x1b[<0;${place}M\x1b[<0;${place}m`);
    await terminal.standsAt([15, 3]);
  }
});

test('a step sends few bytes, and a blocked one sends none', needsTerminal, async (t) => {
  const terminal = await openField(t);
  const { pid } = terminal;
  const written = async () => {
    await sleepsFor(pid, 300);
    return Number(/wchar: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))[1]);
  };
  terminal.press(...'wwww');
  await terminal.standsAt([startX, 1]);
  const atStart = await written();
  terminal.press('w');
  await terminal.standsAt([startX, 0]);
  const afterStep = await written();
  assert.ok(afterStep - atStart < 300, `${afterStep - atStart} bytes`);
  terminal.press('w');
  assert.equal(await written(), afterStep);
});

test('shrunk to 10×3 with a menu open, it shows a notice and then the same menu', needsTerminal, async (t) => {
  const terminal = await openTerminal(t, ['--load', newRun()], { home: homeWith() });
  await terminal.shows(/turn 0/i);
  terminal.type('?lant');
  await terminal.shows(/Search: lant/);
  await sleepsFor(terminal.pid, 300);
  const menu = terminal.text();
  terminal.resize(10, 3);
  await terminal.shows(/Too small/);
  terminal.resize(80, 24);
  await until(() => terminal.text() === menu, () => `the same menu, not:\n${terminal.text()}`);
});

for (const [name, env, wanted, unwanted] of [
  ['true colour', { COLORTERM: 'truecolor' }, /38;2;255;230;150m/, /48;5;/],
  ['256 colours', {}, /48;5;18m/, /48;2;/],
  ['8 colours', { TERM: 'screen' }, /\[44m/, /48;[25];/],
  ['no colour', { NO_COLOR: '1', COLORTERM: 'truecolor' }, /[[;]1m[^@ ]*@/, /[[;][34][0-8][;m]/],
]) {
  test(`it draws in ${name}`, needsTerminal, async (t) => {
    const drawn = (await openField(t, { env })).text({ colors: true });
    assert.match(drawn, wanted);
    assert.doesNotMatch(drawn, unwanted);
  });
}

test("it finds a terminal in the user's own terminfo, and needs no locale", needsTerminal, async (t) => {
  // Debian has this name and conda-forge has not.
  const entry = readFileSync('/lib/terminfo/x/xterm-debian');
  const TERMINFO = tempFolder({ 'x/xterm-debian': entry });
  const terminal = await openTerminal(t, ['--load', newRun()], { env: { TERM: 'xterm-debian', TERMINFO, LANG: 'C' } });
  await terminal.shows(/☼/);
});

test('a terminal that cannot be used is named', needsTerminal, async (t) => {
  await (await openTerminal(t, [], { env: { TERM: 'nonesuch' } })).shows(/no description of the terminal "nonesuch"/);
  await (await openTerminal(t, [], { env: { TERM: 'dumb' } })).shows(/cannot move its cursor/);
});

test('on a pipe it points to the text interface', () => {
  const { status, stdout, stderr } = run([]);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /not a terminal; use --ui text/);
});

test('wide and missing glyphs keep the map square', needsTerminal, async (t) => {
  const terrain = (description) => ({ fg: 'white', sameSquareInteraction: 'on', description, isPassable: true });
  const terrainTypes = { '.': terrain('草 и é 🔥'), 木: terrain('a tree'), '|': terrain('a post') };
  const map = JSON.stringify({ terrainTypes, terrainRows: ['|木木|', '|..|', '|..|'] });
  const terminal = await openTerminal(t, ['roam', join(tempFolder({ map }), 'map')], { size: [128, 36] });
  await terminal.shows(/You are on 草 и é 🔥\./);
  await terminal.shows(/^( +)\| 木木\| *\n\1\| @ \. \| *$/m);
});

test('the valley opens on its meadow, in green', needsTerminal, async (t) => {
  const terminal = await openTerminal(t, ['roam', 'tests/fixtures/maps/valley/map.json'], { env: { COLORTERM: 'truecolor' } });
  const [, r, g, b] = await terminal.shows(/38;2;(\d+);(\d+);(\d+)m(?:.\[48[\d;]+m)? *You are standing on meadow\./, { colors: true });
  assert.ok(g > 2 * r && g > 2 * b, `${r}, ${g}, ${b}`);
});

test('markup and control characters in a map stay text', needsTerminal, async (t) => {
  const terminal = await openTerminal(t, ['roam', 'tests/fixtures/maps/awkward/markup.json'], { size: [128, 36] });
  await terminal.shows(/<\/script><b>grass<\/b> \{0\} %s .?\[2J/);
  await terminal.shows(/# @ \. \. #/);
});

test('in roam, Space makes a new dungeon and Esc quits', needsTerminal, async (t) => {
  const terminal = await openTerminal(t, ['roam', '--seed', '1'], { home: homeWith() });
  await terminal.shows(/You are/);
  const walls = () => terminal.text().replace(/[^#\n]/g, ' ');
  const first = walls();
  terminal.press('Space');
  await until(() => walls() !== first, 'another dungeon');
  terminal.press('Escape');
  await isRestored(terminal);
});

for (const [name, interrupt] of Object.entries({
  'Ctrl-C': (terminal) => terminal.press('C-c'),
  SIGTERM: (terminal) => process.kill(terminal.pid, 'SIGTERM'),
  SIGHUP: (terminal) => process.kill(terminal.pid, 'SIGHUP'),
})) {
  test(`${name} saves the run and restores the terminal`, needsTerminal, async (t) => {
    const { terminal, file } = await openRunAndWaitTwice(t);
    interrupt(terminal);
    await isRestored(terminal);
    assert.equal(savedTurn(file), 2);
  });
}

test('Ctrl-Z saves the run and restores the terminal, and fg returns to the game', needsTerminal, async (t) => {
  const { terminal, file } = await openRunAndWaitTwice(t);
  const playing = terminal.modes();
  terminal.press('C-z');
  await isRestored(terminal);
  assert.equal(savedTurn(file), 2);
  terminal.resize(100, 30);
  terminal.type('fg\n');
  await terminal.shows(/^.{80,}turn 2/im);
  terminal.press('x');
  await terminal.shows(/turn 3/i);
  assert.equal(terminal.modes(), playing);
  terminal.press('C-c');
  await isRestored(terminal);
});

test('after SIGSTOP and fg it draws itself again, and reads keys', needsTerminal, async (t) => {
  const { terminal } = await openRunAndWaitTwice(t);
  process.kill(terminal.pid, 'SIGSTOP');
  await terminal.shows(/prompt>/);
  terminal.type('stty sane; fg\n');
  await until(() => !/prompt>/.test(terminal.text()), 'the prompt to be painted over');
  terminal.press('x');
  await terminal.shows(/turn 3/i);
});

for (const signal of ['SIGSEGV', 'SIGABRT']) {
  test(`a crash by ${signal} restores the terminal`, needsTerminal, async (t) => {
    const terminal = await openField(t);
    process.kill(terminal.pid, signal);
    await isRestored(terminal);
  });
}

test('a run whose terminal was closed is offered on the title screen', needsTerminal, async (t) => {
  const home = homeWith();
  const first = await openTerminal(t, ['--seed', '18446744073709551615', '--calling', 'warden'], { home });
  await first.shows(/turn 0/i);
  first.press('x', 'x');
  await first.shows(/turn 2/i);
  await first.close();
  const second = await openTerminal(t, [], { home, size: [128, 36] });
  await second.shows(/Continue/);
  second.press('Enter');
  await second.shows(/turn 2[^]*18446744073709551615/i);
});

test('an idle terminal never wakes', needsTerminal, async (t) => {
  const { terminal } = await openRunAndWaitTwice(t);
  await sleepsFor(terminal.pid, 2000);
});
