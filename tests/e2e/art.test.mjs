// A pack may name any icon of the set, and takes those that it names into its export.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { root, run, tempFolder } from './support/program.mjs';

const { icons } = JSON.parse(readFileSync(join(root, 'node_modules/@iconify-json/game-icons/icons.json'), 'utf8'));
const outlineOf = (name) => / d="([^"]+)/.exec(icons[name].body)[1];

const manifest = (more) => JSON.stringify({ formatVersion: 1, extends: 'core', id: 'drawn', ...more });
const modWith = (art, laws) => tempFolder({ 'pack.json': manifest(laws), 'art.json': art });
const ratAs = (icon) => JSON.stringify({ art: { monsters: { rat: icon } } });

test("the manual's example of art passes check, however its file is saved", () => {
  const [, example] = /```json\n([^`]+)/.exec(readFileSync(join(root, 'docs/art.md'), 'utf8'));
  for (const text of [example, `\uFEFF${example.replaceAll('\n', '\r\n')}`]) {
    assert.match(run(['check', modWith(text)]).stdout, /0 errors, 0 warnings/);
  }
});

test('check suggests the icon that was meant, from the whole set', () => {
  for (const slip of ['zepelin', 'Zeppelin', 'game-icons:zeppelin', 'https://game-icons.net/1x1/delapouite/zeppelin.html']) {
    const { status, stderr } = run(['check', modWith(ratAs(slip))]);
    assert.equal(status, 0);
    assert.match(stderr, /art\.json:1:27: warning: there is no icon .*did you mean "zeppelin"\?/);
  }
});

test('an export holds the icons that its pack names, no others, and their credit', () => {
  const page = join(tempFolder(), 'game.html');
  assert.equal(run(['export', modWith(ratAs('zeppelin')), '-o', page]).status, 0);
  const html = readFileSync(page, 'utf8');
  const [, packed] = /data-file="pack\/game-icons\.json">([^<]+)/.exec(html);
  const carried = JSON.parse(inflateSync(Buffer.from(packed, 'base64url')).toString().replace(/^\/\/.*/, ''));
  assert.deepEqual(carried.art.icons, { zeppelin: outlineOf('zeppelin') });
  assert.match(html, /Icons made by Lorc[^]*creativecommons\.org\/licenses\/by\/3\.0/);
});

test("check warns of a title that the window's font lacks, and not of one that it has", () => {
  const checked = (title) => run(['check', modWith('{}', { title })]).stderr;
  assert.match(checked('灯の迷宮'), /pack\.json:1:\d+: warning: the window's font lacks "灯"/);
  assert.equal(checked('Mèche, φιτίλι, фитиль ╔═╗'), '');
});
