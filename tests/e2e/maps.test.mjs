import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { needsSharedData, root, run, sharedData, tempFolder } from './support/program.mjs';

const fixture = (name) => join(root, 'tests/fixtures/maps', name);
const count = (rows, glyph) => rows.join('').split(glyph).length - 1;

function convert(map, options) {
  const { status, stdout, stderr } = run(['convert', map], options);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

function refusal(map, options) {
  const { status, stdout, stderr } = run(['convert', map], options);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  return stderr;
}

test('convert prints a map that opens the same with nothing beside it', () => {
  const { stdout, stderr } = run(['convert', fixture('valley/map.json')]);
  assert.match(stderr, /map\.json:\d+:\d+: warning: there is no item "rope"/);
  assert.doesNotMatch(stdout, /valley|map\.json/);
  const map = JSON.parse(stdout);
  assert.deepEqual(map.terrainRows, JSON.parse(readFileSync(fixture('valley/map.json'), 'utf8')).terrainRows);
  assert.deepEqual(map.start, { x: 1, y: 1 });
  assert.equal(map.terrainTypes[' '].description, 'dirt road');

  const again = run(['convert', 'other.json'], { cwd: tempFolder({ 'other.json': stdout }) });
  assert.deepEqual(again, { status: 0, stdout, stderr: '' });
});

test('converted rows end at their last cell, and the @ becomes the start', () => {
  const map = convert(fixture('awkward/ragged-pasted.txt'));
  assert.deepEqual(map.terrainRows, ['  #####', '###...#', '#.....####', '#........#', '##########']);
  assert.deepEqual(map.start, { x: 3, y: 2 });
  assert.equal(map.terrainTypes['#'].isPassable, false);
});

test('names in any letter case, and terrain beside a map in the working folder, are found', () => {
  const cwd = tempFolder({ 'MY MAP.TXT': 'o o', 'terraintypes.JSON': '{"o": {"description": "a stone"}}' });
  assert.equal(convert('MY MAP.TXT', { cwd }).terrainTypes.o.description, 'a stone');
});

test('MAP may be the id of a map in the pack', () => {
  assert.ok(convert('tallow').terrainRows.length > 1);
  assert.match(refusal('talow'), /^talow:1:1: error: cannot be read: .*did you mean the map "tallow"\?/);
});

test('markup and control characters stay text', () => {
  const { stdout } = run(['convert', fixture('awkward/markup.json')]);
  assert.ok(!stdout.includes('\x1b'));
  assert.equal(JSON.parse(stdout).terrainTypes['.'].description, '</script><b>grass</b> {0} %s \x1b[2J');
  const cwd = tempFolder({ '\x1b[2J{0}.json': '{"\\u001b[2J": 1, "terrainRows": ["."]}' });
  const { stdout: summary, stderr } = run(['check', '\x1b[2J{0}.json'], { cwd });
  assert.match(stderr, /unknown field/);
  assert.ok(!(summary + stderr).includes('\x1b'));
});

test('check exits 0 for warnings and 1 for errors', () => {
  const warned = run(['check', 'unknown-glyph.json', '--json'], { cwd: fixture('awkward') });
  assert.equal(warned.status, 0);
  assert.deepEqual(JSON.parse(warned.stdout), {
    ok: true,
    edition: null,
    latestEdition: 2,
    counts: { terrainTypes: 2, monsters: 0, items: 0, boons: 0, vaults: 0 },
    problems: [
      {
        severity: 'warning',
        file: 'unknown-glyph.json',
        line: 6,
        column: 31,
        message: 'no terrain has the glyph "Q", first seen at (2,1); it is red and blocks',
      },
    ],
  });
  const failed = run(['check', 'missing-comma.json'], { cwd: fixture('awkward') });
  assert.equal(failed.status, 1);
  assert.match(failed.stdout + failed.stderr, /^missing-comma\.json:4:5: error: a comma is missing/m);
  assert.equal(JSON.parse(run(['check', 'absent.json', '--json']).stdout).ok, false);
});

test('a file past 64 MiB is refused, also after unzipping', () => {
  const size = 64 * 2 ** 20 + 1;
  const cwd = tempFolder({ 'huge.json': '', 'bomb.xp': gzipSync(Buffer.alloc(size), { level: 1 }) });
  truncateSync(join(cwd, 'huge.json'), size);
  assert.match(refusal('huge.json', { cwd }), /limit of 64 MiB/);
  assert.match(refusal('bomb.xp', { cwd }), /limit of 64 MiB/);
});

test('an .xp file is unzipped, unless it is damaged', () => {
  const header = Buffer.from(new Int32Array([-1, 1, 1, 1, 32]).buffer);
  const whole = gzipSync(Buffer.concat([header, Buffer.from([1, 2, 3, 4, 5, 6])]));
  const cwd = tempFolder({ 'whole.xp': whole, 'cut.xp': whole.subarray(0, -6), 'text.xp': '#.#' });
  assert.deepEqual(convert('whole.xp', { cwd }).cellColors, [{ x: 0, y: 0, length: 1, fg: '#010203', bg: '#040506' }]);
  assert.match(refusal('cut.xp', { cwd }), /not a whole REXPaint file/);
  assert.match(refusal('text.xp', { cwd }), /not a whole REXPaint file/);
});

test('files saved by REXPaint open', needsSharedData, () => {
  const large = convert(sharedData('rexpaint/wfc-demo1.xp')).terrainRows;
  assert.deepEqual([large[0].length, large.length, count(large, '#'), count(large, '.')], [80, 43, 1873, 1567]);

  const small = convert(sharedData('rexpaint/wfc-demo2.xp')).terrainRows;
  assert.deepEqual([small[0].length, small.length, count(small, '#')], [28, 7, 86]);
  assert.deepEqual([small[0].indexOf('.'), small[0].lastIndexOf('.')], [17, 24]);

  assert.match(refusal(sharedData('rexpaint/mltest.xp')), /no passable cell/);
  const cwd = tempFolder({
    'layers.xp': readFileSync(sharedData('rexpaint/mltest.xp')),
    'terrainTypes.json': '{"A": {}, "B": {}}',
  });
  assert.deepEqual(convert('layers.xp', { cwd }).terrainRows, ['AAAAAAAA', 'AABBBBAA', 'AABBBBAA', 'AAAAAAAA']);
});
