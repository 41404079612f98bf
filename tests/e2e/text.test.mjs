// The text interface on a pipe, and what the commands refuse before any screen opens.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeWith, roamField } from './support/field.mjs';
import { sleepsFor } from './support/idle.mjs';
import { run, start, tempFolder } from './support/program.mjs';
import { newRun, savedTurn } from './support/runs.mjs';
import { until } from './support/wait.mjs';

const asText = ['--ui', 'text'];

test('lines go in and news comes out, however the lines end', () => {
  const play = (input) => run([...roamField, ...asText], { input });
  const plain = play('describe\nxyzzy\n');
  assert.deepEqual([plain.status, plain.stderr], [0, '']);
  assert.match(plain.stdout, /You are standing on bluebells\.[^]*no command/);
  assert.deepEqual(play('\ufeffdescribe\r\nxyzzy'), plain);
});

test('it answers each line before the next is sent, and sleeps in between', async (t) => {
  const game = start(t, [...roamField, ...asText]);
  await until(() => game.stdout.includes('bluebells'), 'the opening');
  game.child.stdin.write('xyzzy\n');
  await until(() => game.stdout.includes('no command'), 'the answer');
  await sleepsFor(game.child.pid, 1000);
  game.child.stdin.write('quit\n');
  assert.deepEqual(await game.ended, { status: 0, signal: null });
});

test('the end of input saves the run, and keeps the save before', () => {
  const file = newRun();
  assert.equal(run(['--load', file, ...asText], { input: 'wait\nwait\nwait\n' }).status, 0);
  assert.equal(savedTurn(file), 3);
  assert.ok(savedTurn(`${file}.previous`) < 3);
  assert.equal(run(['replay', file, '--verify']).status, 0);
  assert.match(run(['replay', file, ...asText]).stdout, /Step 0 of 3/);
});

test('a reader that goes away ends the game, saved', async (t) => {
  const file = newRun();
  const game = start(t, ['--load', file, ...asText], { home: homeWith() });
  await until(() => game.stdout, 'the opening');
  game.child.stdout.destroy();
  game.child.stdin.write('wait\ndescribe\n');
  assert.deepEqual(await game.ended, { status: 1, signal: null });
  assert.match(game.stderr, /output could not be written/);
  assert.equal(savedTurn(file), 1);
});

test('a second game does not write to a run that is open in the first', async (t) => {
  const [file, home] = [newRun(), homeWith()];
  const first = start(t, ['--load', file, ...asText], { home });
  await until(() => first.stdout.includes('You are'), 'the opening');
  assert.match(run(['--load', file, ...asText], { home, input: 'wait\n' }).stdout, /another/i);
  assert.equal(savedTurn(file), 0);
});

test('a save that fails is reported, and the game goes on', () => {
  const home = tempFolder({ runs: 'a file where the folder should be' });
  const input = 'wait\nxyzzy\n';
  const { status, stdout, stderr } = run(['--edition', '1', '--seed', '1', '--calling', 'warden', ...asText], { home, input });
  assert.match(stdout, /could not be saved[^]*no command/);
  assert.match(stderr, /could not save .*runs.*: Not a directory/);
  assert.equal(status, 1);
});

test('without WICKDELVE_HOME, runs go in the usual data folder', () => {
  const home = tempFolder();
  run(['--seed', '1', '--calling', 'warden', ...asText], { home, env: { WICKDELVE_HOME: '' }, input: 'wait\n' });
  assert.ok(existsSync(join(home, '.local/share/wickdelve/runs')));
});

test('a line past the limit is refused', () => {
  const { status, stderr } = run([...roamField, ...asText], { input: 'a'.repeat(2 << 20) });
  assert.equal(status, 1);
  assert.match(stderr, /1 MiB/);
});

test("neither a map's control characters nor the player's reach the terminal", () => {
  const { stdout } = run(['roam', 'tests/fixtures/maps/awkward/markup.json', ...asText], { input: 'describe\n\x1b[2J\n' });
  assert.ok(stdout.includes('</script><b>grass</b> {0} %s'), stdout);
  assert.ok(!stdout.includes('\x1b'));
});

test("a map's warnings go to standard error, and it opens", () => {
  const { status, stdout, stderr } = run(['roam', 'tests/fixtures/maps/valley/map.json', ...asText]);
  assert.equal(status, 0);
  assert.match(stdout, /You are standing on meadow\./);
  assert.match(stderr, /map\.json:\d+:\d+: warning:/);
});

const broken = tempFolder({ 'map.json': '{\n"terrainRows": [}', 'pack/pack.json': '[', 'run.json': '{"hello": 1}' });
for (const [args, message] of [
  [['roam', 'map.json'], /map\.json:2:\d+: error:/],
  [['roam', 'absent.json'], /absent\.json.*no such file/],
  [['play', '--pack', 'pack'], /pack\.json:1:\d+: error:/],
  [['play', '--calling', 'wardn'], /wardn.*warden/],
  [['play', '--load', 'run.json'], /run\.json is not/],
  [['replay', 'run.json'], /run\.json is not/],
  [['replay', 'absent.json', '--verify'], /absent\.json.*no such file/],
]) {
  test(`${args.join(' ')} exits 1 before any screen opens`, () => {
    const { status, stdout, stderr } = run(args, { cwd: broken });
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, message);
  });
}

test('a damaged run is left as it is, and the save before it is offered', () => {
  const file = newRun();
  run(['--load', file, ...asText], { input: 'wait\n' });
  const cut = readFileSync(file).subarray(0, 500);
  writeFileSync(file, cut);
  const { status, stderr } = run(['--load', file, ...asText]);
  assert.equal(status, 1);
  assert.match(stderr, /run\.json is damaged[^]*run\.json\.previous/);
  assert.deepEqual(readFileSync(file), cut);
});
