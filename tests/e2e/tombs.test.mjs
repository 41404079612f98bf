// The classic example: it can be won, and a player meets none of Wickdelve's own words in it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, run } from './support/program.mjs';

const pack = join(root, 'packs/tombs');
const foreign = /\b(oil|braziers?|lanterns?|flint|dread|boons?|wick|hearth|tallow|flasks?|callings?)\b/i;

function inWords(lines, ...flags) {
  const { status, stdout } = run(['play', '--pack', pack, '--ui', 'text', ...flags], { input: `${lines.join('\n')}\n` });
  assert.equal(status, 0);
  return stdout;
}

test('the tombs check clean', () => {
  assert.deepEqual(JSON.parse(run(['check', '--json', pack]).stdout).problems, []);
});

for (const calling of ['fighter', 'scholar']) {
  test(`a bot wins the tombs as a ${calling}`, () => {
    const flags = ['--pack', pack, '--policy', 'tactician', '--calling', calling, '--json'];
    const play = (seed) => JSON.parse(run(['simulate', ...flags, '--seeds', seed]).stdout);
    const isWin = ({ status, score }) => status === 'won' && score > 1000;
    assert.ok(['1', '2', '3', '4', '5', '6'].some((seed) => isWin(play(seed))));
  });
}

test('the title hides Practice and Roam, but keeps Practice for a maker who is watching', () => {
  const title = inWords([]);
  assert.match(title, /New game/);
  assert.doesNotMatch(title, /Practice|Roam/);
  assert.match(inWords([], '--watch'), /Practice/);
});

test('no menu, help or hint speaks of oil or braziers', () => {
  const menus = inWords(['help', 'back', 'settings', 'rebind keys', 'back', 'back', 'history', 'back', 'new game']);
  assert.match(menus, /pedlar[^]*Go to the stairs[^]*Choose a class/);
  assert.doesNotMatch(menus, foreign);
});

test('nor does a game that is played to its end', () => {
  const pages = ['commands', 'describe', 'character', 'back', 'pack', 'a', 'back', 'back', 'discoveries', 'back'];
  const round = ['explore', 'fight', 'fight', 'fight', 'look orc', 'explore', 'stairs'];
  const rounds = Array.from({ length: 120 }, () => round).flat();
  const game = inWords([...pages, ...rounds], '--seed', '1', '--calling', 'scholar');
  assert.match(game, /nearest foe[^]*You are getting the hang of this/);
  assert.doesNotMatch(game, foreign);
});
