import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { needsSharedData, run, sharedData, tempFolder } from './support/program.mjs';

const manifest = '{"formatVersion": 1, "extends": "core"}';

function check(path, options) {
  const { status, stdout } = run(['check', path, '--json'], options);
  const result = JSON.parse(stdout);
  assert.equal(status, result.ok ? 0 : 1);
  return result;
}

test('the core pack checks clean, and holds a whole game', () => {
  const { counts, problems } = check('packs/core');
  assert.deepEqual(problems, []);
  for (const [name, least] of Object.entries({ terrainTypes: 40, monsters: 40, items: 70, boons: 30, vaults: 60 })) {
    assert.ok(counts[name] >= least, `${counts[name]} ${name}`);
  }
});

test('counts cover only what the pack itself defines, however its path is given', () => {
  for (const end of ['', '/', '/pack.json']) {
    assert.deepEqual(check(`tests/fixtures/packs/mod${end}`), {
      ok: true, edition: 1, latestEdition: 2,
      counts: { terrainTypes: 1, monsters: 2, items: 1, boons: 0, vaults: 1 },
      problems: [],
    });
  }
});

test('a pack that stands alone can be played to its end', () => {
  const requests = [{ do: 'move', dir: 'e' }, { do: 'move', dir: 'e' }, { do: 'descend' }];
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  const { stdout, stderr } = run(['bot', '--pack', 'tests/fixtures/packs/standalone'], { input });
  assert.equal(stderr, '');
  assert.equal(JSON.parse(stdout.trim().split('\n').at(-1)).status, 'won');
});

test("a mod's map can be roamed by its id", () => {
  const { stdout } = run(['bot', '--pack', 'tests/fixtures/packs/mod', '--map', 'garden']);
  assert.equal(JSON.parse(stdout).rows.length, 3);
});

test('problems in every file are reported in one run, and what editors leave about is ignored', () => {
  const cwd = tempFolder({
    'pack.json': `\uFEFF${manifest}\r\n`,
    'deep/er/a.JSON': '{"monsters": [{"id": "rat", "helth": 1}]}',
    'b.json': '{"items": [\r\n{"id": "x", "glyph": "x", "family": "flaks"}]}',
    'b.json~': '{',
    '._b.json': '\0',
    '.vscode/settings.json': '{"editor.tabSize": 2}',
    '__MACOSX/b.json': '\0',
    'README.txt': 'A mod.',
    'maps/README.txt': 'Its maps.',
  });
  assert.deepEqual(
    check('.', { cwd }).problems.map(({ file, line, column }) => `${relative(cwd, file)}:${line}:${column}`),
    ['b.json:2:8', 'b.json:2:37', 'deep/er/a.JSON:1:29'],
  );
  const played = run(['generate', '--seed', '1', '--depth', '1', '--pack', '.'], { cwd });
  assert.deepEqual([played.status, played.stdout], [1, '']);
  assert.match(played.stderr, /did you mean "health"/);
});

test('a pack reads nothing outside its folder', () => {
  const cwd = tempFolder({ 'mod/pack.json': manifest, 'outside/private.json': '{"privateWord": 1}' });
  symlinkSync('../outside', join(cwd, 'mod/folder'));
  assert.deepEqual(check('mod', { cwd }).problems, []);
  symlinkSync('../outside/private.json', join(cwd, 'mod/link.json'));
  assert.deepEqual(
    check('mod', { cwd }).problems.map(({ message }) => message),
    ['a pack cannot link outside its folder'],
  );
});

test('a pipe in a pack, or beside a map, is refused and not waited for', () => {
  const cwd = tempFolder({ 'mod/pack.json': manifest, 'lone/map.txt': '.' });
  execFileSync('mkfifo', ['mod/pipe.json', 'lone/terrainTypes.json'], { cwd });
  for (const path of ['mod', 'lone/map.txt']) {
    assert.equal(check(path, { cwd, timeout: 20_000 }).problems[0].message, 'this is not a plain file');
  }
});

test('a floor names a map by its id, never by a path', () => {
  const floors = '{"descent": {"prologue": {"map": "../../outside"}}}';
  const cwd = tempFolder({ 'mod/pack.json': manifest, 'mod/a.json': floors, 'outside.txt': '@>' });
  assert.match(check('mod', { cwd }).problems[0].message, /there is no map/);
});

test('a damaged drawing is one problem among the others', () => {
  const cwd = tempFolder({ 'pack.json': manifest, 'maps/cut.xp': gzipSync('x'.repeat(99)).subarray(0, -6), 'vaults/shut.txt': '###\n#.#\n###' });
  const [cut, shut, ...rest] = check(cwd).problems;
  assert.match(cut.message, /not a whole REXPaint file/);
  assert.match(shut.message, /sealed room/);
  assert.deepEqual(rest, []);
});

test('a vault drawn in text turns up on floors, with the monster that its letter stands for', () => {
  const pack = tempFolder({
    'pack.json': manifest,
    'vaults/den.txt': '#######\r\n#I.Ж.I#\r\n###+###\r\n',
    'den.json': '{"monsters": [{"id": "beetle", "glyph": "Ж"}], "vaults": [{"id": "den", "depths": 1, "weight": 1000}]}',
  });
  assert.deepEqual(check(pack).problems, []);
  assert.match(run(['generate', '--seed', '1', '--depth', '1', '--count', '3', '--pack', pack]).stdout, /\bden\b/);
});

test('files saved by REXPaint are maps and vaults of a pack', needsSharedData, () => {
  const sample = (name) => readFileSync(sharedData(`rexpaint/${name}.xp`));
  const pack = tempFolder({ 'pack.json': manifest, 'maps/large.xp': sample('wfc-demo1'), 'vaults/small.xp': sample('wfc-demo2') });
  assert.deepEqual([check(pack).ok, check(pack).counts.vaults], [true, 1]);
  const { rows } = JSON.parse(run(['bot', '--pack', pack, '--map', 'large']).stdout);
  assert.deepEqual([rows[0].length, rows.length, rows.join('').split('#').length - 1], [80, 43, 1873]);
});

test('a folder with no pack.json is not a pack', () => {
  assert.match(check(tempFolder({ 'a.json': '{}' })).problems[0].message, /no pack\.json/);
});
