// No command writes over one of its inputs, or over a run that is being played.
import assert from 'node:assert/strict';
import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, start, tempFolder } from './support/program.mjs';
import { until } from './support/wait.mjs';

const manifest = JSON.stringify({ formatVersion: 1, extends: 'core', id: 'moth' });
const oneRun = ['--policy', 'random', '--seeds', '1'];

/** The bot's reply to a request to save. */
function saving(path, args, options) {
  const { stdout } = run(['bot', ...args], { input: `${JSON.stringify({ do: 'save', path })}\n`, ...options });
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

test('a report is not written over the results that it is made from, by any of their names', () => {
  const results = run(['simulate', ...oneRun, '--json']).stdout;
  const cwd = tempFolder({ a: results, b: results });
  symlinkSync('a', join(cwd, 'soft'));
  linkSync(join(cwd, 'a'), join(cwd, 'hard'));
  for (const report of ['a', './a', 'none/../a', join(cwd, 'a'), 'soft', 'hard']) {
    const { status, stderr } = run(['simulate', '--report', report, '--from', 'b', 'a'], { cwd });
    assert.equal(status, 1, report);
    assert.match(stderr, /cannot be written: it is one of this command's inputs/);
  }
  assert.equal(readFileSync(join(cwd, 'a'), 'utf8'), results);
  assert.equal(run(['simulate', '--report', 'b', '--from', 'a'], { cwd }).status, 0);
});

test("a pack's file is not written over", () => {
  const cwd = tempFolder({ 'mod/pack.json': manifest });
  const report = run(['simulate', ...oneRun, '--pack', 'mod', '--report', 'mod/pack.json'], { cwd });
  assert.deepEqual([report.status, report.stdout], [1, '']);
  assert.match(saving('mod/pack.json', ['--pack', 'mod'], { cwd }).error, /inputs/);
  assert.equal(readFileSync(join(cwd, 'mod/pack.json'), 'utf8'), manifest);
});

test("a bot saves to the run that it loaded, but not while a game has it open, and leaves the player's folder alone", async (t) => {
  const home = tempFolder();
  const path = join(tempFolder(), 'run.json');
  assert.ifError(saving(path, ['--seed', '7'], { home }).error);
  assert.deepEqual(readdirSync(home), []);
  const before = readFileSync(path, 'utf8');

  const game = start(t, ['--ui', 'text', '--load', path], { home });
  await until(() => /You go on/.test(game.stdout), 'the run to open');
  assert.match(saving(path, ['--seed', '8'], { home }).error, /open in a game/);
  assert.equal(readFileSync(path, 'utf8'), before);
  game.child.stdin.end();
  await game.ended;
  assert.ifError(saving(path, ['--load', path], { home }).error);
});
