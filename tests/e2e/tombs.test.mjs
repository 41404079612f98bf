// The classic example: it can be won, and a player meets none of Wickdelve's own words in it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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

test('nor does any page, monster, item or floor of a game that is played to its end', () => {
  const idsIn = (file) => [...readFileSync(join(pack, file), 'utf8').matchAll(/"id": "(\w+)",.*"glyph"/g)].map(([, id]) => id);
  const lightning = ['pack', 'b', 'u'];
  const game = inWords(
    [
      ...['commands', 'describe', 'character', 'back', 'pack', 'a', 'back', 'back'],
      ...['console monster troll', ...lightning, ...lightning, '1'],
      ...idsIn('items.json').flatMap((id) => ['console floor 1', `console item ${id}`, `look ${id}`]),
      ...idsIn('monsters.json').flatMap((id) => ['console floor 1', `console monster ${id}`, `look ${id}`]),
      ...[2, 3, 4, 5, 6].flatMap((floor) => [`console floor ${floor}`, 'describe']),
      ...['discoveries', 'back', 'console monster troll', 'console monster troll', ...Array(30).fill('wait')],
    ],
    ...['--watch', '--seed', '5', '--calling', 'scholar'],
  );
  assert.match(game, /getting the hang of this[^]*three dents[^]*He has a lease[^]*WELCOME[^]*You have died/);
  assert.doesNotMatch(game, foreign);
});
