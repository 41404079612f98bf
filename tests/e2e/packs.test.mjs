import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { run, tempFolder } from './support/program.mjs';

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
      ok: true,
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
    'README.md': 'A mod.',
  });
  assert.deepEqual(
    check('.', { cwd }).problems.map(({ file, line, column }) => `${file}:${line}:${column}`),
    ['./b.json:2:37', './deep/er/a.JSON:1:29'],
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

test('a folder with no pack.json is not a pack', () => {
  assert.match(check(tempFolder({ 'a.json': '{}' })).problems[0].message, /no pack\.json/);
});
