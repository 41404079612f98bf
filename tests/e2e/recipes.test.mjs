// Saves each recipe of docs/recipes.md in a new game, as a reader would, and plays it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { playThrough } from './support/bot.mjs';
import { root, run, tempFolder } from './support/program.mjs';

const recipes = readFileSync(join(root, 'docs/recipes.md'), 'utf8').split(/^## /m).slice(1);

const [east, west] = ['e', 'w'].map((dir) => ({ do: 'move', dir }));
const choose = (option) => ({ do: 'choose', option });
const apples = (reply) => reply.player.pack.find(({ kind }) => kind === 'apple')?.count ?? 0;

const trials = {
  'A flag'(play) {
    assert.match(play(east, west, east).log, /Ring for attention[^]*Dong[^]*I heard/);
    assert.deepEqual(play(west).counters, {});
  },
  'A switch'(play) {
    const canPass = (...pulls) => play(...pulls, east).legal.some(({ dir, do: what }) => what === 'move' && dir === 'e');
    assert.deepEqual([canPass(), canPass(west), canPass(west, west)], [false, true, false]);
  },
  'A shop'(play) {
    const bought = play(east, choose(0));
    assert.equal(apples(bought), 2);
    assert.equal(bought.question.text, 'You have 2 pence. What will it be?');
    assert.deepEqual(bought.question.options.map(({ affordable }) => affordable), [false, true]);
    assert.deepEqual(play(east, choose(1)).counters, { pence: 6 });
    assert.equal(play(east, west).question, null);
  },
  'A drop'(play) {
    assert.deepEqual(play(east).items.map(({ kind }) => kind), ['sixpence']);
    assert.deepEqual(play(east, east).counters, { silver: 6 });
  },
  'A companion'(play) {
    assert.equal(play(east).monsters[0].side, 'neutral');
    const below = play(east, choose(0), east, east, { do: 'descend' });
    assert.equal(below.depth, 2);
    assert.equal(below.monsters.find(({ kind }) => kind === 'dog').side, 'friend');
    assert.equal(apples(below), 0);
  },
  'A countdown'(play) {
    const wait = (turns) => play(...Array(turns).fill({ do: 'wait' }));
    assert.equal(wait(59).status, 'playing');
    assert.equal(wait(60).ending, 'late');
  },
};

for (const recipe of recipes) {
  const [heading] = recipe.split('\n');
  test(`the recipe "${heading}" passes check, and does what it says`, () => {
    const cwd = tempFolder();
    assert.equal(run(['new', 'my-game', '--standalone'], { cwd }).status, 0);
    for (const [, name, body] of recipe.matchAll(/^```\w+ (.+)\n([^]*?)^```/gm)) writeFileSync(join(cwd, name), body);
    const { stdout, stderr } = run(['check', 'my-game'], { cwd });
    assert.match(stdout + stderr, /0 errors, 0 warnings/);
    trials[heading]((...requests) => playThrough(['--pack', 'my-game'], requests, { cwd }));
  });
}
