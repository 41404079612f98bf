// What each edition's release wrote and printed, through the commands as they are now.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, run, tempFolder } from './support/program.mjs';

const released = join(root, 'tests/fixtures/editions/1');
const runOf = (name) => join(released, 'runs', `${name}.json`);
const reply = (args, input) => JSON.parse(run(['bot', ...args], { input }).stdout.trim().split('\n').at(-1));
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

test('--edition 1 gives the hashes, floors and results of its release', () => {
  const { edition, hash } = reply(['--edition', '1', '--seed', '7'], '{"do":"wait"}');
  assert.deepEqual({ edition, hash }, { edition: 1, hash: '2c530432175c3d4a' });
  const floor = run(['generate', '--edition', '1', '--seed', '7', '--depth', '5', '--json']).stdout;
  assert.deepEqual(JSON.parse(floor).rows, JSON.parse(readFileSync(join(released, 'floor-7-5.json'))).rows);
  const line = run(['simulate', '--edition', '1', '--policy', 'random', '--seeds', '1', '--json']).stdout;
  assert.equal(JSON.parse(line).edition, 1);
  assert.equal(reply(['--seed', '7']).edition, 2);
});

test('results that were printed before there were editions are read as the first edition\'s', () => {
  const { stdout } = run(['simulate', '--from', join(released, 'results.jsonl'), '--json']);
  assert.equal(JSON.parse(stdout).edition, 1);
});

test('a run needs no flag to verify, load and go on in its edition', () => {
  assert.match(run(['replay', runOf('under-way-2'), '--verify']).stdout, /^ok: /);
  assert.equal(reply(['--load', runOf('under-way-2')], '{"do":"reset","seed":"7"}').edition, 1);
  const copy = join(tempFolder(), 'run.json');
  copyFileSync(runOf('under-way-2'), copy);
  assert.match(run(['play', '--load', copy, '--ui', 'text'], { input: 'wait\n' }).stdout, /edition 1/);
  const [before, after] = [runOf('under-way-2'), copy].map((path) => JSON.parse(readFileSync(path)).log);
  assert.deepEqual(after.map(({ rules, count }) => [rules, count]), [[1, before[0].count + 1]]);
  assert.equal(run(['replay', copy, '--verify']).status, 0);
});

test('a version 1 mod plays as it did, is told of the next edition, and keeps its runs when moved up', () => {
  const pack = join(tempFolder(), 'dairy');
  cpSync(join(released, 'packs/dairy'), pack, { recursive: true });
  assert.match(run(['replay', runOf('dairy-2'), '--pack', pack, '--verify']).stdout, /^ok: /);
  assert.match(run(['check', pack]).stdout, /edition 1.*edition 2[^]*0 errors, 0 warnings/);
  const { edition, latestEdition, problems } = JSON.parse(run(['check', pack, '--json']).stdout);
  assert.deepEqual([edition, latestEdition, problems], [1, 2, []]);
  assert.match(run(['bot', '--pack', pack, '--edition', '2']).stderr, /formatVersion/);

  const game = join(tempFolder(), 'slack-water');
  cpSync(join(released, 'packs/slack-water'), game, { recursive: true });
  edit(join(game, 'pack.json'), '"formatVersion": 1', '"formatVersion": 2');
  assert.doesNotMatch(run(['check', game]).stdout, /edition/);
  assert.equal(reply(['--pack', game]).edition, 2);
  assert.match(run(['replay', runOf('slack-water-1'), '--pack', game, '--verify']).stdout, /^ok: /);
});

test('a map that names anything of the first edition opens with nothing left out', () => {
  for (const map of ['every-id.json', 'every-glyph.txt']) {
    const { stdout, stderr } = run(['convert', join(released, 'maps', map)]);
    assert.equal(stderr, '');
    const { terrainRows, items, mobs } = JSON.parse(readFileSync(join(released, 'maps', `${map}.converted`)));
    const now = JSON.parse(stdout);
    assert.deepEqual([now.terrainRows, now.items, now.mobs], [terrainRows, items, mobs]);
    assert.equal(run(['check', join(released, 'maps', map)]).status, 0);
  }
});

test('a later edition is refused, and its files are left as they are', () => {
  assert.match(run(['bot', '--edition', '99']).stderr, /no edition "99".*from 1 to 2/);
  const copy = join(tempFolder(), 'run.json');
  copyFileSync(runOf('under-way-2'), copy);
  edit(copy, '"rules":1', '"rules":99');
  const bytes = readFileSync(copy, 'utf8');
  for (const args of [['play', '--ui', 'text', '--load', copy], ['bot', '--load', copy], ['replay', '--verify', copy]]) {
    const { status, stderr } = run(args);
    assert.equal(status, 1);
    assert.match(stderr, /newer version.*edition 99/);
  }
  assert.equal(readFileSync(copy, 'utf8'), bytes);
  const pack = tempFolder({ 'pack.json': '{"formatVersion": 99, "extends": "core"}' });
  assert.match(run(['bot', '--pack', pack]).stderr, /needs a newer Wickdelve/);
});

test("a profile from the second edition keeps its town and its scores", () => {
  const home = tempFolder();
  cpSync(join(root, 'tests/fixtures/editions/2/profile'), home, { recursive: true });
  const { stdout } = run(['play', '--ui', 'text'], { home, input: 'tallow\nback\nhistory\n' });
  for (const place of ['watch house', "boys' loft", "tinker's shop", "poacher's hut"]) assert.ok(stdout.includes(`The ${place}, lit.`), place);
  assert.match(stdout, /Warden, floor 4, on 2026-12-31\. 324 turns, 12 kills\. Descent, seed 70254988\. 400 points\. Edition 2/);
});
