// `wickdelve new`, and the example packs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { root, run, tempFolder } from './support/program.mjs';

function made(...flags) {
  const pack = join(tempFolder(), 'first');
  assert.equal(run(['new', pack, ...flags]).status, 0);
  return pack;
}

function field(pack, name) {
  return JSON.parse(readFileSync(join(pack, 'pack.json'), 'utf8').match(`"${name}": (".*?"),\\s*(//|\n)`)[1]);
}

function assertClean(pack) {
  assert.deepEqual(JSON.parse(run(['check', '--json', '--', pack]).stdout).problems, []);
}

function endings(pack, seeds, ...flags) {
  const { stdout } = run(['simulate', '--pack', pack, '--policy', 'tactician', '--seeds', seeds, '--json', ...flags]);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).status);
}

/** Tries one seed at a time, since a descent is long. */
function assertWinnable(pack, ...flags) {
  const seeds = Array.from({ length: 30 }, (_, index) => String(index + 1));
  assert.ok(
    seeds.some((seed) => endings(pack, seed, ...flags)[0] === 'won'),
    `${pack} ${flags} was never won`,
  );
}

function copyWith(pack, file, from, to) {
  const copy = tempFolder();
  cpSync(pack, copy, { recursive: true });
  const text = readFileSync(join(copy, file), 'utf8');
  assert.ok(text.includes(from));
  writeFileSync(join(copy, file), text.replace(from, to));
  return copy;
}

for (const flags of [[], ['--standalone']]) {
  test(`new ${flags} writes a pack that checks clean, names its schemas, and can be won`, () => {
    const pack = made(...flags);
    assertClean(pack);
    for (const name of readdirSync(pack).filter((each) => each.endsWith('.json'))) {
      const [, schema] = readFileSync(join(pack, name), 'utf8').match(/"\$schema": "(.*?)"/);
      assert.ok(JSON.parse(readFileSync(join(pack, schema), 'utf8')).properties, name);
    }
    assert.equal(field(pack, 'title'), 'first');
    assert.notEqual(field(pack, 'id'), field(made(...flags), 'id'));
    assertWinnable(pack);
  });
}

test("a new mod's item is in hand at once, and its monster is on the first floor", () => {
  const pack = made();
  assert.match(run(['bot', '--pack', pack]).stdout, /"kind":"egg"/);
  const floors = run(['generate', '--pack', pack, '--seed', '1', '--depth', '1', '--count', '5']).stdout.split('\n\n');
  assert.equal(floors.filter((floor) => /\n.*G/.test(floor)).length, 5);
});

test('new overwrites nothing, but takes a folder that is empty or holds only hidden things', () => {
  const cwd = tempFolder({ 'busy/notes.txt': 'mine', file: 'mine', 'repo/.git/HEAD': 'mine' });
  for (const [path, cause] of [
    ['busy', /already holds "notes.txt"/],
    ['file', /not a directory/i],
    ['file/inside', /not a directory/i],
  ]) {
    const { status, stderr } = run(['new', path], { cwd });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.deepEqual(readdirSync(join(cwd, 'busy')), ['notes.txt']);
  assert.equal(run(['new', '.'], { cwd: join(cwd, 'repo') }).status, 0);
  assert.equal(field(join(cwd, 'repo'), 'title'), 'repo');
  assert.equal(run(['new', 'repo'], { cwd }).status, 1);
  for (const name of ['busy/notes.txt', 'file', 'repo/.git/HEAD']) {
    assert.equal(readFileSync(join(cwd, name), 'utf8'), 'mine');
  }
});

test('any name stays text, in the pack and in the commands that are printed', () => {
  for (const name of ['two words', `it's "$HOME" \\ {0}`, '-dash', 'Ünï ╔', 'my-game-id', 'a/b/deep/']) {
    const cwd = tempFolder();
    const { status, stdout } = run(['new', '--', name], { cwd });
    assert.equal(status, 0, name);
    assert.equal(field(join(cwd, name), 'title'), name.split('/').findLast(Boolean));
    assertClean(join(cwd, name));
    const [, word] = stdout.match(/wickdelve check (.*)/);
    const path = execFileSync('sh', ['-c', `printf %s ${word}`], { encoding: 'utf8' });
    assert.ok(!path.startsWith('-') && existsSync(join(cwd, path, 'pack.json')), path);
  }
  const pack = join(dirname(made()), 'bell\x07\x1b[31m');
  assert.ok(!run(['new', pack]).stdout.includes('\x1b'));
  assertClean(pack);
});

test('the example mod checks clean, is met on floor 1, and can be won', () => {
  const pack = join(root, 'packs/dairy');
  assertClean(pack);
  assert.match(run(['generate', '--pack', pack, '--seed', '1', '--depth', '1']).stdout, /\n.*O/);
  assertWinnable(pack);
});

test("the example mod's crumbs draw a rat, and glue it at a spark", () => {
  const pack = tempFolder({
    'trial.json': JSON.stringify({
      callings: [{ id: 'warden', kit: ['wedge'] }],
      regions: [{ id: 'cellars', floors: [{ map: 'trial' }] }],
      maps: [
        {
          id: 'trial',
          terrainRows: ['#########', '#@.....>#', '#########'],
          mobs: [{ key: 'rat', x: 6, y: 1, mind: 'wandering' }],
        },
      ],
    }),
  });
  cpSync(join(root, 'packs/dairy'), pack, { recursive: true });
  const wait = { do: 'wait' };
  const requests = [{ do: 'throw', slot: 0, target: { x: 3, y: 1 } }, wait, wait, wait, { do: 'flint', dir: 'e' }];
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const replies = run(['bot', '--pack', pack, '--seed', '1'], { input }).stdout;
  assert.doesNotMatch(replies, /rat bites/);
  assert.match(replies, /cheese melts.*rat (dies|is stuck)/);
});

test('the example game checks clean, and can be won with each calling', () => {
  const pack = join(root, 'packs/slack-water');
  assertClean(pack);
  for (const calling of ['cockler', 'harpooner', 'chorister']) assertWinnable(pack, '--calling', calling);
});

test('no run is won where the way is walled off, or a key is missing', () => {
  const walledOff = copyWith(made('--standalone'), 'maps/start.txt', '.m..+', '.m..#');
  assert.ok(!endings(walledOff, '1-2').includes('won'));
  const keyless = copyWith(join(root, 'packs/slack-water'), 'creatures.json', '"item": "clapper"', '"item": "kipper"');
  assert.ok(!endings(keyless, '1-2').includes('won'));
});
